"""Count what the pipeline has found, and account for every leaf that is not in a derivation."""

from collections import Counter

from ..annotate import Analysis
from ..errors import Problem
from ..evalb import Score
from ..formats import ReadOptions, parse
from ..formats.brackets.leaves import count_leaves
from ..report.tally import SourceFacts, Tally
from ..trees.node import EMPTY
from ..trees.normalising import count_empty_elements, wrapper_of
from .pipeline import Findings
from .sources import CorpusItem

_BRACKETED = "bracket", "corpussearch", "discbracket"


class Census:
    """Makes the `Tally` of consecutive sentences. `traces` says whether their trees keep those."""

    def __init__(self, traces: bool, reading: ReadOptions) -> None:
        self._traces, self._reading = traces, reading
        self._tally = Tally()
        self._analyses: list[Analysis] = []  # Counting them all at the end is faster.

    def count_converted(self, item: CorpusItem, findings: Findings) -> None:
        """Count a sentence whose tree came back exactly."""
        source = self._source_facts(findings)
        self._tally.count_converted(item.number, findings.derivation, findings.predicted, source)
        self._tally.verbs.count(findings.derivation, findings.verbs)
        self._analyses += [analysis for _, _, analysis in findings.annotation.phrases]
        if findings.predicative_rules:
            self._tally.rules.uses.update(findings.predicative_rules)
        if findings.roles:
            self._tally.roles.update(findings.roles)

    def count_failed_round_trip(self, score: Score) -> None:
        """Count the brackets of a tree that came back changed. It is then left out."""
        self._tally.round_trip.add(score)

    def count_left_out(self, item: CorpusItem, problem: Problem) -> None:
        """Count the leaves of a skipped or rejected sentence, as far as they can be made out."""
        record = item.record
        sentence = parse(record, self._reading)  # The pipeline may have changed the first copy.
        if isinstance(sentence, Problem):
            is_bracketed = record.source.format in _BRACKETED
            self._tally.count_rejected(count_leaves(record.text) if is_bracketed else 0)
        elif problem.status == "skipped":
            self._tally.count_skipped(sentence)
        else:
            others = count_empty_elements(sentence.tree.nodes()) + len(sentence.left_out)
            self._tally.count_rejected(len(sentence.words) + others)

    def finish(self, problems: list[Problem]) -> Tally:
        """Count the problems of these sentences too, and return the tally."""
        self._tally.catch_up()
        self._tally.count_problems(problems)
        self._tally.rules.count(Counter(self._analyses))
        return self._tally

    def _source_facts(self, findings: Findings) -> SourceFacts:
        original = findings.original
        sentence, nodes = original.sentence, original.nodes
        if self._traces:
            with_words = len([node for node in nodes if node.start != EMPTY])
            empty_elements = count_empty_elements(nodes)
        else:
            with_words, empty_elements = len(nodes), original.removed_empty_elements
        brackets = with_words - len(sentence.words)  # To evalb, a tag is no bracket.
        if wrapper_of(sentence.tree) is not None:
            brackets -= 1
        return SourceFacts(
            brackets=brackets,
            empty_elements=empty_elements,
            lost_empty_elements=original.removed_empty_elements,
            lost_indices=original.removed_indices,
            secondary_edges=len(sentence.secondary),
            left_out=sentence.left_out,
            crosses=bool(findings.moves) and not sentence.is_continuous(),
        )
