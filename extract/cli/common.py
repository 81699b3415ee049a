"""Arguments and options that several commands share."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import Any, TextIO

import click

from ..errors import Problem, TreegraftError
from ..formats import Corpus, ReadOptions, splits
from ..store.atomic_file import replacing_file

Command = Callable[..., Any]

rules_option = click.option(
    "--rules",
    metavar="NAME|FILE",
    help="The rules that find heads and arguments: ptb (English), ftb (French), tiger (German), "
    "historical, ud, generic, or your own rule file.  [default: those that fit the corpus's "
    "labels, or else learned ones]",
)
#: For the commands whose trees are from an output folder or a model.
recorded_rules_option = click.option(
    "--rules",
    metavar="NAME|FILE",
    help="The rules that find heads, where the format needs them: shipped ones such as ptb, or "
    "your own rule file.  [default: those that made the grammar]",
)
jobs_option = click.option(
    "--jobs",
    "-j",
    metavar="N",
    type=click.IntRange(1),
    help="How many worker processes to use.  [default: one for each core]",
)
#: These keys of click's `meta` say whether --force was given, and whether a sentence was rejected.
_FORCED, _REJECTED = "treegraft.forced", "treegraft.rejected"

force_option = click.option(
    "--force",
    is_flag=True,
    expose_value=False,
    callback=lambda context, option, value: context.meta.update({_FORCED: value}),
    help="Replace the output even if it holds a treebank or rules, or is otherwise protected.",
)


def dialect_option(name: str = "--dialect", of: str = "brackets") -> Callable[[Command], Command]:
    """Make an option that names a rule file. The command receives that file's `[dialect]`."""

    def load(context: click.Context, option: object, path: str | None) -> Mapping[str, str]:
        if not path:
            return {}
        from ..annotate import load_rules

        return load_rules(path).dialect

    help = f"Read {of} as the table [dialect] of this rule file says."
    return click.option(name, metavar="FILE", callback=load, help=help)


def output_option(command: Command) -> Command:
    """Add --output, which the command receives, and --force, which `opened` heeds."""
    help = "Write here instead of to standard output."
    return click.option("--output", "-o", metavar="FILE", help=help)(force_option(command))


def reading_options(command: Command) -> Command:
    """Add the options for reading a treebank. The command receives them as one, `reading`."""

    @click.option(
        "--encoding",
        metavar="NAME",
        help="The encoding of the files, such as latin-1.  [default: found from their content]",
    )
    @click.option(
        "--split",
        metavar="NAME:PART",
        type=splits.standard_name,
        help=f"Read only one part of a standard split. {splits.CHOICES}.",
    )
    @click.option(
        "--compounds",
        type=click.Choice(["token", "phrase"]),
        default="token",
        show_default=True,
        help="In the French Treebank's XML, read a compound as one word or as a phrase.",
    )
    @wraps(command)
    def with_reading(encoding: str | None, split: str | None, compounds: str, **others: Any) -> Any:
        reading = ReadOptions(encoding=encoding, compounds=compounds, split=split)
        return command(reading=reading, **others)

    return with_reading


def corpus_argument(command: Command) -> Command:
    """Add PATH... and the `reading_options`. The command receives them as one, `corpus`."""

    @click.argument("paths", metavar="PATH...", nargs=-1, required=True)
    @reading_options
    @wraps(command)
    def with_corpus(paths: tuple[str, ...], reading: ReadOptions, **others: Any) -> Any:
        return command(corpus=Corpus(paths, reading), **others)

    return with_corpus


@contextmanager
def opened(
    output: str | None,
    inputs: Iterable[str] = (),
    format: str | None = None,
    is_rule_file: bool = False,
) -> Iterator[TextIO]:
    """Open standard output, or a file that is replaced only when a whole result has been written.

    The file must be none of the `inputs`, nor the command's rule file or model. `format` is that
    of the trees that will be written, where the command's --to does not say it.
    """
    if not output or output == "-":
        yield sys.stdout
        return
    from ..store.earlier import check_replaceable

    context = click.get_current_context()
    options, inputs = context.params, list(inputs)
    if rules := options.get("rules"):
        inputs.append(rules)
    if model := options.get("model"):
        from ..store.model_folder import read_model

        inputs += read_model(model).paths
    format = format or _tree_format(options)
    with replacing_file(output, inputs) as file:
        if not context.meta.get(_FORCED):
            check_replaceable(output, format)
            if is_rule_file or os.path.realpath(output).lower().endswith(".toml"):
                _keep_rule_file(output)
        yield file
        _check_for_results(file, output, format)


def _keep_rule_file(path: str) -> None:
    """Refuse to replace a rule file, since no command can bring back what was edited in it."""
    if os.path.isfile(path) and os.path.getsize(path):
        why = "may hold rules that you edited; name another output, or give --force to replace it"
        raise TreegraftError(why, path)


def _tree_format(options: dict[str, Any]) -> str | None:
    """Name the treebank format that a command writes with these options, if it writes one."""
    from ..formats.writing import TARGETS

    if options.get("full_parse"):  # ParTAGe's printout then has trees in brackets.
        return "bracket"
    to: str | None = options.get("to")
    return to if to in TARGETS and not options.get("prefixes") else None


def _check_for_results(file: TextIO, output: str, format: str | None) -> None:
    """Fail if nothing was written, and that is due to rejections or would cost a result."""
    from ..store.earlier import has_results

    if os.path.exists(output) and not os.path.isfile(output):  # It is a device or a pipe.
        return
    file.flush()
    if has_results(file.name, format):
        return
    meta = click.get_current_context().meta
    if meta.get(_REJECTED):
        raise TreegraftError("is not written, since no sentence gave a result", output)
    if os.path.isfile(output) and has_results(output, format) and not meta.get(_FORCED):
        raise TreegraftError("is kept, since the new result is empty; --force replaces it", output)


class Complaints:
    """Prints each problem on standard error, and keeps the exit status that they add up to."""

    def __init__(self) -> None:
        self.status = 0

    def __call__(self, problem: Problem) -> None:
        click.echo(problem, err=True)
        if problem.status == "rejected":
            self.status = 1
            if context := click.get_current_context(silent=True):
                context.meta[_REJECTED] = True


@contextmanager
def progress_bar(corpus: Corpus) -> Iterator[Callable[[int], object]]:
    """Give a function that moves a bar on by so many characters. Only a terminal shows it."""
    if not sys.stderr.isatty():
        yield lambda characters: None
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # Its thread would keep the workers from being forked.
    with tqdm(total=corpus.size or None, unit="B", unit_scale=True, leave=False) as bar:
        yield bar.update
