"""The scorer that answers the search from a `StepNetwork`. `gains` says how it weighs a step."""

import logging
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from math import inf
from operator import itemgetter
from typing import NamedTuple

import torch
from torch import Tensor

from ...errors import TreegraftError
from ...pltag import Prefix, Step
from ...runtime.caches import Memo
from ...store.model_folder import Model
from ..incremental.beam import BeamAnalysis
from ..incremental.choices import Choice, Fringe
from ..incremental.merging import MergeKeys
from ..incremental.scorer import Offer
from ..neural.encoder import Features
from ..neural.pretrained import is_bidirectional
from ..neural.saved import saved_encoder, saved_network
from ..neural.threads import on_one_thread
from .encoder import CausalEncoder
from .gains import AT_SITE, OF_HOST, OF_TREE, as_gains, in_hindsight
from .inventory import INVENTORY_FILE, SiteTable, table_of
from .language_model import LanguageModel, TextSoFar
from .network import AFTER, BEFORE, LATER, NEVER, Query, Read, StepNetwork
from .sites import Site, SiteDescriber

#: So many trees are tried for a word, and so many again after each prediction that it makes.
#: A wide beam gets more: one for every two of its places.
CANDIDATES = 16


class CausalScorer:
    """A trained network, with the very encoder that it was trained on."""

    def __init__(self, model: Model) -> None:
        if model.frequencies:
            why = "needs no --frequencies, as its language model can spell every word"
            raise TreegraftError(why, str(model.folder))
        self.inventory = inventory = INVENTORY_FILE.load(model.folder)
        self.network = saved_network(model, partial(StepNetwork, inventory=inventory)).eval()
        # The search makes many small calls, for which a GPU would be the slower.
        self.encoder = saved_encoder(model, CausalEncoder, torch.device("cpu"))
        with on_one_thread():
            self.vectors = self.network.tree_vectors()
        #: The last sentence's features are kept, for a second attempt at it and for its roles.
        self.features: Memo[tuple[str, ...], Features] = Memo(self._encode, limit=1)
        self.tags = tuple(sorted({template.tag for template in inventory.templates}))
        #: For some tags, whether each tree can serve a word that has one of them.
        self.serves: Memo[tuple[str, ...], Tensor] = Memo(self._serves)

    @cached_property
    def labels(self) -> frozenset[str]:
        parts = (part for tree in self.inventory.templates for part in tree.root.preorder())
        return frozenset(part.label.category for part in parts)

    @cached_property
    def _language_model(self) -> LanguageModel | None:
        """The whole of the encoder's model, if that is a causal one. Parsing does not need it."""
        if is_bidirectional(self.encoder.tokenizer):
            why = "%s: is no causal language model, so surprisal and lexical_surprisal are missing"
            logging.getLogger(__name__).warning(why, self.encoder.name)
            return None
        return LanguageModel(self.encoder.name, self.encoder.revision)

    def begin_text(self) -> TextSoFar | None:
        """Let the language model begin a text, to give the surprisal of its words."""
        return TextSoFar(self._language_model) if self._language_model else None

    def sentence(self, words: Sequence[str]) -> "SentenceVectors":
        return SentenceVectors(self, words)

    def spelled(self, tag: str) -> str:
        return self.inventory.spellings.get(tag, tag)

    def _encode(self, words: tuple[str, ...]) -> Features:
        (features,) = self.encoder([words])
        return features

    def _serves(self, tags: tuple[str, ...]) -> Tensor:
        trees = self.inventory.templates
        return torch.tensor([False, *(tree.is_prediction or tree.tag in tags for tree in trees)])


class SentenceVectors:
    """The `SentenceScorer` of a `CausalScorer`. No word is unknown, and each can have any tag."""

    def __init__(self, scorer: CausalScorer, words: Sequence[str]) -> None:
        self.scorer, self.tokens, self.all_tags = scorer, words, scorer.tags
        self.describer = SiteDescriber(words)
        self.merge_keys = MergeKeys(self.describer.features)

    @cached_property
    def read(self) -> Read:
        """All words are read at once, but the vectors of each depend on no later one."""
        with on_one_thread():
            return self.scorer.network.read([self.scorer.features[tuple(self.tokens)]])

    def likely_tags(self, position: int) -> tuple[str, ...]:
        return self.all_tags

    def further_tags(self, position: int, probability: float) -> Sequence[str]:
        return ()

    def spelling_cost(self, position: int) -> float:
        return 0.0

    def word(self, position: int, tags: tuple[str, ...], width: int) -> "WordVectors":
        self.describer.features.forget_heads()
        return WordVectors(self, position, tags, max(CANDIDATES, width // 2))

    def passing_at_end(self, fringes: Sequence[Fringe]) -> Iterator[list[float]]:
        end = len(self.tokens)
        sites = [[self.describer.site(*each, end, None) for each in fringe] for fringe in fringes]
        different = list(dict.fromkeys(site for own in sites for site in own))
        with on_one_thread():
            table, at_sites = self.at_sites(different, end)
            passing, _ = self.scorer.network.passes(at_sites, table.kind)
        weights = _exp(passing[BEFORE]) * as_gains(AT_SITE.log_gain(passing))
        by_site = dict(zip(different, weights.tolist(), strict=True))
        return ([by_site[site] for site in own] for own in sites)

    def at_sites(self, sites: Sequence[Site], position: int) -> tuple[SiteTable, Tensor]:
        """Give sites as numbers, and their vectors just before the word at this position."""
        table = table_of(self.scorer.inventory.rows(sites, [position] * len(sites)))
        sentence = torch.zeros_like(table.kind)
        return table, self.scorer.network.at_sites(self.read, sentence, table)


class Candidates(NamedTuple):
    """The trees that are tried at a site. The greatest product of probability and gain is first."""

    passing: float
    passing_gain: float
    trees: list[int]
    probabilities: list[float]  #: P(tree | site).
    gains: list[float]


class SiteGains(NamedTuple):
    """The scores at one site of one analysis."""

    passing: float
    kind: str
    candidates: Candidates
    gained: float  #: The product of the word's gains so far: in hindsight, passes, predictions.


class WordVectors:
    """The `WordScorer` of a `CausalScorer`. It scores all sites of a round in one batch."""

    ceiling = inf
    predictions_at_once = 32

    def __init__(
        self, sentence: SentenceVectors, position: int, tags: tuple[str, ...], most_trees: int
    ) -> None:
        self._sentence, self._position, self._most_trees = sentence, position, most_trees
        self._serves, self._steps = sentence.scorer.serves[tags], sentence.scorer.inventory.steps
        #: For each prediction that was offered, by its point and its step: `SiteGains.gained`.
        self._gained: dict[tuple[Prefix | None, Step], float] = {}
        self.merge_key = sentence.merge_keys.key

    def score(
        self, fringes: Sequence[Fringe], analyses: Sequence[BeamAnalysis | None]
    ) -> Iterator[list[tuple[Choice, Prefix | None, SiteGains]]]:
        describe, position = self._sentence.describer.site, self._position
        walks, revised = [], self._in_hindsight(analyses)
        for fringe, analysis in zip(fringes, analyses, strict=True):
            made, gained = None, revised.get(analysis, 1.0)
            if analysis and analysis.word == position:
                made, gained = analysis.step.template, self._gained[analysis.at, analysis.step]
            sites = [(at, describe(choice, at, position, made)) for choice, at in fringe]
            walks.append((sites, gained))
        different = list(dict.fromkeys([site for sites, _ in walks for _, site in sites]))
        with on_one_thread():
            found = dict(zip(different, self._candidates(different), strict=True))
        for sites, gained in walks:
            scored = []
            for at, site in sites:
                own = found[site]
                scored.append(
                    (site.choice, at, SiteGains(own.passing, site.features[0], own, gained))
                )
                gained *= own.passing_gain
            yield scored

    def offers(
        self, choice: Choice, at: Prefix | None, scores: SiteGains, reach: float, floor: float
    ) -> list[Offer]:
        """In place of the word's probability, an offer has the product of all its gains."""
        _, kind, (_, _, trees, probabilities, gains), gained = scores
        offers: list[Offer] = []
        for tree, probability, own_gain in zip(trees, probabilities, gains, strict=True):
            gain = gained * own_gain
            if reach * probability * gain <= floor:
                break
            steps = self._steps[kind][tree]
            for step, weight in steps.items():
                share = probability * weight / sum(steps.values())
                if step.template.is_prediction:
                    self._gained[at, step] = gain
                    offers.append((reach * share * gain, step, share, 1.0))
                else:
                    offers.append((reach * share * gain, step, share, gain))
        return sorted(offers, key=itemgetter(0), reverse=True)

    def _in_hindsight(
        self, analyses: Sequence[BeamAnalysis | None]
    ) -> dict[BeamAnalysis | None, float]:
        """Give this word's first gain to those analyses that come from the last word's beam."""
        beam = [analysis for analysis in analyses if analysis and analysis.word < self._position]
        if not beam:
            return {}
        scorer, read = self._sentence.scorer, self._sentence.read
        with on_one_thread():
            gains = in_hindsight(beam, scorer.network, scorer.inventory, read, scorer.vectors)
        return dict(zip(beam, gains, strict=True))

    def _candidates(self, sites: Sequence[Site]) -> Iterator[Candidates]:
        network, vectors = self._sentence.scorer.network, self._sentence.scorer.vectors
        table, at_sites = self._sentence.at_sites(sites, self._position)
        passing, stopping = network.passes(at_sites, table.kind)
        # Sites that follow the same prediction form a group, which shares its candidates.
        made, group = torch.unique(table.made, return_inverse=True)
        fits = torch.zeros(len(made), len(vectors)).index_add_(0, group, network.fits[table.kind])
        trees, without_site = self._likeliest(made, (fits > 0) & self._serves)
        trees, without_site = trees[group], without_site[group, :, table.host]
        at_site = network.trees_at(at_sites, table.kind, vectors)
        at_site = at_site.gather(2, trees.expand(2, -1, -1)) + stopping[..., None]
        probabilities = _exp(at_site[BEFORE]) * self._serves[trees]
        gains = as_gains(AT_SITE.log_gain(at_site) + without_site)
        order = (probabilities * gains).argsort(descending=True, stable=True)
        columns = (
            _exp(passing[BEFORE]),
            as_gains(AT_SITE.log_gain(passing)),
            *(values.gather(1, order) for values in (trees, probabilities, gains)),
        )
        return map(Candidates, *(column.tolist() for column in columns))

    def _likeliest(self, made: Tensor, is_possible: Tensor) -> tuple[Tensor, Tensor]:
        """Choose the trees to follow each prediction, and give their log gains at each host."""
        network, vectors = self._sentence.scorer.network, self._sentence.scorer.vectors
        read = self._sentence.read
        query = Query.at(self._position, made)
        views = network.views(read, query, vectors)[:LATER]
        by_tree = network.trees(views, vectors)
        most = min(self._most_trees, len(vectors))
        trees = by_tree[AFTER].masked_fill(~is_possible, NEVER).topk(most).indices
        by_tree = by_tree.gather(2, trees.expand(2, -1, -1))[..., None]
        by_host = network.hosts(read, query, views, vectors[trees])
        return trees, OF_TREE.log_gain(by_tree) + OF_HOST.log_gain(by_host)


def _exp(logarithms: Tensor) -> Tensor:
    return logarithms.double().exp()
