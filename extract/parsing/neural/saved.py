"""Reading a trained network from a model folder, with the very encoder that it was trained on."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

import msgspec
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from ...errors import TreegraftError
from ...store.model_folder import Model
from .mixing import OnFeatures, Shape

if TYPE_CHECKING:  # It imports transformers, which a model in int8 does without.
    from .float_encoder import FloatEncoder

WEIGHTS = "weights.safetensors"
#: The fine-tuned layers of an encoder that stays in floating point.
TUNED_WEIGHTS = "encoder.safetensors"
_DAMAGE = ValueError, LookupError, RuntimeError, msgspec.DecodeError, SafetensorError

T = TypeVar("T")
AnyNetwork = TypeVar("AnyNetwork", bound=OnFeatures)
AnyEncoder = TypeVar("AnyEncoder", bound="FloatEncoder")


@contextmanager
def reporting_damage(model: Model, errors: tuple[type[Exception], ...] = _DAMAGE) -> Iterator[None]:
    """Turn the errors of reading a model's files into one that names the model."""
    try:
        yield
    except errors:
        raise TreegraftError("the model is damaged", str(model.folder)) from None


def save_json(model: Model, name: str, content: object) -> None:
    """Write a dataclass into one of a model's files."""
    (model.folder / name).write_bytes(msgspec.json.format(msgspec.json.encode(content)) + b"\n")


def saved_json(model: Model, name: str, kind: type[T]) -> T:
    """Read what `save_json` wrote."""
    with reporting_damage(model):
        return msgspec.json.decode((model.folder / name).read_bytes(), type=kind)


def saved_network(
    model: Model, make: Callable[[Shape], AnyNetwork], name: str = WEIGHTS
) -> AnyNetwork:
    """Make a network of the shape that the model records, and give it the model's weights."""
    with reporting_damage(model):
        sizes = [(model.manifest.shape or {})[field] for field in Shape._fields]
        network = make(msgspec.convert(sizes, Shape))
        network.load_state_dict(load_file(model.folder / name))
    return network


def saved_encoder(model: Model, kind: type[AnyEncoder], device: torch.device) -> AnyEncoder:
    """Load a model's floating-point encoder, and refuse it if it has changed since training."""
    manifest = model.manifest
    name, fingerprint = manifest.signature.options.encoder, manifest.encoder_fingerprint
    revision = manifest.encoder_revision  # The first models record none.
    if not (name and fingerprint):
        raise TreegraftError("the model is damaged", str(model.folder))
    encoder = kind(name, device, revision)
    if encoder.fingerprint != fingerprint or revision not in (None, encoder.revision):
        raise TreegraftError(f"has changed since {model.folder} was trained on it", name)
    if fault := encoder.fault:
        if revision:
            raise TreegraftError(fault, name)
        # A model without a revision may have been trained with this fault, and must still open.
        logging.getLogger(__name__).warning("%s: %s; the parses will be poor", name, fault)
    if TUNED_WEIGHTS in manifest.files:
        with reporting_damage(model), torch.no_grad():
            weights = dict(encoder.model.named_parameters())
            for key, tuned in load_file(model.folder / TUNED_WEIGHTS).items():
                weights[key].copy_(tuned)
    return encoder
