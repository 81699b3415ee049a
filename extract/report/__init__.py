"""Count what an extraction finds, and tell people about it.

The workers count each chunk of the corpus in a `Tally`, and the tallies of the chunks add up.
Everything else is computed from that sum, once the corpus has been read.

    tally        the counts of words, supertags and prediction trees
    concordance  the distinct uses of words, and the running text
    rows         the rows of the lexicons, in their order
    bits         the held-out bits a word, by which rule files are judged
    figures      the figures of stats.json
    results      the writing of all these files; `predictions` writes prediction.tsv
    summary      the text that `treegraft extract` prints
    html, page   the page report.html
"""

from .rows import PredictionRow, SupertagRow
from .tally import Tally

__all__ = ["PredictionRow", "SupertagRow", "Tally"]
