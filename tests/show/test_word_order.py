"""Every drawing keeps its words in order. tests/browser/ has the same property for the pages."""

import re
import shutil
import subprocess
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from examples import with_predictions
from generate import ADDING_RULES, sentences
from helpers import derivation_of
from random_derivations import derivations

from treegraft.show.latex import as_latex
from treegraft.show.picture import Look, Panel, Section
from treegraft.show.sentence import sentence_views
from treegraft.show.svg import CHARACTER, as_svg
from treegraft.show.text import as_text
from treegraft.trees.brackets import preorder

#: It gives a word's position. The words differ in length, as that is what pushes them about.
WORD = re.compile(r"w(\d+)x*")
#: The last verb is so far above the one before it that it could slide in over it.
RELATIVE = """(S (NP-SBJ (NP (NN woman)) (SBAR (WHNP (WP who))
    (S (NP-SBJ (NNS bankers)) (VP (VBD hired) (NP (DT this) (NN year)))))) (VP (VBD left)))"""


def random_derivations(count):
    """Yields some with feet below trunks, and as many of trees whose branches cross."""
    for derivation, _ in derivations(3, count, most_words=12):
        yield with_predictions(derivation)
    for sentence in sentences(4, count, crossing=True):
        yield derivation_of(sentence, ADDING_RULES)


def drawings(derivation, views):
    """Yields a section for each tree of these views, with its number of words."""
    length = len(derivation.words)
    derivation.words = [f"w{i}" + "x" * (i * length % 7) for i in range(length)]
    for section in sentence_views(derivation, views):
        for panel in section.panels:
            words = [node for node in preorder(panel.tree) if node.look is Look.WORD]
            yield Section(panels=[Panel(panel.tree)]), len(words)


def assert_in_order(boxes, length):
    """Each box has the left edge of a label, its right edge and its text."""
    words = sorted(box for box in boxes if WORD.fullmatch(box[2]))
    assert [int(WORD.match(text)[1]) for _, _, text in words] == list(range(length))
    assert all(right <= left for (_, right, _), (left, _, _) in pairwise(words))


def test_text_and_svg():
    views = ["tree", "derivation", "prefix"]
    for section, length in (one for d in random_derivations(30) for one in drawings(d, views)):
        lines = as_text([section]).splitlines()
        assert_in_order([(*m.span(), m[0]) for line in lines for m in WORD.finditer(line)], length)
        boxes = []
        for label in ElementTree.fromstring(as_svg([section])).iterfind(".//{*}text"):
            middle, half = int(label.get("x")), len(label.text) * CHARACTER / 2
            boxes.append((middle - half, middle + half, label.text))
        assert_in_order(boxes, length)


@pytest.mark.skipif(not shutil.which("pdftotext") or not shutil.which("kpsewhich"), reason="no TeX")
def test_latex_as_it_is_typeset(tmp_path):
    if subprocess.run(["kpsewhich", "forest.sty"], capture_output=True).returncode:
        pytest.skip("no forest")
    # TeX is slow, so it gets few trees.
    small = [d for d in random_derivations(10) if 3 <= len(d.words) <= 5]
    chosen = derivation_of(RELATIVE), small[0], small[-1]
    trees = (one for derivation in chosen for one in drawings(derivation, ["tree", "derivation"]))
    sections, lengths = zip(*trees, strict=True)
    documents = [as_latex([section]) for section in sections]
    preamble = documents[0].partition("\\begin{sheet}")[0]
    sheets = [re.search(r"(?s)\\begin{sheet}.*\\end{sheet}", text)[0] for text in documents]
    (tmp_path / "a.tex").write_text("\n".join([preamble, *sheets, "\\end{document}"]))
    subprocess.run(["pdflatex", "-halt-on-error", "a.tex"], cwd=tmp_path, check=True)
    found = subprocess.check_output(["pdftotext", "-bbox", "a.pdf", "-"], cwd=tmp_path)
    pages = ElementTree.fromstring(found).iterfind(".//{*}page")
    for page, length in zip(pages, lengths, strict=True):
        assert_in_order(
            [(float(w.get("xMin")), float(w.get("xMax")), w.text) for w in page], length
        )
