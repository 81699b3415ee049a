"""Which encoder suits a treebank's words, and which is not fit to be trained on."""

from collections import Counter

from transformers import PreTrainedTokenizerBase

from ...errors import TreegraftError
from .float_encoder import FloatEncoder, pieces_of
from .pretrained import load_tokenizer

#: The encoder for a language, by the name of the rules that cut its treebank.
ENCODERS = {"ptb": "FacebookAI/roberta-base", "tiger": "deepset/gbert-base"}
MULTILINGUAL = "FacebookAI/xlm-roberta-base"
#: A tokenizer that needs more pieces a word may have been made for another language.
FAMILIAR = 1.5


def default_encoder(rules: str, words: Counter[str]) -> str:
    """Choose the encoder for the language of the rules, unless the words are of another.

    Treebanks of many languages use the Penn Treebank's labels. The tokenizers tell them apart:
    the English one needs more pieces for their words than the multilingual one does.
    """
    monolingual = ENCODERS.get(rules.removesuffix("-deep"))
    if monolingual is None:
        return MULTILINGUAL
    tokenizer = load_tokenizer(monolingual)
    if _is_mostly_unknown(words, tokenizer):
        return MULTILINGUAL
    pieces = _pieces_a_word(words, tokenizer)
    if pieces > FAMILIAR and pieces > _pieces_a_word(words, load_tokenizer(MULTILINGUAL)):
        return MULTILINGUAL
    return monolingual


def check_encoder(encoder: FloatEncoder, words: Counter[str]) -> None:
    """Refuse an encoder whose features for these words would be noise."""
    if encoder.fault:
        raise TreegraftError(encoder.fault, encoder.name)
    if _is_mostly_unknown(words, encoder.tokenizer):
        why = "its tokenizer cannot spell most of the treebank's words; name one for their language"
        raise TreegraftError(why, encoder.name)


def _pieces_a_word(words: Counter[str], tokenizer: PreTrainedTokenizerBase) -> float:
    spelled = zip(pieces_of(list(words), tokenizer), words.values(), strict=True)
    return sum(len(pieces) * count for pieces, count in spelled) / words.total()


def _is_mostly_unknown(words: Counter[str], tokenizer: PreTrainedTokenizerBase) -> bool:
    spelled, unknown_id = pieces_of(list(words), tokenizer), tokenizer.unk_token_id
    pairs = zip(spelled, words.values(), strict=True)
    return sum(count for pieces, count in pairs if unknown_id in pieces) > words.total() / 2
