"""What the count model sees of a site: its features, from the most general to the most specific.

The first feature is the *kind* of site, which says which trees can attach there at all. Saved
models hold the features as they are spelled here. The object slot in *Peter reads* has these:

>>> from ...pltag import replay
>>> from .choices import choices
>>> reads = replay(derivation_of("(S (NP-SBJ (NNP Peter)) (VP (VBZ reads) (NP (NNS books))))"))[1]
>>> *_, (choice, at) = choices(reads.result, reads.step)
>>> SiteFeatures(["Peter", "reads"]).context(choice, at)
('slot NP', 'VP: VBZ NP! 1', 'reads', '', 'S')

The keys of `merging` must tell apart any two prefix trees that a feature could tell apart later,
because the search merges those that they do not. So a new feature needs a change there too.
"""

from collections.abc import Sequence
from functools import partial

from ...pltag import Prefix, PrefixNode, TreeUse
from ...pltag.prefix import Finished
from ...runtime.caches import Memo
from ...tag import Part, PartKind, Template
from ...tag.parts import OVERT_PHRASES, TOWARDS_FOOT
from ...tag.template import identifier
from ...trees.spelling import has_letter_or_digit
from .choices import AHEAD, BEHIND, SISTER, SLOT, START, STUB, UP, Choice

LONG = 2_000  #: A feature with more characters than this is abbreviated.
_PUNCTUATION_REACH = 4  #: So many earlier sisters are searched for a punctuation mark.
_ANCHOR, _EMPTY = PartKind.ANCHOR, PartKind.EMPTY
_SUFFIXES = {PartKind.SLOT: "!", PartKind.FOOT: "*", PartKind.TRUNK: "/", PartKind.EMPTY: "0"}

#: The `sign` of a sister, then the last punctuation mark within reach of it, and how far back that
#: is. The distance decides how long the mark stays within reach.
LastSister = tuple[str, str, int]


def site_kind(choice: Choice, *what: str) -> str:
    """Spell the first feature of a site, such as `slot NP`."""
    return " ".join([choice, *what])


def production(part: Part) -> str:
    """Spell a node with its children, marked by their kinds: `VP: VBD NP! NP0`."""
    children = [child.label.category + _SUFFIXES.get(child.kind, "") for child in part.children]
    return " ".join([f"{part.label.category}:", *children])


def abbreviated(text: str) -> str:
    """Replace a very long text by its digest.

    Each child of a node has features that describe the whole node. If they spelled out a node with
    thousands of children, their size would be quadratic.
    """
    return identifier("#", text) if len(text) > LONG else text


def heads_its_root(template: Template) -> bool:
    """Tell whether the anchor is the head word of its tree's root, and not a word under the foot.

    An auxiliary tree is known to be predicative by a trunk, or by a foot that follows the anchor
    inside the root. One whose foot comes first, as in *Prices fell, he said*, has the shape of a
    coordination, and is taken for a modifier.

    >>> trees = "(S (NP) (VP (VBZ <>) (S*)))", "(VP (MD <>) (VP*))", "(S (CS (S*) (KON <>) (S)))"
    >>> [heads_its_root(Template.parse(tree)) for tree in trees]
    [True, False, False]
    """
    if not template.foot or template.trunk:
        return True
    fork = template.spine[template.fork]
    return fork is not template.root and template.foot in fork.right


def _head_child(part: Part) -> str:
    """Spell the category of a node's head child, with a star if some child leads to a foot."""
    if not part.children:
        return part.kind.value
    category = part.children[part.head].label.category
    has_foot = any(child.kind in TOWARDS_FOOT for child in part.children)
    return f"{category}*" if has_foot else category


def _counts_ahead(part: Part) -> range:
    """List how many children can be ahead of a point in a node: its own, and one added sister."""
    return range(len(part.children) + 2)


def _positions(part: Part) -> list[str]:
    """For each number of children ahead, spell the node's production with that number."""
    name = abbreviated(production(part))
    return [f"{name} {ahead}" for ahead in _counts_ahead(part)]


def _sides(part: Part) -> list[str]:
    """For each number of children ahead, spell the head child, the side, and the next child.

    Between the verb and its object, that is `VBZ > NP`: the point is to the right of the head.
    """
    head, children = _head_child(part), part.children
    sides = []
    for ahead in _counts_ahead(part):
        side = "<" if part.head >= len(children) - ahead else ">"
        following = f" {children[-ahead].label.category}" if 0 < ahead <= len(children) else ""
        sides.append(f"{head} {side}{following}")
    return sides


def _points(part: Part) -> list[tuple[str, str, str]]:
    """For each number of children ahead, give a sister site's kind, the side and the position."""
    kind = site_kind(SISTER, part.label.category)
    return [(kind, *both) for both in zip(_sides(part), _positions(part), strict=True)]


# Spelling a feature anew at each site would take most of the parser's time.
_HEAD_CHILDREN = Memo(_head_child)
_HEADS_ITS_ROOT = Memo(heads_its_root)
_POINTS = Memo(_points)
_BEHIND_KINDS, _AHEAD_KINDS, _SLOT_KINDS, _STUB_KINDS = (
    Memo[str, str](partial(site_kind, choice)) for choice in (BEHIND, AHEAD, SLOT, STUB)
)


class SiteFeatures:
    """The features of the sites in the prefix trees of one sentence."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self.tokens = tokens
        #: For each word, itself if it is a punctuation mark. Many treebanks have one tag for all.
        self._punctuation = ["" if has_letter_or_digit(token) else token for token in tokens]
        #: For an auxiliary tree, its `head_tree`.
        self._heads: dict[TreeUse, TreeUse] = {}
        #: By the id of some finished sisters: their `last_sister`, and themselves, so that the id
        #: stays taken.
        self._last_sisters: dict[int, tuple[LastSister, Finished]] = {}

    def context(self, choice: Choice, at: Prefix | None) -> tuple[str, ...]:
        """List the features of a site. It is one function, as it runs for every site."""
        if not at:
            return (START,)
        node, behind, ahead, outside = at.node, at.behind, at.ahead, at.outside
        tree = node.tree
        sister_kind, side, position = _POINTS[node.part][len(ahead)]
        if choice is SISTER:
            assert outside
            previous = second_previous = punctuation = ""
            if behind:
                previous = self.sign(behind[0])
                second_previous, punctuation, _ = self.last_sister(behind[1])
            return (
                sister_kind,
                side,
                previous,
                outside.node.part.label.category,
                punctuation,
                tree.template.tag,
                second_previous,
                position,
                self._word(self.head_tree(node) if tree.foot else tree),
            )
        if choice is BEHIND:
            ended = behind[0]
            last_child = ended.children[0]
            return (
                _BEHIND_KINDS[ended.part.label.category],
                _HEAD_CHILDREN[ended.part],
                self.sign(last_child),
                position,
                ended.tree.template.tag,
                self._word(ended.tree),
            )
        if not ahead:  # The whole prefix tree has ended.
            root = behind[0]
            last_child = root.children[0] if root.children else root
            return (
                site_kind(UP, tree.template.kind, tree.template.category),
                self.sign(last_child),
                root.tree.template.text,
                self._word(root.tree),
            )
        following = ahead[0]
        grandparent = outside.node.part.label.category if outside else ""
        if choice is AHEAD:
            is_after_trace = behind and behind[0].part.kind is _EMPTY
            return (
                _AHEAD_KINDS[following.part.label.category],
                side,
                following.tree.template.tag,
                f"{tree.template.tag} 0" if is_after_trace else tree.template.tag,
                self.sign(behind[0]) if behind else "",
                grandparent,
                self._word(tree),
            )
        if choice is SLOT:
            return (
                _SLOT_KINDS[following.part.label.category],
                position,
                self._word(tree),
                self._tag_under_foot(tree),
                grandparent,
            )
        if choice is STUB:
            return (
                _STUB_KINDS[following.tree.template.text],
                self._tag_under_foot(following.tree),
                grandparent,
                self.sign(behind[0]) if behind else "",
            )
        # The prefix tree is an auxiliary tree, and has got to its foot.
        kind = site_kind(UP, PartKind.FOOT, following.category)
        return kind, tree.template.text, self._word(tree)

    def host_word(self, choice: Choice, at: Prefix | None, position: int) -> str:
        """Find the word that a new one attaches to; if that is still to come, the word before."""
        if not at:
            return ""
        if choice is SISTER:
            host = at.node.tree
        elif choice is BEHIND or not at.ahead:
            host = self.head_tree(at.behind[0])
        else:
            host = at.ahead[0].tree
        if host.template.is_prediction or choice is AHEAD:
            return f"< {self.tokens[position - 1]}"
        return self.tokens[host.word]

    def sign(self, node: PrefixNode) -> str:
        """Name a node by its category, or a punctuation mark by the mark itself."""
        part = node.part
        return (part.kind is _ANCHOR and self._punctuation[node.tree.word]) or part.label.category

    def last_sister(self, behind: Finished) -> LastSister:
        """Describe the last of some finished sisters. Most are shared by many analyses."""
        if known := self._last_sisters.get(id(behind)):
            return known[0]
        mark, distance, rest = "", 0, behind
        while rest and distance < _PUNCTUATION_REACH:
            node, rest = rest
            if node.part.kind is _ANCHOR and (mark := self._punctuation[node.tree.word]):
                break
            distance += 1
        sister = self.sign(behind[0]) if behind else "", mark, distance if mark else 0
        self._last_sisters[id(behind)] = sister, behind
        return sister

    def head_tree(self, node: PrefixNode) -> TreeUse:
        """Find the tree of a phrase's head word, which lies under the feet of modifiers' trees."""
        top = tree = node.tree
        while not node.depth and (foot := tree.foot) and foot.part.kind in OVERT_PHRASES:
            if _HEADS_ITS_ROOT[tree.template]:
                break
            if known := self._heads.get(tree):
                tree = known
                break
            node = foot
            tree = node.tree
        if tree is not top:  # Then a tall stack of auxiliary trees is not climbed down again.
            self._heads[top] = tree
        return tree

    def forget_heads(self) -> None:
        """Let go of the trees that `head_tree` has met, most of which leave the beam soon."""
        self._heads = {}

    def _word(self, tree: TreeUse) -> str:
        return "" if tree.template.is_prediction else self.tokens[tree.word]

    def _tag_under_foot(self, tree: TreeUse) -> str:
        return self.head_tree(tree.foot).template.tag if tree.foot else ""
