"""The steps that could serve a word at a site, and their ranking there.

A candidate's *weight* is P(word | its supertag). For a prediction tree, it is an estimate of the
word's probability after that tree. The weights depend only on the kind of site, and are kept by
`CandidateIndex`. The ranking also depends on the site's context: `WordCandidates` works it out.
"""

from collections.abc import Container
from heapq import nlargest
from math import inf, prod
from typing import NamedTuple

from ...runtime.caches import Memo
from .distribution import BackoffLevel, levels_of, probability
from .model import PASS, STEPS, Grammar, tag_context
from .sites import SiteCounts

MOST_CANDIDATES = 60  #: The most steps that are tried at a site for one word.
_LEAST_TAG_SHARE = 1e-3  #: A prediction is tried only for tags that follow it more often than this.

#: A candidate in a context: an estimate of P(step, word | site), then P(step | site) and the step's
#: name. It is a plain tuple, since a word needs hundreds.
Ranked = tuple[float, float, str]


class KindCandidates(NamedTuple):
    """The candidates for a token at one kind of site, before any more of the context is seen."""

    weights: dict[str, float]  #: By the names of the steps, with the best estimate first.
    heaviest: float  #: The greatest of those weights.


class _StepsByTag(NamedTuple):
    """The names of all the steps at one kind of site."""

    canonical: dict[str, list[str]]  #: By the tag of the supertag's anchor.
    predictions: list[str]


class _Production(NamedTuple):
    """The steps whose supertags have the same production above their tag."""

    tokens: Container[str]  #: The tokens that have been seen under that production.
    steps: list[tuple[str, list[BackoffLevel]]]  #: Each name with its `Grammar.word_levels`.


class _StepsForTag(NamedTuple):
    """The steps at one kind of site that could serve a word with one tag."""

    #: The best steps for a token that was never seen with them, each with the share of
    #: P(token | tag) that is then its weight.
    shares: list[tuple[str, float]]
    productions: list[_Production]


class CandidateIndex:
    """Finds the candidates among all the steps of a grammar."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        #: The candidates for a kind of site, a token and its possible tags.
        self.candidates: Memo[tuple[str, str, tuple[str, ...]], KindCandidates] = Memo(
            lambda key: self._candidates(*key), limit=30_000
        )
        self._for_tag: Memo[tuple[str, str], _StepsForTag] = Memo(
            lambda key: self._steps_for_tag(*key)
        )
        self._by_tag = Memo(self._steps_by_tag)
        self._tag_levels = Memo(self._levels_of_next_tag)

    def _candidates(self, kind: str, token: str, tags: tuple[str, ...]) -> KindCandidates:
        if kind not in self._grammar.steps:
            return KindCandidates({}, 0.0)
        _, prior, _ = self._grammar.steps[kind]
        weights = self._weights(kind, token, tags)
        names = sorted(weights, key=lambda name: prior[name] * weights[name], reverse=True)
        best = {name: weights[name] for name in names[:MOST_CANDIDATES]}
        return KindCandidates(best, max(best.values(), default=0.0))

    def _weights(self, kind: str, token: str, tags: tuple[str, ...]) -> dict[str, float]:
        given_tag, seen_tags = self._grammar.given_tag[token], self._grammar.tags[token]
        weights: dict[str, float] = {}
        for tag in tags:
            shares, productions = self._for_tag[kind, tag]
            base = given_tag[tag]
            for name, share in shares:  # A prediction can serve several of the tags.
                weights[name] = weights.get(name, 0.0) + share * base
            for tokens, steps in productions if tag in seen_tags else ():
                if token in tokens:
                    for name, levels in steps:
                        weights[name] = probability(levels, token, base)
        return weights

    def _steps_for_tag(self, kind: str, tag: str) -> _StepsForTag:
        names, shares = self._by_tag[kind], {}
        productions: dict[int, _Production] = {}  # By the id of the production's level.
        for name in names.canonical.get(tag, ()):
            levels = self._grammar.word_levels(STEPS[name].template)
            shares[name] = prod([left for left, _, _ in levels])
            if levels:
                _, tokens, _ = levels[0]
                production = productions.setdefault(id(levels[0]), _Production(tokens, []))
                production.steps.append((name, levels))
        for name in names.predictions:
            if (share := probability(self._tag_levels[name], tag)) > _LEAST_TAG_SHARE:
                shares[name] = share
        _, prior, _ = self._grammar.steps[kind]
        best = nlargest(MOST_CANDIDATES, shares, key=lambda name: prior[name] * shares[name])
        return _StepsForTag([(name, shares[name]) for name in best], list(productions.values()))

    def _steps_by_tag(self, kind: str) -> _StepsByTag:
        found = _StepsByTag({}, [])
        _, prior, _ = self._grammar.steps[kind]
        for name in sorted(prior.keys() - {PASS}):
            template = STEPS[name].template
            if template.is_prediction:
                found.predictions.append(name)
            else:
                found.canonical.setdefault(template.tag, []).append(name)
        return found

    def _levels_of_next_tag(self, name: str) -> list[BackoffLevel]:
        return levels_of(self._grammar.next_tags, tag_context(STEPS[name].template))


class WordCandidates:
    """Ranks the candidates for one word, in each context that the search meets."""

    def __init__(self, index: CandidateIndex, token: str, tags: tuple[str, ...]) -> None:
        #: The candidates for each kind of site.
        self.at_kind: Memo[str, KindCandidates] = Memo(
            lambda kind: index.candidates[kind, token, tags]
        )
        #: For each context so far, the least estimate that has been asked for, and the ranking.
        self._rankings: dict[SiteCounts, tuple[float, list[Ranked]]] = {}

    def ranked(self, site: SiteCounts, least: float) -> list[Ranked]:
        """List candidates with the best first. None is left out whose estimate reaches `least`."""
        lowest, ranking = self._rankings.get(site, _NOT_RANKED)
        if lowest <= least:
            return ranking
        weights, heaviest = self.at_kind[site.kind]
        seen, left, ranking = site.seen, site.left, []
        if (1 - site.passing) * heaviest < least:
            return ranking
        if site.shorter:
            for name in seen.keys() & weights.keys():
                if (estimate := seen[name] * weights[name]) >= least:
                    ranking.append((estimate, seen[name], name))
            for estimate, step_probability, name in self.ranked(site.shorter, least / left):
                if estimate * left < least:
                    break
                if name not in seen:
                    ranking.append((estimate * left, step_probability * left, name))
            ranking.sort(reverse=True)
        else:  # The context is just the kind of site, for which the weights are already in order.
            for name, weight in weights.items():
                if (estimate := seen[name] * weight) < least:
                    break
                ranking.append((estimate, seen[name], name))
        self._rankings[site] = least, ranking
        return ranking


_NOT_RANKED: tuple[float, list[Ranked]] = inf, []
