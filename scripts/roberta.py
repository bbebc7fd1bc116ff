"""RoBERTa as a teacher: a network too large to ship, which labels text for a small one."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import nn
from transformers import AutoModel, AutoTokenizer

from sentcomp_lite.network import batches

MODEL = "FacebookAI/roberta-base"
LAYERS, UNITS = 9, 768  # 9 of its 12 layers, to save time
QUOTES = {"``": '"', "''": '"', "`": "'"}

Sentences = Sequence[Sequence[str]]


class Roberta(nn.Module):
    """The encoder and linear layers of the given shapes. The lowest layers may be `frozen`."""

    def __init__(self, heads: dict[str, tuple[int, int]], bfloat16: bool, frozen: int = 0) -> None:
        super().__init__()
        self.bfloat16 = bfloat16
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL, add_prefix_space=True)
        self.encoder = AutoModel.from_pretrained(
            MODEL,
            num_hidden_layers=LAYERS,
            add_pooling_layer=False,
            attn_implementation="eager",  # quicker on short sentences
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        for part in self.encoder.embeddings, *self.encoder.encoder.layer[:frozen]:
            part.requires_grad_(False)
        self.heads = nn.ModuleDict({name: nn.Linear(*shape) for name, shape in heads.items()})

    def pieces(self, sentences: Sentences, **options: Any) -> Any:
        plain = [[QUOTES.get(word, word) for word in words] for words in sentences]
        return self.tokenizer(plain, is_split_into_words=True, **options)

    def lengths(self, sentences: Sentences) -> list[int]:
        return [len(ids) for ids in self.pieces(sentences).input_ids]

    def forward(self, sentences: Sentences, layers: Sequence[int] = (-1,)) -> torch.Tensor:
        """States [time, sentence, unit]: the start, each word's last piece, and the end.

        The units of the chosen layers stand side by side.
        """
        pieces = self.pieces(sentences, padding=True, return_tensors="pt")
        with torch.autocast("cpu", enabled=self.bfloat16):
            by_layer = self.encoder(**pieces, output_hidden_states=True).hidden_states
        states = torch.cat([by_layer[layer] for layer in layers], -1).float()
        chosen = []
        for row, state in enumerate(states):
            last = {word: i for i, word in enumerate(pieces.word_ids(row)) if word is not None}
            chosen.append(state[[0, *last.values(), max(last.values()) + 1]])
        return nn.utils.rnn.pad_sequence(chosen)

    @torch.no_grad()
    def encode(
        self, sentences: Sentences, layers: Sequence[int] = (-1,)
    ) -> Iterator[dict[int, torch.Tensor]]:
        """The states [token, unit] of each sentence by its index, a batch at a time."""
        for batch in batches(self.lengths(sentences), 1500):
            padded = self([sentences[i] for i in batch], layers)
            yield {i: padded[: len(sentences[i]) + 2, column] for column, i in enumerate(batch)}
