"""The tagger: a BiLSTM that says of each word whether to keep it, and whether to stop there."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..network import Features, Network, spelling
from ..trees import Sentence


class Tags(NamedTuple):
    """Four log-odds for each token."""

    keep: np.ndarray
    gap_before: np.ndarray  # that the word before it is dropped, if it is kept itself
    gap_after: np.ndarray  # the same for the word after it
    ending: np.ndarray  # that a clause could end after it


def features(sentence: Sentence) -> list[Features]:
    """For each token: its form and shape, its tag, and its place in the tree.

    The place is the two phrases above it, the largest phrase that it opens, the largest that it
    closes (each with its parent), and its depth.
    """
    found: list[Features] = []
    for i, path in enumerate(sentence.paths[: len(sentence.tokens)]):
        form, _, shape = spelling(path[-1].word)
        labels = ["", *[node.label for node in path]]
        opens = closes = len(path) - 1
        while opens and path[opens - 1].start == i:
            opens -= 1
        while closes and path[closes - 1].end == i + 1:
            closes -= 1
        above = " ".join(labels[-3:-1])
        opened, closed = (f"{labels[k]} {labels[k + 1]}" for k in (opens, closes))
        found.append((form, shape, labels[-1], above, opened, closed, str(min(len(path), 16))))
    return found


def states(network: Network, sentences: Sequence[Sentence]) -> list[np.ndarray]:
    """The BiLSTM's state [token, unit] for each sentence."""
    return [state[1:-1] for state in network.encode(list(map(features, sentences)))]


def tag(network: Network, sentences: Sequence[Sentence]) -> list[Tags]:
    """The tagger's scores for each sentence."""
    return [
        Tags(*[network.linear(head, state)[:, 0] for head in Tags._fields])
        for state in states(network, sentences)
    ]
