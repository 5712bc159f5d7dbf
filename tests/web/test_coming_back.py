"""A page returns to its seat with no typing."""

from tests.driver import texts
from tests.net.support import wait_until
from tests.web.table import ADA, GUEST, kill, read_invitation


def test_after_a_reload_a_locked_screen_a_cut_and_quit(table, phone):
    table.invite(GUEST, ADA)
    ben = phone().join()
    ben.has_turn()
    first, second = table.pairs_left()[0]
    ben.tap(first)
    board = ben.names()

    def is_back():
        table.until(lambda: table.heading == "Ben's turn")
        ben.has_turn()
        return ben.names() == board and "Ben (you)" in ben.text("#players")

    ben.page.reload()
    assert is_back()

    ben.set_hidden(True)
    table.until(lambda: table.heading == "Waiting for Ben")
    ben.set_hidden(False)
    assert is_back()

    ben.context.set_offline(True)
    ben.sees("Looking for the host…")
    table.until(lambda: table.heading == "Waiting for Ben")
    ben.context.set_offline(False)
    assert is_back() and "Looking for the host…" not in ben.text()

    ben.open_menu()
    ben.push("Quit")
    ben.sees("Reload this page to come back")
    assert "Ben has left" in texts(table.window)
    ben.page.reload()
    assert is_back()
    ben.tap(second)
    assert table.view.board.scores == (1, 0)


def test_after_the_host_is_killed_and_resumed(command, new_phone):
    host = command("memory", "--guests", 2, "--pace", 30, "--listen", "127.0.0.1")
    lines = read_invitation(host)
    assert [line.split()[0] for line in lines] == ["code:", "code:", "link:"]
    url = lines[-1].split()[1]
    assert url.startswith("http://127.0.0.1:")
    ben = new_phone(wait_until).open(url).join()
    ben.sees("You are in")
    cy = new_phone(wait_until).open(url).join("Cy", "frog")
    ben.has_turn()
    ben.tap(0)
    board = ben.names()

    assert kill(host) == ""
    ben.sees("Looking for the host…")
    command("resume")
    for guest in (ben, cy):
        wait_until(lambda guest=guest: guest.text("#lost") == "")
    ben.has_turn()
    assert ben.names() == board and "Cy (you)" in cy.text("#players")
    ben.tap(1)
    wait_until(lambda: cy.names() == ben.names())
