"""The search for the analyses of one more word.

**The walk.** Each analysis in the beam walks along its fringe. It gets to the first site with its
whole probability. At each site the scorer offers steps, and says how probable it is to pass on. The
probability with which the analysis gets to a site is its *reach*, which shrinks at each pass.

**Pruning.** The `floor` is the probability below which nothing can get into the next beam. It rises
as more and better ways to take the word are found. A step below the floor is not taken, and a walk
ends when its reach is too small for any step to be above it.

**Predictions.** A step that adds a prediction tree does not take the word yet. It waits on an
agenda until all analyses have walked. Then the most promising predictions are made, and each new
prefix tree walks on in the same way, from the point where its prediction tree attached.

`beam.survivors` then merges the ways that were found, and works out the word's figures.

In this example, *the* cannot be connected to *saw* until an NP is predicted. *Cats* verifies that
prediction, and so has a verification cost. *With* can attach in two places.

>>> from ...pltag import draw
>>> from .count_scorer import CountScorer
>>> from .training import train
>>> clause = "(S (NP-SBJ (PRP We)) (VP (VBD saw) {}))".format
>>> cats, with_us = "(NP (DT the) (NNS cats))", "(PP (IN with) (NP (PRP us)))"
>>> trees = [clause(f"{cats} {with_us}"), clause(f"(NP {cats} {with_us})")]
>>> scorer = CountScorer(train([derivation_of(tree) for tree in trees * 5]))
>>> words = ["We", "saw", "the", "cats", "with"]
>>> sentence, analyses = scorer.sentence(words), []
>>> for position, word in enumerate(words):
...     after = read_word(sentence, position, analyses, Beam(2, 0.05))
...     print(f"{word}: surprisal {after.surprisal:z.2f}, verification {after.verification:z.3f}")
...     analyses = after.analyses
...     for analysis in analyses:
...         print(f"  {analysis.probability:.2f}", draw(analysis.prefix).text(words))
We: surprisal 0.35, verification 0.000
  1.00 (NP (PRP We))
saw: surprisal 0.14, verification 0.000
  1.00 (S (NP (PRP We)) (VP (VBD saw) (NP)))
the: surprisal 0.13, verification 0.000
  1.00 (S (NP (PRP We)) (VP (VBD saw) (NP_1 (DT the) (NNS^1_1 ...))))
cats: surprisal 0.09, verification 0.004
  1.00 (S (NP (PRP We)) (VP (VBD saw) (NP (DT the) (NNS cats))))
with: surprisal 0.42, verification 0.000
  0.65 (S (NP (PRP We)) (VP (VBD saw) (NP (NP (DT the) (NNS cats)) (PP (IN with) (NP)))))
  0.35 (S (NP (PRP We)) (VP (VBD saw) (NP (DT the) (NNS cats)) (PP (IN with) (NP))))
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from math import exp, nan
from typing import Generic

from ...pltag import Prefix, Step, apply
from ...runtime.recursion import deep_recursion
from ...tag import TreeKind
from .beam import (
    MOST_PREDICTIONS,
    AfterWord,
    Beam,
    BeamAnalysis,
    PendingPrediction,
    Way,
    likeness,
    survivors,
    tree_number_at,
)
from .choices import FIRST_FRINGE, STUB, UP, Fringe, choices
from .floor import Floor
from .scorer import Offer, Scores, SentenceScorer, WordScorer

#: For each place in the beam, at most so many predictions are taken from the agenda.
_PREDICTIONS_PER_PLACE = 3
#: Predictions raise the floor too, but their estimates are taken to be so many times too high.
_OPTIMISM = 2

#: It confines the search to some analyses. It sees a prefix tree that is held just past its word,
#: and returns None to drop it. Trees for which it returns different values are not merged.
Sieve = Callable[[Prefix], Hashable | None]


@deep_recursion
def read_word(
    sentence: SentenceScorer,
    position: int,
    before: Sequence[BeamAnalysis],
    beam: Beam,
    given_tag: str | None = None,
    sieve: Sieve | None = None,
) -> AfterWord:
    """Find the beam after a word from the beam `before` it, which is empty for the first word.

    If no analysis can take the word, the search tries without the beam's ratio, and then with
    every tag. If that fails too, the word begins a new tree, and its figures are NaN.
    """

    def search(
        analyses: Sequence[BeamAnalysis], tags: tuple[str, ...], limits: Beam = beam
    ) -> AfterWord | None:
        scorer = sentence.word(position, tags, limits.width)
        return WordSearch(scorer, position, limits, sieve).run(analyses)

    if given_tag is not None and given_tag in sentence.all_tags:
        tags: tuple[str, ...] = (given_tag,)
        after = search(before, tags)
    else:
        tags = sentence.likely_tags(position)
        after = search(before, tags)
        if after and (further := sentence.further_tags(position, exp(-after.surprisal))):
            after = search(before, (*tags, *further)) or after
    after = (
        after or search(before, tags, beam._replace(ratio=0)) or search(before, sentence.all_tags)
    )
    if after:
        return after._replace(surprisal=after.surprisal + sentence.spelling_cost(position))
    sieve = None  # `search` sees this. Some new tree must be found, whatever the sieve says.
    afresh = search([], tags) or search([], sentence.all_tags)
    assert afresh, "a scorer has some tree that can begin a sentence"
    return afresh._replace(surprisal=nan)


def finished(
    sentence: SentenceScorer, analyses: Sequence[BeamAnalysis]
) -> Iterator[tuple[float, BeamAnalysis]]:
    """Yield the analyses that can end the sentence, which they do by passing all their sites.

    Each comes with the probability that its best derivation then has.
    """
    fringes = [list(choices(analysis.prefix, analysis.step)) for analysis in analyses]
    passings = sentence.passing_at_end(fringes)
    for analysis, fringe, passing_each in zip(analyses, fringes, passings, strict=True):
        choice, at = fringe[-1]
        if choice is UP and at.is_at_end and at.node.tree.template.kind is TreeKind.INITIAL:
            probability = analysis.best
            for passing in passing_each:
                probability *= passing
            if probability:
                yield probability, analysis


#: A step with a prediction tree that waits on the agenda. It is a plain tuple, as most are dropped.
#:
#: 1. The estimate, negated because a heap gives the least first.
#: 2. A serial number, so that of two with one estimate the earlier is taken first.
#: 3. The reach of its site.
#: 4. P(step | site).
#: 5. The step, its point and the analysis that it continues, as in a `Way`.
_Proposal = tuple[float, int, float, float, Step, Prefix | None, BeamAnalysis | None]


class WordSearch(Generic[Scores]):
    """One attempt to take one word."""

    def __init__(
        self, scorer: WordScorer[Scores], position: int, beam: Beam, sieve: Sieve | None = None
    ) -> None:
        self._scorer, self._position, self._beam, self._sieve = scorer, position, beam, sieve
        self._floor = 0.0  #: It is the highest that either of the next two has given.
        self._floor_of_ways, self._floor_of_proposals = Floor(beam), Floor(beam)
        self._ways: list[Way] = []
        self._agenda: list[_Proposal] = []  #: A heap.
        self._arrivals = count()
        self._alike: dict[Hashable, int] = {}  #: It counts the predictions of each `likeness`.

    def run(self, analyses: Sequence[BeamAnalysis]) -> AfterWord | None:
        """Return None if no analysis can take the word. With no analyses, it begins a tree."""
        self._walk(analyses or [None])
        allowance = _PREDICTIONS_PER_PLACE * self._beam.width
        while proposals := self._most_promising(min(allowance, self._scorer.predictions_at_once)):
            allowance -= len(proposals)
            if predicted := [made for made in map(self._predict, proposals) if made]:
                self._walk(predicted)
        if not self._ways:
            return None
        key, sieve = self._scorer.merge_key, self._sieve
        merge_key = (lambda prefix: (key(prefix), sieve(prefix))) if sieve else key
        return survivors(self._ways, self._position, self._beam, merge_key)

    def _walk(self, analyses: Sequence[BeamAnalysis | None]) -> None:
        """Walk along the fringe of each analysis. None stands for the tree before any word."""
        fringes: list[Fringe] = [
            choices(analysis.prefix, analysis.step) if analysis else FIRST_FRINGE
            for analysis in analyses
        ]
        ceiling, offers = self._scorer.ceiling, self._scorer.offers
        for analysis, sites in zip(analyses, self._scorer.score(fringes, analyses), strict=True):
            reach = analysis.probability if analysis else 1.0
            if reach * ceiling < self._floor:
                continue
            for choice, at, scores in sites:
                if choice is STUB and at and at.ahead[0].tree.word == self._position:
                    break  # A word may not verify what it has just predicted, nor pass that.
                passing = scores.passing
                if reach * (1 - passing) * ceiling > self._floor and (
                    offered := offers(choice, at, scores, reach, self._floor)
                ):
                    self._consider(offered, reach, at, analysis)
                reach *= passing
                if reach * ceiling < self._floor:
                    break

    def _consider(
        self, offers: Iterable[Offer], reach: float, at: Prefix | None, earlier: BeamAnalysis | None
    ) -> None:
        """Note the steps at one site that are above the floor, and raise the floor by them."""
        for estimate, step, step_probability, word_probability in offers:
            if estimate < self._floor:
                break
            if step.template.is_prediction:
                arrival = next(self._arrivals)
                proposal = -estimate, arrival, reach, step_probability, step, at, earlier
                heappush(self._agenda, proposal)
                floor = self._floor_of_proposals.after(estimate / _OPTIMISM)
            elif self._sieve and self._is_sifted_out(step, at):
                continue
            else:
                prior = reach * step_probability
                probability = prior * word_probability
                self._ways.append((probability, prior, step, at, earlier))
                floor = self._floor_of_ways.after(probability)
            if floor > self._floor:
                self._floor = floor

    def _is_sifted_out(self, step: Step, at: Prefix | None) -> bool:
        """Ask the sieve about a way, before that can raise the floor for the others."""
        assert self._sieve
        return self._sieve(apply(step, at, self._position, tree_number_at(self._position))) is None

    def _most_promising(self, most: int) -> list[_Proposal]:
        """Take the best proposals. The nth with one `likeness` needs n times the floor."""
        taken: list[_Proposal] = []
        while self._agenda and len(taken) < most:
            priority, _, _, _, step, at, earlier = proposal = heappop(self._agenda)
            if -priority < self._floor:
                self._agenda.clear()
                break
            key = likeness(step, at, earlier)
            rank = self._alike[key] = self._alike.get(key, 0) + 1
            if -priority >= self._floor * rank:
                taken.append(proposal)
        return taken

    def _predict(self, proposal: _Proposal) -> BeamAnalysis | None:
        """Add a prediction tree, unless the word has already brought as many as it may."""
        _, _, reach, step_probability, step, at, earlier = proposal
        assert earlier, "the first word of a tree has nothing to connect to"
        made = self._predictions_made(earlier)
        if made >= MOST_PREDICTIONS:
            return None
        number = tree_number_at(self._position, made + 1)
        prefix = apply(step, at, self._position, number)
        probability = reach * step_probability
        best = probability * earlier.best / earlier.probability
        pending = *earlier.pending, PendingPrediction(number, step_probability)
        return BeamAnalysis(probability, best, prefix, step, at, self._position, earlier, pending)

    def _predictions_made(self, analysis: BeamAnalysis | None) -> int:
        """Count the steps that an analysis has taken at this word."""
        made = 0
        while analysis and analysis.word == self._position:
            made, analysis = made + 1, analysis.earlier
        return made
