"""`treegraft rules labels`."""

from collections.abc import Mapping

import click

from ..formats import Corpus
from ..jobs.labels import LabelCounts, count_labels
from .common import Complaints, corpus_argument, dialect_option, jobs_option


@click.command("labels")
@corpus_argument
@dialect_option()
@jobs_option
def command(corpus: Corpus, dialect: Mapping[str, str], jobs: int | None) -> int:
    """List a treebank's categories, tags and functions, with counts and examples.

    Each label is spelled as a rule file must spell it. PATH is a treebank file or a folder of
    them, or - for standard input.
    """
    corpus.dialect = dialect
    complain = Complaints()
    labels = count_labels(corpus, complain, jobs)
    kinds = {"Categories": labels.categories, "Tags": labels.tags, "Functions": labels.functions}
    click.echo("\n\n".join(_section(title, kind) for title, kind in kinds.items()))
    return complain.status


def _section(title: str, labels: LabelCounts) -> str:
    width = max(map(len, labels.counts), default=0)
    lines = [
        f"  {label:<{width}} {count:>9,}  {' | '.join(labels.examples[label])}"
        for label, count in labels.counts.most_common()
    ]
    return "\n".join([f"{title}: {len(lines):,}", *lines])
