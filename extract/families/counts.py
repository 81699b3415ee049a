"""Count the verbs of a corpus. The counts of consecutive parts add up."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from ..store.example import Example
from ..tag import Derivation
from .valency import Valency


class VerbUse(Struct, frozen=True):
    """A verb as it occurs, before it is lemmatised."""

    word: str
    tag: str
    supertag: str
    lemma: str  #: It is the treebank's own, or empty.
    valency: Valency


@dataclass
class FamilyCounts:
    """How often each use of a verb occurs, and where each family first does."""

    uses: Counter[VerbUse] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)

    def count(self, derivation: Derivation, verbs: Mapping[int, Valency]) -> None:
        """Count a sentence's verbs, which are given by their positions."""
        words, tags, supertags = derivation.words, derivation.tags, derivation.supertags
        for at, valency in verbs.items():
            lemma = derivation.lemmas[at] if derivation.lemmas else ""
            self.uses[VerbUse(words[at], tags[at], supertags[at], lemma, valency)] += 1
            if valency.family not in self.examples:
                self.examples[valency.family] = str(Example.of(derivation, at))

    def update(self, later: "FamilyCounts") -> None:
        """Add the counts of the next part of the corpus."""
        self.uses.update(later.uses)
        self.examples = later.examples | self.examples
