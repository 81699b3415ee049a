"""The neural supertagger: a small network over a pretrained encoder.

The encoder, such as RoBERTa, turns a sentence into *features*: a few vectors for each word, and how
much each word attends to each other. From these the network scores every word's supertag and head,
and the A* parser finds the best tree for the scores. By default only the network is trained, so
the features are computed once. With fine-tuning the encoder learns too. Neither needs a GPU.

The incremental parser's network, in `parsing.causal`, shares these modules:

- `encoder` goes from words to features. `float_encoder` runs a model that `pretrained` has loaded.
- `mixing` turns the features into a network's input, and `traits` describes trees to a network.
- `threads` makes a parser's numbers the same in every process.
- `run` is what all training does. `cache` keeps its features on disk, `fitting` runs its epochs,
  and `saved` reads the result back.

These are the supertagger's own:

- `choice` picks an encoder for a treebank.
- `quantising` rounds an encoder to bytes for the model's folder, and `int8_encoder` runs that.
- `inventory` lists the supertags to choose among, and `network` scores them.
- `supertagger` is a trained model, and `parser` puts the A* parser behind it.
- `finishing` gives that parser's trees their crossing branches, functions and co-indices.
- `training` is the whole procedure.
"""
