"""The measures of each word, from the parser's beams or from a treebank's derivation.

The search gives each word's surprisal, the beam after it, and all the *ways* to take the word that
it has found. The rest is worked out here, so that parsing alone does not pay for it. A word's
measures use only its own reading and the earlier ones.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import fsum, log, nan
from typing import NamedTuple

from ..parsing.incremental.beam import AfterWord, BeamAnalysis
from ..parsing.roles.graph import point_of
from ..pltag import replay
from ..tag import Derivation
from .structure import IsReferent, Progress, Structure


class Measures(NamedTuple):
    """One word's measures. Those that compare two beams are NaN if it had to begin a new tree."""

    surprisal: float  #: It is -ln P(word | the words before).
    #: The same for the steps that lead to the word, without the word (Roark et al. 2009).
    syntactic_surprisal: float
    lexical_surprisal: float  #: The rest of the surprisal.
    verification: float  #: See `AfterWord.verification`.
    entropy: float  #: That of the analyses in the beam.
    entropy_reduction: float  #: How far the word has lowered the entropy, if it has.
    belief_update: float  #: How far the word has shifted the analyses of the words before it.
    storage: float  #: It is the mean of `Structure.storage` over the beam.

    # These three are the `Structure` of the best analysis.
    nodes: int
    depth: int
    integration: int


def measures(readings: Sequence[AfterWord], is_referent: IsReferent) -> list[Measures]:
    """Measure each word of a sentence, from the readings of `IncrementalParser.analyse`."""
    measured, entropy = [], 0.0
    for reading, best in zip(readings, _best_structures(readings, is_referent), strict=True):
        entropy_before, entropy = entropy, _entropy(reading.analyses)
        syntactic = reduction = update = nan
        if not reading.is_restart:
            syntactic = -log(fsum([prior for _, prior, _, _, _ in reading.ways]))
            reduction, update = max(entropy_before - entropy, 0.0), _belief_update(reading)
        word = Measures(
            surprisal=reading.surprisal,
            syntactic_surprisal=syntactic,
            lexical_surprisal=reading.surprisal - syntactic,
            verification=reading.verification,
            entropy=entropy,
            entropy_reduction=reduction,
            belief_update=update,
            storage=fsum([each.probability * len(each.pending) for each in reading.analyses]),
            nodes=best.nodes,
            depth=best.depth,
            integration=best.integration,
        )
        measured.append(word)
    return measured


def gold_measures(derivation: Derivation, is_referent: IsReferent) -> list[Structure]:
    """Measure each word of a derivation by replaying it. Raises `DerivationError`."""
    progress, structures = Progress(), []
    for move in replay(derivation):
        progress = progress.after(
            move.step, point_of(move), move.word, move.number, move.result, is_referent
        )
        if not move.step.template.is_prediction:
            structures.append(progress.structure)
    return structures


def _best_structures(readings: Sequence[AfterWord], is_referent: IsReferent) -> Iterator[Structure]:
    """Yield the structure of each word in the analysis that was the best just after it."""
    followed: dict[BeamAnalysis, Progress] = {}
    for reading in readings:
        steps = [reading.analyses[0]]
        while (earlier := steps[-1].earlier) and earlier not in followed:
            steps.append(earlier)
        progress = followed[earlier] if earlier else Progress()
        for taken in reversed(steps):
            progress = followed[taken] = progress.after(
                taken.step, taken.at, taken.word, taken.tree_number, taken.prefix, is_referent
            )
        yield progress.structure


def _entropy(analyses: Sequence[BeamAnalysis]) -> float:
    shares = [analysis.probability for analysis in analyses]
    return fsum([-share * log(share) for share in shares if share])


def _belief_update(reading: AfterWord) -> float:
    """Find the Kullback-Leibler divergence between two distributions over the beam before a word.

    Before the word, each of those analyses has its own probability. After the word, it has the
    share of the ways that continue it.
    """
    position = reading.analyses[0].word
    after: defaultdict[BeamAnalysis | None, float] = defaultdict(float)
    for probability, _, _, _, origin in reading.ways:
        while origin and origin.word == position:  # These are the word's own predictions.
            origin = origin.earlier
        after[origin] += probability
    total = fsum(after.values())
    shares = [(mass / total, old.probability if old else 1.0) for old, mass in after.items()]
    return fsum([now * log(now / earlier) for now, earlier in shares if now])
