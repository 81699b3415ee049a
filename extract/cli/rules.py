"""`treegraft rules`. Each of its commands is a module `rules_NAME`, imported when it is needed."""

import click

from . import LazyGroup

_SUMMARIES = {
    "labels": "List a treebank's categories, tags and functions.",
    "learn": "Learn a rule file from a treebank.",
    "import": "Turn a head table of disco-dop into a rule file.",
    "score": "Compare a rule file's heads with gold dependencies.",
}


@click.group("rules", cls=LazyGroup, summaries=_SUMMARIES, prefix="rules_")
def command() -> None:
    """Write a rule file for a treebank, and see how good it is."""
