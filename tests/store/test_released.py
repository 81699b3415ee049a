"""Output folders and models in each released format version open, and give what they gave.

They are never written again. Their report.html is left out, as no command reads it.

Commit 96c8e37 wrote those of version 1, from source.mrg and from role_corpus.py. The supertagger
has a tiny network over the random encoder beside it. Only the encoder's path in its model.json was
changed, to a relative one.

Version 2 is that of fine-tuned models. Its two supertaggers were made likewise, from the output
folder and the encoder of version 1.
"""

import shutil
from pathlib import Path

import pytest
from in_process import invoke

from treegraft.errors import TreegraftError
from treegraft.parsing.models import load_model, open_model
from treegraft.parsing.text.tokens import Tokens
from treegraft.store.manifests import write_json
from treegraft.store.stats import load_stats

RELEASED = Path(__file__).parents[1] / "released" / "1"
FINE_TUNED = RELEASED.with_name("2")
VERSIONS = sorted(output.parent for output in RELEASED.parent.glob("*/output"))
each_version = pytest.mark.parametrize("version", VERSIONS, ids=lambda path: path.name)


def output(tmp_path, text, *arguments):
    """Run a command on a file with this text, and give what it prints."""
    (path := tmp_path / "text").write_text(text)
    result = invoke(*arguments, path)
    assert result.exit_code == 0, result.output
    return result.stdout


@each_version
def test_an_output_folder_opens(run, version, tmp_path):
    output = version / "output"
    restored = run("restore", output, "--functions").stdout
    assert restored == (version / "source.mrg").read_text(encoding="utf-8")
    assert run("check", output).stdout.startswith("5 of 5 ")
    assert "VBZ" in run("show", output, "--word", "reads").stdout
    assert run("export", output, "--to", "xlsx", "--out", tmp_path / "a.xlsx").returncode == 0


@each_version
def test_a_model_opens(run, version):
    line = "Banks/NNS refused/VBD to/TO open/VB ./.\n"
    result = run("parse", "--model", version / "pltag", "--input", "tagged", input=line)
    assert "(VP (TO to) (VP (VB open)))" in result.stdout


@each_version
def test_a_model_of_roles_opens(version):
    parser = load_model(version / "roles")
    ((_, found),) = parser.final_roles([Tokens(["Banks", "refused", "to", "open", "."])])
    triples = {(*triple.roles, triple.argument, triple.predicate) for triple in found.triples}
    assert parser.tables.reranker
    assert triples == {("A0", 0, 1), ("A1", 3, 1), ("A0", 0, 3)}


@pytest.mark.parametrize("kind", ["pltag", "roles"])
@each_version
def test_each_word_of_a_model_can_have_each_tag(version, kind):
    grammar = load_model(version / kind).scorer.grammar
    for tag in grammar.all_tags:
        probabilities = [grammar.given_tag[token][tag] for token in grammar.tags]
        assert min(probabilities) > 0 and sum(probabilities) == pytest.approx(1)


def test_the_stats_lose_nothing_in_being_read(tmp_path):
    write_json(tmp_path / "copy", load_stats(RELEASED / "output"))
    assert (tmp_path / "copy").read_bytes() == (RELEASED / "output" / "stats.json").read_bytes()


@pytest.mark.parametrize("kind", ["pltag", "roles", "supertagger"])
def test_a_manifest_loses_nothing_in_being_read(kind, tmp_path):
    write_json(tmp_path / "copy", open_model(RELEASED / kind).manifest)
    assert (tmp_path / "copy").read_bytes() == (RELEASED / kind / "model.json").read_bytes()


@pytest.fixture
def encoder(tmp_path, monkeypatch):
    """A copy of the encoder, where the supertagger looks for it."""
    pytest.importorskip("transformers")
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(RELEASED / "encoder", tmp_path / "encoder")


@pytest.mark.parametrize(
    "model", [RELEASED / "supertagger", FINE_TUNED / "int8", FINE_TUNED / "floating"]
)
def test_a_supertagger_gives_its_trees(encoder, tmp_path, model):
    text = "Mary often reads the book\nBanks refused to open\n"
    assert output(tmp_path, text, "parse", "--model", model).splitlines() == [
        "( (S (NP (NNP Mary)) (VP (ADVP (RB often)) (VP (VBZ reads) (NP (DT the) (NN book))))))",
        "( (S (NP (NNS Banks)) (VP (VBD refused) (S (NP (-NONE- *)) "
        "(VP (TO to) (VP (VB open)))))))",
    ]


def test_a_supertagger_gives_its_probabilities(encoder, tmp_path):
    command = "supertag", "--model", RELEASED / "supertagger", "--best", 1
    rows = output(tmp_path, "Mary often reads the book\n", *command).strip().splitlines()
    probabilities = [float(row.rpartition(":")[2]) for row in rows]
    assert probabilities == pytest.approx([0.993537, 0.987494, 0.999933, 1, 1], abs=0.001)


def test_a_supertagger_opens_even_if_it_was_trained_without_a_tokenizer(encoder, caplog):
    (encoder / "tokenizer.json").unlink()
    load_model(RELEASED / "supertagger")
    assert "has no tokenizer" in caplog.text


def test_a_supertagger_still_notices_other_weights(encoder):
    weights = (encoder / "model.safetensors").read_bytes()
    (encoder / "model.safetensors").write_bytes(weights[:-4000] + bytes(4000))
    with pytest.raises(TreegraftError, match="has changed since"):
        load_model(RELEASED / "supertagger")


def test_a_role_model_gives_its_roles(tmp_path):
    text = "Banks refused to sell books .\nShops closed in May .\n"
    rows = output(tmp_path, text, "roles", "--model", RELEASED / "roles").splitlines()
    assert [row.split("\t") for row in rows[1:]] == [
        ["1", "A0", "Banks", "refused", "1", "2"],
        ["1", "A1", "sell", "refused", "4", "2"],
        ["1", "A0", "Banks", "sell", "1", "4"],
        ["1", "A1", "books", "sell", "5", "4"],
        ["2", "A1", "Shops", "closed", "1", "2"],
        ["2", "AM-TMP", "in", "closed", "3", "2"],
    ]


def test_training_does_not_replace_a_model_of_another_kind(run, tmp_path):
    shutil.copytree(RELEASED / "supertagger", tmp_path / "model")
    result = run("train", "pltag", RELEASED / "output", "--out", tmp_path / "model")
    assert result.returncode == 2 and "from `treegraft train supertagger`" in result.stderr
    assert (tmp_path / "model" / "weights.safetensors").exists()
