"""The deep grammar: known analyses, and exactness on generated trees."""

import gc
from dataclasses import replace

import pytest
from generate import DEEP_RULES, sentences, shape
from helpers import derivation_of, sentence_of

from treegraft.pltag import check
from treegraft.runtime.workers import collector_paused
from treegraft.tag import STYLES, Template, restore
from treegraft.tag.unpacked import LooseNode
from treegraft.trees.normalising import normalise

ZORP = "(NP-SBJ (NNP Zorp))"
GAP = "(NP (-NONE- *T*-1))"
BLICKED_GAP = f"(S {ZORP} (VP (VBD blicked) {GAP}))"


def analysis(tree, rules="ptb-deep", format="bracket", **settings):
    """Map each word to its supertag and the word that it attaches to."""
    derivation = derivation_of(sentence_of(tree, format), rules, traces=True, **settings)
    check(derivation)
    heads = [derivation.words[head - 1] if head else None for head in derivation.heads]
    return dict(zip(derivation.words, zip(derivation.supertags, heads, strict=True), strict=True))


def relative(clause):
    return f"(NP (NP (NNS wugs)) (SBAR (WHNP-1 (WDT that)) {clause}))"


def test_nothing_of_a_sentence_stays_in_memory_without_the_collector():
    with collector_paused():
        analysis(relative(BLICKED_GAP))
        assert not any(type(thing) is LooseNode for thing in gc.get_objects())


def test_a_relative_clause_holds_filler_and_gap():
    found = analysis(relative(BLICKED_GAP))
    tree = "(NP (NP*) (SBAR (WHNP) (S (NP) (VP (VBD <>) (NP (-NONE- *T*))))))"
    assert (found["blicked"], found["that"][1]) == ((tree, "wugs"), "blicked")


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "between",
    [
        "(VP (VBP think) (SBAR (-NONE- 0) {}))",
        "(VP (VBP think) (SBAR (S (NP-SBJ (NNP Mib)) (VP (VBD said) (SBAR (IN if) {})))))",
        "(VP (VBP think) (S (NP-SBJ (-NONE- *)) (VP (TO to) (VP (VB say) (SBAR {})))))",
    ],
)
def test_every_verb_between_a_filler_and_its_gap_adjoins(style, between):
    clause = f"(S (NP-SBJ (PRP you)) {between.format(BLICKED_GAP)})"
    found = analysis(relative(clause), style=style)
    assert found["that"][1] == "blicked" and "*T*" in found["blicked"][0]
    assert Template.parse(found["think"][0]).foot


def test_an_index_on_the_phrase_above_the_gap_counts_too():
    lower = "(S (NP-SBJ (-NONE- *PRO*)) (VP (TO to) (VP (VB blick) (NP-1 (-NONE- *T*)))))"
    assert analysis(relative(f"(S {ZORP} (VP (VBZ tries) {lower}))"))["that"][1] == "blick"


def test_a_bridge_verb_adjoins_into_a_topicalisation():
    lower = f"(SBAR (-NONE- 0) {BLICKED_GAP})"
    found = analysis(f"(S (NP-TPC-1 (NNS Wugs)) (NP-SBJ (PRP I)) (VP (VBP think) {lower}))")
    assert found["blicked"] == ("(S (NP) (S~ (NP) (VP (VBD <>) (NP (-NONE- *T*)))))", None)
    assert found["Wugs"][1] == found["think"][1] == "blicked"


def test_a_bridge_verb_keeps_its_own_gap_and_its_place_as_a_modifier():
    rains = "(SBAR (IN if) (S (NP-SBJ (PRP it)) (VP (VBZ rains))))"
    asked = f"(S (NP-SBJ (-NONE- *T*-1)) (VP (VBD said) {rains}))"
    for tree in relative(asked), f"(SBARQ (WHNP-1 (WP that)) {asked})":
        found = analysis(tree)
        assert found["that"][1] == found["rains"][1] == "said"


def test_an_indirect_question_keeps_its_filler():
    found = analysis(
        f"(S (NP-SBJ (PRP I)) (VP (VBP know) (SBAR (WHNP-1 (WP what)) {BLICKED_GAP})))"
    )
    assert (found["what"][1], found["blicked"][1]) == ("blicked", "know")


def test_a_raising_verb_adjoins_and_a_control_verb_does_not():
    glorp = "(S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB glorp))))"
    raising = analysis(f"(S (NP-SBJ-1 (NNP Zorp)) (VP (VBZ seems) {glorp}))")
    assert raising["seems"][0] == "(VP (VBZ <>) (S (NP (-NONE- *)) (VP*)))"
    assert (raising["glorp"], raising["Zorp"][1]) == (("(S (NP) (VP (VB <>)))", None), "glorp")
    control = analysis(f"(S (NP-SBJ-1 (NNP Zorp)) (VP (VBZ tries) {glorp}))")
    assert control["tries"] == ("(S (NP) (VP (VBZ <>) (S)))", None)


@pytest.mark.parametrize("style", STYLES)
def test_conjuncts_keep_their_usual_trees(style):
    first, second = f"(S {ZORP} (VP (VBD glorped)))", "(S (NP-SBJ (NNP Mib)) (VP (VBD daxed)))"
    found = analysis(f"(S {first} (CC and) {second})", style=style)
    assert found["and"] == ("(S (S*) (CC <>) (S))", "glorped")
    assert found["glorped"][0] == found["daxed"][0] == "(S (NP) (VP (VBD <>)))"


def test_flat_conjuncts_get_phrases_with_their_own_modifiers():
    found = analysis("(NP (DT the) (NNS wugs) (CC and) (JJ tall) (NNS tovs))")
    assert found["and"] == ("(NP (NP~*) (CC <>) (NP))", "wugs")
    assert (found["the"][1], found["tall"][1], found["tovs"][1]) == ("and", "tovs", "and")


def test_a_particle_fills_a_slot():
    found = analysis(f"(S {ZORP} (VP (VBD gave) (PRT (RP up))))")
    assert found["gave"][0] == "(S (NP) (VP (VBD <>) (PRT)))"


def test_french_verbs_of_saying_and_raising_adjoin():
    lower = "(Sint (NP-SUJ (NPP Mib)) (VN (V peut)) (VPinf-OBJ (VN (VINF blicker))))"
    found = analysis(
        f"(SENT (NP-SUJ (NPP Zorp)) (VN (V dit)) (Ssub-OBJ (CS que) {lower}))", "ftb-deep"
    )
    assert found["dit"][0] == "(Sint (SENT (NP) (VN (V <>)) (Ssub (Sint*))))"
    assert found["peut"][0] == "(VPinf (VN (V <>)) (VPinf*))"
    assert (found["Mib"][1], found["blicker"][1]) == ("blicker", None)


PERFECT = "(S (VP-OC (NN-OA 0=Wugs) (VVPP-HD 3=geblickt)) (VAFIN-HD 1=hat) (NE-SB 2=Zorp))"


def test_a_german_verb_holds_its_subject_and_its_displaced_object():
    found = analysis(PERFECT, "tiger-deep", "discbracket")
    assert found["geblickt"] == ("(S (NP) (NP) (VP (VVPP <>)))", None)
    assert found["Wugs"][1] == found["Zorp"][1] == found["hat"][1] == "geblickt"


def test_a_raised_argument_fills_no_slot_of_another_word():
    control = PERFECT.replace("VAFIN-HD 1=hat", "VVFIN-HD 1=versucht").replace("VVPP", "VVIZU")
    assert analysis(control, "tiger", "discbracket")["versucht"][0] == "(S (VVFIN <>) (NP) (VP))"
    deep = analysis(control, "tiger-deep", "discbracket")
    assert deep["Wugs"] == ("(NP~ (NN <>))", "geblickt")


def test_an_extraposed_argument_does_not_change_the_head():
    lower = "(VP-OC (VVIZU-HD 2=anzugeben) (S-OC (PPER-SB 4=es) (VVFIN-HD 5=regne)))"
    tree = f"(S (NE-SB 0=Zorp) (VVFIN-HD 1=versucht) {lower} (ADV-MO 3=oft))"
    found = analysis(tree, "tiger-deep", "discbracket")
    assert found["versucht"] == ("(S (NP) (VVFIN <>) (VP))", None)


def test_a_german_verb_of_saying_adjoins_at_a_verb_second_clause():
    tree = "(S (S-OC (PPER-SB 0=Es) (VVFIN-HD 1=regnet)) (VVFIN-HD 2=sagt) (PPER-SB 3=sie))"
    found = analysis(tree, "tiger-deep", "discbracket")
    assert found["sagt"] == ("(S (S*) (VVFIN <>) (NP))", "regnet")


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("crossing", [False, True], ids=["traces", "crossing"])
def test_generated_trees_come_back_and_replay(style, crossing):
    trunks = 0
    for sentence in sentences(f"deep {style}", 300, empties=not crossing, crossing=crossing):
        source = replace(sentence, tree=sentence.tree.copy())
        normalise(source, traces=True)
        derivation = derivation_of(sentence, DEEP_RULES, style=style, traces=True, functions=True)
        assert shape(restore(derivation).tree) == shape(source.tree)
        assert check(derivation) == sum(map(bool, derivation.predicted_at))
        trunks += sum(bool(template.trunk) for template in derivation.templates)
    assert trunks > 5
