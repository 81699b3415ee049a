"""P(step | site) in the form in which the search can go through it quickly.

A context has up to nine back-off levels, and to rank a word's candidates at each of them would take
much of the parser's time. So the levels past the second are folded into one, once for all words.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ...runtime.caches import Memo
from .distribution import BackoffLevel, levels_of, probability
from .model import PASS

#: So many levels stay apart: the kind of site and its first feature. Many contexts share those.
_UNFOLDED = 2


@dataclass(slots=True, eq=False)
class SiteCounts:
    """The distribution of the steps in one context."""

    passing: float
    kind: str  #: The context's first feature, which says which trees can attach at all.
    seen: Mapping[str, float]  #: The probability of each step that this context has seen.
    #: Any other step has this share of its probability in the `shorter` context.
    left: float = 0.0
    shorter: "SiteCounts | None" = None

    def probability(self, name: str) -> float:
        """Give the probability of the step with this name."""
        if name in self.seen or not self.shorter:
            return self.seen.get(name, 0.0)
        return self.left * self.shorter.probability(name)


class SiteIndex:
    """Finds the `SiteCounts` of contexts, and keeps them from one sentence to the next."""

    def __init__(self, steps: Mapping[str, BackoffLevel]) -> None:
        self._steps = steps
        self.of_context = Memo(self._of_context, limit=100_000)
        #: Contexts that differ only in unseen features have the same levels, and share one object.
        #: The key is the id of the last level, which the grammar keeps alive.
        self._of_last_level: dict[int, SiteCounts] = {}

    def _of_context(self, context: tuple[str, ...]) -> SiteCounts:
        if not self.of_context:  # It has reached its limit and been emptied.
            self._of_last_level.clear()
        levels = levels_of(self._steps, context)
        # Nothing attaches at a kind of site that training has not seen.
        return self._of_levels(levels, context[0]) if levels else SiteCounts(1.0, context[0], {})

    def _of_levels(self, levels: list[BackoffLevel], kind: str) -> SiteCounts:
        if not (site := self._of_last_level.get(id(levels[-1]))):
            site = self._of_last_level[id(levels[-1])] = self._folded(levels, kind)
        return site

    def _folded(self, levels: list[BackoffLevel], kind: str) -> SiteCounts:
        passing, kept = probability(levels, PASS), min(len(levels) - 1, _UNFOLDED)
        if not kept:
            _, prior, _ = levels[0]
            return SiteCounts(passing, kind, prior)
        shorter, share = self._of_levels(levels[:kept], kind), 1.0
        seen: dict[str, float] = {}
        for left, added, _ in reversed(levels[kept:]):
            for name, addition in added.items():
                seen[name] = seen.get(name, 0.0) + share * addition
            share *= left
        for name in seen:
            seen[name] += share * shorter.probability(name)
        return SiteCounts(passing, kind, seen, share, shorter)
