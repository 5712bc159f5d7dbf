"""Benchmarks of each frame of what moves, and of the pictures that appear at once."""

import time
from collections import defaultdict

from PySide6.QtCore import QEventLoop, QTimer, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from suite.base.resources import ASSETS
from suite.games.memory import journey
from suite.games.memory.standings import Score
from suite.games.seats import Seat
from suite.play.view import REACTIONS, Reacted, Update
from suite.ui import routes
from suite.ui.access.targets import on_screen
from suite.ui.pages.school.podium import Podium
from suite.ui.style.preferences import DWELL, ORDINARY, TWO_SWITCHES
from suite.ui.style.theme import CLOTHS
from suite.ui.widgets.card_widget import FLIP_MS
from tests.benchmarks.common import report, rounds, spread
from tests.driver import cells, dealt_cards, load, sweep, turn
from tests.games import dealt, played_out, save

FRAME_MS = 16
FRAMES = 120


def frame(change, *arguments):
    """Milliseconds to make a change and paint it. No timer is let through to add a frame."""
    start = time.perf_counter()
    change(*arguments)
    QApplication.sendPostedEvents()
    return (time.perf_counter() - start) * 1000


def played_through(window):
    """Time each frame of whatever is moving, at 60 a second."""
    QApplication.processEvents()
    running = QVariantAnimation.State.Running
    moving = [each for each in window.findChildren(QVariantAnimation) if each.state() == running]
    assert moving

    def show(moment):
        for each in moving:
            each.setCurrentTime(moment)

    end = max(each.duration() for each in moving)
    return [frame(show, moment) for moment in range(FRAME_MS, end + FRAME_MS, FRAME_MS)]


def stepped(step):
    """Time `step(0)`, `step(1)` and so on, with a frame's pause after each."""
    QTest.qWait(300)
    times = []
    for number in range(rounds(FRAMES)):
        times.append(frame(step, number))
        QTest.qWait(FRAME_MS)
    return times


def busy_while_waiting():
    def wait(milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    wait(500)
    before = time.process_time()
    wait(2000)
    return (time.process_time() - before) * 1000


def memory_game(window, number):
    page = load(window, dealt("Ada", "Bob", pairs=24, number=number))
    QApplication.processEvents()
    yield "the deal", played_through(window)
    deal = dealt_cards(page)
    places = sorted(range(48), key=lambda place: str(deal[place]))
    for place in places[:8]:
        turn(page, place)
        yield "cards turning and flying", played_through(window)
        if page.area.view.board.matched:
            QTest.qWait(FLIP_MS)
            yield "a match's stars", played_through(window)
    sweep(page)
    turn(page, 0)  # The last match waits for a click.
    while page.area.finale is None or not page.area.finale.begun:
        QTest.qWait(5)
    window.context.scheduler.cancel(page.area._show_result)  # A slow machine needs longer.
    yield "the finale", played_through(window)
    page.area.finale.skipped.emit()


def other_games(window):
    window.open(routes.NewGame("tictactoe", seats=(Seat("Ada"), Seat("Bob")), ask=False))
    for place in range(4):
        turn(window.page, place)
        yield "a mark in Tic-Tac-Toe", played_through(window)
    window.open(routes.Shedding(str(ASSETS / "samples" / "marathon.game")))
    for _ in range(4):
        QApplication.processEvents()
        window.page.viewer.playback.card_forward()
        yield "a shedding card's flight", played_through(window)


def games(window):
    for number, cloth in enumerate(list(CLOTHS)[-rounds(len(CLOTHS)) :]):
        window.context.preferences.update(cloth=cloth)
        yield from memory_game(window, number)
        if number == 0:
            report("Processor use after the finale", f"{busy_while_waiting():.0f} ms in 2 s")
        yield from other_games(window)


def over_a_board(window):
    page = load(window, dealt("Ada", "Bob", pairs=24, number=99))
    QTest.qWait(1000)

    def react(number):
        event = Reacted(number % 2, REACTIONS[number % len(REACTIONS)])
        page.area.show_update(Update(page.area.view, (event,)))

    yield "a reaction", stepped(react)

    window.context.preferences.update(play_with=TWO_SWITCHES)
    yield "the switches' highlight", stepped(lambda _: window.method.scanner.step())
    window.context.preferences.update(play_with=DWELL)

    def fill_ring(number):
        place, frames = divmod(number, 25)
        window.method.marker.ring(window, on_screen(cells(page)[place]), (frames + 1) / 25)

    yield "the dwell's ring", stepped(fill_ring)
    window.context.preferences.update(play_with=ORDINARY)


def finished_journey(window):
    for number in journey.NUMBERS:
        record = dealt("Cy", pairs=2, number=number, journey=number)
        save(window.context.store, played_out(record))
    window.context.store.people.remember(record.seats)
    window.open(routes.Journey())
    stops = window.page.map.stops
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    yield "the focus on the journey's map", stepped(lambda n: stops[n % len(stops)].setFocus())
    window.context.preferences.update(play_with=TWO_SWITCHES)
    yield "the switches' highlight on the map", stepped(lambda _: window.method.scanner.step())
    window.context.preferences.update(play_with=ORDINARY)
    window.open(routes.Journey(tab="album"))
    yield "a sticker", stepped(lambda n: window.page.album.stickers[n % len(stops)].update())
    yield "the whole album, which does not move", stepped(lambda _: window.page.album.update())


def podium(window):
    window.open(routes.Menu())
    seats = [Seat(name, portrait="fox") for name in ("Ada", "Bob", "Cy")]
    scores = [Score(seat, 0, 12, 20, 60.0) for seat in seats]
    window.page.hide()
    steps = Podium(window.context.look)
    steps.setParent(window.centralWidget())
    steps.setGeometry(0, 240, 1920, 740)  # As large as on the page, which needs a class to show.
    steps.show()
    yield "the podium, which does not move", stepped(lambda _: steps.show_scores(scores))


def animations(window, folder):
    window.context.preferences.update(pace="click", muted=True)
    frames = defaultdict(list)
    for scenes in (games, over_a_board, finished_journey, podium):
        for name, times in scenes(window):
            frames[name] += times
    for name, times in frames.items():
        report(f"A frame of {name}", spread(times))


BENCHMARKS = {"animations": animations}
