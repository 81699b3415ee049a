"""What a rule file says about CCG, in the form of questions about phrases."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import TypeVar

from ..annotate import Annotator, Rules, load_rules, parse_rules
from ..annotate.layers import shipped
from ..annotate.patterns import Pattern
from ..annotate.rules import Rule, Treatment
from ..errors import RuleError, TreegraftError
from ..runtime.caches import Memo
from ..store.manifests import RuleText, Signature
from .categories import Atom, Category, Functor, is_predicate, parse_category
from .phrases import Phrase, Relation

#: In a type-changing rule, these stand for any `X/X` or `X\X`, and for any `T/(T/X)`.
MODIFIER, TOPIC = "modifier", "topic"
REMNANTS = Atom("remnants")  #: There, this stands for what is left of a gapped conjunct.

_R = TypeVar("_R", bound=Rule)
#: The children that each treatment can apply to. Any other is for modifiers.
_TREATABLE = {
    Treatment.OPERATOR: (Relation.ARGUMENT, Relation.MODIFIER, Relation.SILENT),
    Treatment.NOUN: (Relation.HEAD,),
    Treatment.SMALL_CLAUSE: (Relation.ARGUMENT,),
    Treatment.CONTROLLER: (Relation.ARGUMENT,),
    Treatment.STRANDED: (Relation.SILENT,),
    Treatment.IN_PLACE: (Relation.ARGUMENT, Relation.MODIFIER),
    Treatment.INTRODUCER: (Relation.MODIFIER, Relation.PUNCTUATION),
}


class Grammar:
    """The CCG part of a rule file. Making one raises `RuleError` if a category is faulty."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.settings, self.annotator = rules, rules.ccg, Annotator(rules)
        try:
            self._categories = {rule: parse_category(rule.category) for rule in rules.category}
            self._changes = {pair for text in rules.ccg.type_changes for pair in _changes(text)}
            self.noun = parse_category(rules.ccg.noun)
            self.verbless = parse_category(rules.ccg.verbless)
        except RuleError as error:
            raise RuleError(error.cause, rules.name) from None
        conjunctions = [rules.ccg.conjunctions, *(rule.conjunction for rule in rules.coordination)]
        self._conjunctions = set(conjunctions)
        subjects = rules.families.subjects if rules.families else ()
        self._subject_rules = _by_parent([r for r in rules.function if r.function in subjects])
        self._treatment_rules = _by_parent(rules.treatment)
        self._category_rules = _by_parent(rules.category)

    def is_conjunction(self, phrase: Phrase) -> bool:
        return not self._conjunctions.isdisjoint(phrase.patterns)

    def is_clause(self, phrase: Phrase) -> bool:
        return self.settings.clauses in phrase.patterns

    def subject_of(self, phrase: Phrase) -> Phrase | None:
        """Find the first child that the rules for tree families take for a subject."""
        rules = [rule for rule in self._subject_rules[phrase.patterns] if _allows(rule, phrase)]
        candidates = phrase.with_relation(Relation.ARGUMENT, Relation.SILENT) if rules else ()
        return next((c for c in candidates for rule in rules if rule.child in c.patterns), None)

    def treat_children(self, phrase: Phrase) -> None:
        """Give each child that has no treatment yet that of the first rule that fits it."""
        assert phrase.head
        for rule in self._treatment_rules[phrase.patterns]:
            if rule.head and rule.head not in phrase.head.patterns:
                continue
            side, found = "left", []
            for child in phrase.children:
                if rule.child in child.patterns and rule.side in (None, side):
                    found.append(child)
                if child is phrase.head:
                    side = "right"
            for child in found if found and _allows(rule, phrase) else ():
                is_treatable = child.relation in _TREATABLE.get(rule.treat_as, [Relation.MODIFIER])
                if rule.gap and not child.has_wh_word:
                    continue
                if is_treatable and not child.treatment:
                    child.treatment, child.gap_side = rule.treat_as, rule.gap

    def category_of(self, phrase: Phrase, under: Phrase | None = None) -> Category:
        """Give the category that a phrase has in its own right, as an argument of `under`."""
        category = self._by_rules(phrase, under)
        if phrase.has_spoken_subject:
            if isinstance(category, Functor) and is_predicate(category):
                category = category.result
            elif category.target.bare != self.verbless.bare:
                category = self.verbless
        if gap := phrase.binds:
            return Functor(category, gap.slash, gap.category)
        return category

    def _by_rules(self, phrase: Phrase, under: Phrase | None) -> Category:
        """Ask the rules about the phrase, its head, and so on. The last resort is its label."""
        for inner in phrase.head_line():
            if inner.category:
                return inner.category
            for rule in self._category_rules[inner.patterns]:
                is_placed = rule.under is None or (under and rule.under in under.patterns)
                if is_placed and _allows(rule, inner):
                    return self._categories[rule]
            if not self._categories:
                break
        return Atom(re.sub(r"[\W_]", "", phrase.label.category) or "X")

    def results_of(self, source: Category) -> list[str]:
        """List what the type-changing rules make of a category."""
        return sorted(target for each, target in self._changes if each == source.text)

    def changes(self, source: Category, *targets: str) -> bool:
        """Tell whether a type-changing rule leads from a category to one of these."""
        return not self._changes.isdisjoint(product((source.text, source.bare), targets))


def grammar_of(signature: Signature, folder: str = "") -> Grammar:
    """Give the grammar of an output folder, and refuse one that could have been deep."""
    # The first release recorded only the name of a user's rule file.
    if signature.rules_text or signature.options.rules in shipped():
        grammar = _grammar(signature.rules, signature.options.deep)
        if signature.options.deep or not grammar.rules.deep:
            return grammar
    why = "CCG needs a deep grammar; make one with: treegraft extract CORPUS --deep --out DIR"
    raise TreegraftError(why, folder)


@lru_cache(maxsize=2)
def _grammar(rules: str | RuleText, deep: bool) -> Grammar:
    if isinstance(rules, RuleText):
        return Grammar(parse_rules(rules.text, rules.name))
    return Grammar(load_rules(rules, deep))


def _by_parent(rules: Sequence[_R]) -> Memo[frozenset[Pattern], list[_R]]:
    return Memo(lambda patterns: [rule for rule in rules if rule.parent in patterns])


def _allows(rule: Rule, phrase: Phrase) -> bool:
    """Tell whether a phrase's children meet a rule's `having` and `lacking`."""
    if rule.having and not any(rule.having in child.patterns for child in phrase.children):
        return False
    return not (rule.lacking and any(rule.lacking in child.patterns for child in phrase.children))


def _changes(text: str) -> list[tuple[str, str]]:
    """Read a type-changing rule, which may have several categories on either side of its arrow."""
    sources, _, targets = (part.split() for part in text.partition("=>"))
    if not sources or not targets:
        raise RuleError(f"type_changes: {text[:60]!r} is not like 'N => NP'")
    return [(parse_category(a).text, parse_category(b).text) for a, b in product(sources, targets)]
