"""The beam: the analyses that are kept after a word.

The search finds many ways to take a word. `survivors` makes the next beam from them.

1. **Surprisal.** The probabilities in the last beam added up to 1. So those of all the ways add up
   to P(word | the words before), and the surprisal is the negative logarithm of that sum.
2. **Pruning.** Only the most probable ways are built into prefix trees. The lower a way ranks,
   the higher is the bar for it. So the beam reaches deep for a rare reading that has few rivals,
   and does not fill up where many readings are alike.
3. **Merging.** Prefix trees that the scorer cannot tell apart any more become one analysis. After
   *Old men and women sleep*, say, it no longer matters whether the women are old.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import isnan, log, nan
from operator import attrgetter, itemgetter
from typing import NamedTuple

from ...pltag import Operation, Prefix, Step, apply

MOST_PREDICTIONS = 4  #: The most prediction trees that one word may bring.
DECAY = 0.9  #: The share of a prediction's memory that lasts from one word to the next.
_VERIFICATION = Operation.VERIFICATION


class Beam(NamedTuple):
    """The limits of the search."""

    width: int = 100  #: The most analyses that are kept after a word.
    #: A way must have this share of the best one's probability, multiplied by its rank among all
    #: the ways, and by its rank among those of its `likeness`.
    ratio: float = 3e-6

    @staticmethod
    def of(width: int) -> "Beam":
        """Choose the ratio to suit a width: a wider beam is of use only if it reaches lower.

        The ratio falls with the square of the width, and past the default with its cube.
        """
        return Beam(width, min(0.03 / width**2, 3 / width**3))

    def narrowed(self) -> "Beam":
        """Make the beam for a quick first attempt at a sentence, if only its tree is wanted."""
        return Beam(self.width, 4 * self.ratio)

    def widened(self) -> "Beam":
        """Make the beam for a second attempt at a sentence that got no parse."""
        return Beam(4 * self.width, self.ratio / 10)


class PendingPrediction(NamedTuple):
    """A prediction tree that has not been verified yet."""

    number: int  #: The number of its `TreeUse`.
    #: The probability of the step that made it. If derivations were merged, it is their
    #: weighted geometric mean.
    probability: float


@dataclass(slots=True, eq=False)
class BeamAnalysis:
    """A prefix tree, with the best derivation that leads to it.

    Its probabilities are shares of all that the last word left in the beam.
    """

    probability: float  #: The sum over all derivations that were merged into this analysis.
    best: float  #: The probability of the best of them, which the other fields describe.
    prefix: Prefix
    step: Step  #: The last step.
    at: Prefix | None  #: The point where that step was taken; None if it began the tree.
    word: int  #: The position of the word that was being read.
    earlier: "BeamAnalysis | None"  #: The analysis before that step.
    pending: tuple[PendingPrediction, ...] = ()  #: The oldest comes first.

    @property
    def tree_number(self) -> int:
        """The number of the tree that the last step has added, or has verified."""
        if self.step.template.is_prediction:
            return self.pending[-1].number
        anchor = self.prefix.behind[0]
        number: int = anchor.tree.number
        return number

    def history(self) -> list["BeamAnalysis"]:
        """List the analysis after each step, from the first."""
        steps = [self]
        while earlier := steps[-1].earlier:
            steps.append(earlier)
        return steps[::-1]


#: One way to take the word. Its prefix tree is not built yet, as most ways are pruned. It is a
#: plain tuple, since a word has hundreds.
#:
#: 1. Its probability.
#: 2. The probability that it had before the word was seen: that of its steps alone.
#: 3. Its last step, which adds the word's supertag.
#: 4. The point of that step.
#: 5. The analysis that the step continues.
Way = tuple[float, float, Step, Prefix | None, BeamAnalysis | None]


class AfterWord(NamedTuple):
    """The beam after a word, and what the word has cost, in nats."""

    analyses: list[BeamAnalysis]  #: The most probable comes first.
    surprisal: float
    #: The probabilities of the analyses were divided by their sum, of which this is the logarithm.
    log_scale: float
    ways: list[Way]  #: All that were above the floor, even if they were then pruned or merged.

    @property
    def is_restart(self) -> bool:
        """Whether no analysis could take the word, so that it began a new tree, with no figures."""
        return isnan(self.surprisal)

    @property
    def verification(self) -> float:
        """The cost of recalling the prediction that the word verifies, as a mean over the ways.

        It is the greater, the less probable the prediction was and the older it is (Demberg, Keller
        and Koller 2013). A way that verifies nothing costs nothing.
        """
        if self.is_restart:
            return nan
        position, total, cost = self.analyses[0].word, 0.0, 0.0
        for probability, _, step, at, earlier in self.ways:
            total += probability
            if step.operation is _VERIFICATION and at and earlier:
                predicted = at.ahead[0].tree
                forgotten = 1 - DECAY ** (position - predicted.word)
                cost -= probability * forgotten * log(dict(earlier.pending)[predicted.number])
        return cost / total


def tree_number_at(position: int, prediction: int = 0) -> int:
    """Give a word's own tree, or its first, second or later prediction, a number of its own."""
    return position * (MOST_PREDICTIONS + 1) + prediction


def likeness(step: Step, at: Prefix | None, earlier: BeamAnalysis | None) -> Hashable:
    """Make a key that is equal for the same step in the same near surroundings.

    A beam fills up with such look-alikes, which differ in how some earlier phrase was attached.
    The next words tend to suit them equally, so the worse of them seldom catch up.
    """
    if not at or not at.outside or not earlier:
        return step
    return step, at.node.part, len(at.ahead), at.outside.node.part, len(earlier.pending)


def survivors(
    ways: list[Way], position: int, beam: Beam, merge_key: Callable[[Prefix], Hashable]
) -> AfterWord:
    """Make the beam after the word at this position, from at least one way to take the word."""
    ways = sorted(ways, key=_probability_of_way, reverse=True)
    unit, number = _probability_of_way(ways[0]) * beam.ratio, tree_number_at(position)
    ways = [way for rank, way in enumerate(ways, 1) if _probability_of_way(way) >= unit * rank]
    alike: dict[Hashable, int] = {}
    kept: dict[Hashable, BeamAnalysis] = {}
    for rank, (probability, _, step, at, earlier) in enumerate(ways, 1):
        key = likeness(step, at, earlier)
        rank_among_alike = alike[key] = alike.get(key, 0) + 1
        if probability < unit * rank * rank_among_alike or len(kept) == beam.width:
            # It is pruned, but it counts for the word's figures. A full beam drops even a way that
            # would merge into a kept analysis, since only building its tree could show that.
            continue
        pending = earlier.pending if earlier else ()
        if step.operation is _VERIFICATION and at:
            verified = at.ahead[0].tree.number
            pending = tuple([entry for entry in pending if entry.number != verified])
        prefix = apply(step, at, position, number)
        best = probability * earlier.best / earlier.probability if earlier else probability
        analysis = BeamAnalysis(probability, best, prefix, step, at, position, earlier, pending)
        key = merge_key(prefix)
        rival = kept.get(key)
        kept[key] = _merged(rival, analysis) if rival else analysis
    analyses = sorted(kept.values(), key=_probability_of, reverse=True)
    total, mass = sum(map(_probability_of_way, ways)), sum(map(_probability_of, analyses))
    for analysis in analyses:
        analysis.probability /= mass
        analysis.best /= mass
    return AfterWord(analyses, -log(total), log(mass), ways)


def _merged(one: BeamAnalysis, other: BeamAnalysis) -> BeamAnalysis:
    """Add up two analyses, and keep the better derivation.

    A verification cost is linear in the logarithm of the prediction's probability. So the weighted
    geometric mean gives the merged analysis just the cost that the two would have had together.
    """
    if other.best > one.best:
        one, other = other, one
    total, pending = one.probability + other.probability, one.pending
    if pending != other.pending:
        others_share = other.probability / total
        means = [
            PendingPrediction(number, own * (others.probability / own) ** others_share)
            for (number, own), others in zip(pending, other.pending, strict=True)
        ]
        pending = tuple(means)
    return BeamAnalysis(
        total, one.best, one.prefix, one.step, one.at, one.word, one.earlier, pending
    )


_probability_of, _probability_of_way = attrgetter("probability"), itemgetter(0)
