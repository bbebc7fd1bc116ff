"""Sentence splitting: the layout gives blocks, and sentencex proposes the cuts within each."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise, zip_longest
from pathlib import Path

from .languages import Language, load_language
from .tokens import QUOTES, normalize

SHORT_QUOTATION = 12  # words; a quotation or an aside no longer than this stays in one piece
WIDEST_WRAP = 130  # characters; nobody wraps text into longer lines

_OPENERS, _CLOSERS = QUOTES + "([*_", QUOTES + ")]*_"
# A non-breaking space between digits is part of a number, as in 10 000.
_WORD = re.compile(r"(?:[^\s\ufeff]|(?<=\d)[\xa0\u202f](?=\d))+")
_MARKER = re.compile(r"[-*+•◦‣▪–—]|#{1,6}|\(?(\d{1,2}|[a-z]|[ivx]{2,4})\)|(\d{1,2}\.){1,4}")
_RULE = re.compile(r"[-=_*]{3,}")  # under a heading, or between sections
# Wider than the tokeniser's, which must leave "f(x)[1]" whole: here it may follow any closing mark.
_CITATION = re.compile(r"(?<=\W)(\[\d{1,3}\]){1,9}$")
_TRAILER = re.compile(r"(\[\d{1,3}\])+|[.,;:!?)\]”]+")  # stays with the sentence before
_NO_QUOTES = str.maketrans("", "", _OPENERS + _CLOSERS)
_ORDINAL = re.compile(r"(\d{1,4}\.){1,3}|[IVX]{1,5}\.")
_PAIRS = re.compile(r'"[^"]*"|“[^“”]*”|„[^„“”]*[“”]|«[^«»]*»|\([^()]*\)|\[[^\[\]]*\]')


def split_sentences(text: str, language: str | Path | Language = "en") -> list[str]:
    """The sentences of a text, each on one line. Nothing but white space changes.

    A heading or an item of a list counts as a sentence.
    """
    lists = load_language(language)
    return [sentence for words in _blocks(text, lists) for sentence in _split(words, lists)]


def ends_in(word: str, marks: str = ".!?…") -> bool:
    """True if the word ends in one of the marks, closing quotation marks and brackets aside."""
    return word.rstrip(_CLOSERS).endswith(tuple(marks))


def _blocks(text: str, language: Language) -> Iterator[list[str]]:
    """The words of each paragraph, heading and list item, with wrapped lines joined."""
    rows = map(_WORD.findall, text.replace("\u2029", "\n\n").splitlines())
    groups = [list(lines) for has_words, lines in groupby(rows, bool) if has_words]
    # A blank line inside a sentence is a page break. If there are many, the text is double-spaced.
    runs_on = [_runs_on(above[-1], below[0]) for above, below in pairwise(groups)]
    is_spaced = sum(runs_on) > max(1, len(runs_on) / 3)
    has_capitals = not text.islower()
    paragraph: list[list[str]] = []
    for lines, is_unfinished in zip_longest(groups, runs_on):
        paragraph += lines
        if is_unfinished is None or not (has_capitals and (is_unfinished or is_spaced)):
            yield from _unwrap(paragraph, language)
            paragraph = []


def _runs_on(line: list[str], below: list[str]) -> bool:
    """True if a full line stops with no closing mark, and the next begins in lower case."""
    is_lower = below[0].islower() and below[0].rstrip(",.").isalpha()
    return len(line) > 4 and not ends_in(line[-1], ".!?…:") and is_lower


def _unwrap(lines: list[list[str]], language: Language) -> Iterator[list[str]]:
    """Join a paragraph's lines, except where the writer meant the break."""
    width = max(len(" ".join(line)) for line in lines)
    is_list = sum(map(_is_item, lines)) > 1
    is_column = len(lines) > 2 and not any(
        line[0][0].islower() or ends_in(line[-1], ".,;") for line in lines
    )
    block = list(lines[0])
    for above, line in pairwise(lines):
        if (
            is_column
            or above[0].strip("#") == ""
            or _RULE.fullmatch(" ".join(above))
            or _is_item(line)
            and (is_list or ends_in(above[-1], ".!?:"))
            or _stands_alone(above, line, width, language)
            and _is_fresh(block, above)
        ):
            yield block
            block = []
        block += line
    yield block


def _is_item(line: list[str]) -> bool:
    return len(line) > 1 and _MARKER.fullmatch(line[0]) is not None


def _is_fresh(block: list[str], last_line: list[str]) -> bool:
    """True unless the block's last line continues a sentence from the line before."""
    return len(block) == len(last_line) or ends_in(block[-len(last_line) - 1])


def _stands_alone(line: list[str], below: list[str], width: int, language: Language) -> bool:
    """True for a heading or a by-line: no mark ends it, yet a new sentence starts below."""
    first, last = below[0].lstrip(_OPENERS), line[-1]
    if not first[:1].isupper() or ends_in(last, ".,;:-–—") or last in language.stop_words:
        return False
    size = len(" ".join(line))
    room = width - size - len(first)  # a line that was wrapped has no room for the next word
    is_shouted = " ".join(line).isupper() and not " ".join(below).isupper()
    is_short = room > max(30, width / 3)
    starts_below = first != "I" and _is_starter(first, language)
    return size > WIDEST_WRAP or is_shouted or is_short or starts_below


def _is_starter(word: str, language: Language) -> bool:
    """True for a stop word with a capital, the surest sign of a new sentence."""
    word = word.lstrip(_OPENERS).rstrip(",")
    return (
        word[:1].isupper()
        and word[1:] == word[1:].lower()
        and normalize(word) in language.stop_words
    )


def _split(words: list[str], language: Language) -> Iterator[str]:
    """The sentences of one block."""
    proposed, enclosed = _proposals(words, language), enclosed_gaps(words)
    start, is_due = 0, False
    for gap, (last, first) in enumerate(pairwise(words), 1):
        if gap not in enclosed and not (gap == start + 1 and _MARKER.fullmatch(last)):
            is_due = is_due or is_cut(_CITATION.sub("", last), first, gap in proposed, language)
        if is_due and not _TRAILER.fullmatch(first):
            yield " ".join(words[start:gap])
            start, is_due = gap, False
    yield " ".join(words[start:])


def _proposals(words: list[str], language: Language) -> set[int]:
    """The gaps between words where sentencex would cut."""
    from sentencex import segment

    # It never cuts inside a quotation, however long or unclosed, so it is shown none.
    bare = (_CITATION.sub("", word).translate(_NO_QUOTES) or "-" for word in words)
    pieces = segment(language.code, unicodedata.normalize("NFC", " ".join(bare)))
    gaps = accumulate(piece.count(" ") for piece in pieces)
    return {gap for gap, piece in zip(gaps, pieces) if piece.endswith(" ")}


def enclosed_gaps(words: list[str]) -> set[int]:
    """The gaps between words that lie inside a short quotation or short brackets."""
    text = " ".join(words)
    gaps: set[int] = set()
    word, position = 0, 0
    for pair in _PAIRS.finditer(text):
        word += text.count(" ", position, pair.start())
        position, size = pair.start(), pair[0].count(" ") + 1
        if size <= SHORT_QUOTATION and pair[0][1] != " ":
            gaps.update(range(word + 1, word + size))
    return gaps


def is_cut(last: str, first: str, is_proposed: bool, language: Language) -> bool:
    """Whether a sentence ends between two words: sentencex's answer, corrected by our lists."""
    if not (is_proposed or ends_in(last)):
        return False
    word = normalize(last.lstrip(_OPENERS)).removesuffix(".")
    if word in language.titles:
        return False
    if _is_starter(first, language) and not re.fullmatch(r"[A-Z]\.", last):
        return True
    if not is_proposed or re.sub(r"^\d\d?$", "#", word) in language.abbreviations:
        return False
    if _ORDINAL.fullmatch(last):
        return not (first.islower() or _ORDINAL.fullmatch(first))
    # Lower case goes on after "Why?", Yahoo! or an ellipsis, but may follow a plain word's mark.
    return not first.islower() or last[:-1].isalpha() and (last.islower() or last[-1] == ".")
