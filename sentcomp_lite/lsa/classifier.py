"""Choosing among candidates (Steinberger and Tesař, section III.2): the shortest accepted one."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from .. import storage
from ..compression import Compression
from .candidates import ClauseCandidate, find_candidates
from .clauses import analyze
from .features import FEATURES, Feature
from .labels import Labelled
from .space import Space
from .svm import SVM


class ClauseClassifier:
    """Accepts a candidate whose margin is above `threshold`; raising it prefers precision."""

    def __init__(
        self,
        features: Mapping[str, Feature] = FEATURES,
        degree: int = 2,
        cost: float = 0.1,
        threshold: float = 0.0,
    ) -> None:
        self.features, self.degree, self.cost, self.threshold = features, degree, cost, threshold
        self.svm: SVM | None = None

    def describe(self, candidate: ClauseCandidate, space: Space) -> list[float]:
        """The value of each feature."""
        return [feature(candidate, space) for feature in self.features.values()]

    def fit(self, labelled: Iterable[Labelled]) -> ClauseClassifier:
        """Train on (candidate, space, safe) triples, such as `label_document` gives."""
        labelled = list(labelled)
        rows = np.array([self.describe(candidate, space) for candidate, space, _ in labelled])
        safe = np.array([safe for *_, safe in labelled], bool)
        self.svm = SVM.fit(rows, safe, self.degree, self.cost)
        return self

    def margins(self, candidates: Sequence[ClauseCandidate], space: Space) -> np.ndarray:
        """The SVM's score for each candidate; the higher, the safer."""
        rows = np.array([self.describe(candidate, space) for candidate in candidates])
        return self._trained().margins(rows.reshape(-1, len(self.features)))

    def choose(self, candidates: Sequence[ClauseCandidate], space: Space) -> ClauseCandidate | None:
        """The shortest accepted candidate, if there is one."""
        return shortest(candidates, self.margins(candidates, space) > self.threshold)

    def save(self, path: str | Path) -> None:
        """Write the classifier to one file, which holds only the names of its features."""
        settings = {"degree": self.degree, "cost": self.cost, "threshold": self.threshold}
        data = {"features": list(self.features), "settings": settings}
        storage.save(path, "clauses", data, asdict(self._trained()))

    @staticmethod
    def load(path: str | Path, features: Mapping[str, Feature] = FEATURES) -> ClauseClassifier:
        """Read what `save` wrote. `features` must include any of your own that it uses."""
        kind, data, arrays = storage.load(path)
        if kind != "clauses":
            raise ValueError(f"{path} holds a {kind} model, not a clause classifier")
        try:
            names, svm = list(data["features"]), SVM(**arrays)
            classifier = ClauseClassifier(**data["settings"])
        except (KeyError, TypeError) as error:
            raise storage.damaged(path) from error
        if missing := [name for name in names if name not in features]:
            raise ValueError(f"{path} uses {', '.join(missing)}; pass them to load as `features`")
        classifier.features, classifier.svm = {name: features[name] for name in names}, svm
        return classifier

    def _trained(self) -> SVM:
        if self.svm is None:
            raise ValueError("the classifier is not trained; call fit, or use shipped_classifier()")
        return self.svm


def shortest(
    candidates: Sequence[ClauseCandidate], accepted: Iterable[bool]
) -> ClauseCandidate | None:
    """The accepted candidate with the fewest words."""
    passed = [candidate for candidate, passes in zip(candidates, accepted, strict=True) if passes]
    return min(passed, key=lambda candidate: candidate.compression.length, default=None)


def shipped_classifier(threshold: float | None = None) -> ClauseClassifier:
    """The classifier that comes with the package, with its own threshold or yours."""
    classifier = copy(_shipped())
    if threshold is not None:
        classifier.threshold = threshold
    return classifier


@cache
def _shipped() -> ClauseClassifier:
    return ClauseClassifier.load(storage.SHIPPED / "clauses.npz")


def shorten(
    sentences: Sequence[Any],
    space: Space,
    classifier: ClauseClassifier | None = None,
    guard: bool = True,
) -> list[Compression]:
    """For each sentence of a document, its shortest accepted candidate, or else all of it."""
    classifier = classifier or shipped_classifier()
    results = []
    for sentence in analyze(sentences, space.language):
        best = classifier.choose(find_candidates(sentence, space.language, guard), space)
        everything = range(len(sentence.tokens))
        results.append(Compression.of(sentence, best.kept if best else everything))
    return results
