"""What a pretrained encoder sees in a sentence: a few vectors a word, and who attends to whom."""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from math import ceil
from typing import NamedTuple

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from ...errors import TreegraftError
from ...trees.spelling import plain
from .pretrained import UNUSED, Use, load_pretrained

#: The attention between the words of a longer sentence would take too much memory.
MAX_WORDS = 500
#: The vectors of so many layers are kept, at even distances.
KEPT_LAYERS = 5
#: The encoder reads *pieces* of words, and at most so many at once.
WINDOW = 512
#: Of a word with more pieces than this, the rest is not read.
PIECES_A_WORD = 12
PIECES_A_BATCH = 768
#: So many numbers from each matrix of weights go into the fingerprint.
_SAMPLED = 256


class Features(NamedTuple):
    """What the encoder has made of one sentence."""

    states: Tensor  #: Its axes are the word, the layer and the dimension.
    attention: Tensor  #: Its axes are the word, the word attended to, and the attention head.


class _Window(NamedTuple):
    """A stretch of a sentence that the encoder can read at once. Most sentences are one."""

    sentence: int
    words: range
    kept: range  #: The words that have more context here than in any other window.
    pieces: list[list[int]]


class Encoder:
    """A pretrained model that turns sentences into features; see `load_pretrained`."""

    use = Use.ENCODER

    def __init__(self, name: str, device: torch.device, revision: str | None = None) -> None:
        self.name = name
        pretrained = load_pretrained(name, revision, self.use)
        self.tokenizer, self.model, self.revision, self.fault = pretrained
        config = self.model.config
        depth = config.num_hidden_layers
        # Two places are for the special pieces, and RoBERTa's positions begin at 2.
        self.window: int = min(WINDOW, getattr(config, "max_position_embeddings", WINDOW)) - 4
        self.model.to(device).eval()
        self.device = device
        self.layers = sorted({ceil(depth * k / KEPT_LAYERS) for k in range(1, KEPT_LAYERS + 1)})
        self.width: int = config.hidden_size
        self.attention_heads: int = depth * config.num_attention_heads
        #: A sample of the weights as loaded. It is all that models without a revision record.
        self.fingerprint = sha256(
            b"".join(
                weights.detach().flatten()[:_SAMPLED].cpu().numpy().tobytes()
                for name, weights in sorted(self.model.named_parameters())
                if not name.startswith(UNUSED)
            )
        ).hexdigest()

    def __call__(self, sentences: Sequence[Sequence[str]]) -> list[Features]:
        features = [self._blank(len(words)) for words in sentences]
        windows = [w for i, words in enumerate(sentences) for w in self._windows(i, words)]
        for batch in _batches(windows):
            for window, found in zip(batch, self._encode(batch), strict=True):
                whole, rows = features[window.sentence], slice(window.kept.start, window.kept.stop)
                whole.states[rows] = found.states
                whole.attention[rows, window.words.start : window.words.stop] = found.attention
        if not all(sentence.states.isfinite().all() for sentence in features):
            raise TreegraftError("its weights give vectors that are not finite", self.name)
        return features

    def pieces(self, words: Sequence[str]) -> list[list[int]]:
        """Return the ids of each word's pieces."""
        return pieces_of(words, self.tokenizer)

    def _framed(self, pieces: list[int]) -> list[int]:
        """Put one special piece before those of a window, and any that must follow them."""
        return [self.tokenizer.cls_token_id, *pieces, self.tokenizer.sep_token_id]

    def _margins(self, words: int) -> tuple[int, int]:
        """Say how many of a full window's words are context on the left, and on the right."""
        return words // 4, words // 4

    def _shares(self, total: Tensor, sizes: Tensor) -> Tensor:
        """Give each piece its share in its word. `total` has a 1 where a word has a piece."""
        return total / sizes[:, None]

    def _blank(self, length: int) -> Features:
        return Features(
            torch.zeros(length, len(self.layers), self.width, dtype=torch.float16),
            torch.zeros(length, length, self.attention_heads, dtype=torch.float16),
        )

    def _windows(self, sentence: int, words: Sequence[str]) -> Iterator[_Window]:
        """Cover a sentence with windows that overlap, so that every word has context."""
        most = min(PIECES_A_WORD, self.window)
        pieces = [ids[:most] for ids in self.pieces(words)]
        if max(map(max, pieces)) >= self.model.config.vocab_size:
            why = "its tokenizer belongs to another encoder: it has more pieces than the weights"
            raise TreegraftError(why, self.name)
        start = done = 0
        while done < len(words):
            end, room = start, self.window
            while end < len(words) and (room := room - len(pieces[end])) >= 0:
                end += 1
            left, right = self._margins(end - start)
            last = max(done, end if end == len(words) else end - right)
            yield _Window(sentence, range(start, end), range(done, last), pieces[start:end])
            start, done = max(start + 1, last - left), last

    @torch.no_grad()
    def _encode(self, batch: list[_Window]) -> list[Features]:
        """Give the features of the kept words of each window."""
        rows = [self._framed([id for word in w.pieces for id in word]) for w in batch]
        inputs = self.tokenizer.pad({"input_ids": rows}, padding_side="right", return_tensors="pt")
        output = self.model(
            **inputs.to(self.device), output_hidden_states=True, output_attentions=True
        )
        states = torch.stack([output.hidden_states[layer] for layer in self.layers], 2)
        attention = torch.cat(output.attentions, 1)
        features = []
        for row, (_, words, kept, pieces) in enumerate(batch):
            # These matrices turn values for pieces into their sum and their mean for each word.
            sizes = torch.tensor([len(word) for word in pieces], device=self.device)
            total = torch.eye(len(words), device=self.device).repeat_interleave(sizes, 1)
            mean = self._shares(total, sizes)[kept.start - words.start : kept.stop - words.start]
            inner = slice(1, total.shape[1] + 1)  # This leaves out the special pieces.
            vectors = torch.einsum("wp,pld->wld", mean, states[row, inner])
            between = mean @ attention[row, :, inner, inner] @ total.T
            # Most weights are small, and the square root spreads those out.
            features.append(Features(vectors, between.sqrt().permute(1, 2, 0)))
        return features


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def as_text(word: str) -> str:
    """Spell a treebank's word as the texts do that encoders are trained on."""
    return re.sub(r"(?<=[^_])_(?=[^_])", " ", plain(word))


def pieces_of(words: Sequence[str], tokenizer: PreTrainedTokenizerBase) -> list[list[int]]:
    """Return the ids of each word's pieces. Every word gets at least one."""
    pieces = tokenizer(list(map(as_text, words)), add_special_tokens=False)["input_ids"]
    return [ids or [tokenizer.unk_token_id] for ids in pieces]


def _batches(windows: Sequence[_Window]) -> Iterator[list[_Window]]:
    """Group windows of about the same length, so that little is padded."""
    batch: list[_Window] = []
    for window in sorted(windows, key=_length):
        if batch and (len(batch) + 1) * _length(window) > PIECES_A_BATCH:
            yield batch
            batch = []
        batch.append(window)
    if batch:
        yield batch


def _length(window: _Window) -> int:
    """Count a window's pieces, with the special ones at its two ends."""
    return sum(map(len, window.pieces)) + 2
