"""The reading of a sentence that its author has in mind, as phrases that its parse must have.

Punctuation belongs to no phrase here, just as in evalb. So a phrase is measured in *places*, which
count only the words that have a letter or a digit.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from ...parsing.text.tokens import Tokens
from ...trees.spelling import plain

ANY_LABEL = ""


class Phrase(NamedTuple):
    """A node over the places from `start` up to, but not including, `end`. A tag is a node too."""

    label: str
    start: int
    end: int

    def fits(self, wanted: "Phrase") -> bool:
        same_words = (self.start, self.end) == (wanted.start, wanted.end)
        return same_words and wanted.label in (self.label, ANY_LABEL)


def count_letters(text: str) -> int:
    """Count the letters and digits, which stay the same however a text is tokenised."""
    return sum(map(str.isalnum, plain(text)))


def places_of(words: Iterable[str]) -> list[int]:
    """Give the place at which each word begins, and lastly the one at which the sentence ends.

    >>> places_of(["Well", ",", "no", "."])
    [0, 1, 1, 2, 2]
    """
    return list(accumulate((1 if count_letters(word) else 0 for word in words), initial=0))


class Intention(NamedTuple):
    """What the user has said about a sentence. Without anything, every parse is as intended."""

    phrases: Sequence[Phrase] = ()
    #: Each word's intended tag, which is among the `phrases` too. It is empty where any will do.
    tags: Sequence[str] | None = None
    critical: int | None = None  #: The position of the word that should show the true reading.

    def tagged(self, tokens: Tokens) -> Tokens:
        """Give the words with their intended tags."""
        return Tokens(tokens.words, tokens.tags or self.tags)

    def is_met_by(self, found: Collection[Phrase]) -> bool:
        """Tell whether a whole parse has all the intended phrases."""
        return all(any(phrase.fits(wanted) for phrase in found) for wanted in self.phrases)

    def can_grow_from(self, found: Collection[Phrase], end: int) -> bool:
        """Tell whether a prefix tree that reaches the place `end` may still become as intended.

        Phrases that the words have left behind must be there. The others must not be crossed.

        >>> subject = Intention([Phrase("NP", 0, 4)])  # [NP the horse raced past] fell
        >>> subject.can_grow_from([Phrase("S", 0, 4), Phrase("NP", 0, 2)], end=4)
        True
        >>> subject.can_grow_from([Phrase("S", 0, 5), Phrase("NP", 0, 2)], end=5)
        False
        """
        for wanted in self.phrases:
            if wanted.end < end:
                if not any(phrase.fits(wanted) for phrase in found):
                    return False
            elif any(phrase.start < wanted.start < phrase.end < end for phrase in found):
                return False
        return True

    def may_join(self, start: int, middle: int, end: int) -> bool:
        """Tell whether two children of a node from `start` to `end` may meet at `middle`.

        They may not if that cuts through an intended phrase, unless the node lies within it.
        """
        return all(
            wanted.start <= start and end <= wanted.end
            for wanted in self.phrases
            if wanted.start < middle < wanted.end
        )


ANY_PARSE = Intention()
