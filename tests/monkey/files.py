"""The files that the monkey drops and chooses. It touches no others."""

from itertools import count

from PIL import Image

from suite.ui.pages.shedding.files import samples
from tests.sound_files import tone, write_wav

_TEXTS = {
    "bad.game": "1 1 0",
    "none.game": "0 0",
    "clean.csv": "a,b\nc,d\ne,f",
    "wide.csv": "Chinese,Pinyin,English\n茶,chá,tea\n伞,sǎn,umbrella\n",
    "spaces.txt": "cat kedi\ndog köpek\n",
    "games/one.game": "1 3  -2  6 7 8  1 5 4",
    "class/ada.py": "print(1)",
    "class/ben.py": "print(7)",
}


class Files:
    def __init__(self, folder):
        self.games, self.hand_ins = folder / "games", folder / "class"
        photos, sounds, self._saved = folder / "photos", folder / "sounds", folder / "saved"
        for each in (self.games, self.hand_ins, photos, sounds, self._saved):
            each.mkdir(parents=True)
        for name, text in _TEXTS.items():
            (folder / name).write_text(text, encoding="utf-8")
        for colour, hertz in {"red": 300, "green": 500, "blue": 900}.items():
            Image.new("RGB", (60, 40), colour).save(photos / f"{colour}.png")
            write_wav(sounds / f"{colour}.wav", tone(hertz, 0.2))
        self.doubtful_lists = [folder / "wide.csv", folder / "spaces.txt"]
        self.folders = [photos, sounds]
        self.readable = [*sorted(folder.glob("*.*")), photos / "red.png", sounds / "red.wav"]
        self.droppable = [*samples().values(), *self.readable, *self.folders, folder / "missing"]
        self._numbers = count()

    def new_name(self):
        return self._saved / str(next(self._numbers))
