"""A claim may hold only in one setting: "in mice", "at high doses", "In the novel, ..."."""

from ..constraints import Constraints
from ..trees import Sentence
from .english import ENGLISH, TRIALS
from .scope import condition_scope
from .senses import opens_clause, tag, word

BEFORE_NOUN = ("DT", "PRP$", "POS", "JJ", "JJR", "JJS", "NN", "NNP")


def setting(constraints: Constraints, first: int, noun: int) -> None:
    """Keep the phrase that a noun ends, if it confines a claim, with that claim."""
    sentence, start = constraints.sentence, first - 1
    while tag(sentence, start) in BEFORE_NOUN:
        start -= 1
    if word(sentence, start) in ("in", "at", "under") and _confines(sentence, start, noun):
        scope = condition_scope(sentence, sentence.ancestor(start, noun), ENGLISH.reports)
        constraints.require_span(scope, start, noun)


def _confines(sentence: Sentence, start: int, noun: int) -> bool:
    """True for "In the film, he dies", and false for "He starred in the film"."""
    inside = sentence.words[start : noun + 1]
    if tag(sentence, noun + 1).startswith("NN"):
        return False
    if inside[-1] == "case":
        return "worst" in inside or "best" in inside
    fronted = opens_clause(sentence, start) and word(sentence, noun + 1) in (",", "of")
    return fronted or inside[-1] in TRIALS
