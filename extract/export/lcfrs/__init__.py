"""A binarised probabilistic LCFRS, as a folder that disco-dop's parser loads.

In a linear context-free rewriting system, a symbol stands for several blocks of words with gaps
between them. Their number is its *fan-out*. So the grammar is read off the treebank's own trees,
with their crossing branches.

- `heads` restores each tree with the heads of its derivation.
- `lowering` closes the gaps that punctuation makes, and `binarising` then reads off the rules.
- `lexicon` adds the classes of unknown words.
- `splitting` makes a coarse grammar to prune with, and `files` writes both grammars.
- `notation` spells labels and words, and `parses` reads disco-dop's trees.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from ...errors import TreegraftError
from ...runtime.caches import Memo
from ...runtime.wording import counted
from ...store.atomic_file import create
from ...tag import Derivation
from ...trees.brackets import write_brackets
from ...trees.label import Label
from ..request import ExportRequest
from . import files
from .binarising import Constituent, MarkovOrder, Rule, binarise
from .heads import headed_tree
from .lexicon import TaggedWord, entries
from .notation import as_token, spell_label, spell_word

#: These defaults were chosen on dev sentences.
HORIZONTAL, VERTICAL, CUTOFF = 1, 1, 1

_MANIFEST = ".treegraft-lcfrs.json"
#: disco-dop refuses a whole grammar if the children of one rule have more blocks than this.
_MOST_BLOCKS = 31


@dataclass
class _Counts:
    """What is read off the binarised trees."""

    rules: Counter[Rule] = field(default_factory=Counter)
    words: Counter[TaggedWord] = field(default_factory=Counter)
    left_out: int = 0  #: The trees with a rule that is too complex for disco-dop.

    def add(self, other: "_Counts") -> None:
        self.rules.update(other.rules)
        self.words.update(other.words)
        self.left_out += other.left_out


def write(request: ExportRequest, out: Path) -> list[str]:
    """Write the grammar of the training folder and the sentences of the other into `out`."""
    horizontal = HORIZONTAL if request.horizontal is None else request.horizontal
    order = MarkovOrder(horizontal, request.vertical or VERTICAL)
    training = replace(request, folder=request.training, lexicon=None)
    read_off = partial(_read_off, order, request.extracted_with.functions)
    counts = _Counts()
    with request.replacing_folders({out: files.NAMES}, _MANIFEST) as (folder,):
        with create(folder / files.TREES) as file:
            for trees, more in training.map_chunks(read_off):
                file.write(trees)
                counts.add(more)
        if not counts.rules:
            raise TreegraftError("has no sentence to make a grammar from", str(request.training))
        files.write_grammar(folder, counts.rules, entries(counts.words, request.vocabulary(CUTOFF)))
        with create(folder / files.SENTENCES) as plain, create(folder / files.TAGGED) as tagged:
            for plain_lines, tagged_lines in request.map_chunks(_parser_input):
                plain.write(plain_lines)
                tagged.write(tagged_lines)
    if not counts.left_out:
        return []
    why = f"disco-dop takes no rule that joins more than {_MOST_BLOCKS} blocks of words"
    return [f"The grammar leaves out {counted(counts.left_out, 'tree')}, since {why}."]


def _read_off(
    order: MarkovOrder, functions: bool, derivations: Iterator[Derivation]
) -> tuple[str, _Counts]:
    """Binarise one chunk of trees. Return them as text, with the counts of their rules."""
    lines, counts = [], _Counts()
    spelled = Memo(spell_word)
    for derivation in derivations:
        root, rules, tags = binarise(headed_tree(derivation), order, functions)
        words = derivation.words
        lines.append(tree_text(root, [spelled[word] for word in words]) + "\n")
        if derivation.has_moves and any(map(_is_too_complex, rules)):
            counts.left_out += 1
        else:
            counts.rules.update(rules)
            counts.words.update([(words[at], tag, at == 0) for at, tag in tags.items()])
    return "".join(lines), counts


def _is_too_complex(rule: Rule) -> bool:
    return len(rule.yield_function.replace(",", "")) > _MOST_BLOCKS


def tree_text(tree: Constituent, words: list[str]) -> str:
    """Write a binarised tree as discbracket. Its `words` are spelled for that already."""

    def content(node: Constituent) -> str:
        if node.children:
            return node.symbol
        ((position, _),) = node.blocks
        return f"{node.symbol} {position}={words[position]}"

    return write_brackets(tree, content)


def _parser_input(derivations: Iterator[Derivation]) -> tuple[str, str]:
    """Write one chunk of sentences as words, and as word/TAG."""
    tokens = Memo(as_token)
    tags: Memo[str, str] = Memo(lambda tag: spell_label(Label.of(tag), with_function=False))
    plain, tagged = [], []
    for derivation in derivations:
        pairs = zip(derivation.words, derivation.tags, strict=True)
        plain.append(" ".join([tokens[word] for word in derivation.words]) + "\n")
        tagged.append(" ".join([f"{tokens[word]}/{tags[tag]}" for word, tag in pairs]) + "\n")
    return "".join(plain), "".join(tagged)
