"""What is to be drawn, whatever the format. All its text is safe to print."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeVar

from .characters import visible
from .proof import Proof

T = TypeVar("T")

SLOT, FOOT, ANCHOR = "↓", "*", "◇"  #: The marks that may follow a label.
STUB = "..."  #: It stands under the node at which a predicted spine ends.
WIDTH = 100  #: The width of a drawing in characters, where no terminal gives one.


class Look(StrEnum):
    """What a node's text is. Each format chooses a font or a colour by it."""

    LABEL = auto()
    ADDED = auto()  #: The label of a node that the grammar added to the treebank's tree.
    WORD = auto()
    FAINT = auto()  #: An empty element, or the name of an operation.
    STUB = auto()


@dataclass(eq=False, slots=True)
class Picture:
    """A node as it is to be drawn, with all that is below it."""

    text: str
    children: Sequence["Picture"] = ()
    look: Look = Look.LABEL
    mark: str = ""  #: `SLOT`, `FOOT` or `ANCHOR`, if it has one.
    upper: int = 0  #: The marker of its upper half, if that is only predicted.
    lower: int = 0  #: The same for its lower half.
    #: Its place in the sentence, if it `is_in_line`. Leaves that come in order need none.
    position: int = 0

    def __post_init__(self) -> None:
        self.text = visible(self.text)

    @property
    def is_in_line(self) -> bool:
        """Whether it is read from left to right: a leaf, or any word of a derivation tree."""
        return not self.children or self.look is Look.WORD

    @property
    def is_predicted(self) -> bool:
        return bool(self.upper or self.lower)

    @property
    def marker_digits(self) -> int:
        """The length of the longer of its two markers, which stand one above the other."""
        return len(str(max(self.upper, self.lower))) if self.is_predicted else 0


class Panel:
    """A tree under the lines of its caption.

    A function may stand for the tree. It is called at each use, so only one such tree is held.
    """

    def __init__(self, tree: Picture | Callable[[], Picture], *caption: str) -> None:
        self._tree, self.caption = tree, list(map(visible, caption))

    @property
    def tree(self) -> Picture:
        return self._tree if isinstance(self._tree, Picture) else self._tree()


class Section:
    """A title, trees side by side or a proof, and lines of text below. Any may be missing."""

    def __init__(
        self,
        title: str = "",
        panels: Iterable[Panel] = (),
        lines: Iterable[str] = (),
        proof: Proof | None = None,
    ) -> None:
        self.title, self.panels, self.proof = visible(title), list(panels), proof
        self.lines = list(map(visible, lines))


def shelved(
    items: Iterable[T], size: Callable[[T], int], width: int, gap: int
) -> Iterator[list[T]]:
    """Fill rows, each with as many items as fit into the width, and with at least one.

    >>> list(shelved(["one", "two", "seventeen"], len, width=8, gap=1))
    [['one', 'two'], ['seventeen']]
    """
    shelf: list[T] = []
    used = 0
    for item in items:
        if shelf and used + size(item) > width:
            yield shelf
            shelf, used = [], 0
        shelf.append(item)
        used += size(item) + gap
    if shelf:
        yield shelf
