"""One scorer for a model in each process, since its encoder is too large to send to a worker."""

from pathlib import Path

from ...store.model_folder import Model
from ..incremental.beam import Beam
from ..incremental.parser import IncrementalParser
from ..neural.encoder import MAX_WORDS
from .scorer import CausalScorer

#: The default width of the beam. The network is surer than the count model, and slower.
WIDTH = 30
#: The scorer that was loaded last, by its model's folder.
_LAST: dict[Path, CausalScorer] = {}


def load(model: Model, width: int | None = None) -> IncrementalParser:
    """Load the parser of a model that has an encoder."""
    return IncrementalParser(model, _read_scorer(model), Beam.of(width or WIDTH), MAX_WORDS)


def in_worker(model: Model, beam: Beam) -> IncrementalParser:
    """Give a worker the parser. A forked one has inherited the scorer, and others read it once."""
    return IncrementalParser(model, _LAST.get(model.folder) or _read_scorer(model), beam, MAX_WORDS)


def _read_scorer(model: Model) -> CausalScorer:
    _LAST.clear()
    return _LAST.setdefault(model.folder, CausalScorer(model))
