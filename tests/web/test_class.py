"""A round of `cardsuite class`, with its pupils in real Chromium."""

import json

from tests.commands.running import run
from tests.net.support import wait_until
from tests.web.table import kill, read_invitation

CLASS = "class", "--deck", "Pictures", "--pairs", 3, "--pace", 0.4, "--listen", "127.0.0.1"


def faces(phone):
    return [name.partition(": ")[2] for name in phone.names()]


def turn(phone, place):
    """Turn a card, and return its name. It may be face down again by the time that we look."""
    cell = phone.cell(place)
    wait_until(lambda: "playable" in cell.get_attribute("class"))
    step = phone.screens()[-1]["step"]
    cell.tap()
    wait_until(lambda: phone.screens()[-1]["step"] > step)
    answer = next(
        screen for screen in reversed(phone.screens()) if screen["cells"][place]["faceUp"]
    )
    return answer["cells"][place]["name"].partition(": ")[2]


def play_out(phone):
    """Look at every card, take the pairs, and return the layout."""
    layout, left = [], set()
    for place in (0, 2, 4):
        first, second = turn(phone, place), turn(phone, place + 1)
        if second.startswith("taken by"):
            layout += [first, first]
        else:
            layout += [first, second]
            left |= {first, second}
    for face in left:
        for place in range(6):
            if layout[place] == face:
                turn(phone, place)
    phone.sees("Your teacher starts the next round.")
    return layout


def test_pupils_play_the_same_pairs_alone_and_their_games_are_in_the_history(
    command, new_phone, data_dir
):
    teacher = command(*CLASS, "--start-at", 2)
    (line,) = read_invitation(teacher)
    url = line.removeprefix("link: ")
    ada = new_phone(wait_until).open(url).join("Ada", "cat")
    ada.sees("Your teacher starts the round.")
    ben = new_phone(wait_until).open(url).join("Ben")
    ada.has_turn()
    layouts = [play_out(ada)]
    assert faces(ben) == ["face down"] * 6
    latecomer = new_phone(wait_until, size=(1024, 700)).open(url).join("Cem")
    latecomer.has_turn()
    layouts += [play_out(latecomer), play_out(ben)]
    assert len({frozenset(layout) for layout in layouts}) == 1
    assert "Rematch" not in ada.text() and "Ben" not in ada.text()
    kill(teacher)
    history = run("cardsuite", "--data-dir", data_dir, "history", "--json").stdout
    names = [player["name"] for game in json.loads(history) for player in game["players"]]
    assert sorted(names) == ["Ada", "Ben", "Cem"]


def test_pupils_come_back_to_their_own_boards_after_a_kill_and_a_locked_screen(command, new_phone):
    teacher = command(*CLASS, "--start-at", 2)
    url = read_invitation(teacher)[-1].removeprefix("link: ")
    phones = [new_phone(wait_until).open(url).join(name) for name in ("Ada", "Ben")]
    for place, phone in enumerate(phones):
        phone.has_turn()
        turn(phone, place)
    before = [faces(phone) for phone in phones]
    phones[1].set_hidden(True)
    kill(teacher)
    phones[0].sees("Looking for the host")
    read_invitation(command(*CLASS, "--start-at", 2))
    phones[1].set_hidden(False)
    for phone, board in zip(phones, before, strict=True):
        shown = len(phone.screens())
        phone.page.reload()
        wait_until(lambda phone=phone, shown=shown: len(phone.screens()) > shown)
        phone.has_turn()
        assert faces(phone) == board
        assert turn(phone, 5) != "face down"
