"""Crossing branches, functions and co-indices in a supertagger's parses."""

# ruff: noqa: E402 (It is skipped before PyTorch is imported.)

import re
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("transformers")

from dependencies import conllu
from generate import DEEP_RULES, RULES, sentences, shape
from helpers import derivation_of, sentence_of
from in_process import invoke
from tiny_networks import build_encoder, tiny_training

import treegraft
from treegraft.errors import TreegraftError
from treegraft.formats.brackets.writer import bracketed
from treegraft.formats.writing import TARGETS
from treegraft.parsing.fragments import parse_in_pieces
from treegraft.parsing.models import Parse, load_model
from treegraft.parsing.neural.encoder import Features
from treegraft.parsing.neural.finishing.answers import answers
from treegraft.parsing.neural.finishing.editing import add_functions, add_indices, move
from treegraft.parsing.neural.finishing.finisher import Finisher
from treegraft.parsing.neural.finishing.network import FinishingNetwork
from treegraft.parsing.neural.finishing.vocabulary import Vocabulary
from treegraft.parsing.neural.mixing import Shape
from treegraft.parsing.text.reader import Input
from treegraft.parsing.text.tokens import Tokens
from treegraft.serve.replies import replies
from treegraft.store.derivations import read_derivations
from treegraft.tag.restoring import restore
from treegraft.trees.node import EMPTY

GERMAN = """\
(ROOT (S (VP-OC (PDS-OA 0=Das) (VVPP-HD 3=gelesen)) (VAFIN-HD 1=hat) (PPER-SB 2=sie)) ($. 4=.))
(ROOT (S (PDS-SB 0=Das) (VAFIN-HD 1=hat) (VP-OC (PPER-OA 2=ihn) (VVPP-HD 3=gefreut))) ($. 4=.))
(ROOT (S (NP-SB (PPER-PH 0=Es) (S-RE (KOUS-CP 4=dass) (PPER-SB 5=du) (VVFIN-HD 6=kommst))) \
(VVFIN-HD 1=freut) (PPER-OA 2=mich)) ($, 3=,) ($. 7=.))
"""
GERMAN_TEXT = "Das hat sie gelesen .\nDas hat ihn gefreut .\nEs freut mich , dass du kommst .\n"
ENGLISH = """\
( (S (NP-SBJ-1 (NNP Ann)) (VP (VBD tried) (S (NP-SBJ (-NONE- *-1)) \
(VP (TO to) (VP (VB go))))) (. .)))
( (S (NP-SBJ-1 (NN Tea)) (VP (VBD was) (VP (VBN made) (NP (-NONE- *-1)) \
(NP-TMP (NN today)))) (. .)))
"""
ENGLISH_TEXT = "Ann tried to go .\nTea was made today .\n"
RELEASED = Path(__file__).parents[1] / "released" / "1"


def train(folder, treebank, *options, epochs=50):
    """Train a model that knows a treebank by heart. Its grammar lies beside it."""
    (folder / "treebank").write_text(treebank * 3, encoding="utf-8")
    invoke("extract", folder / "treebank", "--out", folder / "grammar", "-j", 1, *options)
    words = [word for d in read_derivations(folder / "grammar") for word in d.words]
    options = "--encoder", build_encoder(folder / "encoder", words), "--epochs", epochs
    with tiny_training():
        invoke("train", "supertagger", folder / "grammar", "--out", folder / "model", *options)
    return folder / "model"


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    return train(tmp_path_factory.mktemp("german"), GERMAN, "--rules", "tiger")


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    return train(tmp_path_factory.mktemp("english"), ENGLISH, "--rules", "ptb", "--traces")


def parse(model, text, *options):
    return invoke("parse", "--model", model, "--input", "tokens", *options, input=text)


@pytest.mark.parametrize("rules", [RULES, DEEP_RULES])
def test_the_right_choices_give_the_treebanks_tree(rules):
    moved = 0
    for sentence in sentences(1, 80, empties=False, crossing=True):
        derivation = replace(derivation_of(sentence, rules), indices=None)
        tree, right = answers(derivation)
        add_functions(tree, right.functions)
        assert shape(move(tree, right.origins)) == shape(restore(derivation).tree)
        moved += len(right.origins)
    assert moved > 50


def test_a_node_from_a_transparent_phrase_returns_to_the_phrase_above_it():
    tree = "(S (VP (F (a 0=x)) (b-H 2=z)) (c-H 1=y))"
    derivation = derivation_of(sentence_of(tree, "discbracket"), f'transparent = "F"\n{RULES}')
    bare, right = answers(derivation)
    [(node, origin)] = right.origins.items()
    assert [str(bare.nodes[number].label) for number in (node, origin)] == ["a", "VP"]


def test_a_filler_may_be_empty_and_hold_a_trace_itself():
    text = (
        "(SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ-2 (-NONE- *T*-1)) "
        "(VP (VBD was) (VP (VBN seen) (NP (-NONE- *-2))))))"
    )
    tree, right = answers(derivation_of(text, traces=True))
    add_functions(tree, right.functions)
    add_indices(tree, right.fillers)
    assert shape(move(tree, {})) == shape(sentence_of(text).tree)


def test_random_scores_give_a_well_formed_tree():
    vocabulary = Vocabulary(crossing=True, functions=["", "-X"], traces=["*", "*T*", "A"], clues=[])
    torch.manual_seed(2)
    network = FinishingNetwork(Shape(1, 4, 1, hidden=4), vocabulary)
    for scorer in network.origin, network.filler, network.function:
        scorer.register_forward_hook(lambda _, inputs, scores: torch.randn_like(scores))
    crossing = linked = 0
    for bare in sentences(2, 200):
        for node in bare.tree.nodes():
            node.label = node.label.replace(function="", indices="")
        before, length = set(bare.tree.nodes()), len(bare.words)
        phrases = {node for node in before if node.children and node.start != EMPTY}
        features = Features(torch.zeros(length, 1, 4), torch.zeros(length, length, 1))
        heads = torch.randint(length + 1, [length]).tolist()
        found = Finisher(network, vocabulary).finish(Parse(bare), heads, features, True, True)
        nodes = found.sentence.tree.nodes()
        assert len(nodes) == len(set(nodes))
        assert {node.label.category for node in before ^ set(nodes)} <= {"ROOT"}
        assert sorted(found.sentence.tree.positions()) == list(range(length))
        for node in phrases.intersection(nodes):
            starts = [child.start for child in node.children if child.start != EMPTY]
            assert starts == sorted(starts) and starts[0] == node.start
        bearers = Counter(node.label.coindex for node in nodes if node.label.coindex)
        assert 1 not in bearers.values() and found.continuous.is_continuous()
        crossing += not found.sentence.is_continuous()
        linked += bool(bearers)
    assert crossing > 30 and linked > 30


def test_a_crossing_treebank_gives_its_own_trees_by_default(german):
    assert parse(german, GERMAN_TEXT, "--functions").stdout == GERMAN
    assert parse(german, GERMAN_TEXT).stdout == re.sub(r"-[A-Z]+", "", GERMAN)


@pytest.mark.parametrize("to", [name for name in TARGETS if name != "conllu"])
@pytest.mark.parametrize("options", [("--functions",), ("--continuous",)])
def test_each_format_gets_the_trees_that_restore_writes(german, to, options):
    results = (
        invoke("restore", german.parent / "grammar", "--to", to, *options),
        parse(german, GERMAN_TEXT, "--to", to, *options),
    )
    restored, parsed = (
        invoke("convert", "-", "--to", "discbracket", input=result.stdout).stdout
        for result in results
    )
    assert parsed.count("\n") == 3 and restored.startswith(parsed)


def test_continuous_trees_are_in_plain_brackets(german):
    assert parse(german, "Das hat sie gelesen .", "--continuous").stdout == (
        "( (S (PDS Das) (VAFIN hat) (PPER sie) (VP (VVPP gelesen)) ($. .)))\n"
    )


def test_traces_get_their_indices_with_the_functions(english):
    assert parse(english, ENGLISH_TEXT, "--functions").stdout == ENGLISH
    assert parse(english, ENGLISH_TEXT).stdout == re.sub("-(SBJ|TMP|1)", "", ENGLISH)


def test_a_line_in_pieces_keeps_its_indices_apart_and_its_branches_crossing(english, german):
    def whole(model, text, longest):
        parser = load_model(model, functions=True)
        parser.max_words = longest
        [parse] = parse_in_pieces(parser, [Tokens(text.split())])
        return parse

    text = bracketed(whole(english, ENGLISH_TEXT, 5).sentence)
    assert re.findall("-([0-9])", text) == ["1", "1", "2", "2"]
    found = whole(german, GERMAN_TEXT, 8)
    assert found.sentence.may_cross and found.continuous.is_continuous()
    assert found.sentence.tree.positions()[10:] == [10, 14, 15, 16, 11, 12, 13, 17]


def test_fragments_are_finished_too(german):
    result = parse(german, "dass dass hat hat Das", "--functions", "-s", "VP")
    assert "1 joined from fragments" in result.stderr
    tree = sentence_of(result.stdout, "discbracket").tree
    assert any(node.label.function for node in tree.nodes())


def test_arcs_cross_as_in_a_dependency_treebank(tmp_path):
    rows = "Who PRON 4 obj, can AUX 0 root, Ann PROPN 2 nsubj, see VERB 2 xcomp"
    model = train(tmp_path, conllu(rows), "--rules", "ud")
    arcs = partial(parse, model, "Who can Ann see", "--to", "conllu")
    assert arcs().stdout.endswith(conllu(rows)) and arcs("--functions").stdout == arcs().stdout
    assert "\t2\tobj" in arcs("--continuous").stdout


def test_the_python_interface_has_the_same_options(german):
    model = treegraft.load_model(german)
    [labelled] = model.parse("Das hat sie gelesen.", functions=True)
    assert str(labelled[0, 0]) == "(VP-OC (PDS-OA 0=Das) (VVPP-HD 3=gelesen))"
    assert str(model.parse("Das hat sie gelesen.", continuous=True)[0][0, 0]) == "(PDS Das)"
    assert str(model.parse("Das hat sie gelesen.")[0][0, 0]) == "(VP (PDS 0=Das) (VVPP 3=gelesen))"


def test_the_page_shows_crossing_trees_and_offers_the_commands_files(german):
    answer = list(replies(load_model(german), GERMAN_TEXT.encode(), Input(kind="tokens")))
    shown = [reply["sentence"]["tree"] for reply in answer if "sentence" in reply]
    assert shown == parse(german, GERMAN_TEXT).stdout.splitlines()
    added = [reply["trees"] for reply in answer if "trees" in reply]
    for to, last in added[-1].items():
        text = "".join(more[to]["text"] for more in added) + last["ending"]
        assert text == parse(german, GERMAN_TEXT, "--to", to).stdout
    assert "trees left continuous, as the grammar has them: 2" in added[-1]["bracket"]["notes"]


def test_a_model_says_why_it_has_no_functions(tmp_path, monkeypatch):
    plain = train(tmp_path, "(S (NP (NNP Ann)) (VP (VBD left)))\n", epochs=1)
    monkeypatch.chdir(RELEASED)  # The released model has a relative path to its encoder.
    for model, why in (plain, "its treebank had none"), ("supertagger", "an earlier release"):
        with pytest.raises(TreegraftError, match=f"cannot predict functions: .*{why}"):
            load_model(model, functions=True)
    assert "no branches will cross" in parse("supertagger", "Mary", "--to", "export").stderr
    assert "will cross" not in parse("supertagger", "Mary").stderr
    assert "--functions' needs a model from" in parse("pltag", "Mary", "--functions").stderr
    with pytest.raises(TreegraftError, match="has no functions"):
        treegraft.load_model("pltag").parse("Mary", functions=True)
