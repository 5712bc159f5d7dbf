"""Describes a game to a browser, in the window's own words and with its own painter."""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QBuffer, QObject, QSize
from PySide6.QtGui import QColor, QGuiApplication, QImage, QImageWriter, QPainter

from suite.base.deferred import load
from suite.base.messages import Message
from suite.cards.card import Card
from suite.catalogue import MEMORY
from suite.decks import sounds
from suite.games.seats import PORTRAITS
from suite.net.web import messages as web
from suite.play.view import REACTIONS, Reacted, Update, View
from suite.ui.pages.page import Context
from suite.ui.pages.turns.board import portrait_of
from suite.ui.pages.turns.interface import interface_of
from suite.ui.pages.turns.reactions import reaction_name, reaction_sentence
from suite.ui.pages.turns.words import (
    BoardContents,
    Words,
    card_to_hear,
    readiness,
    waiting_for,
    your_turn,
)
from suite.ui.style import translations
from suite.ui.style.card_painter import CANVAS, SIDEWAYS_CANVAS, CardPainter
from suite.ui.style.direction import fill
from suite.ui.style.language import game_title, sentence, translated
from suite.ui.style.names import player_name
from suite.ui.style.theme import PAPER
from suite.ui.widgets.grid import cell_name, row_and_column

_JPEG_QUALITY = 88
_IMAGES_KEPT = 220  # The largest board in each of the four sizes.
_COLOURS = ("felt", "felt_edge", "surface", "raised", "field", "border", "text", "muted")
_INKS = ("accent", "on_accent", "error")


class WindowPresenter(QObject):
    def __init__(self, context: Context, for_class: bool = False) -> None:
        super().__init__()
        self._context = context
        self._for_class = for_class
        self._images: dict[Hashable, bytes] = {}  # The longest unused first.
        if for_class:  # Loaded now, it does not hold up the start of the first round.
            load(MEMORY.interface)

    def frame(self) -> web.Frame:
        theme = self._context.look.theme
        colours = {name.replace("_", "-"): getattr(theme, name) for name in (*_COLOURS, *_INKS)}
        colours |= {f"seat-{seat}": colour for seat, colour in enumerate(theme.players)}
        return web.Frame(
            language=translations.in_use(),
            right_to_left=QGuiApplication.isRightToLeft(),
            texts={
                "title": self.tr("Card Suite"),
                "name": self.tr("Your name"),
                "portrait": self.tr("Your picture"),
                "number": self.tr("The number on the host's screen"),
                "join": self.tr("Join"),
                "players": self.tr("Players"),
                "more": self.tr("More"),
                "sound": self.tr("Sound"),
                "reactions": self.tr("Show waves, claps and laughs"),
                "leave": self.tr("Quit"),
                "you": self.tr("you", "beside the name of the player who is reading"),
                "lost": self.tr("Looking for the host… The game goes on by itself."),
            },
            colours=colours,
            portraits={name: translated(name) for name in PORTRAITS},
            reactions={} if self._for_class else {each: reaction_name(each) for each in REACTIONS},
        )

    def sentence(self, message: Message) -> str:
        return sentence(message)

    def welcome(self, game: str) -> str:
        if self._for_class:
            return self.tr("You are in. Your teacher starts the round.")
        text = self.tr("You are in. The game of {game} starts when everyone has joined.")
        return fill(text, game=game_title(game))

    def screen(
        self, update: Update[Any], before: View[Any] | None, image_of: Callable[[Card | None], int]
    ) -> web.Screen:
        view = update.view
        interface = interface_of(view.game, self._context)
        words = interface.words
        board = words.board(view)
        heading = self.tr("Your turn") if your_turn(view) else words.heading(view)
        # A page that has just come back to a game has missed whose turn it is.
        spoken = words.narration(update, before) or ("" if before else heading)
        has_hints = view.offers_hints and bool(view.mine) and not view.ended
        card_sound = self._card_sound(words, update)
        return web.Screen(
            game=view.game,
            step=view.step,
            title=game_title(view.game),
            heading=heading,
            your_turn=your_turn(view),
            caption="" if view.held_up else words.caption(view),
            board_name=board.name,
            holds_cards=interface.board.holds_cards,
            cells=_cells(view, board, image_of),
            players=self._players(view, words),
            hint=web.Button(self.tr("Hint"), view.can_hint) if has_hints else None,
            sheet=self._sheet(view, words),
            sounds=[] if card_sound else list(filter(None, map(words.sound, update.events))),
            card_sound=card_sound,
            spoken=spoken,
            reactions=[
                web.ShownReaction(event.seat, event.reaction, reaction_sentence(event, view))
                for event in update.events
                if isinstance(event, Reacted)
            ],
        )

    def draw_card(self, card: Card | None, size: web.CardSize) -> bytes:
        """Return a card's image. The latest are kept, because every page asks for the same."""
        key = card, size, self._context.look.art.style, translations.in_use()
        image = self._images.pop(key, None) or self._paint(card, size)
        self._images[key] = image
        if len(self._images) > _IMAGES_KEPT:
            del self._images[next(iter(self._images))]
        return image

    def _paint(self, card: Card | None, size: web.CardSize) -> bytes:
        canvas = SIDEWAYS_CANVAS if size.sideways else CANVAS
        scale = size.short_side / CANVAS.width()
        image = QImage(QSize(canvas.size().toSize() * scale), QImage.Format.Format_RGB32)
        image.fill(QColor(PAPER))  # The page rounds the corners.
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            style = self._context.look.art.style._replace(silent=size.silent)
            load_picture = self._context.store.decks.picture
            CardPainter(painter, style, load_picture, canvas).paint(card)
        file = QBuffer()
        writer = QImageWriter(file, b"jpeg")
        writer.setQuality(_JPEG_QUALITY)
        writer.write(image)
        return bytes(file.data().data())

    def _card_sound(self, words: Words[Any], update: Update[Any]) -> web.CardSound | None:
        if heard := card_to_hear(words, update.events):
            place, card = heard
            if data := sounds.load(card.sound, self._context.store.decks.picture):
                return web.CardSound(place, data)
        return None

    def _players(self, view: View[Any], words: Words[Any]) -> list[web.Player]:
        players = []
        for number, seat in enumerate(view.seats):
            name, is_you = player_name(seat), number in view.mine
            is_active = number == view.acting and not view.ended
            text = (
                self.tr("{name}: {figures}, playing") if is_active else self.tr("{name}: {figures}")
            )
            label = fill(
                text,
                name=fill(self.tr("{name} (you)"), name=name) if is_you else name,
                figures=words.standing(view, number),
            )
            drawing, points = portrait_of(seat, number).drawing, words.points(view)[number]
            players.append(web.Player(name, label, drawing, points, is_active, is_you))
        return players

    def _sheet(self, view: View[Any], words: Words[Any]) -> web.Sheet | None:
        if view.held_up:
            return web.Sheet(waiting_for(view), [], [])
        if not view.ended or view.result is None:
            return None
        texts = words.verdict(view, view.result), words.running_score(view), readiness(view)
        outcomes = zip(view.seats, view.result.players, strict=True)
        tops = [seat for seat, player in outcomes if player.outcome != "loss"]
        drawings = [portrait_of(seat, None).drawing for seat in tops]
        if stars := words.stars(view):
            drawings = ["web/star"] * stars
        elif len(tops) == 1:
            drawings.append("trophy")
        has_asked = not set(view.mine).isdisjoint(view.company.want_rematch)
        rematch = web.Button(self.tr("Rematch"), view.company.can_rematch and not has_asked)
        return web.Sheet(
            title=words.headline(view.result),
            lines=[line for text in texts for line in text.splitlines()],
            drawings=drawings,
            is_result=True,
            sound="win" if any(not seat.level for seat in tops) else "end",
            rematch=rematch if view.mine and not self._for_class else None,
        )


def _cells(
    view: View[Any], board: BoardContents, image_of: Callable[[Card | None], int]
) -> list[web.Cell]:
    cells = []
    for place, content in enumerate(board.cells):
        row, column = row_and_column(place, len(board.cells), board.columns)
        cell = web.Cell(
            name=cell_name((row, column), content.description),
            row=row,
            column=column,
            playable=place in view.playable,
            image=image_of(content.face) if content.holds_card else None,
            face_up=content.face is not None,
            drawing=content.drawing,
            seat=content.seat,
            highlighted=content.highlighted,
            selected=content.selected,
        )
        cells.append(cell)
    return cells
