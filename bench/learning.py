"""Hold learned rules against shipped ones, on treebanks whose labels are renamed to nonsense.

    python bench/learning.py [--no-functions] [--keep DIR] CORPUS...

heads    Of the phrases with several children, those with the same head child under both.
bits     The held-out bits a word under the learned, the shipped and the generic rules.
seconds  The CPU time that learning took.

With --keep, the renamed trees and their rules are left in DIR, for other tools to measure.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from treegraft.annotate import GENERIC, Annotator, Rules, choose_rules, load_rules
from treegraft.formats import Corpus
from treegraft.jobs.extract import ExtractOptions, extract
from treegraft.jobs.writing import Output, write_at_once
from treegraft.learning import learn_rules
from treegraft.trees.label import WRAPPERS
from treegraft.trees.node import Sentence
from treegraft.trees.normalising import normalise


def read(path: str | Path) -> list[Sentence]:
    return [s for s in Corpus([path]).sentences() if isinstance(s, Sentence) and s.words]


def renamed(sentences: list[Sentence], with_functions: bool) -> Iterator[Sentence]:
    """Number the categories and functions as they come. Wrappers and empty elements stay."""
    numbers: dict[str, int] = {}

    def nonsense(prefix: str, name: str) -> str:
        return f"{prefix}{numbers.setdefault(prefix + name, len(numbers))}"

    for sentence in sentences:
        tree = sentence.tree.copy()
        for node in tree.nodes():
            label = node.label
            if not label.empty and label.category not in WRAPPERS:
                functions = [nonsense("-f", name) for name in label.functions if with_functions]
                category = nonsense("c", label.category)
                node.label = label.replace(category=category, function="".join(functions))
        yield Sentence(sentence.id, sentence.words, tree, may_cross=sentence.may_cross)


def head_children(sentences: list[Sentence], rules: Rules) -> Iterator[tuple[str, int]]:
    """Yield the category and the head child of each branching phrase."""
    annotator = Annotator(rules)
    for sentence in sentences:
        copy = replace(sentence, tree=sentence.tree.copy())
        normalise(copy)
        for phrase, analysis in annotator(copy).analyses().items():
            if len(phrase.children) > 1:
                yield phrase.label.category, analysis.head_child


def bits(corpus: str | Path, rules: str | Path, out: Path) -> str:
    figures = extract(Corpus([corpus]), out, ExtractOptions(str(rules)), jobs=1).held_out_bits
    return f"{figures.per_word:.2f}" if figures else "-"


def measure(path: str, folder: Path, with_functions: bool) -> None:
    sentences = read(path)
    trees, rules = folder / "renamed.txt", folder / "learned.toml"
    to = "export" if sentences[0].may_cross else "bracket"
    with trees.open("w", encoding="utf-8") as file:
        write_at_once(renamed(sentences, with_functions), Output(to), file)
    start = time.process_time()
    rules.write_text(learn_rules(read(trees)), encoding="utf-8")
    seconds = time.process_time() - start

    shipped = choose_rules(sentences)
    pairs = zip(
        head_children(sentences, shipped),
        head_children(read(trees), load_rules(rules)),
        strict=True,
    )
    verdicts = [(category, ours == theirs) for (category, theirs), (_, ours) in pairs]
    differing = Counter(category for category, is_same in verdicts if not is_same)
    most = ", ".join(f"{category} {count:,}" for category, count in differing.most_common(5))
    print(path)
    print(
        f"  heads    {1 - differing.total() / len(verdicts):.1%} of {len(verdicts):,}; not {most}"
    )
    print(f"  bits     learned {bits(trees, rules, folder / 'learned')}", end=", ")
    print(f"{shipped.name} {bits(path, shipped.name, folder / 'shipped')}", end=", ")
    print(f"generic {bits(trees, GENERIC, folder / 'generic')}")
    print(f"  seconds  {seconds:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--no-functions", action="store_true")
    parser.add_argument("--keep", type=Path)
    arguments = parser.parse_args()
    with TemporaryDirectory() as temporary:
        for corpus in arguments.corpora:
            folder = Path(arguments.keep or temporary, Path(corpus).name)
            folder.mkdir(parents=True, exist_ok=True)
            measure(corpus, folder, not arguments.no_functions)
