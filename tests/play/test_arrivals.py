"""Who a guest is to the room, and what is sent when they arrive or a game begins."""

import io

import pytest
from PIL import Image

from suite.decks.naming import picture_name
from suite.games.seats import Seat
from suite.play import wire
from suite.play.link import Watch
from suite.play.messages import Piece
from suite.play.pictures import PictureFetcher
from suite.play.reduced_pictures import reduced
from suite.play.visit import Visit
from suite.storage.library import StoredLibrary
from tests.games import latest
from tests.play.devices import End, new_ticket, play_out
from tests.play.test_classroom import Tablet


def test_each_guest_plays_only_their_own_seat(host, join):
    host.plan(guests=3, pairs=2)
    guests = [join(name) for name in ("Cy", "Ben", "Di")]
    assert [guest.view.mine for guest in guests] == [(1,), (2,), (3,)]


def test_a_game_waits_until_a_guest_has_it_on_screen(host, open_store, tmp_path, clock):
    host.plan(game="tictactoe")
    connection = End(clock, wire.decode_from_host, None)
    visit = Visit(connection, Seat("Ben"), StoredLibrary(open_store(tmp_path / "ben")), clock)
    far_end = End(clock, wire.decode_from_guest, new_ticket())
    host.room.admit(far_end)
    far_end.join(connection)
    clock.settle()
    assert host.view.company.unready == (1,)
    visit.send(Watch(True))
    clock.settle()
    assert host.view.company.unready == ()


def test_a_rematch_is_shown_in_one_update(meet, clock):
    ada, ben = meet(game="tictactoe")
    play_out(clock, ada, ben)
    ada.rematch()
    ada.updates.clear()
    ben.rematch()
    assert [update.opens for update in ada.updates] == [True]


def noise(mode, side, kind):
    bands = [Image.effect_noise((side, side), 60) for _ in mode]
    Image.merge(mode, bands).save(file := io.BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize(("mode", "kind"), [("RGB", "JPEG"), ("RGBA", "PNG")])
def test_a_reduced_photo_stays_a_jpeg_and_a_cut_out_keeps_its_transparency(mode, kind):
    data = reduced(noise(mode, 200, kind), 8000)
    copy = Image.open(io.BytesIO(data))
    assert (copy.format, copy.has_transparency_data) == (kind, mode == "RGBA")
    assert 4000 < len(data) <= 8000  # No smaller than it must be.


@pytest.mark.parametrize("marks", [{}, {"reduced": True}])
def test_a_picture_unlike_its_name_is_kept_only_if_it_came_as_a_reduced_copy(store, clock, marks):
    original = noise("RGB", 200, "JPEG")
    name, copy, library = picture_name(original), reduced(original, 8000), StoredLibrary(store)
    fetcher = PictureFetcher(library, clock, lambda _: None, lambda: None)
    fetcher.fetch([name])
    fetcher.receive(Piece(name, 0, True, copy, **marks))
    assert (library.picture(name) == copy) == bool(marks)


def test_the_time_played_is_saved_as_soon_as_a_guest_drops_out(meet, clock):
    ada, ben = meet(pairs=3)
    ada.play(0)
    clock.advance(7)
    ben.cut()
    assert latest(ada.store).record.seconds == 7


def test_only_a_seated_guest_with_the_program_is_remembered_as_a_friend(host, join):
    host.plan(guests=2, pairs=2)
    join("Ben")
    browser = Tablet("Cy")
    host.room.admit(browser)
    browser.unlock()
    join("Di")  # Too late for a seat.
    host.room.play("memory", host.room.next_seats()[:3], host.room.options)
    assert [seat.name for seat in host.view.seats] == ["Ada", "Ben", "Cy"]
    assert [friend.name for friend in host.store.friends.all()] == ["Ben"]
