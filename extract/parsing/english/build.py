"""Train the bundled English model on a folder of MASC's trees, as `make model` does."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from ...formats import Corpus
from ...jobs.extract import ExtractOptions, extract
from ...trees.node import Sentence
from ..incremental.distribution import Smoothing
from ..incremental.letters import learn_letters
from ..incremental.recipe import Recipe
from ..incremental.training import train_model
from . import ENGLISH_MODEL
from .masc import PENN_QUOTES, cleaned

#: The settings were chosen on these two stories. The bundled model is trained on them too.
DEV = "cable_spool_fort", "captured_moments"
#: No model is trained on these two, so that the bundled one can be scored on them.
TEST = "The_Black_Willow", "easy_money"

LEAST_DOCUMENTS = 3  #: So many documents must have a word for the model to keep it.
RECIPE = Recipe(
    step_smoothing=Smoothing(discount=0.9, power=0.68, strength=1.0),
    word_smoothing=Smoothing(discount=0.9, power=0.55, strength=0.5),
    least_gain=0.02,
    by_claims=0.9,
)
#: MASC has few single quotation marks. The documents take turns, so that all kinds are learnt.
_QUOTES = [("`", "'"), PENN_QUOTES, ('"', '"'), PENN_QUOTES, ("`", "'"), PENN_QUOTES, PENN_QUOTES]


def build(masc: Path, out: Path = ENGLISH_MODEL, held_out: Sequence[str] = TEST) -> int:
    """Write a model from a folder of MASC's files, and return the number of training sentences."""
    sources = [path for path in sorted(masc.glob("*.mrg")) if path.stem not in held_out]
    if not sources:
        sys.exit(f"{masc}: has no files *.mrg; it must be the folder with MASC's trees")
    with TemporaryDirectory() as scratch:
        documents, grammar = [Path(scratch, path.name) for path in sources], Path(scratch, "out")
        for source, document, quotes in zip(sources, documents, cycle(_QUOTES)):
            write_cleaned(source, document, quotes)
        extract(Corpus(documents), grammar, ExtractOptions(rules="ptb"), jobs=1)
        texts = [[sentence.words for sentence in sentences_in(path)] for path in documents]
        all_words = (word for text in texts for words in text for word in words)
        letters = learn_letters(all_words, RECIPE.least_gain)
        recipe = RECIPE._replace(vocabulary=shared_words(texts), letters=letters)
        return train_model(grammar, out, recipe)


def sentences_in(path: Path) -> list[Sentence]:
    """Read a file's trees, without those that hold only markup."""
    return [tree for tree in Corpus([path]).sentences() if isinstance(tree, Sentence)]


def write_cleaned(source: Path, target: Path, quotes: tuple[str, str] = PENN_QUOTES) -> None:
    """Copy the usable trees of one of MASC's files, in the Penn Treebank's conventions."""
    trees = [cleaned(sentence, quotes) for sentence in sentences_in(source)]
    target.write_bytes("".join(f"( {tree})\n" for tree in trees if tree).encode())


def shared_words(documents: Sequence[Sequence[Sequence[str]]]) -> set[str]:
    """Find the words that enough documents have. Each document is a list of sentences.

    A sentence's first word counts in lower case, unless the corpus has it only with a capital.

    >>> sorted(shared_words([[["Rain", "fell"]], [["Ann", "saw", "rain"]], [["No", "rain"]]]))
    ['rain']
    """
    inside = {word for document in documents for words in document for word in words[1:]}

    def words_of(document: Iterable[Sequence[str]]) -> set[str]:
        found = set()
        for first, *later in document:
            is_name = first in inside and first.lower() not in inside
            found |= {first if is_name else first.lower(), *later}
        return found

    counts = Counter(word for document in documents for word in words_of(document))
    return {word for word, count in counts.items() if count >= LEAST_DOCUMENTS}


if __name__ == "__main__":
    print(f"Trained on {build(Path(sys.argv[1])):,} sentences. Written to {ENGLISH_MODEL}")
