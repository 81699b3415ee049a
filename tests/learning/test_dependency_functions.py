"""Which relations of a dependency treebank become slots, and under which rules."""

import random

import pytest

from treegraft.annotate import choose_rules, parse_rules
from treegraft.formats import Corpus
from treegraft.learning import learn_rules


def read(path, sentences):
    """Each word is its form, its tag, its head and its relation."""
    blocks = [
        "".join(
            f"{number}\t{form}\t_\t{tag}\t_\t_\t{head}\t{relation}\t_\t_\n"
            for number, (form, tag, head, relation) in enumerate(words, 1)
        )
        for words in sentences
    ]
    path.write_text("\n".join(blocks) + "\n", encoding="utf-8")
    return list(Corpus([path]).sentences())


def pro_drop_sentence(rng, number):
    """No verb recurs, and anything may be missing. Only some nouns take a name."""
    words = [(f"v{number}", "V", 0, "top")]
    relations = [relation for relation in ("who", "whom") if rng.random() < 0.4]
    for relation in relations + ["where"] * rng.choice([0, 0, 1, 1, 2]):
        noun = rng.randrange(20)
        words.append((f"n{noun}", "N", 1, relation))
        head = len(words)
        if noun < 3:
            words += [(f"x{rng.randrange(99)}", "N", head, "name"), ("y", "A", head + 1, "how")]
        words += [("a", "A", head, "how")] * rng.choice([0, 1, 2])
    if rng.random() < 0.5:  # An auxiliary is a single word, though a comma may hang on it.
        words += [("is", "X", 1, "helps"), (",", "Z", len(words) + 1, "mark")]
    return words


def test_subjects_and_objects_that_may_be_dropped_are_the_only_arguments(tmp_path):
    rng = random.Random(1)
    sentences = read(tmp_path / "a.conllu", [pro_drop_sentence(rng, n) for n in range(150)])
    names = {rule.name for rule in parse_rules(learn_rules(sentences)).dependent}
    assert {name for name in names if name.startswith("function")} == {
        "function who",
        "function whom",
    }


@pytest.mark.parametrize(
    ("subject", "object", "rules"),
    [("nsubj:pass", "obj", "ud"), ("nsubj", "dobj", "ud"), ("subj", "comp:obj", "generic")],
)
def test_the_rules_for_ud_need_its_relations_too(tmp_path, subject, object, rules):
    words = [("a", "NOUN", 2, subject), ("b", "VERB", 0, "root"), ("c", "NOUN", 2, object)]
    assert choose_rules(read(tmp_path / "a.conllu", [words])).name == rules
