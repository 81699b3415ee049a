"""The main job: turn a corpus into an output folder.

The workers run the pipeline on each tree and count what it finds. The main process writes their
derivations and problems as they come, adds up their counts, and ends with the tables and reports.
"""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from .. import __version__
from ..annotate import Rules
from ..annotate.layers import shipped
from ..errors import Problem, TreegraftError
from ..families import load_dictionary
from ..formats import Corpus, ReadOptions
from ..formats.brackets.leaves import PENN, sort_leaves
from ..formats.brackets.reader import parse_as_written
from ..formats.place import SourcePlace, place_of
from ..report.results import write_results
from ..report.tally import Tally
from ..runtime.assistant import assistant
from ..runtime.workers import collector_paused
from ..semantics.locating import Located, Predicate, locate_predicates
from ..semantics.propbank import PropBank
from ..store import names
from ..store.atomic_file import create
from ..store.derivations import HEADER, format_derivation
from ..store.folder import replacing
from ..store.manifests import RecordedOptions, Signature
from ..store.stats import Stats, load_stats
from ..store.tables import table
from ..trees.node import EMPTY, Sentence
from .counting import Census
from .pipeline import RoundTripError, Settings, pipeline_for
from .rule_choice import FolderRules, has_a_pipe, training_sample
from .sources import CorpusChunk, CorpusItem, corpus_stream
from .streaming import LONG_SAMPLE

_PACKAGE = Path(__file__).parents[1]
_WORTH_AN_ASSISTANT = 500_000  #: A corpus of fewer characters is done too soon to gain by one.


@dataclass(frozen=True)
class ExtractOptions:
    """The choices that shape the result; see `treegraft extract --help`."""

    rules: str | None = None
    style: str = "mixed"
    traces: bool = False
    functions: bool = False
    propbank: str | None = None
    deep: bool = False
    #: These were learned for other corpora. Any that fit are used before new ones are learned.
    other_rules: tuple[Rules, ...] = ()

    @property
    def keeps_traces(self) -> bool:
        """A deep grammar needs the traces, since it holds each gap together with its filler."""
        return self.traces or self.deep


def extract(
    corpus: Corpus,
    out: Path,
    options: ExtractOptions,
    jobs: int | None = None,
    progress: Callable[[int], object] | None = None,
    scheduler: str | None = None,
    approve: Callable[[Path], object] = lambda finished: None,
) -> Stats:
    """Write the output folder, and return its stats.

    `progress` is told how many more characters are done. `approve` is shown the finished folder
    before it replaces `out`, and may raise an error to prevent that.
    """
    propbank = PropBank(options.propbank, corpus.files) if options.propbank else None
    files = names.output_files(with_roles=bool(propbank))
    corpus.leave_out(out, [*files, names.RULES])
    inputs = [*(file.path for file in corpus.files), options.rules or ""]
    inputs += propbank.paths if propbank else ()
    folder_rules = FolderRules(corpus, out, options.rules, options.deep)
    with replacing(out, files, inputs) as folder, collector_paused(), ExitStack() as stack:
        stream = corpus_stream(corpus, propbank)
        found = folder_rules.found(stream.sample(), options.other_rules)
        rules = found or folder_rules.learn(training_sample(corpus) or stream.sample(LONG_SAMPLE))
        aside = stack.enter_context(assistant(jobs != 1 and stream.expected > _WORTH_AN_ASSISTANT))
        if rules.families and not any(first.lemmas for first in islice(stream.sample(), 1)):
            load_dictionary(rules.language, aside)
        settings = Settings(rules.text, options.style, options.keeps_traces, options.functions)
        work = partial(_extract_chunk, settings, corpus.options)
        tally = Tally()
        with (
            create(folder / names.DERIVATIONS) as derivations,
            table(folder / names.PROBLEMS, Problem._fields) as problems,
            table(folder / names.SOURCES, ("id", *SourcePlace._fields)) as sources,
        ):
            derivations.write(HEADER)
            complain = problems.writerow
            for part in stream.map(work, complain, jobs, scheduler=scheduler, progress=progress):
                derivations.write(part.derivations)
                sources.writerows(part.sources)
                tally.update(part.tally)
            if propbank:
                unused_lines = list(propbank.leftovers())
                problems.writerows(unused_lines)
                tally.count_problems(unused_lines)
        stream.require_a_result(with_reasons=True)
        signature = _signature(corpus, rules, propbank, options)
        stats = write_results(folder, corpus, rules, propbank, tally, signature, aside)
        approve(folder)
        if not found:
            folder_rules.write(rules, folder)
    folder_rules.remove_if_outdated(rules)
    return stats


def unchanged(corpus: Corpus, out: Path, options: ExtractOptions) -> Stats | None:
    """Return the stats in `out` if extracting again would give the same. This reads the corpus."""
    if has_a_pipe(corpus):
        return None
    try:
        stats = load_stats(out)
        # Neither the results nor the program may have changed since the run.
        files = [*(out / name for name in stats.files), *_PACKAGE.rglob("*.py")]
        last_change = max(file.stat().st_mtime_ns for file in files)
        if last_change > (out / names.STATS).stat().st_mtime_ns:
            return None
    except (TreegraftError, OSError):
        return None
    corpus = Corpus(corpus.paths, corpus.options)  # The caller's is left unread.
    corpus.leave_out(out, [*stats.files, names.RULES])
    folder_rules = FolderRules(corpus, out, options.rules, options.deep)
    stream = corpus_stream(corpus)
    rules = folder_rules.found(stream.sample(), options.other_rules)
    if not rules and not training_sample(corpus):
        rules = folder_rules.learned_earlier()  # The same input would give the same rules again.
    if not rules:
        return None
    for _ in stream.items:  # Reading the corpus computes its digest.
        pass
    propbank = PropBank(options.propbank, corpus.files) if options.propbank else None
    return stats if _signature(corpus, rules, propbank, options) == stats.signature else None


def _signature(
    corpus: Corpus, rules: Rules, propbank: PropBank | None, options: ExtractOptions
) -> Signature:
    """Gather all that the result depends on. The corpus must have been read to its end."""
    recorded = RecordedOptions(
        rules=rules.name,
        style=options.style,
        traces=options.keeps_traces,
        functions=options.functions,
        propbank=options.propbank,
        encoding=corpus.options.encoding,
        compounds=corpus.options.compounds,
        split=corpus.options.split,
        deep=options.deep,
    )
    return Signature(
        treegraft=__version__,
        options=recorded,
        rules_sha256=hashlib.sha256(rules.text.encode()).hexdigest(),
        input_sha256=corpus.digest.hexdigest(),
        propbank_sha256=propbank.digest if propbank else None,
        rules_text=None if (options.rules or rules.name) in shipped() else rules.text,
    )


class _Extracted(NamedTuple):
    """What a worker makes of a chunk."""

    derivations: str  #: Its part of derivations.conllup.
    sources: list[tuple[str, str, int]]  #: Its rows of sources.tsv.
    tally: Tally


def _extract_chunk(settings: Settings, reading: ReadOptions, chunk: CorpusChunk) -> _Extracted:
    pipeline, census = pipeline_for(settings), Census(settings.traces, reading)

    sources: list[tuple[str, str, int]] = []

    def convert(sentence: Sentence, item: CorpusItem) -> str:
        predicates: Sequence[Predicate] = ()
        if item.propbank_lines:
            sentence, (predicates, notes) = _with_predicates(sentence, item, pipeline.rules)
            chunk.problems += notes
        try:
            findings = pipeline(sentence, predicates)
        except RoundTripError as error:
            census.count_failed_round_trip(error.score)
            raise
        census.count_converted(item, findings)
        sources.append((findings.derivation.id, *place_of(item.record)))
        return format_derivation(findings.derivation)

    derivations = "".join(chunk.map(convert, on_left_out=census.count_left_out))
    return _Extracted(derivations, sources, census.finish(chunk.problems))


def _with_predicates(
    sentence: Sentence, item: CorpusItem, rules: Rules
) -> tuple[Sentence, Located]:
    """Follow a sentence's PropBank lines, and return them with the tree that they point into.

    PropBank's pointers also count leaves that the reader leaves out, such as a speaker's code. A
    sentence with such leaves is read again with them, and loses them once the nodes are found.
    """
    record = item.record
    if not sentence.left_out or record.source.format != "bracket":
        return sentence, locate_predicates(item.propbank_lines, sentence, rules)
    sentence = parse_as_written(record)
    predicates, notes = locate_predicates(item.propbank_lines, sentence, rules)
    tags = sentence.leaves()
    sort_leaves(sentence, record.text, PENN)
    renumbered = [predicate._replace(word=tags[predicate.word].start) for predicate in predicates]
    kept = [predicate for predicate in renumbered if predicate.word != EMPTY]
    return sentence, Located(kept, notes)
