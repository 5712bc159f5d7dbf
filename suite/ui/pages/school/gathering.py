"""The screen on which a class gathers, and the teacher chooses a round."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox

from suite.base.messages import InputError
from suite.base.names import MAX_NAME
from suite.ui.pages.page import Context
from suite.ui.pages.school.choices import ChoicesBar
from suite.ui.pages.school.invitation import Invitation
from suite.ui.pages.school.pupils import PupilGrid
from suite.ui.pages.school.screen import Screen
from suite.ui.pages.school.session import ClassSession
from suite.ui.style.theme import WIDE
from suite.ui.widgets.controls import Button, Label, announce, column, row, stack_when_upright
from suite.ui.widgets.dialogs import ErrorLabel
from suite.ui.widgets.flow import Flow

_PATIENCE_MS = 40_000  # With nobody here, before the screen says what usually keeps them out.
_NAME_LETTERS = 14


class GatheringScreen(Screen):
    new_lesson_requested = Signal()

    def __init__(self, context: Context, session: ClassSession) -> None:
        super().__init__(context, session)
        self.invitation = Invitation(session)
        self.pupils = PupilGrid(context.look, self.classroom)
        self.advice = Label(wrap=True)
        self.advice.hide()
        self.patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self.patience.timeout.connect(self._give_advice)
        self.patience.start()
        self.error = ErrorLabel()
        self._retry = Button(self.tr("Try Again"), session.serve)
        self.addresses = QComboBox()
        self.addresses.setAccessibleName(self.tr("This computer's address"))
        self.addresses.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.addresses.textActivated.connect(session.show_address)

        self.choices = ChoicesBar(context.store.decks.all(), self.classroom.choices)
        self.choices.changed.connect(session.choose)
        self.class_name = self._make_class_box()
        self._shown_class = ""
        self._has_earlier_rounds = False
        self._new_lesson = Button(self.tr("Another Class"), self.new_lesson_requested)
        self._reports = Button(self.tr("Reports…"), self._ask_for_reports)
        #: A button: begin the game.
        self._start = Button(self.tr("Start"), self._start_round, primary=True)

        self._body = body = row(self.invitation, column(self.advice, self.pupils), spacing=WIDE)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        buttons = Flow(
            self._retry,
            self.addresses,
            self.class_name,
            self._new_lesson,
            self._reports,
            self._start,
            centred=True,
        )
        layout = column(body, self.error, self.choices, buttons)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def heading(self) -> str:
        if count := len(self.classroom.desks):
            return self.tr("%n pupil(s)", "", count)
        return self.tr("Play with a Class")

    def refresh(self) -> None:
        self.invitation.refresh()
        self.pupils.refresh()
        if any(desk.is_here for desk in self.classroom.desks):
            self.patience.stop()
            self.advice.hide()
        self._show_network()
        self._show_class()

    def take_focus(self) -> None:
        self._start.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when_upright(self._body, self.size())

    def _make_class_box(self) -> QComboBox:
        box = QComboBox(editable=True, minimumContentsLength=_NAME_LETTERS)
        box.setAccessibleName(self.tr("Name of the class"))
        box.setToolTip(box.accessibleName())
        box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        box.activated.connect(self._choose_class)
        editor = box.lineEdit()
        assert editor is not None
        editor.setMaxLength(MAX_NAME)
        editor.setPlaceholderText(box.accessibleName())
        editor.editingFinished.connect(self._choose_class)
        return box

    def _show_network(self) -> None:
        lobby = self.session.lobby
        addresses = lobby.addresses if lobby else []
        if addresses != [self.addresses.itemText(n) for n in range(self.addresses.count())]:
            self.addresses.clear()
            self.addresses.addItems(addresses)
            self.addresses.setCurrentText(self.session.address)
        self.addresses.setVisible(len(addresses) > 1)
        self.error.show_error(self.session.problem)
        self._retry.setVisible(lobby is not None and lobby.problem is not None)

    def _show_class(self) -> None:
        """Show the class. Once it has played a round, the lesson is that class's alone."""
        school_class, classes = self.classroom.school_class, self.context.store.classes
        has_played = self.classroom.round is not None
        if school_class.name != self._shown_class:  # An arrival must not undo what is being typed.
            self._shown_class = school_class.name
            self.class_name.clear()
            self.class_name.addItems([each.name for each in classes.all()])
            self.class_name.setCurrentText(school_class.name)
            self._has_earlier_rounds = bool(classes.rounds(school_class.id))
        self.class_name.setEnabled(not has_played)
        self._new_lesson.setVisible(has_played)
        self._reports.setEnabled(has_played or self._has_earlier_rounds)

    def _choose_class(self) -> bool:
        """Use the name in the box, and return whether it could be used."""
        try:
            if self.classroom.round is None and self.isVisible():
                self.session.choose_class(self.class_name.currentText())
        except InputError as error:
            self.error.show_error(error)
            return False
        return True

    def _ask_for_reports(self) -> None:
        if self._choose_class():
            self.report_requested.emit()

    def _start_round(self) -> None:
        if self._choose_class():
            self.session.start_round()

    def _give_advice(self) -> None:
        text = self.tr(
            "Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. "
            "Guest and school networks often keep devices apart, and so does a VPN. "
            "This computer's firewall must allow Card Suite."
        )
        if self.session.link and self.isVisible():
            self.advice.setText(text)
            self.advice.show()
            announce(self, text)
