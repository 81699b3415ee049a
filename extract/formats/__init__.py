"""Read treebank files as sentences, and write sentences in any format.

Reading has two steps, so that workers can share a corpus and a broken sentence costs no other.
A `Corpus` cuts its files into `Record`s, each the unparsed text of one sentence. Then `parse` turns
a record into a `Sentence`, or into a `Problem` that says why it has none.

Writing has two steps as well, both in `writing`. `fitted` gives the text of one sentence in a
`Target` format, and counts whatever that format cannot hold. A `TreeFile` joins such texts.

`registry` lists the formats, and says how to add one. Each is a module or a subpackage:

- `brackets`: the Penn Treebank's, and SPMRL's. `corpussearch` and `discbracket` build on it.
- `sinica`: the Sinica Treebank's own brackets.
- `negra`: NEGRA export, which users know as `export`.
- `tigerxml` and `ftbxml`: TIGER-XML and the French Treebank's XML.
- `alpino`: Alpino XML, which is only read.
- `conllu`: dependencies. A word with dependents projects a phrase.
- `common`: what NEGRA export and the XML formats share.

The other modules know no format:

- `files` leads from paths to text, `corpus` from there to records, and `splits` selects among them.
- `recognition` names a file's format, or says why the file is no treebank.
- `record` has the types that every reader uses; `target` and `document` have those of the writers.
- `place` names a sentence's file and line in the same way on every machine.
"""

from .corpus import Corpus, parse
from .record import ReadOptions, Record, Source
from .registry import READERS, TARGETS

__all__ = ["READERS", "TARGETS", "Corpus", "ReadOptions", "Record", "Source", "parse"]
