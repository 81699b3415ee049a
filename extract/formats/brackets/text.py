"""What can be told about bracketed text without parsing it."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import indexOf

from ...limits import MAX_CHARACTERS
from ...trees.label import WRAPPERS

#: Stand-ins for brackets that belong to a word or a tag. Unicode keeps them for such use.
OPEN, CLOSE = "\ufdd0", "\ufdd1"
MASK = str.maketrans("()", OPEN + CLOSE)
#: Where a dialect is rewritten, these stand for a hyphen within a category, for the gap before a
#: lemma, and for a space within a word.
HYPHEN, BEFORE_LEMMA, SPACE = "\ufdd3", "\ufdd4", "\ufdd5"
UNMASK = str.maketrans(OPEN + CLOSE + SPACE, "() ")

#: A line that begins with two opening brackets, or is one tagged word, or a failed parse's `()`.
FIRST_TREE = re.compile(
    r"^([^\S\n]*+)\((?:\s*+[^()\s]*+\s*+\(|[^()\sa-z]++ [^()\s]++\)[^\S\n]*+$|\s*+\))", re.MULTILINE
)
#: A comment line, or only the number in a line such as `#2 (S (NP ...`.
_COMMENT = re.compile(
    r"\n(?:# ?[^\s()\d]*+\d[^\s()]*+[ \t]*+(?=\([^()\s]*+[ \t]*+(?:\(|$))"
    r"|(?:#(?!\))|\*x\*|%%|//|;).*)",
    re.MULTILINE,
)
#: CorpusSearch's `/* ... */` and `/~* ... *~/`. One that is not closed before the next is none.
_BLOCK_COMMENT = re.compile(r"\n/(~?)\*(?:(?!\n/\1\*).)*?\*\1/(?!\S)[ \t]*", re.DOTALL)
_BLOCK_OPENING = re.compile(r"\n/~?\*")
_BRACKET = re.compile(r"[()]")
_PUNCTUATION = "P(?:U|UNCT?|ONCT)"  #: its usual tags
#: These two match a bracket that is itself the word, as in `(-LRB- ()`.
_OPEN_WORD = re.compile(rf"(\((?:\$[{OPEN}[]|-LRB-|{_PUNCTUATION}) )\((?=\))")
_CLOSE_WORD = re.compile(rf"(\((?:\$[{OPEN}[]|-RRB-|{_PUNCTUATION}) |\\)\)(?=[^\s(])")
_NEEDS_MASK = re.compile(rf"\((?:\$[(\[]|-[LR]RB- [()]|{_PUNCTUATION} [()])")
#: As signed bytes, an opening bracket becomes 1 and a closing one -1.
_STEPS = bytes.maketrans(b"()", b"\x01\xff")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"()"))
_OPEN_LEAF = re.compile(r"\([^()\s]++ [^()\s]++(?=\s++\(|\Z)")
_CATEGORY = re.compile(r"\(([^()\s][^-=|()\s]*)")
_PENN_PHRASE = re.compile(
    r"(?:WH)?(?:ADJP|ADVP|NP|PP)|S|SBARQ?|SINV|SQ|VP|CONJP|FRAG|INTJ|LST|NAC|NX|PRN|PRT|QP|RRC|UCP|X"
)


def without_comments(lines: str) -> str:
    """Empty the comment lines of text that begins with a line end."""
    return _COMMENT.sub("\n", lines)


def without_block_comments(blocks: Iterable[str]) -> Iterator[str]:
    """Yield the blocks after a first line end, with CorpusSearch's comments emptied."""
    held = "\n"
    for block in blocks:
        text = _BLOCK_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), held + block)
        # The next block may close a comment, or complete the mark that opens one.
        cut = max((opening.start() for opening in _BLOCK_OPENING.finditer(text)), default=-1)
        if cut < 0 or len(text) - cut > MAX_CHARACTERS:
            cut = text.find("\n", max(len(text) - len("\n/~"), 0))
        text, held = (text, "") if cut < 0 else (text[:cut], text[cut:])
        if text:
            yield text
    if held:
        yield held


def in_whole_lines(blocks: Iterable[str]) -> Iterator[str]:
    """Cut the text anew, after line ends. Only a line that no tree could fill is cut itself."""
    rest = ""
    for block in blocks:
        text = rest + block
        end = len(text) if len(rest) > MAX_CHARACTERS else text.rfind("\n") + 1
        rest = text[end:]
        yield text[:end]
    yield rest


def masked(text: str) -> str:
    r"""Hide the brackets in `\)`, `$(` and `(-LRB- ()`, unless the tree needs them to close."""
    if "/SS" in text:  # The Sejong treebank tags its brackets so.
        text = text.replace("(/SS", f"{OPEN}/SS").replace(")/SS", f"{CLOSE}/SS")
    if "\\" not in text and not _NEEDS_MASK.search(text):
        return text
    text = text.replace("\\(", "\\" + OPEN).replace("($( ", f"(${OPEN} ")
    text = text.replace("($(:", f"(${OPEN}:")  # There it has a function, as in `($(:-- ")`.
    text = _OPEN_WORD.sub(rf"\1{OPEN}", text)
    hidden = _CLOSE_WORD.sub(rf"\1{CLOSE}", text)
    return text if unclosed(hidden) and not unclosed(text) else hidden


def with_first_leaf_closed(text: str) -> str | None:
    """Mend a tree that begins with a word whose bracket is left open, as many in Floresta do.

    Nothing else can stand in a word's bracket, and the next id shows that no more is missing.

    >>> with_first_leaf_closed("(NP Ann"), with_first_leaf_closed("(NP Ann (S (V Go) (. !))")
    ('(NP Ann)', '( (NP Ann) (S (V Go) (. !)))')
    """
    if not (leaf := _OPEN_LEAF.match(text)):
        return None
    rest = text[leaf.end() :]
    mended = f"( {leaf[0]}){rest})" if rest else f"{leaf[0]})"
    return mended if is_one_tree(mended) else None


def is_penn_phrase(label: str) -> bool:
    """Tell whether a label, with any functions, is one of the Penn Treebank's for a phrase."""
    return bool(_PENN_PHRASE.fullmatch(re.split("[-=_]", label)[0]))


def lacks_all_tags(text: str) -> bool:
    """Tell whether trees have only phrase labels, as in the Penn Treebank's parsed/ edition."""
    return all(map(_PENN_PHRASE.fullmatch, set(_CATEGORY.findall(text)) - WRAPPERS))


def unclosed(text: str) -> int:
    """Count the closing brackets that are missing. The count is negative if some are spare."""
    return text.count("(") - text.count(")")


def tree_ends(text: str) -> Iterator[int]:
    """Yield the offset after each outermost closing bracket, until a bracket closes nothing."""
    depth = 0
    for bracket in _BRACKET.finditer(text):
        depth += 1 if bracket[0] == "(" else -1
        if depth < 0:
            return
        if not depth:
            yield bracket.end()


def is_one_tree(text: str) -> bool:
    """Tell whether the first character is a bracket that the last one closes.

    >>> is_one_tree("(NP (DT the) (NN rain))"), is_one_tree("(DT the) (NN rain)")
    (True, False)
    """
    if text[:1] != "(" or text[-1] != ")":
        return False
    # This runs on every tree of a corpus, so it leaves the loop of `tree_ends` to C. The brackets
    # after the first become steps up and down; the leaves' pairs are dropped, as they cancel out.
    # The running sum must then reach -1 at the last step, and no earlier.
    inner = text.encode("ascii", "ignore").translate(_STEPS, _NOT_BRACKETS)[1:]
    steps = memoryview(inner[:-1].replace(b"\x01\xff", b"") + b"\xff").cast("b")
    try:
        return indexOf(accumulate(steps), -1) == len(steps) - 1
    except ValueError:
        return False
