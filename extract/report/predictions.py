"""Write prediction.tsv."""

from collections.abc import Iterable
from pathlib import Path

from ..store.tables import counts_cell, ranked, table
from ..tag import Template
from .rows import PredictionRow

_HEADER = "id", "prediction", "kind", "trees", "count", "alone", "verified_by", "example"
_FORMULA_SIGNS = "=", "+", "-", "@"  #: To a spreadsheet, a cell that begins so is a formula.


def write_predictions(path: Path, rows: Iterable[PredictionRow]) -> None:
    """Write each prediction with the supertags that verify it and the words that predict it."""
    with table(path, (*_HEADER, "predicted_by")) as writer:
        for row in rows:
            verifiers = " | ".join(
                " ".join(f"{Template.parse(text).id}:{count}" for text, count in ranked(supertags))
                for supertags in row.verifiers
            )
            words = counts_cell(row.words)
            if words.startswith(_FORMULA_SIGNS):
                words = f" {words}"
            counts = len(row.verifiers), row.uses, row.alone
            writer.writerow([row.id, row.text, row.kind, *counts, verifiers, row.example, words])
