"""Tokens with character offsets, cut much as the Penn Treebank cuts them.

Only the edges of a whitespace-separated chunk are split off, so numbers, identifiers and
URLs stay whole.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

MAX_TOKENS = 300
MAX_CHARACTERS = 10_000

BRACKETS = {"(": ")", "[": "]", "{": "}"}
QUOTES = "\"'`“”‘’„‚«»"
DASHES = "-–—"
PUNCTUATION = ".,;:!?…()[]{}" + QUOTES + DASHES
CURRENCIES = "$€£¥₹"
ENDS_SENTENCE = re.compile(rf"[.!?…][\s)\]{QUOTES}]*$")

_CHUNK = re.compile(r"[^\s\ufeff]+")
_BREAK = re.compile(r"-{2,}(?!\w*=)|—+|\.{3,}|…+")  # these part words even with no space
_CLITIC = re.compile(r"(?i)(n['’]t|['’](s|re|ve|ll|d|m))$")
CITATION = re.compile(r"(?<=[.,;:!?”\"])(\[\d{1,3}\]){1,9}$")
_INITIALS = re.compile(r"([^\W\d]{1,2}\.){2,}")
_ELISION = re.compile(r"(?i)['’](\d\ds?|em|til|tis)\b(?!['’])")
_PLAIN = str.maketrans("“”„«»‘’‚`–—", '"""""\'\'\'\'--')


class Token(NamedTuple):
    """A word or mark, with `source[start:end] == text`."""

    text: str
    start: int
    end: int


def is_punctuation(word: str) -> bool:
    """True for marks that only separate or enclose. Symbols such as $ and & are words."""
    return not word.strip(PUNCTUATION)


def is_clitic(word: str) -> bool:
    """True for an ending such as 's or n't, which cannot stand without the word before it."""
    return _CLITIC.match(word) is not None


@lru_cache(maxsize=50_000)
def normalize(word: str) -> str:
    """The form under which models look a word up: lower case, straight quotes, composed accents."""
    plain = unicodedata.normalize("NFKC", word).lower().translate(_PLAIN)
    return '"' if plain == "''" else "--" if not plain.strip("-") else plain


def check_size(characters: int = 0, tokens: int = 0) -> None:
    """Refuse a sentence that is past the limits."""
    limits = (characters, MAX_CHARACTERS, "characters"), (tokens, MAX_TOKENS, "tokens")
    for size, limit, unit in limits:
        if size > limit:
            raise ValueError(
                f"the sentence has {size:,} {unit} and the limit is {limit:,}; "
                "split the text into sentences first"
            )


def tokenize(text: str) -> list[Token]:
    """The tokens of one sentence."""
    tokens: list[Token] = []
    quoting = False  # inside 'single quotes', where a final apostrophe closes the quotation
    chunks = list(_CHUNK.finditer(text))
    words = [chunk for chunk in chunks if not is_punctuation(chunk[0])]
    for chunk in chunks:
        start = chunk.start()
        # A full stop that ends any chunk but the last belongs to an abbreviation.
        ends = bool(words) and chunk is words[-1] and not _stop_follows(text, chunk.end())
        for piece in [chunk[0]] if chunk[0].isalnum() else _pieces(chunk[0], ends):
            if piece in ("'", "‘", "’"):
                after_word = bool(tokens) and start > chunk.start()
                if after_word and not quoting and tokens[-1].text.endswith(("s", "S")):
                    word = tokens.pop()  # a possessive, as in "the players' union"
                    start, piece = word.start, word.text + piece
                else:
                    quoting = not after_word
            tokens.append(Token(piece, start, start + len(piece)))
            start += len(piece)
    return tokens


def _stop_follows(text: str, position: int) -> bool:
    return text[position:].lstrip().startswith(".")


def _pieces(chunk: str, ends_sentence: bool) -> Iterator[str]:
    """Cut a chunk into tokens, which joined give the chunk back."""
    if cited := CITATION.search(chunk):  # "bay.[2]"
        yield from _pieces(chunk[: cited.start()], ends_sentence)
        yield from re.findall(r"\d+|.", cited[0])
        return
    start = 0
    if not any(sign in chunk for sign in ("://", "@", "www.")):
        for mark in _BREAK.finditer(chunk):
            if mark.start() == 0 and mark[0] == "--" and chunk[2:3].isalpha():
                continue  # an option such as --help
            yield from _peel(chunk[start : mark.start()], False)
            yield mark[0]
            start = mark.end()
    yield from _peel(chunk[start:], ends_sentence)


def _peel(word: str, ends_sentence: bool) -> list[str]:
    """Split the punctuation, currency sign, per cent sign and clitic off a word's edges."""
    before: list[str] = []
    after: list[str] = []
    while len(word) > 1 and word[0] in "([{" + QUOTES and not _is_whole(word):
        size = 2 if word[:2] in ("``", "''") else 1
        before.append(word[:size])
        word = word[size:]
    while len(word) > 1 and not _is_whole(word):
        last = word[-1]
        if last in ")]}":
            opener = "([{"[")]}".index(last)]
            detach = word.count(last) > word.count(opener)  # but not the bracket of 4(b)
        elif last == ".":
            final = ends_sentence or not word[-2].isalpha() or bool(after) and after[-1] in QUOTES
            detach = final and not _INITIALS.fullmatch(word)
        else:
            detach = last in ",;:!?…" + QUOTES
        if not detach:
            break
        size = 2 if word[-2:] == "''" else 1
        after.append(word[-size:])
        word = word[:-size]
    if len(word) > 1 and word[0] in CURRENCIES and word[1].isdigit():
        before.append(word[0])
        word = word[1:]
    ending = _CLITIC.search(word) or re.search(r"(?<=\d)%$", word)
    if ending and ending.start() and not is_punctuation(word[: ending.start()]):
        after.append(ending[0])
        word = word[: ending.start()]
    return [piece for piece in (*before, word, *reversed(after)) if piece]


def _is_whole(word: str) -> bool:
    return word in ("``", "''") or is_clitic(word) or _ELISION.fullmatch(word) is not None


def detokenize(words: Iterable[str]) -> str:
    """Join a treebank's tokens into text, with the usual spacing."""
    text, space, quoting = "", "", False
    for word in words:
        opens = word in ("``", "`", "“", "‘", "„", *BRACKETS) or word == '"' and not quoting
        closes = word in ("''", "'", "”", "’", "%", '"', *BRACKETS.values()) and not opens
        quoting ^= word == '"'
        if closes or is_clitic(word) or not word.strip(".,;:!?"):
            space = ""
        text += space + word
        space = "" if opens or word in CURRENCIES else " "
    return text
