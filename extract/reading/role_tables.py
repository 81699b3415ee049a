"""The tables of `treegraft roles`: the roles of whole sentences, or those known after each word."""

from collections.abc import Sequence
from typing import TextIO

from ..parsing.batch import SHARE, Parsing
from ..parsing.roles.parser import RoleParser
from ..parsing.roles.triples import Triple
from ..parsing.text.reader import SentenceReader
from .item_tables import ResultTable
from .sheets import Sheet

COLUMNS = "role", "argument", "predicate", "argument_position", "predicate_position"


def write_roles(
    parser: RoleParser,
    reader: SentenceReader,
    out: TextIO | Sheet,
    incremental: bool = False,
    jobs: int | None = None,
) -> None:
    """Write the roles of the sentences that the reader gives."""
    write = _write_prefix_roles if incremental else _write_final_roles
    write(parser, Parsing(parser, reader, jobs, SHARE), out)


def _write_final_roles(parser: RoleParser, parsing: Parsing, out: TextIO | Sheet) -> None:
    """Write a row for each triple of each whole sentence."""
    last = _last_columns(parser)
    table = ResultTable(out, COLUMNS, parsing.reader, last)
    for sentence, result in parsing.results(parser.final_roles):
        if result:
            words, roles = result
            rows = ((*_cells(each, words), *_last_cells(each, last)) for each in roles.triples)
            table.add(sentence, rows)


def _write_prefix_roles(parser: RoleParser, parsing: Parsing, out: TextIO | Sheet) -> None:
    """Write, after each word, a row for each triple that is known by then."""
    last = _last_columns(parser)
    table = ResultTable(out, ("position", "word", *COLUMNS, "expected"), parsing.reader, last)
    for sentence, result in parsing.results(parser.prefix_roles):
        words, prefixes = result or ((), ())
        rows = (
            (position, word, *_cells(each, words), each.category or None, *_last_cells(each, last))
            for position, (word, roles) in enumerate(zip(words, prefixes, strict=True), 1)
            for each in roles.triples
        )
        table.add(sentence, rows)


def _cells(triple: Triple, words: Sequence[str]) -> Sequence[object]:
    """Give a triple's cells, in the order of `COLUMNS`."""
    ends = triple.argument, triple.predicate
    return (
        "|".join(triple.roles),
        *(None if end is None else words[end] for end in ends),
        *(None if end is None else end + 1 for end in ends),
    )


def _last_columns(parser: RoleParser) -> Sequence[str]:
    """Name the fields of a triple that only a model with an encoder fills."""
    return ["thematic_fit"] if parser.tables.vectors else []


def _last_cells(triple: Triple, columns: Sequence[str]) -> Sequence[object]:
    return [getattr(triple, name) for name in columns]
