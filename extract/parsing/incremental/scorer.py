"""What the search asks of a probability model.

A `Scorer` gives a `SentenceScorer` for each sentence, and that gives a `WordScorer` for each word.
The search hands the word's scorer the fringes of all analyses in the beam at once. A scorer for
which each site is cheap answers lazily, and so does no work for the sites that are pruned. One that
runs a network lists all the sites, and scores them in one batch.

Nothing that a scorer says of a word may depend on a later word.
"""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any, Protocol, TypeVar

from ...pltag import Prefix, Step
from .beam import BeamAnalysis
from .choices import Choice, Fringe

#: A step that could serve the word at a site. It is a plain tuple, since a word needs hundreds.
#:
#: 1. An estimate of the probability that the analysis will have once it has taken the word.
#: 2. The step.
#: 3. P(step | site).
#: 4. P(word | step, site). It is 1 for a step that adds a prediction tree, which has no word.
Offer = tuple[float, Step, float, float]


class SiteScores(Protocol):
    """What a scorer has worked out for a site. It may add whatever it needs for its `offers`."""

    @property
    def passing(self) -> float:
        """The probability that no step is taken at the site."""


Scores = TypeVar("Scores", bound=SiteScores)


class WordScorer(Protocol[Scores]):
    """The probabilities for one word, under some of its tags."""

    #: P(step, word | site) is at most about this, if some step is taken. The search prunes by it.
    ceiling: float
    #: How many analyses that have just made a prediction are scored together. With 1, none is
    #: scored in vain. A greater number gives a network larger batches.
    predictions_at_once: int

    def score(
        self, fringes: Sequence[Fringe], analyses: Sequence[BeamAnalysis | None]
    ) -> Iterable[Iterable[tuple[Choice, Prefix | None, Scores]]]:
        """Give each fringe back, with the scores added to each of its sites.

        The fringes are those of the `analyses`, where None stands for the tree before any word.
        """

    def offers(
        self, choice: Choice, at: Prefix | None, scores: Scores, reach: float, floor: float
    ) -> Iterable[Offer]:
        """List the steps that could serve the word at a site, with the best estimate first.

        `reach` is the probability with which the analysis gets to the site. Steps with an estimate
        below `floor` will not be taken, so they can be left out.
        """

    def merge_key(self, prefix: Prefix) -> Hashable:
        """Make a key for a prefix tree that is held just past this word.

        Analyses with equal keys are merged. So two keys may be equal only if the trees have the
        same sites and pending predictions, and will get the same probabilities whatever follows.
        """


class SentenceScorer(Protocol):
    """The probabilities for one sentence. Positions count from 0."""

    @property
    def tokens(self) -> Sequence[str]:
        """What the scorer sees of each word: the word, or the class of an unknown word."""

    @property
    def all_tags(self) -> tuple[str, ...]:
        """Every tag that the scorer knows."""

    def likely_tags(self, position: int) -> tuple[str, ...]:
        """Choose the tags under which a word is read first."""

    def further_tags(self, position: int, probability: float) -> Sequence[str]:
        """Choose other tags that are worth a try, if the likely ones gave this probability."""

    def spelling_cost(self, position: int) -> float:
        """Give -ln P(word | its token). It is the same for all analyses, so it prunes none."""

    def word(self, position: int, tags: tuple[str, ...], width: int) -> WordScorer[Any]:
        """Make the scorer for a word that has one of these tags, and for a beam of this width."""

    def passing_at_end(self, fringes: Sequence[Fringe]) -> Iterable[Iterable[float]]:
        """Give the probability of passing each site of each fringe, after the last word."""


class Scorer(Protocol):
    """A trained model of derivations."""

    @property
    def labels(self) -> Collection[str]:
        """Every category and tag that the scorer knows."""

    def sentence(self, words: Sequence[str]) -> SentenceScorer:
        """Make the scorer for a sentence."""

    def spelled(self, tag: str) -> str:
        """Spell a supertag's tag as the treebank does, for example `$(` for `$[`."""
