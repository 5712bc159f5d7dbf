"""The teacher's page: a class gathers, plays a round, sees its podium, and plays again."""

from dataclasses import replace

from PySide6.QtGui import QResizeEvent

from suite.base.deferred import deferred
from suite.decks.pairs import MemoryDeck
from suite.games.memory.lesson import Lesson
from suite.ui import routes
from suite.ui.pages.decks.lookup import find_deck
from suite.ui.pages.page import Context, Page
from suite.ui.pages.school import TOPIC
from suite.ui.pages.school.gathering import GatheringScreen
from suite.ui.pages.school.helping_hand import HelpingHandDialog
from suite.ui.pages.school.lessons import lesson_for
from suite.ui.pages.school.podium import PodiumScreen
from suite.ui.pages.school.pupils import PupilsDialog
from suite.ui.pages.school.round import RoundScreen
from suite.ui.pages.school.screen import Screen
from suite.ui.pages.school.session import ClassSession
from suite.ui.widgets.controls import Button, announce, column
from suite.ui.widgets.cramped import FoldingButtons, is_cramped

_make_report = deferred("suite.ui.pages.school.report_dialog:ReportDialog")


class ClassPage(Page[routes.ClassRoute]):
    """It has no session, and no screens, until the deck that a command named has been read."""

    topic = TOPIC

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.session: ClassSession | None = None
        self.front: Screen | None = None
        self._route = routes.NewLesson()
        self._is_choosing = False  # Whether the teacher has left the podium for the choices.
        self.heading.setText(self.tr("Play with a Class"))
        #: Lets no more pupils join.
        self._door = Button(self.tr("Close the Door"), self._toggle_door)
        self._pupils = Button(self.tr("Pupils…"), self._show_pupils)
        self._pupils.hide()
        #: Help for a weaker player, not a hand of cards.
        self._hand = Button(self.tr("Helping Hand…"), self._show_helping_hand)
        self._buttons = FoldingButtons(
            self._pupils, self._hand, self._door, self.help_button(), self.quit_button()
        )
        self._body = column()
        self.set_contents([self._buttons], self._body)
        context.look.changed.connect(self._fit_top_row)
        context.look.changed.connect(self._refresh)

    def open(self, route: routes.ClassRoute) -> None:
        if isinstance(route, routes.StoredLesson):
            self._route = routes.NewLesson(listen=route.listen)
            stored = self.context.store.classes.lesson(route.class_id)
            self._begin(stored or lesson_for(self.context.store.classes, routes.MemoryChoices()))
            return
        self._route, choices = route, route.choices
        if choices.pace is not None:
            self.context.preferences.update(pace=choices.pace)
        if choices.deck is None:
            self._begin(lesson_for(self.context.store.classes, choices))
        else:
            find_deck(self, choices.deck, choices.reading, self._begin_with_deck)

    def new_game(self) -> None:
        """Begin with the usual deck, because the one that was named was not added."""
        if self.session is None:
            self._begin(lesson_for(self.context.store.classes, self._route.choices))

    def take_over(self, old: "ClassPage") -> None:
        self._route, self._is_choosing = old._route, old._is_choosing
        session, old.session = old.session, None
        if session is None:
            self.new_game()
            return
        session.disconnect(old)
        self._adopt(session)
        session.redraw_pages()

    def take_focus(self) -> None:
        self._refresh()
        if self.front:
            self.front.take_focus()

    def leave(self) -> None:
        if self.session:
            self.session.close()
            self.session = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_top_row()

    def _begin_with_deck(self, deck: MemoryDeck) -> None:
        choices = replace(self._route.choices, deck_id=deck.id)
        self._begin(lesson_for(self.context.store.classes, choices))

    def _begin(self, lesson: Lesson) -> None:
        self._adopt(ClassSession(self.context, lesson, self._route.listen, self._route.start_at))

    def _adopt(self, session: ClassSession) -> None:
        self.session = session
        session.setParent(self)
        session.link_made.connect(self.link_made)
        session.changed.connect(self._refresh)
        self.gathering = GatheringScreen(self.context, session)
        self.gathering.new_lesson_requested.connect(self._begin_again)
        self.round = RoundScreen(self.context, session)
        self.podium = PodiumScreen(self.context, session)
        self.podium.choices_requested.connect(self._show_choices)
        for screen in (self.gathering, self.round, self.podium):
            screen.report_requested.connect(self._show_report)
            screen.hide()
            self._body.addWidget(screen)
        self._refresh()

    def _begin_again(self) -> None:
        """End this lesson, and open a new one with the same deck."""
        assert self.session is not None
        options = self.session.classroom.choices.options
        choices = routes.MemoryChoices(
            options.pairs, options.deck, face_up=options.face_up, units=options.units
        )
        self.requested.emit(routes.NewLesson(choices, listen=self._route.listen))

    def _refresh(self) -> None:
        if self.session is None:
            return
        classroom = self.session.classroom
        screen: Screen
        if classroom.is_in_round:
            screen, self._is_choosing = self.round, False
        elif classroom.round is None or self._is_choosing:
            screen = self.gathering
        else:
            screen = self.podium
        screen.refresh()
        if screen is not self.front:
            self._bring_forward(screen)
        if screen.heading() != self.heading.text():
            self.heading.setText(screen.heading())
            announce(self, screen.heading())
        self._hand.setEnabled(bool(classroom.desks))
        is_open = classroom.door_open
        self._door.setText(self.tr("Close the Door") if is_open else self.tr("Open the Door"))

    def _bring_forward(self, screen: Screen) -> None:
        if self.front:
            self.front.hide()
        self.front = screen
        screen.show()
        screen.take_focus()
        self._pupils.setVisible(screen is not self.gathering)

    def _fit_top_row(self) -> None:
        is_tight = is_cramped(self)
        self._buttons.set_folded(is_tight)
        self.set_heading_role("heading" if is_tight else "title")

    def _show_choices(self) -> None:
        self._is_choosing = True
        self._refresh()

    def _toggle_door(self) -> None:
        if self.session:
            self.session.classroom.set_door_open(not self.session.classroom.door_open)

    def _show_pupils(self) -> None:
        assert self.session is not None
        dialog = PupilsDialog(self, self.context.look, self.session.classroom)
        self.session.changed.connect(dialog.pupils.refresh)
        dialog.open()

    def _show_helping_hand(self) -> None:
        if self.session:
            HelpingHandDialog(self, self.session.classroom).open()

    def _show_report(self) -> None:
        assert self.session is not None
        classroom = self.session.classroom
        round_id = classroom.round.id if classroom.round else None
        dialog = _make_report(self, self.context, classroom.school_class, round_id)
        dialog.class_deleted.connect(self._drop_deleted_class)
        dialog.finished.connect(self.session.reread_class)
        dialog.open()

    def _drop_deleted_class(self) -> None:
        """Send the pupils away too: their names are part of what was to be deleted."""
        assert self.session is not None
        self.session.close()
        self.context.store.classes.delete(self.session.classroom.school_class.id)
        self._begin_again()
