"""The sentence that a reader types into a widget."""

from ..parser import parse_sentences
from ..trees import Sentence

MAX_WORDS = 80


def read_sentence(text: str) -> Sentence:
    """The parse of a sentence that is short enough to draw."""
    [sentence] = parse_sentences([text])
    if not 0 < sum(sentence.lengths) <= MAX_WORDS:
        raise ValueError(f"Type a sentence of 1 to {MAX_WORDS} words.")
    return sentence
