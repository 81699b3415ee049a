"""A CCG derivation as it is drawn: the words in a row, and a line under what each step combines."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from ..ccg import Step
from .characters import columns, visible

GUTTER = 2  #: The characters between two words' columns.

_GOES_ON = "..."  #: It stands in the place of the rule where a line goes on in the next strip.


class Inference(NamedTuple):
    """A line with the name of its rule at the end, and a category below it."""

    words: range
    rule: str
    category: str


class Proof(NamedTuple):
    """Some words, and rows of inferences. The first row has the words' own categories."""

    words: Sequence[str]
    rows: list[list[Inference]]

    def within(self, words: range) -> "Proof":
        """Cut out the columns of some words. A line that reaches further is cut short."""
        rows = [
            [
                Inference(
                    range(max(span.start, words.start) - words.start, stop - words.start),
                    rule if stop == span.stop else _GOES_ON,
                    category if stop == span.stop else "",
                )
                for span, rule, category in row
                if span.start < words.stop and (stop := min(span.stop, words.stop)) > words.start
            ]
            for row in self.rows
        ]
        return Proof(self.words[words.start : words.stop], [row for row in rows if row])

    def edges(self) -> list[int]:
        """Give the character at which each column begins, and then the end of the last gutter."""
        widths = [columns(word) + GUTTER for word in self.words]
        for row in self.rows:
            for span, rule, category in row:
                needed = max(columns(category), len(rule) + 1) + GUTTER
                widths[span[-1]] += max(needed - sum(widths[span.start : span.stop]), 0)
        return [0, *accumulate(widths)]

    def strips(self, limit: int) -> Iterator["Proof"]:
        """Cut it between words, into parts of at most `limit` characters if that is possible."""
        edges, start = self.edges(), 0
        while start < len(self.words):
            stop = start + 1
            while stop < len(self.words) and edges[stop + 1] - edges[start] - GUTTER <= limit:
                stop += 1
            # A category that had room under more words may widen the strip.
            while (strip := self.within(range(start, stop))).edges()[-1] - GUTTER > limit:
                if stop == start + 1:
                    break
                stop -= 1
            yield strip
            start = stop


def proof_of(top: Step, words: Sequence[str]) -> Proof:
    """Put each step into the row below the lowest of its children."""
    rows: list[list[Inference]] = []
    placed: dict[Step, tuple[int, range]] = {}
    for step in reversed(top.preorder()):
        row, span = 0, range(step.word, step.word + 1)
        if above := [placed[child] for child in step.children]:
            row = 1 + max(number for number, _ in above)
            span = range(above[0][1].start, above[-1][1].stop)
        placed[step] = row, span
        if row == len(rows):
            rows.append([])
        rows[row].append(Inference(span, step.rule, visible(step.label)))
    return Proof(list(map(visible, words)), [row[::-1] for row in rows])
