"""Memory's page, put together from its parts."""

from suite.ui.deferred import deferred
from suite.ui.pages.decks.lookup import with_deck
from suite.ui.pages.memory.board import MemoryBoard
from suite.ui.pages.memory.words import MemoryWords
from suite.ui.pages.page import Context
from suite.ui.pages.turns.page import TurnPage
from suite.ui.pages.turns.parts import Parts


def make_page(context: Context) -> TurnPage:
    form = deferred("pages.memory.form:MemoryForm")
    review = deferred("pages.memory.review:MemoryReview")
    parts = Parts("memory", MemoryBoard, MemoryWords(), form, review, with_deck)
    return TurnPage(context, parts)
