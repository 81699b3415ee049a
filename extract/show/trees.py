"""The picture of each kind of tree: source, elementary, derivation and prefix trees."""

from collections.abc import Callable, Sequence

from ..runtime.recursion import deep_recursion
from ..tag import Derivation, MarkedNode, PartKind, Template, TreeKind
from ..tag.marked import UNMARKED
from ..trees.node import EMPTY, Node, Sentence, terminals_of
from .picture import ANCHOR, FOOT, SLOT, STUB, Look, Picture

_OPERATIONS = {TreeKind.INITIAL: "subst", TreeKind.AUXILIARY: "adjoin", TreeKind.SISTER: "sister"}


@deep_recursion
def source_tree(sentence: Sentence) -> Picture:
    """Picture a treebank's tree. Its leaves keep their positions, so branches may cross."""
    positions = {leaf: position for position, leaf in enumerate(terminals_of(sentence.tree))}

    def picture(node: Node) -> Picture:
        is_failed_parse = node.start == EMPTY and not node.label.empty
        if node.children or is_failed_parse:
            return Picture(str(node.label), [picture(child) for child in node.children])
        if node.start == EMPTY:
            leaf = Picture(node.label.empty_word, look=Look.FAINT)
        else:
            leaf = Picture(sentence.words[node.start], look=Look.WORD)
        leaf.position = positions[node]
        return Picture(str(node.label), [leaf])

    return picture(sentence.tree)


@deep_recursion
def elementary_tree(template: Template, word: str = "") -> Picture:
    """Picture a supertag, with its word if one is given, or a prediction tree with its markers.

    >>> from .picture import Panel, Section
    >>> from .text import as_text
    >>> thinks = elementary_tree(Template.parse("(S (NP) (VP (VBZ <>) (SBAR (S*))))"), "thinks")
    >>> print(as_text([Section(panels=[Panel(thinks)])]), end="")
         S
     ┌───┴────┐
    NP↓       VP
           ┌──┴──┐
          VBZ◇  SBAR
           │     │
         thinks  S*
    """
    marker = 1 if template.is_prediction else UNMARKED
    return _marked_tree(MarkedNode.of(template, marker), lambda _: word, ANCHOR)


@deep_recursion
def prefix_tree(tree: MarkedNode, words: Sequence[str]) -> Picture:
    """Picture the tree of a sentence's first words. They need no mark for being anchors."""
    return _marked_tree(tree, lambda node: words[node.word], anchor_mark="")


def derivation_tree(derivation: Derivation) -> Picture:
    """Picture each word under its head, with the operation and the site on the branch between."""
    dependents: list[list[Picture]] = [[] for _ in range(len(derivation.words) + 1)]
    rows = zip(derivation.words, derivation.heads, derivation.templates, strict=True)
    for number, (word, head, template) in enumerate(rows, 1):
        node = Picture(word, dependents[number], Look.WORD, position=number)
        how = f"{_OPERATIONS[template.kind]} {template.category}{template.site_mark}"
        dependents[head].append(Picture(how, [node], Look.FAINT) if head else node)
    return dependents[0][0]  # The root is the one word whose head is 0.


def node_alone(node: MarkedNode, word: str = "", anchor_mark: str = ANCHOR) -> Picture:
    """Picture one node without its children. A leaf brings its word, empty element or stub."""
    mark = ""
    if node.is_starred:
        mark = FOOT
    elif node.kind is PartKind.SLOT:
        mark = SLOT
    elif node.kind is PartKind.ANCHOR:
        mark = anchor_mark

    below = []
    if node.kind is PartKind.ANCHOR and word:
        below = [Picture(word, look=Look.WORD)]
    elif node.label.empty:
        below = [Picture(node.label.empty, look=Look.FAINT)]
    elif node.kind is PartKind.STUB:
        below = [Picture(STUB, look=Look.STUB)]

    look = Look.ADDED if node.label.added else Look.LABEL
    return Picture(str(node.label), below, look, mark, node.upper, node.lower)


def _marked_tree(
    node: MarkedNode, word_of: Callable[[MarkedNode], str], anchor_mark: str
) -> Picture:
    picture = node_alone(node, word_of(node), anchor_mark)
    if node.children:
        picture.children = [_marked_tree(child, word_of, anchor_mark) for child in node.children]
    return picture
