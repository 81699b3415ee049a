"""Lay a sentence's candidate supertags and heads out as the arrays that the kernel reads."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...tag import TreeKind
from . import kernel, records
from .steps import Op, Program

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


class CandidateSupertag(NamedTuple):
    """A supertag that a word may have."""

    supertag: str
    program: Program
    cost: float  #: A negative log probability.


class StepTable(NamedTuple):
    """The steps of all the candidates of a sentence, end to end, and where each has come from."""

    steps: NDArray[np.void]  #: The records are of the type `records.STEP`.
    candidates: Indices  #: For each step, the index of its tree among its word's candidates.
    positions: Indices  #: For each step, its index in its tree's program.

    @staticmethod
    def empty() -> "StepTable":
        return StepTable(np.empty(0, records.STEP), np.empty(0, np.intp), np.empty(0, np.intp))


def lay_out(
    candidates: Sequence[Sequence[CandidateSupertag]],
    allowed: NDArray[np.bool_],
    start: Collection[str],
) -> StepTable:
    """Join the candidates' programs, without the steps at which nothing could attach.

    `allowed[word, head]` tells which arcs are possible, and `start` which categories the top tree
    may have: any, if it is empty.
    """
    # These arrays have an entry for each tree.
    programs = [candidate.program for row in candidates for candidate in row]
    anchors, choices = _runs([len(row) for row in candidates])
    costs = np.array([candidate.cost for row in candidates for candidate in row], float)
    lowest_of_word = np.minimum.reduceat(costs, np.flatnonzero(choices == 0))
    costs -= lowest_of_word[anchors]
    may_be_top = np.array(
        [p.kind is TreeKind.INITIAL and (not start or p.category in start) for p in programs]
    )

    # These have an entry for each step. The symbols that occur are numbered anew, from 0.
    tree, position = _runs([len(program.steps) for program in programs])
    op, symbol, side = np.concatenate([program.steps for program in programs]).T
    symbols, symbol = np.unique(symbol, return_inverse=True)
    word, is_done = anchors[tree], op == Op.DONE.value

    # Most sites have no candidate that could attach there, and the search need not stop at them.
    # `from_left[head, symbol]` tells whether a possible dependent on the left offers the symbol.
    offers = np.zeros((len(candidates), len(symbols)), np.float32)
    offers[word[is_done], symbol[is_done]] = 1
    from_left, from_right = (half(allowed).T @ offers > 0 for half in (np.triu, np.tril))
    on_left, on_right = from_left[word, symbol], from_right[word, symbol]
    is_offered = np.choose(side, [on_left, on_right, on_left | on_right])
    is_optional = (op == Op.SISTERS.value) | (op == Op.ADJOIN.value) | (op == Op.STACK.value)
    kept = is_offered | ~is_optional

    steps = np.zeros(len(op), records.STEP)
    steps["op"], steps["symbol"], steps["side"] = op, symbol, side
    steps["word"], steps["tree"], steps["cost"] = word, tree, costs[tree]
    steps["is_goal"] = is_done & may_be_top[tree]
    state_when_done = len(op) + word * len(symbols) + symbol  # It is one for each word and symbol.
    steps["state"] = np.where(is_done, state_when_done, np.arange(len(op)))
    return StepTable(steps[kept], choices[tree][kept], position[kept])


def rank_heads(arcs: Floats, most: int) -> NDArray[np.int32]:
    """Sort the `most` cheapest heads of each word, in the table that `kernel.HEADS` describes.

    The root is the last column of `arcs`, and is called -1 here. It comes first among equally cheap
    heads, because no item ever covers it.
    """
    root_first = np.roll(arcs, 1, axis=1)
    order = np.argsort(root_first, axis=1, kind="stable")[:, :most] - 1
    ranked = np.full((len(arcs), kernel.HEADS + most), kernel.NONE, np.int32)
    ranked[:, kernel.HEADS :] = order
    for word, head in enumerate(order[:, 0].tolist()):
        if head >= 0:
            ranked[word, kernel.NEXT] = ranked[head, kernel.FIRST]
            ranked[head, kernel.FIRST] = word
    return ranked


def _runs(lengths: list[int]) -> tuple[Indices, Indices]:
    """For runs that are laid end to end, give each element's run and its index in that run.

    >>> [column.tolist() for column in _runs([2, 3])]
    [[0, 0, 1, 1, 1], [0, 1, 0, 1, 2]]
    """
    run = np.repeat(np.arange(len(lengths)), lengths)
    starts = np.cumsum(lengths) - lengths
    return run, np.arange(len(run)) - starts[run]
