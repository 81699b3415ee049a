"""Thematic fit: how well a word suits a role of a predicate.

It is the cosine between the word's vector and the role's *prototype*, which is the sum of the
vectors of the words that filled the role in training. A predicate has few fillers of its own, so
those of similar predicates count too. The vectors are the language model's input embeddings, which
have no context: *cut bread* fits equally well in every sentence.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import torch
from torch import Tensor
from torch.nn.functional import normalize

from ...runtime.caches import Memo
from ..causal.encoder import CausalEncoder
from .annotated import TrainingSentence
from .propagation import filler_of

#: The fillers of another predicate count e ** (SHARPNESS * (cosine - 1)) times each.
SHARPNESS = 8.0

#: For each role and each predicate's lemma, how often each word filled that role.
Fillers = dict[str, dict[str, dict[str, int]]]


def count_fillers(sentences: Sequence[TrainingSentence]) -> Fillers:
    """Count the words that fill each role of each predicate."""
    fillers: Fillers = defaultdict(lambda: defaultdict(Counter))
    for sentence in sentences:
        for lemma, arguments in sentence.propositions.values():
            for position, (role, _) in arguments.items():
                filler = filler_of(sentence.vertices, sentence.vertex_of[position])
                fillers[role][lemma][sentence.words[filler]] += 1
    return fillers


class ThematicFit:
    """The prototypes of all roles, which are worked out when they are first needed."""

    def __init__(self, fillers: Fillers, encoder: CausalEncoder) -> None:
        self._encoder = encoder
        self._embeddings: Tensor = encoder.model.get_input_embeddings().weight.detach()
        self._centre = self._embeddings.mean(0)
        self.vectors = Memo(self._vector, limit=20_000)  #: For each word, one of length 1.
        self._tables: Memo[str, tuple[Tensor, Tensor]] = Memo(
            lambda role: self._table(fillers[role])
        )

    def __call__(self, word: str, role: str, lemma: str) -> float:
        """Give the fit of a word to a role of the predicate with this lemma, from -1 to 1."""
        predicates, sums = self._tables[role]
        weights = (SHARPNESS * (predicates @ self.vectors[lemma] - 1)).exp()
        return float(normalize(weights @ sums, dim=0) @ self.vectors[word])

    def _vector(self, word: str) -> Tensor:
        (pieces,) = self._encoder.pieces([word])
        return normalize(self._embeddings[pieces].mean(0) - self._centre, dim=0)

    def _table(self, by_lemma: Mapping[str, Mapping[str, int]]) -> tuple[Tensor, Tensor]:
        """Give the vector of each predicate that has a role, and the sum of its fillers."""
        sums = [
            torch.stack([count * self.vectors[word] for word, count in fillers.items()]).sum(0)
            for fillers in by_lemma.values()
        ]
        return torch.stack([self.vectors[lemma] for lemma in by_lemma]), torch.stack(sums)
