"""A list in doubt, in the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from suite.ui.pages.decks.reading_picker import ReadingPicker
from tests.driver import deal_memory, dialog, drop, own_decks, push, texts, visible

WIDE = "Chinese,Pinyin,English\n茶,chá,tea\n伞,sǎn,umbrella\n"


def samples(window):
    return visible(dialog(window).findChild(ReadingPicker), QAbstractButton)


def test_one_click_picks_another_reading_and_the_samples_stay(window, tmp_path, qtbot):
    (path := tmp_path / "hsk.csv").write_text(WIDE, encoding="utf-8")
    drop(window, path)
    assert "Which cards look right? Other columns may hold the cards." in texts(dialog(window))
    best, with_pinyin, _ = samples(window)
    assert best.accessibleName() == "Best guess: 茶 – tea; 伞 – umbrella"
    qtbot.mouseClick(with_pinyin, Qt.MouseButton.LeftButton)
    assert [sample.isChecked() for sample in samples(window)] == [False, True, False]
    push(dialog(window), "Add Deck")
    (deck,) = own_decks(window.context.store)
    assert [card.text for card in deck.cards] == ["茶", "chá", "伞", "sǎn"]
    assert deck.languages == ("zh", "")


def test_a_sample_can_change_the_separator_and_back(window, tmp_path, qtbot):
    (path := tmp_path / "pets.txt").write_text("cat kedi\ndog köpek\n", encoding="utf-8")
    drop(window, path)
    whole, split = samples(window)
    for sample in (split, whole, split):
        qtbot.mouseClick(sample, Qt.MouseButton.LeftButton)
    push(dialog(window), "Add Deck")
    (deck,) = own_decks(window.context.store)
    assert [card.text for card in deck.cards] == ["cat", "kedi", "dog", "köpek"]


def test_a_clean_list_asks_nothing(window, tmp_path):
    (path := tmp_path / "pets.csv").write_text("cat,kedi\ndog,köpek\n", encoding="utf-8")
    drop(window, path)
    assert not visible(dialog(window), ReadingPicker)


def test_a_deck_given_by_path_is_dealt_and_its_doubt_is_told(window, tmp_path, capsys):
    (path := tmp_path / "hsk.csv").write_text(WIDE, encoding="utf-8")
    deal_memory(window, "Ada", deck=str(path), pairs=2)
    assert "check: other columns may hold the cards; try --columns 1,2" in capsys.readouterr().err
    assert "other columns may hold the cards" in window.context.notices.text()
