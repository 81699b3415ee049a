"""A broken tree is one rejection, and costs no other; a comment is no tree at all."""

import random
import re

import pytest
from read_text import read

from treegraft.errors import FormatError, Problem
from treegraft.formats import Record, Source
from treegraft.formats.brackets import records as bracket_records

SOUND = "(S (NP (NN wug)) (VP (VBZ blicks)))"
WUG = ["wug", "blicks"]

#: What stands between the nodes of a tree, and between trees.
LAYOUTS = {
    "one a line": (" ", "\n"),
    "indented": ("\n    ", "\n"),
    "indented by one": ("\n ", "\n\n"),
    "unindented": ("\n", "\n"),
    "all on a line": (" ", " "),
}


def outcomes(*blocks):
    """The words of each sentence, and the status of each problem."""
    return [r.status if isinstance(r, Problem) else r.words for r in read("bracket", *blocks)]


def noun_phrase(rng, depth):
    noun = f"(NP (DT the) (NN wug{rng.randrange(1000)}))"
    if depth and rng.random() < 0.3:
        return f"(NP {noun} (PP (IN of) {noun_phrase(rng, depth - 1)}))"
    return noun


def clause(rng, depth, end=""):
    has_clause = depth and rng.random() < 0.4
    object = clause(rng, depth - 1) if has_clause else noun_phrase(rng, depth)
    return f"(S {noun_phrase(rng, depth)} (VP (VBZ blicks) {object}){end})"


def damaged(rng, tree):
    """The tree with one bracket fewer, or with one more before a node or after a word."""
    at = rng.choice([bracket.start() for bracket in re.finditer("[()]", tree)])
    return tree[:at] + rng.choice(["", tree[at] * 2]) + tree[at + 1 :]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("wrapper", ["{}", "( {} )", "(TOP {})"])
def test_one_damaged_tree_among_sound_ones(layout, wrapper):
    rng, (inside, between) = random.Random(1), LAYOUTS[layout]
    # Where neither the layout nor a wrapper shows the end of a tree, its full stop has to.
    needs_stop = wrapper == "{}" and layout in ("unindented", "all on a line")
    for _ in range(150):
        end = " (. .)" if needs_stop or rng.random() < 0.5 else ""
        trees = [wrapper.format(clause(rng, 2, end)) for _ in range(5)]
        expected = [re.findall(r" ([^()\s]+)\)", tree) for tree in trees]
        trees = [tree.replace(" (", inside + "(") for tree in trees]
        victim = rng.randrange(len(trees))
        trees[victim], expected[victim] = damaged(rng, trees[victim]), "rejected"
        assert outcomes(between.join(trees)) == expected, trees[victim]


@pytest.mark.parametrize("pieces", ["(NP (NN dax)) (VP (VBZ zorps))", "(NP (NN dax)) (. .)"])
def test_the_pieces_of_a_tree_are_no_sentences(pieces):
    assert outcomes(f"{SOUND}\n{pieces}") == [WUG, "rejected"]
    problem, _ = read("bracket", f"{pieces}\n{SOUND}")
    assert problem.why == "several pieces of a tree, with no pair of brackets around them all"


def test_sound_trees_may_share_a_line_or_be_indented():
    other = "(FRAG (NN dax))"
    assert outcomes(f"{SOUND}\n{SOUND} {SOUND}\n{SOUND}") == [WUG] * 4
    assert outcomes(f"{SOUND} {other} {SOUND}") == [WUG, ["dax"], WUG]
    assert outcomes(f"{SOUND}\n  {other}\n{SOUND}") == [WUG, ["dax"], WUG]


def test_the_trees_after_an_unclosed_one_on_its_line():
    line = f"{SOUND} (S (NP (NN dax)) (VP (VBZ zorps)) {SOUND} {SOUND}"
    assert outcomes(line) == [WUG, "rejected", WUG, WUG]
    assert outcomes(f"{SOUND}\n{line}\n{SOUND}") == [WUG, WUG, "rejected", WUG, WUG, WUG]


def test_a_clause_of_a_broken_tree_is_no_sentence():
    assert outcomes(f"(S {SOUND} (CC and) {SOUND}") == ["rejected"]
    assert outcomes(f"{SOUND}\n(S (NP (NN dax)) {SOUND}\n{SOUND}") == [WUG, "rejected", WUG]


def test_brackets_in_a_line_of_text_are_no_sentence():
    assert outcomes(f"{SOUND}\nPart two (see below)\n{SOUND}") == [WUG, "note", WUG]


@pytest.mark.parametrize("number", ["#2 ", "# 2 ", "#2:\t", "#s2 ", "#2"])
@pytest.mark.parametrize("inside", [" ", "\n  "])
def test_a_numbered_tree_is_read(number, inside):
    tree = SOUND.replace(" (", inside + "(")
    assert outcomes(f"{tree}\n{number}{tree}") == [WUG, WUG]
    assert outcomes(f"{number}{tree}\n# 1999 (c) us\n{number}{tree}") == [WUG, WUG]


COMMENTED = f"""\
/*
query: (NP-SBJ* iDoms PRO)
{SOUND}
*/
/~*
She left (quickly).
(TOY,1.1)
*~/
{SOUND}
// one line :-(
/* 1 IP-MAT: (2 */
{SOUND[:-1]}
"""


@pytest.mark.parametrize("size", [1, 2, 3, 7, 1000])
def test_corpussearch_comments_whatever_the_blocks(size):
    blocks = [COMMENTED[at : at + size] for at in range(0, len(COMMENTED), size)]
    _, sentence, problem = read("bracket", f"{SOUND}\n", *blocks)
    assert (sentence.words, sentence.id, problem.line) == (WUG, "file-2", 13)


def test_a_comment_that_is_never_closed_hides_no_tree():
    text = f"{SOUND}\n/* open\n{SOUND}\n/* closed */\n{SOUND}\n/~*\n{SOUND}"
    assert outcomes(text) == [WUG, "note", WUG, WUG, "note", WUG]


@pytest.mark.parametrize(
    ("tree", "has_advice"),
    [
        ("( (S (NP-SBJ Ada Smith) (VP ran (NP home)) .))", True),
        ("(S (NP (NN wug)) blicks)", False),
        ("(S (NP (NN wugs wug)))", False),
        ("(STA+fcl (SUBJ+np Ada Smith))", False),
    ],
)
def test_advice_about_the_tagged_edition(tree, has_advice):
    [problem] = read("bracket", tree)
    assert problem.why.startswith("no tag on") or "several words under one label" in problem.why
    assert ("combined/" in problem.why) == has_advice


def test_the_trees_before_a_damaged_block_stand():
    def blocks():
        yield f"{SOUND}\n" * 4
        raise FormatError("the file is cut short")

    found = []
    with pytest.raises(FormatError, match="cut short"):
        for record in bracket_records.records(Source("file", "file", "bracket"), blocks()):
            found.append(record)
    assert [r.text for r in found if isinstance(r, Record)] == [SOUND] * 3
