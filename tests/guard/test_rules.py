"""What the guard leaves free, and how it behaves on any tree."""

from itertools import compress, product

import pytest
from hypothesis import given, settings

import sentcomp_lite as sc
from results._meaning import read_cases
from sentcomp_lite.constraints import Constraints
from sentcomp_lite.guard import ENGLISH, Lexicon, protect
from sentcomp_lite.guard.english import inflected
from sentcomp_lite.parser import parse_sentences
from sentcomp_lite.trees import Sentence
from tests.strategies import TREES


def guarded(sentence, lexicon=ENGLISH):
    protect(constraints := Constraints(sentence), lexicon)
    return constraints


def allows_deletion(text):
    """Whether the guard lets the words in brackets go."""
    inside, plain, droppable = False, "", []
    for character in text:
        if character in "()":
            inside = character == "("
        else:
            plain += character
            droppable.append(inside)
    [sentence] = parse_sentences([plain])
    kept = [i for i in sentence.positions if not droppable[sentence.tokens[i].start]]
    return guarded(sentence).allows(kept)


@pytest.mark.parametrize(
    "text",
    [
        "(After a long debate,) the (city) council approved a (new) bridge (on Tuesday).",
        "The council did not approve the (new) bridge (on Friday).",
        "No passengers were injured (when the train left the rails).",
        "The mayor(, who was not present,) resigned.",
        "The mayor resigned (but did not apologise).",
        "Police arrested a thief (and a fake doctor).",
        "Fewer than 40 people attended the rally (in the main square).",
        "The city will spend $3.5 million (on new cycle lanes) (next year).",
        "(Once again,) the river flooded the town.",
        "You do not see(, uh,) anything.",
        "A few children played (in the garden).",
        "The charity provided food (to the victims).",
        "Confidence rose (after a decline in May).",
        "She smiled (when she saw the bridge).",
        "The valley will flood if the dam fails(, engineers said).",
        "(Former mayor) Ann Lee opened the library.",
        "(We are pleased to announce that) the library has reopened.",
        "(It was confirmed that) the library has reopened.",
        "(As expected,) the library reopened.",
        "(Local) police are looking for a (red) van.",
    ],
)
def test_harmless_deletions_stay_allowed(text):
    assert allows_deletion(text)


@pytest.mark.parametrize(
    ("harmless", "harmful"),
    [
        (
            "The troops arrived on Monday (as part of a contingent sent by Poland).",
            "The sale will close in May (contingent on a survey).",
        ),
        (
            "The pool will open in May(, providing a new home for the club).",
            "The pool will open in May(, providing a buyer for the land is found).",
        ),
        (
            "The gun was sent to a laboratory (to see if it was used in the raid).",
            "You will see the comet (if the sky is clear).",
        ),
        (
            "The fault affects laptops(, with no word on when it will be fixed).",
            "The light comes on (when the door opens).",
        ),
        (
            "The band has (once again) hired a new drummer.",
            "The band will tour (once it hires a drummer).",
        ),
        (
            "A barn caught fire on Friday(, not far from the airport).",
            "The barn is (far from) safe.",
        ),
        ("The maps are available at the desk(, free of charge).", "The bread is (free of) gluten."),
        (
            "Lee will return tonight (after a long absence).",
            "The judge will decide alone (in the absence of a jury).",
        ),
        (
            "The actor is all set to receive a prize (from a university).",
            "The prize goes to all pupils (from poor homes).",
        ),
        (
            "The cars can talk to each other (in traffic).",
            "The city taxes each car (in the centre).",
        ),
        (
            "The choir will sing at the First Baptist Church (in the town centre).",
            "Lee Is First Woman (In Ohio) To Win",
        ),
        (
            "The court lifted the ban(, which targeted the disputed nuclear work).",
            "The mayor took bribes(, a claim that is disputed).",
        ),
        (
            "The index rose by 18 points (or 0.3%) on Monday.",
            "The fine is 500 dollars (or 10% of the price).",
        ),
        (
            "The deal covers all disputes (including the one over fishing).",
            "The deal covers all disputes (over fishing).",
        ),
        (
            "(The Herald is reporting that) the bridge has closed.",
            "(People are saying that) the bridge has closed.",
        ),
        ("The road was closed (on Sunday).", "The road is closed (on Sundays)."),
        ("(In damp weather,) the engine stalled.", "(In damp weather,) the engine stalls."),
        ("(In fact,) the bus takes an hour.", "(In traffic,) the bus takes an hour."),
        ("(With a smile,) he walked free.", "(With a good lawyer,) he will walk free."),
        ("(Among other things,) prices rose.", "(Outside the capital,) prices rose."),
    ],
)
def test_a_word_is_guarded_only_in_its_dangerous_sense(harmless, harmful):
    assert allows_deletion(harmless)
    assert not allows_deletion(harmful)


def test_a_plain_report_may_go_but_no_other_verb():
    def outputs(verb):
        return [c.text for c in sc.compressions(f"Engineers {verb} that the bridge is safe.")]

    assert "The bridge is safe." in outputs("said")
    for verb in ("denied", "hope", "never said", "might say", "hallucinated"):
        assert "The bridge is safe." not in outputs(verb)


def test_the_check_of_a_case_agrees_with_brute_force():
    cases = [case for case in read_cases() if len(case.text.split()) <= 7]
    verdicts = set()
    for case, sentence in zip(cases, parse_sentences(case.text for case in cases)):
        for constraints in Constraints(sentence), guarded(sentence):
            choices = product([0, 1], repeat=len(sentence.positions))
            subsets = [list(compress(sentence.positions, chosen)) for chosen in choices]
            safe = all(case.holds(sentence, s) for s in subsets if constraints.allows(s))
            assert safe == (not case.unprotected(constraints)), case.marked
            verdicts.add(safe)
    assert verdicts == {True, False}


def test_a_lexicon_of_your_own_is_used():
    [sentence] = parse_sentences(["She bought silk flowers."])
    assert guarded(sentence).allows([0, 1, 3])
    assert not guarded(sentence, Lexicon(modifiers={"silk"})).allows([0, 1, 3])


def test_phrases_and_endings_are_found():
    lexicon = Lexicon(doubts=inflected("deny rule_out"))
    words = ["he", "denied", "it", "and", "ruled", "out", "a", "rule"]
    assert list(lexicon.find(words)) == [("doubts", 1, 1), ("doubts", 4, 5)]


@settings(max_examples=400)
@given(TREES)
def test_any_tree_however_wrong_can_be_guarded_and_kept_whole(tree):
    sentence = Sentence.from_tree(tree)
    assert guarded(sentence).allows(sentence.positions) == bool(sentence.positions)
