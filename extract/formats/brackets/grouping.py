"""Group the `pieces` of bracketed text into trees, sound or broken.

The brackets alone cannot show which pieces belong together. In
`(S (NP a) (VP b) (S (NP c) (VP d))`, the last piece may be a child of the unclosed tree, or the
next sentence. The file's `habits` decide that.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ...trees.label import WRAPPERS
from .habits import OPENING, Habits, category_of, ends_sentence
from .pieces import Piece, PieceKind, pieces_of
from .text import unclosed

_UNLABELLED_WRAPPER = re.compile(r"\(\s*+\(\s*+[^()\s]")
_PUNCTUATION = re.compile(r"\(\S++\s++\W+\)")


class TextSpan(NamedTuple):
    """A part of the text that is one tree, sound or broken, or else text between trees."""

    start: int
    end: int
    is_tree: bool = True


def spans(text: str, habits: Habits) -> Iterator[TextSpan]:
    """Yield the trees in the text, sound or broken, and what stands between them."""
    if not (habits.tops or habits.wrappers):
        habits.learn_labels(text)
    pieces = pieces_of(text)
    if not pieces:
        yield TextSpan(0, len(text))
        return
    # One unlabelled bracket may be a slip of the hand. Several are wrappers.
    wrapped = [piece for piece in pieces if _UNLABELLED_WRAPPER.match(text, piece.start)]
    if sum(piece.kind is PieceKind.PHRASE for piece in wrapped) > 1:
        habits.wrappers.add("")
    row = _RowOfPieces(text, pieces, habits)
    for group in row.groups():
        for part in row.split_balanced(group) if _is_balanced(group) else [group]:
            is_text = part[0].kind is PieceKind.TEXT and _is_balanced(part)
            yield TextSpan(part[0].start, part[-1].end, not is_text)


def _is_balanced(pieces: list[Piece]) -> bool:
    return not any(piece.kind in (PieceKind.UNCLOSED, PieceKind.UNOPENED) for piece in pieces)


class _RowOfPieces:
    """Decides at which pieces of a text a new tree begins."""

    def __init__(self, text: str, pieces: list[Piece], habits: Habits) -> None:
        self.text, self.pieces, self.habits = text, pieces, habits
        self.is_balanced = _is_balanced(pieces)
        self.is_cut = unclosed(text) > 1  #: whether more is missing than a bracket
        closed_then_open = [piece.kind for piece in pieces[:2]] == [
            PieceKind.PHRASE,
            PieceKind.UNCLOSED,
        ]
        #: Whether trees follow each other here without a new line at the margin.
        self.is_crowded = habits.alone < habits.others or closed_then_open

    def groups(self) -> list[list[Piece]]:
        """Group the pieces, with a new group at each that begins a tree."""
        pieces = self.pieces
        groups = [[pieces[0]]]
        unclosed_group = None  # the index of a group to which the later ones may yet belong
        for piece in pieces[1:]:
            if groups[-1][0].kind is PieceKind.UNCLOSED:
                unclosed_group = len(groups) - 1
            if self._surely_begins(piece, groups[-1]):
                unclosed_group = None
                groups.append([])
            elif unclosed_group is not None and piece.kind in (
                PieceKind.LEAF,
                PieceKind.UNCLOSED,
            ):
                # What seemed to be the next trees were children of the unclosed one.
                groups[unclosed_group] += chain.from_iterable(groups[unclosed_group + 1 :])
                del groups[unclosed_group + 1 :]
            elif self._may_begin(piece, groups[-1]):
                if self._follows_sentence(piece) and self._is_like_sentence(piece):
                    unclosed_group = None
                groups.append([])
            groups[-1].append(piece)
        return groups

    def _surely_begins(self, piece: Piece, group: list[Piece]) -> bool:
        """Tell whether a piece is a line of text or a wrapper, or opens after a sentence."""
        before = group[-1]
        if piece.kind is PieceKind.TEXT:
            return self._begins_line(piece, before)
        if piece.kind is PieceKind.UNOPENED:
            return self.text.startswith("\n)(", piece.start - 1)
        label = self._label(piece)
        if piece.kind is PieceKind.LEAF:  # perhaps a top node that was closed at once
            is_top = label in self.habits.wrappers or self._has_top_label(piece)
            return (
                is_top and group[0].kind is not PieceKind.UNCLOSED and self._follows_sentence(piece)
            )
        if label in self.habits.wrappers or (label and label in WRAPPERS):
            is_doubled = len(group) == 1 and before.kind is PieceKind.UNCLOSED
            is_bare = not label and not _UNLABELLED_WRAPPER.match(self.text, piece.start)
            return not (is_doubled or is_bare)
        if piece.kind is not PieceKind.UNCLOSED or before.kind is not PieceKind.PHRASE:
            return False
        return self._has_place(piece, group) and self._follows_sentence(piece)

    def _may_begin(self, piece: Piece, group: list[Piece]) -> bool:
        """Tell whether a piece stands where trees begin, and looks like the start of one."""
        first, before = group[0], group[-1]
        in_unclosed = first.kind is PieceKind.UNCLOSED
        if piece.kind is PieceKind.TEXT:  # It may be the label of a tree that lost its bracket.
            return not in_unclosed and (self._label(piece) in WRAPPERS or self._is_likely(piece))
        if piece.kind in (PieceKind.LEAF, PieceKind.UNOPENED) or before.kind is PieceKind.TEXT:
            return False
        if piece.kind is PieceKind.UNCLOSED and before.kind is PieceKind.PHRASE:
            return True
        if self.habits.wrappers and self._label(first) in WRAPPERS:
            return len(group) == 1 and first.kind is PieceKind.PHRASE and self._is_likely(piece)
        if not self._has_place(piece, group):
            return False
        if before.kind is PieceKind.PHRASE:
            return self._is_likely(piece)
        if len(group) == 1 and in_unclosed:  # the first child
            return False
        # After a leaf, a clause is the last child, unless the tree before it was cut short.
        return self._follows_sentence(piece) or (self.is_cut and self._is_like_sentence(piece))

    def _has_place(self, piece: Piece, group: list[Piece]) -> bool:
        """Tell whether the file's layout lets a tree begin where the piece stands."""
        if self.is_balanced or self.text[piece.start - 1] == "\n":
            return True
        if self._begins_line(piece, group[-1]):  # and is indented
            return group[0].kind is not PieceKind.UNCLOSED and not self.habits.several_lines
        return self.is_crowded

    def split_balanced(self, group: list[Piece]) -> list[list[Piece]]:
        """Part a group that lacks no bracket, unless its pieces are those of one tree."""
        has_loose_mark = any(
            _PUNCTUATION.fullmatch(self.text, piece.start, piece.end) for piece in group
        )
        parts = [[group[0]]]
        for piece in group[1:]:
            before = parts[-1][-1]
            if before.kind is PieceKind.TEXT:  # brackets in running text, as in `a (short) title`
                is_new = piece.kind is PieceKind.PHRASE
            elif piece.kind is PieceKind.TEXT:
                is_new = parts[-1][0].kind is not PieceKind.TEXT
            elif has_loose_mark:
                is_new = False
            else:
                on_own_line = self._begins_line(piece, before) and not self.habits.several_lines
                is_new = self.is_crowded or on_own_line
            if is_new:
                parts.append([])
            parts[-1].append(piece)
        return parts

    def _is_likely(self, piece: Piece) -> bool:
        return self._has_top_label(piece) or self._follows_sentence(piece)

    def _is_like_sentence(self, piece: Piece) -> bool:
        return self._has_top_label(piece) and ends_sentence(self.text, piece.end)

    def _has_top_label(self, piece: Piece) -> bool:
        return category_of(self._label(piece)) in self.habits.tops

    def _follows_sentence(self, piece: Piece) -> bool:
        return ends_sentence(self.text, piece.start)

    def _begins_line(self, piece: Piece, before: Piece) -> bool:
        return "\n" in self.text[before.end : piece.start]

    def _label(self, piece: Piece) -> str:
        """Return the label after a piece's opening bracket, or its text if it has no bracket."""
        opening = OPENING.match(self.text, piece.start)
        return opening[1] if opening else self.text[piece.start : piece.end]
