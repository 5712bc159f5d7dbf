"""What the host's server answers, and the limits that it keeps."""

from contextlib import ExitStack, suppress

import pytest

from suite.net.web import site, sockets
from tests.web.client import HANDSHAKE, connect, request


@pytest.fixture
def address(table):
    return table.invite().link.address


def test_the_page_comes_with_a_strict_policy(address):
    response = request(address)
    assert response.status == 200 and b"<title>Card Suite</title>" in response.data
    directives = response.headers["Content-Security-Policy"].split("; ")
    policy = dict(directive.split(" ", 1) for directive in directives)
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert set(" ".join(policy.values()).split()) == {
        "'none'",
        "'self'",
        "data:",
        f"ws://{address}",
    }
    assert policy["script-src"] == "'self'"
    assert response.headers["X-Content-Type-Options"] == "nosniff"


def test_another_host_or_origin_is_refused(address):
    port, own = address.split(":")[1], f"http://{address}"
    for host in (f"cards.invalid:{port}", "127.0.0.1", "127.0.0.1:1", ""):
        assert request(address, Host=host).status == 421
        assert request(address, "/socket", Host=host, Origin=own, **HANDSHAKE).status == 421
    for origin in ("http://cards.invalid", "null", "http://127.0.0.1:1", f"{own}.invalid"):
        for path in ("/", "/socket", "/v1"):
            assert request(address, path, Origin=origin, **HANDSHAKE).status == 403
    assert request(address, "/socket", **HANDSHAKE).status == 403
    assert request(address, "/socket", Origin=own, **HANDSHAKE).status == 101


def test_only_the_pages_own_files_are_served(address):
    assert request(address, "/web/main.js").status == 200
    for path in (
        *("/web/../../pyproject.toml", "/web/%2e%2e/notices.txt", "/notices.txt", "/web/"),
        *("/web/messages.d.ts", "/sounds/synthesise.py", "/web/main.js/", "/web\\main.js"),
        "/motifs/apple.svg",  # A card, and nobody's portrait.
    ):
        assert request(address, path).status == 404, path


def test_the_mailbox_serves_no_page_and_no_redirect(address):
    response = request(address, "/v1?redirect=http://cards.invalid/")
    assert response.status == 426 and b"cards.invalid" not in response.data


def test_only_get_is_answered_and_never_with_a_body(address):
    assert request(address, method="POST").status == 405
    for body in (b"x", iter([b"in chunks"])):
        with pytest.raises(ConnectionError):
            request(address, body=body)


@pytest.mark.parametrize("limit", ["MOST_FROM_ONE_ADDRESS", "MOST_CONNECTIONS"])
def test_connections_are_limited_and_closed_ones_make_room(table, client, monkeypatch, limit):
    monkeypatch.setattr(site, limit, 5)
    address = table.invite().link.address

    def is_served():
        with suppress(ConnectionError):
            return request(address).status == 200

    page = client()
    with ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(connect(address))
        assert not is_served()
        page.close()
        table.until(is_served)


def test_a_page_is_dropped_for_too_long_too_many_or_malformed_messages(table, client, caplog):
    table.invite()
    knock = b'{"type": "Knock", "token": "", "secret": ""}'
    within_limits = client()
    within_limits.send_text(knock.ljust(sockets.LONGEST_MESSAGE), times=sockets.BURST)
    for _ in range(sockets.BURST):
        within_limits.next("Form")
    for data, times, reason in (
        (knock.ljust(sockets.LONGEST_MESSAGE + 1), 1, "exceeds payload limit"),
        (knock, 3 * sockets.BURST, "came too fast"),
        (b"[" * 4000, 1, "malformed"),
        (b'{"type": "Tap", "step": 1, "place": -1}', 1, "malformed"),
        (b'{"type": "SendReaction", "reaction": "free chat"}', 1, "malformed"),
        (b'{"type": "CardSize", "shortSide": 99999, "sideways": false}', 1, "malformed"),
    ):
        caplog.clear()
        with caplog.at_level("INFO", "suite.net.web.sockets"):
            page = client()
            page.send_text(data, times)
            table.until(
                lambda page=page, reason=reason: page.is_dropped() and reason in caplog.text
            )
