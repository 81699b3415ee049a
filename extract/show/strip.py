"""A tree's layout in box-drawing characters, cut into strips and drawn a line at a time.

Each row of the layout has two lines: its labels, and the bars that join their children. A strip
holds only where things begin and end, so its size is that of the tree and not of the drawing.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from .layout import Layout, Place
from .picture import Picture

#: A joint's character, by whether a line leaves upwards, downwards, to the left and to the right.
_JOINTS = {
    (True, True, True, True): "┼",
    (True, True, True, False): "┤",
    (True, True, False, True): "├",
    (True, False, True, True): "┴",
    (True, False, True, False): "┘",
    (True, False, False, True): "└",
    (False, True, True, True): "┬",
    (False, True, True, False): "┐",
    (False, True, False, True): "┌",
}


class _Text(NamedTuple):
    """A label or a joint."""

    left: int
    width: int
    text: str


class Strip:
    """Some columns of a drawing. Its tables go by line, and count from its own left edge."""

    def __init__(self, columns: range) -> None:
        self.columns = columns
        self.width = 0  #: It reaches to the last column that is not blank.
        self._texts: defaultdict[int, list[_Text]] = defaultdict(list)
        self._bars: defaultdict[int, list[slice]] = defaultdict(list)
        self._branch_starts: defaultdict[int, list[int]] = defaultdict(list)
        self._branch_stops: defaultdict[int, list[int]] = defaultdict(list)

    def add_text(self, line: int, left: int, width: int, text: str) -> None:
        left -= self.columns.start
        self._texts[line].append(_Text(left, width, text))
        if left + width > self.width:
            self.width = left + width

    def add_bar(self, line: int, columns: range) -> None:
        """Add the part of a horizontal line that lies in this strip."""
        start = max(columns.start, self.columns.start) - self.columns.start
        stop = min(columns.stop, self.columns.stop) - self.columns.start
        self._bars[line].append(slice(start, stop))
        self.width = max(self.width, stop)

    def add_branch(self, lines: range, x: int) -> None:
        """Add a vertical line. It runs over any bar that it crosses."""
        self._branch_starts[lines.start].append(x - self.columns.start)
        self._branch_stops[lines.stop].append(x - self.columns.start)

    def lines(self) -> Iterator[str]:
        """Draw the strip from the top down."""
        # Each line is put together from two patterns, which both show the branches that pass it.
        on_blank: list[str] = []  # It ends with the last branch, so short lines are drawn quickly.
        on_bar = ["─"] * self.width
        for line in range(max([*self._texts, *self._bars], default=-1) + 1):
            for x in self._branch_stops.get(line, ()):
                on_blank[x], on_bar[x] = " ", "─"
            for x in self._branch_starts.get(line, ()):
                _pad(on_blank, x + 1)
                on_blank[x] = on_bar[x] = "│"
            while on_blank and on_blank[-1] == " ":
                on_blank.pop()
            cells = on_blank.copy()
            for bar in self._bars.get(line, ()):
                _pad(cells, bar.stop)
                cells[bar] = on_bar[bar]
            for left, width, text in self._texts.get(line, ()):
                _pad(cells, left + width)
                cells[left : left + width] = [text, *[""] * (width - 1)]
            yield "".join(cells)


def strips(layout: Layout, label: Callable[[Picture], str], limit: int) -> list[Strip]:
    """Cut a layout into strips of at most `limit` columns."""
    result = [Strip(columns) for columns in _cuts(layout, limit)]
    starts = [strip.columns.start for strip in result]

    def number_at(x: int) -> int:
        return bisect_right(starts, x) - 1

    for place in layout.places:
        label_line, bar_line = 2 * place.row, 2 * place.row + 1
        text = label(place.node) or "┬"
        result[number_at(place.left)].add_text(label_line, place.left, place.width, text)
        if not place.children:
            continue
        joints = _joints(place)
        for x, joint in joints.items():
            result[number_at(x)].add_text(bar_line, x, 1, joint)
        if bar := range(min(joints), max(joints)):
            for strip in result[number_at(bar[0]) : number_at(bar[-1]) + 1]:
                strip.add_bar(bar_line, bar)
        for child in place.children:
            if lines := range(bar_line + 1, 2 * child.row):
                result[number_at(child.x)].add_branch(lines, child.x)
    return result


def _cuts(layout: Layout, limit: int) -> Iterator[range]:
    """Cut between labels if that is possible.

    Otherwise a label stands whole in the strip where it begins, which ends early to leave room.
    """
    if layout.width <= limit:
        yield range(layout.width)
        return
    inside = {x for p in layout.places for x in range(p.left + 1, p.left + p.width)}
    widest: defaultdict[int, int] = defaultdict(int)  # of the labels that begin in each column
    for place in layout.places:
        widest[place.left] = max(widest[place.left], place.width)
    start = 0
    while start < layout.width:
        edge = start + limit
        between_labels = (x for x in range(edge, start, -1) if x not in inside)
        before_overflow = (x for x in range(start + 1, edge) if x + widest[x] > edge)
        end = next(chain(between_labels, before_overflow), edge)
        yield range(start, end)
        start = end


def _joints(place: Place) -> dict[int, str]:
    """Return the character for each column where a branch meets the bar under a node."""
    down = {child.x for child in place.children}
    if down == {place.x}:
        return {place.x: "│"}
    joints = down | {place.x}
    first, last = min(joints), max(joints)
    return {x: _JOINTS[x == place.x, x in down, x > first, x < last] for x in joints}


def _pad(cells: list[str], length: int) -> None:
    cells += [" "] * (length - len(cells))
