"""Where the sentences of ordinary text end.

Punctuation and capitals decide most cases. For the rest, the lists below have the commonest words
of English, French and German, and a treebank adds its own abbreviations.
"""

import re
from collections.abc import Callable, Iterator, Sequence

OPENING = "\"'`([{“‘„‚«»‹›¿¡-–—"
CLOSING = "\"')]}”“‘»«›‹"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


#: Abbreviations that lead on to another word, and so end no sentence.
_LEADING = _words(
    """Mr. Mrs. Ms. Messrs. Dr. Drs. Prof. Rev. Hon. Gov. Sen. Rep. Gen. Col. Capt. Lt. Sgt. Mt.
    e.g. i.e. cf. vs. v. viz. MM. Mme. Mlle. Pr. Hr. Hrn. Fr. z.B. d.h. bzw. vgl. ca. sog. ggf.
    inkl. evtl. MR. MRS. DR."""
)
#: Abbreviations that may also come last.
_TRAILING = _words(
    """etc. al. St. Jr. Sr. Inc. Corp. Co. Ltd. Bros. Ave. Dept. Univ. Ph.D. approx. env. av. apr.
    J.-C. usw. Str. Mio. Mrd. Std. Jh. Chr."""
)
#: These are abbreviations before a number. Elsewhere, some of them are words.
_BEFORE_NUMBER = _words(
    """no. nos. nr. fig. figs. eq. ref. vol. ch. chap. sec. art. p. pp. abs. abb. bd. kap. tel.
    jan. feb. mar. apr. jun. jul. aug. sep. sept. oct. okt. nov. dec. dez."""
)
#: With a capital, these words show that a sentence begins, even after an abbreviation.
_OPENERS = _words(
    """A An The This That These Those There Here I You He She It We They My Your His Her Its Our
    Their And But Or So Yet If When While After Before Because Although As At By For From In On To
    With Then Now However What Who Why How Where Some Many Most All No Not Mr. Ms.
    Le La Les L Un Une Des Ce Cet Cette Ces C Je J Tu Il Elle Nous Vous Ils Elles Son Sa Ses Et Mais
    Puis Si Quand Dans En Pour Par Avec Sur Au Après Depuis Alors
    Der Die Das Den Dem Ein Eine Einen Einem Dies Diese Dieser Ich Du Er Sie Es Wir Ihr Man Und Aber
    Doch Denn Dann Danach Da Wenn Als Auch Im Am Auf Mit Nach Bei Für Von Was Wer Wie Nun Jetzt"""
)
#: Even without a capital, these words show that a sentence begins after a stop.
_SUBJECTS = _words("i he she it we they je il elle ils elles ich er wir")
#: In `"Why?" Mary asked.`, such a verb shows that the sentence goes on after the quotation.
_SAYING = _words("said says asked asks cried shouted yelled called replied exclaimed whispered")

INITIALS = re.compile(r"(?:[^\W\d]\.-?)+")
LIST_NUMBER = re.compile(r"(?:\d{1,2}\.){1,3}|[IVX]+\.|[A-Za-z]\.")
#: A stretch stops growing here, so that an endless row of dashes is not copied again and again.
_LONGEST_STRETCH = 200
_WORD_AND_STOP = re.compile(r"[^\W\d]{2,}\.")
_LETTERS = re.compile(r"\w+\.?")


def is_listed_abbreviation(word: str) -> bool:
    return word in _LEADING or word in _TRAILING


def ends_with_stop(text: str) -> bool:
    """Tell whether a sentence may end here, perhaps inside quotation marks or brackets."""
    body = text.rstrip(CLOSING + " ")
    return body.endswith((".", "?", "!", "…")) and body.rpartition(" ")[2] not in _LEADING


def split_sentences(text: str, keeps_stop: Callable[[str], bool]) -> Iterator[str]:
    """Cut text into sentences. `keeps_stop` knows the treebank's words like `Corp.` and `Yahoo!`.

    >>> list(split_sentences('Dr. Li saw Mary. "Did he?" she asked.', lambda word: False))
    ['Dr. Li saw Mary.', '"Did he?" she asked.']
    """
    stretches = _stretches(text)
    start = 0
    for end in range(1, len(stretches)):
        last, following = stretches[end - 1], stretches[end : end + 3]
        is_list_number = end == start + 1 and LIST_NUMBER.fullmatch(last)
        if is_list_number or not ends_with_stop(last):
            continue
        lacks_capital = following[0] in _SUBJECTS and _WORD_AND_STOP.fullmatch(last)
        may_begin = lacks_capital or _may_begin(following[0], stretches[start])
        if may_begin and _is_end(last, following, keeps_stop):
            yield " ".join(stretches[start:end])
            start = end
    yield " ".join(stretches[start:])


def _stretches(text: str) -> list[str]:
    """Split text into *stretches*: what stands between spaces, such as `(yes),`.

    A French quotation mark, or a dash, stays with its word.
    """
    stretches: list[str] = []
    for stretch in text.split():
        is_closing = stretch[0] == "»" and not stretch[1:2].isalnum()
        has_room = bool(stretches) and len(stretches[-1]) < _LONGEST_STRETCH
        if has_room and (is_closing or stretches[-1] in ("«", "-", "–", "—")):
            stretches[-1] += " " + stretch
        else:
            stretches.append(stretch)
    return stretches


def _may_begin(stretch: str, earlier_beginning: str) -> bool:
    """Tell whether a stretch may begin a sentence.

    A word in lower case may only if the writer began the last sentence with one too.
    """
    word = stretch.lstrip(OPENING + " ")
    if not word[:1].isalnum():
        return False
    return not word.islower() or word[0].isdigit() or earlier_beginning.islower()


def _is_end(last: str, following: Sequence[str], keeps_stop: Callable[[str], bool]) -> bool:
    """Tell whether the stop in the stretch `last` ends a sentence, given the next few stretches."""
    closed = last.rstrip(CLOSING + " ")
    word, next_word = closed.lstrip(OPENING + " "), following[0].lstrip(OPENING + " ")
    if word.endswith(("?", "!")):
        if closed == last:
            return not keeps_stop(word)
        return not any(stretch.rstrip(".,") in _SAYING for stretch in following)
    if any(map(str.isdigit, next_word)) and word.lower() in _BEFORE_NUMBER:
        return False
    is_doubtful = (
        word.endswith(("..", "…"))
        or word in _TRAILING
        or keeps_stop(word)
        or (word != "I." and INITIALS.fullmatch(word))
    )
    letters = _LETTERS.match(next_word)
    return not is_doubtful or (letters is not None and letters[0] in _OPENERS)
