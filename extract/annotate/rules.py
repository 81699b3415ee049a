"""What a rule file says: all that treegraft knows about a language and its treebank."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta

from ..errors import RuleError
from ..trees.label import Label
from .patterns import Matcher, Pattern

Side = Literal["left", "right"]
Count = Annotated[int, Meta(ge=1)]
Patterns = Annotated[tuple[Pattern, ...], Meta(min_length=1)]
Texts = Annotated[tuple[str, ...], Meta(min_length=1)]


@dataclass(frozen=True, kw_only=True, eq=False)
class Rule:
    """What every kind of rule has. Its fields are its keys in the rule file."""

    name: str
    parent: Pattern  #: The phrases that it applies to.
    having: Pattern | None = None  #: Some child must match this.
    lacking: Pattern | None = None  #: No child may match this.


@dataclass(frozen=True, kw_only=True, eq=False)
class AddedRule(Rule):
    """Puts a node where the treebank is flat: over each matching child, or over all of them.

    With `over = "several"`, it goes over all of them only if there are at least two.
    """

    child: Pattern
    label: str
    over: Literal["each", "all", "several"] = "each"
    before: Pattern | None = None  #: Look only left of the first child that matches this.


@dataclass(frozen=True, kw_only=True, eq=False)
class CoordinationRule(Rule):
    """Finds conjuncts, the first of which is the head."""

    conjunct: Pattern
    conjunction: Pattern | None = None
    #: In a flat phrase, it is what stands between the conjuncts of a list. If it is given, only
    #: the children just before it or before the conjunction are conjuncts, and one after those.
    separator: Pattern | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class HeadRule(Rule):
    """The head is the first child from `side` that matches the earliest pattern any does."""

    priority: Patterns
    side: Side = "left"
    before: Pattern | None = None  #: Look only left of the first child that matches this.


@dataclass(frozen=True, kw_only=True, eq=False)
class DependentRule(Rule):
    """Decides the status of a child that is not the head."""

    child: Pattern
    status: Literal["argument", "auxiliary", "modifier"]
    head: Pattern | None = None
    side: Side | None = None
    nearest: Count | None = None  #: Take only so many matching children, counted from the head.
    adjacent: bool = False  #: Whether only punctuation may stand between child and head.
    coanchor: bool = False  #: Whether the head selects the child's own head word, as a particle.


@dataclass(frozen=True, kw_only=True, eq=False)
class PredicativeRule(Rule):
    """Makes an argument the foot of its head's tree, which so becomes an auxiliary tree."""

    child: Pattern
    root: Pattern  #: The node of the head's spine that becomes the root of that tree.
    foot: Pattern  #: The node of the argument's spine at which the tree adjoins.
    head: Pattern | None = None  #: It must match the head word's tag.
    #: Every rule applies where a gap in the argument is bound above the root. With "argument" it
    #: also does where the head's phrase is no modifier, and with "always" wherever it matches.
    when: Literal["gap", "argument", "always"] = "argument"

    def __post_init__(self) -> None:
        if self.having or self.lacking:
            raise RuleError("having and lacking do not apply to this kind of rule")


@dataclass(frozen=True, kw_only=True, eq=False)
class FunctionRule(Rule):
    """Gives an argument of a verb its place in a tree family."""

    child: Pattern
    function: str  #: It is one of `FamilySettings.functions`.
    category: str  #: The category that the family's name shows.
    word: str = ""  #: The co-anchor, whatever word stands for it: *à* for *aux* and for *lui*.
    #: Whether the co-anchor is a separable prefix. That joins the lemma, and is not in the family.
    prefix: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class AuxiliaryRule(Rule):
    """Finds an auxiliary that heads its phrase. Its arguments belong to the verb in `child`."""

    head: Pattern
    child: Pattern


@dataclass(frozen=True, kw_only=True, eq=False)
class PassiveRule(Rule):
    """Finds a passive, in the phrase where a verb meets its nearest auxiliary."""

    verb: Pattern  #: The child that is the verb, or holds it.
    auxiliary: Pattern | None = None  #: Without this, the rule is for verbs that have none.
    becomes: Texts  #: The subject takes the first of these functions that is free and fits it.
    impersonal: bool = False  #: Whether a missing subject is absent, and not merely unspoken.


@dataclass(frozen=True, kw_only=True, eq=False)
class FamilySettings:
    """The table `[families]` of a rule file. docs/families.md explains it."""

    clauses: Pattern  #: The phrases in which a verb has its arguments and auxiliaries.
    functions: Texts  #: They are in their underlying order.
    subjects: Texts  #: A verb with none of these functions has the first as an unspoken subject.
    agent: str = ""  #: The function of the phrase that names the subject of a passive.
    conjunct_phrases: Pattern | None = None  #: Modifiers that hold a conjunction and a conjunct.
    empty_arguments: tuple[str, ...] = ()  #: The kinds of empty element that can be arguments.
    traces: tuple[str, ...] = ()  #: The kinds that mark where a displaced phrase belongs.
    #: Each is an ending of verbs and what may replace it in the lemma, as in `ing>e`.
    endings: tuple[str, ...] = ()


class Treatment(StrEnum):
    """The ways in which CCG departs from a child's status in TAG. docs/ccg.md explains them."""

    AUXILIARY = auto()
    INTRODUCER = auto()
    DETERMINER = auto()
    OPERATOR = auto()
    NOUN = auto()
    ATTRIBUTE = auto()
    CONJUNCT = auto()
    SMALL_CLAUSE = "small clause"
    CONTROLLER = auto()
    STRANDED = auto()
    IN_PLACE = "in place"


@dataclass(frozen=True, kw_only=True, eq=False)
class TreatmentRule(Rule):
    """Says how CCG treats a child, where its status alone does not."""

    child: Pattern
    treat_as: Treatment
    head: Pattern | None = None
    side: Side | None = None
    gap: Side | None = None  #: Where an operator's gap goes, in a treebank that marks none.


@dataclass(frozen=True, kw_only=True, eq=False)
class CategoryRule(Rule):
    """Gives the CCG category that a phrase or a word has as an argument."""

    category: str
    under: Pattern | None = None  #: The phrase that takes it as an argument must match this.


@dataclass(frozen=True, kw_only=True, eq=False)
class CcgSettings:
    """The table `[ccg]` of a rule file. docs/ccg.md explains it."""

    clauses: Pattern | None = None  #: The phrases whose head keeps its category wherever they go.
    arguments: Pattern | None = None  #: The traces and remnants that are arguments.
    traces: tuple[str, ...] = ()  #: The kinds of empty element that are passed up as gaps.
    conjunctions: Pattern | None = None
    wh_words: Pattern | None = None
    unlike: Pattern | None = None  #: The phrases whose conjuncts may differ in category.
    gapped: Pattern | None = None  #: The conjuncts that have lost their verb.
    flat: Pattern | None = None  #: The phrases whose children count as their parent's.
    noun: str = "N"
    determined: str = ""  #: The feature that a determiner gives its phrase.
    verbless: str = "S"  #: The category of a subject with a predicate that is no functor.
    modifier_features: tuple[str, ...] = ()  #: The features that modifiers select.
    type_changes: tuple[str, ...] = ()  #: Each is like `S[ng]\NP S[pss]\NP => NP\NP`.


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules:
    """A whole rule file. docs/rules.md explains its settings."""

    name: str
    text: str  #: The file itself, after the files that it extends.
    description: str
    deep: str  #: The rule file that `--deep` adds. It is empty if there is none.
    #: The labels of the treebank, by which its files are recognised; any of them may be empty.
    phrases: frozenset[str]
    tags: frozenset[str]
    functions: frozenset[str]
    dialect: Mapping[str, str]  #: It overrides what is recognised in a bracketed file.
    categories: tuple[str, ...]  #: Those that have a hyphen in them, such as `IP-INF`.
    transparent: Pattern | None  #: The phrases whose children count as their parent's.
    punctuation: Pattern | None
    nouns: Pattern | None
    verbs: Pattern | None
    loose_punctuation: bool
    slot_functions: frozenset[str] | None  #: None stands for all.
    fallback: Side
    conjunctions_anchor: bool
    #: The phrases that head their parent when an argument is fronted out of them.
    coherent: Pattern | None
    gaps: frozenset[str]  #: The kinds of empty element that a filler binds.
    added: tuple[AddedRule, ...]
    coordination: tuple[CoordinationRule, ...]
    head: tuple[HeadRule, ...]
    dependent: tuple[DependentRule, ...]
    predicative: tuple[PredicativeRule, ...]
    language: str  #: The code by which the lemmatiser knows the language. It may be empty.
    lemmas: Mapping[str, str]  #: The lemmas of those verbs and co-anchors that it gets wrong.
    families: FamilySettings | None
    function: tuple[FunctionRule, ...]
    auxiliary: tuple[AuxiliaryRule, ...]
    passive: tuple[PassiveRule, ...]
    ccg: CcgSettings
    treatment: tuple[TreatmentRule, ...]
    category: tuple[CategoryRule, ...]
    patterns: tuple[Pattern, ...]  #: All the patterns that occur above.

    def is_noun(self, tag: str) -> bool:
        return _matches_tag(self.nouns, tag)

    def is_verb(self, tag: str) -> bool:
        return _matches_tag(self.verbs, tag)

    @property
    def all(self) -> tuple[Rule, ...]:
        """The rules that shape the supertags. Those for families and CCG are not among them."""
        return self.added + self.coordination + self.head + self.dependent + self.predicative


def _matches_tag(pattern: Pattern | None, tag: str) -> bool:
    return bool(pattern and Matcher([pattern])(Label.of(tag)).in_other_category)
