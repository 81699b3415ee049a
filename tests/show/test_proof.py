"""Drawings of CCG derivations."""

from xml.etree import ElementTree

import pytest
from ccg_sentences import grammar
from helpers import derivation_of

import treegraft
from treegraft.errors import TreegraftError
from treegraft.show.latex import as_latex
from treegraft.show.sentence import sentence_views
from treegraft.show.svg import as_svg
from treegraft.show.text import as_text

QUESTION = "(SBAR (WHNP-1 (WP what)) (S (NP-SBJ (PRP <we>)) (VP (VBD saw) (NP (-NONE- *T*-1)))))"
DRAWN = r"""
       what           <we>         saw
──────────────────  ────────  ──────────────
S[qem]/(S[dcl]/NP)     NP     (S[dcl]\NP)/NP
                    ──────>T
                    S/(S\NP)
                    ──────────────────────>B
                           S[dcl]/NP
───────────────────────────────────────────>
                   S[qem]
"""


def sections(tree=QUESTION, words=None):
    derivation = derivation_of(tree, "ptb-deep", traces=True)
    return sentence_views(derivation, ["ccg"], words, grammar=grammar("ptb-deep"))


def test_text():
    assert as_text(sections()) == DRAWN[1:]


def test_a_folded_drawing_fits_and_loses_no_category():
    folded = as_text(sections(), width=20, fold=True)
    assert max(map(len, folded.splitlines())) <= 20
    assert {text for text in DRAWN.split() if "─" not in text} <= set(folded.split())


def test_some_words_are_cut_out():
    drawn = as_text(sections(words=range(1, 2)))
    assert "<we>" in drawn and "─..." in drawn and "saw" not in drawn


def test_svg_keeps_words_as_text():
    texts = [element.text for element in ElementTree.fromstring(as_svg(sections())).iter()]
    assert {"<we>", ">T", r"S/(S\NP)"} <= set(texts)


def test_latex_spans_the_columns_of_a_step():
    assert r" & \multicolumn{2}{c}{S[dcl]/NP}" in as_latex(sections())


def test_a_sentence_without_a_derivation_shows_the_cause():
    drawn = as_text(sections("(S (NP-SBJ (PRP I)) (VP (VBP eat) (NP (-NONE- *T*-1))))"))
    assert drawn == "It has no CCG derivation: the filler of a trace of NP is not above it.\n"


def test_the_api_draws_from_a_deep_folder_only(extracted):
    deep = treegraft.load_lexicon(extracted("english.mrg", "--deep")).derivation(1)
    assert r"(S[dcl]\NP)/NP" in str(treegraft.draw(deep, "ccg"))
    with pytest.raises(TreegraftError, match="--deep"):
        treegraft.draw(treegraft.load_lexicon(extracted()).derivation(1), "ccg")
