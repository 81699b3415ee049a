"""Categories that have a hyphen in them, as a rule file's setting `categories` lists them.

A label is read as a category and its functions, so `IP-INF` is an IP. Some treebanks write a part
of the category in that way, and then a slot for an infinitive would take a finite clause too.
"""

import re
from collections.abc import Sequence

from ..trees.label import Label
from ..trees.wildcards import fits

#: Names with one hyphen between them. A category cannot reach past `=` or `#`.
_JOINABLE = re.compile(r"[^-=#]+(?:-[^-=#]+)*")


def with_extensions(label: Label, categories: Sequence[str]) -> Label:
    """Move a label's first functions into its category, if that gives one of the `categories`.

    The longest one wins. A wildcard stands for text without a hyphen.

    >>> label = with_extensions(Label.parse("IP-INF-PRP-1"), ["IP-*", "CP-REL"])
    >>> label.category, label.functions, str(label)
    ('IP-INF', ('PRP',), 'IP-INF-PRP-1')
    """
    if not categories or not label.function.startswith("-"):
        return label
    spelled = label.category + label.function
    joinable = _JOINABLE.match(spelled)
    pieces, longest = joinable[0].split("-") if joinable else [], label.category
    for wanted in (category.split("-") for category in categories):
        if len(wanted) <= len(pieces) and all(map(fits, pieces, wanted)):
            longest = max(longest, "-".join(pieces[: len(wanted)]), key=len)
    return label.replace(category=longest, function=spelled.removeprefix(longest))
