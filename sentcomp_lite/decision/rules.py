"""A learned decision tree: run on numpy alone, and read out as rules (§3.1.1)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from .machine import Action

IS, INCLUDE, EXCEEDS = "is", "include", "is more than"
_DENIALS = {IS: "is not", INCLUDE: "do not include", EXCEEDS: "is at most"}
BACKOFF = 0.1  # how many cases the parent node's opinion is worth; chosen on the Google dev pairs


class Question(NamedTuple):
    """A yes-or-no question about one feature, and the node that each answer leads to."""

    feature: str
    relation: str
    value: Any
    yes: int
    no: int


@dataclass(frozen=True)
class Rule:
    """The path to one node: IF all the conditions hold THEN take the action."""

    conditions: tuple[str, ...]
    action: Action
    right: int  # of the training cases that reach the node, those that took this action
    cases: int

    def __repr__(self) -> str:
        conditions = " AND\n     ".join(self.conditions) or "anything"
        return f"IF   {conditions}\nTHEN {self.action}  ({self.right:,} of {self.cases:,} cases)"


class DecisionTree:
    """Node 0 is the root. `counts[node, a]` training cases reached it and took `actions[a]`."""

    def __init__(
        self, questions: Sequence[Question | None], counts: np.ndarray, actions: Sequence[Action]
    ) -> None:
        self.questions, self.counts, self.actions = questions, counts, actions
        self.parents = {
            child: node for node, q in enumerate(questions) if q for child in (q.yes, q.no)
        }
        self.features = {question.feature for question in questions if question}
        self._probabilities: dict[int, dict[Action, float]] = {}

    def leaf(self, case: Mapping[str, Any]) -> int:
        """The node at which the questions about a case come to an end."""
        node = 0
        while question := self.questions[node]:
            feature, relation, value, yes, no = question
            if relation == IS:
                node = yes if case[feature] == value else no
            elif relation == INCLUDE:
                node = yes if value in case[feature] else no
            else:
                node = yes if case[feature] > value else no
        return node

    def predict(self, case: Mapping[str, Any]) -> Action:
        """The commonest action at the case's leaf, legal or not."""
        return self.actions[self.counts[self.leaf(case)].argmax()]

    def path(self, node: int) -> list[int]:
        """The nodes from the root down to this one."""
        path = [node]
        while path[-1]:
            path.append(self.parents[path[-1]])
        return path[::-1]

    def leaves(self) -> list[int]:
        """The nodes that ask no question."""
        return [node for node in [0, *self.parents] if not self.questions[node]]

    def probabilities(self, node: int) -> dict[Action, float]:
        """P(action | node), likeliest first, smoothed by the parent's, so that none is zero."""
        if node not in self._probabilities:
            p = np.full(len(self.actions), 1 / len(self.actions))
            for counts in self.counts[self.path(node)]:
                p = (counts + BACKOFF * p) / (counts.sum() + BACKOFF)
            order = np.argsort(-p, kind="stable")
            self._probabilities[node] = {self.actions[a]: float(p[a]) for a in order}
        return self._probabilities[node]

    def rule(self, node: int) -> Rule:
        """The rule of a node, without the conditions that later ones imply."""
        path = self.path(node)
        answers = [(q, q.yes == b) for a, b in zip(path, path[1:]) if (q := self.questions[a])]
        known = {q.feature for q, yes in answers if yes and q.relation == IS}
        said: dict[tuple[str, str], list[Any]] = {}
        for q, yes in answers:
            values = said.setdefault((q.feature, q.relation if yes else _DENIALS[q.relation]), [])
            if q.relation == EXCEEDS:
                values[:] = [f"{q.value:g}"]  # a later bound is always the tighter
            elif q.value is True:
                values.append("true")
            elif yes or q.feature not in known:
                values.append(q.value if q.value[:1].isalnum() else f"“{q.value}”")
        conditions = tuple(
            f"{feature} {relation} {(' and ' if relation == INCLUDE else ' or ').join(values)}"
            for (feature, relation), values in said.items()
            if values
        )
        counts = self.counts[node]
        return Rule(conditions, self.actions[counts.argmax()], int(counts.max()), int(counts.sum()))

    def rules(self, action: str = "") -> list[Rule]:
        """The leaves' rules, most used first; only those for "DROP", say, or for "DROP PP"."""
        rules = map(self.rule, self.leaves())
        chosen = [rule for rule in rules if action in ("", rule.action.operation, str(rule.action))]
        return sorted(chosen, key=lambda rule: -rule.right)

    def cut(self, depth: int) -> DecisionTree:
        """The tree that stops after `depth` questions."""
        questions = [
            q if len(self.path(n)) <= depth else None for n, q in enumerate(self.questions)
        ]
        return DecisionTree(questions, self.counts, self.actions)
