"""Gradient descent, an epoch at a time. An epoch depends only on the checkpoint before it."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn
from tqdm import tqdm

from .encoder import Encode, Features, Words

WORDS_A_BATCH = 400
#: The learning rate rises towards `RATE` during the first `WARM_UP` of training, then falls to 0.
RATE = 2e-3
WARM_UP = 0.04
DECAY = 0.05

#: What a network should learn of one sentence.
Gold = TypeVar("Gold")
#: It gives a network's loss on a batch of sentences, as a sum over their words.
Loss = Callable[[Sequence[tuple[Gold, Features]]], Tensor]


class Learner(NamedTuple):
    """Weights that learn together."""

    weights: Mapping[str, nn.Parameter]
    pace: float = 1.0  #: Their learning rate is this share of `RATE`.


class Fitting(Generic[Gold]):
    """A network in training, with its optimiser and the number of epochs that are done."""

    def __init__(
        self,
        network: nn.Module,
        loss: Loss[Gold],
        examples: Sequence[tuple[Gold, Words]],
        encode: Encode,
        epochs: int,
        seed: int,
        pace: float = 1.0,
        encoder: Learner | None = None,
    ):
        """`pace` is as for a `Learner`. If `encoder` learns too, `encode` must give gradients."""
        self.network, self.loss, self.examples, self.encode = network, loss, examples, encode
        self.epochs, self.seed, self.done = epochs, seed, 0
        self._learners = {"network": Learner(dict(network.named_parameters()), pace)}
        if encoder:
            self._learners["encoder"] = encoder
        self.optimiser = torch.optim.AdamW(
            [{"params": list(learner.weights.values())} for learner in self._learners.values()],
            betas=(0.9, 0.98),
            weight_decay=DECAY,
            fused=True,
        )

    def epoch(self) -> float:
        """Train for one epoch, and return its loss per word."""
        chance = random.Random(f"{self.seed} {self.done}")
        torch.manual_seed(chance.getrandbits(63))
        batches = list(batches_of(chance.sample(self.examples, len(self.examples))))
        chance.shuffle(batches)
        self.network.train()
        total = 0.0
        for step, batch in enumerate(tqdm(batches, unit="batch", leave=False, disable=None)):
            progress = (self.done + (step + 0.5) / len(batches)) / self.epochs
            loss = self.loss(encoded(batch, self.encode))
            self._descend(loss, RATE * min(progress / WARM_UP, 1 - progress))
            total += loss.item()
        self.done += 1
        return total / sum(map(words_in, self.examples))

    def _descend(self, loss: Tensor, rate: float) -> None:
        self.optimiser.zero_grad()
        torch.autograd.backward(loss / WORDS_A_BATCH)
        for learner, group in zip(
            self._learners.values(), self.optimiser.param_groups, strict=True
        ):
            group["lr"] = rate * learner.pace
            torch.nn.utils.clip_grad_norm_(group["params"], 1.0)
        self.optimiser.step()

    def save(self, path: Path) -> None:
        """Write a checkpoint, from which `resume` goes on as if training had never stopped."""
        groups: dict[str, Mapping[str, Tensor]] = {"epochs": {"done": torch.tensor(self.done)}}
        groups |= {name: learner.weights for name, learner in self._learners.items()}
        groups |= self.optimiser.state_dict()["state"]
        flat = {
            f"{group}/{name}": groups[group][name] for group in groups for name in groups[group]
        }
        save_whole(flat, path)

    @torch.no_grad()
    def resume(self, path: Path) -> None:
        groups: dict[str, dict[str, Tensor]] = {}
        for key, value in load_file(path).items():
            group, name = key.split("/")
            groups.setdefault(group, {})[name] = value.clone()
        self.done = int(groups.pop("epochs")["done"])
        for group, learner in self._learners.items():
            for name, value in groups.pop(group).items():
                learner.weights[name].copy_(value)
        state = {int(index): moments for index, moments in groups.items()}
        self.optimiser.load_state_dict(self.optimiser.state_dict() | {"state": state})


def save_whole(tensors: Mapping[str, Tensor], path: Path) -> None:
    """Write tensors so that an interruption leaves no half of a file."""
    unfinished = path.with_suffix(".unfinished")
    on_cpu = {name: value.detach().cpu() for name, value in tensors.items()}
    unfinished.write_bytes(save(on_cpu))  # `save_file` would let only its owner read it.
    unfinished.replace(path)


def words_in(example: tuple[Gold, Words]) -> int:
    _, words = example
    return len(words)


def batches_of(examples: Sequence[tuple[Gold, Words]]) -> Iterator[list[tuple[Gold, Words]]]:
    """Group sentences of about the same length, so that little is padded."""
    batch: list[tuple[Gold, Words]] = []
    for example in sorted(examples, key=words_in):
        batch.append(example)
        if len(batch) * words_in(example) >= WORDS_A_BATCH:
            yield batch
            batch = []
    if batch:
        yield batch


def encoded(batch: Sequence[tuple[Gold, Words]], encode: Encode) -> list[tuple[Gold, Features]]:
    """Put each sentence's features in the place of its words."""
    golds, sentences = zip(*batch, strict=True)
    return list(zip(golds, encode(sentences), strict=True))
