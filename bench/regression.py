"""How much some predictors add to a linear model of reading times, on stories that it has not seen.

The response is a word's mean log reading time. Each measure enters three times: for the word
itself, and for each of the two words before it. Every story had other readers, so all variables are
centred within their story.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

SPILL_OVER = 2  #: A word's cost is taken to reach so many later words.
BASELINE = "length", "log_frequency", "has_mark"
PLACES = "sentence_position", "zone", "log_zone"


class Gain(NamedTuple):
    """The gain in held-out log-likelihood, in nats a word."""

    mean: float
    standard_error: float  #: It is that of the stories' own means.
    better: int  #: In so many stories the gain is above 0.


class Regression:
    """The words of some stories in reading order, with their times and all predictors."""

    def __init__(self, words: pd.DataFrame) -> None:
        self._words = words
        has_figures = self._with_earlier(["surprisal"]).notna().all(axis="columns")
        # Readers pause at the edges of a sentence for reasons of their own.
        is_inside = (words.sentence_position > SPILL_OVER) & ~words.sentence_end.astype(bool)
        self.used = words.index[has_figures & is_inside]
        self._stories = words["item"][self.used]

    def gain(self, added: Sequence[str], beside: Sequence[str] = ()) -> Gain:
        """Compare the baseline and the measures `beside` it with the same and the `added` ones."""
        gains = self._log_likelihoods([*beside, *added]) - self._log_likelihoods(beside)
        by_story = gains.groupby(self._stories).mean()
        return Gain(gains.mean(), by_story.sem(), int((by_story > 0).sum()))

    def slope(self, measure: str) -> float:
        """Give the change in log time for one unit more, over the word and its spill-over."""
        variables = self._centred([measure])
        times = variables.pop("log_time")
        slopes, *_ = np.linalg.lstsq(variables, times, rcond=None)
        return slopes[variables.columns.str.startswith(f"{measure} ")].sum()

    def _log_likelihoods(self, measures: Sequence[str]) -> pd.Series:
        """Score each story's words under the model that was fitted to the other stories."""
        variables = self._centred(measures)
        times, scores = variables.pop("log_time"), []
        for story in self._stories.unique():
            is_seen = self._stories != story
            slopes, *_ = np.linalg.lstsq(variables[is_seen], times[is_seen], rcond=None)
            squares = (times - variables @ slopes) ** 2
            variance = squares[is_seen].mean()
            scores.append(-squares[~is_seen] / (2 * variance) - np.log(2 * np.pi * variance) / 2)
        return pd.concat(scores)

    def _centred(self, measures: Sequence[str]) -> pd.DataFrame:
        """Give the times, the baseline's predictors and these measures, for the words in use."""
        variables = self._with_earlier([*BASELINE, *measures])
        variables = variables.join(self._words[[*PLACES, "log_time"]]).loc[self.used].astype(float)
        return variables - variables.groupby(self._stories).transform("mean")

    def _with_earlier(self, measures: Sequence[str]) -> pd.DataFrame:
        stories = self._words.groupby("item")[list(measures)]
        shifted = (stories.shift(back).add_suffix(f" {back}") for back in range(SPILL_OVER + 1))
        return pd.concat(shifted, axis="columns")
