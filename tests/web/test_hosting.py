"""The host's side: the invitation, the guests, and when and where it listens."""

import shutil
import subprocess

import pytest
from PySide6.QtWidgets import QApplication, QMenu

from suite.ui import routes
from suite.ui.pages.turns.reactions import ReactionBubble
from tests.commands.running import run
from tests.driver import button, deal_memory, push, settle_layouts, texts, turn, visible
from tests.net.support import free_port
from tests.pixels import shot
from tests.web.client import connect
from tests.web.conftest import require
from tests.web.table import ADA, GUEST


def listens(address):
    try:
        connect(address).close()
    except ConnectionError:
        return False
    return True


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_qr_code_in_a_screenshot_is_the_link(table, tmp_path, theme):
    require(shutil.which("zbarimg"), "zbarimg")
    table.window.context.preferences.update(theme=theme)
    link = table.invite(ADA, GUEST, GUEST, GUEST).link
    table.page.invite.patience.start(0)  # Even the advice must leave it in sight.
    table.until(lambda: "Nobody arriving?" in texts(table.window))
    settle_layouts()
    assert table.page.invite.scroller.verticalScrollBar().maximum() == 0
    shot(table.window).save(path := str(tmp_path / "window.png"))
    words = ["zbarimg", "--quiet", "--raw", "--nodbus", path]
    assert subprocess.check_output(words, text=True).split() == [link.url]
    assert link.address in texts(table.window)
    assert f"Number: {link.number[:3]}-{link.number[3:]}" in texts(table.window)


def test_it_listens_only_while_hosting_and_on_loopback_advertises_nothing(table, monkeypatch):
    port, adverts = free_port(), []
    monkeypatch.setattr("suite.net.lobby.USUAL_PORT", port)
    monkeypatch.setattr("suite.net.discovery.Advert", lambda *where: adverts.append(where))
    address = f"127.0.0.1:{port}"
    deal_memory(table.window, "Ada", "Bob")
    assert table.page.session.lobby is None and not listens(address)
    assert table.invite().link.address == address and listens(address)
    assert table.page.session.lobby._server._port.getHost().host == "127.0.0.1"
    assert adverts == []
    push(table.window, "Cancel")
    table.until(lambda: not listens(address))


def test_with_a_mailbox_there_are_codes_and_no_link(table, mailbox):
    printed = []
    table.window.code_made.connect(lambda code: printed.append("code"))
    table.window.link_made.connect(lambda link: printed.append("link"))
    hosting = routes.Hosting(mailbox=mailbox, nearby=True)
    choices = routes.MemoryChoices()
    table.window.open(routes.NewGame("memory", (ADA, GUEST, GUEST), False, choices, hosting))
    table.until(lambda: len(printed) >= 2)
    assert printed == ["code", "code"]
    assert not table.page.invite.web.isVisible() and table.page.session.lobby.addresses == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--listen", "kitchen"], "is not an address to listen on"),
        (["--listen", "127.0.0.1", "--mailbox", "ws://127.0.0.1:1/v1"], "takes no --listen"),
    ],
)
def test_a_bad_listen_is_refused(arguments, cause):
    result = run("cardsuite", "memory", "--player", "Ada", "--guests", 1, *arguments)
    assert result.returncode != 0 and cause in result.stderr


def test_when_nobody_arrives_it_says_what_usually_blocks_them(table):
    invite = table.invite().page.invite
    assert invite.patience.isActive() and "Nobody arriving?" not in texts(table.window)
    invite.patience.start(0)
    table.until(lambda: "must be on the same Wi-Fi" in texts(table.window))


def test_the_choice_of_place_is_remembered(table, mailbox):
    table.window.context.preferences.update(mailbox=mailbox)
    no_wish = routes.Hosting(listen="127.0.0.1")
    address = table.invite(hosting=no_wish).link.address
    button(table.window, "Over the internet").click()
    table.until(lambda: not table.page.invite.web.isVisible() and not listens(address))
    table.window.open(routes.Menu())
    table.window.open(routes.NewGame("tictactoe", (ADA, GUEST), False, hosting=no_wish))
    assert button(table.window, "Over the internet").isChecked()
    button(table.window, "On this network").click()
    table.until(table.page.invite.web.isVisible)
    assert not table.window.context.preferences.over_internet


def test_the_window_says_your_turn_and_marks_its_player(table, client):
    table.invite(game="tictactoe")
    client().join()
    table.until(lambda: "Your turn" in texts(table.window))
    assert "Ada (you)" in texts(table.window) and "Ben (you)" not in texts(table.window)
    turn(table.page, 0)
    assert "Your turn" not in texts(table.window)


def test_a_reaction_shows_for_a_moment_unless_they_are_hidden(table, client, spoken):
    table.invite()
    ben = client()
    ben.join()
    ben.next("Screen")
    ben.send("SendReaction", reaction="clap")
    ben.send("SendReaction", reaction="laugh")  # Too soon after the first.
    ben.send("CardSize", shortSide=120, sideways=False)
    ben.next("Screen", reactions=[{"seat": 1, "reaction": "clap", "spoken": "Ben claps."}])
    assert ben.next("Screen")["reactions"] == []  # The answer to the size, and no laugh.
    assert visible(table.window, ReactionBubble)
    panel = table.page.area.stage.panels[1]
    with_bubble = shot(panel)
    table.clock.advance(3)
    assert not visible(table.window, ReactionBubble) and shot(panel) != with_bubble

    table.window.context.preferences.update(hide_reactions=True)
    ben.send("SendReaction", reaction="wave")
    ben.next("Screen", reactions=[{"seat": 1, "reaction": "wave", "spoken": "Ben waves."}])
    assert not visible(table.window, ReactionBubble)
    assert [text for text in spoken if text.startswith("Ben ")][-1] == "Ben claps."


def test_someone_removed_from_the_invitation_cannot_walk_back_in(table, client):
    old = table.invite(ADA, GUEST, GUEST).link
    ben = client()
    token = ben.join()["token"]
    table.until(lambda: "Ben has joined" in texts(table.window))
    push(table.window, "Remove")
    assert "taken you out" in ben.next("Notice", isFinal=True)["text"]
    again = client()
    assert again.knock(token, old.secret)["needsNumber"]
    assert again.join(secret=old.secret, number=old.number)["problem"]
    assert again.join("Cy", secret=table.page.invite.web.link.secret)["type"] == "Admitted"


def test_a_computer_plays_on_for_a_guest_who_is_removed_from_a_game(table, client):
    table.invite(GUEST, ADA)
    ben = client()
    ben.join()
    ben.next("Screen")
    push(table.window, "Guests")
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu) and [each.text() for each in menu.actions()] == ["Remove Ben"]
    menu.actions()[0].trigger()
    menu.close()
    assert "taken you out" in ben.next("Notice", isFinal=True)["text"]
    assert table.view.seats[0].level
    table.clock.run_until(lambda: table.view.board.up)
