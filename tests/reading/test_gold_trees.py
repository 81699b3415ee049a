"""The structural measures of gold trees, alone and beside a table of words."""

import pytest
from click import UsageError
from in_process import invoke, table_of

GOLD = """
(S (NP-SBJ (PRP It)) (VP (VBD did) (RB n't) (VP (VB bark))) (. .))
(S (NP-SBJ (DT The) (NN dog)) (VP (VBD left) (NP (-NONE- *))) (. .))
(S (NP-SBJ (DT The) (NN dog)) (VP (VBD left) (NP (NNP U.S.))) (. .))
"""


@pytest.fixture
def gold(tmp_path):
    (path := tmp_path / "gold.mrg").write_text(GOLD)
    return lambda *options, input="": invoke(
        "surprisal", "--trees", path, "--rules", "ptb", "-j", 1, *options, input=input
    )


def test_gold_trees_have_their_brackets_counted(gold):
    rows = [row for row in table_of(gold()) if row["sentence"] == "2"]
    assert [row["word"] for row in rows] == ["The", "dog", "left", "."]
    assert [row["nodes_top_down"] + row["nodes_bottom_up"] for row in rows] == [
        *("20", "01", "11", "01")
    ]
    assert "surprisal" not in rows[0] and sum(int(row["nodes"]) for row in rows) == 7


def test_gold_trees_are_found_by_their_words(gold):
    text = "The dog left U.S. A cat came. It didn’t bark. The dog left."
    result = gold("--words", "word", input="\n".join(["word", *text.split()]))
    rows = table_of(result)
    assert "".join(row["tokens"] for row in rows) == "1112000122112"
    assert [row["nodes_bottom_up"] for row in rows[7:10]] == ["1", "0", "3"]
    assert rows[-1]["sentence_number"] == "4" and ":6: rejected: no tree" in result.stderr


@pytest.mark.parametrize(
    "options",
    [["--group", "i"], ["--rules", "ptb"], ["--trees", "t", "--bits"], ["--trees", "t", "f"]],
)
def test_options_that_would_do_nothing_are_refused(options):
    assert invoke("surprisal", *options).exit_code == UsageError.exit_code


def test_gold_trees_are_read_in_the_dialect_of_the_rules(tmp_path):
    (trees := tmp_path / "gold.mrg").write_text("(S (NP (NNS Dogs-dog)) (VP (VBP bark)) (. .))")
    (rules := tmp_path / "my.toml").write_text('extends = "ptb"\n[dialect]\nlemmas = "word-lemma"')
    rows = table_of(invoke("surprisal", "--trees", trees, "--rules", rules, "-j", 1))
    assert [row["word"] for row in rows] == ["Dogs", "bark", "."]
