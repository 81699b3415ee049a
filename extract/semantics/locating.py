"""Find PropBank's roles in a tree, and let them decide arguments and modifiers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..annotate.analysis import Analysis, Status
from ..annotate.annotator import Annotation
from ..annotate.rules import Rules
from ..errors import FormatError, Problem
from ..trees.node import EMPTY, Node, Sentence
from .propbank import Pointer, PropBankLine, Proposition, parse_proposition
from .word_forms import may_be_form_of

RELATION = "rel"  #: PropBank gives this name to the predicate itself, with its particle.


class Predicate(NamedTuple):
    """A `Proposition` whose pointers have been followed to the nodes of a tree."""

    word: int  #: The position of the predicate, from 0.
    roleset: str
    roles: list[tuple[str, list[list[Node]]]]  #: Each role's name and chain: see `Proposition`.


class Located(NamedTuple):
    """What the PropBank lines of one sentence have given."""

    predicates: list[Predicate]
    notes: list[Problem]  #: There is one for each line that does not fit the tree.


def locate_predicates(lines: Sequence[PropBankLine], sentence: Sentence, rules: Rules) -> Located:
    """Follow the pointers of each line, in a sentence whose tree is still as it was read."""
    locator = _Locator(sentence, rules.is_verb)
    predicates, notes = [], []
    for line in lines:
        try:
            predicates.append(locator.predicate(parse_proposition(line.text)))
        except FormatError as error:
            notes.append(Problem(line.path, line.number, sentence.id, "note", error.cause))
    return Located(predicates, notes)


class _Locator:
    """Follows the pointers into one tree."""

    def __init__(self, sentence: Sentence, is_verb: Callable[[str], bool]) -> None:
        self.sentence, self.is_verb = sentence, is_verb
        self.leaves = [node for node in sentence.tree.preorder() if not node.children]
        self.parents = sentence.tree.parents()

    def predicate(self, proposition: Proposition) -> Predicate:
        """Find the nodes of a proposition. Raises `FormatError` if it does not fit the tree."""
        leaf, roleset = self._node((proposition.leaf, 0)), proposition.roleset
        word = self.sentence.words[leaf.start] if leaf.start != EMPTY else "an empty element"
        if leaf.start == EMPTY or not self._is_predicate(leaf, proposition):
            raise FormatError(f"leaf {proposition.leaf} is {word!r}, not a form of {roleset}")
        roles = [
            (name, [[self._whole(self._node(pointer)) for pointer in link] for link in chain])
            for name, chain in proposition.roles
        ]
        return Predicate(leaf.start, roleset, roles)

    def _is_predicate(self, leaf: Node, proposition: Proposition) -> bool:
        """Tell whether the leaf is the line's word. If not, the line is about another tree."""
        word, lemma = self.sentence.words[leaf.start], proposition.roleset.rsplit(".", 1)[0]
        if may_be_form_of(word, lemma) or may_be_form_of(word, proposition.frame or lemma):
            return True
        # Of languages other than English, only the tag can tell.
        foreign = any(letter.isalpha() and not letter.isascii() for letter in word + lemma)
        return foreign and self.is_verb(leaf.label.category)

    def _node(self, pointer: Pointer) -> Node:
        leaf, height = pointer
        if leaf >= len(self.leaves):
            raise FormatError(f"the tree has no leaf {leaf}")
        node = self.leaves[leaf]
        for _ in range(height):
            if node not in self.parents:
                raise FormatError(f"{leaf}:{height} points above the tree")
            node = self.parents[node]
        return node

    def _whole(self, node: Node) -> Node:
        """Go up from a trace to the empty phrase that it stands for. Other nodes stay."""
        while node.start == EMPTY and len(self.parents[node].children) == 1:
            node = self.parents[node]
        return node


def overrides(predicates: Sequence[Predicate], annotation: Annotation) -> dict[Node, Status]:
    """Find the dependents of predicates on which PropBank and the rules disagree.

    Each comes with the status that PropBank gives it: a numbered role such as ARG2 makes it an
    argument, and an ARGM role makes it a modifier.
    """
    by_rules = _statuses(annotation)
    corrected: dict[Node, Status] = {}
    for predicate in predicates:
        for name, chain in predicate.roles:
            if name.upper().startswith("ARGM"):
                right, wrong = Status.MODIFIER, Status.ARGUMENT
            elif name.upper().startswith("ARG"):
                right, wrong = Status.ARGUMENT, Status.MODIFIER
            else:
                continue
            for link in chain:
                for node in link:
                    if by_rules.get(node) == (predicate.word, wrong):
                        corrected[node] = right
    return corrected


def _statuses(annotation: Annotation) -> dict[Node, tuple[int, Status]]:
    """Give each node the head word of its parent, and the status that the rules have given it."""
    head_words = annotation.head_words()
    statuses = {}
    for parent, production in annotation.analyses().items():
        for analysis in production.within():
            for daughter in analysis.daughters:
                if not isinstance(daughter.node, Analysis):
                    statuses[parent.children[daughter.node]] = head_words[parent], daughter.status
    return statuses
