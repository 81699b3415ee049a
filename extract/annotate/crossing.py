"""Make a tree with crossing branches continuous, and say in TAG:ORIGIN how to undo that.

An origin such as `1>5.2` reads: the node 1 step above this word's tag belongs under the node 2
steps above the tag of word 5. With `>top`, it belongs under a ROOT above the whole tree.
Empty elements never move. An origin ends in `+2-3` if the second to the third of the empty children
that stayed in the original parent came directly after the node.

In *Das hat sie gelesen*, the object is cut off from its verb. It is raised out of the VP:

>>> crossing = "(S (VP-OC (PDS-OA 0=Das) (VVPP-HD 3=gelesen)) (VAFIN-HD 1=hat) (PPER-SB 2=sie))"
>>> derivation = derivation_of(sentence_of(crossing, "discbracket"), "tiger")
>>> bracketed(restore(derivation, continuous=True))
'(S (PDS-OA Das) (VAFIN-HD hat) (PPER-SB sie) (VP-OC (VVPP-HD gelesen)))'
>>> derivation.origins
['0>4.1', '_', '_', '_']
"""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate

from ..errors import DerivationError
from ..trees.label import ROOT, Label
from ..trees.node import EMPTY, Node, Sentence, reorder
from .annotator import Annotation, Annotator

_NUMBER = "([1-9][0-9]{0,8})"
_ORIGIN = re.compile(rf"([0-9]{{1,9}})>(?:top|{_NUMBER}\.{_NUMBER}(?:\+{_NUMBER}-{_NUMBER})?)")


class Moves(dict[Node, Node | None]):
    """Each moved node with its original parent; None stands for a ROOT that was dropped."""

    #: For a node with words, the sisters without words that came directly after it.
    trailing_empties: Mapping[Node, list[Node]] = {}


def make_continuous(sentence: Sentence, annotator: Annotator) -> Moves:
    """Raise what is cut off from its phrase's head, and lower loose punctuation into the tree.

    A punctuation mark is *loose* if it hangs on the ROOT, as all do in TiGer. The sentence is
    changed in place.
    """
    top = sentence.tree
    loose = []
    # Whatever the rules say, a mark must not tear apart the phrase that it stands in.
    if top.label.category == ROOT and (
        annotator.rules.loose_punctuation or not sentence.is_continuous()
    ):
        leaves = [child for child in top.children if not child.children and child.start != EMPTY]
        loose = [leaf for leaf in leaves if annotator.is_punctuation(sentence, leaf)]
    moves = Moves()
    if not loose and sentence.is_continuous():
        return moves
    moves.trailing_empties = _trailing_empties(top)
    if loose:
        taken = set(loose)
        rest = [child for child in top.children if child not in taken]
        if not any(child.children and child.start != EMPTY for child in rest):
            loose = []  # There is no phrase to lower it into.
        elif len(rest) == 1:
            # Without the marks, the ROOT has one child and is dropped. So they have no parent to
            # go back to, which None stands for.
            sentence.tree = rest[0]
            moves |= dict.fromkeys(loose, None)
        else:
            top.children = rest
            reorder(top)
    positions = sentence.tree.positions()
    if positions != sorted(positions):
        moves |= _raise(sentence, annotator(sentence), loose)
    if loose:
        # A mark that stays on top has still been parted from any empty elements after it.
        parted = [mark for mark in loose if mark in moves.trailing_empties]
        for mark in _lower(sentence.tree, loose) + parted:
            moves.setdefault(mark, sentence.tree)
    return moves


def _trailing_empties(tree: Node) -> dict[Node, list[Node]]:
    trailing: dict[Node, list[Node]] = {}
    for node in tree.nodes():
        last_overt = None
        for child in node.children:
            if child.start != EMPTY:
                last_overt = child
            elif last_overt:
                trailing.setdefault(last_overt, []).append(child)
    return trailing


def _empty_children(node: Node) -> list[Node]:
    return [child for child in node.children if child.start == EMPTY]


def _raise(sentence: Sentence, annotation: Annotation, loose: list[Node]) -> Moves:
    """Let each phrase keep the unbroken run of children around its head, and pass the rest up."""
    moves = Moves()
    # Loose marks leave no gap, so a place is counted in the other words that come before it.
    absent = {leaf.start for leaf in loose}
    before = [0, *accumulate(0 if i in absent else 1 for i in range(len(sentence.words)))]
    # The place where each node ends. That of a phrase is corrected when the loop reaches it.
    ends = {node: before[node.start] + 1 for node in annotation.nodes}
    raised: dict[Node, list[Node]] = {}  # What each phrase has passed up to its parent.
    for index, _, analysis in annotation.phrases:
        node = annotation.nodes[index]
        if node.start == EMPTY:
            continue
        head = node.children[analysis.head_child]
        node.children += [moved for child in node.children for moved in raised.pop(child, ())]
        reorder(node)
        overt = [child for child in node.children if child.start != EMPTY]
        first = last = overt.index(head)
        while first and ends[overt[first - 1]] == before[overt[first].start]:
            first -= 1
        while last + 1 < len(overt) and ends[overt[last]] == before[overt[last + 1].start]:
            last += 1
        if leaving := overt[:first] + overt[last + 1 :]:
            raised[node], gone = leaving, set(leaving)
            node.children = [child for child in node.children if child not in gone]
            for child in leaving:
                moves.setdefault(child, node)
        node.start, ends[node] = overt[first].start, ends[overt[last]]
    return moves


def _lower(top: Node, loose: list[Node]) -> list[Node]:
    """Put each mark into the lowest phrase with words on both its sides. List those not on top."""
    lowered = []
    last: dict[Node, int] = {}  # The position of each node's last word.
    for node in reversed(top.nodes()):
        last[node] = max(map(last.__getitem__, node.children), default=node.start)
    waiting = [(top, loose)]
    for node, marks in waiting:
        phrases = iter([child for child in node.children if child.start != EMPTY])
        child, inside = next(phrases), dict[Node, list[Node]]()
        for mark in marks:
            while last[child] < mark.start and (following := next(phrases, None)):
                child = following
            if child.start < mark.start < last[child]:
                inside.setdefault(child, []).append(mark)
            else:
                node.children.append(mark)
                if node is not top:
                    lowered.append(mark)
        waiting += inside.items()
        reorder(node)
    return lowered


def write_origins(sentence: Sentence, annotation: Annotation, moves: Moves) -> list[str]:
    """Write the TAG:ORIGIN column, from the annotation of the continuous tree."""
    addresses = annotation.addresses()
    origins: list[list[str]] = [[] for _ in sentence.words]
    for node, parent in moves.items():
        word, steps = addresses[node]
        target = "top"
        if parent:
            parents_word, parents_steps = addresses[parent]
            target = f"{parents_word + 1}.{parents_steps}"
            if trailing := moves.trailing_empties.get(node):
                before = _empty_children(parent).index(trailing[0])
                target += f"+{before + 1}-{before + len(trailing)}"
        origins[word].append(f"{steps}>{target}")
    return [" ".join(entries) or "_" for entries in origins]


def ancestor(node: Node, steps: int, parents: Mapping[Node, Node]) -> Node:
    """Go up so many steps from a node. Raises `KeyError` above the top."""
    for _ in range(steps):
        node = parents[node]
    return node


def restore_origins(sentence: Sentence, origins: Sequence[str]) -> None:
    """Move everything back to where it came from. The sentence is changed in place."""
    leaves, parents = sentence.leaves(), sentence.tree.parents()
    root = Node(Label.of(ROOT), [sentence.tree], 0)

    def find(word: int, steps: int) -> Node:
        return ancestor(leaves[word], steps, parents)

    moves = {}  # For each node, its present parent and its original one.
    for word, column in enumerate(origins):
        for entry in column.split(" ") if column != "_" else ():
            try:
                steps, other, height, first, last = _ORIGIN.fullmatch(entry).groups()  # type: ignore[union-attr]
                node = find(word, int(steps))
                origin = find(int(other) - 1, int(height)) if other else root
                moves[node] = parents[node], origin
                if first:  # They are taken out and put back after the node, and so follow it.
                    empties = _empty_children(origin)
                    for index in range(int(first) - 1, int(last)):
                        moves[empties[index]] = origin, origin
            except (AttributeError, LookupError):
                raise DerivationError(f"word {word + 1}: no such origin: {entry[:40]!r}") from None
    for parent in {parent for parent, _ in moves.values()}:
        parent.children = [child for child in parent.children if child not in moves]
    for node, (_, origin) in moves.items():
        origin.children.append(node)
    if len(root.children) > 1:
        sentence.tree = root
    nodes = sentence.tree.nodes()
    words_left = [node for node in nodes if not node.children and node.start != EMPTY]
    if len(words_left) != len(leaves) or not all(parent.children for parent, _ in moves.values()):
        raise DerivationError("the origins do not give a tree")
    for node in reversed(nodes):
        if node.children:
            reorder(node)
