"""GPT-2 as a teacher: could a clause end here, or is the reader still waiting for something?"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from sentcomp_lite.network import batches
from sentcomp_lite.trees import Sentence

MODEL = "openai-community/gpt2"
# What follows a complete clause: a mark, a conjunction, or the start of an adjunct.
MARKS = [".", ",", ";", "?", '."', ',"']
WORDS = "and but when after because while before during last today yesterday despite since until"
EVEN = 0.02  # most sentences run on, so even this small a chance of ending earns a score of 0.5


def cut_points(sentence: Sentence) -> list[int]:
    """The words that come just before a phrase which the grammar might drop."""
    parents = [node for node in sentence.bare.nodes() if node.label in ("VP", "NP", "ADJP", "PP")]
    starts = {child.start for node in parents for child in node.children[1:] if child.children}
    return [start - 1 for start in sorted(starts) if sentence.is_word[start - 1]]


@cache
def load(bfloat16: bool) -> tuple[Any, Any]:
    tokenizer = AutoTokenizer.from_pretrained(MODEL, pad_token="<|endoftext|>")
    dtype = "bfloat16" if bfloat16 else "float32"
    return tokenizer, AutoModelForCausalLM.from_pretrained(MODEL, dtype=dtype)


@torch.no_grad()
def ending_scores(sentences: Sequence[Sentence], bfloat16: bool) -> list[torch.Tensor]:
    """At each cut point, a score from 0 to 1 for ending the clause there. Other tokens get -1."""
    tokenizer, model = load(bfloat16)
    endings = [tokenizer.encode(text)[0] for text in MARKS + [f" {w}" for w in WORDS.split()]]
    start = tokenizer.bos_token
    texts = [start + sentence.text for sentence in sentences]
    found = [torch.full([len(sentence.tokens)], -1.0) for sentence in sentences]
    for batch in batches(list(map(len, tokenizer(texts).input_ids)), 1500):
        pieces = tokenizer([texts[i] for i in batch], padding=True, return_tensors="pt")
        states = model.transformer(**pieces, use_cache=False).last_hidden_state
        points = [(row, k) for row, i in enumerate(batch) for k in cut_points(sentences[i])]
        last_pieces = [
            pieces.char_to_token(row, len(start) + sentences[batch[row]].tokens[k].end - 1)
            for row, k in points
        ]
        logits = model.lm_head(states[[row for row, _ in points], last_pieces]).float()
        for (row, k), chance in zip(points, logits.softmax(1)[:, endings].sum(1)):
            found[batch[row]][k] = chance / (chance + EVEN)
    return found
