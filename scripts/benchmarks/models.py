"""The models, called as functions."""

import warnings
from functools import partial
from itertools import batched, product

import sentcomp_lite as sc
from sentcomp_lite import corpora
from sentcomp_lite.api import model_class
from sentcomp_lite.evaluation import llmlingua

from .timing import seconds

MODELS = ("hybrid", "decision", "noisy-channel")


def batches() -> list[dict]:
    """From raw text to text on the 1,000 Google test sentences, with default settings, so
    parsing and the guard are included. The noisy channel and the hybrid model find the best
    compression of every length. LLMLingua-2 runs in PyTorch, in batches of 16 sorted by length.
    The last two columns give 100 of the sentences one at a time. Each model is loaded beforehand.
    Times are CPU seconds, and the systems take turns at 250 sentences, so that a machine whose
    speed drifts slows them all alike."""
    texts = [example.source for example in corpora.google("test")]

    def peer(batch: list[str]) -> list[str]:
        return list(map(llmlingua.top_words, batch, llmlingua.word_scores(batch)))

    def ours(model: str, batch: list[str]) -> list[str]:
        return [result.text for result in sc.compress_many(batch, model)]

    systems = {"LLMLingua-2": peer} | {model: partial(ours, model) for model in MODELS}
    for run in systems.values():
        run(["The model is loaded before the clock starts."])
    times = {name: [0.0, 0.0] for name in systems}
    for turn, (name, run) in product(map(list, batched(texts, 250)), systems.items()):
        times[name][0] += seconds(partial(run, turn), 1) / len(texts)
        times[name][1] += sum(seconds(partial(run, [text]), 1) for text in turn[:25]) / 100
    return [
        {
            "System": name,
            "Sentences a second": 1 / together,
            "Times as fast": times["LLMLingua-2"][0] / together,
            "Alone, ms": 1000 * alone,
            "Alone, times as fast": times["LLMLingua-2"][1] / alone,
        }
        for name, (together, alone) in times.items()
    ]


def training() -> list[dict]:
    """CPU seconds for `fit` on Google training pairs, parsing included. For the hybrid model
    this refits the last layer only."""
    pairs = corpora.as_pairs(corpora.google("train"))
    rows = []
    with warnings.catch_warnings(action="ignore"):  # a few pairs are not deletions
        for name in MODELS:
            model_class(name)().fit(pairs[-20:])  # imports are not timed
            fits = {n: partial(model_class(name)().fit, pairs[:n]) for n in (200, 2000)}
            rows.append({"Model": name} | {f"{n:,} pairs": seconds(f, 1) for n, f in fits.items()})
    return rows
