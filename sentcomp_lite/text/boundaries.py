"""Text that is given as one sentence sometimes holds two or three. This finds the plain cases."""

import re
from itertools import pairwise

from .languages import load_language
from .sentences import enclosed_gaps, ends_in, is_cut
from .tokens import PUNCTUATION, Token, tokenize

LONGEST_ABBREVIATION = 5  # letters, as in "Calif."
_INNER_STOP = re.compile(r"[.!?]\S{0,3}\s+\S{0,3}[A-Z]")


def tokenize_sentences(text: str) -> list[list[Token]]:
    """The tokens of each sentence in an English text, with their offsets in the whole."""
    edges = [0, *_starts(text), len(text)] if _INNER_STOP.search(text) else [0, len(text)]
    return [
        [Token(word, start + i, start + j) for word, i, j in tokenize(text[start:end])]
        for start, end in pairwise(edges)
    ]


def _starts(text: str) -> list[int]:
    """Where a later sentence surely starts. Capitals are no sign in a headline, which has many."""
    chunks = list(re.finditer(r"\S+", text))
    words = [chunk[0] for chunk in chunks]
    enclosed = enclosed_gaps(words)
    return [
        chunks[gap].start()
        for gap in range(1, len(words))
        if gap not in enclosed
        and _is_sure_cut(words[gap - 1], words[gap])
        and any(map(str.islower, words[max(gap - 4, 0) : gap]))
        and any(map(str.islower, words[gap + 1 : gap + 5]))
    ]


def _is_sure_cut(last: str, first: str) -> bool:
    """True for "night. Two" and "U.S. The", but not for "Calif. Governor" or "Why?” I"."""
    word, following = last.strip(PUNCTUATION), first.strip(PUNCTUATION)
    if not (ends_in(last, ".!?") and following[:1].isupper()) or ".." in last:
        return False
    if not ends_in(last, "."):
        return first != "I" and is_cut(last, first, False, load_language("en"))
    is_whole_word = word.islower() or len(word) > LONGEST_ABBREVIATION or word[-1:].isdigit()
    return is_cut(last, first, is_whole_word and "." not in word, load_language("en"))
