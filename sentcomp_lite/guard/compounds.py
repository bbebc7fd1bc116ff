"""Two words may name something that the second does not: a guinea pig, a stone lion."""

from functools import cache

from ..constraints import Constraints
from ..storage import SHIPPED
from ..trees.titles import NAMES
from .english import inflected, listed

COMPOUNDS = SHIPPED / "compounds.txt"  # from WordNet, whose licence opens the file
MATERIALS = listed("""
    stone marble bronze brass wooden clay wax plastic rubber paper cardboard chocolate stuffed model
""")
LIKENESSES = inflected("""
    lion tiger horse bear dog cat bird duck fish snake spider elephant dragon rabbit bunny animal
    soldier angel baby head skull skeleton flower rose egg gun pistol sword knife plane train
""") | listed("knives")


@cache
def compounds() -> frozenset[str]:
    """The compounds that are no kind of their second word."""
    return frozenset(COMPOUNDS.read_text(encoding="utf-8").splitlines())


def keep_compound(constraints: Constraints, noun: int) -> None:
    """Keep the word before a noun, if without it the noun would name something else."""
    first, second = constraints.sentence.words[noun - 1 : noun + 1]
    pair = f"{first} {second}"
    forms = {pair, pair.removesuffix("s"), pair.removesuffix("es"), pair.removesuffix("ies") + "y"}
    if first in MATERIALS and second in LIKENESSES or not compounds().isdisjoint(forms):
        phrase = constraints.sentence.ancestor(noun - 1, noun)
        # Before a name it is part of a title, which must stay free to go.
        if phrase.label in ("NP", "NX") and phrase.children[-1].label not in NAMES:
            constraints.tie(noun - 1, noun)
