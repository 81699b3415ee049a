"""Mark heads and arguments throughout a tree, deciding each production only once.

The rules see a node only as its `Sign`. A phrase's label and the signs of its children are thus all
that its analysis depends on, and that analysis in turn gives the phrase's own sign. So a tree is
annotated from the bottom up with one look-up for each node.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from ..runtime.caches import Memo
from ..trees.label import FUNCTION_MARK, Label
from ..trees.node import Node, Sentence
from ..trees.spelling import squared
from .analysis import NO_HEAD_CHILD, Analysis, Daughter, Sign, Status
from .categories import with_extensions
from .coordination import anchored_by_conjunction
from .decide import ParentRules, Production
from .patterns import NO_MATCHES, Lexical, Matcher, Pattern
from .rules import AddedRule, Rules

_NO_DEPENDENTS = Status.HEAD, Status.EMPTY


class Dependency(Struct, frozen=True):
    """A word, and the word that heads the phrase above its own. Both are positions."""

    word: int
    head: int
    daughter: Daughter  #: The word's phrase, with its status and the rule that gave it.
    is_conjunct: bool  #: Whether `head` is a conjunction that anchors, and this is its argument.


class Annotation(NamedTuple):
    """A sentence's nodes, with the sign of each and the analysis of each phrase."""

    #: They are in the order of `Node.nodes`, in which the children of a phrase are adjacent.
    nodes: list[Node]
    signs: list[Sign]
    #: From the bottom up: a phrase's index, the index of its first child, and its analysis.
    phrases: list[tuple[int, int, Analysis]]

    def analyses(self) -> dict[Node, Analysis]:
        return {self.nodes[index]: analysis for index, _, analysis in self.phrases}

    def addresses(self) -> dict[Node, tuple[int, int]]:
        """For each node, give the position of its head word and the steps up from its tag."""
        addresses = [(node.start, 0) for node in self.nodes]
        for index, first_child, analysis in self.phrases:
            if analysis.has_words:
                word, steps = addresses[first_child + analysis.head_child]
                addresses[index] = word, steps + 1
        return dict(zip(self.nodes, addresses, strict=True))

    def head_words(self) -> dict[Node, int]:
        return {node: word for node, (word, _) in self.addresses().items()}

    def dependencies(self) -> Iterator[Dependency]:
        """Yield each word but the root with the word whose tree it attaches to, bottom up."""
        anchors = [node.start for node in self.nodes]
        for index, first_child, production in self.phrases:
            for analysis in production.within() if production.has_words else ():
                words = [anchors[first_child + d.anchor_child] for d in analysis.daughters]
                head = anchors[index] = words[analysis.head]
                is_coordination = analysis.first_conjunct is not None
                for word, daughter in zip(words, analysis.daughters, strict=True):
                    if daughter.status not in _NO_DEPENDENTS:
                        is_conjunct = is_coordination and daughter.status is Status.ARGUMENT
                        yield Dependency(word, head, daughter, is_conjunct)


class _SignKey(Struct, frozen=True):
    """The fields of a `Sign` from which the others follow."""

    label: Label
    is_tag: bool = False
    holds: frozenset[Lexical] = frozenset()
    empty: tuple[Sign, ...] | None = None
    given: Status | None = None


class _Undecided(Struct, frozen=True):
    """A `Daughter` whose status is still to be decided."""

    node: int | Analysis
    sign: Sign


class Annotator:
    """Annotates sentences by one rule file."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        terms = [term for pattern in rules.patterns for term in pattern.terms]
        self._conditions = {condition for term in terms for condition in term.lexical}
        self._known_word = _word_finder([each for each in self._conditions if each.on == "word"])
        self._matcher = Matcher(rules.patterns)
        self._signs = Memo(self._make_sign)
        self._leaves = Memo(self._sign_of_leaf)
        self._analyses = Memo(self._analyse_production)
        self._rules_for: Memo[Label, ParentRules] = Memo(
            lambda label: ParentRules.of(rules, self._signs[_SignKey(label)])
        )

    def __call__(
        self,
        sentence: Sentence,
        nodes: list[Node] | None = None,
        given: Mapping[Node, Status] | None = None,
    ) -> Annotation:
        """Annotate a normalised sentence, whose `nodes` the caller may have at hand.

        `given` has the nodes whose status is known from elsewhere, as from PropBank.
        """
        nodes = nodes or sentence.tree.nodes()
        known_words = list(map(self._known_word, sentence.words))
        leaves, analyses = self._leaves, self._analyses
        signs: list[Any] = [None] * len(nodes)
        phrases = []
        index = children_end = len(nodes)
        for node in reversed(nodes):
            index -= 1
            if node.children:
                first_child = children_end - len(node.children)
                analysis = analyses[node.label, *signs[first_child:children_end]]
                phrases.append((index, first_child, analysis))
                signs[index] = analysis.sign
                children_end = first_child
            else:
                signs[index] = leaves[node.label, known_words[node.start]]
            if given and node in given:
                sign = signs[index]
                key = _SignKey(sign.label, sign.is_tag, sign.holds, sign.empty, given[node])
                signs[index] = self._signs[key]
        return Annotation(nodes, signs, phrases)

    def matches(self, pattern: Pattern, label: Label, tag: Label, word: str) -> bool:
        """Match a node that stands in no production, by its label and its head's tag and word."""
        return pattern in self.patterns_of(label, tag, word)

    def patterns_of(self, label: Label, tag: Label, word: str) -> frozenset[Pattern]:
        """Give all the patterns that such a node matches."""
        holds = self._leaves[tag, self._known_word(word)].holds
        return self._signs[_SignKey(label, holds=holds)].matches.in_other_category

    def is_punctuation(self, sentence: Sentence, leaf: Node) -> bool:
        sign = self._leaves[leaf.label, self._known_word(sentence.words[leaf.start])]
        return self.rules.punctuation in sign.matches.in_other_category

    def is_transparent(self, node: Node, parent: Node) -> bool:
        matches = self._signs[_SignKey(node.label)].matches
        is_same = node.label.category == parent.label.category
        matched = matches.in_own_category if is_same else matches.in_other_category
        return self.rules.transparent in matched

    def _make_sign(self, key: _SignKey) -> Sign:
        if key.empty is not None:  # Rules do not see empty elements.
            return Sign(key.label, key.is_tag, key.holds, NO_MATCHES, key.empty)
        matches = self._matcher(key.label, key.holds)
        return Sign(key.label, key.is_tag, key.holds, matches, given=key.given)

    def _sign_of_leaf(self, key: tuple[Label, str | None]) -> Sign:
        label, word = key
        if label.empty:
            return self._signs[_SignKey(label, is_tag=True, empty=())]
        label = with_extensions(label, self.rules.categories)
        label = label.replace(category=squared(label.category))
        texts = {"tag": {label.category, label.base}, "word": [word] if word else []}
        holds = [each for each in self._conditions for text in texts[each.on] if each.accepts(text)]
        return self._signs[_SignKey(label, is_tag=True, holds=frozenset(holds))]

    def _analyse_production(self, key: tuple[Label, *tuple[Sign, ...]]) -> Analysis:
        label, *signs = key
        label = with_extensions(label, self.rules.categories)
        return self._analyse(label, [_Undecided(index, sign) for index, sign in enumerate(signs)])

    def _analyse(self, label: Label, children: list[_Undecided], added_by: str = "") -> Analysis:
        rules = self._rules_for[label]
        production = Production(self.rules, label.category, [child.sign for child in children])
        for rule in rules.added:
            # An added label has the number of its rule. Within that node only later rules apply,
            # so that adding comes to an end.
            if self._number_of(rule) > label.added and production.allows(rule):
                children = self._add_nodes(rule, children, production)
                signs = [child.sign for child in children]
                production = Production(self.rules, label.category, signs)
        if production.overt:
            head = production.decide(rules)
            sign = self._signs[_SignKey(label, holds=children[head].sign.holds)]
        else:
            head = NO_HEAD_CHILD
            sign = self._signs[_SignKey(label, empty=tuple(production.children))]
        decisions = production.decisions
        daughters = [
            Daughter(child.node, child.sign, *decisions[index])
            for index, child in enumerate(children)
        ]
        analysis = Analysis(sign, tuple(daughters), head, added_by)
        if self.rules.conjunctions_anchor:
            return anchored_by_conjunction(analysis, self._added_sign)
        return analysis

    def _added_sign(self, category: str, head: Sign) -> Sign:
        """Make the sign of a node that no rule adds. It is numbered after those that rules add."""
        label = Label.of(category, added=len(self.rules.added) + 1)
        return self._signs[_SignKey(label, holds=head.holds)]

    def _add_nodes(
        self, rule: AddedRule, children: list[_Undecided], production: Production
    ) -> list[_Undecided]:
        """Put a rule's node over each child that it matches, or over all of them.

        >>> show_annotation("(PP (APPR-AC in) (ART-NK der) (NN-NK Stadt))", rules="tiger")
        (PP (APPR-AC:H in) (NP~:A (ART-NK:M der) (NN-NK:H Stadt)))
        """
        found = production.matching(rule.child, production.content)
        if rule.before and (stops := production.matching(rule.before, production.overt)):
            found = [index for index in found if index < stops[0]]
        if rule.over == "each":
            spans = [(index, index) for index in found]
        else:
            fewest = 2 if rule.over == "several" else 1
            spans = [(found[0], found[-1])] if len(found) >= fewest else []
        children = children.copy()
        for first, last in reversed(spans):
            label = with_extensions(Label.parse(rule.label), self.rules.categories)
            label = label.replace(added=self._number_of(rule))
            # A node over one child stands in for it: the NP of a pronoun is now the subject.
            only = children[first].sign if first == last else None
            if only and not label.function:
                label = label.replace(function=only.label.function)
            if only and label.category == FUNCTION_MARK:
                label = label.replace(category=FUNCTION_MARK + "_".join(only.label.functions))
            added = self._analyse(label, children[first : last + 1], rule.name)
            key = _SignKey(label, holds=added.sign.holds, given=only.given if only else None)
            children[first : last + 1] = [_Undecided(added, self._signs[key])]
        return children

    def _number_of(self, rule: AddedRule) -> int:
        return self.rules.added.index(rule) + 1


def _word_finder(conditions: list[Lexical]) -> Callable[[str], str | None]:
    """Make the function that gives a word as the rules spell it, or None if they do not ask for it.

    All such words are alike to the rules, and so share their signs.
    """
    if any(condition.wildcards for condition in conditions):
        return str.lower
    words = [word for condition in conditions for word in condition.values]
    return {own: word for word in words for own in (word, word.capitalize(), word.upper())}.get
