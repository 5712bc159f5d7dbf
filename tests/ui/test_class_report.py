"""The report on a class, its files, and the pupils' part in Hardest Pairs."""

import codecs
import csv
import io
import re
from pathlib import Path

import pytest
from PySide6.QtWidgets import QComboBox, QPushButton

from suite.decks.pairs import PLAYING_CARDS, Face, MemoryDeck
from suite.games.memory.deal import Deal
from suite.ui.pages.decks.hardest import HardestTab
from suite.ui.pages.school.report_dialog import ReportDialog
from tests.driver import answer_file_dialog, dialog, push, rows, texts, visible
from tests.games import laid_out, save
from tests.school import MISSES_A, PERFECT, guesses, store_round

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def store(window):
    return window.context.store


def open_report(window, school_class):
    report = ReportDialog(window, window.context, school_class)
    report.open()
    return report


def test_the_report_shows_each_round_and_a_pupils_progress(window, store):
    store_round(store, "3b", {"Ada": MISSES_A, "Ben": PERFECT})
    school_class, _ = store_round(store, "3b", {"ada": PERFECT, "Ben": ()}, day=7)
    report = open_report(window, school_class)
    assert [row[1] for row in rows(report.pairs)] == ["0", "0", "0"]
    report.round_choice.setCurrentIndex(1)
    assert rows(report.pairs)[0] == ["ace of hearts", "1", "0", "2 of hearts (1)"]
    assert rows(report.pupils)[0] == ["Ada", "3", "5", "0:50", "ace of hearts"]
    assert "2 of hearts (1)" in texts(report)
    report.tabs.setCurrentWidget(report.term_tab)
    assert [row[2:] for row in rows(report.term_tab.listing)] == [
        ["3", "3", "0:30", "1.0", "1.0"],
        ["3", "5", "0:50", "1.7", "1.3"],
    ]
    report.term_tab.pupil.setCurrentIndex(1)
    assert len(rows(report.term_tab.listing)) == 1  # Ben was absent from the second.


@pytest.mark.parametrize("language", ["en", "ar"])
def test_no_name_or_word_becomes_a_formula(window, store, tmp_path, language):
    faces = [(Face("=A1"), Face("@b")), (Face("+c"), Face("-d"))]
    deal = Deal.shuffle(MemoryDeck.of("x", "=deck", faces), 2, 1)
    school_class, _ = store_round(store, "3b", {"=1+1": guesses(deal, 1, 9)}, deal)
    window.context.preferences.update(language=language)
    report = open_report(window, school_class)
    (menu,) = [each.menu() for each in visible(report, QPushButton) if each.menu()]
    for number, action in enumerate(menu.actions()):
        action.trigger()
        path = tmp_path / f"{number}.csv"
        answer_file_dialog(report, path)
        assert path.read_bytes().startswith(codecs.BOM_UTF8)
        cells = [cell for row in csv.reader(io.StringIO(path.read_text("utf-8"))) for cell in row]
        assert {"'=1+1", "90"} <= set(cells)
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_the_largest_round_fits_one_page_with_its_photos(window, store, tmp_path):
    faces = [(Face(f"word {n}"), Face(f"Wort {n}")) for n in range(25)]
    (photo,) = (FIXTURES / "version-3" / "pictures").iterdir()
    store.decks.keep_picture(photo.name, photo.read_bytes())
    faces.append((Face("IMG_1", photo.name), Face("red")))
    deal = Deal.shuffle(MemoryDeck.of("x", "Words", faces), 26, 1)
    games = {f"Pupil{n}x": guesses(deal, n, 20) for n in range(60)}
    report = open_report(window, store_round(store, "3b", games, deal)[0])
    push(report, "Save as PDF…")
    answer_file_dialog(report, tmp_path / "report.pdf")
    document = (tmp_path / "report.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", document)) == 1
    assert document.count(b"/Subtype /Image") == 1


def test_a_class_is_deleted_in_one_step(window, store, qtbot):
    report = open_report(window, store_round(store, "3b", {"Ada": PERFECT})[0])
    push(report, "Delete Class…")
    with qtbot.waitSignal(report.class_deleted):
        push(dialog(report), "Delete Class")
    assert (store.classes.all(), store.history.game_ids(with_pupils=True)) == ([], [])


def test_hardest_pairs_counts_every_pupil_for_everyone_and_lists_none(window, store, qtbot):
    misses_both = (0, 1, 3, 2, 4, 2, *PERFECT)
    save(store, laid_out("abcabc", "Mum", moves=MISSES_A))
    for day in range(3):
        store_round(store, "3b", {f"Pupil {n}": misses_both for n in range(28)}, day=day)
    tab = HardestTab(window.context)
    qtbot.addWidget(tab)
    tab.show()
    tab.show_deck(PLAYING_CARDS)
    assert "Looking through the games…" in texts(tab)
    qtbot.waitUntil(lambda: bool(rows(tab.table)))
    (choice,) = visible(tab, QComboBox)
    assert [choice.itemText(n) for n in range(choice.count())] == ["Everyone", "Mum"]
    assert [row[-1] for row in rows(tab.table)] == ["in 85 of 85 games", "in 84 of 85 games"]
    with qtbot.waitSignal(tab.requested) as asked:
        push(tab, "Practise These")
    (route,) = asked.args
    assert (route.player, len(route.options.only)) == (None, 2)
