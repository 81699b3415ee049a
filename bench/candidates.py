"""Tabulate how a supertagger's parses depend on its candidates, and on the length of a sentence.

    python bench/candidates.py CORPUS --split wsj-sample --evalb standard --model DIR [--part test]

DIR is a model from bench/supertagger.py, and the other arguments are as there. The first table
counts the sentences that have no parse within each word's best k supertags and n heads. The second
is for all sentences and for the short ones: the percentage in which all supertags and heads are
right, before and after A*; and F against the treebank, without and with the added nodes.
"""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from supertagger import evalb, extract, run, usage_of

from treegraft.evalb import load_parameters
from treegraft.parsing.batch import write_parses
from treegraft.parsing.models import Outcome, Parse, load_model
from treegraft.parsing.neural.parser import best_parse
from treegraft.parsing.text.tokens import Tokens
from treegraft.store.derivations import read_derivations
from treegraft.tag.restoring import restore

BEST = 1, 3, 5, 10
#: A short sentence has fewer words than this.
SHORT = 25


def print_failures(inventory, sentences, taggings):
    print("no parse", *(f"n = {heads}" for heads in BEST), sep="\t")
    for supertags in BEST:
        row = [
            sum(
                best_parse(inventory, *pair, supertags, heads).outcome is not Outcome.FULL
                for pair in zip(sentences, taggings, strict=True)
            )
            for heads in BEST
        ]
        print(f"k = {supertags}", *row, sep="\t")


def is_right(gold, supertags, heads):
    return list(supertags) == list(gold.supertags) and list(heads) == list(gold.heads)


def tree_of(parse, added):
    """Give a parse a tree of its own, as writing changes it. An added node gets a plain label."""
    if not (added and parse.derivation):
        return Parse(replace(parse.sentence, tree=parse.sentence.tree.copy()))
    sentence = restore(parse.derivation, added=True)
    for node in sentence.tree.nodes():
        node.label = node.label.replace(added=0)
    return Parse(sentence)


def print_scores(name, cases, parser, parameters, work):
    """Each case is a gold derivation, its tree's text, and the sentence's tagging and parse."""
    supertags = list(parser.supertagger.inventory.supertags)
    before = after = 0
    for gold, _, tagging, parse in cases:
        likeliest = [supertags[id] for id in tagging.supertags.argmax(1)]
        before += is_right(gold, likeliest, tagging.heads.argmax(1))
        if found := parse.derivation:
            after += is_right(gold, found.supertags, found.heads)
    percents = [100 * before / len(cases), 100 * after / len(cases)]
    (work / "some.mrg").write_text("".join(text for _, text, _, _ in cases), encoding="utf-8")
    for added in False, True:
        with (work / "test.mrg").open("w", encoding="utf-8") as file:
            parses = enumerate(tree_of(parse, added) for *_, parse in cases)
            write_parses(parses, "bracket", file, parser.model.wrapper, None)
        percents.append(evalb(work / "some.mrg", work / "test.mrg", parameters).f_measure)
    print(name, len(cases), *(f"{percent:.2f}" for percent in percents), sep="\t")


def tabulate(arguments, work):
    extract(arguments.part, arguments, work / "gold")
    run("convert", arguments.part, arguments, "--to", "bracket", "-o", work / "gold.mrg")
    golds = list(read_derivations(work / "gold"))
    texts = (work / "gold.mrg").read_text(encoding="utf-8").splitlines(keepends=True)
    sentences = [Tokens(gold.words) for gold in golds]
    parser = load_model(arguments.model)
    inventory, taggings = parser.supertagger.inventory, list(parser.supertagger.predict(sentences))
    print_failures(inventory, sentences, taggings)

    parses = [best_parse(inventory, *pair) for pair in zip(sentences, taggings, strict=True)]
    cases = list(zip(golds, texts, taggings, parses, strict=True))
    short = [case for case, gold in zip(cases, golds, strict=True) if len(gold.words) < SHORT]
    print("words", "sentences", "right before A*", "right after", "F", "F with added", sep="\t")
    for name, chosen in ("any", cases), (f"< {SHORT}", short):
        print_scores(name, chosen, parser, load_parameters(arguments.evalb, print), work)


if __name__ == "__main__":
    usage = usage_of(__doc__)
    usage.add_argument("--evalb", required=True, help="a preset or a parameter file")
    with TemporaryDirectory() as folder:
        tabulate(usage.parse_args(), Path(folder))
