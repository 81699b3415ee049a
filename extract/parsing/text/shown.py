"""The way back from a treebank's tokens to the words that a reader saw.

A *shown word* is what stands between spaces, such as `(isn't),`. Reading times belong to shown
words, and the parser's figures to tokens.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...trees.spelling import plain
from .prose import split_sentences
from .tokeniser import Tokeniser
from .tokens import Tokens, folded

#: Treebanks respell these marks, so text and tokens are compared in one spelling of them.
_MARKS = str.maketrans({**dict.fromkeys("'`‘‚“”„«»", '"'), "…": "...", "–": "-", "—": "--"})


def shown_words(text: str) -> list[str]:
    """Split text at its spaces. What is wholly invisible is no word."""
    return [word for word in text.split() if folded(word)]


def shown_sentences(words: Sequence[str], tokeniser: Tokeniser) -> Iterator[list[str]]:
    """Divide shown words into sentences, and leave each word as it was written."""
    rest = iter(words)
    for sentence in split_sentences(folded(" ".join(words)), tokeniser.keeps_stop):
        yield list(islice(rest, len(sentence.split())))


def owners_of(tokens: Tokens, words: Sequence[str]) -> Sequence[int]:
    """For each token that a tokeniser made from these words, give the position of its word.

    >>> owners_of(Tokens(["It", "is", "n't", "-LRB-", "yet", "-RRB-"]), ["It", "isn’t", "(yet)"])
    [0, 1, 1, 2, 2, 2]
    """
    if tokens.tags:
        return range(len(words))
    return ShownText(words).align(tokens.words).owners


class Alignment(NamedTuple):
    """Where some tokens lie in a `ShownText`."""

    #: The position of each token's word. A compound such as `de_plus` belongs to its last word.
    owners: list[int]
    end: int  #: The first character after the tokens.
    is_exact: bool  #: Whether the tokens spell the text up to there.


class ShownText:
    """Shown words as one row of characters, in which tokens can be followed."""

    def __init__(self, words: Sequence[str]) -> None:
        spelled = [_comparable(word) for word in words]
        self.characters = "".join(spelled)
        #: For each character, the position of its word.
        self.owners = [position for position, word in enumerate(spelled) for _ in word]

    def align(self, tokens: Sequence[str], start: int = 0) -> Alignment:
        """Follow the tokens through the text, from the character at `start`."""
        owners, end, is_exact = [], start, True
        for token in tokens:
            for spelling in map(_comparable, (token, plain(token), token.replace("_", ""))):
                if self.characters.startswith(spelling, end):
                    end += len(spelling)
                    break
            else:
                if token != ".":  # A treebank repeats the stop of a last abbreviation.
                    end, is_exact = min(end + len(token), len(self.characters)), False
            owners.append(self.owners[max(end - 1, start)])
        return Alignment(owners, end, is_exact)


def _comparable(word: str) -> str:
    visible = "".join(folded(word).split()) or word
    return visible.replace("``", '"').replace("''", '"').translate(_MARKS)
