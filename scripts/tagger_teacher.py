"""The tagger's teacher: RoBERTa, fine-tuned to say which words are kept."""

from collections.abc import Sequence

import torch
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from roberta import UNITS, Roberta, Sentences
from torch_network import adam, train


def tagging_loss(logits: torch.Tensor, targets: Sequence[torch.Tensor]) -> torch.Tensor:
    """Cross-entropy of logits [time, sentence, ...]. A target of -1 does not count."""
    wanted = pad_sequence(list(targets), padding_value=-1)
    return binary_cross_entropy_with_logits(logits[wanted >= 0], wanted[wanted >= 0])


def teachers_probabilities(
    sentences: Sentences,
    targets: Sequence[torch.Tensor],
    lessons: Sequence[Sequence[int]],
    bfloat16: bool,
) -> list[torch.Tensor]:
    """Fine-tune RoBERTa on each epoch's `lessons`, and tag all the sentences with it."""
    teacher = Roberta({"keep": (UNITS, 1)}, bfloat16, frozen=3)
    head = teacher.heads["keep"]

    def loss(batch: list[int]) -> torch.Tensor:
        states = teacher([sentences[i] for i in batch])
        return tagging_loss(head(states[1:-1])[..., 0], [targets[i] for i in batch])

    optimizer = adam((teacher.encoder.parameters(), 8e-5), (head.parameters(), 5e-4))
    train(teacher, lessons, teacher.lengths(sentences), loss, lambda: "teacher", [optimizer], 800)

    head.requires_grad_(False)
    found = {
        i: head(states[1:-1])[:, 0].sigmoid()
        for batch in teacher.encode(sentences)
        for i, states in batch.items()
    }
    return [found[i] for i in range(len(sentences))]
