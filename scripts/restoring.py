"""Make the lower-cased copy of the Google pairs look like real news again.

That copy hides every number and rare word. A tagger trained on it alone would never meet "3-0",
"42-year-old" or "BBC". The words put in here are likely ones, not the true ones, so the result is
for a teacher to label.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence

from sentcomp_lite.trees import Sentence
from training_text import recased


class Restorer:
    """Takes numbers, rare words and spellings from cased sentences."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.choose = random.Random(0).choice
        counts = Counter(token.text for sentence in sentences for token in sentence.tokens)
        self.spellings = {word.lower(): word for word, _ in reversed(counts.most_common())}
        self.numbers: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        self.rare: defaultdict[str, list[str]] = defaultdict(list)  # by tag
        for sentence in sentences:
            for i, leaf in enumerate(sentence.leaves):
                if any(map(str.isdigit, leaf.word)):
                    for context in contexts(sentence.words, i):
                        self.numbers[context].append(leaf.word)
                elif counts[leaf.word] == 1:
                    self.rare[leaf.label].append(leaf.word)

    def restore(self, row: dict) -> list[str]:
        """A row's words, with capitals, and with the hidden ones filled in."""
        words = recased(row)
        for i, (word, tag) in enumerate(zip(row["tokens"], row["pos"], strict=True)):
            if word == "##":
                known = next(c for c in contexts(row["tokens"], i) if c in self.numbers)
                words[i] = self.choose(self.numbers[known])
            elif word == "<unk>":
                words[i] = self.choose(self.rare.get(tag) or self.rare["NNP"])
            elif tag.startswith(("NNP", "JJ")) and self.spellings.get(word, word) != word:
                words[i] = self.spellings[word]
        return words


def contexts(words: Sequence[str], i: int) -> list[tuple[str, ...]]:
    """What surrounds a word, from the most telling to nothing at all."""
    before, after = " ".join(words[i - 1 : i]), " ".join(words[i + 1 : i + 2])
    return [("between", before, after), ("before", after), ("after", before), ()]
