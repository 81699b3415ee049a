"""Conditional distributions that back off from a context to ever shorter beginnings of it.

The smoothing is a hierarchical Pitman-Yor process with the power-law approximation of its table
counts: an outcome seen c times in a context counts as c ** power in the next shorter one.

Here *dog* was never seen after *a*, but gets a share of what it has after any determiner:

>>> table = estimate([(("DT", "the"), "dog", 3), (("DT", "a"), "cat", 3)])
>>> for context in ("DT", "the"), ("DT", "a"), ("DT", "every"):
...     print(*context, round(probability(levels_of(table, context), "dog"), 2))
DT the 0.74
DT a 0.26
DT every 0.5
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

#: The features of a context, with the most general first.
Context = Sequence[str]
#: What one context adds to the next shorter one. It has no named fields, because a model holds a
#: great many levels, and they are used just as JSON gives them.
#:
#: 1. The share of the probability that is left to the shorter context.
#: 2. The probability that this context adds to that, for each outcome that it has seen.
#: 3. The levels of the longer contexts, by their last feature.
BackoffLevel = tuple[float, dict[str, float], dict[str, "BackoffLevel"]]
#: A context, an outcome, and how often the outcome was seen in that context.
Observation = tuple[Context, str, float]


class Smoothing(NamedTuple):
    """The parameters of the process. The greater each is, the more a context backs off."""

    discount: float = 0.8
    power: float = 0.45
    strength: float = 0.5


USUAL_SMOOTHING = Smoothing()


def estimate(
    observations: Iterable[Observation],
    prior: Mapping[str, Mapping[str, float]] = {},
    smoothing: Smoothing = USUAL_SMOOTHING,
) -> dict[str, BackoffLevel]:
    """Make a level for each first feature. It does not back off, but has `prior` counts added."""
    groups = by_feature(observations, 0)
    levels = {}
    for feature in sorted(groups.keys() | prior.keys()):
        seen, longer = _seen_and_longer(groups.get(feature, []), 1, smoothing)
        for outcome, count in prior.get(feature, {}).items():
            seen[outcome] += count
        total = sum(seen.values())
        levels[feature] = 0.0, {outcome: count / total for outcome, count in seen.items()}, longer
    return levels


def by_feature(observations: Iterable[Observation], depth: int) -> dict[str, list[Observation]]:
    """Group observations by the feature that their contexts have at this depth."""
    groups = defaultdict(list)
    for observation in observations:
        context, _, _ = observation
        groups[context[depth]].append(observation)
    return groups


def _seen_and_longer(
    observations: list[Observation], depth: int, smoothing: Smoothing
) -> tuple[defaultdict[str, float], dict[str, BackoffLevel]]:
    """Find the counts of a context with `depth` features, and the levels of the longer ones."""
    seen: defaultdict[str, float] = defaultdict(float)
    if not observations:
        return seen, {}
    context, _, count = observations[0]
    is_single_event = len(observations) == 1 and count == 1  # It is not worth longer contexts.
    if depth == len(context) or is_single_event:
        for _, outcome, count in observations:
            seen[outcome] += count
        return seen, {}
    discount, power, strength = smoothing
    longer = {}
    for feature, group in by_feature(observations, depth).items():
        seen_there, still_longer = _seen_and_longer(group, depth + 1, smoothing)
        total, left, added = sum(seen_there.values()) + strength, strength, {}
        for outcome, count in seen_there.items():
            tables = count**power
            seen[outcome] += tables
            left += discount * tables
            added[outcome] = (count - discount * tables) / total
        longer[feature] = left / total, added, still_longer
    return seen, longer


def levels_of(table: Mapping[str, BackoffLevel], context: Context) -> list[BackoffLevel]:
    """List the levels of all beginnings of a context that have been seen, the shortest first."""
    found = []
    for feature in context:
        if not (level := table.get(feature)):
            break
        found.append(level)
        _, _, table = level
    return found


def probability(levels: Iterable[BackoffLevel], outcome: str, base: float = 0.0) -> float:
    """Find an outcome's probability, given the `base` that the first level backs off to."""
    so_far = base
    for left, added, _ in levels:
        so_far = left * so_far + added.get(outcome, 0.0)
    return so_far
