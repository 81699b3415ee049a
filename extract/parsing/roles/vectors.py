"""Roles on a parser with an encoder, whose vectors the two classifiers see beside their features.

A word's vector is that of the encoder's middle layer, reduced to its principal components. Like
everything that the classifiers see, it depends on no later word.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

from ...runtime.caches import Memo
from ..causal.scorer import CausalScorer
from ..neural.encoder import Encode, Features, Words
from ..neural.threads import on_one_thread
from .features import VECTOR_PARTS, vector_features, vector_parts
from .labeller import ClassifierJudge
from .parser import RoleParser, RoleTables, VectorTables
from .propagation import SupertaggedWord, Verdict, WordPair
from .thematic import Fillers, ThematicFit

#: A word's vector has so many numbers, and about this length. Each named feature adds 1 to the
#: square of an example's length.
SIZE, LENGTH = 64, 2.0
#: The components are found on about so many sentences.
_SAMPLE = 1_000


def learn_tables(sentences: Sequence[Words], encode: Encode, fillers: Fillers) -> VectorTables:
    """Find the principal components of the training words' vectors, each scaled alike."""
    sample = encode(sentences[:: max(1, len(sentences) // _SAMPLE)])
    states = torch.cat([_middle_layer(sentence) for sentence in sample])
    centre, spread = states.mean(0), states.std(0, correction=0) + 1e-3
    variances, components = torch.linalg.eigh(((states - centre) / spread).T.cov(correction=0))
    variances, components = variances[-SIZE:], components[:, -SIZE:]
    axes = components / spread[:, None] / (variances + 1e-3).sqrt() * LENGTH / len(variances) ** 0.5
    return VectorTables(centre.tolist(), axes.T.tolist(), fillers)


class Projection:
    """Gives the words of a sentence their vectors."""

    def __init__(self, tables: VectorTables) -> None:
        self._centre, self._axes = torch.tensor(tables.centre), torch.tensor(tables.axes)

    def __call__(self, features: Features) -> Tensor:
        return (_middle_layer(features) - self._centre) @ self._axes.T


class _Weights:
    """A model's tables as tensors."""

    def __init__(self, tables: RoleTables, scorer: CausalScorer) -> None:
        assert tables.vectors
        self.projection = Projection(tables.vectors)
        self.thematic_fit = ThematicFit(tables.vectors.fillers, scorer.encoder)
        labeller = tables.labeller
        rows = [
            [labeller.identification.get(name, 0.0)]
            + [labeller.labelling.get(name, {}).get(role, 0.0) for role in labeller.roles]
            for name in vector_features(len(tables.vectors.axes))
        ]
        #: For each part, a matrix whose columns are for identification, and then for each role.
        self.of_parts = torch.unflatten(torch.tensor(rows), 0, (len(VECTOR_PARTS), -1))


_WEIGHTS: Memo[tuple[RoleTables, CausalScorer], _Weights] = Memo(lambda key: _Weights(*key), 1)


class VectorJudge(ClassifierJudge):
    """A judge whose classifiers also weigh the words' vectors, and which gives the thematic fit."""

    def __init__(self, parser: RoleParser, words: Sequence[str]) -> None:
        super().__init__(parser.tables.labeller, words)
        assert isinstance(parser.scorer, CausalScorer)
        with on_one_thread():
            weights = _WEIGHTS[parser.tables, parser.scorer]
            vectors = weights.projection(parser.scorer.features[tuple(words)])
            #: For each part and each word, what it adds to the margin and to each role's score.
            self._added = dict(
                zip(VECTOR_PARTS, (vectors @ weights.of_parts).tolist(), strict=True)
            )
        self.thematic_fit = weights.thematic_fit

    def _verdict(self, pair: WordPair) -> Verdict | None:
        if not (verdict := super()._verdict(pair)):
            return None
        filler = self.words[(pair.content or pair.argument).position]
        lemma = self.lexicon.lemma[self.words[pair.predicate.position]]
        with on_one_thread():
            return verdict._replace(thematic_fit=self.thematic_fit(filler, verdict.role, lemma))

    def _predicate_margin(self, word: SupertaggedWord) -> float:
        margin, *_ = self._sums({"word": word.position})
        return super()._predicate_margin(word) + margin

    def _pair_margin(self, pair: WordPair, features: list[str]) -> float:
        margin, *_ = self._sums(vector_parts(pair))
        return super()._pair_margin(pair, features) + margin

    def _role_scores(self, pair: WordPair, features: list[str]) -> dict[str, float]:
        _, *added = self._sums(vector_parts(pair))
        scores = super()._role_scores(pair, features)
        return {role: scores[role] + more for role, more in zip(scores, added, strict=True)}

    def _sums(self, parts: dict[str, int]) -> list[float]:
        rows = [self._added[part][position] for part, position in parts.items()]
        return [sum(column) for column in zip(*rows, strict=True)]


def _middle_layer(features: Features) -> Tensor:
    return features.states[:, features.states.shape[1] // 2]
