"""From one tree to its derivation: the stages of an extraction, in order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from msgspec import Struct

from ..annotate import Annotation, Annotator, parse_rules
from ..annotate.crossing import Moves, make_continuous, write_origins
from ..annotate.raised import raised_past_their_heads
from ..annotate.transparency import dissolve_transparent
from ..errors import DerivationError
from ..evalb import EXACT, Score, score
from ..families import Displacements, FamilyFinder, Valency
from ..pltag.combining import by_word, combine
from ..pltag.paths import predict
from ..report.tally import Predicted
from ..semantics.locating import Predicate, overrides
from ..semantics.placing import RoleCounts, placed_roles
from ..tag import NONE, Cutter, Derivation, Derived, derive
from ..tag.predicative import make_predicative
from ..tag.restoring import to_sentence
from ..trees.difference import difference
from ..trees.node import Node, Sentence
from ..trees.normalising import normalise_and_count, wrapper_of


@dataclass(frozen=True)
class Settings:
    """The choices that shape the grammar, in a form that can be sent to a worker."""

    rules: str  #: The text of the rule file.
    style: str = "mixed"
    traces: bool = False
    functions: bool = False


class NormalisedTree(Struct, frozen=True):
    """The normalised tree, which the derivation has to give back."""

    sentence: Sentence
    nodes: list[Node]  #: They are in the order of `Node.nodes`.
    wrapper: str | None  #: See `Derivation.wrapper`.
    removed_empty_elements: int
    removed_indices: int


class Findings(Struct, frozen=True):
    """All that the pipeline has found out about a sentence."""

    derivation: Derivation
    original: NormalisedTree
    moves: Moves  #: The nodes that were moved to make the tree continuous.
    annotation: Annotation
    predicted: Predicted
    roles: RoleCounts | None
    predicative_rules: Counter[str]  #: How often each `[[predicative]]` rule applied.
    verbs: dict[int, Valency]  #: A key is a verb's position.


class RoundTripError(DerivationError):
    """A derivation does not give its tree back. `score` says how close it comes."""

    score: Score


class Pipeline:
    """Turns trees into derivations. Its caches make it faster with every sentence."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.rules = parse_rules(settings.rules)
        self._annotator = Annotator(self.rules)
        self._cutter = Cutter(self.rules, settings.style, settings.functions)
        self._families = FamilyFinder(self.rules) if self.rules.families else None

    def __call__(self, sentence: Sentence, predicates: Sequence[Predicate] = ()) -> Findings:
        """Find the derivation of a tree, which is changed on the way, and prove it lossless.

        `predicates` are those of PropBank, if the user has given it.

        >>> tree = "(S (NP-SBJ (NNS Dogs)) (ADVP (RB often)) (VP (VBP bark)))"
        >>> derivation = derivation_of(tree)
        >>> derivation.supertags
        ('(NP (NNS <>))', '(S* (ADVP (RB <>)))', '(S (NP) (VP (VBP <>)))')
        >>> derivation.heads, derivation.predictions
        ([3, 3, 0], ['_', '_', '(S (NP) (VP ...))'])
        """
        displacements = Displacements(sentence, self.rules.families)
        original = self._normalise(sentence)
        moves = self._uncross(sentence)
        origins = dissolve_transparent(sentence, self._annotator, moves)
        displacements.add_moves(moves)
        annotation = self._annotate(sentence, original, moves, predicates)
        derivation = self._cut(sentence, annotation, original, moves, origins)
        derivation, predicative_rules = make_predicative(derivation, annotation, self._annotator)

        # Deriving sees only the derivation: text and numbers, as they are written to the file.
        derived = derive(derivation)
        predicted = _predict(derived)
        _prove_round_trip(original, to_sentence(derivation, derived))

        derivation.predicted_at, derivation.predictions = _as_columns(predicted, derivation)
        verbs = self._families(derivation, annotation, displacements) if self._families else {}
        roles = None
        if predicates:
            derivation.roles, roles = placed_roles(derivation, annotation, predicates)
        return Findings(
            derivation, original, moves, annotation, predicted, roles, predicative_rules, verbs
        )

    def _normalise(self, sentence: Sentence) -> NormalisedTree:
        """Take away the wrapper, and the traces unless they are wanted."""
        wrapper = "" if sentence.may_cross else wrapper_of(sentence.tree)
        nodes, empty_elements, indices = normalise_and_count(sentence, self.settings.traces)
        if sentence.may_cross or self.rules.transparent:  # The tree will change, so it is copied.
            sentence = replace(sentence, tree=sentence.tree.copy())
            nodes = sentence.tree.nodes()
        return NormalisedTree(sentence, nodes, wrapper, empty_elements, indices)

    def _uncross(self, sentence: Sentence) -> Moves:
        """Move nodes until no branches cross, since no TAG derives a tree in which they do."""
        return make_continuous(sentence, self._annotator) if sentence.may_cross else Moves()

    def _annotate(
        self,
        sentence: Sentence,
        original: NormalisedTree,
        moves: Moves,
        predicates: Sequence[Predicate],
    ) -> Annotation:
        """Find heads, arguments and modifiers. Where PropBank and the rules differ, it decides."""
        nodes = original.nodes if sentence is original.sentence else None
        annotation = self._annotator(sentence, nodes)
        given = raised_past_their_heads(annotation, moves, self.rules.coherent)
        if predicates:
            given |= overrides(predicates, annotation)
        return self._annotator(sentence, annotation.nodes, given) if given else annotation

    def _cut(
        self,
        sentence: Sentence,
        annotation: Annotation,
        original: NormalisedTree,
        moves: Moves,
        origins: list[str] | None,
    ) -> Derivation:
        """Cut the tree into supertags, and note how to undo normalising and uncrossing."""
        derivation = self._cutter(sentence, annotation)
        derivation.wrapper = original.wrapper
        if origins or moves:
            derivation.origins = origins or write_origins(sentence, annotation, moves)
        return derivation


@lru_cache(maxsize=2)
def pipeline_for(settings: Settings) -> Pipeline:
    """Make a pipeline once in each process, so that its caches serve one chunk after another."""
    return Pipeline(settings)


def _predict(derived: Derived) -> Predicted:
    """Find the trees that are needed before their anchors, and join those of one word."""
    predictions = predict(derived)
    groups = by_word(predictions)
    combinations = {
        word: combine(derived, predictions, anchors)
        for word, anchors in groups.items()
        if len(anchors) > 1
    }
    return Predicted(predictions, groups, combinations)


def _prove_round_trip(original: NormalisedTree, restored: Sentence) -> None:
    """Compare the two trees node by node, and raise a `RoundTripError` if they differ."""
    if fault := difference(original.nodes, restored.tree):
        error = RoundTripError(f"the round trip failed: {fault}")
        error.score = score(original.sentence, restored, EXACT)
        raise error


def _as_columns(predicted: Predicted, derivation: Derivation) -> tuple[list[int], list[str]]:
    """Write the predictions as the columns TAG:PREDICTED_AT and TAG:PREDICTION."""
    length = len(derivation.words)
    predicted_at, trees = [0] * length, [NONE] * length
    for anchor, prediction in predicted.predictions.items():
        predicted_at[anchor], trees[anchor] = prediction.at + 1, prediction.tree.text
    return predicted_at, trees
