"""The summariser against the lead baseline and sumy's LSA, and the sentence splitter.

Every system gets the corpus's own sentences and the same cap on words. `lead` and `sumy` fill it
as ours does: down their ranking, taking each sentence that still fits.

`sets[NAME]` has `documents`, `cap`, `measure` and, for each of `systems`, `score` (that measure of
ROUGE-1) with its 95% interval `low` to `high`, `rouge2`, `rougeL` (the same measure), mean `words`,
`of_lead` (score over the lead's) and `p_sumy` (paired permutation test against sumy).
- gum: GUM's test and test2 documents against the summaries that people wrote. F-measure.
- gum_news: all 24 GUM news documents, since the test part has only two. The other 22 were used
  in choosing the defaults, so this set is not held out.
- ntrex_en, ntrex_cs: the news stories but every third. Czech has no human summaries, so each
  story's first line, its headline, is held out as the reference. Recall.
The defaults (weighting, rank, lead bonus) were chosen on GUM's train and dev documents and every
third NTREX story. `paper` is ours with no lead bonus and no compression, `gong-liu` the same with
that selection, `extract` the defaults without compression, and `compressed` the defaults.
sumy gets our stop words and stemmer, since its own tokeniser needs a download. Its ties go to the
earlier sentence.

`splitting[NAME]` is the precision and recall of sentence ends, with a document's sentences joined
by spaces, which leaves headings unmarked. The splitter's rules were written with NTREX in view;
gum (test) and ud_czech (test) are held out.
"""

import random
import warnings
from collections.abc import Callable, Iterable
from functools import cache
from itertools import accumulate
from statistics import fmean
from types import SimpleNamespace

import numpy as np
from rouge_score.rouge_scorer import RougeScorer

from sentcomp_lite.corpora.documents import gum_documents, ntrex, ud_czech
from sentcomp_lite.evaluation import bootstrap_interval, paired_test
from sentcomp_lite.evaluation.metrics import ROUGE, words
from sentcomp_lite.lsa import summarize
from sentcomp_lite.text.languages import load_language
from sentcomp_lite.text.sentences import split_sentences

CAP = 60  # GUM's summaries have at most 380 characters, which is about 60 words
Case = tuple[list[str], list[str]]  # a document's sentences, and its references


def sumy_ranking(sentences: list[str], language: str) -> list[int]:
    """All the sentences by sumy's LSA score, the best first."""
    import snowballstemmer
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.summarizers.lsa import LsaSummarizer

    class Ranker(LsaSummarizer):
        @staticmethod
        def _get_best_sentences(sentences, count, rating):
            # Many scores tie. Unrounded, the processor's rounding errors would decide the order.
            scores = np.round([rating(s) for s in sentences], 8)
            return np.argsort(-scores, kind="stable").tolist()

    lists = load_language(language)
    ranker = Ranker(cache(snowballstemmer.stemmer(lists.stemmer).stemWord))
    ranker.stop_words = lists.stop_words
    tokenizer = SimpleNamespace(to_words=words)
    document = ObjectDocumentModel([Paragraph([Sentence(s, tokenizer) for s in sentences])])
    with warnings.catch_warnings(action="ignore"):
        return ranker(document, len(sentences))


def take(sentences: list[str], ranking: Iterable[int], room: int) -> str:
    chosen = []
    for j in ranking:
        if len(sentences[j].split()) <= room:
            chosen.append(j)
            room -= len(sentences[j].split())
    return " ".join(sentences[j] for j in sorted(chosen))


def ours(**options: object) -> Callable[[list[str], str], str]:
    return lambda sentences, language: summarize([sentences], CAP, language, **options).text


SYSTEMS = {
    "lead": lambda s, language: take(s, range(len(s)), CAP),
    "random": lambda s, language: take(s, random.Random(s[0]).sample(range(len(s)), len(s)), CAP),
    "sumy": lambda s, language: take(s, sumy_ranking(s, language), CAP),
    "gong-liu": ours(compress=False, lead_bonus=0, method="gong-liu"),
    "paper": ours(compress=False, lead_bonus=0),
    "extract": ours(compress=False),
    "compressed": ours(),
}


def headlines(language: str) -> list[Case]:
    stories = [story for i, story in enumerate(ntrex(language).values()) if i % 3]
    return [(story[1:], story[:1]) for story in stories if len(story) > 5]


def rouge(outputs: list[str], cases: list[Case], measure: str) -> dict[str, np.ndarray]:
    """Each document's scores, averaged over its references."""
    scorer = RougeScorer(ROUGE, tokenizer=SimpleNamespace(tokenize=words))
    scores = [[scorer.score(r, text) for r in refs] for text, (_, refs) in zip(outputs, cases)]
    return {
        name: np.array([fmean(getattr(s[name], measure) for s in each) for each in scores])
        for name in ROUGE
    }


def compare(cases: list[Case], language: str, measure: str) -> dict:
    outputs = {name: [run(s, language) for s, _ in cases] for name, run in SYSTEMS.items()}
    scores = {name: rouge(texts, cases, measure) for name, texts in outputs.items()}
    systems = {}
    for name, score in scores.items():
        low, high = bootstrap_interval(score["rouge1"])
        systems[name] = {
            "score": score["rouge1"].mean(),
            "low": low,
            "high": high,
            "rouge2": score["rouge2"].mean(),
            "rougeL": score["rougeL"].mean(),
            "words": fmean(len(text.split()) for text in outputs[name]),
            "of_lead": score["rouge1"].mean() / scores["lead"]["rouge1"].mean(),
            "p_sumy": paired_test(score["rouge1"] - scores["sumy"]["rouge1"]),
        }
    return {"documents": len(cases), "cap": CAP, "measure": measure, "systems": systems}


def splitting(documents: Iterable[list[str]], language: str) -> dict:
    def ends(sentences: list[str]) -> set[int]:
        return set(accumulate(len("".join(sentence.split())) for sentence in sentences))

    pairs = [(ends(split_sentences(" ".join(d), language)), ends(d)) for d in documents]
    right = sum(len(found & true) for found, true in pairs)
    found, true = (sum(map(len, side)) for side in zip(*pairs))
    return {"precision": right / found, "recall": right / true, "sentences": true}


def measure() -> dict:
    gum = gum_documents()
    test = [(d.sentences, d.summaries) for d in gum if d.split in ("test", "test2")]
    news = [(d.sentences, d.summaries) for d in gum if d.genre == "news"]
    czech = [tree.metadata["text"] for tree in ud_czech("test")]
    return {
        "sets": {
            "gum": compare(test, "en", "fmeasure"),
            "gum_news": compare(news, "en", "fmeasure"),
            "ntrex_en": compare(headlines("en"), "en", "recall"),
            "ntrex_cs": compare(headlines("cs"), "cs", "recall"),
        },
        "splitting": {
            "gum": splitting([d.sentences for d in gum if d.split == "test"], "en"),
            "ntrex_en": splitting(ntrex("en").values(), "en"),
            "ntrex_cs": splitting(ntrex("cs").values(), "cs"),
            "ud_czech": splitting([czech], "cs"),
        },
    }
