"""Score a model from `treegraft train pltag --encoder`, or from `train roles --encoder`.

    python bench/causal.py MODEL brackets CORPUS... [--split NAME:PART] [--evalb PRESET] [--beam N]
    python bench/causal.py MODEL roles DIR [--weights SUM PRODUCT BLIND]

`brackets` parses the sentences of up to 40 words, without their tags, and scores them against the
trees of `treegraft convert --to bracket`. It takes a count model too.

`roles` scores the labelled roles in an extracted folder. It then parses again without merging, and
reranks the complete analyses by each semantic score. Without --weights, it tries several for each.
"""

import argparse
import resource
import time
from collections import Counter
from math import log
from pathlib import Path
from tempfile import TemporaryDirectory

from incremental import MAX_WORDS, run, trees
from roles import compare

from treegraft.evalb import Counts, load_parameters, score
from treegraft.parsing.models import load_model
from treegraft.parsing.roles.beams import with_roles
from treegraft.parsing.roles.labeller import follow
from treegraft.parsing.roles.propagation import roles_of
from treegraft.parsing.roles.scores import labelled
from treegraft.parsing.roles.triples import gold_roles
from treegraft.parsing.text.tokens import Tokens
from treegraft.store.derivations import read_derivations
from treegraft.trees.normalising import wrap

WEIGHTS = 0.3, 1, 3, 10


def score_brackets(arguments):
    split = ["--split", arguments.split] if arguments.split else []
    with TemporaryDirectory() as work:
        run("convert", *arguments.corpus, *split, "--to", "bracket", "-o", Path(work, "gold"))
        golds = [gold for gold in trees(Path(work, "gold")) if len(gold.words) <= MAX_WORDS]
    parser = load_model(arguments.model, beam=arguments.beam)
    parameters, loaded = load_parameters(arguments.evalb, print), time.process_time()
    parses = list(parser.parse([Tokens(gold.words) for gold in golds]))
    seconds, counts = time.process_time() - loaded, Counts()
    for gold, parse in zip(golds, parses, strict=True):
        wrap(parse.sentence, parser.model.wrapper)
        counts.add(score(gold, parse.sentence, parameters))
    outcomes = Counter(parse.outcome.value for parse in parses)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"F {counts.f_measure:.2f}, exact {counts.complete_match:.1f},"
        f" tags {counts.tagging_accuracy:.1f}; {counts.valid} of {len(golds)} scored;"
        f" {dict(outcomes)}; {seconds / len(golds):.3f} s a sentence,"
        f" after {loaded:.1f} s to start; {megabytes:.0f} MB"
    )


def by_sum(triples, judge):
    return sum(triple.thematic_fit for triple in triples)


def by_product(triples, judge):
    """Give the logarithm of the product of the fits, each brought to between 0 and 1."""
    return sum(log((1 + triple.thematic_fit) / 2) for triple in triples)


def role_blind(triples, judge):
    """Add up the similarities of arguments to predicates, whatever their roles and places."""
    vectors, words = judge.thematic_fit.vectors, judge.words
    return sum(float(vectors[words[t.argument]] @ vectors[words[t.predicate]]) for t in triples)


SEMANTIC_SCORES = by_sum, by_product, role_blind


def endings(parser, tokens, judge):
    """List the log probability and the roles of each complete analysis, with none merged."""
    for beam in parser.beam, parser.beam.widened():
        analysed = parser.without_roles.analyse(tokens, beam, sieve=lambda prefix: prefix)
        if analysed.is_parsed:
            break
    *_, last, ends = with_roles(analysed, judge, {})
    return [
        (entry.hypothesis.log_probability, roles_of(entry.state, judge, is_final=True))
        for entry in ends or last[:1]
    ]


def score_roles(arguments):
    parser = load_model(arguments.model, beam=arguments.beam)
    from_gold, merged, unmerged, sentences = [], [], [], []
    for derivation in read_derivations(arguments.folder):
        tokens, gold = Tokens(derivation.words), gold_roles(derivation)
        judge = parser.judge(tokens.words)
        *_, state = follow(derivation, judge)
        from_gold.append(labelled(gold, roles_of(state, judge, is_final=True)))
        _, last = parser.labelled_attempts(tokens)
        merged.append(labelled(gold, last.final))
        ends = endings(parser, tokens, judge)
        unmerged.append(labelled(gold, ends[0][1]))
        sentences.append((gold, judge, ends))
    for name, counts in ("gold derivations", from_gold), ("parser", merged), ("unmerged", unmerged):
        total = sum(counts, Counts())
        print(f"{name}: P {total.precision:.2f}, R {total.recall:.2f}, F {total.f_measure:.2f}")
    print(f"{sum(len(ends) for *_, ends in sentences) / len(sentences):.1f} analyses to rerank")
    for index, semantic in enumerate(SEMANTIC_SCORES):
        for weight in [arguments.weights[index]] if arguments.weights else WEIGHTS:
            reranked = [
                labelled(gold, best_roles(ends, judge, semantic, weight))
                for gold, judge, ends in sentences
            ]
            compare(f"{semantic.__name__} * {weight}", unmerged, reranked)


def best_roles(ends, judge, semantic, weight):
    scores = [own + weight * semantic(roles.triples, judge) for own, roles in ends]
    _, roles = ends[scores.index(max(scores))]
    return roles


if __name__ == "__main__":
    usage = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    usage.add_argument("model", type=Path)
    tasks = usage.add_subparsers(required=True)
    brackets, roles = tasks.add_parser("brackets"), tasks.add_parser("roles")
    brackets.add_argument("corpus", nargs="+", type=Path)
    brackets.add_argument("--split")
    brackets.add_argument("--evalb", default="standard")
    roles.add_argument("folder", type=Path)
    roles.add_argument("--weights", nargs=len(SEMANTIC_SCORES), type=float)
    for task, function in (brackets, score_brackets), (roles, score_roles):
        task.add_argument("--beam", type=int)
        task.set_defaults(function=function)
    arguments = usage.parse_args()
    arguments.function(arguments)
