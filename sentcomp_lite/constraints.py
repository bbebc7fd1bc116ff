"""Limits on deletion, all of one form: this node is kept whenever its parent is.

The user's `keep`, the meaning guard and the rules of spelling are all stated this way, so a
search that respects the form respects every one of them.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

import numpy as np

from .text.pairs import parts_of
from .text.tokens import tokenize
from .trees import Sentence, Tree

# Words whose spelling leaves no doubt about "a" or "an". For the rest (hour, union, 8) we
# trust only the article that the writer chose.
TAKES = {
    "a": re.compile(r"(?![A-Z][A-Z\d.-])(?i:(?!hour|hono|hone|heir|herb)[b-df-hj-np-tvwyz][a-z])"),
    "an": re.compile(r"(?i:[ai]|e(?![uw])|o(?!n[ec]))"),
}


class Constraints:
    """The required nodes of one sentence. With `spelling`, words stay whole and a/an agree."""

    def __init__(self, sentence: Sentence, spelling: bool = True) -> None:
        self.sentence = sentence
        self._rank = [0, *accumulate(sentence.is_word)]
        self._required: set[tuple[int, int]] = set()
        if spelling:
            self._keep_words_whole()
            self._keep_articles_right()

    def _key(self, node: Tree) -> tuple[int, int]:
        """A node is known by the words that it covers, with or without its punctuation."""
        return self._rank[node.start], self._rank[node.end]

    def is_required(self, node: Tree) -> bool:
        """Whether the node must be kept when its parent is."""
        return (self._rank[node.start], self._rank[node.end]) in self._required

    def require(self, scope: Tree, position: int) -> None:
        """Keep the word at `position` whenever any word of `scope` is kept."""
        if self.sentence.is_word[position]:
            start, end = self._key(scope)
            for first, last in map(self._key, reversed(self.sentence.paths[position])):
                if last - first >= end - start:
                    break
                self._required.add((first, last))

    def require_span(self, scope: Tree, first: int, last: int) -> None:
        """The same for each word from `first` to `last`, as far as the end of `scope`."""
        for position in range(first, min(last + 1, scope.end)):
            self.require(scope, position)

    def require_child(self, parent: Tree, child: Tree) -> None:
        """Keep some word of `child` whenever any word of `parent` is kept."""
        start, end = key = self._key(child)
        if start < end and key != self._key(parent):
            self._required.add(key)

    def tie(self, first: int, last: int) -> None:
        """Keep the words from `first` to `last` whenever the phrase around them is kept."""
        self.require_span(self.sentence.ancestor(first, last), first, last)

    def keep(self, phrases: str | Iterable[str]) -> None:
        """Keep every occurrence of a word or phrase, or of several, whatever its case."""
        parts = [(i, part) for i, word in enumerate(self.sentence.words) for part in parts_of(word)]
        for phrase in [phrases] if isinstance(phrases, str) else phrases:
            wanted = [part for token in tokenize(phrase) for part in parts_of(token.text)]
            for start in range(len(parts)):
                window = parts[start : start + len(wanted)]
                if [part for _, part in window] == wanted:
                    for position, _ in window:
                        self.require(self.sentence.tree, position)

    def _keep_words_whole(self) -> None:
        """Never part wo|n't or $|5, nor the groups of 1 000 000."""
        sentence = self.sentence
        for i, (before, word) in enumerate(pairwise(sentence.words)):
            if sentence.is_joined[i + 1] or before[-1].isdigit() and word[0].isdigit():
                self.tie(i, i + 1)

    def _keep_articles_right(self) -> None:
        """After "a" or "an", keep the last of the run of words that could follow it."""
        sentence = self.sentence
        for i, following in pairwise(sentence.positions):
            if pattern := TAKES.get(sentence.words[i]):
                scope = sentence.ancestor(i, following)
                while following + 1 < scope.end and pattern.match(
                    sentence.tokens[following + 1].text
                ):
                    following += 1
                self.require(scope, following)

    def edges(self) -> Iterator[tuple[Tree, Tree]]:
        """Each (parent, required child)."""
        for parent in self.sentence.bare.nodes():
            yield from ((parent, child) for child in parent.children if self.is_required(child))

    def allows(self, kept: Iterable[int]) -> bool:
        """Whether keeping exactly these tokens breaks no constraint."""
        words = {i for i in kept if self.sentence.is_word[i]}
        before = [0, *accumulate(i in words for i in range(len(self.sentence.tokens)))]
        return bool(words) and all(
            before[child.start] < before[child.end] or before[parent.start] == before[parent.end]
            for parent, child in self.edges()
        )

    def transitions(self) -> np.ndarray:
        """The same constraints for a search from left to right.

        Entry [i + 1, j] says whether token j may be the next word kept after token i. Row 0 is
        the start of the sentence and the last column is its end.
        """
        is_word = self.sentence.is_word
        allowed = np.triu(np.outer([True, *is_word], [*is_word, True]))
        allowed[0, -1] = False
        for parent, child in self.edges():
            # A step over the whole child must not begin or end inside the parent.
            allowed[parent.start + 1 : child.start + 1, child.end :] = False
            allowed[: child.start + 1, child.end : parent.end] = False
        return allowed
