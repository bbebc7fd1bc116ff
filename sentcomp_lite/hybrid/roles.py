"""The parts that a phrase's children can play, and the subsets of them that stay well-formed."""

from dataclasses import dataclass, field

from ..forest import Rules

# How far a coordination has got. A list of several conjuncts still needs its conjunction.
NOTHING, NO_CONJUNCT, ONE, SEVERAL, AFTER_CONJUNCTION, COMPLETE = range(6)
# The stage, then the later children that must be kept and those that must go, as bits.
State = tuple[int, int, int]


@dataclass
class Roles(Rules):
    """Sets of children, by index. Any child in none of them is optional.

    For each (a, b) in `needs`, a may be kept only if b is. One of the `conjuncts` may stand alone,
    and several need one of the `conjunctions`, if there is any, before the last.
    """

    required: set[int] = field(default_factory=set)
    needs: set[tuple[int, int]] = field(default_factory=set)
    conjuncts: set[int] = field(default_factory=set)
    conjunctions: set[int] = field(default_factory=set)

    start = NOTHING, 0, 0

    def glue(self, first: int, last: int) -> None:
        """Keep all the children from `first` to `last`, or none of them."""
        for k in range(first, last):
            self.needs |= {(k, k + 1), (k + 1, k)}

    def keep(self, state: State, k: int) -> State | None:
        stage, owed, barred = state
        if stage == NOTHING:  # so every earlier child was dropped
            barred = sum({1 << a for a, b in self.needs if b < k <= a})
        if barred >> k & 1:
            return None
        if k in self.conjunctions:
            if stage not in (ONE, SEVERAL, COMPLETE):
                return None
            stage = AFTER_CONJUNCTION
        elif k in self.conjuncts:
            if k - 1 in self.conjunctions and stage in (ONE, SEVERAL, COMPLETE):
                return None  # with its conjunction gone, nothing would part it from the last
            if stage >= AFTER_CONJUNCTION or not self.conjunctions:
                stage = COMPLETE
            else:
                stage = ONE if stage < ONE else SEVERAL
        for a, b in self.needs:
            if a == k < b:
                owed |= 1 << b
        return stage or NO_CONJUNCT, owed & ~(1 << k), barred

    def drop(self, state: State, k: int) -> State | None:
        stage, owed, barred = state
        if owed >> k & 1 or k in self.required:
            return None
        for a, b in self.needs:
            if b == k < a and stage != NOTHING:
                barred |= 1 << a
        return stage, owed, barred & ~(1 << k)

    def score(self, state: State) -> float | None:
        return 0.0 if not self.conjuncts or state[0] in (ONE, COMPLETE) else None
