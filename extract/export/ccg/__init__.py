"""CCG derivations in CCGbank's format, their lexicon, and a lexicon with lambda terms for NLTK."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...ccg import Grammar, NoDerivation, Step, convert, grammar_of
from ...ccg.steps import TYPE_CHANGE
from ...runtime.wording import counted
from ...store.atomic_file import create
from ...store.tables import ranked, table
from ...tag import Derivation
from ..request import ExportRequest
from .auto import as_auto
from .nltk_lexicon import NltkEntry, nltk_entry, nltk_lines, token

__all__ = ["token", "write"]

DERIVATIONS, LEXICON, NLTK_LEXICON = "derivations.auto", "lexicon.tsv", "lexicon.nltk"
TYPE_CHANGES, UNCONVERTED = "type-changes.tsv", "unconverted.tsv"
_MANIFEST = ".treegraft-ccg.json"


class _Use(NamedTuple):
    """A row of the lexicon, without its count."""

    word: str
    tag: str
    category: str


@dataclass
class _Counts:
    """What is counted in a run of sentences, and added up over the corpus."""

    uses: Counter[_Use] = field(default_factory=Counter)
    entries: Counter[NltkEntry] = field(default_factory=Counter)
    type_changes: Counter[str] = field(default_factory=Counter)
    roots: Counter[str] = field(default_factory=Counter)  #: The target of each last step.
    unconverted: list[tuple[str, str, str]] = field(default_factory=list)

    def add(self, other: "_Counts") -> None:
        self.uses.update(other.uses)
        self.entries.update(other.entries)
        self.type_changes.update(other.type_changes)
        self.roots.update(other.roots)
        self.unconverted += other.unconverted


def write(request: ExportRequest, folder: Path) -> list[str]:
    """Write the five files, and say how many sentences have a derivation."""
    grammar = _grammar(request)
    counts = _Counts()
    files = [DERIVATIONS, LEXICON, NLTK_LEXICON, TYPE_CHANGES, UNCONVERTED]
    with request.replacing_folders({folder: files}, _MANIFEST) as (staging,):
        with create(staging / DERIVATIONS) as file:
            for text, of_chunk in request.map_chunks(partial(_convert, request)):
                file.write(text)
                counts.add(of_chunk)
        _write_tables(counts, staging)
        with create(staging / NLTK_LEXICON) as file:
            file.writelines(nltk_lines(counts.entries, counts.roots, grammar))
    return _notes(counts, grammar)


def _grammar(request: ExportRequest) -> Grammar:
    return grammar_of(request.stats.signature, str(request.folder))


def _convert(request: ExportRequest, derivations: Iterator[Derivation]) -> tuple[str, _Counts]:
    grammar, texts, counts = _grammar(request), [], _Counts()
    for derivation in derivations:
        try:
            top = convert(derivation, grammar)
        except NoDerivation as failure:
            counts.unconverted.append((derivation.id, failure.cause, " ".join(derivation.words)))
        else:
            texts.append(as_auto(top, derivation))
            _count(top, derivation, counts)
    return "".join(texts), counts


def _count(top: Step, derivation: Derivation, counts: _Counts) -> None:
    counts.roots[top.category.target.bare] += 1
    for step in top.preorder():
        if not step.children:
            word = derivation.words[step.word]
            counts.uses[_Use(word, derivation.tags[step.word], step.category.text)] += 1
            counts.entries[nltk_entry(word, step)] += 1
        elif step.rule == TYPE_CHANGE:
            counts.type_changes[f"{step.children[0].label} => {step.label}"] += 1


def _write_tables(counts: _Counts, folder: Path) -> None:
    with table(folder / LEXICON, [*_Use._fields, "count"]) as rows:
        uses = sorted(counts.uses.items(), key=lambda item: (item[0].word, -item[1], item[0]))
        rows.writerows((*use, times) for use, times in uses)
    with table(folder / TYPE_CHANGES, ["rule", "count"]) as rows:
        rows.writerows(ranked(counts.type_changes))
    with table(folder / UNCONVERTED, ["id", "cause", "sentence"]) as rows:
        rows.writerows(counts.unconverted)


def _notes(counts: _Counts, grammar: Grammar) -> list[str]:
    converted, categories = counts.roots.total(), {use.category for use in counts.uses}
    sentences = counted(converted + len(counts.unconverted), "sentence")
    notes = [f"Converted {converted:,} of {sentences}; lexical categories: {len(categories):,}."]
    if counts.unconverted:
        notes.append(f"{UNCONVERTED} lists the others, with their causes.")
    if not grammar.rules.category:
        notes.append(
            f"The rules ({grammar.rules.name}) say nothing of CCG, so the atoms are the treebank's "
            "labels, and no gap is passed up. docs/ccg.md says what to add."
        )
    return notes
