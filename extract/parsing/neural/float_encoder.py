"""An encoder as transformers runs it, in floating point. Only this kind can be fine-tuned."""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from math import ceil

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from ...store.model_folder import FineTune
from .encoder import Encoder, Features, Sizes, Words, as_text
from .pretrained import UNUSED, Use, load_pretrained

#: The vectors of so many layers are kept, at even distances.
KEPT_LAYERS = 5
#: The encoder reads at most so many pieces at once.
WINDOW = 512
#: A narrower encoder always runs in float32. It gains little from shorter numbers, and loses more.
WIDE = 256
#: So many numbers from each matrix of weights go into the fingerprint.
_SAMPLED = 256
#: The first number in the name of a weight, as in `encoder.layer.3.output.dense.bias`.
_LAYER = re.compile(r"\.(\d+)\.")


class Probe(nn.Module):
    """A pretrained model that gives what we read of it: some layers' vectors, and all attention."""

    def __init__(self, model: PreTrainedModel) -> None:
        super().__init__()
        self.model, depth = model, model.config.num_hidden_layers
        self.layers = sorted({ceil(depth * k / KEPT_LAYERS) for k in range(1, KEPT_LAYERS + 1)})

    def forward(self, ids: Tensor, **inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Give the fields of `Features`, each with a first axis for the rows of `ids`.

        Further `inputs`, such as an `attention_mask`, go to the model.
        """
        output = self.model(
            input_ids=ids, **inputs, output_hidden_states=True, output_attentions=True
        )
        states = torch.stack([output.hidden_states[layer] for layer in self.layers], 2)
        # No gradient passes through attention, because its square root has none at 0.
        return states, torch.cat(output.attentions, 1).detach().permute(0, 2, 3, 1)


class FloatEncoder(Encoder):
    """A model from `load_pretrained`. It runs in bfloat16 where that is quick."""

    use = Use.ENCODER

    def __init__(self, name: str, device: torch.device, revision: str | None = None) -> None:
        self.name, self.device = name, device
        pretrained = load_pretrained(name, revision, self.use)
        self.tokenizer, self.model, self.revision, self.fault = pretrained
        self.probe = Probe(self.model).to(device).eval()
        config = self.model.config
        self.sizes = Sizes(
            # Two places are for the special pieces, and RoBERTa's positions begin at 2.
            window=min(WINDOW, getattr(config, "max_position_embeddings", WINDOW)) - 4,
            vocabulary=config.vocab_size,
            layers=len(self.probe.layers),
            width=config.hidden_size,
            attention_heads=config.num_hidden_layers * config.num_attention_heads,
        )
        self.is_wide = self.sizes.width >= WIDE
        self._tunes_in_bfloat16 = self.is_wide and _has_bfloat16(device)
        # In bfloat16, later words would change the rounding of a causal encoder's features.
        self._reads_in_bfloat16 = self._tunes_in_bfloat16 and self.use is Use.ENCODER
        self._thawed: dict[str, nn.Parameter] = {}
        #: A sample of the weights as loaded. It is all that models without a revision record.
        self.fingerprint = sha256(
            b"".join(
                weights.detach().flatten()[:_SAMPLED].cpu().numpy().tobytes()
                for name, weights in sorted(self.model.named_parameters())
                if not name.startswith(UNUSED)
            )
        ).hexdigest()

    @property
    def identity(self) -> str:
        checksum = sha256()
        for weights in self._thawed.values():
            checksum.update(weights.detach().cpu().numpy().tobytes())
        return f"{self.revision} {self.use.name} {self._reads_in_bfloat16} {checksum.hexdigest()}"

    @torch.no_grad()
    def __call__(self, sentences: Sequence[Words]) -> list[Features]:
        with torch.autocast(self.device.type, torch.bfloat16, self._reads_in_bfloat16):
            return super().__call__(sentences)

    def with_gradients(self, sentences: Sequence[Words]) -> list[Features]:
        """Give features whose gradients reach the weights that `thaw` has returned."""
        with torch.autocast(self.device.type, torch.bfloat16, self._tunes_in_bfloat16):
            return super().__call__(sentences)

    def thaw(self, layers: FineTune) -> dict[str, nn.Parameter]:
        """Return the weights of so many top layers by their names, and freeze all others."""
        numbers = {
            name: int(found[1])
            for name, _ in self.model.named_parameters()
            if (found := _LAYER.search(name))
        }
        every = sorted(set(numbers.values()))
        top = every if layers == "all" else every[-layers:]
        for name, weights in self.model.named_parameters():
            weights.requires_grad = numbers.get(name) in top
        self._thawed = {name: w for name, w in self.model.named_parameters() if w.requires_grad}
        return self._thawed

    def pieces(self, words: Words) -> list[list[int]]:
        return pieces_of(words, self.tokenizer)

    def _framed(self, pieces: list[int]) -> list[int]:
        return [self.tokenizer.cls_token_id, *pieces, self.tokenizer.sep_token_id]

    def _run(self, batches: list[list[list[int]]]) -> Iterator[Features]:
        for rows in batches:
            padded = self.tokenizer.pad(
                {"input_ids": rows},
                padding_side="right",
                return_attention_mask=True,
                return_tensors="pt",
            ).to(self.device)
            found = self.probe(padded.input_ids, attention_mask=padded.attention_mask)
            yield from map(Features, *found)


def pieces_of(words: Words, tokenizer: PreTrainedTokenizerBase) -> list[list[int]]:
    """Return the ids of each word's pieces. Every word gets at least one."""
    pieces = tokenizer(list(map(as_text, words)), add_special_tokens=False)["input_ids"]
    return [ids or [tokenizer.unk_token_id] for ids in pieces]


def _has_bfloat16(device: torch.device) -> bool:
    """Tell whether a device has instructions for bfloat16, which is slow without them."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    has = torch.cpu.get_capabilities()
    return device.type == "cpu" and bool(has.get("avx512_bf16") or has.get("amx_bf16"))
