"""Parse by finding the best tree for the supertagger's probabilities, with A*."""

from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext
from typing import Any
from weakref import WeakValueDictionary

import torch

from ...errors import TreegraftError
from ...store.model_folder import Model
from ..astar import decode
from ..models import Parse
from ..text.tokens import Tokens
from .encoder import MAX_WORDS, Features
from .finishing.finisher import saved_finisher
from .int8_encoder import Int8Encoder
from .inventory import Inventory
from .supertagger import Supertagger, Tagging
from .threads import on_one_thread

#: By default, the search considers so many supertags and so many heads for each word.
BEST = 10
_TOO_OLD = "it is from an earlier release; a new training learns them"


class NeuralParser:
    """A supertagger with the A* parser behind it. `best_parse` explains the search's options.

    Its trees have crossing branches if those of its treebank had, unless they are to be
    `continuous`. With `functions`, they also get functions and co-indices.
    """

    max_words = MAX_WORDS

    def __init__(
        self,
        model: Model,
        tags_k: int = BEST,
        heads_k: int = BEST,
        beta: float = 0.0,
        start: Collection[str] = (),
        continuous: bool = False,
        functions: bool = False,
    ) -> None:
        self.model, self._finisher = model, saved_finisher(model)
        self._set_finishing(continuous, functions)  # A refusal need not wait for the encoder.
        self.supertagger = Supertagger(model)
        if self._finisher:
            self._finisher.network.to(self.supertagger.encoder.device)
        inventory = self.supertagger.inventory
        if missing := set(start) - {template.category for template in inventory.templates}:
            raise TreegraftError(f"has no tree of category {min(missing)}", str(model.folder))
        self._search: dict[str, Any] = {
            "tags_k": tags_k,
            "heads_k": heads_k,
            "beta": beta,
            "start": start,
        }
        _LOADED[id(self.supertagger)] = self

    def giving(self, continuous: bool, functions: bool) -> "NeuralParser":
        """Make a parser that shares this one's networks, but has other values of these options."""
        parser = object.__new__(NeuralParser)  # `copy` would go by `__reduce__`.
        vars(parser).update(vars(self))
        parser._set_finishing(continuous, functions)
        return parser

    def _set_finishing(self, continuous: bool, functions: bool) -> None:
        if functions and not (self._finisher and self._finisher.vocabulary.has_labels):
            why = "its treebank had none" if self._finisher else _TOO_OLD
            raise TreegraftError(f"cannot predict functions: {why}", str(self.model.folder))
        self._crossing = bool(self.model.manifest.crossing) and not continuous
        self._functions = functions

    def use_cores(self, jobs: int | None) -> int:
        """Say among how many processes a long input is to be shared; a short one uses threads.

        An encoder in floating point stays in this process, on torch's own threads or on a GPU.
        """
        encoder = self.supertagger.encoder
        if not isinstance(encoder, Int8Encoder):
            return 1
        encoder.threads = jobs or torch.get_num_threads()
        return encoder.threads

    def parse(self, sentences: Sequence[Tokens]) -> list[Parse]:
        is_shared = isinstance(self.supertagger.encoder, Int8Encoder)
        with on_one_thread() if is_shared else nullcontext():
            scored = zip(sentences, self.supertagger.predict_with_features(sentences), strict=True)
            return [self._parse(tokens, *found) for tokens, found in scored]

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        """Send a worker only the model's folder and the options, as the networks are too large."""
        options = self._search, not self._crossing, self._functions
        return _in_worker, (id(self.supertagger), self.model, *options)

    def _parse(self, tokens: Tokens, tagging: Tagging, features: Features) -> Parse:
        parse = best_parse(self.supertagger.inventory, tokens, tagging, **self._search)
        if not (self._finisher and (self._crossing or self._functions)):
            return parse
        # Fragments have no derivation, so there each word gets its likeliest head.
        heads = parse.derivation.heads if parse.derivation else tagging.heads.argmax(1).tolist()
        return self._finisher.finish(parse, heads, features, self._crossing, self._functions)


#: A forked worker finds its parent's parser here, under the id of its supertagger.
_LOADED: WeakValueDictionary[int, NeuralParser] = WeakValueDictionary()
#: Any other worker loads the model once, and keeps it here.
_OWN: dict[int, NeuralParser] = {}


def _in_worker(
    key: int, model: Model, search: dict[str, Any], continuous: bool, functions: bool
) -> NeuralParser:
    if key not in _OWN:
        _OWN[key] = _LOADED.get(key) or NeuralParser(model)
    parser = _OWN[key].giving(continuous, functions)
    parser._search = search
    parser.use_cores(1)
    return parser


def best_parse(
    inventory: Inventory,
    tokens: Tokens,
    tagging: Tagging,
    tags_k: int = BEST,
    heads_k: int = BEST,
    beta: float = 0.0,
    start: Collection[str] = (),
) -> Parse:
    """Find the best tree among each word's `tags_k` best supertags and `heads_k` best heads.

    A choice with less than `beta` of the best one's probability is dropped. The top tree has a
    category in `start`, or by default one that a training sentence had.
    """
    likeliest = (inventory.templates[id] for id in tagging.supertags.argmax(1))
    tags = tokens.tags or [inventory.tags[template.tag] for template in likeliest]
    parse = decode(
        list(inventory.supertags),
        tagging.supertags,
        tagging.heads,
        tokens.words,
        tags_k,
        heads_k,
        beta,
        start=start or inventory.roots,
        tags=tags,
    )
    # Given tags stand, even one that the grammar lacks or has no parse with.
    for leaf, tag in zip(parse.sentence.leaves(), tokens.tags or (), strict=False):
        leaf.label = leaf.label.replace(category=tag)
    return parse


#: The registry of model kinds loads a parser by this name.
load = NeuralParser
