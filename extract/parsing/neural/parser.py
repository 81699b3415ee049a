"""Parse by finding the best tree for the supertagger's probabilities, with A*."""

from collections.abc import Collection, Iterator, Sequence
from copy import copy
from functools import partial

from ...errors import TreegraftError
from ...store.model_folder import Model
from ..astar import decode
from ..models import Parse
from ..text.tokens import Tokens
from .encoder import MAX_WORDS, Features
from .finishing.finisher import saved_finisher
from .inventory import Inventory
from .supertagger import Supertagger, Tagging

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
        inventory = self.supertagger.inventory
        if missing := set(start) - {template.category for template in inventory.templates}:
            raise TreegraftError(f"has no tree of category {min(missing)}", str(model.folder))
        self._best_parse = partial(
            best_parse, inventory, tags_k=tags_k, heads_k=heads_k, beta=beta, start=start
        )

    def giving(self, continuous: bool, functions: bool) -> "NeuralParser":
        """Make a parser that shares this one's networks, but has other values of these options."""
        parser = copy(self)
        parser._set_finishing(continuous, functions)
        return parser

    def _set_finishing(self, continuous: bool, functions: bool) -> None:
        if functions and not (self._finisher and self._finisher.vocabulary.has_labels):
            why = "its treebank had none" if self._finisher else _TOO_OLD
            raise TreegraftError(f"cannot predict functions: {why}", str(self.model.folder))
        self._crossing = bool(self.model.manifest.crossing) and not continuous
        self._functions = functions

    def parse(self, sentences: Sequence[Tokens]) -> Iterator[Parse]:
        scored = self.supertagger.predict_with_features(sentences)
        for tokens, (tagging, features) in zip(sentences, scored, strict=True):
            yield self._parse(tokens, tagging, features)

    def _parse(self, tokens: Tokens, tagging: Tagging, features: Features) -> Parse:
        parse = self._best_parse(tokens, tagging)
        if not (self._finisher and (self._crossing or self._functions)):
            return parse
        # Fragments have no derivation, so there each word gets its likeliest head.
        heads = parse.derivation.heads if parse.derivation else tagging.heads.argmax(1).tolist()
        return self._finisher.finish(parse, heads, features, self._crossing, self._functions)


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
