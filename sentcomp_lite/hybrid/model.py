"""The hybrid model: the tagger says what matters, and the forest says what is a sentence."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Self

import numpy as np

from ..constraints import Constraints
from ..forest import Forest, best_of_each_length
from ..model import Candidate, Model
from ..network import Network, sigmoid
from ..parser import Input, parse_pairs
from ..storage import SHIPPED, Arrays
from ..trees import Sentence
from . import tagger
from .grammar import Grammar

PENALTY = 10.0  # on the squared change of the weights, in `fit`
BIAS_SCALE = 4.0  # lets `fit` move the bias, and so the length, more freely than a weight


class Hybrid(Model):
    """With `grammar` off, any words may be kept. `network` defaults to the shipped tagger."""

    name = "hybrid"

    def __init__(self, grammar: bool = True, network: Network | None = None) -> None:
        self.grammar = grammar
        self.network: Network = network or shipped().network

    def prepare(self, sentences: Sequence[Sentence]) -> None:
        """Run the tagger on a whole batch, and leave each sentence a note of the result."""
        sentences = [sentence for sentence in sentences if self.network not in sentence.notes]
        for sentence, tags in zip(sentences, tagger.tag(self.network, sentences)):
            sentence.notes[self.network] = tags

    def tags(self, sentence: Sentence) -> tagger.Tags:
        """The tagger's scores for a sentence."""
        if self.network not in sentence.notes:
            self.prepare([sentence])
        return sentence.notes[self.network]

    def keep_logits(self, sentence: Sentence) -> np.ndarray:
        """Each token's log-odds of being kept."""
        return self.tags(sentence).keep

    def forest(self, constraints: Constraints) -> Forest:
        """The well-formed compressions. Keeping a word earns its log-odds."""
        tags = self.tags(constraints.sentence)
        logits = tags.keep.tolist()
        if not self.grammar:
            return Forest(constraints, word_score=lambda leaf: logits[leaf.start])
        grammar = Grammar(constraints, tags)
        return Forest(constraints, grammar.rules, lambda leaf: logits[leaf.start], grammar.roots)

    def candidates(self, sentence: Sentence, constraints: Constraints) -> list[Candidate]:
        """A score is the log-probability of all the tagger's choices. A merit is expected F1."""
        logits = self.keep_logits(sentence).astype(float)
        probabilities = sigmoid(logits).tolist()
        drop_all = -float(np.logaddexp(0, logits[sentence.positions]).sum())
        reference = sum([probabilities[i] for i in sentence.positions])  # its expected length
        return [
            Candidate(kept, drop_all + score, expected_f1(probabilities, kept, reference))
            for score, kept in best_of_each_length(self.forest(constraints)).values()
        ]

    def fit(self, pairs: Iterable[tuple[Input, Input]]) -> Self:
        """Adapt to your pairs: keep the BiLSTM, and refit the layer that reads its states.

        This is logistic regression, with a penalty for straying from the present weights.
        """
        from scipy.optimize import minimize

        parsed = parse_pairs(pairs)
        encoded = tagger.states(self.network, [sentence for sentence, _ in parsed])
        x = np.concatenate([h[sentence.positions] for h, (sentence, _) in zip(encoded, parsed)])
        x = np.column_stack([x, np.full(len(x), BIAS_SCALE, x.dtype)])
        y = np.array([i in kept for sentence, kept in parsed for i in sentence.positions])
        weights = self.network.weights
        start = np.append(weights["keep.weight"], weights["keep.bias"] / BIAS_SCALE)

        def loss_and_gradient(w: np.ndarray) -> tuple[float, np.ndarray]:
            z, change = x @ w.astype(x.dtype), w - start
            loss = (np.logaddexp(0, z) - y * z).sum(dtype=float) + PENALTY * change @ change / 2
            return loss, (sigmoid(z) - y) @ x + PENALTY * change

        w = minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B").x.astype(np.float32)
        head = {"keep.weight": w[:-1, None], "keep.bias": w[-1:] * BIAS_SCALE}
        self.network = Network(self.network.vocabularies, weights | head)
        return self

    def state(self) -> tuple[Any, Arrays]:
        data = {"vocabularies": self.network.vocabularies, "grammar": self.grammar}
        return data, self.network.to_arrays()

    @classmethod
    def from_state(cls, data: Any, arrays: Arrays) -> Self:
        network = Network.from_arrays(data["vocabularies"], arrays)
        [state] = network.encode([[]])
        for head in tagger.Tags._fields:
            network.linear(head, state)  # fails now if a weight is missing
        return cls(data.get("grammar", True), network)


def expected_f1(probabilities: Sequence[float], kept: Sequence[int], reference: float) -> float:
    """F1 is twice the words shared over the two lengths. Put each count's expectation in."""
    return 2 * sum([probabilities[i] for i in kept]) / (len(kept) + reference)


@cache
def shipped() -> Hybrid:
    """The model that comes with the package."""
    return Hybrid.load(SHIPPED / "hybrid.npz")
