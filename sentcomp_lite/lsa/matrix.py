"""The term-by-sentence matrix A (Steinberger and Tesař, section II)."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..text.languages import Language, load_language
from ..text.tokens import normalize, tokenize

if TYPE_CHECKING:
    from scipy.sparse import csc_array


def terms(text: str, language: str | Path | Language = "en") -> list[str]:
    """The stems of the words that are not stop words."""
    lists = load_language(language)
    return [term for chunk in text.split() for term in _terms(chunk, lists)]


@lru_cache(maxsize=100_000)
def _terms(chunk: str, language: Language) -> list[str]:
    words = (normalize(token.text) for token in tokenize(chunk))
    return [
        language.stem(word)
        for word in words
        if word not in language.stop_words and any(map(str.isalnum, word))
    ]


def count_matrix(sentences: Iterable[list[str]], rows: Mapping[str, int]) -> csc_array:
    """Entry [i, j] is how often sentence j has the term of row i. Only non-zeros are stored."""
    from scipy.sparse import csc_array

    counts: list[int] = []
    indices: list[int] = []
    ends = [0]
    for sentence in sentences:
        column = Counter(rows[term] for term in sentence if term in rows)
        indices += column.keys()
        counts += column.values()
        ends.append(len(counts))
    return csc_array((counts, indices, ends), shape=(len(rows), len(ends) - 1), dtype=float)


def uniform(counts: csc_array) -> np.ndarray:
    """1 for every term."""
    return np.ones(counts.shape[0])


def idf(counts: csc_array) -> np.ndarray:
    """Inverse document frequency, log(1 + n / sentences with the term): rare terms weigh more."""
    return np.log1p(counts.shape[1] / (counts > 0).sum(axis=1))


def entropy(counts: csc_array) -> np.ndarray:
    """1 for a term found in one sentence, and near 0 for one spread evenly over them all."""
    share = counts.data / counts.sum(axis=1)[counts.indices]
    spread = np.bincount(counts.indices, -share * np.log(share), minlength=counts.shape[0])
    return 1 - spread / np.log(counts.shape[1] + 1)


class Weighting(NamedTuple):
    """An entry of A is `local(its count)` times its term's weight in `overall(all counts)`."""

    local: Callable[[np.ndarray], np.ndarray]
    overall: Callable[[csc_array], np.ndarray] = uniform


WEIGHTINGS = {
    "binary": Weighting(np.sign),
    "count": Weighting(np.positive),
    "tf-idf": Weighting(np.positive, idf),
    "log-entropy": Weighting(np.log1p, entropy),
}
