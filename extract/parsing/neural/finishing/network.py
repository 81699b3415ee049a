"""From bare trees and the encoder's features to scores for origins, functions and fillers.

Rows are looked up with `embedding`. With plain indexing, threads would add the gradients up in any
order, and a seed would not fix the weights.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, gelu

from ..encoder import Features
from ..mixing import OnFeatures, Shape
from .bare import Numbers, Pairs
from .vocabulary import Question, Vocabulary

#: The size of the vector for a node and its candidate.
_PAIR = 128
#: Beyond these, all paths and all gaps are alike.
_STEPS, _GAP = 6, 6
#: The score of a node that is no candidate.
NEVER = -1e9


class Scores(NamedTuple):
    """What the network makes of a batch of trees, with a row for each node."""

    vectors: Tensor
    tops: Tensor  #: The row of its tree's ROOT.
    origins: Tensor  #: The columns of these two are the numbers of nodes within its tree.
    fillers: Tensor


class FinishingNetwork(OnFeatures):
    """A vector for each node, and scorers that see it with its parent or with a candidate."""

    def __init__(self, shape: Shape, vocabulary: Vocabulary) -> None:
        super().__init__(shape)
        hidden = shape.hidden
        self.word = nn.Linear(shape.width, hidden)
        self.span = nn.Linear(3 * hidden, hidden)
        self.clues = nn.EmbeddingBag(len(vocabulary.clues) + 1, hidden, mode="sum", padding_idx=0)
        nn.init.normal_(self.clues.weight[1:], std=0.1)
        self.edge = nn.Linear(2 * hidden, hidden)
        self.function = nn.Linear(hidden, len(vocabulary.functions))
        self.origin, self.filler = _Pointer(shape), _Pointer(shape)

    def forward(self, questions: Sequence[Question], features: Sequence[Features]) -> Scores:
        """See each node by its clues, and by its head word, its first word and its last."""
        words = self._drop(gelu(self.word(self._drop(self._mixed(features)))))
        padded = words.shape[1]
        word_rows = _joined([q.words + i * padded for i, q in enumerate(questions)], words)
        spans = self.span(embedding(word_rows, words.flatten(0, 1)).flatten(1))
        clues = self.clues(_joined([question.clues for question in questions], words))
        vectors = self._drop(gelu(spans + clues))
        sizes = [len(question.words) for question in questions]
        starts = list(accumulate(sizes[:-1], initial=0))  # The row of each tree's ROOT.

        def pointed(pointer: _Pointer, pairs: list[Pairs]) -> Tensor:
            """Lay the scores of the pairs out by node and candidate."""
            tops = _joined([np.repeat(starts, [len(own.node) for own in pairs])], words)
            node, candidate, *path = (_joined(column, words) for column in zip(*pairs, strict=True))
            attention = torch.cat(list(map(_attention, questions, pairs, features))).to(words)
            scores = pointer(vectors, tops + node, tops + candidate, attention, *path)
            table = words.new_full((sum(sizes), max(sizes)), NEVER)
            return table.index_put((tops + node, candidate), scores)

        return Scores(
            vectors,
            _joined([np.repeat(starts, sizes)], words),
            pointed(self.origin, [question.origins for question in questions]),
            pointed(self.filler, [question.fillers for question in questions]),
        )

    def functions(self, scores: Scores, parents: Sequence[int]) -> Tensor:
        """Score each node's functions under the given parent, a number within its tree."""
        above = embedding(scores.tops + scores.tops.new_tensor(parents), scores.vectors)
        edges = self._drop(gelu(self.edge(torch.cat([scores.vectors, above], 1))))
        functions: Tensor = self.function(edges)
        return functions


class _Pointer(nn.Module):
    """Scores a node's candidate by their vectors, their attention and the way between them."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.node, self.candidate = nn.Linear(shape.hidden, _PAIR), nn.Linear(shape.hidden, _PAIR)
        self.attention = nn.Linear(2 * shape.attention_heads, _PAIR, bias=False)
        self.up, self.down = nn.Embedding(_STEPS + 1, _PAIR), nn.Embedding(_STEPS + 1, _PAIR)
        self.gap = nn.Embedding(2 * _GAP + 1, _PAIR)
        for table in self.up, self.down, self.gap:
            nn.init.normal_(table.weight, std=0.3)
        self.score = nn.Linear(_PAIR, 1)

    def forward(
        self,
        vectors: Tensor,
        node: Tensor,
        candidate: Tensor,
        attention: Tensor,
        up: Tensor,
        down: Tensor,
        gap: Tensor,
    ) -> Tensor:
        """`node` and `candidate` are rows of `vectors`. See `Pairs` for the last three."""
        pairs = (
            embedding(node, self.node(vectors))
            + embedding(candidate, self.candidate(vectors))
            + self.attention(attention)
            + self.up(up.clamp(max=_STEPS))
            + self.down(down.clamp(max=_STEPS))
            + self.gap(gap.clamp(-_GAP, _GAP) + _GAP)
        )
        scores: Tensor = self.score(gelu(pairs)).squeeze(1)
        return scores


def _attention(question: Question, pairs: Pairs, features: Features) -> Tensor:
    """Look up how the head words of each pair attend to each other."""
    head_words = question.words[:, 0]
    one, other = head_words[pairs.node], head_words[pairs.candidate]
    return torch.cat([features.attention[one, other], features.attention[other, one]], 1)


def _joined(arrays: Sequence[Numbers], beside: Tensor) -> Tensor:
    """Make one tensor of the arrays, on the device of another."""
    return torch.from_numpy(np.concatenate(arrays)).to(beside.device, torch.long)
