"""Training, saving and loading the incremental parser, and parsing with it from the command."""

import gzip
import json
import pickle
import shutil

import pytest
from click import UsageError

from treegraft.cli import treegraft
from treegraft.errors import TreegraftError
from treegraft.parsing.incremental import parser as incremental
from treegraft.parsing.incremental.beam import Beam
from treegraft.parsing.incremental.model import FILE
from treegraft.parsing.incremental.training import train_model
from treegraft.parsing.models import load_model
from treegraft.store.derivations import read_derivations


@pytest.fixture(scope="module")
def model(extracted, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pltag") / "model"
    train_model(extracted(), folder)
    return folder


@pytest.mark.parametrize(
    ("column", "cell"),
    [(4, "999"), (6, "(ZZ (NN <>))"), (6, "(NP"), (8, "999"), (9, "(ZZ (NN ...))")],
)
def test_a_derivation_that_does_not_replay_is_named_by_its_line(extracted, tmp_path, column, cell):
    folder = shutil.copytree(extracted(), tmp_path / "treebank")
    file, line = folder / "derivations.conllup", list(read_derivations(folder))[2].line
    lines = file.read_text(encoding="utf-8").split("\n")
    second_word = next(n for n in range(line, len(lines)) if lines[n].startswith("2\t"))
    cells = lines[second_word].split("\t")
    cells[column] = cell
    lines[second_word] = "\t".join(cells)
    file.write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(TreegraftError) as error:
        train_model(folder, tmp_path / "model")
    assert str(error.value).startswith(f"{file}:{line}: ")
    assert not (tmp_path / "model").exists()


def test_training_gives_the_same_bytes(run, extracted, model, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "8")
    assert run("train", "pltag", extracted(), "--out", tmp_path).returncode == 0
    for file in model.iterdir():
        assert file.read_bytes() == (tmp_path / file.name).read_bytes()


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (lambda data: b"", "is damaged"),
        (lambda data: b"{}", "is damaged"),
        (lambda data: data[:-100], "is damaged"),
        (lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:], "is damaged"),
        (lambda data: gzip.compress(b'[1, {"steps": {}}]'), "is damaged"),
        (lambda data: gzip.compress(b"[0, {}]"), "another version"),
    ],
)
def test_a_damaged_model_is_refused(model, tmp_path, damage, why):
    folder = shutil.copytree(model, tmp_path / "model")
    (folder / FILE).write_bytes(damage((model / FILE).read_bytes()))
    with pytest.raises(TreegraftError, match=f"{FILE}: .*{why}.*train the model again"):
        load_model(folder)


def test_a_parser_is_sent_without_its_grammar(model):
    parser = load_model(model, beam=7)
    copy = pickle.loads(sent := pickle.dumps(parser))
    assert len(sent) < 10_000 and copy.beam == Beam.of(7)
    assert copy.scorer.grammar is parser.scorer.grammar
    assert pickle.loads(sent).scorer is copy.scorer, "a worker keeps what it has looked up"
    del parser, copy
    incremental._WORKERS_SCORER.clear()  # Now it is as in a worker that was not forked.
    assert pickle.loads(sent).scorer.grammar.steps


def test_workers_give_the_same_trees(run, model, extracted):
    lines = [" ".join(d.words[1:7]) for d in read_derivations(extracted())][:12]
    text = "\n".join([*lines[:5], "", *lines[5:]])
    one, two = (run("parse", "--model", model, "--beam", 20, "-j", j, input=text) for j in (1, 2))
    assert (one.returncode, one.stdout, one.stderr) == (0, two.stdout, two.stderr)
    assert [bool(line) for line in one.stdout.splitlines()] == [True] * 5 + [False] + [True] * 7


def test_prefix_trees_are_printed(run, model):
    options = "--input", "tokens", "--prefixes"
    result = run("parse", "--model", model, *options, input="She saw the\n\nf(x)\n")
    *trees, end, empty, other, _ = result.stdout.splitlines()
    assert trees[0] == "(NP (PRP She))" and len(trees) == 3 and end == empty == ""
    assert "(DT the)" in trees[2] and "..." in trees[2] and "f%28x%29" in other


@pytest.mark.parametrize(
    ("kind", "options", "why"),
    [
        ("supertagger", ["--beam", "5"], "'--beam' needs a model from `treegraft train pltag`"),
        ("supertagger", ["--prefixes"], "'--prefixes' needs a model from"),
        ("pltag", ["--beta", "0.1"], "'--beta' needs --supertags"),
        ("pltag", ["--prefixes", "--to", "export"], "'--to' does not go with --prefixes"),
    ],
)
def test_options_without_effect_are_refused(tmp_path, kind, options, why, model):
    manifest = json.loads((model / "model.json").read_bytes()) | {"kind": kind, "files": []}
    (tmp_path / "model.json").write_text(json.dumps(manifest))
    with pytest.raises(UsageError) as error:
        treegraft.main(["parse", "--model", str(tmp_path), *options], standalone_mode=False)
    error.match(why)
