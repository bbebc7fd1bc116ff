"""Sentences with no trees, as lists of tokens, for the teachers to label."""

import random
from itertools import groupby, islice

from sentcomp_lite import corpora
from sentcomp_lite.text import split_sentences, tokenize

NEWS, BROWN = 45_000, 30_000  # sentences
# MASC's speech and prose. Its "newspaper" is left out, since that holds the parser's test files.
MASC = """
    blog court-transcript debate-transcript essays face-to-face fiction govt-docs journal letters
    non-fiction technical telephone travel-guides
"""
# The lower-cased copy of the Google pairs hides numbers and rare words. These stand in for them.
STAND_INS = {"##": "12", "<unk>": "zzqx", "-lrb-": "(", "-rrb-": ")", "-lsb-": "[", "-rsb-": "]"}


def recased(row: dict) -> list[str]:
    """A lower-cased row's words, with capitals where its tags suggest them."""
    words = [STAND_INS.get(word, word) for word in row["tokens"]]
    return [
        word.capitalize() if i == 0 or tag.startswith("NNP") or word == "i" else word
        for i, (word, tag) in enumerate(zip(words, row["pos"]))
    ]


def tokens(text: str) -> list[str]:
    return [token.text for token in tokenize(text)]


def retokenized(words: list[str]) -> list[str]:
    return tokens(" ".join(word for word, _ in groupby(words)))  # Brown has "; ;"


def held_out_sentences() -> list[list[str]]:
    """Every second academic text of the Brown corpus, kept for testing the hybrid's grammar."""
    from nltk.corpus import brown

    return list(map(retokenized, brown.sents(brown.fileids("learned")[1::2])))


def unpaired_news() -> list[list[str]]:
    """Rural and science news from the Australian Broadcasting Corporation."""
    from nltk.corpus import abc

    found = (tokens(s) for line in abc.raw().splitlines() for s in split_sentences(line))
    return [words for words in found if 4 <= len(words) <= 60]


def unparsed_sentences(original: bool) -> list[list[str]]:
    """News from Google's training pairs, and other genres from the Brown corpus and MASC."""
    from nltk.corpus import brown, masc_tagged

    sample = random.Random(0).sample
    found = [tokens(example.source) for example in corpora.google("train")]
    if original:
        found += [tokens(pair.long) for pair in islice(corpora.google_training(), NEWS)]
    else:
        rows = [row for row in corpora.google_lowercased() if "<unk>" not in row["tokens"]]
        found += map(recased, sample(rows, NEWS))
    for words in [*sample(list(brown.sents()), BROWN), *masc_tagged.sents(categories=MASC.split())]:
        if "’" not in words:  # MASC cuts some words in three at a curly apostrophe
            found.append(retokenized(words))
    return [words for words in found if 4 <= len(words) <= 60]
