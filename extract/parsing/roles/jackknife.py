"""Beams to train the reranker on.

The parser makes few mistakes on its own training sentences, so the reranker would learn nothing
from those. The treebank is therefore cut into *folds*, and each fold is parsed and labelled by
models that were trained on the others.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ...runtime.workers import in_order
from ...store.model_folder import Model
from ...tag import Derivation
from ..incremental.beam import Beam
from ..incremental.count_scorer import CountScorer
from ..incremental.parser import Analysed, IncrementalParser
from ..incremental.training import train
from ..text.tokens import Tokens
from .annotated import TrainingSentence
from .beams import with_roles
from .fitting import fit_labeller
from .graph import DerivationGraph
from .labeller import ClassifierJudge, Labeller
from .reranker import Hypothesis
from .tree_facts import FACTS

BEAM = Beam.of(30)
#: Parsing takes most of training's time and memory, so no more sentences than this are parsed.
MOST_SENTENCES = 2_000
#: A sentence with more words is not among them.
LONGEST = 60

#: The beam after each word of one sentence.
Beams = list[list[Hypothesis]]


class _Fold(NamedTuple):
    """A run of sentences that is held out, given by their indices."""

    start: int
    end: int
    parsed: list[int]  #: Those of its sentences that are to be parsed.


def held_out_beams(
    model: Model, derivations: Sequence[Derivation], folds: int, jobs: int | None = None
) -> Iterator[Beams]:
    """Yield the beams of each held-out sentence.

    A fold is an unbroken run of sentences, so that few of them share a text with the training
    sentences.
    """
    chosen = [i for i, d in enumerate(derivations) if len(d.words) <= LONGEST][:MOST_SENTENCES]
    bounds = [len(derivations) * fold // folds for fold in range(folds + 1)] if folds else []
    work = []
    for start, end in pairwise(bounds):
        if parsed := [index for index in chosen if start <= index < end]:
            work.append(_Fold(start, end, parsed))
    for beams in in_order(partial(_beams_of_fold, model, derivations), work, jobs, worth_it=2):
        yield from beams


def _beams_of_fold(model: Model, derivations: Sequence[Derivation], fold: _Fold) -> list[Beams]:
    rest = [*derivations[: fold.start], *derivations[fold.end :]]
    if not any(d.roles for d in rest):
        return []
    parser = IncrementalParser(model, CountScorer(train(rest)), BEAM)
    labeller = fit_labeller([TrainingSentence.of(d) for d in rest])
    golds = (TrainingSentence.of(derivations[i]) for i in fold.parsed)
    return [judged_beams(parser.analyse(Tokens(gold.words)), labeller, gold) for gold in golds]


def judged_beams(analysed: Analysed, labeller: Labeller, gold: TrainingSentence) -> Beams:
    """Give each hypothesis its merit, by comparing it with the gold derivation.

    It loses a point for each supertag, edge and triple that it has wrongly or lacks.
    """
    *beams, ends = with_roles(analysed, ClassifierJudge(labeller, gold.words), {})
    gold_triples = {
        ((predicate, word), argument.role)
        for predicate, proposition in gold.propositions.items()
        for word, argument in proposition.arguments.items()
    }
    syntax_errors: dict[Hypothesis | None, int] = {None: 0}
    for position, (beam, (graph, index)) in enumerate(zip(beams, gold.graphs(), strict=True)):
        gold_syntax = _syntax(graph, index)
        due = {(words, role) for words, role in gold_triples if max(words) <= position}
        for _, state, hypothesis in beam:
            new_errors = len(_syntax(state.graph, state.vertex) ^ gold_syntax)
            syntax_errors[hypothesis] = syntax_errors[hypothesis.earlier] + new_errors
            triples = {(words, verdict.role) for words, verdict in state.complete.items()}
            hypothesis.merit = -syntax_errors[hypothesis] - len(triples ^ due)
    for _, _, hypothesis in ends:
        assert hypothesis.earlier, "an ending follows the hypothesis at the last word"
        hypothesis.merit = hypothesis.earlier.merit
    return [[entry.hypothesis for entry in beam] for beam in (*beams, ends) if beam]


def _syntax(graph: DerivationGraph, index: int) -> set[object]:
    """Collect what a word settles: its supertag, and its edges to the words before it."""
    vertex = graph.vertices[index]
    facts = FACTS[vertex.supertag]
    settled: set[object] = {(facts.tag, facts.shape)}
    for dependent in vertex, *(graph.vertices[i] for i in vertex.dependents):
        head = None if dependent.head is None else graph.vertices[dependent.head].word
        if head is not None and dependent.word is not None:
            settled.add((dependent.word, dependent.edge, head))
    return settled
