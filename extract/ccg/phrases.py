"""The tree that the conversion works on: phrases whose children know their relation to the head."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from ..annotate.patterns import Pattern
from ..annotate.rules import Side, Treatment
from ..trees.label import Label
from .categories import Category

NO_WORD = -1


class Relation(Enum):
    """What a child is to its phrase."""

    HEAD = auto()
    ARGUMENT = auto()
    MODIFIER = auto()
    PUNCTUATION = auto()
    CONJUNCT = auto()  #: Any conjunct but the first, which is the head.
    CONJUNCTION = auto()
    FILLER = auto()  #: It fills a gap that a sister passes up.
    CLUSTERS = auto()  #: It coordinates argument clusters, which share the head.
    SILENT = auto()  #: An empty element that is no gap.


LINKS = (Relation.CONJUNCTION, Relation.PUNCTUATION)


@dataclass(eq=False, slots=True)
class Gap:
    """An argument that is missing from a phrase, and so stays in the phrase's category."""

    category: Category
    slash: str


@dataclass(eq=False, slots=True)
class Phrase:
    """A phrase, a word or an empty element. The last two have no children."""

    label: Label
    relation: Relation
    children: list["Phrase"] = field(default_factory=list)
    #: The head child. A phrase has none if it is a cluster, or a clause with a gapped verb.
    head: "Phrase | None" = None
    word: int = NO_WORD  #: The position of the word by which the rules see it.
    patterns: frozenset[Pattern] = frozenset()  #: The patterns of the rule file that it matches.
    referent: Hashable = None  #: Co-indexed phrases have the same.
    treatment: Treatment | None = None
    gap_side: Side | None = None  #: See `TreatmentRule.gap`.
    subject: "Phrase | None" = None  #: Its own subject or its head's, even if that is silent.
    complement: "Phrase | None" = None  #: If a function word is its head, the child that it takes.
    category: Category | None = None  #: This overrides the rules.
    is_subject: bool = False
    is_coordination: bool = False
    has_wh_word: bool = False  #: Whether it holds a wh-word that is no operator yet.
    is_raising: bool = False  #: Whether this word has no subject in its own elementary tree.
    is_raised: bool = False  #: Whether this argument is really the subject of a sister.
    is_trace: bool = False  #: Whether this empty element needs a filler.
    gap: Gap | None = None  #: The gap that a trace leaves, or that a filler fills.
    binds: Gap | None = None  #: A gap below it that is part of its category, and goes no higher.
    has_gaps: bool = False  #: Whether any gap is passed up out of it.

    @property
    def is_word(self) -> bool:
        return not self.children and self.word != NO_WORD

    @property
    def is_empty(self) -> bool:
        return self.word == NO_WORD

    @property
    def has_spoken_subject(self) -> bool:
        """Whether its subject is overt or a gap."""
        return self.subject is not None and self.subject.relation is not Relation.SILENT

    def head_line(self) -> Iterator["Phrase"]:
        """Yield this phrase, its head child, that one's head child, and so on."""
        phrase: Phrase | None = self
        while phrase:
            yield phrase
            phrase = phrase.head

    def with_relation(self, *relations: Relation) -> list["Phrase"]:
        """List the children that have one of these relations."""
        return [child for child in self.children if child.relation in relations]


def empty_like(phrase: Phrase, relation: Relation, is_trace: bool = False) -> Phrase:
    """Make an empty element that stands for a phrase, in a place where that phrase is not."""
    return Phrase(
        phrase.label,
        relation,
        patterns=phrase.patterns,
        referent=phrase.referent,
        is_subject=phrase.is_subject,
        is_trace=is_trace,
    )
