"""Write and read families.tsv and lemmas.tsv.

A cell that lists things has a count after each, the highest first: `give up:3 | give:2`.
"""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from ..store import names
from ..store.lookup import Folder
from ..store.tables import counts_cell, table
from ..tag import Template
from .lexicon import FamilyRow, LemmaRow, VerbLexicon

_LISTED = re.compile(r"(.+?):([0-9]+)(?: \| |\Z)")


def write_families(path: Path, lexicon: VerbLexicon) -> None:
    header = "family", "count", "share", "cumulative_share", "supertags", "lemmas", "example"
    verbs, so_far = sum(row.uses for row in lexicon.families), 0
    ids = _ids(lexicon)
    with table(path, header) as writer:
        for row in lexicon.families:
            so_far += row.uses
            shares = f"{row.uses / verbs:.6g}", f"{so_far / verbs:.6g}"
            supertags = {ids[text]: count for text, count in row.supertags.items()}
            members = counts_cell(supertags), counts_cell(row.lemmas)
            writer.writerow([row.name, row.uses, *shares, *members, row.example])


def write_lemmas(path: Path, lexicon: VerbLexicon) -> None:
    header = "lemma", "coanchors", "prefix", "family", "frame", "count", "forms", "supertags"
    ids = _ids(lexicon)
    with table(path, header) as writer:
        for row in lexicon.lemmas:
            supertags = {ids[text]: count for text, count in row.supertags.items()}
            entry = row.lemma, row.coanchors, row.prefix, row.family, row.frame
            writer.writerow([*entry, row.uses, counts_cell(row.forms), counts_cell(supertags)])


def read_families(folder: Folder) -> list[FamilyRow]:
    """Read the families of an output folder. An older folder has none."""
    if names.FAMILIES not in folder.stats.files:
        return []
    texts = _texts(folder)

    def family(row: dict[str, str]) -> FamilyRow:
        supertags, lemmas = _supertags(row["supertags"], texts), _counts(row["lemmas"])
        return FamilyRow(row["family"], row["example"], int(row["count"]), supertags, lemmas)

    return list(folder.table(names.FAMILIES, family))


def read_lemmas(folder: Folder) -> list[LemmaRow]:
    """Read the lexicon by lemma of an output folder. An older folder has none."""
    if names.LEMMAS not in folder.stats.files:
        return []
    texts = _texts(folder)

    def lemma(row: dict[str, str]) -> LemmaRow:
        return LemmaRow(
            lemma=row["lemma"],
            coanchors=row["coanchors"],
            family=row["family"],
            frame=row["frame"],
            prefix=row["prefix"],
            uses=int(row["count"]),
            forms=_counts(row["forms"]),
            supertags=_supertags(row["supertags"], texts),
        )

    return list(folder.table(names.LEMMAS, lemma))


def _ids(lexicon: VerbLexicon) -> dict[str, str]:
    return {text: Template.parse(text).id for text in lexicon.by_supertag}


def _texts(folder: Folder) -> dict[str, str]:
    return {listed.id: text for text, listed in folder.supertags.items()}


def _counts(cell: str) -> Counter[str]:
    return Counter({text: int(count) for text, count in _LISTED.findall(cell)})


def _supertags(cell: str, texts: Mapping[str, str]) -> Counter[str]:
    return Counter({texts[id]: count for id, count in _counts(cell).items()})
