"""What a package must be able to do. Each scene uses a part that a build could leave out."""

import os
import shutil
from contextlib import closing, contextmanager
from unittest.mock import patch

from PIL import Image
from playwright.sync_api import sync_playwright

from suite import __version__
from suite.base.resources import ASSETS, INSTRUCTIONS
from suite.ui.style.translations import ENGLISH, LANGUAGES
from tests import documents, workbooks
from tests.audio.servers import RATE, SoundServer, SpeechServer
from tests.net.support import wait_until
from tests.sound_files import BEEPS, pitch
from tests.web.phone import Phone, launch

FIXTURES = BEEPS.parent
LOOPBACK = "--listen", "127.0.0.1"
SMALL_GAME = "memory", "--player", "Ada", "--pairs", 2, "--deal", 1
WINNING_KEYS = "space", "Right", "space", "Right", "space", "Right", "space"


def files(package):
    """It holds every asset and page of instructions, and the notices of its libraries."""
    (notices,) = package.folder.parent.glob(f"{_data_place(package)}/assets/notices.txt")
    root = notices.parents[1]
    lacking = [
        file
        for folder in (ASSETS, INSTRUCTIONS)
        for file in folder.rglob("*.*")
        if file.suffix not in (".py", ".pyc", ".ts")
        and not (root / file.relative_to(folder.parent)).is_file()
    ]
    assert not lacking, lacking
    text = notices.read_text(encoding="utf-8").lower()
    for name in ("ffmpeg", "lgpl-2.1", "lgpl-3.0", "psutil", "xlrd", "calamine", "zstd", "segno"):
        assert name in text, f"the notices do not name {name}"


def commands(package):
    """`cardgame` counts and marks, and both programs can be a supervisor."""
    assert package.output("cardsuite", "--version").split()[-1] == __version__
    assert package.output("cardgame", "-", typed="1 3  -2  6 7 8  1 5 4") == "1\n"
    cases = shutil.copytree(ASSETS / "samples", package.scratch / "cases")
    check = "--check", "--time-limit", 30, "--cases", cases, "--", package.program("cardgame")
    assert "4 of 4 right" in package.output("cardgame", *check)
    package.output("cardsuite", "--supervisor")


def lists(package):
    """It reads spreadsheets, Word documents, Anki packages and text in a code page."""
    rows = [("cat", "kedi"), ("bird", "kuş"), ("red", "kırmızı"), ("rain", "yağmur")]
    notes = [("Turkish", *row) for row in rows]
    made = {
        "list.xlsx": workbooks.xlsx({"Words": rows}),
        "list.ods": workbooks.ods({"Words": rows}),
        "list.docx": documents.docx(documents.table(*rows)),
        "old.apkg": documents.apkg(notes, {}, new=False),
        "new.apkg": documents.apkg(notes, {}, new=True),
        "list.csv": "\n".join(map(",".join, rows)).encode("cp1254"),
    }
    for name, data in made.items():
        (file := package.scratch / name).write_bytes(data)
        printed = package.output("cardsuite", "deck", "read", file)
        assert printed.splitlines() == list(map("\t".join, rows)), (name, printed)
    old_excel = shutil.copy(FIXTURES / "words.xls", package.scratch)
    assert "\t" in package.output("cardsuite", "deck", "read", old_excel)


def media(package):
    """It makes a deck of MP3, Ogg and M4A sounds, and of pictures in each format."""
    folder = shutil.copytree(BEEPS, package.scratch / "media")
    for number, suffix in enumerate(("jpg", "png", "gif", "webp", "avif", "tiff")):
        Image.new("RGB", (90, 120), (40 * number, 90, 0)).save(folder / f"{number}.{suffix}")
    shutil.copy(ASSETS / "icon.svg", folder)
    stored = package.data / "pictures"
    with package.window("class", "--deck", folder, *LOOPBACK) as window:
        window.link()
        wait_until(lambda: len(list(stored.glob("*.*"))) == 10)
    assert len(list(stored.glob("*.wav"))) == 3


def browsers(package):
    """Two browsers take seats and play Tic-Tac-Toe to its end."""
    with package.window("tictactoe", "--guests", 2, *LOOPBACK) as window, _phones() as new_phone:
        link = window.link()
        ada = new_phone(link).join("Ada", "cat")
        wait_until(ada.page.locator("#form").is_hidden)  # She has the first seat.
        ben = new_phone(link).join("Ben")
        for phone, place in zip((ada, ben, ada, ben, ada), (0, 3, 1, 4, 2), strict=True):
            phone.has_turn()
            phone.tap(place)
        ben.sees("Ada wins")
        wait_until(ben.has_loaded_sounds)
    assert package.winners() == ["Ada"]


def lesson(package):
    """A pupil plays a round of Memory with a deck of drawings."""
    board = "--deck", "Animals", "--pairs", 2, "--face-up"
    with (
        package.window("class", *board, "--start-at", 1, *LOOPBACK) as window,
        _phones() as new_phone,
    ):
        ada = new_phone(window.link()).join("Ada")
        ada.has_turn()
        faces = [name.partition(": ")[2] for name in ada.names()]
        for place in sorted(range(4), key=faces.__getitem__):
            cell = ada.cell(place)
            wait_until(lambda cell=cell: "playable" in cell.get_attribute("class"))
            ada.tap(place)
        ada.sees("Your teacher starts the next round.")
    assert len(package.winners()) == 1


def languages(package):
    """It speaks each language, and has Qt's own words in it."""
    words = set()
    with _phones() as new_phone:
        for code in LANGUAGES.keys() - {ENGLISH}:
            assert any(package.folder.parent.glob(f"{_data_place(package)}/**/qtbase_{code}.qm"))
            package.prefer(language=code)
            with package.window("tictactoe", "--guests", 2, *LOOPBACK) as window:
                phone = new_phone(window.link())
                words.add(phone.text("#form"))
                assert "Your name" not in phone.text("#form"), f"{code} is not translated"
                phone.page.close()
    assert len(words) == len(LANGUAGES) - 1


def switches(package):
    """A game is won with the picking switch alone. It needs X11."""
    package.prefer(play_with="two_switches")
    with package.window("tictactoe", "--player", "Ada", "--player", "Ben") as window:
        window.wait_to_show()
        window.press(*["x"] * 16)  # Each move picks a row, and then its first free square.
        wait_until(package.winners)
    assert package.winners() == ["Ada"]


def sound(package):
    """An effect and a card's sound come out of a real server. It needs Linux and X11."""
    with _sound_server(package) as server:
        speakers = server.record()
        with _first_card_turned(package, *SMALL_GAME):
            wait_until(speakers.heard)

        speakers.clear()
        beeps = shutil.copytree(BEEPS, package.scratch / "beeps")
        with _first_card_turned(package, *SMALL_GAME, "--deck", beeps):
            wait_until(lambda: speakers.heard() and abs(pitch(speakers.samples, RATE) - 880) < 20)


def speech(package):
    """A card is read aloud through a real speech server. It needs Linux and X11."""
    with _sound_server(package) as server:
        headphones = server.record("headphones")
        with patch.dict(os.environ, PULSE_SINK="headphones"):  # Apart from the effects.
            voice = SpeechServer(package.scratch, server)
        package.environment["SPEECHD_ADDRESS"] = voice.address
        package.prefer(speak=True)
        try:
            with _first_card_turned(package, "memory", "--player", "Ada", "--pairs", 24) as window:
                # A card that is turned while the voice is still starting stays unspoken.
                wait_until(lambda: window.press("Right", "space") or headphones.heard())
        finally:
            voice.kill()


def frozen_sound(package):
    """A game goes on to its end while the sound server hangs. It needs Linux and X11."""
    with _sound_server(package) as server:
        speakers = server.record()
        with _first_card_turned(package, *SMALL_GAME) as window:
            wait_until(speakers.heard)
            server.freeze()
            window.press(*WINNING_KEYS[1:])
            wait_until(package.winners)
    assert package.winners() == ["Ada"]


ANYWHERE = files, commands, lists, media, browsers, lesson, languages
SCENES = {scene.__name__: scene for scene in (*ANYWHERE, switches, sound, speech, frozen_sound)}


def _data_place(package):
    """Return where the package's data is, from the folder above its programs."""
    return "Resources" if package.folder.name == "MacOS" else f"{package.folder.name}/_internal"


@contextmanager
def _phones():
    """Yield a function that opens a link in a new browser. No page may have an error."""
    phones = []

    def new_phone(link):
        phones.append(Phone(browser, wait_until))
        return phones[-1].open(link)

    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        yield new_phone
    assert not any(phone.errors for phone in phones), [phone.errors for phone in phones]


@contextmanager
def _sound_server(package):
    server = SoundServer(package.scratch)
    package.environment["PULSE_SERVER"] = server.address
    package.prefer(muted=False)
    try:
        yield server
    finally:
        server.kill()


@contextmanager
def _first_card_turned(package, *arguments):
    with package.window(*arguments) as window:
        window.wait_to_show()
        window.press("space")
        yield window
