"""The data that the page's scripts draw. data.js unpacks it.

The page gets the concordance, and adds up each tree's words and counts from that. Where the data
names a supertag, a prediction or a family, it does so by its index in the list of those.
"""

import zlib
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from heapq import nsmallest
from itertools import pairwise
from pathlib import Path

import msgspec

from ...families import VerbLexicon
from ...pltag.combining import Combination
from ...runtime.caches import Memo
from ...runtime.recursion import deep_recursion
from ...show.browser import NodeTable, PageDrawing
from ...show.latex import as_latex
from ...show.picture import Panel, Picture, Section
from ...store import names
from ...store.example import CONTEXT, Example
from ...store.stats import Stats
from ...store.tables import ranked, read_rows, read_table
from ...tag import Template
from ...trees.spelling import BRACKETS
from ..concordance import Concordance, Predicts
from ..rows import PredictionRow, SupertagRow, entries_of
from .plots import plot_data
from .suspects import Suspect, suspects

LONGEST_TREE = 4_000  #: A tree whose notation has more characters is listed, but not drawn.
MOST_PROBLEMS = 10_000
_GRAVEST_FIRST = "rejected", "skipped", "repaired", "note"
_NO_INDEX = -1

Fields = dict[str, object]


@deep_recursion
def page_data(
    folder: Path,
    stats: Stats,
    concordance: Concordance,
    supertags: Sequence[SupertagRow],
    predictions: Sequence[PredictionRow],
    verbs: VerbLexicon,
) -> str:
    """Write all the page's data as JSON, and compress that into base64."""
    grammar = _Grammar(supertags, predictions, verbs, len(concordance.text))
    data = {
        "supertags": [grammar.supertag(row) for row in supertags],
        "predictions": [grammar.prediction(row) for row in predictions],
        "families": [
            {"name": row.name, "example": _encodable(row.example)} for row in verbs.families
        ],
        "lemmas": grammar.lemmas(verbs),
        "suspects": [grammar.suspect(suspect) for suspect in suspects(supertags)],
        "nodes": grammar.nodes.nodes,
        "uses": grammar.uses(concordance),
        "text": concordance.text,
        "sentences": _sentences(folder, concordance),
        "rules": ranked(stats.rule_uses),
        "fallbacks": _fallbacks(stats),
        "problems": _gravest(read_table(folder / names.PROBLEMS)),
        "problemCount": stats.rejected + stats.skipped + stats.repaired + stats.notes,
        "plots": plot_data(stats, supertags, predictions),
        "options": {
            name: getattr(stats.signature.options, name) for name in ("traces", "functions")
        },
        "context": CONTEXT,
        "brackets": BRACKETS,
        # To save a tree as LaTeX, the page puts it into this document in the place of TREE.
        "latex": as_latex([Section(panels=[Panel(Picture("TREE"), "CAPTION")])]),
    }
    # The default level would take several times as long, to save few bytes.
    return b64encode(zlib.compress(msgspec.json.encode(data), level=2)).decode()


class _Grammar:
    """Describes trees, lemmas and uses to the page, whose text has `text_length` words."""

    def __init__(
        self,
        supertags: Sequence[SupertagRow],
        predictions: Sequence[PredictionRow],
        verbs: VerbLexicon,
        text_length: int,
    ) -> None:
        self.nodes = NodeTable()
        self._supertags = {row.template.text: index for index, row in enumerate(supertags)}
        self._predictions = {row.text: index for index, row in enumerate(predictions)}
        self._families = {row.name: index for index, row in enumerate(verbs.families)}
        self._text_length = text_length

    def supertag(self, row: SupertagRow) -> Fields:
        tree = row.template
        return {"id": tree.id, "kind": tree.kind, **self._tree(tree, row.example)}

    def prediction(self, row: PredictionRow) -> Fields:
        return {
            "id": row.id,
            "kind": row.kind,
            **self._tree(row.source, row.example),
            "verifiers": [self._counted_supertags(counts) for counts in row.verifiers],
            "entries": [self._predictions[text] for text in entries_of(row.source)],
        }

    def lemmas(self, verbs: VerbLexicon) -> list[tuple[object, ...]]:
        """List each lemma with its co-anchors, its family, its forms and its supertags."""
        families, counted = self._families, self._counted_supertags
        return [
            (
                row.lemma,
                row.coanchors,
                families[row.family],
                list(row.forms),
                counted(row.supertags),
            )
            for row in verbs.lemmas
        ]

    def suspect(self, suspect: Suspect) -> Fields:
        def side(tree: Template, times: int) -> Fields:
            return {"supertag": self._supertags[tree.text], "tag": tree.tag, "times": times}

        return {
            "word": suspect.rare.example.word,
            "rare": side(suspect.rare.template, suspect.as_tagged),
            "neighbour": side(suspect.neighbour.template, suspect.as_neighbour),
        }

    def uses(self, concordance: Concordance) -> Fields:
        """Describe the uses in columns, which compress better than rows do."""
        words, _, supertags, families, predicted = zip(*concordance.numbers, strict=True)
        family: Memo[str, int] = Memo(lambda name: self._families.get(name, _NO_INDEX))
        prediction: Memo[Predicts, int] = Memo(
            lambda tree: self._predictions[tree.text] if tree else _NO_INDEX
        )
        return {
            "words": words,
            "supertags": list(map(self._supertags.__getitem__, supertags)),
            "families": list(map(family.__getitem__, families)),
            "predictions": list(map(prediction.__getitem__, predicted)),
            "beyondText": concordance.beyond_text,
        }

    def _tree(self, tree: Template | Combination, example: Example) -> Fields:
        """Describe a tree. It needs its example only if the text ends before that."""
        fields: Fields = {"text": tree.text, "drawing": self._drawing(tree)}
        if example.offset >= self._text_length:
            fields["example"] = _encodable(str(example))
        return fields

    def _drawing(self, tree: Template | Combination) -> PageDrawing | None:
        if len(tree.text) > LONGEST_TREE:
            return None
        if isinstance(tree, Combination):
            return self.nodes.marked(tree.marked)
        return self.nodes.elementary(tree)

    def _counted_supertags(self, counts: Mapping[str, int]) -> list[tuple[int, int]]:
        return [(self._supertags[text], count) for text, count in counts.items()]


def _sentences(folder: Path, concordance: Concordance) -> Fields:
    """Describe the sentences of the text, in columns."""
    ids, files, lines = zip(
        *read_rows(folder / names.SOURCES, len(concordance.starts)), strict=True
    )
    bounds = pairwise([*concordance.starts, len(concordance.text)])
    lengths = [end - start for start, end in bounds]
    return {"ids": ids, "files": files, "lines": lines, "lengths": lengths}


def _encodable(text: str) -> str:
    """Escape the bytes that are no UTF-8, which a sentence's id may have from its file's name."""
    return text.encode(errors="backslashreplace").decode()


def _fallbacks(stats: Stats) -> list[tuple[str, str, int]]:
    """List each label with the rule that was missing and its nodes, the most frequent first."""
    kinds = {"head": stats.head_fallbacks, "dependent": stats.dependent_fallbacks}
    rows = [(label, kind, nodes) for kind in kinds for label, nodes in kinds[kind].items()]
    return sorted(rows, key=lambda row: -row[-1])


def _gravest(problems: Iterable[dict[str, str]]) -> list[dict[str, str]]:
    """Choose the problems that the page lists. Those of one status stay in their order."""
    return nsmallest(MOST_PROBLEMS, problems, key=lambda row: _GRAVEST_FIRST.index(row["status"]))
