"""The competing analyses of a PCFG, with or without verb frames."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ...errors import TreegraftError
from ...parsing.text.tokeniser import Tokeniser
from ...parsing.text.tokens import Tokens
from ...runtime.recursion import deep_recursion
from ...runtime.workers import collector_paused
from ...trees.spelling import percent_encoded, squared
from .account import JURAFSKYS_RATIO, NOT_AS_INTENDED, Contest, Rival, Standing
from .analysis import Constituent, PartialParse, analysis_in
from .chart import PrefixChart
from .frames import PASSIVE, Frames, read_frames
from .intention import ANY_PARSE, Intention, places_of
from .pcfg import Pcfg, Terminal, read_pcfg
from .states import States, in_rules

_PARSES_TRIED = 20  #: The intended labels are looked for in so many parses with the right brackets.


class _Found(NamedTuple):
    """What one pass over a sentence has found."""

    leaders: list[list[PartialParse]]  #: They end at the first word that no analysis could take.
    parses: list[Constituent]
    failure: str  #: If there are no parses, this says why.
    notes: list[str]


class ChartReferee:
    """Finds the best analyses of each prefix exactly, in a chart."""

    max_words = 100  #: The time grows with the cube of the number of words.
    ratio: float = JURAFSKYS_RATIO

    def __init__(self, pcfg: Pcfg, frames: Frames | None = None) -> None:
        self.pcfg, self.frames, self.states = pcfg, frames, States(pcfg, frames)
        self.tokeniser = Tokeniser.learn([word] for word in pcfg.lexicon)
        self.tags: Collection[str] = {
            tag for tags in pcfg.lexicon.values() for tag in tags if isinstance(tag, str)
        }
        self.labels: Collection[str] = {*self.tags, *pcfg.rules}

    @staticmethod
    def from_files(
        pcfg_path: str, frames_path: str | None = None, passive: Collection[str] = ()
    ) -> "ChartReferee":
        """Read a grammar, and perhaps frames. `passive` has the tags of passive participles."""
        pcfg = read_pcfg(pcfg_path)
        if missing := set(passive).difference(*pcfg.lexicon.values()):
            raise TreegraftError(f"has no tag {min(missing)}", pcfg_path)
        if not frames_path:
            return ChartReferee(pcfg)
        return ChartReferee(pcfg, Frames(read_frames(frames_path), pcfg, passive or PASSIVE))

    @deep_recursion
    def follow(self, tokens: Tokens, leaders: int = 1, intention: Intention = ANY_PARSE) -> Contest:
        words, states = tokens.words, self.states
        shown = [percent_encoded(word) for word in words]

        def rival(analysis: PartialParse) -> Rival:
            tag = in_rules(analysis.leaf.symbol)
            name = tag.text if isinstance(tag, Terminal) else tag
            return Rival(*analysis.spelled_out(states, shown), name)

        found = self._read(tokens, PrefixChart(states, leaders))
        standings = [Standing(list(map(rival, analyses))) for analyses in found.leaders]
        standings += [Standing()] * (len(words) - len(standings))
        if found.parses and intention.phrases:
            found = self._as_intended(tokens, intention, leaders)
        if not found.parses:
            return Contest(words, standings, [], found.failure, found.notes)
        winners = [analysis_in(found.parses[0], position, states) for position in range(len(words))]
        standings = [
            Standing(standing.leaders, rival(winner))
            for standing, winner in zip(standings, winners, strict=True)
        ]
        parses = [Rival(tree.weight, tree.text(shown)) for tree in found.parses]
        notes = [*found.notes, *self._frameless(winners, words)]
        return Contest(words, standings, parses, "", notes)

    def _read(self, tokens: Tokens, chart: PrefixChart) -> _Found:
        """Enter the words into an empty chart, as far as any analysis can take them."""
        leaders: list[list[PartialParse]] = []
        notes: list[str] = []
        for position, word in enumerate(tokens.words):
            tag = (squared(tokens.tags[position]) or None) if tokens.tags else None
            spelling = word if position else self._first(word)
            if (token := self.pcfg.token(spelling, tag)) is None:
                wanted = f"{word!r} as {tag}" if tag else repr(word)
                return _Found(leaders, [], f"the grammar has neither {wanted} nor its class", notes)
            if token != spelling:
                notes.append(f"{word!r} is read as {token}")
            with collector_paused():
                analyses = chart.read(list(self._leaves(word, token, tag, position)))
            if not analyses:
                why = f"no analysis can take word {position + 1}, {word!r}"
                return _Found(leaders, [], why, notes)
            leaders.append(analyses)
        return _Found(leaders, chart.parses, "no analysis is complete", notes)

    def _as_intended(self, tokens: Tokens, intention: Intention, most: int) -> _Found:
        """Parse again with the intended brackets, and keep the parses that have their labels."""
        places = places_of(tokens.words)

        def may_join(start: int, middle: int, end: int) -> bool:
            return intention.may_join(places[start], places[middle], places[end])

        chart = PrefixChart(self.states, max(most, _PARSES_TRIED), may_join)
        found = self._read(intention.tagged(tokens), chart)
        parses = [tree for tree in found.parses if intention.is_met_by(set(tree.phrases(places)))]
        failure = NOT_AS_INTENDED if len(found.leaders) == len(tokens.words) else found.failure
        return found._replace(parses=parses[:most], failure=failure)

    def _first(self, word: str) -> str:
        """Spell a sentence's first word, which may have a capital that it lacks in the grammar."""
        lexicon = self.pcfg.lexicon
        return word.lower() if word not in lexicon and word.lower() in lexicon else word

    def _leaves(
        self, word: str, token: str, given: str | None, position: int
    ) -> Iterator[Constituent]:
        """Yield the word under each of its tags, or under the `given` one."""
        for tag, weight in self.pcfg.lexicon[token].items():
            if given in (None, tag):
                frames = self.frames
                symbol = frames.symbol(tag, word) if frames and isinstance(tag, str) else tag
                yield Constituent(symbol, (), weight, position + 1)

    def _frameless(self, winners: Sequence[PartialParse], words: Sequence[str]) -> Iterator[str]:
        """Yield a note for each verb of the best parse that the table of frames lacks."""
        for (_, leaf), word in zip(winners, words, strict=True):
            if self.frames and isinstance(leaf.symbol, str) and self.frames.is_verb(leaf.symbol):
                yield f"the verb {word!r} has no frames"
