"""Compression candidates (Steinberger and Tesař, section III.1): each way to cut a clause tree."""

import fnmatch
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import islice, takewhile
from typing import Any

from ..compression import Compression
from ..constraints import Constraints
from ..guard import ENGLISH, Lexicon, protect
from ..text.languages import Language, load_language
from ..trees import Sentence
from .clauses import Clause, analyze, clause_tree

MAX_CANDIDATES = 127  # every combination of seven clauses; past that, those with the fewest cuts


@dataclass(frozen=True, eq=False)
class ClauseCandidate:
    """A sentence without the clauses in `cut`."""

    sentence: Sentence
    language: Language
    cut: tuple[Clause, ...]

    @cached_property
    def removed(self) -> set[int]:
        """The positions of the tokens that go."""
        return {position for clause in self.cut for position in clause.positions}

    @cached_property
    def kept(self) -> list[int]:
        """The positions of the tokens that stay."""
        return [i for i in range(len(self.sentence.tokens)) if i not in self.removed]

    @cached_property
    def compression(self) -> Compression:
        """What is left, as any model's result."""
        return Compression.of(self.sentence, self.kept)

    @property
    def text(self) -> str:
        """What is left, as a sentence."""
        return self.compression.text


def combinations_of_cuts(clauses: Sequence[Clause]) -> Iterator[tuple[Clause, ...]]:
    """Each set of clauses in which none lies inside another, the smaller sets first."""
    level: list[tuple[Clause, ...]] = [(clause,) for clause in clauses]
    while level:
        yield from level
        level = [
            (*cut, clause)
            for cut in level
            for clause in clauses
            if clause.node.start >= cut[-1].node.end
        ]


def find_candidates(
    sentence: Any, language: str | Language = "en", guard: bool = True
) -> list[ClauseCandidate]:
    """The candidates of a string, tree or `Sentence`. Without `guard`, any clause may be cut."""
    language = load_language(language)
    [sentence] = analyze([sentence], language)
    constraints = Constraints(sentence, spelling=language.code == "en")  # "a" is Czech for "and"
    if guard:
        protect(constraints, lexicon(language, sentence))

    def allowed(cut: tuple[Clause, ...]) -> bool:
        return constraints.allows(ClauseCandidate(sentence, language, cut).kept)

    clauses = clause_tree(sentence, language).descendants()
    clauses = [c for c in clauses if not (guard and c.needed) and allowed((c,))]
    cuts = filter(allowed, islice(combinations_of_cuts(clauses), MAX_CANDIDATES))
    return [ClauseCandidate(sentence, language, cut) for cut in cuts]


def clause_candidates(
    sentence: Any, language: str | Language = "en", guard: bool = True
) -> list[Compression]:
    """Every compression that cutting whole clauses gives, up to 127, unscored.

    With `guard`, a clause stays if the grammar needs it or if the claim depends on it.
    """
    return [candidate.compression for candidate in find_candidates(sentence, language, guard)]


def lexicon(language: Language, sentence: Sentence) -> Lexicon:
    """The meaning guard's lists, with a pattern such as "ne*" spelt out for this sentence."""
    if not language.guard:
        return ENGLISH
    kinds = [kind.name for kind in fields(Lexicon)]
    if unknown := [kind for kind in language.guard if kind not in kinds]:
        raise ValueError(f"[guard] has no list {unknown[0]!r}. Choose from: {', '.join(kinds)}.")

    words = [w for i, w in enumerate(sentence.words) if not _is_occasion(i, sentence, language)]

    def spelt_out(entries: frozenset[str]) -> set[str]:
        found = {word for entry in entries for word in fnmatch.filter(words, entry)}
        excepted = {w for e in entries if e[:1] == "!" for w in fnmatch.filter(words, e[1:])}
        return found - excepted | {entry.replace("_", " ") for entry in entries if "_" in entry}

    return Lexicon(**{kind: spelt_out(entries) for kind, entries in language.guard.items()})


def _is_occasion(i: int, sentence: Sentence, language: Language) -> bool:
    """True for the "when" of "when it fell". In "when it falls" and "only when" it is an "if"."""
    words = sentence.words
    if words[i] not in language.occasions or i and words[i - 1] in language.intensifiers:
        return False
    clause = takewhile(lambda leaf: leaf.word != ",", sentence.leaves[i:])
    return {leaf.label for leaf in clause if leaf.label.startswith("VB")} == {"VBD"}
