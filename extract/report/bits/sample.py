"""A sample of bounded size that is spread evenly over a corpus whose length is not known ahead."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from ...tag import Derivation

#: A longer corpus is not taken whole, so that the model's share of the time stays small.
WHOLE_CORPUS = 4_000
MOST_SENTENCES = 8_000  #: No sample is larger, which bounds the memory.
LONGEST_SENTENCE = 200  #: A sentence with more words is not sampled, so the words are bounded too.
#: One sentence in so many is held out. The number is odd, so it does not fall in with a stride.
HELD_OUT_EVERY = 5


class Sampled(Struct, frozen=True):
    """The columns of a derivation that the model codes."""

    offset: int  #: So many sentences of the corpus come before this one.
    words: Sequence[str]
    heads: Sequence[int]
    supertags: Sequence[str]

    @property
    def is_held_out(self) -> bool:
        return self.offset % HELD_OUT_EVERY == 0


@dataclass
class Sample:
    """Every sentence of a corpus, or every second, or every fourth, and so on.

    The stride doubles whenever the corpus outgrows it. A sentence is chosen by its number alone, so
    neither the rules nor the division into chunks has any say.
    """

    stride: int = 1
    sentences: list[Sampled] = field(default_factory=list)

    def offer(self, number: int, derivation: Derivation) -> None:
        """Take a sentence if it is due. `number` counts the corpus's sentences from 1."""
        while number > (WHOLE_CORPUS if self.stride == 1 else self.stride * MOST_SENTENCES):
            self._thin_out(2 * self.stride)
        offset, words = number - 1, derivation.words
        if offset % self.stride == 0 and len(words) <= LONGEST_SENTENCE:
            self.sentences.append(Sampled(offset, words, derivation.heads, derivation.supertags))

    def update(self, later: "Sample") -> None:
        """Add the sample of the next part of the corpus."""
        if later.stride > self.stride:
            self._thin_out(later.stride)
        self.sentences += later.sentences

    def _thin_out(self, stride: int) -> None:
        self.stride = stride
        self.sentences = [sentence for sentence in self.sentences if sentence.offset % stride == 0]
