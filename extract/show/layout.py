"""Find where each node of a picture stands, in any unit of width.

Each leaf has a column. A node with a middle child stands in that child's column, and any other
gets a new one. So a branch runs down a column of its own, and never through a label. No two leaves
overlap, even in different rows, so the words read from left to right in the order of the sentence.

In a derivation tree, words have children. Each such word counts here as a leaf below itself.
"""

import sys
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from ..trees.brackets import preorder
from .picture import Picture
from .skyline import Skyline


@dataclass(eq=False, slots=True)
class _Column:
    """The labels and branches that are centred on one vertical line."""

    leaf: int  #: The number of its own leaf or, if it has none, of the leaf that it follows.
    serial: int = 0  #: It orders the columns that follow one leaf. The leaf's own has 0.
    #: The rows and the width of each label and each branch that it holds.
    contents: list[tuple[range, int]] = field(default_factory=list)
    x: int = 0

    def order(self) -> tuple[int, int]:
        return self.leaf, self.serial


#: For each column, those next to it on one side in any row, with the least distance to each.
_Neighbours = defaultdict[_Column, list[tuple[_Column, int]]]


@dataclass(eq=False, slots=True)
class Place:
    """A node of a picture, with the place that it was given."""

    node: Picture
    width: int
    row: int  #: Rows are counted from the top.
    children: list["Place"] = field(default_factory=list)
    first: int = 0  #: The number of its leftmost leaf, in the order of the sentence.
    last: int = 0  #: The number of its rightmost leaf.
    column: _Column = field(init=False)

    @property
    def x(self) -> int:
        """The middle of the label."""
        return self.column.x

    @property
    def left(self) -> int:
        return self.x - _before(self.width)


class Layout(NamedTuple):
    """All the nodes of a picture in their places, and the size of the whole."""

    places: list[Place]  #: Each node comes before its children.
    width: int
    rows: int
    crossing: bool  #: Whether any branches cross.


def lay_out(tree: Picture, measure: Callable[[Picture], int], gap: int) -> Layout:
    """Place the nodes. `measure` gives a label's width, and `gap` is the least room between two.

    >>> tree = Picture("S", [Picture("NP"), Picture("VP")])
    >>> layout = lay_out(tree, lambda node: len(node.text), gap=2)
    >>> [(place.node.text, place.row, place.left) for place in layout.places]
    [('S', 0, 2), ('NP', 1, 0), ('VP', 1, 4)]
    """
    places = _in_rows(tree, measure)
    leaves = [place for place in places if place.node.is_in_line]
    for index, leaf in enumerate(sorted(leaves, key=lambda leaf: leaf.node.position)):
        leaf.first = leaf.last = index
        leaf.column = _Column(index)
    between = _assign_columns(places)
    if crossing := any(map(_has_crossing, places)):
        _stack(places)
    rows = max(place.row for place in places) + 1
    for place in places:
        place.column.contents.append((range(place.row, place.row + 1), place.width))
        for child in place.children:
            if branch := range(place.row + 1, child.row):
                child.column.contents.append((branch, 1))
    # The leaves are also spaced as if they all stood in one more row, which keeps them in order.
    for leaf in leaves:
        leaf.column.contents.append((range(rows, rows + 1), leaf.width))
    _space(sorted({place.column for place in places}, key=_Column.order), between, gap)
    return Layout(places, max(place.left + place.width for place in places), rows, crossing)


def _in_rows(tree: Picture, measure: Callable[[Picture], int]) -> list[Place]:
    """Make a place for each node, in preorder, one row below that of its parent."""
    places = []
    for place in preorder(Place(tree, max(measure(tree), 1), row=0)):
        # The walk goes on to these children, as it looks at them only after this turn of the loop.
        below = place.row + 1
        place.children = [Place(c, max(measure(c), 1), below) for c in place.node.children]
        places.append(place)
    return places


def _assign_columns(places: list[Place]) -> list[Place]:
    """Give each phrase a column, and return those that got a new one, children before parents."""
    between = []
    for place in reversed(places):
        if not (children := sorted(place.children, key=lambda child: child.column.order())):
            continue
        spanned = [place, *children] if place.node.is_in_line else children
        place.first, place.last = min(p.first for p in spanned), max(p.last for p in spanned)
        if place.node.is_in_line:
            continue
        left, right = children[(len(children) - 1) // 2], children[len(children) // 2]
        if left is right:
            place.column = left.column
        else:
            between.append(place)
            leaf = max(left.column.leaf, min(left.last, right.column.leaf - 1))
            place.column = _Column(leaf, serial=len(between))
    return between


def _has_crossing(place: Place) -> bool:
    """Tell whether a node's children are out of order, or one reaches round the node's own word."""
    children, own = place.children, place.column.leaf
    if place.node.is_in_line and any(child.first < own < child.last for child in children):
        return True
    return any(left.last > right.first for left, right in pairwise(children))


def _stack(places: list[Place]) -> None:
    """Choose rows for crossing branches: words at the bottom, and a node above all it spans."""
    skyline: Skyline[Place] = Skyline()
    heights: dict[Place, int] = {}
    for _, equals in groupby(sorted(places, key=_precedence), _precedence):
        for place in _in_turns(sorted(equals, key=lambda place: place.first)):
            beneath = skyline.cover(range(place.first, place.last + 1), place)
            heights[place] = max((heights[other] + 1 for other in beneath), default=0)
    top = max(heights.values())
    for place, height in heights.items():
        place.row = top - height


def _precedence(place: Place) -> tuple[int, int]:
    """Narrow nodes are stacked first, and among those the deepest, so children precede parents."""
    return place.last - place.first, -place.row


def _in_turns(places: list[Place]) -> list[Place]:
    """Reorder equally wide nodes, given from left to right, into turns that have no overlap.

    If each overlaps the next, they would otherwise climb like a staircase; this way, two rows do.
    """
    turns: dict[Place, int] = {}
    latest: deque[Place] = deque()  # The last node of each turn, from left to right.
    for place in places:
        if latest and latest[0].last < place.first:
            turns[place] = turns[latest.popleft()]
        else:
            turns[place] = len(latest)
        latest.append(place)
    return sorted(places, key=lambda place: turns[place])


def _space(columns: list[_Column], between: list[Place], gap: int) -> None:
    """Push the columns to the left; then centre the new ones, as far as their neighbours allow."""
    on_left, on_right = _neighbours(columns, gap)

    def clear_of_left(column: _Column, x: int) -> int:
        for other, distance in on_left[column]:
            x = max(x, other.x + distance)
        return x

    least = 0
    for column in columns:
        column.x = clear_of_left(column, least)
        least = column.x + 1
    for place in between:
        column, ends = place.column, [child.x for child in place.children]
        x = clear_of_left(column, (min(ends) + max(ends)) // 2)
        column.x = min([x, *(other.x - distance for other, distance in on_right[column])])


def _neighbours(columns: list[_Column], gap: int) -> tuple[_Neighbours, _Neighbours]:
    """Find the neighbours to the left and the right. A branch counts once, however long it is."""
    on_left: _Neighbours = defaultdict(list)
    on_right: _Neighbours = defaultdict(list)
    skyline: Skyline[tuple[_Column, int]] = Skyline()  # The last column of each row, and its width.
    # The left edge counts as a column, which stands so far out that a label can begin at 0.
    edge = _Column(leaf=-1, x=-gap - 1)
    skyline.cover(range(sys.maxsize), (edge, 1))
    for column in columns:
        for rows, width in column.contents:
            for other, its_width in skyline.cover(rows, (column, width)):
                distance = its_width - _before(its_width) + gap + _before(width)
                on_left[column].append((other, distance))
                on_right[other].append((column, distance))
    return on_left, on_right


def _before(width: int) -> int:
    """Tell how much of a label lies to the left of its middle."""
    return (width - 1) // 2
