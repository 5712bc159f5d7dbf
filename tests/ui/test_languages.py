import ast
import json
import re
import runpy
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QPoint, QTranslator
from PySide6.QtGui import QFont, QPixmapCache, QTextLayout
from PySide6.QtWidgets import (
    QFileDialog,
    QLineEdit,
    QListWidget,
    QMenu,
    QPlainTextEdit,
    QTextEdit,
)

from suite.base.resources import ASSETS, INSTRUCTIONS
from suite.catalogue import GAMES
from suite.decks.pairs import PICTURES
from suite.games.seats import Seat
from suite.storage.export import Export
from suite.ui import routes
from suite.ui.pages.shedding.middle import Middle
from suite.ui.style import translations
from suite.ui.style.direction import fill
from suite.ui.style.language import count_cards, date, listed, translate
from suite.ui.style.translations import LANGUAGES
from suite.ui.widgets.transport import TransportButton
from tests.commands.running import ROOT
from tests.driver import (
    Key,
    cards,
    cells,
    dialog,
    open_page,
    press,
    push,
    rows,
    stage,
    stored,
    sweep,
    texts,
    turn,
    type_into,
    visible,
)
from tests.games import dealt, laid_out
from tests.pixels import shot

FOLDER = ASSETS / "translations"
OTHERS = [code for code in LANGUAGES if code != "en"]
SAMPLE = str(ASSETS / "samples" / "close-finish.game")


def catalogue(path):
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment")): message
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


@pytest.fixture(scope="module")
def in_the_source(tmp_path_factory):
    path = tmp_path_factory.mktemp("texts") / "source_de.ts"
    runpy.run_path(FOLDER / "update.py")["extract"](path)
    return catalogue(path)


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_has_every_text_with_its_placeholders(code, in_the_source, qapp):
    """If this fails, see docs/languages.md."""
    given = catalogue(FOLDER / f"cardsuite_{code}.ts")
    assert set(given) == {key for key in in_the_source if code != "en" or "%n" in key[1]}
    compiled = QTranslator()
    assert compiled.load(str(FOLDER / f"cardsuite_{code}.qm"))
    for (context, source, comment), message in given.items():
        translation = message.find("translation")
        forms = [each.text for each in list(translation) or [translation]]
        assert all(forms) and "type" not in translation.attrib, source
        for form in forms:
            assert sorted(re.findall(r"{.*?}|[{}&]|;;", form)) == sorted(
                re.findall(r"{.*?}|[{}&]|;;", source)
            ), source
        assert ("%n" in source) == ("%n" in forms[-1]), source
        counts = (0, 1, 2, 3, 11, 100) if "%n" in source else (-1,)
        assert {compiled.translate(context, source, comment, n) for n in counts} == set(forms)


@pytest.mark.parametrize("code", OTHERS)
def test_each_language_has_every_part_of_the_instructions(code):
    def outline(folder):
        parts = r"^(?:#+ |- |\d\. |    [-\d ]+$)"
        return {
            page.name: re.findall(parts, page.read_text("utf-8"), re.MULTILINE)
            for page in folder.glob("*.md")
        }

    assert outline(INSTRUCTIONS / code) == outline(INSTRUCTIONS)


def test_no_shown_text_is_put_together_without_minding_its_direction():
    sources = {path: ast.parse(path.read_bytes()) for path in (ROOT / "suite" / "ui").rglob("*.py")}
    formatting = {
        path.name
        for path, tree in sources.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "format"
    }
    assert formatting == {"direction.py"}


@pytest.mark.parametrize(
    ("system", "wishes", "title", "names"),
    [
        ("de_AT", ["de-AT"], "Schließen", "Ada und Bob"),
        ("it_IT", ["it-IT", "fr"], "Fermer", "Ada et Bob"),
        ("he_IL", ["he-IL", "en"], "Close", "Ada and Bob"),
        ("fa_IR", ["fa-IR"], "Close", "Ada and Bob"),
    ],
)
def test_it_follows_the_system_or_is_plain_english(
    open_window, monkeypatch, system, wishes, title, names
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: wishes)
    window = open_window()
    press(Key.Key_F1)
    push(dialog(window), title)
    assert not window.isRightToLeft()
    assert listed(["Ada", "Bob"]) == names
    assert "1970" in date(86_400)


def test_a_choice_in_settings_applies_at_once_and_the_game_goes_on(start, window, open_window):
    turn(start(laid_out("aabb", "Ada", "master")), 0, 1, 2)
    window.menuBar().show_settings()
    dialog(window).language.setCurrentText("Deutsch")
    push(dialog(window), "Schließen")
    assert window.page.heading.text() == "Ada ist am Zug"
    assert [action.text() for action in window.menuBar().actions()][-1] == "&Hilfe"
    assert stage(window.page).panels[1].name == "Meister"
    turn(window.page, 3)
    assert window.page.area.view.result.winner == "Ada"
    window.close()
    translations.use("en")
    assert "Setz dich" in texts(open_window())


def test_the_viewer_and_a_game_behind_statistics_keep_their_place(start, window):
    window.open(routes.Shedding(SAMPLE))
    window.page.viewer.playback.go_to(17)
    window.context.preferences.update(language="fr")
    assert window.page.viewer.playback.index == 17
    assert "Pioche" in window.page.viewer.piles.table.accessibleName()

    turn(start(laid_out("abab", "Ada")), 0)
    window.open(routes.Statistics())
    window.context.preferences.update(language="en")
    push(window, "Back to the Game")
    assert cards(window.page)[:2] == ["ace of hearts", "face down"]
    push(window, "Quit")


def test_what_was_being_typed_outlasts_a_change_of_language(start, window):
    change = window.context.preferences.update
    turn(start(laid_out("abab", "Player 3")), 0)
    push(window, "New Game")
    push(window, "Hard")
    change(language="de")
    assert visible(window, QLineEdit)[0].text() == "Spieler 3"
    change(language="fr")
    change(language="de")
    push(window, "Start")
    assert (len(cells(window.page)), stored(window.page).seats[0].name) == (48, "Player 3")

    window.open(routes.Shedding(SAMPLE))
    push(window, "Bearbeiten")
    window.page.editor.text.selectAll()
    window.page.editor.text.insertPlainText("1 1 -1 5 4")
    change(language="en")
    assert (window.page.editor.unsaved, window.page.editor.isVisible()) == ("1 1 -1 5 4", True)
    assert (window.page.heading.text(), window.page.viewer.playback.replay.last) == (
        "A close finish",
        2,
    )


def test_a_copy_of_a_deck_gets_a_name_with_no_unseen_marks(window):
    window.context.preferences.update(language="ar")
    window.open(routes.Decks())
    window.findChild(QListWidget).setCurrentRow(1)
    push(window, translate("DecksPage", "Edit a Copy…"))
    assert visible(dialog(window), QLineEdit)[0].text() == "صور (نسختي)"


@pytest.mark.parametrize("code", OTHERS)
def test_every_page_opens_and_has_its_instructions(window, code):
    window.context.preferences.update(language=code)
    for key in ("menu", "statistics", "decks", "join", "journey", *GAMES):
        open_page(window, key)
        assert (shot(window).width(), window.height()) == (1024, 600)
        window.menuBar().show_instructions()
        title = (INSTRUCTIONS / code / f"{key}.md").read_text("utf-8").partition("\n")[0]
        assert dialog(window).findChild(QTextEdit).toPlainText().startswith(title[2:])
        dialog(window).reject()


@pytest.mark.parametrize("nobody", ["niemand", "Nobody"])
def test_nobody_plays_alone_in_english_and_in_the_language_in_use(window, nobody):
    window.context.preferences.update(language="de")
    push(window, "Memory")
    type_into(visible(window, QLineEdit)[1], nobody)
    push(window, "Start")
    assert stored(window.page).seats == (Seat("Player 1", portrait="cat"),)
    assert stage(window.page).panels[0].name == "Spieler 1"


def test_what_is_stored_and_exported_is_the_same_in_every_language(start, window):
    for code in ("en", "ar"):
        window.context.preferences.update(language=code)
        sweep(start(replace(dealt("Player 1", "master", deck=PICTURES), seed=ord(code[0]))))
    english, arabic = json.loads(b"".join(Export(window.context.store.history).as_json()))
    assert [player["name"] for player in arabic["players"]] == ["Player 1", "Master"]
    assert (arabic["players"], arabic["deck"]) == (english["players"], "Pictures")
    window.open(routes.Statistics())
    assert rows(window.page.players_tab.rivals)[0][0] in ("خبير", "اللاعب 1")


def test_arabic_has_all_six_plurals(window):
    window.context.preferences.update(language="ar")
    assert [count_cards(n) for n in (1, 2, 3, 11)] == [
        "بطاقة واحدة",
        "بطاقتان",
        "3 بطاقات",
        "11 بطاقة",
    ]


def left_edges(widgets):
    return [widget.mapTo(widget.window(), QPoint()).x() for widget in widgets]


def test_arabic_mirrors_the_window_but_not_a_board_or_the_transport(start, window, qapp):
    window.context.preferences.update(language="ar")
    page = start(laid_out("abab", "Ada"))
    assert left_edges(cells(page)) == sorted(left_edges(cells(page)))
    assert left_edges(stage(page).panels)[0] > max(left_edges(cells(page)))
    assert left_edges([page.heading])[0] > 200

    window.open(routes.Shedding(SAMPLE))
    qapp.processEvents()
    piles = window.page.viewer.piles
    for widgets in (
        [piles.table, *piles.hands, piles.bin],
        sorted(visible(window, TransportButton), key=lambda b: b.parent().layout().indexOf(b)),
    ):
        assert len(widgets) > 3
        assert left_edges(widgets) == sorted(left_edges(widgets))


def test_the_comparison_sign_is_drawn_the_same_in_arabic(window):
    window.open(routes.Shedding(SAMPLE))
    window.page.viewer.playback.go_to(17)
    signs = []
    for code in ("en", "ar"):
        window.context.preferences.update(language=code, theme="contrast", motion="reduced")
        QPixmapCache.clear()
        middle = window.findChildren(Middle)[-1]
        image = shot(middle).copy(middle._text_rects[2])
        inked = [
            (x, y)
            for x in range(image.width())
            for y in range(image.height())
            if image.pixelColor(x, y).red() > 128
        ]
        assert middle.texts[2] == ">"
        signs.append(min(inked, key=lambda point: point[1])[0] < image.width() / 2)
    assert signs == [True, True]  # Its top is at the left.


def as_seen(text, parts):
    """`parts` of `text`, in the order in which Qt sets them from left to right."""
    layout = QTextLayout(text, QFont())
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()

    def place(part):
        at = text.index(part)
        return line.glyphRuns(at, 1)[0].positions()[0].x()

    return sorted(parts, key=place)


def test_an_arabic_comparison_reads_from_left_to_right(window):
    window.context.preferences.update(language="ar")
    window.open(routes.Shedding(SAMPLE))
    window.page.viewer.playback.go_to(17)
    text = window.page.viewer.explanation.text()
    assert as_seen(text, ["3", ">", "1", "-"]) == ["-", "1", ">", "3"]


@pytest.mark.parametrize("name", ["علي", "Ada\u202e", "Ada\u2069\u202e", "Ada\u2067", "\u200fAda"])
def test_no_name_upsets_its_sentence(start, window, clock, name):
    sweep(page := start(laid_out("aabb", "Bob", name, first=1)))
    clock.run_until(lambda: page.area.result_sheet)
    first = name.lstrip("\u200f")[0]
    assert as_seen(page.heading.text(), ["s", "w", first]) == [first, "w", "s"]
    assert as_seen(fill("{0} 3, {1} 4", name, "سمير"), ["4", "س", "3", first]) == [
        first,
        "3",
        "س",
        "4",
    ]


def test_file_filters_work_in_arabic(window):
    window.context.preferences.update(language="ar")
    window.open(routes.Decks())
    window.page.findChild(QMenu).actions()[1].trigger()
    (chooser,) = visible(window, QFileDialog)
    assert re.search(r"\(\*\.\w+ .*\*\.CARDDECK\)$", chooser.nameFilters()[0])


def test_about_shows_the_notices_and_who_translated(window):
    window.menuBar().actions()[-1].menu().actions()[-1].trigger()
    assert "model-translated" in texts(dialog(window))
    push(dialog(window), "Licences")
    assert "Lesser General Public" in dialog(window).findChild(QPlainTextEdit).toPlainText()


def test_a_change_of_language_keeps_the_chosen_deck_and_tab(window):
    def switch():
        for language in ("de", "en"):
            window.context.preferences.update(language=language)

    window.open(routes.Statistics())
    window.page.tabs.setCurrentIndex(1)
    switch()
    assert window.page.tabs.currentWidget().isAncestorOf(window.page.games_tab)
    window.open(routes.Decks())
    names = [deck.name for deck in window.context.store.decks.all()]
    press(*[Key.Key_Down] * names.index("Sums to 10"))
    switch()
    assert window.page.chosen.name == "Sums to 10"
    push(window, "Play")
    switch()
    assert window.page.prompt.form.decks.chosen.name == "Sums to 10"
