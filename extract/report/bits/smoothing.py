"""Probabilities from counts, which fall back from a long context to ever shorter ones."""

from collections.abc import Iterable, Mapping
from math import log2

from msgspec import Struct

#: What is known before an outcome, with the most general fact first. Falling back drops the last.
Context = tuple[str, ...]
#: An outcome, its context, and how often it occurs there.
Event = tuple[str, Context, int]

#: For each distinct outcome of a context, the shorter context weighs as much as so many events.
NOVELTY = 2
_LEAST_PRIOR = 1e-200  #: Without this, a giant word or supertag would be rounded to impossible.


class _Outcomes(Struct):
    """What has been seen in one context."""

    counts: dict[str, int]
    total: int
    shorter: "_Outcomes | None"  #: The same for the context without its last fact.


class Distribution:
    """The probability of an outcome in a context, learnt from events.

    A context that has seen many different outcomes leaves much to the shorter one (Witten and
    Bell). The shorter one is needed for what the longer ones have not seen, so it counts an outcome
    once for each of them (Kneser and Ney).

    >>> nouns = Distribution([("rain", ("NN",), 8)])
    >>> round(nouns.probability("rain", ("NN",), prior=0.1), 2)
    0.88
    >>> round(nouns.probability("rain", ("VB",), prior=0.1), 2)
    0.4
    """

    def __init__(self, events: Iterable[Event]) -> None:
        self._outcomes: dict[Context, _Outcomes] = {}
        find = self._outcomes.get
        for outcome, context, times in events:
            outcomes: _Outcomes | None = find(context) or self._enter(context)
            while outcomes:
                counts = outcomes.counts
                outcomes.total += times
                if outcome in counts:
                    counts[outcome] += times
                    break
                counts[outcome] = times
                outcomes, times = outcomes.shorter, 1

    def probability(self, outcome: str, context: Context, prior: float) -> float:
        """Mix the counts of a context and of all its beginnings with the outcome's `prior`."""
        while (outcomes := self._outcomes.get(context)) is None and context:
            context = context[:-1]
        probability, left_over = 0.0, 1.0
        while outcomes:
            counts = outcomes.counts
            unseen = NOVELTY * len(counts)
            share = left_over / (outcomes.total + unseen)
            if outcome in counts:
                probability += share * counts[outcome]
            outcomes, left_over = outcomes.shorter, share * unseen
        return probability + left_over * prior

    def bits(self, events: Iterable[Event], priors: Mapping[str, float]) -> float:
        """Add up the cost of events that were not learnt from."""
        probability, bits = self.probability, 0.0
        for outcome, context, times in events:
            bits -= times * log2(probability(outcome, context, priors[outcome] + _LEAST_PRIOR))
        return bits

    def _enter(self, context: Context) -> _Outcomes:
        """Make room for a new context, and for those of its beginnings that are new too."""
        shorter = None
        if context:
            beginning = context[:-1]
            shorter = self._outcomes.get(beginning) or self._enter(beginning)
        outcomes = self._outcomes[context] = _Outcomes({}, 0, shorter)
        return outcomes
