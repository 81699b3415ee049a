"""Jurafsky's account: the textbook's values, and the parser against enumeration."""

import csv
import io
import random
from itertools import combinations, product
from math import exp, prod

import nltk
import pytest
from in_process import invoke

from treegraft.errors import TreegraftError
from treegraft.parsing.models import load_model
from treegraft.parsing.text.tokens import Tokens
from treegraft.reading.garden.frames import UNLISTED, Frames, read_frames
from treegraft.reading.garden.intention import Intention, Phrase, count_letters
from treegraft.reading.garden.marks import MarkedText, read_marks
from treegraft.reading.garden.on_pcfg import ChartReferee
from treegraft.reading.garden.on_pltag import BeamReferee
from treegraft.reading.garden.pcfg import read_pcfg

HORSE = "the horse raced past the barn fell"
BIRD = "the bird found in the room died"
HEADER = "verb\tframe\tprobability\tforms\n"


def table(text):
    return list(csv.DictReader(io.StringIO(text), delimiter="\t"))


def follow(grammar, sentence, frames=None, k=10):
    pcfg = read_pcfg(str(grammar))
    referee = ChartReferee(pcfg, frames and Frames(read_frames(str(frames)), pcfg))
    return referee.follow(Tokens(sentence.split()), k)


def probabilities(rivals):
    return [exp(rival.weight) for rival in rivals]


def ratios(contest):
    return [exp(standing.lead) for standing in contest.standings]


@pytest.fixture
def garden(samples):
    return samples / "garden"


@pytest.fixture
def write(tmp_path):
    def write(text, name="grammar"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def horses(garden):
    def horses(text, *options):
        files = "--pcfg", garden / "horse.pcfg", "--frames", garden / "frames.tsv"
        return invoke("garden-path", *files, *options, input=text)

    return horses


def test_astronomers_saw_stars_with_ears(garden):
    parses = follow(garden / "astronomers.pcfg", "astronomers saw stars with ears").parses
    assert probabilities(parses) == pytest.approx([0.0009072, 0.0006804])
    assert "(NP (NP stars) (PP" in parses[0].tree and "(VP (VP (V saw)" in parses[1].tree


def test_the_horse_raced_is_flagged_and_the_bird_found_is_not(horses):
    result = horses(f"{HORSE}\n\n{BIRD}\n")
    rows = {(row["sentence"], row["word"]): row for row in table(result.stdout)}
    raced, found = rows["1", "raced"], rows["3", "found"]
    assert float(raced["ratio"]) == pytest.approx(0.92 / (0.08 * 0.14), 1e-5)
    assert (raced["best_tag"], raced["winner_tag"]) == ("VBD", "VBN")
    assert float(found["ratio"]) == pytest.approx(0.38 / (0.62 * 0.14), 1e-5)
    flagged = [(r["sentence"], r["word"]) for r in rows.values() if r["garden_path"] == "TRUE"]
    assert flagged == [("1", word) for word in ("the", "raced", "past", "barn")]
    assert rows["1", "horse"]["ratio"] == rows["1", "fell"]["ratio"] == "1"
    assert "Garden paths: 1." in result.stderr


@pytest.mark.parametrize(("ratio", "flagged"), [(1, 2), (4, 2), (82, 1), (83, 0)])
def test_the_ratio_decides(horses, ratio, flagged):
    result = horses(f"{HORSE}\n{BIRD}\nthe horse raced past the barn\n", "--ratio", ratio)
    assert f"Garden paths: {flagged}." in result.stderr


def test_a_transitive_main_verb_competes_too(garden, write):
    text = (garden / "horse.pcfg").read_text(encoding="utf-8").replace("PP [0.5]", "PP [0.25]")
    _, _, found, after, *_ = ratios(follow(write(text), BIRD, garden / "frames.tsv"))
    assert (found, after) == pytest.approx((1 / 0.14, 0.38 / (0.62 * 0.14)))


@pytest.mark.parametrize(
    ("verb", "to_verb", "to_noun"),
    [("kept", 0.15 * 0.81, 0.39 * 0.19 * 0.14), ("discussed", 0.15 * 0.24, 0.39 * 0.76 * 0.14)],
)
def test_kept_and_discussed_prefer_opposite_attachments(garden, verb, to_verb, to_noun):
    sentence = f"the women {verb} the dogs on the beach"
    best, second = follow(garden / "dogs.pcfg", sentence, garden / "frames.tsv").parses
    assert ("(NP (NP (Det the) (N dogs))" in best.tree) == (verb == "discussed")
    odds = max(to_verb, to_noun) / min(to_verb, to_noun)
    assert exp(best.weight - second.weight) == pytest.approx(odds)


def test_the_winner_is_shown_even_where_it_is_not_among_the_best(horses):
    lines = horses(HORSE, "--show", 1).stdout.splitlines()
    best, winner = lines[lines.index("3 raced: 82.1 to 1, garden path") + 1 :][:2]
    assert "*" not in best and best.endswith("(VP (VBD raced) (PP)))")
    assert winner.startswith("  * 0.000301 ") and "(XP (VBN raced) (PP))" in winner


def test_a_sentence_without_a_parse_keeps_its_rows_and_says_why(horses):
    result = horses("the zebra fell\nthe the\nthe horse\n" + "the " * 101 + "\nthe horse fell")
    assert [row["ratio"] for row in table(result.stdout)] == ["NA"] * 7 + ["1"] * 3
    whys = "'zebra'", "take word 2", "no analysis is complete", "101 words", "Without a parse: 3"
    assert all(why in line for why, line in zip(whys, result.stderr.splitlines(), strict=True))
    assert result.stderr.startswith("-:1: rejected: no parse")


def test_only_a_missing_parse_changes_the_exit_status(run, garden):
    command = "garden-path", "--pcfg", garden / "horse.pcfg"
    assert [run(*command, input=text).returncode for text in (HORSE, "the horse")] == [0, 1]


def test_given_tags_narrow_the_field(horses):
    tagged = "the/Det horse/N raced/VBN past/P the/Det barn/N fell/VBD"
    assert {row["ratio"] for row in table(horses(tagged, "--input", "tagged").stdout)} == {"1"}


@pytest.mark.parametrize(
    ("children", "factor"),
    [
        ("VBD", 0.4),
        ("VBD ADVP", 0.4),  # a modifier
        ("ADVP VBD NP ADVP", 0.3),
        ("VBD NP ADVP PP", 0.2),  # the longest frame, though a shorter one is likelier
        ("VBD NP NP", UNLISTED),
        ("VBN", 0.3),  # passive
        ("VBN PP", 0.2),
        ("VBN NP", 0.3),  # perfect
        ("VBD VP", 1),  # auxiliary
    ],
)
def test_a_rule_chooses_its_verbs_frame(write, children, factor):
    tags = "".join(f"{tag} -> '{tag}' [1]\n" for tag in ("NP", "PP", "ADVP"))
    grammar = f"VP -> {children} [0.5] | 'VP' [0.5]\nVBD -> 'Sent' [1]\nVBN -> 'Sent' [1]\n{tags}"
    rows = "send\t<NP>\t0.4\tsent\nsend\t<NP NP>\t0.3\nsend\t<NP NP PP>\t0.2\n"
    sentence = children.replace("VBD", "Sent").replace("VBN", "Sent")
    (plain,) = follow(write(grammar), sentence).parses
    (framed,) = follow(write(grammar), sentence, write(HEADER + rows, "frames")).parses
    assert exp(framed.weight - plain.weight) == pytest.approx(factor)


def test_a_verb_without_frames_has_those_of_unknown_verbs_or_a_note(garden, write):
    grammar = garden / "horse.pcfg"
    without = follow(grammar, "the horse fell", write(HEADER + "race\t<NP>\t1\n"))
    pooled = follow(grammar, "the horse fell", write(HEADER + "<unk>\t<NP>\t0.5\n"))
    assert (without.notes, pooled.notes) == (["the verb 'fell' has no frames"], [])
    assert exp(pooled.parses[0].weight - without.parses[0].weight) == pytest.approx(0.5)


def random_grammar(rng):
    """With left recursion, unary cycles, and words among categories."""
    symbols = ["S", "A", "B", "S", "A", "B", "'a'"]
    lines = []
    for category in "SAB":
        sides = {" ".join(rng.choices(symbols, k=rng.choice([1, 2, 2, 3]))) for _ in range(3)}
        sides = sorted(sides | {rng.choice(["'a'", "'b'"]), "'b'"})
        sizes = [rng.uniform(1, 2) for _ in sides]
        lines += [
            f"{category} -> {s} [{n / sum(sizes):.9f}]" for s, n in zip(sides, sizes, strict=True)
        ]
    return "\n".join(lines)


def derivations(grammar, words, floor):
    """Each leftmost derivation that has just reached the last word, as its rules."""
    agenda = [(1.0, (grammar.start(),), 0, ())]
    while agenda:
        p, (first, *rest), read, rules = agenda.pop()
        if not isinstance(first, str):
            for rule in grammar.productions(first):
                if p * rule.prob() >= floor:
                    agenda.append((p * rule.prob(), (*rule.rhs(), *rest), read, (*rules, rule)))
        elif first == words[read] and read + 1 == len(words):
            yield p, rules
        elif first == words[read] and rest:
            agenda.append((p, rest, read + 1, rules))


def commitments(rules, length):
    """The finished children beside the path to a word, and its tag, in a leftmost derivation."""
    rules, found, read = iter(rules), [], 0

    def node(symbol):
        nonlocal read
        if isinstance(symbol, str):
            read += 1
            return symbol
        children = []
        for child in (rule := next(rules)).rhs():
            made = node(child)
            if read == length:
                if children or rule.rhs() == (made,):
                    found.append((symbol, *children, child))
                break
            children.append(made)
        return symbol, *children

    node(nltk.Nonterminal("S"))
    return tuple(found)


@pytest.mark.parametrize("seed", range(25))
def test_analyses_and_winners_agree_with_enumeration(write, seed):
    rng = random.Random(seed)
    text, words = random_grammar(rng), rng.choices("ab", k=3)
    grammar, contest = nltk.PCFG.fromstring(text), follow(write(text), " ".join(words), k=3)
    if not any(rule.rhs().count("a") for rule in grammar.productions()) and "a" in words:
        assert "neither 'a'" in contest.failure
        return
    viterbi = list(nltk.ViterbiParser(grammar).parse(words))
    assert probabilities(contest.parses[:1]) == pytest.approx([tree.prob() for tree in viterbi])
    for length, (leaders, winner) in enumerate(contest.standings, 1):
        floor = min(probabilities([*leaders, *filter(None, [winner])]), default=1e-4) * 0.99
        best = {}
        for p, rules in derivations(grammar, words[:length], floor):
            key = commitments(rules, length)
            best[key] = max(p, best.get(key, 0))
        assert probabilities(leaders) == pytest.approx(sorted(best.values(), reverse=True)[:3])
        if winner:
            tree = nltk.Tree.fromstring(contest.parses[0].tree)
            assert exp(winner.weight) == pytest.approx(
                best[commitments(tree.productions(), length)]
            )


def test_cycles_of_probability_one_end(write):
    grammar = write("S -> A [1.0] | 'a' [0.005]\nA -> S [1.0] | A A [0.005]")
    assert probabilities(follow(grammar, "a a", k=3).parses) == pytest.approx([0.005**3] * 3)


def test_probabilities_do_not_underflow(write):
    grammar = write("S -> 'a' S [0.00001] | 'a' [0.00001]")
    rows = table(invoke("garden-path", "--pcfg", grammar, input="a " * 100).stdout)
    assert float(rows[-1]["best"].replace("e-500", "")) == 1


def test_an_exported_grammar_with_its_frames(extracted, tmp_path):
    pcfg, frames = tmp_path / "pcfg", tmp_path / "frames"
    invoke("export", extracted(), "--to", "pcfg", "--cutoff", 2, "--out", pcfg)
    invoke("export", extracted(), "--to", "frames", "--cutoff", 2, "--out", frames)
    contest = follow(pcfg, "Zork reads a zebra .")
    (tree,) = nltk.ViterbiParser(nltk.PCFG.fromstring(pcfg.read_text(encoding="utf-8"))).parse(
        [read_pcfg(str(pcfg)).token(word) for word in contest.words]
    )
    assert exp(contest.parses[0].weight) == pytest.approx(tree.prob())
    assert "'Zork' is read as <unk-capital>" in contest.notes and "(. .)" in contest.parses[0].tree
    # In the sample, *read* always has an object.
    plain, framed = follow(pcfg, "She reads ."), follow(pcfg, "She reads .", frames)
    assert framed.parses[0].weight < plain.parses[0].weight


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "grammar: has no rules"),
        ("S -> 'a' [0.5]\n\nS => 'b' [0.5]", "grammar:3: not a rule"),
        ("S -> 'a' [1.5]", "grammar:1: not a rule"),
        ("S -> 'a'", "needs a probability"),
        ("S -> 'a' [0.5] | [0.5]", "is empty"),
        ("S -> 'a' [0.5] | 'a' [0.5]", "twice"),
        ("S -> 'a' [0.7] | 'b' [0.7]", "of S add up to 1.4"),
        ("S -> dog [1]", "dog has no rule"),
    ],
)
def test_a_faulty_grammar_is_refused(write, text, message):
    with pytest.raises(TreegraftError, match=message):
        read_pcfg(str(write(text)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER, "has no frames"),
        ("verb frame probability\n", ":1: needs the columns"),
        (HEADER + "race\tNP\t1\n", ":2: needs a verb and a frame"),
        (HEADER + "race\t<NP>\t50%\n", ":2: '50%' is not a probability"),
        (HEADER + "race\t<NP>\t1\traces\traced\n", ":2: 5 cells for 4 columns"),
        (HEADER + "race\t<NP>\t0.5\n" * 2, ":3: race has <NP> twice"),
        (HEADER + "race\t<NP>\t0.9\nrace\t<NP NP>\t0.9\n", ":3: .* add up to 1.8"),
        (HEADER + "find\t<NP>\t1\tfound\nfound\t<NP>\t1\n", ":3: found is already a form of find"),
    ],
)
def test_a_faulty_table_is_refused(write, text, message):
    with pytest.raises(TreegraftError, match=message):
        read_frames(str(write(text)))


@pytest.mark.parametrize(
    "text",
    [
        "Verb\tFrame\tProbability\nblick\t<NP>\t0.5\n",
        "Frames\n\nverb;frame;probability;\n;;;\nBlick;<NP>;0,5;\n",
        'probability, verb, frame\n0.5, blick, "<NP>"',
    ],
)
def test_frames_are_read_as_spreadsheets_save_them(write, text):
    assert read_frames(str(write(text))) == {"blick": {("NP",): 0.5}}


def test_items_keep_their_columns_and_may_begin_with_a_capital(horses):
    rows = table(horses(f"item,sentence\n7,{HORSE.capitalize()}\n").stdout)
    assert [row["word"] for row in rows] == HORSE.capitalize().split()
    assert (rows[2]["item"], rows[2]["garden_path"]) == ("7", "TRUE")


@pytest.mark.parametrize(
    "options",
    ["--model m --pcfg g", "--model m --frames f", "--pcfg g --beam 9", "--pcfg g --ratio nan"],
)
def test_options_that_do_not_go_together(options):
    assert invoke("garden-path", *options.split()).exit_code == 2


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """Of a treebank where *raced* is nearly always a main verb."""
    folder = tmp_path_factory.mktemp("horses")
    horse, past = "(NP (DT the) (NN horse))", "(PP (IN past) (NP (DT the) (NN barn)))"
    main = f"(S (NP-SBJ {horse[4:]} (VP (VBD raced) {past}))\n"
    reduced = f"(S (NP-SBJ {horse} (VP (VBN raced) {past})) (VP (VBD fell)))\n"
    (folder / "trees.mrg").write_text(main * 200 + reduced * 5, encoding="utf-8")
    invoke("extract", folder / "trees.mrg", "--rules", "ptb", "--jobs", 1, "--out", folder / "out")
    invoke("train", "pltag", folder / "out", "--out", folder / "model")
    return folder / "model"


def test_the_pltag_parser_goes_down_the_garden_path(model):
    text = f"{HORSE}\n{HORSE[:-5]}\nthe\n"
    result = invoke("garden-path", "--model", model, input=text)
    rows = table(result.stdout)
    flagged = [(row["sentence"], row["word"]) for row in rows if row["garden_path"] == "TRUE"]
    assert flagged == [("1", word) for word in ("raced", "past", "the", "barn")]
    assert "(VBD <>)" in rows[2]["best_tag"] and "(VBN <>)" in rows[2]["winner_tag"]
    assert rows[-1]["ratio"] == "NA"
    assert "-:3: rejected: no parse, so no ratios" in result.stderr


def test_only_a_wide_beam_keeps_the_winner(model):
    parser, tokens = load_model(model), Tokens(HORSE.split())
    narrow, wide = (BeamReferee(parser, width).follow(tokens) for width in (1, 1000))
    assert "(VBN raced)" in wide.parses[0].tree
    assert not any("(VBN raced)" in parse.tree for parse in narrow.parses)


MARKED_HORSES = [
    "[NP the horse raced past the barn] *fell*",
    "the horse raced/VBN past/IN the barn *fell*",
    "(S (NP (NP the horse) (VP (VBN raced) (NP (-NONE- *)) (PP past the barn))) (VP (VBD *fell*)))",
]


@pytest.mark.parametrize("sentence", MARKED_HORSES)
def test_marks_find_a_winner_that_the_beam_has_lost_with_its_true_ratio(model, sentence):
    def rows(text, beam):
        options = "--model", model, "--beam", beam
        return table(invoke("garden-path", *options, input=text).stdout)

    marked, free = rows(sentence, 1000), rows(HORSE, 1000)
    assert [float(row["ratio"]) for row in marked] == pytest.approx(
        [float(row["ratio"]) for row in free], rel=1e-3
    )
    assert [row["garden_path"] for row in marked] == ["NA"] * 5 + ["TRUE", "NA"]
    if "VBN" in sentence:
        raced = rows(sentence, 1)[2]
        assert "(VBD <>)" in raced["best_tag"] and "(VBN <>)" in raced["winner_tag"]
        assert float(raced["ratio"]) == pytest.approx(float(free[2]["ratio"]), rel=1e-3)


def test_a_mark_can_crown_a_parse_that_is_not_the_best(model):
    listed = invoke("garden-path", "--model", model, "--show", 1, input=f"[NP {HORSE[:-5]}]").stdout
    assert "(VBN raced)" in listed.splitlines()[-1]


@pytest.mark.parametrize("seed", range(30))
def test_the_winner_is_the_best_of_all_parses_with_the_marked_phrases(write, seed):
    rng = random.Random(seed)
    sides = ["A B", "B A", "A A", "B B A", "'a'"]
    text = "".join(
        f"{category} -> {side} [{rng.uniform(0.05, 0.2):.6f}]\n"
        for category in "AB"
        for side in sides
    )
    words, (start, end) = ["a"] * 4, sorted(rng.sample(range(5), 2))
    label = rng.choice(["A", "B", ""])

    def parses(category, start, end):
        """Each parse's probability and phrases."""
        for rule in rules[category]:
            for cuts in combinations(range(start + 1, end), len(rule.children) - 1):
                spans = zip(rule.children, [start, *cuts], [*cuts, end], strict=True)
                for parts in product(*[list(parses(*span)) for span in spans]):
                    phrases = {(category, start, end)}.union(*(found for _, found in parts))
                    yield exp(rule.weight) * prod(p for p, _ in parts), phrases
        if end - start == 1:
            yield exp(pcfg.lexicon["a"][category]), {(category, start, end)}

    pcfg = read_pcfg(str(write(text)))
    rules, wanted = pcfg.rules, {(name, start, end) for name in label or "AB"}
    fitting = [p for p, phrases in parses("A", 0, 4) if phrases & wanted]
    intention = Intention([Phrase(label, start, end)])
    contest = ChartReferee(pcfg).follow(Tokens(words), 1, intention)
    assert probabilities(contest.parses) == pytest.approx(sorted(fitting)[-1:])


def test_the_critical_word_may_be_in_a_column_and_in_a_later_sentence(horses):
    items = f"sentence,where\n{HORSE},Fell\n{HORSE},3\n{BIRD},\n"
    rows = table(horses(items, "--critical", "Where").stdout)
    flags = [(row["sentence"], row["word"], row["garden_path"]) for row in rows]
    asked = [flag for flag in flags if flag[2] != "NA"]
    assert asked[:2] == [("1", "barn", "TRUE"), ("2", "horse", "FALSE")]
    assert [word for _, word, _ in asked[2:]] == BIRD.split()
    marked = read_marks("It rained. [NP The horse] *fell*.", {"NP"})
    assert marked.intention(["It", "rained", "."], 0, ()) == Intention([], ["", "", ""])
    later = marked.intention(["The", "horse", "fell", "."], len("Itrained"), ())
    assert (later.phrases, later.critical) == ([Phrase("NP", 0, 2)], 2)


@pytest.mark.parametrize(
    ("sentence", "message"),
    [
        ("[NP the horse fell", "an opening bracket has no closing one"),
        ("the horse] fell", "a closing bracket has no opening one"),
        ("[NPP the horse] fell", "the grammar has no label 'NPP'"),
        ("the horse fell/VBX", "the grammar has no tag 'VBX'"),
        ("the *horse* *fell*", "two words are marked as critical"),
        ("*the* horse fell", "the critical word cannot be the first"),
        ("[the ho]rse fell", "a mark stands inside the word 'horse'"),
        ("the [horse raced] past the barn", "no parse has all that is marked"),
    ],
)
def test_a_faulty_mark_costs_only_its_sentence(horses, sentence, message):
    result = horses(f"{sentence}\n{BIRD}\n")
    assert "-:1: rejected" in result.stderr and message in result.stderr
    assert [row["ratio"] != "NA" for row in table(result.stdout)][-7:] == [True] * 7


@pytest.mark.parametrize(
    "line", ["He said [sic] so.", "He said [ sic ] it was * good * .", "AC/DC"]
)
def test_what_only_looks_like_a_mark_stays_text(line):
    assert read_marks(line, {"NP"}) == MarkedText(line, count_letters(line))


@pytest.mark.parametrize("way", ["**fell** down", "*fell down*", "3", "3.0", "fell down"])
def test_ways_to_give_the_critical_word(way):
    marked = read_marks(f"The horse {way if '*' in way else 'fell down'}.", ())
    if "*" not in way:
        marked.name_critical(way)
    assert (marked.text, marked.critical) == ("The horse fell down.", len("Thehorse"))
