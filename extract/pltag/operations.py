"""Substitution, adjunction and sister adjunction, downwards and upwards, and verification.

Each is a pure function of a point on the fringe and a new tree. Downwards, the new tree goes into
the prefix tree; upwards, the prefix tree goes into the new one. A prediction tree attaches like any
other, and its halves keep its marker until it is verified:

>>> show_steps("(S (NP-SBJ (NNP Peter)) (VP (ADVP (RB often)) (VP (VBZ reads) (NP (NNS books)))))")
start                 (NP (NNP Peter))
substitution upwards  (S_1 (NP^1 (NNP Peter)) (VP^1_1 (VBZ^1_1 ...)))
adjunction ahead      (S_1 (NP^1 (NNP Peter)) (VP^1 (ADVP (RB often)) (VP_1 (VBZ^1_1 ...))))
verification          (S (NP (NNP Peter)) (VP (ADVP (RB often)) (VP (VBZ reads) (NP))))
substitution          (S (NP (NNP Peter)) (VP (ADVP (RB often)) (VP (VBZ reads) (NP (NNS books)))))
"""

from dataclasses import replace
from enum import StrEnum
from itertools import islice
from typing import NamedTuple, NoReturn

from ..errors import DerivationError
from ..tag import PartKind, Template, TreeKind
from ..tag.parts import ON_SPINE, OPEN_LEAVES
from .prefix import (
    Prefix,
    PrefixNode,
    TreeUse,
    advance,
    before_root,
    end_of_fringe,
    fringe,
    root_of,
)
from .siblings import in_front

_SITES = (*ON_SPINE, PartKind.TRUNK)
_SITES_AND_OPEN_LEAVES = (*_SITES, *OPEN_LEAVES)
# The commonest operations use these names, as an enum's attributes are slow to look up.
_ANCHOR, _SLOT, _STUB = PartKind.ANCHOR, PartKind.SLOT, PartKind.STUB
_INITIAL, _AUXILIARY, _SISTER = TreeKind


class Operation(StrEnum):
    START = "start"
    SUBSTITUTION = "substitution"
    ADJUNCTION_AHEAD = "adjunction ahead"  #: At the next node, which may be an open leaf.
    ADJUNCTION_BEHIND = "adjunction behind"  #: At the node that has just ended.
    SISTER_ADJUNCTION = "sister adjunction"
    SUBSTITUTION_UP = "substitution upwards"
    ADJUNCTION_UP = "adjunction upwards"
    SISTER_ADJUNCTION_UP = "sister adjunction upwards"
    VERIFICATION = "verification"


class Step(NamedTuple):
    """A new tree, and the operation that adds it."""

    operation: Operation
    template: Template
    inside: int = 0  #: Upwards, how many points along the new tree's fringe the prefix tree goes.


def apply(step: Step, at: Prefix | None, word: int, number: int) -> Prefix:
    """Take a step at a point of the fringe, or with no point, start a prefix tree.

    `word` is the position of the word being read, and `number` names this use of the tree. The
    result is held just past the word, or for a prediction tree, at the point where it attached.
    """
    operation, template, inside = step
    tree = TreeUse(template, number, word)
    if at is None:
        prefix = before_root(tree)
    elif operation in _UPWARDS:
        into = next(islice(fringe(before_root(tree)), inside, None), None)
        if not into:
            raise DerivationError(f"the fringe of {template} ends before the site")
        prefix = _UPWARDS[operation](at, into)
    else:
        prefix = _DOWNWARDS[operation](at, tree)
    return prefix if template.is_prediction else _read_anchor(prefix)


def substitute(at: Prefix, tree: TreeUse) -> Prefix:
    """Give the open slot that comes next its lower half: the root of an initial tree."""
    slot = _next(at, _SLOT)
    _match(tree, _INITIAL, slot)
    return at.before(root_of(tree, slot.upper, slot.upper_number))


def adjoin_ahead(at: Prefix, tree: TreeUse) -> Prefix:
    """Split the next node: the root takes its upper half, and the foot its lower half, if any."""
    site = _next(at, *_SITES_AND_OPEN_LEAVES)
    _match(tree, _AUXILIARY, site)
    adjoined = TreeUse(tree.template, tree.number, tree.word, foot=site)
    return at.before(root_of(adjoined, site.upper, site.upper_number))


def adjoin_behind(at: Prefix, tree: TreeUse) -> Prefix:
    """Split the node that has just ended, and go on from the foot, which now holds that node."""
    if not at.behind:
        raise DerivationError(f"no node has ended at which {tree.template} could adjoin")
    site, earlier = at.behind
    point = adjoin_ahead(Prefix(at.node, earlier, in_front(site, at.ahead), at.outside), tree)
    while not point.ahead or point.ahead[0].children is None:
        point = advance(point) or _blocked(point, "the foot")
    return point.after(point.ahead[0])


def sister_adjoin(at: Prefix, tree: TreeUse) -> Prefix:
    """Put a sister tree among the children of a node, at this point."""
    _match(tree, _SISTER, at.node)
    child = root_of(tree, tree.template.root, tree.number)
    return Prefix(at.node, at.behind, in_front(child, at.ahead), at.outside)


def substitute_up(at: Prefix, into: Prefix) -> Prefix:
    """Fill the first slot of a new tree with the prefix tree, which must be complete."""
    slot = _next(into, _SLOT)
    _match(at.node.tree, _INITIAL, slot)
    return into.after(_complete_tree(at).below(slot.upper, slot.upper_number))


def sister_adjoin_up(at: Prefix, into: Prefix) -> Prefix:
    """Make the prefix tree, which must be a complete sister tree, a child in a new tree."""
    child, tree = _complete_tree(at), at.node.tree
    _match(tree, _SISTER, into.node)
    child = child.below(tree.template.root, tree.number)
    return Prefix(into.node, (child, into.behind), into.ahead, into.outside)


def adjoin_up(at: Prefix, into: Prefix) -> Prefix:
    """Adjoin the prefix tree, whose open foot comes next, on the left edge of a new tree."""
    foot, site = _next(at, PartKind.FOOT), _next(into, *_SITES)
    _match(foot.tree, _AUXILIARY, site)
    points = []  # From the foot out to the root.
    at = at.before(site.below(foot.upper, foot.upper_number))
    while at.outside:
        points.append(at)
        at = at.outside
    root = points.pop()
    points.append(replace(root, node=root.node.below(site.upper, site.upper_number)))
    return _nested(points, into)


def verify(at: Prefix, tree: TreeUse) -> Prefix:
    """Put a supertag in the place of the prediction whose stub comes next.

    It must match the prediction node for node, and may add nodes only below the stub and to the
    right of the spine. Whatever has attached to the prediction stays where it is.
    """
    stub = _next(at, _STUB)
    predicted, supertag = stub.tree, tree.template
    if not supertag.verifies(predicted.template):
        raise DerivationError(f"{supertag} does not verify {predicted.template}")
    tree = TreeUse(supertag, predicted.number, tree.word, predicted.foot)

    def verified(node: PrefixNode) -> PrefixNode:
        part = supertag.spine[-1 - node.depth]
        return PrefixNode(part, tree, node.depth, node.upper, node.upper_number)

    # Go up from the stub to the prediction's root, past the nodes of trees that have adjoined.
    points, depth = [at.before(verified(stub))], stub.depth
    while True:
        point = points[-1]
        if point.outside and point.node.tree.number == tree.number:
            node = verified(point.node)
            ahead = in_front(point.ahead[0], node.unfold()[node.part.head + 1 :])
            points[-1], depth = Prefix(node, point.behind, ahead, point.outside), node.depth
        if depth == 0 or not point.outside:
            break
        points.append(point.outside)
    outermost = points.pop()
    return _nested(points, outermost)


def _nested(points: list[Prefix], outside: Prefix) -> Prefix:
    """Link points, given from the innermost out, so that the last lies within `outside`."""
    for point in reversed(points):
        outside = Prefix(point.node, point.behind, point.ahead, outside)
    return outside


def _read_anchor(prefix: Prefix) -> Prefix:
    prefix = end_of_fringe(prefix)
    if not prefix.ahead or prefix.ahead[0].part.kind is not _ANCHOR:
        _blocked(prefix, "the word")
    return prefix.after(prefix.ahead[0].finished(()))


def _complete_tree(at: Prefix) -> PrefixNode:
    if not at.is_at_end:
        _blocked(end_of_fringe(at), "the new tree")
    root: PrefixNode = at.behind[0]
    return root


def _next(at: Prefix, *kinds: PartKind) -> PrefixNode:
    """Give the node after the point, which must be of one of these kinds."""
    if not at.ahead or at.ahead[0].part.kind not in kinds:
        wanted = f"a {kinds[0].value}" if len(kinds) == 1 else "a site"
        raise DerivationError(f"{wanted} is needed, and next comes {describe_next(at)}")
    return at.ahead[0]


def _match(tree: TreeUse, kind: TreeKind, node: PrefixNode) -> None:
    if tree.template.kind is not kind or tree.template.category != node.part.label.category:
        raise DerivationError(f"{tree.template} is no {kind} tree for a node {node.category}")


def _blocked(at: Prefix, what: str) -> NoReturn:
    raise DerivationError(f"{describe_next(at)} would be left of {what}")


def describe_next(at: Prefix) -> str:
    """Name what comes after a point, for a message."""
    if not at.ahead:
        return f"the end of {at.node.category or 'the tree'}"
    node = at.ahead[0]
    if node.part.kind is PartKind.STUB:
        return f"the unverified prediction {node.tree.template}"
    if node.part.kind in OPEN_LEAVES:
        return f"the open {node.part.kind.value} {node.category}"
    return f"the node {node.category}"


_DOWNWARDS = {
    Operation.SUBSTITUTION: substitute,
    Operation.ADJUNCTION_AHEAD: adjoin_ahead,
    Operation.ADJUNCTION_BEHIND: adjoin_behind,
    Operation.SISTER_ADJUNCTION: sister_adjoin,
    Operation.VERIFICATION: verify,
}
_UPWARDS = {
    Operation.SUBSTITUTION_UP: substitute_up,
    Operation.ADJUNCTION_UP: adjoin_up,
    Operation.SISTER_ADJUNCTION_UP: sister_adjoin_up,
}
