"""Tell from a corpus's labels which rules are for it."""

import tomllib
from collections import Counter
from collections.abc import Collection, Iterable

from ..trees.label import WRAPPERS
from ..trees.node import EMPTY, Sentence
from ..trees.spelling import squared
from ..trees.wildcards import WILDCARD, fits
from .layers import shipped
from .rule_file import load_rules
from .rules import Rules

GENERIC = "generic"
#: The share of a corpus's phrases, and that of its tags, which rules must know.
GOOD_FIT = 0.8


class UsedLabels:
    """The categories of the phrases and the tags in some sentences, with their counts."""

    def __init__(self, sample: Iterable[Sentence]) -> None:
        self._phrases: Counter[str] = Counter()
        self._tags: Counter[str] = Counter()
        for sentence in sample:
            for node in sentence.tree.nodes():
                if node.start != EMPTY and node.label.category not in WRAPPERS:
                    counts = self._phrases if node.children else self._tags
                    counts[node.label.category] += 1

    def shipped_rules(self) -> str | None:
        """Name the shipped rules that know most of the labels, if they know enough."""
        names = [name for name in shipped() if not name.endswith("-deep")]
        shares = {name: self._share_known(*_declared_labels(name)) for name in names}
        best = max(shares, key=shares.__getitem__)
        return best if shares[best] >= GOOD_FIT else None

    def are_known_to(self, rules: Rules) -> bool:
        return self._share_known(rules.phrases, rules.tags) >= GOOD_FIT

    def _share_known(self, phrases: Collection[str], tags: Collection[str]) -> float:
        """Give the share of the phrases or of the tags that are among these, whichever is lower."""
        of_phrases = _share(self._phrases, phrases) if self._phrases else 1.0
        if of_phrases < GOOD_FIT:  # The tags cannot help, and their wildcards take time.
            return of_phrases
        return min(of_phrases, _share(self._tags, tags)) if self._tags else 0.0


def choose_rules(sample: Iterable[Sentence], deep: bool = False) -> Rules:
    """Load the shipped rules that fit the sample, or the generic ones if none do."""
    return load_rules(UsedLabels(sample).shipped_rules() or GENERIC, deep)


def _share(used: Counter[str], declared: Collection[str]) -> float:
    wildcards = [label for label in declared if WILDCARD in label]

    def is_declared(label: str) -> bool:
        return label in declared or any(fits(label, wildcard) for wildcard in wildcards)

    return sum(count for label, count in used.items() if is_declared(squared(label))) / used.total()


def _declared_labels(name: str) -> tuple[set[str], set[str]]:
    """Read the phrases and the tags of a shipped file, and save the time that its rules take."""
    text = shipped()[name].read_text(encoding="utf-8")
    labels = tomllib.loads(text.partition("\n[[")[0]).get("labels", {})
    return set(labels.get("phrases", "").split()), set(labels.get("tags", "").split())
