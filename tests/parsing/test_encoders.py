"""Encoders in int8, fine-tuning, and the cache of features."""

import json
import random
import shutil
import subprocess
import sys
from itertools import chain
from types import SimpleNamespace

import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("onnxruntime")

from in_process import invoke
from safetensors.torch import load_file
from tiny_networks import WINDOW, build_encoder, tiny_training

from treegraft.errors import TreegraftError
from treegraft.parsing.batch import BATCH
from treegraft.parsing.models import load_model
from treegraft.parsing.neural import cache, float_encoder, training
from treegraft.parsing.neural.float_encoder import FloatEncoder
from treegraft.parsing.neural.int8_encoder import INT8_FILES, Int8Encoder
from treegraft.parsing.neural.quantising import FAMILIES, can_quantise, quantise
from treegraft.parsing.text.tokens import Tokens
from treegraft.runtime import pool

CPU = torch.device("cpu")
AWKWARD = [["\u200b"], ["-LRB-", "_", "a_b", "[SEP]", "x" * 90, "猫"], ["the", "cat"] * WINDOW]


@pytest.fixture(scope="module", autouse=True)
def small_and_quick():
    with tiny_training():
        yield


@pytest.fixture(scope="module")
def sentences(golds):
    return [gold.words for gold in golds]


@pytest.fixture(scope="module")
def encoder(sentences, tmp_path_factory):
    return build_encoder(tmp_path_factory.mktemp("encoder"), chain(*sentences))


@pytest.fixture(scope="module")
def int8_model(extracted, encoder, tmp_path_factory):
    """A fine-tuned model whose encoder counts as wide, and is deleted after training."""
    folder = tmp_path_factory.mktemp("int8")
    copy = shutil.copytree(encoder, folder / "encoder")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(float_encoder, "WIDE", 1)
        options = "--encoder", copy, "--epochs", 60, "--fine-tune", "--out", folder / "model"
        result = invoke("train", "supertagger", extracted(), *options)
    assert "A last epoch, on the encoder in int8" in result.stderr
    shutil.rmtree(copy)
    return folder / "model"


def error_of(found, right):
    """Give the root mean square of the differences, as a share of that of the right values."""
    return ((found - right).norm() / right.norm()).item()


@pytest.mark.parametrize("family", FAMILIES)
def test_int8_gives_nearly_the_features_of_floating_point(family, sentences, tmp_path):
    # Weights of the usual size would leave the layers almost without effect.
    settings = {"num_hidden_layers": 1, "initializer_range": 0.2}
    folder = build_encoder(tmp_path / "encoder", sentences[0], family=family, **settings)
    exact = FloatEncoder(folder, CPU)
    model = SimpleNamespace(folder=tmp_path, manifest=SimpleNamespace(files=[]))
    quantise(exact, sentences, model)
    tried = [*sentences[:5], *AWKWARD]
    for found, right in zip(Int8Encoder(model)(tried), exact(tried), strict=True):
        assert 0 < error_of(found.states, right.states) < 0.1
        assert error_of(found.attention, right.attention) < 0.1


def test_a_narrow_encoder_stays_in_floating_point(encoder):
    assert not can_quantise(FloatEncoder(encoder, CPU))


def test_an_int8_model_has_learnt_its_sentences(int8_model, golds):
    parses = load_model(int8_model).parse([Tokens(gold.words) for gold in golds])
    exact = [
        parse.derivation and parse.derivation.supertags == list(gold.supertags)
        for gold, parse in zip(golds, parses, strict=True)
    ]
    assert exact.count(True) > 0.9 * len(golds)


def test_an_int8_model_parses_without_transformers(int8_model):
    program = "import sys, treegraft; treegraft.load_model(sys.argv[1]).parse('Peter reads');"
    program += "sys.exit('transformers' in sys.modules)"
    subprocess.run([sys.executable, "-c", program, int8_model], check=True)


def test_int8_features_depend_on_neither_company_nor_threads(int8_model, sentences):
    encode = load_model(int8_model).supertagger.encoder
    alone = [encode([words])[0] for words in sentences]
    encode.threads = 2
    together = encode(sentences)
    for one, other in zip(alone, together, strict=True):
        assert torch.allclose(one.states, other.states, atol=1e-5)


@pytest.mark.parametrize("forks", [True, False])
def test_workers_give_the_same_trees(int8_model, sentences, tmp_path, monkeypatch, forks):
    monkeypatch.setattr(pool, "can_fork", lambda: forks)
    (text := tmp_path / "text").write_text("".join(" ".join(own) + "\n" for own in sentences * 4))
    command = "parse", "--model", int8_model, "--input", "tokens", "--functions", "-t", 2, text
    alone, shared = (invoke(*command, "--jobs", jobs) for jobs in (1, 2))
    assert alone.stdout.count("\n") > BATCH and "NP-SBJ" in alone.stdout
    assert (shared.stdout, shared.stderr) == (alone.stdout, alone.stderr)


def test_the_graph_names_no_path_of_this_machine(int8_model):
    assert b".py" not in (int8_model / "encoder.onnx").read_bytes()


@pytest.mark.parametrize("name", INT8_FILES)
def test_a_damaged_encoder_is_refused(int8_model, tmp_path, name):
    copy = shutil.copytree(int8_model, tmp_path / "model")
    (copy / name).write_bytes((copy / name).read_bytes()[:100])
    with pytest.raises(TreegraftError, match="damaged"):
        load_model(copy)


def test_training_again_removes_the_earlier_encoder(int8_model, extracted, encoder, tmp_path):
    copy = shutil.copytree(int8_model, tmp_path / "model")
    training.train(extracted(), copy, encoder=encoder, epochs=1)
    assert not any((copy / name).exists() for name in INT8_FILES)
    assert json.loads((copy / "model.json").read_bytes())["format_version"] == 1


@pytest.mark.parametrize(("layers", "changed"), [(1, {"1"}), (9, {"0", "1"}), ("all", {"0", "1"})])
def test_fine_tuning_changes_the_top_layers(extracted, encoder, tmp_path, layers, changed):
    training.train(extracted(), tmp_path / "model", encoder=encoder, epochs=1, fine_tune=layers)
    before = load_file(f"{encoder}/model.safetensors")
    after = load_model(tmp_path / "model").supertagger.encoder.model.state_dict()
    differing = [name for name in before if not torch.equal(before[name], after[name])]
    assert {name.removeprefix("encoder.layer.").partition(".")[0] for name in differing} == changed
    assert json.loads((tmp_path / "model" / "model.json").read_bytes())["format_version"] == 2


def test_interrupted_fine_tuning_resumes_to_the_same_weights(extracted, encoder, tmp_path):
    def train(name, tell=lambda line: None):
        training.train(extracted(), tmp_path / name, None, encoder, 2, tell=tell, fine_tune="all")
        return [path.read_bytes() for path in sorted((tmp_path / name).glob("*.safetensors"))]

    def interrupt(line):
        if line.startswith("Epoch 1"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train("resumed", interrupt)
    lines = []
    assert train("resumed", lines.append) == train("whole")
    assert "Resuming after epoch 1." in lines


@pytest.mark.parametrize("value", ["0", "1.5", "top"])
def test_fine_tuning_needs_a_number_of_layers(extracted, tmp_path, value):
    result = invoke("train", "supertagger", extracted(), f"--fine-tune={value}", "--out", tmp_path)
    assert result.exit_code == 2 and "neither `all` nor a number" in result.stderr


def test_the_cache_gives_back_the_features_nearly(encoder, sentences, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "NUMBERS_AT_ONCE", 5_000)
    exact = FloatEncoder(encoder, CPU)
    cached = cache.FeatureCache(exact, [sentences, AWKWARD], tmp_path)
    assert len(list(tmp_path.iterdir())) > 2
    asked = random.Random(0).choices([*sentences, *AWKWARD], k=50)
    for found, right in zip(cached(asked), exact(asked), strict=True):
        assert error_of(found.states, right.states) < cache.STATE_STEP / 2
        assert torch.allclose(found.attention, right.attention, atol=cache.ATTENTION_STEP / 1.9)


def test_only_missing_features_need_room(extracted, encoder, tmp_path, monkeypatch):
    def train(name, **options):
        training.train(extracted(), tmp_path / name, encoder=encoder, epochs=1, **options)

    train("first", cache=tmp_path / "kept")
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=1_000))
    train("again", cache=tmp_path / "kept")
    for options in {}, {"fine_tune": 1, "tell": pytest.fail}:
        with pytest.raises(TreegraftError, match="free; make room"):
            train("refused", **options)
        assert not list(tmp_path.glob("refused*"))
