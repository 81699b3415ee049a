"""Head-outward binarisation, and the rules of the binary trees.

A phrase is built up from its head child: first the sisters on the right join it one by one, and
then those on the left. Each step but the last makes a *piece* of the phrase. A piece's symbol has
only the last few children that have joined, so the grammar accepts phrases that it has not seen.

>>> from .heads import headed_tree
>>> tree = headed_tree(derivation_of("(NP (DT a) (JJ big) (NN dog) (PP (IN at) (NN home)))"))
>>> for rule in reversed(binarise(tree, MarkovOrder(horizontal=1, vertical=1)).rules):
...     print(rule)
ROOT NP 0
NP DT NP|<l:JJ> 01
NP|<l:JJ> JJ NP|<r:PP> 01
NP|<r:PP> NN PP 01
PP IN NN 01
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from ...runtime.caches import Memo
from ...trees.label import ROOT, Label
from ...trees.node import Node
from .heads import HeadedTree
from .lowering import lower_loose_words
from .notation import ANCESTORS, FAN_OUT, LOWERED, PIECE, SEPARATOR, spell_label

#: A run of adjacent words, as its first position and the one after its last.
Block = tuple[int, int]


class Rule(NamedTuple):
    """A rule with one or two children. Its yield function is explained at `combine`."""

    parent: str
    children: tuple[str, ...]
    yield_function: str

    @property
    def fan_out(self) -> int:
        return self.yield_function.count(",") + 1

    def __str__(self) -> str:
        return " ".join([self.parent, *self.children, self.yield_function])


class MarkovOrder(NamedTuple):
    """How much of its surroundings a symbol remembers."""

    horizontal: int  #: A piece names this many of its children, the last ones to have joined.
    vertical: int  #: With 1 a phrase has only its own label, with 2 its parent's too, and so on.


@dataclass(slots=True)
class Constituent:
    """A node of a binarised tree. Its fan-out is the number of its blocks."""

    symbol: str
    blocks: list[Block]
    children: tuple["Constituent", ...] = ()  #: They are in the order of their first words.


class Binarised(NamedTuple):
    """A binary tree, with what a grammar counts in it."""

    root: Constituent
    rules: list[Rule]  #: There is one for each phrase and each piece, from the bottom up.
    tags: dict[int, str]  #: The symbol of the tag at each position.


def binarise(tree: HeadedTree, order: MarkovOrder, functions: bool = False) -> Binarised:
    """Binarise a tree, which is changed on the way. With `functions`, its symbols have those."""
    lowered = lower_loose_words(tree.root)
    nodes, spellings = tree.root.nodes(), _SPELLINGS[functions]
    labels = {node: spellings[node.label] for node in nodes}
    labels[tree.root] = ROOT
    ancestors = _ancestor_marks(nodes, labels, order.vertical - 1)
    built: dict[Node, Constituent] = {}
    rules: list[Rule] = []
    tags: dict[int, str] = {}
    for node in reversed(nodes):
        label = labels[node]
        if not node.children:
            symbol = tags[node.start] = label + LOWERED if node in lowered else label
            built[node] = Constituent(symbol, [(node.start, node.start + 1)])
            continue
        children, above = [built[child] for child in node.children], ancestors.get(node, "")
        if len(children) == 1:
            built[node] = _over_one(label + above, children[0], rules)
            continue
        head = _index_of_head(children, tree.head_words.get(node))
        so_far = children[head]
        child_labels = tuple([labels[child] for child in node.children])
        for index, mark in _STEPS[child_labels, head, order.horizontal]:
            pair = (so_far, children[index]) if index > head else (children[index], so_far)
            so_far = _over_two(label + mark + above, pair, rules)
        built[node] = so_far
    return Binarised(built[tree.root], rules, tags)


def _steps(labels: Sequence[str], head: int, horizontal: int) -> list[tuple[int, str]]:
    """List the sisters of a head in the order of joining, each with the mark of what it makes.

    >>> _steps(["DT", "NN", "PP", "SBAR"], head=1, horizontal=2)
    [(2, '|<r:NN;PP>'), (3, '|<r:PP;SBAR>'), (0, '')]
    """
    *inner, outermost = *range(head + 1, len(labels)), *reversed(range(head))
    remembered = deque([labels[head]], maxlen=min(horizontal, len(labels)))
    steps = []
    for index in inner:
        remembered.append(labels[index])
        side = "r" if index > head else "l"
        steps.append((index, f"{PIECE}{side}:{SEPARATOR.join(remembered)}>"))
    return [*steps, (outermost, "")]


_STEPS: Memo[tuple[Sequence[str], int, int], list[tuple[int, str]]] = Memo(lambda key: _steps(*key))
_SPELLINGS = {
    with_function: Memo[Label, str](partial(spell_label, with_function=with_function))
    for with_function in (False, True)
}


def _ancestor_marks(nodes: list[Node], labels: dict[Node, str], count: int) -> dict[Node, str]:
    """Name up to `count` phrases above each node but the ROOT, the nearest first."""
    if not count:
        return {}
    above: dict[Node, list[str]] = {}
    for node in nodes:
        above |= dict.fromkeys(node.children, [labels[node], *above.get(node, ())][:count])
    return {node: f"{ANCESTORS}{SEPARATOR.join(names)}>" for node, names in above.items()}


def _index_of_head(children: list[Constituent], head_word: int | None) -> int:
    """Find the child that has the head word. If none has, the first one stands in."""
    if head_word is not None:
        for index, child in enumerate(children):
            for start, end in child.blocks:
                if start <= head_word < end:
                    return index
    return 0


def _over_one(name: str, child: Constituent, rules: list[Rule]) -> Constituent:
    """Make a node over one child, and add its rule to `rules`."""
    symbol = _with_fan_out(name, child.blocks)
    rules.append(Rule(symbol, (child.symbol,), ",".join(["0"] * len(child.blocks))))
    return Constituent(symbol, child.blocks, (child,))


def _over_two(name: str, pair: tuple[Constituent, Constituent], rules: list[Rule]) -> Constituent:
    """Make a node over two children, and add its rule to `rules`."""
    first, second = pair
    blocks, function = combine(first.blocks, second.blocks)
    symbol = _with_fan_out(name, blocks)
    rules.append(Rule(symbol, (first.symbol, second.symbol), function))
    return Constituent(symbol, blocks, pair)


def _with_fan_out(name: str, blocks: Sequence[Block]) -> str:
    return f"{name}{FAN_OUT}{len(blocks)}" if len(blocks) > 1 else name


def combine(first: Sequence[Block], second: Sequence[Block]) -> tuple[list[Block], str]:
    """Give the blocks of two children's parent, and the yield function that says how they arise.

    That has a 0 for each block of the first child, a 1 for each of the second, and a comma at
    each gap.

    >>> combine([(0, 1), (5, 7)], [(1, 3)])
    ([(0, 3), (5, 7)], '01,0')
    """
    if len(first) == len(second) == 1 and first[0][1] == second[0][0]:  # Most rules are like this.
        return [(first[0][0], second[0][1])], "01"
    blocks: list[Block] = []
    components: list[str] = []
    owners = dict.fromkeys(first, "0") | dict.fromkeys(second, "1")
    for (start, end), owner in sorted(owners.items()):
        if blocks and blocks[-1][1] == start:
            blocks[-1] = blocks[-1][0], end
            components[-1] += owner
        else:
            blocks.append((start, end))
            components.append(owner)
    return blocks, ",".join(components)
