"""What a supertagger chooses among."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...tag import Derivation, Template
from .traits import trait_ids

#: A word gets a vector of its own if it occurs so often.
FREQUENT_WORD = 10


@dataclass(frozen=True)
class Inventory:
    """The words, tags and supertags of a treebank. Models store these fields by name."""

    words: list[str]
    tags: dict[str, str]  #: For each tag as supertags spell it, the treebank's spelling.
    supertags: dict[str, int]  #: The count of each supertag.
    roots: list[str]  #: The categories of whole sentences.

    @staticmethod
    def of(derivations: Sequence[Derivation]) -> "Inventory":
        words = Counter(word for d in derivations for word in d.words)
        pairs = Counter(p for d in derivations for p in zip(d.supertags, d.tags, strict=True))
        return Inventory(
            [word for word, count in words.most_common() if count >= FREQUENT_WORD],
            {Template.parse(supertag).tag: tag for supertag, tag in pairs},
            dict(Counter(s for d in derivations for s in d.supertags).most_common()),
            sorted({Template.parse(d.supertags[d.heads.index(0)]).category for d in derivations}),
        )

    @cached_property
    def templates(self) -> list[Template]:
        return [Template.parse(text) for text in self.supertags]

    @cached_property
    def word_ids(self) -> dict[str, int]:
        """The id of each frequent word. The id 0 stands for all other words."""
        return {word: id for id, word in enumerate(self.words, 1)}

    @cached_property
    def supertag_ids(self) -> dict[str, int]:
        return {supertag: id for id, supertag in enumerate(self.supertags)}

    @cached_property
    def anchors(self) -> list[int]:
        """The id of each supertag's tag."""
        ids = {tag: id for id, tag in enumerate(self.tags)}
        return [ids[template.tag] for template in self.templates]

    @cached_property
    def traits(self) -> list[list[int]]:
        """The ids of each supertag's traits."""
        return trait_ids(self.templates, self.supertags.values())
