"""CoNLL-U: its arcs become phrases, and every field comes back."""

import json
import random

import pytest
from dependencies import conllu
from helpers import derivation_of, sentence_of
from in_process import invoke, trained

from treegraft.errors import Problem, TreegraftError
from treegraft.formats import Corpus
from treegraft.formats.brackets.writer import bracketed
from treegraft.formats.registry import recognised_format
from treegraft.tag import restore

DOGS = conllu("Old ADJ 2 amod, dogs NOUN 3 nsubj, nap VERB 0 root")
RICH = """\
# newdoc id = d1
# sent_id = s1
# text = Im (Bus) 10 000, Eva _
0.1 geht gehen VERB _ _ _ _ 0:root _
1-2 Im _ _ _ _ _ _ _ SpaceAfter=No
1 In in ADP APPR _ 4 case 4:case _
2 dem der DET ART Gender=Masc|Case=Dat 4 det _ _
3 ( ( PUNCT $( _ 4 punct _ SpaceAfter=No
4 Bus Bus NOUN NN _ 0 root 0.1:obl Gloss=a~bus
4.1 _ _ _ _ _ _ _ 0.1:conj _
5 10~000 10~000 NUM CARD _ 7 nsubj:pass _ _
6 # -- SYM -- _ 4 HD _ _
7 _ _ _ v-fin _ 0 LOC-PRD _ _
8 Eva Eva PROPN _ _ 7 -- _ _

"""
RICH = "".join(
    line if line.startswith("#") else line.replace(" ", "\t").replace("~", " ")
    for line in RICH.splitlines(keepends=True)
)


@pytest.fixture
def saved(tmp_path):
    def saved(text, name="a.conllu"):
        (path := tmp_path / name).write_text(text, "utf-8", newline="")
        return path

    return saved


def round_trip(path, *options):
    folder = path.with_name("out")
    invoke("extract", path, "--out", folder, "-j1", *options)
    assert "replay word by word" in invoke("check", folder, "-j1").stdout
    stats = json.loads((folder / "stats.json").read_bytes())
    assert stats["exact"] == stats["read"]
    return invoke("restore", folder, "--functions", "--to", "conllu", "-j1").stdout


def test_a_word_with_dependents_projects_a_phrase():
    assert bracketed(sentence_of(DOGS, "conllu")) == (
        "(VROOT (VERBP-root (NOUNP-nsubj (ADJ-amod Old) (NOUN-HD dogs)) (VERB-HD nap)))"
    )


def test_core_dependents_fill_slots_and_the_others_adjoin():
    text = conllu("It PRON 3 nsubj:pass, was AUX 3 aux:pass, sold VERB 0 root, . PUNCT 3 punct")
    derivation = derivation_of(sentence_of(text, "conllu"), "ud")
    assert derivation.supertags == (
        "(:nsubj:pass~ (PRON <>))",
        "(VERBP* (:aux:pass~ (AUX <>)))",
        "(VERBP (:nsubj:pass) (VERB <>))",
        "(VERBP* (:punct~ (PUNCT <>)))",
    )
    assert derivation.families[2] == "NP:subject NP:object"


def test_supertags_alone_give_the_relations():
    derivation = derivation_of(sentence_of(DOGS, "conllu"), "ud")
    derivation.functions = None
    wanted = "(VERBP (NOUNP-nsubj (ADJ-amod Old) (NOUN dogs)) (VERB nap))"
    assert bracketed(restore(derivation)) == wanted


@pytest.mark.parametrize("rules", ["ud", "generic"])
def test_every_field_comes_back_under_any_rules(saved, rules):
    assert round_trip(saved(RICH), "--rules", rules) == RICH


def test_no_option_of_restore_costs_relations(saved, tmp_path):
    round_trip(saved(DOGS), "--style", "classic")
    assert invoke("restore", tmp_path / "out", "--to", "conllu", "--added").stdout.endswith(DOGS)


def test_convert_keeps_every_field_or_counts_it(saved):
    result = invoke("convert", saved(RICH + RICH), "--to", "conllu", "--rules", "ud")
    assert result.stdout == RICH + RICH.replace("= s1", "= s1-2")
    losses = invoke("convert", saved(RICH), "--to", "export").stderr
    assert "multiword tokens and empty nodes left out: 3" in losses
    assert "values in the column MISC left out: 2" in losses


@pytest.mark.parametrize("style", ["mixed", "classic"])
def test_random_forests_come_back_with_their_crossing_arcs(saved, style):
    rng, text = random.Random(0), ""
    for number in range(60):
        order = rng.sample(range(1, (length := rng.randint(1, 9)) + 1), length)
        heads = {word: rng.choice([0, *order[:at] * 4]) for at, word in enumerate(order)}
        tags, relations = ["NOUN", "VERB", "PUNCT"], ["obj", "nsubj", "aux", "punct", "obl:tmod"]
        rows = [f"w {rng.choice(tags)} {heads[n]} {rng.choice(relations)}" for n in sorted(heads)]
        text += f"# sent_id = {number}\n{conllu(','.join(rows))}"
    assert round_trip(saved(text), "--style", style) == text


def test_the_german_treebank_comes_back_byte_for_byte(corpora, saved):
    blocks = (corpora / "ud-german/de_gsd-ud-dev.conllu").read_text("utf-8").split("\n\n")
    text = "".join(f"{block}\n\n" for block in blocks[:-1:5])
    assert round_trip(saved(text)) == text


def test_our_own_output_is_read(samples, saved):
    text = invoke("convert", samples / "german.xml", "--to", "conllu").stdout
    assert round_trip(saved(text), "--rules", "generic") == text


def test_arcs_survive_a_format_of_phrases(saved):
    export = invoke("convert", saved(DOGS), "--to", "export").stdout
    assert invoke("convert", saved(export, "b"), "--to", "conllu").stdout.endswith(DOGS)


def test_a_parser_takes_conllu_and_gives_heads_and_relations(saved, tmp_path):
    rows = conllu("Dogs NOUN 2 nsubj, chase VERB 0 root, 10~000 NUM 4 nummod, cats NOUN 2 obj")
    rows = rows.replace("~", " ")
    invoke("extract", saved(rows * 5 + DOGS * 5), "--out", tmp_path / "out", "-j1")
    model = trained(tmp_path / "out", tmp_path / "model")
    parsed = invoke("parse", saved(rows), "--model", model, "--to", "conllu", "-j1").stdout
    assert parsed.endswith(rows)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text.rstrip(),
        lambda text: "My treebank\n\n" + text,
        lambda text: "ID\tFORM\tLEMMA\n" + text,
        lambda text: text.replace("\n", "\t\t\n"),
        lambda text: text.replace("\t_\t_\n", "\n"),  # CoNLL-X without its last columns
        lambda text: text.replace("\t_\t", "\t\t"),
    ],
)
def test_files_as_people_save_them(saved, change):
    found = [s for s in Corpus([saved(change(DOGS * 2))]).sentences() if not isinstance(s, Problem)]
    wanted = sentence_of(DOGS, "conllu")
    assert [(bracketed(s), s.conllu) for s in found] == [(bracketed(wanted), wanted.conllu)] * 2


@pytest.mark.parametrize(
    ("old", "new", "line", "why"),
    [
        ("3\tnsubj", "1\tnsubj", 5, "phrase of word 1 is its own ancestor"),
        ("3\tnsubj", "2\tnsubj", 6, "phrase of word 2 is its own ancestor"),
        ("3\tnsubj", "4\tnsubj", 6, "the HEAD '4' is no number from 0 to 3"),
        ("3\tnsubj", "_\tnsubj", 6, "the HEAD '_' is no number from 0 to 3"),
        ("\tnsubj", "", 6, "9 columns instead of 10"),
        ("dogs", "", 6, "the FORM is empty"),
        ("2\tdogs", "4\tdogs", 6, "the ID is '4' instead of 2"),
        ("3\tnap", "1\tnap", 7, "a blank line must end each sentence"),
        ("3\tnap", "3-4\tx" + "\t_" * 8 + "\n3\tnap", 5, "the multiword token 'x' has no words"),
    ],
)
def test_a_broken_sentence_is_named_and_costs_no_other(saved, old, new, line, why):
    first, problem, last = Corpus([saved(DOGS + DOGS.replace(old, new) + DOGS)]).sentences()
    assert first.words == last.words == ["Old", "dogs", "nap"]
    assert (problem.status, problem.line) == ("rejected", line)
    assert why in problem.why


@pytest.mark.parametrize(("length", "why"), [(1_500, "levels deep"), (5_001, "limit of 5,000")])
def test_limits(saved, length, why):
    chain = conllu(",".join(f"w X {head} dep" for head in range(length)))
    (problem,) = Corpus([saved(chain)]).sentences()
    assert why in problem.why


def test_a_damaged_remainder_is_reported(saved, tmp_path):
    round_trip(saved(RICH), "--rules", "ud")
    text = (tmp_path / "out/derivations.conllup").read_text("utf-8")
    with pytest.raises(TreegraftError, match="every sentence was rejected"):
        invoke("restore", saved(text.replace('"APPR",', "")), "--to", "conllu", "--rules", "ud")


def test_other_tables_are_no_treebanks(extracted):
    assert recognised_format((extracted() / "derivations.conllup").read_text("utf-8")) is None
    assert recognised_format("\t".join("abcdefghij") + "\n" + "\t".join("1" * 10) + "\n") is None


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("# s1\n1\tGo\tgo\tv\t-\t0\tHED", "its rows have 7 columns"),
        ("1  Go  go  VERB  VB  _  0  root  _  _", "parted by spaces"),
        ("# global.columns = ID FORM HEAD\n1\tGo\t0", "CoNLL-U Plus"),
        ("1\tGo\tgo\tgo\tVB\tVB\t_\t_\t0\t0\tROOT\tROOT\t_\t_", "CoNLL-2009"),
        ("Dogs\tNNS\t2\nnap\tVBP\t0", "Malt-TAB"),
        ("1 Read chapter 2\n2 Rest", r"known treebank format \(tigerxml"),
    ],
)
def test_a_near_format_is_refused_with_the_cause(saved, row, cause):
    with pytest.raises(TreegraftError, match=cause):
        list(Corpus([saved(f"{row}\n")]).records())


@pytest.mark.parametrize(("trees", "format"), [(1, "conllu"), (9, "conllu"), (10, "bracket")])
def test_examples_do_not_displace_dependencies(saved, tmp_path, trees, format):
    saved(f"{DOGS}\n" * 20), saved("To do\n" + "(NP (DT the) (NN dog))\n" * trees, "notes.txt")
    corpus = Corpus([tmp_path])
    list(corpus.records())
    assert [source.format for source in corpus.sources] == [format]


def test_in_a_folder_phrases_come_before_dependencies(saved, tmp_path):
    saved(DOGS), saved("A treebank (of dogs).", "README.md")
    assert len([s for s in Corpus([tmp_path]).sentences() if not isinstance(s, Problem)]) == 1
    saved("(S (NP (JJ Old) (NNS dogs)) (VBP nap))", "a.mrg")
    corpus = Corpus([tmp_path])
    list(corpus.records())
    assert [source.format for source in corpus.sources] == ["bracket"]
