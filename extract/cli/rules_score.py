"""`treegraft rules score`."""

from collections import Counter

import click

from ..evalb.gold import GoldDependencies
from ..evalb.totals import percent
from ..formats import Corpus
from ..jobs.head_scores import HeadScores, score_heads
from .common import Complaints, corpus_argument, rules_option


@click.command("score")
@corpus_argument
@click.option(
    "--dependencies",
    metavar="FILE",
    required=True,
    help="The gold dependencies for the same sentences, in CoNLL-U.",
)
@rules_option
@click.option(
    "--mistakes",
    metavar="N",
    type=click.IntRange(0),
    default=15,
    show_default=True,
    help="How many kinds of mistake to list.",
)
def command(corpus: Corpus, dependencies: str, rules: str | None, mistakes: int) -> int:
    """Compare the heads that a rule file finds with gold dependencies.

    PATH is a treebank file or a folder of them. Its sentences are found among the dependencies by
    their words. The commonest mistakes are listed, each with the rule that made it.

    \b
    Example:
      treegraft rules score wsj --dependencies wsj.conllu --rules my.toml
    """
    complain = Complaints()
    gold = GoldDependencies(dependencies, corpus.options.encoding)
    chosen, scores = score_heads(corpus, gold, complain, rules)
    click.echo(f"Rules: {chosen.name} ({chosen.description})")
    click.echo(_share("Sentences with gold heads", scores.found))
    click.echo(_share("Words with the gold head", scores.words))
    click.echo(_share("Phrases with the gold head child", scores.phrases))
    if mistakes and scores.mistakes:
        click.echo(f"\n{_mistakes(scores, mistakes)}")
    return complain.status


def _share(title: str, counts: Counter[bool]) -> str:
    part, whole = counts[True], counts.total()
    return f"{title:<33}{percent(part, whole):7.2f}%  {part:,} of {whole:,}"


def _mistakes(scores: HeadScores, limit: int) -> str:
    rows = [("times", "phrase", "chosen", "gold", "rule", "example")]
    for mistake, count in scores.mistakes.most_common(limit):
        rows.append((f"{count:,}", *mistake, scores.examples[mistake]))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
