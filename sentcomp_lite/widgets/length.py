"""The curve of cost against length, for chapter 6."""

from copy import copy
from typing import Any

from ..api import compressions, length_within
from ..noisy_channel import local_minima, normalized
from ..noisy_channel.model import SCORINGS, shipped
from .bridge import Widget
from .reading import read_sentence

EXPONENTS = [tenths / 10 for tenths in range(21)]


class LengthWidget(Widget):
    """For each scoring and exponent: the curve, its local minima, and the choice under each cap."""

    def compute(self, text: str) -> dict[str, Any]:
        tree, model, scorings = read_sentence(text).tree, copy(shipped()), {}
        for scoring in SCORINGS:
            model.scoring = scoring
            menu = compressions(tree, model, guard=False)
            scorings[scoring] = {
                "menu": [[c.length, c.text] for c in menu],
                "curves": [curve({c.length: c.score for c in menu}, e) for e in EXPONENTS],
            }
        return {"scorings": scorings, "scoring": shipped().scoring, "exponents": EXPONENTS}


def curve(scores: dict[int, float], exponent: float) -> dict[str, Any]:
    """The cost of each length, and the length that wins when it is the cap."""
    costs = {n: normalized(score, n, exponent) for n, score in scores.items()}
    merits = {n: -cost for n, cost in costs.items()}
    return {
        "costs": [round(cost, 3) for cost in costs.values()],
        "minima": local_minima(costs),
        "winners": [length_within(merits, cap) for cap in costs],
    }
