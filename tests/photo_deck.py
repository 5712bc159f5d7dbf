"""A deck of photos, for what must carry many large pictures."""

import io
from random import Random

from PIL import Image, ImageChops, ImageFilter

from suite.decks.pairs import Face, MemoryDeck
from suite.decks.pictures import shrink


def add_photo_deck(store, pairs):
    """Store a deck of grainy pictures, each at least as large as a detailed photo on a card."""
    pictures = []
    for number in range(pairs):
        grain = Image.frombytes("RGB", (720, 540), Random(number).randbytes(720 * 540 * 3))
        # Grain alone is grey from afar, and a deal leaves out pictures that look alike.
        patches = Image.frombytes("RGB", (4, 3), Random(-number).randbytes(4 * 3 * 3))
        photo = ImageChops.add(grain, patches.resize(grain.size), offset=-128)
        file = io.BytesIO()
        photo.filter(ImageFilter.BoxBlur(0.6)).save(file, "BMP")
        file.seek(0)
        pictures.append(shrink(file))
    deck = MemoryDeck.of("", "Photos", [(Face("", each.name),) * 2 for each in pictures])
    return store.decks.add(deck, {each.name: each.data for each in pictures})
