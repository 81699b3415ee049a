"""`restore --from discodop`."""

import pytest

from treegraft.errors import FormatError
from treegraft.export.lcfrs.parses import read_parse

PARSE = "(ROOT (S (VP (PDS 0=Das) (VVPP 3=gelesen)) (VAFIN 1=hat) ($%28/ROOT 2=#LRB#)))"


@pytest.mark.parametrize(
    ("to", "expected"),
    [
        ("bracket", "( (S (PDS Das) (VAFIN hat) ($[ -LRB-) (VP (VVPP gelesen))))"),
        ("discbracket", "(ROOT (S (VP (PDS 0=Das) (VVPP 3=gelesen)) (VAFIN 1=hat)) ($[ 2=#LRB#))"),
        ("tigerxml", 'word="(" lemma="--" pos="$("'),
        ("conllu", "\tgelesen\t"),
    ],
)
def test_a_parse_is_written_in_other_formats(run, tmp_path, to, expected):
    (path := tmp_path / "parses.txt").write_text(PARSE + "\tprob=1.5e-09\n")
    assert expected in run("restore", path, "--from", "discodop", "--to", to).stdout


def test_a_failed_parse_keeps_the_others_in_step(run, tmp_path):
    partial = "(ROOT (ROOT (NP (N 0=a))) (NN 1=b))"
    (path := tmp_path / "parses.txt").write_text(f"prob=1\n(ROOT (NOPARSE (NN 0=a)))\n{partial}\n")
    result = run("restore", path, "--from", "discodop")
    assert result.returncode == 1
    assert result.stdout == "\n( (NP (N a)) (NN b))\n"
    assert "parses.txt:2" in result.stderr
    assert "found no parse" in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "(S (N a))",
        "(S (N 0))",
        "(S (N 0=a)",
        "(S (N 1=a))",
        "(S (N 0=a) (N 0=b))",
        "(S 0=a 1=b)",
        "#BOS 1",
        "((N 0=a))",
    ],
)
def test_a_broken_parse_is_refused(text):
    with pytest.raises(FormatError):
        read_parse(text)


def test_an_empty_word_is_explained():
    with pytest.raises(FormatError, match="two spaces in a row"):
        read_parse("(ROOT (S (N 0=a) (N 1=) (N 2=b)))")
