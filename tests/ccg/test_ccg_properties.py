"""However odd a tree is, it gets a sound derivation or a cause."""

import os
import random

import pytest
from ccg_sentences import Converted

from treegraft.ccg import NoDerivation
from treegraft.ccg.terms import term_of
from treegraft.tag import STYLES

TREES = int(os.environ.get("TREEGRAFT_FUZZ", "100"))
#: For each rule file, some phrases, and some words with their tags.
LABELS = {
    "ptb-deep": (
        "S S S-TPC-1 SBAR SINV SQ VP VP VP NP NP-SBJ NP-SBJ-1 NP-2 NP=1 PP=2 PP PP-CLR ADJP-PRD "
        "WHNP-1 WHPP-2 PRN UCP NML",
        "VBZ:seems VBD:said VBN:seen MD:may TO:to NN:fig NN:fig DT:the IN:that WP:who JJ:old "
        "CC:and CC:and ,:, -LRB-:-LRB- POS:'s -NONE-:*T*-1 -NONE-:*RNR*-2 -NONE-:*-1 -NONE-:0",
    ),
    "ftb-deep": (
        "SENT Sint Srel Ssub-OBJ VPinf-OBJ VN VN VN NP NP-SUJ NP-OBJ PP AP-ATS COORD COORD",
        "V:doit V:a VPP:vu VINF:lire CLS-SUJ:il CLO-OBJ:le NC:vin DET:le P:de CS:que CC:et "
        "PROREL:qui ADV:ne PONCT:,",
    ),
    "tiger-deep": (
        "S S-OC S-RC S-CJ S-CJ CS VP-OC VP-OC VP-CJ CVP NP-SB NP-OA NP-APP PP-MO VZ-HD",
        "VAFIN-HD:hat VVFIN-HD:sagt VVPP-HD:gesehen PPER-SB:er PRELS-OA:den KOUS-CP:dass "
        "KON-CD:und ART-NK:der NN-NK:Hut APPR-AC:in $,:,",
    ),
}


def random_tree(dice, phrases, words, depth):
    if not depth or dice.random() < 0.15 * (4 - depth):
        return "({} {})".format(*dice.choice(words).split(":"))
    children = (random_tree(dice, phrases, words, depth - 1) for _ in range(dice.randint(1, 4)))
    return f"({dice.choice(phrases)} {' '.join(children)})"


@pytest.mark.parametrize("rules", LABELS)
def test_a_random_tree_is_derived_soundly_or_refused(rules):
    dice, converted = random.Random(1), 0
    phrases, words = (text.split() for text in LABELS[rules])
    for _ in range(TREES):
        tree = (
            f"({phrases[0]} {random_tree(dice, phrases, words, 4)} ({words[0].replace(':', ' ')}))"
        )
        try:
            sentence = Converted(tree, rules, style=dice.choice(list(STYLES)))
        except NoDerivation:
            continue
        assert all(map(term_of, sentence.words.values()))
        converted += 1
    assert converted > TREES / 2
