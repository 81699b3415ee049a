"""CCGbank's analyses of English constructions."""

import pytest
from ccg_sentences import Converted

from treegraft.annotate import load_rules
from treegraft.ccg import NoDerivation
from treegraft.ccg.terms import indexed, term_of
from treegraft.tag import STYLES

ANN, HE, FIGS = "(NP-SBJ-1 (NNP Ann))", "(NP-SBJ (PRP he))", "(NP (NNS figs))"
HIM, GAP = "(NP (PRP him))", "(NP (-NONE- *T*-2))"
VP = r"(S\NP)"


def ann(predicate):
    return f"(S {ANN} (VP {predicate}) (. .))"


def to(predicate="(VB go)", subject="(-NONE- *-1)"):
    return f"(S (NP-SBJ {subject}) (VP (TO to) (VP {predicate})))"


def relative(clause, pronoun="(WHNP-2 (WDT which))"):
    return f"(NP {FIGS} (SBAR {pronoun} {clause}))"


#: Each is a tree, some of its categories, its rules other than application, and its type changes.
ANALYSES = {
    "transitive": (
        ann("(VBZ eats) (NP (DT the) (JJ ripe) (NNS figs))"),
        r"Ann=N eats=(S[dcl]\NP)/NP the=NP[nb]/N ripe=N/N figs=N .=.",
        "P",
    ),
    "ditransitive": (ann(f"(VBZ gives) {HIM} {FIGS}"), r"gives=((S[dcl]\NP)/NP)/NP him=NP", "P"),
    "prepositions": (
        ann(
            f"(VBZ relies) (PP-CLR (IN on) (NP {FIGS} (PP (IN from) {HIM}))) "
            "(PP-TMP (IN in) (NP (NNP May)))"
        ),
        rf"relies=(S[dcl]\NP)/PP on=PP/NP from=(NP\NP)/NP in=({VP}\{VP})/NP",
        "P",
    ),
    "possessive": ("(NP (NP (NNP Ann) (POS 's)) (NN dog))", r"'s=(NP[nb]/N)\NP dog=N", ""),
    "auxiliaries": (
        ann("(MD may) (RB not) (VP (VB have) (VP (VBN been) (VP (VBN seen) (NP (-NONE- *-1)))))"),
        rf"may=(S[dcl]\NP)/(S[b]\NP) not={VP}\{VP} have=(S[b]\NP)/(S[pt]\NP) "
        r"been=(S[pt]\NP)/(S[pss]\NP) seen=S[pss]\NP",
        "P <Bx",
    ),
    "prepositional passive": (
        ann("(VBD was) (VP (VBN spoken) (PP-CLR (TO to) (NP (-NONE- *-1))))"),
        r"spoken=(S[pss]\NP)/(PP/NP) to=PP/NP",
        "P",
    ),
    "complement clause": (
        ann(f"(VBZ says) (SBAR (IN that) (S {HE} (VP (VBZ is) (ADJP-PRD (JJ ill)))))"),
        r"says=(S[dcl]\NP)/S[em] that=S[em]/S[dcl] is=(S[dcl]\NP)/(S[adj]\NP) ill=S[adj]\NP",
        "P",
    ),
    "subject relative": (
        relative("(S (NP-SBJ (-NONE- *T*-2)) (VP (VBD fell)))"),
        r"which=(NP\NP)/(S[dcl]\NP) fell=S[dcl]\NP",
        "",
    ),
    "object relative": (
        relative(f"(S {HE} (VP (VBD ate) {GAP}))"),
        r"which=(NP\NP)/(S[dcl]/NP) ate=(S[dcl]\NP)/NP he=NP",
        ">T >B",
    ),
    "gap before an argument": (
        relative(f"(S {HE} (VP (VBD gave) {GAP} (PP-DTV (TO to) {HIM})))"),
        r"gave=((S[dcl]\NP)/PP)/NP",
        ">T >B <T <Bx",
    ),
    "long-distance extraction": (
        relative(f"(S {ANN} (VP (VBZ says) (SBAR (IN that) (S {HE} (VP (VBD ate) {GAP})))))"),
        r"which=(NP\NP)/(S[dcl]/NP) says=(S[dcl]\NP)/S[em] ate=(S[dcl]\NP)/NP",
        ">T >B",
    ),
    "extracted lower subject": (
        relative(
            f"(S {ANN} (VP (VBZ says) (SBAR (-NONE- 0) "
            "(S (NP-SBJ (-NONE- *T*-2)) (VP (VBD fell))))))"
        ),
        r"which=(NP\NP)/(S[dcl]/NP) says=((S[dcl]\NP)/NP)/(S[dcl]\NP)",
        ">T >B",
    ),
    "parasitic gap": (
        relative(
            f"(S {ANN} (VP (VBD sold) {GAP} (PP (IN without) "
            f"(S-NOM (NP-SBJ (-NONE- *-1)) (VP (VBG tasting) {GAP})))))"
        ),
        rf"without=({VP}\{VP})/(S[ng]\NP) tasting=(S[ng]\NP)/NP",
        ">T >B <Sx",
    ),
    "pied piping": (
        relative(
            f"(S {HE} (VP (VBD sat) (PP-LOC (-NONE- *T*-2))))",
            "(WHPP-2 (IN on) (WHNP (WDT which)))",
        ),
        r"on=PP/NP which=((NP\NP)/S[dcl])\(PP/NP) sat=S[dcl]\NP",
        "",
    ),
    "whose": (
        relative(f"(S {HE} (VP (VBD ate) {GAP}))", "(WHNP-2 (WP$ whose) (NN skin))"),
        r"whose=((NP\NP)/(S[dcl]/NP))/N skin=N",
        ">T >B",
    ),
    "wh-question": (
        f"(SBARQ (WHNP-2 (WP What)) (SQ (VBZ does) {HE} (VP (VB eat) {GAP})) (. ?))",
        r"What=S[wq]/(S[q]/NP) does=(S[q]/(S[b]\NP))/NP eat=(S[b]\NP)/NP",
        ">B P",
    ),
    "question after a condition": (
        f"(SBARQ (SBAR-ADV (IN If) (S {ANN} (VP (VBZ goes)))) (WHNP-2 (WP who)) "
        "(SQ (NP-SBJ (-NONE- *T*-2)) (VP (VBZ stays))))",
        r"If=(S/S)/S[dcl] who=S[wq]/(S[dcl]\NP)",
        "",
    ),
    "conjuncts with different labels": (
        "(PP (IN by) (NP (NML (NN coin) (NNS collectors)) (CC and) (NNS dealers)))",
        "by=PP/NP collectors=N dealers=N",
        "conj &",
    ),
    "bare relative": (
        relative(f"(S {HE} (VP (VBD ate) {GAP}))", "(WHNP-2 (-NONE- 0))"),
        r"ate=(S[dcl]\NP)/NP",
        ">T >B",
        r"S[dcl]/NP => NP\NP",
    ),
    "reduced relative": (
        f"(NP {FIGS} (VP (VBN eaten) (NP (-NONE- *))))",
        r"eaten=S[pss]\NP",
        "",
        r"S[pss]\NP => NP\NP",
    ),
    "topic": (
        f"(S (NP-TPC-2 (NNS Figs)) {HE} (VP (VBZ likes) {GAP}))",
        r"likes=(S[dcl]\NP)/NP",
        ">T >B",
        "NP => S/(S/NP)",
    ),
    "coordination": (
        ann(f"(VP (VBD came)) (, ,) (VP (VBD saw)) (CC and) (VP (MD will) (VP (VB eat) {FIGS}))"),
        r"came=S[dcl]\NP ,=, saw=S[dcl]\NP and=conj will=(S[dcl]\NP)/(S[b]\NP)",
        "conj & P",
    ),
    "conjoined verbs": (
        ann(f"(VBZ buys) (CC and) (VBZ sells) {FIGS}"),
        r"buys=(S[dcl]\NP)/NP sells=(S[dcl]\NP)/NP",
        "conj & P",
    ),
    "conjoined attributes": (
        "(NP (DT an) (NN oil) (CC and) (NN gas) (NN firm))",
        "oil=N/N and=conj gas=N/N",
        "conj &",
    ),
    "apposition": (f"(NP {HIM} (, ,) (NP (DT a) (NN cook)))", "a=NP[nb]/N ,=,", "conj &"),
    "right node raising": (
        f"(S (S (S {ANN} (VP (VBZ buys) (NP (-NONE- *RNR*-3)))) (CC and) "
        f"(S {HE} (VP (VBZ sells) (NP (-NONE- *RNR*-3))))) (NP-3 (NNS figs)))",
        r"buys=(S[dcl]\NP)/NP sells=(S[dcl]\NP)/NP",
        ">T >B conj &",
    ),
    "argument clusters": (
        ann(
            "(VP (VBD gave) (NP-2 (PRP him)) (NP-3 (NNS figs))) (CC and) "
            "(VP (NP=2 (PRP her)) (NP=3 (NNS dates)))"
        ),
        r"gave=((S[dcl]\NP)/NP)/NP her=NP",
        "<T <B conj & P",
    ),
    "gapping": (
        f"(S (S {ANN} (VP (VBD ate) (NP-2 (NNS figs)))) (CC and) "
        "(S (NP-SBJ=1 (PRP he)) (NP=2 (NNS dates))))",
        "he=NP dates=N",
        "<T <B conj &",
        r"S\((S/NP)/NP) => S[dcl]",
    ),
    "quotative inversion": (
        f"(SINV (`` ``) (S-TPC-2 {HE} (VP (VBD left))) (, ,) ('' '') "
        f"(VP (VBZ says) (S (-NONE- *T*-2))) {ANN} (. .))",
        r"says=(S[dcl]\S[dcl])/NP ``=LQU ''=RQU",
        "P",
    ),
    "existential": (
        f"(S (NP-SBJ (EX There)) (VP (VBP are) (NP-PRD {FIGS})))",
        r"There=NP[thr] are=(S[dcl]\NP[thr])/NP",
        "",
    ),
}


@pytest.mark.parametrize("name", ANALYSES)
def test_known_analysis_in_every_style(name):
    tree, categories, rules, *changes = ANALYSES[name]
    first, *others = (Converted(tree, style=style) for style in STYLES)
    first.has(categories)
    assert (first.rules, first.changes) == (set(rules.split()), set(changes))
    assert all(other.auto == first.auto for other in others)


@pytest.mark.parametrize(
    ("predicate", "category", "term"),
    [
        (f"(VBZ tries) {to()}", r"(S[dcl]\NP_1)/(S[to]\NP_1)", r"\P x.@(x,P(x))"),
        (f"(VBZ seems) {to()}", r"(S[dcl]\NP_1)/(S[to]\NP_1)", r"\P x.@(P(x))"),
        ("(MD will) (VP (VB go))", r"(S[dcl]\NP_1)/(S[b]\NP_1)", r"\P x.@(P(x))"),
        (f"(VBD said) {to(subject='(-NONE- *)')}", r"(S[dcl]\NP)/(S[to]\NP)", r"\P x.@(x,P)"),
        (
            f"(VBD promised) {HIM} {to()}",
            r"((S[dcl]\NP_1)/(S[to]\NP_1))/NP",
            r"\x P y.@(y,x,P(y))",
        ),
        (
            f"(VBD persuaded) (NP-2 (PRP him)) {to(subject='(-NONE- *-2)')}",
            r"((S[dcl]\NP)/(S[to]\NP_1))/NP_1",
            r"\x P y.@(y,x,P(x))",
        ),
        (
            f"(VBZ expects) {to(subject='(PRP him)')}",
            r"((S[dcl]\NP)/(S[to]\NP_1))/NP_1",
            r"\x P y.@(y,P(x))",
        ),
    ],
)
def test_control_and_raising_share_their_subjects(predicate, category, term):
    verb = list(Converted(ann(predicate)).words.values())[1]
    assert (indexed(verb.category), term_of(verb)) == (category, term)


def test_a_tough_adjective_shares_its_subject_with_the_gap():
    clause = to(f"(VB please) {GAP}", "(-NONE- *)")
    tree = ann(f"(VBZ is) (ADJP-PRD (JJ easy) (SBAR (WHNP-2 (-NONE- 0)) {clause}))")
    assert indexed(Converted(tree).words["easy"].category) == r"(S[adj]\NP_1)/((S[to]\NP)/NP_1)"


@pytest.mark.parametrize(
    ("tree", "cause"),
    [
        (ann(f"(VBD ate) {GAP}"), "the filler of a trace of NP is not above it"),
        (
            relative(f"(S {HE} (VP (VP (VBD ate) {GAP}) (CC and) (VP (VBD left))))"),
            "a gap is not in all conjuncts",
        ),
        (ann("(VBD went)" + "(PP-CLR (IN on))" * 300), "more than 1,000 characters"),
    ],
)
def test_a_failure_names_its_cause(tree, cause):
    with pytest.raises(NoDerivation, match=cause):
        Converted(tree)


def test_a_type_change_must_be_in_the_rules(tmp_path):
    (path := tmp_path / "mine.toml").write_text(
        'extends = "ptb"\n[ccg]\ntype_changes = ["N => NP"]'
    )
    with pytest.raises(NoDerivation, match=r"no type-changing rule turns S\[pss\].NP into NP.NP"):
        Converted(ANALYSES["reduced relative"][0], load_rules(path, deep=True).text)


def test_modifiers_of_modifiers_stay_small_in_the_deepest_tree():
    converted = Converted("(ADVP (RB a) (ADVP " * 495 + "(RB b)" + "))" * 495)
    assert max(len(step.label) for step in converted.top.preorder()) <= len("(PP/PP)\\(PP/PP)")


def test_a_long_list_is_converted():
    converted = Converted("(NP " + f"{HIM} (, ,) " * 1500 + f"(CC and) {FIGS})")
    assert converted.top.label == "NP"
