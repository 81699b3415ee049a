"""The bundled English model, which the commands use when no other is named.

- `model/` is an ordinary model folder for the incremental parser, with the credit for its data.
- `masc` brings the trees of that data, the corpus MASC, into the Penn Treebank's conventions.
  `phrases` has the changes of shape among that.
- `build` trains the model on them. `make model` runs it.
"""

from pathlib import Path

ENGLISH_MODEL = Path(__file__).with_name("model")
