"""Parse new sentences with an extracted grammar.

A parser is trained on an output folder, and saved as a model folder. Whatever its kind, it takes
`Tokens` and gives a `Parse` for each sentence, so the commands treat all parsers alike.

- `text` reads the sentences to parse, and cuts them into words as the training treebank would.
- `models` says what a parser is, and loads one. `kinds` lists the kinds of model, and `extras` the
  libraries that some of them need.
- `batch` runs a parser over its input, and `fragments` joins pieces where there is no full parse.
- `neural` is a supertagger, and `astar` finds the best tree for its probabilities. `reference` is a
  slow and simple parser to check that against, and `partage` reads and writes ParTAGe's files.
- `incremental` parses word by word with PLTAG, `causal` puts it on a language model, and `roles`
  adds semantic roles to it.
- `english` is the bundled model for that parser, and the code that trains it.
"""
