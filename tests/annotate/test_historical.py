"""The rules for the Penn historical scheme, on invented sentences in the labels of its corpora."""

import pytest
from analyses import check, tree_of

from treegraft.annotate import Annotator, choose_rules, load_rules
from treegraft.formats import Corpus
from treegraft.trees.normalising import normalise

CASES = {
    "the lexical verb heads its clause, in Icelandic": """
        (IP-MAT (CONJ Og) (NP-SBJ (PRO-N hún)) (HVPI hefur) (VBN gefið) (NP-OB2 (PRO-D mér))
                (NP-OB1 (N-A bók) (NP-POS (PRO-A sína))) (NP-TMP (N-A dag)) (. .))

        Og     gefið  (IP=MAT* (CONJ <>))
        hefur  gefið  (IP=MAT* (HVPI <>))
        gefið  -      (IP=MAT (NP) (VBN <>) (NP) (NP))
        sína   bók    (NP* (NP (PRO <>)))
        dag    gefið  (IP=MAT* (NP (N <>)))""",
    "an infinitive has a slot of its own kind, and one of purpose none": """
        (IP-MAT (NP-SBJ (PRO he)) (VBD bigan) (IP-INF (TO to) (VB ride))
                (IP-INF-PRP (FOR for) (TO to) (VB hunte)))

        bigan  -      (IP=MAT (NP) (VBD <>) (IP=INF))
        ride   bigan  (IP=INF (VB <>))
        hunte  bigan  (IP=MAT* (IP=INF (VB <>)))""",
    "ser is a verb, and the main one after ter, in Portuguese": """
        (IP-MAT (NP-SBJ (N rainha)) (TR-P tem) (SR-PP sido) (ADJP (ADJ-F boa)))

        tem   sido  (IP=MAT* (TR <>))
        sido  -     (IP=MAT (NP) (SR <>) (ADJP))""",
    "the last of several light verbs is the main one": """
        (IP-MAT (NP-SBJ (PRO it)) (MD might) (HV have) (BEN been) (ADJP (ADJ good)))

        might  been  (IP=MAT* (MD <>))
        been   -     (IP=MAT (NP) (BEN <>) (ADJP))""",
    "a relative clause": """
        (NP (D the) (ADJ+N gentleman) (CP-REL (WNP (WPRO whom)) (C that)
            (IP-SUB (NP-SBJ (PRO we)) (VBD saw))))

        gentleman  -          (NP (ADJ+N <>))
        that       saw        (CP=REL* (C <>))
        saw        gentleman  (NP* (CP=REL (WNP) (IP=SUB (NP) (VBD <>))))""",
    "a conjunct adjoins with its conjunction": """
        (PP (P with) (NP (NP (NS swords)) (CONJP (CONJ and) (NP (NS staves)))))

        with  -       (PP (P <>) (NP))
        and   swords  (NP (NP*) (CONJP (CONJ <>) (NP)))""",
    "Old English marks arguments by their case": """
        (IP-MAT (NP-NOM (D^N se) (N^N cyning)) (NP-DAT-ADT (N^D sweorde)) (NP-ACC (PRO^A hine))
                (RP+VBD ofsloh) (NEG+MDD nolde))

        cyning   ofsloh  (NP (N^N <>))
        sweorde  ofsloh  (IP=MAT* (NP (N^D <>)))
        ofsloh   -       (IP=MAT (NP) (NP) (RP+VBD <>))""",
}


@pytest.mark.parametrize("name", CASES)
def test_known_analyses(name):
    check(CASES[name], "historical")
    assert choose_rules([tree_of(CASES[name])]).name == "historical"


def test_icepahc_gets_verbs_for_its_roots(corpora):
    sentences = list(Corpus([corpora / "icepahc" / "2008.mamma.nar-fic.psd"]).sentences())[:500]
    rules = choose_rules(sentences)
    annotator, roots = Annotator(load_rules("historical")), []
    for sentence in sentences:
        normalise(sentence)
        roots.append(sentence.tags()[annotator(sentence).head_words()[sentence.tree]])
    assert rules.name == "historical"
    assert sum(map(rules.is_verb, roots)) > 0.9 * len(roots)


def test_a_head_final_treebank_of_the_family_is_left_to_the_learner(corpora):
    sentences = Corpus([corpora / "keyaki" / "wikipedia_JOJO.psd"]).sentences()
    assert choose_rules(sentences).name == "generic"
