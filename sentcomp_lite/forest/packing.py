"""The packed forest (Knight and Marcu §2.5): every compression of a tree, in little space.

A node with n children has 2**n - 1 ways to keep some of them. We never list these. We read the
children from left to right, and let subsets that the rules cannot tell apart share a state.
"""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any, NamedTuple

from ..constraints import Constraints
from ..trees import Tree

State = Any  # anything hashable: what the rules need to remember about the children kept so far


class Rules:
    """Which of one node's children may be kept, and at what score. These allow any subset.

    `start` is the state in which nothing has been kept, and no `keep` may lead back to it.
    """

    start: State = False

    def __init__(self, node: Tree) -> None:
        self.node = node

    def keep(self, state: State, k: int) -> State | None:
        """The state after keeping child k, or None if that is not allowed."""
        return True

    def drop(self, state: State, k: int) -> State | None:
        """The state after dropping child k, or None if that is not allowed."""
        return state

    def score(self, state: State) -> float | None:
        """The log-score for ending in this state, or None if that is not allowed."""
        return 0.0


class Packed(NamedTuple):
    """One node's choices. A path of arcs, one for each child, from `start` to a final state."""

    node: Tree
    start: State
    arcs: list[list[tuple[State, bool, State]]]  # for each child: (from, whether kept, to)
    finals: dict[State, float]

    def subsets(self) -> Iterator[tuple[tuple[Tree, ...], float]]:
        """Every allowed subset of the children, with its score. For small nodes only."""
        paths: list[tuple[State, tuple[Tree, ...]]] = [(self.start, ())]
        for child, arcs in zip(self.node.children, self.arcs):
            paths = [
                (target, (*children, child) if kept else children)
                for state, children in paths
                for source, kept, target in arcs
                if source == state
            ]
        return ((children, self.finals[state]) for state, children in paths)


class Forest:
    """The compressions of the constraints' sentence that they and the rules both allow.

    `word_score(leaf)` is the log-score for keeping a word. `roots` are the trees that may stand
    for the whole sentence: any of its nodes, or a new phrase made of some of them.
    """

    def __init__(
        self,
        constraints: Constraints,
        rules: Callable[[Tree], Rules] = Rules,
        word_score: Callable[[Tree], float] = lambda leaf: 0.0,
        roots: list[Tree] | None = None,
    ) -> None:
        self.constraints, self.rules, self.word_score = constraints, rules, word_score
        self.sentence = constraints.sentence
        self.tree = self.sentence.bare
        self.roots = roots or [self.tree]

    def pack(self, node: Tree) -> Packed:
        """The choices at a phrase."""
        rules = self.rules(node)
        states, arcs = {rules.start: None}, []
        for k, child in enumerate(node.children):
            moves = [(state, True, rules.keep(state, k)) for state in states]
            if not self.constraints.is_required(child):
                moves += [(state, False, rules.drop(state, k)) for state in states]
            arcs.append([move for move in moves if move[2] is not None])
            states = {target: None for _, _, target in arcs[-1]}
        scores = {state: rules.score(state) for state in states if state != rules.start}
        finals = {state: score for state, score in scores.items() if score is not None}
        # Walk back from the final states, and remove the arcs that lead nowhere.
        useful = set(finals)
        for k in reversed(range(len(arcs))):
            arcs[k] = [arc for arc in arcs[k] if arc[2] in useful]
            useful = {source for source, _, _ in arcs[k]}
        return Packed(node, rules.start, arcs, finals)

    def count(self, node: Tree | None = None) -> int:
        """How many compressions a node has, or the whole sentence."""
        if node is None:
            return sum(map(self.count, self.roots))
        if not node.children:
            return 1
        packed = self.pack(node)
        ways = {packed.start: 1}
        for child, arcs in zip(node.children, packed.arcs):
            inside, previous, ways = self.count(child), ways, {}
            for source, kept, target in arcs:
                ways[target] = ways.get(target, 0) + previous[source] * (inside if kept else 1)
        return sum(ways.values())

    def unpack(self, node: Tree | None = None) -> Iterator[tuple[tuple[int, ...], float]]:
        """Every compression's kept positions and score, one by one. For small trees only."""
        if node is None:
            yield from (found for root in self.roots for found in self.unpack(root))
        elif not node.children:
            yield (node.start,), self.word_score(node)
        else:
            for children, score in self.pack(node).subsets():
                for parts in product(*map(self.unpack, children)):
                    kept = tuple(i for positions, _ in parts for i in positions)
                    yield kept, score + sum(inside for _, inside in parts)
