"""The incremental PLTAG parser: after every word, each analysis is one connected prefix tree.

A derivation is a series of choices. It walks along the fringe of its prefix tree, and at each site
it either takes a *step*, which adds a supertag or a prediction tree, or it *passes* on. So

    P(derivation) = Π P(step or pass | site) * Π P(word | its supertag, its site)

The search finds the likely derivations, and knows nothing of where the probabilities come from:

- `choices` lists the sites on a fringe, in the order in which a derivation meets them.
- `search` reads one word. It walks, prunes and predicts. Begin here: it has an example.
- `floor` says how probable a step must be to be worth taking.
- `beam` holds the analyses after a word. It prunes and merges them.
- `scorer` says what the search asks of a probability model.
- `parser` reads whole sentences, and turns the winner into a treebank's tree.

One scorer answers from counts in a treebank:

- `count_scorer` is that scorer, and `candidates` finds and ranks the steps that it offers.
- `sites` keeps P(step | site) in the form that they need.
- `model` holds its tables, and `training` makes them.
- `contexts` has the features of a site, and `distribution` backs off over them.
- `merging` says which prefix trees those features cannot tell apart.
- `word_classes` says what the model sees of a word. `speller` prices the rest, by `letters` and the
  user's `frequencies`.
- `recipe` has the choices in training, and `pruning` makes the tables smaller.
- `tagging` lets a word take a new tag, and `pairs` lets *either* announce *or*.
"""
