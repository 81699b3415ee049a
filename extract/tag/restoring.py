"""From a derivation back to the treebank's tree.

Deriving gives a tree that differs from the treebank's in four ways, which are undone in this
order: it lacks the empty elements, it has the nodes that the grammar added, it lacks the
transparent ones, and its branches never cross.

>>> from ..trees.brackets import write_brackets
>>> supertags = ["(VP (ADVP (RB <>)) (VP~*))", "(S (NP (-NONE- *)) (VP (VB <>)))"]
>>> derivation = Derivation("", ["Never", "mind"], ["RB", "VB"], [2, 0], supertags)
>>> for tree in derive(derivation).tree, restore(derivation).tree:
...     print(write_brackets(tree, lambda node: str(node.label)))
(S (VP (ADVP (RB)) (VP~ (VB))))
(S (NP (-NONE-)) (VP (ADVP (RB)) (VB)))
"""

from operator import attrgetter

from ..annotate.crossing import restore_origins
from ..annotate.transparency import restore_transparent
from ..errors import DerivationError
from ..runtime.recursion import deep_recursion
from ..trees.label import FUNCTION_MARK
from ..trees.node import EMPTY, NO_CHILDREN, Node, Sentence
from ..trees.spelling import squared
from .derivation import Derivation
from .deriving import Derived, LabelledTemplate, derive
from .parts import Part, PartKind, TreeKind

_has_empties = attrgetter("template.empties")
_has_added_nodes = attrgetter("template.has_added_nodes")


def restore(derivation: Derivation, continuous: bool = False, added: bool = False) -> Sentence:
    """Give the tree that a derivation stands for; on request continuous, or with added nodes."""
    return to_sentence(derivation, derive_in_order(derivation), continuous, added)


def derive_in_order(derivation: Derivation) -> Derived:
    """Derive a tree, and raise `DerivationError` unless its words are in the sentence's order."""
    derived = derive(derivation)
    if derived.tree.positions() != list(range(len(derivation.words))):
        raise DerivationError("the trees do not combine in the order of their words")
    return derived


def to_sentence(
    derivation: Derivation, derived: Derived, continuous: bool = False, added: bool = False
) -> Sentence:
    """Do as `restore` does with a derived tree that the caller has at hand. It is changed."""
    sentence = Sentence(derivation.id, list(derivation.words), derived.tree)
    sentence.conllu = derivation.conllu
    if derivation.lemmas:
        sentence.lemmas = list(derivation.lemmas)
    if derivation.morphology:
        sentence.morphology = list(derivation.morphology)
    _respell_tags(derivation, derived)
    if any(map(_has_empties, derived.trees)):
        _insert_empties(derived)
    if added:  # Origins count steps in the tree without added nodes, so this one stays continuous.
        return sentence
    if any(map(_has_added_nodes, derived.trees)):
        sentence.tree = without_added(derived.tree, derived.tree in derived.uppers.values())
    if derivation.origins:
        origins = restore_transparent(sentence, derivation.origins)
        if not continuous and derivation.has_moves:
            restore_origins(sentence, origins)
            sentence.may_cross = True
    return sentence


def without_added(top: Node, has_adjunction: bool) -> Node:
    """Dissolve the added nodes, and the top too if it was added for a tree to adjoin at."""
    dissolve(top)
    is_only_a_site = has_adjunction and top.label.added and len(top.children) == 1
    return top.children[0] if is_only_a_site else top


def dissolve(tree: Node) -> None:
    """Replace each added node below the top by its children."""
    nodes = [tree]
    for node in nodes:
        if node.children:
            children, waiting = [], node.children[::-1]
            while waiting:
                child = waiting.pop()
                if child.label.added and child.children:
                    if child.label.category.startswith(FUNCTION_MARK):
                        _hand_down_function(child)
                    waiting += child.children[::-1]
                else:
                    children.append(child)
            node.children = children
            nodes += children


def _hand_down_function(added: Node) -> None:
    """Give a parser's tree its functions: the child of `:obj~` gets `-obj`, unless it has one."""
    child, name = added.children[0], added.label.category.removeprefix(FUNCTION_MARK)
    if name and not child.label.function:
        child.label = child.label.replace(function=f"-{name}")


def _respell_tags(derivation: Derivation, derived: Derived) -> None:
    """Give the tags their round brackets back: a supertag has `$[` where the treebank has `$(`."""
    all_tags = "".join(derivation.tags)
    if "(" in all_tags or ")" in all_tags:
        for (leaf, *_), tag in zip(derived.spines, derivation.tags, strict=True):
            if squared(tag) == leaf.label.category:
                leaf.label = leaf.label.replace(category=tag)


@deep_recursion
def _insert_empties(derived: Derived) -> None:
    places = {
        top: tree.template.place
        for top, tree in zip(derived.tops, derived.trees, strict=True)
        if tree.kind is TreeKind.SISTER
    }
    for word, tree in enumerate(derived.trees):
        if tree.template.empties:
            for part, node in zip(tree.template.site_parts, derived.site_nodes(word), strict=True):
                if any(child.kind is PartKind.EMPTY for child in part.children):
                    node.children = _with_empties(node, part, tree, places)


def _with_empties(
    node: Node, part: Part, tree: LabelledTemplate, places: dict[Node, int]
) -> list[Node]:
    """Merge a node's children with the empty ones of its part. `places` has the sister trees."""
    own: list[Node] = []
    gaps: list[list[Node]] = [[] for _ in range(len(part.children) + 1)]
    for child in node.children:
        if child in places:
            gaps[part.gap(len(own), places[child])].append(child)
        else:
            own.append(child)
    overt, children = iter(own), gaps[0]
    for inner, sisters in zip(part.children, gaps[1:], strict=True):
        children.append(_empty_node(inner, tree) if inner.kind is PartKind.EMPTY else next(overt))
        children += sisters
    return children


def _empty_node(part: Part, tree: LabelledTemplate) -> Node:
    children = [_empty_node(child, tree) for child in part.children]
    return Node(tree.labels[part], children or NO_CHILDREN, EMPTY)
