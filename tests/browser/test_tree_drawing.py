"""tree.js on its own, with the places that Python gives it and with those that it finds."""

import json
from itertools import combinations, pairwise

import pytest
from examples import with_predictions
from random_derivations import derivations

from treegraft.limits import MAX_DERIVED_DEPTH
from treegraft.pltag import draw as marked_prefix
from treegraft.pltag import replay
from treegraft.report.html import PAGE
from treegraft.report.page.data import LONGEST_TREE
from treegraft.runtime.recursion import deep_recursion
from treegraft.show.browser import NodeTable, placed
from treegraft.show.picture import Look, Picture
from treegraft.show.trees import derivation_tree, elementary_tree, prefix_tree, source_tree
from treegraft.store.tables import read_table
from treegraft.tag import MarkedNode, Template, restore

DRAW = """(text) => {
  const [drawings, table] = JSON.parse(text);
  return JSON.stringify(drawings.map((drawing) => {
    document.body.replaceChildren(drawTree(drawing, "a tree", table));
    return Array.from(document.querySelectorAll("text"), (label) => {
      const { x, y, width } = label.getBBox();
      return { text: label.textContent, look: label.classList[0], x, y, width };
    });
  }));
}"""


@pytest.fixture
def table():
    return NodeTable()


@pytest.fixture
def draw(visit, table):
    """Paints some drawings, and gives the labels of each."""
    page = visit("about:blank")
    page.add_style_tag(path=PAGE / "tree.css")
    for name in ("dom.js", "tree.js"):
        page.add_script_tag(path=PAGE / name)

    @deep_recursion
    def draw(*drawings):
        return json.loads(page.evaluate(DRAW, json.dumps([drawings, table.nodes])))

    return draw


def assert_apart(labels):
    for left, right in combinations(labels, 2):
        if abs(left["y"] - right["y"]) < 5:
            assert left["x"] + left["width"] <= right["x"] + 0.5, (left, right)


def words_from_the_left(labels):
    words = sorted((label for label in labels if label["look"] == "word"), key=lambda w: w["x"])
    assert all(a["x"] + a["width"] <= b["x"] for a, b in pairwise(words))
    return [word["text"] for word in words]


def test_the_marks(draw, table):
    def read(drawing):
        marks = {"upper": "^", "lower": "_", "stub": "stub:", "faint": "empty:", "added": "added:"}
        return " ".join(marks.get(label["look"], "") + label["text"] for label in draw(drawing)[0])

    def elementary(text):
        return read(table.elementary(Template.parse(text)))

    assert elementary("(NP (NP~*) (PP (IN <>) (NP-X)))@1") == "NP @1 added:NP~* PP IN ◇ NP-X↓"
    assert elementary("(X_1* (A%2A%C2%A0 ...))") == "X_1* A*\xa0 stub:…"
    assert elementary("(S (-NONE- *T*) (V <>))") == "S -NONE- empty:*T* V ◇"
    assert elementary(f"({'L' * 30} <>)") == f"{'L' * 30} ◇"  # It is too long for the table.
    combined = MarkedNode.parse("(S_1 (VP^1_2 ...) (NP*^2))")
    assert read(table.marked(combined)) == "S _1 VP ^1 _2 stub:… NP* ^2"


def test_pre_combined_trees_keep_their_labels_apart(draw, table, extracted):
    rows = read_table(extracted("german.xml") / "prediction.tsv")
    trees = [MarkedNode.parse(row["prediction"]) for row in rows if row["trees"] != "1"]
    assert trees
    for labels in draw(*map(table.marked, trees)):
        assert_apart(labels)


def test_both_pages_show_the_same_supertag_with_its_leaves_in_order(draw, table):
    trees = [tree for derivation, _ in derivations(1, 15) for tree in derivation.templates]
    assert any(tree.trunk for tree in trees)
    by_grid = draw(*map(table.elementary, trees))
    by_python = draw(*(placed(elementary_tree(tree), tree.site_mark) for tree in trees))
    for one, other in zip(by_grid, by_python, strict=True):
        assert [(a["text"], a["y"]) for a in one] == [(b["text"], b["y"]) for b in other]
        for labels in one, other:
            assert_apart(labels)
            leaves = [label["x"] for label in labels if label["text"][-1] in "↓◇"]
            assert leaves == sorted(leaves)


def test_words_keep_their_order_in_whole_trees_and_in_prefix_trees(draw):
    for derivation, _ in derivations(2, 15, most_words=12):
        words = derivation.words
        after_word = {move.word: move.result for move in replay(with_predictions(derivation))}
        pictures = [prefix_tree(marked_prefix(tree), words) for tree in after_word.values()]
        whole, *prefixes = draw(*map(placed, [source_tree(restore(derivation)), *pictures]))
        assert words_from_the_left(whole) == list(words)
        assert words_from_the_left(*draw(placed(derivation_tree(derivation)))) == list(words)
        for length, labels in enumerate(prefixes, 1):
            assert words_from_the_left(labels) == list(words[:length])
            assert_apart(labels)


def test_wide_letters_and_crossing_branches_keep_the_order_too(draw):
    words = ["WWWWWWWWWWWW", "mmmmmmmmmmmm", "日本語", "i"]
    first, second, third, fourth = (
        Picture(word, look=Look.WORD, position=position) for position, word in enumerate(words)
    )
    tree = Picture("S", [Picture("A", [first, third]), Picture("B", [second, fourth])])
    assert words_from_the_left(*draw(placed(tree))) == words


def test_the_deepest_trees(draw, table):
    picture = Picture("word")
    for _ in range(MAX_DERIVED_DEPTH):
        picture = Picture("X", [picture])
    assert len(*draw(placed(picture))) == MAX_DERIVED_DEPTH + 1

    levels = LONGEST_TREE // len("(X )")
    with deep_recursion:
        drawing = table.elementary(Template.parse("(X " * levels + "<>" + ")" * levels))
    assert len(*draw(drawing)) == levels + 1
