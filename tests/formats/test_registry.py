import subprocess
import sys

import pytest
from helpers import sentence_of

from treegraft.annotate import Annotator, load_rules
from treegraft.formats import READERS, TARGETS
from treegraft.formats.document import SentenceText
from treegraft.formats.registry import recognised_format
from treegraft.formats.target import Writing
from treegraft.jobs.rule_heads import RuleHeads


def test_each_target_has_the_name_that_it_is_listed_under():
    assert [target.name for target in TARGETS.values()] == list(TARGETS)


@pytest.mark.parametrize("name", sorted(READERS.keys() & TARGETS.keys()))
def test_what_is_written_is_recognised(name):
    target, sentence = TARGETS[name], sentence_of("(S (NN Rain) (VBZ falls))")
    writing = Writing(RuleHeads(Annotator(load_rules("generic"))))
    text = target.document().add(SentenceText("1", target.body(sentence, writing)), "1")
    assert recognised_format(text) == name


def test_no_format_is_imported_before_it_is_needed():
    program = "import sys, treegraft.formats.writing; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "treegraft.formats.registry" in modules
    assert not [name for name in modules if name.endswith((".reader", ".writer", "lxml"))]
