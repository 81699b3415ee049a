"""Make a tree family of the arguments that a verb has met in its clause."""

from typing import NamedTuple

from msgspec import Struct

from ..annotate import Rules
from ..annotate.rules import FunctionRule, PassiveRule

# These stand in the place of a family for verbs that have no arguments of their own.
AUXILIARY = "auxiliary"
NO_CLAUSE = "no clause"  #: The verb heads none, as in *a broken window*.


class Valency(NamedTuple):
    """What one use of a verb takes."""

    family: str  #: Its name, such as `NP:subject S:complement`.
    frame: str = ""  #: The same arguments by the treebank's own categories: `<NP SBAR>`.
    coanchors: tuple[str, ...] = ()  #: The words that it selects, in the order of the family.
    prefix: str = ""  #: Its separable prefix, if that stands apart.


class Claimant(Struct, frozen=True, eq=False):
    """An argument whose function is still open. It gets the first that no earlier one has taken."""

    rules: tuple[FunctionRule, ...]  #: These are the rules that match it.
    category: str  #: It is empty for a single word, which counts as a phrase of its rule's kind.
    is_coanchor: bool
    #: Whether conjoined verbs share it. A verb that has its own such argument then does without.
    is_shared: bool


class Clause(Struct, frozen=True):
    """All that a verb's family depends on."""

    claimants: tuple[Claimant, ...]  #: Those of the lowest phrase come first.
    passive: PassiveRule | None
    has_empty_elements: bool  #: If the sentence has any, a passive's object is taken to be one.


class Selection(NamedTuple):
    """A co-anchor, whose word is still to be looked up unless its rule gives it."""

    claimant: int  #: An index into `Clause.claimants`.
    rule: FunctionRule


class Underlying(NamedTuple):
    """The result for a `Clause`: a valency without words, and where to find those."""

    valency: Valency
    selections: tuple[Selection, ...]


class _Filled(NamedTuple):
    """The argument that has a function."""

    category: str  #: As the family shows it.
    own_category: str  #: As the frame shows it.
    selection: Selection | None = None


def underlying(rules: Rules, clause: Clause) -> Underlying:
    """Give each argument its function, make the clause active, and supply a missing subject."""
    assert rules.families, "only rules with [families] find clauses"
    settings = rules.families
    filled = _assign_functions(clause, settings.agent)
    subject = settings.subjects[0]
    category = next((rule.category for rule in rules.function if rule.function == subject), "")
    unspoken = _Filled(category, category)
    if passive := clause.passive:
        filled.pop(settings.agent, None)
        spoken = {name: filled.pop(name) for name in settings.subjects if name in filled}
        # An expletive, which has another of the subjects' functions, stands for no object.
        has_object = subject in spoken or not (spoken or passive.impersonal)
        patient = spoken.get(subject, unspoken)
        fitting = {rule.function for rule in rules.function if rule.category == patient.category}
        free = [name for name in passive.becomes if name in fitting and name not in filled]
        if has_object and free and not clause.has_empty_elements:
            filled[free[0]] = patient
    if filled.keys().isdisjoint(settings.subjects):
        filled[subject] = unspoken

    ordered = {function: filled[function] for function in settings.functions if function in filled}
    selections = tuple(argument.selection for argument in ordered.values() if argument.selection)
    for selection in selections:
        if selection.rule.prefix:
            del ordered[selection.rule.function]
    family = " ".join(f"{argument.category}:{function}" for function, argument in ordered.items())
    frame = " ".join(argument.own_category for argument in ordered.values())
    return Underlying(Valency(family, f"<{frame}>"), selections)


def _assign_functions(clause: Clause, agent: str) -> dict[str, _Filled]:
    filled: dict[str, _Filled] = {}
    for index, claimant in enumerate(clause.claimants):
        rules = [rule for rule in claimant.rules if clause.passive or rule.function != agent]
        for rule in rules[:1] if claimant.is_shared else rules:
            if rule.function not in filled:
                selection = Selection(index, rule) if claimant.is_coanchor or rule.word else None
                own_category = claimant.category or rule.category
                filled[rule.function] = _Filled(rule.category, own_category, selection)
                break
    return filled
