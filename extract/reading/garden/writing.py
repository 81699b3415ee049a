"""Follow each sentence of the input, and write its contest for programs or for people."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count
from typing import TextIO

from ...parsing.text.reader import Numbered
from ...show.characters import visible
from ..item_tables import ResultTable
from .account import JURAFSKYS_RATIO, Contest, Flags, Referee, Rival, Standing
from .stimuli import Stimuli

COLUMNS = "position", "word", "best", "winner", "ratio", "garden_path", "best_tag", "winner_tag"
_GREATEST_FLOAT_WEIGHT = 700  #: A float cannot hold the exponential of much more than this.


@dataclass
class FollowedSentences:
    """How many sentences were followed."""

    total: int = 0
    garden_paths: int = 0
    without_parse: int = 0

    def add(self, contest: Contest, flags: Flags) -> None:
        self.total += 1
        if any(flags):
            self.garden_paths += 1
        if not contest.parses:
            self.without_parse += 1


def write_ratios(
    referee: Referee, stimuli: Stimuli, file: TextIO, ratio: float | None
) -> FollowedSentences:
    """Write a table with a row for each word. It flags a lead of more than `ratio`."""
    table, followed = ResultTable(file, COLUMNS, stimuli.reader), FollowedSentences()
    for sentence, contest, flags in _contests(referee, stimuli, ratio, leaders=1):
        table.add(sentence, _rows(contest, flags))
        followed.add(contest, flags)
    return followed


def write_rivals(
    referee: Referee, stimuli: Stimuli, file: TextIO, ratio: float | None, leaders: int
) -> FollowedSentences:
    """List so many `leaders` after each word, with an empty line between sentences."""
    followed = FollowedSentences()
    for sentence, contest, flags in _contests(referee, stimuli, ratio, leaders):
        if followed.total:
            print(file=file)
        title = f"sentence {sentence.number}: {visible(' '.join(contest.words))}"
        print(title, *_lines(contest, flags), sep="\n", file=file, flush=True)
        followed.add(contest, flags)
    return followed


def figure(weight: float, digits: int = 6) -> str:
    """Spell the probability or the ratio of which `weight` is the logarithm, however small it is.

    >>> from math import log
    >>> figure(log(0.0009072)), figure(-1000)
    ('0.0009072', '5.07596e-435')
    """
    value = Decimal(weight).exp()
    return f"{float(value) if abs(weight) < _GREATEST_FLOAT_WEIGHT else value:.{digits}g}"


def _contests(
    referee: Referee, stimuli: Stimuli, ratio: float | None, leaders: int
) -> Iterator[tuple[Numbered, Contest, Flags]]:
    """Follow each sentence, and report its notes and its failure."""
    for sentence, intention in stimuli:
        contest = referee.follow(sentence.tokens, leaders, intention)
        if contest.notes:
            stimuli.complain(sentence, "note", "; ".join(contest.notes))
        if contest.failure:
            stimuli.complain(sentence, "rejected", f"no parse, so no ratios: {contest.failure}")
        default = referee.ratio if intention.critical is None else JURAFSKYS_RATIO
        yield sentence, contest, contest.flags(ratio or default, intention.critical)


def _by_word(contest: Contest, flags: Flags) -> Iterator[tuple[int, str, Standing, bool | None]]:
    return zip(count(1), contest.words, contest.standings, flags)


def _rows(contest: Contest, flags: Flags) -> Iterator[list[object]]:
    for position, word, standing, flag in _by_word(contest, flags):
        cells: dict[str, object] = {"position": position, "word": word, "garden_path": flag}
        if standing.leaders:
            best = standing.leaders[0]
            cells.update(best=figure(best.weight), best_tag=best.tag)
        if winner := standing.winner:
            cells.update(winner=figure(winner.weight), winner_tag=winner.tag)
            cells["ratio"] = figure(standing.lead)
        yield [cells.get(name) for name in COLUMNS]


def _lines(contest: Contest, flags: Flags) -> Iterator[str]:
    for position, word, standing, flag in _by_word(contest, flags):
        odds = f": {figure(standing.lead, 3)} to 1" if standing.winner else ""
        verdict = ", garden path" if flag else ""
        yield f"{position} {visible(word)}{odds}{verdict}"
        yield from _listed(standing.leaders, standing.winner)
    if contest.parses:
        yield "parses"
        yield from _listed(contest.parses, contest.parses[0])
    else:
        yield f"no parse: {visible(contest.failure)}"


def _listed(leaders: Sequence[Rival], winner: Rival | None) -> Iterator[str]:
    """List the leaders, and the winner even if it is none of them. A star marks it."""
    rivals = list(leaders)
    if winner and winner not in rivals:
        rivals.append(winner)
    for rival in rivals:
        star = "*" if rival == winner else " "
        yield f"  {star} {figure(rival.weight):<11} {visible(rival.tree)}"
