"""Find the sentences in a file that marks where each begins and ends: XML and NEGRA export.

A *gap* is the text between two sentences. It may hold a head, tables, comments or the tags of a
subcorpus, and each record is told what of that surrounds it.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple, Protocol

from ...errors import FormatError, Problem
from ...limits import MAX_CHARACTERS, MAX_GAP
from ..record import Passage, Record, Source, Surroundings

_LONGEST_MARK = 200  #: characters that are enough for a mark, and for the id in an opening one
TOO_LONG = f"longer than the limit of {MAX_CHARACTERS:,} characters"


class FileLayout(Protocol):
    """Follows one file from gap to gap."""

    def cross(self, gap: str) -> tuple[tuple[Passage, ...], Surroundings]:
        """Share a gap out into what follows the last sentence, and what surrounds the next."""

    def end(self, gap: str) -> tuple[Passage, ...]:
        """Return what follows the file's last sentence."""


class _Segment(NamedTuple):
    """The text from one mark to the next. A sound sentence is both opened and closed."""

    line: int
    text: str
    opened: bool
    closed: bool


class Delimiters(NamedTuple):
    """How a format marks its sentences."""

    opening: str  #: as messages spell it
    closing: str
    #: Matches with a group `open`, `close` or `whole` (a sentence that is both at once); with
    #: `unfinished` for a comment that the text ends in; and with no group for any other comment.
    marks: re.Pattern[str]
    #: Searched in gaps. It matches with a group `word` for what belongs in a sentence, with
    #: `elsewhere` for a reference to another file, and with no group for what is harmless.
    strays: re.Pattern[str]
    new_layout: Callable[[], FileLayout]

    def records(self, source: Source, blocks: Iterable[str]) -> Iterator[Record | Problem]:
        """Cut a file into records. Each waits for the next, to learn what stands after it."""
        layout = self.new_layout()
        waiting: Record | None = None
        notes: list[Problem] = []  # on the gap after the waiting record
        gap, number = "", 0
        try:
            for segment in self._segments(blocks):
                if not segment.opened and not segment.closed:
                    gap = "" if segment.text.isspace() else segment.text
                    if not gap:
                        continue
                    if not any(self._strays(gap, "word")):
                        notes += self._references(source.path, segment.line, gap)
                        continue
                line, text, fault = self._sentence(segment)
                if not segment.opened:  # What seemed a gap is a sentence that has lost its start.
                    gap = ""
                after: tuple[Passage, ...] = ()
                if gap or source.surroundings.before:
                    after, surroundings = layout.cross(gap)
                    source = source._replace(surroundings=surroundings)
                if waiting:
                    yield _followed(waiting, after)
                yield from notes
                number += 1
                waiting, notes, gap = Record(source, line, number, text, fault), [], ""
        except FormatError:  # The sentences before the damage stand.
            if waiting:
                yield waiting
            yield from notes
            raise
        if waiting:
            yield _followed(waiting, layout.end(gap))
        yield from notes

    def _sentence(self, segment: _Segment) -> tuple[int, str, str]:
        """Return the line, the text and the fault of a segment's record.

        Of a faulty sentence only the start is kept, in which its id may be found.
        """
        line, text, opened, closed = segment
        if not opened:
            word = next(self._strays(text, "word"), None)
            line += text.count("\n", 0, word.start("word") if word else len(text))
            return line, "", f"the sentence has no {self.opening}"
        if len(text) > MAX_CHARACTERS:
            return line, text[:_LONGEST_MARK], TOO_LONG
        if not closed:
            return line, text[:_LONGEST_MARK], f"the sentence has no {self.closing}"
        return line, text, ""

    def _references(self, path: str, line: int, gap: str) -> Iterator[Problem]:
        """Yield a note on each reference to another file in a gap that begins at `line`."""
        start = 0
        for reference in self._strays(gap, "elsewhere"):
            line += gap.count("\n", start, reference.start())
            start = reference.start()
            what = reference["elsewhere"][:80]
            why = f"the reference {what!r} between sentences was not followed"
            yield Problem(path, line, "", "note", why)

    def _strays(self, text: str, group: str) -> Iterator[re.Match[str]]:
        return (stray for stray in self.strays.finditer(text) if stray.lastgroup == group)

    def _segments(self, blocks: Iterable[str]) -> Iterator[_Segment]:
        """Cut the text at each mark. What follows a block's last mark waits for the next block."""
        line, rest, opened = 0, "\n", False
        dropped = 0  # characters since the last mark that were too many to hold
        refused = False  # whether they began a sentence, which has then been reported
        for block in chain(blocks, [None]):
            text, start = rest + ("\n" if block is None else block), 0
            for mark in self.marks.finditer(text):
                kind = mark.lastgroup
                if kind == "unfinished" and block and len(text) - mark.start() <= MAX_CHARACTERS:
                    break
                if kind is None or kind == "unfinished":
                    continue
                cut = mark.end() if kind == "close" else mark.start()
                if kind != "close" and text[cut] == "\n":  # That line end is not the sentence's.
                    cut += 1
                if not refused and cut > start:
                    yield _Segment(line, text[start:cut], opened, kind == "close")
                line += text.count("\n", start, cut)
                start, opened, dropped, refused = cut, kind == "open", 0, False
                if kind == "whole":
                    yield _Segment(line, mark[0], opened=True, closed=True)
                    line, start = line + mark[0].count("\n"), mark.end()
            rest = text[start:]
            if block is None or len(rest) > MAX_CHARACTERS + _LONGEST_MARK:
                if not refused:
                    yield _Segment(line, rest, opened, closed=False)
                refused, opened = refused or opened, False
                dropped += len(rest) - _LONGEST_MARK
                line, rest = line + rest.count("\n", 0, -_LONGEST_MARK), rest[-_LONGEST_MARK:]
            if dropped > MAX_GAP:
                why = f"no sentence begins in {MAX_GAP:,} characters; the rest was not read"
                raise FormatError(why, line=line)


def _followed(record: Record, after: tuple[Passage, ...]) -> Record:
    """Add to a record's surroundings what stands after it."""
    if not after:
        return record
    surroundings = record.source.surroundings._replace(after=after)
    return record._replace(source=record.source._replace(surroundings=surroundings))
