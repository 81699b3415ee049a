"""Manifests that someone has edited, or that a later version wrote, and a model's tables."""

import gzip
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from treegraft.errors import TreegraftError
from treegraft.parsing.models import open_model
from treegraft.store.folder import listed_files
from treegraft.store.manifests import write_json
from treegraft.store.model_folder import ModelFile
from treegraft.store.stats import load_stats

RELEASED = Path(__file__).parents[1] / "released" / "1"


def edited(name, tmp_path, change):
    """Copy a released folder, and let `change` edit the content of its manifest."""
    folder = shutil.copytree(RELEASED / name, tmp_path / name)
    path = folder / ("stats.json" if name == "output" else "model.json")
    content = json.loads(path.read_bytes())
    change(content)
    path.write_text(json.dumps(content))
    return folder


def add_keys(content):
    for table in content, content["signature"], content["signature"]["options"]:
        table["from_a_later_version"] = [{"deep": True}]


def test_unknown_keys_do_no_harm(tmp_path):
    assert load_stats(edited("output", tmp_path, add_keys)) == load_stats(RELEASED / "output")
    model = open_model(edited("pltag", tmp_path, add_keys))
    assert model.manifest == open_model(RELEASED / "pltag").manifest


@pytest.mark.parametrize(
    ("change", "key"),
    [
        (lambda stats: stats.pop("converted"), "converted"),
        (lambda stats: stats.update(words="39"), "words"),
        (lambda stats: stats.update(words=0), "words"),
        (lambda stats: stats["signature"]["options"].update(traces=None), "options.traces"),
        (lambda stats: stats["head_fallbacks"].update(NP=[]), "head_fallbacks"),
    ],
)
def test_a_fault_in_the_stats_is_named_with_its_file_and_key(change, key, tmp_path):
    folder = edited("output", tmp_path, change)
    with pytest.raises(TreegraftError, match=rf"stats\.json: .*{key}"):
        load_stats(folder)
    assert "lexicon.tsv" in listed_files(folder / "stats.json")  # So it can be extracted again.


def test_a_fault_in_a_model_is_named_with_its_file_and_key(tmp_path):
    folder = edited("pltag", tmp_path, lambda manifest: manifest.update(wrapper=1))
    with pytest.raises(TreegraftError, match=r"model\.json.*wrapper"):
        open_model(folder)


@pytest.mark.parametrize(("name", "load"), [("output", load_stats), ("pltag", open_model)])
def test_a_later_format_asks_for_an_upgrade_whatever_its_keys(name, load, tmp_path):
    def change(content):
        content.update(format_version=3, words={}, wrapper={})

    with pytest.raises(TreegraftError, match="please upgrade"):
        load(edited(name, tmp_path, change))


@pytest.mark.parametrize("name", ["..", "../notes.txt", "/notes.txt", "notes.txt\n", ""])
def test_a_manifest_cannot_claim_a_file_outside_its_folder(name, tmp_path):
    folder = edited("output", tmp_path, lambda stats: stats["files"].append(name))
    assert listed_files(folder / "stats.json") == []


def test_a_path_that_is_not_unicode_is_kept(tmp_path):
    stats = load_stats(RELEASED / "output")
    stats.input.passed_over = ["caf\udce9.txt"]
    stats.input.encodings = {"caf\udce9.mrg": "cp1252"}
    write_json(tmp_path / "stats.json", stats)
    assert load_stats(tmp_path) == stats


@dataclass
class WordCounts:
    counts: dict


def counts_file():
    return ModelFile("counts.json.gz", lambda content: WordCounts(**content))


def test_a_worker_reads_a_file_once_unless_it_has_inherited_it(tmp_path):
    forked, spawned = counts_file(), counts_file()
    forked.save(tmp_path, WordCounts({"rain": 2}))
    loaded, read = forked.load(tmp_path), spawned.load_once(tmp_path)
    assert loaded == read == WordCounts({"rain": 2})
    (tmp_path / forked.name).unlink()
    assert forked.load_once(tmp_path) is loaded and spawned.load_once(tmp_path) is read


@pytest.mark.parametrize(
    "content", [b"text", gzip.compress(b"{}", mtime=0), gzip.compress(b"[1]", mtime=0)[:-9]]
)
def test_a_damaged_file_is_named(content, tmp_path):
    (tmp_path / "counts.json.gz").write_bytes(content)
    with pytest.raises(TreegraftError, match=r"counts\.json\.gz: is damaged"):
        counts_file().load(tmp_path)
