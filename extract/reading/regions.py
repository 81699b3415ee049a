"""Give each row of a word table the measures of its word or region.

The table's texts are cut into sentences and tokens, which the parser measures or gold trees do.
Each token then goes back to the region that it is part of.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from math import nan
from typing import NamedTuple

from ..errors import Complain, Problem, TreegraftError
from ..parsing.batch import SHARE
from ..parsing.incremental.parser import IncrementalParser
from ..parsing.models import tokeniser_of
from ..parsing.text.shown import owners_of, shown_sentences
from ..parsing.text.styles import LineStyle, style_of
from ..parsing.text.texts import Text, texts_of
from ..parsing.text.tokeniser import Tokeniser
from ..parsing.text.tokens import AUTO, Tokens, folded
from ..parsing.text.word_table import WordTable
from ..runtime.workers import chunked, in_order
from .columns import MEASURES, Measure, Row
from .item_tables import names_beside
from .lexical import TextContext
from .sheets import Sheet
from .surprisal import MeasuredWords, difficulties

#: These columns say where a region stands in its text.
_PLACE_COLUMNS = "sentence_number", "sentence_position", "sentence_end", "tokens"
_KINDS = {LineStyle.TOKENS: "tokens", LineStyle.TAGGED: "tagged"}


class MeasuredSentence(NamedTuple):
    """A sentence of a text. It has no tokens if it could not be measured."""

    tokens: Sequence[Row] = ()
    owners: Sequence[int] = ()  #: For each token, the position of its shown word in the text.


class _CutSentence(NamedTuple):
    tokens: Tokens
    owners: Sequence[int]
    shown: Sequence[str] = ()


def write_word_difficulties(
    parser: IncrementalParser,
    table: WordTable,
    out: Sheet,
    complain: Complain,
    jobs: int | None = None,
    bits: bool = False,
) -> MeasuredWords:
    """Write the table with the parser's measures. A sentence is parsed once, however often read."""
    texts, tokeniser = texts_of(table, complain), tokeniser_of(parser.model)
    cutter = _TextCutter(table, tokeniser, parser.max_words, complain)
    cut = [list(cutter.sentences(text)) for text in texts]
    different = list({sentence.tokens: None for sentence in chain(*cut) if sentence.tokens.words})
    batches = chunked(different, lambda tokens: 1, SHARE)
    results = chain.from_iterable(in_order(partial(_measured, parser, bits), batches, jobs))
    rows, words = dict(zip(different, results, strict=True)), MeasuredWords()
    for measured in rows.values():
        words.add(measured)
    sentences = [list(_in_context(own, rows, TextContext(parser, bits))) for own in cut]
    with_unknown = {**MEASURES, "unknown": Measure(any, "Whether a token is unknown to the model.")}
    write_regions(table, zip(texts, sentences, strict=True), with_unknown, out, complain)
    return words


def _measured(parser: IncrementalParser, bits: bool, batch: Sequence[Tokens]) -> list[list[Row]]:
    return list(difficulties(parser, batch, bits))


def _in_context(
    text: Iterable[_CutSentence], rows: Mapping[Tokens, Sequence[Row]], context: TextContext
) -> Iterator[MeasuredSentence]:
    for tokens, owners, shown in text:
        yield MeasuredSentence(context.completed(rows.get(tokens, ()), tokens, shown), owners)


class _TextCutter(NamedTuple):
    """Cuts the texts of a table into sentences. If the user names their `kind`, each is one."""

    table: WordTable
    tokeniser: Tokeniser
    limit: int  #: A sentence of more tokens is rejected.
    complain: Complain

    def sentences(self, text: Text) -> Iterator[_CutSentence]:
        regions = [region for region in text for _ in region.words]
        words = [word for region in text for word in region.words]
        kind, start = self.table.kind, 0
        sentences = list(shown_sentences(words, self.tokeniser)) if kind == AUTO else [words]
        if kind == AUTO:
            kind = _KINDS.get(style_of(folded(" ".join(words)), self.tokeniser), "text")
        for shown in sentences:
            try:
                tokens = self._tokens(shown, kind)
                owners = [start + owner for owner in owners_of(tokens, shown)]
                yield _CutSentence(tokens, owners, shown)
            except TreegraftError as error:
                line = self.table.rows[regions[start].rows[0]].line
                self.complain(Problem(self.table.path, line, "", "rejected", error.cause))
                yield _CutSentence(Tokens(()), ())
            start += len(shown)

    def _tokens(self, shown: Sequence[str], kind: str) -> Tokens:
        """Cut a sentence into tokens, in a form that can be a dictionary's key."""
        words, tags = self.tokeniser(" ".join(shown), kind)
        if len(words) > self.limit:
            why = f"a sentence of {len(words):,} words; the limit is {self.limit:,}"
            raise TreegraftError(f"{why}. If the text has no stops, give its sentences to --group")
        return Tokens(tuple(words), tags and tuple(tags))


def write_regions(
    table: WordTable,
    texts: Iterable[tuple[Text, Sequence[MeasuredSentence]]],
    measures: Mapping[str, Measure],
    out: Sheet,
    complain: Complain,
) -> None:
    """Write each row of the table as it was, and after it the place and measures of its region."""
    without_tokens = [None, None, None, 0, *(nan for _ in measures)]
    added: list[Sequence[object]] = [without_tokens] * len(table.rows)
    for text, sentences in texts:
        for region, cells in _regions(text, sentences, measures).items():
            for row in text[region].rows:
                added[row] = cells
    names = names_beside(table.header, [*_PLACE_COLUMNS, *measures], table.path, complain)
    out.begin([*table.header, *names])
    given = table.values or [row.cells for row in table.rows]
    out.add(chain(own, cells) for own, cells in zip(given, added, strict=True))


def _regions(
    text: Text, sentences: Sequence[MeasuredSentence], measures: Mapping[str, Measure]
) -> dict[int, list[object]]:
    """Make the cells for each region of a text that has tokens. Its first token gives its place."""
    region_of = [position for position, region in enumerate(text) for _ in region.words]
    tokens: dict[int, list[Row]] = defaultdict(list)
    places: dict[int, tuple[int, int]] = {}
    ends = set()
    for number, sentence in enumerate(sentences, 1):
        regions = [region_of[owner] for owner in sentence.owners]
        for token, region in zip(sentence.tokens, regions, strict=True):
            tokens[region].append(token)
            places.setdefault(region, (number, region - regions[0] + 1))
        ends.update(regions[-1:])
    return {
        region: [
            *places[region],
            region in ends,
            len(own),
            *(how.over_tokens([token[name] for token in own]) for name, how in measures.items()),
        ]
        for region, own in tokens.items()
    }
