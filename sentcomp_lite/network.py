"""The forward pass of a BiLSTM, in numpy. The parser and the hybrid model's tagger share it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from .storage import Arrays
from .text.tokens import normalize

Features = tuple[str, ...]  # one token's features, such as its word, suffix and shape

UNKNOWN, START, STOP = range(3)  # the first rows of every embedding table
BATCH_TOKENS = 2048


@lru_cache(maxsize=50_000)
def spelling(word: str) -> Features:
    """A token's form (with 0 for any number), its last three letters, and its shape (Xx, d.d)."""
    plain = normalize(word)
    form = re.sub(r"\d+", "0", plain.rstrip(".'") or plain)
    kinds = (
        "X" if c.isupper() else "x" if c.isalpha() else "d" if c.isdigit() else normalize(c)
        for c in word
        if not "\u0300" <= c <= "\u036f"  # an accent typed as a character of its own
    )
    shape = re.sub(r"(.)\1+", r"\1", "".join(kinds))
    return form, re.sub(r"\d", "0", plain[-4:] if plain[-1:] == "'" else plain[-3:]), shape[:6]


def sigmoid(x: np.ndarray) -> np.ndarray:
    """The logistic function, in a form that cannot overflow."""
    return 0.5 * np.tanh(0.5 * x) + 0.5


class Network:
    """One embedding table for each feature, then BiLSTM layers, then named linear layers."""

    def __init__(self, vocabularies: Sequence[Sequence[str]], weights: Arrays) -> None:
        self.vocabularies = vocabularies
        self.weights = weights
        self.layers = sum(name.endswith(".recurrent") for name in weights)
        self._rows = [{value: i for i, value in enumerate(v, STOP + 1)} for v in vocabularies]

    def rows(self, sentence: Sequence[Features]) -> np.ndarray:
        """The embedding rows [token, feature] of a sentence between START and STOP."""
        columns = [
            [START, *[rows.get(token[feature], UNKNOWN) for token in sentence], STOP]
            for feature, rows in enumerate(self._rows)
        ]
        return np.array(columns).T

    def encode(self, sentences: Sequence[Sequence[Features]]) -> list[np.ndarray]:
        """For each sentence, the top layer's states [token, unit], START and STOP included."""
        states: dict[int, np.ndarray] = {}
        for batch in batches([len(sentence) + 2 for sentence in sentences], BATCH_TOKENS):
            lengths = np.array([len(sentences[i]) + 2 for i in batch])
            rows = np.zeros((lengths.max(), len(batch), len(self._rows)), int)
            for column, i in enumerate(batch):
                rows[: lengths[column], column] = self.rows(sentences[i])
            tables = [self.weights[f"embedding{f}"] for f in range(len(self._rows))]
            x = np.concatenate([table[rows[..., f]] for f, table in enumerate(tables)], axis=-1)
            # mirror[t, b] is the position t steps from the end of sentence b.
            mirror = (lengths - 1 - np.arange(len(x))[:, None]) % len(x), np.arange(len(batch))
            for layer in range(self.layers // 2):
                forward = self.lstm(f"forward{layer}", x)
                backward = self.lstm(f"backward{layer}", x[mirror])[mirror]
                x = np.concatenate([forward, backward], axis=-1)
            states |= {i: x[: lengths[column], column] for column, i in enumerate(batch)}
        return [states[i] for i in range(len(sentences))]

    def lstm(self, name: str, x: np.ndarray) -> np.ndarray:
        """Run one LSTM from left to right over x[time, sentence, unit]."""
        recurrent = self.weights[f"{name}.recurrent"]
        size = len(recurrent)
        states = np.empty((*x.shape[:2], size), np.float32)
        hidden = cell = np.zeros_like(states[0])
        for time, z in enumerate(self.linear(name, x)):
            z += hidden @ recurrent
            gates = sigmoid(z[:, : 3 * size])
            write, forget, output = gates[:, :size], gates[:, size:-size], gates[:, -size:]
            cell = forget * cell + write * np.tanh(z[:, 3 * size :])
            hidden = states[time] = output * np.tanh(cell)
        return states

    def linear(self, name: str, x: np.ndarray) -> np.ndarray:
        """Apply the named layer to the last axis of x."""
        y = x.reshape(-1, x.shape[-1]) @ self.weights[f"{name}.weight"]
        y += self.weights[f"{name}.bias"]
        return y.reshape(*x.shape[:-1], y.shape[1])

    def to_arrays(self) -> Arrays:
        """The weights for a file: a large matrix as one byte a weight, with a scale a row."""
        arrays = {}
        for name, weight in self.weights.items():
            arrays[name] = weight
            if weight.ndim == 2 and weight.size > 5000:
                scale = np.maximum(abs(weight).max(axis=1, keepdims=True), 1e-8) / 127
                arrays[name] = np.round(weight / scale).astype(np.int8)
                arrays[f"{name}.scale"] = scale
        return arrays

    @staticmethod
    def from_arrays(vocabularies: Any, arrays: Mapping[str, np.ndarray]) -> Network:
        """The network whose weights `to_arrays` gave."""
        weights = {
            name: np.ascontiguousarray(weight * arrays.get(f"{name}.scale", 1), np.float32)
            for name, weight in arrays.items()
            if not name.endswith(".scale")
        }
        return Network(vocabularies, weights)


def batches(lengths: Sequence[int], tokens: int) -> Iterator[list[int]]:
    """Indexes of sentences of like length, in groups of at most `tokens` with their padding."""
    batch: list[int] = []
    for i in sorted(range(len(lengths)), key=lengths.__getitem__):
        padded = (len(batch) + 1) * lengths[i]
        if batch and (padded > tokens or lengths[i] > 1.3 * lengths[batch[0]] + 4):
            yield batch
            batch = []
        batch.append(i)
    if batch:
        yield batch
