"""The models that the page offers."""

import hashlib
import os
from collections.abc import Sequence
from typing import NamedTuple

from ..parsing.english import ENGLISH_MODEL
from ..parsing.models import Parser
from ..store.model_folder import Model


class Offer(NamedTuple):
    """One entry of the page's menu of models."""

    name: str
    parser: Parser


def menu(parsers: Sequence[Parser]) -> dict[str, Offer]:
    """Name the parsers, and give each the key by which the page asks for it.

    A page may outlive its server. So a key is a digest of the name and of the model's files, and a
    later server answers to it only if it has that very model.
    """
    models = [parser.model for parser in parsers]
    names = [_short_name(model) for model in models]
    if len(set(names)) < len(names):
        names = [str(model.folder) for model in models]
    return {
        _digest(name, parser.model): Offer(f"{name} ({parser.model.kind})", parser)
        for name, parser in zip(names, parsers, strict=True)
    }


def _short_name(model: Model) -> str:
    if model.folder == ENGLISH_MODEL:
        return "English"
    return os.path.basename(os.path.abspath(model.folder))


def _digest(name: str, model: Model) -> str:
    digest = hashlib.sha256(os.fsencode(f"{name} {model.kind}"))
    for path in model.paths:
        with open(path, "rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
