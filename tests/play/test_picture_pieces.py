"""How a file is cut into pieces for a guest."""

import pytest

from suite.decks.naming import picture_name
from suite.play.messages import PIECE_BYTES, Fetch
from suite.play.pictures import piece_for


@pytest.mark.parametrize(("excess", "count"), [(-1, 1), (0, 1), (1, 2)])
def test_a_guest_nearby_gets_the_whole_file_in_as_few_pieces_as_fit(excess, count):
    data = b"\x89PNG\r\n\x1a\n".ljust(PIECE_BYTES + excess, b"x")
    name = picture_name(data)
    pieces = [piece_for(Fetch(name, n * PIECE_BYTES), data) for n in range(count)]
    assert b"".join(piece.data for piece in pieces) == data
    assert [piece.last for piece in pieces] == [False] * (count - 1) + [True]
    assert not any(piece.reduced for piece in pieces)
