"""The language model's own surprisal of each word, given all the text before it.

A tokenizer puts a space at the start of the next word's first piece. So the pieces of *cat* leave
open whether the word is *cat* or *cats*. Here a word pays for the probability that a space or the
end of the text follows it, and the next word does not pay for that space again.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from inspect import signature
from itertools import islice, pairwise
from math import fsum

import torch
from torch import Tensor
from transformers import Cache

from ...errors import TreegraftError
from ..neural.pretrained import Use, load_pretrained
from ..neural.threads import on_one_thread
from ..text.shown import owners_of
from ..text.tokens import Tokens, folded
from .encoder import Piece, pieces_apart, spaced

#: The model sees at most so many pieces. When they are used up, it goes on from the later half.
CONTEXT = 1024
#: So many pieces are read in one call. Each needs a probability for the whole vocabulary.
_AT_ONCE = 128


class LanguageModel:
    """A causal model with all its layers."""

    def __init__(self, name: str, revision: str) -> None:
        self.tokenizer, self.model, _, fault = load_pretrained(name, revision, Use.LANGUAGE_MODEL)
        if fault:
            raise TreegraftError(f"gives no surprisal, as {fault}", name)
        self.context: int = min(
            CONTEXT, getattr(self.model.config, "max_position_embeddings", CONTEXT)
        )
        #: The model takes and gives what it has read under this name, which transformers changed.
        self.cache_name = (
            "cache" if "cache" in signature(self.model.forward).parameters else "past_key_values"
        )

    @cached_property
    def boundaries(self) -> Tensor:
        """The ids of the pieces that show that a word has ended."""
        tokenizer = self.tokenizer
        # A piece is spelled after another, since some tokenizers drop the space that begins a text.
        ((letter, *_),) = pieces_apart(["a"], tokenizer)
        pairs = [[letter.id, id] for id in range(len(tokenizer))]
        texts = tokenizer.batch_decode(pairs, clean_up_tokenization_spaces=False)
        ids = {id for id, text in enumerate(texts) if text.lstrip()[1:2].isspace()}
        return torch.tensor(sorted(ids | {tokenizer.eos_token_id or tokenizer.bos_token_id}))


class TextSoFar:
    """A text that the language model is reading, sentence by sentence."""

    def __init__(self, language_model: LanguageModel) -> None:
        self._language_model = language_model
        self._seen: list[int] = []  #: The pieces in the model's window, after its first.
        self._cache: Cache | None = None
        self._next = torch.zeros(0)  #: The log probabilities of the next piece.

    def surprisals(self, tokens: Tokens, shown: Sequence[str]) -> list[float]:
        """Read a sentence as it was shown, and give each token the cost of its pieces, in nats.

        A piece that spans two tokens counts for the first.
        """
        texts = list(spaced(tokens.words if tokens.tags else [folded(word) for word in shown]))
        if not self._seen:
            texts[0] = texts[0].lstrip()
        words = pieces_apart(texts, self._language_model.tokenizer)
        with on_one_thread():
            costs = self._costs(words)
        spellings = [piece.text.strip() for word in words for piece in word]
        ends = [piece + 1 for piece in owners_of(Tokens(tokens.words), spellings)]
        return [fsum(costs[start:end]) for start, end in pairwise([0, *ends[:-1], len(costs)])]

    def _costs(self, words: Sequence[Sequence[Piece]]) -> list[float]:
        """Give each piece its cost. That of a space moves from a word's first piece to the last."""
        boundaries = self._language_model.boundaries
        predictions = self._predictions([piece.id for word in words for piece in word])
        before, costs = next(predictions), []
        for word in words:
            own = []
            refund = before[boundaries].logsumexp(0).item() if word[0].id in boundaries else 0.0
            for piece, after in zip(word, islice(predictions, len(word)), strict=True):
                own.append(-before[piece.id].item())
                before = after
            own[0] += refund
            own[-1] -= before[boundaries].logsumexp(0).item()
            costs += own
        return costs

    def _predictions(self, pieces: list[int]) -> Iterator[Tensor]:
        """Yield the log probabilities of what comes next: at once, and then after each piece."""
        most = self._language_model.context - 1
        if not self._seen:
            self._begin([])
        yield self._next
        while pieces:
            if len(self._seen) == most:
                self._begin(self._seen[(most + 1) // 2 :])
            count = min(_AT_ONCE, most - len(self._seen))
            read, pieces = pieces[:count], pieces[count:]
            self._seen += read
            yield from self._run(read, len(read))

    def _begin(self, context: list[int]) -> None:
        """Start the model's window anew, with these pieces in it."""
        self._seen, self._cache = context, None
        self._run([self._language_model.tokenizer.bos_token_id, *context], 1)

    def _run(self, pieces: list[int], wanted: int) -> Tensor:
        """Read on, and give the log probabilities after each of the last `wanted` pieces."""
        model, name = self._language_model.model, self._language_model.cache_name
        output = model(
            torch.tensor([pieces]), use_cache=True, logits_to_keep=wanted, **{name: self._cache}
        )
        predictions: Tensor = output.logits[0, -wanted:].log_softmax(-1)
        self._cache, self._next = output[name], predictions[-1]
        return predictions
