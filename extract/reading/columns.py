"""The numeric columns of the tables: what each means, and how it extends to several tokens.

A measure of an event, such as building a node, is added up over the tokens of a word or a region.
A measure of a state, such as the depth in the tree, is taken at the last token.
"""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

Row = dict[str, Any]  #: The cells of one token's row, by the names of their columns.

_last = itemgetter(-1)


class Measure(NamedTuple):
    """One numeric column."""

    over_tokens: Callable[[Sequence[float]], float]
    meaning: str
    in_nats: bool = False  #: Whether it is an amount of information. The others are counts.


MEASURES = {
    "surprisal": Measure(sum, "How improbable the word is, given the words before.", in_nats=True),
    "verification": Measure(
        sum, "The cost of recalling the prediction that the word verifies.", in_nats=True
    ),
    "difficulty": Measure(sum, "Surprisal and verification together.", in_nats=True),
    "syntactic_surprisal": Measure(
        sum, "How improbable the word's tree and its place are.", in_nats=True
    ),
    "lexical_surprisal": Measure(
        sum, "How improbable the word is, given its tree and its place.", in_nats=True
    ),
    "entropy": Measure(_last, "The uncertainty among the analyses after the word.", in_nats=True),
    "entropy_reduction": Measure(sum, "How far the word lowers that uncertainty.", in_nats=True),
    "belief_update": Measure(
        sum, "How much the word changes the analysis of the earlier words.", in_nats=True
    ),
    "storage": Measure(_last, "The predictions that still wait for their words."),
    "nodes": Measure(sum, "The nodes that the word adds to the prefix tree."),
    "depth": Measure(_last, "The phrases above the word in the prefix tree."),
    "integration": Measure(sum, "The cost of linking the word to earlier ones, by their distance."),
}
#: Only a whole tree has these, so the parser cannot give them word by word.
BRACKET_MEASURES = {
    "nodes_top_down": Measure(sum, "The phrases that begin with the word."),
    "nodes_bottom_up": Measure(sum, "The phrases that end with the word."),
}
