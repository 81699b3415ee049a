"""The shares that the evidence means by its everyday words."""

NEARLY_ALWAYS = 0.85
MOSTLY = 0.7
OFTEN = 0.2
HARDLY_EVER = 0.03


def share(part: float, whole: int) -> float:
    """Divide, but count one more case than was seen, so that a single example proves nothing.

    >>> share(1, 1), share(99, 99)
    (0.5, 0.99)
    """
    return part / (whole + 1)
