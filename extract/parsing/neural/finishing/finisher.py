"""A trained finishing network: a bare parse in, the treebank's kind of tree out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor

from ....store.model_folder import Model
from ...models import Parse
from ..encoder import Features
from ..saved import saved_json, saved_network
from .answers import Choices
from .bare import TOP, BareTree
from .editing import add_functions, add_indices, move, possible_moves
from .network import NEVER, FinishingNetwork
from .vocabulary import Vocabulary

VOCABULARY, FINISHING_WEIGHTS = "finishing.json", "finishing.safetensors"


class Finisher(NamedTuple):
    """A finishing network, with the vocabulary that it was trained on."""

    network: FinishingNetwork
    vocabulary: Vocabulary

    def finish(
        self, parse: Parse, heads: Sequence[int], features: Features, crossing: bool, labels: bool
    ) -> Parse:
        """Let a parse's branches cross, or give it functions and co-indices, or both.

        Its tree is changed. `heads` are the words' heads, as in a `Derivation`.
        """
        sentence = parse.sentence
        tree = BareTree(sentence.tree, heads)
        choices = self._choose(tree, features)
        if labels:
            add_functions(tree, choices.functions)
            add_indices(tree, choices.fillers)
        if not crossing:
            return parse
        continuous = replace(sentence, tree=sentence.tree.copy())
        sentence.tree, sentence.may_cross = move(tree, choices.origins), True
        return parse._replace(continuous=continuous)

    @torch.no_grad()
    def _choose(self, tree: BareTree, features: Features) -> Choices:
        """Choose the origins first, since a node has its function within its origin."""
        scores = self.network([self.vocabulary.question(tree)], [features])
        origins = possible_moves(tree, _departures(scores.origins, tree.parents))
        ids = self.network.functions(scores, tree.parents_after(origins)).argmax(1).tolist()
        fillers = _departures(scores.fillers, [TOP] * len(tree.nodes))
        return Choices(origins, [self.vocabulary.functions[id] for id in ids], fillers)


def saved_finisher(model: Model) -> Finisher | None:
    """Load a model's finisher. A model of the first release has none."""
    if VOCABULARY not in model.manifest.files:
        return None
    vocabulary = saved_json(model, VOCABULARY, Vocabulary)
    make = partial(FinishingNetwork, vocabulary=vocabulary)
    network = saved_network(model, make, FINISHING_WEIGHTS)
    return Finisher(network.eval(), vocabulary)


def _departures(scores: Tensor, defaults: Sequence[int]) -> dict[int, int]:
    """Give each node's best candidate, unless that is its default. The surest come first."""
    best, candidates = scores.max(1)
    surest_first = scores.softmax(1).amax(1).argsort(descending=True, stable=True)
    nodes = surest_first[best[surest_first] > NEVER]
    chosen = zip(nodes.tolist(), candidates[nodes].tolist(), strict=True)
    return {node: candidate for node, candidate in chosen if candidate != defaults[node]}
