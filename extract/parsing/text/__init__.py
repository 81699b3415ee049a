"""Read the sentences to parse: ordinary text, tokenised lines, or a table of items.

A parser knows only its treebank's words, so new text must be cut and spelled as that treebank would
have it. Users need not say what kind of input they have, and a line that is typed or piped in is
answered at once. The result is always `Tokens`, from the module `tokens`.

- `reader` is the way in for every command.
- `lines` yields lines as they arrive, and joins those that were wrapped.
- `styles` tells ordinary text from tokens, `prose` splits it into sentences, and `tokeniser` cuts
  those into words.
- `table` reads what a spreadsheet has saved, and `items` finds the sentences in it.
- `word_table` reads a table with a word on each row, and `texts` puts its words together again.
- `conllu` takes the words from a CoNLL-U file.
- `shown` leads from the tokens back to the words as they were written.
"""
