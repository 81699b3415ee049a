"""When two prefix trees may be merged: if no feature of `contexts` can tell them apart later."""

from collections.abc import Hashable

from ...pltag import Prefix, PrefixNode
from ...pltag.prefix import Finished
from .contexts import SiteFeatures


class MergeKeys:
    """Keys for the prefix trees of one sentence: all that a feature can still see of them.

    The inside of a finished phrase cannot be seen. What can be seen is each node that is still
    open, from the word's parent up to the root, and in each of them the last few finished children.
    """

    def __init__(self, features: SiteFeatures) -> None:
        self._features = features
        #: Each description of a point with a short number, which is quicker to hash and compare.
        self._numbers: dict[Hashable, int] = {}
        #: The number of each outer point. Most of them are shared by many analyses, and stay for
        #: several words.
        self._known: dict[Prefix, int] = {}

    def key(self, prefix: Prefix) -> Hashable:
        """Make the key of a prefix tree that is held just past its last word."""
        word, earlier = prefix.behind
        return self._features.sign(word), self._description(prefix, earlier)

    def _description(self, at: Prefix, earlier: Finished) -> Hashable:
        """Describe a point and all the points outside it, but for the last child that it has begun.

        That child is the word, or at an outer point the node that is still open. The `earlier`
        sisters come before it.
        """
        outside = at.outside
        outer = self._known.get(outside) if outside else None
        if outside and outer is None:
            description = self._description(outside, outside.behind)
            outer = self._known[outside] = self._numbers.setdefault(description, len(self._numbers))
        return self._identity(at.node), len(at.ahead), self._features.last_sister(earlier), outer

    def _identity(self, node: PrefixNode) -> Hashable:
        """Describe an open node by its part, its tree, and the node that this tree adjoined at."""
        tree, foot = node.tree, node.tree.foot
        if not foot:
            return node.part, tree.template, tree.word, None
        if foot.children is None:
            return node.part, tree.template, tree.word, self._identity(foot)
        # The node under the foot had already ended, so only its head word can still be seen.
        head = self._features.head_tree(foot)
        return node.part, tree.template, tree.word, head.template, head.word
