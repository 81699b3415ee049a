"""Auxiliary trees whose foot lies below a trunk, from deriving to the replay and the drawings."""

from dataclasses import replace

import pytest
from examples import bracketed, with_predictions
from random_derivations import derivations

from treegraft.errors import DerivationError
from treegraft.pltag import Operation, by_word, check, combine, draw, predict, replay
from treegraft.show.sentence import VIEWS, sentence_views
from treegraft.tag import Derivation, MarkedNode, PartKind, Template, derive, restore

THINK = "(S (SQ (NP) (VP (VB <>) (SBAR (S*)))))"
WHAT = Derivation(
    "what",
    ["What", "do", "you", "think", "that", "Ann", "saw"],
    ["WP", "VBP", "PRP", "VB", "IN", "NNP", "VBD"],
    [7, 4, 4, 7, 4, 7, 0],
    [
        "(WHNP (WP <>))",
        "(SQ* (VBP <>))",
        "(NP (PRP <>))",
        THINK,
        "(SBAR* (IN <>))",
        "(NP (NNP <>))",
        "(SBARQ (WHNP) (S~ (NP) (VP (VBD <>) (NP (-NONE- *T*)))))",
    ],
)


def test_a_bridge_verb_adjoins_between_a_filler_and_its_gap():
    assert bracketed(restore(WHAT)) == (
        "(SBARQ (WHNP (WP What)) (SQ (VBP do) (NP (PRP you)) (VP (VB think) "
        "(SBAR (IN that) (S (NP (NNP Ann)) (VP (VBD saw) (NP (-NONE- *T*))))))))"
    )


def test_do_predicts_both_verbs():
    derivation = with_predictions(WHAT)
    assert derivation.predicted_at == [0, 0, 0, 2, 0, 0, 2]
    assert derivation.predictions[3] == "(S (SQ (NP) (VP (VB ...) (SBAR (S*)))))"
    assert check(derivation) == 2
    after_that = [move.result for move in replay(derivation) if move.word == 4][-1]
    assert draw(after_that).text(derivation.words) == (
        "(SBARQ_1 (WHNP^1 (WP What)) (S~^1 (SQ (VBP do) (NP (PRP you)) "
        "(VP (VB think) (SBAR (IN that) (S_1 (NP^1) (VP^1_1 ...)))))))"
    )


def test_the_trunk_is_counted_after_the_spine_from_the_top_down():
    host = Template.parse("(A (A (A (A*) (B))) (A (a <>)))")
    sites = [host.site_parts[host.site_for(Template.parse(f"(A* (b <>))@{k}"))] for k in range(4)]
    assert sites == [host.spine[1], host.root, *host.trunk]
    assert host.trunk[0] is host.root.children[0]


def test_a_trunk_keeps_its_functions_and_indices():
    functions, indices = ["_"] * 7, ["_"] * 7
    functions[3], indices[3] = "TPC _ _ _ NOM", "_ _ _ _ 2"
    text = bracketed(restore(replace(WHAT, functions=functions, indices=indices)))
    assert "(SBAR-NOM-2 (IN that) (S-TPC (NP" in text


@pytest.mark.parametrize(
    "text",
    [
        "(S (V <>) (X (S*) (S*)))",
        "(S (X (S*)) (VP (V <>) (S*)))",
        "(S (V <>) (X (Y (NP)) (S*)))",
        "(S (V <>) (X (NP*)))",
        "(S* (VP (V <>) (X (S*))))",
    ],
)
def test_what_is_no_trunk(text):
    with pytest.raises(DerivationError, match="no elementary tree"):
        Template.parse(text)


def test_generated_derivations_give_their_trees():
    wrapping = 0
    for derivation, tree in derivations("derive", 400):
        assert bracketed(restore(derivation, added=True)) == tree
        for template in derivation.templates:
            assert Template.of(template.root, *_attachment(template)) is template
            wrapping += bool(template.trunk and template.trunk[0].left and template.trunk[0].right)
    assert wrapping > 20


def _attachment(template):
    return template.category if template.kind == "sister" else None, template.rank, template.place


def test_generated_derivations_replay_and_need_each_prediction():
    on_trunks = set()
    for derivation, _ in derivations("replay", 400):
        derivation = with_predictions(derivation)
        assert check(derivation) == sum(map(bool, derivation.predicted_at))
        on_trunks |= {
            move.step.operation for move in replay(derivation) if move.step.template.trunk
        }
        for word in [word for word, at in enumerate(derivation.predicted_at) if at][:3]:
            times, trees = list(derivation.predicted_at), list(derivation.predictions)
            times[word], trees[word] = 0, "_"
            with pytest.raises(DerivationError):
                replay(replace(derivation, predicted_at=times, predictions=trees))
    assert on_trunks == set(Operation) - {Operation.SUBSTITUTION, Operation.SISTER_ADJUNCTION}


def test_a_combination_holds_each_of_its_trees_whole():
    combined = 0
    for derivation, _ in derivations("combine", 300):
        derived = derive(derivation)
        predictions = predict(derived)
        for anchors in by_word(predictions).values():
            combination = combine(derived, predictions, anchors)
            nodes = list(combination.marked.preorder())
            for marker, tree in enumerate(combination.trees, 1):
                closed = [p for p in tree.root.preorder() if p.kind not in ("slot", "foot")]
                own = [node for node in nodes if node.lower == marker]
                assert [node.label for node in own] == [part.label for part in closed]
                below_root = [part.label.category for part in tree.root.preorder()][1:]
                uppers = [node.label.category for node in nodes if node.upper == marker]
                assert uppers[len(uppers) - len(below_root) :] == below_root
            if len(anchors) > 1:
                combined += 1
                assert MarkedNode.parse(combination.text).text() == combination.text
            assert sum(node.kind is PartKind.STUB for node in nodes) == len(anchors)
    assert combined > 50


def test_every_view_draws_generated_derivations():
    for derivation, _ in derivations("draw", 30, most_words=12):
        sections = sentence_views(with_predictions(derivation), list(VIEWS))
        trees = sections[list(VIEWS).index("elementary")].panels
        for panel, template in zip(trees, derivation.templates, strict=True):
            stars = [node for node in _all(panel.tree) if node.mark == "*"]
            assert len(stars) == (0 if template.kind == "initial" else 1)


def _all(picture):
    return [picture, *(node for child in picture.children for node in _all(child))]


def test_a_tree_that_adjoins_on_a_trunk_needs_that_trunk():
    """The path from the first word to the second runs through B to the foot, yet B is needed."""
    supertags = ["(B (b <>) (B*))", "(A (a <>))", "(A (B (A*)) (c <>))"]
    derivation = with_predictions(Derivation("", [*"bac"], [*"bac"], [3, 0, 2], supertags))
    assert derivation.predicted_at == [0, 0, 2]
    assert check(derivation) == 1
