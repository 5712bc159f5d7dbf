"""What the user chose in the Settings dialog."""

from PySide6.QtCore import QObject, Signal

from suite.games.pace import DEFAULT_PACE, Pace, stored_pace
from suite.storage.settings import Settings

SYSTEM = "system"
TEXT_SIZES = (100, 110, 125, 150, 175, 200)  # Per cent.
ORDINARY, ONE_SWITCH, TWO_SWITCHES, DWELL = "ordinary", "one_switch", "two_switches", "dwell"
SCAN_SECONDS = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 10.0)
DWELL_SECONDS = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0)

# A stored value that is not among these gives way to the default.
_CHOICES = {
    "text_size": TEXT_SIZES,
    "play_with": (ORDINARY, ONE_SWITCH, TWO_SWITCHES, DWELL),
    "scan_seconds": SCAN_SECONDS,
    "dwell_seconds": DWELL_SECONDS,
}


class Preferences(QObject):
    """The preferences as attributes, each stored under its name. Change them with `update`."""

    changed = Signal()

    language: str = SYSTEM  # Or a key of LANGUAGES.
    theme: str = SYSTEM  # Or a key of THEMES.
    motion: str = SYSTEM  # Or "full" or "reduced".
    cloth: str = "green"  # A key of CLOTHS.
    back: str = "classic"  # One of BACKS.
    text_size: int = 100  # One of TEXT_SIZES.
    keep_pairs: bool = False  # Whether matched pairs stay face up on the board.
    card_numbers: bool = False  # Whether Memory's cards have numbers to call out and type.
    four_colour: bool = False
    large_index: bool = False
    mailbox: str = ""  # For play over the internet; empty for the public one.
    over_internet: bool = False  # Where friends were last invited.
    muted: bool = False
    hide_reactions: bool = False
    speak: bool = False  # Whether cards are read aloud as they turn.
    pace: Pace = DEFAULT_PACE
    screen_reader: str = SYSTEM  # Or "on" or "off".
    play_with: str = ORDINARY  # Or ONE_SWITCH, TWO_SWITCHES or DWELL.
    scan_seconds: float = 2.0  # How long the highlight stays at each stop, with one switch.
    dwell_seconds: float = 1.5  # How long the pointer must rest.

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        # Earlier releases numbered the rows and columns for the same purpose.
        self.card_numbers = settings.get("grid_labels", False)
        for name in Preferences.__annotations__:
            setattr(self, name, settings.get(name, getattr(self, name)))
        self.pace = stored_pace(settings.raw("pace", DEFAULT_PACE))
        for name, choices in _CHOICES.items():
            if getattr(self, name) not in choices:
                setattr(self, name, getattr(Preferences, name))

    def update(self, **values: object) -> None:
        changes = {name: value for name, value in values.items() if getattr(self, name) != value}
        for name, value in changes.items():
            setattr(self, name, value)
            self._settings.set(name, value)
        if changes:
            self.changed.emit()
