"""Convert one tree to CCG, and describe the result in a form that a test can compare."""

from functools import cache

from ccg_oracle import read_auto, unsound_steps
from helpers import derivation_of, sentence_of

from treegraft.annotate import load_rules, parse_rules
from treegraft.ccg import Grammar, convert
from treegraft.export.ccg.auto import as_auto
from treegraft.runtime.recursion import deep_recursion


@cache
def grammar(rules):
    return Grammar(parse_rules(rules) if "\n" in rules else load_rules(rules))


class Converted:
    """A sentence's CCG derivation. Making one checks every binary step."""

    @deep_recursion
    def __init__(self, tree, rules="ptb-deep", format="bracket", **settings):
        derivation = derivation_of(sentence_of(tree, format), rules, traces=True, **settings)
        self.top = convert(derivation, grammar(rules))
        self.auto = as_auto(self.top, derivation)
        steps = self.top.preorder()
        leaves = [step for step in steps if not step.children]
        assert [leaf.word for leaf in leaves] == list(range(len(derivation.words)))
        assert not unsound_steps(read_auto(self.auto.split("\n")[1]))
        self.words = dict(zip(derivation.words, leaves, strict=True))
        self.categories = {word: leaf.label for word, leaf in self.words.items()}
        self.rules = {step.rule for step in steps} - {"", ">", "<", "TC"}
        changes = {f"{s.children[0].label} => {s.label}" for s in steps if s.rule == "TC"}
        self.changes = changes - {"N => NP"}

    def has(self, entries):
        """Check words' categories, which are given as `word=category`, with spaces between."""
        expected = dict(entry.split("=") for entry in entries.split())
        assert {word: self.categories[word] for word in expected} == expected
        return self
