"""The page for someone who cannot see it: axe-core's rules, the live region and the focus."""

import pytest

from tests.commands.running import ROOT
from tests.driver import push, turn
from tests.net.support import wait_until
from tests.web.conftest import require
from tests.web.table import ADA, GUEST, read_invitation
from tests.web.test_class import CLASS, play_out

AXE = ROOT / ".ci/web/node_modules/axe-core/axe.min.js"
_RUN_AXE = """async () => (await axe.run()).violations.flatMap(
    rule => rule.nodes.map(node => `${rule.id}: ${node.html}: ${node.failureSummary}`))"""
_LISTEN = """() => {
    window.heard = [];
    const note = changes => changes.forEach(change => heard.push(change.addedNodes[0].textContent));
    new MutationObserver(note).observe(document.querySelector("[aria-live]"), { childList: true });
}"""


@pytest.fixture
def violations():
    """Returns what axe-core finds wrong with the screen that a phone shows."""
    require(AXE.exists(), "axe-core: npm --prefix .ci/web install")

    def find(phone):
        if not phone.page.evaluate("'axe' in window"):
            phone.page.evaluate(AXE.read_text(encoding="utf-8"))
        return phone.page.evaluate(_RUN_AXE)

    return find


def focused(phone):
    return phone.page.evaluate(
        "document.activeElement.ariaLabel ?? document.activeElement.innerText"
    )


def heard(phone):
    """Wait for the live region to speak, and return what it has said since the last call."""
    phone.until(lambda: phone.page.evaluate("heard.length"))
    return phone.page.evaluate("heard.splice(0)")


def test_every_screen_of_a_game_passes_axe(table, phone, violations):
    table.invite(ADA, GUEST, GUEST, pairs=2)
    ben = phone()
    assert violations(ben) == []
    ben.join("B" * 200).until(lambda: ben.text("#problem"))
    assert violations(ben) == []
    ben.join().sees("You are in.")
    assert focused(ben).startswith("You are in.")
    assert violations(ben) == []
    cem = phone().join("Cem", "cat")
    ben.sees("Ada's turn")
    assert violations(ben) == []
    ben.open_menu()
    assert violations(ben) == []
    ben.page.keyboard.press("Escape")
    assert focused(ben) == "More"
    cem.set_hidden(True)
    ben.sees("Waiting for Cem", "#sheet")
    assert violations(ben) == []
    cem.set_hidden(False)
    ben.sees("Ada's turn")
    for pair in table.pairs_left():
        turn(table.page, *pair)
        table.end_pause()
    ben.sees("Ada wins", "#sheet")
    assert violations(ben) == []


def test_a_pupils_screens_pass_axe(command, new_phone, violations):
    url = read_invitation(command(*CLASS, "--start-at", 2))[-1].removeprefix("link: ")
    ada = new_phone(wait_until).open(url.partition("#")[0])  # The form asks for the number too.
    assert ada.page.locator("#number").is_visible()
    assert violations(ada) == []
    ada = new_phone(wait_until).open(url).join("Ada", "cat")
    ada.sees("Your teacher starts the round.")
    assert violations(ada) == []
    new_phone(wait_until).open(url).join("Ben")
    ada.has_turn()
    assert violations(ada) == []
    play_out(ada)
    assert violations(ada) == []


def test_keys_play_a_game_and_each_update_is_said_once(table, phone):
    table.invite(game="tictactoe")
    ben = phone()
    ben.page.evaluate(_LISTEN)
    ben.join().sees("Ada's turn")
    assert heard(ben)[-1] == "Ada's turn."
    assert focused(ben) == "Row 1, column 1: empty"
    for ada_place, key in ((0, "ArrowDown"), (1, "ArrowRight"), (8, "ArrowRight")):
        turn(table.page, ada_place)
        (said,) = heard(ben)
        row, column = divmod(ada_place, 3)
        assert said == f"X, row {row + 1}, column {column + 1}. Your turn."
        ben.page.keyboard.press(key)
        ben.page.keyboard.press("Enter")
        (said,) = heard(ben)
        assert said.startswith("O. ")
    table.end_pause()
    ben.sees("Rematch")
    assert focused(ben) == "Ben wins"
    assert "Ben 1" in ben.text("#spoken")
    assert "Ben wins" not in ben.text("#spoken")

    ben.page.keyboard.press("Tab")
    ben.page.keyboard.press("Enter")
    ben.sees("Ready for a rematch: Ben. Waiting for Ada.", "#spoken")
    table.clock.run_until(lambda: table.page.area.result_sheet)
    push(table.window, "Rematch")
    ben.sees("turn", "#spoken")
    assert focused(ben) == "Row 2, column 3: empty"
