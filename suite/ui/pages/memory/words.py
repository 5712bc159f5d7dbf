"""What Memory says."""

from suite.games.memory.options import Options
from suite.games.memory.par import par
from suite.games.memory.view import Advice, Matched, MemoryView, Missed, Revealed
from suite.games.result import PlayerResult, Result
from suite.play.view import Hinted, View
from suite.ui.pages.turns.words import Figures, Words
from suite.ui.style.language import card_name, clock, count_pairs, count_turns, translate
from suite.ui.widgets.grid import row_and_column

_SOUNDS: dict[type, str] = {Revealed: "flip", Matched: "match", Missed: "miss"}


def place_name(board: MemoryView, place: int) -> str:
    row, column = row_and_column(place, len(board.faces), board.columns)
    return translate("Memory", "row {row}, column {column}").format(row=row + 1, column=column + 1)


class MemoryWords(Words[MemoryView]):
    def caption(self, view: View[MemoryView]) -> str:
        """It never names a card: that would outlast the card's turning back."""
        return "" if view.ended else _caption(view).format(name=view.names[view.acting])

    def standing(self, view: View[MemoryView], seat: int) -> str:
        return translate("Memory", "{pairs} · {turns}").format(
            pairs=count_pairs(view.board.scores[seat]), turns=count_turns(view.board.turns[seat])
        )

    def footnote(self, view: View[MemoryView]) -> str:
        return translate("Memory", "Deal {number}").format(number=view.board.number)

    def notice(self, view: View[MemoryView]) -> str:
        pairs = len(view.board.faces) // 2
        if isinstance(view.options, Options) and pairs < view.options.pairs:
            return translate(
                "Memory", "This deck has only %n pair(s), so the board is smaller.", "", pairs
            )
        return ""

    def spoken(self, event: object, view: View[MemoryView]) -> str:
        if isinstance(event, Revealed):
            return translate("Memory", "{card}, at {place}").format(
                card=card_name(event.card), place=place_name(view.board, event.place)
            )
        return self.caption(view) if isinstance(event, Matched | Missed | Hinted) else ""

    def sound(self, event: object) -> str:
        return _SOUNDS.get(type(event)) or super().sound(event)

    def headline(self, result: Result) -> str:
        if len(result.players) > 1:
            return super().headline(result)
        return translate("Memory", "Done in {turns} and {time}").format(
            turns=count_turns(result.players[0].turns), time=clock(result.seconds)
        )

    def verdict(self, view: View[MemoryView], result: Result) -> str:
        return _solo_verdict(result.players[0]) if len(result.players) == 1 else _verdict(result)

    def figures(self, result: Result) -> Figures:
        def each(figure: str) -> list[int]:
            return [getattr(player, figure) for player in result.players]

        forced = [(p.pairs or 0) - (p.recalled or 0) - (p.lucky or 0) for p in result.players]
        columns = {
            translate("Memory", "Pairs"): each("pairs"),
            translate("Memory", "Turns"): each("turns"),
            translate("Memory", "Recalled"): each("recalled"),
            translate("Memory", "Lucky"): each("lucky"),
            translate("Memory", "Forced"): forced if any(forced) else [],
            translate("Memory", "Lapses"): each("lapses"),
            translate("Memory", "Longest streak"): each("streak"),
            translate("Memory", "Hints"): each("hints") if any(each("hints")) else [],
        }
        legend = translate(
            "Memory",
            "Recalled: you remembered where the partner was. Lucky: you found it by chance. "
            "A lapse: a match had been shown, but slipped away. Everybody has those!",
        )
        if any(forced):
            legend += " " + translate("Memory", "Forced: only one new card was left to try.")
        return Figures(
            {heading: numbers for heading, numbers in columns.items() if numbers}, legend
        )


def _caption(view: View[MemoryView]) -> str:
    board = view.board
    if board.advice:
        return _advice(board, board.advice)
    if len(board.up) == 2:
        return _turn_over(view)
    if view.seats[view.acting].level:
        return translate("Memory", "{name} is choosing…")
    if board.up:
        return translate("Memory", "Now find its partner.")
    return translate("Memory", "Turn over a card.")


def _turn_over(view: View[MemoryView]) -> str:
    board = view.board
    if board.owners[board.up[0]] is not None:
        if view.result or len(view.seats) == 1:
            return translate("Memory", "A match!")
        return translate("Memory", "A match! {name} goes again.")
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
    return translate("Memory", "No match. Remember where they are!")


def _advice(board: MemoryView, advice: Advice) -> str:
    places = [place_name(board, place) for place in advice.places]
    if board.up:
        if places:
            return translate("Memory", "Its partner is at {0}.").format(*places)
        if advice.seen:
            return translate("Memory", "You have seen this card's partner. Ask again to see where.")
        return translate("Memory", "This card's partner has not been shown yet.")
    if places:
        return translate("Memory", "There is a pair at {0} and {1}.").format(*places)
    if advice.seen:
        return translate("Memory", "You have seen both cards of a pair. Ask again to see where.")
    return translate("Memory", "No whole pair has been shown yet. Try a new card.")


def _solo_verdict(player: PlayerResult) -> str:
    pairs = player.pairs or 0
    text = translate(
        "Memory",
        "Par for {pairs} is %n turn(s): about what a perfect memory needs.",
        "",
        round(par(pairs)),
    ).format(pairs=count_pairs(pairs))
    if not player.lapses:
        praise = translate("Memory", "Not a single lapse. Wonderful!")
    elif player.turns <= round(par(pairs)):
        praise = translate("Memory", "You were every bit as quick. Wonderful!")
    else:
        praise = translate("Memory", "You found every pair. Well done!")
    return f"{text}\n{praise}"


def _verdict(result: Result) -> str:
    """Tells the people who lost whether it was luck or forgetting."""
    losers = [p for p in result.players if p.outcome == "loss" and not p.computer]
    if not losers:
        return translate("Memory", "Well played, everyone!")
    best = max(result.players, key=lambda player: player.pairs or 0)
    loser = min(losers, key=lambda player: player.lapses or 0)
    if not loser.lapses:
        text = translate("Memory", "{name} had no lapses at all, and only needed more luck.")
    elif loser.lapses <= (best.lapses or 0):
        text = translate(
            "Memory", "{name} had no more lapses than the winner. Better luck next time!"
        )
    else:
        text = translate("Memory", "Good game, {name}! The review shows the matches that got away.")
    return text.format(name=loser.name)
