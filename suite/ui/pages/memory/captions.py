"""The line under the board. It never names a card: that would outlast the card's turning back."""

from collections.abc import Callable

from suite.ui.pages.memory.session import MemorySession
from suite.ui.style.language import translate


def caption(session: MemorySession, place_name: Callable[[int], str]) -> str:
    if session.ended:
        return ""
    if session.hints_now:
        return _hint(session, place_name)
    waits_for_click = session.pause is not None and session.pause.seconds is None
    if name := session.staller:
        if waits_for_click:
            text = translate(
                "Memory", "{name} turned a known card, to show nothing new. Click to go on."
            )
        else:
            text = translate(
                "Memory", "{name} turned a known card on purpose, to show you nothing new."
            )
        return text.format(name=name)
    if waits_for_click:
        return translate("Memory", "No match. Click or press Space to go on.")
    if session.pause and (turn := session.state.just_played):
        if not turn.matched:
            return translate("Memory", "No match. Remember where they are!")
        if session.state.over or len(session.record.seats) == 1:
            return translate("Memory", "A match!")
        return translate("Memory", "A match! {name} goes again.").format(name=session.seat.name)
    if session.seat.level:
        return translate("Memory", "{name} is choosing…").format(name=session.seat.name)
    if session.state.up is None:
        return translate("Memory", "Turn over a card.")
    return translate("Memory", "Now find its partner.")


def _hint(session: MemorySession, place_name: Callable[[int], str]) -> str:
    places, card_is_up = session.hinted_places, session.state.up is not None
    if not places and card_is_up:
        return translate("Memory", "This card's partner has not been shown yet.")
    if not places:
        return translate("Memory", "No whole pair has been shown yet. Try a new card.")
    if session.hints_now == 1 and card_is_up:
        return translate("Memory", "You have seen this card's partner. Ask again to see where.")
    if session.hints_now == 1:
        return translate("Memory", "You have seen both cards of a pair. Ask again to see where.")
    if card_is_up:
        return translate("Memory", "Its partner is at {0}.").format(*map(place_name, places))
    return translate("Memory", "There is a pair at {0} and {1}.").format(*map(place_name, places))
