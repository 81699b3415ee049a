"""Group the verbs of a corpus by their families, and by their lemmas."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from ..annotate import Rules
from ..runtime.assistant import Assistant
from ..store.tables import ranked
from .counts import FamilyCounts
from .lemmas import verb_lemmas
from .valency import AUXILIARY, NO_CLAUSE


@dataclass
class FamilyRow:
    """A tree family, with the supertags and the lemmas that belong to it."""

    name: str
    example: str
    uses: int = 0
    supertags: Counter[str] = field(default_factory=Counter)
    lemmas: Counter[str] = field(default_factory=Counter)  #: They include their co-anchors.


@dataclass
class LemmaRow:
    """A lemma with its co-anchors, in one of its families and with one frame."""

    lemma: str
    coanchors: str  #: The words that it selects, with spaces between them.
    family: str
    frame: str  #: See `Valency.frame`.
    prefix: str = ""  #: The part of the lemma that has been seen as a word of its own.
    uses: int = 0
    forms: Counter[str] = field(default_factory=Counter)  #: They are in lower case.
    supertags: Counter[str] = field(default_factory=Counter)

    @property
    def name(self) -> str:
        """The lemma with its co-anchors: *give up*."""
        return f"{self.lemma} {self.coanchors}".rstrip()


class VerbLexicon(NamedTuple):
    """The families and the lemmas of a corpus. Every order is total, so that all runs agree."""

    families: list[FamilyRow]  #: The most frequent comes first.
    lemmas: list[LemmaRow]  #: They are sorted by lemma, and each lemma's by frequency.
    #: The commonest family of each word with a tag and a supertag, and that of each supertag.
    by_entry: dict[tuple[str, str, str], str]
    by_supertag: dict[str, str]

    @staticmethod
    def of(counts: FamilyCounts, rules: Rules, assistant: Assistant) -> "VerbLexicon":
        """Lemmatise the verbs that have no lemma, each form once, and add up the counts."""
        lemmas = _lemma_rows(counts, rules, assistant)
        families = _family_rows(lemmas, counts.examples)
        entries: Counter[tuple[str, tuple[str, str, str]]] = Counter()
        for use, count in counts.uses.items():
            entries[use.valency.family, (use.word, use.tag, use.supertag)] += count
        supertags = {(row.name, text): n for row in families for text, n in row.supertags.items()}
        # The commonest family comes last, and so replaces the others.
        by_entry = {entry: family for (family, entry), _ in sorted(entries.items(), key=_by_count)}
        by_supertag = {text: name for (name, text), _ in sorted(supertags.items(), key=_by_count)}
        return VerbLexicon(families, lemmas, by_entry, by_supertag)

    def family_of_entry(self, word: str, tag: str, supertag: str) -> str:
        """Give the commonest family of a row of lexicon.tsv. It is empty except for verbs."""
        return self.by_entry.get((word, tag, supertag), "")

    def family_of_supertag(self, supertag: str) -> str:
        """Give the commonest family of a supertag. It is empty unless verbs anchor that."""
        return self.by_supertag.get(supertag, "")

    def covering(self, share: float) -> int:
        """Count the families that it takes to cover a share of the verbs that head a clause."""
        uses = [row.uses for row in self.families if row.name not in (AUXILIARY, NO_CLAUSE)]
        wanted = share * sum(uses)
        return next((n for n, covered in enumerate(accumulate(uses), 1) if covered >= wanted), 0)


def _by_count(item: tuple[object, int]) -> tuple[int, object]:
    key, count = item
    return count, key


def _lemma_rows(counts: FamilyCounts, rules: Rules, assistant: Assistant) -> list[LemmaRow]:
    without_lemma = {use.word.lower() for use in counts.uses if not use.lemma}
    found = verb_lemmas(without_lemma, rules, assistant)
    rows: dict[tuple[str, str, str, str], LemmaRow] = {}
    for use, count in counts.uses.items():
        form, valency = use.word.lower(), use.valency
        lemma = valency.prefix + (use.lemma or found[form])
        key = lemma, " ".join(valency.coanchors), valency.family, valency.frame
        if not (row := rows.get(key)):
            row = rows[key] = LemmaRow(*key)
        row.prefix = max(row.prefix, valency.prefix)
        row.uses += count
        row.forms[form] += count
        row.supertags[use.supertag] += count
    return [rows[key] for key in sorted(rows, key=lambda key: (key[0], -rows[key].uses, key))]


def _family_rows(lemmas: list[LemmaRow], examples: dict[str, str]) -> list[FamilyRow]:
    rows = {name: FamilyRow(name, example) for name, example in examples.items()}
    for lemma in lemmas:
        row = rows[lemma.family]
        row.uses += lemma.uses
        row.lemmas[lemma.name] += lemma.uses
        row.supertags.update(lemma.supertags)
    return [rows[name] for name, _ in ranked({name: row.uses for name, row in rows.items()})]
