"""A rule file in the making, and its text."""

import json
import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..annotate import Rules, parse_rules

_SECTIONS = "added", "coordination", "head", "dependent"
_WIDTH = 100


class Setting(NamedTuple):
    """A key of a rule file, with its value and the comment above it."""

    key: str
    value: object  #: It is a text, a number, a truth value or a list of texts.
    comment: str = ""


class DraftRule(NamedTuple):
    """One rule, with the comment that says why it was learned."""

    section: str
    name: str
    comment: str
    keys: Mapping[str, object]

    @property
    def is_complete(self) -> bool:
        """A pattern comes out empty if it was to name only labels that no pattern can name."""
        values = self.keys.values()
        return all(all(value) and value if isinstance(value, list) else value for value in values)


class Change(NamedTuple):
    """Rules that the evidence leaves in doubt, and which are to be tried."""

    rules: list[DraftRule]
    phrases: int  #: It alters the analysis of about so many phrases of the sample.
    is_likely: bool = False  #: Whether to make it if the sample is too small for a trial.


@dataclass(frozen=True)
class Draft:
    """All that a rule file says. The rules of each section are in their order."""

    comment: str = ""
    settings: list[Setting] = field(default_factory=list)
    rules: list[DraftRule] = field(default_factory=list)
    labels: list[Setting] = field(default_factory=list)
    dialect: list[Setting] = field(default_factory=list)

    def with_rules(self, rules: Iterable[DraftRule]) -> "Draft":
        """Add rules. Each takes the place of the one with its name, or else comes last."""
        named = {rule.name: rule for rule in [*self.rules, *rules] if rule.is_complete}
        return replace(self, rules=list(named.values()))

    def parsed(self) -> Rules:
        return parse_rules(self.text())

    def text(self) -> str:
        """Write the file.

        >>> rule = DraftRule("head", "clause", "A verb.", {"parent": "S", "priority": ["V", "S"]})
        >>> print(Draft(rules=[rule]).text(), end="")
        # A verb.
        [[head]]
        name = "clause"
        parent = "S"
        priority = ["V", "S"]
        """
        blocks = [_comment(self.comment), *(_setting(s) for s in self.settings if s.value)]
        in_order = sorted(self.rules, key=lambda rule: _SECTIONS.index(rule.section))
        for section, name, comment, keys in in_order:
            lines = [_setting(Setting(*entry)) for entry in {"name": name, **keys}.items()]
            blocks.append("".join([_comment(comment), f"[[{section}]]\n", *lines]))
        for name, table in ("labels", self.labels), ("dialect", self.dialect):
            if table:
                blocks.append("".join([f"[{name}]\n", *map(_setting, table)]))
        return "\n".join(filter(None, blocks))


def _setting(setting: Setting) -> str:
    """Write a key and its value. TOML spells these values as JSON does, but for long texts."""
    value = json.dumps(setting.value, ensure_ascii=False)
    if isinstance(setting.value, str) and len(f"{setting.key} = {value}") > _WIDTH:
        value = '"""\n' + _filled(value[1:-1], indent="    ") + '"""'
    return f"{_comment(setting.comment)}{setting.key} = {value}\n"


def _comment(text: str) -> str:
    """Write a comment. It may quote the treebank, and TOML allows no control characters."""
    lines = ("".join(filter(str.isprintable, line)) for line in text.splitlines())
    return "".join(_filled(line, indent="# ") + "\n" for line in lines)


def _filled(text: str, indent: str) -> str:
    lines = textwrap.wrap(
        text, _WIDTH - len(indent) - 3, break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(indent + line for line in lines)
