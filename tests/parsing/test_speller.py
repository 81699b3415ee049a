"""What a word costs beyond its token, and the lists of frequencies that inform that."""

from collections import Counter
from itertools import product
from math import exp, isfinite, log
from pathlib import Path

import pytest
from in_process import invoke, table_of
from incremental_parsers import TINY, parser_of

from treegraft.errors import FormatError, TreegraftError
from treegraft.parsing.incremental.frequencies import read_frequencies
from treegraft.parsing.incremental.speller import Speller
from treegraft.parsing.incremental.word_classes import tokens_of
from treegraft.parsing.text.tokens import Tokens

RELEASED = Path(__file__).parents[1] / "released" / "1"
WORDS = ["a", "b", "Ab", "aB", "ba", "BA", "baa", "abab", "bbab", "aaab", "1", "11"]
CLASSES = ["<unk>", "<unk>b", "<unk>ab", "<unk-capital>", "<unk-upper>", "<unk-number>"]
#: The classes were never seen, so that the least cost of a word leaves their sums near 1.
COUNTS = dict.fromkeys(WORDS, 3) | dict.fromkeys(CLASSES, 0)


def strings(alphabet, longest):
    return ["".join(word) for n in range(1, longest + 1) for word in product(alphabet, repeat=n)]


@pytest.mark.parametrize("before", [[], ["a"], ["``"]])
@pytest.mark.parametrize("listed", [{}, {"a": 50, "bb": 9, "bab": 2, "aabab": 7, "111": 1}])
def test_the_words_of_a_token_add_up_to_at_most_one(before, listed):
    speller, sums = Speller(COUNTS, frequencies=listed), Counter()
    for word in {*strings("abAB1", 4), *strings("ab", 7)}:
        words = [*before, word]
        sums[tokens_of(words, COUNTS)[-1]] += exp(-speller.costs(words)[-1])
    assert max(sums.values()) <= 1
    assert min(sums["a"], sums["ba"], sums["1"]) > 0.99
    assert sums["<unk>"] > 0.2 and all(sums[token] > 0.001 for token in CLASSES)


def test_surprisals_are_those_of_a_distribution_over_words():
    parser = parser_of(TINY)
    known = [word for word in parser.scorer.grammar.tags if "<" not in word]
    words = {*known, *map(str.upper, known), *map(str.title, known), *strings("ast", 3)}
    readings = [parser.analyse(Tokens(["dogs", word])).readings[-1] for word in words]
    assert 0.5 < sum(exp(-after.surprisal) for after in readings if not after.is_restart) <= 1


def test_an_unknown_word_is_expected_less_often_than_the_rarest_known_one():
    counts = {"aa": 2, "aaa": 5, "<unk>": 1000}
    speller = Speller(counts)
    assert all(1000 * exp(-speller.costs(["aa", word])[1]) < 2 for word in ["a", "aaaa", "b"])


@pytest.mark.parametrize("word", ["x" * 5000, "日本語", "İSTANBUL", "-", "<unk>", "<unk>b", "ǅß"])
def test_any_word_has_a_finite_cost(word):
    cost = Speller(COUNTS, frequencies={"a": 1, "bb": 1}).costs(["a", word])[1]
    assert isfinite(cost) and cost > 1


def test_listed_words_share_a_class_by_their_frequencies():
    counts = {"the": 1000, "<unk>": 100}
    speller = Speller(counts, frequencies={"the": 50_000, "zebra": 100, "quagga": 10})
    _, zebra, quagga = speller.costs(["the", "zebra", "quagga"])
    assert zebra == pytest.approx(-log(2 / 100), abs=0.02)  # It would occur twice in training.
    assert quagga - zebra == pytest.approx(log(10))


@pytest.mark.parametrize("kind", ["pltag", "roles"])
def test_a_released_model_prices_spelling_and_takes_frequencies(kind, tmp_path):
    def surprisals(*options):
        text = "Banks refused to nab .\nBanks refused to xylophonize .\n"
        rows = table_of(invoke("surprisal", "--model", RELEASED / kind, *options, input=text))
        return [float(row["surprisal"]) for row in rows if row["position"] == "4"]

    short, long = surprisals()
    assert short + 10 < long
    (tmp_path / "list").write_text("the\t100\nto\t100\nxylophonize\t50\n")
    short, long = surprisals("--frequencies", tmp_path / "list")
    assert long < short


@pytest.mark.parametrize(
    "text",
    [
        "the\t1200\nrain\t3\n1990\t2\n",
        "   1000 the\n    200 The\n      3 rain\n      2 1990\n      0 nil\n",
        "\ufeffMy list,\r\n\r\nWord,Count\r\nthe,1200\r\n,\r\nrain, 3\r\n1990,2",
        '"word","n"\n"the","1,200"\n"rain",3\n"1990",2\n',
        "the 1,200\nrain 3\n1990 2\n",
        "Wort;Anzahl;\nthe;1.200,0;\nrain;3,0;\n1990;2;\n",
        "the\t1 200\nrain\t3.0\n1990\t2e0\n",
        "rank\tpos\tword\tLg10WF\tFREQcount\tCDcount\n"
        "1\tDT\tthe\t3\t1200\t9\n2\tNN\train\t1\t3\t2\n3\tCD\t1990\t0\t2\t1\n",
    ],
)
def test_a_list_is_read_however_it_was_saved(text, tmp_path):
    (tmp_path / "list").write_bytes(text.encode())
    assert read_frequencies(str(tmp_path / "list")) == {"the": 1200, "rain": 3, "1990": 2}


def test_punctuation_may_be_listed(tmp_path):
    (tmp_path / "list").write_text('"\t5\n,\t4\nl’eau\t3\n', encoding="utf-8")
    assert read_frequencies(str(tmp_path / "list")) == {'"': 5, ",": 4, "l'eau": 3}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "needs a word and its count on each line"),
        ("the\nrain\n", "needs a word and its count on each line"),
        ("the\t5\nof\t4\nrain\n", "list:3: needs a word and its count"),
        ("the\t5\nof\t4\nrain\tNA\n", "list:3: 'NA' is not a count"),
        ("word\tcount\nthe\tNA\nof\t4\n", "list:2: 'NA' is not a count"),
        ("the\t-2.5\n", "list:1: '-2.5' is not a count"),
        ("the\t0\n", "has no word with a count"),
        ("1\tthe\t5\n2\tof\t4\n", "several columns of numbers"),
        ("word,Zipf\nthe,7.5\n", "'Zipf' seems to hold logarithms"),
    ],
)
def test_a_faulty_list_is_refused_with_its_place(text, message, tmp_path):
    (tmp_path / "list").write_text(text)
    with pytest.raises(FormatError) as caught:
        read_frequencies(str(tmp_path / "list"))
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        '"","word","count"\n"1","the",1500\n"2","rain",40\n',  # R's write.csv
        '"word" "count"\n"1" "the" 1500\n"2" "rain" 40\n',  # R's write.table
        ",word,hits\n0,the,1500\n1,rain,40\n",  # pandas
    ],
)
def test_row_numbers_are_no_counts(text, tmp_path):
    (tmp_path / "list").write_text(text)
    assert read_frequencies(str(tmp_path / "list")) == {"the": 1500, "rain": 40}


def test_a_list_without_a_known_word_has_no_scale():
    with pytest.raises(TreegraftError, match="no scale"):
        Speller(COUNTS, frequencies={"quagga": 10})
