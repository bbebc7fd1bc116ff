"""A span parser: a BiLSTM scores every span's label, and CKY picks the spans that form a tree."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from .. import storage
from ..network import BATCH_TOKENS, Network, batches, spelling
from ..trees import Tree
from ..trees.titles import bracket_title
from ..trees.tree import MAX_DEPTH
from .cky import cky


class Parser:
    """`labels[0]` is "", for a span that is no phrase. "S+VP" is an S whose only child is a VP."""

    def __init__(self, network: Network, tags: Sequence[str], labels: Sequence[str]) -> None:
        self.network, self.tags, self.labels = network, tags, labels

    def parse_many(self, sentences: Sequence[Sequence[str]]) -> list[Tree]:
        """A tree for each list of tokens."""
        states = self.network.encode([[spelling(word) for word in s] for s in sentences])
        return self.decode(sentences, states)

    def decode(
        self, sentences: Sequence[Sequence[str]], states: Sequence[np.ndarray]
    ) -> list[Tree]:
        """The best tree for each list of tokens, given the encoder's states."""
        trees = {i: Tree("S") for i, words in enumerate(sentences) if not words}
        for batch in batches([len(words) for words in sentences], BATCH_TOKENS):
            batch = [i for i in batch if sentences[i]]
            n = max([len(sentences[i]) for i in batch], default=0)
            scores = np.zeros((len(batch), n, n + 1), np.float32)
            labels = np.zeros(scores.shape, int)
            for row, i in enumerate(batch):
                starts, ends = spans(len(sentences[i]))
                logits = self.span_logits(states[i])
                logits[len(sentences[i]) - 1, 0] = logits.min() - 1  # the root must be a phrase
                best = logits.argmax(axis=1)
                labels[row, starts, ends - starts] = best
                # A span earns the log-odds of its best label against being no phrase.
                scores[row, starts, ends - starts] = logits[range(len(best)), best] - logits[:, 0]
            for i, splits, chosen in zip(batch, cky(scores), labels, strict=True):
                tags = self.network.linear("tag", states[i][1:-1]).argmax(axis=1).tolist()
                leaves = [Tree.leaf(self.tags[t], sentences[i][p], p) for p, t in enumerate(tags)]
                [trees[i]] = self._build(leaves, splits, chosen, 0, len(leaves), 1)
        return [trees[i] for i in range(len(sentences))]

    def span_logits(self, states: np.ndarray) -> np.ndarray:
        """The score [span, label], from the states on either side of each span's two edges."""
        size = states.shape[1] // 2
        fences = np.concatenate([states[:-1, :size], states[1:, size:]], axis=1)
        starts, ends = spans(len(fences) - 1)
        hidden = self.network.linear("start", fences)[starts]
        hidden += self.network.linear("end", fences)[ends]
        return self.network.linear("label", np.maximum(hidden, 0, out=hidden))

    def _build(
        self,
        leaves: list[Tree],
        splits: np.ndarray,
        labels: np.ndarray,
        start: int,
        width: int,
        depth: int,
    ) -> list[Tree]:
        """The trees over a span: one if it is a phrase, else those of its two halves."""
        label = self.labels[labels[start, width]]
        chain = label.split("+") if label else []
        depth += len(chain)
        if width == 1 or depth > MAX_DEPTH - 10:
            trees = leaves[start : start + width]
        else:
            left = int(splits[start, width])
            trees = self._build(leaves, splits, labels, start, left, depth)
            trees += self._build(leaves, splits, labels, start + left, width - left, depth)
        for label in reversed(chain):
            trees = [Tree.phrase(label, bracket_title(trees) if label == "NP" else trees)]
        return trees

    def save(self, path: str | Path) -> None:
        """Write the parser to one file."""
        data = {"vocabularies": self.network.vocabularies, "tags": self.tags, "labels": self.labels}
        storage.save(path, "parser", data, self.network.to_arrays())

    @staticmethod
    def load(path: str | Path) -> Parser:
        """Read a parser that `save` wrote."""
        _, data, arrays = storage.load(path)
        network = Network.from_arrays(data["vocabularies"], arrays)
        return Parser(network, data["tags"], data["labels"])


@lru_cache(maxsize=100)
def spans(n: int) -> tuple[np.ndarray, ...]:
    """The starts and ends of all spans of n tokens: (0, 1), (0, 2), ..., (n - 1, n)."""
    return np.triu_indices(n + 1, 1)


@cache
def shipped_parser() -> Parser:
    """The parser that comes with the package."""
    return Parser.load(storage.SHIPPED / "parser.npz")
