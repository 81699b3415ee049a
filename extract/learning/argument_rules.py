"""Turn the evidence for arguments into rules."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ..annotate.patterns import ANY, SAME
from .arguments import (
    Behaviour,
    Frame,
    Kind,
    behaviours,
    clause_categories,
    complements,
    short_kinds,
)
from .draft import Change, DraftRule
from .spelling import function_pattern_for, pattern_for
from .thresholds import MOSTLY, NEARLY_ALWAYS, share

_FEWEST = 15  #: In fewer phrases than this, selection cannot be told from chance.
#: With at least this selection and at most this repetition, a dependent is an argument.
_SELECTED, _UNREPEATED = 0.35, 0.08
#: With these it may be one, and the bits decide.
_PERHAPS_SELECTED, _PERHAPS_UNREPEATED = 0.2, 0.2
_FREQUENT = 0.15  #: A core function stands in at least this share of the clauses.
#: A dependent that comes by chance repeats in a share of its phrases that is about half its
#: presence. A core function repeats less than this much times its presence.
_BELOW_CHANCE = 0.15
_UNSEEN_REPEATS = 2  #: So many are added to those seen, since a small sample may lack any by luck.

#: This is a head that does not repeat its phrase's category.
_OF_ANOTHER_CATEGORY = f"{ANY} !{SAME}"


class _Candidate(NamedTuple):
    """The rule that would make one kind of dependent an argument, and the evidence for it."""

    kind: Kind
    rule: DraftRule
    behaviour: Behaviour
    is_short: bool  #: Whether it is nearly always one word.
    is_core: bool = False  #: See `_is_core`.
    #: Whether it is a function that keeps away from the heads of sentences, as those in names do.
    avoids_clauses: bool = False

    @property
    def selection(self) -> float:
        """An article or a surname goes with only some head words, too, but it is not selected."""
        if self.is_short or self.avoids_clauses or self.behaviour.phrases < _FEWEST:
            return 0.0
        return self.behaviour.selection

    @property
    def is_certain(self) -> bool:
        presence = self.behaviour.presence
        is_obligatory = presence >= (NEARLY_ALWAYS if self.is_short else MOSTLY)
        is_governed = is_obligatory or self.is_core or self.selection >= _SELECTED
        return is_governed and self.behaviour.repetition <= _UNREPEATED

    @property
    def is_doubtful(self) -> bool:
        is_possible = self.behaviour.repetition <= _PERHAPS_UNREPEATED
        return is_possible and self.selection >= _PERHAPS_SELECTED and not self.is_certain


class Arguments(NamedTuple):
    """What the evidence says about arguments."""

    rules: list[DraftRule]
    doubts: list[Change]
    functions: list[str]  #: The `rules` make an argument of any dependent with one of these.


def argument_rules(frames: dict[str, list[Frame]]) -> Arguments:
    """Write the rules that the evidence is clear about, and propose those that it leaves open."""
    completed = {category: complements(group) for category, group in frames.items()}
    rules = [_complement_rule(parent, found) for parent, found in completed.items() if found]
    others = {category: group for category, group in frames.items() if not completed[category]}
    candidates = sorted(_candidates(others), key=lambda candidate: -candidate.behaviour.phrases)
    certain = [candidate for candidate in candidates if candidate.is_certain]
    return Arguments(
        rules=rules + [candidate.rule for candidate in certain],
        doubts=[Change([c.rule], c.behaviour.phrases) for c in candidates if c.is_doubtful],
        functions=[c.kind.name for c in certain if c.kind.is_function and c.rule.is_complete],
    )


def _candidates(frames: dict[str, list[Frame]]) -> Iterator[_Candidate]:
    """Judge each function over all its parents together, and each category within each parent."""
    short, clauses = short_kinds(frames), clause_categories(frames)
    core: set[Kind] = set()
    of_function: defaultdict[Kind, list[Behaviour]] = defaultdict(list)
    for category, group in frames.items():
        for kind, behaviour in behaviours(group):
            if kind.is_function:
                of_function[kind].append(behaviour)
                if category in clauses and kind not in short and _is_core(behaviour):
                    core.add(kind)
            else:
                rule = _category_rule(category, kind.name, behaviour)
                yield _Candidate(kind, rule, behaviour, kind in short)
    at_the_top = [frame.heads_sentence for frame in chain.from_iterable(frames.values())]
    by_chance = share(sum(at_the_top), len(at_the_top))
    for kind, parts in of_function.items():
        behaviour = Behaviour.pooled(parts)
        rule = _function_rule(kind.name, behaviour, kind in core)
        avoids_clauses = behaviour.at_the_top < MOSTLY * by_chance
        yield _Candidate(kind, rule, behaviour, kind in short, kind in core, avoids_clauses)


def _is_core(in_clauses: Behaviour) -> bool:
    """Tell whether a function is so frequent in clauses that only a ban keeps it from repeating.

    That shows a subject or an object even where it may be dropped, and where too few verbs recur
    to show selection.
    """
    presence = in_clauses.presence
    repetition = in_clauses.repetition + _UNSEEN_REPEATS / in_clauses.phrases
    return presence >= _FREQUENT and repetition <= _BELOW_CHANCE * presence


def _complement_rule(category: str, fillers: list[str]) -> DraftRule:
    why = f"Nearly every {category} has just one phrase beside its head."
    keys = _within(category, pattern_for(fillers)) | {"nearest": 1, "status": "argument"}
    return DraftRule("dependent", f"complement in {category}", why, keys)


def _category_rule(category: str, child: str, behaviour: Behaviour) -> DraftRule:
    keys = _within(category, pattern_for([child], "{}[bare]"))
    if behaviour.presence >= MOSTLY:
        keys["nearest"] = 1
    keys["status"] = "argument"
    return DraftRule("dependent", f"{child} in {category}", _described(behaviour), keys)


def _function_rule(function: str, behaviour: Behaviour, is_core: bool) -> DraftRule:
    keys = {"parent": ANY, "child": function_pattern_for([function]), "status": "argument"}
    why = _described(behaviour)
    if is_core:
        why += " It is frequent in clauses, and yet hardly repeats."
    return DraftRule("dependent", f"function {function}", why, keys)


def _within(category: str, child: str) -> dict[str, object]:
    return {"parent": pattern_for([category]), "head": _OF_ANOTHER_CATEGORY, "child": child}


def _described(behaviour: Behaviour) -> str:
    return (
        f"Present in {behaviour.presence:.0%}, repeated in {behaviour.repetition:.0%}, "
        f"selected by the head's word to {behaviour.selection:.0%}."
    )
