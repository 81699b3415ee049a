"""An encoder in whole numbers of eight bits, which lies in a model's folder.

ONNX Runtime runs it on the CPU, with the best instructions that the processor has. It starts
without transformers, whose import takes longer than all the rest. `quantising` makes its files.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import torch
from onnxruntime import InferenceSession, SessionOptions
from tokenizers import Tokenizer

from ...store.model_folder import Model
from .encoder import Encoder, Features, Sizes, Window, Words, as_text
from .saved import reporting_damage, saved_json

GRAPH, TOKENIZER, DESCRIPTION = "encoder.onnx", "tokenizer.json", "encoder.json"
INT8_FILES = GRAPH, TOKENIZER, DESCRIPTION


@dataclass(frozen=True)
class Description:
    """What the graph and the tokenizer do not say. Models store these fields by name."""

    name: str
    identity: str
    sizes: Sizes
    first_piece: int  #: This and the next two are the ids of special pieces.
    last_piece: int
    unknown_piece: int


class Int8Encoder(Encoder):
    """The encoder of a model that has the `INT8_FILES`. Its `threads` never change a number."""

    device = torch.device("cpu")

    def __init__(self, model: Model) -> None:
        self._description = described = saved_json(model, DESCRIPTION, Description)
        self.name, self.sizes = described.name, described.sizes
        self.threads = torch.get_num_threads()
        options = SessionOptions()
        options.intra_op_num_threads = 1  # A thread for each batch wastes less than many for one.
        with reporting_damage(model, (Exception,)):  # These libraries' errors have no other base.
            self._tokenizer = Tokenizer.from_file(str(model.folder / TOKENIZER))
            self._session = InferenceSession(
                model.folder / GRAPH, options, ["CPUExecutionProvider"], enable_fallback=False
            )
        self._tokenizer.encode_special_tokens = True  # The word `[SEP]` is then ordinary text.
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()

    @property
    def identity(self) -> str:
        return self._description.identity

    def pieces(self, words: Words) -> list[list[int]]:
        cut = (self._tokenizer.encode(as_text(word), add_special_tokens=False) for word in words)
        return [word.ids or [self._description.unknown_piece] for word in cut]

    def _framed(self, pieces: list[int]) -> list[int]:
        return [self._description.first_piece, *pieces, self._description.last_piece]

    def _may_join(self, batch: list[Window], longer: Window) -> bool:
        """The graph has no mask for padding, so all rows of a batch are equally long."""
        return len(longer.row) == len(batch[0].row) and super()._may_join(batch, longer)

    def _run(self, batches: list[list[list[int]]]) -> Iterator[Features]:
        with ThreadPoolExecutor(self.threads) as threads:
            for features in threads.map(self._run_batch, batches):
                yield from features

    def _run_batch(self, rows: list[list[int]]) -> list[Features]:
        outputs = self._session.run(None, {"ids": np.array(rows, np.int64)})
        return list(map(Features, *map(torch.from_numpy, outputs)))
