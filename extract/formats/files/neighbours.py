"""Settle the encoding of a file with too few accents by the other files of its corpus."""

import os
from collections.abc import Iterable

from ...errors import FormatError
from ...runtime.caches import Memo
from .content import gather, read_bytes
from .encoding import UTF8, WESTERN, Guess, recognise
from .text import SAMPLE

_ASCII = bytes(range(128))


class Neighbours:
    """The files of a corpus, as witnesses to what a byte stands for. None is read until needed."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._paths = list(paths)
        self._bytes_in: Memo[str, set[int]] = Memo(
            lambda path: set(_start_of(path).translate(None, _ASCII))
        )
        self._guesses: Memo[str, Guess] = Memo(lambda path: recognise(_start_of(path)))
        self._witnessed: Memo[int, str | None] = Memo(self._encoding_with)

    def settle(self, path: str, unsure: Guess) -> str | None:
        """Name the encoding in which files that are sure of theirs have all this file's bytes.

        Another script uses nearly every byte, so it counts only if the file itself suggested it.
        """
        encodings = {self._witnessed[byte] for byte in self._bytes_in[path]}
        is_settled = len(encodings) == 1 and encodings <= {WESTERN, unsure.encoding, *unsure.rivals}
        return encodings.pop() if is_settled else None

    def _encoding_with(self, byte: int) -> str | None:
        guesses = (self._guesses[path] for path in self._paths if byte in self._bytes_in[path])
        return next(
            (each.encoding for each in guesses if each.sure and each.encoding != UTF8), None
        )


def _start_of(path: str) -> bytes:
    """Read a sample of a file. A damaged one tells nothing, and a pipe can be read only once."""
    if not os.path.isfile(path):
        return b""
    try:
        return gather(b"", read_bytes(path), lambda content: len(content) >= SAMPLE)[:SAMPLE]
    except FormatError:
        return b""
