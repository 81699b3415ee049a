"""A sentence's derivation, as the columns of derivations.conllup."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import unquote

from ..errors import DerivationError
from ..runtime.caches import CACHE_SIZE
from ..trees.label import Label
from ..trees.spelling import percent_encoded
from .parts import Part
from .template import Template

NONE = "_"  #: An empty cell.


@dataclass(slots=True)
class Derivation:
    """Which tree each word anchors, and whose tree it attaches to, in plain text and numbers.

    Each column has an entry for each word. A column that holds nothing but `_` is None.
    """

    id: str
    words: Sequence[str]
    tags: Sequence[str]
    heads: Sequence[int]  #: Counted from 1. The root has 0.
    supertags: Sequence[str]
    functions: Sequence[str] | None = None  #: See `labelled_parts`.
    indices: Sequence[str] | None = None  #: See `labelled_parts`.
    #: How to put the transparent phrases back, and to make the branches cross again.
    origins: Sequence[str] | None = None
    #: Counted from 1; 0 for a tree that is not predicted.
    predicted_at: Sequence[int] | None = None
    predictions: Sequence[str] | None = None
    lemmas: Sequence[str] | None = None
    morphology: Sequence[str] | None = None
    roles: Sequence[str] | None = None
    wrapper: str | None = ""  #: The label of the source's outermost bracket, if it is a wrapper.
    line: int = 0  #: Where it stands, if it was read from a file.
    families: Sequence[str] | None = None  #: The name of each verb's tree family.
    conllu: str = ""  #: See `Sentence.conllu`.

    @property
    def templates(self) -> list[Template]:
        return [Template.parse(text) for text in self.supertags]

    @property
    def has_moves(self) -> bool:
        """Whether any origin is that of a moved node, and not of a transparent phrase."""
        entries = " ".join(self.origins or ()).split(" ")
        return any(entry not in ("", NONE) and "<" not in entry for entry in entries)


def labelled_parts(template: Template) -> list[Part]:
    """List the nodes that TAG:FUNCTION and TAG:INDEX have entries for, in the order of those.

    They are the spine from the top down, the trunk from the top down, and then the empty nodes.
    Functions and indices describe a node's upper half, so they stay with the site when a tree
    adjoins there. An auxiliary tree's root has no upper half, and its entry is that of the foot.
    """
    return [*reversed(template.spine), *template.trunk, *template.empties]


@lru_cache(maxsize=CACHE_SIZE)
def write_suffixes(*suffixes: str) -> str:
    """Write a cell of TAG:FUNCTION or TAG:INDEX, from the suffix of each of the `labelled_parts`.

    A suffix loses its first hyphen, and blank entries at the end are left out.

    >>> write_suffixes("", "-SBJ-TMP", "=2", "")
    '_ SBJ-TMP =2'
    """
    entries = [percent_encoded(_without_hyphen(suffix)) for suffix in suffixes]
    while entries and not entries[-1]:
        entries.pop()
    return " ".join(entry or NONE for entry in entries) or NONE


def full_labels(template: Template, functions: str, indices: str) -> dict[Part, Label]:
    """Give the `labelled_parts` their functions and indices back, from those two cells."""
    parts = labelled_parts(template)
    suffixes = _read_suffixes(functions, len(parts)), _read_suffixes(indices, len(parts))
    labels = {}
    for part, function, index in zip(parts, *suffixes, strict=True):
        bare = template.foot.label if template.foot and part is template.root else part.label
        labels[part] = Label.of(bare.category, function, index, bare.empty, bare.added)
    return labels


@lru_cache(maxsize=CACHE_SIZE)
def _read_suffixes(cell: str, count: int) -> list[str]:
    suffixes = ["" if entry == NONE else _with_hyphen(unquote(entry)) for entry in cell.split(" ")]
    if len(suffixes) > count:
        raise DerivationError(f"{cell[:80]!r} has more entries than its supertag has nodes")
    return suffixes + [""] * (count - len(suffixes))


def _without_hyphen(suffix: str) -> str:
    return suffix[1:] if suffix.startswith("-") and suffix[1:2].isalnum() else suffix


def _with_hyphen(entry: str) -> str:
    return f"-{entry}" if entry[:1].isalnum() else entry
