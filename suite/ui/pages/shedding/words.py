"""What each step of a game means, in words."""

from suite.games.shedding.replay import Replay
from suite.games.shedding.rules import Ending, Move, Step
from suite.ui.style.direction import fill
from suite.ui.style.language import translate


def player_names() -> tuple[str, str]:
    return translate("Shedding", "First player"), translate("Shedding", "Second player")


def order(step: Step) -> str:
    """Say what the drawn card tells the player to do."""
    count = abs(step.drawn.value) if step.drawn else 0
    if step.giver == step.mover:
        text = translate("Shedding", "{player} gives %n card(s)", "", count)
    else:
        text = translate("Shedding", "{player} takes %n card(s)", "", count)
    return fill(text, player=player_names()[step.mover])


def comparison(move: Move) -> str:
    if move.lands:
        text = translate("Shedding", "{comparison} is true")
    else:
        text = translate("Shedding", "{comparison} is false")
    return fill(text, comparison=f"{move.card.value} > {move.against.value}")


def explanation(step: Step) -> str:
    """Describe a step in a whole sentence."""
    if move := step.move:
        if not move.lands:
            text = translate("Shedding", "{comparison}, so {card} goes to the bin.")
        elif step.giver == 0:
            text = translate("Shedding", "{comparison}, so {card} goes to the second player.")
        else:
            text = translate("Shedding", "{comparison}, so {card} goes to the first player.")
        return fill(text, comparison=comparison(move), card=move.card.value)
    if step.drawn is None:
        return translate(
            "Shedding", "The cards are dealt. Press Space to play, or the right arrow for one step."
        )
    #: Drawn means taken from the pile.
    text = translate("Shedding", "Turn {turn}: the card drawn is {card}. {order}.")
    text = fill(text, turn=step.turn, card=step.drawn.value, order=order(step))
    held = len(step.hands[step.giver])
    if held < abs(step.drawn.value):
        text += " " + translate("Shedding", "The giver has only %n card(s).", "", held)
    return text


def log_line(step: Step) -> str:
    if move := step.move:
        if move.lands:
            #: Lands means that the card is put on the other player's pile.
            text = translate("Shedding", "Lands: {comparison}")
        else:
            text = translate("Shedding", "Bin: {comparison}")
        return "    " + fill(text, comparison=comparison(move))
    if step.drawn is None:
        #: The state before the first move.
        return translate("Shedding", "Start")
    return fill(translate("Shedding", "{turn}. {order}"), turn=step.turn, order=order(step))


def verdict(replay: Replay) -> str:
    """Say who won, and how many cards are in the bin."""
    winner = replay.conclusion.winner
    cards = len(replay.conclusion.last.bin)
    if winner is None:
        #: A tied game.
        return translate("Shedding", "A draw, with %n card(s) in the bin", "", cards)
    text = translate("Shedding", "{player} wins, with %n card(s) in the bin", "", cards)
    return fill(text, player=player_names()[winner])


def reason(replay: Replay) -> str:
    """Say why the game ended."""
    winner, ending, last = replay.conclusion
    if ending is Ending.NO_TURNS and not all(last.hands):
        return translate("Shedding", "The players have no cards, so there are no turns.")
    if ending is Ending.NO_TURNS:
        return translate("Shedding", "The table deck is empty, so there are no turns.")
    if ending is Ending.DECK_EMPTY:
        return translate("Shedding", "The winner has no cards left.")
    if winner is None:
        return translate("Shedding", "The table deck is used up, and the decks are equal.")
    return translate("Shedding", "The table deck is used up, so the smaller deck wins.")
