"""The noisy channel's factors as words are removed, for chapters 3 and 4."""

from typing import Any

from ..api import compress
from ..noisy_channel.bigrams import EOS
from ..noisy_channel.channel import FLOOR
from ..noisy_channel.model import shipped, show
from ..noisy_channel.pcfg import UNSEEN, Rule, rule_at, top_rule
from ..parser import parse_pairs
from ..trees import Sentence
from .bridge import Widget, tree_json
from .reading import read_sentence


def shortens(short: Rule, long: Rule) -> bool:
    """Whether deleting some children of one rule, or none, gives the other."""
    rest = iter(long[1])
    return short[0] == long[0] and all(label in rest for label in short[1])


def probabilities(sentence: Sentence) -> dict[str, Any]:
    """Every probability that any compression of the sentence could need."""
    model, tree = shipped(), sentence.bare
    longs = {top_rule(tree), *map(rule_at, tree.nodes())}
    rules = [r for r in model.pcfg.counts if any(shortens(r, long) for long in longs)]
    words = [sentence.words[i] for i in sentence.positions]
    return {
        "tree": tree_json(tree),
        "words": words,
        "wordRules": [show(rule_at(leaf)) for leaf in tree.leaves()],
        "bigrams": model.bigrams.probabilities([EOS, *words]),
        "rules": {show(rule): model.pcfg.probability(rule) for rule in rules},
        "templates": {
            f"{show(long)} | {show(short)}": model.channel.probability(short, long)
            for short, long in model.channel.counts
            if long in longs
        },
        "unseen": UNSEEN,
        "floor": FLOOR,
    }


class SourceWidget(Widget):
    """Each factor of the source model's score for the words that are kept."""

    def compute(self, text: str) -> dict[str, Any]:
        return probabilities(read_sentence(text))


class ComparisonWidget(Widget):
    """Two compressions, factor by factor. Each may be named after a bar.

    Otherwise the first is the model's own at half the length, and the second keeps everything.
    """

    prompt = "Your own sentence | compression A | compression B (both optional)"

    def compute(self, text: str) -> dict[str, Any]:
        long, *named = (part.strip() for part in text.split("|", 2))
        sentence = read_sentence(long)
        defaults = [compress(sentence, shipped(), rate=0.5, guard=False).text, long]
        shorts = [short or default for short, default in zip([*named, "", ""], defaults)]
        kept = [parse_pairs([(sentence, short)])[0][1] for short in shorts]
        sides = [[i in side for i in sentence.positions] for side in kept]
        return probabilities(sentence) | {"sides": sides}
