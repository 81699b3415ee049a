"""`load_model` gives what the commands give."""

import io

import pytest
from in_process import invoke, table_of, trained
from nltk import Tree
from role_corpus import train_roles

import treegraft
from treegraft import TreegraftError
from treegraft.reading.sheets import spelled

pandas = pytest.importorskip("pandas")

TEXT = "She saw the dog.\n\nIt didn't (yet). Mary left."


@pytest.fixture(scope="module")
def folder(extracted, tmp_path_factory):
    return trained(extracted(), tmp_path_factory.mktemp("pltag") / "model")


@pytest.fixture(scope="module")
def model(folder):
    return treegraft.load_model(folder, beam=10)


@pytest.fixture(scope="module")
def roles_folder(tmp_path_factory):
    return train_roles(tmp_path_factory.mktemp("roles"))


def assert_as_command(rows, folder, *options, input=""):
    result = invoke("surprisal", "--model", folder, "--beam", 10, "-j", 1, *options, input=input)
    expected = pandas.read_csv(io.StringIO(result.stdout), sep="\t")
    pandas.testing.assert_frame_equal(pandas.DataFrame(rows), expected, atol=1e-4)


def test_trees_are_the_command_s(model, folder):
    lines = invoke("parse", "--model", folder, "--beam", 10, input=TEXT).stdout.splitlines()
    expected = [tree for line in lines if line and (tree := Tree.fromstring(line)).leaves()]
    assert model.parse(TEXT) == expected and len(expected) == 3
    first, empty, last = model.parse(["She saw the dog.", "", ["Mary", "left", "."]])
    assert (first, empty, last) == (expected[0], None, expected[2])


def test_text_a_list_and_a_file_give_the_command_s_rows(model, folder, tmp_path):
    (path := tmp_path / "story.txt").write_text(TEXT)
    for text in TEXT, TEXT.split("\n"), pandas.Series(TEXT.split("\n")):
        assert_as_command(model.surprisal(text, bits=True), folder, "--bits", input=TEXT)
    with pytest.warns(UserWarning, match="the numbers count sentences"):
        assert_as_command(model.surprisal(path), folder, path)
    with pytest.raises(TreegraftError, match=r"give a pathlib\.Path"):
        model.surprisal(str(path))


def test_a_table_of_items_keeps_its_values(model, folder):
    items = pandas.DataFrame({"item": [7, 8], "sentence": ["She left.", "He did."]}, index=[3, 1])
    for table in items, items.to_dict("list"), items.to_dict("records"):
        assert_as_command(model.surprisal(table), folder, input=items.to_csv(index=False))


def test_a_table_of_words_keeps_its_values(model, folder):
    times = pandas.DataFrame(
        {"item": [1, 1, 2, 1], "n": [2, 1, 1, 3], "word": ["left.", "She", "Go.", None]}
    ).assign(rt=pandas.array([300, None, 410, 280], "Int64"))
    with pytest.warns(UserWarning, match="<table>:4: note: a row without a word"):
        rows = model.surprisal(times, words="word", group="item", order="n")
    options = "--words", "word", "--group", "item", "--order", "n"
    assert [row["rt"] for row in rows] == [300, None, 410, 280]
    assert rows[3]["tokens"] == 0
    assert_as_command(rows[:3], folder, *options, input=times[:3].to_csv(index=False))


def test_columns_may_be_named_by_numbers(model):
    rows = model.surprisal(pandas.DataFrame([[1, "Go"], [2, "Stay"]]), words=1, group=0)
    assert [(row["1"], row["sentence_position"]) for row in rows] == [("Go", 1), ("Stay", 1)]


def test_a_list_of_words_is_one_text(model, folder):
    words = ["She", "left.", "He", "didn't."]
    assert_as_command(
        model.surprisal(words), folder, "--words", "word", input="word\n" + "\n".join(words)
    )
    assert model.parse(words) == model.parse(" ".join(words))


@pytest.mark.parametrize("incremental", [False, True])
def test_roles_are_the_command_s(roles_folder, incremental):
    text, options = "Banks refused to open.", ["--incremental"] if incremental else []
    rows = treegraft.load_model(roles_folder).roles(text, incremental=incremental)
    expected = table_of(invoke("roles", "--model", roles_folder, *options, input=text))
    assert rows and [{name: spelled(row[name]) for name in row} for row in rows] == expected


def test_what_cannot_be_done_says_why(model):
    with pytest.raises(TreegraftError, match="--propbank"):
        model.roles("She left.")
    with pytest.raises(TreegraftError, match="need words"):
        model.surprisal("She left.", group="item")
    with pytest.raises(TreegraftError, match="no column is called 'sentence'"):
        model.surprisal({"word": ["She", "left."]})
    with pytest.raises(TreegraftError, match="there is no sentence"):
        model.parse([])
