"""A support vector machine with a polynomial kernel: scikit-learn trains it, numpy runs it."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True, eq=False)
class SVM:
    """Each support vector is a training example; its weight is positive if the example was safe."""

    mean: np.ndarray
    scale: np.ndarray
    support_vectors: np.ndarray
    weights: np.ndarray
    bias: np.ndarray
    degree: np.ndarray

    def margins(self, rows: np.ndarray) -> np.ndarray:
        """For each row of features, how far it lies on the safe side of the boundary."""
        x = (rows - self.mean) / self.scale
        kernel = (1 + x @ self.support_vectors.T / x.shape[1]) ** self.degree
        return kernel @ self.weights + self.bias

    @staticmethod
    def fit(rows: np.ndarray, safe: np.ndarray, degree: int, cost: float) -> SVM:
        """Train on standardised features, with the two classes weighing the same in all."""
        from sklearn.preprocessing import StandardScaler
        from sklearn.svm import SVC

        if len(set(safe)) < 2:
            raise ValueError("training needs at least one safe and one unsafe candidate")
        scaler = StandardScaler().fit(rows)
        svc = SVC(
            kernel="poly", degree=degree, gamma="auto", coef0=1, C=cost, class_weight="balanced"
        ).fit(scaler.transform(rows), safe)
        parts = svc.support_vectors_, svc.dual_coef_[0], svc.intercept_, np.array(degree)
        return SVM(scaler.mean_, scaler.scale_, *parts)
