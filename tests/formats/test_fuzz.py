"""Damaged input of every kind gives a result or a message, and never a traceback.

For a longer search: `TREEGRAFT_FUZZ=5000 pytest tests/test_fuzz.py`.
"""

import io
import json
import os
import random
import re
import shutil
from collections import Counter

import pytest
from click.testing import CliRunner

from treegraft.annotate import load_rules
from treegraft.cli import treegraft
from treegraft.errors import TreegraftError
from treegraft.formats import Corpus
from treegraft.jobs.convert import convert
from treegraft.jobs.writing import Output

ROUNDS = int(os.environ.get("TREEGRAFT_FUZZ", 20))
SAMPLES = {"ptb": "english.mrg", "ftb": "french.xml", "tiger": "german.xml"}
STYLES = ["mixed", "sister", "classic"]
FORMATS = ["bracket", "discbracket", "export", "tigerxml", "ftbxml", "conllu"]
TOKEN = re.compile(r"\w+|.", re.DOTALL)
ODD = [
    *"()[]<>*~@%#=-_:,.!|\"'\\ \t\n\x00012²٣\u00a0\u2028",
    *["", "", "<>", "...", "-NONE-", "ROOT", "%00", "%FF", "-1", "9" * 10, "9" * 5000, "\udcff"],
]
PROPBANK = "english.mrg {} {} gold {}.01 ----- {}:0-rel 0:1-ARG0 3:1*0:0,1:0-ARGM-TMP\n"
PARAMETERS = "LABELED 1\nCUTOFF_LEN 9\nDELETE_LABEL ,\nEQ_LABEL NP S\nQUOTE_LABEL NN\nDIALECT spmrl"


def mutated(rng, text):
    """Mostly a token for another of its sort, since such damage gets furthest."""
    tokens = TOKEN.findall(text)
    for _ in range(rng.choice([1, 1, 2, 4])):
        at, how = rng.randrange(len(tokens)), rng.random()
        if how < 0.55:
            sort = rng.choice([str.isupper, str.isdigit, str.isalnum])
            if alike := [i for i, token in enumerate(tokens) if sort(token)]:
                tokens[rng.choice(alike)] = tokens[rng.choice(alike)]
        elif how < 0.8:
            tokens[at] = tokens[at] * rng.randint(0, 1) + rng.choice(ODD)
        else:  # a line, a cell or a bracket for another, or for nothing
            whole = "".join(tokens)
            unit = rng.choice([r".*\n", r"[^\t\n]+", r"\([^()]*\)", r'"[^"\n]*"'])
            if units := list(re.finditer(unit, whole)):
                old, new = rng.choice(units), rng.choice(units)[0] * rng.choice([0, 1, 1, 2])
                tokens = TOKEN.findall(whole[: old.start()] + new + whole[old.end() :]) or [""]
    return "".join(tokens)


class Search:
    def __init__(self, folder):
        self.rng, self.outcomes = random.Random(ROUNDS), Counter()
        self.file, self.out = folder / "damaged", folder / "out"

    def damage(self, text):
        self.file.write_bytes(mutated(self.rng, text).encode(errors="surrogateescape"))
        return self.file

    def run(self, *arguments):
        """Whether the job could run."""
        result = CliRunner().invoke(treegraft, list(map(str, arguments)), standalone_mode=False)
        if not isinstance(result.exception, TreegraftError | OSError | None):
            raise result.exception
        ran = not result.exception and result.return_value != 2
        self.outcomes["result" if ran and not result.return_value else "message"] += 1
        return ran

    def extract(self, *arguments):
        """What is extracted must come back, and replay."""
        flags = [flag for flag in ("--traces", "--functions") if self.rng.random() < 0.5]
        style = self.rng.choice(STYLES)
        if self.run("extract", *arguments, "--out", self.out, "--style", style, *flags):
            assert "round trip" not in (self.out / "problems.tsv").read_text("utf-8")
            if json.loads((self.out / "stats.json").read_bytes())["converted"]:
                for command in "check", "restore":
                    result = CliRunner().invoke(
                        treegraft, [command, str(self.out)], standalone_mode=False
                    )
                    assert (result.exception, result.return_value) == (None, 0), result.output


@pytest.fixture
def search(tmp_path):
    search = Search(tmp_path)
    yield search
    assert search.outcomes["result"] and search.outcomes["message"]


def test_rule_files(search, samples):
    texts = {name: re.sub(r"(?m)^#.*\n", "", load_rules(name).text) for name in SAMPLES}
    for _ in range(ROUNDS):
        name = search.rng.choice(list(SAMPLES))
        search.extract(samples / SAMPLES[name], "--rules", search.damage(texts[name]))


def test_treebanks(search, samples):
    texts = []
    for rules, name in SAMPLES.items():
        for format in FORMATS:
            convert(Corpus([samples / name]), Output(format), text := io.StringIO(), print, rules)
            texts.append((rules, text.getvalue()))
    for _ in range(ROUNDS):
        rules, text = search.rng.choice(texts)
        file = search.damage(text)
        search.extract(file, "--rules", rules)
        search.run("convert", file, "--to", search.rng.choice(FORMATS), "--rules", rules)
        search.run("annotate", file, "--rules", rules)
        search.run("evalb", file, file, "-p", search.rng.choice(["nk", "spmrl", "exact"]))


def test_derivations(search, extracted):
    folders = extracted("english.mrg", "--traces"), extracted("german.xml", "--style", "classic")
    blocks = []
    for folder in folders:
        header, body = (folder / "derivations.conllup").read_text("utf-8").split("\n", 1)
        blocks += body.strip().split("\n\n")
    for _ in range(3 * ROUNDS):
        damaged = [mutated(search.rng, search.rng.choice(blocks)) for _ in range(5)]
        file = search.damage(f"{header}\n{blocks[0]}\n\n")
        if search.rng.random() < 0.8:
            text = f"{header}\n" + "\n\n".join(damaged)
            file.write_bytes(text.encode(errors="surrogateescape"))
        search.run("check", file)
        flag = search.rng.choice(["--functions", "--functions", "--added", "--continuous"])
        search.run("restore", file, flag, "--to", search.rng.choice(FORMATS), "--rules", "generic")


def test_propbank(search, samples):
    lines = ""
    for number, sentence in enumerate(Corpus([samples / "english.mrg"]).sentences()):
        for leaf, node in enumerate(n for n in sentence.tree.preorder() if not n.children):
            if node.label.category.startswith("VB"):
                lines += PROPBANK.format(number, leaf, sentence.words[node.start], leaf)
    for turn in range(ROUNDS):
        damaged = "".join(mutated(search.rng, line) for line in lines.splitlines(keepends=True))
        file = search.damage(damaged if turn % 5 else "english.mrg 0")
        search.extract(samples / "english.mrg", "--propbank", file, "--rules", "ptb")


def test_parameter_files(search, samples):
    gold = samples / "english.mrg"
    for _ in range(ROUNDS):
        search.run("evalb", gold, gold, "-p", search.damage(PARAMETERS))


def test_stats(search, samples, extracted):
    shutil.copytree(extracted(), search.out)
    text = (search.out / "stats.json").read_text("utf-8")
    for _ in range(ROUNDS):
        stats = table = json.loads(text)
        key = search.rng.choice([*table, *["signature", "input", "files", "words"] * 4])
        while isinstance(table[key], dict) and table[key] and search.rng.random() < 0.8:
            table = table[key]
            key = search.rng.choice(list(table))
        table[key] = search.rng.choice([None, 0, -1, 0.5, "", "a", [], ["", ".."], [0], {}, True])
        if search.rng.random() < 0.2:
            del table[key]
        (search.out / "stats.json").write_text(json.dumps(stats))
        search.run("show", search.out)
        search.run("compare", search.out, extracted())
        to = search.rng.choice(["frames", "pcfg", "jsonl", "kasai", "pltag"])
        search.run("export", search.out, "--to", to, "--out", search.file.with_name(to))
        search.run("extract", samples / "english.mrg", "--out", search.out, "--if-changed")
