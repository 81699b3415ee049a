"""Write a tree as bracketed text on one line."""

import re

from ...runtime.caches import Memo
from ...trees.label import Label
from ...trees.node import EMPTY, Node, Sentence
from ...trees.spelling import escape_brackets, squared
from ..target import Holds, Respelling, Target, Writing, features_of, without_spaces


def _penn_name(bracket: re.Match[str]) -> str:
    return escape_brackets(bracket[0])


_IN_PENN_STYLE = "with -LRB- or -RRB- for a bracket"
_all_brackets = Respelling(_IN_PENN_STYLE, r"[()]", _penn_name)
_bare_brackets = Respelling(_IN_PENN_STYLE, r"(?<!\\)[()]", _penn_name, hint=r"[()]")
_in_label = Respelling(
    "with square brackets, or _ for a space",
    r"[()\s]",
    lambda match: "_" if match[0].isspace() else squared(match[0]),
)
# A category such as -LRB- would swallow its function.
_hyphenated = Respelling(
    "such as -LRB- left without their function", r"\A(-[^-]+-)-.+", r"\1", hint="--"
)
_in_lemma = Respelling("with / for |", r"\|", "/")
_in_features = Respelling("with _ for a space, or within ##", r"\s|(?<=#)(?=#)", "_", hint=r"[\s#]")


def bracketed(sentence: Sentence, writing: Writing | None = None) -> str:
    """Write a continuous tree on one line."""
    writing = writing or Writing()
    words = without_spaces(sentence.words, "words", writing)
    # After `(SYM \)`, a reader cannot tell which brackets are escaped.
    is_ambiguous = "\\ " in " ".join([*words, ""])
    escape = _all_brackets if is_ambiguous else _bare_brackets
    return tree_text(sentence, escape(words, "words", writing), {}, writing)


def tree_text(
    sentence: Sentence, words: list[str], prefixes: dict[Node, str], writing: Writing
) -> str:
    """Write a tree over words that are already escaped. Empty elements may be given prefixes."""
    nodes = sentence.tree.nodes()
    texts = _label_texts(nodes, writing)
    if writing.features and (sentence.lemmas or sentence.morphology):
        texts = _with_features(sentence, nodes, texts, writing)
    # `trees.brackets.write_brackets` would take a call for each node, and this is the main cost of
    # `convert`. The nodes come level by level, so going backwards, the children of each phrase are
    # the last texts that no parent has taken yet.
    index = len(nodes)
    for node in reversed(nodes):
        index -= 1
        if children := node.children:
            first_child = -len(children)
            inside = " ".join(texts[first_child:])
            del texts[first_child:]
        elif node.start != EMPTY:
            inside = words[node.start]
        else:
            inside = prefixes.get(node, "") + _in_label.of[node.label.empty_word]
        texts[index] = f"({texts[index]} {inside})"
    return texts[0]


def _label_texts(nodes: list[Node], writing: Writing) -> list[str]:
    """Spell the label of each node so that it is read back as one label."""
    texts = [_SAFE_TEXTS[node.label] for node in nodes]
    if _UNSAFE not in texts:
        return texts
    tags = (node.label for node in nodes if not node.children)
    if count := sum(1 for tag in tags if tag.extensions and tag.function):
        writing.losses["tags whose own hyphen now looks like that of their function"] += count
    texts = [str(node.label) for node in nodes]
    return _in_label(_hyphenated(texts, "tags", writing), "labels", writing)


def _safe_text(label: Label) -> str:
    text = str(label)
    is_safe = _in_label.of[_hyphenated.of[text]] == text and not (
        label.extensions and label.function
    )
    return text if is_safe else _UNSAFE


def _with_features(
    sentence: Sentence, nodes: list[Node], labels: list[str], writing: Writing
) -> list[str]:
    """Return the nodes' labels with SPMRL's `##lem=chat|g=m##` after each tag."""
    lemmas, morphology = features_of(sentence)
    pairs = zip(_in_lemma(lemmas, "lemmas", writing), morphology, strict=True)
    features = ["|".join(filter(None, [lemma and f"lem={lemma}", rest])) for lemma, rest in pairs]
    features = _all_brackets(_in_features(features, "features", writing), "features", writing)
    labels = labels.copy()
    for index, node in enumerate(nodes):
        if node.children or node.start == EMPTY or not (text := features[node.start]):
            continue
        if labels[index].endswith("#"):
            writing.losses["features left out after the tag #"] += 1
        elif text.endswith("#"):  # A bar keeps it apart from the closing mark.
            labels[index] += f"##{text}|##"
        else:
            labels[index] += f"##{text}##"
    return labels


_UNSAFE = "()"  #: stands for a label that may not be read back as it is, which counts as a loss
_SAFE_TEXTS: Memo[Label, str] = Memo(_safe_text)

TARGET = Target("bracket", Holds(0), bracketed)
