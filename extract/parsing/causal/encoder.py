"""A causal language model as an encoder: a word's features depend on no later word.

That must hold for the tokenizer too. Given a whole text, it would cut *do* otherwise before *n't*
than before *so*. Therefore each word is cut into pieces by itself.

A model of BERT's family can stand in for a causal one, as `masking` describes.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from ...errors import TreegraftError
from ..neural.encoder import Features, Window, Words, as_text
from ..neural.float_encoder import FloatEncoder
from ..neural.pretrained import Use, is_bidirectional
from .masking import masked_row, read_masked

#: In ordinary text, no space stands before the first kind of word, or after the second.
_CLOSING = re.compile(r"[.,;:!?%)\]}]+|''?|-R[RSC]B-|n't|'(s|re|ve|ll|d|m)", re.IGNORECASE)
_OPENING = re.compile(r"[(\[{$#]|``?|-L[RSC]B-|([cdjlmnst]|\w*qu)'", re.IGNORECASE)
#: Some tokenizers put a space before every text. A line break takes that space, and joins no word.
_LEAD = "\n"


class Piece(NamedTuple):
    """A piece of a word. If several pieces spell one character, the last of them has it."""

    id: int
    text: str


class CausalEncoder(FloatEncoder):
    """It reads a word's features off those of its pieces that have seen all of it."""

    use = Use.CAUSAL_ENCODER

    def __init__(self, name: str, device: torch.device, revision: str | None = None) -> None:
        super().__init__(name, device, revision)
        self.is_masked = is_bidirectional(self.tokenizer)
        # A saved model names its revision, which has passed this test in training.
        if not (revision or self.fault) and self._looks_ahead():
            raise TreegraftError("is not a causal language model: it sees later words", name)

    def pieces(self, words: Sequence[str]) -> list[list[int]]:
        cut = pieces_apart(list(spaced(words)), self.tokenizer)
        return [[piece.id for piece in word] for word in cut]

    def windows(self, sentences: Sequence[Words]) -> Iterator[Window]:
        for window in super().windows(sentences):
            yield window._replace(row=masked_row(window.pieces, self)) if self.is_masked else window

    def _run(self, batches: list[list[list[int]]]) -> Iterator[Features]:
        if not self.is_masked:
            return super()._run(batches)
        return (features for rows in batches for features in read_masked(rows, self))

    def _looks_ahead(self) -> bool:
        """Try whether a word's vectors change with the words after it."""
        try:
            one, other = self([["a", "b"], ["a", ".", "c"]])
        except (AttributeError, RuntimeError, TypeError, ValueError):
            if not self.is_masked:
                raise
            return True  # It does not let us say which pieces see which.
        return not torch.allclose(one.states[0], other.states[0], rtol=2e-3, atol=1e-4)

    def _framed(self, pieces: list[int]) -> list[int]:
        return [self.tokenizer.bos_token_id, *pieces]

    def _margins(self, words: int) -> tuple[int, int]:
        return words // 2, 0

    def _shares(self, total: Tensor, sizes: Tensor) -> Tensor:
        if self.is_masked:
            return super()._shares(total, sizes)
        return torch.eye(total.shape[1], device=self.device)[sizes.cumsum(0) - 1]


def spaced(words: Sequence[str]) -> Iterator[str]:
    """Spell each word with the space that it would have before it in ordinary text.

    >>> list(spaced(["He", "said", "``", "do", "n't", "''", "."]))
    [' He', ' said', ' "', 'do', "n't", '"', '.']
    """
    for before, word in zip(["", *words], words, strict=False):
        is_joined = _CLOSING.fullmatch(word) or _OPENING.fullmatch(before)
        yield as_text(word) if is_joined else f" {as_text(word)}"


def pieces_apart(texts: Sequence[str], tokenizer: PreTrainedTokenizerBase) -> list[list[Piece]]:
    """Cut each text into pieces as if it went on from another. Every text gets at least one."""
    led = [_LEAD + text for text in texts]
    cut = tokenizer(led, add_special_tokens=False, return_offsets_mapping=True)
    found = []
    for text, ids, spans in zip(led, cut["input_ids"], cut["offset_mapping"], strict=True):
        starts = {index: start for index, (start, end) in enumerate(spans) if end > len(_LEAD)}
        spellings = (text[start:end] for start, end in pairwise([*starts.values(), len(text)]))
        pieces = [Piece(ids[index], own) for index, own in zip(starts, spellings, strict=True)]
        found.append(pieces or [Piece(tokenizer.bos_token_id, text)])
    return found
