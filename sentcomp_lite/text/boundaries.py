"""Text that is given as one sentence sometimes holds two or three. This finds the plain cases.

`split_sentences` expects many boundaries. Here we expect none, and so ask for more evidence.
"""

import re
from itertools import pairwise

from .languages import load_language
from .sentences import enclosed_gaps, ends_in, is_cut
from .tokens import CITATION, PUNCTUATION, Token, tokenize
from .wrappers import story_span

LONGEST_ABBREVIATION = 5  # letters, as in "Calif."
# These start a sentence even if the capital or the space is missing: "on Monday.The mayor".
STARTERS = ("The", "I", "You", "He", "She", "It", "We", "They", "This", "But")
_CHUNK = re.compile(rf"[A-Za-z]+[a-z]{{2}}\.(?=({'|'.join(STARTERS)})\s)|\S+")


def tokenize_sentences(text: str) -> list[list[Token]]:
    """The tokens of each sentence in an English text, with their offsets in the whole.

    A dateline counts as a sentence, and so does a note after the last stop.
    """
    first, last = story_span(text)
    story = text[first:last]
    starts = _starts(story) if re.search("[.!?]", story.rstrip(PUNCTUATION)) else []
    cuts = {first, *(first + start for start in starts), last} - {0, len(text)}
    return [
        [Token(word, start + i, start + j) for word, i, j in tokenize(text[start:end])]
        for start, end in pairwise([0, *sorted(cuts), len(text)])
    ]


def _starts(text: str) -> list[int]:
    """Where a later sentence surely starts. Capitals are no sign in a headline, which has many."""
    chunks = list(_CHUNK.finditer(text))
    words = [CITATION.sub("", chunk[0]) for chunk in chunks]
    if text.isupper():
        words = [word.lower() for word in words]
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
    if not ends_in(last, ".!?") or ".." in last:
        return False
    word, following = last.strip(PUNCTUATION), first.strip(PUNCTUATION)
    is_long = word.isalpha() and len(word) > LONGEST_ABBREVIATION
    is_plain = word.isalpha() and word.islower() and word != "etc" or word[-1:].isdigit()
    starts = following[:1].isupper() or following.capitalize() in STARTERS
    likely = ends_in(last, ".") and (is_long or is_plain and starts)
    return (likely or first != "I") and is_cut(last, first, likely, load_language("en"))
