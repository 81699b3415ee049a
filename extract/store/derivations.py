"""Write and read derivations.conllup, which has a block of rows for each sentence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import repeat
from pathlib import Path

from ..errors import FormatError
from ..formats.files import check_decoded, decode, read_bytes
from ..formats.files.paragraphs import paragraphs
from ..formats.record import check_markup
from ..limits import MAX_CHARACTERS, MAX_MARKUP, MAX_WORDS
from ..runtime.caches import Memo
from ..tag import NONE, Derivation, Template, TreeKind
from ..trees.label import WRAPPERS
from . import names

COLUMNS = (
    "ID",
    "FORM",
    "LEMMA",
    "XPOS",
    "HEAD",
    "DEPREL",
    "TAG:SUPERTAG",
    "TAG:FUNCTION",
    "TAG:PREDICTED_AT",
    "TAG:PREDICTION",
    "TAG:ORIGIN",
    "TAG:INDEX",
    "TAG:ROLE",
    "TAG:MORPH",
    "TAG:FAMILY",
)
HEADER = f"# global.columns = {' '.join(COLUMNS)}\n"
#: A file from another program may lack any column but these.
_REQUIRED = "ID", "FORM", "HEAD", "TAG:SUPERTAG"

#: The column DEPREL names the operation that attaches a word's tree.
OPERATIONS = {
    TreeKind.INITIAL: "substitution",
    TreeKind.AUXILIARY: "adjunction",
    TreeKind.SISTER: "sister-adjunction",
}
_OPERATION_OF: Memo[str, str] = Memo(lambda supertag: OPERATIONS[Template.parse(supertag).kind])

# Looking a number's text up is quicker than formatting it for each word.
_NUMBERS = [str(number) for number in range(MAX_WORDS + 1)]
_IDS = _NUMBERS[1:]
_IDS_OR_NONE = [NONE, *_IDS]

_NO_WRAPPER = "none"
_BLANK_COLUMN = repeat(NONE)
_ROW = re.compile(r"(?m)^[^\S\n]*+[^#\s]")
#: A block may be longer than the tree that it is from, since supertags repeat the labels.
_LONGEST_BLOCK = 5 * MAX_CHARACTERS
#: It may also have more nodes, since some are added, and prediction trees repeat them.
_MOST_NODES = 4 * MAX_MARKUP


def format_derivation(derivation: Derivation) -> str:
    """Write a sentence's block, with the blank line after it."""
    operations = list(map(_OPERATION_OF.__getitem__, derivation.supertags))
    operations[derivation.heads.index(0)] = "root"
    lemmas, morphology = derivation.lemmas, derivation.morphology
    predicted_at = derivation.predicted_at
    rows = zip(
        _IDS,
        derivation.words,
        [lemma or NONE for lemma in lemmas] if lemmas else _BLANK_COLUMN,
        derivation.tags,
        map(_NUMBERS.__getitem__, derivation.heads),
        operations,
        derivation.supertags,
        derivation.functions or _BLANK_COLUMN,
        map(_IDS_OR_NONE.__getitem__, predicted_at) if predicted_at else _BLANK_COLUMN,
        derivation.predictions or _BLANK_COLUMN,
        derivation.origins or _BLANK_COLUMN,
        derivation.indices or _BLANK_COLUMN,
        derivation.roles or _BLANK_COLUMN,
        [features or NONE for features in morphology] if morphology else _BLANK_COLUMN,
        derivation.families or _BLANK_COLUMN,
        strict=False,
    )
    comments = f"# sent_id = {derivation.id}\n"
    if derivation.wrapper != "":
        comments += f"# wrapper = {derivation.wrapper or _NO_WRAPPER}\n"
    if derivation.conllu:
        comments += f"# conllu = {derivation.conllu}\n"
    return comments + "\n".join(map("\t".join, rows)) + "\n\n"


class Blocks:
    """The blocks of a derivation file or of an output folder's, each after its first line's number.

    Cutting the file into blocks is cheap, so one process does it, and workers parse the blocks.
    """

    def __init__(self, path: str | Path) -> None:
        self.path = str(Path(path) / names.DERIVATIONS if Path(path).is_dir() else path)
        self.columns: list[str] = []  #: They are known once the first block has been read.

    def __iter__(self) -> Iterator[tuple[int, str]]:
        try:
            for line, block in paragraphs(decode(read_bytes(self.path)), _LONGEST_BLOCK):
                if not self.columns:
                    self.columns = _declared_columns(block)
                if _ROW.search(block):
                    yield line, block
            if not self.columns:
                raise FormatError("is empty")
        except FormatError as error:
            raise FormatError(error.cause, self.path, error.line) from None


def _declared_columns(first_block: str) -> list[str]:
    """Read the names of the columns from the first line of a file."""
    first_line, _, _ = first_block.lstrip().partition("\n")
    key, _, value = first_line.partition("=")
    if key.split() != ["#", "global.columns"]:
        raise FormatError("not a derivation file: it must begin with # global.columns", line=1)
    columns = value.split()
    for name in _REQUIRED:
        if name not in columns:
            raise FormatError(f"the column {name} is missing", line=1)
    return columns


def read_derivations(path: str | Path) -> Iterator[Derivation]:
    """Read the derivations in a file, or in an output folder."""
    blocks = Blocks(path)
    for line, block in blocks:
        yield parse_derivation(block, blocks.columns, blocks.path, line)


def parse_derivation(block: str, columns: Sequence[str], path: str, line: int) -> Derivation:
    r"""Read one block, which begins at `line` of the file `path`.

    >>> block = "# sent_id = s1\n1\tRain\t0\t(NP (NN <>))"
    >>> derivation = parse_derivation(block, ["ID", "FORM", "HEAD", "TAG:SUPERTAG"], "a.conllup", 2)
    >>> derivation.id, derivation.words, derivation.heads
    ('s1', ('Rain',), [0])
    """
    comments: dict[str, str] = {}
    rows = []
    try:
        check_decoded(block, line)
        if len(block) > MAX_MARKUP:
            _check_size(block)
        for number, row in enumerate(block.split("\n"), line):
            if row.startswith("#"):
                key, _, value = row[1:].partition("=")
                comments[key.strip()] = value.strip()
            elif row.strip():
                cells = row.split("\t")
                if len(cells) != len(columns):
                    why = f"{len(cells)} columns instead of {len(columns)}"
                    raise FormatError(why, line=number)
                rows.append(cells)
        table = dict(zip(columns, zip(*rows, strict=True), strict=False))
        return _derivation(table, comments, line)
    except FormatError as error:
        raise FormatError(error.cause, path, error.line or line) from None


def _check_size(block: str) -> None:
    """Refuse a sentence before parsing it takes gigabytes."""
    check_markup(block, "\n", "lines")
    check_markup(block, "\t", "cells")
    if block.count("(") > _MOST_NODES:
        raise FormatError(f"its trees have more than {_MOST_NODES:,} nodes")


def _derivation(
    table: Mapping[str, Sequence[str]], comments: Mapping[str, str], line: int
) -> Derivation:
    """Make a derivation from a block's columns. A column of nothing but `_` counts as missing."""
    length = len(table.get("ID", ()))
    if not length or list(table["ID"]) != _IDS[:length]:
        raise FormatError(f"the words must be numbered 1, 2, 3, ... up to at most {MAX_WORDS:,}")
    if "" in table["FORM"]:
        raise FormatError("a word is empty")
    filled = {name: cells for name, cells in table.items() if cells.count(NONE) < length}
    heads = _numbers(table["HEAD"], "HEAD")
    predicted_at = None
    if cells := filled.get("TAG:PREDICTED_AT"):
        predicted_at = _numbers(["0" if c == NONE else c for c in cells], "TAG:PREDICTED_AT")
    wrapper = comments.get("wrapper", "")
    return Derivation(
        id=comments.get("sent_id", f"line-{line}"),
        words=table["FORM"],
        tags=filled.get("XPOS") or [NONE] * length,
        heads=heads,
        supertags=table["TAG:SUPERTAG"],
        lemmas=_with_empty_cells(filled.get("LEMMA")),
        morphology=_with_empty_cells(filled.get("TAG:MORPH")),
        functions=filled.get("TAG:FUNCTION"),
        predicted_at=predicted_at,
        predictions=filled.get("TAG:PREDICTION"),
        origins=filled.get("TAG:ORIGIN"),
        indices=filled.get("TAG:INDEX"),
        roles=filled.get("TAG:ROLE"),
        families=filled.get("TAG:FAMILY"),
        wrapper=wrapper if wrapper in WRAPPERS else None,
        line=line,
        conllu=comments.get("conllu", ""),
    )


def _numbers(cells: Sequence[str], column: str) -> list[int]:
    try:
        return list(map(int, cells))
    except ValueError:
        raise FormatError(f"{column} must hold numbers") from None


def _with_empty_cells(cells: Sequence[str] | None) -> list[str] | None:
    """Turn each `_` into the empty string, by which a sentence marks an unknown lemma."""
    return ["" if cell == NONE else cell for cell in cells] if cells else None
