"""Wildcards, categories with extensions, and transparent phrases."""

import random
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import derivation_of, sentence_of

from treegraft.annotate import parse_rules
from treegraft.annotate.patterns import Matcher, parse_pattern
from treegraft.errors import DerivationError, RuleError
from treegraft.formats import Corpus
from treegraft.formats.brackets.writer import bracketed
from treegraft.pltag import replay
from treegraft.tag import Template, restore
from treegraft.tag.styles import STYLES
from treegraft.trees.label import Label

CASES = Path(__file__).parents[1] / "formats" / "dialects"


@pytest.mark.parametrize(
    ("pattern", "fitting", "others"),
    [
        ("VB*", "VB VBD-X", "ADVB V"),
        ("*P !WH*", "NP ADVP-TMP", "WHNP PRP$"),
        ("NP-OB*", "NP-OB1 NP-LFD-OB2", "NP NP-SBJ PP-OB1"),
        ("N? [ --", "N? [ --", "NN -"),
    ],
)
def test_wildcards(pattern, fitting, others):
    parsed = parse_pattern(pattern, {})
    labels = f"{fitting} {others}".split()
    found = [t for t in labels if parsed in Matcher([parsed])(Label.parse(t)).in_other_category]
    assert found == fitting.split()


@pytest.mark.parametrize("pattern", ["VB*", "*[tag=V*D]", "*[word=*ed]"])
def test_wildcards_choose_a_head(pattern):
    rules = (CASES / "wildcard.toml").read_text().replace("VB*", pattern)
    assert derivation_of("(IP (N Wugs) (VBD BLICKED) (N wugs))", rules).heads == [2, 0, 2]


@pytest.mark.parametrize(
    ("setting", "why"),
    [
        ('verbs = "XB*"', r"unknown label 'XB\*'"),
        ('categories = "IP"', "no category with an extension"),
        ('categories = "IP-INV"', "did you mean 'INF'"),
        ('dialect = {lemma = "none"}', "did you mean 'lemmas'"),
        ('dialect = {lemmas = ["hyphen"]}', "lemmas: must be 'none' or 'word lemma'"),
    ],
)
def test_mistakes_are_refused(setting, why):
    labels = '[labels]\nphrases = "IP"\ntags = "VBD v-fin"\nfunctions = "INF"'
    parse_rules(f'verbs = "VB* v v-fin"\n{labels}')
    with pytest.raises(RuleError, match=why):
        parse_rules(f"{setting}\n{labels}")


CLAUSES = """categories = "IP-* VB-*"
head = [{name = "verb", parent = "IP", priority = ["VB"]}]
dependent = [{name = "object", parent = "IP", child = "IP-INF NP", status = "argument"}]
"""


@pytest.mark.parametrize("functions", [False, True])
def test_extensions_belong_to_the_category(functions):
    tree = "(IP-MAT-SPE (NP-SBJ-1 (N a)) (VB-X b) (IP-INF-PRP=2 (VB c)) (A~B d) (IP-SUB=X (VB- e)))"
    derivation = derivation_of(tree, CLAUSES, traces=True, functions=functions)
    slots = "(NP-SBJ) {} (IP=INF-PRP)" if functions else "(NP) {} (IP=INF)"
    assert derivation.supertags[1] == f"(IP=MAT {slots.format('(VB=X <>)')})"
    assert Template.parse(derivation.supertags[2]).category == "IP-INF"
    assert bracketed(restore(derivation)) == tree
    assert replay(derivation)


FIELDS = """transparent = "VF LK MF FKONJ"
punctuation = "$."
loose_punctuation = true
head = [{name = "head", parent = "*", priority = ["*-HD"]}]
dependent = [{name = "case", parent = "SIMPX", child = "NX-O*", status = "argument"}]
"""


@pytest.mark.parametrize("name", ["tueba.penn", "tueba.export"])
def test_a_verb_gets_its_arguments_through_the_fields(name):
    [sentence] = Corpus([CASES / name]).sentences()
    derivation = derivation_of(sentence, FIELDS)
    assert derivation.heads == [2, 0, 2, 2]
    assert "(SIMPX (NX) (VXFIN (VVFIN <>)) (NX))" in derivation.supertags[1]
    assert "(MF (NX-OA (NN-HD Wugs)))" in bracketed(restore(derivation, continuous=True))
    assert derivation.has_moves == (name == "tueba.export")


def random_tree(rng, leaves, depth=0):
    if depth and (depth > 3 or rng.random() < 0.35):
        if rng.random() < 0.15:
            return "(MF (-NONE- *))"
        return f"({rng.choice(['NN-HD', 'NN', '$.'])} {{{leaves.append(0) or len(leaves) - 1}}})"
    children = [random_tree(rng, leaves, depth + 1) for _ in range(rng.randint(1, 3))]
    return f"({rng.choice(['SIMPX', 'NX-OA', 'MF', 'VF-X-1', 'FKONJ'])} {' '.join(children)})"


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("crossing", [False, True])
def test_any_tree_comes_back_with_its_transparent_phrases(style, crossing):
    """The pipeline itself proves each round trip."""
    rng, with_fields = random.Random(1), 0
    for _ in range(100):
        tree = random_tree(rng, leaves := [])
        if not leaves:
            continue
        order = rng.sample(range(len(leaves)), len(leaves))
        text = tree.format(*[f"{at}=w" if crossing else "w" for at in order])
        sentence = sentence_of(text, "discbracket" if crossing else "bracket")
        derivation = derivation_of(sentence, FIELDS, style=style, traces=not crossing)
        assert replay(derivation)
        with_fields += "<" in "".join(derivation.origins or ())
    assert with_fields > 30


@pytest.mark.parametrize("origin", ["9<1-1:MF", "1<1-3:MF", "1<2-1:MF", "0<1-1:MF", "1<x"])
def test_a_wrong_origin_is_refused(origin):
    derivation = derivation_of("(SIMPX (NN a) (NN b))", FIELDS)
    with pytest.raises(DerivationError, match="no such origin"):
        restore(replace(derivation, origins=[origin, "_"]))
