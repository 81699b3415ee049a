"""What the training of every network has: its options, its encoder's features, and its epochs."""

import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import torch

from ...errors import DerivationError, TreegraftError
from ...store import names
from ...store.derivations import read_derivations
from ...store.manifests import as_json
from ...store.model_folder import FINE_TUNED_FORMAT, FineTune, Model, TrainingOptions
from ...store.stats import check_learned_alike, load_stats
from ...tag import Derivation
from ...tag.restoring import restore
from .cache import FeatureCache, digest, make_room, room_for
from .choice import check_encoder
from .encoder import MAX_WORDS, Encode, Encoder, Words, best_device
from .fitting import Fitting, Gold, Learner, Loss, save_whole
from .float_encoder import FloatEncoder
from .int8_encoder import Int8Encoder
from .mixing import OnFeatures, Shape
from .quantising import can_quantise, quantise
from .saved import TUNED_WEIGHTS, WEIGHTS, AnyNetwork

#: The epochs on a frozen encoder, and with fine-tuning.
EPOCHS, TUNING_EPOCHS = 12, 8
#: A small treebank gets more epochs, until so many words have been seen.
MOST_EPOCHS, WORDS_SEEN = 60, 300_000
#: The learning rate of a pretrained encoder, as a share of the network's.
TUNING_PACE = 0.025
#: The same for the network's last epoch, on the features of the encoder as it is saved.
SETTLING_PACE = 0.05
#: A checkpoint has three float32 numbers for a weight: itself, and the optimiser's two.
_CHECKPOINT_BYTES = 3 * 4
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
    encoder: str,
    derivations: Sequence[Derivation],
    epochs: int | None,
    seed: int,
    fine_tune: FineTune | None,
    frozen_epochs: int = EPOCHS,
    words_seen: int = WORDS_SEEN,
) -> TrainingOptions:
    """Give an encoder's folder its full path, and choose the epochs by the treebank's size."""
    name = str(Path(encoder).resolve()) if Path(encoder).is_dir() else encoder
    words = sum(len(derivation.words) for derivation in derivations)
    usual = TUNING_EPOCHS if fine_tune else frozen_epochs
    epochs = epochs or max(usual, min(MOST_EPOCHS, words_seen // words))
    return TrainingOptions(encoder=name, epochs=epochs, seed=seed, fine_tune=fine_tune)


class TrainingRun:
    """The training of one model's network.

    A frozen encoder reads the sentences once, at the start. One that is fine-tuned reads them in
    every epoch, and once more when it has its last weights.
    """

    #: It gives the present features of the training sentences and of the held-out ones.
    encode: Encode

    def __init__(
        self,
        model: Model,
        kind: type[FloatEncoder],
        splits: Sequence[Sequence[Derivation]],
        out: str | Path,
        cache: str | Path | None,
        tell: Tell,
        int8: bool = False,
    ) -> None:
        """`model` is being written, with the `options_for` this run, and will end up in `out`.

        `splits` are from `read_splits`. With `int8`, the model gets an `Int8Encoder` if it can.
        """
        options = model.manifest.signature.options
        assert options.encoder and options.epochs and options.seed is not None
        self._model, self._epochs, self._seed = model, options.epochs, options.seed
        self._tell, self._keeps_work = tell, bool(cache)
        self._work = Path(cache or f"{Path(out).resolve()}.treegraft-training")
        self._corpora = [[derivation.words for derivation in split] for split in splits]
        self._sentences = self._corpora[0]
        self._encoder = encoder = kind(options.encoder, best_device())
        check_encoder(encoder, Counter(word for words in self._sentences for word in words))
        self._int8 = int8 and can_quantise(encoder)
        self._tuned = encoder.thaw(options.fine_tune) if options.fine_tune else {}
        run = digest(
            as_json(model.manifest.signature),
            encoder.identity,
            self._int8,
            [(d.words, d.heads, d.supertags) for d in splits[0]],
        )
        self._checkpoint = self._work / f"checkpoint-{run}.safetensors"
        if self._tuned:
            self._prepare_tuning()
            self.encode = encoder
            tell(f"Fine-tuning {encoder.name} on the {encoder.device}, in {self._work}.")
        else:
            self.encode = self._freeze()

    def begin(self, make: Callable[[Shape], AnyNetwork]) -> AnyNetwork:
        """Make an untrained network that suits the features."""
        torch.manual_seed(self._seed)
        torch.set_flush_denormal(True)  # Tiny gradients would slow a CPU down many times.
        sizes = self._encoder.sizes
        network = make(Shape(sizes.layers, sizes.width, sizes.attention_heads))
        network.standardise(
            self.encode(self._sentences[:: max(1, len(self._sentences) // _SAMPLE)])
        )
        return network.to(self._encoder.device)

    def fit(
        self,
        network: OnFeatures,
        loss: Loss[Gold],
        examples: Sequence[tuple[Gold, Words]],
        on_dev: Callable[[], str] | None,
    ) -> None:
        """Run the epochs that an interrupted run has not done, and put the network in the model."""

        def report(line: str) -> None:
            self._tell(f"{line}; on dev, {on_dev()}" if on_dev else line)

        encode = self._encoder.with_gradients if self._tuned else self.encode
        encoder = Learner(self._tuned, TUNING_PACE) if self._tuned else None
        fitting = Fitting(network, loss, examples, encode, self._epochs, self._seed, 1.0, encoder)
        if self._checkpoint.exists():
            fitting.resume(self._checkpoint)
            self._tell(f"Resuming after epoch {fitting.done}.")
        while fitting.done < fitting.epochs:
            mean_loss = fitting.epoch()
            fitting.save(self._checkpoint)
            report(f"Epoch {fitting.done} of {fitting.epochs}: loss {mean_loss:.3f}")
        del fitting  # Its optimiser takes twice the memory of the weights.
        if self._tuned:
            self._model.manifest.format_version = FINE_TUNED_FORMAT
            self.encode = self._freeze()
        if self._tuned and self._int8:
            fitting = Fitting(network, loss, examples, self.encode, 1, self._seed, SETTLING_PACE)
            report(f"A last epoch, on the encoder in int8: loss {fitting.epoch():.3f}")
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

    def _prepare_tuning(self) -> None:
        """Check now for the room that the features take, though they are cached only at the end."""
        tuned = sum(weights.numel() for weights in self._tuned.values())
        checkpoints = 1 if self._checkpoint.exists() else 2  # Each is written beside the last.
        features = room_for(self._encoder, [words for own in self._corpora for words in own])
        make_room(self._work, features + checkpoints * tuned * _CHECKPOINT_BYTES)

    def _freeze(self) -> FeatureCache:
        """Put the encoder in the model as parsing will find it, and cache the features of that."""
        model = self._model
        encoder: Encoder = self._encoder
        if self._int8:
            self._tell(f"Rounding {encoder.name} to int8.")
            quantise(self._encoder, self._sentences, model)
            encoder = Int8Encoder(model)
        elif self._tuned:
            save_whole(self._tuned, model.folder / TUNED_WEIGHTS)
            model.manifest.files.append(TUNED_WEIGHTS)
        self._tell(
            f"Encoding {sum(map(len, self._sentences)):,} words with {encoder.name} on the"
            f" {encoder.device}; the features go to {self._work}."
        )
        return FeatureCache(encoder, self._corpora, self._work)
