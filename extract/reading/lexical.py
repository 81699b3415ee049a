"""Surprisal from a language model, for a parser that is built on one.

Such a parser's own weights are ratios, and leave out the word's probability. The language model
supplies it, from the words as they were shown and with the earlier sentences of their text.
"""

from collections.abc import Sequence
from math import log, nan
from typing import Protocol, runtime_checkable

from ..parsing.incremental.parser import IncrementalParser
from ..parsing.text.tokens import Tokens
from .columns import Row


class _TextSoFar(Protocol):
    def surprisals(self, tokens: Tokens, shown: Sequence[str]) -> list[float]: ...


@runtime_checkable
class _OnLanguageModel(Protocol):
    """A scorer that has a language model. Its class is not imported, as that would load torch."""

    def begin_text(self) -> _TextSoFar | None: ...


class TextContext:
    """One text, whose sentences are given in their order."""

    def __init__(self, parser: IncrementalParser, bits: bool = False) -> None:
        scorer = parser.scorer
        self._unit, self._is_whole = log(2) if bits else 1.0, True
        if isinstance(scorer, _OnLanguageModel):
            self._text, self._is_whole = scorer.begin_text(), False

    def completed(self, rows: Sequence[Row], tokens: Tokens, shown: Sequence[str]) -> Sequence[Row]:
        """Give a sentence's rows the language model's figures. A count model's stay as they are."""
        if self._is_whole or not rows:
            return rows
        nats = self._text.surprisals(tokens, shown) if self._text else [nan] * len(rows)
        costs = [cost / self._unit for cost in nats]
        return [
            row
            | {
                "surprisal": cost,
                "lexical_surprisal": cost,
                "difficulty": cost + row["verification"],
            }
            for row, cost in zip(rows, costs, strict=True)
        ]
