"""Cut an annotated tree into one elementary tree for each word.

Every phrase has a head child. Following the head children up from a word gives the *spine* of that
word's tree, and the tree ends at the first phrase that is no head child. There it is cut off:

- an argument leaves a slot behind in the tree of its head, and becomes an initial tree;
- a modifier leaves nothing behind, and becomes a sister tree or an auxiliary tree.

Which of the two a modifier becomes is the choice of a style: see `styles`.

>>> show_cutting("(S (NP-SBJ (DT The) (NN dog)) (VP (VP (VBZ barks)) (ADVP (RB often))))")
The    on dog    (NP* (DT <>))
dog    on barks  (NP (NN <>))
barks            (S (NP) (VP (VBZ <>)))
often  on barks  (VP (VP*) (ADVP (RB <>)))

A corpus repeats the same few productions. So each distinct one is turned into a *plan* once, each
distinct tree is grown and written once, and cutting a sentence is little more than look-ups.
"""

from typing import Any, NamedTuple

from msgspec import Struct

from ..annotate import Analysis, Annotation, Rules, Sign, Status
from ..runtime.caches import Memo
from ..runtime.recursion import deep_recursion
from ..trees.label import Label
from ..trees.node import Sentence, start_of
from ..trees.spelling import squared
from .derivation import Derivation
from .growing import Growing, Layer, Spine, WordCells, bare, extend, finish
from .parts import Part, PartKind, sister_places
from .styles import STYLES, Level

_ARGUMENT, _EMPTY = Status.ARGUMENT, Status.EMPTY  # A global is found faster than a member.


class _LevelPlan(NamedTuple):
    """How to cut one level. A child is given by its index in the treebank's phrase."""

    head: int
    #: If the level is the root of an auxiliary tree, the child that anchors that tree.
    modifier: int | None
    label: Label
    extended: Memo[Growing, Spine]  #: For a tree, that tree with this level's layer on top.
    arguments: tuple[int, ...]  #: The children that fill the layer's slots.
    sisters: tuple[tuple[int, int], ...]  #: The other children with words, each with its place.


class _Adjunction(Struct, frozen=True):
    """The last tree that adjoined on a word's spine. One more at that site adjoins at its root."""

    spine: Spine  #: The word's spine up to the site.
    anchor: int  #: The anchor of the tree that adjoined.
    tree: Spine


class Cutter:
    """Cuts sentences by one style. With `functions`, slots show the functions of their fillers."""

    def __init__(self, rules: Rules, style: str = "mixed", functions: bool = False) -> None:
        self._levels_of = STYLES[style]
        shown = rules.slot_functions if functions else frozenset()
        self._plans = Memo(self._plan_production)
        self._extended: Memo[Layer, Memo[Growing, Spine]] = Memo(
            lambda layer: Memo(lambda tree: extend(tree, layer))
        )
        self._relabelled: Memo[tuple[Spine, Label], Spine] = Memo(
            lambda key: Spine.relabelled(*key)
        )
        self._finished: Memo[tuple[Growing, str | None, int, int], WordCells] = Memo(
            lambda key: finish(*key)
        )
        # Equal leaves are one object, so that layers which hold them are equal, too.
        leaves: Memo[tuple[Label, PartKind], Part] = Memo(lambda key: Part(*key))
        self._slots: Memo[Label, Part] = Memo(
            lambda filler: leaves[_slot_label(filler, shown), PartKind.SLOT]
        )
        self._feet: Memo[Label, Part] = Memo(lambda site: leaves[bare(site), PartKind.FOOT])
        self._empties: Memo[Sign, Part] = Memo(_empty_part)

    def __call__(self, sentence: Sentence, annotation: Annotation) -> Derivation:
        heads, cells = self._cut(len(sentence.words), annotation)
        tags, supertags, functions, indices = zip(*cells, strict=True)
        all_tags = "".join(tags)
        if "[" in all_tags or "]" in all_tags:  # A supertag has `$[` for `$(`.
            pairs = zip(sentence.tags(), tags, strict=True)
            tags = tuple([own if squared(own) == tag else tag for own, tag in pairs])
        return Derivation(
            sentence.id,
            sentence.words,
            tags,
            heads,
            supertags,
            functions,
            indices,
            lemmas=sentence.lemmas,
            morphology=sentence.morphology,
            conllu=sentence.conllu,
        )

    def _cut(self, length: int, annotation: Annotation) -> tuple[list[int], list[WordCells]]:
        """Go through the phrases from the bottom up, and find each word's head and tree."""
        plans, finished = self._plans, self._finished
        # For each node: the word whose spine runs through it, and that word's tree up to there.
        anchors: list[int] = list(map(start_of, annotation.nodes))
        trees: list[Any] = annotation.signs.copy()
        # For each word: its head, counted from 1, and its finished tree.
        heads = [0] * length
        cells: list[Any] = [None] * length
        adjunctions: dict[int, _Adjunction] = {}

        # `finished[tree, host, rank, place]` is `finish` with those arguments, remembered.
        for phrase, first_child, analysis in annotation.phrases:
            for head_child, modifier_child, label, extended, arguments, sisters in plans[analysis]:
                head_node = first_child + head_child
                anchor = anchors[phrase] = anchors[head_node]
                # A phrase can have several levels, and each goes on from the head node's entry.
                # The level's `owner` is the word whose `tree` has it.
                if modifier_child is None:
                    # The level extends the spine of its head.
                    owner = anchor
                    tree = trees[phrase] = trees[head_node] = extended[trees[head_node]]
                else:
                    # The level is the root of the modifier's tree, which adjoins at the top of the
                    # head's spine. If a tree has adjoined there already, it adjoins at that one.
                    modifier_node = first_child + modifier_child
                    owner, tree = anchors[modifier_node], extended[trees[modifier_node]]
                    spine = trees[head_node]
                    last = adjunctions.get(anchor)
                    host, site = anchor, spine.site
                    if last and last.spine is spine:
                        host, site = last.anchor, last.tree.site
                    heads[owner] = host + 1
                    cells[owner] = finished[tree, None, site.auxiliary_rank, 0]
                    if spine.label is not label:  # Its top node takes this level's upper half.
                        spine = self._relabelled[spine, label]
                    trees[phrase] = trees[head_node] = spine
                    adjunctions[anchor] = _Adjunction(spine, owner, tree)

                # The trees of the other children end here, and attach to the level's owner.
                for child in arguments:
                    node = first_child + child
                    word = anchors[node]
                    heads[word], cells[word] = owner + 1, finished[trees[node], None, 0, 0]
                if sisters:
                    category, rank = tree.site.category, tree.site.sister_rank
                    for child, place in sisters:
                        node = first_child + child
                        word = anchors[node]
                        heads[word] = owner + 1
                        cells[word] = finished[trees[node], category, rank, place]

        cells[anchors[0]] = finished[trees[0], None, 0, 0]
        return heads, cells

    def _plan_production(self, production: Analysis) -> list[_LevelPlan]:
        """Plan the levels of a phrase from the bottom up, those of nodes that rules add first."""
        if not production.has_words:  # It stays whole, in the tree of its parent.
            return []
        plans = []
        for analysis in production.within():
            below = analysis.daughters[analysis.head].sign.label
            for level in self._levels_of(analysis):
                plans.append(self._plan_level(level, below))
                below = level.label
        return plans

    def _plan_level(self, level: Level, below: Label) -> _LevelPlan:
        """Sort a level's daughters into its layer and its sisters. `below` labels its head."""
        head = level.head
        modifier, conjunction = level.anchor_and_slot() if level.auxiliary else (None, None)
        on_spine = head if modifier is None else modifier
        left: list[Part] = []
        right: list[Part] = []
        empty_left: list[Label] = []
        empty_right: list[Label] = []
        arguments = []
        gaps = {}  # For each sister, how many of the layer's children come before it.
        side, empty_labels, children = left, empty_left, 0
        for index, daughter in enumerate(level.daughters):
            status = daughter.status
            if index == on_spine:
                side, empty_labels = right, empty_right
            elif index == head:
                side.append(self._feet[below])
            elif status is _ARGUMENT or index == conjunction:
                side.append(self._slots[daughter.sign.label])
                arguments.append(daughter.anchor_child)
            elif status is _EMPTY:
                side.append(self._empties[daughter.sign])
                empty_labels += _labels_within(daughter.sign)
            else:
                gaps[daughter.anchor_child] = children
                continue
            children += 1
        has_empties = empty_left or empty_right
        places = sister_places(left, right) if has_empties else [0] * (children + 1)
        layer = Layer(
            level.label if modifier is None else below,
            tuple(left),
            tuple(right),
            tuple(empty_left),
            tuple(empty_right),
            level.auxiliary,
        )
        return _LevelPlan(
            level.daughters[head].anchor_child,
            None if modifier is None else level.daughters[modifier].anchor_child,
            level.label,
            self._extended[layer],
            tuple(arguments),
            tuple([(child, places[gap]) for child, gap in gaps.items()]),
        )


def _slot_label(filler: Label, shown: frozenset[str] | None) -> Label:
    """Label a slot with its filler's category, and the functions that are `shown`; None is all."""
    functions = [name for name in filler.functions if shown is None or name in shown]
    return Label.of(filler.category, "".join([f"-{name}" for name in functions]))


@deep_recursion
def _empty_part(sign: Sign) -> Part:
    children = tuple([_empty_part(child) for child in sign.empty or ()])
    return Part(bare(sign.label), PartKind.EMPTY, children)


def _labels_within(sign: Sign) -> list[Label]:
    """List the labels of a node without words and of the nodes in it, in preorder."""
    labels, waiting = [], [sign]
    while waiting:
        sign = waiting.pop()
        labels.append(sign.label)
        waiting += reversed(sign.empty or ())
    return labels
