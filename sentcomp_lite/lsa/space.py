"""The latent space of a document: A = UΣVᵀ, sentence scores and the fold-in."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ..text.languages import Language, load_language
from .matrix import WEIGHTINGS, Weighting, count_matrix, terms

if TYPE_CHECKING:
    from scipy.sparse import csc_array

WEIGHTING = "binary"
RANK = 10
MAX_CELLS = 8_000_000  # in U and V together, which keeps the SVD within 1 GB
ZERO = 1e-9  # anything smaller is rounding error


class Space:
    """The `rank` strongest topics of some sentences, or all of them if there are fewer.

    Row i of `matrix` and of `u` is `terms[i]`; column j of `matrix` and of `vt` is `sentences[j]`.
    """

    def __init__(
        self,
        sentences: Sequence[str],
        language: str | Path | Language = "en",
        weighting: str | Weighting = WEIGHTING,
        rank: int = RANK,
    ) -> None:
        if isinstance(sentences, str):
            raise ValueError("Space takes a list of sentences; split_sentences makes one.")
        if isinstance(weighting, str) and weighting not in WEIGHTINGS:
            known = ", ".join(WEIGHTINGS)
            raise ValueError(f"Unknown weighting {weighting!r}. Choose from: {known}.")
        if not isinstance(rank, int | np.integer) or rank < 1:
            raise ValueError(f"rank must be a whole number, 1 or more, not {rank!r}.")
        self.sentences = list(sentences)
        self.language = load_language(language)
        self.weighting = WEIGHTINGS[weighting] if isinstance(weighting, str) else weighting

        bags = [terms(sentence, self.language) for sentence in self.sentences]
        self.terms = list(dict.fromkeys(term for bag in bags for term in bag))
        self.rows = {term: i for i, term in enumerate(self.terms)}
        counts = count_matrix(bags, self.rows)
        self.term_weights = self.weighting.overall(counts)
        self.matrix = self._weigh(counts)
        self._lengths = np.sqrt(self.matrix.power(2).sum(axis=0))
        self.u, self.sigma, self.vt = truncated_svd(self.matrix, rank)

    def _weigh(self, counts: csc_array) -> csc_array:
        counts.data = self.weighting.local(counts.data) * self.term_weights[counts.indices]
        return counts

    @property
    def scores(self) -> np.ndarray:
        """Each sentence's score: the length of its column of Σ²Vᵀ."""
        return np.linalg.norm(self.sigma[:, None] ** 2 * self.vt, axis=0)

    def vector(self, text: str) -> np.ndarray:
        """The column q that a text would have in A. Terms new to the document are ignored."""
        return self._weigh(count_matrix([terms(text, self.language)], self.rows)).toarray()[:, 0]

    def fold_in(self, text: str) -> np.ndarray:
        """ΣUᵀq, which for one of the document's own sentences is its column of Σ²Vᵀ."""
        return self.sigma * (self.u.T @ self.vector(text))

    def score(self, text: str) -> float:
        """The score that any text gets in this space."""
        return float(np.linalg.norm(self.fold_in(text)))

    def residual(self, candidate: str, sentence: str) -> float:
        """The share of a sentence's score that a candidate keeps: at most 1, and 1 for 0/0."""
        whole = self.score(sentence)
        return min(1.0, self.score(candidate) / whole) if whole > ZERO else 1.0

    def cosines(self, j: int) -> np.ndarray:
        """The cosine between column j of A and every column: 1 for the same terms, 0 for none."""
        products = self.matrix.T @ self.matrix[:, [j]].toarray()[:, 0]
        return products / np.maximum(self._lengths * self._lengths[j], ZERO)

    def topics(self, size: int = 5) -> list[dict[str, float]]:
        """For each topic, the terms that weigh most in it, with their signed weights."""
        heaviest = np.argsort(-abs(self.u).round(9), axis=0, kind="stable")[:size]
        return [
            {self.terms[i]: float(self.u[i, k]) for i in rows} for k, rows in enumerate(heaviest.T)
        ]

    def __repr__(self) -> str:
        shape = f"{len(self.terms)} terms, {len(self.sentences)} sentences"
        return f"<Space of {shape}, rank {len(self.sigma)}>"


def truncated_svd(matrix: csc_array, rank: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """U, the diagonal of Σ, and Vᵀ, for the `rank` largest singular values that are not zero."""
    from scipy.sparse.linalg import svds

    m, n = matrix.shape
    if min(rank, m, n) * (m + n) > MAX_CELLS:
        limit = MAX_CELLS // (m + n)
        raise ValueError(f"For {m:,} terms and {n:,} sentences the rank can be at most {limit:,}.")
    if not matrix.count_nonzero():
        return np.zeros((m, 0)), np.zeros(0), np.zeros((0, n))
    if min(m, n) > max(50, 2 * rank):
        u, sigma, vt = svds(matrix, rank, rng=0)  # finds the strongest topics without the rest
    else:
        u, sigma, vt = np.linalg.svd(matrix.toarray(), full_matrices=False)
    order = np.argsort(-sigma, kind="stable")[: min(rank, sum(sigma > ZERO * sigma.max()))]
    u, sigma, vt = u[:, order], sigma[order], vt[order]
    # A topic and its negative are equally valid. Point each towards its strongest sentence.
    signs = np.sign(vt[range(len(vt)), abs(vt).round(9).argmax(axis=1)])
    return u * signs, sigma, vt * signs[:, None]
