"""Lines as they arrive, and lines that were wrapped inside a sentence."""

import io
import os
import re
import select
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain
from typing import NamedTuple

from ...formats.files import STDIN
from .prose import OPENING, ends_with_stop, split_sentences
from .styles import LineStyle
from .tokens import read_lines

#: After so many seconds without input, all that has come is answered.
PAUSE = 0.05
#: A line of such a length may have been broken for lack of room.
FULL_LINE = range(40, 161)
#: No more lines than this are held back to be joined.
MOST_LINES = 100

_PLAIN_STOP = re.compile(r"[^\W\d]{4}\.$")


class Line(NamedTuple):
    number: int
    text: str


def arriving_lines(path: str, encoding: str | None) -> Iterator[Line | None]:
    """Yield the lines of a file, and None wherever a pipe or a terminal pauses."""
    for lines in read_lines(path, encoding):
        yield from map(Line._make, lines)
        if _has_paused(path):
            yield None


def lines_of(text: str) -> Iterator[Line]:
    """Yield the lines of a text, as if it were a file."""
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        yield Line(number, line.removesuffix("\n"))


def _has_paused(path: str) -> bool:
    if path != STDIN and os.path.isfile(path):
        return False
    with ExitStack() as stack:
        try:
            if path == STDIN:
                descriptor = sys.stdin.fileno()
            else:
                descriptor = os.open(path, os.O_RDONLY | getattr(os, "O_NONBLOCK", 0))
                stack.callback(os.close, descriptor)
            ready, _, _ = select.select([descriptor], [], [], PAUSE)
        except OSError:  # On Windows, a pipe cannot be asked.
            return True
    return not ready


def bursts(arriving: Iterator[Line | None]) -> Iterator[Iterator[Line]]:
    """Group the lines between pauses. Each burst must be used up before the next is taken."""
    for first in arriving:
        if first is not None:
            yield chain([first], iter(arriving.__next__, None))


def unwrapped(lines: Iterable[Line], style_of: Callable[[str], LineStyle]) -> Iterator[Line]:
    """Join the lines of a sentence of ordinary text that runs on from one line into the next.

    Full lines without a stop are held until another line ends the run. Once a run has shown
    that the text is wrapped, that run and all later ones of prose are joined.
    """
    run: list[Line] = []
    is_wrapped = False

    def is_prose() -> bool:
        return style_of(_joined(run).text) is LineStyle.PROSE

    def released() -> list[Line]:
        return [_joined(run)] if run and is_wrapped and is_prose() else run

    for line in lines:
        if not run and not _is_open(line, is_wrapped):
            yield line
        elif not line.text.strip() or style_of(line.text) in (LineStyle.TOKENS, LineStyle.TAGGED):
            yield from released()
            yield line
            run = []
        else:
            run.append(line)
            is_wrapped = is_wrapped or (_shows_wrapping(run) and is_prose())
            if not _is_open(line, is_wrapped) or len(run) == MOST_LINES:
                yield from released()
                run = []
    yield from released()


def _is_open(line: Line, is_wrapped: bool) -> bool:
    """Tell whether the next line may go on with this one. In wrapped text, it may after `U.S.`"""
    if len(text := line.text.strip()) not in FULL_LINE:
        return False
    return not (_PLAIN_STOP.search(text[-5:]) if is_wrapped else ends_with_stop(text))


def _shows_wrapping(run: Sequence[Line]) -> bool:
    """Tell whether the lines begin and end as sentences do, and the first breaks off in one."""
    first, *others = run
    if not others or _is_lower_case(first) or not ends_with_stop(others[-1].text.strip()):
        return False
    has_several = len(list(split_sentences(first.text, lambda word: False))) > 1
    return has_several or first.text.rstrip().endswith(",") or any(map(_is_lower_case, others))


def _joined(run: Sequence[Line]) -> Line:
    return Line(run[0].number, " ".join(line.text.strip() for line in run))


def _is_lower_case(line: Line) -> bool:
    return line.text.lstrip().lstrip(OPENING)[:1].islower()
