"""The scorer that answers the search from a `Grammar`, which is estimated from counts."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from ...pltag import Prefix
from .beam import BeamAnalysis
from .candidates import CandidateIndex, WordCandidates
from .choices import Choice, Fringe
from .contexts import SiteFeatures
from .distribution import probability
from .merging import MergeKeys
from .model import STEPS, Grammar
from .pairs import announced
from .scorer import Offer
from .sites import SiteCounts, SiteIndex

#: An unlikely tag is tried if P(word | tag) is so many times the word's probability in its context.
MISFIT = 30
#: A step and its word are taken to be together at most so many times as probable as P(word | tag).
MOST_GAIN = 2


class CountScorer:
    """A grammar, with the look-ups in it that are worth keeping from one sentence to the next."""

    def __init__(self, grammar: Grammar, frequencies: Path | None = None) -> None:
        self.grammar, self.speller = grammar, grammar.spellers[frequencies]
        self.index = CandidateIndex(grammar)
        self.sites = SiteIndex(grammar.steps).of_context

    @property
    def labels(self) -> Collection[str]:
        return self.grammar.labels

    def sentence(self, words: Sequence[str]) -> "SentenceCounts":
        return SentenceCounts(self, words)

    def spelled(self, tag: str) -> str:
        return self.grammar.spellings.get(tag, tag)


class SentenceCounts:
    """The `SentenceScorer` of a `CountScorer`."""

    def __init__(self, scorer: CountScorer, words: Sequence[str]) -> None:
        self._scorer, self._grammar = scorer, scorer.grammar
        self.tokens, self.all_tags = scorer.grammar.tokens(words), scorer.grammar.all_tags
        self._words, self._features = words, SiteFeatures(self.tokens)
        self._keys = MergeKeys(self._features)

    def spelling_cost(self, position: int) -> float:
        return self._spelling_costs[position]

    @cached_property
    def _spelling_costs(self) -> list[float]:
        return self._scorer.speller.costs(self._words)

    def likely_tags(self, position: int) -> tuple[str, ...]:
        return self._grammar.likely_tags[self.tokens[position]]

    def further_tags(self, position: int, probability: float) -> list[str]:
        likely, much_more = self.likely_tags(position), MISFIT * probability
        given_tag = self._grammar.given_tag[self.tokens[position]]
        return [tag for tag, p in given_tag.items() if p > much_more and tag not in likely]

    def word(self, position: int, tags: tuple[str, ...], width: int) -> "WordCounts":
        self._features.forget_heads()
        return WordCounts(self._scorer, self._features, self._keys, position, tags)

    def passing_at_end(self, fringes: Sequence[Fringe]) -> Iterator[Iterator[float]]:
        sites, context = self._scorer.sites, self._features.context
        for fringe in fringes:
            yield (sites[context(choice, at)].passing for choice, at in fringe)


class WordCounts:
    """The `WordScorer` of a `CountScorer`. It looks at a site only when the search gets there."""

    predictions_at_once = 1

    def __init__(
        self,
        scorer: CountScorer,
        features: SiteFeatures,
        keys: MergeKeys,
        position: int,
        tags: tuple[str, ...],
    ) -> None:
        grammar, token = scorer.grammar, features.tokens[position]
        self._sites, self._features = scorer.sites, features
        self._position, self._token = position, token
        self._candidates = WordCandidates(scorer.index, token, tags)
        self._hosts = grammar.host_levels
        self._announced = announced(grammar.pairs, features.tokens, position)
        given_tag = grammar.given_tag[token]
        self.ceiling = min(1.0, MOST_GAIN * max([given_tag[tag] for tag in tags]))
        self.merge_key = keys.key

    def score(
        self, fringes: Sequence[Fringe], analyses: Sequence[BeamAnalysis | None]
    ) -> Iterator[Iterator[tuple[Choice, Prefix | None, SiteCounts]]]:
        return map(self._scored, fringes)

    def _scored(self, fringe: Fringe) -> Iterator[tuple[Choice, Prefix | None, SiteCounts]]:
        sites, context = self._sites, self._features.context
        for choice, at in fringe:
            yield choice, at, sites[context(choice, at)]

    def offers(
        self, choice: Choice, at: Prefix | None, scores: SiteCounts, reach: float, floor: float
    ) -> list[Offer]:
        """The estimates leave out the host word and the pairs, so that sites can share them."""
        offers: list[Offer] = []
        host, least = None, floor / reach
        for estimate, step_probability, name in self._candidates.ranked(scores, least):
            if estimate < least:
                break
            step = STEPS[name]
            if step.template.is_prediction:
                offers.append((reach * estimate, step, step_probability, 1.0))
                continue
            if host is None:
                host = self._features.host_word(choice, at, self._position)
            # The weight is P(token | supertag). The host word and a pair may each add a level.
            weight = estimate / step_probability
            if level := self._hosts[name].get(host):
                weight = probability((level,), self._token, weight)
            if self._announced and (level := self._announced.get(step.template.tag)):
                weight = probability((level,), self._token, weight)
            offers.append((reach * estimate, step, step_probability, weight))
        return offers
