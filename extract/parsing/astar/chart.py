"""One search, and what can be read from its items: the best derivation, or fragments."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import kernel, records
from .layout import CandidateSupertag, Floats, StepTable, lay_out, rank_heads
from .steps import Op

#: The items that one search may make. Each takes up to 130 bytes.
BUDGET = 1_000_000
#: The head of the word whose tree attaches to no other.
TOP = -1
#: Most sentences need few items, and clearing large tables would take longer than their search.
#: So a search starts with small tables, and starts again with larger ones when it has filled them.
_FIRST_SIZE, _GROWTH = 16_384, 8
#: The costs of a fragment and of a word that is in none, on top of negative log probabilities.
_FRAGMENT, _LOOSE_WORD = 5.0, 10.0


class Attachment(NamedTuple):
    """A word's part in a derivation."""

    candidate: int  #: The index of its supertag among its candidates.
    head: int  #: The position of its head, from 0; or TOP.
    step: int = 0  #: The index of the step in the head's program that took the word's tree.
    time: int = 0  #: Among the trees that one step takes, the outer ones have later times.


#: A finished tree with all that has attached to it, by the positions of the words.
Subderivation = dict[int, Attachment]


class Chart:
    """The items of a search for the cheapest derivation. Making the chart runs the search.

    `heads[word, head]` is a cost, which is infinite where the arc is forbidden; column 0 is the
    root. `start` has the categories that the top tree may have: any, if it is empty.
    """

    def __init__(
        self,
        candidates: Sequence[Sequence[CandidateSupertag]],
        heads: Floats,
        start: Collection[str] = (),
        budget: int = BUDGET,
    ) -> None:
        self.candidates, self.heads, self.start, self.budget = candidates, heads, start, budget
        self._goal, self._items = kernel.EXHAUSTED, np.empty(0, records.ITEM)
        self._table = StepTable.empty()
        arcs = np.roll(heads, -1, axis=1)  # The kernel has the root in the last column.
        np.fill_diagonal(arcs, np.inf)
        cheapest = arcs.min(axis=1, keepdims=True)
        if not all(candidates) or np.isinf(cheapest).any():
            return  # Some word has no supertag or no head, so there is nothing to search.
        arcs -= cheapest
        allowed = arcs < np.inf
        self._table = lay_out(candidates, allowed[:, :-1], start)
        ranked = rank_heads(arcs, allowed.sum(axis=1).max())
        size = min(_FIRST_SIZE, budget)
        self._search(arcs, ranked, size)
        while self._goal == kernel.OVER_BUDGET and size < budget:
            size = min(size * _GROWTH, budget)
            self._search(arcs, ranked, size)

    def _search(self, arcs: Floats, ranked: NDArray[np.int32], size: int) -> None:
        items = np.empty(size + 1, records.ITEM)
        postings = np.empty(3 * size, records.POSTING)  # An item has at most one for each side.
        known, index = np.full((2, size), kernel.NONE, np.int32)
        steps = self._table.steps
        steps["predicted"] = False
        self._goal, count = kernel.search(steps, arcs, ranked, items, known, postings, index)
        self._items = items[:count]

    def with_any_root(self, cost: float) -> "Chart":
        """Search again, and let each word that may not be the top be so at this cost."""
        heads = self.heads.copy()
        heads[np.isinf(heads[:, 0]), 0] = cost
        return Chart(self.candidates, heads, self.start, self.budget)

    def __len__(self) -> int:
        return len(self._items)

    @property
    def is_exhausted(self) -> bool:
        """Whether the search has shown that there is no parse. One over its budget has not."""
        return self._goal == kernel.EXHAUSTED

    def best(self) -> Subderivation | None:
        """Give the cheapest derivation of the whole sentence, if the search has found one."""
        return self._subderivation(self._goal) if self._goal >= 0 else None

    def cost(self, piece: Subderivation) -> float:
        """Add up the costs of the supertags and the heads in a derivation."""
        return sum(
            self.candidates[word][chosen.candidate].cost + self.heads.item(word, chosen.head + 1)
            for word, chosen in sorted(piece.items())
        )

    def fragments(self) -> list[Subderivation]:
        """Find the cheapest row of finished trees that have no gap. It may leave words out."""
        last_items = self._last_fragments()
        row, end = [], len(self.heads)
        while end:
            if last_items[end] == kernel.NONE:
                end -= 1
            else:
                row.append(self._subderivation(last_items[end]))
                end -= len(row[-1])
        return row[::-1]

    def _last_fragments(self) -> list[int]:
        """For each position, find the last item of the cheapest row of fragments up to there.

        It is NONE where that row ends in a word that is left out.
        """
        items, positions = self._items, len(self.heads) + 1
        is_done = self._table.steps["op"][items["step"]] == Op.DONE
        finished = np.flatnonzero(is_done & (items["gap_start"] == kernel.NONE))
        by_end = finished[np.argsort(items["end"][finished], kind="stable")]
        bounds = np.searchsorted(items["end"][by_end], np.arange(positions), "right")
        costs = np.zeros(positions)
        last_items = [kernel.NONE] * positions
        for end in range(1, positions):
            costs[end] = costs[end - 1] + _LOOSE_WORD
            ending = by_end[bounds[end - 1] : bounds[end]]
            totals = costs[items["start"][ending]] + items["inside"][ending] + _FRAGMENT
            if len(ending) and totals.min() < costs[end]:
                costs[end], last_items[end] = totals.min(), ending[totals.argmin()]
        return last_items

    def _subderivation(self, top: int) -> Subderivation:
        """Follow the premises of a finished item back, and note each tree that was taken."""
        # An array's `item` method is the quickest way to one of its values.
        step_of = self._items["step"].item
        previous_of, taken_of = self._items["previous"].item, self._items["taken"].item
        op_of, word_of = self._table.steps["op"].item, self._table.steps["word"].item
        candidate_of, position_of = self._table.candidates.item, self._table.positions.item

        piece = {word_of(step_of(top)): Attachment(candidate_of(step_of(top)), TOP)}
        waiting = [top]
        while waiting:
            item = waiting.pop()
            if (host := previous_of(item)) == kernel.NONE:
                continue
            waiting.append(host)
            step, taken = step_of(host), taken_of(item)
            if taken == kernel.NONE or op_of(step) == Op.FOOT:  # A foot's site is no part of it.
                continue
            waiting.append(taken)
            if op_of(step) != Op.CHILD:
                last_step = step_of(taken)
                piece[word_of(last_step)] = Attachment(
                    candidate_of(last_step), word_of(step), position_of(step), time=item
                )
        return piece
