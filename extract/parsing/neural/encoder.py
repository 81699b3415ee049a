"""What a pretrained encoder sees in a sentence: a few vectors a word, and who attends to whom.

An encoder reads *pieces* of words. This module goes from words to pieces and back. Its subclasses
run the encoder itself, in floating point or in whole numbers.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import torch
from torch import Tensor

from ...errors import TreegraftError
from ...trees.spelling import plain

#: The attention between the words of a longer sentence would take too much memory.
MAX_WORDS = 500
#: Of a word with more pieces than this, the rest is not read.
PIECES_A_WORD = 12
PIECES_A_BATCH = 768
#: Sentences are encoded together until their features have about so many numbers.
NUMBERS_AT_ONCE = 50_000_000

Words = Sequence[str]


class Features(NamedTuple):
    """What the encoder has made of one sentence, or of one window's pieces."""

    states: Tensor  #: Its axes are the word, the layer and the dimension.
    attention: Tensor  #: Its axes are the word, the word attended to, and the attention head.


#: Whatever gives sentences their features: an encoder, or a cache of its results.
Encode = Callable[[Sequence[Words]], list[Features]]


@dataclass(frozen=True)
class Sizes:
    """The sizes of an encoder's input and of its features. Models store them by name."""

    window: int  #: It reads at most so many pieces of words at once.
    vocabulary: int  #: It knows so many pieces.
    layers: int  #: The vectors of so many layers are kept.
    width: int
    attention_heads: int  #: These are counted over all layers.

    def numbers(self, words: Words) -> int:
        """Count the numbers in a sentence's features."""
        return len(words) * (self.layers * self.width + len(words) * self.attention_heads)


class Window(NamedTuple):
    """A stretch of a sentence that the encoder can read at once. Most sentences are one."""

    sentence: int
    words: range
    kept: range  #: The words that have more context here than in any other window.
    pieces: list[list[int]]  #: The ids of each word's pieces.
    row: list[int]  #: All those ids, with the special pieces around them.


class Encoder(ABC):
    """A pretrained model that turns sentences into features."""

    name: str
    sizes: Sizes
    device: torch.device

    @property
    @abstractmethod
    def identity(self) -> str:
        """Two encoders with the same identity give the same features."""

    def __call__(self, sentences: Sequence[Words]) -> list[Features]:
        features = [self._blank(len(words)) for words in sentences]
        batches = list(self._batches(self.windows(sentences)))
        found = self._run([[window.row for window in batch] for batch in batches])
        for window, of_pieces in zip(chain(*batches), found, strict=True):
            states, attention = self._of_words(window, of_pieces)
            if not states.sum().isfinite():
                raise TreegraftError("its weights give vectors that are not finite", self.name)
            whole, rows = features[window.sentence], slice(window.kept.start, window.kept.stop)
            whole.states[rows] = states
            whole.attention[rows, window.words.start : window.words.stop] = attention
        return features

    def windows(self, sentences: Sequence[Words]) -> Iterator[Window]:
        """Cover each sentence with windows that overlap, so that every word has context."""
        most = min(PIECES_A_WORD, self.sizes.window)
        for sentence, words in enumerate(sentences):
            pieces = [ids[:most] for ids in self.pieces(words)]
            if max(map(max, pieces)) >= self.sizes.vocabulary:
                why = (
                    "its tokenizer belongs to another encoder: it has more pieces than the weights"
                )
                raise TreegraftError(why, self.name)
            start = done = 0
            while done < len(words):
                end, room = start, self.sizes.window
                while end < len(words) and (room := room - len(pieces[end])) >= 0:
                    end += 1
                left, right = self._margins(end - start)
                last = max(done, end if end == len(words) else end - right)
                own = pieces[start:end]
                row = self._framed(list(chain(*own)))
                yield Window(sentence, range(start, end), range(done, last), own, row)
                start, done = max(start + 1, last - left), last

    @abstractmethod
    def pieces(self, words: Words) -> list[list[int]]:
        """Return the ids of each word's pieces. Every word gets at least one."""

    @abstractmethod
    def _framed(self, pieces: list[int]) -> list[int]:
        """Put one special piece before those of a window, and any that must follow them."""

    @abstractmethod
    def _run(self, batches: list[list[list[int]]]) -> Iterator[Features]:
        """Give the features of the pieces in each row of each batch. They may end in padding."""

    def _margins(self, words: int) -> tuple[int, int]:
        """Say how many of a full window's words are context on the left, and on the right."""
        return words // 4, words // 4

    def _shares(self, total: Tensor, sizes: Tensor) -> Tensor:
        """Give each piece its share in its word. `total` has a 1 where a word has a piece."""
        return total / sizes[:, None]

    def _may_join(self, batch: list[Window], longer: Window) -> bool:
        """Tell whether a window can be read in one batch with those that are no longer than it."""
        return (len(batch) + 1) * len(longer.row) <= PIECES_A_BATCH

    def _batches(self, windows: Iterable[Window]) -> Iterator[list[Window]]:
        """Group windows of about the same length, so that little is padded."""
        batch: list[Window] = []
        for window in sorted(windows, key=lambda window: len(window.row)):
            if batch and not self._may_join(batch, window):
                yield batch
                batch = []
            batch.append(window)
        if batch:
            yield batch

    def _blank(self, length: int) -> Features:
        return Features(
            torch.zeros(length, self.sizes.layers, self.sizes.width, device=self.device),
            torch.zeros(length, length, self.sizes.attention_heads, device=self.device),
        )

    def _of_words(self, window: Window, of_pieces: Features) -> Features:
        """Turn the features of a window's pieces into those of its kept words."""
        words, kept = window.words, window.kept
        # These matrices turn values for pieces into their sum and their mean for each word.
        sizes = torch.tensor([len(word) for word in window.pieces], device=self.device)
        total = torch.eye(len(words), device=self.device).repeat_interleave(sizes, 1)
        mean = self._shares(total, sizes)[kept.start - words.start : kept.stop - words.start]
        inner = slice(1, total.shape[1] + 1)  # This leaves out the special pieces.
        states = torch.einsum("wp,pld->wld", mean, of_pieces.states[inner])
        attention = total @ torch.einsum("wp,pqa->wqa", mean, of_pieces.attention[inner, inner])
        # Most weights are small, and the square root spreads those out.
        return Features(states, attention.sqrt())


def best_device() -> torch.device:
    """Choose a GPU if there is one."""
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def as_text(word: str) -> str:
    """Spell a treebank's word as the texts do that encoders are trained on."""
    return re.sub(r"(?<=[^_])_(?=[^_])", " ", plain(word))
