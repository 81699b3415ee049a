"""CCGbank's machine-readable format, AUTO, in which a sentence has a header and then one line.

A step is `(<T category head children> ... )`, where `head` counts the children from 0. A word is
`(<L category tag tag word indexed-category>)`.
"""

import re

from ...ccg import Step
from ...ccg.terms import indexed
from ...tag import Derivation
from ...trees.spelling import escape_brackets, squared

_SPACE = re.compile(r"\s")
_ANGLE_BRACKETS = str.maketrans({"<": "-LAB-", ">": "-RAB-"})


def as_auto(top: Step, derivation: Derivation) -> str:
    """Write a sentence's two lines."""
    pieces = []
    waiting: list[Step | None] = [top]  # None stands for the end of a step.
    while waiting:
        step = waiting.pop()
        if step is None:
            pieces.append(")")
        elif step.children:
            pieces.append(f"(<T {step.label} {step.head} {len(step.children)}>")
            waiting += None, *step.children[::-1]
        else:
            word = _field(derivation.words[step.word])
            tag = _field(squared(derivation.tags[step.word]))
            pieces.append(f"(<L {step.label} {tag} {tag} {word} {indexed(step.category)}>)")
    return f"ID={_field(derivation.id)} PARSER=GOLD NUMPARSE=1\n{' '.join(pieces)} \n"


def _field(text: str) -> str:
    """Spell a text without the brackets and the white space at which readers cut."""
    if text.isalnum():
        return text
    return _SPACE.sub("_", escape_brackets(text).translate(_ANGLE_BRACKETS)) or "_"
