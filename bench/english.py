"""Score the English model on MASC's held-out stories, or on any trees in the WSJ's conventions.

    python bench/english.py MASC --part dev     trains a model without the dev stories first
    python bench/english.py MASC --part test    scores the bundled model
    python bench/english.py TREES [--split NAME:PART]

The model gets the words of all sentences of up to 40 words, and chooses their tags.
"""

import argparse
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from treegraft.evalb import Counts, load_parameters, score
from treegraft.formats import Corpus, ReadOptions
from treegraft.parsing.english import build
from treegraft.parsing.incremental.word_classes import is_word_class
from treegraft.parsing.models import load_model
from treegraft.parsing.text.tokens import Tokens
from treegraft.trees.normalising import wrap

MAX_WORDS = 40


def report(parser, corpus):
    parameters, counts = load_parameters("standard", print), Counts()
    golds = [gold for gold in corpus.sentences() if len(gold.words) <= MAX_WORDS]
    for gold, parse in zip(golds, parser.parse([Tokens(g.words) for g in golds]), strict=True):
        wrap(parse.sentence, parser.model.wrapper)
        counts.add(score(gold, parse.sentence, parameters))
    tokens = [token for gold in golds for token in parser.scorer.sentence(gold.words).tokens]
    unknown = mean(map(is_word_class, tokens))
    print(f"Sentences {counts.valid} of {len(golds)}, words {len(tokens):,}, unknown {unknown:.1%}")
    print(f"F {counts.f_measure:.1f}, tags {counts.tagging_accuracy:.1f}%")


if __name__ == "__main__":
    usage = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    usage.add_argument("corpus", type=Path)
    choice = usage.add_mutually_exclusive_group()
    choice.add_argument("--part", choices=["dev", "test"])
    choice.add_argument("--split")
    arguments = usage.parse_args()
    with TemporaryDirectory() as folder:
        paths, model = [arguments.corpus], None
        if arguments.part:
            names = build.DEV if arguments.part == "dev" else build.TEST
            paths = [Path(folder, f"{name}.mrg") for name in names]
            for path in paths:
                build.write_cleaned(arguments.corpus / path.name, path)
        if arguments.part == "dev":
            model = Path(folder, "model")
            build.build(arguments.corpus, model, held_out=[*build.DEV, *build.TEST])
        report(load_model(model), Corpus(paths, ReadOptions(split=arguments.split)))
