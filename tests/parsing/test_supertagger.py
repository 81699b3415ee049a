"""Training and parsing, with a tiny encoder that is built here."""

import json
import shutil
import string
from collections import Counter

import pytest
from click.testing import CliRunner

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from safetensors.torch import load_file, save_file
from tiny_networks import SPELLING, WINDOW, build_encoder, tiny_training

from treegraft.cli import treegraft
from treegraft.errors import TreegraftError
from treegraft.parsing.models import load_model
from treegraft.parsing.neural import choice, training
from treegraft.parsing.neural.cache import FeatureCache
from treegraft.parsing.neural.float_encoder import FloatEncoder
from treegraft.parsing.text.tokens import Tokens
from treegraft.store.derivations import read_derivations


def invoke(*arguments):
    return CliRunner().invoke(treegraft, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module", autouse=True)
def small_and_quick():
    with tiny_training():
        yield


@pytest.fixture(scope="module")
def encoder(golds, tmp_path_factory):
    return build_encoder(tmp_path_factory.mktemp("encoder"), [w for d in golds for w in d.words])


@pytest.fixture(scope="module")
def model(extracted, encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained") / "model"
    options = "--out", folder, "--dev", extracted(), "--encoder", encoder, "--epochs", 50
    assert "Epoch 50 of 50" in invoke("train", "supertagger", extracted(), *options).stderr
    return folder


@pytest.fixture(scope="module")
def parser(model):
    return load_model(model)


def test_a_model_is_json_and_safetensors_and_leaves_nothing_beside_it(model):
    names = sorted(path.name for path in model.parent.rglob("*"))
    assert names == [
        "finishing.json",
        "finishing.safetensors",
        "inventory.json",
        "model",
        "model.json",
        "weights.safetensors",
    ]


def test_it_learns_its_training_sentences(parser, golds):
    parses = parser.parse([Tokens(gold.words) for gold in golds])
    exact = [
        found and (found.supertags, found.heads) == (list(gold.supertags), list(gold.heads))
        for gold, found in zip(golds, (parse.derivation for parse in parses), strict=True)
    ]
    assert exact.count(True) > 0.9 * len(golds)


def test_the_command_writes_the_treebanks_tree(model, tmp_path):
    (path := tmp_path / "text").write_text("Peter often reads a book\n")
    assert invoke("parse", "--model", model, "--input", "text", path).stdout == (
        "( (S (NP (NNP Peter)) (VP (ADVP (RB often)) (VP (VBZ reads) (NP (DT a) (NN book))))))\n"
    )


def test_the_search_options_go_with_a_model(model, tmp_path):
    (path := tmp_path / "text").write_text("book a reads often Peter the\na book\n")
    parse = "parse", "--model", model, path
    assert invoke(*parse, "-s", "NP").stdout.splitlines()[1] == "( (NP (DT a) (NN book)))"
    assert not invoke(*parse, "-s", "S").stdout.splitlines()[1].startswith("( (NP")
    wide = "-t", 1000, "-d", 1000
    assert " 0 with widened candidates, 0 joined" in invoke(*parse, *wide).stderr
    for narrow in ("-t", 1, "-d", 1), (*wide, "--beta", 1):
        assert " 0 with widened candidates, 0 joined" not in invoke(*parse, *narrow).stderr
    with pytest.raises(TreegraftError, match="has no tree of category np"):
        load_model(model, start=["np"])


def test_the_partage_file_gives_the_same_trees(model, golds, tmp_path):
    text, tagged = tmp_path / "text", tmp_path / "supertags"
    text.write_text("".join(" ".join(gold.words) + "\n" for gold in golds[:5]))
    invoke("supertag", "--model", model, text, "--best", 3, "-o", tagged)
    _, _, heads, *supertags = tagged.read_text().split("\n")[0].split("\t")
    assert len(heads.split("|")) == len(supertags) == 3
    trees = invoke("parse", "--supertags", tagged, "--to", "partage", "-p").stdout
    (parses := tmp_path / "parses").write_text(trees)
    restored = invoke("restore", parses, "--from", "partage").stdout
    assert restored == invoke("parse", "--model", model, text).stdout


def test_it_learns_a_deep_grammar(encoder, tmp_path):
    lower = "(SBAR (IN that) (S (NP-SBJ (NNP Peter)) (VP (VBZ reads) (NP (-NONE- *T*-1)))))"
    upper = f"(SQ (VBP do) (NP-SBJ (PRP you)) (VP (VB think) {lower}))"
    (treebank := tmp_path / "treebank").write_text(f"( (SBARQ (WHNP-1 (WP What)) {upper}))\n")
    (text := tmp_path / "text").write_text("What do you think that Peter reads\n")
    grammar, model, tagged = tmp_path / "grammar", tmp_path / "model", tmp_path / "supertags"
    invoke("extract", treebank, "--deep", "--rules", "ptb", "--out", grammar, "-j", 1)
    [gold] = read_derivations(grammar)
    assert any(template.trunk for template in gold.templates)
    invoke("train", "supertagger", grammar, "--out", model, "--encoder", encoder, "--epochs", 50)
    invoke("supertag", "--model", model, text, "-o", tagged)
    expected = treebank.read_text().replace("-SBJ", "").replace("-1", "")
    assert invoke("parse", "--model", model, text).stdout == expected
    assert invoke("parse", "--supertags", tagged).stdout == expected
    assert invoke("parse", "--model", model, "--functions", text).stdout == treebank.read_text()


@pytest.mark.parametrize(
    "words", [["\u200b"], ["-LRB-", "_", "a_b", "[SEP]", "x" * 90, "猫"], ["the", "cat"] * WINDOW]
)
def test_any_sentence_gets_a_tree_of_its_words(parser, words):
    (parse,) = parser.parse([Tokens(words)])
    assert parse.sentence.words == words
    assert parse.sentence.tree.positions() == list(range(len(words)))


def test_given_tags_choose_the_supertags_and_stand(parser):
    words = ["Peter", "often", "reads", "a", "book"]
    known, unknown = ["NNS", "RB", "VBD", "DT", "NN"], ["NNP", "RB", "VBZ", "ART", "NN"]
    first, second = parser.parse([Tokens(words, known), Tokens(words, unknown)])
    assert first.derivation.tags == first.sentence.tags() == known
    assert second.sentence.tags() == unknown


def test_a_sentence_scores_the_same_in_any_company(parser, golds):
    short, long = (Tokens(pick((gold.words for gold in golds), key=len)) for pick in (min, max))
    (alone,), (_, padded) = (parser.supertagger.predict(s) for s in ([short], [long, short]))
    for one, other in zip(alone, padded, strict=True):
        assert one == pytest.approx(other, abs=0.02)


def test_windows_give_each_word_its_own_vector_once(encoder):
    encode = FloatEncoder(encoder, torch.device("cpu"))
    words = [string.ascii_lowercase[: 1 + i % 13] + "z" for i in range(40)]
    windows = list(encode.windows([words]))
    assert [word for window in windows for word in window.kept] == list(range(40))
    (whole,) = encode([words])
    for _, seen, kept, *_ in windows:
        (part,) = encode([words[seen.start : seen.stop]])
        for word in kept:
            assert torch.allclose(whole.states[word], part.states[word - seen.start], atol=0.01)


def test_the_encoder_sees_words_as_ordinary_text(encoder):
    treebanks, plain = ["-LRB-", "1\\/2", "a_book", "``"], ["(", "1/2", "a book", '"']
    one, other = FloatEncoder(encoder, torch.device("cpu"))([treebanks, plain])
    assert torch.allclose(one.states, other.states, atol=0.01)


def test_an_interrupted_run_resumes_to_the_same_weights(extracted, encoder, tmp_path):
    def train(name, seed=0, tell=lambda line: None):
        training.train(extracted(), tmp_path / name, None, encoder, 3, seed, tell=tell)
        return [path.read_bytes() for path in sorted((tmp_path / name).glob("*.safetensors"))]

    def interrupt(line):
        if line.startswith("Epoch 2"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train("resumed", tell=interrupt)
    assert not (tmp_path / "resumed").exists()
    lines = []
    assert train("resumed", tell=lines.append) == train("whole") != train("other", seed=1)
    assert "Resuming after epoch 2." in lines


def test_other_weights_under_the_encoders_name_are_refused(model, golds, tmp_path):
    other = build_encoder(tmp_path / "other", [w for d in golds for w in d.words], seed=1)
    with pytest.raises(TreegraftError, match="has changed since"):
        load_model(with_encoder(model, other, tmp_path))


@pytest.mark.parametrize(
    "name", ["weights.safetensors", "inventory.json", "finishing.safetensors", "finishing.json"]
)
def test_a_damaged_model_is_refused(model, tmp_path, name):
    copy = shutil.copytree(model, tmp_path / "model")
    (copy / name).write_bytes((copy / name).read_bytes()[:100])
    with pytest.raises(TreegraftError, match="damaged"):
        load_model(copy)


def test_a_folder_without_an_encoder_is_refused(extracted, tmp_path):
    with pytest.raises(TreegraftError, match="cannot be loaded as an encoder"):
        training.train(extracted(), tmp_path / "model", encoder=str(tmp_path))
    assert not list(tmp_path.iterdir())


def change_weights(change):
    def damage(folder):
        path = folder / "model.safetensors"
        weights = {name: tensor.clone() for name, tensor in load_file(path).items()}
        save_file(change(weights), path, {"format": "pt"})

    return damage


def change_json(name, change):
    def damage(folder):
        content = json.loads((folder / name).read_bytes())
        change(content)
        (folder / name).write_text(json.dumps(content))

    return damage


def remove(pattern):
    return lambda folder: [path.unlink() for path in folder.glob(pattern)]


def without(part):
    return change_weights(lambda weights: {k: v for k, v in weights.items() if part not in k})


def with_vocabulary(pieces):
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    vocabulary = {piece: id for id, piece in enumerate([*special, *pieces])}
    return lambda folder: transformers.BertTokenizer(vocabulary).save_pretrained(folder)


DAMAGES = {
    "no tokenizer": (remove("tokenizer*"), "has no tokenizer"),
    "no vocabulary": (remove("tokenizer.json"), "has no tokenizer"),
    "another script": (with_vocabulary("αβγ"), "cannot spell most of the treebank's words"),
    "a larger tokenizer": (
        with_vocabulary([*(f"unused{n}" for n in range(900)), *SPELLING]),
        "belongs to another encoder",
    ),
    "no configuration": (remove("config.json"), "has no config.json"),
    "no weights": (remove("model.safetensors"), "cannot be loaded as an encoder"),
    "a missing weight": (without("0.output.dense.bias"), "1 are missing.*0.output.dense.bias"),
    "misnamed weights": (
        change_weights(lambda weights: {f"module.{k}": v for k, v in weights.items()}),
        "are missing or have other names",
    ),
    "other shapes": (
        change_json("config.json", lambda config: config.update(intermediate_size=64)),
        "have another shape than config.json gives",
    ),
    "more layers": (
        change_json("config.json", lambda config: config.update(num_hidden_layers=6)),
        "are missing or have other names, such as encoder.layer.2",
    ),
    "not a number": (
        change_weights(lambda weights: {k: v * torch.nan for k, v in weights.items()}),
        "not finite",
    ),
}


@pytest.mark.parametrize("name", DAMAGES)
def test_an_encoder_that_would_give_noise_is_refused(extracted, encoder, tmp_path, name):
    damage, message = DAMAGES[name]
    damage(copy := shutil.copytree(encoder, tmp_path / "encoder"))
    with pytest.raises(TreegraftError, match=message):
        training.train(extracted(), tmp_path / "model", encoder=str(copy), epochs=1)
    assert not (tmp_path / "model").exists()


def test_an_encoder_needs_no_pooler(encoder, tmp_path):
    without("pooler")(copy := shutil.copytree(encoder, tmp_path / "encoder"))
    assert FloatEncoder(str(copy), torch.device("cpu")).fault is None


def with_encoder(model, name, tmp_path):
    """A copy of the model that looks for its encoder under another name."""

    def change(manifest):
        manifest["signature"]["options"]["encoder"] = str(name)

    change_json("model.json", change)(copy := shutil.copytree(model, tmp_path / "model"))
    return copy


def change_last_number(weights):
    weights["embeddings.word_embeddings.weight"][-1, -1] += 1
    return weights


@pytest.mark.parametrize(
    "damage",
    [remove("tokenizer*"), with_vocabulary(SPELLING), change_weights(change_last_number)],
)
def test_any_change_to_the_encoders_folder_is_noticed(model, encoder, tmp_path, damage):
    copy = shutil.copytree(encoder, tmp_path / "encoder")
    model = with_encoder(model, copy, tmp_path)
    (copy / "README.md").write_text("Neither a move nor a note is a change.")
    load_model(model)
    damage(copy)
    with pytest.raises(TreegraftError, match="has changed since"):
        load_model(model)


def test_features_of_another_tokenizer_are_not_reused(encoder, tmp_path):
    with_vocabulary(SPELLING)(copy := shutil.copytree(encoder, tmp_path / "encoder"))
    corpus = [["Peter"]]
    one, other = (
        FeatureCache(FloatEncoder(str(folder), torch.device("cpu")), [corpus], tmp_path)(corpus)[0]
        for folder in (encoder, copy)
    )
    assert not torch.equal(one.states, other.states)


def test_the_trained_revision_is_loaded_after_a_new_one(extracted, encoder, tmp_path, monkeypatch):
    """The hub is stood in for by its cache on disk, which is all that is read when offline."""
    constants = pytest.importorskip("huggingface_hub").constants
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    repository, old, new = tmp_path / "models--tests--tiny", "a" * 40, "b" * 40
    shutil.copytree(encoder, repository / "snapshots" / old)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(old)
    training.train(extracted(), tmp_path / "model", encoder="tests/tiny", epochs=1)

    build_encoder(repository / "snapshots" / new, ["other"], seed=1)
    (repository / "refs" / "main").write_text(new)
    assert FloatEncoder("tests/tiny", torch.device("cpu")).revision == new
    assert load_model(tmp_path / "model").supertagger.encoder.revision == old


@pytest.mark.parametrize(
    ("rules", "word", "expected"),
    [
        ("ptb", "horse", "english"),
        ("ptb-deep", "horse", "english"),
        ("ptb", "kinase", "english"),  # Neither tokenizer has it.
        ("ptb", "hestur", "multilingual"),
        ("ptb", "馬", "multilingual"),
        ("ftb", "horse", "multilingual"),
    ],
)
def test_the_default_encoder_suits_the_words(tmp_path, monkeypatch, rules, word, expected):
    english = build_encoder(tmp_path / "english", ["horse"])
    multilingual = build_encoder(tmp_path / "multilingual", ["horse", "hestur", "馬"])
    monkeypatch.setattr(choice, "ENCODERS", {"ptb": english})
    monkeypatch.setattr(choice, "MULTILINGUAL", multilingual)
    assert choice.default_encoder(rules, Counter([word])) == str(tmp_path / expected)
