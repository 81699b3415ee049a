"""A trained supertagger: words in, probabilities of supertags and heads out."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, TextIO

import numpy as np
import torch
from numpy.typing import NDArray

from ...runtime.workers import chunked
from ...store.model_folder import Model
from ...trees.spelling import squared
from ..partage.labels import relabel
from ..partage.rows import candidate_fields, sentence_rows
from ..text.tokens import Tokens
from .encoder import NUMBERS_AT_ONCE, Encoder, Features, best_device
from .fitting import batches_of
from .int8_encoder import GRAPH, Int8Encoder
from .inventory import Inventory
from .network import Network
from .saved import saved_encoder, saved_json, saved_network

INVENTORY = "inventory.json"
#: A supertag loses this much if its tag is not the given one, so it is only a last resort.
_WRONG_TAG = 30.0


class Tagging(NamedTuple):
    """Log probabilities, with a row for each word."""

    supertags: NDArray[np.float32]  #: The columns are in the order of the inventory.
    heads: NDArray[np.float32]  #: Column 0 is for the root, and column j for word j.


class Supertagger:
    """A trained network, with the very encoder that it was trained on."""

    def __init__(self, model: Model) -> None:
        self.inventory = saved_json(model, INVENTORY, Inventory)
        self.network = saved_network(model, partial(Network, inventory=self.inventory))
        self.encoder = _encoder_of(model)
        self.network.to(self.encoder.device).eval()

    def predict(self, sentences: Sequence[Tokens]) -> Iterator[Tagging]:
        """Score the supertags and heads of each sentence. Given tags are respected."""
        return (tagging for tagging, _ in self.predict_with_features(sentences))

    def predict_with_features(
        self, sentences: Sequence[Tokens]
    ) -> Iterator[tuple[Tagging, Features]]:
        """Do as `predict` does, and also give what the encoder has made of each sentence."""
        sizes = self.encoder.sizes
        for chunk in chunked(
            sentences, lambda tokens: sizes.numbers(tokens.words), NUMBERS_AT_ONCE
        ):
            features = self.encoder([sentence.words for sentence in chunk])
            yield from zip(self._taggings(chunk, features), features, strict=True)

    @torch.no_grad()
    def _taggings(self, sentences: list[Tokens], features: list[Features]) -> list[Tagging]:
        """Run the network on batches of similar length, and give the results in the first order."""
        found = {}
        for batch in batches_of(list(enumerate(sentence.words for sentence in sentences))):
            numbers, words = zip(*batch, strict=True)
            scores = self.network(words, [features[number] for number in numbers])
            lengths = list(map(len, words))
            supertags = scores.supertags.cpu().split(lengths)
            for number, *own in zip(
                numbers, supertags, scores.heads.cpu().split(lengths), strict=True
            ):
                found[number] = self._tagging(sentences[number], *own)
        return [found[number] for number in range(len(sentences))]

    def _tagging(self, sentence: Tokens, supertags: torch.Tensor, heads: torch.Tensor) -> Tagging:
        """Turn the network's scores for one sentence into log probabilities."""
        if sentence.tags:
            ids = {tag: id for id, tag in enumerate(self.inventory.tags)}
            given = torch.tensor([ids.get(squared(tag), -1) for tag in sentence.tags])
            is_wrong = given[:, None] != self.network.anchors.cpu()
            supertags = torch.where(is_wrong, supertags - _WRONG_TAG, supertags)
        heads = heads[:, : len(heads)].log_softmax(-1)
        # The network makes the root its own head, so the diagonal moves into column 0.
        heads = torch.cat([heads.diagonal()[:, None], heads.clone().fill_diagonal_(-torch.inf)], 1)
        return Tagging(supertags.log_softmax(-1).numpy(), heads.numpy())

    def write_partage(self, sentences: Sequence[Tokens], best: int, file: TextIO) -> None:
        """Write the `best` heads and supertags of each word, as `partage astar` reads them."""
        tags, templates = self.inventory.tags, self.inventory.templates
        names = [relabel(template, tags[template.tag]) for template in templates]
        for sentence, tagging in zip(sentences, self.predict(sentences), strict=True):
            fields = []
            for supertags, heads in zip(tagging.supertags, tagging.heads, strict=True):
                trees = [(names[id], share) for id, share in _likeliest(supertags, best)]
                fields.append(candidate_fields(_likeliest(heads, best), trees))
            file.write(sentence_rows(sentence.words, fields))


def _encoder_of(model: Model) -> Encoder:
    """Load the encoder from the model's folder if it is there, and else the one that it names."""
    if GRAPH in model.manifest.files:
        return Int8Encoder(model)
    from .float_encoder import FloatEncoder

    return saved_encoder(model, FloatEncoder, best_device())


def _likeliest(logp: NDArray[np.float32], count: int) -> list[tuple[int, float]]:
    """List the best choices in a row of log probabilities, each with its probability."""
    ids = np.argsort(-logp, kind="stable")[:count]
    return [(int(id), float(np.exp(float(logp[id])))) for id in ids if np.isfinite(logp[id])]
