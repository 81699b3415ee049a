"""Loading one revision of a pretrained encoder, from Hugging Face or from a folder.

Where files are missing, transformers makes up what they should hold: random weights, or a
tokenizer that knows no word. Neither raises an error, so both are looked for here.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any, NamedTuple

from torch import float32
from transformers import (
    AutoConfig,
    AutoModel,
    AutoModelForCausalLM,
    AutoTokenizer,
    PreTrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)
from transformers.utils import cached_file, extract_commit_hash, logging

from ...errors import TreegraftError

#: Syntax is clearest in the middle of an encoder, so its last sixth is never run.
DEPTH = 5 / 6
#: The pooler's weights are never used, and many checkpoints have none.
UNUSED = "pooler"

#: The files that decide what an encoder computes, beside the vocabulary that its tokenizer names.
_DECISIVE_FILES = (
    "config.json",
    "model*.safetensors*",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
)


class Pretrained(NamedTuple):
    """An encoder as transformers has loaded it."""

    tokenizer: PreTrainedTokenizerBase
    model: PreTrainedModel
    revision: str  #: A commit on Hugging Face, or the checksum of a folder's files.
    fault: str | None  #: What transformers had to make up, if anything.


class Use(Enum):
    """What a pretrained model is loaded for."""

    ENCODER = auto()  #: Vectors from a model of BERT's family, which sees the whole sentence.
    CAUSAL_ENCODER = auto()  #: Vectors that depend on no later word.
    LANGUAGE_MODEL = auto()  #: A causal model's probabilities, which need all its layers.


def load_pretrained(name: str, revision: str | None = None, use: Use = Use.ENCODER) -> Pretrained:
    """Load this commit from Hugging Face, or by default the latest; a folder is loaded as it is.

    Code that comes with an encoder is never run.
    """
    with _loading(name):
        commit = _commit(name, revision)
        config = _config(name, commit)
        read_tokenizer = _bert_tokenizer if use is Use.ENCODER else _causal_tokenizer
        tokenizer = read_tokenizer(name, commit, config)
        if use is not Use.LANGUAGE_MODEL:
            config.num_hidden_layers = round(DEPTH * config.num_hidden_layers)
        loader = AutoModelForCausalLM if use is Use.LANGUAGE_MODEL else AutoModel
        model, report = loader.from_pretrained(
            name,
            revision=commit,
            config=config,
            attn_implementation="eager",
            use_safetensors=True,
            trust_remote_code=False,
            dtype=float32,
            output_loading_info=True,
            ignore_mismatched_sizes=True,  # The report names them, and the error would not.
        )
        found = commit or _checksum(Path(name), tokenizer)
    return Pretrained(tokenizer, model, found, _tokenizer_fault(tokenizer) or _weight_fault(report))


def load_tokenizer(name: str) -> PreTrainedTokenizerBase:
    """Load only the tokenizer of an encoder, which is far smaller than its weights."""
    with _loading(name):
        commit = _commit(name, None)
        return _bert_tokenizer(name, commit, _config(name, commit))


def is_bidirectional(tokenizer: PreTrainedTokenizerBase) -> bool:
    """Tell whether a tokenizer is that of a model of BERT's family, which fills in masked words."""
    return {"cls_token", "mask_token"} <= set(tokenizer.special_tokens_map)


@contextmanager
def _loading(name: str) -> Iterator[None]:
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    if Path(name).is_absolute() and not Path(name).is_dir():
        raise TreegraftError("no such folder, and it should hold the encoder", name)
    try:
        yield
    except Exception as error:  # These libraries have no common base class for their errors.
        why = str(error).strip().partition("\n")[0]
        raise TreegraftError(f"cannot be loaded as an encoder: {why}", name) from None


def _commit(name: str, revision: str | None) -> str | None:
    """Return the commit that all files are to come from. A folder has none."""
    if Path(name).is_dir():
        return None
    commit = extract_commit_hash(cached_file(name, "config.json", revision=revision), None)
    if not commit:
        raise ValueError("it has no config.json")
    return str(commit)


def _config(name: str, commit: str | None) -> PreTrainedConfig:
    given = PreTrainedConfig.get_config_dict(name, revision=commit)[0]
    if not given:
        raise ValueError("it has no config.json")
    # The first BERT models do not name their type.
    return AutoConfig.for_model(**{"model_type": "bert", **given})


def _bert_tokenizer(
    name: str, commit: str | None, config: PreTrainedConfig
) -> PreTrainedTokenizerBase:
    if not hasattr(config, "max_position_embeddings"):
        raise ValueError("it is not of BERT's family")
    tokenizer = AutoTokenizer.from_pretrained(
        name,
        revision=commit,
        config=config,
        add_prefix_space=True,
        split_special_tokens=True,
        trust_remote_code=False,
    )
    needed = {"cls_token", "sep_token", "pad_token", "unk_token"}
    if not needed <= set(tokenizer.special_tokens_map):
        raise ValueError("it is not of BERT's family")
    return tokenizer


def _causal_tokenizer(
    name: str, commit: str | None, config: PreTrainedConfig
) -> PreTrainedTokenizerBase:
    """Load a tokenizer, and see that it has pieces for the start of a text and for padding."""
    tokenizer = AutoTokenizer.from_pretrained(
        name, revision=commit, config=config, split_special_tokens=True, trust_remote_code=False
    )
    if not (start := tokenizer.bos_token or tokenizer.cls_token or tokenizer.eos_token):
        raise ValueError("it is not a causal language model")
    tokenizer.bos_token = tokenizer.pad_token = start
    return tokenizer


def _checksum(folder: Path, tokenizer: PreTrainedTokenizerBase) -> str:
    """Hash the files that the encoder is loaded from. A note or a log beside them may change."""
    patterns = [*_DECISIVE_FILES, *tokenizer.vocab_files_names.values()]
    checksum = sha256()
    for name in sorted({path.name for pattern in patterns for path in folder.glob(pattern)}):
        with open(folder / name, "rb") as file:
            checksum.update(name.encode() + file_digest(file, "sha256").digest())
    return f"sha256:{checksum.hexdigest()}"


def _tokenizer_fault(tokenizer: PreTrainedTokenizerBase) -> str | None:
    pieces = tokenizer.get_vocab().keys() - tokenizer.get_added_vocab().keys()
    if any(piece.isalpha() for piece in pieces):
        return None
    files = ", ".join(sorted(tokenizer.vocab_files_names.values()))
    return f"has no tokenizer: there is no vocabulary in {files}"


def _weight_fault(report: Mapping[str, Any]) -> str | None:
    faults = {
        "are missing or have other names": report["missing_keys"],
        "have another shape than config.json gives": [key for key, *_ in report["mismatched_keys"]],
    }
    for fault, keys in faults.items():
        if used := [key for key in keys if not key.startswith(UNUSED)]:
            return f"its weights do not load: {len(used)} {fault}, such as {min(used)}"
    return None
