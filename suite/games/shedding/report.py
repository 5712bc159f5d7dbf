"""A game's course and result, in the fixed layouts that programs are compared against."""

from collections.abc import Iterator

from suite.cards.deck import Deck
from suite.games.shedding.rules import Game, play, play_out

_PLAYERS = ("first", "second")


def trace(game: Game) -> Iterator[str]:
    """Yield the lines of the play-by-play. It is a file format, so it is never translated."""
    for step in play(game):
        if step.move:
            card = step.move.card.value
            against = step.move.against.value
            truth = "true" if step.move.lands else "false"
            fate = "given" if step.move.lands else "thrown away"
            yield f"{card} > {against} is {truth} -> Card {card} is {fate}\n"
        elif step.drawn:
            player = _PLAYERS[step.giver].capitalize()
            yield f"--turn {step.turn} begins\n"
            yield f"Cards of table: {_listed(step.table.push(step.drawn))}\n"
            for name, hand in zip(_PLAYERS, step.hands, strict=True):
                yield f"Cards of the {name} player: {_listed(hand)}\n"
            yield f"Cards of bin: {_listed(step.bin)}\n"
            yield f"{player} player needs to give {abs(step.drawn.value)} cards\n"
    yield "Game ends.\n"
    yield f"There are {len(step.bin)} cards in the bin.\n"


def summary(game: Game) -> dict[str, object]:
    """Return the result for JSON, with each deck from bottom to top."""
    winner, ending, last = play_out(game)
    decks = {"table": last.table, "first": last.hands[0], "second": last.hands[1], "bin": last.bin}
    return {
        "bin": len(last.bin),
        "winner": None if winner is None else _PLAYERS[winner],
        "turns": last.turn,
        "ended": ending.value,
        "decks": {name: [card.value for card in deck] for name, deck in decks.items()},
    }


def _listed(deck: Deck) -> str:
    return "[" + "".join([f"{card.value} " for card in deck]) + "]"
