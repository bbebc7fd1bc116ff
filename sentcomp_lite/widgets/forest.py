"""Step through the packed forest as the decoder fills its tables, for chapter 5."""

from typing import Any

from ..constraints import Constraints
from ..forest import Bigrams, Forest, best_of_each_length, tables
from ..forest.decoder import Table
from ..noisy_channel.model import shipped
from .bridge import Widget, tree_json
from .reading import read_sentence


class ForestWidget(Widget):
    """At each phrase, its choices and its best compression of each length."""

    def compute(self, text: str) -> dict[str, Any]:
        sentence, model = read_sentence(text), shipped()
        forest = model.forest(Constraints(sentence, spelling=False))
        bigrams = Bigrams(sentence.words, model.bigrams.log_probabilities)
        numbers = {id(node): number for number, node in enumerate(forest.tree.nodes())}
        steps = [
            {
                "node": numbers[id(node)],
                "count": f"{forest.count(node):,}",
                "choices": sorted(forest.pack(node).finals.items(), key=lambda item: -item[1]),
                "tables": [summary(forest, plain), summary(forest, table)],
            }
            for (node, plain), (_, table) in zip(tables(forest), tables(forest, bigrams))
            if node.children
        ]
        last = {
            "node": 0,
            "count": f"{forest.count():,}",
            "tables": [
                [[n, kept, round(score, 2), 1] for n, (score, kept) in best.items()]
                for best in (best_of_each_length(forest), best_of_each_length(forest, bigrams))
            ],
        }
        words = [token.text for token in sentence.tokens]
        return {"tree": tree_json(forest.tree), "words": words, "steps": [*steps, last]}


def summary(forest: Forest, table: Table) -> list[list[Any]]:
    """For each length: the best entry's positions and score, and how many entries there are."""
    rows = []
    for length in sorted({key[2] for key in table}):
        entries = [entry for key, entry in table.items() if key[2] == length]
        score, kept = max(entries)
        positions = [i for i in forest.sentence.positions if kept >> i & 1]
        rows.append([length, positions, round(score, 2), len(entries)])
    return rows
