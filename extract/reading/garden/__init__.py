"""Jurafsky's (1996) account of garden paths, on a PCFG and on the incremental PLTAG parser.

A reader keeps several analyses of the words so far, and drops those that fall too far behind the
best. A garden path arises if the analysis that finally wins is among them. So after each word, we
compare the best analysis with the one that will win. A *weight* is a probability's logarithm.

- `account` is that comparison, the `Contest`, whatever parser is its `Referee`.
- `stimuli` reads the input, `marks` the user's marks in it, and `intention` says what they ask.
- `writing` follows each sentence of the input, and writes its contest as a table or as a list.
- `on_pltag` takes the analyses from the beam of the incremental parser.
- `on_pcfg` takes them from a PCFG. `pcfg` reads that grammar, and `frames` reads the probabilities
  of verbs' frames. `analysis` defines the analysis of a prefix, and `chart` finds the best ones,
  with the grammar as `states` prepares it.
"""
