"""Score the crossing branches, functions and co-indices of a supertagger's parses.

    python bench/finishing.py CORPUS --split pcc --model DIR [--part test] [--deep]

DIR is a model from bench/supertagger.py, and the other arguments are as there. The parses are
those of `treegraft parse --functions`, and the gold trees are the treebank's own.

Brackets are scored with the preset `disco`. A function is scored on each phrase or tag that the
parser has found, with the right words and category, if either tree gives it a function; it is right
if all its parts are. A co-index links a trace to its filler. It is right if the kind of trace, the
filler's category, and the first word and category of the overt phrase at both ends are.
"""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from supertagger import evalb, extract, run, usage_of

from treegraft.evalb import PRESETS
from treegraft.parsing.batch import write_parses
from treegraft.parsing.models import Parse, load_model
from treegraft.parsing.text.tokens import Tokens
from treegraft.store.derivations import read_derivations
from treegraft.tag.restoring import restore
from treegraft.trees.node import EMPTY


def functions_of(tree):
    """Map the words and category of each node to its function. In a chain, the highest counts."""
    nodes = [node for node in reversed(tree.nodes()) if node.start != EMPTY]
    return {(frozenset(n.positions()), n.label.category): n.label.function for n in nodes}


def links_of(tree):
    parents, nodes = tree.parents(), [node for node in tree.nodes() if node.label.coindex]
    fillers = {node.label.coindex: node for node in nodes if not node.label.empty}

    def place(node):
        while node.start == EMPTY:
            node = parents[node]
        return node.start, node.label.category

    return Counter(
        (trace.label.empty, place(trace), filler.label.category, place(filler))
        for trace in nodes
        if trace.label.empty and (filler := fillers.get(trace.label.coindex))
    )


def score_labels(golds, parses):
    counts = Counter()
    for gold, parse in zip(golds, parses, strict=True):
        trees = gold.tree, parse.sentence.tree
        right, found = map(functions_of, trees)
        scored = [node for node in right.keys() & found.keys() if right[node] or found[node]]
        counts.update(scored=len(scored), same=sum(right[node] == found[node] for node in scored))
        right, found = map(links_of, trees)
        counts.update(gold=right.total(), found=found.total(), both=(right & found).total())
    print(f"functions: {100 * counts['same'] / counts['scored']:.2f}% of {counts['scored']}")
    if counts["gold"]:
        print(f"co-indices: {counts['both']} of {counts['gold']}, among {counts['found']} proposed")


def score_brackets(name, sentences, model, gold):
    test = gold.with_name("test")
    with test.open("w", encoding="utf-8") as file:
        write_parses(enumerate(map(Parse, sentences)), "discbracket", file, model.wrapper, None)
    every = evalb(gold, test, PRESETS["disco"])
    gapped = evalb(gold, test, PRESETS["disco"]._replace(disc_only=True))
    print(
        f"{name}: F {every.f_measure:.2f}, exact {every.complete_match:.2f}, errors {every.errors};"
        f" discontinuous phrases: F {gapped.f_measure:.2f},"
        f" {gapped.matched} of {gapped.gold}, among {gapped.test} proposed"
    )


def score(arguments, work):
    extract(arguments.part, arguments, work / "grammar")
    golds = [restore(derivation) for derivation in read_derivations(work / "grammar")]
    parser = load_model(arguments.model, functions=True)
    parses = list(parser.parse([Tokens(gold.words) for gold in golds]))
    score_labels(golds, parses)
    if parser.model.manifest.crossing:
        gold = work / "gold"
        run("convert", arguments.part, arguments, "--to", "discbracket", "-o", gold)
        score_brackets("crossing", [parse.sentence for parse in parses], parser.model, gold)
        score_brackets("continuous", [parse.continuous for parse in parses], parser.model, gold)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        score(usage_of(__doc__).parse_args(), Path(folder))
