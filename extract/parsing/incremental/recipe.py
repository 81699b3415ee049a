"""The choices in training a count model. Only the bundled model departs from the usual ones."""

from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from .distribution import USUAL_SMOOTHING, BackoffLevel, Observation, Smoothing, estimate
from .letters import Letters
from .pruning import pruned


class Recipe(NamedTuple):
    """How to turn counts into a `Grammar`. The defaults suit treebanks of any size and language."""

    vocabulary: Set[str] | None = None  #: The known words, if they are not to be the frequent ones.
    step_smoothing: Smoothing = USUAL_SMOOTHING
    word_smoothing: Smoothing = USUAL_SMOOTHING
    least_gain: float = 0.0  #: The tables are `pruned` by this.
    # The `Grammar` gets these two as they are.
    letters: Letters | None = None
    by_claims: float | None = None

    def table(
        self,
        observations: Iterable[Observation],
        prior: Mapping[str, Mapping[str, float]],
        smoothing: Smoothing,
    ) -> dict[str, BackoffLevel]:
        """Estimate one of the grammar's distributions, and prune it."""
        observations = list(observations)
        return pruned(estimate(observations, prior, smoothing), observations, self.least_gain)


USUAL_RECIPE = Recipe()
