"""Pictures as SVG. It needs no style sheet and has its own background, so it suits any page."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from .characters import columns
from .layout import Place, lay_out
from .picture import WIDTH, Look, Panel, Picture, Section, shelved
from .proof import GUTTER, Proof

# These are in pixels. The font is monospaced, so a text's width is known without measuring it.
FONT, CHARACTER, SMALL_CHARACTER = 15, 9, 6
LINE, ROW, MARGIN, GAP = 20, 42, 14, 32

_INK, _GREY, _BLUE, _RED = "#1f2328", "#656d76", "#0550ae", "#bc3c00"
_FONTS = "'DejaVu Sans Mono', Menlo, Consolas, monospace"
_LOOKS = {
    Look.LABEL: "",
    Look.ADDED: "",
    Look.WORD: f' fill="{_BLUE}" font-weight="bold"',
    Look.FAINT: f' fill="{_GREY}"',
    Look.STUB: f' fill="{_GREY}"',
}
_UNDER_CAPTION = 6
_PROOF_ROW = 30
_UPPER_SHIFT, _LOWER_SHIFT = -6, 4


class _SvgBox(NamedTuple):
    """Some SVG elements, with the size of the rectangle that they fill."""

    width: int
    height: int
    content: str


def as_svg(sections: Sequence[Section], width: int = WIDTH) -> str:
    """Draw sections as one SVG document. Trees stand side by side up to `width` characters."""
    shelves: list[list[_SvgBox]] = []
    for section in sections:
        if section.title:
            shelves.append([_lines([section.title], ' font-weight="bold"')])
        boxes = map(_panel, section.panels)
        shelves += shelved(boxes, lambda box: box.width, width * CHARACTER, GAP)
        if section.proof:
            shelves.append([_proof(section.proof)])
        if section.lines:
            shelves.append([_lines(section.lines)])
    groups: list[str] = []
    right, y = 2 * MARGIN, MARGIN
    for shelf in shelves:
        x = MARGIN
        for box in shelf:
            groups += f'<g transform="translate({x} {y})">\n', box.content, "</g>\n"
            x += box.width + GAP
        right = max(right, x - GAP + MARGIN)
        y += max(box.height for box in shelf) + MARGIN
    start = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{right}" height="{y}" '
        f'viewBox="0 0 {right} {y}" font-family="{_FONTS}" font-size="{FONT}" fill="{_INK}">\n'
        f'<rect width="{right}" height="{y}" rx="6" fill="#fff"/>\n'
    )
    return "".join([start, *groups, "</svg>\n"])


def _lines(lines: Sequence[str], style: str = "") -> _SvgBox:
    content = "".join(
        f'<text y="{number * LINE + FONT}" xml:space="preserve"{style}>{escape(line)}</text>\n'
        for number, line in enumerate(lines)
    )
    return _SvgBox(max(map(columns, lines), default=0) * CHARACTER, len(lines) * LINE, content)


def _panel(panel: Panel) -> _SvgBox:
    caption = _lines(panel.caption, _LOOKS[Look.FAINT])
    layout = lay_out(panel.tree, _width, gap=2 * CHARACTER)
    branches = "".join(b for place in layout.places for b in _branches(place, layout.crossing))
    joints = "".join(j for place in layout.places for j in _joints(place) if layout.crossing)
    top = caption.height + _UNDER_CAPTION if panel.caption else 0
    content = (
        f'{caption.content}<g transform="translate(0 {top})">\n'
        f'<path d="{branches}" fill="none" stroke="{_GREY}"/>\n{joints}'
        f"{''.join(text for place in layout.places for text in _label(place))}</g>\n"
    )
    return _SvgBox(max(caption.width, layout.width), top + (layout.rows - 1) * ROW + LINE, content)


def _proof(proof: Proof) -> _SvgBox:
    edges = [edge * CHARACTER for edge in proof.edges()]
    gutter = GUTTER * CHARACTER

    def centred(text: str, words: range, y: int, style: str = "") -> str:
        x = (edges[words.start] + edges[words.stop] - gutter) // 2
        return f'<text x="{x}" y="{y}" text-anchor="middle"{style}>{escape(text)}</text>\n'

    pieces = [
        centred(word, range(index, index + 1), FONT, _LOOKS[Look.WORD])
        for index, word in enumerate(proof.words)
    ]
    y = LINE + _UNDER_CAPTION
    for row in proof.rows:
        for words, rule, category in row:
            end = edges[words.stop] - gutter - len(rule) * SMALL_CHARACTER
            pieces += (
                f'<path d="M{edges[words.start]} {y}H{end}" stroke="{_GREY}"/>\n',
                f'<text x="{end + 1}" y="{y + 3}" font-size="10">{escape(rule)}</text>\n',
                centred(category, words, y + LINE),
            )
        y += _PROOF_ROW
    return _SvgBox(edges[-1] - gutter, y, "".join(pieces))


def _width(node: Picture) -> int:
    """Measure a label. It is centred over its branch, so its markers get room on both sides."""
    return columns(node.text + node.mark) * CHARACTER + 2 * node.marker_digits * SMALL_CHARACTER


def _branches(place: Place, crossing: bool) -> Iterator[str]:
    """Where branches cross they run at right angles, or they would run through labels."""
    y = place.row * ROW + LINE
    for child in place.children:
        way = f"V{_bar(place)}H{child.x}V" if crossing else f"L{child.x} "
        yield f"M{place.x} {y}{way}{child.row * ROW}"


def _joints(place: Place) -> Iterator[str]:
    """Put a dot where each branch leaves the bar, to tell a joint from a crossing."""
    if len(place.children) > 1:
        for child in place.children:
            yield f'<circle cx="{child.x}" cy="{_bar(place)}" r="2.5" fill="{_GREY}"/>\n'


def _bar(place: Place) -> int:
    """Give the height of the horizontal line under a node, from which its children hang."""
    return place.row * ROW + (ROW + LINE) // 2


def _label(place: Place) -> Iterator[str]:
    node, y = place.node, place.row * ROW + FONT
    text = node.text + node.mark
    style = f' fill="{_RED}"' if node.is_predicted else _LOOKS[node.look]
    yield f'<text x="{place.x}" y="{y}" text-anchor="middle"{style}>{escape(text)}</text>\n'
    x = place.x + columns(text) * CHARACTER // 2 + 1
    for marker, shift in (node.upper, _UPPER_SHIFT), (node.lower, _LOWER_SHIFT):
        if marker:
            yield f'<text x="{x}" y="{y + shift}" font-size="10"{style}>{marker}</text>\n'
