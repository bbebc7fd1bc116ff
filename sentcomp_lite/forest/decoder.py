"""The exact decoder: a dynamic program that finds the best compression of every length.

Each node gets a table. The entry for (first word, last word, length) is the best score of a
compression of the node that has them, and its kept positions as the bits of an integer. Nothing
else about the inside of a node matters to the bigrams that cross its edges.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from ..trees import Tree
from .packing import Forest, Packed, State

Entry = tuple[float, int]
Table = dict[tuple[int, int, int], Entry]
Matrix = list[list[float]]

FIRST, LAST = 0, 1  # places in a table's key
NO_BIGRAMS: Matrix = [[0.0]]


class Bigrams:
    """The bigram scores among one sentence's words. Word 0 is the sentence boundary.

    `ids[i]` numbers token i, and `scores[a][b]` is for word b after word a.
    """

    def __init__(self, words: Sequence[str], score: Callable[[list[str]], np.ndarray]) -> None:
        self.vocabulary = list(dict.fromkeys(["", *words]))
        self.ids = [self.vocabulary.index(word) for word in words]
        matrix = score(self.vocabulary)
        self.scores: Matrix = matrix.tolist()
        before, after = matrix[[0, *self.ids]], matrix.T[[*self.ids, 0]]

        @lru_cache(1024)
        def gains(side: int, edge: int, rival: int) -> list[float]:
            """The most that each word can gain on a rival from a neighbour beyond this edge."""
            neighbours = before[: edge + 1] if side == FIRST else after[edge:]
            return (neighbours - neighbours[:, rival, None]).max(axis=0).tolist()

        self.gains = gains

    def prune(self, table: Table, start: int, end: int) -> Table:
        """Remove the entries of a span that cannot win, whatever is kept on either side of it.

        Entries that differ only in their first word, or only in their last, are rivals. One that
        trails the leader by more than any neighbour could make up is of no use.
        """
        for side, other, edge in (FIRST, LAST, start), (LAST, FIRST, end):
            leaders: dict[tuple[int, int], tuple[float, int]] = {}
            for key, (score, _) in table.items():
                rivals = key[other], key[2]
                if rivals not in leaders or score > leaders[rivals][0]:
                    leaders[rivals] = score, key[side]
            if len(leaders) < len(table):
                table, entries = {}, table
                for key, entry in entries.items():
                    lead, word = leaders[key[other], key[2]]
                    if (
                        key[side] == word
                        or entry[0] + self.gains(side, edge, word)[key[side]] > lead
                    ):
                        table[key] = entry
        return table


def followed_by(table: Table, word: int, bigram: Matrix) -> dict[tuple[int, int], Entry]:
    """The best entry for each (first word, length), once we know the word that comes next."""
    found: dict[tuple[int, int], Entry] = {}
    for (first, last, length), (score, kept) in table.items():
        key, score = (first, length), score + bigram[last][word]
        if key not in found or score > found[key][0]:
            found[key] = score, kept
    return found


def concatenate(left: Table, right: Table, bigram: Matrix) -> Table:
    """The best ways to follow an entry of `left` with an entry of `right`."""
    table: Table = {}
    before = {}
    for (word, last, right_length), (right_score, right_kept) in right.items():
        if word not in before:
            before[word] = followed_by(left, word, bigram)
        for (first, left_length), (left_score, left_kept) in before[word].items():
            key, score = (first, last, left_length + right_length), left_score + right_score
            if key not in table or score > table[key][0]:
                table[key] = score, left_kept | right_kept
    return table


def best(tables: list[Table]) -> Table:
    """For each key, the best entry in any of the tables."""
    if len(tables) == 1:
        return tables[0]
    merged = dict(tables[0]) if tables else {}
    for table in tables[1:]:
        for key, entry in table.items():
            if key not in merged or entry[0] > merged[key][0]:
                merged[key] = entry
    return merged


def plus(table: Table, bonus: float) -> Table:
    """The table with a score added to every entry."""
    return {key: (score + bonus, kept) for key, (score, kept) in table.items()} if bonus else table


def phrase_table(packed: Packed, insides: list[Table], bigrams: Bigrams | None) -> Table:
    """A phrase's table from its children's, by following every arc once."""
    node, scores = packed.node, bigrams.scores if bigrams else NO_BIGRAMS
    partial: dict[State, Table] = {packed.start: {}}  # by state, for the children so far
    for child, inside, arcs in zip(node.children, insides, packed.arcs):
        ways: dict[State, list[Table]] = {}
        for source, kept, target in arcs:
            way = partial[source]
            if kept:
                way = inside if source == packed.start else concatenate(way, inside, scores)
            ways.setdefault(target, []).append(way)
        partial = {state: best(found) for state, found in ways.items()}
        if bigrams and child is not node.children[-1]:
            partial = {s: bigrams.prune(t, node.start, child.end) for s, t in partial.items()}
    table = best([plus(partial[state], score) for state, score in packed.finals.items()])
    return bigrams.prune(table, node.start, node.end) if bigrams else table


def tables(
    forest: Forest, bigrams: Bigrams | None = None, root: Tree | None = None
) -> Iterator[tuple[Tree, Table]]:
    """Each node with its table, children before their parents. Without bigrams, all words are 0."""
    done: dict[int, Table] = {}
    for node in (root or forest.tree).bottom_up():
        if node.children:
            insides = [done.pop(id(child)) for child in node.children]
            table = phrase_table(forest.pack(node), insides, bigrams)
        else:
            word = bigrams.ids[node.start] if bigrams else 0
            key = word, word, forest.sentence.lengths[node.start]
            table = {key: (forest.word_score(node), 1 << node.start)}
        done[id(node)] = table
        yield node, table


def best_of_each_length(
    forest: Forest, bigrams: Bigrams | None = None
) -> dict[int, tuple[float, tuple[int, ...]]]:
    """For each length, the best compression's score and kept positions, shortest first."""
    roots = set(map(id, forest.roots))
    found: dict[int, Table] = {}
    for root in forest.roots:
        if id(root) not in found:  # one pass serves every root that lies inside this one
            found |= {id(n): table for n, table in tables(forest, bigrams, root) if id(n) in roots}
    whole = best(list(found.values()))
    if bigrams:
        boundary: Table = {(0, 0, 0): (0.0, 0)}
        whole = concatenate(concatenate(boundary, whole, bigrams.scores), boundary, bigrams.scores)
    return {
        length: (score, tuple([i for i in forest.sentence.positions if kept >> i & 1]))
        for (_, _, length), (score, kept) in sorted(whole.items())
    }
