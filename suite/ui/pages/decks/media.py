"""Reading the pictures and sounds for a deck. With any to read, this runs on a job's thread."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, Message
from suite.decks import checks, folders, sources
from suite.decks.build import Built, build, read_picture
from suite.decks.build_sounds import Sound, read_sound
from suite.decks.pairs import LARGEST_PICTURE
from suite.decks.pictures import Picture
from suite.ui.audio.decoding import FileDecoder
from suite.ui.style import svg
from suite.ui.widgets.job import Progress

rasterise = partial(svg.rasterised, side=LARGEST_PICTURE)


class Media(NamedTuple):
    """Files that were read for the editor, each with the name that its card will have."""

    named: list[tuple[str, Picture | Sound]]
    skipped: list[Message]


def build_deck(source: sources.Source, progress: Progress = lambda done, steps: None) -> Built:
    with _decoder(progress) as (decode, advance):
        return build(source, rasterise, advance, decode)


def read_media(paths: list[Path], progress: Progress) -> Media:
    """Read pictures and sounds. A bad sound is skipped; a bad picture raises InputError."""
    sound_count = sum(folders.is_sound(path.name) for path in paths)
    folders.check_sound_count(sound_count)
    checks.check_size(0, len(paths) - sound_count)
    media = Media([], [])
    with _decoder(progress) as (decode, advance):
        for done, path in enumerate(paths):
            advance(done, len(paths))
            if not folders.is_sound(path.name):
                with textfile.naming(path):
                    media.named.append((sources.name_of(path), read_picture(path, rasterise)))
                continue
            try:
                media.named.append((sources.name_of(path), read_sound(path, decode)))
            except InputError as error:
                (name,) = folders.written([path.name])
                media.skipped.append(Message("{name} was skipped: {cause}", name=name, cause=error))
    return media


@contextmanager
def _decoder(progress: Progress) -> Iterator[tuple[FileDecoder, Progress]]:
    """Yield a decoder, and the function to report progress with.

    The decoder repeats the last report while it waits, so that Cancel takes effect at once.
    """
    latest = 0, 0

    def advance(done: int, steps: int) -> None:
        nonlocal latest
        latest = done, steps
        progress(done, steps)

    with closing(FileDecoder(lambda: progress(*latest))) as decoder:
        yield decoder, advance
