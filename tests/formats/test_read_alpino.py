"""Alpino XML, with one tree or with many in a file."""

import pytest
from helpers import sentence_of
from in_process import invoke

from treegraft.errors import Problem
from treegraft.formats import Corpus

TREE = """<alpino_ds version="1.3">
<node cat="top" rel="top" id="0">
  <node begin="4" pos="punct" rel="--" word="." id="1"/>
  <node cat="smain" rel="--" id="2">
    <node begin="2" index="1" pos="name" rel="su" root="An" word="An" id="3"/>
    <node begin="1" pos="verb" pt="ww" postag="WW(pv)" rel="hd" lemma="willen" root="w" word="wil"/>
    <node cat="inf" rel="vc" id="5">
      <node begin="2" index="1" rel="su" id="6"/>
      <node begin="0" pos="noun" rel="obj1" word="Thee" id="7"><ud form="Thee"/></node>
      <node begin="3" pos="verb" rel="hd" root="zet" word="zetten" id="8"/>
    </node>
  </node>
</node>
<sentence sentid="s7">Thee wil An zetten .</sentence>
</alpino_ds>
"""


def test_words_stand_at_their_positions_and_branches_cross():
    assert invoke("convert", "-", "--to", "discbracket", input=TREE).stdout == (
        "(VROOT (smain (inf-vc (noun-obj1 0=Thee) (verb-hd 3=zetten)) (ww-hd 1=wil)"
        " (name-su 2=An)) (punct 4=.))\n"
    )


def test_id_lemmas_morphology_and_secondary_edges():
    sentence = sentence_of(TREE, "alpino")
    assert (sentence.id, sentence.lemmas) == ("s7", ["", "willen", "An", "zet", ""])
    assert sentence.morphology == ["", "WW(pv)", "", "", ""]
    ((child, parent, label),) = sentence.secondary
    assert (child.start, parent.label.category, label) == (2, "inf", "su")


def test_a_folder_of_trees_reads_as_one_file_of_them(tmp_path):
    unnamed = TREE.replace(' sentid="s7"', "")
    (folder := tmp_path / "trees").mkdir()
    for name in "1", "2":
        (folder / f"{name}.xml").write_text(f'<?xml version="1.0"?>\n{unnamed}')
    named = [unnamed.replace('version="1.3"', f'id="{name}-1"') for name in "12"]
    (tmp_path / "all.xml").write_text(f"<alpino>{''.join(named)}</alpino>")
    texts = [invoke("convert", p, "--to", "export").stdout for p in (folder, tmp_path / "all.xml")]
    assert texts[0] == texts[1] and texts[0].count("#BOS") == 2


@pytest.mark.parametrize(
    ("old", "new", "line", "why"),
    [
        ('begin="3"', 'begin="0"', 10, "the word 'zetten' has the position 0, as an earlier"),
        ('begin="3"', "", 10, "the word 'zetten' has no position"),
        ('pos="noun"', "", 9, "terminal 7 has no tag"),
        ('cat="inf"', "", 7, "phrase 5 has no category"),
        ("<ud form", '<node begin="9" pos="x" word', 9, "terminal 7 has both a word and children"),
    ],
)
def test_a_broken_tree_is_named_and_costs_no_other(tmp_path, old, new, line, why):
    (path := tmp_path / "a.xml").write_text(TREE.replace(old, new) + TREE)
    problem, sentence = Corpus([path]).sentences()
    assert isinstance(problem, Problem) and problem.line == line and why in problem.why
    assert len(sentence.words) == 5


def test_a_reference_to_nothing_is_a_repair():
    sentence = sentence_of(TREE.replace('index="1" pos', "pos"), "alpino")
    assert not sentence.secondary and "index 1" in sentence.repairs[0]
