"""The database's tables, as the steps that build them.

Step N takes a database from version N to N + 1. A released step is never edited: add another.
"""

import sqlite3
from contextlib import closing
from functools import cache

MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            played_at REAL NOT NULL,
            finished INTEGER NOT NULL,
            seconds REAL NOT NULL,
            first INTEGER NOT NULL,
            seed INTEGER NOT NULL,
            hints TEXT NOT NULL,
            moves TEXT NOT NULL,
            setup TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_time ON games (finished, played_at, game, seconds)",
        """CREATE TABLE seats (
            game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            player TEXT,
            name TEXT NOT NULL,
            computer TEXT,
            outcome TEXT,
            turns INTEGER,
            pairs INTEGER,
            recalled INTEGER,
            lucky INTEGER,
            lapses INTEGER,
            streak INTEGER,
            hints INTEGER,
            PRIMARY KEY (game_id, seat)
        ) WITHOUT ROWID""",
        "CREATE TABLE decks (key TEXT PRIMARY KEY, name TEXT NOT NULL, cards TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE decks RENAME COLUMN key TO id",
        "ALTER TABLE decks ADD COLUMN languages TEXT NOT NULL DEFAULT ','",
        "ALTER TABLE seats ADD COLUMN helped INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE seats ADD COLUMN portrait TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN variants TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN party TEXT NOT NULL DEFAULT '{}'",
        "DROP INDEX games_by_time",
        "CREATE INDEX games_by_time ON games (finished, played_at, game, seconds, variants)",
        "CREATE INDEX games_by_seed ON games (seed)",
        "ALTER TABLE games ADD COLUMN on_show INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD COLUMN tally TEXT NOT NULL DEFAULT '[[0,0,0,0],0]'",
        """UPDATE games SET tally = json_array(
            json_array(
                ifnull(json_extract(setup, '$.crosses'), 0),
                ifnull(json_extract(setup, '$.rings'), 0), 0, 0
            ),
            ifnull(json_extract(setup, '$.draws'), 0)
        ) WHERE game = 'tictactoe' AND json_valid(setup)""",
    ),
    (
        """CREATE TABLE bookmarks (
            secret TEXT PRIMARY KEY,
            mailbox TEXT NOT NULL,
            table_id TEXT NOT NULL,
            game TEXT NOT NULL,
            seats TEXT NOT NULL,
            own_seat INTEGER NOT NULL,
            played_at REAL NOT NULL
        )""",
        # Version 2 stored a guest's bookmark as a game with no setup.
        """CREATE TEMP TABLE parties AS
            SELECT id, party, json_extract(party, '$.hosting') AS hosting FROM games
            WHERE CASE WHEN json_valid(party) THEN json_type(party, '$.tickets') = 'object' END""",
        """INSERT OR IGNORE INTO bookmarks
            SELECT ticket.value, json_extract(p.party, '$.mailbox'),
                json_extract(p.party, '$.table'), game,
                (SELECT json_group_array(json_array(name, computer, helped, portrait))
                    FROM (SELECT * FROM seats WHERE game_id = g.id ORDER BY seat)),
                ticket.key, played_at
            FROM parties p JOIN games g USING (id), json_each(p.party, '$.tickets') ticket
            WHERE NOT hosting""",
        "DELETE FROM seats WHERE game_id IN (SELECT id FROM parties WHERE NOT hosting)",
        "DELETE FROM games WHERE id IN (SELECT id FROM parties WHERE NOT hosting)",
        # Each of a host's guests now has a whole ticket, so that they may meet in different places.
        """UPDATE games SET party = (
            SELECT json_group_object(ticket.key, json_object(
                'secret', ticket.value, 'mailbox', json_extract(party, '$.mailbox'),
                'table', json_extract(party, '$.table'), 'port', json_extract(party, '$.port')
            )) FROM json_each(party, '$.tickets') ticket
        ) WHERE id IN (SELECT id FROM parties)""",
        "DROP TABLE parties",
        "ALTER TABLE games ADD COLUMN helps TEXT",
        """CREATE INDEX games_on_journey ON games (finished) WHERE instr(setup, '"journey":')""",
        """CREATE TABLE friends (
            player TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            portrait TEXT NOT NULL,
            secret TEXT NOT NULL UNIQUE,
            mailbox TEXT NOT NULL,
            table_id TEXT NOT NULL,
            met_at REAL NOT NULL
        )""",
        # These ids are random, so they are not the rowids, which a salvage counts through. They are
        # not foreign keys either, or one lost row would take a term's games with it.
        """CREATE TABLE classes (
            id INTEGER NOT NULL UNIQUE,
            name TEXT NOT NULL,
            used_at REAL NOT NULL,
            lesson TEXT,
            round_id INTEGER
        )""",
        """CREATE TABLE rounds (
            id INTEGER NOT NULL UNIQUE,
            class_id INTEGER NOT NULL,
            started_at REAL NOT NULL,
            time_limit REAL,
            teams INTEGER NOT NULL,
            seconds REAL NOT NULL,
            paused INTEGER NOT NULL,
            ended INTEGER NOT NULL,
            deal TEXT NOT NULL
        )""",
        "ALTER TABLE games ADD COLUMN round_id INTEGER",
        """CREATE INDEX games_by_round ON games (round_id, finished, seconds, seed)
            WHERE round_id IS NOT NULL""",
        "DROP INDEX games_by_time",
        """CREATE INDEX games_by_time
            ON games (finished, played_at, game, seconds, variants, round_id)""",
    ),
]


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Bring the tables up to date, or up to version `to`. The caller rolls a failure back."""
    to = len(MIGRATIONS) if to is None else to
    # Unlike BEGIN, this nests. Outside a transaction, each statement would wait for the disk.
    connection.execute("SAVEPOINT migration")
    for step in MIGRATIONS[version(connection) : to]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {to}")
    connection.execute("RELEASE migration")


def is_sound(connection: sqlite3.Connection, number: int) -> bool:
    """Whether the tables and indexes of this version are all there, each on pages of its own."""
    found = connection.execute("SELECT type, name, sql, rootpage FROM sqlite_master").fetchall()
    pages = [row[3] for row in found if row[3]]
    return sound_definitions(number) <= {row[:3] for row in found} and len(set(pages)) == len(pages)


@cache
def sound_definitions(number: int) -> set[tuple[str, str, str]]:
    """The type, name and text of each table and index in this version."""
    with closing(sqlite3.connect(":memory:")) as connection:
        migrate(connection, number)
        return set(connection.execute("SELECT type, name, sql FROM sqlite_master"))
