"""What all exports share: the vocabulary, the options, safe writing and the registry."""

import json
import re
import shutil
import subprocess
import sys
import textwrap

import click
import pytest
from exported import contents, lines, nouns
from helpers import PETER

import treegraft.export
from treegraft.errors import TreegraftError
from treegraft.export import ExportRequest


def test_known_words_and_classes_come_from_the_lexicon(folder_of, export):
    train = folder_of(nouns(["dog", "dog", "cat", "Rex"]), "train")
    dev = folder_of(nouns(["dog", "cat", "cat", "Fido", "42"]), "dev")
    records = map(json.loads, lines(export(dev, "jsonl", "--lexicon", train)))
    # No rare training word is a number, so that class could not be learnt.
    assert [r["tokens"][0] for r in records] == ["dog", "<unk>", "<unk>", "<unk-capital>", "<unk>"]


def test_candidates_of_known_and_unknown_words(folder_of):
    vocabulary = ExportRequest(folder_of(nouns(["works", "cat", "dog"]))).vocabulary()
    noun, verb = "(NP (NN <>))", "(S (NP) (VP (VBZ <>)))"
    assert vocabulary.candidates("works") == [(verb, 0.75), (noun, 0.25)]
    assert vocabulary.candidates("Zebra") == [(noun, 1)]


@pytest.mark.parametrize(
    "option", [{"style": "sister"}, {"traces": True}, {"rules": "generic"}, {"deep": True}]
)
def test_a_lexicon_of_another_grammar_is_refused(folder_of, export, option):
    with pytest.raises(TreegraftError, match=f"in --{next(iter(option))}"):
        export(folder_of(PETER), "jsonl", "--lexicon", folder_of(PETER, "train", **option))


def test_an_option_without_a_use_is_refused(folder_of, export):
    with pytest.raises(click.UsageError, match="xlsx has no use for --cutoff"):
        export(folder_of(PETER), "xlsx", "--cutoff", 2)


def test_an_input_is_never_replaced(folder_of, export):
    folder = folder_of(PETER)
    with pytest.raises(TreegraftError, match="is an input"):
        export(folder, "frames", out=folder / "lexicon.tsv")


@pytest.mark.parametrize("to", ["jsonl", "kasai", "pltag", "pcfg", "lcfrs"])
def test_a_broken_sentence_is_named_and_nothing_is_replaced(folder_of, export, tmp_path, to):
    folder = folder_of(PETER, style="classic")
    (tmp_path / "exports").mkdir()
    out = export(folder, to, out=tmp_path / "exports" / to)
    before, path = contents(out.parent), folder / "derivations.conllup"
    path.write_text(path.read_text().replace("(NP (NN <>))", "(NP (NN <>)"))
    with pytest.raises(TreegraftError, match=r"derivations.conllup:\d+: .* no elementary tree"):
        export(folder, to, out=out)
    assert contents(out.parent) == before


@pytest.mark.parametrize("to", ["jsonl", "kasai", "pltag", "pcfg", "frames", "lcfrs"])
def test_workers_give_the_same_bytes(extracted, export, tmp_path, monkeypatch, to):
    folder = extracted("english.mrg", "--style", "classic")
    out = export(folder, to, "--jobs", 1)
    alone = contents(tmp_path)
    shutil.rmtree(out) if out.is_dir() else out.unlink()
    monkeypatch.setattr("treegraft.jobs.streaming.CHUNK_CHARACTERS", 5_000)
    export(folder, to, "--jobs", 2)
    assert contents(tmp_path) == alone


def test_the_toy_export_in_the_docstring_needs_one_file_and_one_line(folder_of, tmp_path):
    source = re.search(r"^    from collections.*?(?=^Then)", treegraft.export.__doc__, re.M | re.S)
    (tmp_path / "lengths.py").write_text(textwrap.dedent(source[0]))
    program = f"""
import treegraft.export as export
export.__path__.append({str(tmp_path)!r})
export.EXPORTS["lengths"] = export.Exporter("The length of each sentence.")
from treegraft.cli.export import command
command()
"""
    out = tmp_path / "lengths.tsv"
    arguments = [folder_of(PETER), "--to", "lengths", "--out", out]
    subprocess.run([sys.executable, "-c", program, *arguments], check=True)
    assert [line.split("\t")[1] for line in lines(out)] == ["5"]
