"""Follow each verb up through its clause, and gather its arguments and auxiliaries."""

from bisect import bisect_left
from functools import partial

from msgspec import Struct, field

from ..annotate import Analysis, Annotation, Rules
from ..annotate.analysis import Daughter
from ..annotate.rules import PassiveRule
from ..runtime.caches import Memo
from ..tag import NONE, Derivation
from ..trees.node import Node
from .displacement import Displacements
from .projection import Projections
from .valency import AUXILIARY, NO_CLAUSE, Claimant, Clause, Underlying, Valency, underlying

_AUXILIARY, _NO_CLAUSE = Valency(AUXILIARY), Valency(NO_CLAUSE)


class _Climber(Struct):
    """A verb on its way up, with what it has met so far."""

    position: int
    passive: PassiveRule | None
    has_auxiliary: bool = False
    is_auxiliary: bool = False
    claimants: list[Claimant] = field(default_factory=list)
    nodes: list[Node | None] = field(default_factory=list)  #: They have the claimants' words.


class FamilyFinder:
    """Finds the valencies of a sentence's verbs by one rule file, which must have `[families]`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._projections = Projections(rules)
        self._is_verb: Memo[str, bool] = Memo(rules.is_verb)
        self._underlying: Memo[Clause, Underlying] = Memo(partial(underlying, rules))

    def __call__(
        self, derivation: Derivation, annotation: Annotation, displacements: Displacements
    ) -> dict[int, Valency]:
        """Fill in `derivation.families`, and return each verb's valency under its position."""
        is_verb = self._is_verb
        verbs = {i: _NO_CLAUSE for i, tag in enumerate(derivation.tags) if is_verb[tag]}
        if not verbs:
            return verbs
        for verb in _Ascent(self._projections, annotation, displacements).climb():
            if verb.is_auxiliary:
                verbs[verb.position] = _AUXILIARY
                continue
            clause = Clause(tuple(verb.claimants), verb.passive, displacements.has_empty_elements)
            found = self._underlying[clause]
            valency = found.valency
            if found.selections:
                valency = self._with_words(found, verb, derivation, annotation)
            verbs[verb.position] = valency
        derivation.families = families = [NONE] * len(derivation.words)
        for position, valency in verbs.items():
            families[position] = valency.family
        return verbs

    def _with_words(
        self, found: Underlying, verb: _Climber, derivation: Derivation, annotation: Annotation
    ) -> Valency:
        """Look up the words that a verb selects."""
        coanchors, prefix = [], ""
        for index, rule in found.selections:
            word, node = rule.word, verb.nodes[index]
            if not word and node in annotation.nodes:
                form = derivation.words[
                    _head_word(annotation, annotation.nodes.index(node))
                ].lower()
                word = self._rules.lemmas.get(form, form)
            if rule.prefix:
                prefix = word
            elif word:
                coanchors.append(word)
        return found.valency._replace(coanchors=tuple(coanchors), prefix=prefix)


class _Ascent:
    """One pass over a sentence's phrases, from the bottom up."""

    def __init__(
        self, projections: Projections, annotation: Annotation, displacements: Displacements
    ) -> None:
        self._projections, self._annotation = projections, annotation
        self._displacements = displacements
        self._verbs: list[_Climber] = []
        self._reached: dict[int, list[_Climber]] = {}  #: The lexical verbs of each phrase.

    def climb(self) -> list[_Climber]:
        """List the verbs that are in a clause, with all that they have met there."""
        projection_of, nodes = self._projections.of, self._annotation.nodes
        absent = self._displacements.absent
        for index, first_child, analysis in self._annotation.phrases:
            if not projection_of[analysis]:
                continue
            verbs = self._reached[index] = self._through(analysis, first_child)
            for absentee in absent.get(nodes[index], ()):
                if claimant := self._projections.absent[analysis, absentee.label, len(verbs) > 1]:
                    for verb in verbs:
                        verb.claimants.append(claimant)
                        verb.nodes.append(absentee.filler)
        return self._verbs

    def _through(self, analysis: Analysis, first_child: int) -> list[_Climber]:
        """Take the verbs below a phrase up through it, and list the lexical ones."""
        if not (projection := self._projections.of[analysis]):
            return []
        nodes, fillers = self._annotation.nodes, self._displacements.fillers
        lexical = []
        for daughter, is_verb, arguments in projection.carriers:
            if is_verb:
                verbs = [self._start(first_child + daughter.head_child, projection.passive)]
            else:
                verbs = self._verbs_in(daughter, first_child)
            for child, claimant in arguments:
                if (node := nodes[first_child + child]) not in fillers:
                    for verb in verbs:
                        verb.claimants.append(claimant)
                        verb.nodes.append(node)
            lexical += verbs
        if projection.auxiliaries:
            for daughter in projection.auxiliaries:
                self._mark_auxiliaries(daughter, first_child)
            for verb in lexical:
                if not verb.has_auxiliary:  # The nearest auxiliary decides the voice.
                    verb.has_auxiliary, verb.passive = True, projection.passive
        for added in projection.other_added:
            self._through(added, first_child)
        return lexical

    def _start(self, index: int, passive: PassiveRule | None) -> _Climber:
        verb = _Climber(self._annotation.nodes[index].start, passive)
        self._verbs.append(verb)
        return verb

    def _verbs_in(self, daughter: Daughter, first_child: int) -> list[_Climber]:
        if isinstance(daughter.node, Analysis):
            return self._through(daughter.node, first_child)
        return self._reached.get(first_child + daughter.node, [])

    def _mark_auxiliaries(self, daughter: Daughter, first_child: int) -> None:
        verbs = self._verbs_in(daughter, first_child)
        if self._projections.is_verb(daughter):
            verbs = [self._start(first_child + daughter.head_child, None)]
        for verb in verbs:
            verb.is_auxiliary = True


def _head_word(annotation: Annotation, index: int) -> int:
    """Find the position of one node's head word, without finding those of all the others."""
    nodes, phrases = annotation.nodes, annotation.phrases
    while nodes[index].children:
        # The phrases are listed by falling index.
        _, first_child, analysis = phrases[bisect_left(phrases, -index, key=lambda p: -p[0])]
        index = first_child + analysis.head_child
    return nodes[index].start
