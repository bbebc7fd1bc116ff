"""The share of the default model's outputs that are grammatical, by a language model's labels.

grammar_labels.tsv knows each output by a hash, so it holds no corpus text. When the model
changes, run `python -m results.grammaticality` in scripts/ to print the outputs that have no
label, and add a row for each.
"""

import csv
import hashlib
import random
import re
from collections.abc import Iterable
from itertools import cycle
from pathlib import Path

import sentcomp_lite as sc
from sentcomp_lite import corpora
from sentcomp_lite.text import detokenize, split_sentences
from training_text import held_out_sentences

RATES = {"The model's choice": None, "0.3": 0.3, "0.5": 0.5, "0.7": 0.7}
SEED = 3  # smaller seeds gave samples that were read while the grammar was being written
BROWN_CODES = re.compile(r"\bA[fj]\b|\*\*|\.\.")  # for formulas, symbols and abbreviations
METHOD = """
For each genre, 100 random sentences of 12 to 50 words, none of which a rule was written to fit:
news from the Written corpus; speech, half scripted (State of the Union addresses) and half
telephone conversation with every stumble transcribed (Switchboard);
and academic prose from the Brown corpus, about half of which the parser saw in training,
with its teacher's trees.
A quarter are compressed at each rate, with the guard on.
The outputs are model-labelled: a language model, which also wrote the grammar, read each, and
checked the doubtful ones against their sources.
An output counts as grammatical if the deletions introduced no fault of syntax or
punctuation. It may still be vague, or keep a fault that its source had.
"""


def whole(sentences: Iterable[str]) -> list[str]:
    return [s for s in sentences if 12 <= len(s.split()) <= 50 and s[-1] in '.?!"”']


def unread(sentences: list[str], seeds: range, size: int) -> list[str]:
    """The sentences outside the samples that these seeds gave."""
    for seed in seeds:
        read = random.Random(seed).sample(sentences, size)
        sentences = [s for s in sentences if s not in read]
    return sentences


def sources() -> dict[tuple[str, str], list[str]]:
    """The sentences of each (genre, source)."""
    from nltk.corpus import state_union, switchboard

    calls = list(switchboard.discourses())[1::2]  # the rules were written to fit the others
    addresses = [state_union.raw(name) for name in state_union.fileids() if name >= "1990"]
    academic = map(detokenize, held_out_sentences())
    academic = whole(s for s in academic if s[0].isupper() and not BROWN_CODES.search(s))
    return {
        ("News", "Written"): whole(detokenize(e.source.split()) for e in corpora.written()),
        ("Speech", "State of the Union"): whole(
            s for text in addresses for line in text.splitlines() for s in split_sentences(line)
        ),
        ("Speech", "Switchboard"): whole(
            s for call in calls for turn in call for s in split_sentences(detokenize(turn))
        ),
        ("Academic", "Brown"): unread(academic, range(6, 15), 100),  # Brown has had more samples
    }


def outputs() -> list[dict]:
    with Path(__file__).with_name("grammar_labels.tsv").open(encoding="utf-8") as file:
        labels = {row["output"]: row["grammatical"] for row in csv.DictReader(file, delimiter="\t")}
    found = []
    rates = cycle(RATES)
    for (genre, source), sentences in sources().items():
        size = 50 if genre == "Speech" else 100
        sample = random.Random(SEED).sample(unread(sentences, range(SEED), size), size)
        for sentence, rate in zip(sample, rates):
            result = sc.compress(sentence, rate=RATES[rate])
            key = hashlib.sha256(result.text.encode()).hexdigest()[:8]
            row = {"Genre": genre, "Source": source, "Rate": rate, "result": result}
            found.append(row | {"key": key, "label": labels.get(key)})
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
        "by_source": shares(rows, "Source"),
        "by_rate": shares(rows, "Rate"),
    }


if __name__ == "__main__":
    for row in outputs():
        if row["label"] is None:
            print(f"{row['key']}  {row['result'].source}\n          {row['result'].text}")
