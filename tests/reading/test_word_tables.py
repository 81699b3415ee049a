"""Tables with a word or a region on each row, and the gold trees that go with them."""

import csv
import random

import pytest
from in_process import invoke, table_of, trained

from treegraft.errors import TreegraftError
from treegraft.parsing.incremental.parser import IncrementalParser
from treegraft.parsing.text.reader import Input
from treegraft.parsing.text.shown import owners_of
from treegraft.parsing.text.texts import texts_of
from treegraft.parsing.text.tokeniser import Tokeniser
from treegraft.parsing.text.word_table import WordColumns, read_word_table
from treegraft.reading.columns import MEASURES

STORY = "Mr. Lee didn’t see the dog. (It left.)"
STATES = "entropy", "storage", "depth"


@pytest.fixture(scope="module")
def model(extracted, tmp_path_factory):
    return trained(extracted(), tmp_path_factory.mktemp("pltag") / "model")


@pytest.fixture
def measure(model):
    def measure(table, *options):
        options = "--model", model, "--beam", 10, "-j", 1, "--words", "word", *options
        return invoke("surprisal", *options, input=table)

    return measure


@pytest.fixture
def read(tmp_path):
    """Give the texts of a table, each with its regions between bars, and the notes."""

    def read(content, groups=(), order=()):
        path, notes = tmp_path / "rt.csv", []
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        table = read_word_table(Input(str(path)), WordColumns("word", groups, order), notes.append)
        texts = texts_of(table, notes.append)
        regions = ["|".join(" ".join(region.words) for region in text) for text in texts]
        return regions, [note.why for note in notes]

    return read


def lines(*rows):
    return "".join("\t".join(map(str, row)) + "\n" for row in rows)


def test_a_region_adds_up_its_events_and_takes_its_last_state(measure, model):
    regions = ["Mr. Lee", "didn’t", "see the dog. (It", "left.)"]
    rows = table_of(measure(lines(["word"], *zip(regions))))
    tokens = table_of(invoke("surprisal", "--model", model, "--beam", 10, input=STORY))
    assert [row["word"] for row in rows] == regions
    assert [row["tokens"] for row in rows] == ["2", "2", "6", "3"]
    assert [row["sentence_number"] + row["sentence_position"] for row in rows] == [
        *("11", "12", "13", "22")
    ]
    assert [row["sentence_end"] for row in rows] == ["FALSE", "FALSE", "TRUE", "TRUE"]
    for row, own in zip(rows, [tokens[:2], tokens[2:4], tokens[4:10], tokens[10:]], strict=True):
        for name in MEASURES:
            figures = [float(token[name]) for token in own]
            expected = figures[-1] if name in STATES else sum(figures)
            assert float(row[name]) == pytest.approx(expected, abs=1e-3), name
        assert (row["unknown"] == "TRUE") == any(token["unknown"] == "TRUE" for token in own)


def test_shuffled_rows_of_many_readers_are_parsed_once(measure, monkeypatch):
    words = list(enumerate(STORY.split(), 1))
    alone = table_of(measure(lines(["zone", "word"], *words)))
    rows = [(reader, item, *word) for reader in "abc" for item in (1, 2) for word in words][:-1]
    random.Random(1).shuffle(rows)
    parsed, analyse = [], IncrementalParser.analyse
    monkeypatch.setattr(
        IncrementalParser, "analyse", lambda *given: parsed.append(given) or analyse(*given)
    )
    found = table_of(measure(lines(["who", "item", "zone", "word"], *rows), "--group", "item"))
    assert len(parsed) == 2
    for (reader, item, zone, _), row in zip(rows, found, strict=True):
        assert row == {"who": reader, "item": str(item)} | alone[zone - 1]


def test_the_input_s_cells_and_names_stay(measure, tmp_path):
    header = ["", "Surprisal", "word", "note"]
    rows = [["1", "-1e+05", "She", 'a,  "b"\nc '], ["2", "007", "", "NA"], ["3", "", "left.", "+a"]]
    with open(path := tmp_path / "rt.csv", "w", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    result = measure("", path, "-o", tmp_path / "out.csv")
    with open(tmp_path / "out.csv", newline="") as file:
        names, *found = csv.reader(file)
    assert names[:4] == header and [row[:4] for row in found] == rows
    assert "treegraft_surprisal" in names and "treegraft_surprisal" in result.stderr
    assert set(found[1][4:]) == {"NA", "0"} and "rt.csv:4: note: a row without" in result.stderr


@pytest.mark.parametrize("cell", ["=1+1", "+1+1", "@SUM(A1)", "-2+cmd|' /C calc'!A0"])
def test_a_formula_stays_text(measure, cell):
    (row,) = table_of(measure(lines(["word", "answer"], ["Go", cell])))
    assert row["answer"] == f"'{cell}"


@pytest.mark.parametrize(
    "content",
    [
        'item,word\n1,"""Go,"\n1,Zoë\n1,"now."""\n',
        '\ufeffStudy 1;\r\n;\r\nitem;Word;\r\n1;"""Go,";\r\n1; Zoë ;\r\n;;\r\n1;"now.""";\r\n',
        'item\tword\r\n1\t"""Go,"\r\n1\tZoë\r\nitem\tword\r\n1\t"now."""\r\n'.encode("utf-16"),
        '"","item","word"\n"1",1,"""Go,"\n"2",1,"Zoë"\n"3",1,"now."""\n',  # R's write.csv
        '"item" "word"\n"1" 1 "\\"Go,"\n"2" 1 "Zoë"\n"3" 1 "now.\\""\n',  # R's write.table
        'item\tword\n1\t"Go,\n1\tZoë\n1\tnow."\n',  # No quoting, which looks like one long cell.
    ],
)
def test_tables_as_they_are_saved(read, content):
    texts, _ = read(content, ["item"])
    assert texts == ['"Go,|Zoë|now."']


@pytest.mark.parametrize(
    ("table", "groups", "order", "texts"),
    [
        ("i,c,word 1,a,x 1,b,z 1,a,y", ["i", "c"], [], ["x|y", "z"]),
        ("s,n,word 2,1,z 1,10,y 1,9,x", [], ["s", "n"], ["x|y|z"]),
        ("Subject,i,word a,1,x b,1,x a,1,y b,1,y", ["i"], [], ["x|y"]),
        ("position,word 1,x 2,y. 1,Z 2,null", [], [], ["x|y.|Z|null"]),
        ("pos,word NN,x VB,y", [], [], ["x|y"]),
        ("region,word 1,x 1,y 2,z", [], [], ["x|y|z"]),
        ("word_id,word 7,x 3,y 7,x", [], ["file"], ["x|y|x"]),
        ("word The_old_man%2C a%0Ab", [], [], ["The old man,|a b"]),
        ('n,word 1,The 2,"expert" 3,left.', [], [], ['The|"expert"|left.']),
        ('n,word 1,"The" 2,"expert" 3,"left."', [], [], ["The|expert|left."]),
    ],
)
def test_rows_become_texts(read, table, groups, order, texts):
    assert read(table.replace(" ", "\n"), groups, order) == (texts, [])


def test_a_missing_word_is_noted(read):
    texts, (note,) = read("zone,word\n1,x\n2,NA\n3,z\n")
    assert texts == ["x|z"] and "without a word" in note
    _, (note,) = read("zone,word\n1,x\n3,z\n")
    assert "may lack a word" in note


def test_text_under_a_workbook_s_name_is_read(measure, tmp_path):
    (path := tmp_path / "report.xls").write_text("IA_ID\tword\n1\tGo.\n", encoding="utf-16")
    assert table_of(measure("", path))[0]["tokens"] == "2"
    path.write_bytes(b"\xd0\xcf\x11\xe0")
    with pytest.raises(TreegraftError, match="is a workbook"):
        measure("", path)


def test_raw_ibex_results_are_named_as_such(read):
    with pytest.raises(TreegraftError, match="raw results from Ibex"):
        read("# Results on Mon, 4\n# Columns below this comment are as follows:\n# 1. Word.\nGo\n")


@pytest.mark.parametrize(
    ("table", "groups", "order", "why"),
    [
        ("", [], [], "rt.csv: is empty"),
        ("id,text 1,x", [], [], "no column is called 'word'; there are 'id', 'text'"),
        ("id,word 1,x", ["item"], [], "no column is called 'item'"),
        ("word,word x,y", [], [], "two columns"),
        ("id,word 1,7 2,8", [], [], "'word' has no words"),
        ("i,word 1,x 1,y,z", [], [], "rt.csv:3: 3 cells for 2 columns"),
        ("i,word 1,x ,y", ["i"], [], "rt.csv:3: 'i' is empty"),
        ("n,word 1,x two,y", [], ["n"], "rt.csv:3: 'n' has 'two', not a number"),
        ("n,word 1,x 1,y", [], ["n"], "rt.csv:3: 'y' has the same group and position as 'x' on"),
        ("who,word a,x b,x c,x a,y b,y c,y", [], [], "rt.csv:3: many rows repeat"),
        ("zone,word 3,a 2,b 1,c 3,d 2,e 1,f", [], [], "the same group and position"),
        ("cond,position,word a,1,x a,2,y b,1,x b,2,z", [], [], "such as the condition"),
        ("subj,position,word a,1,x a,3,z. b,1,v b,2,y b,3,z.", [], [], "such as the condition"),
        ("word,word_id barked.,3 dog,2 The,1", [], [], "rt.csv:3: 'word_id' jumps here"),
        ("word a an as at by do go he if in it me no", [], [], "alphabetical order"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(read, table, groups, order, why):
    with pytest.raises(TreegraftError, match=why):
        read(table.replace(" ", "\n"), groups, order)


def test_a_sentence_that_is_too_long_costs_no_other(measure):
    result = measure(lines(["i", "word"], [1, "Go"], [2, "a b " * 501]), "--group", "i")
    assert [row["tokens"] for row in table_of(result)] == ["1", "0"]
    assert ":3: rejected: a sentence of 1,002 words" in result.stderr


def test_each_token_goes_back_to_the_word_that_it_came_from():
    pieces = [
        *"\"'’“”‘«()[,.?!…—–-/*_$%",
        "``",
        "''",
        "...",
        "n't",
        "'s",
        "can",
        "not",
        "U.S.",
        "3",
    ]
    tokeniser = Tokeniser.learn([["n't", "'s", "``", "-LRB-", "-RRB-", r"1\/2", "--"]])
    generator = random.Random(1)
    for _ in range(2000):
        # Each word has a letter of its own, by which its tokens can be told.
        words = [
            "".join([*generator.sample(pieces, 1), letter, *generator.sample(pieces, 2)])
            for letter in "αβγ"
        ]
        tokens = tokeniser(" ".join(words), "text")
        owners = owners_of(tokens, words)
        for position, letter in enumerate("αβγ"):
            (token,) = [i for i, token in enumerate(tokens.words) if letter in token]
            assert owners[token] == position, words
            own = [
                token
                for token, owner in zip(tokens.words, owners, strict=True)
                if owner == position
            ]
            assert position == 2 or "".join(own) == "".join(
                tokeniser(f"{words[position]} x", "text").words[:-1]
            )


def test_a_compound_belongs_to_its_last_word():
    tokens = Tokeniser.learn([["de_plus"]])("Et de plus, il", "text")
    assert owners_of(tokens, ["Et", "de", "plus,", "il"]) == [0, 2, 2, 3]
