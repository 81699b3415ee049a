"""Turning a floating-point encoder into the files of an `Int8Encoder`.

Nearly all of an encoder's time goes into its linear layers, so their inputs and weights are rounded
to bytes. The range of each input is measured once, on sentences of the treebank. A range that was
found anew for each batch would make a sentence's features depend on its company.
"""

import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from typing import NamedTuple

import onnx_ir
import torch
from onnx_ir.passes.common import ClearMetadataAndDocStringPass
from torch import Tensor, nn

from ...store.model_folder import Model
from .cache import digest
from .encoder import Words
from .float_encoder import FloatEncoder, Probe
from .int8_encoder import DESCRIPTION, GRAPH, INT8_FILES, TOKENIZER, Description
from .saved import save_json

#: The values of `model_type` whose export is tested.
FAMILIES = "bert", "camembert", "distilbert", "roberta", "xlm-roberta"
#: The ranges are measured on about so many sentences.
SAMPLE = 64
#: Weights use only seven bits. With eight, sums would overflow on a processor without VNNI.
LARGEST_WEIGHT = 63
_LARGEST_BYTE, _LARGEST_SIGNED_BYTE = 255, 127
#: This keeps a scale from being 0.
_TINY = 1e-8


class _Inputs(NamedTuple):
    """What a layer has been given so far. Each tensor has an entry for each dimension."""

    low: Tensor
    high: Tensor
    total: Tensor
    pieces: int

    def joined(self, other: "_Inputs") -> "_Inputs":
        low, high = self.low.minimum(other.low), self.high.maximum(other.high)
        return _Inputs(low, high, self.total + other.total, self.pieces + other.pieces)


def can_quantise(encoder: FloatEncoder) -> bool:
    """Tell whether an encoder gains from int8, and can run without transformers."""
    is_known = encoder.model.config.model_type in FAMILIES
    return encoder.is_wide and is_known and encoder.tokenizer.is_fast


def quantise(encoder: FloatEncoder, sentences: Sequence[Words], model: Model) -> None:
    """Add the encoder to a model that is being written. `sentences` are those of its treebank."""
    sample = sentences[:: max(1, len(sentences) // SAMPLE)]
    measured = _measured_inputs(encoder, sample)
    probe = deepcopy(encoder.probe).cpu()
    for name, layer in list(probe.named_modules()):
        if name in measured:
            probe.set_submodule(name, _Int8Linear(layer, measured[name]))
    probe.model.set_input_embeddings(_Int8Embedding(probe.model.get_input_embeddings()))
    onnx_ir.save(_graph(probe), model.folder / GRAPH)

    tokenizer = encoder.tokenizer
    tokenizer.backend_tokenizer.save(str(model.folder / TOKENIZER), pretty=False)
    description = Description(
        name=encoder.name,
        identity=digest(GRAPH, encoder.identity, sample),
        sizes=encoder.sizes,
        first_piece=tokenizer.cls_token_id,
        last_piece=tokenizer.sep_token_id,
        unknown_piece=tokenizer.unk_token_id,
    )
    save_json(model, DESCRIPTION, description)
    model.manifest.files.extend(INT8_FILES)


@torch.no_grad()
def _measured_inputs(encoder: FloatEncoder, sample: Sequence[Words]) -> dict[str, _Inputs]:
    """Run the encoder on the sample, and note what each linear layer is given."""
    names = {m: name for name, m in encoder.probe.named_modules() if isinstance(m, nn.Linear)}
    measured: dict[str, _Inputs] = {}

    def note(layer: nn.Linear, inputs: tuple[Tensor]) -> None:
        values = inputs[0].flatten(0, -2).float().cpu()
        found = _Inputs(values.amin(0), values.amax(0), values.sum(0), len(values))
        name = names[layer]
        measured[name] = measured[name].joined(found) if name in measured else found

    hooks = [layer.register_forward_pre_hook(note) for layer in names]
    for sentence in sample:  # One by one, they need no padding, which would be measured too.
        encoder([sentence])
    for hook in hooks:
        hook.remove()
    return measured


class _Int8Linear(nn.Module):
    """A linear layer that rounds its input and its weights to bytes. It only serves for export.

    A few dimensions of the input are far larger than the rest, and would leave those only a few
    steps. So each dimension is divided by the square root of its size, and the weights that read it
    are multiplied by the same. That is the smoothing of SmoothQuant (Xiao et al. 2023).

    Rounded weights shift the mean of the output, and the bias shifts it back.
    """

    def __init__(self, layer: nn.Linear, inputs: _Inputs) -> None:
        super().__init__()
        smoothing = torch.maximum(-inputs.low, inputs.high).clamp(min=0.01).sqrt()
        low = (inputs.low / smoothing).min().clamp(max=0)
        high = (inputs.high / smoothing).max().clamp(min=_TINY)
        exact = layer.weight.detach() * smoothing
        weights, weight_steps = _rounded_rows(exact, LARGEST_WEIGHT)
        shift = (weights * weight_steps[:, None] - exact) @ (
            inputs.total / inputs.pieces / smoothing
        )
        self.shrinking = nn.Buffer(1 / smoothing)
        self.step = nn.Buffer((high - low) / _LARGEST_BYTE)
        self.zero = nn.Buffer((-low / self.step).round().to(torch.uint8))
        self.weights, self.weight_steps = nn.Buffer(weights.T.contiguous()), nn.Buffer(weight_steps)
        self.bias = nn.Buffer(layer.bias.detach() - shift)

    def forward(self, inputs: Tensor) -> Tensor:
        """ONNX Runtime sees that both factors come from bytes, and multiplies the bytes."""
        rounded = _operator(
            "QuantizeLinear", torch.uint8, inputs * self.shrinking, self.step, self.zero
        )
        left = _operator("DequantizeLinear", torch.float32, rounded, self.step, self.zero)
        right = _operator("DequantizeLinear", torch.float32, self.weights, self.weight_steps)
        return left @ right + self.bias


class _Int8Embedding(nn.Module):
    """The vectors of the pieces, in a quarter of the room."""

    def __init__(self, table: nn.Embedding) -> None:
        super().__init__()
        rows, steps = _rounded_rows(table.weight.detach(), _LARGEST_SIGNED_BYTE)
        self.rows, self.steps = nn.Buffer(rows), nn.Buffer(steps[:, None])

    def forward(self, ids: Tensor) -> Tensor:
        look_up = nn.functional.embedding
        return look_up(ids, self.rows).float() * look_up(ids, self.steps)


def _rounded_rows(matrix: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    """Give each row as whole numbers up to `largest`, and the step that 1 stands for there."""
    steps = matrix.abs().amax(1).clamp(min=_TINY) / largest
    return (matrix / steps[:, None]).round().to(torch.int8), steps


def _operator(name: str, gives: torch.dtype, first: Tensor, *others: Tensor) -> Tensor:
    """Stand for an operator of ONNX whose result has the shape of its first input."""
    return torch.onnx.ops.symbolic(name, (first, *others), dtype=gives, shape=first.shape)


def _graph(probe: Probe) -> onnx_ir.Model:
    """Export the probe, for any number of rows of any length."""
    any_size = torch.export.Dim.DYNAMIC
    with _quietly():
        program = torch.onnx.export(
            probe,
            (torch.zeros(2, 3, dtype=torch.long),),
            input_names=["ids"],
            dynamic_shapes=[(any_size, any_size)],
            verbose=False,
        )
    assert program is not None
    # The exporter notes where each node came from, with the paths of this machine.
    ClearMetadataAndDocStringPass()(program.model)
    return program.model


@contextmanager
def _quietly() -> Iterator[None]:
    """Keep the exporter's remarks on its own workings from the user."""
    logger = logging.getLogger("torch.onnx")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logger.setLevel(level)
