"""Immutable constituency trees that know which tokens they span."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

MAX_DEPTH = 200

# Treebanks write brackets in words as codes. Whitespace needs one too.
_CODES = {
    **{"(": "-LRB-", ")": "-RRB-", "[": "-LSB-", "]": "-RSB-", "{": "-LCB-", "}": "-RCB-"},
    " ": "-SPACE-",
}
_WRAPPERS = ("", "TOP", "ROOT", "S1")


@dataclass(frozen=True, slots=True, repr=False)
class Tree:
    """A phrase with its children, or a leaf: a part-of-speech tag with its word.

    The node covers tokens `start` to `end - 1`. A pruned tree keeps the positions that its words
    had in the long sentence. Trees are equal when their labels, shapes and words are.
    """

    label: str
    children: tuple[Tree, ...] = ()
    word: str = ""
    start: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)
    source: str = field(default="", compare=False)  # on the root of a parse, the text parsed

    @staticmethod
    def leaf(tag: str, word: str, position: int) -> Tree:
        """A tag with its word."""
        return Tree(tag, (), word, position, position + 1)

    @staticmethod
    def phrase(label: str, children: Sequence[Tree]) -> Tree:
        """A node over one or more children."""
        return Tree(label, tuple(children), "", children[0].start, children[-1].end)

    @staticmethod
    def from_string(text: str) -> Tree:
        """Read a bracketed tree such as `(S (NP (NNP John)) (VP (VBD left)))`."""
        import nltk

        depth = 0
        for bracket in re.finditer(r"[()]", text):
            depth += 1 if bracket[0] == "(" else -1
            check_depth(depth)
        return Tree.from_nltk(nltk.Tree.fromstring(text))

    @staticmethod
    def from_nltk(tree: Any) -> Tree:
        """Convert an `nltk.Tree`, leaving out traces, function tags (NP-SBJ) and a ROOT node."""
        position = 0

        def convert(node: Any, depth: int) -> Tree | None:
            nonlocal position
            check_depth(depth)
            tag = "X" if isinstance(node, str) else str(node.label())
            label = re.sub(r"(?<=.)[-=|].+", "", tag) if tag[:1].isalpha() else tag
            if label == "-NONE-":
                return None
            if isinstance(node, str) or len(node) == 1 and isinstance(node[0], str):
                word = node if isinstance(node, str) else node[0]
                position += 1
                return Tree.leaf(label, decode(word), position - 1)
            children = [c for c in (convert(child, depth + 1) for child in node) if c]
            return Tree.phrase(label, children) if children else None

        result = convert(tree, 1)
        if result is None:
            raise ValueError("the tree has no words")
        while result.label in _WRAPPERS and len(result.children) == 1:
            result = result.children[0]
        return result

    def to_nltk(self) -> Any:
        """The same tree as an `nltk.Tree`."""
        import nltk

        return nltk.Tree(self.label, [child.to_nltk() for child in self.children] or [self.word])

    def nodes(self) -> list[Tree]:
        """Every node, each parent before its children, left to right."""
        found, waiting = [], [self]
        while waiting:
            node = waiting.pop()
            found.append(node)
            waiting.extend(node.children[::-1])
        return found

    def bottom_up(self) -> list[Tree]:
        """Every node, each parent after its children, left to right."""
        found, waiting = [], [self]
        while waiting:
            node = waiting.pop()
            found.append(node)
            waiting.extend(node.children)
        return found[::-1]

    def leaves(self) -> list[Tree]:
        """The tagged words, left to right."""
        return [node for node in self.nodes() if node.word]

    def words(self) -> list[str]:
        """The words, left to right."""
        return [leaf.word for leaf in self.leaves()]

    def rule(self) -> tuple[str, tuple[str, ...]]:
        """The grammar rule at this node: `("S", ("NP", "VP"))`, or `("NN", ("dog",))` at a leaf."""
        return self.label, tuple([child.label for child in self.children] or [self.word])

    def path(self, position: int) -> Iterator[Tree]:
        """The nodes from this one down to the leaf at a token position."""
        node = self
        yield node
        while node.children:
            node = next(child for child in node.children if position < child.end)
            yield node

    def prune(self, kept: Container[int]) -> Tree:
        """The tree without the tokens that are not in `kept`, and the phrases that they empty."""

        def visit(node: Tree) -> Tree | None:
            if not node.children:
                return node if node.start in kept else None
            children = [child for child in map(visit, node.children) if child]
            return Tree.phrase(node.label, children) if children else None

        return visit(self) or Tree(self.label)

    def renumbered(self) -> Tree:
        """The same tree with its words numbered from 0."""
        positions = count()

        def visit(node: Tree) -> Tree:
            if not node.children:
                return Tree.leaf(node.label, node.word, next(positions))
            return Tree.phrase(node.label, [visit(child) for child in node.children])

        return visit(self)

    def depth(self) -> int:
        """The number of nodes on the longest path from here to a leaf."""
        depth, level = 0, [self]
        while level:
            depth, level = depth + 1, [child for node in level for child in node.children]
        return depth

    def __str__(self) -> str:
        word = re.sub(r"[() ]", lambda match: _CODES[match[0]], self.word)
        return f"({self.label} {word or ' '.join(map(str, self.children))})"

    def __repr__(self) -> str:
        return f"Tree.from_string({str(self)!r})"

    def _repr_html_(self) -> str:
        from .drawing import draw

        return draw(self)


def decode(word: str) -> str:
    """A treebank's word as it is written in text: -LRB- is an opening bracket."""
    for character, code in _CODES.items():
        word = word.replace(code, character)
    return word


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise ValueError(f"the tree is nested more than {MAX_DEPTH} deep, which is the limit")
