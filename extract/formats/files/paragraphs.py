"""Cut a text at its blank lines, which end a sentence in CoNLL-U and in derivations.conllup."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from ...errors import FormatError

_BLANK_LINES = re.compile(r"(\n\s*\n)")


def paragraphs(blocks: Iterable[str], longest: int) -> Iterator[tuple[int, str]]:
    r"""Yield each text between blank lines, after the number of its first line.

    The `blocks` may end anywhere. A paragraph of more than `longest` characters is an error.

    >>> list(paragraphs(["a\nb\n", " \n\nc"], longest=100))
    [(1, 'a\nb'), (5, 'c')]
    """
    line, rest, searched = 1, "", 0
    for text in chain(blocks, [None]):
        rest += "\n\n" if text is None else text  # The end of the file ends a paragraph too.
        if len(rest) > longest:
            raise FormatError(f"no sentence ends in {longest:,} characters", line=line)
        # A huge paragraph is searched again only when it has doubled, which keeps the time linear.
        if text is not None and len(rest) < 2 * searched:
            continue
        *parts, rest = _BLANK_LINES.split(rest)
        searched = len(rest)
        for part in parts:
            if part and not part.isspace():
                yield line, part
            line += part.count("\n")
