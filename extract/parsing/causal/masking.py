"""How an encoder of BERT's family reads a whole sentence at once, and yet sees no later word.

It is not enough to keep its attention from the later pieces. Such an encoder has always seen a
closing piece, on which idle attention heads rest, and it expects each word to have a next one.
So a row has a masked piece after each word, which stands where the next word will begin:

    piece      [CLS]  Dogs  [MASK]  bar  ##k  [MASK]  [SEP]
    position     0     1      2      2    3     4      128
    word         0     1      1      2    2     2       0

A piece sees those of its own word and of all earlier ones, except for their masked pieces. That is
nearly as good as to encode each prefix of the sentence by itself, at a fraction of the cost.
"""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..neural.encoder import Features
from ..neural.float_encoder import FloatEncoder

#: The closing piece stands here, whatever the sentence's length, so that it cannot give that away.
CLOSING_POSITION = 128


def masked_row(words: Sequence[list[int]], encoder: FloatEncoder) -> list[int]:
    """Make the row for some words, which are given as the ids of their pieces."""
    tokenizer = encoder.tokenizer
    pieces = [id for word in words for id in (*word, tokenizer.mask_token_id)]
    return [tokenizer.cls_token_id, *pieces, tokenizer.sep_token_id]


def read_masked(rows: Sequence[list[int]], encoder: FloatEncoder) -> Iterator[Features]:
    """Give the features of the pieces in each `masked_row`, without those of the masked ones."""
    own_ids = [torch.tensor(row, device=encoder.device) for row in rows]
    are_masked = [ids == encoder.tokenizer.mask_token_id for ids in own_ids]
    ids = pad_sequence(own_ids, batch_first=True)
    count, length = ids.shape
    positions = torch.zeros_like(ids)
    sees = torch.eye(length, dtype=torch.bool, device=ids.device).repeat(count, 1, 1)
    for row, is_masked in enumerate(are_masked):
        size = len(is_masked)
        positions[row, :size], sees[row, :size, :size] = _layout(is_masked, encoder.sizes.window)
    # RoBERTa's positions begin after the id of its padding.
    first = getattr(encoder.model.embeddings, "padding_idx", -1) + 1
    bias = torch.where(sees, 0.0, -torch.inf)[:, None]
    states, attention = encoder.probe(ids, attention_mask=bias, position_ids=first + positions)
    for row, is_masked in enumerate(are_masked):
        (kept,) = torch.where(~is_masked)
        yield Features(states[row, kept], attention[row, kept[:, None], kept])


def _layout(is_masked: Tensor, window: int) -> tuple[Tensor, Tensor]:
    """Give the position of each piece in a row, and for each the pieces that it sees.

    >>> positions, sees = _layout(torch.tensor([0, 0, 1, 0, 0, 1, 0]).bool(), 508)
    >>> positions.tolist(), sees[1].int().tolist(), sees[3].int().tolist()
    ([0, 1, 2, 2, 3, 4, 128], [1, 1, 1, 0, 0, 0, 1], [1, 1, 0, 1, 1, 1, 1])
    """
    masked_before = is_masked.cumsum(0) - is_masked.long()
    positions = torch.arange(len(is_masked), device=is_masked.device) - masked_before
    positions[-1] = min(CLOSING_POSITION, window)
    word = masked_before + 1
    word[0] = word[-1] = 0
    is_own, is_earlier = word[:, None] == word, word[:, None] > word
    return positions, is_own | (is_earlier & ~is_masked)
