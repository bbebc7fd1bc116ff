"""The decision-based model: features, a decision tree and a search, behind one interface."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..constraints import Constraints
from ..model import Candidate, Model
from ..parser import Input
from ..storage import Arrays
from ..trees import Sentence
from ..trees.tree import MAX_DEPTH
from .features import Case, Feature
from .learning import MIN_GAIN, Cases, classifier, export, tree_pairs
from .legality import Legality
from .machine import Action, State
from .rich_features import RICH
from .rules import DecisionTree, Question, Rule
from .search import Derivation, beam_search, greedy


class DecisionModel(Model):
    """Compresses by shifting, reducing and dropping, as a decision tree directs.

    `features` is RICH, PAPER or your own. `max_depth` and `min_gain` limit the tree's growth, and
    `beam_width` is how many derivations of each length the beam search keeps.
    """

    name = "decision"
    trained = False
    tree: DecisionTree

    def __init__(
        self,
        features: Mapping[str, Feature] = RICH,
        max_depth: int | None = None,
        min_gain: float = MIN_GAIN,
        beam_width: int = 2,
    ) -> None:
        self.features, self.max_depth = features, max_depth
        self.min_gain, self.beam_width = min_gain, beam_width

    def fit(self, pairs: Iterable[tuple[Input, Input]]) -> DecisionModel:
        """Learn from the oracle's actions on (long, short) pairs of sentences."""
        return self.fit_cases(Cases(tree_pairs(pairs), self.features))

    def fit_cases(self, cases: Cases) -> DecisionModel:
        """Learn from cases that are ready made, and adopt their features."""
        learner = classifier(cases, self.max_depth, self.min_gain)
        self.tree = export(learner.fit(cases.matrix, cases.labels), cases)
        self.features, self.trained = cases.features, True
        return self

    def policy(self, state: State) -> Mapping[Action, float]:
        """P(action | state), likeliest first."""
        return self.tree.probabilities(self.tree.leaf(Case(state, self.features)))

    def rule(self, state: State) -> Rule:
        """The rule that fires in a state."""
        return self.tree.rule(self.tree.leaf(Case(state, self.features)))

    def derive(self, sentence: Sentence, constraints: Constraints) -> Derivation:
        """The greedy derivation, whose state holds every action taken."""
        return greedy(self.policy, Legality(sentence, constraints))

    def choose(self, sentence: Sentence, constraints: Constraints) -> Candidate:
        """The one compression of the paper's deterministic model."""
        return candidate(self.derive(sentence, constraints))

    def candidates(self, sentence: Sentence, constraints: Constraints) -> list[Candidate]:
        """A compression of every allowed length, by beam search."""
        legality = Legality(sentence, constraints)
        return [candidate(found) for found in beam_search(self.policy, legality, self.beam_width)]

    def check_trained(self) -> None:
        super().check_trained()
        if missing := sorted(self.tree.features - self.features.keys()):
            raise ValueError(
                f"this model uses features of your own ({', '.join(missing)}), and a model file "
                "holds no code: after loading it, set model.features to those it was trained with"
            )

    def state(self) -> tuple[Any, Arrays]:
        data = {
            "settings": [self.max_depth, self.min_gain, self.beam_width],
            "features": [name for name, ask in self.features.items() if RICH.get(name) is ask],
            "actions": self.tree.actions,
            "questions": self.tree.questions,
        }
        return data, {"counts": self.tree.counts}

    @classmethod
    def from_state(cls, data: Any, arrays: Arrays) -> DecisionModel:
        model = cls({name: RICH[name] for name in data["features"]}, *data["settings"])
        questions = [question and Question(*question) for question in data["questions"]]
        actions = [Action(*action) for action in data["actions"]]
        model.tree = DecisionTree(questions, arrays["counts"], actions)
        model.trained = True
        return model


def candidate(derivation: Derivation) -> Candidate:
    """A finished derivation as a compression. Its merit is its log-probability per action."""
    state, score, _ = derivation
    kept = tuple(word.leaf.start for word in state.kept)
    tree = state.stack[0] if state.stack[0].depth() <= MAX_DEPTH else None
    return Candidate(kept, score, score / len(state.actions), tree)
