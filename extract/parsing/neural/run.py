"""What the training of every network has: its options, its cached features, and its epochs."""

import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor

from ...errors import DerivationError, TreegraftError
from ...store import names
from ...store.derivations import read_derivations
from ...store.manifests import as_json
from ...store.model_folder import Model, TrainingOptions
from ...store.stats import check_learned_alike, load_stats
from ...tag import Derivation
from ...tag.restoring import restore
from .cache import cached, digest
from .choice import check_encoder
from .encoder import MAX_WORDS, Encoder, Features, best_device
from .fitting import Fitting, Gold, save_whole
from .mixing import OnFeatures, Shape
from .saved import WEIGHTS, AnyNetwork

#: A small treebank gets more epochs, until so many words have been seen.
EPOCHS, MOST_EPOCHS, WORDS_SEEN = 12, 60, 300_000
#: The features are standardised on about so many sentences.
_SAMPLE = 300

Tell = Callable[[str], object]


def read_splits(
    treebank: str | Path, dev: str | Path | None, tell: Tell
) -> tuple[list[Derivation], list[Derivation]]:
    """Read the derivations to train on, and the held-out ones if there are any."""
    if dev:
        check_learned_alike(treebank, dev)
    return _read(treebank, tell), _read(dev, tell) if dev else []


def _read(folder: str | Path, tell: Tell) -> list[Derivation]:
    """Read the derivations that are short enough, and check that each of them gives a tree."""
    load_stats(folder)
    derivations = list(read_derivations(folder))
    for derivation in derivations:
        try:
            restore(derivation)
        except DerivationError as error:
            path = str(Path(folder, names.DERIVATIONS))
            raise DerivationError(error.cause, path, derivation.line) from None
    kept = [derivation for derivation in derivations if len(derivation.words) <= MAX_WORDS]
    if left_out := len(derivations) - len(kept):
        tell(f"Sentences of {folder} left out, for more than {MAX_WORDS} words: {left_out:,}")
    if not kept:
        raise TreegraftError("no sentence in it", str(folder))
    return kept


def options_for(
    encoder: str, derivations: Sequence[Derivation], epochs: int | None, seed: int
) -> TrainingOptions:
    """Give an encoder's folder its full path, and choose the epochs by the treebank's size."""
    name = str(Path(encoder).resolve()) if Path(encoder).is_dir() else encoder
    words = sum(len(derivation.words) for derivation in derivations)
    epochs = epochs or max(EPOCHS, min(MOST_EPOCHS, WORDS_SEEN // words))
    return TrainingOptions(encoder=name, epochs=epochs, seed=seed)


class TrainingRun:
    """The training of one model's network. It begins by encoding the training sentences."""

    def __init__(
        self,
        model: Model,
        kind: type[Encoder],
        derivations: Sequence[Derivation],
        out: str | Path,
        cache: str | Path | None,
        tell: Tell,
    ) -> None:
        """`model` is being written, with the `options_for` this run, and will end up in `out`."""
        options = model.manifest.signature.options
        assert options.encoder and options.epochs and options.seed is not None
        self._model, self._epochs, self._seed = model, options.epochs, options.seed
        self._tell, self._keeps_work = tell, bool(cache)
        self._work = Path(cache or f"{Path(out).resolve()}.treegraft-training")
        self._encoder = encoder = kind(options.encoder, best_device())
        vocabulary = Counter(word for derivation in derivations for word in derivation.words)
        check_encoder(encoder, vocabulary)
        self._work.mkdir(0o700, parents=True, exist_ok=True)  # The features give the words away.
        tell(
            f"Encoding {vocabulary.total():,} words with {encoder.name} on the {encoder.device};"
            f" the features go to {self._work}."
        )
        self.features = self.encoded(derivations)
        run = digest(
            as_json(model.manifest.signature),
            encoder.revision,
            [(d.words, d.heads, d.supertags) for d in derivations],
        )
        self._checkpoint = self._work / f"checkpoint-{run}.safetensors"

    def encoded(self, derivations: Sequence[Derivation]) -> list[Features]:
        """Give the features of each sentence, from the cache if it has them."""
        return cached(self._encoder, [derivation.words for derivation in derivations], self._work)

    def begin(self, make: Callable[[Shape], AnyNetwork]) -> AnyNetwork:
        """Make an untrained network that suits the features."""
        torch.manual_seed(self._seed)
        torch.set_flush_denormal(True)  # Tiny gradients would slow a CPU down many times.
        encoder = self._encoder
        network = make(Shape(len(encoder.layers), encoder.width, encoder.attention_heads))
        network.standardise(self.features[:: max(1, len(self.features) // _SAMPLE)])
        return network.to(encoder.device)

    def fit(
        self,
        network: OnFeatures,
        loss: Callable[[Sequence[tuple[Gold, Features]]], Tensor],
        examples: Sequence[tuple[Gold, Features]],
        on_dev: Callable[[], str] | None,
    ) -> None:
        """Run the epochs that an interrupted run has not done, and put the network in the model."""
        fitting = Fitting(network, loss, examples, self._epochs, self._seed)
        if self._checkpoint.exists():
            fitting.resume(self._checkpoint)
            self._tell(f"Resuming after epoch {fitting.done}.")
        while fitting.done < fitting.epochs:
            mean_loss = fitting.epoch()
            fitting.save(self._checkpoint)
            line = f"Epoch {fitting.done} of {fitting.epochs}: loss {mean_loss:.3f}"
            self._tell(f"{line}; on dev, {on_dev()}" if on_dev else line)
        save_whole(network.state_dict(), self._model.folder / WEIGHTS)
        manifest = self._model.manifest
        manifest.shape = network.shape._asdict()
        manifest.encoder_revision = self._encoder.revision
        manifest.encoder_fingerprint = self._encoder.fingerprint

    def clean_up(self) -> None:
        """Delete what was kept for resuming, once the model is in its place."""
        self._checkpoint.unlink()
        if not self._keeps_work:
            shutil.rmtree(self._work, ignore_errors=True)
