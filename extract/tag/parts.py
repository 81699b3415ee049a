"""The nodes of elementary trees, and the places at which other trees attach to them."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Protocol, TypeVar

from msgspec import Struct

from ..errors import DerivationError
from ..trees.brackets import HasChildren, preorder
from ..trees.label import Label


class TreeKind(StrEnum):
    """How an elementary tree attaches to another."""

    INITIAL = "initial"  #: It fills a slot.
    AUXILIARY = "auxiliary"  #: It splits a node, whose lower half goes under its foot.
    SISTER = "sister"  #: It becomes one more child of a node.


class PartKind(StrEnum):
    """What a node is to its elementary tree."""

    SPINE = "spine"  #: A phrase above the anchor's tag.
    ANCHOR = "anchor"  #: The anchor's tag.
    STUB = "stub"  #: The node at which a prediction tree's spine ends.
    TRUNK = "trunk"  #: A phrase between the spine and the foot.
    FOOT = "foot"
    SLOT = "slot"
    EMPTY = "empty"  #: An empty element, or a phrase that holds nothing else.


#: The leaves that wait for another tree to give them their lower half.
OPEN_LEAVES = (PartKind.SLOT, PartKind.FOOT)
ON_SPINE = (PartKind.SPINE, PartKind.ANCHOR, PartKind.STUB)
TOWARDS_FOOT = (PartKind.TRUNK, PartKind.FOOT)
#: The phrases that have words below them, and so can take sister trees.
OVERT_PHRASES = (PartKind.SPINE, PartKind.TRUNK)


class Part:
    """A node of an elementary tree. It is never changed, and is equal only to itself.

    `head` is the index of the child that continues the spine, or on the trunk, of the child that
    leads to the foot.
    """

    __slots__ = ("_overt_bounds", "children", "head", "kind", "label")

    def __init__(
        self, label: Label, kind: PartKind, children: tuple["Part", ...] = (), head: int = 0
    ) -> None:
        self.label, self.kind, self.children, self.head = label, kind, children, head
        self._overt_bounds: list[int] | None = None

    def preorder(self) -> Iterator["Part"]:
        return preorder(self)

    @property
    def left(self) -> tuple["Part", ...]:
        """The children before the head child."""
        return self.children[: self.head]

    @property
    def right(self) -> tuple["Part", ...]:
        """The children after the head child."""
        return self.children[self.head + 1 :]

    @property
    def places(self) -> list[int]:
        """The place of a sister tree in each gap between the children: see `sister_places`."""
        return sister_places(self.left, self.right)

    @property
    def overt_bounds(self) -> list[int]:
        """The indices of the children that are not empty, between -1 and the number of children."""
        if self._overt_bounds is None:
            overt = [i for i, child in enumerate(self.children) if child.kind is not PartKind.EMPTY]
            self._overt_bounds = [-1, *overt, len(self.children)]
        return self._overt_bounds

    def gap(self, overt_before: int, place: int) -> int:
        """Count the children that come before a sister tree. This undoes `sister_places`.

        Word order tells only `overt_before`, the number of children with words before the sister.
        Its `place` tells where it stands among the empty children next to it.
        """
        bounds = self.overt_bounds
        first_gap, last_gap = bounds[overt_before] + 1, bounds[overt_before + 1]
        if place > last_gap - first_gap:
            raise DerivationError(f"a site names {place} empty elements, and there are fewer")
        is_left_of_head = last_gap <= self.head
        return first_gap + place if is_left_of_head else last_gap - place

    def __repr__(self) -> str:
        return f"<Part {self.label}, {self.kind}>"


class _Headed(HasChildren, Protocol):
    """A node of an elementary tree, in any form, that knows the index of its head child."""

    head: int


_Node = TypeVar("_Node", bound=_Headed)


def head_line(top: _Node) -> list[_Node]:
    """List a node, its head child, that one's head child, and so on down to a leaf."""
    line = [top]
    while line[-1].children:
        line.append(line[-1].children[line[-1].head])
    return line


def sister_places(left: Sequence[Part], right: Sequence[Part]) -> list[int]:
    """Give the *place* of a sister tree in each gap of a node, from the first gap to the last.

    `left` and `right` are the node's children on either side of its head child. A sister's place
    is the `n` of `@k.n`: how many empty children lie beyond it, as seen from the head child,
    before the next child with words. For a verb with a trace and then a slot on its right:

    >>> trace = Part(Label.of_empty("*T*"), PartKind.EMPTY)
    >>> slot = Part(Label.of("PP"), PartKind.SLOT)
    >>> sister_places([], [trace, slot])
    [0, 1, 0, 0]
    """

    def from_the_outside(children: Sequence[Part]) -> list[int]:
        places = [0]
        for child in children:
            places.append(places[-1] + 1 if child.kind is PartKind.EMPTY else 0)
        return places

    return from_the_outside(left) + from_the_outside(right[::-1])[::-1]


class Site(Struct, frozen=True):
    """A node at which auxiliary and sister trees attach, with the *rank* by which they name it.

    A tree's sites are counted up its spine, and then down its trunk. The rank, the `k` of `@k`,
    says how many earlier sites would have taken the same tree. A tag takes no sister tree, so the
    two ranks differ where a phrase has the category of the anchor's tag.
    """

    category: str
    auxiliary_rank: int
    sister_rank: int
    earlier: "Site | None"  #: The site that is counted before it. Only the tag has none.

    @staticmethod
    def after(earlier: "Site | None", category: str) -> "Site":
        """Make the site that is counted next."""
        alike = earlier
        while alike and alike.category != category:
            alike = alike.earlier
        if alike is None:
            return Site(category, 0, 0, earlier)
        is_tag = alike.earlier is None
        sister_rank = 0 if is_tag else alike.sister_rank + 1
        return Site(category, alike.auxiliary_rank + 1, sister_rank, earlier)
