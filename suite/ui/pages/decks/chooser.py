"""The decks in the prompt, each with a preview, and the ways to add, rename and remove one."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QIcon, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QWidget

from suite.base import textfile
from suite.base.messages import InputError
from suite.decks import sources
from suite.decks.pairs import BUILT_IN, PairSet
from suite.ui.pages.decks.importer import TOPIC, DeckImport
from suite.ui.pages.decks.list_dialog import ListDialog
from suite.ui.pages.page import Context
from suite.ui.style import svg
from suite.ui.style.card_art import SHAPE
from suite.ui.style.language import count_pairs, sentence, translated
from suite.ui.style.theme import WIDE, font
from suite.ui.widgets import dialogs
from suite.ui.widgets.controls import STRETCH, Button, Label, column, plain_tip, row

_CARD_WIDTH = 46
_PREVIEW = QSize(3 * (_CARD_WIDTH + 3) + 3, round(_CARD_WIDTH / SHAPE) + 8)


class DeckChooser(QWidget):
    def __init__(self, context: Context, chosen: str) -> None:
        super().__init__()
        self._context = context
        self._store = context.store.decks
        self._decks: list[PairSet] = []

        add = Button(self.tr("Add a Deck…"))
        menu = QMenu(add)
        menu.addAction(self.tr("A &Folder of Pictures…"), self._choose_folder)
        menu.addAction(self.tr("A &Word List File…"), self._choose_list)
        menu.addAction(self.tr("&Paste or Type Words…"), self._paste_list)
        add.setMenu(menu)
        self._rename = Button(self.tr("Rename…"), self._ask_for_name)
        self._remove = Button(self.tr("Remove…"), self._ask_to_remove)

        self._list = QListWidget()
        self._list.setAccessibleName(self.tr("Deck"))
        self._list.setIconSize(_PREVIEW)
        self._list.setViewMode(QListWidget.ViewMode.IconMode)
        self._list.setMovement(QListWidget.Movement.Static)
        self._list.setWrapping(False)
        self._list.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self._list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._tile = _PREVIEW + QSize(WIDE, 2 * QFontMetrics(font()).lineSpacing() + WIDE + 2)
        self._list.setFixedHeight(self._tile.height() + WIDE + 2)
        self._list.currentRowChanged.connect(self._enable_buttons)

        heading = Label(self.tr("Which cards?"), "heading")
        self.setLayout(column(row(heading, STRETCH, add, self._rename, self._remove), self._list))
        context.look.changed.connect(self._redraw)
        self._fill(chosen)

    @property
    def chosen(self) -> PairSet:
        return self._decks[self._list.currentRow()]

    def import_path(self, path: str) -> None:
        try:
            if Path(path).is_dir():
                self._import(sources.from_path(Path(path)))
            else:
                self._preview_list(ListDialog(self, textfile.read_bytes(path), Path(path)))
        except InputError as error:
            error.file = path
            self._context.notices.post(sentence(error), TOPIC)

    def _fill(self, chosen: str) -> None:
        self._list.clear()
        self._decks = self._store.all()
        for deck in self._decks:
            name = translated(deck.name) if deck in BUILT_IN else deck.name
            item = QListWidgetItem(self._preview(deck), f"{name}\n{count_pairs(deck.capacity)}")
            item.setToolTip(plain_tip(name))
            item.setSizeHint(self._tile)
            self._list.addItem(item)
        ids = [deck.id for deck in self._decks]
        self._list.setCurrentRow(ids.index(chosen) if chosen in ids else 0)

    def _redraw(self) -> None:
        self._fill(self.chosen.id)

    def _preview(self, deck: PairSet) -> QIcon:
        first, *others = deck.select(3, seed=5)
        cards = [*dict.fromkeys(first), *(pair[0] for pair in others)][:3]
        pixmap = svg.blank(_PREVIEW, self.devicePixelRatioF())
        with QPainter(pixmap) as painter:
            for index, card in enumerate(cards):
                rect = QRectF(3 + index * (_CARD_WIDTH + 3), 4, _CARD_WIDTH, _CARD_WIDTH / SHAPE)
                self._context.look.art.draw(painter, rect, card)
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Or Qt tints the chosen deck's cards.
        return icon

    def _enable_buttons(self, index: int) -> None:
        for button in (self._rename, self._remove):
            button.setEnabled(index >= len(BUILT_IN))

    def _choose_folder(self) -> None:
        dialogs.choose_folder(self, self.tr("Choose a Folder of Pictures"), self.import_path)

    def _choose_list(self) -> None:
        kinds = self.tr("Word lists (*.csv *.tsv *.txt *.CSV *.TSV *.TXT);;All files (*)")
        dialogs.choose_file(self, self.tr("Open a Word List"), kinds, self.import_path)

    def _paste_list(self) -> None:
        self._preview_list(ListDialog(self))

    def _preview_list(self, dialog: ListDialog) -> None:
        dialog.source_chosen.connect(self._import)
        dialog.open()

    def _import(self, source: sources.Source) -> None:
        job = DeckImport(self, self._context, source)
        job.imported.connect(self._select)
        job.start()

    def _select(self, deck: PairSet) -> None:
        self._fill(deck.id)
        self._list.setFocus()

    def _ask_for_name(self) -> None:
        title, about = self.tr("Rename Deck"), self.tr("What should this deck be called?")
        dialogs.NameDialog(self, title, about, self.chosen.name, self._rename_chosen).open()

    def _rename_chosen(self, name: str) -> None:
        self._store.rename(self.chosen.id, name)
        self._redraw()

    def _ask_to_remove(self) -> None:
        text = self.tr('Remove the deck "{name}"? Games played with it stay as they are.')
        question = text.format(name=self.chosen.name)
        dialogs.Confirmation(self, question, self.tr("Remove"), self._remove_chosen).open()

    def _remove_chosen(self) -> None:
        self._store.remove(self.chosen.id)
        self._fill("")
