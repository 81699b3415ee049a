"""The inverse of cutting: combine supertags into the derived tree, by their heads alone.

A word's head says whose tree its own attaches to, and its supertag says how and where. Initial
trees fill the slots of their head in word order. An auxiliary or a sister tree names its site by
category and rank, and a sister tree then falls into place among the children by word order.

>>> from ..trees.brackets import write_brackets
>>> supertags = ["(NP (NNP <>))", "(S (NP) (VP (VBZ <>) (SBAR (S*))))", "(S (VP (VB <>)))"]
>>> derivation = Derivation("", ["Ann", "says", "go"], [], [2, 3, 0], supertags)
>>> write_brackets(derive(derivation).tree, lambda node: node.label.category)
'(S (NP (NNP)) (VP (VBZ) (SBAR (S (VP (VB))))))'
"""

from bisect import insort
from itertools import repeat
from typing import Any, NamedTuple

from msgspec import Struct

from ..errors import DerivationError
from ..runtime.caches import Memo
from ..runtime.recursion import deep_recursion
from ..trees.label import Label
from ..trees.node import NO_CHILDREN, Node, start_of
from .derivation import NONE, Derivation, full_labels
from .parts import TOWARDS_FOOT, Part, PartKind, TreeKind
from .template import Template

NO_HEAD = -1  #: In `Derived.heads`, the head of the root.

_TAG = 0  #: The index of the site that is the anchor's tag.
_SISTER = TreeKind.SISTER
_NO_MODIFIERS: dict[int, list[int]] = {}  #: It is shared, and never changed.

# Where a child of a new node comes from. Any other number is the index of a slot.
_HEAD_CHILD = -1
_TRUNK = -2  #: On the spine, the child that is the foot or leads to it.


class _Recipe(NamedTuple):
    """How to build one node of the spine or the trunk."""

    site: int  #: Its index among its tree's sites.
    label: Label
    #: Where each child with words comes from. It is None if there is only the head child.
    sources: list[int] | None


class LabelledTemplate:
    """A supertag with the functions and indices of one use, laid out for building nodes fast."""

    __slots__ = ("kind", "labels", "site_for", "spine", "tag", "template", "trunk")

    def __init__(self, supertag: str, functions: str, indices: str) -> None:
        self.template = template = Template.parse(supertag)
        if template.is_prediction:
            raise DerivationError(f"{template} has no anchor")
        self.kind = template.kind
        self.labels: dict[Part, Label] = full_labels(template, functions, indices)
        self.tag = self.labels[template.spine[0]]
        self.site_for: Memo[Template, int] = Memo(template.site_for)
        slots = {slot: index for index, slot in enumerate(template.slots)}
        recipes = [
            _Recipe(site, self.labels[part], _sources(part, slots))
            for site, part in enumerate(template.site_parts)
        ]
        # Both go from the bottom up. The tag has no children, and so needs no recipe.
        self.spine = recipes[1 : len(template.spine)]
        self.trunk = recipes[len(template.spine) :][::-1]


def _sources(part: Part, slots: dict[Part, int]) -> list[int] | None:
    sources = []
    for index, child in enumerate(part.children):
        if index == part.head:
            sources.append(_HEAD_CHILD)
        elif child.kind in TOWARDS_FOOT:
            sources.append(_TRUNK)
        elif child.kind is PartKind.SLOT:
            sources.append(slots[child])
    return sources if len(sources) > 1 else None


_LABELLED: Memo[tuple[str, str, str], LabelledTemplate] = Memo(lambda key: LabelledTemplate(*key))


class Derived(Struct, frozen=True):
    """A derived tree, and which word supplied which of its nodes.

    The tree still has its added nodes, and no empty ones yet. Words are given by their positions,
    counted from 0. Where a tree has adjoined, the site's two halves are in two different nodes.
    """

    tree: Node
    heads: list[int]
    trees: list[LabelledTemplate]
    #: For each word, the nodes that have the lower halves of its spine, from its tag up.
    spines: list[list[Node]]
    #: For each word whose tree has a trunk, the nodes with its lower halves, from the top down.
    trunks: dict[int, list[Node]]
    #: For each word, the node by which its tree attaches: the root, or what has adjoined there.
    tops: list[Node]
    #: For a node at which a tree has adjoined, the node that now has its upper half.
    uppers: dict[Node, Node]
    feet: dict[int, Node]  #: For each word with an auxiliary tree, the node at its foot.
    fillers: dict[int, list[int]]  #: For each word with slots, the words that fill them.

    def site_nodes(self, word: int) -> list[Node]:
        """List the node that has the lower half of each site of a word's tree."""
        return self.spines[word] + self.trunks[word] if word in self.trunks else self.spines[word]


@deep_recursion
def derive(derivation: Derivation) -> Derived:
    """Combine a derivation's trees. Whether the words end up in order is for the caller to check.

    Raises `DerivationError` if the trees do not fit together.
    """
    blank = repeat(NONE)
    cells = zip(
        derivation.supertags,
        derivation.functions or blank,
        derivation.indices or blank,
        strict=False,
    )
    trees = list(map(_LABELLED.__getitem__, cells))
    heads = [head - 1 for head in derivation.heads]
    if heads.count(NO_HEAD) != 1 or min(heads) < NO_HEAD or max(heads) >= len(trees):
        raise DerivationError("exactly one head must be 0, and the others numbers of words")
    root = heads.index(NO_HEAD)
    if trees[root].kind is not TreeKind.INITIAL:
        raise DerivationError(f"word {root + 1} is the root, but has no initial tree")
    builder = _Builder(trees, heads)
    tree = builder.build(root, None)
    if None in builder.tops:
        raise DerivationError(f"the heads of word {builder.tops.index(None) + 1} run in a circle")
    return Derived(
        tree,
        heads,
        trees,
        builder.spines,
        builder.trunks,
        builder.tops,
        builder.uppers,
        builder.feet,
        builder.fillers,
    )


class _Builder:
    """Builds the nodes of one derived tree, and fills in the fields of `Derived` as it goes."""

    def __init__(self, trees: list[LabelledTemplate], heads: list[int]) -> None:
        self.trees = trees
        self.spines: list[Any] = [None] * len(trees)
        self.tops: list[Any] = [None] * len(trees)
        self.trunks: dict[int, list[Node]] = {}
        self.uppers: dict[Node, Node] = {}
        self.feet: dict[int, Node] = {}
        self.fillers: dict[int, list[int]] = {}
        #: For each word, the other words that attach to its tree, by the index of their site.
        self.modifiers: list[dict[int, list[int]]] = [_NO_MODIFIERS] * len(trees)

        fillers, modifiers, initial = self.fillers, self.modifiers, TreeKind.INITIAL
        for word, tree in enumerate(trees):
            head = heads[word]
            if tree.kind is initial:
                fillers.setdefault(head, []).append(word)
                continue
            site = trees[head].site_for[tree.template]
            if modifiers[head]:
                modifiers[head].setdefault(site, []).append(word)
            else:
                modifiers[head] = {site: [word]}

    def build(self, word: int, foot: Node | None) -> Node:
        """Build a word's tree with all that attaches to it. `foot` is the node it adjoins at."""
        tree = self.trees[word]
        node = Node(tree.tag, NO_CHILDREN, word)
        spine = self.spines[word] = [node]
        modifiers = self.modifiers[word]
        if tree.template.slots or word in self.fillers:
            slots, fillers = len(tree.template.slots), len(self.fillers.get(word, ()))
            if slots != fillers:
                raise DerivationError(f"word {word + 1} has {slots} slots and {fillers} arguments")
        elif not modifiers and not foot:  # Most words have nothing but a spine, and end here.
            for _, label, _ in tree.spine:
                spine.append(node := Node(label, [node], word))
            self.tops[word] = node
            return node

        trunk = foot
        if foot and tree.trunk:
            self.trunks[word] = []
            trunk = self._build_line(word, foot, tree.trunk, None, self.trunks[word])
            self.trunks[word].reverse()
        if _TAG in modifiers:
            node = self._attach(modifiers[_TAG], node)
        top = self.tops[word] = self._build_line(word, node, tree.spine, trunk, spine)
        if foot:
            # The root was built with the label of the foot. Of the two halves of the site, the
            # upper one keeps the site's label, and the lower one takes the foot's.
            top.label, foot.label = foot.label, top.label
            self.feet[word], self.uppers[foot] = foot, top
        return top

    def _build_line(
        self, word: int, node: Node, recipes: list[_Recipe], trunk: Any, built: list[Node]
    ) -> Node:
        """Build a spine or a trunk above `node`, add its nodes to `built`, and return the top."""
        modifiers = self.modifiers[word]
        for site, label, sources in recipes:
            if sources is None:
                children = [node]
            else:
                children = []
                for source in sources:
                    if source == _HEAD_CHILD:
                        children.append(node)
                    elif source == _TRUNK:
                        children.append(trunk)
                    else:
                        children.append(self._fill_slot(word, source))
            node = Node(label, children, children[0].start)
            built.append(node)
            if site in modifiers:
                node = self._attach(modifiers[site], node)
        return node

    def _attach(self, words: list[int], site: Node) -> Node:
        """Attach sister trees and at most one auxiliary tree, and return the node on top."""
        adjoined = None
        for word in words:
            if self.trees[word].kind is _SISTER:
                insort(site.children, self.build(word, None), key=start_of)
                site.start = site.children[0].start
            elif adjoined is None:
                adjoined = word
            else:
                raise DerivationError(f"words {adjoined + 1} and {word + 1} adjoin at one node")
        return site if adjoined is None else self.build(adjoined, site)

    def _fill_slot(self, word: int, index: int) -> Node:
        argument, slot = self.fillers[word][index], self.trees[word].template.slots[index].label
        filler = self.build(argument, None)
        if filler.label.category != slot.category:
            raise DerivationError(f"word {argument + 1} does not fit the slot {slot}")
        if slot.added:
            filler.label = filler.label.replace(added=1)
        return filler
