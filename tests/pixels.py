"""What the window really shows."""

from collections import Counter

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication


def shot(widget):
    """The widget's part of the window, with whatever lies under and over it."""
    QApplication.processEvents()
    window = widget.window()
    return window.grab(QRect(widget.mapTo(window, QPoint()), widget.size())).toImage()


def share(image, colour, within=24):
    """The part of an image, or of a widget, that has about this colour."""
    image = image if isinstance(image, QImage) else shot(image)
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    counts = Counter(memoryview(bytes(image.constBits())).cast("I"))
    wanted = QColor(colour).getRgb()[2::-1]

    def near(pixel):
        return all(abs((pixel >> 8 * n & 255) - level) <= within for n, level in enumerate(wanted))

    return sum(count for pixel, count in counts.items() if near(pixel)) / counts.total()


def middle(widget, part=0.5):
    image = shot(widget)
    rect = QRect(QPoint(), image.size() * part)
    rect.moveCenter(image.rect().center())
    return image.copy(rect)


def raw(image):
    """`constBits` does not keep its image alive, so it must be held while they are copied."""
    return bytes(image.constBits())
