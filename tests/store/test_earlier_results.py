"""No command loses a treebank or an earlier result, as docs/faults.md promises."""

import gzip
import os

import pytest
from earlier_results import BROKEN, GOOD, contents, refusal
from in_process import invoke

import treegraft
from treegraft import cli
from treegraft.errors import TreegraftError
from treegraft.formats.writing import TARGETS
from treegraft.store.earlier import treebank_format

#: Commands that write no treebank, each without the name of its output.
REPORTS = [
    "annotate {trees} -o",
    "annotate {trees} --explain -o",
    "show {out} -o",
    "show {out} 1 -o",
    "show {out} --word reads -o",
    "show {out} 1 --to svg -o",
    "show {out} 1 --to latex -o",
    "compare {out} {other} -o",
    *(f"export {{out}} --to {to} --out" for to in ("partage", "jsonl", "pcfg", "xlsx")),
    "parse {text} --model {model} --prefixes -o",
    "surprisal {text} --model {model} -o",
    "garden-path {text} --model {model} -o",
    "garden-path {text} --model {model} --show 2 -o",
]


@pytest.mark.parametrize("earlier", TARGETS)
def test_trees_are_replaced_only_by_their_own_format(earlier, gold):
    file = gold.with_name("trees")
    invoke("convert", gold, "--to", earlier, "-o", file)
    before = file.read_bytes()
    for to in TARGETS.keys() - {earlier}:
        assert f"holds trees in {earlier} format" in refusal(
            "convert", gold, "--to", to, "-o", file
        )
    assert file.read_bytes() == before
    assert invoke("convert", gold, "--to", earlier, "-o", file).exit_code == 0
    assert sorted(os.listdir(gold.parent)) == ["gold.mrg", "trees"]


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(GOOD.encode(), mtime=0),
        GOOD.encode("utf-16"),
        GOOD.replace("\n", "\r\n").encode("utf-8-sig"),
        GOOD.replace("rains", "r\x81\x8d").encode("latin-1"),
        f"My trees\n\n{BROKEN}{GOOD}".encode(),
        b"( (INTJ (UH Yes)))\n( (INTJ (UH Yes) (. .)))\n",
        BROKEN.encode(),
        f"s1\t{GOOD}".encode(),
        b"(NP (NN tea))\n\n(NP (NN milk))\n",
    ],
)
def test_a_treebank_is_known_however_it_was_saved(content, gold):
    gold.write_bytes(content)
    assert treebank_format(gold) == "bracket"


def test_a_treebank_that_no_reader_knows_is_kept(words, gold):
    gold.write_text('<?xml version="1.0"?>\n<alpino_ds><node word="Zorp"/></alpino_ds>')
    assert "XML format" in refusal(*words("restore {out} --to tigerxml -o"), gold)


@pytest.mark.parametrize(
    "line",
    [*REPORTS, "restore {other} -o", "parse {text} --model {model} --to conllu -o"],
)
def test_no_command_replaces_a_treebank_unless_forced(line, words, gold):
    assert "holds trees in bracket format" in refusal(*words(line), gold)
    assert gold.read_text() == GOOD
    invoke(*words(line), gold, "--force")
    first = gold.read_bytes()
    assert first != GOOD.encode()
    invoke(*words(line), gold)  # its own output is replaced without --force
    assert gold.read_bytes() == first


@pytest.mark.parametrize("line", ["restore {out} -o", "parse {text} --model {model} -o"])
def test_brackets_replace_brackets(line, words, gold):
    assert invoke(*words(line), gold).exit_code == 0
    assert "Peter" in gold.read_text()


def test_each_command_with_an_output_file_has_force():
    for name in cli.COMMANDS:
        options = {option.name for option in cli.treegraft.get_command(None, name).params}
        assert "force" in options or "output" not in options, name


def test_a_file_of_an_output_folder_is_not_replaced(out):
    before = contents(out)
    assert "belongs to a folder" in refusal("restore", out, "-o", out / "lexicon.tsv")
    assert contents(out) == before


def test_a_write_protected_file_is_not_replaced(words, gold, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root may write to any file
    assert "write-protected" in refusal(*words("restore {out} -o"), gold)


def test_text_is_not_written_under_the_name_of_a_picture(out):
    assert invoke("show", out, "-o", out / "tree.png").exit_code == 2
    assert not (out / "tree.png").exists()


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("convert {trees} --to bracket", "convert {broken} --to bracket"),
        ("convert {trees} --to tigerxml", "convert {wordless} --to tigerxml"),
        ("annotate {trees}", "annotate {broken}"),
        ("restore {out}", "restore {unparsed} --from partage"),
        *(
            (f"{name} {{text}} --model {{model}}", f"{name} {{long}} --model {{model}}")
            for name in ("parse", "parse --to tigerxml", "surprisal", "garden-path")
        ),
    ],
)
def test_a_run_without_a_result_keeps_the_earlier_file(good, bad, words, tmp_path):
    file = tmp_path / "result"
    why = refusal(*words(bad), "-o", file).removeprefix(str(file))
    assert "result" in why or "every sentence was rejected" in why
    assert not contents(tmp_path)
    invoke(*words(good), "-o", file)
    before = contents(tmp_path)
    refusal(*words(bad), "-o", file)
    refusal(*words(bad), "-o", file, "--force")
    assert contents(tmp_path) == before


def test_an_empty_input_does_not_empty_the_earlier_file(words, gold):
    refusal(*words("parse - --model {model} -o"), gold)
    assert gold.read_text() == GOOD


def test_a_run_without_a_result_keeps_the_earlier_lexicon(out, words):
    before, (broken,) = contents(out.parent), words("{broken}")
    message = refusal("extract", broken, "--out", out)
    assert "every sentence was rejected or skipped (2)" in message
    assert f"{broken}:2: rejected" in message
    with pytest.raises(TreegraftError, match="every sentence"):
        treegraft.extract(broken, out)
    assert contents(out.parent) == before
