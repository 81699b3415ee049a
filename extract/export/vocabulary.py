"""The words and supertags that a training corpus knows, and what stands in for the others.

An unknown word is replaced by its class, such as `<unk-capital>`, which `shape` gives. What the
words of a class are like is learnt from the rare words of the corpus.
"""

from collections import Counter, defaultdict
from functools import cached_property

from ..store.lookup import Folder
from ..store.tables import ranked
from ..trees.word_shapes import UNKNOWN, shape

# The manual shows `shape` under this module's name.
__all__ = ["RARE", "Vocabulary", "shape"]

RARE = "<rare>"  #: In a sentence, it stands in for a supertag that `--min-count` drops.


class Vocabulary:
    """The lexicon of a folder. A word is known if it occurs at least `cutoff` times there.

    `uses` and `supertags` lack the supertags that occur fewer than `min_count` times. That changes
    no word's count, so the same words are known.
    """

    def __init__(self, folder: Folder, cutoff: int, min_count: int = 1) -> None:
        self.cutoff = cutoff
        self.words: Counter[str] = Counter()
        uses = list(folder.uses())
        supertags: Counter[str] = Counter()
        for use in uses:
            self.words[use.word] += use.times
            supertags[use.supertag] += use.times
        self.supertags = Counter({text: n for text, n in supertags.items() if n >= min_count})
        self.uses = [use for use in uses if use.supertag in self.supertags]
        #: The shapes that rare words have. Nothing could be learnt about the others.
        self.classes = {shape(word) for word in self.words if self.is_rare(word)}

    def knows(self, word: str) -> bool:
        return self.words[word] >= self.cutoff

    def is_rare(self, word: str) -> bool:
        """Tell whether a word is below the cut-off or seen just once, and so is like a new one."""
        return self.words[word] < max(self.cutoff, 2)

    def token(self, word: str) -> str:
        """Give the word itself if it is known, and else its class."""
        return word if self.knows(word) else self._class_of(word)

    def candidates(self, word: str) -> list[tuple[str, float]]:
        """List the supertags of a word, or of its class, with their probabilities, best first.

        A known word whose supertags have all been dropped gets those of its class too.
        """
        own = self._supertags_of.get(self.token(word))
        counts = own or self._supertags_of.get(self._class_of(word)) or self.supertags
        total = counts.total()
        return [(supertag, count / total) for supertag, count in ranked(counts)]

    def _class_of(self, word: str) -> str:
        return name if (name := shape(word)) in self.classes else UNKNOWN

    @cached_property
    def _supertags_of(self) -> dict[str, Counter[str]]:
        found: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for use in self.uses:
            if self.knows(use.word):
                found[use.word][use.supertag] += use.times
            if self.is_rare(use.word):
                for name in {shape(use.word), UNKNOWN}:
                    found[name][use.supertag] += use.times
        return dict(found)
