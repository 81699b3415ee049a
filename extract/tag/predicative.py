"""Predicative auxiliary trees: a word takes an argument as its foot, and adjoins into its tree.

Cutting gives *think* a slot for the clause of *saw*, and with the top of its spine it also has the
slot for *What*, whose gap is in that other tree. Here the two trees exchange their upper ends.
*Saw* gets the top of the spine, so that it holds both the filler and the gap, and *think* gets the
SBAR as a trunk above its foot:

>>> question = '''(SBARQ (WHNP-1 (WP What)) (SQ (VBP do) (NP-SBJ (PRP you)) (VP (VB think)
...     (SBAR (IN that) (S (NP-SBJ (NNP Ann)) (VP (VBD saw) (NP (-NONE- *T*-1))))))))'''
>>> show_cutting(question, rules="ptb-deep", traces=True)
What   on saw    (WHNP (WP <>))
do     on think  (SQ* (VBP <>))
you    on think  (NP (PRP <>))
think  on saw    (S (SQ (NP) (VP (VB <>) (SBAR (S*)))))
that   on think  (SBAR* (IN <>))
Ann    on saw    (NP (NNP <>))
saw              (SBARQ (WHNP) (S~ (NP) (VP (VBD <>) (NP (-NONE- *T*)))))

The derived tree stays the same, except for the added S: root and foot must have one label. The
`[[predicative]]` rules say which words do this. A conjunction always does, with its first conjunct.
"""

from collections import Counter, defaultdict
from itertools import dropwhile, pairwise
from typing import NamedTuple

from ..annotate import Annotation, Annotator
from ..annotate.patterns import Pattern
from ..annotate.rules import PredicativeRule
from ..trees.label import Label
from .derivation import Derivation
from .gaps import Gaps
from .parts import PartKind, TreeKind
from .unpacked import LooseNode, LooseTree, pack, release, unpack


class Predication(NamedTuple):
    """The outcome for one sentence."""

    derivation: Derivation
    rule_uses: Counter[str]


class _Exchange(NamedTuple):
    """Where two trees are cut."""

    slot: LooseNode  #: The slot of the upper tree that the lower tree fills.
    root: LooseNode  #: The node of the upper tree's spine that becomes its root.
    site: LooseNode  #: The node of the lower tree's spine at which the upper tree will adjoin.


def make_predicative(
    derivation: Derivation, annotation: Annotation, annotator: Annotator
) -> Predication:
    """Turn the words that the rules name, and conjunctions that anchor, into auxiliary trees."""
    rules = annotator.rules
    if not rules.predicative and not rules.conjunctions_anchor:
        return Predication(derivation, Counter())
    return _Predicator(derivation, annotator).run(annotation)


class _Predicator:
    """Works through one sentence from the bottom up, so that an argument is finished in time."""

    def __init__(self, derivation: Derivation, annotator: Annotator) -> None:
        self._derivation, self._annotator = derivation, annotator
        self._trees = unpack(derivation)
        self._top = self._trees[list(derivation.heads).index(0)]
        self._gaps = Gaps(self._top.root, annotator.rules.gaps)
        #: The slot that each argument fills at first. Later it may hold the tree of a word below.
        self._slots = {
            tree.word: tree.host
            for tree in self._trees
            if tree.host and tree.kind is TreeKind.INITIAL
        }

    def run(self, annotation: Annotation) -> Predication:
        arguments = [link for link in annotation.dependencies() if link.word in self._slots]
        conjuncts: defaultdict[int, list[LooseNode]] = defaultdict(list)
        for link in arguments:
            if link.is_conjunct:
                conjuncts[link.head].append(self._slots[link.word])
        uses: Counter[str] = Counter()
        adjoining: set[int] = set()  # A tree has one foot, so each word does this at most once.
        for link in arguments:
            if link.head in adjoining:
                continue
            upper = self._trees[link.head]
            if link.is_conjunct:
                exchange = _of_conjunction(upper, conjuncts[link.head])
            elif found := self._by_rules(upper, self._slots[link.word]):
                rule, exchange = found
                uses[rule.name] += 1
            else:
                continue
            self._exchange(upper, exchange)
            adjoining.add(link.head)
        derivation = pack(self._top, self._derivation) if adjoining else self._derivation
        release(self._trees)
        return Predication(derivation, uses)

    def _by_rules(
        self, upper: LooseTree, slot: LooseNode
    ) -> tuple[PredicativeRule, _Exchange] | None:
        """Find the first rule that makes this slot a foot, and where it cuts."""
        lower, spine = _filler(slot), _spine_above(upper, slot)
        for rule in self._annotator.rules.predicative if spine else ():
            if not (
                self._matches(rule.child, lower.root, lower)
                and self._matches(rule.parent, spine[0], upper)
                and self._matches(rule.head, upper.root.head_line()[-1], upper)
            ):
                continue
            roots = (i for i, node in enumerate(spine) if self._matches(rule.root, node, upper))
            if (lowest := next(roots, None)) is None:
                continue
            gaps = self._gaps.open_in(lower.root)
            root = self._whole_phrase(spine[lowest:], gaps)
            open_above = self._gaps.open_in(root)
            has_gap = bool(gaps & open_above)
            if not has_gap:
                is_modifier = upper.kind is not TreeKind.INITIAL
                if rule.when == "gap" or (rule.when == "argument" and is_modifier):
                    continue
                if open_above - gaps:  # Its own gap would be parted from the filler above it.
                    continue
            if site := self._site(rule, lower, has_gap):
                exchange = _Exchange(slot, root, site)
                if not _is_entered_inside(upper, exchange):
                    return rule, exchange
        return None

    def _whole_phrase(self, spine: list[LooseNode], gaps: set[str]) -> LooseNode:
        """Go up past added nodes that are pieces of one phrase, but not past a filler of `gaps`."""
        for node, parent in pairwise(spine):
            is_piece = node.label.added and parent.label.category == node.label.category
            if not is_piece or gaps & self._gaps.open_in(node) - self._gaps.open_in(parent):
                return node
        return spine[-1]

    def _site(self, rule: PredicativeRule, lower: LooseTree, has_gap: bool) -> LooseNode | None:
        """Go down the lower spine to the rule's `foot`. No slot or gap may end up on the trunk."""
        for node in lower.root.head_line()[:-1]:
            if self._matches(rule.foot, node, lower):
                return node
            if node.slots() or self._gaps.hangs_on(node):
                return node if has_gap else None
        return None

    def _matches(self, pattern: Pattern | None, node: LooseNode, tree: LooseTree) -> bool:
        if pattern is None:
            return True
        tag, word = Label.of(self._derivation.tags[tree.word]), self._derivation.words[tree.word]
        return self._annotator.matches(pattern, node.label, tag, word)

    def _exchange(self, upper: LooseTree, exchange: _Exchange) -> None:
        """Make `upper` an auxiliary tree, and give the tree in its slot its place."""
        slot, root, site = exchange
        lower = _filler(slot)
        spine = upper.root.head_line()
        above = spine[: spine.index(root)]
        lower_spine = lower.root.head_line()
        trunk = lower_spine[: lower_spine.index(site)]

        # Root and foot must have one category, so one of the two trees may need an added node.
        if root.label.category != site.label.category:
            if _begins_before(root.attached, min(upper.word, lower.word)):
                site = _added_over(site, root.label.category)  # See `_is_entered_inside`.
            elif above and _only_relabels(above[-1], site.label.category):
                root = above.pop()
            else:
                root = _added_over(root, site.label.category)

        # In the upper tree, the lower tree's nodes above the site take the place of the slot.
        foot = LooseNode(site.label, PartKind.FOOT)
        for node in trunk:
            node.kind = PartKind.TRUNK
        if trunk:
            trunk[-1].children[trunk[-1].head] = foot
        (fork,) = [node for node in spine if slot in node.children]
        fork.children[fork.children.index(slot)] = trunk[0] if trunk else foot

        # In the lower tree, the upper tree's nodes above its new root go on top of the site.
        site.label, root.label = root.label, Label.of(root.label.category)
        if above:
            above[-1].children[above[-1].head] = site
        lower.root = above[0] if above else site
        self._take_place(lower, upper)
        upper.root, upper.kind, upper.place = root, TreeKind.AUXILIARY, 0
        while site.attached:  # A node takes one tree, and the next adjoins at the root of that.
            site = site.attached.root
        upper.attach(site)

    def _take_place(self, lower: LooseTree, upper: LooseTree) -> None:
        """Let `lower` attach wherever `upper` did, and in the same way."""
        host = upper.host
        upper.detach()
        lower.kind, lower.place, lower.host = upper.kind, upper.place, None
        if host is None:
            self._top = lower
            return
        lower.attach(host)
        if host.kind is PartKind.SLOT:
            host.label = host.label.replace(category=lower.root.label.category)


def _of_conjunction(upper: LooseTree, conjuncts: list[LooseNode]) -> _Exchange:
    """Cut above the highest conjunct, and make the first one the foot."""
    slots = set(conjuncts)
    root = next(node for node in upper.root.head_line() if not slots.isdisjoint(node.children))
    return _Exchange(conjuncts[0], root, _filler(conjuncts[0]).root)


def _filler(slot: LooseNode) -> LooseTree:
    assert slot.attached, "every slot of a derivation is filled"
    return slot.attached


def _spine_above(tree: LooseTree, slot: LooseNode) -> list[LooseNode]:
    """List the spine from the node that has this slot up to the root, or up to below a foot."""
    spine = tree.root.head_line()[::-1]
    if tree.kind is TreeKind.AUXILIARY:
        spine.pop()
    return list(dropwhile(lambda node: slot not in node.children, spine))


def _is_entered_inside(upper: LooseTree, exchange: _Exchange) -> bool:
    """Tell whether the auxiliary tree would begin with another that adjoins below its root.

    In *to say that it rains*, the word *to* adjoins at the VP of *say*. If the S above were the
    root, that word would need the tree of *say* although the path only runs on towards its foot.
    Such trees are avoided, so that a tree is predicted only where the path branches in it.
    """
    lower = _filler(exchange.slot)
    if lower.word < upper.word and exchange.site is not lower.root:
        return True  # The trunk would come first, and any tree could adjoin on it.
    spine = _spine_above(upper, exchange.slot)
    first_own_word = min(upper.word, lower.word)
    for node in spine[spine.index(exchange.root) :: -1]:
        if node is not exchange.root and _begins_before(node.attached, first_own_word):
            return True
        own = [
            *node.sisters,
            *(slot.attached for slot in node.slots() if slot is not exchange.slot),
        ]
        if any(tree and tree.word < first_own_word for tree in own):
            break
    return False


def _begins_before(tree: LooseTree | None, word: int) -> bool:
    """Tell whether a tree, with all that attaches to it, has a word before this one."""
    if tree is None:
        return False
    nodes = tree.root.with_all_below()
    others = [other for node in nodes for other in [node.attached, *node.sisters] if other]
    return any(other.word < word for other in [tree, *others])


def _added_over(node: LooseNode, category: str) -> LooseNode:
    return LooseNode(Label.of(category, added=1), PartKind.SPINE, [node])


def _only_relabels(node: LooseNode, category: str) -> bool:
    """Tell whether this is an added node of that category, with one child and nothing else."""
    is_bare = len(node.children) == 1 and not node.sisters and not node.attached
    return is_bare and bool(node.label.added) and node.label.category == category
