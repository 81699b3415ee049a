"""The floor: the probability below which no way to take a word can get into the next beam."""

from heapq import heappop, heappush

from .beam import Beam

#: For each place in the beam, the floor lets so many ways through, since some will not be kept.
_WAYS_PER_PLACE = 2


class Floor:
    """Follows the ways as they are found. The nth best needs n times the beam's ratio of the best.

    >>> floor = Floor(Beam(ratio=0.01))
    >>> [floor.after(probability) for probability in (0.5, 0.25, 0.012, 1.0)]
    [0.005, 0.01, 0.012, 0.03]
    """

    __slots__ = ("_leaders", "_most_leaders", "_ratio", "_unit")

    def __init__(self, beam: Beam) -> None:
        self._ratio, self._most_leaders = beam.ratio, _WAYS_PER_PLACE * beam.width
        self._unit = 0.0  #: The ratio times the best probability so far.
        self._leaders: list[float] = []  #: A heap of the probabilities that are within the limits.

    def after(self, probability: float) -> float:
        """Take note of a way, and give a probability that any further way will have to reach."""
        leaders, displaced = self._leaders, 0.0
        if probability * self._ratio > self._unit:
            self._unit = probability * self._ratio
        heappush(leaders, probability)
        while len(leaders) > self._most_leaders or leaders[0] < self._unit * len(leaders):
            displaced = heappop(leaders)
        least = self._unit * len(leaders)
        return least if least > displaced else displaced
