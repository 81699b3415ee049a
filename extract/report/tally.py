"""The counts of an extraction. Those of consecutive parts of a corpus add up."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, repeat
from typing import NamedTuple

from msgspec import Struct

from ..annotate import RuleUsage
from ..errors import Problem
from ..evalb import Totals
from ..families import FamilyCounts
from ..pltag.combining import Combination
from ..pltag.paths import Prediction
from ..semantics.placing import RoleCounts
from ..store.example import Example
from ..tag import NONE, Derivation
from ..trees.node import Sentence
from ..trees.normalising import count_empty_elements
from .bits import Sample
from .concordance import Concordance, Predicts

#: This is the kind of the leaves that are left out because their tree is rejected.
_IN_REJECTED = "in rejected trees"
#: So many sentences are counted together. One at a time takes half as long again, since the
#: pipeline drives the counters out of the processor's cache.
_BATCH = 100


class Predicted(Struct, frozen=True):
    """The prediction trees of a sentence."""

    #: Each prediction stands under the position of the word that verifies it.
    predictions: Mapping[int, Prediction]
    #: For each word that predicts, these are the positions of the words that verify its trees.
    groups: Mapping[int, Sequence[int]]
    #: For each word that predicts several trees, this is the entry that combines them.
    combinations: Mapping[int, Combination]


class SourceFacts(Struct, frozen=True):
    """What is counted of a converted sentence's source, beyond its words."""

    brackets: int  #: These are the phrases that cover a word, without the wrapper.
    empty_elements: int  #: They count here whether or not the derivation keeps them.
    lost_empty_elements: int
    lost_indices: int
    secondary_edges: int
    left_out: Sequence[str]  #: See `Sentence.left_out`.
    crosses: bool  #: This says whether any of its branches cross.


class _Converted(NamedTuple):
    """A sentence that waits to be counted."""

    number: int
    offset: int  #: So many words come before it.
    derivation: Derivation
    predicted: Predicted
    source: SourceFacts


@dataclass
class Tally:
    """All that is counted in a corpus, or in one chunk of it.

    The sentences must be counted in their order, since each tree's first use is its example.
    """

    words: int = 0
    #: Sentences are counted by what became of them, and problems by their status.
    sentences: Counter[str] = field(default_factory=Counter)
    #: This counts what the trees have and the derivations lack, by the fields of `NotKept`.
    not_kept: Counter[str] = field(default_factory=Counter)
    #: These are those of the converted and the skipped sentences, whether they are kept or not.
    empty_elements: int = 0
    #: The leaves that are neither words nor empty elements are counted by their kind.
    left_out: Counter[str] = field(default_factory=Counter)

    concordance: Concordance = field(default_factory=Concordance)
    #: This counts the supertags of every tenth sentence.
    held_out: Counter[str] = field(default_factory=Counter)
    #: A key is the text of a supertag or of a prediction tree, or it is a pre-combined entry.
    examples: dict[str | Combination, Example] = field(default_factory=dict)

    #: A key has a prediction tree and the supertag that verifies it.
    verified: Counter[tuple[str, str]] = field(default_factory=Counter)
    #: A key has a pre-combined entry, the index of one of its trees, and that tree's verifier.
    combined: Counter[tuple[Combination, int, str]] = field(default_factory=Counter)
    #: Predictions are counted by the number of words between them and their verification.
    distances: Counter[int] = field(default_factory=Counter)
    #: All words are counted by the number of predictions that are open after them.
    pending: Counter[int] = field(default_factory=Counter)

    verbs: FamilyCounts = field(default_factory=FamilyCounts)
    sample: Sample = field(default_factory=Sample)
    rules: RuleUsage = field(default_factory=RuleUsage)
    round_trip: Totals = field(default_factory=Totals)
    roles: RoleCounts = field(default_factory=RoleCounts)

    _waiting: list[_Converted] = field(default_factory=list)

    @cached_property
    def entries(self) -> dict[tuple[str, str, str], int]:
        """How often each word has a tag and a supertag. Ask for it only when all is counted."""
        entries: dict[tuple[str, str, str], int] = {}
        for (word, tag, supertag, _, _), count in self.concordance.counted_uses():
            entry = word, tag, supertag
            entries[entry] = entries.get(entry, 0) + count
        return entries

    @property
    def at_once(self) -> Counter[int]:
        """The words that predict, counted by the number of trees that they predict."""
        words = Counter({1: self.verified.total() - self.combined.total()})
        for (combination, index, _), count in self.combined.items():
            if index == 0:
                words[len(combination.trees)] += count
        return words

    def count_converted(
        self, number: int, derivation: Derivation, predicted: Predicted, source: SourceFacts
    ) -> None:
        """Count a sentence whose tree came back exactly. `number` counts the corpus's from 1."""
        self._waiting.append(_Converted(number, self.words, derivation, predicted, source))
        self.words += len(derivation.words)
        if len(self._waiting) == _BATCH:
            self.catch_up()

    def catch_up(self) -> None:
        """Count the converted sentences that are still waiting for their batch to fill."""
        sentences, self._waiting = self._waiting, []
        self.sentences.update(converted=len(sentences), exact=len(sentences))
        for number, _, derivation, _, source in sentences:
            self.round_trip.add_identical(len(derivation.words), source.brackets)
            self._count_source(source)
            if number % 10 == 9:
                self.held_out.update(derivation.supertags)
            self.sample.offer(number, derivation)
        for sentence, predicts in zip(sentences, self._count_predictions(sentences), strict=True):
            self._count_words(sentence, predicts)

    def count_skipped(self, sentence: Sentence) -> None:
        """Count the leaves of a sentence that has no words."""
        self.empty_elements += count_empty_elements(sentence.tree.nodes())
        self.left_out.update(sentence.left_out)

    def count_rejected(self, leaves: int) -> None:
        """Count the leaves of a sentence that was rejected."""
        if leaves:
            self.left_out[_IN_REJECTED] += leaves

    def count_problems(self, problems: Iterable[Problem]) -> None:
        """Count rows of problems.tsv, and thereby the skipped, rejected and repaired sentences."""
        self.sentences.update(problem.status for problem in problems)

    def update(self, later: "Tally") -> None:
        """Add the counts of the next part of the corpus."""
        later.catch_up()
        for tree, example in later.examples.items():
            if tree not in self.examples:
                self.examples[tree] = example._replace(offset=self.words + example.offset)
        self.words += later.words
        self.empty_elements += later.empty_elements
        self.round_trip += later.round_trip
        self.concordance.update(later.concordance)
        self.verbs.update(later.verbs)
        self.sample.update(later.sample)
        self.rules.update(later.rules)
        self.roles.update(later.roles)
        for name, counts in vars(later).items():
            if isinstance(counts, Counter):
                getattr(self, name).update(counts)

    def _count_source(self, source: SourceFacts) -> None:
        self.empty_elements += source.empty_elements
        self.not_kept["empty_elements"] += source.lost_empty_elements
        self.not_kept["indices"] += source.lost_indices
        self.not_kept["secondary_edges"] += source.secondary_edges
        if source.left_out:
            self.left_out.update(source.left_out)
        if source.crosses:
            self.sentences["crossing"] += 1

    def _count_words(self, sentence: _Converted, predicts: Sequence[Predicts]) -> None:
        derivation = sentence.derivation
        supertags, families = derivation.supertags, derivation.families or repeat(NONE)
        columns = derivation.words, derivation.tags, supertags, families, predicts
        self.concordance.add_sentence(zip(*columns, strict=False))
        # Most sentences have no new supertag, which this finds out without a loop in Python.
        if not all(map(self.examples.__contains__, supertags)):
            for position, supertag in enumerate(supertags):
                if supertag not in self.examples:
                    self.examples[supertag] = Example.of(derivation, position, sentence.offset)

    def _count_predictions(self, sentences: Sequence[_Converted]) -> list[list[Predicts]]:
        """Count the predictions of some sentences, and return what each of their words predicts."""
        examples = self.examples
        verified, distances, all_changes, all_predicts = [], [], [], []
        for _, offset, derivation, predicted, _ in sentences:
            supertags = derivation.supertags
            changes = [0] * len(supertags)  # Each word changes the open predictions by so many.
            predicts: list[Predicts] = [None] * len(supertags)
            for anchor, prediction in predicted.predictions.items():
                at, tree = prediction.at, prediction.tree
                predicts[at] = tree
                verified.append((tree.text, supertags[anchor]))
                distances.append(anchor - at - 1)
                changes[at] += 1
                changes[anchor] -= 1
                if tree.text not in examples:
                    examples[tree.text] = Example.of(derivation, at, offset)
            for at, combination in predicted.combinations.items():
                predicts[at] = combination
                for index, anchor in enumerate(predicted.groups[at]):
                    self.combined[combination, index, supertags[anchor]] += 1
                if combination not in examples:
                    examples[combination] = Example.of(derivation, at, offset)
            all_changes += changes
            all_predicts.append(predicts)
        self.verified.update(verified)
        self.distances.update(distances)
        self.pending.update(accumulate(all_changes))
        return all_predicts
