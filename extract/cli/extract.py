"""`treegraft extract`."""

import os
from collections import Counter
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

import click

from ..annotate import parse_rules
from ..errors import TreegraftError
from ..formats import Corpus, ReadOptions
from ..formats.files import STDIN, find_files
from ..jobs.extract import ExtractOptions, extract, unchanged
from ..jobs.rule_choice import lacks_shipped_rules
from ..report.summary import side_by_side, summary
from ..store import names
from ..store.manifests import LEARNED
from ..store.provenance import Provenance
from ..store.stats import Stats
from ..tag import STYLES
from . import fail
from .common import jobs_option, progress_bar, reading_options, rules_option

#: The small treebanks that come with treegraft, each with its file in `treegraft.samples`.
SAMPLES = {"english": "english.mrg", "french": "french.xml", "german": "german.xml"}


@click.command("extract")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@click.option("--out", required=True, metavar="DIR", type=Path, help="The folder to write.")
@click.option(
    "--sample",
    "samples",
    type=click.Choice(SAMPLES, case_sensitive=False),
    multiple=True,
    help="Read a small treebank that comes with treegraft, in place of PATH.",
)
@rules_option
@click.option(
    "--style",
    type=click.Choice(list(STYLES)),
    default="mixed",
    show_default=True,
    help="How modifiers attach: as sister trees (sister), as auxiliary trees (classic), or as the "
    "treebank's brackets suggest (mixed).",
)
@click.option("--traces", is_flag=True, help="Keep empty elements, and their links to fillers.")
@click.option(
    "--deep",
    is_flag=True,
    help="Make a deep grammar: a verb holds both a filler and its gap, bridge and raising verbs "
    "adjoin, and conjunctions anchor coordination. It implies --traces.",
)
@click.option(
    "--functions", is_flag=True, help="Mark slots with their functions: (NP-SBJ) in place of (NP)."
)
@click.option(
    "--propbank",
    metavar="PATH",
    help="A file or a folder of PropBank lines. They decide what is an argument, and their roles "
    "are written to roles.tsv.",
)
@reading_options
@click.option(
    "--each", is_flag=True, help="Take each PATH as a corpus of its own, and write it to DIR/NAME."
)
@click.option(
    "--force", is_flag=True, help="With --each: replace the result of another corpus or split."
)
@click.option(
    "--if-changed", is_flag=True, help="Skip the work if input, rules and options are as before."
)
@jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at this address.")
def command(
    paths: tuple[str, ...],
    out: Path,
    samples: tuple[str, ...],
    rules: str | None,
    style: str,
    traces: bool,
    deep: bool,
    functions: bool,
    propbank: str | None,
    reading: ReadOptions,
    each: bool,
    force: bool,
    if_changed: bool,
    jobs: int | None,
    scheduler: str | None,
) -> int:
    """Turn a treebank into supertags and prediction trees.

    PATH is a treebank file or a folder of them, plain or compressed, or - for standard input. Its
    format is found from its content. DIR gets the lexicon, each sentence's derivation, and
    report.html to browse them. Every tree is rebuilt from its supertags and heads; one that does
    not come back exactly is rejected, and listed in problems.tsv. If no shipped rules fit the
    treebank, rules are learned from it, and written to DIR/rules.toml for you to correct.

    \b
    Examples:
      treegraft extract --sample english --out outputs/english
      treegraft extract wsj/ --traces --out outputs/wsj
    """
    inputs = _inputs(paths, samples)
    corpora = {"": Corpus(inputs, reading)}
    if each:
        corpora = {name: Corpus([path], reading) for name, path in _named(inputs).items()}
    options = ExtractOptions(rules, style, traces, functions, propbank, deep)
    run = _Run(options, each, force, if_changed, jobs, scheduler)
    done, status = [], 0
    for name in list(corpora) if rules or len(corpora) == 1 else _in_order_of_learning(corpora):
        try:
            stats, outcome = run.update(corpora[name], out / name)
        except TreegraftError as error:  # The other corpora may be in order.
            status = fail(str(error))
            continue
        click.echo(summary(stats, f"{outcome} {out / name}", with_figures=len(corpora) == 1))
        done.append((name, stats))
        run = run.sharing_rules(name, stats)
        if stats.rejected:
            status = max(status, 1)
    if len(corpora) > 1 and done:
        click.echo(side_by_side(done))
    return status


@dataclass(frozen=True)
class _Run:
    """What the command does with each corpus. The fields are its options of those names."""

    options: ExtractOptions
    each: bool
    force: bool
    if_changed: bool
    jobs: int | None
    scheduler: str | None

    def update(self, corpus: Corpus, folder: Path) -> tuple[Stats, str]:
        """Bring a folder up to date. Return its stats, and the words that say what was done."""
        provenance = Provenance(folder, corpus, is_guarded=self.each and not self.force)
        provenance.check_split()
        stats = unchanged(corpus, folder, self.options) if self.if_changed else None
        outcome = "Nothing has changed; kept" if stats else "Written to"
        if not stats:
            approve = provenance.check_corpus
            with progress_bar(corpus) as progress:
                stats = extract(
                    corpus, folder, self.options, self.jobs, progress, self.scheduler, approve
                )
        if self.each:
            provenance.record()
        return stats, outcome

    def sharing_rules(self, name: str, stats: Stats) -> "_Run":
        """Offer the rules.toml of a finished folder to the corpora that are still to come."""
        signature = stats.signature
        if not signature.rules_text or signature.options.rules not in (LEARNED, names.RULES):
            return self
        rules = replace(parse_rules(signature.rules_text), name=f"{name}/{names.RULES}")
        options = replace(self.options, other_rules=(*self.options.other_rules, rules))
        return replace(self, options=options)


def _in_order_of_learning(corpora: dict[str, Corpus]) -> list[str]:
    """Put the corpora that no shipped rules fit last, with the largest of them first.

    So the rules for a treebank's train, dev and test parts are learned once, from the first.
    """
    unknown = [name for name, corpus in corpora.items() if lacks_shipped_rules(corpus)]
    unknown.sort(key=lambda name: -corpora[name].size)
    return [name for name in corpora if name not in unknown] + unknown


def _inputs(paths: tuple[str, ...], samples: tuple[str, ...]) -> list[str]:
    """List the paths to read: the user's own, or those of the bundled samples."""
    if paths and samples:
        raise click.UsageError("Give either PATH or --sample, not both.")
    if paths:
        return list(paths)
    if not samples:
        raise click.UsageError("Missing argument 'PATH...'. To try it out, use --sample english.")
    (folder,) = import_module("..samples", __package__).__path__
    return [os.path.join(folder, SAMPLES[name]) for name in dict.fromkeys(samples)]


def _named(paths: list[str]) -> dict[str, str]:
    """Name a folder for each corpus. Where two would share one, their parents tell them apart."""
    resolved = {Path(path).absolute(): path for path in map(os.path.normpath, paths)}
    stems = {path: _stem(path) if given != STDIN else "stdin" for path, given in resolved.items()}
    uses = Counter(stem.casefold() for stem in stems.values())
    named: dict[str, str] = {}
    for path, stem in stems.items():
        name = stem if uses[stem.casefold()] == 1 else f"{path.parent.name}-{path.name}"
        if name.casefold() in map(str.casefold, named):
            raise TreegraftError(f"two corpora would both be written to {name}", resolved[path])
        named[name] = resolved[path]
    return named


def _stem(path: Path) -> str:
    return path.resolve().name if path.is_dir() else find_files([path])[0].name
