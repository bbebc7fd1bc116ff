"""A claim may hold only in one setting: "in mice", "at high doses", "In damp weather, ..."."""

from ..constraints import Constraints
from ..trees import Sentence, Tree
from ..trees.syntax import is_verb, subject
from ..trees.titles import NAMES
from .english import ENGLISH, TRIALS, listed
from .narrowing import is_generic, restrict, restrict_within
from .scope import clause_scope, condition_scope, is_set_off
from .senses import is_past, opens_clause, tag, word

BEFORE_NOUN = ("DT", "PRP$", "POS", "JJ", "JJR", "JJS", "NN", "NNP")
# The last words of phrases that only link one sentence to the last: "in fact", "for example".
LINKING = listed("""
    fact addition example instance words hand time short turn particular contrast comparison news
    end conclusion summary truth reality case rate event contrary reason thing brief sum meantime
    things way place analysis article paper video
""")
LABELS = listed("""
    satire parody joke fiction opinion op-ed editorial comment sponsored advertisement rumor rumour
    gossip unconfirmed unverified claim theory hypothesis prediction forecast speculation scenario
    hypothetical suggestion proposal question sarcasm irony
""")
TERMS = listed("for with after before during within under among")
SUPPOSED = listed("a an enough more some better proper")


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


def limited(constraints: Constraints, first: int, last: int) -> None:
    """Keep when, where and for whom a standing rule holds: "Parking is free on Sundays"."""
    restrict_within(constraints, clause_scope(constraints.sentence, first, last), last, fully=False)


def recurring(constraints: Constraints, first: int, last: int) -> None:
    """Keep when a habit holds: "The museum closes in winter" does not say that it closes."""
    sentence = constraints.sentence
    if not is_past(sentence, first) and not tag(sentence, last + 1).startswith(("NN", "CD")):
        constraints.require_span(clause_scope(sentence, first, last), first, last)


def keep_label(constraints: Constraints) -> None:
    """Keep a label that says what kind of claim this is: "Satire: ...", "... #sarcasm"."""
    sentence = constraints.sentence
    for i in sentence.positions[:2]:
        if sentence.words[i] in LABELS and word(sentence, i + 1) in (":", "--", "]", ")", "|"):
            constraints.require_span(sentence.tree, 0, i)
    for i in sentence.positions[-3:]:
        if sentence.words[i][0] == "#" and sentence.words[i][1:] in (*LABELS, "not"):
            constraints.require(sentence.tree, i)


def keep_frame(constraints: Constraints, clause: Tree) -> None:
    """Keep an opening phrase that says when a claim holds: "In damp weather, it stalls"."""
    sentence, frame = constraints.sentence, clause.children[0]
    predicate = next((child for child in clause.children if child.label == "VP"), None)
    if frame.label != "PP" or not predicate or sentence.words[frame.end - 1] in LINKING:
        return
    opener = sentence.words[frame.start]
    if opener == "with":  # "With a good lawyer, he will walk free"
        plain = not any(map(is_verb, sentence.leaves[frame.start : frame.end]))
        supposed = plain and sentence.words[frame.start + 1] in SUPPOSED
        confines = supposed and tag(sentence, predicate.start) == "MD"
    elif opener in ("in", "on", "at", "under", "within", "during", "for"):
        confines = _is_general(sentence, clause, predicate)
    else:
        confines = opener in ("among", "outside") and sentence.words[frame.start + 1] != "other"
    if confines:
        restrict(constraints, clause, frame)


def keep_terms(constraints: Constraints, clause: Tree) -> None:
    """Keep the terms of a standing rule: "Staff may work from home with approval"."""
    sentence, noun = constraints.sentence, subject(clause)
    if not noun or tag(sentence, noun.end - 1) in NAMES:
        return
    predicate = phrase = next(child for child in clause.children if child.label == "VP")
    while phrase.children[-1].label == "VP" and len(phrase.children) <= 3:
        phrase = phrase.children[-1]
    if _is_rule(sentence, noun, predicate, phrase):
        for child in phrase.children:
            is_term = child.label == "PP" and sentence.words[child.start] in TERMS
            if is_term and not is_set_off(sentence, child):
                constraints.require(clause_scope(sentence, phrase.start, phrase.start), child.start)
                restrict(constraints, phrase, child)


def _is_rule(sentence: Sentence, noun: Tree, predicate: Tree, phrase: Tree) -> bool:
    """True for "visitors can enter" and "the file is deleted", but not for "a man is charged"."""
    opener = sentence.words[predicate.start]
    general = sentence.words[noun.start] == "you" or is_generic(sentence, noun, predicate)
    if opener in ("can", "may", "must", "should"):
        return general
    passive = opener in ("is", "are") and tag(sentence, phrase.start) == "VBN"
    return passive and (general or sentence.words[noun.start] == "the")


def _is_general(sentence: Sentence, clause: Tree, predicate: Tree) -> bool:
    """True for "it stalls", but not for news: "it has stalled", "it plans to", "Lee writes"."""
    simple = not any(child.label in ("VP", "S", "SBAR") for child in predicate.children)
    named = (noun := subject(clause)) and tag(sentence, noun.end - 1) == "NNP"
    return simple and not named and tag(sentence, predicate.start) in ("VBZ", "VBP")
