"""A rule's expansion templates, for chapter 4."""

from typing import Any

from ..noisy_channel.model import shipped, show
from ..noisy_channel.pcfg import Rule
from .bridge import Widget, tree_json
from .reading import read_sentence

SHOWN = 8


def templates(short: Rule) -> dict[str, Any]:
    """How often a rule occurred in short trees, and the commonest rules that it grew into."""
    channel = shipped().channel
    found = channel.expansions(short)
    rows = [(show(long), channel.counts[short, long], p) for long, p in found[:SHOWN]]
    if rest := found[SHOWN:]:
        count = sum(channel.counts[short, long] for long, _ in rest)
        rows.append((f"{len(rest)} more", count, sum(p for _, p in rest)))
    return {"rule": show(short), "seen": channel.totals[short], "rows": rows}


class ExpansionsWidget(Widget):
    """Choose a phrase of a short sentence, and see how the channel might lengthen it."""

    prompt = "Your own short sentence"

    def compute(self, text: str) -> dict[str, Any]:
        tree = read_sentence(text).bare
        nodes = [templates(node.rule()) if node.children else None for node in tree.nodes()]
        return {"tree": tree_json(tree), "nodes": nodes}
