"""The encoder's features on disk: computed once, and read again for every epoch.

They are rounded to bytes and compressed, to a seventh of their size. The error of that is far
smaller than the noise of dropout.
"""

import json
import shutil
import zlib
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from tqdm import tqdm

from ...errors import TreegraftError
from ...runtime.workers import chunked
from .encoder import NUMBERS_AT_ONCE, Encoder, Features, Words
from .fitting import save_whole

#: A dimension of the vectors is rounded to this share of its standard deviation.
STATE_STEP = 1 / 6
#: Attention lies between 0 and 1, and is rounded to this.
ATTENTION_STEP = 1 / 64
#: Compressed, a number takes at most about so many bytes. That decides whether there is room.
BYTES_A_NUMBER = 0.6
_LARGEST_SIGNED_BYTE = 127


class _Stored(NamedTuple):
    """A sentence's features in a file that is mapped into memory."""

    packed: Tensor  #: The rounded vectors and then the rounded attention, compressed.
    centre: Tensor  #: This and `step` are the same for a whole file.
    step: Tensor


def digest(*things: object) -> str:
    """Make a file's name from all that its content depends on."""
    return sha256(json.dumps(things).encode()).hexdigest()[:24]


class FeatureCache:
    """It is called like its encoder, for the sentences that it was made with."""

    def __init__(self, encoder: Encoder, corpora: Sequence[Sequence[Words]], folder: Path) -> None:
        """Compute the features that `folder` lacks. Each corpus has files of its own."""
        self._sizes = encoder.sizes
        shards = {
            folder / f"features-{digest(encoder.identity, shard)}.safetensors": shard
            for corpus in corpora
            for shard in chunked(corpus, self._sizes.numbers, NUMBERS_AT_ONCE)
        }
        missing = {path: shard for path, shard in shards.items() if not path.exists()}
        unseen = [words for shard in missing.values() for words in shard]
        make_room(folder, room_for(encoder, unseen))
        with tqdm(total=len(unseen), unit="sentence", leave=False, disable=None) as bar:
            for path, shard in missing.items():
                save_whole(_packed(encoder(shard)), path)
                bar.update(len(shard))
        self._stored: dict[tuple[str, ...], _Stored] = {}
        for path, shard in shards.items():
            file = load_file(path)
            for number, words in enumerate(shard):
                self._stored[tuple(words)] = _Stored(
                    file[str(number)], file["centre"], file["step"]
                )

    def __call__(self, sentences: Sequence[Words]) -> list[Features]:
        return [self._unpacked(self._stored[tuple(words)], len(words)) for words in sentences]

    def _unpacked(self, stored: _Stored, words: int) -> Features:
        rounded = np.frombuffer(zlib.decompress(stored.packed.numpy().data), np.int8)
        numbers = torch.from_numpy(rounded.astype(np.float32))
        states, attention = numbers.tensor_split([words * stored.centre.numel()])
        return Features(
            states.view(words, *stored.centre.shape).mul_(stored.step).add_(stored.centre),
            attention.view(words, words, self._sizes.attention_heads).mul_(ATTENTION_STEP),
        )


def room_for(encoder: Encoder, sentences: Sequence[Words]) -> float:
    """Estimate how many bytes the features of these sentences take in the cache."""
    return sum(map(encoder.sizes.numbers, sentences)) * BYTES_A_NUMBER


def make_room(folder: Path, needed: float) -> None:
    """Make the folder, unless its disk lacks the `needed` bytes."""
    existing = next(path for path in (folder, *folder.resolve().parents) if path.exists())
    if needed > (free := shutil.disk_usage(existing).free):
        why = (
            f"training needs about {needed / 1e9:.2f} GB here, and only {free / 1e9:.2f} GB are"
            " free; make room, or name a folder on another disk with --cache"
        )
        raise TreegraftError(why, str(folder))
    folder.mkdir(0o700, parents=True, exist_ok=True)  # The features give the words away.


def _packed(shard: Sequence[Features]) -> dict[str, Tensor]:
    """Give the content of a file. A dimension with a far outlier gets larger steps."""
    states = torch.cat([features.states for features in shard])
    centre = states.mean(0)
    farthest = states.sub_(centre).abs_().amax(0)
    deviation = states.square_().mean(0).sqrt()
    step = torch.maximum(deviation * STATE_STEP, farthest / _LARGEST_SIGNED_BYTE).clamp(min=1e-8)
    file = {"centre": centre, "step": step}
    for number, features in enumerate(shard):
        # Nothing repeats here, so it would be a waste of time to look for repetitions.
        packer, packed = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY), bytearray()
        for steps in (features.states - centre) / step, features.attention / ATTENTION_STEP:
            packed += packer.compress(steps.round_().to("cpu", torch.int8).numpy().tobytes())
        file[str(number)] = torch.frombuffer(packed + packer.flush(), dtype=torch.uint8)
    return file
