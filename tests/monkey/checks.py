"""After every action, the widgets must show the rules' state, in the language in use."""

from PySide6.QtWidgets import QApplication

from suite.catalogue import TURN_GAMES
from suite.ui.style.direction import fill
from suite.ui.style.language import card_name, count_pairs, translate
from suite.ui.style.names import player_name
from suite.ui.widgets.grid import cell_name
from tests.driver import cells, stage


def check(window, seen):
    page = window.page
    if getattr(page, "viewer", None):
        check_viewer(page.viewer)
    elif view := getattr(page, "view", None):
        key = view.game
        record = view.record or unfinished(page, view)
        state = TURN_GAMES[key].rules.states(record)[-1]
        names = [player_name(seat) for seat in view.seats]
        if key == "tictactoe":
            check_squares(page, state, names)
        elif page.review is None:
            check_cards(page, view, state, names)
            if any(getattr(card, "sound", "") for card in state.cards):
                seen["game: sound cards"] += 1
        if not (state.over or page.prompt or page.invite or view.held_up):
            assert record.on_show or view.acting == state.mover
            heading = fill(translate("Turns", "{name}'s turn"), name=names[view.acting])
            assert page.heading.text() == heading, (page.heading.text(), heading)
            active = [panel.active for panel in stage(page).panels]
            assert active == [n == view.acting for n in range(len(view.seats))]


def unfinished(page, view):
    """The last saved, unless that is a game with friends that has just been left for this one."""
    records = (saved.record for saved in page.context.store.games.unfinished())
    return next(
        record for record in records if (record.game, record.seats) == (view.game, view.seats)
    )


def check_squares(page, state, names):
    for square, seat in zip(cells(page), state.marks, strict=True):
        said = translate("TicTacToe", "empty")
        if seat is not None:
            said = fill(translate("TicTacToe", f"{'XO'[seat]}, {{name}}"), name=names[seat])
        assert square.seat == seat
        check_name(square, said)


def check_cards(page, view, state, names):
    turn = state.just_played
    up = (turn.first, turn.second) if turn and view.board.up else (state.up,)
    if state.peeked and not state.turns and len(view.board.up) > 1 and not state.face_up:
        up = range(len(state.cards))
    taken = [fill(translate("MemoryBoard", "taken by {name}"), name=name) for name in names]
    face_down = translate("MemoryBoard", "face down")
    for place, cell in enumerate(cells(page)):
        card, owner = state.cards[place], state.owners[place]
        is_showing = place in up or (state.face_up and owner is None)
        assert cell.face == (card if is_showing else None), (place, up, view)
        if owner is not None:
            said = taken[owner]
        elif state.face_up and place in up:
            said = fill(translate("MemoryBoard", "{card}, selected"), card=card_name(card))
        else:
            said = card_name(card) if is_showing else face_down
        check_name(cell, said)
    for panel, score in zip(stage(page).panels, state.scores, strict=True):
        assert panel.figures.lstrip("\u200f\u2067").startswith(count_pairs(score))


def check_name(cell, said):
    """For a screen reader, a cell keeps its old name until just after the focus has left it."""
    assert cell._contents == said, (cell._contents, said)
    if not cell.hasFocus() and cell.accessibleName() != cell_name(cell.place, said):
        QApplication.sendPostedEvents(cell)
        assert cell.accessibleName() == cell_name(cell.place, said), (cell.accessibleName(), said)


def check_viewer(viewer):
    index = viewer.playback.index
    step, piles = viewer.playback.replay.steps[index], viewer.piles
    shown = [pile.deck for pile in (piles.table, *piles.hands, piles.bin)]
    assert shown == [step.table, *step.hands, step.bin]
    assert viewer.timeline.value() == viewer.log.current_row == index


def check_the_guest(host, guest, seen):
    """Whenever it has caught up, its board is the host's."""
    ours, theirs = (getattr(each.page, "view", None) for each in (host, guest))
    if not (ours and theirs) or ours.held_up or theirs.held_up:
        return
    if (ours.step, ours.seats) == (theirs.step, theirs.seats):
        seen["game: with the friend"] += 1
        for part in ("owners", "scores", "marks"):
            assert getattr(ours.board, part, None) == getattr(theirs.board, part, None)


def check_screen(screen, images, seen):
    """A browser has every image that it is to show, and the backs give nothing away."""
    shown = [cell for cell in screen["cells"] if cell["image"] is not None]
    assert {cell["image"] for cell in shown} <= images
    assert len({cell["image"] for cell in shown if not cell["faceUp"]}) <= 1
    if screen["sheet"] and screen["sheet"]["isResult"]:
        seen["browser: result"] += 1
    if screen["cardSound"]:
        seen["browser: card's sound"] += 1


def check_the_browser(host, browser, seen):
    """Whenever it has caught up with a family's game, its board and scores are the host's."""
    view, screen = getattr(host.page, "view", None), browser.screen
    lobby = view and screen and host.page.session.lobby
    if lobby and lobby.web_link() == browser.link and view.step == screen["step"]:
        seen["browser: compared"] += 1
        assert (screen["game"], len(screen["cells"])) == (view.game, len(cells(host.page)))
        if view.game == "memory":
            assert [player["points"] for player in screen["players"]] == list(view.board.scores)
