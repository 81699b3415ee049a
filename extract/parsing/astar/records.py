"""The fields of the records in the arrays that `kernel` works on."""

import numpy as np

STEP = np.dtype(
    [
        ("op", "i4"),
        ("symbol", "i4"),
        ("side", "i4"),
        ("word", "i4"),  # The position of the tree's anchor.
        ("tree", "i4"),  # The tree's number among the candidates of all words.
        ("is_goal", "?"),  # It is the last step of a tree that may be the top.
        ("predicted", "?"),  # The branch that this step takes has its first items.
        # Of the items with one state and span, only the cheapest counts. Each step is a state of
        # its own, except that a word's finished trees with the same symbol share one.
        ("state", "i8"),
        ("cost", "f8"),  # The cost of the tree's supertag.
    ],
    align=True,
)
ITEM = np.dtype(
    [
        ("start", "i2"),
        ("end", "i2"),
        ("gap_start", "i2"),
        ("gap_end", "i2"),
        ("step", "i4"),
        ("previous", "i4"),  # The first premise, which is an item of the same tree.
        ("taken", "i4"),  # The second premise.
        ("next", "i4"),  # The next item in the same bucket of `known`.
        ("inside", "f8"),
        ("outside", "f8"),
        ("beaten", "?"),  # A cheaper item with the same state and span has been found since.
    ],
    align=True,
)
#: An entry of `index`: an item under one of its keys, and the next entry in the same bucket.
POSTING = np.dtype([("key", "i8"), ("item", "i4"), ("next", "i4")])
