"""The A* search, compiled by Numba.

**Items.** The item `[s, i, j]` says that an elementary tree has been built up to its step `s` (see
`steps`), and covers the words from position `i` to `j`. Once past its foot it has a gap, and is
written `[s, i, j, (p, q)]`. Each candidate supertag of each word has steps of its own, so `s` also
tells the tree and its anchor. Below, `s+` is the step after `s`.

**Costs** are negative log probabilities. Each word's lowest supertag cost and lowest head cost have
been subtracted beforehand, which lowers all full parses alike. An item's *inside* cost is that of
its own supertag, and of the supertags and heads of all the words that have attached to it.

**Deduction rules.** The step `s` and the finished tree `d` must have the same symbol. The rules are
shown for a step on the right; the left is their mirror image. The first premise may have a gap,
which the conclusion keeps. The rules that take `d` add its inside cost, and that of the arc from
its anchor to the anchor of `s`.

    Rule           Step s is     Premises                          Conclusion
    scan           ANCHOR        s has word i as its anchor        [s+, i, i+1]
    substitute     SLOT          [s, i, j]  [d, j, k]              [s+, i, k]
    sister-adjoin  SISTERS       [s, i, j]  [d, j, k]              [s,  i, k]
    adjoin         ADJOIN        [s, i, j]  [d, h, k, (i, j)]      [s+, h, k]
    stack          STACK         [s, i, j]  [d, h, k, (i, j)]      [s,  h, k]
    skip           these three   [s, i, j]                         [s+, i, j]
    pass the foot  FOOT          [s, i, j]  [site, j, k]           [s+, i, k, (j, k)]
    predict        CHILD         [s, i, j]                         [b+, k, k] for each k
    take a branch  CHILD         [s, i, j]  [b done, j, k]         [s+, i, k]

To pass the foot, `site` is an ADJOIN or STACK step that could take this tree. It is only a side
condition and adds no cost, but it keeps gaps from opening over spans where no host has been found.
The last two rules serve trees with branches off the spine: `b` is the BRANCH step of that child,
and a branch with the foot hands its gap on. The goal is a finished initial tree over all the words.

**The heuristic.** The agenda gives out the item with the lowest sum of its inside cost and an
estimate of the *outside* cost. Each word that an item does not cover still needs a supertag, at a
cost of 0 at best, and a head; so does the item's anchor. A covered word can take no more
dependents, except for the anchor until its tree is done. The estimate gives each of those words its
cheapest head among the ones that remain. No parse can do better, so the first goal to leave the
agenda is the cheapest. An item that leaves a word with no head at all is dropped.

**Storage.** The caller allocates everything, and the functions share it as plain arrays, which
keeps the time to compile short; `records` has their fields. Two hash tables of linked lists make up
the chart: `known` finds an item by its step and span, and `index` finds the items that can be the
other premise of a rule. The functions share one file, since Numba's cache watches no other.
"""

from heapq import heappop, heappush
from typing import Any

import numpy as np
from numba import njit

from .compiling import compiled
from .steps import Op, Side

#: It stands for a missing item, word, gap or key.
NONE = -1
#: The results of a search that has found no goal.
EXHAUSTED, OVER_BUDGET = -1, -2
#: So many pairs of items may be tried for each item of the budget.
PAIRS_PER_ITEM = 100
#: The columns of `ranked`, which has a row for each word. FIRST is the first word that has this one
#: as its best head, and NEXT is the next word with the same best head as this one. From HEADS on
#: come this word's heads, the best first.
FIRST, NEXT, HEADS = range(3)

#: Numba reads the fields of records as attributes, which NumPy's types do not allow.
Array = Any
#: A heap of total costs with negated item numbers, so that the latest of equal items comes first.
Agenda = list[tuple[float, int]]
#: The bit that is set in the key of an item that waits, and clear in that of an item on offer.
_WAITS = 1


@compiled
def search(
    steps: Array,
    arcs: Array,
    ranked: Array,
    items: Array,
    known: Array,
    postings: Array,
    index: Array,
) -> tuple[int, int]:
    """Find the cheapest goal. Return its item, or why there is none, and the number of items.

    `arcs[word, head]` is a cost, with the root in the last column. `items` has room for the budget
    and one more: each rule writes its conclusion to `items[count]`, and `_admit` keeps it or not.
    """
    agenda = [(0.0, 0)][:0]  # It is empty, but Numba can see its type.
    count = posted = pairs = len(agenda)  # For a literal 0, Numba would compile `_admit` twice.
    for first in range(len(steps)):
        if steps[first].op == Op.ANCHOR:  # Scan.
            word = steps[first].word
            _begin(items[count], first + 1, word, word + 1, steps[first].cost)
            count = _admit(steps, arcs, ranked, items, known, agenda, count)

    while agenda:
        if count == len(items) - 1 or pairs > PAIRS_PER_ITEM * len(items):
            return OVER_BUDGET, count
        current = -heappop(agenda)[1]
        item = items[current]
        step = steps[item.step]
        if item.beaten:
            continue
        if step.is_goal and item.end - item.start == len(arcs):
            return current, count

        if step.op == Op.SISTERS or step.op == Op.ADJOIN or step.op == Op.STACK:  # Skip.
            items[count] = item
            items[count].step += 1
            items[count].previous, items[count].taken = current, NONE
            count = _admit(steps, arcs, ranked, items, known, agenda, count)
        elif step.op == Op.CHILD and not step.predicted:  # Predict.
            step.predicted, first = True, item.step + 1
            while steps[first].op != Op.BRANCH or steps[first].symbol != step.symbol:
                first += 1
            # The branch can begin anywhere on its side of the anchor, as trees may adjoin to it.
            for at in range(len(arcs) + 1):
                if (at <= step.word) == (step.side == Side.LEFT):
                    _begin(items[count], first + 1, at, at, step.cost)
                    count = _admit(steps, arcs, ranked, items, known, agenda, count)

        # For the rules with two premises, post the item in the index, and look for its partners.
        for side in range(3):
            key = _key(step, item, side)
            if key == NONE:
                continue
            bucket = _hash(key, len(index))
            posting = postings[posted]
            posting.key, posting.item, posting.next = key, current, index[bucket]
            index[bucket] = posted
            posted += 1
            partners_key = key ^ _WAITS
            other = index[_hash(partners_key, len(index))]
            while other != NONE:
                posting = postings[other]
                other = posting.next
                pairs += 1
                if posting.key == partners_key:
                    if key & _WAITS:
                        host, taken = current, posting.item
                    else:
                        host, taken = posting.item, current
                    if _combine(steps, arcs, items, host, taken, count):
                        count = _admit(steps, arcs, ranked, items, known, agenda, count)
    return OVER_BUDGET if count == len(items) - 1 else EXHAUSTED, count


@njit()
def _begin(new: Array, step: int, start: int, end: int, cost: float) -> None:
    """Fill in an item that has no premises."""
    new.step, new.start, new.end, new.inside = step, start, end, cost
    new.gap_start = new.gap_end = new.previous = new.taken = NONE


@njit()
def _key(step: Array, item: Array, side: int) -> int:
    """Make the key under which an item meets its partners in the rules for one side, or NONE.

    Two items can combine if their keys differ only in the bit `_WAITS`: they then agree on the
    symbol, on the side, and on the position at which they touch or the span of the gap.
    """
    is_done = step.op == Op.DONE or step.op == Op.BRANCH_DONE
    waits = not is_done and side == step.side
    # A finished auxiliary tree goes around its host, and any other on either side of it.
    if is_done and (side == Side.AROUND) != (step.side == Side.AROUND):
        return NONE
    # Of the unfinished items, only a site offers something: its span, to the feet beside it.
    if not is_done and not waits and step.side != Side.AROUND:
        return NONE
    if side != Side.AROUND:
        # A host that waits on its left starts where its partner ends, and the other way round.
        place = item.start if waits == (side == Side.LEFT) else item.end
    elif waits:
        place = item.start << 16 | item.end
    else:
        place = item.gap_start << 16 | item.gap_end
    # The fields share one number, which is quick to hash and compare. A position takes 16 bits.
    return int(step.symbol << 35 | place << 3 | side << 1 | (_WAITS if waits else 0))


@njit()
def _combine(steps: Array, arcs: Array, items: Array, host: int, taken: int, count: int) -> bool:
    """Write the conclusion of two premises to `items[count]`, and tell whether there is one."""
    first, second, new = items[host], items[taken], items[count]
    step, other = steps[first.step], steps[second.step]
    if step.op == Op.CHILD:  # Both premises have paid for the same supertag.
        cost = second.inside - step.cost if step.tree == other.tree else np.inf
    elif step.op == Op.FOOT:  # The site only shows where a gap is worth opening.
        cost = 0.0 if arcs[step.word, other.word] < np.inf else np.inf
    else:
        cost = second.inside + arcs[other.word, step.word]
    if cost == np.inf:
        return False
    can_take_more = step.op == Op.SISTERS or step.op == Op.STACK
    new.step = first.step if can_take_more else first.step + 1
    new.start, new.end = min(first.start, second.start), max(first.end, second.end)
    if step.op == Op.FOOT:
        new.gap_start, new.gap_end = second.start, second.end
    elif step.op == Op.CHILD and second.gap_start != NONE:
        new.gap_start, new.gap_end = second.gap_start, second.gap_end
    else:
        new.gap_start, new.gap_end = first.gap_start, first.gap_end
    new.inside, new.previous, new.taken = first.inside + cost, host, taken
    return True


@njit()
def _admit(
    steps: Array, arcs: Array, ranked: Array, items: Array, known: Array, agenda: Agenda, count: int
) -> int:
    """Keep `items[count]` unless it is known at no higher cost, and return the new count."""
    if count == len(items) - 1:
        return count
    new = items[count]
    step = steps[new.step]
    span = _span(new)
    bucket = _hash(span * 1_000_003 + step.state, len(known))  # The prime spreads the spans.
    at = known[bucket]
    while at != NONE and (_span(items[at]) != span or steps[items[at].step].state != step.state):
        at = items[at].next
    if at == NONE:
        new.outside = _estimate(step, new, arcs, ranked)
    elif new.inside < items[at].inside - 1e-12 and items[at].outside < np.inf:
        new.outside, items[at].beaten = items[at].outside, True
    else:
        return count
    new.beaten, new.next = False, known[bucket]
    known[bucket] = count
    if new.outside < np.inf:
        heappush(agenda, (new.inside + new.outside, -count))
    return count + 1


@njit()
def _estimate(step: Array, item: Array, arcs: Array, ranked: Array) -> float:
    """Compute the heuristic: the least that a parse with this item has still to pay.

    A word's best head costs 0, so only the words whose best head lies in the span are looked at.
    """
    total = 0.0
    for best_head in range(item.start, item.end):
        word = ranked[best_head, FIRST]
        while word != NONE:
            if word == step.word or not _covers(item, word):
                cost = np.inf
                for rank in range(HEADS, ranked.shape[1]):
                    head = ranked[word, rank]
                    is_open_anchor = head == step.word and head != word and step.op != Op.DONE
                    if is_open_anchor or not _covers(item, head):
                        cost = arcs[word, head]
                        break
                total += cost
            word = ranked[word, NEXT]
    return total


@njit()
def _covers(item: Array, word: int) -> bool:
    return bool(item.start <= word < item.end and not item.gap_start <= word < item.gap_end)


@njit()
def _span(item: Array) -> int:
    """Pack an item's four positions into one number. Adding 1 keeps NONE from being negative."""
    return int(item.start << 48 | item.end << 32 | (item.gap_start + 1) << 16 | (item.gap_end + 1))


@njit()
def _hash(key: int, size: int) -> int:
    """Choose a bucket by Fibonacci hashing, scaled to the table's size."""
    mixed = (key ^ key >> 29) * -0x61C8864680B583EB
    return (mixed >> 32 & 0xFFFFFFFF) * size >> 32
