"""The neural supertagger: a small network over a frozen, pretrained encoder.

The encoder, such as RoBERTa, turns a sentence into *features*: a few vectors for each word, and how
much each word attends to each other. From these the network scores every word's supertag and head,
and the A* parser finds the best tree for the scores. Only the network is trained, so the features
are computed once, and training needs no GPU.

The incremental parser's network, in `parsing.causal`, shares these modules:

- `pretrained` loads an encoder, and `encoder` runs it.
- `mixing` turns the features into a network's input, and `traits` describes trees to a network.
- `run` is what all training does. `cache` keeps its features on disk, `fitting` runs its epochs,
  and `saved` reads the result back.

These are the supertagger's own:

- `choice` picks an encoder for a treebank.
- `inventory` lists the supertags to choose among, and `network` scores them.
- `supertagger` is a trained model, and `parser` puts the A* parser behind it.
- `finishing` gives that parser's trees their crossing branches, functions and co-indices.
- `training` is the whole procedure.
"""
