"""The jobs behind the commands: each reads a stream of sentences and writes a result.

A job is a thin loop. It says what to do with one sentence, and how to add up what the workers send
back. Sharing the work, keeping the order, and setting a faulty sentence aside are done once.

- `pipeline` takes one tree through the stages of an extraction. Read it first.
- `streaming` is the loop that all jobs share, and `sources` feeds it trees or derivations.
- `rule_choice` loads, chooses or learns the rules, and looks after an output folder's rules.toml.
- `writing` writes trees in any format; `rule_heads` lends it the rules' heads.
- `extract` writes an output folder, with the counts that `counting` takes from the pipeline.
- `convert`, `annotate`, `restore`, `check` and `compare` are the commands of those names.
- `search` writes the words that a `query` finds, and `parser_output` is `restore --from`.
- `labels` and `head_scores` are `rules labels` and `rules score`.
"""
