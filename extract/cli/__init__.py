"""The `treegraft` command: it reads the arguments, calls a job, and prints what that returns.

Each subcommand is a module of the same name, which defines `command` and has a line in `COMMANDS`.
It is imported only when it is run, so that no command waits for the libraries of another. A command
returns its exit status. If it cannot run, it raises a `TreegraftError`, which `main` prints.

Some modules are no commands. `common`, `sentences` and `training_options` have options that several
share, and `parse_supertags` is a part of `parse`. `wildcards` expands paths where no shell does,
and `make` is what `make extract` runs.
"""

import gc
import os
import sys
from importlib import import_module
from typing import Any

import click

from .. import __version__
from ..errors import TreegraftError
from ..runtime.recursion import deep_recursion
from ..runtime.signals import stopping_cleanly

#: The subcommands in the order of the work, each with the line that `--help` shows.
COMMANDS = {
    "extract": "Turn a treebank into supertags and prediction trees.",
    "convert": "Write a treebank in another format.",
    "annotate": "Show the heads, arguments and modifiers that the rules find.",
    "rules": "Learn, import or score the rules for a treebank.",
    "restore": "Rebuild the trees from their derivations.",
    "export": "Write a lexicon for a parser, a tagger or a spreadsheet.",
    "check": "Replay the derivations word by word.",
    "show": "Draw a sentence's trees, a word's supertags or a supertag.",
    "search": "Find sentences by word, lemma, tag, family or supertag.",
    "compare": "Show what a change of rules or corpus did to a lexicon.",
    "train": "Train a parser on an extracted grammar.",
    "parse": "Parse sentences with a trained model, or from given supertags.",
    "surprisal": "Predict each word's reading difficulty.",
    "roles": "Label semantic roles, word by word.",
    "supertag": "Write the likeliest supertags and heads, for ParTAGe.",
    "garden-path": "Follow the competing analyses, and flag garden paths.",
    "serve": "Parse sentences in a browser.",
    "evalb": "Score trees against gold trees, as evalb does.",
    "download": "Get NLTK's samples of the Penn Treebank and of PropBank.",
}


class LazyGroup(click.Group):
    """A group whose commands are the modules `prefix + name`, for the names in `summaries`."""

    def __init__(self, summaries: dict[str, str], prefix: str = "", **options: Any) -> None:
        super().__init__(**options)
        self.summaries, self.prefix = summaries, prefix

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.summaries)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.summaries:
            return None
        module = import_module(f".{self.prefix}{cmd_name.replace('-', '_')}", __name__)
        command: click.Command = module.command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, arguments = super().resolve_command(ctx, args)
        if command and os.name == "nt":  # Its shells leave wildcards to the program.
            from .wildcards import expand_arguments

            arguments = expand_arguments(command, arguments)
        return name, command, arguments

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(self.summaries.items()))


@click.group(
    cls=LazyGroup, summaries=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="treegraft")
def treegraft() -> None:
    """Exact LTAG and PLTAG lexicons from constituency treebanks.

    treegraft cuts each tree of a treebank into one elementary tree (a supertag) for each word, and
    proves that the tree can be rebuilt from them. To try it on a bundled sample:

    \b
      treegraft extract --sample english --out english
      treegraft show english 1

    `treegraft COMMAND --help` explains a command. The exit status is 0 if all went well, 1 if a
    sentence was rejected or a check failed, and 2 if the job could not run.
    """


def main() -> None:
    """Run the command line, and end the process with its exit status."""
    _restrain_collector(sys.argv[1:])
    _prepare_standard_streams()
    with stopping_cleanly(), deep_recursion:
        try:
            status = _run()
        except OSError:  # Not even the message could be written.
            status = 2
        _flush_standard_streams()
    gc.freeze()  # Otherwise the interpreter would search all objects once more as it ends.
    sys.exit(status)


def _restrain_collector(arguments: list[str]) -> None:
    """Collect garbage rarely, since imports and models make many objects and hardly any cycles."""
    gc.set_threshold(100_000)
    # An extraction pauses the collector. If it came back on just before the process ends, it would
    # search all the caches in vain. With --each, it is needed between one corpus and the next.
    if arguments[:1] == ["extract"] and "--each" not in arguments:
        gc.disable()


def _prepare_standard_streams() -> None:
    """Write UTF-8 under any locale, and stand in for a stream that the caller has closed."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")  # type: ignore[union-attr]


def _flush_standard_streams() -> None:
    """Discard what cannot be written. Python would try again on its way out, and complain."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run() -> int:
    """Run the subcommand, and turn whatever ends it into a message and an exit status."""
    try:
        with treegraft.make_context("treegraft", sys.argv[1:]) as context:
            status = treegraft.invoke(context)
        sys.stdout.flush()
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        error.show()
        return 2
    except BrokenPipeError:
        return 141  # Shells report this for a program that SIGPIPE has ended.
    except click.Abort:
        return 130  # They report this after Ctrl-C.
    except TreegraftError as error:
        return fail(str(error))
    except OSError as error:
        return fail(str(TreegraftError(error.strerror or str(error), str(error.filename or ""))))
    except MemoryError:
        return fail("out of memory")
    return int(status or 0)


def fail(message: str) -> int:
    """Say why a job could not run, and return the exit status for that."""
    click.echo(f"treegraft: {message}", err=True)
    return 2
