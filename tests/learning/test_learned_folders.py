"""`extract` on a treebank that no shipped rules fit, and the later commands on its folder."""

import json
import os
import re

import pytest
from in_process import invoke

from treegraft.errors import TreegraftError
from treegraft.jobs import rule_choice
from treegraft.store.stats import check_learned_alike

OWN_RULE = '\n[[head]]\nname = "head of xS"\nparent = "xS"\npriority = ["xNP"]\n'


@pytest.fixture(scope="module")
def trees(samples):
    """The trees of the English sample, with labels that no shipped rules know."""
    text = re.sub(r"\((?=[A-Z])", "(x", (samples / "english.mrg").read_text(encoding="utf-8"))
    return re.split(r"(?m)^(?=\()", text)[1:]


@pytest.fixture
def corpus(trees, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "all.mrg").write_text("".join(trees), encoding="utf-8")
    return tmp_path / "all.mrg"


@pytest.fixture
def folder(corpus):
    assert "Written to" in extract(corpus).stdout
    return corpus.with_name("out")


def extract(*arguments, out="out", **options):
    return invoke("extract", *arguments, "--out", out, "-j1", **options)


def signature(folder):
    return json.loads((folder / "stats.json").read_text(encoding="utf-8"))["signature"]


def edit(folder):
    """Make the subject the head of its clause."""
    path = folder / "rules.toml"
    text = path.read_text(encoding="utf-8").replace('priority = ["xVP"', 'priority = ["xNP"')
    path.write_text(text, encoding="utf-8")
    return text


def root_of_first(conllu):
    return next(row[1] for row in map(str.split, conllu.splitlines()) if row[6:7] == ["0"])


def test_extract_learns_says_so_and_writes_the_rules(corpus):
    result = extract(corpus)
    assert "rules: learned" in result.stdout and "rules.toml" in result.stdout
    assert "WARNING: from only" in result.stdout
    text = corpus.with_name("out").joinpath("rules.toml").read_text(encoding="utf-8")
    assert text == invoke("rules", "learn", corpus).stdout


def test_a_pipe_and_another_process_learn_the_same(run, corpus, folder):
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    result = run("extract", "-", "--out", "piped", input=corpus.read_text(), env=environment)
    assert result.returncode == 0, result.stderr
    assert signature(corpus.with_name("piped"))["rules_text"] == signature(folder)["rules_text"]


def test_generic_is_still_there_and_takes_outdated_rules_away(corpus, folder):
    assert "GENERIC" in extract(corpus, "--rules", "generic").stdout
    assert not (folder / "rules.toml").exists()


def test_if_changed_does_not_learn_again(corpus, folder, monkeypatch):
    monkeypatch.setattr(rule_choice, "_learned", None)
    assert "Nothing has changed" in extract(corpus, "--if-changed").stdout
    edit(folder)
    assert "Written to" in extract(corpus, "--if-changed").stdout
    assert "Nothing has changed" in extract(corpus, "--if-changed").stdout


def test_unedited_rules_follow_the_corpus(corpus, folder, trees):
    corpus.write_text("".join(trees[:40]), encoding="utf-8")
    extract(corpus)
    assert "from 40 sentences" in (folder / "rules.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("options", [[], ["--rules", "out/rules.toml"]])
def test_edited_rules_are_used_and_kept(corpus, folder, options):
    text = edit(folder)
    for arguments in options, []:
        assert "rules: rules.toml" in extract(corpus, *arguments).stdout
        assert root_of_first(invoke("restore", folder, "--to", "conllu").stdout) == "Peter"
    extract(corpus, "--rules", "generic")
    assert "give it as --rules" in extract(corpus).stderr
    assert (folder / "rules.toml").read_text(encoding="utf-8") == text


def test_rules_that_another_file_extends_stay(corpus, folder):
    corpus.with_name("mine.toml").write_text(f'extends = "out/rules.toml"\n{OWN_RULE}')
    for _ in range(2):
        assert "Written to" in extract(corpus, "--rules", "mine.toml").stdout


def test_edited_rules_are_not_used_for_another_treebank(folder, samples):
    text = edit(folder)
    assert "rules: ptb" in extract(samples / "english.mrg").stdout
    assert (folder / "rules.toml").read_text(encoding="utf-8") == text


def test_an_edit_during_the_run_is_not_lost(corpus, folder, monkeypatch):
    learn = rule_choice._learned
    monkeypatch.setattr(rule_choice, "_learned", lambda sample: edit(folder) and learn(sample))
    assert "rules.toml: is yours" in extract(corpus).stderr
    assert 'priority = ["xNP"' in (folder / "rules.toml").read_text(encoding="utf-8")


def test_the_parts_of_a_treebank_share_the_rules_of_the_largest(corpus, trees):
    for name, part in ("dev", trees[:20]), ("train", trees[20:]):
        corpus.with_name(f"{name}.mrg").write_text("".join(part), encoding="utf-8")
    assert "rules: train/rules.toml" in extract("dev.mrg", "train.mrg", "--each").stdout
    dev, train = (signature(corpus.parent / "out" / name) for name in ("dev", "train"))
    assert dev["rules_text"] == train["rules_text"] and "from 60 sentences" in dev["rules_text"]


def test_the_parts_of_a_split_get_the_rules_of_its_training_part(corpus):
    for part in "train", "test":
        extract(corpus, "--split", f"pcc:{part}", out=part)
    train, test = (signature(corpus.with_name(part))["rules_text"] for part in ("train", "test"))
    assert train == test and "from 64 sentences" in test


def test_other_commands_find_the_same_heads(corpus, folder):
    restored = invoke("restore", folder, "--functions", "--to", "conllu").stdout
    converted = invoke("convert", corpus, "--to", "conllu").stdout

    def heads(text):
        return [row[6] for row in map(str.split, text.splitlines()) if row and row[0].isdigit()]

    assert heads(restored) == heads(converted) and root_of_first(restored) == "reads"
    assert "Rules: learned" in invoke("annotate", corpus).stderr


def test_a_model_keeps_its_rules_when_the_folder_is_gone(folder):
    assert "80 of 80 sentences replay" in invoke("check", folder).stdout
    assert "\nreads\t<xNP xNP>" in invoke("export", folder, "--to", "frames", "--out", "-").stdout
    invoke("train", "pltag", folder, "--out", "model")
    folder.rename("elsewhere")
    result = invoke("parse", "--model", "model", "--to", "conllu", input="Peter reads a book\n")
    assert root_of_first(result.stdout) == "reads"


def test_deep_is_refused_with_its_cause(corpus):
    assert "learned ones have no deep grammar" in extract(corpus, "--deep").stderr


def test_dependency_trees_with_other_tags_keep_their_heads_and_relations(corpus):
    rows = "1\tHunde\t_\tn\t_\t_\t2\tSB\t_\t_\n2\tbellen\t_\tv\t_\t_\t0\tROOT\t_\t_\n\n"
    corpus.with_name("a.conllu").write_text(rows * 10, encoding="utf-8")
    assert "rules: learned" in extract("a.conllu").stdout
    assert "(v_P (:SB) (v <>))" in corpus.with_name("out").joinpath("supertags.tsv").read_text()


def test_a_dev_folder_with_rules_of_its_own_is_refused(corpus, folder, trees):
    corpus.with_name("dev.mrg").write_text("".join(trees[:20]), encoding="utf-8")
    extract("dev.mrg", out="dev")
    with pytest.raises(TreegraftError, match="cut by other rules"):
        check_learned_alike(folder, "dev")
    extract("dev.mrg", "--rules", "out/rules.toml", out="dev")
    check_learned_alike(folder, "dev")


@pytest.mark.parametrize("name", ["my.toml", "my.rules"])
@pytest.mark.parametrize("command", [["learn"], ["import", "table"]])
def test_a_rule_file_is_replaced_only_by_force(corpus, command, name):
    corpus.with_name("table").write_text("xnp right xnn\n")
    (mine := corpus.with_name(name)).write_text("# my edits")
    with pytest.raises(TreegraftError, match="--force"):
        invoke("rules", *command, corpus, "-o", name)
    assert mine.read_text() == "# my edits"
    invoke("rules", *command, corpus, "-o", name, "--force")
    assert "[[head]]" in mine.read_text()


def test_no_other_command_replaces_a_rule_file(corpus, folder):
    with pytest.raises(TreegraftError, match="--force"):
        invoke("convert", corpus, "--to", "bracket", "-o", "out/rules.toml")


def test_rules_can_be_learned_under_a_corrected_dialect(corpus):
    corpus.write_text("(S (NP:ON (N:HD a)) (VP:HD (V:HD b)))\n" * 30)
    extract(corpus)
    with corpus.with_name("out").joinpath("rules.toml").open("a") as file:
        file.write('[dialect]\nfunctions = "NP-SBJ"\n')
    assert "--dialect out/rules.toml -o new.toml" in extract(corpus).stderr
    assert "NP:ON" in invoke("rules", "labels", corpus, "--dialect", "out/rules.toml").stdout
    invoke("rules", "learn", corpus, "--dialect", "out/rules.toml", "-o", "new.toml")
    assert "WARNING" not in extract(corpus, "--rules", "new.toml").stdout
    assert "(VP:HD " in corpus.with_name("out").joinpath("supertags.tsv").read_text()


def test_a_mistyped_function_is_refused(corpus, folder):
    path = folder / "rules.toml"
    path.write_text(path.read_text().replace('"*-SBJ"', '"*-SJB"'))
    assert "unknown function 'SJB'" in extract(corpus).stderr


def test_a_rule_file_that_cannot_be_decoded_is_to_be_saved_again(corpus):
    corpus.with_name("my.toml").write_bytes("# ändrad här\n".encode() + b"# \xe4ndrad\n")
    assert "save it as UTF-8" in extract(corpus, "--rules", "my.toml").stderr


def test_a_rules_toml_is_named_with_its_folder(corpus, folder):
    assert "rules: out/rules.toml;" in extract(corpus, "--rules=out/rules.toml", out="b").stdout


def test_a_second_treebank_after_the_sample_gets_a_warning(corpus):
    english = "(S (NP (PRP It)) (VP (VBZ is)))\n" * 200
    corpus.write_text(english + "(S (NP (PN Det)) (VP (VBFIN är)))\n" * 50, encoding="utf-8")
    assert "do not know the tags of 20% of the words, most often PN" in extract(corpus).stdout
