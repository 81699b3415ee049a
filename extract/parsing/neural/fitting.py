"""Gradient descent, an epoch at a time. An epoch depends only on the checkpoint before it."""

import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Generic, TypeVar

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn
from tqdm import tqdm

from .encoder import Features

WORDS_A_BATCH = 400
#: The learning rate rises towards `RATE` during the first `WARM_UP` of training, then falls to 0.
RATE = 2e-3
WARM_UP = 0.04
DECAY = 0.05

#: What a network should learn of one sentence.
Gold = TypeVar("Gold")


class Fitting(Generic[Gold]):
    """A network in training, with its optimiser and the number of epochs that are done."""

    def __init__(
        self,
        network: nn.Module,
        loss: Callable[[Sequence[tuple[Gold, Features]]], Tensor],
        examples: Sequence[tuple[Gold, Features]],
        epochs: int,
        seed: int,
    ):
        """`loss` gives the network's loss on a batch of examples, as a sum over their words."""
        self.network, self.loss = network, loss
        self.examples, self.epochs, self.seed = examples, epochs, seed
        self.optimiser = torch.optim.AdamW(
            network.parameters(), betas=(0.9, 0.98), weight_decay=DECAY, fused=True
        )
        self.done = 0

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
            self.optimiser.param_groups[0]["lr"] = RATE * min(progress / WARM_UP, 1 - progress)
            loss = self.loss(batch)
            self.optimiser.zero_grad()
            torch.autograd.backward(loss / WORDS_A_BATCH)
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
            self.optimiser.step()
            total += loss.item()
        self.done += 1
        return total / sum(map(words_in, self.examples))

    def save(self, path: Path) -> None:
        """Write a checkpoint, from which `resume` goes on as if training had never stopped."""
        tensors = {f"network/{name}": value for name, value in self.network.state_dict().items()}
        for index, moments in self.optimiser.state_dict()["state"].items():
            tensors |= {f"{index}/{name}": value for name, value in moments.items()}
        save_whole({**tensors, "epochs/done": torch.tensor(self.done)}, path)

    def resume(self, path: Path) -> None:
        groups: dict[str, dict[str, Tensor]] = {}
        for key, value in load_file(path).items():
            group, name = key.split("/")
            groups.setdefault(group, {})[name] = value.clone()
        self.done = int(groups.pop("epochs")["done"])
        self.network.load_state_dict(groups.pop("network"))
        state = {int(index): moments for index, moments in groups.items()}
        self.optimiser.load_state_dict(self.optimiser.state_dict() | {"state": state})


def save_whole(tensors: dict[str, Tensor], path: Path) -> None:
    """Write tensors so that an interruption leaves no half of a file."""
    unfinished = path.with_suffix(".unfinished")
    copies = {name: value.to("cpu", copy=True) for name, value in tensors.items()}
    unfinished.write_bytes(save(copies))  # `save_file` would let only its owner read it.
    unfinished.replace(path)


def words_in(example: tuple[Gold, Features]) -> int:
    _, features = example
    return len(features.states)


def batches_of(examples: Sequence[tuple[Gold, Features]]) -> Iterator[list[tuple[Gold, Features]]]:
    """Group sentences of about the same length, so that little is padded."""
    batch: list[tuple[Gold, Features]] = []
    for example in sorted(examples, key=words_in):
        batch.append(example)
        if len(batch) * words_in(example) >= WORDS_A_BATCH:
            yield batch
            batch = []
    if batch:
        yield batch
