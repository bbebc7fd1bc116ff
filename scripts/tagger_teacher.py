"""The tagger's teacher: RoBERTa, fine-tuned to say which words are kept."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import torch
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from roberta import UNITS, Roberta, Sentences
from sentcomp_lite import corpora
from sentcomp_lite.hybrid.words import PRONOUNS
from sentcomp_lite.text import Pair, align
from torch_network import adam, train
from training_text import recased, tokens

LESSONS = 70_000  # pairs of the large set to learn from, besides the whole of the small set
HINT_LAYER, HINTS = 6, 64

Example = tuple[list[str], list[int]]  # the words, and a 1 for each that is kept


class Labels(NamedTuple):
    """For each token, the probability that it is kept, and a summary of the teacher's state."""

    keep: torch.Tensor
    hints: torch.Tensor


def tagging_loss(
    logits: torch.Tensor, targets: Sequence[torch.Tensor], weights: torch.Tensor | float = 1.0
) -> torch.Tensor:
    """Weighted cross-entropy of logits [time, sentence, ...]. A target of -1 does not count."""
    wanted = pad_sequence(list(targets), padding_value=-1)
    counted = (wanted >= 0) * weights
    total = binary_cross_entropy_with_logits(logits, wanted, counted, reduction="sum")
    return total / counted.sum()


def cased_examples(pairs: Iterable[Pair]) -> list[Example]:
    found = []
    for long, short in pairs:
        words = tokens(long)
        if len(words) <= 90 and (kept := align(words, tokens(short))):
            found.append((words, [int(i in kept) for i in range(len(words))]))
    return found


def lowercased_examples() -> list[Example]:
    return [
        (recased(row), row["keep"])
        for row in corpora.google_lowercased()
        if len(row["tokens"]) <= 60 and "<unk>" not in row["tokens"] and not loses_its_subject(row)
    ]


def loses_its_subject(row: dict) -> bool:
    """True for "[Ford said] it will close", a fault of the lower-cased copy of the pairs.

    The real reference is "Ford will close", so the teacher should not learn from this one.
    """
    first = row["keep"].index(max(row["keep"]))
    return first > 0 and row["tokens"][first] in PRONOUNS


def trained_teacher(original: bool, bfloat16: bool) -> Roberta:
    """Fine-tune RoBERTa on both sets of pairs, and then once more on the small, cased one."""
    large = cased_examples(corpora.google_training()) if original else lowercased_examples()
    small = cased_examples(corpora.as_pairs(corpora.google("train")))
    examples = small + random.sample(large, LESSONS)
    sentences = [words for words, _ in examples]
    targets = [
        torch.tensor([k if any(map(str.isalnum, word)) else -1.0 for word, k in zip(*e)]).float()
        for e in examples
    ]
    teacher = Roberta({"keep": (UNITS, 1)}, bfloat16, frozen=3)
    head = teacher.heads["keep"]

    def loss(batch: list[int]) -> torch.Tensor:
        states = teacher([sentences[i] for i in batch])
        return tagging_loss(head(states[1:-1])[..., 0], [targets[i] for i in batch])

    optimizer = adam((teacher.encoder.parameters(), 8e-5), (head.parameters(), 5e-4))
    lessons = [range(len(examples)), range(len(small))]
    train(teacher, lessons, teacher.lengths(sentences), loss, lambda: "teacher", [optimizer], 800)
    return teacher


@torch.no_grad()
def teachers_labels(teacher: Roberta, sentences: Sentences) -> list[Labels]:
    """Label each sentence.

    One probability a word says little about why. The hints say more: they are the main
    directions (by PCA) of the teacher's states in a middle layer, each scaled to unit variance.
    """
    news = [tokens(example.source) for example in corpora.google("train")[:1500]]
    sample = torch.cat([s[1:-1] for b in teacher.encode(news, [HINT_LAYER]) for s in b.values()])
    variances, directions = torch.linalg.eigh(sample.T.cov())
    mean, projection = sample.mean(0), (directions / variances.sqrt())[:, -HINTS:]

    found = {}
    for batch in teacher.encode(sentences, [HINT_LAYER, -1]):
        for i, states in batch.items():
            middle, top = states[1:-1].split(UNITS, 1)
            keep = teacher.heads["keep"](top)[:, 0].sigmoid()
            found[i] = Labels(keep, ((middle - mean) @ projection).half())
    return [found[i] for i in range(len(sentences))]
