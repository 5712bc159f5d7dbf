"""Memory's texts: captions, screen reader announcements and the result."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QLocale

from suite.cards.card import Card
from suite.decks.pairs import BACK, MOTIF, Pair
from suite.decks.picture_decks import drawing_of
from suite.games.memory import journey
from suite.games.memory.daily import day_of, deal_of_the_day
from suite.games.memory.deal import Deal
from suite.games.memory.honours import (
    SoloStanding,
    honours,
    par_of,
    stars_for,
    turns_for_three_stars,
)
from suite.games.memory.options import Options
from suite.games.memory.view import Advice, Matched, MemoryView, Missed, Revealed
from suite.games.record import Record
from suite.games.result import Result
from suite.play.view import View
from suite.ui import routes
from suite.ui.pages.memory.verdict import consolation, solo_verdict
from suite.ui.pages.turns.board import portrait_of
from suite.ui.pages.turns.words import BoardContents, CellContents, Figures, Words, games_won
from suite.ui.style.direction import fill
from suite.ui.style.language import (
    capitalised,
    card_name,
    count_pairs,
    count_turns,
    joined,
    listed,
    translate,
    variant_name,
)
from suite.ui.style.names import player_name
from suite.ui.widgets import grid
from suite.ui.widgets.announcer import in_sentences

_SOUNDS: dict[type, str] = {Revealed: "flip", Matched: "match", Missed: "miss"}


def place_name(board: MemoryView, place: int, numbers: Sequence[int] = ()) -> str:
    """Say where a card lies: by its number if the cards have `numbers`, or by row and column."""
    if numbers:
        return fill(translate("Memory", "number {number}"), number=numbers[place])
    return grid.place_name(place, len(board.faces), board.columns)


def run_text(run: int) -> str:
    #: One after another, not a row of the board.
    return translate("Memory", "%n in a row!", "", run)


def describe_cards(view: View[MemoryView]) -> list[str]:
    """Return what a screen reader says of each place on the board."""
    face_down, taken = (
        translate("MemoryBoard", "face down"),
        translate("MemoryBoard", "taken by {name}"),
    )
    taken_by = [fill(taken, name=player_name(seat)) for seat in view.seats]

    def describe(place: int) -> str:
        face, owner = view.board.faces[place], view.board.owners[place]
        if owner is not None:
            return taken_by[owner]
        if face and place in view.board.selected:
            return fill(translate("MemoryBoard", "{card}, selected"), card=card_name(face))
        return card_name(face) if face else face_down

    return [describe(place) for place in range(len(view.board.faces))]


class MemoryWords(Words[MemoryView]):
    def __init__(self, solo_standing: Callable[[Record[Deal]], SoloStanding] | None = None) -> None:
        """`solo_standing` looks up a player's earlier games, for the result of a solo one."""
        self._solo_standing = solo_standing

    def board(self, view: View[MemoryView]) -> BoardContents:
        board = view.board
        pointed_at = {*board.lit, *(board.advice.places if board.advice else ())}
        cells = []
        for place, description in enumerate(describe_cards(view)):
            face, owner = board.faces[place], board.owners[place]
            if face is None and owner is not None:
                drawing = portrait_of(view.seats[owner], owner).drawing
                cells.append(CellContents(description, drawing=drawing, seat=owner))
            else:
                lit = place in pointed_at
                cells.append(
                    CellContents(
                        description,
                        holds_card=True,
                        face=face,
                        seat=owner,
                        highlighted=lit,
                        selected=place in board.selected,
                    )
                )
        return BoardContents(translate("MemoryBoard", "Cards"), board.columns, cells)

    def caption(self, view: View[MemoryView], numbers: Sequence[int] = ()) -> str:
        """Return the line under the board. It names no card: the card may be face down again."""
        if view.ended:
            return ""
        return fill(_caption(view, numbers), name=player_name(view.seats[view.acting]))

    def standing(self, view: View[MemoryView], seat: int) -> str:
        return fill(
            translate("Memory", "{pairs} · {turns}"),
            pairs=count_pairs(view.board.scores[seat]),
            turns=count_turns(view.board.turns[seat]),
        )

    def footnote(self, view: View[MemoryView]) -> str:
        if view.board.number is None:
            deal = translate("Memory", "Shuffled in secret")
        elif view.board.number == deal_of_the_day(date.today()).number:
            #: A deal is one fixed layout of the cards, not a bargain.
            deal = translate("Memory", "Today's deal")
        else:
            #: A deal is one fixed layout of the cards, not a bargain.
            deal = fill(translate("Memory", "Deal {number}"), number=view.board.number)
        return " · ".join([deal, *map(variant_name, view.variants)])

    def notice(self, view: View[MemoryView], options: object) -> str:
        pairs = len(view.board.faces) // 2
        if isinstance(options, Options) and pairs < options.pairs:
            return translate(
                "Memory", "This deck has only %n pair(s), so the board is smaller.", "", pairs
            )
        return ""

    def spoken(self, event: object, view: View[MemoryView], with_place: bool = False) -> str:
        match event:
            case Revealed(place, card):
                name = capitalised(card_name(card))
                return joined([name, place_name(view.board, place)]) if with_place else name
            case Matched():
                #: A match is two cards that belong together, not a contest.
                return translate("Memory", "A match!")
            case Missed() if view.board.stalled:
                return translate("Memory", "No match, on purpose.")
            case Missed():
                return translate("Memory", "No match.")
        return ""

    def ends_turn(self, event: object) -> bool:
        return isinstance(event, Matched | Missed)

    def interlude(self, view: View[MemoryView]) -> str:
        return super().interlude(view) or (self.caption(view) if view.board.peeking else "")

    def whose_turn(self, view: View[MemoryView]) -> str:
        if len(view.seats) == 1:
            return "" if view.board.up else self.how_to_move(view)
        if view.board.matched and view.mover == view.acting:
            name = player_name(view.seats[view.mover])
            return fill(translate("Memory", "{name} goes again."), name=name)
        return super().whose_turn(view)

    def how_to_move(self, view: View[MemoryView]) -> str:
        return _first_card_caption(view.board)

    def prompting(self, view: View[MemoryView], numbers: Sequence[int] = ()) -> str:
        is_helped = view.board.lit and view.mover in view.mine
        return self.caption(view, numbers) if is_helped else ""

    def score(self, view: View[MemoryView]) -> str:
        if len(view.seats) == 1:
            return joined([count_pairs(view.board.scores[0]), count_turns(view.board.turns[0])])
        return in_sentences(
            fill("{0}: {1}", player_name(seat), count_pairs(pairs))
            for seat, pairs in zip(view.seats, view.board.scores, strict=True)
        )

    def final_score(self, view: View[MemoryView]) -> str:
        return self.score(view) if len(view.seats) > 1 else ""

    def places_left(self, view: View[MemoryView]) -> Sequence[int]:
        return [place for place, owner in enumerate(view.board.owners) if owner is None]

    def count_left(self, view: View[MemoryView]) -> str:
        return translate("Memory", "%n card(s) left", "", len(self.places_left(view)))

    def is_on_show(self, view: View[MemoryView], place: int) -> bool:
        return place in view.board.up

    def read_aloud(self, event: object, view: View[MemoryView]) -> tuple[str, str] | None:
        """Return the name of a card that was just turned, and the language to say it in."""
        if not isinstance(event, Revealed):
            return None
        card = event.card
        if card.sound:  # It speaks for itself.
            return None
        if card.picture and card.side:  # Naming the picture would give away its partner's word.
            return None
        name_is_translated = card.suit or card.picture.startswith(MOTIF)
        if name_is_translated:
            return card_name(card), QLocale().name()
        front_language, back_language = view.board.languages
        return card_name(card), back_language if card.side == BACK else front_language

    def pairs(self, view: View[MemoryView]) -> dict[Pair, bool]:
        board = view.board
        missed_cards = {card for place, card in enumerate(board.taken) if place in board.missed}
        was_missed = {}
        for pile in board.piles:
            for pair in pile:
                front, back = sorted(pair, key=lambda card: card.side)
                was_missed[front, back] = front in missed_cards or back in missed_cards
        return was_missed

    def card_turned(self, event: object) -> tuple[int, Card] | None:
        return (event.place, event.card) if isinstance(event, Revealed) else None

    def sound(self, event: object) -> str:
        is_run = isinstance(event, Matched) and event.run > 1
        return "run" if is_run else _SOUNDS.get(type(event), "")

    def headline(self, result: Result) -> str:
        if len(result.players) > 1:
            return super().headline(result)
        return translate("Memory", "All pairs found in %n turn(s)", "", result.players[0].turns)

    def verdict(self, view: View[MemoryView], result: Result) -> str:
        if view.record and len(view.seats) == 1 and self._solo_standing:
            is_pupil = view.seats[0].guest  # A namesake's games here are not theirs.
            standing = SoloStanding(None, 0) if is_pupil else self._solo_standing(view.record)
            earned = honours(view.record, standing)
            remarks = solo_verdict(result.players[0], earned, view.variants)
            return f"{remarks}\n{_time_taken(result.seconds)}"
        sharing = [player_name(player) for player in result.players if player.outcome == "draw"]
        losers = [p for p in result.players if p.outcome == "loss" and not p.computer]
        lines = [consolation(player, view.board.face_up) for player in losers]
        some_but_not_all_drew = 0 < len(sharing) < len(result.players)
        if some_but_not_all_drew:
            lines.insert(
                0, fill(translate("Memory", "{names} found the most."), names=listed(sharing))
            )
        return "\n".join(lines)

    def points(self, view: View[MemoryView]) -> Sequence[int]:
        return view.board.scores

    def running_score(self, view: View[MemoryView]) -> str:
        games_played = sum(view.tally.wins[: len(view.seats)]) + view.tally.draws
        return games_won(view) if games_played > 1 else ""

    def stars(self, view: View[MemoryView]) -> int:
        earns_stars = len(view.seats) == 1 or _journey_board(view) is not None
        return stars_for(view.record) if view.record and earns_stars else 0

    def star_goal(self, view: View[MemoryView]) -> int | None:
        if len(view.seats) > 1 or view.ended:
            return None
        all_were_shown = "peek" in view.variants or view.board.face_up
        par = par_of(len(view.board.faces) // 2, peeked=all_were_shown)
        return turns_for_three_stars(par)

    def sticker(self, view: View[MemoryView]) -> str:
        number = _journey_board(view)
        return "" if number is None else f"motifs/{drawing_of(journey.board(number).sticker)}"

    def sequel(self, view: View[MemoryView]) -> tuple[str, routes.Route] | None:
        player, number = view.seats[0], _journey_board(view)
        if number == journey.NUMBERS[-1]:
            return translate("Memory", "See the Album"), routes.Journey(player, "album")
        if number is not None:
            return translate("Memory", "On with the Journey"), routes.Journey(player)
        deal = view.record.setup if view.record else None
        if deal and len(view.seats) == 1 and day_of(deal.options, deal.number):
            return translate("Memory", "See the Calendar"), routes.Journey(player, "calendar")
        return None

    def figures(self, view: View[MemoryView], result: Result) -> Figures:
        def each(figure: str) -> list[int]:
            return [getattr(player, figure) for player in result.players]

        if view.board.face_up:
            return _face_up_figures(result)
        others = [(p.pairs or 0) - (p.recalled or 0) - (p.lucky or 0) for p in result.players]
        rows = {
            #: Pairs of matching cards, not couples.
            translate("Memory", "Pairs"): each("pairs"),
            #: A turn is one player's go, not a round of a class.
            translate("Memory", "Turns"): each("turns"),
            #: Pairs that were found from memory.
            translate("Memory", "Recalled"): each("recalled"),
            translate("Memory", "Lucky"): each("lucky"),
            translate("Memory", "Other pairs"): others if any(others) else [],
            #: A lapse is forgetting a card that had been shown. Keep it kind.
            translate("Memory", "Lapses"): each("lapses"),
            translate("Memory", "Longest streak"): each("streak"),
            translate("Memory", "Hints"): each("hints") if any(each("hints")) else [],
        }
        #: A match is two cards that belong together, not a contest.
        legend = translate(
            "Memory",
            "Recalled: you remembered where the partner was. Lucky: you found it by chance. "
            "A lapse: a match had been shown, but slipped away. Everybody has those!",
        )
        if any(others):
            legend += " " + translate(
                "Memory", "Other pairs were the last two cards, or were found with help."
            )
        return Figures({heading: numbers for heading, numbers in rows.items() if numbers}, legend)


def _time_taken(seconds: float) -> str:
    if seconds < 120:
        return translate("Memory", "The game took %n second(s).", "", round(seconds))
    return translate("Memory", "The game took about %n minute(s).", "", round(seconds / 60))


def _face_up_figures(result: Result) -> Figures:
    """Return the figures of a game in which there was nothing to remember, and no luck."""
    players = result.players
    rows = {
        translate("Memory", "Pairs"): [player.pairs or 0 for player in players],
        translate("Memory", "Turns"): [player.turns for player in players],
        translate("Memory", "Wrong pairs"): [player.lapses or 0 for player in players],
        translate("Memory", "Longest streak"): [player.streak or 0 for player in players],
    }
    if any(player.hints for player in players):
        rows[translate("Memory", "Hints")] = [player.hints or 0 for player in players]
    return Figures(rows, translate("Memory", "Both cards of a wrong pair go to Hardest Pairs."))


def _journey_board(view: View[MemoryView]) -> int | None:
    """Return the number of the journey's board that a finished game was, if it was one."""
    number = view.record.setup.journey if view.record else None
    return number if number in journey.NUMBERS else None


def _caption(view: View[MemoryView], numbers: Sequence[int]) -> str:
    """Choose the caption. It may hold `{name}`, which the caller fills in."""
    board = view.board
    if board.peeking:
        return translate("Memory", "Take a good look, and remember where they are!")
    if board.advice and view.mover in view.mine:
        return _advice(board, board.advice, numbers)
    if len(board.up) == 2:
        return _end_of_turn_caption(view)
    if board.lit and view.mover in view.mine:
        places = [place_name(board, place, numbers) for place in board.lit]
        return fill(translate("Memory", "A helping hand: try {places}."), places=listed(places))
    if view.acting not in view.mine:
        return translate("Memory", "{name} is choosing…")
    if board.up:
        #: A card's partner is the other card of its pair.
        return translate("Memory", "Now find its partner.")
    return _first_card_caption(board)


def _first_card_caption(board: MemoryView) -> str:
    if board.face_up:
        return translate("Memory", "Choose a card.")
    #: Turn over means put face up.
    return translate("Memory", "Turn over a card.")


def _end_of_turn_caption(view: View[MemoryView]) -> str:
    board = view.board
    if board.matched:
        sentences = [run_text(board.run) if board.run > 1 else translate("Memory", "A match!")]
        goes_again = not view.result and len(view.seats) > 1 and view.mover == view.acting
        if goes_again:
            sentences.append(translate("Memory", "{name} goes again."))
        if view.waits_for_click:
            sentences.append(translate("Memory", "Click to go on."))
        return " ".join(sentences)
    if board.stalled and view.waits_for_click:
        return translate(
            "Memory", "{name} turned a known card, to show nothing new. Click to go on."
        )
    if board.stalled:
        return translate(
            "Memory", "{name} turned a known card on purpose, to show you nothing new."
        )
    if view.waits_for_click:
        return translate("Memory", "No match. Click or press Space to go on.")
    if board.face_up:
        return translate("Memory", "Those two do not belong together.")
    return translate("Memory", "No match this time. Remember where they are!")


def _advice(board: MemoryView, advice: Advice, numbers: Sequence[int]) -> str:
    """Put the answer to a hint into words."""
    places = [place_name(board, place, numbers) for place in advice.places]
    if board.up:
        if places:
            return fill(translate("Memory", "Its partner is at {0}."), *places)
        if advice.seen:
            return translate("Memory", "You have seen this card's partner. Ask again to see where.")
        return translate("Memory", "This card's partner has not been shown yet.")
    if places:
        return fill(translate("Memory", "There is a pair at {0} and {1}."), *places)
    if advice.seen:
        return translate("Memory", "You have seen both cards of a pair. Ask again to see where.")
    return translate("Memory", "No whole pair has been shown yet. Try a new card.")
