"""The incremental parser on a causal language model, which is tiny, random and built here."""

# ruff: noqa: E402 (It is skipped before PyTorch is imported.)

import pickle
import shutil
from dataclasses import replace
from math import isnan

import numpy as np
import pytest
from in_process import invoke, table_of
from role_corpus import write_corpus

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from tiny_networks import WINDOW, build_encoder, tiny_training
from tokenizers import ByteLevelBPETokenizer

import treegraft
from treegraft.errors import TreegraftError
from treegraft.parsing.causal import network
from treegraft.parsing.causal.encoder import CausalEncoder, spaced
from treegraft.parsing.causal.gains import OF_TREE, in_hindsight
from treegraft.parsing.causal.inventory import decisions
from treegraft.parsing.causal.language_model import LanguageModel, TextSoFar
from treegraft.parsing.causal.training import train_model
from treegraft.parsing.incremental.beam import Beam
from treegraft.parsing.models import load_model
from treegraft.parsing.neural import fitting
from treegraft.parsing.roles.annotated import TrainingSentence, read_annotated
from treegraft.parsing.roles.fitting import fit_labeller
from treegraft.parsing.text.tokens import Tokens
from treegraft.pltag import draw
from treegraft.serve.views import parse_and_view

END = "<|endoftext|>"
CPU = torch.device("cpu")


def build_language_model(folder, texts):
    pieces = ByteLevelBPETokenizer()
    pieces.train_from_iterator(texts, 900, 1, show_progress=False, special_tokens=[END])
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=pieces._tokenizer, eos_token=END
    )
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"n_positions": WINDOW, "n_embd": 32, "n_layer": 2, "n_head": 2, "eos_token_id": 0}
    config = transformers.GPT2Config(vocab_size=len(tokenizer), initializer_range=0.2, **sizes)
    transformers.GPT2LMHeadModel(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module", autouse=True)
def small_and_quick():
    with tiny_training(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(fitting, "WORDS_A_BATCH", 120)
        patch.setattr(fitting, "RATE", 0.01)
        for size in "_WORD", "_SITE", "_TREE", "_HOST":
            patch.setattr(network, size, 48)
        patch.setattr(network, "_DROPOUT", 0.05)
        yield


@pytest.fixture(scope="module")
def encoder(golds, tmp_path_factory):
    texts = ["".join(spaced(gold.words)) for gold in golds]
    return build_language_model(tmp_path_factory.mktemp("encoder"), [*texts, *[" don't"] * 9])


@pytest.fixture(scope="module")
def model(extracted, encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained") / "model"
    options = "--encoder", encoder, "--epochs", 20, "--out", folder
    result = invoke("train", "pltag", extracted(), *options)
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture(scope="module")
def parser(model):
    return load_model(model, beam=8)


@pytest.fixture(scope="module")
def language_model(encoder):
    return LanguageModel(encoder, "")


def beams(parser, words):
    """The prefix trees after each word, with their probabilities."""
    return [
        {draw(each.prefix).text(words): each.probability for each in reading.analyses}
        for reading in parser.analyse(Tokens(words)).readings
    ]


def test_it_learns_its_training_sentences(parser, golds):
    parses = parser.parse([Tokens(gold.words) for gold in golds[::8]])
    found = [leaf.label.category for parse in parses for leaf in parse.sentence.leaves()]
    right = [tag for gold in golds[::8] for tag in gold.tags]
    assert np.mean(np.equal(found, right)) > 0.9


@pytest.mark.parametrize(
    "rest", [["n't", "bark", "."], ["so"], ["'s", "é", *["again"] * WINDOW]], ids=len
)
def test_no_beam_depends_on_a_later_word(parser, rest):
    start = ["The", "dogs", "do"]
    alone, continued = beams(parser, start), beams(parser, [*start, *rest])
    assert continued[: len(start)] == [pytest.approx(beam, rel=0.02) for beam in alone]


def test_no_piece_or_vector_depends_on_a_later_word_even_past_the_window(encoder):
    words = ["I", "do", "n't", "``", "zigzag", "''", "cafés", "-LRB-", "."] * 5
    causal = CausalEncoder(encoder, CPU)
    assert causal.tokenizer.tokenize(" don't")[0] != causal.tokenizer.tokenize(" do")[0]
    (whole,), pieces = causal([words]), causal.pieces(words)
    assert sum(map(len, pieces)) > 3 * WINDOW
    for end in range(1, len(words), 4):
        assert causal.pieces(words[:end]) == pieces[:end]
        (prefix,) = causal([words[:end]])
        assert torch.allclose(prefix.states, whole.states[:end], atol=0.02)
        assert torch.allclose(prefix.attention, whole.attention[:end, :end], atol=0.002)


def test_a_masked_encoder_sees_a_words_prefix_and_no_later_word(tmp_path):
    words = ["I", "saw", "zigzag", "dogs", "."] * 6
    masked = CausalEncoder(build_encoder(tmp_path, ["saw", "dogs"]), CPU)
    (whole,), tokenizer = masked([words]), masked.tokenizer
    for end in range(1, len(words), 4):
        (prefix,) = masked([words[:end]])
        assert torch.allclose(prefix.states, whole.states[:end], atol=1e-4)
        assert torch.allclose(prefix.attention, whole.attention[:end, :end], atol=1e-4)
    # In the first layer, a word sees just what it would see if its prefix were encoded alone.
    ids = tokenizer("I saw zigzag dogs [MASK]", split_special_tokens=False)["input_ids"]
    positions = [*range(len(ids) - 1), masked.sizes.window]
    alone = masked.model(
        torch.tensor([ids]),
        attention_mask=torch.zeros(1, 1, len(ids), len(ids)),
        position_ids=torch.tensor([positions]),
        output_hidden_states=True,
    )
    assert torch.allclose(alone.hidden_states[1][0, -3], whole.states[3, 0], atol=1e-5)


def test_a_wide_beam_tries_more_trees(parser):
    def first_trees(width):
        (reading,) = parser.analyse(Tokens(["dogs"]), Beam(width, 0)).readings
        return len(reading.ways)

    assert first_trees(32) == 16 < first_trees(64)


def test_hindsight_gives_the_last_words_trees_their_later_probabilities(parser, golds):
    scorer, words = parser.scorer, golds[0].words
    trained, ids, read = scorer.network, scorer.inventory.tree_ids, scorer.sentence(words).read
    beams = [reading.analyses for reading in parser.analyse(Tokens(words)).readings]
    assert any(analysis.pending for beam in beams for analysis in beam)
    for position, beam in enumerate(beams):
        with torch.inference_mode():
            gains = in_hindsight(beam, trained, scorer.inventory, read, scorer.vectors)
            for analysis, gain in zip(beam, gains, strict=True):
                trees = [ids[a.step.template] for a in analysis.history() if a.word == position]
                query = network.Query.at(position, torch.tensor([0, *trees[:-1]]))
                by_tree = trained.trees(trained.views(read, query, scorer.vectors), scorer.vectors)
                _, after, later = by_tree[:, range(len(trees)), trees].sum(1).double().exp()
                assert gain == pytest.approx(float(later / after) ** OF_TREE.after, rel=1e-3)


def test_the_choices_at_a_site_add_up_to_one(parser, golds):
    trained, gold = parser.scorer.network, golds[0]
    sentence = parser.scorer.sentence(gold.words)
    for site, position, _ in decisions(gold):
        with torch.inference_mode():
            table, at_sites = sentence.at_sites([site], position)
            passing, stopping = trained.passes(at_sites, table.kind)
            trees = trained.trees_at(at_sites, table.kind, parser.scorer.vectors)
        totals = passing.exp() + stopping.exp() * trees.exp().sum(-1)
        assert totals.flatten().tolist() == pytest.approx([1, 1], 1e-4)


def test_given_tags_stand_and_unseen_words_get_a_tree(model):
    result = invoke("parse", "--model", model, input="The/DT saw/NN dogs/VBZ ./.\nÜbel 猫 ∑\n")
    tagged, strange = result.stdout.splitlines()
    assert "(NN saw)" in tagged and "(VBZ dogs)" in tagged
    assert all(f" {word})" in strange for word in ("Übel", "猫", "∑"))


def test_a_worker_gets_the_same_scorer_without_its_weights(parser):
    sent = pickle.dumps(parser)
    assert len(sent) < 20_000
    assert beams(pickle.loads(sent), ["She", "saw"]) == beams(parser, ["She", "saw"])


def plain_surprisals(language_model, words):
    """Each word's cost up to the space after it, from one run over the whole text."""
    tokenizer, costs = language_model.tokenizer, []
    spaces = [id for piece, id in tokenizer.get_vocab().items() if piece[0] in "ĠĊĉċČč"]
    for end in range(1, len(words) + 1):
        ids = torch.tensor([tokenizer.eos_token_id, *tokenizer.encode(" ".join(words[:end]))])
        with torch.no_grad():
            scores = language_model.model(ids[None]).logits[0].log_softmax(-1)
        ending = scores[-1, [*spaces, tokenizer.eos_token_id]].logsumexp(0)
        costs.append(-float(scores[:-1].gather(1, ids[1:, None]).sum() + ending))
    return [after - before for before, after in zip([0, *costs], costs, strict=False)]


def test_surprisal_is_the_language_models_with_the_text_so_far(model, language_model):
    words = ["She", "saw", "it.", "He", "didn't,", "Zoë."]
    rows = treegraft.load_model(model).surprisal(words)
    assert [row["sentence_number"] for row in rows] == [1, 1, 1, 2, 2, 2]
    expected = plain_surprisals(language_model, words)
    assert [row["surprisal"] for row in rows] == pytest.approx(expected, abs=0.1)
    assert all(row["lexical_surprisal"] == row["surprisal"] for row in rows)
    assert all(row["syntactic_surprisal"] > 0 and row["belief_update"] > -1e-9 for row in rows)


def test_only_the_sentences_of_one_line_are_context(model):
    text = "She saw it. He left.\nHe left.\nHe left.\n"
    rows = table_of(invoke("surprisal", "--model", model, input=text))
    second, alone, again = (row for row in rows if row["word"] == "left")
    assert second["surprisal"] != alone["surprisal"] == again["surprisal"]
    assert second["syntactic_surprisal"] == alone["syntactic_surprisal"]


def test_a_long_text_has_the_same_figures_however_it_is_divided(language_model):
    words = ["She", "saw", "the", "zigzag", "dog"] * 12
    whole = TextSoFar(language_model).surprisals(Tokens(words), words)
    text = TextSoFar(language_model)
    one_by_one = [cost for word in words for cost in text.surprisals(Tokens([word]), [word])]
    assert one_by_one == pytest.approx(whole, abs=1e-3)


def test_the_page_and_garden_path_take_the_model(parser, model):
    (row, *_) = parse_and_view(parser, Tokens(["She", "saw", "it", "."])).rows
    (expected, *_) = treegraft.load_model(model).surprisal("She saw it .")
    assert row["surprisal"] == expected["surprisal"]
    result = invoke("garden-path", "--model", model, input="She saw the dog .\n")
    assert result.exit_code == 0 and "dog" in result.stdout


def test_a_model_that_sees_later_words_is_refused(extracted, encoder, tmp_path):
    shutil.copytree(encoder, tmp_path / "bert")
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = transformers.BertConfig(vocab_size=900, intermediate_size=32, **sizes)
    transformers.BertModel(config).save_pretrained(tmp_path / "bert")
    with pytest.raises(TreegraftError, match="sees later words"):
        train_model(extracted(), tmp_path / "model", str(tmp_path / "bert"))


def test_a_bidirectional_encoder_is_kept_from_later_words(extracted, golds, tmp_path, caplog):
    bert = build_encoder(tmp_path / "bert", [word for gold in golds for word in gold.words])
    train_model(extracted(), tmp_path / "model", bert, epochs=1)
    model = treegraft.load_model(tmp_path / "model")
    short, long = model.surprisal("She saw"), model.surprisal("She saw the dog")
    assert short[1]["entropy"] == pytest.approx(long[1]["entropy"], rel=0.01)
    assert isnan(short[1]["surprisal"]) and "is no causal language model" in caplog.text


def test_fine_tuning_changes_the_vectors_and_not_the_language_model(
    extracted, encoder, model, parser, tmp_path
):
    train_model(extracted(), tmp_path / "tuned", encoder, epochs=1, fine_tune="all")
    tuned, words = load_model(tmp_path / "tuned", beam=8), ("She", "saw", "it")
    states = [each.scorer.features[words].states for each in (tuned, parser)]
    assert not torch.allclose(*states, atol=1e-3)
    assert beams(tuned, words)[:2] == [pytest.approx(b, rel=0.02) for b in beams(tuned, words[:2])]
    own, frozen = (
        [row["surprisal"] for row in treegraft.load_model(folder).surprisal("She saw it")]
        for folder in (tmp_path / "tuned", model)
    )
    assert own == frozen


def test_options_that_do_not_apply_are_refused(extracted, model, tmp_path):
    result = invoke("train", "pltag", extracted(), "--out", tmp_path / "model", "--epochs", 2)
    assert "'--epochs' needs --encoder" in result.output
    (tmp_path / "counts").write_text("dog 3\n")
    with pytest.raises(TreegraftError, match="needs no --frequencies"):
        treegraft.load_model(model, frequencies=tmp_path / "counts")


@pytest.fixture(scope="module")
def roles_model(encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("roles")
    trees, propbank = write_corpus(folder, copies=4)
    invoke("extract", trees, "--traces", "--propbank", propbank, "--out", folder / "bank", "-j", 1)
    options = "--encoder", encoder, "--epochs", 16, "--out", folder / "model"
    result = invoke("train", "roles", folder / "bank", *options)
    assert result.exit_code == 0, result.output
    return folder / "model"


def test_roles_have_a_thematic_fit(roles_model):
    rows = table_of(invoke("roles", "--model", roles_model, input="Shops refused to sell books ."))
    fits = {(row["role"], row["argument"], row["predicate"]): row["thematic_fit"] for row in rows}
    assert list(fits) == [
        ("A0", "Shops", "refused"),
        ("A1", "sell", "refused"),
        ("A0", "Shops", "sell"),
        ("A1", "books", "sell"),
    ]
    fit = load_model(roles_model).judge(["books"]).thematic_fit
    assert float(fits["A1", "books", "sell"]) == pytest.approx(fit("books", "A1", "sell"), abs=1e-3)
    assert fit("books", "A1", "sell") > max(fit("books", "A0", "sell"), fit("May", "A1", "sell"))


def test_the_classifiers_learn_what_only_the_vectors_show(roles_model):
    """Two copies of a sentence differ in nothing but a role, and in that word's vector."""
    one, *_ = (s.derivation for s in read_annotated(roles_model.parent / "bank"))
    other = replace(one, roles=[cell.replace("ARG0", "ARG2") for cell in one.roles])
    vectors = [np.full((len(one.words), 1), sign, np.float32) for sign in (1, -1)]
    labeller = fit_labeller([TrainingSentence.of(one), TrainingSentence.of(other)], vectors)
    weights = labeller.labelling["vector argument 0"]
    assert weights["A0"] > 0 > weights["A2"]
