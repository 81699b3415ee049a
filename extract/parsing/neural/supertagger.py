"""A trained supertagger: words in, probabilities of supertags and heads out."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, TextIO

import numpy as np
import torch
from numpy.typing import NDArray

from ...store.model_folder import Model
from ...trees.spelling import squared
from ..partage.labels import relabel
from ..partage.rows import candidate_fields, sentence_rows
from ..text.tokens import Tokens
from .encoder import Encoder, Features, best_device
from .inventory import Inventory
from .network import Network
from .saved import saved_encoder, saved_json, saved_network

INVENTORY = "inventory.json"
#: Sentences are scored together up to so many pairs of words, as padded.
_PAIRS = 100_000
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
        self.encoder = saved_encoder(model, Encoder, best_device())
        self.network.to(self.encoder.device).eval()

    def predict(self, sentences: Sequence[Tokens]) -> Iterator[Tagging]:
        """Score the supertags and heads of each sentence. Given tags are respected."""
        return (tagging for tagging, _ in self.predict_with_features(sentences))

    def predict_with_features(
        self, sentences: Sequence[Tokens]
    ) -> Iterator[tuple[Tagging, Features]]:
        """Do as `predict` does, and also give what the encoder has made of each sentence."""
        batch: list[Tokens] = []
        longest = 0
        for sentence in sentences:
            longest = max(longest, len(sentence.words))
            if batch and (len(batch) + 1) * longest**2 > _PAIRS:
                yield from self._predict(batch)
                batch, longest = [], len(sentence.words)
            batch.append(sentence)
        if batch:
            yield from self._predict(batch)

    @torch.no_grad()
    def _predict(self, batch: list[Tokens]) -> list[tuple[Tagging, Features]]:
        words = [sentence.words for sentence in batch]
        features = self.encoder(words)
        scores, lengths = self.network(words, features), list(map(len, words))
        supertags, heads = scores.supertags.cpu().split(lengths), scores.heads.cpu().split(lengths)
        return list(zip(map(self._tagging, batch, supertags, heads), features, strict=True))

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


def _likeliest(logp: NDArray[np.float32], count: int) -> list[tuple[int, float]]:
    """List the best choices in a row of log probabilities, each with its probability."""
    ids = np.argsort(-logp, kind="stable")[:count]
    return [(int(id), float(np.exp(float(logp[id])))) for id in ids if np.isfinite(logp[id])]
