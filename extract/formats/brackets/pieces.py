"""Cut bracketed text that is not exactly one tree into a row of pieces.

A *piece* is whatever is enclosed by a pair of brackets, a bracket that has no partner, or the text
between those.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ...limits import MAX_MARKUP
from .text import unclosed

_BRACKET = re.compile(r"[()]")
_TEXT = re.compile(r"\S(?:.*\S)?", re.DOTALL)
_NAMED_WRAPPER = re.compile(r"\)\s*+(?=\((?:TOP|ROOT|S1|VROOT)[\s(])")


class PieceKind(Enum):
    PHRASE = auto()
    LEAF = auto()
    UNCLOSED = auto()  #: an opening bracket without a partner, with its label
    UNOPENED = auto()  #: a closing bracket without a partner
    TEXT = auto()


class Piece(NamedTuple):
    kind: PieceKind
    start: int
    end: int


def pieces_of(text: str) -> list[Piece]:
    """List the pieces of a text, or none if more are loose than a tree may have nodes."""
    if abs(unclosed(text)) > MAX_MARKUP:
        return []
    # No bracket closes one that was opened before the latest TOP or ROOT.
    fresh_starts = {match.end() for match in _NAMED_WRAPPER.finditer(text)}
    found: list[tuple[int, int]] = []  # from the first bracket of each piece to its last
    opened: list[int] = []  # indices into `found`
    for bracket in _BRACKET.finditer(text):
        at = bracket.start()
        if bracket[0] == "(":
            if at in fresh_starts:
                opened.clear()
            opened.append(len(found))
            found.append((at, at))
            if len(found) - opened[0] > MAX_MARKUP:
                return []
        elif opened:
            index = opened.pop()
            found[index:] = [(found[index][0], at)]
        else:
            found.append((at, at))
    return list(_with_kinds(text, found))


def _with_kinds(text: str, found: list[tuple[int, int]]) -> Iterator[Piece]:
    """Make pieces from the places of their first and last brackets, and from the text between."""
    done, kind = 0, PieceKind.TEXT
    for first, last in found:
        if kind is not PieceKind.UNCLOSED and (between := _TEXT.search(text, done, first)):
            yield Piece(PieceKind.TEXT, *between.span())
        if first == last:
            kind = PieceKind.UNCLOSED if text[first] == "(" else PieceKind.UNOPENED
        else:
            kind = PieceKind.PHRASE if text.find("(", first + 1, last) >= 0 else PieceKind.LEAF
        done = last + 1
        yield Piece(kind, first, done)
    if after := _TEXT.search(text, done):
        yield Piece(PieceKind.TEXT, *after.span())
