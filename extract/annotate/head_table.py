"""Read a head table in disco-dop's format, and write it as a rule file.

Each line of such a table has a category, a direction and the children to look for, in any letter
case. The lines of one category are tried in turn:

    VP  left      VBZ VP    the leftmost VBZ, or else the leftmost VP
    NP  rightdis  NN NNS    the rightmost child that is either
    NX  like      NP        all the lines of NP so far
"""

import json
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ..errors import RuleError
from ..trees.label import ROOT, WRAPPERS
from ..trees.spelling import squared
from .patterns import ANY, SAME, parse_pattern
from .rules import Side


class Search(NamedTuple):
    """One line of a table."""

    side: Side
    priority: list[list[str]]  #: The labels to look for. Those in one inner list are equally good.


#: For each category, as the table first spells it, its lines in order.
HeadTable = dict[str, list[Search]]

_SIDES: dict[str, Side] = {
    "left": "left",
    "left-to-right": "left",
    "leftdis": "left",
    "right": "right",
    "right-to-left": "right",
    "rightdis": "right",
}
_LIKE = "like"

_PREAMBLE = """\
# Heads from a table in disco-dop's format. Such a table says nothing of punctuation or arguments,
# so the generic rules guess those: add [[dependent]] rules for a good grammar.

extends = "generic"
description = "an imported head table"
"""


def read_head_table(text: str, path: str) -> HeadTable:
    """Read the text of a table. Raises `RuleError`."""
    table: HeadTable = {}
    spellings: dict[str, str] = {}  # Each category, by its spelling in capitals.
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("%"):
            continue
        category, *rest = line.split()
        direction, labels = "".join(rest[:1]).lower(), rest[1:]
        try:
            for label in category, *labels:
                _check_label(label)
            if direction != _LIKE:
                searches = [_search(direction, labels)]
            elif len(labels) == 1 and labels[0].upper() in spellings:
                searches = table[spellings[labels[0].upper()]]
            else:
                raise RuleError("`like` must name one category that has a line above this one")
        except RuleError as error:
            raise RuleError(error.cause, path, number) from None
        own = table.setdefault(spellings.setdefault(category.upper(), category), [])
        own += [search for search in searches if search not in own]
    if not table:
        raise RuleError("has no line with a rule", path)
    return table


def _check_label(label: str) -> None:
    """Refuse a label that a pattern would take for something else, such as a wildcard."""
    parse_pattern(squared(label), {})
    if ANY in label or label == SAME or label.endswith("]"):
        raise RuleError(f"{label!r} cannot be a label in a rule file")


def _search(direction: str, labels: list[str]) -> Search:
    if direction not in _SIDES:
        known = ", ".join([*_SIDES, _LIKE])
        raise RuleError(f"after the category comes one of {known}, not {direction[:40]!r}")
    if not labels:
        return Search(_SIDES[direction], [[ANY]])
    by_position = direction.endswith("dis")
    return Search(_SIDES[direction], [labels] if by_position else [[label] for label in labels])


def as_rule_file(table: HeadTable, treebank_labels: Collection[str] = ()) -> str:
    """Write a rule file that finds the table's heads.

    Letter case matters there, so a label is written as `treebank_labels` have it. Without those, it
    is written as the table has it, in capitals and in lower case.

    >>> text = as_rule_file(read_head_table("np right nn prp", "table"), ["NP", "NN", "PRP"])
    >>> print(text.split("\\n\\n")[3])
    [[head]]
    name = "np 1"
    parent = "NP"
    priority = ["NN", "PRP", "*"]
    side = "right"
    """

    def spellings(label: str) -> Iterator[str]:
        label = squared(label)
        if label.upper() in WRAPPERS:
            yield ROOT
        if treebank_labels:
            same = [known for known in treebank_labels if known.upper() == label.upper()]
            yield from sorted(same) or [label]
        else:
            yield from (label, label.upper(), label.lower())

    def pattern(labels: list[str]) -> str:
        return " ".join(dict.fromkeys(text for label in labels for text in spellings(label)))

    rules = [_head_rule("the treebank's own head", ANY, ["*-HD *-hd"], "left")]
    for category, searches in table.items():
        for number, (side, choices) in enumerate(searches, 1):
            priority = list(map(pattern, choices))
            if number == len(searches) and ANY not in priority:
                priority.append(ANY)  # If no line finds a child, the last one's side decides.
            rules.append(_head_rule(f"{category} {number}", pattern([category]), priority, side))
    rules.append(_head_rule("any other category", ANY, [ANY], "left"))
    return "\n".join([_PREAMBLE, *rules])


def _head_rule(name: str, parent: str, priority: list[str], side: Side) -> str:
    keys = {"name": name, "parent": parent, "priority": priority, "side": side}
    # JSON writes texts and lists as TOML does.
    lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in keys.items()]
    return "".join(["[[head]]\n", *lines])
