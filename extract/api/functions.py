"""The functions that read, extract, load, restore, score and draw."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from ..ccg import grammar_of
from ..errors import FormatError, Problem, TreegraftError
from ..evalb import Counts, PairStatus, load_parameters
from ..evalb.evaluation import Evaluation
from ..formats import Corpus, ReadOptions, Record, parse
from ..jobs import extract as extraction
from ..runtime.recursion import deep_recursion
from ..runtime.workers import collector_paused
from ..show.sentence import CCG, VIEWS, sentence_views
from ..store import names
from ..store.lookup import Folder
from ..store.manifests import LEARNED
from ..tag import STYLES, restoring
from ..trees.normalising import strip_traces, wrap
from .drawing import Drawable, Drawing
from .lexicon import Derivation, Lexicon, Supertag
from .memory import MemoryCorpus, sections_of

if TYPE_CHECKING:
    import nltk

    from ..evalb.attachment import Attachments

StrPath: TypeAlias = str | os.PathLike[str]
Treebank: TypeAlias = "StrPath | Iterable[StrPath] | Iterable[nltk.Tree | None]"


def _refuse(problem: Problem) -> None:
    """Raise an error for a rejected sentence, and warn of any lesser problem."""
    if problem.status == "rejected":
        raise FormatError(problem.why, problem.file, problem.line)
    warn(problem)


def warn(message: object) -> None:
    warnings.warn(str(message), stacklevel=3)


def iter_trees(
    *paths: StrPath,
    traces: bool = True,
    functions: bool = True,
    split: str | None = None,
    encoding: str | None = None,
    on_problem: Callable[[Problem], object] = _refuse,
) -> Iterator["nltk.Tree"]:
    """Read the trees of files and folders in any format, one at a time.

    A broken sentence raises `FormatError` and a repair warns, unless `on_problem` takes them.
    """
    corpus = Corpus([os.fspath(path) for path in paths], ReadOptions(encoding, split=split))
    items = _trees_and_problems(corpus, traces, functions)
    while True:
        # The caller's own code runs between the items, and must find its own recursion limit.
        with deep_recursion:
            item = next(items, None)
        if item is None:
            return
        if isinstance(item, Problem):
            on_problem(item)
        else:
            yield item


def _trees_and_problems(
    corpus: Corpus, traces: bool, functions: bool
) -> Iterator["nltk.Tree | Problem"]:
    from .trees import tree_of

    for record in corpus.records():
        sentence = parse(record, corpus.options) if isinstance(record, Record) else record
        if isinstance(sentence, Problem):
            yield sentence
            continue
        if sentence.repairs and isinstance(record, Record):
            why = "; ".join(sentence.repairs)
            yield Problem(record.source.path, record.line, sentence.id, "repaired", why)
        if not traces:
            strip_traces(sentence.tree)
        yield tree_of(sentence, functions)


def read_trees(
    *paths: StrPath,
    traces: bool = True,
    functions: bool = True,
    split: str | None = None,
    encoding: str | None = None,
    on_problem: Callable[[Problem], object] = _refuse,
) -> list["nltk.Tree"]:
    """Read all the trees that `iter_trees` gives into a list."""
    trees = iter_trees(
        *paths,
        traces=traces,
        functions=functions,
        split=split,
        encoding=encoding,
        on_problem=on_problem,
    )
    with collector_paused():
        return list(trees)


def extract(
    treebank: Treebank,
    out: StrPath | None = None,
    *,
    rules: StrPath | None = None,
    style: str = "mixed",
    traces: bool = False,
    deep: bool = False,
    functions: bool = False,
    propbank: StrPath | None = None,
    split: str | None = None,
    encoding: str | None = None,
    jobs: int | None = None,
) -> Lexicon:
    """Extract a lexicon from paths or trees, as `treegraft extract` does.

    Without `out`, no folder is left behind. It warns of sentences that were left out or repaired.
    """
    if style not in STYLES:
        raise TreegraftError(f"no style {style!r}; there are {', '.join(STYLES)}")
    corpus = _corpus(treebank, ReadOptions(encoding, split=split))
    if isinstance(corpus, MemoryCorpus) and (split or encoding):
        raise TreegraftError("split and encoding are for files, and these trees are in memory")
    options = extraction.ExtractOptions(
        rules=os.fspath(rules) if rules else None,
        style=style,
        traces=traces,
        functions=functions,
        propbank=os.fspath(propbank) if propbank else None,
        deep=deep,
    )
    with TemporaryDirectory(prefix="treegraft-") as temporary, deep_recursion:
        folder = Path(temporary, "lexicon") if out is None else Path(out)
        extraction.extract(corpus, folder, options, jobs)
        lexicon = load_lexicon(folder)
    for what, statuses in ("left out", ("rejected", "skipped")), ("repaired", ("repaired",)):
        if found := [problem for problem in lexicon.problems if problem.status in statuses]:
            warn(f"{len(found):,} of the sentences {what}; see .problems. The first: {found[0]}")
    if not rules and lexicon.stats["signature"]["options"]["rules"] == LEARNED:
        kept = f"they are in {folder / names.RULES}" if out else "give `out` to keep them"
        warn(f"no shipped rules know these labels, so rules were learned; {kept}")
    return lexicon


def load_lexicon(folder: StrPath) -> Lexicon:
    """Load the lexicon in a folder that `extract` wrote."""
    with collector_paused():
        return Lexicon(Folder(Path(folder), in_memory=True))


@deep_recursion
def restore(
    derivation: Derivation, *, functions: bool = True, continuous: bool = False, added: bool = False
) -> "nltk.Tree":
    """Build the tree of a derivation. Raises `DerivationError` if its supertags do not fit."""
    from .trees import tree_of

    sentence = restoring.restore(derivation, continuous, added)
    if derivation.may_cross and not (continuous or added):
        sentence.may_cross = True
    if not (derivation.may_cross or sentence.may_cross):
        wrap(sentence, derivation.wrapper)
    return tree_of(sentence, functions)


def score(
    gold: Treebank,
    test: Treebank,
    parameters: StrPath | None = None,
    *,
    max_error: int = 0,
    disc_only: bool = False,
    encoding: str | None = None,
    jobs: int | None = None,
) -> "Counts | Attachments":
    """Score paths or trees as `treegraft evalb` does, and warn of what it puts in its notes.

    Under the default parameters, a sentence without a parse costs its recall, and more than
    `max_error` sentences whose words differ raise a `TreegraftError`.
    """
    given = None if parameters is None else load_parameters(os.fspath(parameters), warn)
    options = ReadOptions(encoding)
    counts = Counts()
    with deep_recursion:
        corpora = _corpus(gold, options), _corpus(test, options)
        evaluation = Evaluation(*corpora, given, warn, disc_only)
        if evaluation.has_dependencies:
            return evaluation.attachments(max_error)
        for number, result in enumerate(evaluation.scores(jobs, may_differ=max_error), 1):
            counts.add(result)
            if result.status is PairStatus.ERROR:
                warn(f"sentence {number} is an error: {result.why}")
    for note in evaluation.notes():
        warn(note)
    return counts


def draw(thing: "nltk.Tree | Drawable | str", *views: str) -> Drawing:
    """Draw a tree, a supertag, entries or a lexicon; or a derivation, in the named `views`."""
    if views:
        if not isinstance(thing, Derivation) or not {*VIEWS, CCG} >= set(views):
            raise TreegraftError(f"a derivation has views, and they are {', '.join(VIEWS)}, {CCG}")
        if CCG in views and not thing.signature:
            raise TreegraftError("only a derivation from a lexicon has the rules that CCG needs")
        grammar = grammar_of(thing.signature) if thing.signature and CCG in views else None
        return Drawing(sentence_views(thing, views, grammar=grammar))
    thing = Supertag(thing) if isinstance(thing, str) else thing
    return Drawing(thing._sections() if isinstance(thing, Drawable) else sections_of(thing))


def _corpus(treebank: Treebank, options: ReadOptions) -> Corpus:
    """Tell paths from trees by the first item, without using up an iterator."""
    # A tree is a list of trees too, but its children are no sentences.
    is_single = isinstance(treebank, str | os.PathLike) or hasattr(treebank, "label")
    items: Iterator[Any] = iter([treebank] if is_single else cast(Iterable[Any], treebank))
    first = list(islice(items, 1))
    if first and isinstance(first[0], str | os.PathLike):
        return Corpus(chain(first, items), options)
    return MemoryCorpus(chain(first, items))
