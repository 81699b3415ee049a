"""Bracket dialects are recognised from the content, and plain Penn is never taken for one."""

from io import StringIO
from pathlib import Path

import pytest
from read_text import shown

from treegraft.errors import Problem, TreegraftError
from treegraft.formats import READERS, Corpus
from treegraft.formats.files import encoding as recognition
from treegraft.jobs.convert import convert
from treegraft.jobs.extract import ExtractOptions, extract
from treegraft.jobs.writing import Output
from treegraft.report.summary import summary
from treegraft.store.derivations import read_derivations

CASES = Path(__file__).parent / "dialects"


@pytest.fixture
def corpus_of(tmp_path):
    def corpus_of(text):
        (tmp_path / "file").write_text(text, "utf-8")
        return Corpus([tmp_path / "file"])

    return corpus_of


@pytest.fixture
def read(corpus_of):
    return lambda text: list(corpus_of(text).sentences())


@pytest.mark.parametrize(
    ("name", "id", "words", "lemmas", "tags"),
    [
        ("bare-punctuation.ptb", "bare-punctuation-1", "vugo blica .", "", "n v-fin ."),
        ("bracketed-words.bracket", "bracketed-words-1", "wug blik", "", "NN VB"),
        ("ctb-sgml.fid", "1", "小猫 睡觉", "", "NN VV"),
        ("id-column.mrg", "s1", "wug blicks", "", "NN VBZ"),
        ("tueba.penn", "tueba-1", "Zorp blickt Wugs .", "", "NE VVFIN NN $."),
        ("word-and-lemma.tbf", "word-and-lemma-1", "vugos blica", "vugo blicar", "NN VB"),
        ("word-lemma.psd", "TOY,.1", "vuggur blikkaði .", "vugg blikka .", "N VBDI ."),
    ],
)
def test_each_case_is_extracted_with_no_option(tmp_path, name, id, words, lemmas, tags):
    stats = extract(Corpus([CASES / name]), tmp_path / "out", ExtractOptions("generic"), 1)
    first, *_ = read_derivations(tmp_path / "out")
    columns = [" ".join(column or ()) for column in (first.words, first.lemmas, first.tags)]
    assert (first.id, *columns) == (id, words, lemmas, tags)
    assert (tmp_path / "out" / "problems.tsv").read_text("utf-8").count("\n") == 1
    assert "Bracket dialect: " in summary(stats, "")


@pytest.mark.parametrize(
    ("label", "category", "functions"),
    [
        ("SUBJ+np", "np", ("SUBJ",)),
        ("PRT-AUX<+v-inf", "v-inf", ("PRT_AUX<",)),
        ("ADVL/N<[+1]+pp", "pp", ("ADVL", "N<[+1]")),
        ("P+vp-", "vp", ("P",)),
        ("-P+vp", "vp", ("P",)),
        ("NX:OA-MOD", "NX", ("OA_MOD",)),
        ("R-SIMPX:--", "R-SIMPX", ()),
        ("NX=ORG:ON", "NX", ("ORG", "ON")),
        ("SUBJ:np", "np", ("SUBJ",)),
    ],
)
def test_functions(read, label, category, functions):
    [sentence] = read(f"({label} ({label} x))")
    labels = [(node.label.category, node.label.functions) for node in sentence.tree.nodes()]
    assert labels == [(category, functions)] * 2


def test_convert_keeps_lemmas_and_counts_what_it_cannot_keep():
    corpus = Corpus(
        [CASES / "word-lemma.psd", CASES / "bare-punctuation.ptb", CASES / "id-column.mrg"]
    )
    trees = convert(corpus, Output("bracket"), file := StringIO(), pytest.fail, jobs=1)
    assert "(VBDI##lem=blikka## blikkaði)" in file.getvalue()
    assert trees.losses["sentence ids left out"] == 2
    assert trees.losses["tags whose own hyphen now looks like that of their function"] == 1


def test_a_bracket_as_a_tag_with_a_function(read):
    [sentence] = read('(VROOT:--($(:-- ")(NX:--(NN:HD Tee)))')
    assert sentence.tags() == ["$(", "NN"]


def test_lemmas_after_a_hyphen(read):
    leaves = "(N E-mails-e-mail) (VB fór-fara) (N dag$-dagur) (, -) (, ---) (NP *T*-1) (. .-.)"
    [sentence] = read(f"( (IP {leaves} (CODE {{COM:a-b}})) (ID A-B,1))")
    assert (sentence.id, sentence.words) == ("A-B,1", ["E-mails", "fór", "dag$", "-", "-", "."])
    assert sentence.lemmas == ["e-mail", "fara", "dagur", "", "-", "."]


def test_lemmas_in_a_column_and_bare_empty_elements(read):
    [sentence] = read("( (S (sn.e-SUJ *0*) (v vino venir) (Fz * *) (Fz | |)))")
    assert shown(sentence) == "( (S (sn.e-SUJ (-NONE- *0*)) (v vino) (Fz *) (Fz |)))"
    assert sentence.lemmas == ["venir", "*", "|"]


def test_tags_after_their_words(read):
    [sentence] = read("(S (NP-SBJ *pro*) (NP 1/2/NNU 그/NPN+은/PAU) (VP 가/VV + 다/EF) ./SFN)")
    assert shown(sentence) == (
        "(S (NP-SBJ (-NONE- *pro*)) (NP (NNU 1/2) (NPN+PAU 그+은)) (VP (VV+EF 가+다)) (SFN .))"
    )


def test_brackets_as_words_before_their_tags(read):
    [sentence] = read("(NP (L (/SS) (NP 학생/NNG + 이/JKS) (R )/SS))")
    assert sentence.words == ["(", "학생+이", ")"]


def test_words_in_brackets_of_their_own(read):
    empty = "(NP-SBJ (*-1)) (SBAR (0) (NP (*T*-2)) (NP (-NONE- *)))"
    words = "(NN (rumah sakit)) (CD (0)) (SYM (*)) (NN (a)) (NN (b)) (NN (c))"
    [sentence] = read(f"(S {empty} {words})")
    assert sentence.words == ["rumah sakit", "0", "*", "a", "b", "c"]
    kinds = [node.label.empty_word for node in sentence.tree.nodes() if node.label.empty]
    assert sorted(kinds) == ["*", "*-1", "*T*-2", "0"]


def test_several_words_under_one_tag(read):
    [problem] = read("(S (NP (N-H Học sinh)) (V-H học))")
    assert "'Học sinh' is several words under one label" in problem.why


def test_a_forced_colon_parts_any_function(corpus_of):
    corpus = corpus_of("(NP:nom (N Pies))")
    corpus.dialect = {"functions": "NP:SBJ"}
    [sentence] = corpus.sentences()
    assert shown(sentence) == "(NP-nom (N Pies))"


def test_convert_and_evalb_name_the_dialect_and_evalb_compares_whole_words(run, tmp_path):
    gold, test = tmp_path / "gold", tmp_path / "test"
    gold.write_text("(S (N wa-toto) (. .-.))")
    test.write_text("(S (N wa-zee) (. .-.))")
    dialect = 'in the bracket dialect lemmas = "word-lemma"\n'
    assert run("convert", gold, "--to", "bracket").stderr.endswith(f"read {gold} {dialect}")
    result = run("evalb", gold, test)
    assert result.returncode == 2 and f"read {gold} and {test} {dialect}" in result.stderr
    assert "'wa-toto' against 'wa-zee'" in result.stderr


def test_evalb_is_given_the_dialect_of_each_file(run, tmp_path):
    gold, test, rules = tmp_path / "gold", tmp_path / "test", tmp_path / "my.toml"
    gold.write_text("(S (NP:nom (N Pies)) (V szczeka))")
    test.write_text("(S (NP (N Pies)) (V szczeka))")
    rules.write_text('[dialect]\nfunctions = "NP:SBJ"\n')
    perfect = "FMeasure       = 100.00"
    assert perfect not in run("evalb", gold, test).stdout
    assert perfect in run("evalb", gold, test, "--dialect", rules).stdout
    assert perfect in run("evalb", test, gold, "--test-dialect", rules).stdout


TREE = "(S (NP (NN wug))\n   (VP (VBZ blicks)))"


@pytest.mark.parametrize(
    "layout",
    [
        "{id}\t{tree}\n",
        "{id}  {tree}\n",
        "{id}\n{tree}\n\n",
        "#7 {id} Wug blicks (really).\n\n    {tree}\n",
        "<P>\n<S ID={id}>\n{tree}\n</S>\n</P>\n",
        '<p><su id="{id}"> {tree} </su></p>\n',
    ],
)
def test_ids_outside_the_trees(corpus_of, layout):
    trees = {"a1-1": TREE, "a1-2": TREE[:-1], "a1-3": TREE}
    text = "A title\n" + "".join(layout.format(id=id, tree=tree) for id, tree in trees.items())
    corpus = corpus_of(text)
    first, broken, last = corpus.sentences()
    assert (first.id, broken.id, last.id, last.words) == (*trees, ["wug", "blicks"])
    assert "(S (NP" in text.split("\n")[broken.line - 1]

    def records(*blocks):
        return list(READERS["bracket"].records(corpus.sources[0], blocks))

    for cut in range(text.index("(VP"), len(text)):
        assert records(text[:cut], text[cut:]) == records(text), cut


def test_an_open_first_word_is_mended_where_ids_show_the_end_of_its_tree(read):
    lines = [
        "#1 A1-1 Ana",
        "(UTT+prop Ana",
        "#2 A1-2 P. Vem",
        "",
        "   (UTT+n P. (STA+fcl (P+v Vem))",
    ]
    first_note, first, second_note, second, _ = read(
        "\n".join([*lines, "#3 A1-3", TREE.replace("(", "(H+")])
    )
    assert [(note.status, note.line) for note in (first_note, second_note)] == [
        ("repaired", 2),
        ("repaired", 5),
    ]
    assert (shown(first), shown(second)) == ("(prop-UTT Ana)", "( (n-UTT P.) (fcl-STA (v-P Vem)))")


@pytest.mark.parametrize(
    "text",
    [
        "(INTJ (UH Bye-bye))",
        "(NP (JJ so-so) (NN ping-pong) (NN know-how))",
        "(S (NP (NNP Bora-Bora)) (VP (VBZ re-reads) (ADJP (JJ well-worn))) (. .))",
        "( (FRAG (ADJ so-so) (. .)) (ID A,1))",
        "(NP (SYM\n<b>))",
        "(NP (NNP AC/DC))",
        "(NP (CD 10:30) (: :) (SYM +) (NN C++))",
        "(S+VP (VB Go) (ADVP (RB away)))",
        "(PP (P+D du) (NC+ (N pomme) (P+D+X de)))",
        "(VP (PV+PVSUFF_SUBJ:3MS kataba) (NP (DET+NOUN Al+kitAb)))",
        "(VERBP (NOUNP-nsubj:pass (NOUN x)) (VERB y))",
        "(S (NP Ada Smith) (VP saw Sam))",
        "(S (NP (NN x) (, ,)) (.))",
        "(NP (NN I/O) (NN TCP/IP))",
        "(S (NP:nom (N Pies)) (VP:fin (V goni) (NP:acc (N kota))))",
        "(S:fin (NP:nom (N:sg Pies)) (VP:fin (V:sg śpi)))",
        "(S (NP:1 (N Pies)) (VP (V goni) (NP:2 (N kota))))",
        "(S (NP-SBJ (NN a)) (PP-LOC:IN (IN in) (NP-OBJ:X (NN c))))",
        "(IP (NP+ADJ (N+D kitab+u)) (VP (V+PRO qara+a)))",
        "(S (A wa-wili) (A ki-kubwa) (A m-moja) (V a-na-andika) (A vi-vyema) (N ma-ma))",
        "( (IP (N bala-ba) (N tu-ta) (V ki-ka-m)) (ID X,1))",
        "(S (N-H sạch sẽ) (A-H vui vẻ))",
        "Part1\n(S (NP (NN x)))",
        "# 1 A1-1\n(S (NP (NN x)))\n#2 (S (NP (NN <b>)))",
    ],
)
def test_what_only_looks_like_a_dialect(corpus_of, text):
    corpus = corpus_of(text)
    assert list(corpus.records()) and corpus.conventions() is None


def test_a_table_of_supertags_is_no_treebank(read):
    with pytest.raises(TreegraftError, match="not in a known treebank format"):
        read("t1\t(S (NP) (VP (VBZ <>)))\tinitial\nt2\t(NP (NN <>))\tinitial\n")


@pytest.mark.parametrize(
    ("text", "setting", "words"),
    [
        ("( (IP (N a-a) (. .-.)) (ID X))", 'lemmas = "none"', ("a-a", ".-.")),
        ("(S (NN went-go))", 'lemmas = "word-lemma"', ("went",)),
        ("(S (NN x) (, ,) (.))", 'punctuation = "(.)"', ("x", ",", ".")),
    ],
)
def test_a_rule_file_overrides_what_is_recognised(corpus_of, tmp_path, text, setting, words):
    (rules := tmp_path / "my.toml").write_text(f"[dialect]\n{setting}\n")
    extract(corpus_of(text), tmp_path / "out", ExtractOptions(str(rules)), 1)
    assert [derivation.words for derivation in read_derivations(tmp_path / "out")] == [words]


def test_sinica(read):
    tree = "S(theme:NP(Head:Nhaa:我們)|Head:VA4[+ASP]:走)"
    lines = [f"#1:1.[7] {tree}# 。(PERIODCATEGORY)", f"#2:2.[8] {tree[:-1]}|x)#", tree]
    first, broken, last = read("\n".join(["Sample (1)", *lines]))
    assert shown(first) == "( (S (NP-theme (Nhaa-Head 我們)) (VA4-Head 走)) (PERIODCATEGORY 。))"
    assert (first.id, first.morphology, last.words) == ("1:1.[7]", ["", "+ASP", ""], ["我們", "走"])
    assert (broken.line, broken.id, broken.status) == (3, "2:2.[8]", "rejected")


@pytest.mark.parametrize(("unsure", "encoding"), [("lèxic", "cp1252"), ("była żółć", "cp1250")])
def test_a_file_with_few_accents_takes_its_neighbours_encoding(
    tmp_path, monkeypatch, unsure, encoding
):
    """But only if they have its letters, which the Polish file's neighbour does not."""
    best_guess = recognition._best_guess
    monkeypatch.setattr(
        recognition,
        "_best_guess",
        lambda words, *rest: best_guess(words, *rest)._replace(sure=len(words) > 2),
    )
    for name, text in ("a", unsure.encode(encoding)), ("b", "très été père".encode("cp1252")):
        leaves = b" ".join(b"(N %s)" % word for word in text.split())
        (tmp_path / name).write_bytes(b"(NP %s)" % leaves)
    first, _ = Corpus([tmp_path]).sentences()
    assert isinstance(first, Problem) if encoding == "cp1250" else first.words == [unsure]


def test_icepahc_has_its_lemmas(corpora):
    sentences = list(Corpus([corpora / "icepahc" / "2008.mamma.nar-fic.psd"]).sentences())
    lemmas = [lemma for sentence in sentences for lemma in sentence.lemmas]
    assert sentences[0].words == ["Við", "kysstumst", "."]
    assert lemmas.count("") < len(lemmas) / 100
