"""The exact A* parser: from probabilities of supertags and heads to the most probable tree.

A derivation's score is the product, over its words, of the probabilities of the word's supertag and
of its head. The parser is a bottom-up chart parser for TAG whose agenda is ordered by an optimistic
estimate of that score, so it can stop at the first full parse. `decode` is the way in.

- `steps` describes an elementary tree as a list of steps from its anchor to its root, and
  `supertags` makes those steps for our notation.
- `kernel` is the search. Its docstring has the items, the deduction rules and the heuristic.
- `layout` puts a sentence's candidates into the kernel's arrays of `records`.
- `compiling` calls Numba.
- `chart` runs one search, and reads the best derivation or fragments from its items.
- `scores` prunes the candidates, and widens them again if they give no parse.
"""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ...errors import TreegraftError
from ...limits import MAX_WORDS
from ..models import Parse
from .chart import BUDGET
from .layout import Floats
from .scores import Costs, Pruning
from .steps import ProgramCache
from .supertags import plan, to_parse

__all__ = ["BUDGET", "decode"]

_PROGRAMS = ProgramCache(plan)


def decode(
    supertags: Sequence[str],
    supertag_logp: ArrayLike,
    head_logp: ArrayLike,
    words: Sequence[str],
    tags_k: int = 10,
    heads_k: int = 10,
    beta: float = 0.0,
    *,
    start: Collection[str] = (),
    tags: Sequence[str] | None = None,
    budget: int = BUDGET,
) -> Parse:
    """Find the tree whose supertags and heads have the highest product of probabilities.

    Both arrays have a row of natural logarithms for each word. The columns are the `supertags`,
    and the heads with the root first. Each word keeps its `tags_k` best supertags and `heads_k`
    best heads, down to `beta` times the best's probability. If these give no parse they are
    widened, and as a last resort fragments are joined under ROOT.

    `start` are the categories that the top tree may have: any, if it is empty. Supertags hold the
    words' tags, so `tags` only serve to tell `$(` from `$[`.

    >>> supertags = ["(NP (NNS <>))", "(S (NP) (VP (VBP <>)))"]
    >>> supertag_logp = np.log([[0.9, 0.1], [0.6, 0.4]])
    >>> head_logp = np.log([[0.1, 0.1, 0.8], [0.8, 0.1, 0.1]])
    >>> derivation = decode(supertags, supertag_logp, head_logp, ["dogs", "bark"]).derivation
    >>> derivation.heads, derivation.tags
    ([2, 0], ['NNS', 'VBP'])
    """
    if not 0 < len(words) <= MAX_WORDS:
        raise TreegraftError(f"{len(words):,} words; a sentence has from 1 to {MAX_WORDS:,}")
    if min(tags_k, heads_k, budget, len(supertags)) < 1 or not 0 <= beta <= 1:
        raise ValueError("it takes a supertag, a head and an item at least, and a beta in [0, 1]")
    heads = _costs(head_logp, len(words), len(words) + 1)
    np.fill_diagonal(heads[:, 1:], np.inf)  # No word is its own head.
    costs = _costs(supertag_logp, len(words), len(supertags))
    sentence = Costs([supertags] * len(words), costs, heads, _PROGRAMS.table())
    return to_parse(sentence.parse(Pruning(tags_k, heads_k, beta), start, budget), words, tags)


def _costs(logp: ArrayLike, *shape: int) -> Floats:
    """Negate log probabilities. A value that is no finite number forbids its choice."""
    costs = -np.asarray(logp, np.float64)
    if costs.shape != shape:
        raise ValueError(f"expected log probabilities of shape {shape}, not {costs.shape}")
    return np.where(np.isfinite(costs), costs, np.inf)
