"""The shift-reduce-drop machine, which rewrites one tree into another (Knight and Marcu §3)."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from ..text.tokens import is_punctuation, normalize
from ..trees import Tree

SHIFT, ASSIGNTYPE, REDUCE, DROP = OPERATIONS = "SHIFT", "ASSIGNTYPE", "REDUCE", "DROP"


class Action(NamedTuple):
    """SHIFT, ASSIGNTYPE X, REDUCE k X or DROP X."""

    operation: str
    label: str = ""
    k: int = 0

    @staticmethod
    def from_string(text: str) -> Action:
        """Read an action as `str` writes it."""
        match text.split():
            case ["SHIFT"]:
                return Action(SHIFT)
            case ["ASSIGNTYPE" | "DROP" as operation, label]:
                return Action(operation, label)
            case ["REDUCE", k, label] if k.isdecimal():
                return Action(REDUCE, label, int(k))
        raise ValueError(f"{text!r} is not SHIFT, ASSIGNTYPE X, REDUCE k X or DROP X")

    def __repr__(self) -> str:
        return " ".join(str(part) for part in (self.operation, self.k, self.label) if part)


class Word(NamedTuple):
    """One entry of the input list: a word, and its place in the long tree."""

    leaf: Tree
    constituents: tuple[Tree, ...]  # those that start here, from the largest down to the leaf
    ancestors: tuple[Tree, ...]  # those that started earlier and go on here, from the root down
    sizes: dict[str, int]  # for each label X that starts here, how many words DROP X deletes
    mark: str  # the punctuation just before the word, if it was left off the list


def without_punctuation(tree: Tree) -> Tree:
    """The tree's words alone. Each keeps its position."""
    return tree.prune({leaf.start for leaf in tree.leaves() if not is_punctuation(leaf.word)})


def input_list(tree: Tree, punctuation: bool = True) -> tuple[Word, ...]:
    """The words of a tree, each with the constituents that start at it."""
    marks = {}
    if not punctuation:
        marks = {mark.end: mark.word for mark in tree.leaves() if is_punctuation(mark.word)}
        tree = without_punctuation(tree)
    leaves = tree.leaves()
    count = {leaf.end: i + 1 for i, leaf in enumerate(leaves)}  # of words up to each token
    words = []
    for i, leaf in enumerate(leaves):
        path = tuple(tree.path(leaf.start))
        top = sum(node.start < leaf.start for node in path)
        # Where two constituents that start here share a label, DROP takes the smaller.
        sizes = {node.label: count[node.end] - i for node in path[top:]}
        mark = normalize(marks[leaf.start]) if leaf.start in marks else ""
        words.append(Word(leaf, path[top:], path[:top], sizes, mark))
    return tuple(words)


class State(NamedTuple):
    """A configuration of the machine. It never changes: `apply` makes a new one."""

    words: tuple[Word, ...]
    position: int = 0  # the input list is words[position:]
    stack: tuple[Tree, ...] = ()  # the top is last
    actions: tuple[Action, ...] = ()  # those that led here
    kept: tuple[Word, ...] = ()  # the words shifted so far

    @staticmethod
    def start(tree: Tree, punctuation: bool = True) -> State:
        """An empty stack, and the tree's words on the input list."""
        return State(input_list(tree, punctuation))

    @property
    def first(self) -> Word | None:
        """The first word of the input list, unless that is empty."""
        return self.words[self.position] if self.position < len(self.words) else None

    @property
    def is_final(self) -> bool:
        """Whether the input list is empty and the stack holds one tree."""
        return self.position == len(self.words) and len(self.stack) == 1

    def apply(self, action: Action) -> State:
        """The state after one action."""
        words, position, stack, actions, kept = self
        operation, label, k = action
        first = self.first
        if operation == SHIFT and first:
            position, stack, kept = position + 1, (*stack, first.leaf), (*kept, first)
        elif operation == ASSIGNTYPE and stack and stack[-1].word:
            stack = (*stack[:-1], Tree.leaf(label, stack[-1].word, stack[-1].start))
        elif operation == REDUCE and 0 < k <= len(stack):
            stack = (*stack[:-k], Tree.phrase(label, stack[-k:]))
        elif operation == DROP and first and label in first.sizes:
            position += first.sizes[label]
        else:
            raise ValueError(f"cannot {action} at step {len(actions) + 1}, with {self}")
        return State(words, position, stack, (*actions, action), kept)

    def replay(self, actions: str | Iterable[Action]) -> list[State]:
        """This state and the one after each action. A string such as "SHIFT; DROP B" will do."""
        if isinstance(actions, str):
            actions = [Action.from_string(text) for text in actions.split(";") if text.strip()]
        return list(accumulate(actions, State.apply, initial=self))

    def __repr__(self) -> str:
        waiting = [word.leaf.word for word in self.words[self.position :]]
        return f"stack [{' '.join(map(str, self.stack))}] and input list [{' '.join(waiting)}]"

    def _repr_html_(self) -> str:
        from .drawing import draw

        return draw(self)
