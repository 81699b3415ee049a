"""What the rules see of a node, and what they decide about a production."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from ..trees.label import Label
from .patterns import Lexical, Matches


class Status(StrEnum):
    """What a child is to its phrase."""

    HEAD = "head"
    ARGUMENT = "argument"
    EMPTY = "empty"  #: It holds no word.
    # The rest are modifiers, in the order in which they claim to anchor an auxiliary tree.
    CONJUNCT = "conjunct"
    AUXILIARY = "auxiliary"
    MODIFIER = "modifier"
    CONJUNCTION = "conjunction"
    PUNCTUATION = "punctuation"


# These stand in the place of a rule's name where no rule of the file decides.
ONLY_CHILD = "(only child)"
FALLBACK = "(fall-back)"
IS_PUNCTUATION = "(punctuation)"
IS_EMPTY = "(no word)"
GIVEN = "(a semantic role, or a raised argument)"

NO_HEAD_CHILD = -1  #: The `head` of a production in which no child holds a word.


class Sign(Struct, frozen=True, eq=False):
    """All that the rules can tell about a node. Nodes that they cannot tell apart share one."""

    label: Label
    is_tag: bool
    holds: frozenset[Lexical]  #: The conditions that its head word meets.
    matches: Matches  #: The patterns that it matches.
    empty: tuple["Sign", ...] | None = None  #: If it holds no word, the signs of its children.
    given: Status | None = None  #: A status from outside the rules, which overrides them.


class Daughter(Struct, frozen=True):
    """A child in an analysed production."""

    #: Its index among the children of the treebank's node, or the analysis of an added node.
    node: "int | Analysis"
    sign: Sign
    status: Status
    rule: str  #: The name of the rule that decided its status.

    def with_status(self, status: Status) -> "Daughter":
        return Daughter(self.node, self.sign, status, self.rule)

    @property
    def head_child(self) -> int:
        """The index of the treebank's child that it is, or that holds its head word."""
        return self.node if isinstance(self.node, int) else self.node.head_child

    @property
    def anchor_child(self) -> int:
        """Like `head_child`, but a conjunction counts as the head where it anchors."""
        node = self.node
        return node if isinstance(node, int) else node.daughters[node.head].anchor_child


class Analysis(Struct, frozen=True, eq=False):
    """The head and the dependents of one production. All phrases with that production share it."""

    sign: Sign
    daughters: tuple[Daughter, ...]
    head: int  #: An index into `daughters`, or `NO_HEAD_CHILD`.
    added_by: str = ""  #: For an added node, the name of the rule that added it.
    #: Where `head` is a conjunction that anchors the coordination, the index of the first conjunct.
    first_conjunct: int | None = None

    @property
    def has_words(self) -> bool:
        return self.head != NO_HEAD_CHILD

    @property
    def head_child(self) -> int:
        """The index of the treebank's child with the head word; in a coordination, the first."""
        index = self.head if self.first_conjunct is None else self.first_conjunct
        return self.daughters[index].head_child

    def within(self) -> Iterator["Analysis"]:
        """Yield the analyses of its added nodes from the bottom up, and then itself."""
        for daughter in self.daughters:
            if isinstance(daughter.node, Analysis):
                yield from daughter.node.within()
        yield self
