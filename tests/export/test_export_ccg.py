"""The files of `export --to ccg`, as their readers see them."""

from collections import Counter

import pytest
from ccg_oracle import read_auto, unsound_steps
from exported import contents, lines
from nltk.ccg import chart, lexicon

from treegraft.errors import TreegraftError
from treegraft.export.ccg import token
from treegraft.store.tables import read_table

GIVE = "(S (NP-SBJ (PRP I)) (VP (VBP give) (NP (PRP them)) (NP (NN money))))\n"
TRY = """(S (NP-SBJ-1 (PRP we)) (VP (VBP try) (S (NP-SBJ (-NONE- *-1))
    (VP (TO to) (VP (VP (VB sing)) (CC and) (VP (VB dance)))))) (. .))\n"""
THAT = """(S (NP-SBJ (PRP we)) (VP (VBP like) (NP (NP (JJ ripe) (NNS figs)) (SBAR
    (WHNP-1 (WDT that)) (S (NP-SBJ (PRP you)) (VP (VBP sell) (NP (-NONE- *T*-1))))))))\n"""
STRAY_TRACE = "(S (NP-SBJ (PRP I)) (VP (VBP eat) (NP (-NONE- *T*-1))))\n"


def meanings(folder, sentence):
    entries = lexicon.fromstring((folder / "lexicon.nltk").read_text("utf-8"), True)
    parses = chart.CCGChartParser(entries, chart.DefaultRuleSet).parse(sentence.split())
    return {str(tree.label()[0].semantics()) for tree in parses}


def test_the_format_is_that_of_ccgbank(folder_of, export):
    out = export(folder_of("(NP (DT the) (JJ old) (NN dog))", deep=True), "ccg")
    assert lines(out / "derivations.auto") == [
        "ID=corpus-1 PARSER=GOLD NUMPARSE=1",
        "(<T NP 1 2> (<L NP[nb]/N DT DT the NP[nb]_1/N_1>) "
        "(<T N 1 2> (<L N/N JJ JJ old N_1/N_1>) (<L N NN NN dog N>) ) ) ",
    ]


def test_no_word_has_a_character_at_which_readers_cut(folder_of, export):
    out = export(folder_of("(NP (NN p>) (NN <q))", deep=True), "ccg")
    tree = read_auto(lines(out / "derivations.auto")[1])
    assert [node.word for node in tree.nodes() if node.word] == ["p-RAB-", "-LAB-q"]


def test_nltk_composes_the_meanings(folder_of, export):
    out = export(folder_of(GIVE + TRY + THAT, deep=True), "ccg")
    assert meanings(out, "I give them money") == {"give(i_,them,money)"}
    assert "try(we,to(and_(sing(we),dance(we))))" in meanings(out, "we try to sing and dance .")
    assert "like(we,that(ripe(figs),sell(you,ripe(figs))))" in meanings(
        out, "we like ripe figs that you sell"
    )


def test_nltk_reads_awkward_words(folder_of, export):
    words = ["#", "--", "=>", "a->b", "::", ":-", "{x}", "x", "e1", "all", "3\\/4", "&", "-LRB-"]
    trees = "".join(f"(S (NP-SBJ (NN {word})) (VP (VBZ {word})))\n" for word in words)
    out = export(folder_of(trees, deep=True), "ccg")
    for word in words:
        (meaning,) = meanings(out, f"{token(word)} {token(word)}")
        name = meaning.partition("(")[0]
        assert meaning == f"{name}({name})"


def test_unconverted_sentences_are_listed(folder_of, export, capsys):
    out = export(folder_of(GIVE + STRAY_TRACE, deep=True), "ccg")
    cause = "the filler of a trace of NP is not above it"
    assert lines(out / "unconverted.tsv")[1:] == [f"corpus-2\t{cause}\tI eat"]
    assert lines(out / "type-changes.tsv")[1:] == ["N => NP\t1"]
    assert "Converted 1 of 2 sentences" in capsys.readouterr().err


def test_a_folder_that_is_not_deep_is_refused(folder_of, export, tmp_path):
    with pytest.raises(TreegraftError, match="treegraft extract CORPUS --deep"):
        export(folder_of(GIVE, traces=True), "ccg")
    assert not (tmp_path / "out.ccg").exists()


def test_rules_without_a_deep_grammar_give_a_plain_one(folder_of, export, capsys):
    out = export(folder_of(GIVE, rules="generic"), "ccg")
    assert "say nothing of CCG" in capsys.readouterr().err
    assert "money(them(give(i_)))" in meanings(out, "I give them money")


@pytest.mark.parametrize("sample", ["english.mrg", "french.xml", "german.xml"])
def test_every_step_of_a_sample_is_sound_and_counted(extracted, export, sample):
    out = export(extracted(sample, "--deep"), "ccg")
    trees = list(map(read_auto, lines(out / "derivations.auto")[1::2]))
    assert len(lines(out / "unconverted.tsv")) - 1 <= len(trees) / 20
    assert not [step for tree in trees for step in unsound_steps(tree)]
    listed = Counter()
    for row in read_table(out / "lexicon.tsv"):
        listed[row["category"]] += int(row["count"])
    assert listed == Counter(node.label for tree in trees for node in tree.nodes() if node.word)


def test_jobs_change_no_byte(folder_of, export, tmp_path):
    folder = folder_of((GIVE + TRY + THAT + STRAY_TRACE) * 150, deep=True)
    one, two = (export(folder, "ccg", "--jobs", n, out=tmp_path / str(n)) for n in (1, 2))
    assert all((two / path.name).read_bytes() == data for path, data in contents(one).items())
