"""The measures of each word: known analyses, brute force, and that none looks ahead."""

from collections import defaultdict
from math import isnan, log

import pytest
from generate import DEEP_RULES, sentences
from helpers import derivation_of
from incremental_parsers import TINY, derivations_of, parser_of
from toy_scorer import MOST_PREDICTIONS, TREES, UNBOUNDED, ToyScorer, every_derivation

from treegraft.annotate import load_rules
from treegraft.parsing.incremental import search
from treegraft.parsing.incremental.parser import IncrementalParser
from treegraft.parsing.text.tokens import Tokens
from treegraft.pltag import draw, replay
from treegraft.reading.measures import gold_measures, measures
from treegraft.reading.structure import referents_of
from treegraft.tag import STYLES, PartKind, TreeKind

ENGLISH = referents_of(load_rules("ptb"))


def measured(parser, words):
    return measures(parser.analyse(Tokens(words)).readings, ENGLISH)


@pytest.mark.parametrize("style", ["mixed", "sister"])
def test_the_measures_of_an_unbounded_beam_agree_with_brute_force(style, monkeypatch):
    monkeypatch.setattr(search, "MOST_PREDICTIONS", MOST_PREDICTIONS)
    toy = ToyScorer(derivations_of(TREES, style=style))
    words = ["the", "dogs", "saw", "the", "cats", "with", "dogs", "with", "the", "cats"]
    rows = measured(IncrementalParser(None, toy, UNBOUNDED), words)
    total_before, beam_before, entropy_before = 1.0, {(): 1.0}, 0.0
    for row, found in zip(rows, every_derivation(toy, words), strict=True):
        total = sum(each.probability for each in found)
        beam, origins, storage = defaultdict(float), defaultdict(float), 0
        for each in found:
            share = each.probability / total
            beam[toy.merge_key(each.prefix)] += share
            origins[toy.merge_key(each.origin)] += share
            storage += share * draw(each.prefix).text(words).count("...")
        entropy = -sum(p * log(p) for p in beam.values())
        without_word = sum(each.probability / each.of_word for each in found)
        wanted = {
            "syntactic_surprisal": -log(without_word / total_before),
            "lexical_surprisal": -log(total / without_word),
            "entropy": entropy,
            "entropy_reduction": max(entropy_before - entropy, 0),
            "belief_update": sum(q * log(q / beam_before[key]) for key, q in origins.items()),
            "storage": storage,
        }
        assert {name: getattr(row, name) for name in wanted} == pytest.approx(wanted, abs=1e-9)
        total_before, beam_before, entropy_before = total, beam, entropy
    assert all(any(column) for column in zip(*rows, strict=True)), "some measure was always 0"


def test_no_measure_depends_on_a_later_word():
    text = "The dogs , often saw Rex with the yelping cats ."
    parser, words = parser_of(TINY * 2), text.split()
    whole = measured(parser, words)
    for length in range(1, len(words)):
        assert measured(parser, words[:length]) == whole[:length]
        assert measured(parser, [*words[:length], "slept", "Dogs"])[:length] == whole[:length]


def test_the_spelling_of_an_unknown_word_is_lexical():
    parser = parser_of(TINY * 2)
    short, long = (measured(parser, ["dogs", "saw", word])[-1] for word in ("elk", "wapitiqwq"))
    assert short.syntactic_surprisal == long.syntactic_surprisal
    assert long.lexical_surprisal > short.lexical_surprisal


def test_a_word_that_begins_a_new_tree_has_only_the_measures_of_that_tree():
    first, second = measured(parser_of(["(INTJ (UH Hello))"]), ["Hello", "Hello"])
    assert [name for name, value in second._asdict().items() if not isnan(value)] == [
        *("entropy", "storage", "nodes", "depth", "integration")
    ]
    assert (second.nodes, second.depth) == (first.nodes, first.depth) == (2, 1)


def test_the_parser_and_the_replay_give_one_tree_the_same_structure():
    (gold,) = derivations_of(TINY[2:3])
    rows = measured(parser_of(TINY[2:3] * 5), gold.words)
    for row, wanted in zip(rows, gold_measures(gold, ENGLISH), strict=True):
        assert row[-4:] == pytest.approx(wanted, abs=0.1)


def test_an_object_relative_costs_more_to_integrate_unless_its_subject_is_a_pronoun():
    def costs(clause):
        reporter = f"(NP (DT the) (NN reporter)) (SBAR (WHNP (WP who)) (S {clause}))"
        tree = f"(S (NP-SBJ {reporter}) (VP (VBD left)) (. .))"
        return [word.integration for word in gold_measures(derivations_of([tree])[0], ENGLISH)]

    senator = "(DT the) (NN senator)"
    assert costs(f"(VP (VBD attacked) (NP {senator}))") == [0, 1, 0, 1, 0, 1, 3, 0]
    assert costs(f"(NP-SBJ {senator}) (VP (VBD attacked))") == [0, 1, 0, 0, 1, 2, 3, 0]
    assert costs("(NP-SBJ (PRP I)) (VP (VBD attacked))") == [0, 1, 0, 0, 1, 2, 0]


@pytest.mark.parametrize(
    ("rules", "referents", "others"),
    [
        ("ftb", "NC NPP V VPP", "DET CLS ADJ"),
        ("tiger", "NN NE VVFIN", "ART PPER ADJA"),
        ("generic", "X , Y", ""),
    ],
)
def test_the_rules_say_which_words_are_referents(rules, referents, others):
    is_referent = referents_of(load_rules(rules))
    assert all(map(is_referent, referents.split())) and not any(map(is_referent, others.split()))


def depth_of_word(node, word):
    if node.kind is PartKind.ANCHOR and node.word == word:
        return 0
    below = [depth_of_word(child, word) for child in node.children]
    return next((depth + 1 for depth in below if depth is not None), None)


@pytest.mark.parametrize("style", STYLES)
def test_the_structure_of_random_derivations_is_that_of_their_drawn_prefix_trees(style):
    for tree in sentences(3, 40):
        derivation, size = derivation_of(tree, DEEP_RULES, style=style, traces=True), 0
        moves = [move for move in replay(derivation) if not move.step.template.is_prediction]
        for move, word in zip(moves, gold_measures(derivation, ENGLISH), strict=True):
            root, top = draw(move.result), move.result
            while top.outside:
                top = top.outside
            if top.node.tree.template.kind is TreeKind.SISTER:
                (root,) = root.children  # The starred root is no node of the tree.
            nodes, size = list(root.preorder()), size + word.nodes
            assert size == len(nodes)
            assert word.storage == len([node for node in nodes if node.kind is PartKind.STUB])
            assert word.depth == depth_of_word(root, move.word)
