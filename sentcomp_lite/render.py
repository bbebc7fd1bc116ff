"""From kept tokens to text, by slicing the source."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from .punctuation import enclosures, punctuate
from .text.tokens import DASHES, ENDS_SENTENCE
from .trees import Sentence

ORDINARY_WORD = re.compile(r"([^\W\d_]|[-'’\u0300-\u036f])+")  # not a URL, not x86


def render(sentence: Sentence, kept: Collection[int]) -> str:
    """The text of the kept words, with the punctuation that they need."""
    return join(sentence, punctuate(sentence, kept))


def join(sentence: Sentence, positions: Sequence[int]) -> str:
    """The text of exactly these tokens. Opening capitals and lost full stops are repaired."""
    source, tokens = sentence.text, sentence.tokens
    if not positions:
        return ""
    if len(positions) == len(tokens):
        return source
    pieces = {i: tokens[i].text for i in positions}
    for part in sentence.parts:
        words = [i for i in sentence.positions if part.start <= i < part.end]
        if kept := [i for i in words if i in pieces]:
            if tokens[words[0]].text[0].isupper():
                pieces[kept[0]] = _capitalized(pieces[kept[0]])
            runs_on = part.end <= positions[-1] and words[-1] == part.end - 1
            if runs_on and not pieces[kept[-1]].endswith("."):
                pieces[kept[-1]] += "."  # it ended in a word such as "U.S."

    openers = {left for left, _ in enclosures(sentence)}
    text = pieces[positions[0]]
    for i, j in pairwise(positions):
        after_i = source[tokens[i].end : tokens[i + 1].start]
        before_j = source[tokens[j - 1].end : tokens[j].start]
        if not sentence.is_word[j] and j not in openers:
            space = before_j
        elif i in openers or not sentence.is_word[i] and tokens[i].text[0] in DASHES:
            space = after_i
        else:
            space = after_i if j == i + 1 else " "
        text += space + pieces[j]
    # The source's full stop may have gone with a last word such as "U.S.".
    return text + "." if ENDS_SENTENCE.search(source) and not ENDS_SENTENCE.search(text) else text


def _capitalized(word: str) -> str:
    """The word with a capital, unless it has its own way with case, as iPhone does."""
    capital = word[0].upper()
    plain = word.split("-")[0].islower() and ORDINARY_WORD.fullmatch(word)
    return capital + word[1:] if plain and capital.lower() == word[0] else word
