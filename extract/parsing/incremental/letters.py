"""A distribution over all strings, which favours those that look like a language's words.

The class of an unknown word gives its last letters. So the rest, its *stem*, is spelled from right
to left. Each letter depends on the few that follow it, and so does the choice to stop.

>>> letters = learn_letters(["whisper", "sister", "mister"])
>>> [round(cost_of_stem(letters, word, "er")) for word in ("sister", "whister", "twister", "xqer")]
[4, 7, 13, 32]
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from math import log

from ...trees.word_shapes import UNKNOWN, shape
from .distribution import BackoffLevel, Context, Observation, estimate, levels_of, probability
from .pruning import pruned

ORDER = 4  #: A letter depends on so many others. Saved tables hold contexts of this length.
_STOP = ""  #: The outcome that the word has no more letters to the left.
_ANY_OUTCOME = 1 / (sys.maxunicode + 2)  #: All backs off to this: any character, or the stop.
_WITHOUT_LETTERS = shape("1"), shape("?")

Letters = dict[str, BackoffLevel]  #: P(letter | the letters after it).


def learn_letters(words: Iterable[str], least_gain: float = 0.0) -> Letters:
    """Estimate and prune the table. Each word counts once, as unknown words are like rare ones."""
    types = sorted({word.lower() for word in words})
    events = Counter(event for word in types for event in _events(word, "", shape(word)))
    # The contexts begin with one more feature, since `estimate` lets no first level back off.
    seen: list[Observation] = [(("", *context), one, n) for (context, one), n in events.items()]
    _, _, letters = pruned(estimate(seen), seen, least_gain).get("", (0.0, {}, {}))
    return letters


def cost_of_stem(letters: Letters, word: str, ending: str, word_shape: str = UNKNOWN) -> float:
    """Give -ln P(word | ending, shape). Of the shape, only a lack of letters matters."""
    return -sum(
        log(probability(levels_of(letters, context), letter, _ANY_OUTCOME))
        for context, letter in _events(word, ending, word_shape)
    )


def _events(word: str, ending: str, word_shape: str) -> Iterator[tuple[Context, str]]:
    """Yield each letter before the ending, from the right, and then the stop, with its context."""
    past_end = word_shape if word_shape in _WITHOUT_LETTERS else UNKNOWN
    following = (*ending, *[past_end] * ORDER)[:ORDER]
    for letter in [*reversed(word[: len(word) - len(ending)]), _STOP]:
        yield ("", *following), letter
        following = letter, *following[:-1]
