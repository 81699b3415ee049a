"""Attachment scores, as the CoNLL 2018 shared task defined them.

Every word counts, punctuation too, and a relation is compared without its subtype. Each score is
an F-measure, because a parser may cut the text into other words than the gold file does.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..errors import Problem, TreegraftError
from ..formats.conllu.table import NO_HEAD, Table, table_or_problem
from .alignment import WordsDiffer
from .pairing import Pair
from .totals import percent
from .word_alignment import aligned_words


@dataclass(slots=True)
class Attachments:
    """Counts of sentences and of words. The last four count test words that are right."""

    sentences: int = 0
    errors: int = 0  #: So many sentences are broken, or have another text.
    unparsed: int = 0
    gold: int = 0
    test: int = 0
    aligned: int = 0  #: So many words are gold words at all.
    tagged: int = 0
    attached: int = 0
    labelled: int = 0  #: So many have both their head and their relation.

    def add(self, gold: Table, test: Table) -> None:
        """Count the words of a test sentence, or raise `WordsDiffer`."""
        counterparts = aligned_words(gold, test)
        self.test += len(test.heads)
        self.aligned += len(counterparts)
        gold_heads = {**counterparts, NO_HEAD: NO_HEAD}
        gold_tags, test_tags = gold.tags(), test.tags()
        for word, gold_word in counterparts.items():
            if test_tags[word] == gold_tags[gold_word]:
                self.tagged += 1
            if gold_heads.get(test.heads[word]) == gold.heads[gold_word]:
                self.attached += 1
                if _universal_relation(test, word) == _universal_relation(gold, gold_word):
                    self.labelled += 1

    @property
    def uas(self) -> float:
        return self._f_measure(self.attached)

    @property
    def las(self) -> float:
        return self._f_measure(self.labelled)

    def _f_measure(self, right: int) -> float:
        return percent(2 * right, self.gold + self.test)

    def summary(self) -> str:
        lines = [
            f"Sentences: {self.sentences:,}. Without a parse: {self.unparsed:,}. Errors: "
            f"{self.errors:,}. Gold words: {self.gold:,}. Test words: {self.test:,}.\n",
            "        Precision  Recall      F1",
        ]
        rows = {
            "Words": self.aligned,
            "Tags": self.tagged,
            "UAS": self.attached,
            "LAS": self.labelled,
        }
        for name, right in rows.items():
            precision, recall = percent(right, self.test), percent(right, self.gold)
            lines.append(f"{name:<9}{precision:8.2f}{recall:8.2f}{self._f_measure(right):8.2f}")
        return "\n".join(lines) + "\n"


def attachments(
    pairs: Iterable[Pair], note: Callable[[object], object], may_differ: int = 0
) -> Attachments:
    """Score CoNLL-U sentences. Words without a usable parse count as missed.

    More than `may_differ` sentences with another text raise a `TreegraftError`.
    """
    counts = Attachments()
    for number, (gold_record, test_record) in enumerate(pairs, 1):
        counts.sentences += 1
        gold = table_or_problem(gold_record)
        if isinstance(gold, Problem):
            counts.errors += 1
            note(gold)
            continue
        counts.gold += len(gold.heads)
        if test_record is None:
            counts.unparsed += 1
        elif isinstance(test := table_or_problem(test_record), Problem):
            counts.errors += 1
            note(test)
        else:
            try:
                counts.add(gold, test)
            except WordsDiffer as difference:
                place = f"{test_record.source.path}:{test_record.line}"
                why = f"in sentence {number} ({place}) {difference.why}"
                if (may_differ := may_differ - 1) < 0:
                    raise TreegraftError(f"nothing was scored: {why}") from None
                counts.errors += 1
                note(why)
    return counts


def _universal_relation(table: Table, word: int) -> str:
    return table.columns["DEPREL"][word].partition(":")[0]
