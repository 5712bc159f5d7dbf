"""What a page and its host say to each other. `assets/web/messages.d.ts` has the same types."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from suite.base.names import MAX_NAME
from suite.games.limits import Count, Place
from suite.play.view import Reaction

_Secret = Annotated[str, Meta(max_length=64)]


class _Message(Struct, frozen=True, tag=True, rename="camel"):
    pass


class _Part(Struct, frozen=True, rename="camel"):
    pass


# From the page.


class Knock(_Message, frozen=True):
    """A page's first message: the token from an earlier visit, and the secret in its link."""

    token: _Secret
    secret: _Secret


class Join(_Message, frozen=True):
    secret: _Secret
    number: _Secret  # As it was typed, by someone who has no link.
    name: Annotated[str, Meta(max_length=10 * MAX_NAME)]  # Too long a name is refused in words.
    portrait: Annotated[str, Meta(max_length=MAX_NAME)]


class Tap(_Message, frozen=True):
    step: Count
    place: Place


class Press(_Message, frozen=True):
    step: Count
    button: Literal["hint", "rematch", "leave"]


class SendReaction(_Message, frozen=True):
    reaction: Reaction


class CardSize(_Message, frozen=True):
    """How the page wants its cards drawn."""

    short_side: Literal[120, 180, 270, 400]  # Pixels.
    sideways: bool
    silent: bool = False  # Whether the page plays no sound, and so needs the names of sounds.


FromPage = Knock | Join | Tap | Press | SendReaction | CardSize


# From the host.


class Frame(_Message, frozen=True):
    """The words and colours around any game."""

    language: str
    right_to_left: bool
    texts: dict[str, str]
    colours: dict[str, str]
    portraits: dict[str, str]  # Each one's name in the host's language.
    reactions: dict[str, str]  # Likewise.


class Form(_Message, frozen=True):
    """Ask the visitor who they are."""

    needs_number: bool
    problem: str = ""


class Admitted(_Message, frozen=True):
    token: str  # For the page to keep. It leads back to the same seat.


class Notice(_Message, frozen=True):
    """Show this in place of a game."""

    text: str
    is_final: bool = False  # Whether the page should stop reconnecting.


class Heartbeat(_Message, frozen=True):
    pass


class Cell(_Part, frozen=True):
    name: str  # Its accessible name, the same as in the window.
    row: int
    column: int
    playable: bool
    image: int | None = None  # A card, or the back of one.
    face_up: bool = False
    drawing: str = ""  # An SVG, where there is no card: a mark, or who took the card.
    seat: int | None = None  # Whose colour it has.
    highlighted: bool = False
    selected: bool = False


class Player(_Part, frozen=True):
    name: str
    label: str  # What a screen reader says.
    drawing: str
    points: int
    active: bool
    is_you: bool


class Button(_Part, frozen=True):
    label: str
    enabled: bool


class Sheet(_Part, frozen=True):
    """What lies over the board: the result, or why the game is held up."""

    title: str
    lines: list[str]
    drawings: list[str]
    is_result: bool = False
    sound: str = ""  # To play as it appears.
    rematch: Button | None = None


class ShownReaction(_Part, frozen=True):
    seat: int
    reaction: Reaction
    spoken: str


class CardSound(_Part, frozen=True):
    """The sound of a card that has just been turned."""

    place: int
    wav: bytes


class Screen(_Message, frozen=True):
    game: str
    step: int
    title: str
    heading: str
    your_turn: bool
    caption: str
    board_name: str
    holds_cards: bool
    cells: list[Cell]
    players: list[Player]
    hint: Button | None
    sheet: Sheet | None
    sounds: list[str]
    spoken: str
    reactions: list[ShownReaction]
    card_sound: CardSound | None = None
    # Those that this page has not been sent yet, as data addresses.
    images: dict[int, str] = field(default_factory=dict)


ToPage = Frame | Form | Admitted | Notice | Heartbeat | Screen
