"""From trees to a rule file: the stages of learning, in order."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..annotate import Annotator
from ..annotate.patterns import ANY
from ..errors import TreegraftError
from ..evalb.gold import GoldDependencies, head_children
from ..runtime.recursion import deep_recursion
from ..runtime.wording import counted
from ..runtime.workers import collector_paused
from ..trees.node import Node, Sentence
from .argument_rules import argument_rules
from .arguments import frames_by_category
from .coordination_rules import (
    conjoined_head_rules,
    conjunct_phrase_rules,
    coordination_rules,
    taught_coordination_rules,
)
from .draft import Change, Draft, DraftRule, Setting
from .examples import illustrated
from .flat import phrases_beside_function_words, phrases_over_words
from .head_rules import HeadEvidence
from .links import conjunct_phrases, conjunctions, punctuation_tags
from .sample import Phrase, Trees
from .spelling import nameable_functions, pattern_for
from .taught import taught_rules
from .trials import with_best_changes
from .word_classes import word_classes

# Trees that are read from CoNLL-U need these two rules of ud.toml, whatever their labels.
_PROJECTING_WORD = DraftRule(
    "head", "projecting word", "", {"parent": ANY, "priority": ["*-HD", "*[bare]"]}
)
_RELATION = DraftRule(
    "added",
    "relation",
    "A node over each dependent puts its relation into its supertag.",
    {"parent": ANY, "child": "* !*-HD !*[bare]", "label": ":"},
)


@deep_recursion
def learn_rules(
    sentences: Iterable[Sentence],
    teacher: GoldDependencies | None = None,
    dialect: Mapping[str, str] | None = None,
) -> str:
    """Write a rule file for the first of these sentences, whose trees are changed on the way.

    With a `teacher`, the heads are those of its dependencies. `dialect` has the overrides by which
    the sentences were read. The file repeats them, since its labels depend on them.
    """
    with collector_paused():
        trees = Trees.of(s for s in sentences if not teacher or teacher.heads_of(s))
        if teacher and not trees.sentences:
            raise TreegraftError("has none of the treebank's sentences", teacher.path)
        has_relations = any(sentence.conllu for sentence in trees.sentences)
        if has_relations:
            draft, doubts = Draft(rules=[_PROJECTING_WORD]), list[Change]()
        else:
            draft, doubts = _with_heads(trees, teacher)
        annotator = Annotator(draft.parsed())
        frames = frames_by_category(trees, annotator)
        arguments = argument_rules(frames)
        draft = draft.with_rules(arguments.rules)
        if has_relations:
            draft = draft.with_rules([_RELATION])
        else:
            doubts += phrases_over_words(frames, arguments.functions)
        draft = with_best_changes(draft, doubts + arguments.doubts, trees)
        draft = _introduced(illustrated(draft, trees), trees, annotator)
        overrides = [Setting(key, value) for key, value in (dialect or {}).items()]
        return replace(draft, dialect=overrides).text()


def _with_heads(trees: Trees, teacher: GoldDependencies | None) -> tuple[Draft, list[Change]]:
    """Begin a draft with all that decides heads, and list what is still in doubt about them."""
    punctuation = punctuation_tags(trees)
    phrases = trees.phrases(punctuation)
    links = conjunctions(trees, phrases)
    if teacher:
        heads = _gold_heads(trees, teacher)
        rules = [*taught_coordination_rules(phrases, links, heads), *taught_rules(phrases, heads)]
        doubts = []
    else:
        evidence = HeadEvidence(trees, phrases, links)
        rules = [*coordination_rules(phrases, links)]
        rules += conjoined_head_rules(evidence.rankings, links, punctuation)
        for found in conjunct_phrases(trees, phrases):
            rules += conjunct_phrase_rules(found)
        rules += evidence.rules()
        doubts = [*evidence.other_sides()]
        doubts += phrases_beside_function_words(trees, phrases, evidence.rankings)
    sides = Counter(str(rule.keys["side"]) for rule in rules if "side" in rule.keys)
    settings = [
        _punctuation_setting(punctuation, phrases),
        Setting("loose_punctuation", True),
        Setting("fallback", "right" if sides["right"] > sides["left"] else "left"),
    ]
    return Draft(settings=settings).with_rules(rules), doubts


def _punctuation_setting(tags: list[str], phrases: list[Phrase]) -> Setting:
    """Name the tags. One that is also a category, as `?` may be, is asked of the head word."""
    # In a condition, | would part a tag in two.
    categories = {phrase.category for phrase in phrases if "|" not in phrase.category}
    terms = (pattern_for([tag], "*[tag={}]" if tag in categories else "{}") for tag in tags)
    why = "Most words with these tags are marks."
    return Setting("punctuation", " ".join(filter(None, terms)), why)


def _gold_heads(trees: Trees, teacher: GoldDependencies) -> dict[Node, Node]:
    heads: dict[Node, Node] = {}
    for sentence in trees.sentences:
        heads |= head_children(sentence.tree.nodes(), teacher.heads_of(sentence) or ())
    return heads


def _introduced(draft: Draft, trees: Trees, annotator: Annotator) -> Draft:
    """Add what describes the treebank: the size of the sample, its word classes and its labels."""
    size = f"{counted(len(trees.sentences), 'sentence')} with {counted(len(trees.words), 'word')}"
    comment = (
        f"Treegraft learned these rules from {size}. Read them, correct them, and use them with "
        "--rules. Its manual explains them, in docs/learning.md and docs/rules.md.\n"
        "In an example, * stands before the child that the rule decided about."
    )
    verbs, nouns = word_classes(trees, annotator)
    settings = [
        Setting("description", f"learned from {size}"),
        *draft.settings,
        Setting("verbs", pattern_for(verbs), "A guess: these tags head sentences."),
        Setting("nouns", pattern_for(nouns), "A guess: these have the most words of the others."),
    ]
    return replace(draft, comment=comment, settings=settings, labels=_declared_labels(trees))


def _declared_labels(trees: Trees) -> list[Setting]:
    """List the labels of the sample, so that a typo in an edited rule is caught."""
    labels = {(node.label.category, bool(node.children)) for node in trees.nodes()}
    whole = {node.label for node in trees.nodes()}.union(*trees.unspoken.values())
    functions = {function for label in whole for function in label.functions}
    if any(sentence.conllu for sentence in trees.sentences):
        functions.add("HD")  # The rules name it, even if no word has a dependent.
    return [
        Setting("phrases", pattern_for(sorted(name for name, is_phrase in labels if is_phrase))),
        Setting("tags", pattern_for(sorted(name for name, is_phrase in labels if not is_phrase))),
        Setting("functions", " ".join(nameable_functions(sorted(functions)))),
    ]
