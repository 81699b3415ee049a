"""What the count model sees of a word: its *token*.

That is the word itself if training has seen it often enough, and else its *class*, which is a shape
with up to three last letters: `<unk>ing`, `<unk-capital>son`.
"""

from collections.abc import Container, Sequence

from ...trees.word_shapes import UNKNOWN, shape

ENDINGS = 3, 2, 1  #: How many last letters the class of an unknown word may have.
_BEGINNING_OF_CLASS = UNKNOWN.removesuffix(">")


def ending_class(word: str, letters: int) -> str | None:
    """Join a word's shape with its last letters, if at least three letters come before them.

    >>> ending_class("Walking", 3), ending_class("King", 3)
    ('<unk-capital>ing', None)
    """
    return shape(word) + word[-letters:].lower() if len(word) > letters + 2 else None


def class_of(word: str, known: Container[str]) -> str:
    """Find the most telling of a word's classes that is known."""
    for letters in ENDINGS:
        if (name := ending_class(word, letters)) and name in known:
            return name
    return shape(word) if shape(word) in known else UNKNOWN


def token_of(word: str, known: Container[str], is_first: bool) -> str:
    """Find a word's token. The first word of a sentence is looked up in lower case first."""
    for spelling in (word.lower(), word) if is_first else (word, word.lower()):
        # A text may have a word that looks like a class, and is then unknown like any other.
        if spelling in known and not is_word_class(spelling):
            return spelling
    return class_of(word, known)


def tokens_of(words: Sequence[str], known: Container[str]) -> list[str]:
    """Find the token of each word of a sentence.

    >>> tokens_of(["The", "dog", "snored"], {"the", "dog", "<unk>ed", "<unk>"})
    ['the', 'dog', '<unk>ed']
    """
    return [token_of(word, known, is_first=not position) for position, word in enumerate(words)]


def is_word_class(token: str) -> bool:
    """Tell whether a token stands for a class of unknown words."""
    return token.startswith(_BEGINNING_OF_CLASS) and ">" in token


def shape_and_ending(token: str) -> tuple[str, str]:
    """Take a class apart. A known word gives two empty strings.

    >>> [shape_and_ending(token) for token in ("<unk-capital>ing", "<unk>", "King")]
    [('<unk-capital>', 'ing'), ('<unk>', ''), ('', '')]
    """
    word_shape, closer, ending = token.partition(">")
    return (word_shape + closer, ending) if is_word_class(token) else ("", "")
