"""An averaged perceptron that reorders the parser's beam after each word.

A hypothesis scores its log probability plus the weights of the features of all its words. The
weight of the log probability stays 1, so without training the order is the parser's.
"""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from sys import intern

from .propagation import Judge, RoleState, SupertaggedWord
from .tree_facts import FACTS

EPOCHS = 2
#: The size of an update, in nats.
RATE = 0.01
#: The better hypothesis must win by this much for each point of merit. Without a margin, a true
#: ambiguity would be trained into a tie.
MARGIN = 1.0


@dataclass(eq=False, slots=True)
class Hypothesis:
    """All that the perceptron knows of an analysis."""

    earlier: "Hypothesis | None"  #: The hypothesis at the word before.
    features: tuple[str, ...]  #: The features of the last word alone.
    log_probability: float
    merit: float = 0.0  #: In training, the number of its errors with a minus sign.


def last_word_features(
    state: RoleState, before: SupertaggedWord | None, judge: Judge
) -> tuple[str, ...]:
    """Describe the last word's supertag, the one before it, and the triples that it has made.

    Models store their weights under these strings, so none may change its spelling.
    """
    words, lemmas, now = judge.words, judge.lexicon.lemma, state.word
    supertag, word = now.template.text, words[now.position].lower()
    last, last_word = (before.template.text, words[before.position]) if before else ("", "")
    found = [
        f"supertag {supertag}",
        f"supertag, word {supertag} {word}",
        f"supertags {last} {supertag}",
        f"supertags, word {last} {supertag} {word}",
        f"supertag, last word {supertag} {last_word.lower()}",
    ]
    for pair, (role, margin, fit, _) in state.new:
        predicate, argument, content = pair.predicate, pair.argument, pair.content
        lemma, head = lemmas[words[predicate.position]], words[argument.position].lower()
        if content:
            found.append(f"role, content {role} {head} {words[content.position].lower()}")
            found.append(f"role, fit with content {role} {round(2 * fit)}")
            continue
        found += (
            f"role {role}",
            f"role, path {role} {pair.path}",
            f"role, predicate {role} {lemma}",
            f"role, argument {role} {head}",
            f"role, tags {role} {FACTS[predicate.template].tag} {FACTS[argument.template].tag}",
            f"triple {role} {head} {lemma}",
            f"role, fit {round(2 * fit)}",
            f"role, margin {round(2 * margin)}",
        )
    return tuple(map(intern, found))


class RerankerScores:
    """Scores hypotheses under fixed weights. It keeps sums, so new weights need a new one."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weight = weights.get
        self._sums: dict[Hypothesis | None, float] = {None: 0.0}

    def __call__(self, hypothesis: Hypothesis) -> float:
        # Go back to a hypothesis whose weights are summed already, and add those after it.
        sums, new = self._sums, []
        link: Hypothesis | None = hypothesis
        while link and link not in sums:
            new.append(link)
            link = link.earlier
        total = sums[link]
        for link in reversed(new):
            sums[link] = total = total + sum(filter(None, map(self._weight, link.features)))
        return hypothesis.log_probability + total


def train_reranker(
    sentences: Sequence[Sequence[Sequence[Hypothesis]]],
    epochs: int = EPOCHS,
    rate: float = RATE,
    margin: float = MARGIN,
) -> dict[str, float]:
    """Learn the weights from the beams of each sentence.

    After each word, the hypothesis of most merit is to win by a margin. Where it does not, the
    weights move towards its features and away from those of its rival.
    """
    weights: dict[str, float] = {}
    # This sums each update multiplied by the time at which it was made. A weight's average over
    # all times follows from that, so that it need not be added up after every beam.
    lags: dict[str, float] = {}
    order, shuffler, time = list(sentences), random.Random(0), 1
    for _ in range(epochs):
        shuffler.shuffle(order)
        for beams in order:
            score = RerankerScores(weights)
            for beam in beams:
                oracle, rival = _contenders(beam, score, margin)
                if rival.merit < oracle.merit:
                    for feature, count in _difference(oracle, rival):
                        weights[feature] = weights.get(feature, 0.0) + rate * count
                        lags[feature] = lags.get(feature, 0.0) + rate * count * time
                    score = RerankerScores(weights)
                time += 1
    averages = ((feature, round(w - lags[feature] / time, 4)) for feature, w in weights.items())
    return {feature: weight for feature, weight in averages if weight}


def _contenders(
    beam: Sequence[Hypothesis], score: RerankerScores, margin: float
) -> tuple[Hypothesis, Hypothesis]:
    """Find the hypothesis that should win, and the one that does once errors earn the margin."""
    scores = {hypothesis: score(hypothesis) for hypothesis in beam}
    oracle = max(beam, key=lambda hypothesis: (hypothesis.merit, scores[hypothesis]))
    rival = max(beam, key=lambda hypothesis: scores[hypothesis] - margin * hypothesis.merit)
    return oracle, rival


def _difference(one: Hypothesis | None, other: Hypothesis | None) -> Iterator[tuple[str, int]]:
    """Count how much more often one hypothesis has each feature, since the two parted."""
    counts: Counter[str] = Counter()
    while one and other and one is not other:
        counts.update(one.features)
        counts.subtract(other.features)
        one, other = one.earlier, other.earlier
    return ((feature, count) for feature, count in counts.items() if count)
