"""What the page shows of a sentence. The script views.js has a part of the page for each key."""

from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatch
from math import isnan
from typing import NamedTuple, TypedDict

from ..formats.brackets.writer import bracketed
from ..formats.discbracket import discbracketed
from ..formats.target import Writing
from ..parsing.incremental.beam import AfterWord
from ..parsing.incremental.parser import Analysed, IncrementalParser
from ..parsing.models import Outcome, Parse, Parser
from ..parsing.roles.parser import RoleParser
from ..parsing.roles.triples import Roles
from ..parsing.text.tokens import Tokens
from ..pltag import draw
from ..reading.columns import MEASURES, Row
from ..reading.surprisal import rows
from ..show.browser import PageDrawing, placed
from ..show.characters import visible
from ..show.latex import as_latex
from ..show.picture import Panel, Section
from ..show.sentence import step_names
from ..show.trees import elementary_tree, prefix_tree, source_tree
from ..tag import Template

#: Each has the fields of a `Triple`, by their names.
ShownTriples = list[dict[str, object]]


class StepView(TypedDict, total=False):
    """The state of an incremental parser after one word."""

    drawing: PageDrawing  #: The prefix tree of the best analysis.
    operations: list[str]  #: The operations by which that analysis took in the word.
    share: float  #: Its probability among all the analyses.
    analyses: int
    unknown: str | None  #: The class as which an unknown word was read.
    isRestart: bool  #: No analysis could take the word, so it begins a new tree.
    figures: dict[str, float]  #: Those of the `MEASURES` that the word has.
    roles: ShownTriples


class SentenceView(TypedDict, total=False):
    """A parsed sentence. The keys from `supertags` on depend on the kind of parser."""

    number: int
    line: int
    words: list[str]
    outcome: Outcome
    tree: str
    treeDrawing: PageDrawing
    treeLatex: str
    supertags: list[str]
    supertagDrawings: list[PageDrawing]
    heads: list[int]
    steps: list[StepView]
    roles: ShownTriples


class Viewed(NamedTuple):
    """A parse with its view. An incremental parser also gives the rows of `treegraft surprisal`."""

    parse: Parse
    view: SentenceView
    rows: Sequence[Row] = ()


def parse_and_view(parser: Parser, tokens: Tokens) -> Viewed:
    """Parse a sentence, and describe all that this parser can show of it."""
    parse, view, measured = _own_view(parser, tokens)
    as_typed = replace(parse.sentence, words=list(tokens.words))
    picture = source_tree(as_typed)
    view["words"] = [visible(word) for word in tokens.words]
    view["outcome"] = parse.outcome
    text = discbracketed(as_typed, Writing()) if as_typed.may_cross else bracketed(as_typed)
    view["tree"] = visible(text)
    view["treeDrawing"] = placed(picture)
    view["treeLatex"] = as_latex([Section(panels=[Panel(picture)])])
    return Viewed(parse, view, measured)


@singledispatch
def _own_view(parser: Parser, tokens: Tokens) -> Viewed:
    """Parse, and describe the derivation if there is one. A parser with more to show registers."""
    (parse,) = parser.parse([tokens])
    if not parse.derivation:
        return Viewed(parse, SentenceView())
    view = _supertag_view(parse.derivation.templates)
    view["heads"] = list(parse.derivation.heads)
    return Viewed(parse, view)


@_own_view.register
def _word_by_word(parser: IncrementalParser, tokens: Tokens) -> Viewed:
    return _incremental_view(parser, tokens, *parser.attempts(tokens))


@_own_view.register
def _with_roles(parser: RoleParser, tokens: Tokens) -> Viewed:
    first, last = parser.labelled_attempts(tokens)
    parse, view, measured = _incremental_view(parser, tokens, first.analysed, last.analysed)
    for step, roles in zip(view["steps"], first.prefixes, strict=True):
        step["roles"] = _triples(roles)
    view["roles"] = _triples(last.final)
    return Viewed(parse, view, measured)


def _incremental_view(
    parser: IncrementalParser, tokens: Tokens, first: Analysed, last: Analysed
) -> Viewed:
    """Take the steps from the first attempt, and the tree and its supertags from the last.

    The two differ if the parser tried again with a wider beam. That revises no step.
    """
    used = (analysis.step.template for piece in last.pieces for analysis in piece.history())
    view = _supertag_view([template for template in used if not template.is_prediction])
    measured = rows(parser, tokens, first.readings)
    steps = zip(first.readings, measured, strict=True)
    view["steps"] = [_step_view(reading, row, tokens.words) for reading, row in steps]
    return Viewed(parser.parse_of(tokens, first, last), view, measured)


def _supertag_view(supertags: Sequence[Template]) -> SentenceView:
    return SentenceView(
        supertags=[tree.text for tree in supertags],
        supertagDrawings=[placed(elementary_tree(tree), tree.site_mark) for tree in supertags],
    )


def _step_view(reading: AfterWord, row: Row, words: Sequence[str]) -> StepView:
    best = reading.analyses[0]
    return StepView(
        drawing=placed(prefix_tree(draw(best.prefix), words)),
        operations=step_names(made.step for made in best.history() if made.word == best.word),
        share=best.probability,
        analyses=len(reading.analyses),
        unknown=row["token"] if row["unknown"] else None,
        isRestart=reading.is_restart,
        figures={name: row[name] for name in MEASURES if not isnan(row[name])},
    )


def _triples(roles: Roles) -> ShownTriples:
    return [triple._asdict() for triple in roles.triples]
