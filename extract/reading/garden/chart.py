"""An exact parser for the few best analyses of each prefix.

It is Earley's algorithm, with two changes. Each item keeps its few best ways to have been built.
And in place of predicting rule by rule, it looks up the best chain of first children that leads
from an expected symbol down to the word. The *context* of a symbol at a position is all that stands
above and before a node of that symbol which begins there.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import heappop, heappush, nlargest
from itertools import count
from operator import itemgetter
from typing import TypeVar

from ...runtime.caches import Memo
from .analysis import Constituent, OpenNode, PartialParse
from .states import RulePrefix, States, Symbol, in_rules

T = TypeVar("T")
#: The few best things with their weights, the best first.
Best = list[tuple[float, T]]
Children = tuple[Constituent, ...]
#: The open nodes above a position, from the highest.
Context = tuple[OpenNode, ...]
#: The unfinished nodes over one span.
Span = defaultdict[RulePrefix, Best[Children]]


class PrefixChart:
    """The chart of one sentence. Its positions lie between the words, and count from 0."""

    def __init__(
        self, states: States, keep: int = 1, may_join: Callable[[int, int, int], bool] | None = None
    ) -> None:
        """Begin a chart that will `keep` so many of the best analyses.

        `may_join(start, middle, end)` says whether a node may have two children that meet at
        `middle`, and reach from `start` at least to `end`. Without it, any may.
        """
        self.states, self.keep, self._may_join = states, keep, may_join
        self.parses: list[Constituent] = []  #: The best parses of the words so far.
        # The spans that end at the last position, by their start.
        self._spans: list[Span] = []
        # For each position and child, the nodes that can take that child there. Each is given by
        # its state after the child, its start, and its best children so far.
        self._waiting: list[dict[Symbol, list[tuple[RulePrefix, int, Best[Children]]]]] = []
        # For each position and symbol, the best contexts.
        self._contexts: list[Memo[Symbol, Best[Context]]] = []

    def read(self, leaves: Sequence[Constituent]) -> list[PartialParse]:
        """Find the best analyses after one more word, which is given under each of its tags."""
        self._expect(leaves)
        found = [
            (weight + leaf.weight, PartialParse(context, leaf))
            for leaf in leaves
            for weight, context in self._contexts[-1][leaf.symbol]
        ]
        self._complete(leaves)
        return [analysis for _, analysis in nlargest(self.keep, found, key=_weight)]

    def _expect(self, leaves: Sequence[Constituent]) -> None:
        """Find the nodes whose next child can begin with this word."""
        possible = {in_rules(s): s for leaf in leaves for s in self.states.chains[leaf.symbol]}
        waiting = defaultdict(list)
        expected: defaultdict[Symbol, Best[Context]] = defaultdict(list)
        if not self._spans and self.states.start in possible:
            expected[possible[self.states.start]] = [(0.0, ())]
        for start, span in enumerate(self._spans):
            for state, options in span.items():
                for child in filter(None, map(possible.get, state.following)):
                    after = state.after[child]
                    waiting[child].append((after, start, options))
                    best = expected[child]
                    for outer, context in self._contexts[start][state.category]:
                        for inner, finished in options:
                            if not self._admits(best, total := outer + inner + after.best.weight):
                                break
                            self._add(best, total, (*context, OpenNode(after, finished, child)))
        self._waiting.append(waiting)
        self._contexts.append(Memo(partial(self._context, expected)))

    def _context(self, expected: dict[Symbol, Best[Context]], symbol: Symbol) -> Best[Context]:
        found = [
            (weight + chain.weight, context)
            for high, chain in self.states.chains[symbol].items()
            for weight, context in expected.get(high, ())
        ]
        return nlargest(self.keep, found, key=_weight)

    def _complete(self, leaves: Sequence[Constituent]) -> None:
        """Build all that ends with this word, from the shortest to the longest."""
        end = len(self._waiting)
        self._spans = spans = [Span(list) for _ in range(end)]
        for middle in reversed(range(end)):
            trees = list(leaves) if middle == end - 1 else []
            trees += _finished(spans[middle], end)
            constituents = self._closed(trees, middle, end)
            for symbol, children in constituents.items():
                for state, start, options in self._waiting[middle].get(symbol, ()):
                    if self._may_join:
                        options = self._joinable(self._may_join, options, start, end)
                    best = spans[start][state]
                    for child in children:
                        for weight, finished in options:
                            if not self._admits(best, total := weight + child.weight):
                                break
                            self._add(best, total, (*finished, child))
        # The last round was that of the constituents which begin at the first word.
        self.parses = []
        for symbol, trees in constituents.items():
            if in_rules(symbol) == self.states.start:
                self.parses = trees
                break

    def _closed(
        self, trees: list[Constituent], start: int, end: int
    ) -> dict[Symbol, list[Constituent]]:
        """Let each tree begin new nodes, best first. A symbol takes only a few, so cycles end."""
        found: defaultdict[Symbol, list[Constituent]] = defaultdict(list)
        order, span, contexts = count(), self._spans[start], self._contexts[start]
        agenda = sorted((-tree.weight, next(order), tree) for tree in trees)
        while agenda:
            _, _, tree = heappop(agenda)
            if len(found[tree.symbol]) == self.keep:
                continue
            found[tree.symbol].append(tree)
            for state in self.states.begun_by[tree.symbol]:
                if contexts[state.category]:
                    span[state].append((tree.weight, (tree,)))
                    if state.end is not None:
                        parent = Constituent(state.category, (tree,), tree.weight + state.end, end)
                        heappush(agenda, (-parent.weight, next(order), parent))
        return found

    @staticmethod
    def _joinable(
        may_join: Callable[[int, int, int], bool], options: Best[Children], start: int, end: int
    ) -> Best[Children]:
        """Keep those ways to begin a node with which it may reach `end`."""
        return [
            (weight, finished)
            for weight, finished in options
            if all(may_join(start, child.end, end) for child in finished)
        ]

    def _admits(self, best: Best[T], weight: float) -> bool:
        """Tell whether something of this weight would be among the best."""
        return len(best) < self.keep or weight > _weight(best[-1])

    def _add(self, best: Best[T], weight: float, thing: T) -> None:
        insort(best, (weight, thing), key=lambda entry: -_weight(entry))
        del best[self.keep :]


def _finished(span: Span, end: int) -> Iterator[Constituent]:
    """Yield the nodes over a span whose rules can end there."""
    for state, options in span.items():
        if state.end is not None:
            for weight, children in options:
                yield Constituent(state.category, children, weight + state.end, end)


_weight = itemgetter(0)
