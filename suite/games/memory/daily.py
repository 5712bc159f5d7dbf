"""Today's deal: one game a day, the same for everyone."""

from datetime import date

from suite.decks.pairs import PICTURES
from suite.decks.picture_decks import PICTURE_DECKS
from suite.games.memory.options import EASY, Options

# Every earlier day was dealt from Pictures. Changing either of these would change past deals.
_FIRST_VARIED_DAY = date(2027, 1, 1)
_DECKS_IN_TURN = (*PICTURE_DECKS, PICTURES)


def deal_of_the_day(day: date) -> Options:
    """Return the deal that everyone gets on `day`. Its number is the digits of the date."""
    days_varied = (day - _FIRST_VARIED_DAY).days
    deck = PICTURES if days_varied < 0 else _DECKS_IN_TURN[days_varied % len(_DECKS_IN_TURN)]
    return Options(EASY, deck.id, int(f"{day:%Y%m%d}"))


def day_of(options: Options, number: int | None) -> date | None:
    """Return the day whose deal is game `number` with these options, if it is any day's."""
    if number is None or options.peek or options.words or options.face_up:
        return None
    year, month_and_day = divmod(number, 10_000)
    try:
        day = date(year, *divmod(month_and_day, 100))
    except ValueError:
        return None
    daily = deal_of_the_day(day)
    is_that_deal = (options.pairs, options.deck, number) == (daily.pairs, daily.deck, daily.number)
    return day if is_that_deal and year >= 2000 else None
