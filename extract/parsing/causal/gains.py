"""How a word changes the weight of an analysis.

As in the count model, a pass or a step has a probability at its site before the word is seen. The
word then multiplies that by a *gain*, which takes the place of its probability. The gain comes from
comparing the network's views, in three ways.

1. **At the site**, P(step | site, word) is compared with P(step | site). This chooses well among
   the steps of one analysis, but cannot count against an analysis that the word does not fit.
2. **Without the site**, P(tree, host | word) is compared with P(tree, host). By Bayes' rule, that
   ratio is P(word | tree, host) / P(word). So an analysis loses if it did not expect such a word.
3. **In hindsight**, the trees of the word before are judged again, now that one more word is known.

These overlap, so each probability has its `Powers`.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from ...tag import Template
from ..incremental.beam import BeamAnalysis
from .inventory import NOTHING, StepInventory
from .network import AFTER, BEFORE, LATER, Query, Read, StepNetwork

#: The logarithm of a gain stays within these bounds, so that products neither vanish nor overflow.
_LOG_GAIN_LIMIT = 40.0


class Powers(NamedTuple):
    """The exponents of one probability in a gain."""

    before: float
    after: float

    def log_gain(self, views: Tensor) -> Tensor:
        """Combine the logarithms of the probability before the word and after it."""
        return self.before * views[BEFORE] + self.after * views[AFTER]


#: They were fitted to the bracket F on the dev splits of the WSJ sample, MASC and PCC together.
AT_SITE, OF_TREE, OF_HOST = Powers(-0.6, 0.3), Powers(-0.4, 0.6), Powers(0.0, 0.55)


def as_gains(logarithms: Tensor) -> Tensor:
    """Turn the logarithms of gains into gains."""
    return logarithms.clamp(-_LOG_GAIN_LIMIT, _LOG_GAIN_LIMIT).double().exp()


def in_hindsight(
    analyses: Sequence[BeamAnalysis],
    network: StepNetwork,
    inventory: StepInventory,
    read: Read,
    vectors: Tensor,
) -> list[float]:
    """Give the gain that each analysis of a beam gets from the next word, for its last trees.

    Their probabilities in the view `AFTER` are in the analysis's weight already. The gain puts
    those in the view `LATER` in their place. `vectors` are the network's `tree_vectors`.
    """
    rows = [
        (number, inventory.tree_ids.get(made, NOTHING), inventory.tree_ids[tree])
        for number, analysis in enumerate(analyses)
        for made, tree in _last_trees(analysis)
    ]
    owners, made, trees = torch.tensor(rows).T
    made, group = torch.unique(made, return_inverse=True)
    query = Query.at(analyses[0].word, made)
    after, later = network.trees(network.views(read, query, vectors)[[AFTER, LATER]], vectors)
    revisions = later[group, trees] - after[group, trees]
    totals = torch.zeros(len(analyses)).index_add_(0, owners, revisions)
    gains: list[float] = as_gains(OF_TREE.after * totals).tolist()
    return gains


def _last_trees(analysis: BeamAnalysis) -> Iterator[tuple[Template | None, Template]]:
    """Yield the trees that the last word has brought, each after the prediction made before it."""
    while (earlier := analysis.earlier) and earlier.word == analysis.word:
        yield earlier.step.template, analysis.step.template
        analysis = earlier
    yield None, analysis.step.template
