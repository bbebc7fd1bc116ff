"""The tagger's second stage: it learns from the references, and from where they leave gaps.

A reference is one good answer among several. So the target for keeping a word is mostly what the
tagger already believes, moved part of the way towards the reference.
"""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch

from ending_teacher import cut_points
from restoring import Restorer
from sentcomp_lite import corpora
from sentcomp_lite.hybrid.tagger import Tags, features
from sentcomp_lite.network import Network, batches
from sentcomp_lite.parser import parse_sentences
from sentcomp_lite.trees import Sentence
from tagger_student import LONGEST, UNKNOWN, dev_f1, parsed, student
from tagger_teacher import Example, cased_examples, loses_its_subject, tagging_loss
from torch_network import TorchNetwork, adam, train

# More pairs, more passes and a larger share all lowered the dev loss, and none raised dev F1.
PAIRS = 100_000  # from the large set
SHARE = 0.2  # the reference's share of the target for keeping a word
KEEP, GAP_BEFORE, GAP_AFTER, ENDING = range(len(Tags._fields))
WEIGHTS = torch.tensor([1.0, 0.5, 0.5, 1.0])
NO_LABEL = -1


class Lesson(NamedTuple):
    """A pair, as embedding rows [token, feature] and answers [token, tag]."""

    rows: np.ndarray
    answers: np.ndarray


def reference_pairs(original: bool) -> list[Example]:
    """The small cased set, then a sample of the large one."""
    small = corpora.google("train")
    if original:
        large = cased_examples(corpora.google_training())
    else:
        restorer = Restorer(parse_sentences(example.source for example in small))
        rows = [row for row in corpora.google_lowercased() if len(row["tokens"]) <= LONGEST]
        large = [(restorer.restore(row), trusted_labels(row)) for row in rows]
    return cased_examples(corpora.as_pairs(small)) + random.sample(large, PAIRS)


def trusted_labels(row: dict) -> list[int]:
    """A lower-cased row's labels, less those up to the pronoun in "[Ford said] it will close"."""
    doubted = row["keep"].index(1) + 1 if loses_its_subject(row) else 0
    return [NO_LABEL] * doubted + row["keep"][doubted:]


def answers(sentence: Sentence, keep: Sequence[int]) -> np.ndarray:
    """A reference's answers [token, tag]. Only a kept word says where the gaps are."""
    found = np.full((len(keep), len(Tags._fields)), NO_LABEL, np.float32)
    words = list(sentence.positions)
    kept = np.array(keep)[words]
    left, right = kept[:-1], kept[1:]
    found[words, KEEP] = kept
    found[words[1:], GAP_BEFORE] = np.where((right == 1) & (left >= 0), 1 - left, NO_LABEL)
    found[words[:-1], GAP_AFTER] = np.where((left == 1) & (right >= 0), 1 - right, NO_LABEL)
    found[cut_points(sentence), ENDING] = 0  # marks the place: the tagger gives the answer
    return found


def lessons(tagger: Network, pairs: Sequence[Example]) -> Iterator[Lesson]:
    sentences = (sentence for chunk in parsed(words for words, _ in pairs) for sentence in chunk)
    for sentence, (_, keep) in zip(sentences, pairs, strict=True):
        yield Lesson(tagger.rows(features(sentence)), answers(sentence, keep))


def logits(network: TorchNetwork, batch: Sequence[Lesson], unknown: float = 0.0) -> torch.Tensor:
    states = network([lesson.rows for lesson in batch], unknown)[1:-1]
    return torch.cat([head(states) for head in network.heads.values()], -1)


@torch.no_grad()
def targets(network: TorchNetwork, course: Sequence[Lesson]) -> list[torch.Tensor]:
    """The answers, mixed with the network's own probabilities."""
    trust = torch.tensor([SHARE, 1, 1, 0])
    found = [torch.from_numpy(lesson.answers) for lesson in course]
    for batch in batches([len(lesson.rows) for lesson in course], 4000):
        beliefs = logits(network.eval(), [course[i] for i in batch]).sigmoid()
        for i, belief in zip(batch, beliefs.unbind(1), strict=True):
            found[i] = belief[: len(found[i])].lerp(found[i], trust).where(found[i] >= 0, NO_LABEL)
    return found


def learn_from_references(tagger: Network, pairs: Sequence[Example]) -> Network:
    """The tagger after one pass over the pairs, with two new outputs for the gaps."""
    course = list(lessons(tagger, pairs))
    network = student(tagger.vocabularies, Tags._fields)
    network.load(tagger)
    wanted = targets(network, course)

    def loss(batch: list[int]) -> torch.Tensor:
        found = logits(network, [course[i] for i in batch], UNKNOWN)
        return tagging_loss(found, [wanted[i] for i in batch], WEIGHTS)

    body = [*network.tables.parameters(), *network.lstms.parameters()]
    optimizer = adam((body, 7e-4), (network.heads.parameters(), 3e-3))
    plan, lengths = [range(len(course))], [len(lesson.rows) for lesson in course]
    train(network, plan, lengths, loss, lambda: dev_f1(network.export()), [optimizer], 2500)
    return network.export()
