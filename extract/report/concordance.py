"""The words of a corpus in their order, each with what the grammar says about it.

A corpus repeats itself, so each distinct *use* of a word gets a number, and the running text is a
list of those numbers. The lexicons are sums over the uses, and the report finds each use's
sentences in the text.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, repeat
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


class Concordance:
    """The uses of a corpus, or of one chunk of it, numbered in the order of their first places.

    >>> dogs = "Dogs", "NNS", "(NP (NNS <>))", "_", None
    >>> bark = "bark", "VBP", "(S (NP) (VP (VBP <>)))", "NP:subject", None
    >>> concordance = Concordance()
    >>> concordance.add_sentence([dogs, bark])
    >>> concordance.add_sentence([dogs])
    >>> concordance.text, concordance.starts
    ([0, 1, 0], [0, 2])
    >>> dict(concordance.counted_uses()) == {dogs: 2, bark: 1}
    True
    """

    def __init__(self) -> None:
        self.numbers: dict[Use, int] = {}
        self.text: list[int] = []
        self.starts: list[int] = []  #: Each sentence begins at this position of the text.
        self.beyond_text: Counter[int] = Counter()  #: This counts the uses after its end.

    @cached_property
    def _counts(self) -> Counter[int]:
        counts = Counter(self.text)  # Like `numbers`, it is in the order of first places.
        counts.update(self.beyond_text)
        return counts

    def counted_uses(self) -> Iterator[tuple[Use, int]]:
        """Yield each use with its count. Ask for these only when all has been added."""
        return zip(self.numbers, self._counts.values(), strict=True)

    def add_sentence(self, uses: Iterable[Use]) -> None:
        """Add the words of the next sentence."""
        self.starts.append(len(self.text))
        self.text += self._numbered(uses)

    def update(self, later: "Concordance") -> None:
        """Add the next part of the corpus, whose uses have other numbers."""
        renumbered = list(self._numbered(later.numbers))
        text = map(renumbered.__getitem__, later.text)
        held = len(self.text)
        room = LONGEST_TEXT - held
        self.starts += [held + start for start in later.starts if start < room]
        self.text += islice(text, room)
        self.beyond_text.update(text)

    def _numbered(self, uses: Iterable[Use]) -> Iterator[int]:
        # This is `numbers.setdefault(use, len(numbers))` for each use, without a loop in Python.
        return map(self.numbers.setdefault, uses, map(len, repeat(self.numbers)))
