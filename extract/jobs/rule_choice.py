"""Decide which rules a job uses: those that the user names, shipped ones, or learned ones."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from ..annotate import Rules, load_rules, parse_rules
from ..annotate.choose import UsedLabels
from ..annotate.layers import shipped
from ..errors import TreegraftError
from ..formats import Corpus
from ..store import names
from ..store.atomic_file import create
from ..store.manifests import LEARNED, RuleText
from ..store.stats import signature_of
from ..trees.node import Sentence
from .sources import corpus_stream
from .streaming import LONG_SAMPLE, SAMPLE


def named_rules(corpus: Corpus, name_or_path: str | None, deep: bool = False) -> Rules | None:
    """Load the rules that the user names, if any, and have the corpus read by their `[dialect]`."""
    if not name_or_path:
        return None
    rules = load_rules(name_or_path, deep)
    corpus.dialect = rules.dialect
    return rules


def rules_for(rules: str | RuleText | None, sample: Iterable[Sentence]) -> Rules:
    """Load the rules with this name, path or text. Without any, choose or learn some.

    Choosing reads only the first sentences of the sample. Learning reads on, and changes the trees.
    """
    if isinstance(rules, RuleText):
        return parse_rules(rules.text, rules.name)
    if rules:
        return load_rules(rules)
    later = iter(sample)
    first = list(islice(later, SAMPLE))
    name = UsedLabels(first).shipped_rules()
    return load_rules(name) if name else _learned(chain(first, later))


def recorded_rules(folder: Path) -> str | RuleText | None:
    """Give the rules that made an output folder, if it is one and they can be had."""
    signature = signature_of(folder)
    if signature and (signature.rules_text or signature.options.rules in shipped()):
        return signature.rules
    return None  # The first release recorded only the name of a user's rule file.


def lacks_shipped_rules(corpus: Corpus) -> bool:
    """Tell whether a corpus is sure to need learned rules. It is left unread."""
    if has_a_pipe(corpus):
        return False
    try:
        sample = corpus_stream(Corpus(corpus.paths, corpus.options)).sample()
        return not UsedLabels(sample).shipped_rules()
    except (TreegraftError, OSError):  # Its extraction will say what is wrong.
        return False


def training_sample(corpus: Corpus) -> Iterator[Sentence] | None:
    """If the corpus is another part of a split, sample the training part, where that can be read.

    Rules that are learned from it cut all the parts alike, and know nothing of the test part.
    """
    name, _, part = (corpus.options.split or "").partition(":")
    if part in ("", "train") or has_a_pipe(corpus):
        return None
    training = Corpus(corpus.paths, corpus.options._replace(split=f"{name}:train"))
    sample = corpus_stream(training).sample(LONG_SAMPLE)
    try:
        return chain([next(sample)], sample)
    except (StopIteration, TreegraftError):
        return None


def has_a_pipe(corpus: Corpus) -> bool:
    """Tell whether some of a corpus can be read only once."""
    return not all(os.path.isfile(file.path) for file in corpus.files)


class FolderRules:
    """Chooses the rules for an output folder, and looks after its rules.toml.

    That file is treegraft's while it is just as the last extraction learned it. Once it is edited
    it is the user's: the next extraction uses it, and none replaces or removes it.
    """

    def __init__(self, corpus: Corpus, folder: Path, named: str | None, deep: bool) -> None:
        """`named` is the user's --rules. The corpus is read by its `[dialect]` from now on."""
        self._path, self._deep = folder / names.RULES, deep
        earlier = signature_of(folder)
        made_by = earlier.options.rules if earlier else None
        self._learned_text = earlier.rules_text if earlier and made_by == LEARNED else None
        is_edited = made_by in (LEARNED, names.RULES) and self._is_the_users()
        self._is_named = bool(named)
        #: The rules that the user has named or edited. Edited ones are used only if they fit.
        self._users = self._load(corpus, str(self._path) if is_edited and not named else named)

    def found(self, sample: Iterable[Sentence], others: Sequence[Rules] = ()) -> Rules | None:
        """Give the rules for a corpus, or None if they have to be learned.

        `others` were learned for other corpora, which may be parts of the same treebank.
        """
        users = self._users
        if self._is_named:
            return users
        labels = UsedLabels(sample)
        if users and (labels.are_known_to(users) or not users.phrases or not users.tags):
            return users
        if name := labels.shipped_rules():
            return load_rules(name, self._deep)
        return next(filter(labels.are_known_to, others), None)

    def learn(self, sample: Iterable[Sentence]) -> Rules:
        if self._deep:
            raise TreegraftError(
                "no shipped rules know this treebank's labels, and learned ones have no deep "
                "grammar; leave out --deep, or give --rules whose setting `deep` names one"
            )
        if self._users and self._users.dialect:
            why = (
                "does not know the labels that its [dialect] gives this corpus. To learn rules for "
                f"them, run `treegraft rules learn PATH... --dialect {self._path} -o new.toml`, "
                "and extract with `--rules new.toml`"
            )
            raise TreegraftError(why, str(self._path))
        self._refuse_to_replace()
        return _learned(sample)

    def learned_earlier(self) -> Rules | None:
        """Give the rules that the last extraction learned, if its rules.toml is still there."""
        if self._learned_text and self._is_as_learned():
            return parse_rules(self._learned_text, LEARNED)
        return None

    def write(self, learned: Rules, staging: Path) -> None:
        """Write learned rules among the files that are about to replace those of the folder."""
        self._refuse_to_replace()  # The user may have edited the file during the run.
        with create(staging / names.RULES) as file:
            file.write(learned.text)

    def remove_if_outdated(self, used: Rules) -> None:
        """Remove the rules that were learned earlier, unless the `used` ones include them."""
        if self._learned_text and self._learned_text not in used.text and self._is_as_learned():
            self._path.unlink()

    def _load(self, corpus: Corpus, name_or_path: str | None) -> Rules | None:
        rules = named_rules(corpus, name_or_path, self._deep)
        is_own = name_or_path and os.path.realpath(name_or_path) == os.path.realpath(self._path)
        return replace(rules, name=names.RULES) if rules and is_own else rules

    def _is_as_learned(self) -> bool:
        text = self._learned_text
        return bool(text and self._path.is_file() and self._path.read_bytes() == text.encode())

    def _is_the_users(self) -> bool:
        return os.path.lexists(self._path) and not self._is_as_learned()

    def _refuse_to_replace(self) -> None:
        if self._is_the_users():
            why = (
                "is yours, and the rules learned from this corpus would replace it; "
                "give it as --rules, move it, or choose another --out"
            )
            raise TreegraftError(why, str(self._path))


def _learned(sample: Iterable[Sentence]) -> Rules:
    from ..learning import learn_rules  # Most runs need none of it.

    return parse_rules(learn_rules(sample), LEARNED)
