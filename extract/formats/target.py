"""What every tree writer works with: what its format holds, and a count of what it does not."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Flag, auto
from functools import partial
from typing import NamedTuple, Protocol

from msgspec import Struct

from ..runtime.caches import Memo
from ..trees.label import Label
from ..trees.node import Node, Sentence
from .document import Copy, Document
from .record import Record


class Holds(Flag):
    """What a format can hold besides a continuous tree with its words."""

    IDS = auto()
    FEATURES = auto()  #: lemmas and morphology, without being asked
    SECONDARY_EDGES = auto()
    CROSSING = auto()
    EVERYTHING = IDS | FEATURES | SECONDARY_EDGES | CROSSING


SECONDARY_EDGES_LOST = "secondary edges left out"


class Dependent(Struct, frozen=True):
    """A word, and the word that it depends on. Both are positions."""

    word: int
    head: int
    label: Label  #: of the highest node that the word heads
    status: str  #: the rules' name for what that node is to its phrase


class HeadSource(Protocol):
    """What writers need to know from head rules. Both methods take a normalised sentence."""

    @property
    def name(self) -> str:
        """The rules are called this in messages."""

    @property
    def tags(self) -> frozenset[str]:
        """The rules are written for these tags."""

    def uncross(self, sentence: Sentence) -> bool:
        """Make a tree continuous in place, and tell whether any node had to move."""

    def dependencies(
        self, sentence: Sentence, nodes: list[Node]
    ) -> tuple[dict[Node, int], list[Dependent]]:
        """Find the position of each node's head word, and the head of each word but the root.

        Only secondary edges need the first, so it is empty for a sentence that has none.
        """


@dataclass
class Writing:
    """The choices for a run of sentences, and how often something was left out or changed."""

    heads: HeadSource | None = None  #: needed where `needs_rules` says so
    traces: bool = True
    functions: bool = True
    features: bool = False  #: SPMRL's `##lem=...##` in brackets
    losses: Counter[str] = field(default_factory=Counter)

    @property
    def strips(self) -> bool:
        """Tell whether traces or functions are to be left out."""
        return not (self.traces and self.functions)


class OwnFormat(NamedTuple):
    """How to treat a source whose format can say more than a `Sentence` holds."""

    #: When the target is that format, copy the source's text, less what is stripped or repaired.
    copy: Callable[[Record, Sentence, Writing], Copy]
    #: For any other target, count what the source has beyond the sentence.
    losses: Callable[[Record, Sentence], Counter[str]]


class Target(NamedTuple):
    """A format to write trees in."""

    name: str
    holds: Holds
    #: Write a sentence, less what depends on the other sentences. This may change the sentence.
    body: Callable[[Sentence, Writing], str]
    document: type[Document] = Document  #: joins the sentences
    has_phrases: bool = True  #: if not, it has heads instead
    own: OwnFormat | None = None


class Respelling:
    """Replaces what would break a format, and counts the texts in which it had to.

    >>> writing = Writing()
    >>> without_spaces(["New York", "wins"], "words", writing), dict(writing.losses)
    (['New_York', 'wins'], {'words with _ for a space': 1})
    """

    def __init__(
        self,
        how: str,
        pattern: str,
        replacement: str | Callable[[re.Match[str]], str],
        hint: str | None = None,
    ) -> None:
        """Most sentences need no change, which one search through all their texts shows.

        A pattern that looks at its surroundings would miss matches there. It needs a `hint`:
        another pattern, which is found in every text that the first would change.
        """
        self._how = how
        self._find_hint = re.compile(pattern if hint is None else hint).search
        #: The new spelling of a single text. Looking it up counts no loss.
        self.of: Memo[str, str] = Memo(partial(re.compile(pattern).sub, replacement))

    def __call__(self, texts: list[str], what: str, writing: Writing) -> list[str]:
        """Respell texts in a new list. `what` names them in the count of losses."""
        if not self._find_hint("".join(texts)):
            return texts.copy()
        spelled = list(map(self.of.__getitem__, texts))
        if spelled != texts:
            writing.losses[f"{what} {self._how}"] += sum(map(str.__ne__, spelled, texts))
        return spelled


without_spaces = Respelling("with _ for a space", r"[ \t\n\r]", "_")
#: This is for formats whose other readers split at any white space, even at a no-break space.
as_one_field = Respelling("with _ for a space", r"\s", "_")
single_spaced = Respelling("with spare spaces removed", r"\A +| +\Z|(?<= ) +", "", hint=" ")


def features_of(sentence: Sentence) -> tuple[list[str], list[str]]:
    """List each word's lemma and its morphology, which are empty where it has none."""
    blank = [""] * len(sentence.words)
    return sentence.lemmas or blank, sentence.morphology or blank
