"""`treegraft show`, and the pictures behind it."""

import random
import re
import shutil
import subprocess
import tracemalloc
from collections import deque
from functools import partial
from operator import attrgetter
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from generate import ADDING_RULES, sentences
from helpers import derivation_of
from random_derivations import derivations

from treegraft.cli import treegraft
from treegraft.cli.show import RENDERERS
from treegraft.errors import TreegraftError
from treegraft.limits import MAX_DEPTH
from treegraft.show.latex import as_latex
from treegraft.show.picture import Look, Panel, Picture, Section
from treegraft.show.sentence import VIEWS, sentence_views
from treegraft.show.strip import strips
from treegraft.show.svg import as_svg
from treegraft.show.text import as_text, in_characters, text_lines
from treegraft.show.trees import derivation_tree
from treegraft.store.derivations import read_derivations
from treegraft.tag import STYLES
from treegraft.trees.brackets import preorder

AWKWARD = ["<script>", r"\input{x}", "=1+1", "a,b", "]", "{", "50%", "#1", "^^M", "&_$", "--"]


def invoke(*arguments):
    return CliRunner().invoke(treegraft, list(map(str, arguments)), catch_exceptions=False)


def show(*arguments):
    result = invoke("show", *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def folder_of(tmp_path, *files):
    for number, text in enumerate(files):
        (tmp_path / str(number)).mkdir()
        (tmp_path / str(number) / "a.mrg").write_text(text, encoding="utf-8")
    paths = [tmp_path / str(number) / "a.mrg" for number in range(len(files))]
    invoke("extract", *paths, "--rules", "ptb", "--out", tmp_path / "out")
    return tmp_path / "out"


def alone(tree):
    return [Section(panels=[Panel(tree)])]


def random_picture(rng, crossing):
    """With its branches, as pairs of labels, and its leaves from left to right."""
    names = (f"n{number}" + "x" * rng.choice([0, 0, 1, 2, 12]) for number in range(1000))
    leaves = [Picture(next(names), position=position) for position in range(rng.randint(1, 14))]
    nodes, branches = leaves.copy(), set()
    if crossing:
        rng.shuffle(nodes)
    while nodes[1:]:
        start = rng.randrange(len(nodes))
        span = slice(start, start + rng.randint(1, 5))
        nodes[span] = [parent := Picture(next(names), nodes[span])]
        branches |= {(parent.text, child.text) for child in parent.children}
    return nodes[0], branches, [leaf.text for leaf in leaves]


def read_back(text):
    """Follow the lines as a reader does: the branches, and where each label stands."""
    lines = text.splitlines()
    found = [(y, m) for y, line in enumerate(lines) for m in re.finditer(r"\w+", line)]
    labels = {(x, y): m[0] for y, m in found for x in range(*m.span())}
    middles = {m[0]: ((m.start() + m.end() - 1) // 2, y) for y, m in found}
    branches = set()
    for label, (x, y) in middles.items():
        if not y:
            continue
        while (x, y := y - 1) not in labels:
            bar = lines[y]
            if bar[x] != "│":
                assert bar[x] in "┌┬┐├┼┤"
                start = max(i for i in range(x + 1) if bar[i] in "┌├└")
                x = next(i for i in range(start, len(bar)) if bar[i] in "├┼┤┴└┘")
        branches.add((labels[x, y], label))
    return branches, middles


@pytest.mark.parametrize("crossing", [False, True])
def test_a_drawing_reads_back_as_its_tree(crossing):
    rng = random.Random(crossing)
    for _ in range(400):
        tree, branches, leaves = random_picture(rng, crossing)
        text = as_text(alone(tree))
        found, middles = read_back(text)
        assert found == branches, text
        assert sorted(leaves, key=middles.get) == leaves, text


def test_a_derivation_tree_reads_back_with_each_word_under_its_head():
    for derivation, _ in derivations(5, 100, most_words=12):
        tree, words = derivation_tree(derivation), derivation.words
        expected = set()
        for node in preorder(tree):
            if node.look is Look.FAINT:  # Each operation gets a name of its own.
                node.text = f"of_{node.children[0].text}"
        for word, head in zip(words, derivation.heads, strict=True):
            if head:
                expected |= {(words[head - 1], f"of_{word}"), (f"of_{word}", word)}
        assert read_back(as_text(alone(tree)))[0] == expected


def test_strips_fit_and_keep_labels_whole():
    words = [f"word{number}" for number in range(40)]
    text = as_text(alone(Picture("S", [Picture(word) for word in words])), 37, fold=True)
    assert max(map(len, text.splitlines())) <= 37
    assert re.findall(r"word\d*", text) == words


def test_strips_fit_where_no_cut_misses_every_label():
    tree = Picture("end")
    for number in range(30):
        tree = Picture(f"label{number:04}", [Picture("a"), tree])
    text = as_text(alone(tree), 20, fold=True)
    assert max(map(len, text.splitlines())) <= 20
    assert len(re.findall(r"label\d{4}", text)) == 30


def test_wide_and_combining_characters_align():
    tags = [Picture("N", [Picture(word)]) for word in ["日本語", "ete\u0301", "x"]]
    assert as_text(alone(Picture("S", tags))).splitlines()[2:] == [
        "  N      N   N",
        "  │      │   │",
        "日本語  ete\u0301  x",
    ]


def test_prefix_trees_mark_predicted_halves(extracted):
    assert show(extracted(), 1, "--view", "prefix", "--words", 2).splitlines()[3:] == [
        "       S₁",
        "  ┌────┴────┐",
        " NP¹       VP¹",
        "  │      ┌──┴──┐",
        " NNP    ADVP  VP₁",
        "  │      │     │",
        "Peter    RB  VBZ¹₁",
        "         │     │",
        "       often  ...",
    ]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("crossing", [False, True])
def test_every_view_of_generated_trees(style, crossing):
    for sentence in sentences(style, 15, empties=not crossing, crossing=crossing):
        derivation = derivation_of(sentence, ADDING_RULES, style=style, traces=not crossing)
        sections = sentence_views(derivation, list(VIEWS), limit=4)
        texts = {
            text.text for text in ElementTree.fromstring(as_svg(sections)).findall(".//{*}text")
        }
        assert texts >= set(derivation.words)
        trees = sum(len(section.panels) for section in sections)
        assert as_latex(sections).count(r"\begin{forest}") == trees


def test_the_deepest_tree():
    text = "(S " * (MAX_DEPTH - 1) + "(VB go)" + ")" * (MAX_DEPTH - 1)
    sections = sentence_views(derivation_of(text), ["tree", "elementary", "prefix"])
    for render in RENDERERS.values():
        assert render(sections, 100).count("S") >= 3 * (MAX_DEPTH - 1)


def test_a_sentence_by_id_or_number(extracted):
    assert show(extracted(), "english-80") == show(extracted(), 80) == show(extracted(), "-n", 80)
    assert "--words 11-" in show(extracted(), 17)
    assert "--words" not in show(extracted(), 17, "--view", "prefix")


def test_ids_that_repeat(tmp_path):
    folder = folder_of(tmp_path, "(S (VB go))", "(S (VB stay))")
    result = invoke("show", folder, "a-1")
    assert "go" in result.stdout and "stay" not in result.stdout
    assert "--number 2" in result.stderr
    assert "stay" in show(folder, "--number", 2)


def test_an_id_goes_before_a_number(tmp_path):
    folder = folder_of(tmp_path, "(S (VB go))\n(S (VB stay))")
    file = folder / "derivations.conllup"
    file.write_bytes(file.read_bytes().replace(b"a-2", b"1").replace(b"\n", b"\r\n"))
    assert "stay" in show(folder, 1) and "go" in show(folder, "-n", 1)


@pytest.mark.parametrize("typed", ["caf\u00e9", "cafe\u0301"])
def test_a_word_is_found_however_its_accents_are_encoded(tmp_path, typed):
    folder = folder_of(tmp_path, "(NP (NN caf\u00e9))\n(NP (NN cafe\u0301))")
    assert ": 2 uses, 1 supertag\n" in show(folder, "--word", typed)


def test_the_families_of_a_word_and_of_a_supertag(tmp_path):
    clause = "( (S (NP-SBJ (PRP We)) (VP (VBD gave) {})))"
    folder = folder_of(
        tmp_path, clause.format("(NP (NN way))") * 2 + clause.format("(PRT (RP up))")
    )
    assert show(folder, "--word", "gave").endswith(
        "Families:\n  NP:subject NP:object (give 2)\n  NP:subject PRT:particle (give up 1)\n"
    )
    assert "Families:\n  NP:subject NP:object (2)\n\n" in show(
        folder, "--supertag", "(S (NP) (VP (VBD <>) (NP)))"
    )
    assert "Families" not in show(folder, "--word", "We") + show(folder, "-t", "(NP (PRP <>))")


@pytest.mark.parametrize("sample", ["english.mrg", "french.xml", "german.xml"])
def test_every_view_of_a_deep_grammar(extracted, sample):
    folder = extracted(sample, "--deep")
    assert "in a deep grammar" in show(folder) and "deep" not in show(extracted(sample))
    for derivation in read_derivations(folder):
        if any(template.trunk for template in derivation.templates) or derivation.line < 30:
            sections = sentence_views(derivation, list(VIEWS))
            assert all(word in as_text(sections[:1]) for word in derivation.words)
            assert all(render(sections, 100) for render in RENDERERS.values())


def test_a_supertag_by_id_or_text(extracted):
    (id,) = re.findall("t[0-9a-f]{12}", show(extracted(), "--word", "reads"))
    text = show(extracted(), "--supertag", id)
    assert "english-1: Peter often [reads] a book" in text
    assert text == show(extracted(), "--supertag", "( S(NP) (VP  (VBZ <>)(NP) ))")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--word", "peter"], "letter case counts, and there is 'Peter'"),
        (["reads"], "For a word, use --word"),
        (["81"], "no sentence 81: there are 80"),
        (["0"], "no sentence '0'"),
        (["1", "--words", "6"], "only 5 words"),
        (["--supertag", "(NP (XY <>))"], "no supertag"),
        (["--supertag", "(NP (NN <>)"], "no elementary tree"),
        (["--supertag", "(NP (NN ...))"], "is a prediction tree"),
        (["--supertag", ""], "neither a supertag"),
    ],
)
def test_messages(extracted, arguments, message):
    with pytest.raises(TreegraftError, match=re.escape(message)):
        show(extracted(), *arguments)


@pytest.mark.parametrize(
    ("name", "old", "new", "arguments", "message"),
    [
        ("derivations.conllup", "\tstay", "", [2], "conllup:8: 14 columns"),
        ("derivations.conllup", "stay\t_\tVB\t0", "stay\t_\tVB\t7", [2], "conllup:6: exactly one"),
        ("lexicon.tsv", "\t1\t", "\tone\t", ["-w", "go"], "lexicon.tsv:2: is not as"),
    ],
)
def test_damage_is_reported_with_its_place(tmp_path, name, old, new, arguments, message):
    folder = folder_of(tmp_path, "(S (VB go))\n(S (VB stay))")
    (folder / name).write_text((folder / name).read_text().replace(old, new))
    with pytest.raises(TreegraftError, match=message):
        show(folder, *arguments)


def test_the_folder_is_not_overwritten(extracted):
    with pytest.raises(TreegraftError, match="is an input"):
        show(extracted(), "-o", extracted() / "lexicon.tsv")


@pytest.mark.parametrize("to", RENDERERS)
def test_control_characters_are_escaped(tmp_path, to):
    word = "a\x1b[2J\x07\x9b\u202e"
    folder = folder_of(tmp_path, f"(S (VB {word}))")
    for arguments in [1], ["-w", word], ["-t", "(S (VB <>))"]:
        text = show(folder, *arguments, "--to", to)
        assert "x1b[2J" in text and text.replace("\n", "").isprintable()


@pytest.fixture
def awkward(tmp_path):
    return folder_of(tmp_path, f"(NP {' '.join(f'(NN {word})' for word in AWKWARD)})")


def test_words_stay_text_in_svg(awkward, tmp_path):
    show(awkward, 1, "-o", tmp_path / "a.svg")
    elements = list(ElementTree.parse(tmp_path / "a.svg").iter())
    assert {element.text for element in elements} >= set(AWKWARD)
    assert {e.tag.partition("}")[2] for e in elements} == {"svg", "rect", "g", "path", "text"}


def test_words_stay_text_in_latex(awkward):
    text = show(awkward, 1, "--to", "latex")
    assert r"[{\textit{\textbackslash{}input\{x\}}}]" in text and r"[{\textit{]}}]" in text
    assert r"\input" not in text and "^^" not in text and not re.search(r"(?<!\\)[#&]|50%", text)


@pytest.mark.skipif(not shutil.which("pdftotext") or not shutil.which("kpsewhich"), reason="no TeX")
def test_latex_compiles(tmp_path):
    if subprocess.run(
        ["kpsewhich", "forest.sty", "standalone.cls"], capture_output=True
    ).returncode:
        pytest.skip("no forest")
    leaves = [Picture(word, position=number % 3) for number, word in enumerate(AWKWARD)]
    tree = Picture("S", [Picture("A", leaves[:5], mark="↓", upper=1), *leaves[5:]])
    (tmp_path / "a.tex").write_text(as_latex([Section("[%", [Panel(tree, "[#")], ["[&"])]))
    subprocess.run(["pdflatex", "-halt-on-error", "a.tex"], cwd=tmp_path, check=True)
    text = subprocess.check_output(["pdftotext", "a.pdf", "-"], cwd=tmp_path, encoding="utf-8")
    assert set(text.split()) >= {*AWKWARD, "[%", "[#", "[&"}


def pairs(count, reach):
    """Phrases of two words each, the second `reach` places after the first; `reach` is odd."""
    phrases = [
        Picture("NP", [Picture("a", position=2 * i), Picture("b", position=2 * i + reach)])
        for i in range(count)
    ]
    return alone(Picture("S", phrases))


def peak_memory(job):
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "draw",
    [
        as_svg,
        as_latex,
        lambda sections: deque(text_lines(sections), 0),
        lambda sections: deque(text_lines(sections, fold=True), 0),
    ],
    ids=["svg", "latex", "text", "strips"],
)
def test_memory_is_linear_where_every_branch_crosses_every_other(draw):
    small, large = (peak_memory(partial(draw, pairs(n, reach=2 * n + 1))) for n in (50, 200))
    assert large < 8 * small  # It would be 16 times as much if it were quadratic.


def test_phrases_that_each_cross_the_next_need_few_rows():
    assert len(as_text(pairs(500, reach=3)).splitlines()) < 10


def test_prefix_trees_are_drawn_one_at_a_time():
    derivation = derivation_of("(NP" + " (NN a)" * 100 + ")")

    def draw(words):
        deque(text_lines(sentence_views(derivation, ["prefix"], words)), 0)

    few, many = (peak_memory(partial(draw, range(start, 100))) for start in (97, 80))
    assert many < 2 * few


def test_strips_join_up_to_the_whole_drawing():
    for reach in 1, 3, 21, 81:
        layout = in_characters(pairs(40, reach)[0].panels[0].tree)
        (whole,) = strips(layout, attrgetter("text"), layout.width)
        for part in strips(layout, attrgetter("text"), 20):
            cut = [line[part.columns.start : part.columns.stop].rstrip() for line in whole.lines()]
            assert "\n".join(part.lines()) == "\n".join(cut).rstrip()
            assert part.width == max(map(len, cut))
