"""Who gets into a room from a browser, and what they may do there."""

import io
from base64 import b64decode

import pytest
from PIL import Image

from suite.games.pace import DEFAULT_PACE
from tests.driver import turn
from tests.web.table import ADA, GUEST

ARABIC_DIGITS = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")


def test_without_the_secret_a_page_learns_and_changes_nothing(table, client):
    table.invite(GUEST, ADA)
    client().join()
    stranger = client()
    assert stranger.knock(token="0" * 32, secret="guess")["needsNumber"]
    assert not stranger.knock(secret=table.link.secret)["needsNumber"]
    stranger.send("Tap", step=table.view.step, place=0)
    assert "not the number" in stranger.join(secret="")["problem"]
    assert table.view.board.up == []
    assert stranger.kinds_received() == set()


def test_wrong_numbers_are_slowed_down_but_the_link_still_works(table, client):
    table.invite(ADA, GUEST, GUEST)
    number = table.link.number
    for _ in range(5):
        assert "not the number" in client().join(secret="", number="1")["problem"]
    page = client()
    assert "Wait a little" in page.join(secret="", number=number)["problem"]
    assert client().join("Cy")["type"] == "Admitted"
    table.clock.advance(10)
    assert page.join(secret="", number=number.translate(ARABIC_DIGITS))["type"] == "Admitted"


def test_a_bad_name_and_a_full_table_are_explained(table, client):
    table.invite()
    ben = client()
    assert ben.join("  ")["problem"] and ben.join("B" * 100)["problem"]
    assert ben.join("Ada", portrait="../icon")["type"] == "Admitted"
    players = ben.next("Screen")["players"]
    assert [player["name"] for player in players] == ["Ada", "Ada 2"]
    assert players[1]["drawing"].startswith("motifs/") and ".." not in players[1]["drawing"]
    assert "Every seat is taken" in client().join("Cy")["problem"]


def test_a_guest_moves_only_in_turn_and_a_quick_second_tap_counts(table, client):
    table.invite()
    ben = client()
    ben.join()
    ben.send("Tap", step=ben.next("Screen")["step"], place=0)
    ben.send("SendReaction", reaction="wave")
    ben.next("Screen", reactions=[{"seat": 1, "reaction": "wave", "spoken": "Ben waves."}])
    assert table.view.board.up == []
    turn(table.page, *table.a_miss())
    table.end_pause()
    step = ben.next("Screen", yourTurn=True)["step"]
    for place in table.pairs_left()[0]:
        ben.send("Tap", step=step, place=place)
    table.until(lambda: table.view.board.scores == (0, 1))


def test_a_second_tab_takes_over_and_a_seat_in_the_lobby_is_taken_again(table, client):
    table.invite(ADA, GUEST, GUEST)
    first, second = client(), client()
    token = first.join()["token"]
    assert second.knock(token)["type"] == "Admitted"
    assert "another tab" in first.next("Notice", isFinal=True)["text"]
    plan = table.page.session.room.plan
    second.close()
    table.until(lambda: len(plan.open_seats) == 2)
    assert client().knock(token)["type"] == "Admitted"
    assert [seat.name for seat in plan.seats] == ["Ada", "Ben", ""]


@pytest.mark.parametrize(("pace", "seconds"), [(4, 4), ("click", DEFAULT_PACE)])
def test_a_table_of_browsers_alone_sees_a_miss_at_the_hosts_pace(table, client, pace, seconds):
    table.window.context.preferences.update(pace=pace)
    table.invite(GUEST, GUEST)
    ben = client()
    ben.join()
    client().join("Cy")
    step = ben.next("Screen", yourTurn=True)["step"]
    for place in table.a_miss():
        ben.send("Tap", step=step, place=place)
    table.until(lambda: table.view.step == step + 2)
    table.clock.advance(seconds - 0.1)
    assert len(table.view.board.up) == 2
    table.clock.advance(0.2)
    assert table.view.board.up == []


def test_a_page_that_keeps_asking_for_another_size_gets_the_last_one_later(table, client):
    table.invite()
    ben = client()
    ben.join()
    ben.next("Screen")
    for side in (120, 400) * 4 + (270,):
        ben.send("CardSize", shortSide=side, sideways=False)
    ben.send("SendReaction", reaction="wave")
    redraws = 0
    while not (screen := ben.next("Screen"))["reactions"]:
        redraws += bool(screen["images"])
    assert redraws == 5
    table.clock.advance(2)
    (back,) = ben.next("Screen")["images"].values()
    assert Image.open(io.BytesIO(b64decode(back.partition(",")[2]))).width == 270
