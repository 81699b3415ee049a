"""Train the neural scorer on the decisions of written derivations."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ...errors import DerivationError
from ...runtime.recursion import deep_recursion
from ...runtime.workers import collector_paused
from ...store.derivations import Blocks
from ...store.model_folder import FineTune, Model
from ...tag import Derivation
from ..incremental.training import train as count
from ..models import writing_model
from ..neural.encoder import Encode, Features, Words
from ..neural.fitting import batches_of, encoded, words_in
from ..neural.run import Tell, TrainingRun, options_for, read_splits
from ..neural.saved import WEIGHTS
from .encoder import CausalEncoder
from .inventory import INVENTORY_FILE, NOTHING, Decision, StepInventory, decisions, table_of
from .network import LATER, Query, StepNetwork

#: The epochs on a frozen encoder. A small treebank gets more, until so many words have been seen.
EPOCHS, WORDS_SEEN = 10, 200_000


class Gold(NamedTuple):
    """A sentence's decisions as numbers."""

    sites: Tensor  #: They are from `StepInventory.rows`.
    trees: Tensor  #: The id of the tree that was added at each site, or `NOTHING`.


Example = tuple[Gold, Words]
EncodedExample = tuple[Gold, Features]


class Losses(NamedTuple):
    """The negative log probabilities of the right decisions, summed for each view."""

    at_sites: Tensor
    trees: Tensor
    hosts: Tensor


class Trained(NamedTuple):
    """A model that has its network, and the sentences that this was trained on."""

    model: Model
    derivations: list[Derivation]
    encode: Encode  #: It gives the features of those sentences.


def train_model(treebank: str | Path, out: str | Path, encoder: str, **options: Any) -> int:
    """Write a model folder, and return the number of training sentences."""
    with writing_network(treebank, out, "pltag", [], encoder, **options) as trained:
        return len(trained.derivations)


@contextmanager
def writing_network(
    treebank: str | Path,
    out: str | Path,
    kind: str,
    more_files: Sequence[str],
    encoder: str,
    dev: str | Path | None = None,
    epochs: int | None = None,
    seed: int = 0,
    cache: str | Path | None = None,
    tell: Tell = lambda line: None,
    fine_tune: FineTune | None = None,
) -> Iterator[Trained]:
    """Train the network of a model, whose `more_files` are then written within a `with` block."""
    derivations, held_out = read_splits(treebank, dev, tell)
    options = options_for(encoder, derivations, epochs, seed, fine_tune, EPOCHS, WORDS_SEEN)
    files = [WEIGHTS, INVENTORY_FILE.name, *more_files]
    with writing_model(out, kind, files, treebank, derivations, options) as model:
        with collector_paused():
            grammar = count(derivations, Blocks(treebank).path)
            seen = _decisions(derivations, treebank)
            unseen = _decisions(held_out, dev) if dev else []
            inventory = StepInventory.of(grammar, [each for own in seen for each in own])
        run = TrainingRun(model, CausalEncoder, [derivations, held_out], out, cache, tell)
        examples = _examples(inventory, seen, derivations)
        held_out_examples = _examples(inventory, unseen, held_out)
        del grammar, seen, unseen
        network = run.begin(partial(StepNetwork, inventory=inventory))
        on_dev = partial(_on_dev, network, held_out_examples, run) if dev else None
        run.fit(network, partial(_loss, network), examples, on_dev)
        INVENTORY_FILE.save(model.folder, inventory)
        yield Trained(model, derivations, run.encode)
    run.clean_up()


@deep_recursion
def _decisions(derivations: Sequence[Derivation], folder: str | Path) -> list[list[Decision]]:
    found = []
    for derivation in derivations:
        try:
            found.append(decisions(derivation))
        except DerivationError as error:
            raise DerivationError(error.cause, Blocks(folder).path, derivation.line) from None
    return found


def _examples(
    inventory: StepInventory,
    sentences: Sequence[Sequence[Decision]],
    derivations: Sequence[Derivation],
) -> list[Example]:
    """Number the decisions. Held-out ones may be beyond the inventory, and are then left out."""
    examples = []
    for own, derivation in zip(sentences, derivations, strict=True):
        if kept := [decision for decision in own if inventory.has(decision)]:
            sites, positions, trees = zip(*kept, strict=True)
            ids = torch.tensor([inventory.tree_ids.get(tree, NOTHING) for tree in trees])
            examples.append((Gold(inventory.rows(sites, positions), ids), derivation.words))
    return examples


def _losses(network: StepNetwork, batch: Sequence[EncodedExample]) -> Losses:
    golds, features = zip(*batch, strict=True)
    device = network.mix.device
    sites = table_of(torch.cat([gold.sites for gold in golds]).to(device))
    trees = torch.cat([gold.trees for gold in golds]).to(device)
    sentence = torch.repeat_interleave(torch.tensor([len(gold.trees) for gold in golds])).to(device)
    read, vectors = network.read(features), network.tree_vectors()

    at_sites = network.at_sites(read, sentence, sites)
    is_step = trees != NOTHING
    passing, stopping = network.passes(at_sites, sites.kind)
    right_trees, right_hosts = trees[is_step], sites.host[is_step]
    at_site = network.trees_at(at_sites[:, is_step], sites.kind[is_step], vectors)

    query = Query(sentence[is_step], sites.position[is_step], sites.made[is_step])
    views = network.views(read, query, vectors)
    hosts = network.hosts(read, query, views[:LATER], vectors[right_trees, None])[:, :, 0]
    return Losses(
        _cost(at_site, right_trees) - torch.where(is_step, stopping, passing).sum(-1),
        _cost(network.trees(views, vectors), right_trees),
        _cost(hosts, right_hosts),
    )


def _cost(log_probabilities: Tensor, right: Tensor) -> Tensor:
    """Add up the negative log probabilities of the right columns, in each view."""
    columns = right.expand(log_probabilities.shape[:-1])[..., None]
    return -log_probabilities.gather(-1, columns).sum((-2, -1))


def _loss(network: StepNetwork, batch: Sequence[EncodedExample]) -> Tensor:
    return torch.cat(_losses(network, batch)).sum()


@torch.no_grad()
def _on_dev(network: StepNetwork, examples: Sequence[Example], run: TrainingRun) -> str:
    """Say what the right decisions cost."""
    network.eval()
    batches = (encoded(batch, run.encode) for batch in batches_of(examples))
    words = sum(map(words_in, examples))
    at_sites, trees, hosts = (
        " / ".join(f"{cost:.3f}" for cost in torch.stack(costs).sum(0) / words)
        for costs in zip(*(_losses(network, batch) for batch in batches), strict=True)
    )
    return f"nats before / after a word / later: sites {at_sites}, hosts {hosts}, trees {trees}"
