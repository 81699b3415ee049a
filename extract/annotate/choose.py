"""Tell from a corpus's labels which rules are for it."""

import tomllib
from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from ..trees.label import WRAPPERS, Label
from ..trees.node import EMPTY, Sentence
from ..trees.spelling import squared
from ..trees.wildcards import WILDCARD, fits
from .layers import shipped
from .rule_file import load_rules
from .rules import Rules

GENERIC = "generic"
#: Rules must know this share of a corpus's phrases, of its tags, and of its functions.
GOOD_FIT = 0.8


class UsedLabels:
    """The categories, the tags and the functions in some sentences, with their counts."""

    def __init__(self, sample: Iterable[Sentence]) -> None:
        self._phrases: Counter[str] = Counter()
        self._tags: Counter[str] = Counter()
        #: The labels in which a function, if there is one, is grammatical. On the tags of a
        #: bracketed treebank it may be a case or a tense.
        self._dependents: Counter[Label] = Counter()
        for sentence in sample:
            for node in sentence.tree.nodes():
                if node.start != EMPTY and node.label.category not in WRAPPERS:
                    counts = self._phrases if node.children else self._tags
                    counts[node.label.category] += 1
                    if node.children or (sentence.conllu and node.label.function != "-HD"):
                        self._dependents[node.label] += 1

    def shipped_rules(self) -> str | None:
        """Name the shipped rules that know most of the labels, if they know enough."""
        names = [name for name in shipped() if not name.endswith("-deep")]
        shares = {name: self._share_known(*_declared_labels(name)) for name in names}
        best = max(shares, key=shares.__getitem__)
        return best if shares[best] >= GOOD_FIT else None

    def are_known_to(self, rules: Rules) -> bool:
        return self._share_known(rules.phrases, rules.tags, rules.functions) >= GOOD_FIT

    def _share_known(
        self, phrases: Collection[str], tags: Collection[str], functions: Collection[str]
    ) -> float:
        """Give the share of the phrases or of the tags that are among these, whichever is lower.

        It is 0 if the rules list their functions, and the corpus has others. They would then find
        no arguments, as those for Universal Dependencies find none among the relations of SUD.
        """
        of_phrases = _share(self._phrases, phrases) if self._phrases else 1.0
        if of_phrases < GOOD_FIT:  # The tags cannot help, and their wildcards take time.
            return of_phrases
        if not self._tags or (functions and self._has_other_functions(functions)):
            return 0.0
        return min(of_phrases, _share(self._tags, tags))

    def _has_other_functions(self, declared: Collection[str]) -> bool:
        used = Counter(function for label in self._dependents for function in label.functions)
        unknown = undeclared(used, declared).keys()
        strangers = sum(
            count
            for label, count in self._dependents.items()
            if label.functions and unknown >= set(label.functions)
        )
        return strangers > (1 - GOOD_FIT) * self._dependents.total()


def choose_rules(sample: Iterable[Sentence], deep: bool = False) -> Rules:
    """Load the shipped rules that fit the sample, or the generic ones if none do."""
    return load_rules(UsedLabels(sample).shipped_rules() or GENERIC, deep)


def undeclared(used: Mapping[str, int], declared: Collection[str]) -> Counter[str]:
    """Keep the counts of those labels that a list in `[labels]` lacks.

    >>> undeclared({"VBD": 3, "NN": 2, "SR": 1}, ["VB*", "NN"])
    Counter({'SR': 1})
    """
    wildcards = [label for label in declared if WILDCARD in label]

    def is_declared(label: str) -> bool:
        return label in declared or any(fits(label, wildcard) for wildcard in wildcards)

    return Counter({label: used[label] for label in used if not is_declared(squared(label))})


def unknown_tags(entries: Mapping[tuple[str, str, str], int], rules: Rules) -> dict[str, int]:
    """Count the words by those tags that the rules do not list, if they list any.

    `entries` counts each word with its tag and its supertag.
    """
    tags: Counter[str] = Counter()
    for (_, tag, _), count in entries.items():
        tags[tag] += count
    return dict(sorted(undeclared(tags, rules.tags).items())) if rules.tags else {}


def _share(used: Counter[str], declared: Collection[str]) -> float:
    return (used.total() - undeclared(used, declared).total()) / used.total()


def _declared_labels(name: str) -> list[set[str]]:
    """Read the phrases, tags and functions of a shipped file, but not its rules, to save time."""
    text = shipped()[name].read_text(encoding="utf-8")
    labels = tomllib.loads(text.partition("\n[[")[0]).get("labels", {})
    return [set(labels.get(kind, "").split()) for kind in ("phrases", "tags", "functions")]
