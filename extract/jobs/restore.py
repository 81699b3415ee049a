"""Rebuild the trees of a treebank from their derivations."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TextIO

from ..errors import Complain, TreegraftError
from ..formats.target import Holds
from ..formats.writing import SentenceText, TreeFile
from ..store.derivations import Blocks
from ..store.folder import complete_move
from ..tag import Derivation
from ..tag.restoring import restore
from ..trees.node import Sentence
from ..trees.normalising import wrap
from .sources import DerivationItem, derivation_stream
from .writing import Output, TreeFitter, write_stream

LEFT_CONTINUOUS = "trees left continuous, as the grammar has them"
#: The origin of every moved node has this, as `1>5.2` and `0>top` do.
_LIKE_AN_ORIGIN = re.compile(r">[t0-9]")


class Restoration:
    """The trees of a derivation file; on request continuous, or with their added nodes."""

    def __init__(self, path: str, continuous: bool = False, added: bool = False) -> None:
        complete_move(Path(path))
        self.source = Blocks(path)
        self._blocks: Iterable[DerivationItem] = self.source
        self._continuous, self._added = continuous or added, added

    def natural_format(self) -> str:
        """Name the simplest format in which all the trees come back as they were."""
        if self._continuous:
            return "bracket"
        if not os.path.isfile(self.source.path):  # A pipe can be read only once.
            self._blocks = list(self._blocks)
        may_cross = any(self._has_origin(text) for _, text in self._blocks)
        return "discbracket" if may_cross else "bracket"

    def write(
        self,
        output: Output,
        file: TextIO,
        complain: Complain,
        rules: str | None = None,
        jobs: int | None = None,
    ) -> TreeFile:
        """Write the trees to `file`. `rules` is the name or the path of a rule file."""
        stream = derivation_stream(self.source, self._blocks)
        sample = sound_trees(stream.sample())
        output = output.with_rules(rules, sample, folder=Path(self.source.path).parent)
        text_of = partial(restored_text, self._continuous, self._added)
        return write_stream(stream, text_of, output, file, complain, jobs)

    def _has_origin(self, text: str) -> bool:
        columns = self.source.columns
        if "TAG:ORIGIN" not in columns or not _LIKE_AN_ORIGIN.search(text):
            return False
        rows = [row.split("\t") for row in text.split("\n")]
        index = columns.index("TAG:ORIGIN")
        return any(len(row) == len(columns) and _LIKE_AN_ORIGIN.search(row[index]) for row in rows)


def restored_text(
    continuous: bool, added: bool, fitter: TreeFitter, derivation: Derivation, item: DerivationItem
) -> SentenceText:
    """Rebuild a tree, and write it in the fitter's format."""
    target = fitter.target
    if target.has_phrases and not fitter.output.functions:  # Otherwise the head rules need them.
        derivation.functions = None
    if derivation.conllu and not target.has_phrases:  # Its arcs are those of the source's phrases.
        added = False
    is_forced = not continuous and Holds.CROSSING not in target.holds
    sentence = restore(derivation, continuous or is_forced, added)
    wrap(sentence, derivation.wrapper)
    text = fitter.fit(sentence)
    if is_forced and derivation.has_moves:
        fitter.losses[LEFT_CONTINUOUS] += 1
    return text


def sound_trees(derivations: Iterable[Derivation]) -> Iterator[Sentence]:
    """Restore those derivations that give a tree. The job itself reports the others."""
    for derivation in derivations:
        with suppress(TreegraftError):
            yield restore(derivation)
