"""Work out, once for each production, what it adds to the clauses of the verbs below it."""

from typing import NamedTuple

from msgspec.structs import replace

from ..annotate import Analysis, Rules, Status
from ..annotate.analysis import Daughter
from ..annotate.patterns import Matcher, Pattern
from ..annotate.rules import FunctionRule, PassiveRule, Rule
from ..runtime.caches import Memo
from ..trees.label import Label
from .valency import Claimant


class Carrier(NamedTuple):
    """A child that may be a lexical verb or hold some: the head, or a conjunct."""

    daughter: Daughter
    is_verb: bool
    #: The arguments that its verbs get here, each after its index among the treebank's children.
    arguments: list[tuple[int, Claimant]]


class Projection(NamedTuple):
    """A phrase of a clause, such as a VP or an S."""

    carriers: list[Carrier]
    auxiliaries: list[Daughter]  #: The children that are auxiliaries, or hold some.
    passive: PassiveRule | None
    other_added: list[Analysis]  #: The added nodes among the other children.


class Projections:
    """Reads productions by the rules for families. `of[analysis]` is None outside clauses."""

    def __init__(self, rules: Rules) -> None:
        assert rules.families, "only rules with [families] find clauses"
        self._rules, self._settings = rules, rules.families
        self._coanchor_rules = {rule.name: rule for rule in rules.dependent if rule.coanchor}
        matcher = Matcher(rules.patterns)
        self._matched_by: Memo[Label, frozenset[Pattern]] = Memo(
            lambda label: matcher(label).in_other_category
        )
        #: For the patterns that a child matches, these are the rules that ask for such a child.
        self._function_rules: Memo[frozenset[Pattern], list[FunctionRule]] = Memo(
            lambda matched: [rule for rule in rules.function if rule.child in matched]
        )
        # Equal claimants are one object, so that equal clauses are found in a cache.
        self._claimants: Memo[tuple[tuple[FunctionRule, ...], str, bool, bool], Claimant] = Memo(
            lambda fields: Claimant(*fields)
        )
        self.of: Memo[Analysis, Projection | None] = Memo(self._project)
        #: A key has a phrase, the label of an absent child, and whether several verbs share that.
        self.absent: Memo[tuple[Analysis, Label, bool], Claimant | None] = Memo(self._absent)

    def is_verb(self, daughter: Daughter) -> bool:
        return daughter.sign.is_tag and _is(daughter, self._rules.verbs)

    def _project(self, analysis: Analysis) -> Projection | None:
        if not analysis.has_words or not _is(analysis, self._settings.clauses):
            return None
        analysis = _headed_by_governor(analysis)
        daughters = analysis.daughters
        carriers, auxiliaries, arguments = self._sort_children(analysis)
        if (governed := self._governed_by_auxiliary(analysis)) is not None:
            auxiliaries, carriers = auxiliaries + carriers, [governed]
            arguments = [index for index in arguments if index != governed]
        return Projection(
            [self._carrier(analysis, index, carriers, arguments) for index in carriers],
            [daughters[index] for index in auxiliaries],
            self._passive(analysis, carriers, auxiliaries),
            [
                daughter.node
                for index, daughter in enumerate(daughters)
                if isinstance(daughter.node, Analysis) and index not in carriers + auxiliaries
            ],
        )

    def _sort_children(self, analysis: Analysis) -> tuple[list[int], list[int], list[int]]:
        """List the head with its conjuncts, the auxiliaries, and the arguments and co-anchors."""
        conjunct_phrases = self._settings.conjunct_phrases
        is_coordination = analysis.first_conjunct is not None or _is(analysis, conjunct_phrases)
        conjoined = Status.HEAD, Status.ARGUMENT if is_coordination else Status.CONJUNCT
        carriers, auxiliaries, arguments = [], [], []
        for index, daughter in enumerate(analysis.daughters):
            if daughter.status in conjoined or _is(daughter, conjunct_phrases):
                carriers.append(index)
            elif daughter.status is Status.AUXILIARY:
                auxiliaries.append(index)
            elif daughter.status is Status.ARGUMENT or daughter.rule in self._coanchor_rules:
                arguments.append(index)
        return carriers, auxiliaries, arguments

    def _governed_by_auxiliary(self, analysis: Analysis) -> int | None:
        """If the head is an auxiliary, find the child that holds its lexical verb."""
        for rule in self._rules.auxiliary:
            if _is(analysis.daughters[analysis.head], rule.head) and _applies(rule, analysis):
                for index, daughter in enumerate(analysis.daughters):
                    if index != analysis.head and _is(daughter, rule.child):
                        return index
        return None

    def _passive(
        self, analysis: Analysis, carriers: list[int], auxiliaries: list[int]
    ) -> PassiveRule | None:
        daughters = analysis.daughters
        for rule in self._rules.passive:
            if rule.auxiliary:
                is_marked = any(_is(daughters[index], rule.auxiliary) for index in auxiliaries)
            else:
                is_marked = not auxiliaries
            is_marked = is_marked and _applies(rule, analysis)
            if is_marked and any(_is(daughters[index], rule.verb) for index in carriers):
                return rule
        return None

    def _carrier(
        self, analysis: Analysis, place: int, carriers: list[int], arguments: list[int]
    ) -> Carrier:
        """Give a carrier its arguments. One between two conjuncts belongs to the first of them."""
        claimants = []
        for index in arguments:
            is_between = carriers[0] < index < carriers[-1]
            if is_between and place != max(other for other in carriers if other < index):
                continue
            daughter = analysis.daughters[index]
            sign = daughter.sign
            rules = self._rules_for(sign.matches.in_other_category, analysis)
            category = "" if sign.is_tag else sign.label.category
            is_coanchor = daughter.rule in self._coanchor_rules
            is_shared = len(carriers) > 1 and not is_between
            claimant = self._claimants[rules, category, is_coanchor, is_shared]
            claimants.append((daughter.head_child, claimant))
        daughter = analysis.daughters[place]
        return Carrier(daughter, self.is_verb(daughter), claimants)

    def _absent(self, key: tuple[Analysis, Label, bool]) -> Claimant | None:
        """Judge an absent child by its label alone. It is an argument if it has a function."""
        analysis, label, is_shared = key
        matched = self._matched_by[label]
        if not (rules := self._rules_for(matched, analysis)):
            return None
        is_coanchor = any(rule.child in matched for rule in self._coanchor_rules.values())
        category = "" if label.category in self._rules.tags else label.category
        return self._claimants[rules, category, is_coanchor, is_shared]

    def _rules_for(self, matched: frozenset[Pattern], parent: Analysis) -> tuple[FunctionRule, ...]:
        """List the function rules for a child that matches these patterns."""
        return tuple([rule for rule in self._function_rules[matched] if _applies(rule, parent)])


def _headed_by_governor(analysis: Analysis) -> Analysis:
    """Give a clause back to its verb, where a `coherent` complement has been made its head.

    In *Das versucht sie zu lesen*, *versucht* then has the status of an auxiliary, but is none.
    """
    if analysis.daughters[analysis.head].sign.given is not Status.HEAD:
        return analysis
    daughters = list(analysis.daughters)
    if not (verbs := [i for i, d in enumerate(daughters) if d.status is Status.AUXILIARY]):
        return analysis
    daughters[analysis.head] = daughters[analysis.head].with_status(Status.ARGUMENT)
    daughters[verbs[0]] = daughters[verbs[0]].with_status(Status.HEAD)
    return replace(analysis, daughters=tuple(daughters), head=verbs[0])


def _is(node: Analysis | Daughter, pattern: Pattern | None) -> bool:
    return pattern in node.sign.matches.in_other_category


def _applies(rule: Rule, analysis: Analysis) -> bool:
    """Tell whether a phrase meets a rule's `parent`, `having` and `lacking`."""
    if not _is(analysis, rule.parent):
        return False
    if rule.having and not any(_is(child, rule.having) for child in analysis.daughters):
        return False
    return not (rule.lacking and any(_is(child, rule.lacking) for child in analysis.daughters))
