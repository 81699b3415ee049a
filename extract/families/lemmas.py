"""Find lemmas where the treebank has none, with simplemma."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial

from ..annotate import Rules
from ..errors import RuleError
from ..runtime.assistant import Assistant


def lemmatiser_for(language: str) -> Callable[[str], str]:
    """Give a function from a word to its lemma. Without a language, a word is its own lemma."""
    return partial(_lemmatise, language) if language else str


def load_dictionary(language: str, assistant: Assistant) -> None:
    """Let the assistant get ready for `verb_lemmas`. A dictionary takes up to a second to load."""
    assistant.start(partial(_look_up, language, ["a"]))


def verb_lemmas(forms: Collection[str], rules: Rules, assistant: Assistant) -> dict[str, str]:
    """Lemmatise the verbs of a corpus, which are given in lower case.

    simplemma does not know that they are verbs, and so takes *rose* and *trading* for nouns. The
    rule file's `[lemmas]` mends the first. For the second, a doubtful lemma gives way to that of
    other forms, if the rule file's `endings` lead there. A lemma is doubtful if it has such an
    ending itself, or only one form.

    >>> from treegraft.annotate import load_rules
    >>> verb_lemmas(["rose", "trading", "traded"], load_rules("ptb"), Assistant())
    {'rose': 'rise', 'trading': 'trade', 'traded': 'trade'}
    """
    if not forms:
        return {}
    found = assistant.start(partial(_look_up, rules.language, forms))()
    lemmas = {form: rules.lemmas.get(form) or lemma for form, lemma in found.items()}
    forms_of = Counter(lemmas.values())
    endings = [text.partition(">") for text in rules.families.endings] if rules.families else []
    inflected = tuple(old for old, _, _ in endings)
    for form, lemma in lemmas.items():
        is_doubtful = forms_of[lemma] == 1 or lemma.endswith(inflected)
        if is_doubtful and form not in rules.lemmas:
            stems = (form.removesuffix(old) + new for old, _, new in endings if form.endswith(old))
            lemmas[form] = next((stem for stem in stems if stem in forms_of), lemma)
    return lemmas


def _look_up(language: str, forms: Collection[str]) -> dict[str, str]:
    lemmatise = lemmatiser_for(language)
    return {form: lemmatise(form).lower() for form in forms}


def _lemmatise(language: str, word: str) -> str:
    import simplemma  # Only a corpus without lemmas pays for loading it.

    try:
        # With `low_memory`, a dictionary also loads sooner, which outweighs the slower look-ups.
        return simplemma.lemmatize(word, language, low_memory=True) if word else word
    except ValueError:
        raise RuleError(f"language: simplemma has no dictionary for {language!r}") from None
