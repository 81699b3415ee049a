"""An encoder with random weights, and networks on it that train in a moment."""

import string
from contextlib import contextmanager

import pytest
import torch
import transformers

from treegraft.parsing.neural import fitting, run
from treegraft.parsing.neural.mixing import Shape

WINDOW = 24
LETTERS = string.ascii_letters + string.digits + string.punctuation
SPELLING = [*LETTERS, *("##" + letter for letter in LETTERS)]


def build_encoder(folder, words, seed=0, family="bert", **settings):
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *SPELLING]
    vocabulary = {piece: id for id, piece in enumerate(dict.fromkeys([*pieces, *words]))}
    transformers.BertTokenizer(vocabulary, do_lower_case=False).save_pretrained(folder)
    torch.manual_seed(seed)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = transformers.AutoConfig.for_model(
        family,
        vocab_size=len(vocabulary),
        intermediate_size=32,
        max_position_embeddings=WINDOW,
        pad_token_id=0,
        **sizes | settings,
    )
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)


@contextmanager
def tiny_training():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(run, "Shape", lambda *sizes: Shape(*sizes, 32, 1, 0.05))
        patch.setattr(fitting, "RATE", 0.02)
        yield
    torch.set_num_threads(threads)
