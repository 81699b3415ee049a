"""Recognise the encoding of text that is not ASCII, with chardet.

chardet's models are of running text, and a treebank is mostly labels and markup. So it is shown
only the words that are not ASCII. Its confidence is low even where it is right, so a guess is
judged by its lead over the next one that reads those words differently.

English, French and German have too few such words for that. Text that looks Western is therefore
presumed to be in Windows-1252, unless chardet clearly prefers another encoding of the Latin script.
"""

import codecs
import re
from collections import Counter
from itertools import chain
from typing import NamedTuple

from ...errors import FormatError

UTF8 = "utf-8"
WESTERN = "cp1252"  #: Windows-1252, which has all of Latin-1's characters in the same places

#: The encodings in real use. Those of one family differ in a few characters only.
_LATIN_FAMILIES = [
    [WESTERN, "iso8859-15"],
    ["cp1250", "iso8859-2"],  # Central European
    ["cp1254"],  # Turkish
    ["cp1257", "iso8859-13"],  # Baltic
]
_FAMILIES = [
    *_LATIN_FAMILIES,
    *(["mac-roman"], ["cp850"]),  # Western, on old Macs and under DOS
    *(["cp1251"], ["koi8-r", "koi8-u"], ["cp866"], ["iso8859-5"]),  # Cyrillic
    ["cp1253", "iso8859-7"],  # Greek
    *(["cp1255"], ["cp1256"], ["iso8859-6"], ["cp874"]),  # Hebrew, Arabic twice, Thai
    *(["gb18030"], ["big5hkscs"], ["cp932"], ["euc_jis_2004"], ["cp949"]),  # East Asian
]
_MIN_CONFIDENCE = 0.1
_MIN_LEAD = 2  #: a sure guess has this many times the confidence of any rival
_MIN_LEAD_IN_FAMILY = 1.05
_MAX_WORDS = 2_000

#: Brackets, spaces and markup end a word. No encoding above has those bytes inside a character.
_WORD = re.compile(rb"[0-9?-\xff]+")
#: An accented letter beside a plain one. Signs such as ± and lone letters mislead chardet.
_ACCENTED = re.compile(rb"[A-Za-z][\x9c\xbd\xc0-\xff]|[\x9c\xbd\xc0-\xff][A-Za-z]")
#: Bytes that Windows-1252 lacks. A single one would make chardet rule it out.
_STRAY = re.compile(rb"[\x81\x8d\x8f\x90\x9d]")
#: How a word in another encoding gives itself away when it is read as Windows-1252.
_GARBLED = re.compile(
    r"""[^\0-\x7f\xa0«»‘’“”–—…†‡•]{3}                  # other scripts: êîò for кот
    | [À-ÿ][^\0-\x7f\xa0]{3} | [^\0-\x7f\xa0]{3}[À-ÿ] | ^[¡-ÿ][À-ÿ]$ | ^[À-ÿ][¡-ª¬-º¼-¿]
    | [ƒˆ˜¨¯¸¦¬] | [a-z][ŠŽŸ]                          # Mac OS and DOS: cafŽ for café
    | [ÐðÞþÝý]                                         # Turkish (or Icelandic): ýþýk for ışık
    | [a-zà-ÿ][¡-¬®-³¶-¿†‡‰‚„‹›•]+[a-zà-ÿ]             # a sign for a letter: by³a for była
    | [³£¿¯¶¹¾][a-zà-ÿ]{2} | [a-z][¿¶±¹¾]""",
    re.VERBOSE,
)
#: French `œu` and `œil` in Latin-9. They are too rare in a text for chardet to notice.
_LIGATURE = re.compile(rb"\xbd(u|il)")
#: An accented letter, a typographic sign, a ligature or the replacement character in UTF-8. No
#: Western text has these bytes by chance.
_WESTERN_IN_UTF8 = re.compile(rb"[\xc2\xc3][\x80-\xbf]|[\xe2\xef][\x80-\xbf]{2}")


class Guess(NamedTuple):
    """An encoding, as far as it can be told."""

    encoding: str
    sure: bool = True
    rivals: tuple[str, ...] = ()  #: others that are about as likely

    def check(self) -> None:
        """Refuse to go on with a guess that is not sure."""
        if not self.sure:
            names = " or ".join([self.encoding, *self.rivals[:2]])
            raise FormatError(f"its encoding is unsure, perhaps {names}; name it with --encoding")


def is_utf8(content: bytes) -> bool:
    """Tell whether the bytes are UTF-8, though they may end in the middle of a character."""
    try:
        codecs.getincrementaldecoder(UTF8)().decode(content)
    except UnicodeDecodeError:
        return False
    return True


def recognise(sample: bytes) -> Guess:
    """Guess the encoding of a text from a sample of it.

    >>> recognise("(NP (D un) (N été))".encode("latin-1"))
    Guess(encoding='cp1252', sure=True, rivals=())
    >>> recognise("(S (N кот) (V спит))".encode("koi8-r")).encoding
    'koi8-r'
    """
    if is_utf8(sample):
        return Guess(UTF8)
    words = Counter(word for word in _WORD.findall(sample) if not word.isascii())
    in_utf8 = {word for word in words if is_utf8(word + b" ")}
    if sum(words[word] for word in in_utf8) > words.total() / 2:
        return Guess(UTF8)  # with some damage, which costs only the sentences that it is in
    others = [word for word in words if word not in in_utf8][:_MAX_WORDS]
    if not _looks_western(others):
        return _best_guess(others, _FAMILIES)
    if any(map(_WESTERN_IN_UTF8.search, in_utf8)):
        return Guess(UTF8)  # a mixture: its Latin-1 part is then refused, and no part is garbled
    telling = [word for word in others if _ACCENTED.search(word) and not _STRAY.search(word)]
    presumed = "iso8859-15" if any(map(_LIGATURE.search, telling)) else WESTERN
    return _best_guess(telling, _LATIN_FAMILIES, presumed) if telling else Guess(presumed)


def _looks_western(words: list[bytes]) -> bool:
    """Tell whether nine words in ten are plausible as Windows-1252."""
    readings = (_LIGATURE.sub(b"oe", word).decode(WESTERN, "replace") for word in words)
    return len(list(filter(_GARBLED.search, readings))) <= len(words) / 10


def _best_guess(words: list[bytes], families: list[list[str]], presumed: str = "") -> Guess:
    """Take chardet's choice among the families, unless `presumed` is not far behind it."""
    text = b" ".join(words) + b" "
    confidence = _confidences(text, list(chain(*families)))
    best = max(confidence, key=confidence.__getitem__)
    top, reading = confidence[best], text.decode(best, "replace")
    family = next(family for family in families if best in family)
    if presumed:
        lead = _MIN_LEAD_IN_FAMILY if presumed in family else _MIN_LEAD
        hardly_doubted = top < _MIN_CONFIDENCE / 2 or top < lead * confidence[presumed]
        if hardly_doubted or reading == text.decode(presumed, "replace"):
            return Guess(presumed)
    rivals = tuple(
        name
        for name in sorted(confidence, key=confidence.__getitem__, reverse=True)
        if top < confidence[name] * (_MIN_LEAD_IN_FAMILY if name in family else _MIN_LEAD)
        and text.decode(name, "replace") != reading
    )
    likely = top >= _MIN_CONFIDENCE or (best == WESTERN and top > 0)
    return Guess(best, likely and not rivals, rivals)


def _confidences(text: bytes, encodings: list[str]) -> dict[str, float]:
    """Ask chardet how confident it is of each of the encodings, in their order."""
    import chardet  # only now, since it takes a while

    guesses = chardet.detect_all(
        text, ignore_threshold=True, include_encodings=encodings, compat_names=False
    )
    found = {guess["encoding"]: guess["confidence"] for guess in guesses}
    return {name: found.get(name, 0) for name in encodings}
