"""Read heads, arguments, modifiers and co-indices off a TAG derivation.

A child on a spine or a trunk is a head, the filler of a slot an argument, and a sister tree a
modifier. An auxiliary tree modifies its foot, unless it is *predicative*: a bridge verb, a raising
verb or a conjunction has its foot as an argument. The nodes that a style adds are taken out, so
every style gives the same phrases.
"""

from ..tag import Derivation, Derived, PartKind, Template, TreeKind
from ..tag.restoring import derive_in_order, to_sentence
from ..trees.node import EMPTY, Node
from ..trees.spelling import squared
from .grammar import Grammar
from .phrases import NO_WORD, Phrase, Relation

_GOVERNED = (PartKind.SLOT, PartKind.EMPTY, PartKind.TRUNK)


def read_phrases(derivation: Derivation, grammar: Grammar) -> Phrase:
    """Give the derived tree as phrases. Only their labels, relations and referents are final."""
    derived = derive_in_order(derivation)
    tree = to_sentence(derivation, derived, added=True).tree
    return _PhraseReader(derivation, derived, grammar).read(tree, Relation.HEAD)


def _is_predicative(template: Template, foot: Node, grammar: Grammar) -> bool:
    """Tell whether an auxiliary tree is more than a modifier, or is a verb with an added site."""
    root = template.root
    if template.foot not in root.children or any(c.kind in _GOVERNED for c in root.children):
        return True
    if len(template.spine) == 2 and _is_only_a_site(foot):
        return grammar.rules.is_verb(template.tag)
    below = root.children[root.head].label
    return bool(below.added) and below.category == root.label.category


def _is_only_a_site(node: Node) -> bool:
    """Tell whether a node was added over a phrase, just to match a foot and its root."""
    if not node.label.added or len(node.children) > 1:
        return False
    return any(c.children and c.label.category != node.label.category for c in node.children)


class _PhraseReader:
    def __init__(self, derivation: Derivation, derived: Derived, grammar: Grammar) -> None:
        self._words, self._grammar = derivation.words, grammar
        self._relations: dict[Node, Relation] = {}  #: A node that it lacks is a head.
        self._anchors: dict[Node, int] = {}  #: The anchor of each predicative tree, by its root.
        self._antecedents: dict[str, str] = {}  #: In `(NP-2 *-1)`, the index 2 stands for 1.
        for word, tree in enumerate(derived.trees):
            if tree.kind is TreeKind.INITIAL:
                self._relations[derived.tops[word]] = Relation.ARGUMENT
            elif tree.kind is TreeKind.SISTER:
                self._relations[derived.tops[word]] = Relation.MODIFIER
            elif _is_predicative(tree.template, derived.feet[word], grammar):
                argument = derived.trunks[word][0] if word in derived.trunks else derived.feet[word]
                self._relations[_upper(argument, derived, word)] = Relation.ARGUMENT
                self._anchors[derived.spines[word][-1]] = word
            else:
                self._relations[_upper(derived.spines[word][-2], derived, word)] = Relation.MODIFIER
        self._feet = set(derived.feet.values())
        self._leaves: dict[int, Phrase] = {}

    def read(self, node: Node, relation: Relation) -> Phrase:
        if node.start == EMPTY:
            return self._empty(node)
        anchor = self._anchors.get(node)
        is_root_or_foot = anchor is not None or node in self._feet
        if is_root_or_foot and relation is not Relation.HEAD and _is_only_a_site(node):
            (node,) = node.children
        phrase = Phrase(node.label, relation, word=node.start)
        phrase.referent = node.label.coindex or object()
        if not node.children:
            phrase.label = node.label.replace(category=squared(node.label.category))
            self._leaves[node.start] = phrase
        for inner in node.children:
            child = self.read(inner, self._relations.get(inner, Relation.HEAD))
            if child.relation is not Relation.HEAD:
                phrase.children.append(child)
            elif _is_only_a_level(child, phrase):
                phrase.children += child.children
                phrase.head = child.head
            else:
                phrase.children.append(child)
                phrase.head = child
        if (head := phrase.head) and head.label.added and head.is_coordination:
            _merge_coordination(head, phrase)
        if head := phrase.head:
            phrase.word = head.word
            if node.label.added and not node.label.function and len(phrase.children) == 1:
                phrase.label = node.label.replace(function=head.label.function)
        tag = self._leaves[phrase.word].label
        word = self._words[phrase.word]
        phrase.patterns = self._grammar.annotator.patterns_of(phrase.label, tag, word)
        is_mark = not node.children and self._grammar.rules.punctuation in phrase.patterns
        if is_mark and relation is Relation.MODIFIER:
            phrase.relation = Relation.PUNCTUATION
        if anchor is not None:
            self._note_predicative(phrase, self._leaves[anchor])
        return phrase

    def _note_predicative(self, root: Phrase, anchor: Phrase) -> None:
        grammar = self._grammar
        fork = next((p for p in root.head_line() if p.with_relation(Relation.ARGUMENT)), root)
        head = fork.head or anchor
        if grammar.is_conjunction(head) or grammar.rules.punctuation in head.patterns:
            fork.is_coordination = True
        else:
            anchor.is_raising = not any(map(grammar.subject_of, root.head_line()))

    def _empty(self, node: Node) -> Phrase:
        """Make one leaf of a phrase without words. Its index may be on any node in it."""
        grammar = self._grammar
        phrase = Phrase(node.label, Relation.SILENT, word=NO_WORD)
        phrase.patterns = grammar.annotator.patterns_of(node.label, node.label, "")
        own = node.label.coindex
        for parent in node.preorder():
            for leaf in parent.children:
                index = leaf.label.coindex or parent.label.coindex
                if leaf.label.empty and index and not phrase.referent:
                    phrase.referent = self._antecedents.get(index, index)
                    phrase.is_trace = leaf.label.empty in grammar.settings.traces
        if own and isinstance(phrase.referent, str):
            self._antecedents[own] = phrase.referent
        phrase.referent = phrase.referent or own or object()
        return phrase


def _upper(node: Node, derived: Derived, word: int) -> Node:
    """Go up past the trees that have adjoined at a node of this word's tree."""
    root = derived.spines[word][-1]
    while derived.uppers.get(node, root) is not root and node is not derived.feet[word]:
        node = derived.uppers[node]
    return node


def _merge_coordination(added: Phrase, parent: Phrase) -> None:
    """Take out a coordination's added node, unless it parts the conjuncts from other arguments."""
    if not parent.with_relation(Relation.ARGUMENT, Relation.SILENT):
        place = parent.children.index(added)
        parent.children[place : place + 1] = added.children
        parent.head, parent.is_coordination = added.head, True


def _is_only_a_level(head: Phrase, parent: Phrase) -> bool:
    """Tell whether an added head child is no phrase of its own, as one over a word is."""
    if not head.label.added or not head.head or head.is_coordination:
        return False
    return head.label.category == parent.label.category or not head.head.is_word
