"""Reading difficulty, and tables of experimental items."""

import io
import json
import shutil
import sys
from dataclasses import replace
from math import isnan, log
from subprocess import PIPE, Popen
from threading import Timer

import pytest
from click.testing import CliRunner
from in_process import table_of
from incremental_parsers import parser_of

from treegraft.cli import treegraft
from treegraft.errors import TreegraftError
from treegraft.parsing.incremental.training import train_model
from treegraft.parsing.models import load_model, open_model
from treegraft.parsing.text.items import Items, read_items
from treegraft.parsing.text.tokens import Tokens
from treegraft.reading.columns import MEASURES
from treegraft.reading.sheets import spelled
from treegraft.reading.surprisal import difficulties
from treegraft.store.derivations import read_derivations


@pytest.fixture(scope="module")
def model(extracted, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pltag") / "model"
    train_model(extracted(), folder)
    return folder


@pytest.fixture
def surprisal(model, tmp_path):
    def surprisal(*arguments, input=None):
        if input:
            (file := tmp_path / "input").write_text(input, encoding="utf-8")
            arguments = *arguments, file
        line = ["surprisal", "--model", model, "--beam", 10, "-j", 1, *arguments]
        return CliRunner().invoke(treegraft, list(map(str, line)), catch_exceptions=False)

    return surprisal


def rows_of(parser, words, tags=None):
    return next(difficulties(parser, [Tokens(words, tags)]))


def cells(row):
    return {name: spelled(value) for name, value in row.items()}


def trained_on(*trees):
    """Make a parser whose model, the bundled one, only names the English rules."""
    return replace(parser_of(trees), model=open_model())


@pytest.mark.parametrize(("beam", "is_tagged"), [(1, False), (20, False), (20, True)])
def test_no_row_depends_on_a_later_word(model, extracted, beam, is_tagged):
    parser, fresh = load_model(model, beam=beam), load_model(model, beam=beam)
    first, second, *_ = read_derivations(extracted())
    words, tags = [*first.words, "Xyzzy", *second.words], [*first.tags, "NNP", *second.tags]
    tags = tags if is_tagged else None
    whole = [cells(row) for row in rows_of(parser, words, tags)]
    for end in range(1, len(words)):
        rows = rows_of(fresh, words[:end], tags and tags[:end])
        assert [cells(row) for row in rows] == whole[:end]


def test_verification_costs_more_the_older_the_prediction():
    noun = "(S (NP (PRP we)) (VP (VBD saw) (NP (DT the) {} (NN dog))))"
    trees = [noun.format("(JJ big) " * (n % 4)) for n in range(8)]
    parser = trained_on(*trees, *["(S (NP (PRP we)) (VP (VBD saw) (NP (PRP it))))"] * 8)
    soon = rows_of(parser, ["we", "saw", "the", "dog"])
    late = rows_of(parser, ["we", "saw", "the", "big", "big", "dog"])
    assert [row["verification"] for row in soon[:3]] == [0, 0, 0]
    assert late[-1]["verification"] == pytest.approx(
        soon[-1]["verification"] * 0.271 / 0.1, rel=0.02
    )
    assert (
        soon[-1]["difficulty"]
        == soon[-1]["surprisal"] + soon[-1]["verification"]
        > soon[-1]["surprisal"]
    )
    assert [row["supertag"] for row in soon[2:]] == ["(NP* (DT <>))", "(NP (NN <>))"]


def test_a_word_that_no_analysis_takes_has_no_figures():
    first, second = rows_of(trained_on("(INTJ (UH Hello))"), ["Hello", "Hello"])
    assert not isnan(first["difficulty"]) and isnan(second["surprisal"])
    assert cells(second)["verification"] == cells(second)["difficulty"] == "NA"


def test_pandas_reads_the_rows(surprisal):
    pandas = pytest.importorskip("pandas")
    result = surprisal(input='The " null Xyzzy\n\nthe\n')
    table = pandas.read_csv(
        io.StringIO(result.stdout), sep="\t", keep_default_na=False, na_values={"surprisal": "NA"}
    )
    assert list(table.word) == ["The", '"', "null", "Xyzzy", "the"]
    assert list(table.sentence) == [1, 1, 1, 1, 3] and list(table.position) == [1, 2, 3, 4, 1]
    assert list(table.unknown) == [False, True, True, True, False]
    assert table.token[0] == "the" and table.token[3].startswith("<unk")
    assert table.syntactic_surprisal[0] == table.syntactic_surprisal[4] > 0
    assert "Words: 5. Unknown: 3." in result.stderr


def test_workers_give_the_same_rows(run, model, surprisal):
    text = "".join(f"the {word} is\n" for word in "abcdefghij")
    result = run("surprisal", "--model", model, "--beam", 10, "-j", 2, input=text)
    assert result.stdout == surprisal(input=text).stdout and result.stdout.count("\n") == 31


def test_ordinary_text_has_the_figures_of_its_tokens(surprisal):
    text, tokens = "She saw Mary. It rose in 1990.", "She saw Mary .\nIt rose in 1990 ."
    from_text, from_tokens = (table_of(surprisal(input=input)) for input in (text, tokens))
    shown = [(row.pop("shown_position"), row.pop("shown_word")) for row in from_text]
    assert shown[2:5] == [("3", "Mary."), ("3", "Mary."), ("1", "It")]
    assert [row.pop("shown_word") for row in from_tokens] == tokens.split()
    assert all(row.pop("shown_position") == row["position"] for row in from_tokens)
    assert from_text == from_tokens


def test_bits_change_only_the_amounts_of_information(surprisal):
    counts = "storage", "nodes", "depth", "integration"
    text = "She saw the big dog."
    nats, bits = table_of(surprisal(input=text)), table_of(surprisal("--bits", input=text))
    for name in MEASURES:
        unit = 1 if name in counts else log(2)
        expected = pytest.approx([float(row[name]) for row in nats], abs=2e-4)
        assert [float(row[name]) * unit for row in bits] == expected


def test_the_first_release_s_columns_keep_their_names_and_places(surprisal):
    result = surprisal(input="depth,sentence\ndeep,She left.\n")
    assert result.stdout.split("\t")[:11] == [
        *("sentence", "position", "word", "surprisal", "verification", "difficulty"),
        *("supertag", "unknown", "token", "depth", "item_sentence"),
    ]
    assert table_of(result)[0]["treegraft_depth"] == "1" and "treegraft_depth" in result.stderr


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("She\nsaw\nthe\ndog.\n", []),
        ("She\t312\nsaw\t298\nthe\t305\ndog.\t420\n", []),
        ("word rt\nShe 312\nsaw 298\nthe 305\ndog. 420\n", []),
        ("word,rt\nShe,312\nleft.,298\n", []),
        ("sentence,word\n1,She\n1,left.\n", []),
        ("word,rt\nShe,312\nsaw,298\nthe,305\ndog.,420\n", ["--column", "word"]),
    ],
)
def test_a_word_on_each_row_is_not_taken_for_sentences(surprisal, text, options):
    with pytest.raises(TreegraftError, match="surprisal --words"):
        surprisal(*options, input=text)


def test_single_words_can_be_declared_sentences(surprisal):
    rows = table_of(surprisal("--input", "text", input="Go\nStay\nRun\nSit\n"))
    assert [row["sentence"] for row in rows] == ["1", "2", "3", "4"]


def test_a_piped_line_is_answered_before_the_next_is_sent(model):
    command = [sys.executable, "-m", "treegraft", "surprisal", "--model", model, "-j", "2"]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, encoding="utf-8") as process:
        watchdog = Timer(60, process.kill)
        watchdog.start()
        # Twenty lines at once are enough to be shared among the workers.
        for lines, rows in (["Zoë"], 2), (["the"] * 20, 20), (["book"], 1):
            print(*lines, sep="\n", file=process.stdin, flush=True)
            answers = [process.stdout.readline() for _ in range(rows)]
            assert answers[-1].split("\t")[2] == lines[-1]
        watchdog.cancel()
        process.communicate()
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('word,Sentence\ncafé,"She left, too"\n b ,He did\n', "utf-8"),
        ("word;sentence\r\ncafé;She left, too\r\n;\r\nb;He did\r\n", "cp1252"),
        ("word\tsentence\t\ncafé\tShe left,\u00a0too \t\nb\tHe did\t", "utf-16"),
        ('Study 1,\n\nword,sentence\ncafé,"She left,\ntoo"\nword,sentence\nb,He did', "utf-8-sig"),
    ],
)
def test_items_keep_their_columns(surprisal, tmp_path, text, encoding):
    pandas = pytest.importorskip("pandas")
    (path := tmp_path / "items.csv").write_bytes(text.encode(encoding))
    table, plain = (
        pandas.read_csv(io.StringIO(result.stdout), sep="\t")
        for result in (surprisal(path), surprisal(input="She left, too\nHe did"))
    )
    assert table[plain.columns].equals(plain) and len(table.columns) == len(plain.columns) + 2
    assert list(table.item_word) == ["café"] * 4 + ["b"] * 2


def test_a_table_is_known_by_its_header_or_by_a_named_column(surprisal):
    by_header = surprisal(input="id\tsentence\n7\tthe\n").stdout.splitlines()
    by_name = surprisal("--column", "Satz", input="id\tSatz\n7\tthe\n").stdout.splitlines()
    assert "\tid\titem_sentence\t" in by_header[0] and "\tid\tSatz\t" in by_name[0]
    assert by_header[1:] == by_name[1:] and "\t7\tthe\t" in by_name[1]


def test_no_two_columns_share_a_name():
    columns = Items(["word", "item_word", "x", "x"], []).columns(["word"])
    assert columns == ["item_item_word", "item_word", "x", "item_x"]


def test_a_row_without_a_sentence_is_reported():
    problems = []
    table = read_items(["id,sentence,", "1,", "2,Go,x"], "sentence", "f", problems.append)
    assert table == (["id", "sentence", "column_3"], [(3, "Go", ["2", "Go", "x"])])
    assert list(map(str, problems)) == ["f:2: skipped: the row has no sentence"]


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("a.csv", "id,line\n1,Go", "a.csv: no column is called 'sentence'"),
        ("a.csv", "", "a.csv: no column"),
        ("a.csv", "sentence,Sentence\n", "a.csv:1: two columns"),
        ("a.csv", "id,sentence\n1,Well, go", "a.csv:2: 3 cells for 2 columns"),
        ("a.tsv", 'id\tsentence\n1\t"Go" he said', "a.tsv:2: a cell that begins with"),
        ("a.tsv", 'id\tsentence\n1\t"Go\n2\tStay', "a.tsv:2: a cell that begins with"),
        ("a.xlsx", "PK", "save its sheet of items as CSV"),
    ],
)
def test_a_bad_table_is_refused(surprisal, tmp_path, name, text, why):
    (tmp_path / name).write_text(text)
    with pytest.raises(TreegraftError, match=why):
        surprisal(tmp_path / name)


def test_another_kind_of_model_is_refused(model, surprisal, tmp_path):
    manifest = shutil.copytree(model, tmp_path / "other") / "model.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | {"kind": "supertagger"}))
    with pytest.raises(TreegraftError, match="is not from `treegraft train pltag`"):
        surprisal("--model", manifest.parent, input="the")
