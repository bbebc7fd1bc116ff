"""From documents to a summary: split, decompose, rank, shorten and fill."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Any

import numpy as np

from ..compression import Compression
from ..text.languages import Language, known_languages, load_language
from ..text.sentences import ends_in, split_sentences
from ..text.tokens import MAX_CHARACTERS, MAX_TOKENS, tokenize
from ..trees import Sentence, Tree
from .classifier import ClauseClassifier, shorten
from .matrix import Weighting
from .selection import METHODS, fill
from .space import RANK, WEIGHTING, Space

MAX_SENTENCES = 50_000
MAX_LINES = 500_000
MAX_TEXT = 8_000_000  # characters
LEAD_BONUS = 2.0

# Prose, or sentences already split: as strings, or with their clause trees from `read_conllu`.
Document = str | Sentence | Sequence[str | Sentence]


@dataclass(frozen=True)
class Summary:
    """`sentences[i]` is `space.sentences[positions[i]]`, or what compression left of it."""

    sentences: list[str]
    positions: list[int]
    compressions: dict[int, Compression]  # by position, for the sentences that lost a clause
    space: Space

    @property
    def text(self) -> str:
        """The sentences as a paragraph. One with no closing mark, like a heading, ends its line."""
        return "".join(s + (" " if ends_in(s) else "\n") for s in self.sentences).rstrip()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Summary({self.text!r})"

    def _repr_html_(self) -> str:
        """The sentences under their numbers in the source, with the cut clauses struck through."""
        items = ""
        for j, text in zip(self.positions, self.sentences):
            whole = Compression(text, text, [(0, len(text))], Tree("S"))
            items += f'<li value="{j + 1}">{self.compressions.get(j, whole)._repr_html_()}</li>'
        return f'<ol lang="{escape(self.space.language.code)}">{items}</ol>'


def summarize(
    text: Document | Sequence[Document],
    words: int = 100,
    language: str | Path | Language = "en",
    compress: bool = True,
    *,
    weighting: str | Weighting = WEIGHTING,
    rank: int = RANK,
    method: str = "steinberger",
    lead_bonus: float = LEAD_BONUS,
    classifier: ClauseClassifier | None = None,
    guard: bool = True,
) -> Summary:
    """A summary, in at most `words` words, of a document or of a list that shares one SVD.

    The score of a document's k-th sentence is multiplied by 1 + lead_bonus / k; the paper's is 0.
    With `compress`, each sentence loses the clauses that `classifier` and the guard let go.
    The limits are 50,000 sentences and 8 million characters in all; past them is a ValueError.
    """
    if not isinstance(words, int | np.integer) or words < 1:
        raise ValueError(f"words must be a whole number, 1 or more, not {words!r}.")
    if method not in METHODS:
        raise ValueError(f"Unknown method {method!r}. Choose from: {', '.join(METHODS)}.")
    if not 0 <= lead_bonus < np.inf:
        raise ValueError(f"lead_bonus must be 0 or more, not {lead_bonus!r}.")
    language = load_language(language)
    documents = _documents(text, language)
    items = [item for document in documents for item in document]
    space = Space([_text(item) for item in items], language, weighting, rank)
    _warn_of_wrong_language(space)

    place = np.array([k for document in documents for k in range(1, len(document) + 1)])
    ranking = METHODS[method](space, 1 + lead_bonus / place)
    shorter: dict[int, Compression] = {}

    def cut(positions: list[int]) -> None:
        due = [j for j in positions if j not in shorter and _is_parsable(space.sentences[j])]
        if compress and due:
            shorter.update(zip(due, shorten([items[j] for j in due], space, classifier, guard)))

    def wording(j: int, room: int) -> str:
        if len(space.sentences[j].split()) <= room:
            cut([j])
        return shorter[j].text if j in shorter else space.sentences[j]

    # Parsing is the slow step. The front runners get it in one batch, the rest only if they fit.
    cut(_front_runners(space, ranking, 2 * words) if compress else [])
    chosen = fill(space, ranking, words, wording)
    if not chosen and any(len(sentence.split()) > words for sentence in space.sentences):
        least = min(size for j in ranking if (size := len(wording(j, 0).split())) > words)
        warnings.warn(f"No sentence fits in {words} words: the shortest has {least}.", stacklevel=2)
    cuts = {j: shorter[j] for j in chosen if chosen[j] != space.sentences[j]}
    return Summary(list(chosen.values()), list(chosen), cuts, space)


def _front_runners(space: Space, ranking: list[int], words: int) -> list[int]:
    """The best sentences, as many as it takes to pass a number of words."""
    totals = accumulate(len(space.sentences[j].split()) for j in ranking)
    return ranking[: 1 + len(list(takewhile(lambda total: total < words, totals)))]


def _warn_of_wrong_language(space: Space) -> None:
    """Another language's rules would cut in the wrong places and miss the negations."""
    sample = " ".join(space.sentences[:100]).lower().split()
    known = [load_language(code) for code in known_languages()]
    hits = {other: sum(word in other.stop_words for word in sample) for other in known}
    best = max(known, key=hits.__getitem__)
    if space.language in known and hits[best] > 2 * hits[space.language] + 4:
        advice = f"Give --language {best.code} (language= in Python)."
        warnings.warn(
            f"The text looks {best.name}, not {space.language.name}. {advice}", stacklevel=3
        )


def _is_parsable(sentence: str) -> bool:
    return len(tokenize(sentence)) <= MAX_TOKENS


def _text(item: str | Sentence) -> str:
    if not isinstance(item, str | Sentence):
        raise TypeError(f"Expected text, but got {type(item).__name__}.")
    return item if isinstance(item, str) else item.text


def _documents(
    text: Document | Sequence[Document], language: Language
) -> list[Sequence[str | Sentence]]:
    """The sentences of each document, if they are within the limits."""
    if isinstance(text, bytes) or not isinstance(text, Sentence | Iterable):
        raise TypeError(f"Expected text, but got {type(text).__name__}.")
    given: list[Any] = [text] if isinstance(text, str | Sentence) else list(text)
    if all(isinstance(item, Sentence) for item in given):
        given = [given]
    parts = [[d] if isinstance(d, str | Sentence) else list(d) for d in given]
    texts = [_text(item) for part in parts for item in part]
    check_limit(sum(map(len, texts)), MAX_TEXT, "characters in all")
    check_limit(sum(text.count("\n") for text in texts), MAX_LINES, "lines")
    documents = [
        split_sentences(d, language) if isinstance(d, str) else part
        for d, part in zip(given, parts)
    ]
    sizes = [len(_text(item)) for document in documents for item in document]
    check_limit(len(sizes), MAX_SENTENCES, "sentences")
    check_limit(max(sizes, default=0), MAX_CHARACTERS, "characters in one sentence")
    return list(documents)


def check_limit(size: int, limit: int, unit: str) -> None:
    """Refuse a text that is too large to summarise."""
    if size > limit:
        raise ValueError(f"The text has more than {limit:,} {unit}, which is the limit.")
