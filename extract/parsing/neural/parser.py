"""Parse by finding the best tree for the supertagger's probabilities, with A*."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from ...errors import TreegraftError
from ...store.model_folder import Model
from ..astar import decode
from ..models import Parse
from ..text.tokens import Tokens
from .encoder import MAX_WORDS
from .inventory import Inventory
from .supertagger import Supertagger, Tagging

#: By default, the search considers so many supertags and so many heads for each word.
BEST = 10


class NeuralParser:
    """A supertagger with the A* parser behind it. `best_parse` explains the options."""

    max_words = MAX_WORDS

    def __init__(
        self,
        model: Model,
        tags_k: int = BEST,
        heads_k: int = BEST,
        beta: float = 0.0,
        start: Collection[str] = (),
    ) -> None:
        self.model, self.supertagger = model, Supertagger(model)
        inventory = self.supertagger.inventory
        if missing := set(start) - {template.category for template in inventory.templates}:
            raise TreegraftError(f"has no tree of category {min(missing)}", str(model.folder))
        self._best_parse = partial(
            best_parse, inventory, tags_k=tags_k, heads_k=heads_k, beta=beta, start=start
        )

    def parse(self, sentences: Sequence[Tokens]) -> Iterator[Parse]:
        return map(self._best_parse, sentences, self.supertagger.predict(sentences))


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
