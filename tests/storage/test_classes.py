"""Classes in the database: kept apart from the family, repaired with it, and deleted whole."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from suite.base.messages import InputError
from suite.decks.pairs import PICTURES, PLAYING_CARDS
from suite.games.memory.deal import Deal
from suite.games.seats import Seat
from suite.storage.backup import BACKUP_NAME
from suite.storage.checkup import examine
from suite.storage.export import Export
from suite.storage.file import FILE_NAME
from tests.faults import overwrite_page, sql
from tests.games import dealt, laid_out, played_out, save
from tests.school import MISSES_A, PERFECT, store_round

GAMES = {"Quentin": PERFECT, "Xenia": MISSES_A, "Yusuf": (0, 1), "Zelda": ()}


def everything(store):
    classes = store.classes
    return [
        (
            each,
            round_,
            classes.round(round_.id),
            classes.games(round_.id),
            classes.pupil_rounds(each.id),
        )
        for each in classes.all()
        for round_ in classes.rounds(each.id)
    ]


def test_a_list_of_rounds_says_what_each_was_played_with(store):
    deal = laid_out("abcabc", face_up=True, units=("Pets",)).setup
    school_class, round_ = store_round(store, "3b", {}, deal)
    (summary,) = store.classes.rounds(school_class.id)
    assert summary[:4] == (round_.id, round_.started_at, deal.deck_id, deal.deck_name)
    assert (summary.units, summary.pairs, summary.face_up) == (("Pets",), 3, True)


def test_pupils_stay_out_of_the_familys_lists(store):
    own = save(store, laid_out("abcabc", "Quentin", moves=MISSES_A))
    store_round(store, "Otters", GAMES, replace(laid_out("abcabc").setup, journey=1))
    quentin = Seat("Quentin").key
    assert [seat.name for seat in store.people.known()] == ["Quentin"]
    assert [(each.name, each.games) for each in store.history.standings()] == [("Quentin", 1)]
    assert [best.turns for best in store.memory_history.best_solos(quentin)] == [5]
    assert (store.history.game_ids(), list(store.unfinished())) == ([own], [])
    assert store.achievements.journey_stars(quentin) == {}


def test_a_family_member_is_deleted_without_the_pupil_of_that_name(store):
    store_round(store, "Otters", GAMES)
    before = everything(store)
    save(store, laid_out("abcabc", "Quentin", moves=PERFECT))
    store.delete_player(Seat("Quentin").key)
    assert everything(store) == before


def test_pupils_finished_games_are_exported(store):
    store_round(store, "Otters", GAMES)
    games = json.loads(b"".join(Export(store.history).as_json()))
    assert sorted(game["players"][0]["name"] for game in games) == ["Quentin", "Xenia"]
    assert b"Xenia" in b"".join(Export(store.history).as_csv())


def test_a_deleted_class_is_in_no_file_of_the_data_folder(store, data_dir):
    def files_with(*words):
        files = (file for file in data_dir.iterdir() if "sqlite3" in file.name)
        return {file.name for file in files for word in words if word.encode() in file.read_bytes()}

    store_round(store, "Badgers", {"Ada": MISSES_A})
    kept = everything(store)
    otters, _ = store_round(store, "Otters", GAMES)
    assert examine(data_dir).backed_up
    assert BACKUP_NAME in files_with("Xenia")
    store.classes.delete(otters.id)
    assert (everything(store), files_with("Otters", *GAMES)) == (kept, set())


def test_a_picture_stays_while_a_round_shows_it_and_goes_with_the_class(store):
    name = f"{'a' * 32}.jpg"
    store.decks.keep_picture(name, b"photo")
    deal = laid_out("abab").setup
    cards = tuple(replace(card, suit=None, text="cat", picture=name) for card in deal.cards)
    otters, _ = store_round(store, "Otters", {}, replace(deal, cards=cards))
    store.decks.hold_pictures([])
    store.act_on(examine(store.folder))
    assert store.decks.picture(name) == b"photo"
    store.classes.delete(otters.id)
    assert store.decks.picture(name) == b""


@pytest.mark.parametrize(
    ("page", "has_backup"),
    [("games_by_time", False), ("classes", True), ("rounds", True), ("games", True), (None, True)],
)
def test_a_repair_keeps_the_classes(open_store, data_dir, page, has_backup):
    store = open_store()
    store_round(store, "Otters", GAMES)
    before = everything(store)
    store.close()
    if not has_backup:
        (data_dir / BACKUP_NAME).unlink()
    if page:
        overwrite_page(data_dir, page)
    else:
        (data_dir / FILE_NAME).unlink()
    store = open_store()
    store.act_on(examine(data_dir))
    assert everything(store) == before
    assert "rebuilt" in store.said[0]


def test_a_class_needs_a_name_of_its_own(store):
    otters, _ = store_round(store, "Otters", {})
    store_round(store, "Badgers", {})
    for name, reason in ((" ", "needs a name"), ("BADGERS", "already a class")):
        with pytest.raises(InputError, match=reason):
            store.classes.rename(otters.id, name)
    store.classes.rename(otters.id, "OTTERS")
    assert store.classes.named("otters") == replace(otters, name="OTTERS")


def test_a_renamed_pupil_joins_their_earlier_rounds_in_their_own_class_only(store):
    otters, _ = store_round(store, "Otters", {"Xenia": MISSES_A})
    store_round(store, "Otters", {"Xeni": PERFECT}, day=7)
    badgers, _ = store_round(store, "Badgers", {"Xeni": PERFECT})
    store.classes.rename_pupil(otters.id, Seat("Xeni").key, "Xenia")
    results = store.classes.pupil_rounds(otters.id)
    assert [(each.name, each.turns) for each in results] == [("Xenia", 5), ("Xenia", 3)]
    assert [each.name for each in store.classes.pupil_rounds(badgers.id)] == ["Xeni"]


def test_one_busy_person_does_not_push_out_anothers_latest_games(store):
    bens = save(store, played_out(dealt("Ben", pairs=2)))
    adas = [save(store, played_out(dealt("Ada", pairs=2, number=n))) for n in range(1, 5)]
    save(store, played_out(dealt("Cy", pairs=2, deck=PICTURES)))
    store_round(store, "Otters", GAMES)
    found = store.memory_history.latest_with(PLAYING_CARDS, 2)
    assert list(filter(None, found)) == [adas[3], adas[2], bens]


def test_pupils_games_come_from_the_latest_rounds_without_the_damaged(store, data_dir, caplog):
    store_round(store, "Otters", {"Ada": PERFECT})
    store_round(store, "Otters", {"Ben": (0, 1), "Cy": (2, 3), "Dee": ()}, day=1)
    store_round(store, "Otters", {"Eli": (0, 1)}, Deal.shuffle(PICTURES, 3, 1), day=2)
    sql(data_dir, "UPDATE games SET moves = '[2,6]' WHERE moves = '[2,3]'")
    assert [moves for _, moves in store.memory_history.pupils_games(PLAYING_CARDS, 1)] == [[0, 1]]
    assert "damaged" in caplog.text


def test_the_class_in_version_3_opens_whole(data_dir, open_store):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "version-3", data_dir)
    store = open_store()
    (lesson,) = store.classes.unfinished_lessons()
    assert (lesson.school_class.name, lesson.place.port) == ("Year 3", 47114)
    pupils = [(each.seat.name, each.seat.helped, each.token, each.team) for each in lesson.pupils]
    assert pupils == [("Dee", True, "d33", 0), ("Eli", False, "e11", 1)]
    (summary,) = store.classes.rounds(lesson.school_class.id)
    round_ = store.classes.round(summary.id)
    assert (round_.id, round_.time_limit, round_.seconds) == (lesson.round_id, 300, 42)
    assert [game.moves for game in store.classes.games(round_.id).values()] == [(0, 1, 2), ()]
    assert store.said == []
