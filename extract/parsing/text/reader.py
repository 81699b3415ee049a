"""The one reader of sentences to parse: lines of text or tokens, or a table of items."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from ...errors import Complain, Problem, TreegraftError
from ...formats.files import STDIN, check_decoded
from .conllu import begins_conllu, conllu_items, conllu_words
from .items import (
    TITLE_LINES,
    Items,
    Stimulus,
    begins_table,
    has_table_name,
    read_items,
    refuse_workbook,
)
from .lines import Line, arriving_lines, bursts, lines_of, unwrapped
from .shown import shown_sentences, shown_words
from .styles import LineStyle, style_of
from .tokeniser import Tokeniser
from .tokens import AUTO, Tokens, folded

#: A line that opens phrases down to a tagged word, with a further bracket after that word's own.
_BRACKETED_TREE = re.compile(r"(?m)^(?:\S++\t)?[ \t]*+(?:\([^\s()]*+\s*+){2,}+[^()\n]++\)\s*+[()]")


class Input(NamedTuple):
    """Where the sentences are, and what the user has said about them."""

    path: str = STDIN
    kind: str = AUTO  #: One of the `INPUTS`.
    encoding: str | None = None
    column: str | None = None  #: In a table, the column with the sentences.
    name: str = ""  #: The file's name, if that is not its `path`.


class Numbered(NamedTuple):
    """A sentence. An empty line and a rejected sentence also take a number, and have no words."""

    number: int
    line: int  #: The line on which it, or its row, begins.
    tokens: Tokens
    cells: Sequence[object] = ()  #: The cells of its row, if it is from a table.
    shown: Sequence[str] = ()  #: Its words as they were written between spaces.
    source_text: str = ""  #: The whole line or cell that it is from, with any marks.


class SentenceReader:
    """Yields the numbered sentences of some input, and complains of those that it rejects.

    It reads the beginning of the input as soon as it is made, to see whether that is a table.
    """

    def __init__(
        self,
        source: Input,
        tokeniser: Tokeniser,
        limit: int,
        complain: Complain,
        content: str | Items | None = None,
        unmarked: Callable[[str], str] = str,
    ) -> None:
        """A sentence of more than `limit` words is rejected.

        If there is `content`, it is read in place of the file. `unmarked` takes a command's own
        marks out of a line or a cell.
        """
        self.source, self.tokeniser, self.limit, self.complain = source, tokeniser, limit, complain
        self._unmarked = unmarked
        self._count = self._accepted = self._rejected = 0
        refuse_workbook(source.name or source.path, source.path)
        is_table = has_table_name(source.name or source.path) or bool(source.column)
        arriving = _arriving(source, content)
        head = _head(arriving)
        self._arriving = chain(head, arriving)
        first = [line.text for line in head if line]
        self._is_conllu = source.kind == AUTO and begins_conllu(first)
        self._tells_of_numbers = content is None and not self._is_conllu
        self._table = content if isinstance(content, Items) else None
        if not (self._table or self._is_conllu) and (is_table or begins_table(first)):
            lines = [line.text for line in self._arriving if line]
            self._table = read_items(lines, source.column, source.path, complain)
        if source.kind == AUTO and not self._table and self._has_trees(first):
            advice = "for their words, use `treegraft convert --to conllu` first"
            raise TreegraftError(f"has bracketed trees, not sentences; {advice}", source.path)
        #: The sentences of a table, or the first lines of other input.
        self.sample = [item.sentence for item in self._table.items] if self._table else first

    def columns(self, taken: Collection[str]) -> list[str]:
        """Name each sentence's `cells`, avoiding the names that are `taken`."""
        return self._table.columns(taken) if self._table else []

    def __iter__(self) -> Iterator[Numbered]:
        return chain.from_iterable(self.bursts())

    def bursts(self) -> Iterator[Iterator[Numbered]]:
        """Group the sentences between pauses in the input. A file is one burst.

        At the end, input without any sentence is an error, so that no result is replaced by none.
        """
        if self._table:
            yield self._numbered(self._table.items)
        elif self._is_conllu:
            rows = (line.text for line in self._arriving if line)
            yield self._numbered(conllu_items(rows, self.source.path))
        for lines in bursts(self._arriving):
            if self.source.kind == AUTO:
                lines = unwrapped(lines, self._style)
            yield self._numbered(Stimulus(line.number, line.text, []) for line in lines)
        if not self._accepted:
            why = (
                "every sentence was rejected" if self._rejected else "there is no sentence to parse"
            )
            raise TreegraftError(why, self.source.path)

    def _has_trees(self, lines: Iterable[str]) -> bool:
        """Tell whether lines have bracketed trees that the command does not take for its marks."""
        unmarked = []
        for line in lines:
            with suppress(TreegraftError):  # The line will be rejected in its turn.
                unmarked.append(self._unmarked(line))
        return bool(_BRACKETED_TREE.search("\n".join(unmarked)))

    def _numbered(self, items: Iterable[Stimulus]) -> Iterator[Numbered]:
        for row, (line, text, cells) in enumerate(items, 1):
            for shown, tokens in self._sentences(line, text):
                self._count += 1
                if self._count != (row if self._table else line) and tokens.words:
                    self._tell_of_numbers(line)
                if (count := len(tokens.words)) > self.limit:
                    tokens = self._reject(line, f"{count:,} words; the limit is {self.limit:,}")
                if tokens.words:
                    self._accepted += 1
                yield Numbered(self._count, line, tokens, cells, shown, text)

    def _sentences(self, line: int, text: str) -> Iterator[tuple[list[str], Tokens]]:
        """Yield the sentences in a line or a cell. Only ordinary text can hold several."""
        tokeniser, kind = self.tokeniser, self.source.kind
        try:
            check_decoded(text, line)
            if self._is_conllu:  # Its words may have spaces in them.
                words = conllu_words(text, line)
                yield words, Tokens([" ".join(tokeniser(word).words) or word for word in words])
                return
            text = self._unmarked(text)
            words = shown_words(text)
            if kind != AUTO:
                yield words, tokeniser(text, kind)
            elif (style := self._style(text)) is LineStyle.PROSE:
                for shown in shown_sentences(words, tokeniser):
                    yield shown, tokeniser(" ".join(shown), "text")
            else:
                yield words, tokeniser(text, "tagged" if style is LineStyle.TAGGED else "tokens")
        except TreegraftError as error:
            yield [], self._reject(line, error.cause)

    def _style(self, text: str) -> LineStyle:
        return style_of(folded(text), self.tokeniser)

    def _reject(self, line: int, why: str) -> Tokens:
        self._rejected += 1
        self.complain(Problem(self.source.path, line, str(self._count), "rejected", why))
        return Tokens([])

    def _tell_of_numbers(self, line: int) -> None:
        """Say, once, that the sentences' numbers are no longer those of their lines."""
        if self._tells_of_numbers:
            self._tells_of_numbers = False
            unit = "row" if self._table else "line"
            why = f"not every {unit} is one sentence, so the numbers count sentences, not {unit}s"
            self.complain(Problem(self.source.path, line, "", "note", why))


def _arriving(source: Input, content: str | Items | None) -> Iterator[Line | None]:
    if content is None:
        return arriving_lines(source.path, source.encoding)
    return lines_of(content if isinstance(content, str) else "")


def _head(arriving: Iterator[Line | None]) -> list[Line | None]:
    """Read the lines in which a header is looked for. Once there are words, a pause ends them."""
    head: list[Line | None] = []
    filled = 0
    for line in arriving:
        head.append(line)
        if line and line.text.strip():
            filled += 1
        if filled == TITLE_LINES or (filled and line is None):
            break
    return head
