"""CoNLL-U text for tests, from short rows."""


def conllu(*sentences):
    """Each row is `FORM UPOS HEAD DEPREL`, and rows are separated by commas."""
    blocks = []
    for sentence in sentences:
        rows, number = [], 0
        for form, *cells in map(str.split, sentence.split(",")):
            if len(cells) == 1:  # a multiword token, with the number of its words
                rows.append(f"{number + 1}-{number + int(cells[0])}\t{form}" + "\t_" * 8)
            else:
                number += 1
                tag, head, relation = cells
                rows.append(f"{number}\t{form}\t_\t{tag}\t_\t_\t{head}\t{relation}\t_\t_")
        blocks.append("\n".join(rows) + "\n\n")
    return "".join(blocks)
