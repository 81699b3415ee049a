"""A trained model, whose methods are the commands `parse`, `surprisal` and `roles`."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from ..errors import TreegraftError
from ..limits import MAX_WORDS
from ..parsing import models
from ..parsing.batch import shared_parsing
from ..parsing.incremental.parser import IncrementalParser
from ..parsing.roles.parser import RoleParser
from ..parsing.text.reader import Input, SentenceReader
from ..parsing.text.tokens import AUTO, INPUTS
from ..parsing.text.word_table import WordColumns
from ..reading.regions import write_word_difficulties
from ..reading.role_tables import write_roles
from ..reading.sheets import RecordSheet
from ..reading.surprisal import write_difficulties
from ..runtime.recursion import deep_recursion
from ..trees.normalising import wrap
from .functions import warn
from .inputs import Material, is_word_list, listed, sentences_in, words_in

if TYPE_CHECKING:
    import nltk

    from ..parsing.neural.parser import NeuralParser

Rows = list[dict[str, Any]]
Column = str | int  #: The columns of a `DataFrame` without a header are named by numbers.


def load_model(
    folder: str | os.PathLike[str] | None = None,
    *,
    beam: int | None = None,
    frequencies: str | os.PathLike[str] | None = None,
) -> "LoadedModel":
    """Load the bundled English model, or a folder from `treegraft train`."""
    if beam is not None and beam < 1:
        raise TreegraftError("beam must be at least 1")
    path = None if folder is None else os.fspath(folder)
    kind = "pltag" if beam or frequencies else None
    model = models.open_model(path, kind, None if frequencies is None else os.fspath(frequencies))
    return LoadedModel(models.parser_of(model, beam=beam) if beam else models.parser_of(model))


class LoadedModel:
    """A model that is ready to parse. Its methods' keywords are the options of the commands."""

    def __init__(self, parser: models.Parser) -> None:
        self._parser, self._tokeniser = parser, models.tokeniser_of(parser.model)

    def __repr__(self) -> str:
        return f"<{self._parser.model.kind} model from {self._parser.model.folder}>"

    @deep_recursion
    def parse(
        self,
        text: Material,
        *,
        functions: bool = False,
        continuous: bool = False,
        column: str | None = None,
        input: str = AUTO,
        encoding: str | None = None,
        jobs: int | None = None,
    ) -> list["nltk.Tree | None"]:
        """Give a tree for each sentence. In a list, an empty or rejected sentence gets None."""
        from .trees import tree_of

        parser, text = self._parser, listed(text)
        reader = self._reader(text, _source(input, encoding, column), MAX_WORDS)
        if not isinstance(parser, IncrementalParser):
            parser = cast("NeuralParser", parser).giving(continuous, functions)
        elif functions:
            raise self._lacks("has no functions, which need `treegraft train supertagger`")
        trees: list[nltk.Tree | None] = []
        for _, parse in shared_parsing(parser, reader, jobs).parses():
            if parse:
                wrap(parse.sentence, parser.model.wrapper)
                trees.append(tree_of(parse.sentence, functions=True))
            elif isinstance(text, list):
                trees.append(None)
        return trees

    @deep_recursion
    def surprisal(
        self,
        text: Material,
        *,
        words: Column | None = None,
        group: Column | Sequence[Column] = (),
        order: Column | Sequence[Column] = (),
        bits: bool = False,
        column: str | None = None,
        input: str = AUTO,
        encoding: str | None = None,
        jobs: int | None = None,
    ) -> Rows:
        """Give the measures of each token, or with `words` those of each row of a table.

        A list of single words needs no `words`, and gets a row for each of them.
        """
        parser, text, sheet = self._parser, listed(text), RecordSheet()
        if not isinstance(parser, IncrementalParser):
            raise self._lacks("has no surprisal, which needs a model from `treegraft train pltag`")
        if isinstance(parser, RoleParser):
            parser = parser.without_roles
        source = _source(input, encoding, column)
        if words is None and is_word_list(text):
            words = "word"
        if words is not None:
            table = words_in(
                text, source, WordColumns(str(words), _names(group), _names(order)), warn
            )
            write_word_difficulties(parser, table, sheet, warn, jobs, bits)
        elif _names(group) or _names(order):
            raise TreegraftError("group and order need words, the name of the column of words")
        else:
            reader = self._reader(text, source, parser.max_words)
            write_difficulties(parser, reader, sheet, jobs, bits)
        return sheet.records

    @deep_recursion
    def roles(
        self,
        text: Material,
        *,
        incremental: bool = False,
        column: str | None = None,
        input: str = AUTO,
        encoding: str | None = None,
        jobs: int | None = None,
    ) -> Rows:
        """Give the semantic roles. The bundled model has none, as its treebank has none."""
        parser, sheet = self._parser, RecordSheet()
        if not isinstance(parser, RoleParser):
            raise self._lacks(
                "has no semantic roles. Extract a treebank with --propbank, run `treegraft train"
                " roles` on the result, and give that model's folder to load_model"
            )
        reader = self._reader(listed(text), _source(input, encoding, column), parser.max_words)
        write_roles(parser, reader, sheet, incremental, jobs)
        return sheet.records

    def _reader(self, text: Material, source: Input, limit: int) -> SentenceReader:
        source, content = sentences_in(text, source, warn)
        return SentenceReader(source, self._tokeniser, limit, warn, content)

    def _lacks(self, why: str) -> TreegraftError:
        return TreegraftError(why, str(self._parser.model.folder))


def _source(kind: str, encoding: str | None, column: str | None) -> Input:
    if kind not in INPUTS:
        raise TreegraftError(f"no input {kind!r}; there are {', '.join(INPUTS)}")
    return Input(kind=kind, encoding=encoding, column=None if column is None else str(column))


def _names(columns: Column | Sequence[Column]) -> Sequence[str]:
    return [str(columns)] if isinstance(columns, Column) else list(map(str, columns))
