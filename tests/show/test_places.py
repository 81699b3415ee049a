"""`treegraft show` says where a sentence stands in its corpus."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from treegraft.cli import treegraft

RELEASED = Path(__file__).parents[1] / "released" / "1" / "output"


def run(*arguments):
    result = CliRunner().invoke(treegraft, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def folder(tmp_path):
    (corpus := tmp_path / "corpus").mkdir()
    (corpus / "a.mrg").write_text("( (S (VB go)))\n( (S (-NONE- *)))\n\n( (S (VB stay)))\n")
    (corpus / "b.mrg").write_text("\n( (S (VB run)))\n")
    run("extract", corpus, "--rules", "ptb", "--out", tmp_path / "out", "-j1")
    return tmp_path / "out"


def test_each_use_of_a_supertag_has_its_place(folder):
    assert run("show", folder, "--supertag", "(S (VB <>))").splitlines()[-3:] == [
        "a.mrg:1: a-1: [go]",
        "a.mrg:4: a-3: [stay]",
        "b.mrg:2: b-1: [run]",
    ]


def test_a_sentence_has_its_place_and_is_found_by_it(folder):
    text = run("show", folder, "a.mrg:4")
    assert text.startswith("a.mrg:4: a-3 (sentence 2 of 3)\n") and text == run("show", folder, 2)


def test_a_folder_of_the_first_release_has_no_places():
    assert run("show", RELEASED, 2).startswith("source-2 (sentence 2 of 5)\n")
    assert "\nsource-1: " in run("show", RELEASED, "--supertag", "(NP (NN <>))")
