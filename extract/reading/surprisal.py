"""The table of `treegraft surprisal` that has a row for each token. `measures` has the figures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import isnan, log
from typing import TextIO

from ..errors import TreegraftError
from ..parsing.batch import SHARE, Parsing
from ..parsing.incremental.beam import AfterWord
from ..parsing.incremental.parser import IncrementalParser
from ..parsing.incremental.word_classes import is_word_class
from ..parsing.text.items import FOR_WORD_TABLES
from ..parsing.text.reader import Numbered, SentenceReader
from ..parsing.text.shown import owners_of
from ..parsing.text.tokens import AUTO, Tokens
from .columns import MEASURES, Row
from .item_tables import ResultTable
from .lexical import TextContext
from .measures import measures
from .sheets import Sheet
from .structure import referents_of_model

#: Programs find these columns, and an item's after them, by their places. So all others follow.
_FIRST_COLUMNS = (
    *("position", "word", "surprisal", "verification", "difficulty"),
    *("supertag", "unknown", "token"),
)
_LAST_COLUMNS = (
    *(name for name in MEASURES if name not in _FIRST_COLUMNS),
    *("shown_position", "shown_word"),
)
#: So many lines of one word each, and no others, are taken for a text with a word on each line.
_SINGLE_WORDS = 4
_WORD = re.compile(r"[^\W\d]\S*")


def rows(parser: IncrementalParser, tokens: Tokens, readings: Sequence[AfterWord]) -> Sequence[Row]:
    """Measure each token of a lone sentence, from the readings of `parser.analyse(tokens)`."""
    return TextContext(parser).completed(_own_rows(parser, tokens, readings), tokens, tokens.words)


def _own_rows(
    parser: IncrementalParser, tokens: Tokens, readings: Sequence[AfterWord], bits: bool = False
) -> list[Row]:
    """Give the figures that the search has. A `TextContext` must still complete them."""
    seen = parser.scorer.sentence(tokens.words).tokens
    measured = measures(readings, referents_of_model(parser.model))
    found = []
    for position, figures in enumerate(measured):
        row: Row = figures._asdict()
        if bits:
            row |= {name: row[name] / log(2) for name in row if MEASURES[name].in_nats}
        row.update(
            position=position + 1,
            word=tokens.words[position],
            difficulty=row["surprisal"] + row["verification"],
            supertag=readings[position].analyses[0].step.template.text,
            unknown=is_word_class(seen[position]),
            token=seen[position],
        )
        found.append(row)
    return found


def difficulties(
    parser: IncrementalParser, sentences: Sequence[Tokens], bits: bool = False
) -> Iterator[list[Row]]:
    """Measure each sentence in one pass. A retry would revise rows in the light of later words."""
    for tokens in sentences:
        yield _own_rows(parser, tokens, parser.analyse(tokens).readings, bits)


class SurprisalTable:
    """A table with a row for each token, which also names the shown word that it is part of."""

    def __init__(self, out: TextIO | Sheet, reader: SentenceReader) -> None:
        self._table = ResultTable(out, _FIRST_COLUMNS, reader, _LAST_COLUMNS)

    def add(self, sentence: Numbered, measured: Sequence[Row]) -> None:
        """Write the `rows` of a sentence that has words."""
        owners, columns = owners_of(sentence.tokens, sentence.shown), _FIRST_COLUMNS + _LAST_COLUMNS
        complete = (
            row | {"shown_position": owner + 1, "shown_word": sentence.shown[owner]}
            for row, owner in zip(measured, owners, strict=True)
        )
        self._table.add(sentence, ([row[name] for name in columns] for row in complete))


@dataclass
class MeasuredWords:
    """How many tokens the parser has read."""

    total: int = 0
    unknown: int = 0
    without_figures: int = 0

    def add(self, measured: Sequence[Row]) -> None:
        self.total += len(measured)
        self.unknown += len([row for row in measured if row["unknown"]])
        self.without_figures += len([row for row in measured if isnan(row["surprisal"])])

    def __str__(self) -> str:
        return (
            f"Words: {self.total:,}. Unknown: {self.unknown:,}."
            f" Without figures: {self.without_figures:,}."
        )


def write_difficulties(
    parser: IncrementalParser,
    reader: SentenceReader,
    out: TextIO | Sheet,
    jobs: int | None = None,
    bits: bool = False,
) -> MeasuredWords:
    """Write a table with a row for each token that the reader gives."""
    _refuse_single_words(reader)
    table, words = SurprisalTable(out, reader), MeasuredWords()
    # A worker gets only a few sentences at a time, since each of them takes long.
    parsing = Parsing(parser, reader, jobs, batch=SHARE)
    context, line = TextContext(parser, bits), 0
    for sentence, measured in parsing.results(partial(difficulties, parser, bits=bits)):
        if sentence.line != line:  # Lines may be the items of an experiment, so each is a text.
            context, line = TextContext(parser, bits), sentence.line
        if measured:
            table.add(sentence, context.completed(measured, sentence.tokens, sentence.shown))
            words.add(measured)
    return words


def _refuse_single_words(reader: SentenceReader) -> None:
    """Words that were meant as one text must not get the figures of sentences of their own."""
    lines = [line for line in reader.sample if line.strip()]
    # The first line may be a header, and the numbers beside a word may be its times.
    has_one_word = all(len(_WORD.findall(line)) <= 1 for line in lines[1:])
    if reader.source.kind == AUTO and len(lines) >= _SINGLE_WORDS and has_one_word:
        why = "has one word on each row; if these are whole sentences, say so with --input text"
        raise TreegraftError(f"{why}. {FOR_WORD_TABLES}", reader.source.path)
