"""The incremental parser's neural scorer: a small network over a frozen causal language model.

It answers the same search as the count model does, and like that sees no later word. The encoder's
cache and the training loop are those of `parsing.neural`.

- `encoder` gives each word its features, and `sites` says what the network sees of a site.
- `inventory` lists the trees and the kinds of site, and `network` gives their probabilities.
- `scorer` turns those into the search's offers, and `loading` keeps one scorer in each process.
- `training` is the whole procedure.
- `language_model` gives the words' own surprisal, which the scorer leaves out.
"""
