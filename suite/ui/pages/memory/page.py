"""Memory's page, put together from its parts."""

from suite.ui.pages.decks.lookup import with_deck
from suite.ui.pages.memory.board import MemoryBoard
from suite.ui.pages.memory.form import MemoryForm
from suite.ui.pages.memory.review import MemoryReview
from suite.ui.pages.memory.words import MemoryWords
from suite.ui.pages.page import Context
from suite.ui.pages.turns.page import TurnPage
from suite.ui.pages.turns.parts import Parts


def make_page(context: Context) -> TurnPage:
    parts = Parts("memory", MemoryBoard, MemoryWords(), MemoryForm, MemoryReview, with_deck)
    return TurnPage(context, parts)
