"""Train a supertagger on an output folder, and write its model folder."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from ...store.model_folder import FineTune
from ...store.stats import load_stats
from ...tag import Derivation
from ..models import writing_model
from .choice import default_encoder
from .encoder import Encode, Features
from .finishing.finisher import FINISHING_WEIGHTS, VOCABULARY
from .finishing.training import train_finisher
from .fitting import batches_of, encoded
from .float_encoder import FloatEncoder
from .inventory import Inventory
from .network import Logits, Network
from .run import Tell, TrainingRun, options_for, read_splits
from .saved import WEIGHTS, save_json
from .supertagger import INVENTORY

EncodedSentence = tuple[Derivation, Features]


class Accuracy(NamedTuple):
    """The percentages of words with the right choice, before a parser makes them agree."""

    supertags: float
    heads: float


def train(
    treebank: str | Path,
    out: str | Path,
    dev: str | Path | None = None,
    encoder: str | None = None,
    epochs: int | None = None,
    seed: int = 0,
    cache: str | Path | None = None,
    tell: Tell = lambda line: None,
    fine_tune: FineTune | None = None,
    int8: bool = True,
) -> None:
    """Train as `treegraft train supertagger --help` describes. Progress goes to `tell`."""
    rules = load_stats(treebank).signature.options.rules
    derivations, held_out = read_splits(treebank, dev, tell)
    vocabulary = Counter(word for derivation in derivations for word in derivation.words)
    encoder = encoder or default_encoder(rules, vocabulary)
    options = options_for(encoder, derivations, epochs, seed, fine_tune)
    files = [WEIGHTS, INVENTORY, FINISHING_WEIGHTS, VOCABULARY]
    with writing_model(out, "supertagger", files, treebank, derivations, options) as model:
        run = TrainingRun(model, FloatEncoder, [derivations, held_out], out, cache, tell, int8)
        examples = [(derivation, derivation.words) for derivation in derivations]
        inventory = Inventory.of(derivations)
        network = run.begin(partial(Network, inventory=inventory))

        def on_dev() -> str:
            supertags, heads = accuracy(network, held_out, run.encode)
            return f"{supertags:.2f}% of supertags and {heads:.2f}% of heads"

        run.fit(network, partial(tagging_loss, network), examples, on_dev if dev else None)
        save_json(model, INVENTORY, inventory)
        train_finisher(model, run, derivations, tell)
    run.clean_up()
    tell(f"Wrote {out}, with {len(inventory.supertags):,} supertags.")


def tagging_loss(network: Network, batch: Sequence[EncodedSentence]) -> Tensor:
    """Add up a supertagger's cross-entropies for the tags, the heads and the supertags."""
    pairs = zip(*_scored(network, batch), strict=True)
    return torch.stack([cross_entropy(*pair, reduction="sum") for pair in pairs]).sum()


@torch.no_grad()
def accuracy(network: Network, derivations: Sequence[Derivation], encode: Encode) -> Accuracy:
    """Score the network's likeliest choices on held-out derivations."""
    network.eval()
    supertags, heads = [], []
    for batch in batches_of([(derivation, derivation.words) for derivation in derivations]):
        scores, gold = _scored(network, encoded(batch, encode))
        supertags.append(scores.supertags.argmax(-1) == gold.supertags)
        heads.append(scores.heads.argmax(-1) == gold.heads)
    return Accuracy(*(100 * torch.cat(right).float().mean().item() for right in (supertags, heads)))


def _scored(network: Network, batch: Sequence[EncodedSentence]) -> tuple[Logits, Logits]:
    """Give the network's scores and the right choices. An unknown supertag has the id -1."""
    derivations, features = zip(*batch, strict=True)
    ids, device = network.inventory.supertag_ids, network.mix.device
    supertags = torch.tensor([ids.get(s, -1) for d in derivations for s in d.supertags]).to(device)
    # The network makes the root its own head.
    heads = [head - 1 if head else i for d in derivations for i, head in enumerate(d.heads)]
    gold = Logits(network.anchors[supertags], torch.tensor(heads).to(device), supertags)
    return network([d.words for d in derivations], features), gold
