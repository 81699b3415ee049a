"""The incremental parser with the count model: its distributions, and its search by brute force."""

import json
import random
from collections import defaultdict
from functools import cache
from itertools import cycle, product
from math import exp, isnan, log
from types import SimpleNamespace

import pytest
from generate import DEEP_RULES, sentences
from helpers import derivation_of
from incremental_parsers import TINY, parser_of

from treegraft.parsing.incremental import contexts, count_scorer, search, training
from treegraft.parsing.incremental.beam import DECAY, Beam, BeamAnalysis
from treegraft.parsing.incremental.candidates import WordCandidates
from treegraft.parsing.incremental.choices import START, STUB, UP, Choice, choices, events
from treegraft.parsing.incremental.contexts import SiteFeatures
from treegraft.parsing.incremental.count_scorer import CountScorer
from treegraft.parsing.incremental.distribution import levels_of, probability
from treegraft.parsing.incremental.merging import MergeKeys
from treegraft.parsing.incremental.model import PASS, STEPS, Grammar, step_name, word_context
from treegraft.parsing.incremental.pairs import announced
from treegraft.parsing.incremental.parser import IncrementalParser, completed
from treegraft.parsing.incremental.search import finished, read_word
from treegraft.parsing.incremental.training import train
from treegraft.parsing.models import Outcome
from treegraft.parsing.text.tokens import Tokens
from treegraft.pltag import apply, draw, replay
from treegraft.runtime.caches import Memo
from treegraft.store.derivations import read_derivations
from treegraft.tag import STYLES
from treegraft.tag.restoring import restore

SETTINGS = [
    ("english.mrg",),
    ("english.mrg", "--style", "sister", "--traces", "--functions"),
    ("english.mrg", "--style", "classic", "--traces"),
    ("french.xml",),
    ("german.xml", "--functions"),
    ("german.xml", "--style", "sister"),
    ("english.mrg", "--deep"),
    ("french.xml", "--deep", "--style", "sister"),
    ("german.xml", "--deep", "--style", "classic"),
]
everywhere = pytest.mark.parametrize("settings", SETTINGS, ids=" ".join)


@pytest.fixture(scope="module")
def trained(extracted):
    @cache
    def trained(settings):
        derivations = list(read_derivations(extracted(*settings)))
        return IncrementalParser(None, CountScorer(train(derivations)), Beam.of(30)), derivations

    return trained


def word_model(grammar, template, host, tokens=(), position=0):
    """P(token | template, host), as a function of the token."""
    levels = levels_of(grammar.words, (*word_context(template), host))[2:]
    if level := announced(grammar.pairs, tokens, position).get(template.tag):
        levels.append(level)
    return lambda token: probability(levels, token, grammar.given_tag[token][template.tag])


def shape(node):
    children = [shape(child) for child in node.children]
    return node.label.category, node.label.empty, children or node.start


def salads(derivations, count):
    """Training sentences with a word moved, and words at random."""
    rng = random.Random(8)
    words = [word for derivation in derivations for word in derivation.words]
    for derivation in rng.sample(derivations, count):
        moved = list(derivation.words[:9])
        moved.insert(rng.randrange(len(moved)), moved.pop())
        yield Tokens(moved)
        yield Tokens([*rng.choices(words, k=4), "Xyzzy"])


@everywhere
def test_steps_sum_to_one_in_seen_and_unseen_contexts(trained, settings):
    parser, derivations = trained(settings)
    steps, seen = parser.scorer.grammar.steps, {(site,) for site in parser.scorer.grammar.steps}
    for derivation in derivations[:10]:
        sites = SiteFeatures(parser.scorer.grammar.tokens(derivation.words))
        for context in (sites.context(e.choice, e.at) for e in events(derivation) if e.at):
            seen |= {context, (*context[:2], "unseen", *context[3:])}
    assert {context[0].split()[0] for context in seen} >= set(Choice) - {"behind", "ahead"}
    for context in seen:
        levels, outcomes = levels_of(steps, context), steps[context[0]][1]
        assert sum(probability(levels, name) for name in outcomes) == pytest.approx(1)
        if context[0].startswith(("sister", "behind", "ahead", "up initial")):
            assert probability(levels, PASS) > 0
        else:
            assert PASS not in outcomes


@everywhere
def test_gold_derivations_are_possible_and_words_sum_to_one(trained, settings):
    parser, derivations = trained(settings)
    grammar = parser.scorer.grammar
    for number, derivation in enumerate(derivations):
        sites = SiteFeatures(tokens := grammar.tokens(derivation.words))
        for choice, at, position, step in events(derivation):
            levels = levels_of(grammar.steps, sites.context(choice, at))
            assert probability(levels, step_name(step) if step else PASS) > 0
            if not step or step.template.is_prediction:
                continue
            host = sites.host_word(choice, at, position)
            for word in (host, "unseen") if number < 5 else ():
                of_token = word_model(grammar, step.template, word, tokens, position)
                assert sum(map(of_token, grammar.tags)) == pytest.approx(1)
                assert all(map(of_token, grammar.tags))


@everywhere
def test_training_sentences_get_their_own_trees(trained, settings):
    parser, derivations = trained(settings)
    golds = derivations[:12]
    parses = parser.parse([Tokens(d.words, d.tags) for d in golds])
    right = [
        shape(p.sentence.tree) == shape(restore(d, continuous=True).tree)
        for p, d in zip(parses, golds, strict=True)
    ]
    assert sum(right) >= 10


@everywhere
def test_any_words_get_a_tree_and_every_prefix_can_be_completed(trained, settings):
    parser, derivations = trained(settings)
    tags = {tag for derivation in derivations for tag in derivation.tags}
    for tokens in salads(derivations, 3):
        for position, reading in enumerate(parser.analyse(tokens).readings):
            assert sum(analysis.probability for analysis in reading.analyses) == pytest.approx(1)
            assert reading.is_restart or (reading.surprisal >= 0 and reading.verification >= 0)
            for analysis in reading.analyses:
                assert completed(tokens, [analysis.prefix]).tree.positions()[-1] == position
    for tokens in salads(derivations, 1):
        (parse,) = parser.parse([tokens])
        assert parse.sentence.tree.positions() == list(range(len(tokens.words)))
        assert set(parse.sentence.tags()) <= tags


def test_a_tag_with_a_bracket_is_spelled_as_in_the_treebank(trained):
    parser, derivations = trained(("german.xml", "--functions"))
    gold = next(derivation for derivation in derivations if "$(" in derivation.tags)
    assert "$(" in next(parser.parse([Tokens(gold.words)])).sentence.tags()


def test_a_ranking_has_every_candidate_above_the_bar_whatever_was_asked_before(trained):
    parser, derivations = trained(SETTINGS[0])
    scorer, grammar, rng, found = parser.scorer, parser.scorer.grammar, random.Random(8), 0
    for derivation in derivations[:3]:
        sites = SiteFeatures(grammar.tokens(derivation.words))
        token = rng.choice(sites.tokens)
        candidates = WordCandidates(scorer.index, token, grammar.likely_tags[token])
        for context in [sites.context(e.choice, e.at) for e in events(derivation)] * 2:
            levels, least = levels_of(grammar.steps, context), 10 ** rng.uniform(-9, -2)
            weights = candidates.at_kind[context[0]].weights
            estimates = [probability(levels, name) * weight for name, weight in weights.items()]
            wanted = sorted([estimate for estimate in estimates if estimate >= least], reverse=True)
            ranking = candidates.ranked(scorer.sites[context], least)
            assert [each for each, _, _ in ranking if each >= least] == pytest.approx(wanted)
            found += len(wanted)
    assert found > 100


def all_derivations(scorer, words, tags, most_predictions):
    """After each word, every derivation: probability, prefix, last step, pending, cost."""
    grammar = scorer.grammar
    sites = SiteFeatures(tokens := grammar.tokens(words))

    def extend(p, prefix, last, pending, position, made):
        for choice, at in choices(prefix, last) if prefix else [(START, None)]:
            context = sites.context(choice, at)
            levels = levels_of(grammar.steps, context)
            if choice is STUB and at.ahead[0].tree.word == position:
                return
            candidates = scorer.index.candidates[context[0], tokens[position], (tags[position],)]
            for name in candidates.weights:
                step = STEPS[name]
                q, number = probability(levels, name), 100 * position + made
                if step.template.is_prediction and made == most_predictions:
                    continue
                after = apply(step, at, position, number)
                if step.template.is_prediction:
                    yield from extend(p * q, after, step, pending | {number: q}, position, made + 1)
                    continue
                host, cost = sites.host_word(choice, at, position), 0
                if choice is STUB:
                    tree = at.ahead[0].tree
                    cost = -(1 - DECAY ** (position - tree.word)) * log(pending[tree.number])
                word = word_model(grammar, step.template, host, tokens, position)
                yield p * q * word(tokens[position]), after, step, pending, cost
            p *= probability(levels, PASS) if levels else 1

    found = [(1.0, None, None, {}, 0)]
    for position in range(len(words)):
        found = [new for old in found for new in extend(*old[:4], position, 0)]
        yield found


@pytest.mark.parametrize(
    ("style", "text", "most_predictions"),
    [
        ("mixed", "dogs/NNS saw/VBD the/DT cats/NNS with/IN dogs/NNS with/IN cats/NNS ./.", 1),
        ("mixed", "often/RB the/DT cats/NNS ,/, saw/VBD dogs/NNS with/IN cats/NNS ./.", 2),
        ("sister", "cats/NNS ,/, often/RB saw/VBD dogs/NNS", 1),
        ("classic", "the/DT dogs/NNS saw/VBD cats/NNS with/IN the/DT dogs/NNS ./.", 1),
    ],
)
def test_an_unbounded_beam_agrees_with_brute_force(style, text, most_predictions, monkeypatch):
    monkeypatch.setattr(search, "MOST_PREDICTIONS", most_predictions)
    parser = parser_of(TINY * 2, Beam(10**9, 0), style=style)
    words, tags = zip(*(token.split("/") for token in text.split()), strict=True)
    last_beam, derivations = assert_agrees_with_brute_force(parser, words, tags, most_predictions)
    assert len(last_beam) < len(derivations), "nothing was merged"


def assert_agrees_with_brute_force(parser, words, tags, most_predictions):
    """Return the last beam, and all the derivations that it stands for."""
    analysed, surprisal = parser.analyse(Tokens(words, tags)), 0
    brute_force = all_derivations(parser.scorer, words, tags, most_predictions)
    spellings = parser.scorer.speller.costs(words)
    for reading, found, spelling in zip(analysed.readings, brute_force, spellings, strict=True):
        total = sum(p for p, *_ in found)
        surprisal += reading.surprisal - spelling
        assert exp(-surprisal) == pytest.approx(total, rel=1e-9, abs=0)
        assert reading.verification == pytest.approx(sum(f[0] * f[-1] for f in found) / total)
    unmerged = [
        BeamAnalysis(p, p / total, prefix, step, None, 0, None) for p, prefix, step, *_ in found
    ]
    complete = list(finished(parser.scorer.sentence(words), unmerged))
    best = max(share for share, _ in complete)
    assert analysed.complete[0][0] == pytest.approx(best)
    ties = [draw(a.prefix).text(words) for share, a in complete if share > best * (1 - 1e-9)]
    assert draw(analysed.winner.prefix).text(words) in ties
    return reading.analyses, found


@cache
def deep_derivations(style):
    trees = [tree for tree in sentences(14, 900) if len(tree.words) <= 20]
    return [derivation_of(tree, DEEP_RULES, style=style, traces=True) for tree in trees]


def has_trunk(derivation):
    return any(template.trunk for template in derivation.templates)


@pytest.mark.parametrize("style", STYLES)
def test_an_unbounded_beam_agrees_with_brute_force_on_random_deep_grammars(style, monkeypatch):
    short = [d for d in deep_derivations(style) if has_trunk(d) and len(d.words) <= 7]
    # With two predictions at a word, there would be too many derivations to list.
    golds = [d for d in short if all(d.predicted_at.count(at) == 1 for at in d.predicted_at if at)]
    monkeypatch.setattr(search, "MOST_PREDICTIONS", 1)
    assert len(golds) >= 3
    for gold in golds[:3]:
        parser = IncrementalParser(None, CountScorer(train([gold])), Beam(10**9, 0))
        tags = [template.tag for template in gold.templates]
        assert_agrees_with_brute_force(parser, gold.words, tags, 1)


@pytest.mark.parametrize("style", STYLES)
def test_the_prior_has_each_step_of_a_deep_derivation_and_its_tree_comes_back(style):
    derivations = deep_derivations(style)
    assert len([*filter(has_trunk, derivations)]) > 10
    for derivation in derivations:
        sites, taken = SiteFeatures(derivation.words), [e for e in events(derivation) if e.step]
        predictions = defaultdict(set)
        for template in (e.step.template for e in taken if e.step.template.is_prediction):
            predictions[len(template.spine)].add(template)
        for choice, at, _, step in taken:
            possible = training._possible_steps(step.template, predictions)
            assert (sites.context(choice, at)[0], step) in possible
        parse = completed(
            Tokens(derivation.words, derivation.tags), [replay(derivation)[-1].result]
        )
        assert shape(parse.tree) == shape(restore(derivation).tree)


def test_a_bridge_verb_is_the_head_word_of_its_clause():
    lower = "(SBAR (IN that) (S (NP-SBJ (PRP we)) (VP (VBD left))))"
    tree = f"(S (NP-SBJ (NNP Ann)) (VP (VBD said) {lower}))"
    derivation = derivation_of(f"(VP (VB know) (SBAR {tree}))", "ptb-deep", traces=True)
    last, sites = replay(derivation)[-1], SiteFeatures(derivation.words)
    heads = [
        (at.behind[0].category, sites.host_word(choice, at, 6))
        for choice, at in choices(last.result, last.step)
        if choice is Choice.BEHIND
    ]
    assert heads[1:5] == [("S", "left"), ("SBAR", "said"), ("VP", "said"), ("S", "said")]


@everywhere
def test_prefixes_with_one_key_stay_alike_whatever_follows(trained, settings, monkeypatch):
    """Random steps, taken in both of two prefix trees that the parser would have merged."""
    parser, derivations = trained(settings)
    grammar, rng, compared = parser.scorer.grammar, random.Random(8), 0
    never_merging = SimpleNamespace(key=id)
    monkeypatch.setattr(count_scorer, "MergeKeys", lambda features: never_merging)
    for derivation in derivations[:12]:
        words = [*derivation.words[:6], *rng.choices([",", ".", "a", "b", "c"], k=20)]
        sentence, analyses = parser.scorer.sentence(words), []
        sites = SiteFeatures(sentence.tokens)
        keys = MergeKeys(sites)
        for position in range(6):
            analyses = read_word(sentence, position, analyses, Beam(60, 0)).analyses
            groups = defaultdict(list)
            for analysis in analyses:
                groups[keys.key(analysis.prefix)].append(analysis)
            for first, *_, second in (group for group in groups.values() if len(group) > 1):
                assert_alike(grammar, sites, first, second, position + 1, rng)
                compared += 1
    assert compared > 20


def test_a_mark_that_will_be_out_of_reach_sooner_makes_another_key():
    tree = "(S (NP (PRP we)) (VP (VBD ran) (, ,) {} (ADVP (RB c)) (ADVP (RB d))))"
    near = derivation_of(tree.format("(ADVP (RB a) (RB b))"))
    far = derivation_of(tree.format("(ADVP (RB a)) (ADVP (RB b))"))
    sites = SiteFeatures(near.words)
    one, other = (replay(derivation)[-1] for derivation in (near, far))
    seen = [[sites.context(*at) for at in choices(m.result, m.step)] for m in (one, other)]
    keys = MergeKeys(sites)
    assert seen[0] == seen[1] and keys.key(one.result) != keys.key(other.result)


def assert_alike(grammar, sites, first, second, position, rng):
    both = [(analysis.prefix, analysis.step) for analysis in (first, second)]
    for number in range(1000, 1006):
        one, other = (list(choices(*pair)) for pair in both)
        seen = [
            [(sites.context(*point), sites.host_word(*point, position)) for point in points]
            for points in (one, other)
        ]
        assert seen[0] == seen[1]
        index = rng.randrange(len(one))
        level = grammar.steps.get(seen[0][index][0][0])
        if level and (names := sorted(level[1].keys() - {PASS})):
            step = STEPS[rng.choice(names)]
            both = [(apply(step, p[index][1], position, number), step) for p in (one, other)]
            position += not step.template.is_prediction


@pytest.mark.parametrize(
    ("style", "conjunct", "tag"),
    [
        ("mixed", "(NP (NN {}))", "CC"),
        ("mixed", "(NN {})", "DT"),
        ("sister", "(NP (NN {}))", "CC"),
        ("classic", "(NP (NN {}))", "CC"),
    ],
)
def test_either_announces_or(style, conjunct, tag):
    nouns = [conjunct.format(f"{a}{b}") for a in "abcdef" for b in "abcde"]

    def tree(number, opener, conjunction):
        first, second = nouns[number % 30], nouns[(7 * number + 1) % 30]
        return (
            f"(S (NP (PRP we)) (VP (VBP want) (NP {opener} {first} (CC {conjunction}) {second})))"
        )

    trees = [tree(n, f"({tag} either)", "or") for n in range(10)]
    trees += [tree(n, "", "and" if n % 10 else "or") for n in range(10, 70)]
    parser = parser_of(trees, style=style)

    def last(text):
        return exp(-parser.analyse(Tokens(text.split())).readings[-1].surprisal)

    assert last("we want either fe or") > last("we want fe or")
    assert last("we want either fe and") < last("we want fe and") / 3
    of_token = word_model(
        parser.scorer.grammar, derivation_of(trees[0]).templates[4], "", ["either"], 1
    )
    assert sum(map(of_token, parser.scorer.grammar.tags)) == pytest.approx(1)


def clauses(subjects, predicates):
    return [
        f"(S (NP-SBJ (DT the) {subject}) (VP {predicate}))"
        for subject, predicate in zip(subjects, cycle(predicates))
    ]


def made_up(tag, endings):
    """A word with this tag for each ending. None comes twice."""
    stems = map("".join, product("bdfk", "aeiou", "lmrst"))
    return [f"({tag} {stem}{ending})" for stem, ending in zip(stems, endings, strict=False)]


def tags_in(parser, text):
    return next(parser.parse([Tokens(text.split())])).sentence.tags()


@pytest.fixture(scope="module")
def with_unknown_words():
    """Most unknown words in -g are participles in -ing. Of the others, two are finite verbs."""
    nouns = made_up("NN", "bcdfhklmpt" * 4)
    verbs = [f"(VBD was) (VP {verb})" for verb in made_up("VBG", ["ing"] * 38)]
    return clauses(nouns, [*verbs, "(VBD sang)", "(VBD hung)"])


def test_a_class_does_not_qualify_by_words_that_go_to_a_longer_one(with_unknown_words):
    parser = parser_of(with_unknown_words)
    assert parser.scorer.grammar.tokens(["the", "song", "humming"]) == ["the", "<unk>", "<unk>ing"]
    assert tags_in(parser, "the song was humming") == ["DT", "NN", "VBD", "VBG"]


def test_a_class_with_few_words_has_the_tags_of_its_shape(with_unknown_words, monkeypatch):
    """Models of format 1 may have such classes."""
    monkeypatch.setattr(training, "_known_classes", lambda *_: {"<unk>ing", "<unk>g"})
    parser = parser_of(with_unknown_words)
    assert parser.scorer.grammar.tags["<unk>g"] == {"VBD": 2}
    assert "NN" in parser.scorer.grammar.likely_tags["<unk>g"]
    assert tags_in(parser, "the song was humming") == ["DT", "NN", "VBD", "VBG"]


def test_a_capital_that_begins_a_sentence_counts_for_the_class_that_it_gets():
    names = [name.replace("P ", "P X") for name in made_up("NNP", ["son"] * 15)]
    parser = parser_of([f"(S (NP {name}) (VP (VBD left)))" for name in names])
    assert parser.scorer.grammar.tokens(["Emerson"]) == ["<unk-capital>son"]


@pytest.fixture(scope="module")
def without_past_as_a_preposition():
    """*Past* is a frequent noun. *Round* shows that a noun can turn out to be a preposition."""
    by_the_barn = "(PP (IN {}) (NP (DT the) (NN barn)))".format
    reduced = f"(VP (VBN raced) {by_the_barn('to')})"
    full = f"(SBAR (WHNP (WDT that)) (S (VP (VBD was) {reduced})))"
    nouns = ["(NN horse)", "(NN past)", "(NN round)"] * 12
    trees = clauses(nouns, ["(VBD fell)", f"(VBD raced) {by_the_barn('to')}"])
    trees += clauses(["(NN horse)"], [f"(VBD raced) {by_the_barn('round')}"])
    for clause in reduced, full, full:
        trees.append(f"(S (NP-SBJ (NP (DT the) (NN horse)) {clause}) (VP (VBD fell)))")
    return parser_of(trees)


def test_a_frequent_word_takes_a_new_tag_and_leads_down_the_garden_levels_of(
    without_past_as_a_preposition,
):
    parser = without_past_as_a_preposition
    assert parser.scorer.grammar.tags["past"] == {"NN": 12}
    assert tags_in(parser, "the horse raced past the barn fell")[2:4] == ["VBN", "IN"]
    reduced, full = (
        parser.analyse(Tokens(f"the horse {words} past the barn fell".split())).readings[-1]
        for words in ("raced", "that was raced")
    )
    assert reduced.surprisal > full.surprisal + 1


def test_an_unlikely_tag_is_tried_where_the_likely_ones_fit_badly(without_past_as_a_preposition):
    parser = without_past_as_a_preposition
    assert parser.scorer.grammar.likely_tags["the"] == ("DT",)
    assert parser.scorer.grammar.likely_tags["fell"] == ("VBD",)
    assert tags_in(parser, "the horse raced to the fell")[-1] == "NN"


WIDE = {
    "slots on the right": lambda n: "(VP (VB see)" + "(NP-SBJ (NN it))" * n + ")",
    "slots on the left": lambda n: "(S" + "(NP-SBJ (NN it)) (RB so)" * n + "(VP (VB see)))",
    "traces on the right": lambda n: "(VP (VB see)" + "(NP (-NONE- *)) (RB so)" * n + ")",
    "traces on the left": lambda n: "(VP" + "(NP (-NONE- *)) (RB so)" * n + "(VB see))",
}


@pytest.mark.parametrize("style", ["mixed", "classic"])
@pytest.mark.parametrize("kind", WIDE)
def test_the_model_of_a_wide_node_grows_linearly(kind, style):
    def size(children):
        grammar = parser_of([WIDE[kind](children)], style=style, traces=True).scorer.grammar
        return len(json.dumps(grammar.steps))

    assert size(1200) < 2.3 * size(600)


def test_long_productions_that_a_model_spells_out_are_abbreviated(tmp_path, monkeypatch):
    trees = [WIDE["slots on the right"](600)] * 2
    with monkeypatch.context() as as_in_format_1:
        as_in_format_1.setattr(contexts, "LONG", 10**9)
        as_in_format_1.setattr(contexts, "_POINTS", Memo(contexts._points))
        spelled_out = parser_of(trees).scorer.grammar
    spelled_out.save(tmp_path)
    wanted = json.loads(json.dumps(parser_of(trees).scorer.grammar.steps))
    assert Grammar.load(tmp_path).steps == wanted != json.loads(json.dumps(spelled_out.steps))


@pytest.mark.parametrize("tree", [TINY[0], "(INTJ (UH Hello))"])
def test_a_treebank_of_one_sentence(tree):
    parser, gold = parser_of([tree]), derivation_of(tree)
    own, other = parser.parse([Tokens(gold.words, gold.tags), Tokens(["x"] * 7, ["NEW"] * 7)])
    assert (own.outcome, shape(own.sentence.tree)) == (Outcome.FULL, shape(restore(gold).tree))
    assert other.sentence.tags() == ["NEW"] * 7


def test_a_word_that_fits_nowhere_begins_a_new_piece():
    parser, tokens = parser_of(["(INTJ (UH Hello))"]), Tokens(["Hello", "Hello"])
    assert [isnan(r.surprisal) for r in parser.analyse(tokens).readings] == [False, True]
    (parse,) = parser.parse([tokens])
    assert (parse.outcome, parse.sentence.tree.positions()) == (Outcome.FRAGMENTS, [0, 1])
    assert next(parser.prefixes([tokens]))[-1] == "(INTJ (UH Hello)) (INTJ (UH Hello))"


def test_a_sister_tree_without_a_host_is_no_sentence():
    parser = parser_of(["(S (NP (NNS dogs)) (VP (VBD slept)) (. .))"])
    analysed = parser.analyse(Tokens(["."], ["."]))
    assert analysed.winner.step.template.text == "(S* (. <>))"
    assert [choice for choice, _ in choices(analysed.winner.prefix, analysed.winner.step)] == [UP]
    assert not analysed.is_parsed
