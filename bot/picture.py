"""Draw the taste map. Labels are set in rows, so they cannot overlap."""

import io
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from anyascii import anyascii
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

WIDTH = 1200  # about 11 points a label on a phone
MARGIN, SHORE, GAP = 30, 24, 14
LABEL_SIZE, LABEL_HEIGHT, LABEL_PADDING = 32, 54, 18
HEADER = 150
SEA, INK, FAINT = (16, 20, 32), (240, 242, 248), (160, 168, 188)
COLOURS = (
    (255, 179, 71),
    (102, 204, 255),
    (255, 128, 160),
    (126, 224, 150),
    (190, 160, 255),
    (250, 226, 102),
    (96, 224, 214),
    (255, 150, 116),
)
# Latin, Greek and Cyrillic. The scripts after them need shaping, which Pillow may lack.
SIMPLE_SCRIPTS = (range(0x20, 0x530), range(0x1E00, 0x2200))

Colour = tuple[int, int, int]
Kind = Literal["genre", "like", "pick", "note"]


class Land(NamedTuple):
    genre: str
    likes: Sequence[str]
    note: str  # about likes that found no room
    picks: Sequence[str]


class Label(NamedTuple):
    text: str
    kind: Kind
    box: tuple[float, float, float, float]


def draw_map(lands: Sequence[Land], title: str, key: tuple[str, str]) -> bytes:
    """A PNG. `key` names the two kinds of label: likes, then picks."""
    placed = lay_out(lands)
    height = max(label.box[3] for labels in placed for label in labels) + SHORE + MARGIN
    image = Image.new("RGB", (WIDTH, int(height)), SEA)
    pen = ImageDraw.Draw(image)
    pen.text((MARGIN + SHORE, HEADER / 2), title, INK, _font(52, bold=True), anchor="lm")
    legend = _fit(key[0], "like", WIDTH), _fit(key[1], "pick", WIDTH)
    for label in _place_row(legend, WIDTH * 0.72, (HEADER - LABEL_HEIGHT) / 2):
        _draw_label(pen, label, FAINT)
    for labels, colour in zip(placed, COLOURS, strict=False):
        _draw_land(pen, labels, _mix(colour, 0.15))
        for label in labels:
            _draw_label(pen, label, colour)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def lay_out(lands: Sequence[Land]) -> list[list[Label]]:
    """Each land goes under the shorter column: its genre, then picks above and below the likes."""
    bottoms: list[float] = [HEADER] * (1 if len(lands) < 3 else 2)
    column_width = (WIDTH - MARGIN) / len(bottoms)
    room = min(column_width - MARGIN - 2 * SHORE, WIDTH * 0.75)
    placed = []
    for land in lands:
        column = bottoms.index(min(bottoms))
        half = len(land.picks) // 2
        bands: list[tuple[Sequence[str], Kind]] = [
            ([land.genre.upper()], "genre"),
            (land.picks[:half], "pick"),
            (land.likes, "like"),
            ([land.note] if land.note else [], "note"),
            (land.picks[half:], "pick"),
        ]
        top, labels = bottoms[column] + SHORE, []
        for texts, kind in bands:
            for row in _wrap([_fit(text, kind, room) for text in texts], room):
                labels += _place_row(row, MARGIN / 2 + column_width * (column + 0.5), top)
                top += LABEL_HEIGHT + GAP
        bottoms[column] = top - GAP + SHORE + MARGIN
        placed.append(labels)
    return placed


def drawable(text: str) -> str:
    """The text, in Latin letters if the font lacks any of its own."""
    return text if set(map(ord, text)) <= _glyphs() else anyascii(text).strip() or "?"


def _fit(text: str, kind: Kind, room: float) -> Label:
    font, text = _label_font(kind), drawable(text)
    while (width := font.getlength(text) + 2 * LABEL_PADDING) > room:
        text = f"{text[:-2].rstrip()}…"
    return Label(text, kind, (0, 0, width, LABEL_HEIGHT))


def _wrap(labels: list[Label], room: float) -> list[list[Label]]:
    """Each label joins the first row that has room for it."""
    rows: list[list[Label]] = []
    for label in labels:
        row = next((row for row in rows if _row_width([*row, label]) <= room), None)
        if row is None:
            rows.append([label])
        else:
            row.append(label)
    return rows


def _row_width(row: Sequence[Label]) -> float:
    return sum(label.box[2] + GAP for label in row) - GAP


def _place_row(row: Sequence[Label], centre: float, top: float) -> list[Label]:
    left, placed = centre - _row_width(row) / 2, []
    for label in row:
        placed.append(label._replace(box=(left, top, left + label.box[2], top + LABEL_HEIGHT)))
        left += label.box[2] + GAP
    return placed


def _draw_land(pen: ImageDraw.ImageDraw, labels: list[Label], colour: Colour) -> None:
    lefts, tops, rights, bottoms = zip(*(label.box for label in labels), strict=True)
    box = (min(lefts) - SHORE, min(tops) - SHORE, max(rights) + SHORE, max(bottoms) + SHORE)
    pen.rounded_rectangle(box, 2 * SHORE, colour)


def _draw_label(pen: ImageDraw.ImageDraw, label: Label, colour: Colour) -> None:
    left, top, right, bottom = label.box
    if label.kind in ("like", "pick"):
        fill = colour if label.kind == "like" else SEA
        pen.rounded_rectangle(label.box, LABEL_HEIGHT / 2, fill, colour, width=2)
    ink = {"genre": colour, "like": SEA, "pick": INK, "note": FAINT}[label.kind]
    middle = ((left + right) / 2, (top + bottom) / 2)
    pen.text(middle, label.text, ink, _label_font(label.kind), anchor="mm")


def _mix(colour: Colour, share: float) -> Colour:
    red, green, blue = (round(s + share * (c - s)) for s, c in zip(SEA, colour, strict=True))
    return red, green, blue


def _label_font(kind: Kind) -> ImageFont.FreeTypeFont:
    return _font(LABEL_SIZE, bold=kind == "genre")


def _font_path(*, bold: bool) -> Path:
    """Matplotlib ships DejaVu Sans, so no system font is needed. Importing it would be slow."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / name


@cache
def _font(size: int, *, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_font_path(bold=bold), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _glyphs() -> frozenset[int]:
    with TTFont(_font_path(bold=False), lazy=True) as font:
        return frozenset(font.getBestCmap()) & {code for block in SIMPLE_SCRIPTS for code in block}
