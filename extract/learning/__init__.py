"""Learn a rule file from a treebank, without knowing any of its labels by name.

`learner` has the stages in their order. Each kind of evidence is a small function, in one of these:

    links         punctuation and conjunctions
    heads         marked heads, what a category cannot do without, auxiliaries, word order
    taught        heads as parallel dependencies give them
    arguments     what does not repeat, is obligatory, or is selected by the head's word
    flat          phrases that the treebank leaves out
    word_classes  verbs and nouns

They look at the `sample`, and share their `thresholds`. Then `head_rules`, `coordination_rules` and
`argument_rules` turn the evidence into a `draft`, with labels in the `spelling` of patterns. What
is in doubt goes to `trials` by the bits measure. Lastly `examples` gives each rule its count and an
example.
"""

from .learner import learn_rules

__all__ = ["learn_rules"]
