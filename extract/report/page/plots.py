"""The points of the report's plots."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence

from ...store.stats import Stats
from ..rows import PredictionRow, SupertagRow

GROWTH_STEPS = 200  #: The growth curves consist of so many straight lines.


def plot_data(
    stats: Stats, supertags: Sequence[SupertagRow], predictions: Sequence[PredictionRow]
) -> dict[str, object]:
    """Gather the points of the plots, under the names that figures.js knows."""
    sizes = sorted({stats.words * step // GROWTH_STEPS for step in range(GROWTH_STEPS + 1)})

    def growth(rows: Iterable[SupertagRow | PredictionRow]) -> list[tuple[int, int]]:
        """For each size, count the trees that first occur within so many words."""
        offsets = sorted(row.example.offset for row in rows)
        return [(size, bisect_left(offsets, size)) for size in sizes]

    return {
        "words": stats.words,
        # The spectrum pairs each frequency with the number of supertags that have it.
        "spectrum": list(Counter(row.uses for row in supertags).items()),
        "supertagGrowth": growth(supertags),
        "predictionGrowth": growth(row for row in predictions if len(row.verifiers) == 1),
        "coverage": stats.tenth_coverage_by_cutoff,
        "atOnce": stats.predicted_at_once,
        "pending": stats.predictions_pending,
        "distance": stats.words_between_prediction_and_verification,
    }
