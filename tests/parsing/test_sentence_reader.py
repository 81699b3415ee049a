"""From text, tokenised lines and tables of items to numbered sentences."""

import textwrap
import unicodedata

import pytest

from treegraft.errors import TreegraftError
from treegraft.parsing.text.reader import Input, SentenceReader
from treegraft.parsing.text.tokeniser import Tokeniser


def learnt(*lines):
    return Tokeniser.learn(line.split() for line in lines)


ENGLISH = learnt("`` It 's the U.S. -LRB- Acme Mfg. -RRB- , is n't it , Yahoo! ? ''")
FRENCH = learnt("L' eau est -elle à_côté_de M. Roy , qu' on voit ?")
GERMAN = learnt("Am 1. , 2. und 3. Mai .")


@pytest.fixture
def problems():
    return []


@pytest.fixture
def read(tmp_path, problems):
    def read(text, tokeniser=ENGLISH, name="input", **options):
        (path := tmp_path / name).write_text(text, encoding="utf-8")
        return list(SentenceReader(Input(str(path), **options), tokeniser, 100, problems.append))

    return read


def shown(sentences):
    return " | ".join(" ".join(sentence.tokens.words) for sentence in sentences)


@pytest.mark.parametrize(
    ("tokeniser", "text", "sentences"),
    [
        (ENGLISH, "She saw Mary.", "She saw Mary ."),
        (ENGLISH, "He didn't, did he?", "He did n't , did he ?"),
        (ENGLISH, "It isn't", "It is n't"),
        (ENGLISH, "She saw Mary. Bob left", "She saw Mary . | Bob left"),
        (ENGLISH, "When he came, she left .", "When he came , she left ."),
        (ENGLISH, "It rose in 1990. 5 fell!", "It rose in 1990 . | 5 fell !"),
        (
            ENGLISH,
            "Dr. J. A. Li left. So did I. Bob too.",
            "Dr. J. A. Li left . | So did I . | Bob too .",
        ),
        (
            ENGLISH,
            "The U.S. Army left the U.S. It won.",
            "The U.S. Army left the U.S. . | It won .",
        ),
        (ENGLISH, "They left the U.S.", "They left the U.S. ."),
        (ENGLISH, "Acme Mfg. Sales rose, see Fig. 2.", "Acme Mfg. Sales rose , see Fig. 2 ."),
        (
            ENGLISH,
            '"Why?" Al asked. "Go." Al went.',
            "`` Why ? '' Al asked . | `` Go . '' | Al went .",
        ),
        (ENGLISH, "Yahoo! Mail is down... Bob knows.", "Yahoo! Mail is down ... Bob knows ."),
        (ENGLISH, "she left. he stayed.", "she left . | he stayed ."),
        (ENGLISH, "He left. she stayed.", "He left . | she stayed ."),
        (ENGLISH, "He left. nobody stayed.", "He left . nobody stayed ."),
        (ENGLISH, "I thought you were--", "I thought you were --"),
        (FRENCH, "L'eau bout ? M. Roy dort.", "L' eau bout ? | M. Roy dort ."),
        (FRENCH, "« Dort-elle ? » Il rit. « Oui ! »", '" Dort -elle ? " | Il rit . | " Oui ! "'),
        (
            GERMAN,
            "Er kam am 9. Mai. Sie ist 30. Er nicht.",
            "Er kam am 9. Mai . | Sie ist 30 . | Er nicht .",
        ),
        (
            GERMAN,
            "Seit 1999. Kinder, z. B. Eva, auch.",
            "Seit 1999 . | Kinder , z. B. Eva , auch .",
        ),
    ],
)
def test_ordinary_text_is_cut_into_sentences_and_words(read, tokeniser, text, sentences):
    assert shown(read(text, tokeniser)) == sentences


@pytest.mark.parametrize("tokeniser", [ENGLISH, FRENCH, GERMAN, Tokeniser()])
@pytest.mark.parametrize(
    "line",
    [
        "the horse raced past the barn fell",
        "She left . He stayed .",
        "Gey's cells in Wash. grew by 1\\/2 at 5 °C .",
        "`` Go ! '' she said -LRB- twice -RRB-",
        "Il dort à côté de la mer",
        "Acme Inc.",
        "II.",
        "No , thanks",
        "the word , sentence , and text",
        "1,000 men and/or women",
    ],
)
def test_tokenised_text_keeps_its_tokens_and_its_line(read, tokeniser, line):
    assert shown(read(line, tokeniser)) == line


def test_tags_are_recognised(read):
    [sentence] = read("It/PRP is/VBZ 1/2/CD ./.")
    assert sentence.tokens == (["It", "is", "1/2", "."], ["PRP", "VBZ", "CD", "."])


@pytest.mark.parametrize(("kind", "words"), [("tokens", "Go! Now."), ("text", "Go ! Now .")])
def test_a_named_kind_of_input_has_a_sentence_on_each_line(read, kind, words):
    assert shown(read("Go! Now.", kind=kind)) == words


@pytest.mark.parametrize("kind", ["auto", "tokens", "text"])
@pytest.mark.parametrize("line", ["L' été a été là .", "L'été a été là."])
def test_accents_apostrophes_and_spaces_make_no_difference(read, kind, line):
    forms = [
        unicodedata.normalize("NFD", line),
        line.replace("'", "’"),
        f"\x1b[32m{line}\x1b[0m\0",
        line.replace(" ", "\u00a0"),
        line.replace(" ", "\u202f "),
        line.replace("té", "\u00adté"),
    ]
    sentences = read("\n".join([line, *forms]), FRENCH, kind=kind)
    assert [sentence.tokens for sentence in sentences] == [sentences[0].tokens] * 7


def test_words_get_the_form_that_the_treebank_has(read):
    tokeniser = learnt("l’ e\u0301te\u0301 .")
    assert shown(read("l'été.", tokeniser)) == "l’ e\u0301te\u0301 ."


def test_numbers_count_sentences_and_empty_lines(read, problems):
    sentences = read("Go. Stay.\n\nLeave.")
    assert [(s.number, s.line) for s in sentences] == [(1, 1), (2, 1), (3, 2), (4, 3)]
    assert [(problem.status, problem.line) for problem in problems] == [("note", 1)]


@pytest.mark.parametrize("width", range(50, 90, 3))
def test_wrapped_text_is_read_as_if_it_were_not(read, width):
    paragraph = (
        "The old man who lived by the mill and kept a few hens there saw Mr. Li at the gate. "
        '"Have you come all the way from the U.S. to see my hens?" he asked. Li had come to see '
        "Mary, who was in London. So the two of them sat down, and waited for Mary together."
    )
    wrapped = textwrap.fill(paragraph, width)
    assert shown(read(f"{wrapped}\n\n{wrapped}")) == shown(read(f"{paragraph}\n\n{paragraph}"))


@pytest.mark.parametrize(
    "lines",
    [
        ["While the old man hunted, the deer ran into the woods", "She saw Mary."],
        ["while the old man hunted, the deer ran into the woods", "she saw Mary."],
        ["While the old man hunted the deer ran into the woods", "she saw Mary ."],
        ["Dogs-dog ran-run into-into the-the woods-wood ,-,", "and-and hid-hide .-."],
        ["A whole paragraph. " * 9 + "It lacks its last stop", "and this is another."],
    ],
)
def test_sentences_without_a_stop_keep_their_lines(read, lines):
    assert {sentence.line for sentence in read("\n".join(lines))} == {1, 2}


@pytest.mark.parametrize(
    "text",
    [
        "item,sentence\n1,She saw Mary.\n2,It rose in 1990.\n",
        "Item, Sentence\n1, She saw Mary.\n2, It rose in 1990.\n",
        "Stimuli\n\nid;Text\n1;She saw Mary.\n2;It rose in 1990.\n",
        "sentence\ttext\ns1\tShe saw Mary.\ns2\tIt rose in 1990 .\n",
        "Sentence\nShe saw Mary.\nIt rose in 1990.\n",
        "1\tShe saw Mary.\n2\tIt rose in 1990.\n",
        "1a,short,She saw Mary.\n1b,long,It rose in 1990.\n",
        "item,sentence\n1,She saw Mary. It rose in 1990.\n",
    ],
)
def test_a_header_and_item_numbers_are_no_words(read, text):
    assert shown(read(text)) == "She saw Mary . | It rose in 1990 ."


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("sentence,word\n1,Wugs\n1,blick\n", ":1: the column 'sentence' has numbers"),
        ("word\tzone\titem\nIf\t1\t1\n", "no column is called 'sentence'"),
        ("n,frase\n1,She left.\n", "no column is called 'sentence'"),
        ("1,She left,and so did he.\n", "needs a header"),
    ],
)
def test_a_table_without_plain_sentences_is_refused(read, text, why):
    with pytest.raises(TreegraftError, match=why):
        read(text)


@pytest.mark.parametrize(
    "tree",
    ["(S (NP (NN rain)) (VP (VBZ falls)))", "Title\n( (IP (NP-SBJ *pro*)\n (VB go)) (ID A))"],
)
def test_bracketed_trees_are_refused(read, tree):
    with pytest.raises(TreegraftError, match="has bracketed trees, not sentences"):
        read(tree)


def test_text_may_begin_with_brackets(read):
    assert read("(See (a) above.)\n(1) (a) It rains.\n")
