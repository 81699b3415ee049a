"""Pictures for the terminal, in box-drawing characters."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from operator import attrgetter
from typing import NamedTuple

from .characters import columns
from .layout import Layout, lay_out
from .picture import WIDTH, Panel, Picture, Section, shelved
from .proof import GUTTER, Proof
from .strip import strips

GAP = 4  #: The columns between two trees that stand side by side.

_DIGITS = "0123456789"
_UPPER, _LOWER = str.maketrans(_DIGITS, "⁰¹²³⁴⁵⁶⁷⁸⁹"), str.maketrans(_DIGITS, "₀₁₂₃₄₅₆₇₈₉")


class _Block(NamedTuple):
    """A tree, or one strip of it, under its caption."""

    width: int
    lines: Iterator[str]


def as_text(sections: Sequence[Section], width: int = WIDTH, fold: bool = False) -> str:
    """Draw sections as text. With `fold`, a tree wider than `width` is cut into strips."""
    return "".join(text_lines(sections, width, fold))


def text_lines(
    sections: Sequence[Section], width: int = WIDTH, fold: bool = False
) -> Iterator[str]:
    """Yield the lines of `as_text` as they are drawn, so that a large drawing is never held."""
    paragraphs = (paragraph for s in sections for paragraph in _paragraphs(s, width, fold))
    for number, paragraph in enumerate(paragraphs):
        if number:
            yield "\n"
        for line in paragraph:
            yield line.rstrip(" ") + "\n"


def label(node: Picture) -> str:
    """Write a node on one line, with its mark, and its markers as raised and lowered digits."""
    upper, lower = str(node.upper or ""), str(node.lower or "")
    return node.text + node.mark + upper.translate(_UPPER) + lower.translate(_LOWER)


def in_characters(tree: Picture) -> Layout:
    """Lay out a picture in the columns of a terminal."""
    return lay_out(tree, lambda node: columns(label(node)), gap=2)


def _paragraphs(section: Section, width: int, fold: bool) -> Iterator[Iterable[str]]:
    if section.title:
        yield [section.title]
    blocks = (b for panel in section.panels for b in _blocks(panel, width if fold else None))
    yield from map(_beside, shelved(blocks, attrgetter("width"), width, GAP))
    if section.proof:
        yield from map(_proof, section.proof.strips(width) if fold else [section.proof])
    if section.lines:
        yield section.lines


def _proof(proof: Proof) -> Iterator[str]:
    edges = proof.edges()

    def room(words: range) -> int:
        return edges[words.stop] - edges[words.start] - GUTTER

    def line(cells: Iterable[tuple[range, str]]) -> str:
        """Centre each text under its words."""
        pieces, end = [], 0
        for words, text in cells:
            start = edges[words.start] + (room(words) - columns(text)) // 2
            pieces.append(" " * (start - end) + text)
            end = start + columns(text)
        return "".join(pieces)

    yield line((range(index, index + 1), word) for index, word in enumerate(proof.words))
    for row in proof.rows:
        yield line((each.words, each.rule.rjust(room(each.words), "─")) for each in row)
        yield line((each.words, each.category) for each in row)


def _blocks(panel: Panel, limit: int | None) -> Iterator[_Block]:
    layout = in_characters(panel.tree)
    caption = panel.caption
    for strip in strips(layout, label, limit or layout.width):
        yield _Block(max([strip.width, *map(columns, caption)]), chain(caption, strip.lines()))
        caption = ["(continued)"]


def _beside(blocks: list[_Block]) -> Iterator[str]:
    """Join the lines of blocks that stand side by side."""
    widths = [block.width + GAP for block in blocks[:-1]]
    for *lines, last in zip_longest(*(block.lines for block in blocks), fillvalue=""):
        padded = (line + " " * (w - columns(line)) for line, w in zip(lines, widths, strict=True))
        yield "".join(padded) + last
