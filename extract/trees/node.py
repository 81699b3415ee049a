"""The one tree type: nodes over word positions, so that crossing branches cost nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import Struct

from .. import limits
from ..errors import FormatError
from .brackets import preorder
from .label import Label

EMPTY = -1  #: the `start` of a node that holds no word

#: Shared by all leaves, and never changed.
NO_CHILDREN: list["Node"] = []

#: Kinds in `Sentence.left_out`. A compound that is read as one word keeps only one of its leaves.
CHILDLESS_PHRASE, JOINED_PART = "phrase without children", "joined into compounds"


class Node(Struct, eq=False, gc=False):
    """A phrase, a tag or an empty element.

    `start` is the position of the node's first word, counted from 0. A tag has no children and
    stands for the word at `start`; an empty element has neither children nor a position.
    Children are ordered by `start`, with those that hold no word in their place between them.
    A node is equal only to itself. Trees have no cycles, so the garbage collector passes them over.
    """

    label: Label
    children: list["Node"]
    start: int

    def nodes(self) -> list["Node"]:
        """List this node and all below it, level by level. Reversed, children come first."""
        nodes = [self]
        for node in nodes:
            nodes += node.children
        return nodes

    def preorder(self) -> Iterator["Node"]:
        return preorder(self)

    def frontier(self) -> list["Node"]:
        """List the tags and the empty elements below this node, in the order of the tree."""
        # Uncrossing and writing ask this of every tree, and `preorder` would take twice as long.
        leaves, waiting = [], [self]
        while waiting:
            node = waiting.pop()  # This takes the last child first.
            if node.children:
                waiting += node.children
            else:
                leaves.append(node)
        leaves.reverse()
        return leaves

    def positions(self) -> list[int]:
        """List the positions of the words below this node, in the order of the tree."""
        return [leaf.start for leaf in self.frontier() if leaf.start != EMPTY]

    def parents(self) -> dict["Node", "Node"]:
        """Map each node below this one to its parent."""
        return {child: node for node in self.nodes() for child in node.children}

    def copy(self) -> "Node":
        """Make a tree of new nodes with the same labels and positions."""
        copies = [Node(self.label, self.children, self.start)]
        for node in copies:
            if node.children:
                node.children = [Node(old.label, old.children, old.start) for old in node.children]
                copies += node.children
            else:
                node.children = NO_CHILDREN
        return copies[0]

    def __repr__(self) -> str:
        return f"<Node {self.label} at {self.start}>"


start_of = attrgetter("start")


def phrase(label: Label, children: list[Node]) -> Node:
    """Make a node over children that are already in order."""
    for child in children:
        if child.start != EMPTY:
            return Node(label, children, child.start)
    return Node(label, children, EMPTY)


def reorder(node: Node) -> None:
    """Sort a phrase's children after a move. One without words follows the child before it."""
    keys, last_start = {}, EMPTY
    for child in node.children:
        if child.start != EMPTY:
            last_start = child.start
        keys[child] = last_start
    node.children.sort(key=keys.__getitem__)
    node.start = phrase(node.label, node.children).start


def terminals_of(tree: Node) -> list[Node]:
    """List the tags and the empty elements from left to right, even where branches cross."""
    leaves = tree.frontier()
    starts = [leaf.start for leaf in leaves if leaf.start != EMPTY]
    if starts == sorted(starts):
        return leaves
    places: dict[Node, float] = {leaf: leaf.start for leaf in leaves}
    if len(starts) < len(leaves):
        places.update(_places_between_words(tree))
    return sorted(leaves, key=places.__getitem__)


def _places_between_words(tree: Node) -> dict[Node, float]:
    """Place each node without words just before its next sister, or else at its phrase's end.

    The place between the words 2 and 3 is 2.5.
    """
    nodes = tree.nodes()
    last_word: dict[Node, int] = {}
    for node in reversed(nodes):
        last_word[node] = max(map(last_word.__getitem__, node.children), default=node.start)
    places: dict[Node, float] = {}
    for node in nodes:
        place = places[node] if node.start == EMPTY else last_word[node] + 0.5
        for child in reversed(node.children):
            if child.start == EMPTY:
                places[child] = place
            else:
                place = child.start - 0.5
    return places


class SecondaryEdge(NamedTuple):
    """An edge to a second parent, as from a subject that two coordinated clauses share."""

    child: Node
    parent: Node
    label: str


class Original(NamedTuple):
    """A sentence as an XML or export file has it, with all that its tree does not hold."""

    #: The sentence's XML element, or its export rows by line. Only its format knows the type.
    parsed: Any
    #: The node made from each element or line. For the French Treebank, only from each `<w>`.
    nodes: dict[Any, Node]


@dataclass(slots=True)
class Sentence:
    """A tree with its words, and what else the treebank says about them."""

    id: str
    words: list[str]  #: as the source spells them; empty elements are not words
    tree: Node
    lemmas: list[str] | None = None  #: one for each word, empty where unknown
    morphology: list[str] | None = None  #: likewise
    secondary: list[SecondaryEdge] = field(default_factory=list)
    repairs: list[str] = field(default_factory=list)  #: what the reader had to mend
    #: A kind for each leaf of the source that is neither a word nor an empty element: "CODE".
    left_out: list[str] = field(default_factory=list)
    #: Whether the source's format lets branches cross and punctuation hang on nothing.
    may_cross: bool = False
    #: Category and edge label as the source has them, where a label alone does not show that.
    spellings: dict[Node, tuple[str, str]] | None = None
    original: Original | None = None  #: only if the reader is asked for it
    #: What a CoNLL-U source has beside the tree, as text that only `formats.conllu` reads.
    conllu: str = ""

    def leaves(self) -> list[Node]:
        """List the tag node of each word, in the order of the words."""
        tags = [n for n in self.tree.nodes() if not n.children and n.start != EMPTY]
        return sorted(tags, key=start_of)

    def tags(self) -> list[str]:
        return [leaf.label.category for leaf in self.leaves()]

    def is_continuous(self) -> bool:
        """Tell whether no branches cross."""
        return self.tree.positions() == list(range(len(self.words)))


def check_size(sentence: Sentence) -> None:
    """Refuse a sentence that is past the limits."""
    if len(sentence.words) > limits.MAX_WORDS:
        raise FormatError(f"{len(sentence.words):,} words; the limit is {limits.MAX_WORDS:,}")
    level, empties = [sentence.tree], 0
    for _ in range(limits.MAX_DEPTH + 2):  # the wrapper and the tags are not counted
        level = [child for node in level for child in node.children]
        empties += sum(node.start == EMPTY and not node.children for node in level)
        if empties > limits.MAX_EMPTIES:
            raise FormatError(f"more than {limits.MAX_EMPTIES:,} empty elements")
        if not level:
            return
    raise FormatError(f"nested more than {limits.MAX_DEPTH:,} levels deep")
