"""Every tree comes back, whatever the rules choose."""

from dataclasses import replace

import pytest
from generate import ADDING_RULES, RULES, sentences, shape
from helpers import PETER, derivation_of, sentence_of

from treegraft.errors import DerivationError
from treegraft.formats.brackets.writer import bracketed
from treegraft.limits import MAX_DEPTH, MAX_WORDS
from treegraft.store.derivations import COLUMNS, format_derivation, parse_derivation
from treegraft.tag import STYLES, Cutter
from treegraft.tag.restoring import restore
from treegraft.trees.normalising import normalise


def through_text(derivation):
    return parse_derivation(format_derivation(derivation), list(COLUMNS), "test", 1)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("rules", [RULES, ADDING_RULES], ids=["plain", "added"])
@pytest.mark.parametrize("shapes", ["continuous", "traces", "crossing", "crossing traces"])
def test_generated_trees(style, rules, shapes):
    traces, crossing = "traces" in shapes, "crossing" in shapes
    count = 80 if traces and crossing else 250
    for sentence in sentences(style + shapes, count, traces or not crossing, crossing):
        source = replace(sentence, tree=sentence.tree.copy())
        normalise(source, traces)
        derivation = derivation_of(sentence, rules, style=style, traces=traces, functions=traces)
        restored = restore(through_text(derivation))
        assert (restored.words, shape(restored.tree)) == (source.words, shape(source.tree))


def test_an_empty_element_comes_back_after_its_raised_sister():
    tree = "(A (B-ARG (a 0=x) (-NONE- 1=*) (a-H 3=z) (-NONE- 4=0)) (b-H 2=y))"
    derivation = derivation_of(sentence_of(tree, "discbracket"), RULES, traces=True)
    assert derivation.origins == ["0>3.1+1-1", "_", "_"]
    assert shape(restore(derivation).tree) == shape(sentence_of(tree, "discbracket").tree)
    with pytest.raises(DerivationError, match="no such origin"):
        restore(replace(derivation, origins=["0>3.1+1-3", "_", "_"]))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "text",
    [
        "(NP " + "(JJ a) " * (MAX_WORDS - 1) + "(NN b))",
        "(NP " * MAX_DEPTH + "(NN a))" + " (PP (IN b)))" * (MAX_DEPTH - 1),
        "(PP (IN a) " * MAX_DEPTH + "(NN b)" + ")" * MAX_DEPTH,
    ],
    ids=["flat", "left", "right"],
)
def test_trees_at_the_limits(style, text):
    assert bracketed(restore(derivation_of(text, style=style))) == text


def test_a_tree_that_does_not_come_back_is_rejected(monkeypatch):
    cut = Cutter.__call__

    def with_a_wrong_label(*arguments):
        derivation = cut(*arguments)
        derivation.supertags = [tag.replace("(ADVP", "(PRT") for tag in derivation.supertags]
        return derivation

    monkeypatch.setattr(Cutter, "__call__", with_a_wrong_label)
    with pytest.raises(DerivationError, match=r"round trip failed: \(ADVP RB\) .* \(PRT RB\)"):
        derivation_of(sentence_of(PETER))


@pytest.mark.parametrize(
    ("column", "word", "value", "message"),
    [
        ("heads", 1, 0, "exactly one head"),
        ("heads", 1, 9, "exactly one head"),
        ("heads", 5, 5, "slots and"),
        ("heads", 4, 1, "order of their words"),
        ("supertags", 1, "(PP (NNP <>))", "does not fit the slot NP"),
        ("supertags", 2, "(VP (ADVP (RB <>)) (VP*))@1", "has no site"),
        ("supertags", 4, "(NP* (DT <>)", "is no elementary tree"),
        ("supertags", 5, "(NP (NN ...))", "has no anchor"),
    ],
)
def test_derivations_that_do_not_combine(column, word, value, message):
    derivation = derivation_of(PETER)
    cells = list(getattr(derivation, column))
    cells[word - 1] = value
    with pytest.raises(DerivationError, match=message):
        restore(replace(derivation, **{column: cells}))
