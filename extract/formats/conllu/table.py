"""Find the sentences of a CoNLL-U file, and read each as a table with a row for each word."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...errors import FormatError, Problem
from ...limits import MAX_CHARACTERS, MAX_WORDS
from ..common.delimited import TOO_LONG
from ..common.fields import one_line
from ..files import check_decoded
from ..files.paragraphs import paragraphs
from ..record import Record, Source, check_markup

COLUMNS = "ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"
NONE = "_"
NO_HEAD = -1  #: The head of a root.
UNIVERSAL_TAGS = frozenset(
    {"ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"}
    | {"PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"}
)
SENT_ID = re.compile(r"(?m)^#[ \t]*sent_id[ \t]*[= ](.*)")

#: Many programs that write CoNLL-X leave out its last two columns.
_SHORT_ROW = 8
_ROW = re.compile(r"(?m)^ *[0-9][-.0-9]*\s")
#: The id of a multiword token, such as `3-4`, or of an empty node, such as `5.1`.
_OTHER_ID = re.compile(r"[0-9]{1,9}[-.][0-9]{1,9}")
_POSITIONS = {str(number): number - 1 for number in range(MAX_WORDS + 1)}


class Table(NamedTuple):
    """A sentence as its file has it."""

    columns: dict[str, Sequence[str]]  #: The cells of the words, under the names in `COLUMNS`.
    heads: list[int]  #: The position of each word's head, counted from 0.
    lines: list[int]  #: The line of each word in the file.
    comments: list[str]
    #: The rows of multiword tokens and empty nodes, each with the number of words before it.
    other_rows: list[tuple[int, str]]
    repairs: list[str]

    def tags(self) -> list[str]:
        """List each word's UPOS, or its XPOS where it has none."""
        both = zip(self.columns["UPOS"], self.columns["XPOS"], strict=True)
        return [specific if universal == NONE else universal for universal, specific in both]

    def multiword_tokens(self) -> Iterator[tuple[range, str]]:
        """Yield the positions of the words in each multiword token, with the token's form."""
        for _, row in self.other_rows:
            id, form, *_ = row.split("\t")
            first, is_range, last = id.partition("-")
            if is_range:
                yield range(int(first) - 1, int(last)), form


def records(source: Source, blocks: Iterable[str]) -> Iterator[Record | Problem]:
    number = 0
    for line, text in paragraphs(blocks, 2 * MAX_CHARACTERS):
        if _ROW.search(text):
            number += 1
            yield Record(source, line, number, text, TOO_LONG if len(text) > MAX_CHARACTERS else "")
        else:
            yield Problem(source.path, line, "", "note", "text outside any sentence; passed over")


def id_in(text: str) -> str:
    comment = SENT_ID.search(text)
    return one_line(comment[1]) if comment else ""


def table_or_problem(record: Record) -> Table | Problem:
    """Do what `formats.parse` does, for a caller that needs no tree."""
    try:
        if record.fault:
            raise FormatError(record.fault)
        check_decoded(record.text, record.line)
        return table_of(record)
    except FormatError as error:
        line = error.line or record.line
        return Problem(record.source.path, line, record.id, "rejected", error.cause)


def table_of(record: Record) -> Table:
    """Read a sentence, or raise `FormatError`. The heads need not form a tree."""
    table = rows_of(record.text, record.line)
    length = len(table.lines)
    for cell, line in zip(table.columns["HEAD"], table.lines, strict=True):
        if (head := _POSITIONS.get(cell, length)) >= length:
            raise FormatError(f"the HEAD {cell[:40]!r} is no number from 0 to {length}", line=line)
        table.heads.append(head)
    return table


def rows_of(block: str, first_line: int) -> Table:
    """Read all of a sentence but its `heads`, which one that is still to be parsed lacks."""
    check_markup(block, "\n", "lines")
    table = Table({}, [], [], [], [], [])
    rows: list[list[str]] = []
    for line, text in enumerate(block.split("\n"), first_line):
        cells = text.split("\t")
        id = cells[0] = cells[0].strip()
        if id.startswith("#"):
            table.comments.append(text.lstrip().rstrip("\t"))
        elif _POSITIONS.get(id) == len(rows):
            rows.append(cells)
            table.lines.append(line)
        elif _OTHER_ID.fullmatch(id):
            table.other_rows.append((len(rows), "\t".join(_filled(cells, line))))
        elif rows or _ROW.match(text):
            raise FormatError(_why_no_row(cells, len(rows) + 1), line=line)
        elif text.strip():
            table.repairs.append(f"passed over the line {one_line(text)[:40]!r} above the words")
    if not rows:
        raise FormatError("the sentence has no row for a word")
    if all(len(cells) == _SHORT_ROW for cells in rows):
        rows = [[*cells, NONE, NONE] for cells in rows]
    table.columns.update(
        zip(COLUMNS, zip(*map(_filled, rows, table.lines), strict=True), strict=True)
    )
    _check_multiword_tokens(table)
    return table


def _filled(cells: list[str], line: int) -> list[str]:
    """Check that a row has ten cells, and tidy what a spreadsheet or an editor has left in it."""
    if len(cells) < len(COLUMNS) or "".join(cells[len(COLUMNS) :]).strip():
        raise FormatError(f"{len(cells)} columns instead of {len(COLUMNS)}", line=line)
    if not cells[1].strip(" "):
        raise FormatError("the FORM is empty", line=line)
    return [cell.strip(" ") or NONE for cell in cells[: len(COLUMNS)]]


def _why_no_row(cells: list[str], expected: int) -> str:
    if expected > MAX_WORDS:
        return f"more words than the limit of {MAX_WORDS:,}"
    if len(cells) == 1:
        return f"no tabs in the row {cells[0][:40]!r}"
    hint = "; a blank line must end each sentence" if cells[0] == "1" else ""
    return f"the ID is {cells[0][:40]!r} instead of {expected}{hint}"


def _check_multiword_tokens(table: Table) -> None:
    free = 0  # The position of the first word after the last token.
    for words, form in table.multiword_tokens():
        if not free <= words.start < words.stop <= len(table.lines):
            raise FormatError(f"the multiword token {form[:40]!r} has no words of its own")
        free = words.stop
