"""The learner finds known analyses, in treebanks whose labels tell it nothing."""

import random
import runpy
from pathlib import Path

import pytest
from helpers import sentence_of

from treegraft.annotate import Annotator, choose_rules, load_rules, parse_rules
from treegraft.annotate.explain import ExplainedTree
from treegraft.errors import TreegraftError
from treegraft.evalb.gold import GoldDependencies
from treegraft.learning import learn_rules, sample, trials
from treegraft.learning.draft import Change, Draft, DraftRule
from treegraft.trees.normalising import normalise

BENCH = runpy.run_path(str(Path(__file__).parents[2] / "bench" / "learning.py"))


def toy_trees(count=300, head_final=False, flat=False):
    """A language in which verbs below v15 take an object, and any verb any number of PPs."""
    rng = random.Random(1)

    def word(tag, different, lowest=0):
        return f"({tag} {tag.lower()}{rng.randrange(lowest, different)})"

    def phrase(label, head, *dependents):
        children = [*reversed(dependents), head] if head_final else [head, *dependents]
        return f"({label} {' '.join(children)})"

    def nominal():
        article = [word("D", 2)] * (rng.random() < 0.6)
        return [
            *article,
            *(word("A", 30) for _ in range(rng.choice([0, 0, 0, 1, 2]))),
            word("N", 90),
        ]

    def noun_phrase():
        if rng.random() < 0.1:
            return f"(NP {noun_phrase()} (C and) {noun_phrase()})"
        return f"(NP {' '.join(nominal())})"

    def verb_phrase():
        if rng.random() < 0.2:
            return phrase("VP", word("V", 42, lowest=40), verb_phrase())
        verb = word("V", 15) if (has_object := rng.random() < 0.5) else word("V", 40, lowest=15)
        places = [
            phrase("PP", word("P", 4), *(nominal() if flat else [noun_phrase()]))
            for _ in range(rng.choice([0, 0, 1, 2]))
        ]
        return phrase("VP", verb, *[noun_phrase()] * has_object, *places)

    return [f"(S {noun_phrase()} {verb_phrase()} (Z .))" for _ in range(count)]


def learned(trees, teacher=None):
    return parse_rules(learn_rules(map(sentence_of, trees), teacher))


def annotated(tree, rules):
    sentence = sentence_of(tree)
    normalise(sentence)
    return ExplainedTree(sentence, Annotator(rules)(sentence)).brackets()


@pytest.fixture(scope="module")
def toy_rules():
    return learned(toy_trees())


@pytest.mark.parametrize(
    "analysis",
    [
        "(S (NP:A (D:M d) (A:M a) (N:H n)) (VP:H (V:H v)) (Z:M .))",
        "(VP (V:H v) (NP:A (N:H n)) (PP:M (P:H p) (NP:A (N:H n))))",
        "(VP (V:M has) (VP:H (V:H v)))",
        "(NP (NP:H (N:H n)) (C:M and) (NP:M (N:H n)))",
    ],
)
def test_heads_and_arguments_from_the_trees_alone(toy_rules, analysis):
    tree = analysis.replace(":H", "").replace(":A", "").replace(":M", "")
    assert annotated(tree, toy_rules) == analysis


def test_it_finds_punctuation_conjunctions_verbs_and_nouns(toy_rules):
    for setting in 'punctuation = "Z"', 'conjunction = "C"', 'verbs = "V"', 'nouns = "N"':
        assert setting in toy_rules.text


def test_each_rule_has_its_count_and_an_example(toy_rules):
    before = toy_rules.text.partition('[[head]]\nname = "head of S"')[0]
    assert "# Used 300 times: (S (NP " in before.rpartition("\n\n")[2]
    assert " *(VP " in before.rpartition("\n\n")[2]


def test_a_head_final_language():
    rules = learned(toy_trees(head_final=True))
    tree = "(VP (PP (NP (N n)) (P p)) (NP (N n)) (V v))"
    assert annotated(tree, rules) == "(VP (PP:M (NP:A (N:H n)) (P:H p)) (NP:A (N:H n)) (V:H v))"


def test_marked_heads_win_over_other_evidence():
    rules = learned(f"(X (A-k a{n}) {'(B b) ' * (1 + n % 2)})" for n in range(30))
    assert annotated("(Y (A a) (B-k b))", rules) == "(Y (A:M a) (B-k:H b))"


def test_a_conjunction_heads_the_phrase_of_a_later_conjunct():
    trees = [
        f"({x} ({x} (W{x} w{n})) (K (J {'and' if n % 3 else ','}) ({x} (W{x} w))))"
        for n in range(20)
        for x in "PQR"
    ]
    assert annotated("(K (J and) (Q (WQ w)))", learned(trees)) == "(K (J:H and) (Q:A (WQ:H w)))"


def test_a_trial_keeps_only_what_saves_bits(monkeypatch):
    monkeypatch.setattr(trials, "_FEWEST_WORDS", 0)
    trees = sample.Trees.of(map(sentence_of, toy_trees()))

    def heads(name, *priority):
        return DraftRule("head", name, "", {"parent": "*", "priority": list(priority)})

    changes = [Change([heads("h", "VP V N P")], 200), Change([heads("h", "A")], 100)]
    (rule,) = trials.with_best_changes(Draft(rules=[heads("h", "A")]), changes, trees).rules
    assert rule.keys["priority"] == ["VP V N P"] and "saves" in rule.comment


def test_a_flat_phrase_gets_the_node_that_it_lacks():
    trees = [tree.replace("(P ", "(P-k ") for tree in toy_trees(flat=True)]
    assert annotated("(PP (P-k p) (D d) (N n))", learned(trees)) == (
        "(PP (P-k:H p) (NP~:A (D:M d) (N:H n)))"
    )


def test_a_word_fills_the_same_slot_as_a_phrase():
    subjects = ["(Q-s it)", "(NP-s (D a) (N b))", "(NP-s (N b))"]
    rules = learned(f"(S {subjects[n % 3]} (V-k v{n}))" for n in range(120))
    assert annotated("(S (Q-s it) (V-k v))", rules) == "(S (NP~-s:A (Q-s:H it)) (V-k:H v))"


def test_a_phrase_with_the_name_of_a_punctuation_tag_is_no_punctuation():
    rules = learned(["(S (? (V v)) (? ?))"] * 5)
    assert annotated("(S (? ?) (? (V v)))", rules) == "(S (?:M ?) (?:H (V:H v)))"


def test_the_sample_is_bounded(monkeypatch):
    monkeypatch.setattr(sample, "MOST_NODES", 30)
    endless = iter(lambda: sentence_of("(S (A a) (B b))"), None)
    assert "from 10 sentences with 20 words" in learn_rules(endless)


def test_any_labels_and_words_give_a_file_that_loads():
    rng = random.Random(2)
    labels = [
        "*",
        "S*",
        "!",
        "!x",
        "@x",
        "=",
        "a|b",
        "x[y",
        '"',
        "\\",
        "'''",
        "#",
        "\x7f",
        "A-*",
        "B",
    ]

    def tree(depth):
        if depth and rng.random() < 0.7:
            children = " ".join(tree(depth - 1) for _ in range(rng.randint(1, 3)))
            return f"({rng.choice(labels)} {children})"
        return f"({rng.choice(labels)} {rng.choice(['w', ',', chr(7), chr(0x85) + 'x', '#'])})"

    for size in [0, 1, 2, 3, 5, 8, 30, 100]:
        trees = [f"(T {tree(3)})" for _ in range(size)]
        rules = learned(trees)
        assert all(":H" in annotated(tree, rules) for tree in trees)
    for label in [*labels, "--"]:  # Each is an obligatory argument, a mark and a phrase in turn.
        shapes = "(S (H-k h) ({0} (A a) (B b)) (C (A a)))", "(S ({0} ({0} ,) (B b)) ({0} ,))"
        for shape in shapes:
            assert learned([shape.format(label)] * 20).head


def conllu(path, sentences):
    rows = [
        "".join(f"{i}\t{w}\t_\t_\t_\t_\t{h}\tdep\t_\t_\n" for i, (w, h) in enumerate(words, 1))
        for words in sentences
    ]
    path.write_text("\n".join(rows) + "\n", encoding="utf-8")
    return GoldDependencies(path)


def test_dependencies_teach_a_tier_that_no_single_tag_gives(tmp_path):
    """The last noun is the head, whichever its tag. An article is one only without a noun."""
    shapes = {"D N": 1, "N D": 0, "N M": 1, "M N": 1, "N M A": 1, "M N N A": 2, "D A": 0, "A D": 1}
    trees, sentences = [], []
    for tags, head in [*shapes.items()] * 3:
        words = [f"{tag}{len(trees)}" for tag in tags.split()]
        trees.append(f"(X {' '.join(f'({word[0]} {word})' for word in words)})")
        sentences.append([(w, 0 if i == head else head + 1) for i, w in enumerate(words)])
    rules = learned(trees, conllu(tmp_path / "gold.conllu", sentences))
    for tree, head in ("(X (N a) (M b) (N c) (D d))", "(N:H c)"), ("(X (A a) (D b) (A c))", "D:H"):
        assert head in annotated(tree, rules)


def test_dependencies_for_other_sentences_are_refused(tmp_path):
    with pytest.raises(TreegraftError, match="none of the treebank's sentences"):
        learned(["(X (A a))"], conllu(tmp_path / "gold.conllu", [[("b", 0)]]))


@pytest.mark.parametrize("name", ["english.mrg", "french.xml", "german.xml"])
def test_the_samples_under_nonsense_labels_get_the_shipped_heads(samples, name):
    sentences = BENCH["read"](samples / name)
    rules = parse_rules(learn_rules(BENCH["renamed"](sentences, True)))
    ours = BENCH["head_children"](list(BENCH["renamed"](sentences, True)), rules)
    theirs = BENCH["head_children"](sentences, choose_rules(sentences))
    same = [one == other for (_, one), (_, other) in zip(ours, theirs, strict=True)]
    assert sum(same) / len(same) > 0.82


def test_renaming_the_labels_changes_no_decision(samples):
    sentences = BENCH["read"](samples / "english.mrg")
    renamed = list(BENCH["renamed"](sentences, True))
    plain = parse_rules(learn_rules(BENCH["read"](samples / "english.mrg")))
    nonsense = parse_rules(learn_rules(BENCH["renamed"](sentences, True)))

    def heads(trees, rules):
        return [head for _, head in BENCH["head_children"](trees, rules)]

    assert heads(sentences, plain) == heads(renamed, nonsense)
    assert heads(renamed, nonsense) != heads(renamed, load_rules("generic"))
