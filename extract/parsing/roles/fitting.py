"""Fit the classifiers to the questions that propagation asks along the gold derivations."""

import warnings
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse  # type: ignore[import-untyped]
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.svm import LinearSVC

from .annotated import NO_ROLE, TrainingSentence
from .features import VECTOR_PARTS, pair_features, predicate_features, vector_features, vector_parts
from .labeller import Labeller
from .lexicon import RoleLexicon, learn_lexicon
from .propagation import START, SupertaggedWord, WordPair, arrive
from .tree_facts import FACTS

#: The cost of a training error, against that of large weights.
COST = 0.1
#: Smaller weights are dropped from the model.
SMALLEST_WEIGHT = 0.005
_YES, _NO = "yes", ""

#: The vectors of one sentence's words, with a row for each.
Vectors = NDArray[np.float32]


class _Example(NamedTuple):
    """A question with its right answer."""

    features: list[str]
    answer: str
    vectors: Vectors | None
    parts: dict[str, int]  #: The rows of `vectors` that the question is about.


class _RecordingJudge:
    """A judge that knows the gold predicates, and notes each question with its answer."""

    def __init__(
        self,
        sentence: TrainingSentence,
        lexicon: RoleLexicon,
        tags: Sequence[str],
        vectors: Vectors | None,
    ) -> None:
        self.sentence, self.lexicon, self.tags, self.words = sentence, lexicon, tags, sentence.words
        self.vectors = vectors
        self.identification: list[_Example] = []
        self.labelling: list[_Example] = []

    def is_predicate(self, word: SupertaggedWord) -> bool:
        answer = word.position in self.sentence.propositions
        if FACTS[word.template].tag in self.tags:
            features = predicate_features(word, self.words, self.lexicon)
            parts = {"word": word.position}
            example = _Example(features, _YES if answer else _NO, self.vectors, parts)
            self.identification.append(example)
        return answer

    def verdict(self, pair: WordPair) -> None:
        role = self.sentence.role(pair.predicate.position, pair.argument.position)
        features = pair_features(pair, self.words, self.lexicon)
        example = _Example(features, role, self.vectors, vector_parts(pair))
        self.identification.append(example._replace(answer=_NO if role == NO_ROLE else _YES))
        if role != NO_ROLE:
            self.labelling.append(example)


def fit_labeller(
    sentences: Sequence[TrainingSentence], vectors: Sequence[Vectors] = ()
) -> Labeller:
    """Learn the role lexicon, and then fit both classifiers to the pairs that its paths join.

    If there are `vectors` for the sentences, the classifiers see them beside the features.
    """
    lexicon = learn_lexicon(sentences)
    anchors = (s.vertices[s.vertex_of[word]] for s in sentences for word in s.propositions)
    tags = sorted({FACTS[vertex.supertag].tag for vertex in anchors})
    identification: list[_Example] = []
    labelling: list[_Example] = []
    for sentence, own in zip_longest(sentences, vectors):
        judge, state = _RecordingJudge(sentence, lexicon, tags, own), START
        for graph, index in sentence.graphs():
            state = arrive(state, judge, graph, index)
        identification += judge.identification
        labelling += judge.labelling
    weights = _fit(identification)
    return Labeller(
        lexicon,
        tags,
        sorted({example.answer for example in labelling}),
        {feature: row[_YES] for feature, row in weights.items() if _YES in row},
        _fit(labelling),
    )


def _fit(examples: list[_Example]) -> dict[str, dict[str, float]]:
    """Fit a linear classifier, and return each feature's weight for each answer.

    Every example begins with a feature that its whole kind has, which serves as the intercept.
    """
    answers = [example.answer for example in examples]
    if len(set(answers)) < 2:  # scikit-learn refuses to fit a single answer.
        return {example.features[0]: {example.answer: 1.0} for example in examples}
    vectoriser = CountVectorizer(analyzer=list, dtype=np.float64)
    matrix = vectoriser.fit_transform(example.features for example in examples)
    names = vectoriser.get_feature_names_out().tolist()
    if (vectors := examples[0].vectors) is not None:
        names += vector_features(vectors.shape[1])
        matrix = sparse.hstack([matrix, sparse.csr_matrix(_vector_rows(examples))], "csr")
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        svm = LinearSVC(C=COST, dual=True, fit_intercept=False, tol=0.01, random_state=0)
        svm.fit(matrix, answers)
    weights = svm.coef_
    if len(svm.classes_) == 2:  # scikit-learn then keeps only the second answer's weights.
        weights = np.vstack([-weights, weights])
    classes = svm.classes_.tolist()
    table: dict[str, dict[str, float]] = {}
    for column, row in zip(*np.nonzero(abs(weights.T) >= SMALLEST_WEIGHT), strict=True):
        table.setdefault(names[column], {})[classes[row]] = round(float(weights[row, column]), 3)
    return table


def _vector_rows(examples: list[_Example]) -> Vectors:
    """Put the vectors of each example's parts in one row, with zeros for those that it lacks."""
    rows = []
    for _, _, vectors, parts in examples:
        assert vectors is not None, "all sentences have vectors, or none has"
        zeros = np.zeros_like(vectors[0])
        rows.append(
            np.concatenate([vectors[parts[p]] if p in parts else zeros for p in VECTOR_PARTS])
        )
    return np.stack(rows)
