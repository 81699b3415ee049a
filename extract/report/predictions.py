"""Write prediction.tsv."""

from collections.abc import Iterable
from pathlib import Path

from ..store.tables import counts_cell, is_formula, ranked, table
from ..tag import Template
from .rows import PredictionRow

_HEADER = "id", "prediction", "kind", "trees", "count", "alone", "verified_by", "example"


def write_predictions(path: Path, rows: Iterable[PredictionRow]) -> None:
    """Write each prediction with the supertags that verify it and the words that predict it."""
    with table(path, (*_HEADER, "predicted_by")) as writer:
        for row in rows:
            verifiers = " | ".join(
                " ".join(f"{Template.parse(text).id}:{count}" for text, count in ranked(supertags))
                for supertags in row.verifiers
            )
            words = counts_cell(row.words)
            if is_formula(words):
                words = f" {words}"
            counts = len(row.verifiers), row.uses, row.alone
            writer.writerow([row.id, row.text, row.kind, *counts, verifiers, row.example, words])
