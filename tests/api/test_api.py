"""The Python interface."""

import copy
import json
import pickle
import pkgutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from nltk import Tree

import treegraft
from treegraft import Derivation, TreegraftError, api

BARK = Tree.fromstring("(S (NP-SBJ (NNS Dogs)) (VP (VBP bark)))")
SAMPLES = ["english.mrg", "french.xml", "german.xml"]


def test_names_are_lazy_and_shadow_no_module():
    modules = {module.name for module in pkgutil.iter_modules(treegraft.__path__)}
    assert not modules & set(treegraft.__all__)
    others = "LoadedModel", "load_model", "Problem", "TreegraftError"
    assert set(treegraft.__all__) == {*api.__all__, *others}
    code = """if True:
        import sys, treegraft
        assert "treegraft.api" not in sys.modules
        treegraft.draw("(NP (NN <>))")
        assert "nltk" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("traces", [False, True])
def test_trees_in_memory_give_the_lexicon_of_their_file_and_come_back(samples, sample, traces):
    trees = treegraft.read_trees(samples / sample, traces=traces)
    of_file, of_trees = (treegraft.extract(x, traces=traces) for x in (samples / sample, trees))
    assert of_trees == of_file and of_trees.problems == []
    for lexicon in of_file, of_trees:
        restored = [treegraft.restore(derivation) for derivation in lexicon.derivations()]
        assert treegraft.score(samples / sample, restored, "exact").f_measure == 100
        assert traces or restored == trees  # indices are numbered anew


def test_trees_are_those_of_nltk(tmp_path):
    (tmp_path / "a.mrg").write_text(str(BARK))
    (tree,) = treegraft.read_trees(tmp_path / "a.mrg")
    assert tree == BARK and BARK.__ne__(tree) is False and BARK[0] == tree[0] != BARK[1]
    assert repr(tree) == repr(BARK)
    assert tree == pickle.loads(pickle.dumps(tree)) == copy.deepcopy(tree)
    assert treegraft.read_trees(tmp_path / "a.mrg", functions=False)[0][0].label() == "NP"


@pytest.mark.parametrize("prefix", ["", "{}="])
def test_brackets_in_words_and_tags_stay(prefix):
    words = ["(", ":-)", "\\", "1=2", "#"]
    leaves = [Tree("$(", [prefix.format(number) + word]) for number, word in enumerate(words)]
    lexicon = treegraft.extract([Tree("NP", leaves)], rules="ptb")
    assert list(lexicon.derivation(1).words) == words
    assert treegraft.restore(lexicon.derivation("tree-1")) == Tree("NP", leaves)


def test_several_paths(samples):
    assert treegraft.extract([samples / "english.mrg"] * 2).stats["converted"] == 160


def test_a_lexicon_outlasts_its_folder(tmp_path):
    first = treegraft.extract([BARK, BARK], tmp_path / "out")
    treegraft.extract([Tree.fromstring("(S (VB go))")], tmp_path / "out", rules="ptb")
    assert list(treegraft.load_lexicon(tmp_path / "out")) == ["go"]
    assert "go" not in first and first.derivation(2).words == ("Dogs", "bark")
    (entry,) = first["bark"]
    assert (entry.supertag, entry.count, entry.probability) == ("(S (NP) (VP (VBP <>)))", 2, 1)
    assert entry.supertag.kind == "initial"
    assert entry.supertag.id in treegraft.draw(first["bark"]).svg()


def test_the_stats_are_those_of_the_file(tmp_path):
    stats = treegraft.extract([BARK], tmp_path / "out").stats
    assert type(stats) is dict
    assert stats == json.loads((tmp_path / "out" / "stats.json").read_bytes())


@pytest.mark.parametrize(
    ("text", "spine", "slots", "trunk", "foot"),
    [
        ("(S (NP-SBJ) (VP (VBZ <>) (NP)))", "VBZ VP S", "NP-SBJ NP", "", None),
        ("(VP* (PP (IN <>) (NP)))@1", "IN PP", "NP", "", None),
        ("(NP (NP~*) (PP (IN <>) (NP (-NONE- *T*))))", "IN PP NP", "", "", "NP~"),
        ("(S (VB <>) (SBAR (IN) (X (S*) (PP))))", "VB S", "IN PP", "SBAR X", "S"),
    ],
)
def test_a_supertag_shows_its_parts(text, spine, slots, trunk, foot):
    tree = treegraft.Supertag(text)
    assert [" ".join(part) for part in (tree.spine, tree.slots, tree.trunk)] == [
        spine,
        slots,
        trunk,
    ]
    assert (tree.tag, tree.foot) == (spine.split()[0], foot)


def test_reading_a_broken_sentence(tmp_path):
    (path := tmp_path / "a.mrg").write_text("(S (VB go))\n(S (VB go) home)\n(S (VB stay))\n")
    with pytest.raises(TreegraftError, match=r"a\.mrg:2: no tag"):
        treegraft.read_trees(path)
    problems = []
    assert len(treegraft.read_trees(path, on_problem=problems.append)) == 2
    assert [(problem.line, problem.status) for problem in problems] == [(2, "rejected")]


def endless():
    tree = Tree("S", [])
    tree.append(tree)
    return tree


@pytest.mark.parametrize(
    "tree",
    [
        Tree("S", ["no", "tags"]),
        Tree("S", [Tree("VB", [0])]),
        Tree("S", [Tree("VB", [""])]),
        Tree("S 1", [Tree("VB", ["go"])]),
        Tree("S", [Tree("VB", ["caf\udce9"])]),
        Tree("S\udce9", [Tree("VB", ["go"])]),
        Tree(1, [Tree("VB", ["go"])]),
        Tree("S", [Tree("VB", ["0=go"]), Tree("RB", ["2=home"])]),
        None,
        pytest.param(endless(), id="endless"),
    ],
)
def test_extracting_a_broken_tree(tree):
    with pytest.warns(UserWarning, match="1 of the sentences left out.*<trees>:2"):
        lexicon = treegraft.extract([BARK, tree, BARK])
    assert [d.id for d in lexicon.derivations()] == ["tree-1", "tree-3"]


def test_a_space_in_a_word_is_a_repair():
    with pytest.warns(UserWarning, match="New York"):
        lexicon = treegraft.extract(Tree("NP", [Tree("NNP", ["New York"])]), rules="ptb")
    assert list(lexicon) == ["New_York"] and lexicon.stats["repaired"] == 1


FLAT = Tree.fromstring("(ROOT (S (NNS Dogs) (VP (VBP bark))))")
CATS = Tree.fromstring("(S (NNS Cats) (VP (VBP bark)))")


def test_a_failed_parse_costs_its_recall():
    with pytest.warns(UserWarning, match="1 of 2 sentences .* no parse"):
        counts = treegraft.score([BARK] * 2, iter([FLAT, None]))
    assert (counts.matched, counts.gold, counts.test, counts.skipped) == (2, 6, 2, 1)


def test_differing_words_raise_unless_they_are_allowed():
    with pytest.raises(TreegraftError, match=r"<trees>:2: Dogs bark\n.*<trees>:2: Cats bark"):
        treegraft.score([BARK] * 2, [BARK, CATS])
    with pytest.warns(UserWarning, match="the words differ"):
        counts = treegraft.score([BARK] * 2, [BARK, CATS], max_error=1)
    assert (counts.recall, counts.errors) == (50, 1)


def test_scores_as_the_c_program_gives_them():
    with pytest.warns(UserWarning) as caught:
        counts = treegraft.score([BARK] * 3, [FLAT, None, CATS], "collins")
    assert (counts.matched, counts.gold, counts.test) == (2, 3, 3)
    assert (counts.valid, counts.skipped, counts.errors) == (1, 1, 1)
    assert sum("costs nothing in F" in str(warning.message) for warning in caught) == 2


def test_crossing_trees_in_memory_are_scored_as_disco_dop_does():
    gold = Tree.fromstring("(ROOT (S (VP (A 0=a) (C 3=c)) (B 2=b)) ($, 1=,))")
    test = Tree.fromstring("(S (VP (A 0=a) ($, 1=,) (C 3=c)) (B 2=b))")
    assert treegraft.score([gold], [test]).f_measure == 100
    assert treegraft.score([gold], [test], disc_only=True).gold == 1


def test_a_file_in_a_given_encoding_against_trees_in_memory(tmp_path):
    (tmp_path / "gold").write_text("(S (V иди))\n", "koi8-r")
    test = [Tree.fromstring("(S (V иди))")]
    assert treegraft.score(tmp_path / "gold", test, encoding="koi8-r").f_measure == 100


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: treegraft.extract([]), "no sentence"),
        (lambda: treegraft.extract([BARK], style="plain"), "no style"),
        (lambda: treegraft.extract([BARK], split="wsj:train"), "for files"),
        (lambda: treegraft.load_lexicon("no-such-folder"), "no such folder"),
        (lambda: treegraft.score([BARK], []), "1 gold trees, but 0"),
        (lambda: treegraft.draw(BARK, "prefix"), "a derivation has views"),
        (lambda: Derivation.of(["a", "b"], ["(N <>)"], [0]), "2 words, 1 supertags"),
        (lambda: treegraft.restore(Derivation.of(["a"], ["(S (N) (V <>))"], [0])), "1 slots"),
    ],
)
def test_messages(call, message):
    with pytest.raises(TreegraftError, match=message):
        call()


def test_objects_draw_themselves(samples):
    lexicon = treegraft.extract(samples / "german.xml")
    entries, derivation = lexicon["Buch"], lexicon.derivation("s2")
    tree = treegraft.restore(derivation)
    things = [lexicon, entries, entries[0], entries[0].supertag, derivation, tree, tree[0, 0]]
    for thing in [*things, treegraft.draw(derivation, "prefix")]:
        assert any("NN" in text for text in ElementTree.fromstring(thing._repr_svg_()).itertext())
    assert "─│─" in str(treegraft.draw(Tree.convert(tree)))
