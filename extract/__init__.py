"""Exact LTAG and PLTAG lexicons from constituency treebanks.

This module offers the names of `treegraft.api`, which docs/api.md describes. Importing it, or any
subpackage, changes nothing in the host program. docs/architecture.md has a map of the code.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import Problem, TreegraftError

__version__ = "0.1.0"

# No name here may be that of a submodule, which would take its place once it is imported.
__all__ = [
    "Derivation",
    "Drawing",
    "Entries",
    "Entry",
    "Lexicon",
    "LoadedModel",
    "Problem",
    "Supertag",
    "TreegraftError",
    "draw",
    "extract",
    "iter_trees",
    "load_lexicon",
    "load_model",
    "read_trees",
    "restore",
    "score",
]

if TYPE_CHECKING:
    from .api import (
        Derivation,
        Drawing,
        Entries,
        Entry,
        Lexicon,
        Supertag,
        draw,
        extract,
        iter_trees,
        load_lexicon,
        read_trees,
        restore,
        score,
    )
    from .api.model import LoadedModel, load_model
else:

    def __getattr__(name: str) -> object:
        """Import the interface at its first use, so that the command starts at once."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = ".api.model" if name in ("LoadedModel", "load_model") else ".api"
        return getattr(import_module(module, __name__), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
