"""Make the tables of a large model smaller, by dropping the contexts that say little.

Most long contexts only repeat what the next shorter one says: that nothing adjoins here, say. A
context's *gain* is the divergence of its distribution from that one's, times the number of its
observations (Stolcke 1998). What remains is still a distribution in every context.

>>> from .distribution import estimate
>>> seen = [(("DT", "the"), "dog", 30), (("DT", "a"), "dog", 1), (("DT", "an"), "owl", 9)]
>>> _, _, by_determiner = pruned(estimate(seen), seen, least_gain=1.0)["DT"]
>>> list(by_determiner)
['the', 'an']
"""

from collections.abc import Mapping
from decimal import ROUND_DOWN, Context
from math import log

from .distribution import BackoffLevel, Observation, by_feature

#: Short numbers make a small file. As they are rounded down, no distribution adds up to over 1.
_DIGITS = Context(prec=4, rounding=ROUND_DOWN)


def pruned(
    table: dict[str, BackoffLevel], observations: list[Observation], least_gain: float
) -> dict[str, BackoffLevel]:
    """Keep the contexts that gain at least so many nats, and all their beginnings."""
    if not least_gain:
        return table

    def kept(
        levels: Mapping[str, BackoffLevel],
        observations: list[Observation],
        depth: int,
        shorter: Mapping[str, float],
    ) -> dict[str, BackoffLevel]:
        if not levels:
            return {}
        found, groups = {}, by_feature(observations, depth)
        for feature, (left, added, longer) in levels.items():
            group = groups.get(feature, [])
            here = {outcome: left * shorter.get(outcome, 0.0) + p for outcome, p in added.items()}
            longer = kept(longer, group, depth + 1, here)
            count = sum([count for _, _, count in group])
            if longer or not depth or count * _divergence(here, shorter, left) >= least_gain:
                rounded = {outcome: _rounded(p) for outcome, p in added.items()}
                found[feature] = _rounded(left), rounded, longer
        return found

    return kept(table, observations, 0, {})


def _divergence(here: Mapping[str, float], shorter: Mapping[str, float], left: float) -> float:
    """Compare a context with the shorter one. The outcomes that are not `here` shrink by `left`."""
    seen = sum([p * log(p / shorter[outcome]) for outcome, p in here.items()])
    return seen + (1 - sum(here.values())) * log(left)


def _rounded(probability: float) -> float:
    return float(_DIGITS.create_decimal_from_float(probability))
