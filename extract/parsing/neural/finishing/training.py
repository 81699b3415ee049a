"""Fit the finishing network to the treebank's own trees. It needs no trained supertagger."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from ....store.model_folder import Model
from ....tag import Derivation
from ..encoder import Features
from ..fitting import Fitting, save_whole
from ..run import Tell, TrainingRun
from ..saved import save_json
from .answers import answers
from .bare import TOP
from .finisher import FINISHING_WEIGHTS, VOCABULARY
from .network import NEVER, FinishingNetwork
from .vocabulary import Question, Vocabulary

#: It learns faster than the supertagger, and gets this share of its epochs.
SHARE_OF_EPOCHS = 0.5


class Lesson(NamedTuple):
    """A question with the right choice for each node."""

    question: Question
    origins: list[int]  #: A node that has not moved has its parent here.
    functions: list[int]
    fillers: list[int]


def train_finisher(
    model: Model, run: TrainingRun, derivations: Sequence[Derivation], tell: Tell
) -> None:
    """Add the finisher to a model that is being written. `run` has encoded the derivations."""
    options = model.manifest.signature.options
    assert options.epochs and options.seed is not None
    vocabulary = Vocabulary.of(map(answers, derivations))
    network = run.begin(partial(FinishingNetwork, vocabulary=vocabulary))
    if vocabulary.crossing or vocabulary.has_labels:
        examples = [(lesson(each, vocabulary), each.words) for each in derivations]
        epochs = ceil(options.epochs * SHARE_OF_EPOCHS)
        loss = partial(finishing_loss, network)
        fitting = Fitting(network, loss, examples, run.encode, epochs, options.seed)
        for epoch in range(1, epochs + 1):
            tell(f"Finishing network, epoch {epoch} of {epochs}: loss {fitting.epoch():.3f}")
    save_whole(network.state_dict(), model.folder / FINISHING_WEIGHTS)
    save_json(model, VOCABULARY, vocabulary)
    model.manifest.crossing = vocabulary.crossing


def lesson(derivation: Derivation, vocabulary: Vocabulary) -> Lesson:
    tree, right = answers(derivation)
    return Lesson(
        vocabulary.question(tree),
        tree.parents_after(right.origins),
        [vocabulary.function_ids[function] for function in right.functions],
        [right.fillers.get(number, TOP) for number in range(len(tree.nodes))],
    )


def finishing_loss(network: FinishingNetwork, batch: Sequence[tuple[Lesson, Features]]) -> Tensor:
    """Add up the cross-entropies for the origins, the functions and the fillers."""
    lessons, features = zip(*batch, strict=True)
    scores = network([lesson.question for lesson in lessons], features)
    origins = [origin for lesson in lessons for origin in lesson.origins]
    functions = [function for lesson in lessons for function in lesson.functions]
    fillers = [filler for lesson in lessons for filler in lesson.fillers]
    return (
        _loss(scores.origins, origins)
        + _loss(network.functions(scores, origins), functions)
        + _loss(scores.fillers, fillers)
    )


def _loss(scores: Tensor, choices: list[int]) -> Tensor:
    """Leave out the nodes whose right choice is no candidate."""
    right = torch.tensor(choices, device=scores.device)
    is_candidate = scores.take_along_dim(right[:, None], 1).squeeze(1) > NEVER
    return cross_entropy(scores[is_candidate], right[is_candidate], reduction="sum")
