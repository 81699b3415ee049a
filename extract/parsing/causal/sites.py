"""What the network sees of a site: the count model's features, and the positions of two words.

The *host* is the tree that a step at the site would attach to, or upwards would take in. The
*outer* tree is the nearest other one that is still open around it. The network gets the vectors of
both their words. For a prediction tree, that is the word that made it.

`MergeKeys` tells apart all that is described here, so merging loses nothing.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...pltag import Prefix, TreeUse
from ...tag import Template
from ...trees.spelling import has_letter_or_digit
from ..incremental.choices import BEHIND, SISTER, Choice
from ..incremental.contexts import SiteFeatures

#: This place stands for no word before the current one: there is none, or it is the current word.
NO_WORD = 0
#: Beyond this, all distances between words are alike.
FARTHEST = 12
#: The network has the vectors of the words, so features spell only punctuation marks.
_ANY_WORD = "w"


class Site(NamedTuple):
    """A site, as it is seen just before a word is read."""

    choice: Choice
    features: tuple[str, ...]  #: The first is the kind of site.
    made: Template | None  #: The last prediction that the word has made so far.
    host: int  #: This and the next are given by `place_of`.
    outer: int


def place_of(tree: TreeUse, position: int) -> int:
    """Number an earlier word's tree: 2 and 3 are the first word's supertag and its predictions."""
    if tree.word == position:
        return NO_WORD
    place = 2 * (tree.word + 1)
    return place + 1 if tree.template.is_prediction else place


class SiteDescriber:
    """Describes the sites in the prefix trees of one sentence."""

    def __init__(self, words: Sequence[str]) -> None:
        marks = [_ANY_WORD if has_letter_or_digit(word) else word for word in words]
        self.features = SiteFeatures(marks)

    def site(self, choice: Choice, at: Prefix | None, position: int, made: Template | None) -> Site:
        """Describe a site that is met while the word at this position is read."""
        context = self.features.context(choice, at)
        if not at:
            return Site(choice, context, made, NO_WORD, NO_WORD)
        host = self._host(choice, at)
        around = at
        while around.outside and around.node.tree is host:
            around = around.outside
        outer = around.node.tree
        features = (
            *context,
            made.text if made else "",
            host.template.text,
            str(min(position - host.word, FARTHEST)),
            outer.template.text,
            f"{around.node.category} {len(around.ahead)}",
        )
        return Site(choice, features, made, place_of(host, position), place_of(outer, position))

    def _host(self, choice: Choice, at: Prefix) -> TreeUse:
        if choice is SISTER:
            return self.features.head_tree(at.node)
        if choice is BEHIND or not at.ahead:
            return self.features.head_tree(at.behind[0])
        tree: TreeUse = at.ahead[0].tree
        return tree
