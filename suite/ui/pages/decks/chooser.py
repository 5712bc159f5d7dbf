"""The decks in the prompt, each with a preview, and the ways to add, rename and remove one."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox, QMenu, QSizePolicy, QWidget

from suite.base import textfile
from suite.base.messages import InputError
from suite.decks import sources
from suite.decks.pairs import BUILT_IN, PairSet
from suite.ui.pages.decks.importer import TOPIC, DeckImport
from suite.ui.pages.decks.list_dialog import ListDialog
from suite.ui.pages.page import Context
from suite.ui.style.language import count_pairs, sentence, translated
from suite.ui.widgets import dialogs
from suite.ui.widgets.controls import Button
from suite.ui.widgets.flow import Flow

_CARD_WIDTH = 30


class DeckChooser(QWidget):
    def __init__(self, context: Context, chosen: str) -> None:
        super().__init__()
        self._context = context
        self._store = context.store.decks
        self._decks: list[PairSet] = []

        manage = Button(self.tr("Your Decks…"))
        menu = QMenu(manage)
        menu.addAction(self.tr("Add a &Folder of Pictures…"), self._choose_folder)
        menu.addAction(self.tr("Add a &Word List File…"), self._choose_list)
        menu.addAction(self.tr("&Paste or Type Words…"), self._paste_list)
        menu.addSeparator()
        self._rename = menu.addAction(self.tr("&Rename This Deck…"), self._ask_for_name)
        self._remove = menu.addAction(self.tr("Re&move This Deck…"), self._ask_to_remove)
        manage.setMenu(menu)

        self._list = QComboBox(minimumContentsLength=16)
        self._list.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._list.setAccessibleName(self.tr("Deck"))
        self._list.currentIndexChanged.connect(self._enable_actions)
        manage.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setLayout(Flow(self._list, manage))
        context.look.changed.connect(self._redraw)
        self._fill(chosen)

    @property
    def chosen(self) -> PairSet:
        return self._decks[self._list.currentIndex()]

    def choose(self, deck: PairSet) -> None:
        self._fill(deck.id)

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
            first, *others = deck.select(3, seed=5)
            cards = [*dict.fromkeys(first), *(pair[0] for pair in others)][:3]
            icon, size = self._context.look.art.icon(cards, _CARD_WIDTH, self.devicePixelRatioF())
            self._list.addItem(icon, f"{name} · {count_pairs(deck.capacity)}")
            self._list.setIconSize(size.expandedTo(self._list.iconSize()))
        ids = [deck.id for deck in self._decks]
        self._list.setCurrentIndex(ids.index(chosen) if chosen in ids else 0)

    def _redraw(self) -> None:
        self._fill(self.chosen.id)

    def _enable_actions(self, index: int) -> None:
        for action in (self._rename, self._remove):
            action.setEnabled(index >= len(BUILT_IN))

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
        job.imported.connect(self.choose)
        job.start()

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
