"""Find the trees in a bracketed file, so that a broken one costs no other.

Counting brackets alone would let an unclosed tree swallow the rest of the file. So there are three
steps. The text is cut into stretches, at each line that opens a bracket at the margin; nearly
always a stretch is one tree. Stretches are joined where a tree's inner lines are not indented.
What then is not exactly one tree is taken apart, which `grouping` does.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from ...errors import FormatError, Problem
from ...limits import MAX_CHARACTERS, MAX_GAP
from ...trees.label import WRAPPERS
from ...trees.spelling import squared
from ..record import Record, Source
from .dialect import IdsOutsideTrees
from .grouping import spans
from .habits import Habits
from .text import (
    FIRST_TREE,
    is_one_tree,
    masked,
    tree_ends,
    unclosed,
    with_first_leaf_closed,
    without_block_comments,
    without_comments,
)

_LABEL = re.compile(r"\s*+\(\s*+([^()\s]*)")
#: Text that has this before the first sound tree is a broken tree, and no title.
_PIECE_OF_TREE = re.compile(
    r"\)\s*+\)|\([^()\s]++\s++\(|\n\([^()\sa-z]++\s|\n(?:S|SENT|IP|TOP|ROOT)\n\Z"
)
_BEFORE_WRAPPER = re.compile(r"(?<=\))(?=\s*+\(\s*+(?:\(|(?:TOP|ROOT|S1|VROOT)[\s(]))")
_NO_LABEL = " "  #: stands for the top label of a stretch that begins with no bracket
_SAMPLE = 200  #: stretches from which the habits of a file are learned


class _Stretch(NamedTuple):
    """A run of text, with the line at which it begins."""

    line: int
    text: str
    whole: bool  #: exactly one tree


def records(
    source: Source, blocks: Iterable[str], clean: Callable[[str], str] = without_comments
) -> Iterator[Record | Problem]:
    """Cut a file into records. `clean` first rewrites whole lines, and may see one twice."""
    damage: list[FormatError] = []
    ids = IdsOutsideTrees(source.dialect)

    def until_damage() -> Iterator[tuple[int, str]]:
        try:
            yield from _stretches(without_block_comments(ids.taken_from(blocks)), clean)
        except FormatError as error:
            damage.append(error)

    number = 0
    for line, text, whole in _trees(_joined(until_damage(), ids)):
        if not whole and "(" not in text and ")" not in text:
            why = f"text between trees was passed over: {text[:40]!r}"
            yield Problem(source.path, line, "", "note", why)
            continue
        number += 1
        id = ids.id_at(line)
        if id and not whole and (mended := with_first_leaf_closed(text)):
            yield Problem(source.path, line, id, "repaired", "the first word's bracket was closed")
            text, whole = mended, True
        if len(text) > MAX_CHARACTERS:
            text, fault = "", f"longer than the limit of {MAX_CHARACTERS:,} characters"
        else:
            fault = "" if whole else fault_of(text)
        yield Record(source, line, number, text, fault, given_id=id)
    if damage:  # only now, since the steps hold back trees that came before it
        raise damage[0]


def fault_of(text: str) -> str:
    """Say why text with brackets is not one tree."""
    if depth := unclosed(text):
        brackets = "1 closing bracket" if abs(depth) == 1 else f"{abs(depth)} closing brackets"
        return f"{brackets} {'missing' if depth > 0 else 'too many'}"
    if max(tree_ends(text), default=0) > text.rindex("("):
        return "several pieces of a tree, with no pair of brackets around them all"
    return "a closing bracket comes before its opening one"


def _trees(stretches: Iterator[_Stretch]) -> Iterator[_Stretch]:
    """Take apart each stretch that is not one tree, by the habits that the file's start shows."""
    sample, size = [], 0
    for stretch in stretches:
        sample.append(stretch)
        size += len(stretch.text)
        if len(sample) == _SAMPLE or size > MAX_CHARACTERS:
            break
    else:
        if all(stretch.whole for stretch in sample):  # a short and sound file, as most are
            yield from sample
            return
    habits = Habits()
    for stretch in sample:
        habits.learn(stretch.text, stretch.whole)
    stretches = chain(sample, stretches)
    if habits.unindented > habits.alone / 2:
        stretches = _rejoined(stretches, habits)
    for stretch in stretches:
        if stretch.whole:
            yield stretch
        else:
            yield from _taken_apart(stretch, habits)


def _rejoined(stretches: Iterable[_Stretch], habits: Habits) -> Iterator[_Stretch]:
    """Join what is left of a broken tree without indentation, which counting has cut anywhere."""
    run: list[_Stretch] = []
    size = 0
    for stretch in chain(stretches, [None]):
        is_full = size > MAX_CHARACTERS
        if run and (not stretch or is_full or habits.parts_trees(run[-1].text, stretch.text)):
            yield from run if all(part.whole for part in run) else [_as_one(run)]
            run, size = [], 0
        if stretch:
            run.append(stretch)
            size += len(stretch.text)


def _stretches(blocks: Iterable[str], clean: Callable[[str], str]) -> Iterator[tuple[int, str]]:
    """Cut before each line that opens a bracket no further right than the first tree does."""
    line, rest, boundary = 0, "", None
    refused = 0  # characters so far of a stretch that is too long
    for block in chain(blocks, [""]):
        text = rest + block
        end = max(text.rfind("\n"), 0) if block else len(text)
        text = clean(text[:end]) + text[end:]
        if not boundary:
            text, margin = _without_title(text)
            boundary = re.compile(rf"\n(?=[^\S\n]{{0,{margin}}}\()" if margin else r"\n(?=\()")
        stretches = boundary.split(text)
        rest = stretches.pop() if block else ""
        for stretch in stretches:
            if not refused:
                yield line, stretch
            line, refused = line + stretch.count("\n") + 1, 0
        if refused or len(rest) > MAX_CHARACTERS:
            # Many trees on one line: pass on the complete ones. Or one too long: refuse it.
            end = 0 if refused else _last_cut(masked(rest))
            if not refused:
                yield line, rest[: end or None]
            if not end:
                end = max(len(rest) - 200, 0)  # what is kept may begin the next boundary
                refused += end
            line, rest = line + rest.count("\n", 0, end), rest[end:]
        if refused > MAX_GAP:
            why = f"no tree begins in {MAX_GAP:,} characters; the rest was not read"
            raise FormatError(why, line=line)


def _without_title(head: str) -> tuple[str, int]:
    """Empty the lines before the first tree. Return the text, and that tree's indentation."""
    first = FIRST_TREE.search(head)
    if not first or _PIECE_OF_TREE.search(title := head[: first.start()]):
        return head, 0
    # `(first draft)` could be a tree of one word, so it stays as text, which gets a note.
    lines = [line if is_one_tree(line.strip()) else "" for line in title.split("\n")]
    return squared("\n".join(lines)) + head[first.start() :], len(first[1])


def _last_cut(text: str) -> int:
    """Find the last place where a tree ends or a wrapper begins. It is 0 if there is none."""
    wrappers = (match.start() for match in _BEFORE_WRAPPER.finditer(text))
    return max(chain(tree_ends(text), wrappers), default=0)


def _joined(stretches: Iterable[tuple[int, str]], ids: IdsOutsideTrees) -> Iterator[_Stretch]:
    """Join the stretches of a tree whose inner lines are not indented.

    After an unclosed stretch, the next may be its child or a new tree. A wrapper or an id
    settles that. Otherwise each stretch votes: for a new tree if it begins as this file's trees do.
    """
    tops: set[str] = set()  # the labels with which trees have begun
    held: list[_Stretch] = []  # the stretches that may be one tree
    depth = size = 0  # their unclosed brackets, and their characters
    votes = 0  # If this is positive, they are separate trees.
    unindented = False  # whether the last sound tree was
    for line, raw_text in stretches:
        stretch = _stripped(line, masked(raw_text))
        if not stretch.text:
            continue
        label = _top_label(stretch.text)
        change = 0 if stretch.whole else unclosed(stretch.text)
        # A bracket too many closes an unindented tree early; its other lines stay with it.
        may_go_on = (unindented or len(held) > 1) and label not in tops
        closed = depth < 0 or (depth == 0 and not may_go_on)
        if not depth:
            tops.add(label)
        is_new = closed or label in WRAPPERS or ids.stand_between(held[-1].line, stretch.line)
        if is_new or votes > 2 or size > MAX_CHARACTERS:
            yield from _settled(held, votes, tops, unindented)
            if not depth:
                unindented = len(held) > 1 and votes <= 0
            held, depth, size = [], 0, 0
            votes = -2 if unindented else 0
        elif label in tops and change <= 0 and held[-1].text.endswith(")"):
            votes += 1
        elif votes < 0 or not stretch.whole or not held[-1].text.endswith(")"):
            votes -= 1
        held.append(stretch)
        depth += change
        size += len(stretch.text)
    yield from _settled(held, votes, tops, unindented)


def _top_label(text: str) -> str:
    match = _LABEL.match(text)
    return match[1] if match else _NO_LABEL


def _settled(held: list[_Stretch], votes: int, tops: set[str], unindented: bool) -> list[_Stretch]:
    """Join stretches, unless the first is an unclosed tree and the others are the next trees."""
    if len(held) < 2 or votes > 0:
        return held
    depths = [unclosed(stretch.text) for stretch in held]
    has_inner_lines = unindented or min(depths) < 0
    if sum(depths) > 0 and not has_inner_lines and not tops <= WRAPPERS | {_NO_LABEL}:
        return held
    return [_as_one(held)]


def _as_one(stretches: list[_Stretch]) -> _Stretch:
    """Join stretches, with as many line ends between them as the file has."""
    parts = [stretches[0].text]
    for before, stretch in pairwise(stretches):
        parts += "\n" * (stretch.line - before.line - before.text.count("\n")), stretch.text
    return _stripped(stretches[0].line, "".join(parts))


def _stripped(line: int, text: str) -> _Stretch:
    """Make a stretch of the text without the white space at its edges."""
    if (bare := text.strip()) and text[0] != "(":
        line += text.count("\n", 0, text.index(bare[0]))
    return _Stretch(line, bare, is_one_tree(bare))


def _taken_apart(stretch: _Stretch, habits: Habits) -> Iterator[_Stretch]:
    """Yield the trees in a stretch, sound or broken, and the text between them."""
    line, done = stretch.line, 0
    for start, end, is_tree in spans(stretch.text, habits):
        line, done = line + stretch.text.count("\n", done, start), start
        text = stretch.text[start:end]
        yield _stripped(line, text if is_tree else squared(text))
