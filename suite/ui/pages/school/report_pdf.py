"""A round's report on one sheet of paper, whatever the size of the class."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPageSize, QPainter, QPdfWriter

from suite.decks.pairs import DRAWN, Pair
from suite.games.memory.class_report import RoundReport
from suite.ui.pages.school.report_tables import Table, pairs_table, pupils_table
from suite.ui.style.card_painter import decode_picture
from suite.ui.style.direction import isolated
from suite.ui.style.language import joined, translate
from suite.ui.style.theme import font

_DOTS_AN_INCH = 254  # So that a unit is a tenth of a millimetre.
_MARGIN = 110
_TITLE_HEIGHT = 90
_TALLEST_ROW = 60
_TEXT_SHARE = 0.62  # Of a row's height.
_SMALLEST_TEXT = 16
_PADDING = 8
_GUTTER = 30
_SPARE_ROWS = 6  # The subtitle, the two rows of headings, the footnote, and the gaps.
_MOST_PUPILS_IN_ONE_BLOCK = 30
_MOST_MIX_UPS = 3  # More would be too small to read.
_PHOTO_DOTS = 200  # Each way. It is printed far smaller, but can be enlarged on a screen.
_PHOTO_GAP = 4
_STRIPE = "#eef1f5"
# Each column's share of its table's width.
_PAIR_COLUMNS = (0.035, 0.325, 0.1, 0.12, 0.42)
_PUPIL_COLUMNS = (0.25, 0.1, 0.1, 0.11, 0.44)


def as_pdf(
    title: str,
    subtitle: str,
    report: RoundReport,
    paper: QPageSize.PageSizeId,
    load_picture: Callable[[str], bytes],
) -> bytes:
    """Return the report as a PDF of one page. The rows get as much height as that leaves."""
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setResolution(_DOTS_AN_INCH)
    writer.setPageSize(QPageSize(paper))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(title)
    page = QRectF(0, 0, writer.width(), writer.height())
    with QPainter(writer) as painter:
        space = page.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        photos = [_photos(entry.pair, load_picture) for entry in report.pairs]
        _Sheet(painter, space, report, photos).draw(title, subtitle)
    return bytes(file.data().data())


def _photos(pair: Pair, load_picture: Callable[[str], bytes]) -> list[QImage]:
    """Return a pair's photos, reduced. A name such as IMG_2041 would tell a reader nothing."""
    names = dict.fromkeys(card.picture for card in pair if card.picture)
    images = (decode_picture(load_picture(name)) for name in names if not name.startswith(DRAWN))
    shape, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return [
        image.scaled(_PHOTO_DOTS, _PHOTO_DOTS, shape, smooth)
        for image in images
        if not image.isNull()
    ]


def _numbered_pairs(report: RoundReport) -> Table:
    pairs = (each._replace(mistaken_for=each.mistaken_for[:_MOST_MIX_UPS]) for each in report.pairs)
    headings, rows = pairs_table(RoundReport(tuple(pairs)))
    return Table(("", *headings), [(number, *row) for number, row in enumerate(rows, 1)])


def _pupil_blocks(report: RoundReport) -> list[Table]:
    """Return the pupils as one table, or as two to stand side by side. Pairs go by number."""
    numbers = {entry.pair: number for number, entry in enumerate(report.pairs, 1)}
    headings, named_rows = pupils_table(report)
    rows = [
        (*figures, joined(map(str, sorted(numbers[pair] for pair in pupil.missed))))
        for (*figures, _), pupil in zip(named_rows, report.pupils, strict=True)
    ]
    if len(rows) <= _MOST_PUPILS_IN_ONE_BLOCK:
        return [Table(headings, rows)]
    half = ceil(len(rows) / 2)
    return [Table(headings, rows[:half]), Table(headings, rows[half:])]


class _Sheet:
    """Draws a report in `space`. Places are worked out left to right, and mirrored if need be."""

    def __init__(
        self, painter: QPainter, space: QRectF, report: RoundReport, photos: Sequence[list[QImage]]
    ) -> None:
        self._photos = photos  # Each pair's.
        self._painter = painter
        self._space = space
        self._pairs = _numbered_pairs(report)
        self._pupil_blocks = _pupil_blocks(report)
        rows = len(self._pairs.rows) + len(self._pupil_blocks[0].rows) + _SPARE_ROWS
        self._row_height = min(_TALLEST_ROW, (space.height() - _TITLE_HEIGHT) / rows)
        painter.setLayoutDirection(QGuiApplication.layoutDirection())

    def draw(self, title: str, subtitle: str) -> None:
        space, height = self._space, self._row_height
        line = QRectF(space.left(), space.top(), space.width(), _TITLE_HEIGHT)
        self._draw_text(line, title, bold=True)
        line = QRectF(space.left(), line.bottom(), space.width(), height)
        self._draw_text(line, subtitle)
        line.translate(0, 2 * height)
        photos_width = height * max(map(len, self._photos), default=0)
        self._draw_table(line.adjusted(photos_width, 0, 0, 0), self._pairs, _PAIR_COLUMNS)
        self._draw_photos(line.translated(0, height))
        line.translate(0, (len(self._pairs.rows) + 2) * height)

        blocks = self._pupil_blocks
        width = (space.width() + _GUTTER) / len(blocks) - _GUTTER
        for number, block in enumerate(blocks):
            left = space.left() + number * (width + _GUTTER)
            self._draw_table(QRectF(left, line.top(), width, height), block, _PUPIL_COLUMNS)
        line.translate(0, (len(blocks[0].rows) + 1) * height)
        #: A table here has rows and columns.
        footnote = translate(
            "Report", "Missed pairs are given by their numbers in the first table."
        )
        self._draw_text(line, footnote)

    def _draw_table(self, first_line: QRectF, table: Table, shares: Sequence[float]) -> None:
        for number, row in enumerate((table.headings, *table.rows)):
            line = first_line.translated(0, number * self._row_height)
            if number % 2:
                self._painter.fillRect(self._on_paper(line), QColor(_STRIPE))
            left = line.left()
            for cell, share in zip(row, shares, strict=True):
                box = QRectF(left, line.top(), share * line.width(), line.height())
                self._draw_text(box, str(cell), bold=number == 0)
                left = box.right()

    def _draw_photos(self, first_line: QRectF) -> None:
        side = self._row_height
        for row, photos in enumerate(self._photos):
            for column, photo in enumerate(photos):
                square = QRectF(first_line.left(), first_line.top(), side, side)
                box = QRectF(photo.rect())
                box.setSize(box.size() * (side - _PHOTO_GAP) / _PHOTO_DOTS)
                box.moveCenter(square.translated(column * side, row * side).center())
                self._painter.drawImage(self._on_paper(box), photo)

    def _draw_text(self, box: QRectF, text: str, bold: bool = False) -> None:
        """Draw `text` in `box`: smaller and wrapped if it is long, and cut short if it must be."""
        painter = self._painter
        box = self._on_paper(box).adjusted(_PADDING, 0, -_PADDING, 0)
        text = isolated(text)
        flags = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
        wrapped = flags | Qt.TextFlag.TextWordWrap
        typeface = font(bold=bold)
        for pixels in range(round(box.height() * _TEXT_SHARE), _SMALLEST_TEXT - 1, -1):
            typeface.setPixelSize(pixels)
            painter.setFont(typeface)
            needed = painter.boundingRect(box, wrapped, text)
            if needed.width() <= box.width() and needed.height() <= box.height():
                painter.drawText(box, wrapped, text)
                return
        cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, flags, cut)

    def _on_paper(self, box: QRectF) -> QRectF:
        if not QGuiApplication.isRightToLeft():
            return box
        return box.translated(2 * (self._space.center().x() - box.center().x()), 0)
