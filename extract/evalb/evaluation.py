"""One run of scoring, from two corpora to their scores, for the command and for `score` alike."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ..errors import TreegraftError
from ..formats import Corpus
from ..formats.registry import CROSSING_FORMATS
from .batch import score_pairs
from .pairing import pair_corpora
from .parameters import DISCO, STANDARD, Parameters
from .scoring import PairStatus, Score
from .traps import Trap

if TYPE_CHECKING:
    from .attachment import Attachments


class Evaluation:
    """The trees of two corpora, paired, with the parameters that will score them.

    Without `parameters`, the preset is `disco` if the format of either corpus lets branches
    cross, and `standard` otherwise.
    """

    def __init__(
        self,
        gold: Corpus,
        test: Corpus,
        parameters: Parameters | None,
        note: Callable[[object], object],
        disc_only: bool = False,
    ) -> None:
        self._pairs = pair_corpora(gold, test, note, by_words=(parameters or STANDARD).aligns)
        self._note = note
        formats = {source.format for source in gold.sources + test.sources}
        self.may_cross = not formats.isdisjoint(CROSSING_FORMATS)
        #: Whether attachment is to be scored, and not brackets.
        self.has_dependencies = formats == {"conllu"} and not (parameters or disc_only)
        self.parameters = parameters or (DISCO if self.may_cross else STANDARD)
        if disc_only:
            self.parameters = self.parameters._replace(disc_only=True)
        self._options = gold.options._replace(markup_as_words=not self.parameters.aligns)
        self._times: Counter[Trap] = Counter()
        self._first_sentence: dict[Trap, int] = {}

    def scores(self, jobs: int | None = None, may_differ: int = 0) -> Iterator[Score]:
        """Score the pairs in order.

        Where the parameters align words, more than `may_differ` sentences whose words differ
        raise a `TreegraftError`.
        """
        scores = score_pairs(self._pairs, self.parameters, self._options, jobs)
        for number, score in enumerate(scores, 1):
            traps = score.traps
            if score.status is not PairStatus.VALID and not self.parameters.aligns:
                traps += _traps_of_unscored(score)
            for trap in traps:
                self._times[trap] += 1
                self._first_sentence.setdefault(trap, number)
                if trap is Trap.OTHER_WORDS and self._times[trap] > may_differ:
                    raise TreegraftError(f"nothing was scored: in sentence {number} {score.why}")
            yield score

    def attachments(self, may_differ: int = 0) -> "Attachments":
        """Score the heads and relations in two CoNLL-U corpora."""
        from .attachment import attachments

        return attachments(self._pairs, self._note, may_differ)

    def notes(self) -> Iterator[str]:
        """Once the pairs are scored, give a line for each trap that occurred."""
        for trap, times in self._times.items():
            share = f"{times:,} of {len(self._pairs):,} sentences"
            yield f"in {share} (first in number {self._first_sentence[trap]}) {trap.value}"


def _traps_of_unscored(score: Score) -> tuple[Trap, ...]:
    """Say why the C programs leave a sentence out, unless it has nothing to score."""
    if score.status is PairStatus.ERROR:
        return (Trap.LEFT_OUT,)
    return (Trap.SKIPPED,) if score.length and not score.why else ()
