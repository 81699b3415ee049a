"""`treegraft search`."""

from collections.abc import Callable

import click

from ..formats.writing import TARGETS
from ..jobs.query import Finder, Query
from ..jobs.search import Search, hints
from ..jobs.writing import Output
from ..store.lookup import Folder
from .common import Command, Complaints, jobs_option, opened, output_option, recorded_rules_option
from .convert import features_option, report

#: The formats that are no treebanks, each with the method that writes it.
_LISTS = {
    "concordance": Search.write_concordance,
    "sentences": Search.write_sentences,
    "tsv": Search.write_tsv,
}


def _pattern_option(name: str, plural: str, help: str) -> Callable[[Command], Command]:
    return click.option(f"--{name}", plural, metavar="PATTERN", multiple=True, help=help)


@click.command("search")
@click.argument("path", metavar="DIR")
@_pattern_option("word", "words", "The word's form. * stands for any characters.")
@_pattern_option("lemma", "lemmas", "Its lemma: the treebank's, or else a lemmatiser's.")
@_pattern_option("tag", "tags", "Its part-of-speech tag.")
@_pattern_option("family", "families", "A verb's family, as families.tsv names it.")
@_pattern_option(
    "supertag",
    "supertags",
    "Its supertag: an id, a whole supertag, or a piece of one, in which ... stands for anything.",
)
@click.option("--ignore-case", "-i", is_flag=True, help="In all patterns but those for supertags.")
@click.option(
    "--to",
    type=click.Choice([*_LISTS, *TARGETS], case_sensitive=False),
    help="The format to write.  [default: concordance]",
)
@output_option
@click.option("--count", "-c", is_flag=True, help="Only count the words and their sentences.")
@click.option(
    "--limit",
    "-n",
    metavar="N",
    type=click.IntRange(1),
    help="Stop after N words in a concordance or a TSV, and otherwise after N sentences.",
)
@click.option(
    "--places",
    is_flag=True,
    help="Give each tree its FILE:LINE: as its id, or before a tab where the format has no ids.",
)
@click.option(
    "--functions", is_flag=True, help="Give the trees their function tags or edge labels."
)
@features_option
@recorded_rules_option
@jobs_option
def command(
    path: str,
    words: tuple[str, ...],
    lemmas: tuple[str, ...],
    tags: tuple[str, ...],
    families: tuple[str, ...],
    supertags: tuple[str, ...],
    ignore_case: bool,
    to: str | None,
    output: str | None,
    count: bool,
    limit: int | None,
    places: bool,
    functions: bool,
    features: bool,
    rules: str | None,
    jobs: int | None,
) -> int:
    """Find words by form, lemma, tag, family and supertag, with their sentences or trees.

    DIR is a folder that `treegraft extract` wrote. All the patterns are about the same word.
    If an option is given several times, one of its patterns must match. The rules are only used for
    --to conllu.

    \b
    Examples:
      treegraft search outputs/english --lemma give --tag 'VB*'
      treegraft search outputs/english --supertag '(NP (-NONE- *T*))' --to bracket
    """
    if not (words or lemmas or tags or families or supertags):
        raise click.UsageError("Give --word, --lemma, --tag, --family or --supertag.")
    if count and to:
        raise click.UsageError("--count writes only the two numbers, and so has no use for --to.")
    if to not in TARGETS and (functions or features or rules):
        raise click.UsageError("--functions, --features and --rules need a tree format in --to.")
    folder = Folder(path)
    finder = Finder(folder, Query(words, lemmas, tags, families, supertags, ignore_case))
    search, complain = Search(finder, limit), Complaints()
    with opened(output, [str(folder.path / name) for name in folder.stats.files]) as file:
        if count:
            search.write_count(file)
        elif to and to in TARGETS:
            how = Output(to, functions=functions, features=features)
            report(search.write_trees(how, file, complain, places, rules, jobs))
        else:
            _LISTS[to or "concordance"](search, file)
    if not search.words and not count:
        click.echo("No word matches.", err=True)
    for hint in hints(finder):
        click.echo(hint, err=True)
    return complain.status
