"""What a release stored must open whole in every later one. The fixtures are never remade."""

import shutil
from pathlib import Path

import pytest

from suite.games.memory.deal import Deal
from suite.games.tictactoe import TicTacToeState, score
from suite.storage import schema
from suite.ui.pages.registry import GAMES, games_in_progress, load_game

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def version_1(data_dir):
    shutil.copytree(FIXTURES / "version-1", data_dir)


def test_every_version_has_its_fixture():
    versions = range(1, len(schema.MIGRATIONS) + 1)
    assert {path.name for path in FIXTURES.glob("version-*")} == {f"version-{n}" for n in versions}


def test_version_1_opens_whole(version_1, open_store):
    store = open_store()
    finished = [store.history.game(game_id) for game_id in sorted(store.history.game_ids())]
    assert [(game.game, game.result.winner) for game in finished] == [
        ("memory", "Zoë"),
        ("memory", "Ada"),
        ("tictactoe", "Ada"),
    ]
    for game in finished:
        record = load_game(store.games, game.id).record
        assert GAMES[game.game].rules.result(record) == game.result
    assert finished[1].result.players[0].hints == 1

    unfinished = {saved.record.game: saved.record for saved in games_in_progress(store.games)}
    assert unfinished["tictactoe"].moves == (4,)
    assert score(unfinished["tictactoe"], TicTacToeState()) == (1, 0, 0)
    assert [seat.level for seat in unfinished["memory"].seats] == [None, "sharp"]
    assert len(unfinished["memory"].moves) == 3
    deck = store.decks.find("Animals")
    assert set(Deal.from_setup(unfinished["memory"].setup).cards) == set(deck.cards)
    assert [card.text for card in deck.cards] == ["red", "kırmızı", "cat", "kedi", "dog", "köpek"]
    assert store.decks.picture(deck.cards[0].picture).startswith(b"\xff\xd8")
    assert (store.settings.get("theme", ""), store.settings.get("pace", "")) == ("light", "click")
    assert store.last_seats.get("memory") == list(unfinished["memory"].seats)
    assert store.said == []


def test_a_later_step_migrates_in_place(version_1, open_store, monkeypatch):
    step = ("ALTER TABLE games ADD COLUMN note TEXT",)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    for _ in range(2):  # The second opening would fail if the step ran again.
        store = open_store()
        assert (len(store.history.game_ids()), store.said) == (3, [])
