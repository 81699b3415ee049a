"""The contest between the analyses of a sentence, whatever the parser."""

from collections.abc import Collection, Sequence
from math import log
from typing import NamedTuple, Protocol

from ...parsing.text.tokeniser import Tokeniser
from ...parsing.text.tokens import Tokens
from .intention import ANY_PARSE, Intention

JURAFSKYS_RATIO = 5  #: A greater lead than this is a garden path.
NOT_AS_INTENDED = "no parse has all that is marked"
_ROUNDING = 1e-9  #: The same factors, multiplied in another order, must not make a garden path.

#: Whether the reader is on a garden path after each word, or None where that is not asked.
Flags = list[bool | None]


class Rival(NamedTuple):
    """An analysis of the words so far."""

    weight: float  #: The natural logarithm of its probability.
    tree: str
    tag: str = ""  #: The tag or the supertag of its last word.

    def is_like(self, other: "Rival") -> bool:
        same_weight = abs(self.weight - other.weight) < _ROUNDING
        return same_weight and (self.tree, self.tag) == (other.tree, other.tag)


class Standing(NamedTuple):
    """How the analyses stand after a word.

    >>> main_verb, relative = Rival(log(0.92), "(VBD raced)"), Rival(log(0.0112), "(VBN raced)")
    >>> raced = Standing([main_verb, relative], winner=relative)
    >>> raced.is_garden_path(ratio=5), raced.is_garden_path(ratio=100)
    (True, False)
    """

    leaders: Sequence[Rival] = ()  #: The best comes first.
    winner: Rival | None = None  #: The one that grows into the best parse of those intended.

    @staticmethod
    def of(leaders: Sequence[Rival], winner: Rival | None) -> "Standing":
        """Take a winner from another search. If it is a leader but for rounding, it is that one."""
        alike = (leader for leader in leaders if winner and leader.is_like(winner))
        return Standing(leaders, next(alike, winner))

    @property
    def lead(self) -> float:
        """The logarithm of the ratio between the best analysis and the winner."""
        assert self.winner
        return max(self.leaders[0].weight - self.winner.weight, 0.0)

    def is_garden_path(self, ratio: float) -> bool:
        """Tell whether the winner is behind the best analysis by more than this ratio."""
        return self.winner is not None and self.lead > log(ratio) + _ROUNDING


class Contest(NamedTuple):
    """How the analyses of one sentence fare, from word to word."""

    words: Sequence[str]
    standings: Sequence[Standing]  #: There is one for each word.
    parses: Sequence[Rival]  #: The best comes first.
    failure: str = ""  #: If there are no parses, this says why.
    notes: Sequence[str] = ()  #: What the user should know, such as that a word is unknown.

    def flags(self, ratio: float, critical: int | None) -> Flags:
        """Say after each word whether the winner is behind by more than `ratio`.

        With a `critical` word, all that matters is how the analyses stand just before it.
        """
        return [
            standing.is_garden_path(ratio)
            if standing.winner and critical in (None, position + 1)
            else None
            for position, standing in enumerate(self.standings)
        ]


class Referee(Protocol):
    """A parser that can say how its analyses stand."""

    tokeniser: Tokeniser
    max_words: int
    #: The default ratio where no word is critical, and so a lead at any word is a garden path.
    ratio: float
    tags: Collection[str]
    labels: Collection[str]  #: These are the tags and the categories of phrases.

    def follow(self, tokens: Tokens, leaders: int = 1, intention: Intention = ANY_PARSE) -> Contest:
        """Parse a sentence. Keep at most so many `leaders` after each word, and as many parses.

        All analyses compete, but only a parse that is as intended can win.
        """
