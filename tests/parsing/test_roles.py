import pickle
from dataclasses import replace
from types import SimpleNamespace

import pytest
from helpers import derivation_of
from role_corpus import train_roles

from treegraft.parsing.incremental.parser import Analysed
from treegraft.parsing.incremental.search import read_word
from treegraft.parsing.models import load_model
from treegraft.parsing.roles.annotated import TrainingSentence, read_annotated
from treegraft.parsing.roles.beams import with_roles
from treegraft.parsing.roles.features import pair_features
from treegraft.parsing.roles.fitting import fit_labeller
from treegraft.parsing.roles.jackknife import judged_beams
from treegraft.parsing.roles.labeller import ClassifierJudge, follow
from treegraft.parsing.roles.parser import rerank
from treegraft.parsing.roles.propagation import START, propagate, roles_of
from treegraft.parsing.roles.reranker import Hypothesis, RerankerScores, train_reranker
from treegraft.parsing.roles.triples import gold_roles
from treegraft.parsing.text.tokens import Tokens
from treegraft.store.derivations import read_derivations
from treegraft.tag import TreeKind

pytest.importorskip("sklearn")

GARDEN_PATH = "The athlete realised her goals were out of reach ."


@pytest.fixture(scope="module")
def parser(tmp_path_factory):
    return load_model(train_roles(tmp_path_factory.mktemp("roles"), folds=0))


@pytest.fixture(scope="module")
def deep_parser(tmp_path_factory):
    return load_model(train_roles(tmp_path_factory.mktemp("deep"), folds=2, deep=True))


def spelled(found, words):
    """`A0 Banks refused`; what is expected is its category in brackets."""
    return {
        " ".join([t.roles[0], *(f"[{t.category}]" if w is None else words[w] for w in t[1:3])])
        for t in found.triples
    }


def after_each_word(parser, sentence):
    words = sentence.split()
    prefixes = parser.label(Tokens(words)).prefixes
    return {word: spelled(found, words) for word, found in zip(words, prefixes, strict=True)}


def test_a_clause_is_expected_and_control_passes_the_subject_on(parser):
    after = after_each_word(parser, "Banks refused to open .")
    assert after["refused"] >= {"A0 Banks refused", "A1 [S] refused"}
    assert after["to"] == {"A0 Banks refused", "A1 [S] refused", "A0 Banks [S]"}
    assert after["open"] == {"A0 Banks refused", "A1 open refused", "A0 Banks open"}


def test_a_new_best_analysis_revises_the_triples(parser):
    after = after_each_word(parser, GARDEN_PATH)
    assert after["goals"] == {"A0 athlete realised", "A1 goals realised"}
    assert after["were"] == after["."] == {"A0 athlete realised", "A1 were realised"}


def test_a_bridge_verb_finds_its_clause_under_its_foot(deep_parser):
    after = after_each_word(deep_parser, GARDEN_PATH)
    assert after["."] == {"A0 athlete realised", "A1 were realised"}


def test_roles_wait_on_a_predicted_verb(parser):
    after = after_each_word(parser, "Tomorrow banks will open .")
    assert after["will"] == {"AM-TMP Tomorrow [S]", "A0 banks [S]", "AM-MOD will [S]"}
    assert after["open"] == {"AM-TMP Tomorrow open", "A0 banks open", "AM-MOD will open"}


@pytest.mark.parametrize(
    ("sentence", "triples"),
    [
        (
            "Shops urged banks to sell books .",
            "A0 Shops urged, A1 banks urged, A2 sell urged, A0 banks sell, A1 books sell",
        ),
        ("Shops were sold by banks .", "A1 Shops sold, A0 by sold"),
        ("Banks that bought shops closed .", "A0 Banks bought, A1 shops bought, A1 Banks closed"),
        (
            "Shops sold books and bought banks .",
            "A0 Shops sold, A1 books sold, A0 Shops bought, A1 banks bought",
        ),
        ("Banks closed in May .", "A1 Banks closed, AM-TMP in closed"),
        ("Banks closed in Leeds .", "A1 Banks closed, AM-LOC in closed"),
    ],
)
@pytest.mark.parametrize("model", ["parser", "deep_parser"])
def test_roles_travel_in_new_sentences(request, model, sentence, triples):
    ((words, found),) = request.getfixturevalue(model).final_roles([Tokens(sentence.split())])
    assert spelled(found, words) == set(triples.split(", "))


def test_no_triple_depends_on_a_later_word(parser):
    words = GARDEN_PATH.split()
    whole = parser.label(Tokens(words)).prefixes
    for length in range(1, len(words)):
        assert parser.label(Tokens(words[:length])).prefixes == whole[:length]


def test_triples_outlast_a_word_that_no_analysis_can_take(parser):
    words = ["Banks", "refused", "to", "open", "Shops", "closed"]
    judge = ClassifierJudge(parser.tables.labeller, words)
    first = parser.analyse(Tokens(words[:4]))
    # As the parser does at a dead end: the next word is read with nothing before it.
    sentence = parser.scorer.sentence(words)
    readings = [*first.readings, read_word(sentence, 4, [], parser.beam, None)]
    readings.append(read_word(sentence, 5, readings[-1].analyses, parser.beam, None))
    found = rerank(Analysed(readings, []), judge, {}).final
    assert spelled(found, words) == {
        "A0 Banks refused",
        "A1 open refused",
        "A0 Banks open",
        "A1 Shops closed",
    }


def test_shared_states_equal_those_from_each_analysis_alone(parser):
    tokens = Tokens(GARDEN_PATH.split())
    judge = ClassifierJudge(parser.tables.labeller, tokens.words)
    entries = [e for beam in with_roles(parser.analyse(tokens), judge, {}) for e in beam]
    assert len(entries) > 2 * len(tokens.words)
    for analysis, state, _ in entries:
        alone = START
        for made in analysis.history():
            is_prediction = made.step.template.is_prediction
            number = made.pending[-1][0] if is_prediction else made.prefix.behind[0].tree.number
            alone = propagate(alone, judge, made.step, made.at, made.word, number)
        assert roles_of(alone, judge) == roles_of(state, judge)


@pytest.mark.parametrize("model", ["parser", "deep_parser"])
def test_gold_derivations_give_the_gold_roles_without_seeing_them(request, model):
    parser = request.getfixturevalue(model)
    for sentence in read_annotated(parser.model.folder.parent / "treebank")[:14]:
        judge = ClassifierJudge(parser.tables.labeller, sentence.words)
        last = follow(replace(sentence.derivation, roles=None), judge)[-1]
        assert roles_of(last, judge) == gold_roles(sentence.derivation)


@pytest.mark.parametrize("style", ["mixed", "sister", "classic"])
@pytest.mark.parametrize("sample", ["english.mrg", "french.xml", "german.xml"])
@pytest.mark.parametrize("grammar", ["--traces", "--deep"])
def test_the_graph_ends_as_the_derivation_tree(extracted, sample, style, grammar):
    for derivation in read_derivations(extracted(sample, grammar, "--style", style)):
        templates, heads = derivation.templates, [head - 1 for head in derivation.heads]
        vertices = TrainingSentence.of(derivation).vertices
        assert sorted(vertex.word for vertex in vertices) == list(range(len(heads)))
        for vertex in vertices:
            word, head = vertex.word, heads[vertex.word]
            # What adjoins at an auxiliary tree's root hangs on the word under its foot.
            while (
                head >= 0
                and templates[word].kind is templates[head].kind is TreeKind.AUXILIARY
                and templates[head].site_for(templates[word]) == len(templates[head].spine) - 1
            ):
                word, head = head, heads[head]
            assert (-1 if vertex.head is None else vertices[vertex.head].word) == head


def test_the_features_of_a_wide_node_grow_linearly():
    def size(children):
        derivation = derivation_of("(VP (VB see)" + "(NP-SBJ (NN it))" * children + ")")
        pointers = " ".join(f"ARG1={word}.1" for word in range(2, children + 2))
        cells = [f"see.01 rel=1.0 {pointers}", *"_" * children]
        labeller = fit_labeller([TrainingSentence.of(replace(derivation, roles=cells))])
        features = []
        judge = SimpleNamespace(
            lexicon=labeller.lexicon,
            is_predicate=lambda word: word.position == 0,
            verdict=lambda pair: features.extend(
                pair_features(pair, derivation.words, labeller.lexicon)
            ),
        )
        follow(derivation, judge)
        return sum(map(len, features))

    assert 0 < size(1000) < 2.3 * size(500)


def test_the_perceptron_updates_after_each_word_and_averages():
    wrong, right = Hypothesis(None, ("a",), 0.0, -1), Hypothesis(None, ("b",), -3.0, 0)
    later = [Hypothesis(wrong, ("c",), 0.0, -1), Hypothesis(right, ("c",), -3.0, 0)]
    weights = train_reranker([[[wrong, right], later]], epochs=2, rate=1.0, margin=0.5)
    # The weight of b is 0 at first, then 1, 2, 2 and 2 after the four beams.
    assert weights == {"a": -1.4, "b": 1.4}
    assert RerankerScores(weights)(later[1]) == pytest.approx(-1.6)


def test_the_reranker_chooses_the_tree_and_the_roles(parser):
    tokens = Tokens(GARDEN_PATH.split()[:5])
    biased = replace(
        parser, tables=replace(parser.tables, reranker={"triple A1 goals realise": -100.0})
    )
    plain, reranked = parser.label(tokens), biased.label(tokens)
    assert "A1 goals realised" in spelled(plain.prefixes[-1], tokens.words)
    assert "A1 [SBAR] realised" in spelled(reranked.prefixes[-1], tokens.words)
    assert list(biased.prefixes([tokens])) != list(parser.prefixes([tokens]))
    for one, other in zip(plain.analysed.readings, reranked.analysed.readings, strict=True):
        assert (one.surprisal, one.verification) == (other.surprisal, other.verification)


def test_a_worker_gets_the_same_parser(parser):
    sentences = [Tokens(GARDEN_PATH.split())]
    copy = pickle.loads(pickle.dumps(parser))
    assert list(copy.prefix_roles(sentences)) == list(parser.prefix_roles(sentences))


def test_merit_counts_what_differs_from_the_gold_derivation(parser):
    treebank = read_annotated(parser.model.folder.parent / "treebank")
    gold = next(sentence for sentence in treebank if " ".join(sentence.words) == GARDEN_PATH)
    beams = judged_beams(parser.analyse(Tokens(gold.words)), parser.tables.labeller, gold)
    # At *goals* the likeliest has the wrong supertag for *realised*, and an edge and a triple
    # too many.
    assert [hypothesis.merit for hypothesis in beams[4][:2]] == [-4, 0]
    assert beams[-1][0].merit == 0
