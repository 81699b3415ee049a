"""The export of an LCFRS, and the reading of disco-dop's parses."""

import gzip
import re
from collections import Counter, defaultdict
from pathlib import Path

import generate
import pytest
from exported import lines, nouns
from helpers import derivation_of, sentence_of

from treegraft.annotate import Annotator, parse_rules
from treegraft.export.lcfrs import tree_text
from treegraft.export.lcfrs.binarising import MarkovOrder, Rule, binarise
from treegraft.export.lcfrs.heads import headed_tree
from treegraft.export.lcfrs.lexicon import signature
from treegraft.export.lcfrs.notation import read_label, read_word, spell_label, spell_word
from treegraft.export.lcfrs.parses import read_parse
from treegraft.export.lcfrs.splitting import split_rules
from treegraft.trees.brackets import preorder
from treegraft.trees.label import Label
from treegraft.trees.node import Sentence
from treegraft.trees.normalising import normalise

GELESEN = """(VROOT (S (VP-OC (PDS-OA 0=Das) (VVPP-HD 4=gelesen)) (VAFIN-HD 1=hat) (PPER-SB 2=sie))
    ($, 3=,) ($. 5=.))"""
ORDERS = [MarkovOrder(0, 1), MarkovOrder(1, 1), MarkovOrder(2, 2), MarkovOrder(99, 3)]


def rules_of(tree, order=ORDERS[1], rules="tiger", **settings):
    derivation = derivation_of(sentence_of(tree, "discbracket"), rules, **settings)
    return {str(rule) for rule in binarise(headed_tree(derivation), order).rules}


def lexicon_of(folder):
    rows = [line.split("\t") for line in lines(folder / "grammar.lex")]
    return {word: dict(field.split(" ") for field in fields) for word, *fields in rows}


def test_a_fronted_object_makes_a_gap_and_a_comma_makes_none():
    assert rules_of(GELESEN) == {
        "ROOT S $. 01",
        "S VP_2 S|<r:$,> 010",
        "S|<r:$,> S|<r:PPER> $,/ROOT 01",
        "S|<r:PPER> VAFIN PPER 01",
        "VP_2 PDS VVPP 0,1",
    }


def test_the_markov_order_says_what_a_symbol_remembers():
    assert "S^<ROOT> VP^<S>_2 S|<r:PPER;$,>^<ROOT> 010" in rules_of(GELESEN, MarkovOrder(2, 2))
    assert "S|<r:> S|<r:> $,/ROOT 01" in rules_of(GELESEN, MarkovOrder(0, 1))
    assert "VP^<S;ROOT>_2 PDS VVPP 0,1" in rules_of(GELESEN, MarkovOrder(1, 3))


@pytest.mark.parametrize("style", ["mixed", "sister", "classic"])
def test_a_phrase_is_not_headed_by_a_child_that_was_raised_out_of_it(style):
    tree = """(S (VP-OC (ADV-MO 0=Oft) (PDS-OA 3=das) (PTKNEG-NG 4=nicht) (VVPP-HD 5=gelesen))
        (VAFIN-HD 1=hat) (PPER-SB 2=sie))"""
    assert "VP|<l:PTKNEG> PTKNEG VVPP 01" in rules_of(tree, style=style)


@pytest.mark.parametrize("style", ["mixed", "sister", "classic"])
def test_the_heads_are_those_of_the_rules(style):
    annotator = Annotator(parse_rules(generate.RULES))
    for sentence in generate.sentences(1, 100, empties=False):
        derivation = derivation_of(sentence, generate.RULES, style=style)
        annotation = annotator(sentence)
        root, head_words = headed_tree(derivation)
        expected = annotation.head_words()
        for ours, theirs in zip(root.children[0].nodes(), annotation.nodes, strict=True):
            assert head_words[ours] == expected[theirs]


def positions_below(node):
    return {leaf.blocks[0][0] for leaf in preorder(node) if not leaf.children}


def oracle_rule(node):
    """Write the child of each position, a comma for any other position, and no sign twice."""
    owners = {at: str(n) for n, child in enumerate(node.children) for at in positions_below(child)}
    signs = "".join(owners.get(at, ",") for at in range(min(owners), max(owners) + 1))
    children = tuple(child.symbol for child in node.children)
    return Rule(node.symbol, children, re.sub(r"(.)\1+", r"\1", signs))


def random_trees(seed):
    """Yield random crossing trees, each with its derivation, by each kind of grammar in turn."""
    grammars = [(generate.RULES, "mixed"), (generate.ADDING_RULES, "classic")]
    rules, style = [*grammars, (generate.DEEP_RULES, "sister"), (generate.DEEP_RULES, "mixed")][
        seed
    ]
    for sentence in generate.sentences(seed, 80, crossing=True):
        expected = Sentence("", sentence.words, sentence.tree.copy())
        normalise(expected)
        yield expected, derivation_of(sentence, rules, style=style)


@pytest.mark.parametrize("seed", range(4))
def test_binarising_is_undone_and_its_rules_are_those_of_an_oracle(seed):
    widest = 0
    for expected, derivation in random_trees(seed):
        root, rules, _ = binarise(headed_tree(derivation), ORDERS[seed], functions=True)
        back = read_parse(tree_text(root, [spell_word(word) for word in derivation.words]))
        assert back.words == expected.words
        assert generate.shape(back.tree) == generate.shape(expected.tree)
        assert Counter(rules) == Counter(oracle_rule(n) for n in preorder(root) if n.children)
        for rule in rules:
            assert rule.yield_function[0] == "0"
            assert (rule.parent.partition("_")[2] or "1") == str(rule.fan_out)
            widest = max(widest, rule.fan_out)
    assert widest > 2


def test_the_split_grammar_spells_out_each_component():
    assert {str(rule) for rule in split_rules({Rule("S", ("VP_2", "V"), "010"): 1})} == {
        "S VP_2*0 rest|<V;VP_2*1> 01",
        "rest|<V;VP_2*1> V VP_2*1 01",
    }
    loop = Rule("VP_2", ("VP_2", "V"), "0,01")
    assert split_rules({loop: 3}) == {Rule("VP_2*1", ("VP_2*1", "V"), "01"): 3}


@pytest.mark.parametrize("function", ["", "-SB", "-A_OBJ/x"])
@pytest.mark.parametrize(
    "category",
    [
        *["$(", "A_2", "A|<B>", "A^<B>", "A*0", "A@1", "$,/ROOT", "a\tb"],
        *["-LRB-", "IP-INF", "A=1", "#", "A##B", "%41", "ROOT", "NOPARSE"],
    ],
)
def test_an_awkward_label_has_nothing_that_discodop_would_take_for_a_mark(category, function):
    label = Label.of(category, function)
    spelling = spell_label(label, with_function=True)
    assert not re.search(r"[\s()_|^*@/]|^(ROOT|NOPARSE)$", spelling)
    assert read_label(f"{spelling}^<S>_2") is label


@pytest.mark.parametrize("word", ["(", "a)b", "pomme de terre", "a_b", "%20", "1=2", "a\u00a0b"])
def test_an_awkward_word_comes_back(word):
    assert read_word(spell_word(word)) == word
    assert read_parse(f"(ROOT (N 0={spell_word(word)}))").words == [word]


@pytest.mark.parametrize(
    ("sample", "options", "wrapper"),
    [
        ("english.mrg", ["--deep"], []),
        ("french.xml", [], ["--wrapper", "none"]),
        ("german.xml", ["--functions"], []),
    ],
)
def test_the_binarised_trees_give_the_treebank(run, extracted, export, sample, options, wrapper):
    trees = export(extracted(sample, *options), "lcfrs") / "binarised.discbracket"
    expected = run("restore", extracted(sample), *{"--functions"}.intersection(options)).stdout
    assert run("restore", trees, "--from", "discodop", "--functions", *wrapper).stdout == expected


@pytest.mark.parametrize("name", ["grammar", "split"])
def test_the_grammars_are_proper_and_complete(extracted, export, name):
    out = export(extracted("german.xml"), "lcfrs")
    rules, entries = (
        gzip.decompress((out / f"{name}.{kind}.gz").read_bytes()).decode()
        for kind in ("rules", "lex")
    )
    totals, children = defaultdict(float), set()
    for parent, *below, _, probability in (line.split("\t") for line in rules.splitlines()):
        totals[parent] += float(probability)
        children.update(below)
    for tag, probability in re.findall(r"\t(\S+) (\S+)", entries):
        totals[tag] += float(probability)
    assert rules.startswith("ROOT\t")
    assert children == totals.keys() - {"ROOT"}
    assert totals == pytest.approx(dict.fromkeys(totals, 1))
    assert f"name='{name}'" in (out / "params.prm").read_text()


def test_the_table_of_fan_outs(folder_of, export):
    assert lines(export(folder_of(GELESEN, rules="tiger"), "lcfrs") / "fanouts.tsv") == [
        "fan_out\tphrases\tpieces\tsymbols\trules",
        "1\t2\t2\t4\t4",
        "2\t1\t0\t1\t1",
    ]


def test_the_lexicon_has_the_names_that_discodop_looks_up(folder_of, export):
    train = folder_of(nouns(["Rex", "dog", "dog", "3.5", "-LRB-", "-LRB-", "Fido"]), "train")
    out = export(folder_of(nouns(["cat"])), "lcfrs", "--lexicon", train, "--cutoff", 2)
    lexicon = lexicon_of(out)
    classes = {"_UNK", "_UNK-SC", "_UNK-SC-do", "000", "1970"}
    assert lexicon.keys() == {"dog", "works", "-LRB-", "#LRB#", *classes}
    assert all(lexicon[name].keys() == {"NN"} for name in classes)
    assert lines(out / "sentences.txt") + lines(out / "tagged.txt") == [
        "cat works",
        "cat/NN works/VBZ",
    ]


def test_a_corpus_without_rare_words_still_takes_unknown_ones(folder_of, export):
    lexicon = lexicon_of(export(folder_of(nouns(["dog", "dog"])), "lcfrs"))
    assert lexicon["_UNK"].keys() == lexicon["1970"].keys() == {"NN", "VBZ"}


@pytest.mark.parametrize(
    ("word", "name"),
    [("Ärger", "L-er"), ("ÄG", "U"), ("U.S.", "AC-P"), ("1,2-3", "S-n-H-C"), ("groß", "L")],
)
def test_signatures_are_those_of_discodop(word, name):
    assert "".join(signature(word, is_first=False)) == f"_UNK-{name}"


def test_a_tree_that_discodop_would_refuse_is_left_out(folder_of, export, capsys):
    odd, even = (" ".join(f"(NN {at}=a)" for at in range(first, 32, 2)) for first in (0, 1))
    out = export(folder_of(f"(S (NP {odd}) (VP {even}))\n{GELESEN}", rules="tiger"), "lcfrs")
    assert "leaves out 1 tree" in capsys.readouterr().err
    assert "a" not in lexicon_of(out)
    assert len(lines(out / "binarised.discbracket")) == 2


def test_a_released_folder_is_exported(export):
    out = export(Path(__file__).parents[1] / "released/1/output", "lcfrs")
    trees = [read_parse(line) for line in lines(out / "binarised.discbracket")]
    assert [" ".join(tree.words) for tree in trees] == lines(out / "sentences.txt") != []
