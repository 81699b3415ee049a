"""The network, which gives two distributions from the encoder's features.

- `passes` and `trees_at` give P(pass or tree | site, words).
- `trees` and `hosts` give P(tree, host | words), where no site is known.

Each is given in two *views*, which are the first axis of its tensors: `BEFORE` the current word is
read, and `AFTER`. `trees` has a third, `LATER`, when the next word has been read too. `gains` says
how these make up the weight of a step.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, logsigmoid, pad
from torch.nn.utils.rnn import pad_sequence

from ..neural.encoder import Features
from ..neural.mixing import OnFeatures, Shape
from ..neural.traits import trait_ids
from .inventory import NOTHING, SiteTable, StepInventory
from .sites import FARTHEST

BEFORE, AFTER, LATER = 0, 1, 2
#: The logarithm of the probability of what cannot be. It is finite, so that gradients are.
NEVER = -1e4
#: The sizes of the vectors of a word, a site, a tree, and a word as a host.
_WORD, _SITE, _TREE, _HOST = 384, 192, 128, 64
#: This network learns a treebank by heart sooner than the supertagger does, and needs more dropout.
_DROPOUT = 0.35


class Read(NamedTuple):
    """What the network has made of some sentences."""

    # In these three, the axes begin with the view, the sentence, and the current word's position.
    # The position after the last word is that of the sentence's end.
    for_trees: Tensor
    for_sites: Tensor
    attention: Tensor  #: It is that of the last word in view, to `NO_WORD` and to each word.

    # In these three, they begin with the sentence and with a tree's place; see `place_of`.
    as_host: Tensor  #: What a tree adds to a site whose host it is.
    as_outer: Tensor
    keys: Tensor  #: The vectors by which `hosts` chooses.


class Query(NamedTuple):
    """The steps that `trees` and `hosts` are asked about, with a row for each."""

    sentence: Tensor
    position: Tensor  #: That of the current word.
    made: Tensor  #: The id of the last prediction that it has made.

    @staticmethod
    def at(position: int, made: Tensor) -> "Query":
        """Ask about one word of the only sentence that was read."""
        return Query(torch.zeros_like(made), torch.full_like(made, position), made)


class StepNetwork(OnFeatures):
    """An LSTM that reads from left to right, with a small network for each distribution."""

    traits: Tensor
    offsets: Tensor
    frequencies: Tensor
    priors: Tensor
    passing_priors: Tensor
    fits: Tensor  #: It has a 1 where a tree can attach at a kind of site.

    def __init__(self, shape: Shape, inventory: StepInventory) -> None:
        hidden = shape.hidden
        super().__init__(shape._replace(depth=1, dropout=_DROPOUT))
        # Models store their weights under the names of these attributes.
        self.start, self.end = nn.Parameter(torch.zeros(_WORD)), nn.Parameter(torch.zeros(_WORD))
        self.project = nn.Linear(shape.width, _WORD)
        self.recurrent = nn.LSTM(_WORD, hidden, batch_first=True)
        self.norm = nn.LayerNorm(_WORD + hidden)
        self.sizes = [4 * hidden, 2 * _SITE, _SITE, _SITE, 2 * _HOST]
        self.roles = nn.Linear(_WORD + hidden, sum(self.sizes))

        self.feature = nn.EmbeddingBag(
            len(inventory.features) + 1, _SITE, mode="sum", padding_idx=NOTHING
        )
        self.attending = nn.Linear(shape.attention_heads, _SITE, bias=False)
        self.site = nn.Linear(_SITE, _SITE)
        self.passing = nn.Linear(_SITE, 1)
        self.tree_at_site = nn.Linear(_SITE, _TREE)

        self.made = nn.Linear(_TREE, hidden, bias=False)
        self.tree = nn.Linear(hidden, _TREE)
        self.chosen = nn.Linear(_TREE, hidden, bias=False)
        self.host = nn.Linear(hidden, _HOST + shape.attention_heads + FARTHEST + 2)

        traits = _traits(inventory)
        ids = [id for own in traits for id in own]
        self.trait = nn.EmbeddingBag(max(ids, default=0) + 1, _TREE, mode="sum")
        nn.init.normal_(self.trait.weight, std=0.03)
        nn.init.normal_(self.feature.weight, std=0.1)
        nn.init.zeros_(self.host.weight)
        priors, passing = inventory.tree_priors(), inventory.passing_priors()
        fixed = {
            "traits": torch.tensor(ids, dtype=torch.long),
            "offsets": torch.tensor([0, *accumulate(map(len, traits[:-1]))]),
            "frequencies": torch.tensor([0, *inventory.trees.values()]).log().clamp(min=NEVER) / 2,
            "priors": priors.log().clamp(min=NEVER),
            "passing_priors": passing.logit().clamp(NEVER, -NEVER),
            "fits": priors.sign(),
        }
        for name, values in fixed.items():
            self.register_buffer(name, values, persistent=False)

    def tree_vectors(self) -> Tensor:
        """Give each tree the sum of the vectors of its traits."""
        vectors: Tensor = self.trait(self.traits, self.offsets)
        return vectors

    def read(self, features: Sequence[Features]) -> Read:
        projected = self.project(self._drop(self._mixed(features)))
        framed = [
            torch.cat([self.start[None], row[: len(own.states)], self.end[None]])
            for row, own in zip(projected, features, strict=True)
        ]
        words = pad_sequence(framed, batch_first=True)
        memory, _ = self.recurrent(words)
        states = self._drop(self.norm(torch.cat([gelu(words), 2 * memory], -1)))
        for_trees, for_sites, as_host, as_outer, keys = self.roles(states).split(self.sizes, -1)
        count, length, _ = words.shape
        attention = words.new_zeros(count, length, length, self.shape.attention_heads)
        for row, (_, own) in zip(attention, features, strict=True):
            row[1 : len(own) + 1, 1 : len(own) + 1] = own
        before, after, as_current, as_next = for_trees.chunk(4, -1)
        later = as_current[:, 1:] + pad(as_next[:, 2:], (0, 0, 0, 1))  # Nothing follows the end.
        return Read(
            torch.cat([_in_views(before, after), later[None]]),
            _in_views(*for_sites.chunk(2, -1)),
            _in_views(attention, attention),
            as_host.repeat_interleave(2, 1),
            as_outer.repeat_interleave(2, 1),
            keys.reshape(count, -1, _HOST),
        )

    def at_sites(self, read: Read, sentence: Tensor, sites: SiteTable) -> Tensor:
        """Make a vector for each view of each site, for `passes` and `trees_at`."""
        site = (
            self.feature(sites.features)
            + _rows(read.as_host, sentence, sites.host)
            + _rows(read.as_outer, sentence, sites.outer)
        )
        to_host = self.attending(read.attention[:, sentence, sites.position, sites.host // 2])
        first = self._drop(gelu(site + to_host + _rows(read.for_sites, sentence, sites.position)))
        return first + gelu(self.site(first))

    def passes(self, at_sites: Tensor, kinds: Tensor) -> tuple[Tensor, Tensor]:
        """Give the log probabilities of passing each site, and of taking a step there."""
        odds = self.passing(at_sites)[..., 0] + self.passing_priors[kinds]
        return logsigmoid(odds), logsigmoid(-odds)

    def trees_at(self, at_sites: Tensor, kinds: Tensor, vectors: Tensor) -> Tensor:
        """Give the log probability of each tree at each site, if a step is taken there."""
        logits: Tensor = self.tree_at_site(at_sites) @ vectors.T
        return logits.add_(self.priors[kinds]).log_softmax(-1)

    def views(self, read: Read, query: Query, vectors: Tensor) -> Tensor:
        """Make a vector for each view of each step, for `trees` and `hosts`."""
        made: Tensor = self.made(vectors[query.made])
        return made + _rows(read.for_trees, query.sentence, query.position)

    def trees(self, views: Tensor, vectors: Tensor) -> Tensor:
        """Give the log probability of each tree, in each view of each step."""
        logits: Tensor = self.tree(self._drop(gelu(views))) @ vectors.T + self.frequencies
        return logits.log_softmax(-1)

    def hosts(self, read: Read, query: Query, views: Tensor, trees: Tensor) -> Tensor:
        """Give the log probability of each place as the host, in two views of each step.

        `trees` has the vectors of some trees for each step, and each gets its own distribution.
        """
        sentence, position, _ = query
        known = int(position.max()) + 1  # So many words can be hosts, with `NO_WORD`.
        hidden = self._drop(gelu(views[:, :, None] + self.chosen(trees)))
        sizes = [_HOST, self.shape.attention_heads, FARTHEST + 2]
        wanted, by_attention, by_distance = self.host(hidden).split(sizes, -1)
        attention = read.attention[:, sentence, position, :known]
        distances = position[:, None] - torch.arange(known, device=position.device)
        # The first column is `NO_WORD`, which has a score of its own in place of a distance.
        columns = pad(distances[:, 1:].clamp(0, FARTHEST) + 1, (1, 0))[:, None]
        by_word = by_attention @ attention.mT
        by_word = by_word + by_distance.gather(-1, columns.expand_as(by_word))
        by_word = by_word.masked_fill(distances[:, None] < 0, NEVER)
        keys = read.keys[:, : 2 * known].index_select(0, sentence)
        by_place = torch.einsum("vstd,spd->vstp", wanted, keys) / 4
        return torch.log_softmax(by_place + by_word.repeat_interleave(2, -1), -1)


def _in_views(before: Tensor, after: Tensor) -> Tensor:
    """Give each position what the word before it says in one view, and its own in the other."""
    return torch.stack([before[:, :-1], after[:, 1:]])


def _rows(values: Tensor, sentence: Tensor, index: Tensor) -> Tensor:
    """Do as `values[..., sentence, index, :]` does, with a gradient that is far quicker to find."""
    return values.flatten(-3, -2).index_select(-2, sentence * values.shape[-2] + index)


def _traits(inventory: StepInventory) -> list[list[int]]:
    """List the traits of each tree, after none for `NOTHING`. Predictions have their own ids."""
    ids = trait_ids(inventory.templates, inventory.trees.values())
    return [[]] + [
        [2 * id + 1 if template.is_prediction else 2 * id for id in own]
        for template, own in zip(inventory.templates, ids, strict=True)
    ]
