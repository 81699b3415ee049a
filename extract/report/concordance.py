"""The words of a corpus in their order, each with what the grammar says about it.

A corpus repeats itself, so each distinct *use* of a word gets a number, and the running text is a
list of those numbers. The lexicons are sums over the uses, and the report finds each use's
sentences in the text.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ..pltag.combining import Combination
from ..tag import Template

#: What one word predicts: a tree, several trees as one entry, or nothing.
Predicts: TypeAlias = Template | Combination | None
#: A word, its tag, its supertag, its family and what it predicts. There is one for each word of
#: the corpus, and a plain tuple is much quicker to make than a named one.
Use: TypeAlias = tuple[str, str, str, str, Predicts]

#: The text ends after so many words, which bounds the memory and the report. Counting goes on.
LONGEST_TEXT = 2_000_000


class _Numbering(dict[Use, int]):
    """Gives each new key the next number."""

    def __missing__(self, use: Use) -> int:
        number = self[use] = len(self)
        return number


class Concordance:
    """The uses of a corpus, or of one chunk of it, numbered in the order of their first places.

    >>> dogs = "Dogs", "NNS", "(NP (NNS <>))", "_", None
    >>> bark = "bark", "VBP", "(S (NP) (VP (VBP <>)))", "NP:subject", None
    >>> concordance = Concordance()
    >>> concordance.add_sentence([dogs, bark])
    >>> concordance.add_sentence([dogs])
    >>> concordance.text, concordance.starts, concordance.counts
    ([0, 1, 0], [0, 2], Counter({0: 2, 1: 1}))
    """

    def __init__(self) -> None:
        self.numbers = _Numbering()
        self.counts: Counter[int] = Counter()  #: Its keys are in the order of `numbers`.
        self.text: list[int] = []
        self.starts: list[int] = []  #: Each sentence begins at this position of the text.

    def counted_uses(self) -> Iterator[tuple[Use, int]]:
        """Yield each use with its count."""
        return zip(self.numbers, self.counts.values(), strict=True)

    def add_sentence(self, uses: Iterable[Use]) -> None:
        """Add the words of the next sentence."""
        numbers = list(map(self.numbers.__getitem__, uses))
        self.counts.update(numbers)
        self.starts.append(len(self.text))
        self.text += numbers

    def update(self, later: "Concordance") -> None:
        """Add the next part of the corpus, whose uses have other numbers."""
        renumbered = list(map(self.numbers.__getitem__, later.numbers))
        self.counts.update(dict(zip(renumbered, later.counts.values(), strict=True)))
        held = len(self.text)
        room = LONGEST_TEXT - held
        self.starts += [held + start for start in later.starts if start < room]
        self.text += map(renumbered.__getitem__, later.text[:room])
