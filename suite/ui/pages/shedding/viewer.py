"""One game on show: the piles, the log, the timeline and the controls, all at one step."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from suite.games.shedding.replay import Replay
from suite.games.shedding.rules import Step
from suite.ui.pages.page import Context
from suite.ui.pages.shedding import words
from suite.ui.pages.shedding.piles import Piles
from suite.ui.pages.shedding.playback import SPEEDS, Playback
from suite.ui.pages.shedding.timeline import Timeline
from suite.ui.style.direction import fill
from suite.ui.widgets.announcer import in_sentences
from suite.ui.widgets.controls import (
    ElidedLabel,
    Label,
    Ticker,
    announce,
    boxed,
    column,
    label_for,
    row,
    stack_when_upright,
)
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.listing import Listing
from suite.ui.widgets.transport import TransportButton, transport

_SPEED_SETTING = "shedding.speed"
_SIDE_PERCENT = 26  # Of the width, for the log or the editor.
_WIDEST_SIDE_LINES = 18  # In line heights.
_LOW_LINES = 18  # In line heights.
_FLIGHT_SHARE = 0.7  # Of a step's time, while playing.
_LONGEST_FLIGHT_MS = 600
_SHORTEST_FLIGHT_MS = 60
_SPOKEN_STEP_MS = 400  # A screen reader cannot keep up with quicker steps.
_MS_A_SPOKEN_LETTER = 80  # A slow voice, of about 150 words a minute.


class Viewer(QWidget):
    """Keeps every view of a game at the step that its `playback` is on."""

    stepped = Signal()

    def __init__(self, context: Context, replay: Replay) -> None:
        super().__init__()
        self._context = context
        self.playback = playback = Playback(replay, self)
        self.piles = Piles(context.look)
        self.explanation = ElidedLabel(role="heading")
        self.explanation.setAccessibleName(self.tr("Steps of the game"))
        self.log = Listing(
            #: The steps of a game, each of which moves one card.
            self.tr("Moves"),
            (self.tr("Moves"),),
        )
        self.timeline = Timeline(context.look)
        self._position = ElidedLabel(role="muted")
        self._updating_controls = False
        self.remark = Label(role="strong", wrap=True)
        self.remark.hide()
        self._side: QWidget = self.log
        self._turn = QSpinBox()
        self._turn.setKeyboardTracking(False)
        self._turn.valueChanged.connect(self._go_to_turn)
        #: A turn is one player's go, not a round of a class.
        turn = label_for(self._turn, self.tr("&Turn"))

        self._speed = QComboBox()
        self._speed.addItems(
            [
                self.tr("Slow"),
                self.tr("Steady"),
                self.tr("Brisk"),
                self.tr("Fast"),
                self.tr("Fastest"),
            ]
        )
        speed = label_for(self._speed, self.tr("&Speed"))
        self._speed.setCurrentIndex(context.store.settings.get(_SPEED_SETTING, 1) % len(SPEEDS))
        self._speed.currentIndexChanged.connect(self._change_speed)
        self._change_speed(self._speed.currentIndex())

        self._play = TransportButton(
            context.look,
            "play",
            #: A button: start the playback.
            self.tr("Play"),
            Qt.Key.Key_Space,
            playback.toggle,
            primary=True,
        )
        self._play.setMinimumWidth(80)
        # Space must still press whichever button has been reached with Tab.
        self._play.key_action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        for widget in (self.timeline, self.log, self._speed, self.explanation):
            widget.addAction(self._play.key_action)
        controls = Flow(
            self._transport_buttons(),
            boxed(row(speed, self._speed)),
            boxed(row(turn, self._turn)),
            Ticker(self._position),
        )
        self._stage = stage = row(self.piles, self.log)
        stage.setStretch(0, 1)
        layout = column(self.remark, Ticker(self.explanation), stage, self.timeline, controls)
        layout.setStretch(2, 1)
        self.setLayout(layout)

        playback.moved.connect(self._show_step)
        playback.playing_changed.connect(self._show_playing)
        self.timeline.valueChanged.connect(self._go_to)
        self.log.row_changed.connect(self._go_to)
        self._screen_reader = context.look.screen_reader
        self._screen_reader.changed.connect(self._follow_screen_reader)
        self._follow_screen_reader()

    def load(self, replay: Replay, index: int = 0, marked: int | None = None) -> None:
        """Show a game at step `index`. `marked` is the step at which a program goes wrong."""

        def line(row: int) -> tuple[str]:
            text = words.log_line(replay.steps[row])
            return (f"► {text.strip()}" if row == marked else text,)

        self._screen_reader.check()
        self._updating_controls = True
        self.timeline.set_steps(replay.steps, marked)
        self.log.set_lazy_rows(len(replay.steps), line)
        self._turn.setMaximum(replay.conclusion.last.turn)
        self.playback.load(replay, index)

    def set_remark(self, text: str) -> None:
        self.remark.setText(text)
        self.remark.setVisible(bool(text))

    def show_beside(self, widget: QWidget | None) -> None:
        """Show `widget` in place of the log, or with None the log again."""
        self._side.hide()
        self._side = widget or self.log
        self._stage.addWidget(self._side)
        self._fit_side()
        self._side.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_side()
        self._fit_timeline()
        self._show_position()

    def _fit_timeline(self) -> None:
        """In a low window, give the timeline's room to the cards."""
        under_piles = self._side.minimumHeight()  # The log's, in an upright window.
        is_low = self.height() - under_piles < _LOW_LINES * self.fontMetrics().height()
        if is_low and self.timeline.hasFocus():
            self.log.setFocus()
        self.timeline.setHidden(is_low)

    def take_focus(self) -> None:
        if self._screen_reader.is_on:  # It would speak the timeline's number at every step.
            self.explanation.setFocus()
        else:
            (self.log if self.timeline.isHidden() else self.timeline).setFocus()

    def _follow_screen_reader(self) -> None:
        had_focus = self.window().focusWidget() in (self.timeline, self.explanation)
        policy = Qt.FocusPolicy.StrongFocus if self._screen_reader.is_on else Qt.FocusPolicy.NoFocus
        self.explanation.setFocusPolicy(policy)
        if had_focus:
            self.take_focus()

    def _transport_buttons(self) -> QWidget:
        button = partial(TransportButton, self._context.look)
        playback = self.playback
        key = Qt.Key
        return transport(
            button("start", self.tr("Restart"), key.Key_Home, playback.to_start),
            button("far-back", self.tr("Back one turn"), key.Key_PageUp, playback.turn_back),
            button("back", self.tr("Back one card"), key.Key_Left, playback.card_back),
            self._play,
            button("forward", self.tr("Forward one card"), key.Key_Right, playback.card_forward),
            button(
                "far-forward", self.tr("Forward one turn"), key.Key_PageDown, playback.turn_forward
            ),
            button("end", self.tr("Go to the end"), key.Key_End, playback.to_end),
        )

    def _fit_side(self) -> None:
        """Put the log or the editor beside the piles, or under them in an upright window."""
        line = self.fontMetrics().height()
        stack_when_upright(self._stage, self.size())
        if self.height() > self.width():
            self._side.setMinimumSize(0, self.height() // 4)
            self._side.setMaximumSize(self.maximumWidth(), self.height() // 4)
        else:
            width = min(self.width() * _SIDE_PERCENT // 100, _WIDEST_SIDE_LINES * line)
            self._side.setMinimumSize(width, 0)
            self._side.setMaximumSize(width, self.maximumHeight())

    def _go_to(self, index: int) -> None:
        if not self._updating_controls:  # The controls also signal when we set them.
            self.playback.go_to(index)

    def _go_to_turn(self, turn: int) -> None:
        self._go_to(self.playback.replay.start_of_turn(turn))

    def _show_step(self, steps_moved: int) -> None:
        playback = self.playback
        replay = playback.replay
        step = replay.steps[playback.index]
        winner = replay.conclusion.winner if playback.at_end else None
        self.piles.show_step(step, winner, self._flight_ms(steps_moved))
        self._update_controls(step)
        self._explain(step)
        self.stepped.emit()
        if not playback.playing or playback.step_ms >= _SPOKEN_STEP_MS:
            self._speak_step()

    def _speak_step(self) -> None:
        playback = self.playback
        verdict = words.verdict(playback.replay) if playback.at_end else ""
        text = in_sentences([self.explanation.text(), verdict])
        announce(self, text, replace=True)
        if playback.playing and self._screen_reader.is_on:
            playback.linger(len(text) * _MS_A_SPOKEN_LETTER)

    def _flight_ms(self, steps_moved: int) -> int:
        """Return how long a card flies: 0 after a jump, or if it would be too quick to see."""
        duration: float = _LONGEST_FLIGHT_MS
        if self.playback.playing:
            duration = min(duration, self.playback.step_ms * _FLIGHT_SHARE)
        if steps_moved != 1 or duration < _SHORTEST_FLIGHT_MS:
            return 0
        return self._context.look.duration(duration)

    def _update_controls(self, step: Step) -> None:
        index = self.playback.index
        self._updating_controls = True
        self.timeline.setValue(index)
        self.log.go_to_row(index)
        self._turn.setValue(step.turn)
        self._updating_controls = False
        self._show_position()

    def _show_position(self) -> None:
        """Say how many turns there are, and the step too if there is room."""
        replay = self.playback.replay
        turns = replay.conclusion.last.turn
        position = self.tr("of {turns} · step {step} of {steps}")
        text = fill(position, turns=turns, step=self.playback.index, steps=replay.last)
        if self.fontMetrics().horizontalAdvance(text) > self._position.width():
            #: It follows the number of a turn: turn 5 of 14.
            text = fill(self.tr("of {turns}"), turns=turns)
        self._position.setText(text)

    def _explain(self, step: Step) -> None:
        replay = self.playback.replay
        sentences = []
        if replay.last > 0:
            sentences.append(words.explanation(step))
        if self.playback.at_end:
            sentences.append(words.reason(replay))
        self.explanation.setText(" ".join(sentences))

    def _show_playing(self) -> None:
        if self.playback.playing:
            self._play.show_as("pause", self.tr("Pause"))
        else:
            self._play.show_as("play", self.tr("Play"))

    def _change_speed(self, index: int) -> None:
        self.playback.set_speed(SPEEDS[index])
        self._context.store.settings.set(_SPEED_SETTING, index)
