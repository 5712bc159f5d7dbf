"""The window's part in a lesson: the classroom, and the server that its pupils join by."""

import gc
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from suite import net
from suite.base.deferred import deferred
from suite.base.messages import InputError, Message
from suite.games.memory.lesson import Lesson, RoundChoices
from suite.play.classroom import Classroom
from suite.storage.library import StoredLibrary
from suite.ui.pages.page import Context
from suite.ui.pages.school import TOPIC
from suite.ui.style.language import sentence
from suite.ui.style.translations import text_in

if TYPE_CHECKING:
    from suite.net.class_lobby import ClassLobby
    from suite.net.web.link import WebLink

_make_lobby: Callable[..., "ClassLobby"] = deferred("suite.net.class_lobby:ClassLobby")
_make_presenter = deferred("suite.ui.pages.turns.presenter:WindowPresenter")
_hardest_places = deferred("suite.games.memory.class_report:hardest_places")


class ClassSession(QObject):
    """It lasts for one lesson, and is handed on when a page in another language takes over."""

    changed = Signal()  # The pupils, the door, the round or the link. Moves do not emit it.
    link_made = Signal(str)

    def __init__(
        self, context: Context, lesson: Lesson, listen: str = "", start_at: int | None = None
    ) -> None:
        """With `start_at`, the first round begins once that many pupils are here."""
        super().__init__()
        self._context = context
        self._store = store = context.store
        library, pace = StoredLibrary(store, text_in), context.preferences.pace
        self.classroom = Classroom(lesson, library, store.classes, context.scheduler, pace)
        self.lobby: ClassLobby | None = None  # Made once the network has loaded.
        self.address = ""  # Which of this computer's addresses to show, if it has several.
        self._listen = listen
        self._start_at = start_at
        self._announced_link = ""
        self._closed = False
        # Many changes at once, as when a class arrives, are drawn once.
        self._change_timer = QTimer(self, singleShot=True, interval=0)
        self._change_timer.timeout.connect(self._follow_change)
        self.classroom.on_change = self._note_change
        context.look.changed.connect(self.redraw_pages)
        if not net.missing():
            net.load(context.scheduler, self.serve)

    @property
    def link(self) -> "WebLink | None":
        return self.lobby.web_link(self.address) if self.lobby else None

    @property
    def problem(self) -> Message | None:
        """The reason why no pupil can join, if there is one."""
        if self.lobby is None:
            return net.missing()
        if self.link and not self.lobby.addresses:
            return Message("this computer is on no network, so no other device can reach it")
        return self.lobby.problem

    def serve(self) -> None:
        """Start serving the pupils' page, or try again after a failure."""
        if self._closed:
            return
        if self.lobby:
            self.lobby.close()
        presenter = _make_presenter(self._context, for_class=True)
        scheduler = self._context.scheduler
        self.lobby = _make_lobby(
            self.classroom, scheduler, self._note_change, presenter, self._listen
        )
        # A full collection would visit all that is loaded by now, and hold up every pupil.
        gc.freeze()

    def show_address(self, address: str) -> None:
        self.address = address
        self._note_change()

    def choose_class(self, name: str) -> None:
        """Give the lesson to the class with this name, before any round. Raises InputError."""
        classes, old = self._store.classes, self.classroom.school_class
        if name != old.name and (new := classes.named(name)).id != old.id:
            classes.abandon_lesson(new.id)
            classes.end_lesson(old.id)
            self._forget_class_if_unused()
            self.classroom.set_class(new)

    def reread_class(self) -> None:
        """Take the class's name from storage, where its report may have changed it."""
        for stored in self._store.classes.all():
            if stored.id == self.classroom.school_class.id:
                self.classroom.set_class(stored)

    def choose(self, choices: RoundChoices) -> None:
        self.classroom.set_choices(choices)

    def start_round(self) -> None:
        self._deal(self.classroom.choices)

    def start_hardest_round(self) -> None:
        """Deal the pairs that the class missed most in the last round."""
        classroom = self.classroom
        assert classroom.round is not None
        deck = self._store.decks.get(classroom.round.deal.deck.id)
        places = _hardest_places(classroom.records(), deck) if deck else ()
        if deck is None or not places:
            #: A round is one game that a whole class plays at once, not a turn.
            self._tell(Message("the class missed too few pairs to make a round of them"))
            return
        options = replace(classroom.choices.options, deck=deck.id, pairs=len(places), only=places)
        self._deal(replace(classroom.choices, options=options))

    def redraw_pages(self) -> None:
        """Bring the pupils' browsers up to date with this window's language and look."""
        if self.lobby:
            self.lobby.redraw_pages()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        gc.unfreeze()
        self.classroom.close()
        self._change_timer.stop()
        self._forget_class_if_unused()
        if self.lobby:
            self.lobby.close()

    def _deal(self, choices: RoundChoices) -> None:
        self._context.notices.withdraw(TOPIC)
        try:
            self.classroom.start_round(choices)
        except InputError as error:
            self._tell(error)

    def _tell(self, problem: Message) -> None:
        self._context.notices.post(sentence(problem), TOPIC, brief=True)

    def _forget_class_if_unused(self) -> None:
        """Delete a class that has played no round, so that a mistyped name is not offered again."""
        classes, class_id = self._store.classes, self.classroom.school_class.id
        if not classes.rounds(class_id):
            classes.delete(class_id)

    def _note_change(self) -> None:
        if not self._closed:
            self._change_timer.start()

    def _follow_change(self) -> None:
        if (link := self.link) and link.url != self._announced_link:
            self._announced_link = link.url
            self.link_made.emit(link.url)
        here = sum(desk.is_here for desk in self.classroom.desks)
        if self.classroom.round is None and self._start_at and here >= self._start_at:
            self.start_round()
        self.changed.emit()
