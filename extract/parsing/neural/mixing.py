"""What all networks on an encoder's features share: their sizes, their input, and dropout."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from .encoder import Features


class Shape(NamedTuple):
    """The sizes of a network, as its model's manifest records them."""

    layers: int  #: This and the next two are the sizes of the encoder's features.
    width: int
    attention_heads: int
    hidden: int = 256
    depth: int = 2
    dropout: float = 0.25


class OnFeatures(nn.Module):
    """A network whose input is a learnt mix of the encoder's layers."""

    mean: Tensor
    scale: Tensor

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        # Models store their weights under the names of these attributes, and of a subclass's.
        self.register_buffer("mean", torch.zeros(shape.layers, shape.width))
        self.register_buffer("scale", torch.ones(shape.layers, shape.width))
        self.mix = nn.Parameter(torch.ones(shape.layers, shape.width) / shape.layers)

    def standardise(self, sample: Sequence[Features]) -> None:
        """Learn how to scale the features, a few of which are far larger than the rest."""
        states = torch.cat([features.states for features in sample])
        self.mean.copy_(states.mean(0))
        self.scale.copy_(1 / (states.std(0, correction=0) + 1e-3))

    def _mixed(self, features: Sequence[Features]) -> Tensor:
        """Make one vector for each word of each sentence, padded to the longest."""
        layers = pad_sequence([f.states for f in features], batch_first=True)
        return (layers.to(self.mix.device).sub_(self.mean) * (self.scale * self.mix)).sum(2)

    def _drop(self, values: Tensor) -> Tensor:
        """Apply dropout, at a third of what torch's own costs on a CPU."""
        if not self.training:
            return values
        rate = self.shape.dropout
        return values * torch.rand_like(values).ge_(rate).div_(1 - rate)
