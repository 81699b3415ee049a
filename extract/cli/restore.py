"""`treegraft restore`."""

from dataclasses import replace

import click

from ..jobs.parser_output import ParserOutput
from ..jobs.restore import Restoration
from ..jobs.writing import Output
from ..trees.label import WRAPPERS
from .common import Complaints, jobs_option, opened, output_option, recorded_rules_option
from .convert import FORMAT, features_option, report


@click.command("restore")
@click.argument("derivations")
@click.option(
    "--to",
    type=FORMAT,
    help="The format to write.  [default: bracket, or discbracket if any branches cross]",
)
@output_option
@click.option("--functions", is_flag=True, help="Put function tags and edge labels back, too.")
@click.option(
    "--continuous",
    is_flag=True,
    help="Keep the trees as the grammar derives them, without crossing branches.",
)
@click.option(
    "--added",
    is_flag=True,
    help="Keep the nodes that the grammar added, marked with ~. This implies --continuous.",
)
@features_option
@click.option(
    "--from",
    "parser",
    type=click.Choice(["partage", "alto", "discodop"]),
    help="Read this parser's output in place of derivations: that of `partage astar -p`, "
    "Alto's derivation trees, or the trees of `discodop parser`.",
)
@click.option(
    "--wrapper",
    type=click.Choice([*sorted(WRAPPERS - {""}), "none"]),
    help="With --from: the bracket to put around each tree, as in your gold trees.  "
    "[default: one without a label]",
)
@recorded_rules_option
@jobs_option
def command(
    derivations: str,
    to: str | None,
    output: str | None,
    functions: bool,
    continuous: bool,
    added: bool,
    features: bool,
    parser: str | None,
    wrapper: str | None,
    rules: str | None,
    jobs: int | None,
) -> int:
    """Rebuild a treebank's trees from their supertags and heads.

    DERIVATIONS is a folder that `treegraft extract` wrote, its derivations.conllup, or - for
    standard input. The rules are only used for --to conllu, and to make disco-dop's trees
    continuous. With --from, they are chosen by the trees' labels unless you name them.

    \b
    Example:
      treegraft restore outputs/english --functions -o trees.mrg
    """
    complain = Complaints()
    how = Output(to or "bracket", functions=functions, features=features)
    if parser:
        if parser == "discodop" and (continuous or added):
            why = "disco-dop's trees have no added nodes, and --to bracket makes them continuous"
            raise click.UsageError(f"--from discodop takes no --added or --continuous: {why}.")
        parses = _parses(parser, derivations, added, None if wrapper == "none" else wrapper or "")
        if parses.may_cross:
            how = replace(how, to=to or "discbracket")
        with opened(output, [derivations], how.to) as file:
            trees = parses.write(how, file, complain, rules)
    elif wrapper:
        raise click.UsageError("--wrapper needs --from: derivations say what their wrapper is.")
    else:
        restoration = Restoration(derivations, continuous, added)
        how = replace(how, to=to or restoration.natural_format())
        with opened(output, [restoration.source.path], how.to) as file:
            trees = restoration.write(how, file, complain, rules, jobs)
    report(trees)
    return complain.status


def _parses(parser: str, path: str, added: bool, wrapper: str | None) -> ParserOutput:
    """Open a parser's output. Only the reader that is needed is imported."""
    if parser == "discodop":
        from ..export.lcfrs.parses import DiscodopOutput

        return DiscodopOutput.read(path, wrapper)
    if parser == "alto":
        from ..export.tulipac.parses import AltoOutput

        return AltoOutput(path, added, wrapper)
    from ..parsing.partage.restoration import ParseRestoration

    return ParseRestoration(path, added, wrapper)
