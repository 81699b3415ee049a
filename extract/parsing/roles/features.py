"""What the classifiers see. No feature looks past the word that is being read.

A feature is a string: its name, and then its values. Models store their weights under these
strings, so none may change its spelling.
"""

from collections.abc import Sequence

from ...trees.word_shapes import shape
from .lexicon import RoleLexicon
from .paths import edges
from .propagation import SupertaggedWord, WordPair
from .tree_facts import AFTER, BEFORE, FACTS

#: The words whose vectors the classifiers see, if the model has an encoder. The first is for the
#: decision whether a word is a predicate, and the others are for a pair.
VECTOR_PARTS = "word", "predicate", "argument", "content"


def vector_features(size: int) -> list[str]:
    """Name each number in the vectors of the `VECTOR_PARTS`."""
    return [f"vector {part} {index}" for part in VECTOR_PARTS for index in range(size)]


def vector_parts(pair: WordPair) -> dict[str, int]:
    """Give the position of each of the `VECTOR_PARTS` that a pair has."""
    parts = {"predicate": pair.predicate.position, "argument": pair.argument.position}
    return parts | {"content": pair.content.position} if pair.content else parts


def predicate_features(
    word: SupertaggedWord, words: Sequence[str], lexicon: RoleLexicon
) -> list[str]:
    """Describe a word for the decision whether it is a predicate."""
    facts, form = FACTS[word.template], words[word.position].lower()
    lemma = lexicon.lemma[form]
    return [
        "predicate",
        f"P tag {facts.tag}",
        f"P shape {facts.shape}",
        f"P tag, shape {facts.tag} {facts.shape}",
        f"P tag, edge {facts.tag} {word.edge}",
        f"P form {form}",
        f"P form, tag {form} {facts.tag}",
        f"P lemma, kind {lemma} {word.template.kind}",
        f"P lemma, shape {lemma} {facts.shape}",
    ]


def pair_features(pair: WordPair, words: Sequence[str], lexicon: RoleLexicon) -> list[str]:
    """Describe two words for the decisions whether they make a triple, and with which role."""
    predicate, argument, path = pair.predicate, pair.argument, pair.path
    facts, own = FACTS[predicate.template], FACTS[argument.template]
    lemma, word = lexicon.lemma[words[predicate.position]], words[argument.position].lower()
    place, moves = lexicon.underlying_slot(path, predicate.template), edges(path)
    ends = f"{moves[0]} {moves[-1]}"
    side = BEFORE if argument.position < predicate.position else AFTER
    # Distances fall into classes that double in size: 1, 2 to 3, 4 to 7, and so on.
    distance = abs(argument.position - predicate.position).bit_length()
    features = [
        "pair",
        f"path {path}",
        f"path, traces {path} {facts.traces}",
        f"path, shape {path} {facts.shape}",
        f"path, tag {path} {facts.tag}",
        f"path, edge {path} {predicate.edge}",
        f"path, phrase {path} {own.phrase} {own.tag}",
        f"path, word {path} {word}",
        f"path, lemma {path} {lemma}",
        f"ends, traces {ends} {facts.traces}",
        f"length {len(moves)} {side} {own.phrase}",
        f"distance {side} {distance} {len(moves)}",
        f"place {place}",
        f"place, valency {place} {facts.valency}",
        f"place, traces {place} {facts.traces}",
        f"place, word {place} {word}",
        f"place, tag {place} {own.tag}",
        f"place, lemma {place} {lemma}",
        f"place, lemma, valency {place} {lemma} {facts.valency}",
        f"place, lemma, phrase {place} {lemma} {own.phrase}",
        f"lemma {lemma}",
        f"lemma, word {lemma} {word}",
        f"word {word}",
        f"word, tree {word} {own.shape}",
        f"ending {word[-2:]} {own.tag}",
        f"spelling {shape(words[argument.position])} {own.tag}",
        f"phrase {own.phrase} {side}",
        f"tag {own.tag}",
        f"tree {own.shape}",
    ]
    if pair.opener is not None:
        opener = words[pair.opener].lower()
        features += f"first {opener}", f"first, word {opener} {word}"
    if content := pair.content:
        form, tag = words[content.position], FACTS[content.template].tag
        features += (
            f"content {form.lower()}",
            f"word, content {word} {form.lower()}",
            f"word, content tag {word} {tag}",
            f"word, content spelling {word} {shape(form)}",
            f"word, content ending {word} {form[-3:].lower()}",
        )
    elif argument.template.slots:
        features.append(f"word, no content {word}")
    if pair.via:
        features += _via_features(pair, words, lexicon)
    return features


def _via_features(pair: WordPair, words: Sequence[str], lexicon: RoleLexicon) -> list[str]:
    """Describe each vertex between the two words, such as a verb that passes its subject on."""
    path, moves = pair.path, edges(pair.path)
    features: list[str] = []
    for step, (position, template) in enumerate(pair.via):
        between = lexicon.lemma[words[position]] if position is not None else ""
        tree = FACTS[template] if template else None
        around = f"{moves[step]} {moves[step + 1]}"
        features += (
            f"via {around}",
            f"via word {around} {between}",
            f"via shape {around} {tree and tree.shape}",
            f"via tag {around} {tree and tree.tag}",
            f"via traces {step} {path} {tree and tree.traces}",
        )
    return features
