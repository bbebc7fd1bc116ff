"""The words that the guard looks for in one language."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cached_property


@dataclass(frozen=True)
class Lexicon:
    """Lower-case words and phrases, by the way in which deleting them would mislead."""

    negations: Collection[str] = ()  # not, never, no
    prohibitions: Collection[str] = ()  # ban, refuse, illegal: they negate what they govern
    conditions: Collection[str] = ()  # if, unless, as long as
    settings: Collection[str] = ()  # after "in", "at" or "under", they confine a claim: mice, dream
    limited: Collection[str] = ()  # after "is", often true only within limits: free, closed, safe
    recurring: Collection[str] = ()  # times that confine a habit: in winter, on Sundays
    denials: Collection[str] = ()  # denied, untrue, myth: they may answer an earlier clause
    doubts: Collection[str] = ()  # claim, believe, rumour: they stop short of asserting
    hedges: Collection[str] = ()  # allegedly, nearly, might
    modifiers: Collection[str] = ()  # fake, former
    universals: Collection[str] = ()  # every, only: claims that grow when their noun loses detail
    bounds: Collection[str] = ()  # before a number: fewer than, about
    scales: Collection[str] = ()  # after a number: million, per cent, or more
    rates: Collection[str] = ()  # after a number and its unit: per, an hour
    reports: Collection[str] = ()  # verbs that pass a claim on, and may go: said, confirmed
    announcements: Collection[str] = ()  # phrases that do the same: is pleased to announce

    @cached_property
    def _index(self) -> dict[str, list[tuple[str, list[str]]]]:
        index: dict[str, list[tuple[str, list[str]]]] = {}
        for kind in fields(self):
            for phrase in sorted(getattr(self, kind.name)):
                index.setdefault(phrase.split()[0], []).append((kind.name, phrase.split()))
        return index

    def find(self, words: Sequence[str]) -> Iterator[tuple[str, int, int]]:
        """Each match as (kind, first position, last position)."""
        words = [word.strip("*_") for word in words]  # as in *not*
        for i, word in enumerate(words):
            for kind, phrase in self._index.get(word, ()):
                if len(phrase) == 1 or words[i : i + len(phrase)] == phrase:
                    yield kind, i, i + len(phrase) - 1
