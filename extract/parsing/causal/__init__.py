"""The incremental parser's neural scorer: a small network over a causal language model.

It answers the same search as the count model does, and like that sees no later word. The encoder's
cache and the training loop are those of `parsing.neural`.

- `encoder` gives each word its features, and `sites` says what the network sees of a site.
- `inventory` lists the trees and the kinds of site, and `network` gives their probabilities.
- `masking` lets an encoder of BERT's family stand in for a causal one.
- `gains` says how a word changes the weight of an analysis.
- `scorer` makes the search's offers from those, and `loading` keeps one scorer in each process.
- `training` is the whole procedure.
- `language_model` gives the words' own surprisal, which the scorer leaves out.
"""
