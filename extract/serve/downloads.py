"""The files that the page offers. They grow with each sentence, and are whole at every stage.

So what has been parsed can be saved even if the server stops before the end.
"""

import csv
import io
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import TypedDict

from ..errors import TreegraftError
from ..formats.target import Holds
from ..formats.writing import TreeFile
from ..jobs.restore import LEFT_CONTINUOUS
from ..jobs.writing import Output, TreeFitter
from ..parsing.models import Parse
from ..parsing.text.reader import Numbered, SentenceReader
from ..reading.columns import Row
from ..reading.surprisal import SurprisalTable
from ..show.characters import visible
from ..store.model_folder import Model
from ..trees.normalising import wrap


class MoreTrees(TypedDict):
    """What has been added to a file of trees since the last reply."""

    text: str | None  #: It is None if the format cannot be written. The `notes` then say why.
    ending: str  #: This completes the file, if no further sentence comes.
    notes: list[str]  #: What the format could not hold, of all the sentences so far.


class MoreRows(TypedDict):
    """Some lines of the table of `treegraft surprisal`: its header, or the rows of a sentence."""

    text: str
    cells: list[list[str]]  #: The same lines, to be shown.


class TreeDownload:
    """The trees in one format, as `treegraft parse --to` writes them."""

    def __init__(self, model: Model, to: str) -> None:
        self._wrapper, self._text, self._failure = model.wrapper, io.StringIO(), ""
        try:
            self._fitter = TreeFitter(Output(to).with_rules(model.rules, sample=()))
            self._trees = TreeFile(self._fitter.target, self._text)
        except TreegraftError as error:  # The model's rule file is gone.
            self._failure = str(error)

    def add(self, number: int, parse: Parse | None) -> None:
        """Write the parse of the sentence with this number. An empty or rejected one has none."""
        if self._failure:
            return
        if parse:
            sentence = parse.sentence
            if parse.continuous and Holds.CROSSING not in self._fitter.target.holds:
                if not sentence.is_continuous():
                    self._fitter.losses[LEFT_CONTINUOUS] += 1
                sentence = parse.continuous
            # Writing changes a sentence, and the other formats need it too.
            sentence = replace(sentence, id=str(number), tree=sentence.tree.copy())
            wrap(sentence, self._wrapper)
            entries = [self._fitter.fit(sentence)]
        else:
            entries = self._fitter.placeholder("")
        for entry in entries:
            self._trees.add(entry)

    def more(self) -> MoreTrees:
        """Give what has been added since the last call."""
        if self._failure:
            return MoreTrees(text=None, ending="", notes=[self._failure])
        text = _taken(self._text)
        finished = deepcopy(self._trees)  # The original stays open for the next sentence.
        finished.file = self._text
        finished.finish()
        losses = self._fitter.losses + self._trees.losses
        notes = [f"{what}: {count:,}" for what, count in sorted(losses.items())]
        return MoreTrees(text=text, ending=_taken(self._text), notes=notes)


class TableDownload:
    """The table that `treegraft surprisal` writes."""

    def __init__(self, reader: SentenceReader) -> None:
        self._text = io.StringIO()
        self._table = SurprisalTable(self._text, reader)
        self.header = self._new_lines()

    def add(self, sentence: Numbered, rows: Sequence[Row]) -> MoreRows:
        self._table.add(sentence, rows)
        return self._new_lines()

    def _new_lines(self) -> MoreRows:
        text = _taken(self._text)
        lines = csv.reader(io.StringIO(text, newline=""), delimiter="\t")
        return MoreRows(text=text, cells=[list(map(visible, cells)) for cells in lines])


def _taken(file: io.StringIO) -> str:
    """Give what has been written to a file, and empty it."""
    text = file.getvalue()
    file.seek(0)
    file.truncate()
    return text
