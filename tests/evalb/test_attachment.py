"""UAS and LAS, on cases that are counted by hand."""

import pytest
from dependencies import conllu
from in_process import invoke

from treegraft.errors import TreegraftError

GOLD = "Er PRON 2 nsubj, ist VERB 0 root, im 2, in ADP 5 case, dem DET 5 det, Bus NOUN 2 obl:arg"
RAIN = "Regen NOUN 0 root, . PUNCT 1 punct"


@pytest.fixture
def scores(tmp_path):
    def scores(gold, test, *options):
        for name, text in ("gold", gold), ("test", test):
            (tmp_path / name).write_text(text, "utf-8")
        output = invoke("evalb", tmp_path / "gold", tmp_path / "test", *options).stdout
        rows = (line.split() for line in output.splitlines()[3:])
        return {row[0]: row[1:] for row in rows if row}

    return scores


def test_punctuation_counts_and_subtypes_do_not(scores):
    test = GOLD.replace("obl:arg", "obl").replace("nsubj", "obj").replace("DET 5", "PRON 3")
    found = scores(conllu(GOLD, RAIN), conllu(test, RAIN))
    assert [found[name][2] for name in ("Tags", "UAS", "LAS")] == ["85.71", "85.71", "71.43"]


def test_the_words_of_a_multiword_token_may_come_without_it(scores):
    assert scores(conllu(GOLD), conllu(GOLD.replace("im 2, ", "")))["LAS"] == ["100.00"] * 3


def test_a_token_that_is_not_split_costs_precision_and_recall(scores):
    test = "Er PRON 2 nsubj, ist VERB 0 root, im ADP 4 case, Bus NOUN 2 obl"
    assert scores(conllu(GOLD), conllu(test))["LAS"] == ["75.00", "60.00", "66.67"]


def test_within_a_multiword_token_words_pair_up_by_form(scores):
    assert scores(conllu(GOLD), conllu(GOLD.replace("dem", "das")))["Words"] == ["80.00"] * 3


def test_a_head_that_is_cut_otherwise_is_wrong(scores):
    found = scores(conllu(RAIN), conllu("Re NOUN 0 root, gen NOUN 1 flat, . PUNCT 1 punct"))
    assert (found["Words"][1], found["UAS"][1]) == ("50.00", "0.00")


@pytest.mark.parametrize("test", [conllu(GOLD), conllu(GOLD, RAIN.replace("1", "9"))])
def test_a_missing_or_broken_parse_costs_recall(scores, test):
    assert scores(conllu(GOLD, RAIN), test)["UAS"][:2] == ["100.00", "71.43"]


def test_another_text_stops_the_run_unless_it_is_allowed(scores):
    texts = conllu(GOLD, RAIN), conllu(GOLD, RAIN.replace("Regen", "Schnee"))
    with pytest.raises(TreegraftError, match=r"sentence 2 .* 'Regen' against 'Schnee'"):
        scores(*texts)
    assert scores(*texts, "-e", 1)["UAS"][1] == "71.43"


def test_parameters_ask_for_brackets(scores):
    assert "Bracketing" in scores(conllu(GOLD), conllu(GOLD), "-p", "disco")
