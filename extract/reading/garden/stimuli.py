"""Read the sentences to follow, each with what its marks say about it."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import Literal

from ...errors import Complain, FormatError, Problem
from ...parsing.text.reader import Input, Numbered, SentenceReader
from ...parsing.text.styles import LineStyle, style_of
from ...parsing.text.tokens import AUTO
from ..sheets import MISSING
from .account import Referee
from .intention import Intention, count_letters
from .marks import MarkedText, read_marks

_NONE = "", MISSING


class Stimuli:
    """Yields each sentence that has words, with its `Intention`."""

    def __init__(
        self, source: Input, referee: Referee, complain: Complain, critical: str | None = None
    ) -> None:
        """`critical` names the column of a table of items that has the critical words."""
        self._referee, self._has_marks = referee, source.kind == AUTO
        self.reader = SentenceReader(
            source, referee.tokeniser, referee.max_words, complain, unmarked=self._unmarked
        )
        self._critical = None
        if critical:
            columns = [name.lower() for name in self.reader.columns(())]
            if critical.lower() not in columns:
                raise FormatError(f"no column is called {critical!r}", source.path)
            self._critical = columns.index(critical.lower())

    def __iter__(self) -> Iterator[tuple[Numbered, Intention]]:
        for _, of_one_line in groupby(self.reader, attrgetter("line")):
            letters, marked = 0, None  # So many letters of the line come before the sentence.
            for sentence in of_one_line:
                try:
                    if words := sentence.tokens.words:
                        marked = marked or self._marked_line(sentence)
                        yield sentence, marked.intention(words, letters, self._referee.tags)
                except FormatError as error:
                    self.complain(sentence, "rejected", error.cause)
                letters += sum(map(count_letters, sentence.shown))

    def complain(self, sentence: Numbered, status: Literal["rejected", "note"], why: str) -> None:
        place = self.reader.source.path, sentence.line, str(sentence.number)
        self.reader.complain(Problem(*place, status, why))

    def _marked_line(self, sentence: Numbered) -> MarkedText:
        """Read the marks of the line or the row that a sentence is from."""
        words, tags = sentence.tokens
        marked = MarkedText(" ".join(words)) if tags else self._read(sentence.source_text)
        if self._critical is not None and (cell := sentence.cells[self._critical]) not in _NONE:
            marked.name_critical(str(cell))
        return marked

    def _unmarked(self, line: str) -> str:
        return self._read(line).text

    def _read(self, line: str) -> MarkedText:
        """Read a line's marks. Where every word has a tag, those bind all analyses instead."""
        if self._has_marks and style_of(line, self._referee.tokeniser) is not LineStyle.TAGGED:
            return read_marks(line, self._referee.labels)
        return MarkedText(line)
