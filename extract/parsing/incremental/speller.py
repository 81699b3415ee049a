"""P(word | token): what a word costs beyond what the grammar has seen of it.

Many words share a token. All unknown words of a class do, and so do *The* and *the*. Dividing the
token's probability among them makes surprisal that of a distribution over all strings:

    P(word | the words before) = P(token | the tokens before) * P(letters | token) * P(capitals)

The last two are the same in every analysis, so the search leaves them out. They need only the
tokens and their counts, which a model of any release has.

>>> speller = Speller({"we": 5, "bark": 3, "<unk>": 9, "<unk>ed": 9})
>>> [round(cost, 1) for cost in speller.costs(["We", "bark", "barked", "quizzed"])]
[0.2, 0.0, 11.0, 73.4]
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import exp, log, log1p
from statistics import median

from ...errors import TreegraftError
from .letters import Letters, cost_of_stem, learn_letters
from .word_classes import class_of, is_word_class, shape_and_ending, token_of

#: The odds of lower case, a first capital and all capitals: inside a sentence, and where it opens.
_INSIDE, _OPENING = (0.985, 0.012, 0.003), (0.14, 0.85, 0.01)
_OPENING_MARKS = frozenset(["``", "`", "„", "“", "«"])
_MIXED_CASE = 0.001  #: This share is kept for all other ways to place capitals, as in *iPhone*.
_MOST_LISTED = 0.9  #: The words of a frequency list take at most this share of a class.
_COMPARED = 200  #: So many common words show how a frequency list's scale compares to the model's.


class Speller:
    """Prices words, given the counts of a model's tokens and perhaps a list of more words."""

    def __init__(
        self,
        counts: Mapping[str, int],
        letters: Letters | None = None,
        frequencies: Mapping[str, float] = {},
    ) -> None:
        """Without `letters`, the known words teach them. `frequencies` has lower-case words."""
        self._counts, self._given_letters, self._frequencies = counts, letters, frequencies
        self._words = [token for token in counts if not is_word_class(token)]
        self._rarest = max(1, min([counts[word] for word in self._words], default=1))
        self._scale = self._scale_of_list() if frequencies else 0.0
        self._listed = self._listed_in_classes()

    def costs(self, words: Sequence[str]) -> list[float]:
        """Give -ln P(word | its token) for each word of a sentence."""
        costs = []
        for position, word in enumerate(words):
            token = token_of(word, self._counts, is_first=not position)
            opens = not position or words[position - 1] in _OPENING_MARKS
            cost = self._cost_of_capitals(word, token, not position, _OPENING if opens else _INSIDE)
            if is_word_class(token):
                cost += self._cost_of_letters(word.lower(), token)
            costs.append(cost)
        return costs

    def _cost_of_capitals(
        self, word: str, token: str, is_first: bool, odds: Sequence[float]
    ) -> float:
        """Price a word among those that have its letters and its token."""
        rivals: defaultdict[str, float] = defaultdict(float)
        for form, chance in zip(_usual_cases(word), odds, strict=True):
            if token_of(form, self._counts, is_first) == token:
                rivals[form] += chance
        if word in rivals:
            return -log((1 - _MIXED_CASE) * rivals[word] / sum(rivals.values()))
        if word == token:
            return 0.0  # No other word stands for a known one with mixed capitals.
        return len(word) * log(2) - log(_MIXED_CASE)

    def _cost_of_letters(self, word: str, token: str) -> float:
        """Price an unknown word in lower case among those of its class."""
        shape, ending = shape_and_ending(token)
        in_class = self._counts[token]
        # By its spelling alone, a word is expected less often than the rarest known one.
        least = log1p(in_class / self._rarest)
        cost = max(least, cost_of_stem(self._letters, word, ending, shape))
        if not (listed := self._listed.get(token)):
            return cost
        share = min(_MOST_LISTED, self._scale * listed / max(1, in_class))
        cost -= log1p(-share)
        by_list = share * self._frequencies.get(word, 0.0) / listed
        return -log(by_list + exp(-cost)) if by_list else cost

    @cached_property
    def _letters(self) -> Letters:
        return self._given_letters or learn_letters(self._words)

    def _scale_of_list(self) -> float:
        """Work out what a count of 1 in the frequency list would be in the training treebank."""
        shared = [word for word in self._words if self._counts[word] and word in self._frequencies]
        if not shared:
            raise TreegraftError(
                "the list of frequencies has no word that the model knows, so its counts have no"
                " scale; add some common words, with their counts in the same corpus"
            )
        common = sorted(shared, key=self._counts.__getitem__, reverse=True)[:_COMPARED]
        return median([self._counts[word] / self._frequencies[word] for word in common])

    def _listed_in_classes(self) -> dict[str, float]:
        """Add up, for each class, the frequencies of the listed words that can fall into it."""
        alike: defaultdict[str, float] = defaultdict(float)
        for word, frequency in self._frequencies.items():
            if word not in self._counts:
                # Long words of letters differ in class only by their ends, which saves much time.
                is_long = len(word) > 6 and word.isalpha() and word[0].islower()
                alike["aaa" + word[-3:] if is_long else word] += frequency
        totals: defaultdict[str, float] = defaultdict(float)
        for word, frequency in alike.items():
            for token in {class_of(form, self._counts) for form in _usual_cases(word)}:
                totals[token] += frequency
        return totals


def _usual_cases(word: str) -> tuple[str, str, str]:
    return word.lower(), word.capitalize(), word.upper()
