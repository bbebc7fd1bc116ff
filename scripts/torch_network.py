"""The PyTorch twin of `sentcomp_lite.network.Network`, and the loop that trains it."""

import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import numpy as np
import torch
from torch import nn
from torch.optim.lr_scheduler import LambdaLR

from sentcomp_lite.network import STOP, UNKNOWN, Features, Network, batches

WORD_VECTORS = "google-bert/bert-base-uncased"


class TorchNetwork(nn.Module):
    """Embeddings of the given sizes, two BiLSTM layers, and linear layers of the given shapes."""

    def __init__(
        self,
        vocabularies: Sequence[Sequence[str]],
        sizes: Sequence[int],
        hidden: int,
        heads: dict[str, tuple[int, int]],
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        self.vocabularies = vocabularies
        self.tables = nn.ModuleList(
            nn.Embedding.from_pretrained(0.3 * torch.randn(len(v) + STOP + 1, size), freeze=False)
            for v, size in zip(vocabularies, sizes, strict=True)
        )
        self.lstms = nn.ModuleDict(
            {
                f"{direction}{layer}": nn.LSTM(2 * hidden if layer else sum(sizes), hidden)
                for layer in range(2)
                for direction in ("forward_", "backward_")
            }
        )
        self.heads = nn.ModuleDict({name: nn.Linear(*shape) for name, shape in heads.items()})
        self.dropout = dropout

    def drop(self, x: torch.Tensor) -> torch.Tensor:
        """Dropout with one mask for all the positions of a sentence."""
        return x * nn.functional.dropout(torch.ones_like(x[:1]), self.dropout, self.training)

    def forward(self, sentences: Sequence[np.ndarray], unknown: float = 0.0) -> torch.Tensor:
        """States [time, sentence, unit] for embedding rows, hiding a share of the words."""
        rows = nn.utils.rnn.pad_sequence([torch.from_numpy(s).long() for s in sentences])
        words = rows[..., 0]
        words[(torch.rand(words.shape) < unknown) & (words > STOP)] = UNKNOWN
        lengths = torch.tensor([len(s) for s in sentences])
        times = torch.arange(len(rows))[:, None]
        mirror = (lengths - 1 - times) % len(rows), torch.arange(len(sentences))
        x = torch.cat([table(rows[..., f]) for f, table in enumerate(self.tables)], -1)
        for layer in range(2):
            x = self.drop(x)
            forward = self.lstms[f"forward_{layer}"](x)[0]
            backward = self.lstms[f"backward_{layer}"](x[mirror])[0][mirror]
            x = torch.cat([forward, backward], -1)
        return self.drop(x)

    def export(self) -> Network:
        """The same network in numpy."""
        weights = {f"embedding{f}": table.weight for f, table in enumerate(self.tables)}
        for name, lstm in self.lstms.items():
            name, order = name.replace("_", ""), gate_order(lstm)
            weights[f"{name}.weight"] = lstm.weight_ih_l0[order].T
            weights[f"{name}.recurrent"] = lstm.weight_hh_l0[order].T
            weights[f"{name}.bias"] = (lstm.bias_ih_l0 + lstm.bias_hh_l0)[order]
        arrays = {name: weight.detach().numpy().copy() for name, weight in weights.items()}
        return Network(self.vocabularies, arrays | linear_weights(self.heads))

    @torch.no_grad()
    def load(self, network: Network) -> None:
        """The reverse of `export`. A linear layer that the network lacks stays as it is."""
        weights = {name: torch.from_numpy(weight) for name, weight in network.weights.items()}
        for f, table in enumerate(self.tables):
            table.weight[:] = weights[f"embedding{f}"]
        for name, lstm in self.lstms.items():
            name, order = name.replace("_", ""), gate_order(lstm)
            lstm.weight_ih_l0[order] = weights[f"{name}.weight"].T
            lstm.weight_hh_l0[order] = weights[f"{name}.recurrent"].T
            lstm.bias_ih_l0[order], lstm.bias_hh_l0[:] = weights[f"{name}.bias"], 0
        for name, weight in self.heads.named_parameters():
            if name in weights:
                weight[:] = weights[name].t()

    def start_from(self, vectors: dict[str, np.ndarray]) -> None:
        """Set the word embeddings to pretrained vectors, where there are any."""
        table = self.tables[0].weight.data
        for row, word in enumerate(self.vocabularies[0], STOP + 1):
            table[row] = torch.from_numpy(vectors[word]) if word in vectors else 0.1 * table[row]


def gate_order(lstm: nn.LSTM) -> torch.Tensor:
    """PyTorch orders the gates input, forget, cell, output. We put the cell last."""
    return torch.arange(4 * lstm.hidden_size).reshape(4, -1)[[0, 1, 3, 2]].flatten()


def linear_weights(heads: nn.ModuleDict) -> dict[str, np.ndarray]:
    """Named linear layers, as `Network.linear` reads them."""
    return {
        f"{name}.{part}": weight.detach().numpy().T.copy()
        for name, head in heads.items()
        for part, weight in head.named_parameters()
    }


def word_vectors(size: int) -> dict[str, np.ndarray]:
    """BERT's input embeddings for whole words, cut to `size` dimensions by PCA."""
    from transformers import AutoModel, AutoTokenizer

    vocabulary = AutoTokenizer.from_pretrained(WORD_VECTORS).get_vocab()
    words = sorted(word for word in vocabulary if word.isascii() and word.isalpha())
    table = AutoModel.from_pretrained(WORD_VECTORS).get_input_embeddings().weight.detach()
    vectors = nn.functional.normalize(table[[vocabulary[word] for word in words]])
    vectors -= vectors.mean(0)
    vectors = vectors @ torch.linalg.eigh(vectors.T @ vectors)[1][:, -size:]
    return dict(zip(words, (0.5 * vectors / vectors.std()).numpy(), strict=True))


def vocabularies(
    sentences: Iterable[Sequence[Features]], least: int, known: Iterable[str]
) -> list[list[str]]:
    """Each feature's values that occur at least `least` times. The words include `known`."""
    counts = Counter(token for sentence in sentences for token in sentence)
    totals: list[Counter[str]] = [Counter() for _ in next(iter(counts))]
    for token, count in counts.items():
        for total, value in zip(totals, token, strict=True):
            total[value] += count
    totals[0].update(dict.fromkeys(known, least))
    return [sorted(value for value, n in total.items() if n >= least) for total in totals]


def adam(
    *groups: tuple[Iterable[nn.Parameter], float], decay: float = 0.01
) -> torch.optim.Optimizer:
    """AdamW, with a learning rate for each group of parameters."""
    parts = [{"params": parameters, "lr": rate} for parameters, rate in groups]
    return torch.optim.AdamW(parts, betas=(0.9, 0.98), weight_decay=decay, fused=True)


def train(
    network: nn.Module,
    epochs: Sequence[Sequence[int]],
    lengths: Sequence[int],
    loss: Callable[[list[int]], torch.Tensor],
    report: Callable[[], str],
    optimizers: Sequence[torch.optim.Optimizer],
    batch_tokens: int,
) -> None:
    """Minimise `loss`. Each epoch lists its examples; `report` is called after each."""
    plan = []
    for examples in epochs:
        shuffled = random.sample(list(examples), len(examples))
        groups = batches([lengths[i] for i in shuffled], batch_tokens)
        plan.append([[shuffled[i] for i in group] for group in groups])
        random.shuffle(plan[-1])
    steps = sum(map(len, plan))
    schedules = [
        LambdaLR(optimizer, lambda step: min((step + 1) / 100, 1, 1.5 * (1 - step / steps)))
        for optimizer in optimizers
    ]
    began = time.process_time()
    for number, epoch in enumerate(plan, 1):
        network.train()
        for batch in epoch:
            network.zero_grad()
            loss(batch).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            for schedule in schedules:
                schedule.optimizer.step()
                schedule.step()
        network.eval()
        minutes = (time.process_time() - began) / 60
        print(f"epoch {number}/{len(plan)}, {minutes:.1f} CPU min: {report()}", file=sys.stderr)


def seed_everything() -> None:
    """Make a run repeatable, and keep tiny floats from slowing it down."""
    random.seed(0)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
