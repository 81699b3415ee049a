"""Scores of triples against the gold ones.

Whole sentences get a labelled F. Prefixes get the two measures of Konstas and others: the
*unlabelled prediction score* (UPS) asks which words are known to be predicates and arguments, and
the *combined incremental SRL score* (CISS) asks for the complete triples so far.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from ...evalb import Counts
from .triples import Roles


def matches(gold: Iterable[Hashable], test: Iterable[Hashable]) -> Counts:
    """Count what two multisets have, and what they share."""
    wanted, found = Counter(gold), Counter(test)
    return Counts(matched=(wanted & found).total(), gold=wanted.total(), test=found.total())


def labelled(gold: Roles, test: Roles, last: float = float("inf")) -> Counts:
    """Compare the triples with both words at or before `last`. For a prefix, this is CISS."""

    def complete(roles: Roles) -> Iterable[Hashable]:
        for triple in roles.triples:
            argument, predicate = triple.argument, triple.predicate
            if argument is not None and predicate is not None and max(argument, predicate) <= last:
                yield triple.roles, argument, predicate

    return matches(complete(gold), complete(test))


def unlabelled_prediction(gold: Roles, test: Roles, last: int) -> Counts:
    """Compare the predicates and arguments up to `last`, which is UPS.

    An argument counts once for each of its triples, even if the predicate is still to come.
    """

    def words(roles: Roles) -> Iterable[Hashable]:
        yield from (("predicate", word) for word in roles.predicates if word <= last)
        arguments = (triple.argument for triple in roles.triples)
        yield from (("argument", word) for word in arguments if word is not None and word <= last)

    return matches(words(gold), words(test))


@dataclass
class RoleScores:
    """The counts of all three measures, summed over sentences."""

    sentences: list[Counts] = field(default_factory=list)  #: The labelled counts of each sentence.
    ups: list[Counts] = field(default_factory=list)  #: The counts at each word position.
    ciss: list[Counts] = field(default_factory=list)
    sizes: Counter[int] = field(default_factory=Counter)  #: How many sentences reach a position.

    @property
    def total(self) -> Counts:
        return sum(self.sentences, Counts())

    def add(self, gold: Roles, prefixes: Sequence[Roles], final: Roles) -> None:
        """Score a sentence, given its roles after each word and at its end."""
        self.sentences.append(labelled(gold, final))
        for position, prefix in enumerate(prefixes):
            if position == len(self.ups):
                self.ups.append(Counts())
                self.ciss.append(Counts())
            self.ups[position] += unlabelled_prediction(gold, prefix, position)
            self.ciss[position] += labelled(gold, prefix, position)
            self.sizes[position] += 1
