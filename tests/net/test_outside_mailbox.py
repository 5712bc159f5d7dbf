"""Someone else's mailbox is a favour: it is sent little, and is listened to."""

import io
import time
import zlib
from datetime import UTC, datetime, timedelta
from random import Random

import certifi
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from PIL import Image
from twisted.internet import ssl

from suite.decks.naming import picture_name
from suite.decks.pictures import is_shrunk
from suite.games.rejoin import Friend, Ticket
from suite.net import channel
from suite.net.compression import Compression
from suite.play.messages import Fetch
from suite.play.pictures import piece_for
from tests.net.outside import OutsideMailbox
from tests.photo_deck import add_photo_deck
from tests.play.devices import play_to_the_last_move


@pytest.fixture
def outside():
    made = []

    def make(**options):
        made.append(OutsideMailbox(**options))
        return made[-1]

    yield make
    for server in made:
        server.close()


def test_a_game_of_26_photos_leaves_under_2_mb(outside, host, join, clock):
    server, ada = outside(), host()
    deck = add_photo_deck(ada.store, 26)
    ada.plan(deck=deck.id, pairs=26).lobby.invite(server.address)
    clock.pump(lambda: ada.lobby.invitations[1].code)
    ben = join(ada.lobby.invitations[1].code, mailbox=server.address)
    clock.pump(lambda: ada.playing and ben.playing, seconds=60, step=0.1)
    play_to_the_last_move(clock, ada, ben)
    assert sum(map(len, ada.store.decks.pictures(deck.pictures).values())) > 4e6
    assert all(is_shrunk(ben.library.picture(name)) for name in deck.pictures)
    assert server.size() < 2e6


def test_a_reduced_drawing_keeps_its_transparency_and_a_small_one_goes_whole():
    image, file = Image.new("RGBA", (400, 400)), io.BytesIO()
    image.paste(Image.frombytes("RGB", (200, 200), Random(1).randbytes(120_000)), (100, 100))
    image.save(file, "PNG")
    fetch = Fetch(picture_name(file.getvalue()), 0)
    piece = piece_for(fetch, file.getvalue(), shares=78)
    copy = Image.open(io.BytesIO(piece.data)).convert("RGBA")
    assert (piece.reduced, piece.last, copy.getpixel((0, 0))[3]) == (True, True, 0)
    assert len(piece.data) < 7700
    whole = piece_for(Fetch(picture_name(piece.data), 0), piece.data, shares=78)
    assert (whole.data, whole.reduced) == (piece.data, False)


@pytest.mark.parametrize(
    "packed", [b"rubbish", zlib.compress(b"x"), Compression(0).pack(bytes(101))]
)
def test_a_damaged_ended_or_oversized_stream_is_refused(packed):
    with pytest.raises(ValueError, match=r"damaged|ended|too long"):
        Compression(100).unpack(packed)


def test_heartbeats_are_slow_only_at_an_outside_mailbox(invite, join, mailbox, clock):
    intervals = []
    for place, name in ((mailbox, "Ben"), ("", "Cy")):
        ada = invite(mailbox=place, name=f"Host of {name}")
        address = place or f"ws://127.0.0.1:{ada.lobby._own_table.port}/v1"
        guest = join(ada.lobby.invitations[1].code, name, address)
        clock.pump(lambda guest=guest: guest.playing)
        ends = guest.connection, ada.room.guests[0]._connection
        intervals += [end._channel._heartbeat.interval for end in ends]
    assert intervals == [6, 6, 1.2, 1.2]


def test_a_notice_reaches_both(outside, invite, join, clock):
    server = outside(welcome_motd="Down on\nSunday\x1b")
    ada = invite(mailbox=server.address)
    ben = join(ada.lobby.invitations[1].code, mailbox=server.address)
    clock.pump(lambda: ben.playing)
    assert ben.connection.notice == r"Down on Sunday\x1b"
    assert ada.lobby.codes.notice == ben.connection.notice


def test_a_refusal_is_shown_and_nobody_tries_again(outside, host, join, clock, monkeypatch):
    monkeypatch.setattr(channel, "_SHORTEST_RETRY", 0.01)
    server, ada = outside(signal_error="Closed for good"), host().plan(guests=2)
    ada.lobby.invite(server.address, {1: Friend("Cy", "bee", Ticket("1-x", server.address))})
    ben = join("572-400-000", mailbox=server.address)
    clock.pump(lambda: ada.lobby.problem and ben.link.problem)
    assert "Closed for good" in str(ada.lobby.problem) == str(ben.link.problem)
    end = time.monotonic() + 0.5
    clock.pump(lambda: time.monotonic() > end, step=1)
    assert (server.site.connections, ada.lobby.invitations[2].code) == (3, "")


def test_each_failed_try_waits_twice_as_long(outside, clock, monkeypatch):
    monkeypatch.setattr(channel, "_SHORTEST_RETRY", 0.05)
    server, start = outside(), time.monotonic()
    server.site.hangs_up = True
    trying = channel.Channel(clock, print, server.address, hosting=True, nearby=False, secret="1-x")
    clock.pump(lambda: server.site.connections >= 6)
    trying.close()
    assert time.monotonic() - start > 0.05 * (1 + 2 + 4 + 8 + 16)


def test_a_code_that_the_server_has_forgotten_is_replaced(outside, invite, join, clock):
    server = outside()
    ada = invite(mailbox=server.address)
    first = ada.lobby.invitations[1]
    clock.pump(lambda: server.count("SELECT count(*) FROM messages"))
    server.break_links()
    clock.pump(lambda: not server.site.protocols)
    server.forget_everything()
    clock.pump(lambda: ada.lobby.invitations[1].code not in ("", first.code), step=0.1)
    assert "old code no longer works" in str(ada.lobby.invitations[1].setback)
    ben = join(ada.lobby.invitations[1].code, mailbox=server.address)
    clock.pump(lambda: ben.playing)


def self_signed(hostname):
    """Return a certificate and its key, as PEM."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, hostname)])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1)
        .not_valid_before(now - timedelta(1))
        .not_valid_after(now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(hostname)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, pkcs8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    return certificate.public_bytes(pem), key.private_bytes(
        pem, pkcs8, serialization.NoEncryption()
    )


@pytest.mark.filterwarnings("ignore:Passing pyOpenSSL")  # Twisted does, in the server.
@pytest.mark.parametrize(
    ("hostname", "in_bundle", "trusted"),
    [("localhost", True, True), ("localhost", False, False), ("other.invalid", True, False)],
)
def test_wss_trusts_the_roots_of_certifi_and_checks_the_name(
    outside, host, clock, tmp_path, monkeypatch, hostname, in_bundle, trusted
):
    certificate, key = self_signed(hostname)
    if in_bundle:
        (bundle := tmp_path / "roots.pem").write_bytes(certificate)
        monkeypatch.setattr(certifi, "where", lambda: str(bundle))
    server = outside(tls=ssl.PrivateCertificate.loadPEM(certificate + key).options())
    ada = host().plan()
    ada.lobby.invite(server.address)
    clock.pump(lambda: ada.lobby.invitations[1].code or ada.lobby.problem)
    assert (ada.lobby.problem is None, server.site.connections > 0) == (trusted, True)
