"""The bundled model, and the way in which it is made."""

import json
import os
import subprocess
import sys

import pytest
from helpers import sentence_of
from in_process import invoke

from treegraft.parsing.english import ENGLISH_MODEL
from treegraft.parsing.english.masc import cleaned
from treegraft.parsing.incremental.distribution import levels_of, probability
from treegraft.parsing.incremental.model import Grammar
from treegraft.parsing.models import load_model, tokeniser_of


@pytest.fixture(scope="module")
def english():
    return load_model()


def surprisals(parser, text):
    tokens = tokeniser_of(parser.model)(text, "text")
    readings = parser.analyse(tokens).readings
    return {word: after.surprisal for word, after in zip(tokens.words, readings, strict=True)}


def test_parse_needs_no_model():
    assert invoke("parse", input="The long-bearded owners didn’t leave.\n").stdout == (
        "( (S (NP (DT The) (JJ long-bearded) (NNS owners))"
        " (VP (VBD did) (RB n't) (VP (VB leave))) (. .)))\n"
    )


def test_an_apostrophe_closes_a_quotation_only_if_one_is_open():
    text = "The boys' dog barked.\nHe called them 'heroes' yesterday.\n"
    possessive, quoted = invoke("parse", input=text).stdout.splitlines()
    assert "(POS ')" in possessive and "('' ')" in quoted


def test_the_model_is_small_and_has_its_credit():
    assert sum(path.stat().st_size for path in ENGLISH_MODEL.iterdir()) <= 8_000_000
    assert "creativecommons.org/licenses/by/3.0/us" in (ENGLISH_MODEL / "README.md").read_text()


def test_ordinary_text_is_cut_into_known_tokens(english):
    text = "“Well,” Mr. Bush said—‘it’s 3.’ (We can't; they'd go…)"
    words = tokeniser_of(english.model)(text, "text").words
    assert " ".join(words) == (
        "`` Well , '' Mr. Bush said -- ` it 's 3 . ' -LRB- We ca n't ; they 'd go ... -RRB-"
    )
    assert set(words) <= english.scorer.grammar.tags.keys()
    assert tokeniser_of(english.model)("O'Brien's", "text").words == ["O'Brien", "'s"]


@pytest.mark.parametrize(
    ("start", "rest"),
    [("The horse", "raced past the barn fell"), ("The boat", "floated down the river sank")],
)
def test_a_reduced_relative_is_harder_than_its_control(english, start, rest):
    verb = rest.split()[-1]
    reduced = surprisals(english, f"{start} {rest}.")
    control = surprisals(english, f"{start} that was {rest}.")
    assert reduced[verb] > control[verb]


def test_an_unknown_word_is_harder_than_a_rare_known_one(english):
    tags = english.scorer.grammar.tags
    rare = sorted(word for word, counts in tags.items() if counts == {"NN": 3} and word.islower())
    known = [surprisals(english, f"She saw the {word}")[word] for word in rare[::40]]
    unknown = [surprisals(english, f"She saw the {word}")[word] for word in ["wug", "ox", "barn"]]
    assert len(known) > 3 and not {"wug", "ox", "barn"} & tags.keys()
    assert min(unknown) > sum(known) / len(known)


def test_the_pruned_tables_still_add_up_to_just_under_one(english):
    steps = english.scorer.grammar.steps
    context = "slot NP", "VP: VBD NP! 1", "saw", "", "S"
    levels, (_, outcomes, _) = levels_of(steps, context), steps["slot NP"]
    assert len(levels) > 2
    assert 0.995 < sum(probability(levels, name) for name in outcomes) <= 1


@pytest.mark.parametrize(
    ("tree", "wanted"),
    [
        (
            "(NP (NML (NML (NNP New) (NNP York)) (HYPH -) (VBN based)) (NN firm))",
            "(NP (NNP New) (JJ York-based) (NN firm))",
        ),
        (
            "(NP (NP (NN son)) (HYPH -) (PP (IN in) (HYPH -) (NP (NN law))))",
            "(NP (NN son-in-law))",
        ),
        (
            '(S (" ") (VP (VB Go)) (, ?) (" ") (NP (PRP I)) (, ?) (VP (VBD said)))',
            "(S (`` ``) (VP (VB Go)) (. ?) ('' '') (NP (PRP I)) (: --) (VP (VBD said)))",
        ),
        (
            "(FRAG (REF (NP (NNP ANN))) (: :) (S (EDITED (PRP I)) (: -) (VP (VB Go))) (. !))",
            "(S (VP (VB Go)) (. !))",
        ),
        (
            "(ADVP (ADVP (RB back)) (PP (IN to) (NP (NN 1990))))",
            "(ADVP (RB back) (PP (TO to) (NP (CD 1990))))",
        ),
        (
            "(NP (QP (CD one) (IN of)) (DT the) (NNS boys))",
            "(NP (NP (CD one)) (PP (IN of) (NP (DT the) (NNS boys))))",
        ),
        ("(NP (NP (NN time)) (S (VP (TO to))))", "(NP (NN time) (S (VP (TO to))))"),
        ("(S (NP (XX d-)) (VP (VB go)))", None),
        ("(NP (NNP Ann) (POS ?))", None),
    ],
)
def test_a_tree_of_masc_is_cleaned(tree, wanted):
    assert cleaned(sentence_of(tree)) == wanted


def test_building_gives_the_same_bytes_and_keeps_only_shared_words(samples, tmp_path):
    (masc := tmp_path / "masc").mkdir()
    text = (samples / "english.mrg").read_text(encoding="utf-8")
    for number, word in enumerate(["zebra", "tip-top", "tip-top", "zebra", "zebra"]):
        tree = f"( (NP (CD {number}) (NN {word}) (NN {word})))\n"
        (masc / f"{number}.mrg").write_text(tree + (text if number > 1 else ""), encoding="utf-8")
    script = (
        "import sys; from pathlib import Path; from treegraft.parsing.english.build import build;"
        "build(*map(Path, sys.argv[1:]))"
    )
    for seed in "12":
        command = [sys.executable, "-c", script, masc, tmp_path / seed]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": seed})
    first, second = ({p.name: p.read_bytes() for p in (tmp_path / s).iterdir()} for s in "12")
    assert first == second
    known = Grammar.load(tmp_path / "1").tags
    assert "zebra" in known and "tip-top" not in known
    assert "tip-top" not in json.loads(first["model.json"])["tokeniser"]["whole"]
