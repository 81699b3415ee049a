"""Give each rule its count and an example, and drop those that the sample hardly needs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..annotate import Annotator, Status
from ..annotate.patterns import ANY
from ..runtime.wording import counted
from ..trees.node import Node, Sentence
from .draft import Draft, DraftRule
from .sample import Trees

_GOOD_LENGTH = range(3, 8)  #: An example with so many words is preferred.
_MOST_WORDS = 4  #: Of a longer child, the example shows only the beginning.
_MOST_CHARACTERS = 150
_WORDS_FOR_A_USE = 5_000  #: A rule is kept if it decides once in so many words.
_LATER_IN_A_COORDINATION = Status.CONJUNCT, Status.CONJUNCTION  #: It counts once, for its head.


class _Use(NamedTuple):
    """A rule decided about this child of this phrase."""

    sentence: Sentence
    phrase: Node
    child: int

    def __str__(self) -> str:
        """Write the phrase with its children's labels and words, and `*` before the one decided."""
        children = " ".join(map(self._bracket, self.phrase.children))
        return f"({self.phrase.label.category} {children})"[:_MOST_CHARACTERS]

    def _bracket(self, node: Node) -> str:
        words = [self.sentence.words[position] for position in sorted(node.positions())]
        shown = words if len(words) <= _MOST_WORDS else [*words[: _MOST_WORDS - 1], "..."]
        star = "*" if node is self.phrase.children[self.child] else ""
        return f"{star}({node.label} {' '.join(shown)})"


def illustrated(draft: Draft, trees: Trees) -> Draft:
    """Add to each rule's comment. A rule for one category is dropped if it is seldom used."""
    uses: defaultdict[str, list[_Use]] = defaultdict(list)
    for name, use in _uses(Annotator(draft.parsed()), trees):
        uses[name].append(use)
    fewest = max(1, len(trees.words) // _WORDS_FOR_A_USE)

    def with_example(rule: DraftRule) -> DraftRule:
        if not (own := uses[rule.name]):
            return rule
        example = next((use for use in own if len(use.phrase.positions()) in _GOOD_LENGTH), own[0])
        comment = f"{rule.comment}\nUsed {counted(len(own), 'time')}: {example}"
        return rule._replace(comment=comment.lstrip())

    kept = [rule for rule in draft.rules if len(uses[rule.name]) >= fewest or _is_general(rule)]
    return replace(draft, rules=list(map(with_example, kept)))


def _is_general(rule: DraftRule) -> bool:
    return rule.keys["parent"] == ANY


def _uses(annotator: Annotator, trees: Trees) -> Iterator[tuple[str, _Use]]:
    """Yield each decision in the sample, with the name of the rule that made it."""
    for sentence in trees.sentences:
        for phrase, production in annotator(sentence).analyses().items():
            for analysis in production.within():
                if analysis.added_by:
                    yield analysis.added_by, _Use(sentence, phrase, analysis.head_child)
                for daughter in analysis.daughters:
                    if daughter.status not in _LATER_IN_A_COORDINATION:
                        yield daughter.rule, _Use(sentence, phrase, daughter.head_child)
