"""Semantic roles, word by word (after Konstas, Keller, Demberg and Lapata 2014).

The result is a set of *triples* of role, argument and predicate, such as (A0, Banks, refused). A
triple is *incomplete* while one of its two words is still to come. The incremental parser's prefix
trees are connected, so a path leads from each new word to every earlier one. If that path is one
that joined a predicate to its argument in training, two classifiers decide whether the words make
a triple, and with which role. A reranker then uses the triples to reorder the parser's beam.

Labelling:

- `triples` has the results, and reads the gold ones from a derivation.
- `graph` grows the derivation tree of a prefix. `tree_facts` names its edges, and `paths` walks it.
- `lexicon` knows the paths from training, and the likely roles at their ends.
- `propagation` finds the triples after each step. It puts its questions to a *judge*, which
  `labeller` makes of the classifiers; `features` says what they see.
- `beams` does that for every analysis in the parser's beam, `reranker` orders those analyses, and
  `parser` puts it all together.
- With an encoder, `vectors` gives the classifiers more to see, and `thematic` rates each triple.

Training and scoring:

- `training` is the whole procedure. `annotated` reads its sentences, `fitting` fits the
  classifiers, and `jackknife` makes the beams that the reranker learns from.
- `scores` compares triples with the gold ones, and `plot` draws the scores.
"""
