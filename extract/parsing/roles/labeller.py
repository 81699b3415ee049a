"""The two linear classifiers: one identifies predicates and arguments, the other labels them."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...pltag import replay
from ...runtime.caches import Memo
from ...tag import Derivation
from .features import pair_features, predicate_features
from .graph import point_of
from .lexicon import RoleLexicon
from .propagation import START, Judge, RoleState, SupertaggedWord, Verdict, WordPair, propagate
from .tree_facts import FACTS


@dataclass(frozen=True, eq=False)
class Labeller:
    """All that has been learnt about roles, apart from the reranker."""

    lexicon: RoleLexicon
    tags: list[str]  #: The tags that a predicate can have.
    roles: list[str]
    identification: dict[str, float]  #: Each feature's weight.
    labelling: dict[str, dict[str, float]]  #: Each feature's weight for each role.


class ClassifierJudge:
    """A `Judge` that asks the classifiers about the words of one sentence.

    The analyses in a beam mostly put the same questions, so it remembers its answers.
    """

    def __init__(self, labeller: Labeller, words: Sequence[str]) -> None:
        self.labeller, self.lexicon, self.words = labeller, labeller.lexicon, words
        self._predicates, self._verdicts = Memo(self._is_predicate), Memo(self._verdict)

    def is_predicate(self, word: SupertaggedWord) -> bool:
        return self._predicates[word]

    def verdict(self, pair: WordPair) -> Verdict | None:
        return self._verdicts[pair]

    def _is_predicate(self, word: SupertaggedWord) -> bool:
        if FACTS[word.template].tag not in self.labeller.tags:
            return False
        return self._predicate_margin(word) > 0

    def _verdict(self, pair: WordPair) -> Verdict | None:
        features = pair_features(pair, self.words, self.lexicon)
        if (margin := self._pair_margin(pair, features)) <= 0:
            return None
        scores = self._role_scores(pair, features)
        role = max(scores, key=scores.__getitem__)
        return Verdict(role, margin, scores[role])

    def _predicate_margin(self, word: SupertaggedWord) -> float:
        return self._margin(predicate_features(word, self.words, self.lexicon))

    def _pair_margin(self, pair: WordPair, features: list[str]) -> float:
        return self._margin(features)

    def _role_scores(self, pair: WordPair, features: list[str]) -> dict[str, float]:
        scores = dict.fromkeys(self.labeller.roles, 0.0)
        for weights in filter(None, map(self.labeller.labelling.get, features)):
            for role, weight in weights.items():
                scores[role] += weight
        return scores

    def _margin(self, features: list[str]) -> float:
        """Add up the identifying weights. A sum above 0 means yes."""
        return sum(filter(None, map(self.labeller.identification.get, features)))


def follow(derivation: Derivation, judge: Judge) -> list[RoleState]:
    """Give the state after each word of a known derivation, without looking at its roles."""
    state, states = START, []
    for move in replay(derivation):
        state = propagate(state, judge, move.step, point_of(move), move.word, move.number)
        if not move.step.template.is_prediction:
            states.append(state)
    return states
