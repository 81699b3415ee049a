"""Write trees in any format: fit each to the format, then join them into one file.

`fitted` looks at one sentence, so workers can run it. `TreeFile` knows the sentences before.
"""

from collections import Counter
from typing import TextIO

from ..trees.node import JOINED_PART, Sentence
from ..trees.normalising import normalise, strip_traces, wrap, wrapper_of
from .document import SentenceText
from .record import Record
from .registry import TARGETS
from .target import SECONDARY_EDGES_LOST, Holds, Target, Writing, features_of

__all__ = ["TARGETS", "SentenceText", "TreeFile", "fitted", "needs_rules"]


def needs_rules(target: Target) -> bool:
    """Tell whether a format may need heads: to uncross a tree, or to write dependencies."""
    return Holds.CROSSING not in target.holds or not target.has_phrases


def fitted(
    sentence: Sentence, target: Target, writing: Writing, record: Record | None = None
) -> SentenceText:
    """Write a sentence that has words. This changes the sentence, so the caller gives it up.

    With the record that the sentence and its original were read from, all that the source has
    beyond the tree is kept if the target is the source's own format, and else counted as lost.
    """
    for kind in sentence.left_out:
        is_written = kind == "ID" and Holds.IDS in target.holds
        if kind != JOINED_PART and not is_written:  # The source's format counts joined parts.
            writing.losses[f"leaves left out ({kind})"] += 1
    if not writing.traces:
        strip_traces(sentence.tree)
    if record and sentence.original and (own := TARGETS[record.source.format].own):
        if own is target.own:
            return SentenceText(sentence.id, own.copy(record, sentence, writing), record.source)
        writing.losses.update(own.losses(record, sentence))
    if sentence.may_cross and Holds.CROSSING not in target.holds:
        _uncross(sentence, writing)
    if not writing.functions and target.has_phrases:  # Uncrossing still needed them.
        for node in sentence.tree.nodes():
            if node.label.function:
                node.label = node.label.replace(function="")
    if sentence.secondary and Holds.SECONDARY_EDGES not in target.holds:
        writing.losses[SECONDARY_EDGES_LOST] += len(sentence.secondary)
    if sentence.conllu and target.has_phrases:
        writing.losses.update(_lost_conllu(sentence))
    if not writing.features and Holds.FEATURES not in target.holds:
        _count_lost_features(sentence, writing)
    source = record.source if record else None
    return SentenceText(sentence.id, target.body(sentence, writing), source)


def _count_lost_features(sentence: Sentence, writing: Writing) -> None:
    lemmas, morphology = features_of(sentence)
    for name, column in ("lemmas", lemmas), ("morphological tags", morphology):
        if count := len(column) - column.count(""):
            writing.losses[f"{name} left out (--features keeps them)"] += count


def _lost_conllu(sentence: Sentence) -> Counter[str]:
    from .conllu.remainder import Remainder

    return Remainder.parse(sentence.conllu, len(sentence.words)).losses()


def _uncross(sentence: Sentence, writing: Writing) -> None:
    """Make a tree continuous under the wrapper that it has, and count that as a loss."""
    assert writing.heads, "a format without crossing branches is given the rules"
    wrapper, was_continuous = wrapper_of(sentence.tree), sentence.is_continuous()
    normalise(sentence, traces=True)
    if writing.heads.uncross(sentence):
        what = "trees with loose punctuation lowered" if was_continuous else "trees made continuous"
        writing.losses[f"{what}, by the {writing.heads.name} rules"] += 1
    wrap(sentence, wrapper)


class TreeFile:
    """Writes sentences to a file in order, and gives each an id that no other has."""

    def __init__(self, target: Target, file: TextIO) -> None:
        self.target, self.file = target, file
        self.written = 0
        self._uses: dict[str, int] = {}  # how often each id has come up
        self._document = target.document()
        self.losses: Counter[str] = self._document.losses

    def add(self, entry: SentenceText) -> None:
        id = self._unique(entry.id) if Holds.IDS in self.target.holds else entry.id
        self.file.write(self._document.add(entry, id))
        self.written += 1

    def finish(self) -> None:
        start = "" if self.written else self._document.plain_start()
        self.file.write(start + self._document.end())

    def _unique(self, given: str) -> str:
        id = given
        while id in self._uses:
            self._uses[given] += 1
            id = f"{given}-{self._uses[given]}"
        self._uses[id] = 1
        if id != given:
            self.losses["repeated sentence ids given an ending such as -2"] += 1
        return id
