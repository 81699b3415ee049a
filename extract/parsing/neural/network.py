"""From an encoder's features to scores for each word's tag, head and supertag."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, pad
from torch.nn.utils.rnn import pad_sequence

from .encoder import Features
from .inventory import Inventory
from .mixing import OnFeatures, Shape

#: The size of a frequent word's own vector.
_WORD = 64
#: Beyond this, all distances between words are alike.
_FARTHEST = 12
#: The score of padding as a head.
_NEVER = -1e9


class Logits(NamedTuple):
    """Logits, with a row for each word of a batch."""

    tags: Tensor
    heads: Tensor  #: The columns are positions from 0, and the root is its own head.
    supertags: Tensor


class Network(OnFeatures):
    """A BiLSTM, a biaffine arc scorer, and a supertag scorer that sees the likely arcs."""

    traits: Tensor
    offsets: Tensor
    anchors: Tensor

    def __init__(self, shape: Shape, inventory: Inventory) -> None:
        super().__init__(shape)
        self.inventory = inventory
        hidden, state = shape.hidden, 2 * shape.hidden
        self.words = nn.Embedding(len(inventory.words) + 1, _WORD)
        self.project = nn.Linear(shape.width + _WORD, state)
        self.recurrent = nn.ModuleList(_BiLSTM(hidden) for _ in range(shape.depth))
        self.norm = nn.LayerNorm(state)
        self.roles = nn.Linear(state, 2 * hidden)  # It sees a word as dependent and as head.
        self.arc = nn.Linear(hidden, hidden + 2 * shape.attention_heads + 2 * _FARTHEST + 1)
        self.own = nn.Linear(state, state)
        self.neighbours = nn.Linear(3 * hidden, state, bias=False)
        self.tag = nn.Linear(state, len(inventory.tags))
        self.supertag = nn.Linear(state, hidden)
        traits = [id for ids in inventory.traits for id in ids]
        self.part = nn.EmbeddingBag(max(traits, default=0) + 1, hidden + 1, mode="sum")
        nn.init.normal_(self.part.weight, std=0.02)
        nn.init.zeros_(self.arc.weight)
        offsets = [0, *accumulate(map(len, inventory.traits[:-1]))]
        for name, ids in ("traits", traits), ("offsets", offsets), ("anchors", inventory.anchors):
            self.register_buffer(name, torch.tensor(ids, dtype=torch.long), persistent=False)

    def forward(self, sentences: Sequence[Sequence[str]], features: Sequence[Features]) -> Logits:
        device = self.mix.device
        lengths = torch.tensor([len(words) for words in sentences], device=device)
        longest = max(map(len, sentences))
        positions = torch.arange(longest, device=device)
        real = positions < lengths[:, None]  # This is false for padding.
        backwards = (lengths[:, None] - 1 - positions) % longest

        states = self._inputs(sentences, features)
        for layer in self.recurrent:
            states = states + self._drop(layer(states, backwards))
        states = self._drop(self.norm(states))

        dependent, head = self._drop(gelu(self.roles(states))).chunk(2, -1)
        arcs = self._arcs(dependent, head, features).masked_fill(~real[:, None], _NEVER)
        # Each word is told of its likely head, and of its likely dependents on either side.
        likely = arcs.detach().softmax(-1) * real[..., None]
        left, right = likely.triu(1).mT, likely.tril(-1).mT
        around = [(left + right).mT @ head, _pooled(left, dependent), _pooled(right, dependent)]
        own = self.own(states[real])
        tags = self.tag(gelu(own))
        both = self._drop(gelu(own + self.neighbours(torch.cat(around, -1)[real])))
        # A supertag's vector is the sum of those of its traits. The last dimension is a bias.
        vectors = self.part(self.traits, self.offsets)
        supertags = pad(self.supertag(both), (0, 1), value=1.0) @ vectors.T
        return Logits(
            tags, arcs[real], supertags + tags.detach().log_softmax(-1)[:, self.anchors] / 2
        )

    def _inputs(self, sentences: Sequence[Sequence[str]], features: Sequence[Features]) -> Tensor:
        """Mix the encoder's layers, and add the vector of each frequent word."""
        device, ids = self.mix.device, self.inventory.word_ids
        words = [torch.tensor([ids.get(word, 0) for word in words]) for words in sentences]
        own = self.words(pad_sequence(words, True).to(device)) / 2
        inputs = torch.cat([self._mixed(features), own], -1)
        projected: Tensor = self.project(self._drop(inputs))
        return projected

    def _arcs(self, dependent: Tensor, head: Tensor, features: Sequence[Features]) -> Tensor:
        """Each dependent weighs the heads' vectors, the encoder's attention, and distance."""
        count, longest, hidden = head.shape
        sizes = [hidden, *[self.shape.attention_heads] * 2, 2 * _FARTHEST + 1]
        wanted, outward, inward, by_distance = self.arc(dependent).split(sizes, -1)
        attention = head.new_zeros(count, longest, longest, self.shape.attention_heads)
        for row, (states, own) in zip(attention, features, strict=True):
            row[: len(states), : len(states)] = own
        positions = torch.arange(longest, device=head.device)
        distances = (positions - positions[:, None]).clamp(-_FARTHEST, _FARTHEST) + _FARTHEST
        scores: Tensor = (
            wanted @ head.mT / 4
            + torch.einsum("sdha,sda->sdh", attention, outward)
            + torch.einsum("shda,sda->sdh", attention, inward)
            + by_distance.gather(2, distances.expand(count, -1, -1))
        )
        return scores


def _pooled(weights: Tensor, vectors: Tensor) -> Tensor:
    return weights @ vectors / weights.sum(-1, keepdim=True).clamp(min=1).sqrt()


class _BiLSTM(nn.Module):
    """An LSTM for each direction. Torch's own needs packed sequences, which are slow on a CPU."""

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(2 * hidden)
        self.rightward = nn.LSTM(2 * hidden, hidden, batch_first=True)
        self.leftward = nn.LSTM(2 * hidden, hidden, batch_first=True)

    def forward(self, states: Tensor, backwards: Tensor) -> Tensor:
        states, order = self.norm(states), backwards[..., None]
        leftward = self.leftward(states.take_along_dim(order, 1))[0].take_along_dim(order, 1)
        return torch.cat([self.rightward(states)[0], leftward], -1)
