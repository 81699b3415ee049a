"""Train all that labels roles: the parser, the role lexicon, the classifiers and the reranker."""

from pathlib import Path
from typing import Any

from ...runtime.workers import collector_paused
from ...store.model_folder import TrainingOptions
from ..incremental.model import GRAMMAR_FILE
from ..incremental.training import train
from ..models import writing_model
from .annotated import read_annotated
from .fitting import fit_labeller
from .jackknife import held_out_beams
from .parser import ROLES_FILE, RoleTables
from .reranker import train_reranker


def train_model(
    treebank: str | Path, out: str | Path, folds: int = 5, jobs: int | None = None
) -> tuple[int, int]:
    """Write a model folder, and return the numbers of sentences and predicates.

    With no `folds` the reranker stays untrained.
    """
    with collector_paused():
        sentences = read_annotated(treebank)
        derivations = [sentence.derivation for sentence in sentences]
        files, options = [GRAMMAR_FILE.name, ROLES_FILE.name], TrainingOptions(folds=folds)
        with writing_model(out, "roles", files, treebank, derivations, options) as model:
            train(derivations).save(model.folder)
            weights = train_reranker(list(held_out_beams(model, derivations, folds, jobs)))
            ROLES_FILE.save(model.folder, RoleTables(fit_labeller(sentences), weights))
    return len(sentences), sum(len(sentence.propositions) for sentence in sentences)


def train_on_encoder(
    treebank: str | Path, out: str | Path, encoder: str, **options: Any
) -> tuple[int, int]:
    """Do as `train_model` does, with the neural parser. `options` are those of `writing_network`.

    The reranker stays untrained, since each of its folds would need a network of its own.
    """
    from ..causal.training import writing_network
    from .thematic import count_fillers
    from .vectors import Projection, learn_tables

    with collector_paused():
        by_line = {sentence.derivation.line: sentence for sentence in read_annotated(treebank)}
    files = [ROLES_FILE.name]
    with writing_network(treebank, out, "roles", files, encoder, **options) as trained:
        sentences = [by_line[derivation.line] for derivation in trained.derivations]
        words = [derivation.words for derivation in trained.derivations]
        tables = learn_tables(words, trained.encode, count_fillers(sentences))
        projection = Projection(tables)
        vectors = [projection(*trained.encode([own])).numpy() for own in words]
        with collector_paused():
            labeller = fit_labeller(sentences, vectors)
        ROLES_FILE.save(trained.model.folder, RoleTables(labeller, {}, tables))
    return len(sentences), sum(len(sentence.propositions) for sentence in sentences)
