"""One scorer for a model in each process, since its encoder is too large to send to a worker."""

from pathlib import Path

from ...store.model_folder import Model
from .scorer import CausalScorer

#: The default width of the beam. The network is surer than the count model, and slower.
WIDTH = 30
#: The scorer that was loaded last, by its model's folder.
_LAST: dict[Path, CausalScorer] = {}


def load_scorer(model: Model) -> CausalScorer:
    """Read a model's scorer from its folder."""
    _LAST.clear()
    return _LAST.setdefault(model.folder, CausalScorer(model))


def scorer_in_worker(model: Model) -> CausalScorer:
    """Give a worker the scorer. A forked worker has inherited it, and others read it once."""
    return _LAST.get(model.folder) or load_scorer(model)
