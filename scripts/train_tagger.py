"""Train the hybrid model's tagger, in two stages.

1. It learns from the references of all the Google pairs.
2. It copies two teachers. RoBERTa says which words to keep: a reference is one answer among
   several good ones, and the teacher's doubts say which others are. GPT-2 says where a clause
   could end.
"""

import argparse
import random
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
import torch

from ending_teacher import ending_scores
from sentcomp_lite import compress_many, corpora, storage
from sentcomp_lite.evaluation import mean_f1
from sentcomp_lite.hybrid import Hybrid
from sentcomp_lite.hybrid.tagger import Tags, features
from sentcomp_lite.hybrid.words import PRONOUNS
from sentcomp_lite.parser import parse_pairs, parse_sentences, shipped_parser
from sentcomp_lite.trees import Sentence, Tree
from tagger_teacher import tagging_loss, teachers_probabilities
from torch_network import TorchNetwork, adam, seed_everything, train, vocabularies, word_vectors
from training_text import STAND_INS, held_out_sentences, recased, unparsed_sentences

HIDDEN, SIZES = 160, (144, 8, 16, 16, 24, 16, 16)
LESSONS = 90_000  # pairs of the large set that RoBERTa learns from, besides the small set


class Stage(NamedTuple):
    epochs: int
    word_rate: float  # the learning rate of the word embeddings
    dropout: float
    unknown: float  # the share of words hidden


# At a higher rate, the embeddings of rare words would learn the references by heart.
REFERENCES = Stage(15, word_rate=1e-4, dropout=0.25, unknown=0.06)
TEACHERS = Stage(7, word_rate=1e-3, dropout=0.05, unknown=0.03)


def chunks(items: Iterable, size: int = 2000) -> Iterator[list]:
    items = iter(items)
    while chunk := list(islice(items, size)):
        yield chunk


def lowercased_examples() -> Iterator[tuple[Sentence, list[int]]]:
    rows = (row for row in corpora.google_lowercased() if len(row["tokens"]) <= 90)
    for chunk in chunks(rows):
        trees: list[Tree] = shipped_parser().parse_many([recased(row) for row in chunk])
        yield from zip(map(Sentence.from_tree, trees), (row["keep"] for row in chunk))


def cased_examples(pairs: Iterable) -> Iterator[tuple[Sentence, list[int]]]:
    for chunk in chunks(pair for pair in pairs if len(pair.long.split()) <= 90):
        for sentence, kept in parse_pairs(chunk):
            yield sentence, [i in kept for i in range(len(sentence.tokens))]


def loses_its_subject(words: Sequence[str], keep: torch.Tensor) -> bool:
    """True for "[Ford said] it will close", a fault of the lower-cased copy of the pairs.

    The real reference is "Ford will close", so the teacher should not learn from this one.
    """
    first = int(keep.argmax())
    return first > 0 and words[first].lower() in PRONOUNS


def ending_examples(original: bool, bfloat16: bool) -> Iterator[tuple[Sentence, torch.Tensor]]:
    held_out = {tuple(words) for words in held_out_sentences()}
    for chunk in chunks(w for w in unparsed_sentences(original) if tuple(w) not in held_out):
        parsed = map(Sentence.from_tree, shipped_parser().parse_many(chunk))
        sentences = [sentence for sentence in parsed if sentence.positions]
        yield from zip(sentences, ending_scores(sentences, bfloat16))


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--original", action="store_true", help="download the cased originals")
    options.add_argument("--bfloat16", action="store_true", help="quicker on recent processors")
    options.add_argument("--output", default=storage.SHIPPED / "hybrid.npz")
    arguments = options.parse_args()
    seed_everything()

    large = (
        cased_examples(corpora.google_training()) if arguments.original else lowercased_examples()
    )
    small = cased_examples(corpora.as_pairs(corpora.google("train")))
    texts, inputs, targets, sizes = [], [], [], []
    for examples in (large, small):
        for sentence, keep in examples:
            texts.append([sys.intern(token.text) for token in sentence.tokens])
            inputs.append([tuple(map(sys.intern, token)) for token in features(sentence)])
            targets.append(torch.from_numpy(np.where(sentence.is_word, keep, -1).astype("f4")))
        sizes.append(len(inputs))
    dev = corpora.google("dev")
    dev_sentences = parse_sentences(example.source for example in dev)

    vectors, hidden = word_vectors(SIZES[0]), STAND_INS["<unk>"]
    tables = vocabularies(inputs, 15, vectors)
    tables[0] = [word for word in tables[0] if word != hidden]
    network = TorchNetwork(tables, SIZES, HIDDEN, dict.fromkeys(Tags._fields, (2 * HIDDEN, 1)))
    network.start_from(vectors)
    lookup = network.export().rows
    rows, endings = list(map(lookup, inputs)), []
    del inputs
    for sentence, scores in ending_examples(arguments.original, arguments.bfloat16):
        rows.append(lookup(features(sentence)))
        endings.append(scores)

    def report() -> str:
        tagger = network.export()
        data = {"vocabularies": tagger.vocabularies}
        storage.save(arguments.output, "hybrid", data, tagger.to_arrays())
        outputs = [c.text for c in compress_many(dev_sentences, Hybrid(network=tagger))]
        return f"dev F1 {mean_f1(outputs, [example.references for example in dev]):.4f}"

    def learn(keep: list[torch.Tensor], examples: list[int], stage: Stage) -> None:
        wanted = [torch.stack([y, torch.full_like(y, -1)], 1) for y in keep]
        wanted += [torch.stack([torch.full_like(y, -1), y], 1) for y in endings]

        def loss(batch: list[int]) -> torch.Tensor:
            with torch.autocast("cpu", enabled=arguments.bfloat16):
                states = network([rows[i] for i in batch], stage.unknown)[1:-1].float()
            logits = torch.cat([head(states) for head in network.heads.values()], -1)
            return tagging_loss(logits, [wanted[i] for i in batch])

        network.dropout = stage.dropout
        words, *others = network.parameters()
        optimizer = adam(([words], stage.word_rate), (others, 3e-3), decay=0.05)
        plan = [examples] * stage.epochs
        train(network, plan, list(map(len, rows)), loss, report, [optimizer], 3000)

    pairs, cased = list(range(len(targets))), list(range(*sizes))
    unpaired = list(range(len(targets), len(rows)))
    learn(targets, pairs, REFERENCES)

    usable = [
        i
        for i, words in enumerate(texts[: sizes[0]])
        if len(words) <= 60
        and hidden not in map(str.lower, words)
        and not loses_its_subject(words, targets[i])
    ]
    lessons = [random.sample(usable, LESSONS) + cased, cased]
    taught = teachers_probabilities(texts, targets, lessons, arguments.bfloat16)
    taught = [torch.where(y < 0, y, p) for y, p in zip(targets, taught)]
    learn(taught, pairs + unpaired, TEACHERS)


if __name__ == "__main__":
    main()
