"""Train the hybrid model's tagger to copy two teachers, and then on the references.

RoBERTa, fine-tuned on the Google pairs, says which words to keep. A reference is one answer among
several good ones, and the teacher's doubts say which others are. GPT-2 says where a clause could
end. Neither needs a reference to label a sentence, so the tagger can learn from any text.
"""

import argparse
import random
import sys
from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from ending_teacher import ending_scores
from restoring import Restorer
from sentcomp_lite import corpora, storage
from sentcomp_lite.hybrid.tagger import features
from sentcomp_lite.network import Features, Network
from sentcomp_lite.parser import parse_sentences
from tagger_references import learn_from_references, reference_pairs
from tagger_student import HIDDEN, LONGEST, SIZES, UNKNOWN, parsed, student
from tagger_teacher import HINTS, tagging_loss, teachers_labels, trained_teacher
from torch_network import adam, seed_everything, train, vocabularies, word_vectors
from training_text import held_out_sentences, tokens, unpaired_news, unparsed_sentences

EPOCHS = 6
OTHERS = 120_000  # sentences for RoBERTa alone to label

Words = tuple[str, ...]


def transfer_set(original: bool) -> tuple[list[Words], list[Words]]:
    """The sentences for both teachers to label, and those for RoBERTa alone."""
    if original:
        news = [tokens(pair.long) for pair in corpora.google_training()]
    else:
        restorer = Restorer(parse_sentences(example.source for example in corpora.google("train")))
        news = list(map(restorer.restore, corpora.google_lowercased()))
    both = set(map(tuple, unparsed_sentences(original))) - set(map(tuple, held_out_sentences()))
    others = {tuple(words) for words in news + unpaired_news() if len(words) <= LONGEST}
    return sorted(both), random.sample(sorted(others - both), OTHERS)


def train_student(
    inputs: Sequence[Sequence[Features]],
    targets: Sequence[torch.Tensor],
    hints: Sequence[torch.Tensor],
    bfloat16: bool,
) -> Network:
    """Learn the targets [token, tag], and to predict the hints [token, unit]."""
    vectors = word_vectors(SIZES[0])
    network = student(vocabularies(inputs, 15, vectors), ["keep", "ending"])
    network.start_from(vectors)
    guess_hints = nn.Linear(2 * HIDDEN, HINTS)  # for training only
    rows: list[np.ndarray] = list(map(network.export().rows, inputs))

    def loss(batch: list[int]) -> torch.Tensor:
        with torch.autocast("cpu", enabled=bfloat16):
            states = network([rows[i] for i in batch], UNKNOWN)[1:-1].float()
        logits = torch.cat([head(states) for head in network.heads.values()], -1)
        wanted = nn.utils.rnn.pad_sequence([hints[i] for i in batch], padding_value=torch.nan)
        errors = (guess_hints(states) - wanted)[~wanted.isnan()]
        return tagging_loss(logits, [targets[i] for i in batch]) + errors.square().mean()

    both = nn.ModuleList([network, guess_hints])
    words, *others = both.parameters()
    optimizer = adam(([words], 1e-3), (others, 3e-3), decay=0.05)
    plan, lengths = [range(len(rows))] * EPOCHS, list(map(len, rows))
    train(both, plan, lengths, loss, lambda: "student", [optimizer], 3000)
    return network.export()


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--original", action="store_true", help="download the cased originals")
    options.add_argument("--bfloat16", action="store_true", help="quicker on recent processors")
    options.add_argument("--output", default=storage.SHIPPED / "hybrid.npz")
    arguments = options.parse_args()
    seed_everything()

    teacher = trained_teacher(arguments.original, arguments.bfloat16)
    both, others = transfer_set(arguments.original)
    labels = teachers_labels(teacher, both + others)

    inputs, is_word, endings = [], [], []
    for texts in both, others:
        for sentences in parsed(texts):
            inputs += [[tuple(map(sys.intern, f)) for f in features(s)] for s in sentences]
            is_word += [torch.tensor(sentence.is_word) for sentence in sentences]
            if texts is both:
                endings += ending_scores(sentences, arguments.bfloat16)
    endings += [torch.full([len(words)], -1.0) for words in others]
    targets = [
        torch.stack([label.keep.where(mask, -1), ending], 1)
        for label, mask, ending in zip(labels, is_word, endings, strict=True)
    ]
    tagger = train_student(inputs, targets, [label.hints for label in labels], arguments.bfloat16)
    tagger = learn_from_references(tagger, reference_pairs(arguments.original))
    data = {"vocabularies": tagger.vocabularies}
    storage.save(arguments.output, "hybrid", data, tagger.to_arrays())


if __name__ == "__main__":
    main()
