"""From what a user passes in to parsed sentences."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from ..text.boundaries import tokenize_sentences
from ..text.pairs import align
from ..text.tokens import Token, check_size
from ..text.wrappers import story_span
from ..trees import Sentence, Tree
from .span_parser import shipped_parser

Input = Any  # a string, a Tree, an nltk.Tree, or a Sentence that is already parsed


def parse_sentences(items: Iterable[Input]) -> list[Sentence]:
    """A Sentence for each item. The strings among them are parsed in one batch."""
    items = list(items)
    texts = {i: _parts(item) for i, item in enumerate(items) if isinstance(item, str)}
    if texts:
        words = [[token.text for token in part] for parts in texts.values() for part in parts]
        trees = iter(shipped_parser().parse_many(words))
        for i, parts in texts.items():
            tree = _joined(items[i], list(islice(trees, len(parts))))
            items[i] = Sentence(items[i], list(chain(*parts)), replace(tree, source=items[i]))
    return [item if isinstance(item, Sentence) else Sentence.from_tree(item) for item in items]


def _parts(text: str) -> list[list[Token]]:
    """The tokens of each sentence in a text. There is usually just one."""
    check_size(characters=len(text))
    parts = tokenize_sentences(text)
    check_size(tokens=sum(map(len, parts)))
    return parts


def _joined(text: str, trees: list[Tree]) -> Tree:
    """One tree, in which several sentences stand side by side like the clauses of one.

    A dateline becomes an aside in the first of them, and a closing note in the last.
    """
    if len(trees) == 1:
        return trees[0]
    start, end = story_span(text)
    if start:
        dateline, first = trees[:2]
        trees[:2] = [Tree.phrase(first.label, [_aside(dateline), *first.children])]
    if end < len(text):
        last, note = trees[-2:]
        trees[-2:] = [Tree.phrase(last.label, [*last.children, _aside(note)])]
    return (trees[0] if len(trees) == 1 else Tree.phrase("S", trees)).renumbered()


def _aside(tree: Tree) -> Tree:
    return Tree.phrase("PRN", tree.leaves())


def parse_pairs(pairs: Iterable[tuple[Input, Input]]) -> list[tuple[Sentence, tuple[int, ...]]]:
    """Each long sentence, parsed, with the positions of the words that its short one keeps.

    Pairs that are not deletions are left out, with a warning that counts them.
    """
    import warnings

    pairs = list(pairs)
    found = []
    for sentence, (_, short) in zip(parse_sentences(long for long, _ in pairs), pairs):
        tokens = (
            chain(*_parts(short)) if isinstance(short, str) else parse_sentences([short])[0].tokens
        )
        if kept := align(sentence.words, [token.text for token in tokens]):
            found.append((sentence, kept))
    if not found:
        raise ValueError("there is no pair whose short sentence is the long one minus some words")
    if skipped := len(pairs) - len(found):
        message = f"{skipped:,} of {len(pairs):,} pairs are not deletions, and were left out"
        warnings.warn(message, stacklevel=3)
    return found
