"""The share of the default model's outputs that are grammatical, by a language model's labels.

grammar_labels.tsv knows each output by a hash, so it holds no corpus text. When the model
changes, run `python -m results.grammaticality` in scripts/ to print the outputs that have no
label, and add a row for each.
"""

import csv
import hashlib
import random
import re
from pathlib import Path

import sentcomp_lite as sc
from sentcomp_lite import corpora
from sentcomp_lite.text import detokenize
from training_text import held_out_sentences

RATES = {"The model's choice": None, "0.3": 0.3, "0.5": 0.5, "0.7": 0.7}
SEED = 14  # each lower seed gave a sample that was read while the grammar was being written
BROWN_CODES = re.compile(r"\bA[fj]\b|\*\*|\.\.")  # for formulas, symbols and abbreviations
METHOD = """
For each genre, 100 random sentences of 12 to 50 words, none of which a rule was written to fit:
news from NTREX; speech from the Broadcast corpus and GUM's held-out e-sports commentaries;
and academic prose from the Brown corpus, about half of which the parser saw in training,
with its teacher's trees.
One threshold, on where a clause may end, was prompted by them and set on other text.
A quarter are compressed at each rate, with the guard on.
The outputs are model-labelled: a language model, which also wrote the grammar, read each, and
checked the doubtful ones against their sources.
An output counts as grammatical if the deletions introduced no fault of syntax or
punctuation. It may still be vague, or keep a fault that its source had.
"""


def whole(sentences: list[str], most: int = 50) -> list[str]:
    return [s for s in sentences if 12 <= len(s.split()) <= most and s[-1] in '.?!"”']


def unseen(sentences: list[str], seeds: range) -> list[str]:
    """The sentences outside the samples that these seeds gave."""
    for seed in seeds:
        seen = random.Random(seed).sample(whole(sentences, 50 if seed else 40), 100)
        sentences = [s for s in sentences if s not in seen]
    return sentences


def genres() -> dict[str, list[str]]:
    news = [sentence for story in corpora.ntrex().values() for sentence in story]
    broadcast = [detokenize(example.source.split()) for example in corpora.broadcast()]
    commentary = [s for d in corpora.gum_documents() if d.genre == "esports" for s in d.sentences]
    academic = map(detokenize, held_out_sentences())
    readable = [s for s in academic if s[0].isupper() and not BROWN_CODES.search(s)]
    return {
        "News": unseen(news, range(SEED)),
        "Speech": unseen(broadcast, range(8)) + commentary,
        "Academic": unseen(readable, range(6, SEED)),
    }


def outputs() -> list[dict]:
    with Path(__file__).with_name("grammar_labels.tsv").open(encoding="utf-8") as file:
        labels = {row["output"]: row["grammatical"] for row in csv.DictReader(file, delimiter="\t")}
    found = []
    for genre, sentences in genres().items():
        sample = random.Random(SEED).sample(whole(sentences), 100)
        for source, rate in zip(sample, list(RATES) * 25):
            result = sc.compress(source, rate=RATES[rate])
            key = hashlib.sha256(result.text.encode()).hexdigest()[:8]
            row = {"Genre": genre, "Rate": rate, "result": result, "key": key}
            found.append(row | {"label": labels.get(key)})
    return found


def shares(rows: list[dict], column: str) -> list[dict]:
    groups: dict[str, list[bool]] = {}
    for row in rows:
        groups.setdefault(row[column], []).append(row["label"] == "yes")
    return [
        {column: name, "Outputs": len(good), "Grammatical": sum(good) / len(good)}
        for name, good in groups.items()
    ]


def measure() -> dict:
    rows = outputs()
    if missing := sum(row["label"] is None for row in rows):
        raise SystemExit(f"{missing} outputs have no label. {__file__} says what to do.")
    everything = shares([row | {"Genre": "All"} for row in rows], "Genre")
    return {
        "method": METHOD.strip(),
        "rows": shares(rows, "Genre") + everything,
        "by_rate": shares(rows, "Rate"),
    }


if __name__ == "__main__":
    for row in outputs():
        if row["label"] is None:
            print(f"{row['key']}  {row['result'].source}\n          {row['result'].text}")
