"""Whole games in real Chromium."""

import json

from PIL import Image, ImageStat

from suite.decks.pairs import Face, MemoryDeck
from suite.games.seats import Seat
from suite.ui import routes
from tests.driver import cells, dealt_cards, push, texts, turn
from tests.web.table import ADA, GUEST

COLOURS = {"ruby": (200, 20, 20), "moss": (20, 160, 20), "navy": (20, 20, 200)}
VARYING = ("Admitted", "Heartbeat")  # Messages that differ from one visit to the next.


def photo_deck(folder):
    folder.mkdir()
    for name, colour in COLOURS.items():
        Image.new("RGB", (300, 420), colour).save(folder / f"{name}.png")
    return str(folder)


def shows_colour(picture, colour):
    middle = picture.getpixel((picture.width // 2, picture.height // 2))
    return all(abs(seen - wanted) < 16 for seen, wanted in zip(middle, colour, strict=True))


def test_memory_with_photos_and_house_rules_then_a_rematch_and_another_game(table, phone, tmp_path):
    table.invite(deck=photo_deck(tmp_path / "photos"), pairs=3, peek=2, one_pair_a_turn=True)
    ben = phone().join()
    ben.sees("Take a good look")
    deal = dealt_cards(table.page)
    assert shows_colour(ben.picture_of(4), COLOURS[deal[4].text])
    assert ben.names() == [cell.accessibleName() for cell in cells(table.page)]
    table.end_pause()
    ben.sees("Ada is choosing…")
    assert ben.text("#heading") == "Ada's turn"
    assert not shows_colour(ben.picture_of(4), COLOURS[deal[4].text])

    turn(table.page, *table.pairs_left()[0])
    table.end_pause()
    ben.has_turn()  # Although Ada made a match.
    assert ben.text("#heading") == "Your turn"
    first, second = table.pairs_left()[0]
    ben.push("Hint")
    ben.sees("Ask again to see where")
    ben.push("Hint")
    ben.sees("There is a pair at")
    assert ben.page.locator(".highlighted").count() == 2
    ben.tap(first)
    assert shows_colour(ben.picture_of(first), COLOURS[deal[first].text])
    ben.tap(second)
    table.end_pause()
    turn(table.page, *table.pairs_left()[0])
    table.end_pause()
    ben.sees("Ada wins", "#sheet")
    assert ben.names()[first].endswith(": taken by Ben")

    ben.push("Rematch")
    ben.sees("Ready for a rematch: Ben")
    table.clock.run_until(lambda: table.page.area.result_sheet)
    push(table.window, "Rematch")
    ben.sees("Take a good look")
    assert ben.page.locator("#sheet").is_hidden()

    seats = table.page.session.room.next_seats()
    table.page.open(routes.NewGame("tictactoe", seats, ask=False))
    ben.sees("Get three in a row")
    assert ben.page.title() == "Tic-Tac-Toe"
    for ada_place, ben_place in ((0, 3), (1, 4), (8, 5)):
        turn(table.page, ada_place)
        ben.has_turn()
        ben.tap(ben_place)
    table.end_pause()
    ben.sees("Rematch")
    assert ben.text("#heading") == "Ben wins"
    assert ben.names()[3] == "Row 2, column 1: O, Ben"
    marked, empty = (ImageStat.Stat(ben.picture_of(n).reduce(8)).stddev for n in (0, 6))
    assert sum(marked) > 2 * sum(empty)

    origins = (f"http://{table.link.address}/", f"ws://{table.link.address}/", "data:image/jpeg")
    assert [url for url in ben.requests if not url.startswith(origins)] == []


def test_a_browser_an_installed_guest_a_local_person_and_a_computer_share_a_table(
    table, phone, open_window
):
    table.invite(ADA, GUEST, GUEST, Seat("Sharp", "sharp"), pairs=4)
    ben = phone().join()
    ben.sees("You are in")
    invitation = table.page.session.lobby.invitations[2]
    table.until(lambda: invitation.code)
    other = open_window()
    other.open(routes.Join(invitation.code, "Cleopatra", f"ws://{table.link.address}/v1"))
    ben.sees("Ada is choosing…")
    assert "Ben (you): 0 pairs" in ben.text("#players")
    cut_short = "all => all.filter(name => name.scrollWidth > name.clientWidth).length"
    assert ben.page.locator("#players .name").evaluate_all(cut_short) == 0

    turn(table.page, *table.a_miss())
    table.end_pause()
    ben.has_turn()
    table.until(lambda: "Cleopatra (you)" in texts(other))
    assert "Your turn" not in texts(other)
    ben.tap(*table.a_miss())
    table.end_pause()
    table.until(lambda: "Your turn" in texts(other))
    for place in table.a_miss():
        turn(other.page, place)
        table.until(lambda place=place: place in other.page.view.board.up)
    table.end_pause()
    ben.sees("Sharp's turn")
    table.clock.run_until(lambda: table.view.board.up)
    table.until(lambda: ben.names() == [cell.accessibleName() for cell in cells(table.page)])


def test_twelve_pairs_fit_a_small_phone_either_way_up(table, phone):
    table.invite(GUEST, ADA, Seat("Cy"), Seat("Di"), pairs=12)
    ben = phone().join()
    ben.has_turn()
    ben.tap(0)
    for width, height in ((360, 640), (640, 360)):
        ben.page.set_viewport_size({"width": width, "height": height})
        table.until(lambda height=height: ben.cell(23).bounding_box()["y"] < height)
        face, back = ben.picture_of(0), ben.picture_of(23)
        assert min(ImageStat.Stat(face).median) > 220  # Paper,
        assert min(ImageStat.Stat(back).median) < 150
        assert min(ImageStat.Stat(face).stddev + ImageStat.Stat(back).stddev) > 10  # with ink.
        rectangles = "all => all.map(cell => cell.getBoundingClientRect().toJSON())"
        boxes = ben.page.locator("#board button").evaluate_all(rectangles)
        assert len(boxes) == 24
        for box in boxes:
            assert min(box["width"], box["height"]) >= 56
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
        extent = "main => [main.scrollWidth, main.scrollHeight]"
        assert ben.page.locator("main").evaluate(extent) == [width, height]


def test_sound_and_reactions_can_each_be_muted(table, phone, spoken):
    table.invite(GUEST, ADA)
    ben = phone().join()
    ben.has_turn()
    table.until(ben.has_loaded_sounds)
    ben.open_menu()
    ben.push("Clap")
    table.until(lambda: "Ben claps." in spoken)
    push(table.window, "Wave")
    ben.sees("Ada waves.", "#spoken")
    assert ben.page.locator(".reaction[src$='wave.svg']").is_visible()
    first, second = table.a_miss()
    ben.tap(first)
    assert ben.sounds_played() == 1

    ben.open_menu()
    ben.page.get_by_label("Sound").uncheck()
    ben.page.get_by_label("Show waves, claps and laughs").uncheck()
    ben.open_menu()
    table.clock.advance(1)
    push(table.window, "Laugh")
    ben.tap(second)
    assert "Ada laughs." in "".join(ben.frames)
    assert ben.page.locator(".reaction[src$='laugh.svg']").count() == 0
    assert ben.sounds_played() == 1


def test_with_no_camera_the_short_number_lets_in_and_names_and_cards_stay_text(table, new_phone):
    name, card = "<b>Ben</b>", "<img src=x onerror=alert(1)>"
    pairs = [(Face(card), Face("one")), (Face("<i>two</i>"), Face("zwei"))]
    table.window.context.store.decks.add(MemoryDeck.of("", "Tags", pairs), {})
    table.invite(GUEST, ADA, deck="Tags", pairs=2)
    ben = new_phone(table.until).open(f"http://{table.link.address}")
    number = ben.page.get_by_label("The number on the host's screen")
    number.fill("12")
    ben.join(name).sees("That is not the number on the host's screen")
    number.fill(f"{table.link.number[:3]}-{table.link.number[3:]}")
    ben.push("Join")
    ben.has_turn()
    place = [each.text for each in dealt_cards(table.page)].index(card)
    ben.tap(place)
    assert ben.names()[place].endswith(card)
    assert card in ben.text("#spoken") and name in ben.text("#players")
    assert ben.page.locator("b, i, [onerror]").count() == 0
    assert table.heading == f"{name}'s turn"


def test_the_page_follows_the_hosts_language_and_theme(table, phone):
    table.invite()
    ben = phone().join()
    ben.sees("Ada's turn")
    felt = "getComputedStyle(document.documentElement).getPropertyValue('--felt')"
    before = ben.page.evaluate(felt)
    table.window.context.preferences.update(language="ar", cloth="blue")
    table.until(lambda: ben.page.evaluate("document.dir") == "rtl")
    table.until(lambda: ben.text("#heading") == table.heading != "Ada's turn")
    assert ben.page.evaluate(felt) == table.window.context.look.theme.felt != before


def test_the_traffic_gives_away_no_hidden_card(table, phone, tmp_path):
    """Two different deals must look the same on the wire, and a turned card tells of itself."""
    deck, deals, traffic = photo_deck(tmp_path / "photos"), [], []
    while len(set(deals)) < 2:
        table.window.open(routes.Menu())
        table.invite(GUEST, ADA, deck=deck, pairs=3)
        ben = phone().join()
        ben.has_turn()
        table.until(lambda ben=ben: sum(bool(each["images"]) for each in ben.screens()) == 2)
        table.until(ben.has_loaded_sounds)
        deals.append(dealt_cards(table.page))
        frames = [each for each in ben.frames if json.loads(each)["type"] not in VARYING]
        traffic.append((frames, {url.replace(table.link.address, "") for url in ben.requests}))
    assert traffic[0] == traffic[-1]

    deal, screens_before = deals[-1], len(ben.screens())
    first, second = table.a_miss()
    ben.tap(first, second)
    table.end_pause()
    ben.sees("Ada is choosing…")
    screens = ben.screens()[screens_before:]
    assert [list(screen["images"]) for screen in screens] == [["1"], ["2"], []]
    everything = json.dumps([screen | {"images": None} for screen in ben.screens()])
    assert {name for name in COLOURS if name in everything} == {deal[first].text, deal[second].text}
    assert not any(card.picture in everything for card in deal)
    position = dict.fromkeys(("name", "row", "column"))
    assert len({json.dumps(cell | position) for cell in screens[-1]["cells"]}) == 1
    fetched = {url.replace(table.link.address, "") for url in ben.requests} - traffic[-1][1]
    assert all(url.startswith("data:") for url in fetched)
