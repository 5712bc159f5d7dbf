"""Each player's figures after a game, and a kind word about them."""

from dataclasses import asdict

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from suite.games.memory.review import par
from suite.games.record import PlayerResult, Result
from suite.ui.style.language import count_pairs
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, TIGHT, WIDE
from suite.ui.widgets.controls import STRETCH, ElidedLabel, Label, column, row
from suite.ui.widgets.marks import PlayerMark

_CENTRE = Qt.AlignmentFlag.AlignCenter


class Scorecard(QWidget):
    def __init__(self, look: Look, result: Result) -> None:
        super().__init__()
        players = result.players
        self.verdict = (
            self._solo_verdict(players[0]) if len(players) == 1 else self._verdict(result)
        )
        headings = {
            "pairs": self.tr("Pairs"),
            "turns": self.tr("Turns"),
            "recalled": self.tr("Recalled"),
            "lucky": self.tr("Lucky"),
            "forced": self.tr("Forced"),
            "lapses": self.tr("Lapses"),
            "streak": self.tr("Longest streak"),
            "hints": self.tr("Hints"),
        }
        if not any(player.hints for player in players):
            del headings["hints"]
        if not any(map(_forced, players)):
            del headings["forced"]

        grid = QGridLayout()
        grid.setHorizontalSpacing(WIDE)
        grid.setVerticalSpacing(TIGHT)
        grid.setColumnStretch(0, 1)
        for index, heading in enumerate(headings.values(), 1):
            grid.addWidget(Label(heading, "small"), 0, index, _CENTRE)
        for seat, player in enumerate(players):
            figures = asdict(player) | {"forced": _forced(player)}
            name = ElidedLabel(player.name, "strong")
            name.setMaximumWidth(200)
            grid.addLayout(row(PlayerMark(look, seat), name, STRETCH), seat + 1, 0)
            for index, (figure, heading) in enumerate(headings.items(), 1):
                cell = Label(str(figures[figure]), "heading" if index == 1 else "")
                cell.setAccessibleName(f"{player.name}, {heading}: {cell.text()}")
                grid.addWidget(cell, seat + 1, index, _CENTRE)

        legend = self.tr(
            "Recalled: you remembered where the partner was. Lucky: you found it by chance. "
            "A lapse: a match had been shown, but slipped away. Everybody has those!"
        )
        if "forced" in headings:
            legend += " " + self.tr("Forced: only one new card was left to try.")
        verdict, key = Label(self.verdict, wrap=True), Label(legend, "small", wrap=True)
        for label in (verdict, key):
            label.setAlignment(_CENTRE)
        self.setMinimumWidth(580)
        self.setLayout(column(verdict, grid, key, spacing=GAP + TIGHT))

    def _solo_verdict(self, player: PlayerResult) -> str:
        pairs = player.pairs or 0
        text = self.tr(
            "Par for {pairs} is %n turn(s): about what a perfect memory needs.",
            "",
            round(par(pairs)),
        ).format(pairs=count_pairs(pairs))
        if not player.lapses:
            praise = self.tr("Not a single lapse. Wonderful!")
        elif player.turns <= round(par(pairs)):
            praise = self.tr("You were every bit as quick. Wonderful!")
        else:
            praise = self.tr("You found every pair. Well done!")
        return f"{text}\n{praise}"

    def _verdict(self, result: Result) -> str:
        """Tells the people who lost whether it was luck or forgetting."""
        losers = [p for p in result.players if p.outcome == "loss" and not p.computer]
        if not losers:
            return self.tr("Well played, everyone!")
        best = max(result.players, key=lambda player: player.pairs or 0)
        loser = min(losers, key=lambda player: player.lapses or 0)
        if not loser.lapses:
            text = self.tr("{name} had no lapses at all, and only needed more luck.")
        elif loser.lapses <= (best.lapses or 0):
            text = self.tr("{name} had no more lapses than the winner. Better luck next time!")
        else:
            text = self.tr("Good game, {name}! The review shows the matches that got away.")
        return text.format(name=loser.name)


def _forced(player: PlayerResult) -> int:
    return (player.pairs or 0) - (player.recalled or 0) - (player.lucky or 0)
