"""Lessons and rounds as they are stored. Reading a damaged one raises ValueError or TypeError."""

import json
from dataclasses import asdict
from typing import Any

from suite.games.memory.deal import Deal
from suite.games.memory.lesson import (
    MOST_PUPILS,
    TEAM_COUNTS,
    Lesson,
    Pupil,
    Round,
    RoundChoices,
    RoundSummary,
    SchoolClass,
)
from suite.games.memory.options import Options
from suite.games.rejoin import Ticket
from suite.games.seats import Seat
from suite.storage import values

ROUND_COLUMNS = "id, deal, time_limit, teams, seconds, paused, ended, started_at"
SUMMARY_COLUMNS = (
    "id, started_at, CASE WHEN json_valid(deal) THEN json_remove(deal, '$.cards') END, "
    "CASE WHEN json_valid(deal) THEN json_array_length(deal, '$.cards') END"
)
_HIGHEST_ID = 2**63
_HIGHEST_PORT = 65_535


def read_class(class_id: object, name: object) -> SchoolClass:
    return SchoolClass(values.text(name), values.count(class_id, _HIGHEST_ID))


def round_row(round_: Round) -> tuple[object, ...]:
    """Return the values of ROUND_COLUMNS."""
    return (
        round_.id,
        values.compact_json(round_.deal.to_json()),
        round_.time_limit,
        round_.teams,
        round_.seconds,
        round_.paused,
        round_.ended,
        round_.started_at,
    )


def read_round(*row: Any) -> Round:
    round_id, stored_deal, time_limit, teams, seconds, paused, ended, started_at = row
    deal = Deal.from_json(dict(values.parsed(stored_deal)))
    deal.check()
    return Round(
        deal,
        time_limit=None if time_limit is None else values.seconds(time_limit),
        teams=values.count(teams, most=max(TEAM_COUNTS)),
        seconds=values.seconds(seconds),
        paused=bool(paused),
        ended=bool(ended),
        started_at=values.seconds(started_at),
        id=values.count(round_id, _HIGHEST_ID),
    )


def read_summary(
    round_id: object, started_at: object, stored_deal: object, cards: object
) -> RoundSummary:
    """Read the values of SUMMARY_COLUMNS."""
    deal = Deal.from_json(dict(values.parsed(stored_deal), cards=()))
    return RoundSummary(
        values.count(round_id, _HIGHEST_ID),
        values.seconds(started_at),
        deal.deck_id,
        deal.deck_name,
        deal.units,
        values.count(cards) // 2,
        deal.face_up,
    )


def lesson_json(lesson: Lesson) -> str:
    """Return all of a lesson but its class and its round, which have columns of their own."""
    stored = asdict(lesson)
    del stored["school_class"], stored["round_id"]
    return json.dumps(stored)


def read_lesson(class_id: object, name: object, stored_json: object, round_id: object) -> Lesson:
    stored = values.parsed(stored_json)
    try:
        if len(stored["pupils"]) > MOST_PUPILS:
            raise ValueError("the lesson has too many pupils")
        return Lesson(
            read_class(class_id, name),
            _choices(**stored["choices"]),
            tuple(_pupil(**pupil) for pupil in stored["pupils"]),
            None if stored["place"] is None else _place(**stored["place"]),
            bool(stored["door_open"]),
            None if round_id is None else values.count(round_id, _HIGHEST_ID),
        )
    except KeyError as error:
        raise ValueError(f"the lesson lacks its {error}") from error


def _choices(options: Any, time_limit: Any, teams: Any) -> RoundChoices:
    checked = {
        "deck": values.text(options["deck"]),
        "words": values.text(options["words"]),
        "only": tuple(map(values.count, options["only"])),
        "units": tuple(map(values.text, options["units"])),
    }
    return RoundChoices(Options(**(options | checked)), time_limit, values.count(teams))


def _pupil(seat: Any, token: object, team: object) -> Pupil:
    name, portrait = values.text(seat["name"]), values.text(seat["portrait"])
    return Pupil(
        Seat(name, helped=bool(seat["helped"]), portrait=portrait, guest=bool(seat["guest"])),
        values.text(token),
        values.count(team, most=max(TEAM_COUNTS) - 1),
    )


def _place(
    secret: object, mailbox: object, table: object, port: object, listen: object, browser: object
) -> Ticket:
    """Read where the page was served. Unlike a guest's ticket, it need not have a secret."""
    return Ticket(
        values.text(secret),
        values.text(mailbox),
        values.text(table),
        values.count(port, most=_HIGHEST_PORT),
        values.text(listen),
        bool(browser),
    )
