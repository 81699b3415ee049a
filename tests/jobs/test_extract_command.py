"""`extract` and `restore`, as users run them."""

import json
import re
from collections import Counter

import pytest
from in_process import invoke

from treegraft.formats import Corpus
from treegraft.jobs import extract as extraction
from treegraft.jobs import pipeline, streaming
from treegraft.store.tables import read_table
from treegraft.tag.restoring import to_sentence
from treegraft.trees.label import Label

GOOD = "( (S (NP-SBJ (PRP It)) (VP (VBZ rains))))\n"


def stats_of(folder):
    return json.loads((folder / "stats.json").read_text(encoding="utf-8"))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_tables_agree_with_the_derivations(extracted):
    folder = extracted()
    lines = (folder / "derivations.conllup").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if line[:1].isdigit()]

    def counts(name, *keys):
        table = read_table(folder / name)
        return {
            tuple(r[k] for k in keys): int(r["count"]) for r in table if r.get("trees", "1") == "1"
        }

    assert counts("supertags.tsv", "supertag") == Counter((r[6],) for r in rows)
    entries = Counter((r[1], r[3], r[6]) for r in rows)
    assert counts("lexicon.tsv", "word", "tag", "supertag") == entries
    assert counts("prediction.tsv", "prediction") == Counter((r[9],) for r in rows if r[9] != "_")
    stats = stats_of(folder)
    assert (stats["words"], stats["supertags"]) == (len(rows), len({r[6] for r in rows}))
    assert stats["read"] == stats["exact"] == sum(r[0] == "1" for r in rows) >= 60


def test_restore_gives_back_the_file(run, extracted, samples):
    def tokens(text):
        return re.findall(r"[()]|[^()\s]+", text)

    restored = run("restore", extracted("english.mrg", "--traces"), "--functions").stdout
    assert tokens(restored) == tokens((samples / "english.mrg").read_text(encoding="utf-8"))
    assert "-SBJ" not in run("restore", extracted()).stdout


def test_the_bytes_do_not_depend_on_the_workers(samples, tmp_path, monkeypatch):
    def result(name, jobs):
        corpus = Corpus([samples / "english.mrg"])
        extraction.extract(corpus, tmp_path / name, extraction.ExtractOptions(), jobs)
        return contents(tmp_path / name)

    whole = result("whole", 1)
    monkeypatch.setattr(streaming, "CHUNK_CHARACTERS", 2_000)
    assert result("shared", 2) == whole


def test_a_broken_tree_costs_only_itself(run, tmp_path):
    (tmp_path / "a.mrg").write_text(GOOD + "( (S (NP Ada Smith)))\n( (S (-NONE- *)))\n" + GOOD)
    result = run("extract", "a.mrg", "--out", "out", cwd=tmp_path)
    stats = stats_of(tmp_path / "out")
    assert result.returncode == 1
    assert [stats[key] for key in ("read", "converted", "skipped", "rejected")] == [4, 2, 1, 1]
    problems = [tuple(row.values())[:4] for row in read_table(tmp_path / "out" / "problems.tsv")]
    assert problems == [("a.mrg", "2", "a-2", "rejected"), ("a.mrg", "3", "a-3", "skipped")]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["none.mrg"], "none.mrg: no such file or folder"),
        (["a.mrg", "--rules", "none"], "none: no such rule file"),
    ],
)
def test_a_job_that_cannot_run(run, tmp_path, arguments, message):
    (tmp_path / "a.mrg").write_text(GOOD)
    result = run("extract", *arguments, "--out", "out", cwd=tmp_path)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert message in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["a.mrg"]


def test_each_corpus_gets_its_own_folder(run, tmp_path):
    for count, name in enumerate(["one/train.mrg", "two/train.mrg", "two/dev.mrg"], 1):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(GOOD * count)
    paths = "one/train.mrg", "two/train.mrg", "two/dev.mrg", "two/"
    result = run("extract", *paths, "--each", "--out", "out", cwd=tmp_path)
    read = {folder.name: stats_of(folder)["read"] for folder in (tmp_path / "out").iterdir()}
    assert read == {"one-train.mrg": 1, "two-train.mrg": 2, "dev": 3, "two": 5}
    assert re.search(r"^sentences +1 +2 +3 +5$", result.stdout, re.MULTILINE)


def test_unchanged_work_is_skipped(tmp_path):
    source, out, rules = tmp_path / "in" / "a.mrg", tmp_path / "out", tmp_path / "my.toml"
    source.parent.mkdir()
    source.write_text(GOOD)
    rules.write_text('fallback = "left"')
    options = extraction.ExtractOptions(rules=str(rules))

    def is_skipped(options=options):
        skipped = extraction.unchanged(Corpus([source.parent]), out, options)
        assert extraction.extract(Corpus([source.parent]), out, options) == skipped or not skipped
        return bool(skipped)

    assert [is_skipped(), is_skipped()] == [False, True]
    for change in [
        lambda: source.write_text(GOOD.replace("rains", "snows")),
        lambda: source.rename(source.with_stem("b")),
        lambda: rules.write_text('fallback = "right"'),
        lambda: (out / "lexicon.tsv").unlink(),
    ]:
        change()
        assert [is_skipped(), is_skipped()] == [False, True]
    assert not is_skipped(extraction.ExtractOptions(rules=str(rules), style="sister"))


@pytest.mark.parametrize(
    ("other", "unknown"),
    [("( (SENT (VN (CLS Il) (V pleut))))\n", "CLS"), ("( (SENT (PRP It) (VBZ rains)))\n", "SENT")],
)
def test_rules_that_fit_only_the_first_sentences_are_warned_of(run, tmp_path, other, unknown):
    for count in 0, 100:
        (tmp_path / "in").write_text(GOOD * streaming.SAMPLE + other * count)
        printed = run("extract", tmp_path / "in", "--out", tmp_path / "out").stdout
        assert "rules: ptb" in printed
        assert ("WARNING" in printed and unknown in printed) == bool(count)


@pytest.mark.parametrize("name, file", [("english", "english.mrg"), ("German", "german.xml")])
def test_a_bundled_sample_needs_no_path(extracted, tmp_path, monkeypatch, name, file):
    monkeypatch.chdir(tmp_path)
    assert invoke("extract", "--sample", name, "--out", "out").exit_code == 0
    assert stats_of(tmp_path / "out") == stats_of(extracted(file))


def test_each_sample_can_have_its_own_folder(tmp_path):
    invoke("extract", "--sample", "french", "--sample", "german", "--each", "--out", tmp_path)
    rules = {out.name: stats_of(out)["signature"]["options"]["rules"] for out in tmp_path.iterdir()}
    assert rules == {"french": "ftb", "german": "tiger"}


@pytest.mark.parametrize(
    "inputs, message", [([], "use --sample english"), (["a.mrg", "--sample", "french"], "not both")]
)
def test_either_a_path_or_a_sample_is_needed(tmp_path, inputs, message):
    result = invoke("extract", *inputs, "--out", tmp_path / "out")
    assert (result.exit_code, message in result.output) == (2, True)
    assert not (tmp_path / "out").exists()


def test_a_failed_round_trip_is_rejected_and_scored(tmp_path, monkeypatch):
    def spoiling(derivation, derived):
        sentence = to_sentence(derivation, derived)
        if "snows" in sentence.words:
            sentence.tree.label = Label.of("SQ")
        return sentence

    monkeypatch.setattr(pipeline, "to_sentence", spoiling)
    (tmp_path / "a.mrg").write_text(GOOD + GOOD.replace("rains", "snows"))
    out = tmp_path / "out"
    stats = extraction.extract(Corpus([tmp_path / "a.mrg"]), out, extraction.ExtractOptions())
    assert (stats.exact, stats.rejected, stats.leaves.left_out) == (1, 1, {"in rejected trees": 2})
    assert "the round trip failed" in (out / "problems.tsv").read_text()
    assert re.search(r"Complete match += +50\.00", (out / "roundtrip.txt").read_text())
