"""What each word does to the structure of one derivation, whether it is a parser's or a treebank's.

In this object relative, the second *the* predicts both its noun and the verb of its clause. The
verb *attacked* is tied to *who* across one referent, and *resigned* to *reporter* across two.

>>> from .measures import gold_measures
>>> senator = "(S (NP-SBJ (DT the) (NN senator)) (VP (VBD attacked)))"
>>> reporter = f"(NP (DT the) (NN reporter)) (SBAR (WHNP (WP who)) {senator})"
>>> tree = derivation_of(f"(S (NP-SBJ {reporter}) (VP (VBD resigned)))")
>>> for word, measured in zip(tree.words, gold_measures(tree, {"NN", "VBD"}.__contains__)):
...     print(f"{word:9}", measured)
the       Structure(storage=0, nodes=1, depth=0, integration=0)
reporter  Structure(storage=0, nodes=2, depth=1, integration=1)
who       Structure(storage=0, nodes=5, depth=3, integration=0)
the       Structure(storage=2, nodes=4, depth=4, integration=0)
senator   Structure(storage=1, nodes=0, depth=4, integration=1)
attacked  Structure(storage=0, nodes=1, depth=4, integration=2)
resigned  Structure(storage=0, nodes=3, depth=2, integration=3)
"""

from bisect import bisect_right
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from ..annotate.layers import shipped
from ..annotate.rules import Rules
from ..jobs.rule_choice import rules_for
from ..parsing.roles.graph import DerivationGraph
from ..pltag import Operation, Prefix, Step
from ..runtime.caches import Memo
from ..store.manifests import RuleText
from ..store.model_folder import Model
from ..tag import Template

#: It tells from a word's tag whether the word brings a new discourse referent.
IsReferent = Callable[[str], bool]

#: With these, the new tree has no node in common with the prefix tree. With any other it has one.
_SHARING_NO_NODE = Operation.START, Operation.SISTER_ADJUNCTION, Operation.SISTER_ADJUNCTION_UP
_NODES: Memo[Template, int] = Memo(lambda template: len(list(template.root.preorder())))


class Structure(NamedTuple):
    """The structural measures of a word."""

    storage: int  #: The prediction trees that are still to be verified after the word.
    nodes: int  #: The nodes that the word adds to the prefix tree, with those that it predicts.
    depth: int  #: The phrases above the word in that tree.
    integration: int  #: The integration cost of Gibson (2000).


class Progress(NamedTuple):
    """A derivation up to some step. `Progress()` is the one before any step."""

    structure: Structure = Structure(0, 0, 0, 0)  #: It is that of the word that is being read.
    word: int = -1  #: The position of that word.
    graph: DerivationGraph = DerivationGraph()
    referents: tuple[int, ...] = ()  #: The positions of the words that have brought one.

    def after(
        self,
        step: Step,
        at: Prefix | None,
        word: int,
        number: int,
        result: Prefix,
        is_referent: IsReferent,
    ) -> "Progress":
        """Follow a step that `pltag.apply` has taken with these arguments and this `result`."""
        graph, referents = self.graph.after(step, at, word, number), self.referents
        storage, nodes, integration = self.structure.storage, _new_nodes(step, at), 0
        if word == self.word:
            nodes += self.structure.nodes
        if step.operation is Operation.VERIFICATION:
            storage -= 1
        if step.template.is_prediction:
            storage += 1
        elif is_referent(step.template.tag):
            partners = _earlier_partners(graph, number)
            between = [len(referents) - bisect_right(referents, other) for other in partners]
            integration, referents = 1 + sum(between), (*referents, word)
        structure = Structure(storage, nodes, _depth(result), integration)
        return Progress(structure, word, graph, referents)


def referents_of(rules: Rules) -> IsReferent:
    """Take the nouns and the verbs for referents, or every word if the rules know no nouns."""
    if not rules.nouns:
        return _any_tag
    return cache(lambda tag: rules.is_noun(tag) or rules.is_verb(tag))


def referents_of_model(model: Model) -> IsReferent:
    """Do the same for the rules that a model was trained with, if they are still to be had."""
    return _referents_of_recorded(model.manifest.signature.treebank.rules)


@lru_cache(maxsize=8)
def _referents_of_recorded(rules: str | RuleText) -> IsReferent:
    if isinstance(rules, str) and rules not in shipped():
        return _any_tag  # A model of the first release has only the name of its rules.
    return referents_of(rules_for(rules, ()))


def _any_tag(tag: str) -> bool:
    return True


def _new_nodes(step: Step, at: Prefix | None) -> int:
    nodes = _NODES[step.template]
    if at and step.operation is Operation.VERIFICATION:
        return nodes - _NODES[at.ahead[0].tree.template]
    return nodes if step.operation in _SHARING_NO_NODE else nodes - 1


def _depth(prefix: Prefix) -> int:
    depth = 0
    while prefix.outside:
        depth, prefix = depth + 1, prefix.outside
    return depth


def _earlier_partners(graph: DerivationGraph, number: int) -> list[int]:
    """List the positions of a tree's head and dependents, as far as they have been read."""
    vertex = graph.vertices[graph.numbers[number]]
    partners = vertex.dependents if vertex.head is None else (vertex.head, *vertex.dependents)
    return [word for index in partners if (word := graph.vertices[index].word) is not None]
