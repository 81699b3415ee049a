"""`treegraft rules labels`, `score` and `import`."""

import pytest
from dependencies import conllu
from helpers import sentence_of
from in_process import invoke

from treegraft.annotate import Annotator, load_rules
from treegraft.errors import RuleError, TreegraftError

TREES = """
( (S (NP-SBJ-1 (NNS Dogs)) (VP (MD can) (VP (VB nap) (NP (-NONE- *-1))))))
( (S (NP-SBJ (-LRB- -LRB-) (NNS Cats)) (VP (VBP nap))))
"""
CAN = "Dogs NNS 2 dep, can MD 0 root, nap VB 2 dep"
CATS = "( X 2 dep, Cats NNS 3 dep, nap VBP 0 root"
TABLE = """% a comment
vp  right-to-left  vb  md
np  LEFTDIS  nns  nn  $(
Np  right  jj
nx  like  NP
vpinf  right
"""


@pytest.fixture
def saved(tmp_path):
    def saved(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return saved


def rows_of(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_labels_are_counted_as_rules_see_them(saved):
    rows = rows_of(invoke("rules", "labels", saved("a.mrg", TREES)))
    assert rows[:2] == ["Categories: 3", "VP 3 can nap | nap"]
    assert {"Tags: 5", "NNS 2 Dogs | Cats", "Functions: 1", "SBJ 2 Dogs | -LRB- Cats"} <= set(rows)


def test_score_finds_sentences_by_their_words_and_names_the_rule(saved):
    gold = saved("gold", conllu(CATS, "Rain NN 0 root", CAN))
    corpus = saved("a.mrg", TREES + "(NP (NN Snow))")
    rows = rows_of(invoke("rules", "score", corpus, "--dependencies", gold, "--rules", "ptb"))
    assert rows[1:4] == [
        "Sentences with gold heads 66.67% 2 of 3",
        "Words with the gold head 50.00% 3 of 6",
        "Phrases with the gold head child 75.00% 3 of 4",
    ]
    assert rows[-1] == "1 VP VP MD verb phrase can nap"


@pytest.mark.parametrize(
    ("gold", "why"),
    [
        (conllu("Rain NN 0 root"), "has no sentence with the words"),
        (TREES, "must be CoNLL-U"),
        (conllu(CAN, CATS.replace("3", "7")), "gold:6: the HEAD '7'"),
    ],
)
def test_score_refuses_unfit_dependencies(saved, gold, why):
    with pytest.raises(TreegraftError, match=why):
        invoke("rules", "score", saved("a.mrg", TREES), "--dependencies", saved("gold", gold))


@pytest.mark.parametrize("rules", ["ptb", "ptb-deep"])
def test_rules_agree_with_their_own_dependencies(samples, saved, rules):
    corpus, options = samples / "english.mrg", ("--rules", rules)
    text = invoke("convert", corpus, "--to", "conllu", *options).stdout
    assert text.count("\troot\t") == text.count("# sent_id")  # also where conjunctions anchor
    rows = rows_of(
        invoke("rules", "score", corpus, "--dependencies", saved("gold", text), *options)
    )
    assert ["100.00%" in row for row in rows[1:]] == [True] * 3


@pytest.fixture
def head_of(saved):
    def head_of(tree, *corpus):
        text = invoke("rules", "import", saved("table", TABLE), *corpus).stdout
        sentence = sentence_of(tree)
        annotation = Annotator(load_rules(saved("rules.toml", text)))(sentence)
        return sentence.words[annotation.head_words()[sentence.tree]]

    return head_of


@pytest.mark.parametrize(
    "tree",
    [
        "(VP (VB a) (VB head) (MD b))",  # the best label, and then the side
        "(NP (JJ a) (NN head) (NNS b))",  # the side alone
        "(NP (JJ a) (JJ head) (DT b))",  # the second line
        "(NX (DT a) (DT head) (. .))",  # the side of the last line
        "(VP (VB a) (NN-HD head))",
        "(XP (NN head) (XP (NN a)))",
    ],
)
def test_an_imported_table_finds_its_heads(head_of, tree):
    assert head_of(tree) == "head"


def test_a_treebank_gives_the_letter_case(head_of, saved):
    tree = "(VPinf (V a) (V head))"
    assert head_of(tree, saved("a.mrg", tree)) == "head"


@pytest.mark.parametrize(
    ("table", "why"),
    [
        ("S left VP\nNP upwards NN", "table:2: .* not 'upwards'"),
        ("NP", "table:1: after the category"),
        ("NX like NP", "table:1: `like` must name"),
        ("NP left NN*", "table:1: .* cannot be a label"),
        ("% nothing", "has no line with a rule"),
    ],
)
def test_a_faulty_table_is_refused_with_its_line(saved, table, why):
    with pytest.raises(RuleError, match=why):
        invoke("rules", "import", saved("table", table))
