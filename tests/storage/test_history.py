import csv
import io
import json
from dataclasses import replace
from datetime import datetime

import pytest

from suite.base.messages import InputError
from suite.games.record import Record
from suite.storage.export import Export
from tests.games import laid_out, save, seats

FIRST_WINS = [0, 1, 2, 3, 4, 5, 6, 7]
DRAW = [0, 1, 2, 3, 4, 6, 4, 5, 6, 7]


def play(store, *players, moves=FIRST_WINS, **fields):
    return save(store, replace(laid_out("aabbccdd", *players, moves=moves), **fields))


def records(store):
    return {s.name: (s.games, s.wins, s.draws, s.losses) for s in store.history.standings()}


def test_letter_case_does_not_make_a_new_player(store):
    play(store, "Ada", "Bob")
    play(store, "bob", "ADA")
    play(store, "ada", "Bob", moves=DRAW)
    play(store, "ada")
    assert records(store) == {"Ada": (4, 1, 1, 1), "Bob": (3, 1, 1, 1)}
    assert store.history.rivalries(":ada") == [("Bob", None, 1, 1, 1)]


def test_head_to_head_at_a_larger_table_compares_pairs(store):
    play(store, "Ada", "Bob", "Cy", moves=DRAW)
    assert store.history.rivalries(":ada") == [("Bob", None, 0, 1, 0), ("Cy", None, 1, 0, 0)]


def test_head_to_head_in_a_game_with_no_score_goes_by_who_won(store):
    for moves in (
        (0, 3, 1, 4, 2),
        (0, 3, 1, 4, 2),
        (0, 3, 1, 4, 8, 5),
        (0, 4, 8, 1, 7, 6, 2, 5, 3),
    ):
        save(store, Record("tictactoe", seats("Ada", "Bob"), None, moves=moves))
    assert store.history.rivalries(":ada") == [("Bob", None, 2, 1, 1)]
    assert store.history.rivalries(":bob") == [("Ada", None, 1, 1, 2)]
    assert records(store) == {"Ada": (4, 2, 1, 1), "Bob": (4, 1, 1, 2)}


def test_the_best_solo_game_has_the_fewest_turns_and_is_marked_if_hinted(store):
    play(store, "Ada", moves=DRAW, seconds=5)
    play(store, "Ada", seconds=50, hints=(0,))
    assert store.memory_history.best_solos(":ada") == [(4, 4, 50, True)]
    assert [game.plain for game in store.memory_history.recall(":ada")] == [True, False]


def test_renaming_to_a_used_name_merges(store):
    play(store, "Ada", "Bob")
    play(store, "Adda", "Bob")
    assert store.history.would_merge(":adda", "ada")
    store.history.rename(":adda", "Ada")
    assert records(store) == {"Ada": (2, 2, 0, 0), "Bob": (2, 0, 0, 2)}


@pytest.mark.parametrize(("name", "cause"), [("bob", "played against"), (" ", "needs a name")])
def test_an_impossible_rename_changes_nothing(store, name, cause):
    play(store, "Ada", "Bob")
    with pytest.raises(InputError, match=cause):
        store.history.rename(":ada", name)
    assert set(records(store)) == {"Ada", "Bob"}


def test_deleting_a_player_leaves_other_peoples_records_whole(store):
    shared = play(store, "Ada", "Bob")
    play(store, "Ada")
    play(store, "Ada", "master")
    store.games.save(laid_out("abab", "Ada", "Bob", moves=[0]))
    store.history.delete_player(":ada")
    assert records(store) == {"Bob": (1, 0, 0, 1)}
    assert (store.history.game_ids(), store.games.unfinished_ids()) == ([shared], [])
    assert store.history.game(shared).result.winner == "Former player 1"


def test_json_has_every_field_of_every_game(store):
    play(store, "Zoë", "master", seconds=61.26)
    save(store, Record("tictactoe", seats("Ada", "Bob"), None, moves=(0, 3, 1, 4, 2)))
    text = b"".join(Export(store.history).as_json()).decode()
    memory, tictactoe = games = json.loads(text)
    assert text == json.dumps(games, indent=2, ensure_ascii=False) + "\n"
    played_at = store.history.game(1).played_at
    assert datetime.fromisoformat(memory.pop("finished")).timestamp() == int(played_at)
    zoe, master = memory.pop("players")
    assert memory == {
        "id": 1,
        "game": "memory",
        "seconds": 61.3,
        "winner": "Zoë",
        "deck": "Playing cards",
        "deal": 1,
        "variants": [],
    }
    figures = {
        "turns": 4,
        "pairs": 4,
        "recalled": 0,
        "lucky": 3,
        "lapses": 0,
        "streak": 4,
        "hints": 0,
    }
    assert zoe == dict(name="Zoë", computer=None, outcome="win", **figures)
    assert (master["computer"], tictactoe["deck"], tictactoe["deal"]) == ("master", None, None)


def test_csv_has_the_released_columns_and_then_the_new_ones(store):
    play(store, "Ada", seconds=61.26)
    text = b"".join(Export(store.history).as_csv(";")).decode("utf-8-sig")
    heading, row = (line.split(";") for line in text.splitlines())
    assert " ".join(heading) == (
        "id game finished seconds name computer outcome turns pairs recalled lucky lapses streak "
        "hints deck deal variants"
    )
    assert ",".join(row[:2] + row[3:]) == "1,memory,61,Ada,,solo,4,4,0,3,0,4,0,Playing cards,1,"


def test_csv_keeps_accents_and_makes_no_formula(store):
    play(store, 'Zoë, "Z"', "=1+1", "@x", "-2")
    data = b"".join(Export(store.history).as_csv())
    assert data.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert [row["name"] for row in rows] == ['Zoë, "Z"', "'=1+1", "'@x", "'-2"]
