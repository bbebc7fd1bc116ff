"""Keep-probabilities, with the forest's grammar and the guard on or off, for chapter 13."""

from itertools import product
from typing import Any

from ..api import compressions
from ..hybrid import Hybrid
from ..network import sigmoid
from .bridge import Widget
from .reading import read_sentence


class TaggerWidget(Widget):
    """`menus[2 * grammar + guard]` lists the best compression of each length."""

    def compute(self, text: str) -> dict[str, Any]:
        sentence = read_sentence(text)
        probabilities = sigmoid(Hybrid().keep_logits(sentence))
        menus = [
            compressions(sentence, Hybrid(grammar), guard=guard)
            for grammar, guard in product([False, True], repeat=2)
        ]
        return {
            "words": [
                {"at": i, "text": sentence.tokens[i].text, "p": round(float(probabilities[i]), 2)}
                for i in sentence.positions
            ],
            "menus": [
                [
                    {"text": c.text, "length": c.length, "kept": c.kept, "merit": c.merit}
                    for c in menu
                ]
                for menu in menus
            ],
        }
