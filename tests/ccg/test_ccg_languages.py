"""French, German, and rules that say nothing of CCG."""

import pytest
from ccg_sentences import Converted

from treegraft.annotate import load_rules, parse_rules
from treegraft.ccg import Grammar
from treegraft.ccg.terms import term_of
from treegraft.errors import RuleError


def french(tree):
    return Converted(tree, "ftb-deep")


def german(tree):
    return Converted(tree, "tiger-deep", "discbracket")


def test_a_clitic_is_an_argument_on_the_left():
    tree = "(SENT (VN (CLS-SUJ Je) (CLO-OBJ le) (V donne)) (PP-A_OBJ (P à) (NP (NPP Luc))))"
    assert not french(tree).has(r"le=NP donne=((S[dcl]\NP)\NP)/PP à=PP/NP").rules


def test_a_clitic_climbs_by_crossed_composition():
    converted = french("(SENT (VN (CLS-SUJ Je) (CLO-OBJ l') (V ai) (VPP vu)))")
    assert converted.has(r"ai=(S[dcl]\NP)/(S[pt]\NP) vu=(S[pt]\NP)\NP").rules == {">Bx"}


def test_french_auxiliaries_in_a_row():
    french("(SENT (VN (CLS-SUJ Il) (V a) (VPP été) (VPP vu)))").has(
        r"a=(S[dcl]\NP)/(S[pt]\NP) été=(S[pt]\NP)/(S[pss]\NP) vu=S[pss]\NP"
    )


def test_a_french_relative_has_a_gap_that_the_treebank_lacks():
    clause = "(NP-OBJ (PROREL que)) (VN (CLS-SUJ je) (V dois)) (VPinf-OBJ (VN (VINF lire)))"
    converted = french(f"(NP (DET le) (NC livre) (AP (ADJ vert)) (Srel {clause}))").has(
        r"le=NP[nb]/N vert=N\N que=(NP\NP)/(S[dcl]/NP) lire=(S[b]\NP)/NP"
    )
    assert converted.rules == {">T", ">B"}
    assert term_of(converted.words["dois"]) == r"\P x.@(P(x))"


def test_a_french_conjunct_shares_the_subject():
    tree = "(SENT (VN (CLS-SUJ Il) (V a) (VPP ri)) (COORD (CC et) (VN (V part))))"
    assert not french(tree).has(r"et=conj ri=S[pt]\NP part=S[dcl]\NP").changes


def test_verb_second():
    german("(S (ADV-MO 0=Heute) (VVFIN-HD 1=liest) (PPER-SB 2=sie) (PPER-OA 3=es))").has(
        "Heute=S/S liest=(S[dcl]/NP[acc])/NP[nom] sie=NP[nom]"
    )


def test_an_object_fronted_past_an_auxiliary():
    tree = "(S (VP-OC (PDS-OA 0=Das) (VVPP-HD 3=gelesen)) (VAFIN-HD 1=hat) (PPER-SB 2=sie))"
    converted = german(tree).has(r"hat=(S[dcl]/(S[pt]\NP))/NP[nom] gelesen=(S[pt]\NP)\NP[acc]")
    assert (converted.rules, converted.changes) == ({">Bx"}, set())


@pytest.mark.parametrize(("es", "sie", "rules"), [(2, 1, set()), (1, 2, {"<B", ">T", ">Bx"})])
def test_scrambling_leaves_the_categories_of_a_verb_final_clause(es, sie, rules):
    phrase = f"(VP-OC (PPER-OA {es}=es) (VVINF-HD 3=lesen))"
    converted = german(f"(S (KOUS-CP 0=dass) (PPER-SB {sie}=sie) {phrase} (VMFIN-HD 4=will))").has(
        r"dass=S[em]/S[dcl] lesen=(S[b]\NP)\NP[acc] will=(S[dcl]\NP[nom])\(S[b]\NP)"
    )
    assert converted.rules == rules


def test_a_german_relative():
    clause = "(S-RC (PRELS-OA 2=den) (PPER-SB 3=sie) (VVFIN-HD 4=sieht))"
    german(f"(NP (ART-NK 0=der) (NN-NK 1=Mann) {clause})").has(
        r"der=NP/N den=(NP\NP)/(S[dcl]\NP[acc]) sieht=(S[dcl]\NP[acc])\NP[nom]"
    )


def test_german_clauses_share_a_subject_below_the_complementiser():
    first = "(S-CJ (KOUS-CP 0=weil) (PPER-SB 1=er) (VVFIN-HD 2=kam))"
    german(f"(CS {first} (KON-CD 3=und) (S-CJ (VVFIN-HD 4=ging)))").has(
        r"kam=S[dcl]\NP[nom] und=conj ging=S[dcl]\NP[nom]"
    )


def test_without_rules_for_ccg_the_atoms_are_the_labels():
    tree = "(IP (NP-SBJ (N wugs)) (VP (V glorp) (ADV fast)) (PU .))"
    Converted(tree, "generic").has(r"wugs=NP glorp=IP\NP fast=(IP\NP)\(IP\NP) .=.")


@pytest.mark.parametrize("name", ["ptb", "ftb", "tiger"])
def test_rules_for_ccg_replace_no_other_rule(name):
    text = load_rules(name).text + '[[category]]\nname = "noun phrase"\nparent = "NP"\n'
    layered = text.replace("[[category]]", "\n# ==== Extended by: mine\n[[category]]")
    rules = parse_rules(layered + 'category = "NP"\n')
    assert "noun phrase" in [rule.name for rule in rules.head]
    assert [rule.name for rule in rules.category] == ["noun phrase"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[ccg]\nnoun = "(N/"', "'\\(N/' is no CCG category"),
        ('[ccg]\ntype_changes = ["N NP"]', "is not like 'N => NP'"),
        (
            '[[treatment]]\nname = "a"\nparent = "*"\nchild = "*"\ntreat_as = "verb"',
            "treat_as: must be .*'auxiliary'",
        ),
    ],
)
def test_a_faulty_rule_is_named(text, message):
    with pytest.raises(RuleError, match=message):
        Grammar(parse_rules(text))
