"""A sentence as the models see it: its text, its tokens and its tree."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..text.tokens import (
    ENDS_SENTENCE,
    Token,
    check_size,
    detokenize,
    is_clitic,
    is_punctuation,
    normalize,
)
from .tree import Tree, check_depth


@dataclass(frozen=True)
class Sentence:
    """Leaf i of `tree` is `tokens[i]`, which points into `text`. Models may cache in `notes`."""

    text: str
    tokens: list[Token]
    tree: Tree
    notes: dict[Any, Any] = field(default_factory=dict, compare=False, repr=False)

    @staticmethod
    def from_tree(tree: Any) -> Sentence:
        """The sentence of one of our trees or of an `nltk.Tree`."""
        if not isinstance(tree, Tree):
            if not hasattr(tree, "label"):
                raise TypeError(f"a sentence is a string or a tree, not {type(tree).__name__}")
            tree = Tree.from_nltk(tree)
        check_depth(tree.depth())
        leaves = tree.leaves()
        check_size(tokens=len(leaves))
        if any(leaf.start != position for position, leaf in enumerate(leaves)):
            tree = tree.renumbered()  # it was pruned
        words = tree.words()
        text = tree.source or detokenize(words)
        check_size(characters=len(text))
        tokens, end = [], 0
        for word in words:
            start = text.index(word, end)
            end = start + len(word)
            tokens.append(Token(word, start, end))
        return Sentence(text, tokens, tree)

    @cached_property
    def words(self) -> list[str]:
        """Each token's normalised form."""
        return [normalize(token.text) for token in self.tokens]

    @cached_property
    def leaves(self) -> list[Tree]:
        """Each token's leaf."""
        return self.tree.leaves()

    @cached_property
    def is_word(self) -> list[bool]:
        """For each token, whether it is anything but punctuation."""
        return [not is_punctuation(token.text) for token in self.tokens]

    @cached_property
    def is_joined(self) -> list[bool]:
        """For each token, whether it continues the word before it, as in wo|n't, $|5 and 7|%."""
        word = self.is_word
        return [
            i > 0
            and word[i]
            and word[i - 1]
            and (token.start == self.tokens[i - 1].end or is_clitic(token.text))
            for i, token in enumerate(self.tokens)
        ]

    @cached_property
    def lengths(self) -> list[int]:
        """What each token adds to a compression's length: 1 for a word, else 0."""
        return [int(w and not j) for w, j in zip(self.is_word, self.is_joined, strict=True)]

    @cached_property
    def positions(self) -> list[int]:
        """The positions of the tokens that are words."""
        return [i for i, word in enumerate(self.is_word) if word]

    @cached_property
    def bare(self) -> Tree:
        """The tree without its punctuation. Models decide about words, and punctuation follows."""
        return self.tree.prune(set(self.positions))

    @cached_property
    def paths(self) -> list[tuple[Tree, ...]]:
        """For each token, the nodes from the root down to its leaf."""
        paths = []
        waiting: list[tuple[Tree, ...]] = [(self.tree,)]
        while waiting:
            path = waiting.pop()
            if path[-1].children:
                waiting += [(*path, child) for child in reversed(path[-1].children)]
            else:
                paths.append(path)
        return paths

    @cached_property
    def parts(self) -> tuple[Tree, ...]:
        """The tree of each sentence, if the text holds several, or else just the whole tree."""
        children = self.tree.children
        several = len(children) > 1 and all(c.children and c.label != "VP" for c in children)
        texts = (self.text[: self.tokens[child.end - 1].end] for child in children[:-1])
        return children if several and all(map(ENDS_SENTENCE.search, texts)) else (self.tree,)

    def ancestor(self, first: int, last: int) -> Tree:
        """The lowest node that covers the tokens from `first` to `last`."""
        return next(node for node in reversed(self.paths[first]) if last < node.end)
