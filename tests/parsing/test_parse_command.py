"""The frame that all parsers share, with a parser that puts the words under one node."""

import gzip
import json
import sys
from types import SimpleNamespace

import msgspec
import pytest
from click.testing import CliRunner

from treegraft.cli import treegraft
from treegraft.errors import TreegraftError
from treegraft.parsing.extras import EXTRAS
from treegraft.parsing.kinds import KINDS, ModelKind
from treegraft.parsing.models import Outcome, Parse, open_model, writing_model
from treegraft.parsing.text.tokeniser import Tokeniser
from treegraft.store.derivations import read_derivations
from treegraft.store.model_folder import SavedTokeniser
from treegraft.trees.label import Label
from treegraft.trees.node import Node, Sentence

ENGLISH = [
    "`` Mr. Li ca n't see the U.S. -LRB- yet -RRB- , '' she said -- to 1\\/2 of them .",
    "It 's Li 's US$ 5 .",
]
FRENCH = [
    "L' eau est -elle à_côté_de M. Roy aujourd'_hui ?",
    "Il parle de_la pluie , de la neige et de la glace qu' on voit .",
]
GERMAN = ['Am 1. , 2. und 3. Mai gibt \'s ( " Eis " ) .']


@pytest.mark.parametrize(
    ("treebank", "text", "words"),
    [
        (ENGLISH, '"I won\'t," Mr. Wu said.', "`` I wo n't , '' Mr. Wu said ."),
        (ENGLISH, "“It’s ‘odd’ (very)”", "`` It 's ` odd ' -LRB- very -RRB- ''"),
        (ENGLISH, "They left the U.S.", "They left the U.S. ."),
        (ENGLISH, "Pay US$1,200.50 or 3/4%!", "Pay US$ 1,200.50 or 3\\/4 % !"),
        (ENGLISH, "O'Hara's sons' well-fed cat", "O'Hara 's sons ' well-fed cat"),
        (ENGLISH, "Well--no—never… in the '80s", "Well -- no -- never ... in the '80s"),
        (ENGLISH, "Prof. Wu has approx. two, in 1999.", "Prof. Wu has approx. two , in 1999 ."),
        (ENGLISH, "I cannot, and so can't I.", "I can not , and so ca n't I ."),
        (ENGLISH, '"See the U.S.-led fig. 2, etc."', "`` See the U.S.-led fig. 2 , etc. . ''"),
        ([*ENGLISH, "It's no . no no."], "It's no.", "It 's no ."),
        (ENGLISH, "किताब, हिंदी", "किताब , हिंदी"),
        (FRENCH, "Aujourd’hui, l'été va-t-elle?", "Aujourd'_hui , l' été va-t -elle ?"),
        (FRENCH, "« Dort-elle à côté de la mer ? »", '" Dort -elle à_côté_de la mer ? "'),
        (FRENCH, "Il a de la chance", "Il a de la chance"),
        (GERMAN, "„Geht's am 9. Juni (z.B.)?“", '" Geht \'s am 9. Juni ( z.B. ) ? "'),
        (GERMAN, "Ein- und Ausfuhr seit 1999.", "Ein- und Ausfuhr seit 1999 ."),
        (GERMAN, " \t ", ""),
    ],
)
def test_text_is_cut_and_spelled_as_in_the_treebank(treebank, text, words):
    learnt = Tokeniser.learn(line.split() for line in treebank)
    stored = Tokeniser.of(
        msgspec.json.decode(msgspec.json.encode(learnt.saved()), type=SavedTokeniser)
    )
    assert " ".join(stored(text, "text").words) == words


def test_tokens_and_tags_stand_as_given_but_for_brackets():
    tokeniser = Tokeniser.learn(line.split() for line in ENGLISH)
    assert tokeniser("( isn't  1\xa02 )") == (["-LRB-", "isn't", "1", "2", "-RRB-"], None)
    assert tokeniser("1/2/CD //SYM", "tagged") == (["1/2", "/"], ["CD", "SYM"])


class Flat:
    max_words = 4

    def __init__(self, model, **options):
        self.model = model

    def parse(self, sentences):
        for words, tags in sentences:
            leaves = [Node(Label.of(t), [], i) for i, t in enumerate(tags or ["NN"] * len(words))]
            outcome = Outcome.FRAGMENTS if len(words) == 1 else Outcome.FULL
            yield Parse(Sentence("", list(words), Node(Label.of("NP"), leaves, 0)), None, outcome)


@pytest.fixture
def model(extracted, tmp_path, monkeypatch):
    monkeypatch.setitem(KINDS, "flat", ModelKind("Flat trees.", "flat_parser", extra="flat"))
    monkeypatch.setitem(EXTRAS, "flat", ())
    monkeypatch.setitem(sys.modules, "flat_parser", SimpleNamespace(load=Flat))
    derivations = list(read_derivations(extracted()))
    with writing_model(tmp_path / "model", "flat", ["data"], extracted(), derivations) as new:
        (new.folder / "data").touch()
    return tmp_path / "model"


def parse(model, content, *options):
    (path := model.parent / "input").write_bytes(content)
    arguments = ["parse", "--model", model, path, *options]
    return CliRunner().invoke(
        treegraft, list(map(str, arguments)), catch_exceptions=False, standalone_mode=False
    )


def edit(model, **changes):
    path = model / "model.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def test_each_line_gets_a_line(model):
    result = parse(model, b"a b\n\n" + b"x " * 5001 + b"\r\nc")
    assert result.stdout.split("\n") == ["( (NP (NN a) (NN b)))", "", "", "( (NP (NN c)))", ""]
    assert "input:3: rejected: 5,001 words; the limit is 5,000" in result.stderr
    assert "2 sentences: 0 with widened candidates, 1 joined from fragments" in result.stderr
    assert result.return_value == 1


def test_a_line_above_the_parsers_limit_is_cut_at_stops_and_at_the_limit(model):
    result = parse(model, b"a/A ./P b/B c/C d/D e/E f/F\n./P g/G\n", "--input", "tagged")
    assert result.stdout.splitlines() == [
        "( (NP (A a) (P .)) (NP (B b) (C c) (D d) (E e)) (NP (F f)))",
        "( (NP (P .) (G g)))",
    ]
    assert "input:1: note: 7 words; a sentence of more than 4 is parsed in pieces" in result.stderr
    assert "1 joined from fragments" in result.stderr
    assert result.return_value == 0


@pytest.mark.parametrize("command", ["parse", "supertag", "surprisal", "garden-path"])
@pytest.mark.parametrize("name", ["model.json", "data"])
def test_output_never_replaces_a_file_of_the_model(model, command, name):
    arguments = [command, "--model", str(model), "-o", str(model / name)]
    with pytest.raises(TreegraftError, match="is an input"):
        treegraft.main(arguments, standalone_mode=False)


@pytest.mark.parametrize(
    ("content", "why"), [(b"a b\nc\n", "every sentence was rejected"), (b" \n", "no sentence")]
)
def test_a_run_without_a_result_keeps_the_earlier_one(model, content, why):
    (output := model.parent / "trees").write_text("earlier")
    with pytest.raises(TreegraftError, match=why):
        parse(model, content, "--input", "tagged", "-o", output)
    assert output.read_text() == "earlier"


def test_each_sentence_of_a_paragraph_or_a_table_gets_a_tree(model):
    trees = "( (NP (NN Go) (NN !)))\n( (NP (NN I) (NN went) (NN .)))\n"
    assert parse(model, b"Go! I went.").stdout == trees
    assert parse(model, b"item,sentence\n1,Go!\n2,I went.").stdout == trees


def test_a_token_without_a_tag_costs_only_its_line(model):
    result = parse(model, b"a/DT b\nc/JJ\n", "--input", "tagged")
    assert result.stdout == "\n( (NP (JJ c)))\n"
    assert "input:1: rejected: 'b' is not word/TAG" in result.stderr


@pytest.mark.parametrize(("wrapper", "tree"), [("TOP", "(TOP (NP (NN a)))"), (None, "(NP (NN a))")])
def test_trees_have_the_treebanks_wrapper(model, wrapper, tree):
    edit(model, wrapper=wrapper)
    assert parse(model, b"a").stdout == tree + "\n"


@pytest.mark.parametrize(
    "content",
    ["été".encode("cp1252"), "été".encode("utf-16"), gzip.compress("été".encode(), mtime=0)],
)
def test_encodings_and_compression(model, content):
    assert parse(model, content).stdout == "( (NP (NN été)))\n"


def test_ids_are_line_numbers(model):
    lines = parse(model, b"\nthe cat\n", "--to", "conllu").stdout.splitlines()
    assert lines[0] == "# sent_id = 2"
    assert [line.split("\t")[6] for line in lines[2:4]] == ["2", "0"]


def test_a_file_that_cannot_be_opened_is_not_called_cut_short(model):
    with pytest.raises(TreegraftError, match="gone: cannot be read: No such file"):
        treegraft.main(["parse", "--model", str(model), str(model / "gone")], standalone_mode=False)


@pytest.mark.parametrize(
    ("command", "kind"),
    [
        ("supertag", "supertagger"),
        ("surprisal", "pltag"),
        ("garden-path", "pltag"),
        ("roles", "roles"),
    ],
)
def test_a_model_of_another_kind_is_refused(model, command, kind):
    with pytest.raises(TreegraftError, match=f"is not from `treegraft train {kind}`"):
        treegraft.main([command, "--model", str(model)], standalone_mode=False)


def test_a_missing_extra_is_named(model, monkeypatch):
    monkeypatch.setitem(EXTRAS, "flat", ("no_such_library",))
    with pytest.raises(TreegraftError, match="needs the extra `flat`"):
        parse(model, b"a")


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"format_version": 3}, "newer treegraft"),
        ({"files": ["gone"]}, "gone: is missing"),
        ({"files": None}, "not a folder that `treegraft train` wrote"),
        ({"tokeniser": {}}, "not a folder that `treegraft train` wrote"),
        ({"signature": {}}, "not a folder that `treegraft train` wrote"),
    ],
)
def test_a_model_that_cannot_be_read_is_refused(model, changes, why):
    edit(model, **changes)
    with pytest.raises(TreegraftError, match=why):
        open_model(model)
