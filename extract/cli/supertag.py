"""`treegraft supertag`."""

import click

from ..parsing.batch import BATCH, batched
from ..parsing.extras import require
from ..parsing.models import open_model, tokeniser_of
from ..parsing.text.reader import Input, SentenceReader
from .common import Complaints, opened, output_option
from .sentences import sentences_argument


@click.command("supertag")
@sentences_argument
@click.option("--model", required=True, metavar="MODEL", help="From `treegraft train supertagger`.")
@click.option(
    "--best",
    metavar="N",
    type=click.IntRange(1),
    default=10,
    help="Write each word's N best supertags and heads.  [default: 10]",
)
@output_option
def command(source: Input, model: str, best: int, output: str | None) -> int:
    """Write each word's likeliest supertags and heads, as ParTAGe reads them.

    FILE, or standard input, has ordinary text, tokenised lines or a table of items.
    """
    complain = Complaints()
    with opened(output, [source.path]) as out:
        chosen = open_model(model, "supertagger")
        require("neural")
        from ..parsing.neural.parser import NeuralParser

        parser = NeuralParser(chosen)
        reader = SentenceReader(source, tokeniser_of(chosen), parser.max_words, complain)
        for burst in reader.bursts():
            for batch in batched(burst, BATCH):
                sentences = [sentence.tokens for sentence in batch if sentence.tokens.words]
                parser.supertagger.write_partage(sentences, best, out)
                out.flush()
    return complain.status
