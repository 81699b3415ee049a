"""Connection paths: which trees are needed before their anchors arrive, and how much of them.

The connection path at a word is the smallest connected part of the derived tree that holds the
words up to it. A tree whose anchor is still to come is *predicted* at the first word whose path has
one of its nodes. Here the path from *Peter* to *often* runs through the S and the VP of *reads*:

>>> show_predictions("(S (NP-SBJ (NNP Peter)) (VP (ADVP (RB often)) (VBZ reads)))")
often predicts (S (NP) (VP (VBZ ...))) for reads

An auxiliary tree can still adjoin when the words under its foot have been read. So it is not
needed as long as the path only runs through it, from its root to its foot. Here *in* is not
predicted, although the path from *see* to *dogs* crosses the root of its tree:

>>> show_predictions("(VP (VB see) (NP (NP (NNS dogs)) (PP (IN in) (NP (DT the) (NN park)))))")
the predicts (NP (NN ...)) for park

The paths are never built. A node joins the path at its own first word. Only a node that begins the
sentence joins later, when the path has to cross it to reach its second child.
"""

from msgspec import Struct

from ..tag import Derived, Template, TreeKind
from ..trees.node import Node


class Prediction(Struct, frozen=True):
    """The part of a supertag that is needed before its anchor."""

    at: int  #: The position of the word that first needs it.
    tree: Template


def predict(derived: Derived) -> dict[int, Prediction]:
    """Find the predictions of a sentence, by the positions of the words that verify them."""
    predictions = {}
    trees, spines, uppers, feet = derived.trees, derived.spines, derived.uppers, derived.feet
    for word, top in enumerate(derived.tops):
        if top.start >= word:  # Only a tree with earlier words below it is on an earlier path.
            continue
        spine = spines[word]
        root = spine[-1]
        if word in feet and feet[word].start == root.start:
            # Nothing stands left of the foot, so the path only runs through until the foot ends.
            # In *dogs or cats*, the tree of *cats* is needed at *or*.
            at = _word_after(feet[word], root)
        elif top.start > 0 and trees[word].kind is TreeKind.SISTER:
            # A sister tree is what links its phrase to the parent, so it is needed at the phrase's
            # first word. That holds even if the word is from a tree that adjoins at the phrase.
            at = top.start
        elif root.start > 0:
            # The path enters the tree at its first word: at *the* in *saw the dog*.
            at = root.start
        else:
            # The tree begins the sentence, and one word needs no path. In *the old dog*, the path
            # first has the NP of *dog* when it runs from *the* to *old*.
            at = min(_joins_path_at(node, latest=word) for node in derived.site_nodes(word))
        if at < word:
            # Keep the spine down to the lowest node whose upper half is above an earlier word.
            level = 0
            while uppers.get(spine[level], spine[level]).start >= word:
                level += 1
            predictions[word] = Prediction(at, trees[word].template.prediction(level))
    return predictions


def _word_after(foot: Node, root: Node) -> int:
    """Find the first word after a foot that lies on the left edge of `root`."""
    node, following = root, root.start
    while node is not foot:
        if len(node.children) > 1:
            following = node.children[1].start
        node = node.children[0]
    return following


def _joins_path_at(node: Node, latest: int) -> int:
    """Find the first word whose path has this node.

    A node that begins the sentence and has one child is only crossed along with a node above it,
    and that one decides. For such a node, the answer is `latest`.
    """
    if node.start > 0:
        return node.start
    return node.children[1].start if len(node.children) > 1 else latest
