"""The guard on sentences marked with what must stay with what."""

import pytest

import sentcomp_lite as sc
from results._meaning import read_cases
from sentcomp_lite.constraints import Constraints
from sentcomp_lite.guard import protect
from sentcomp_lite.parser import parse_sentences

MODELS = ["hybrid", "noisy-channel", "decision", "bigram", "lead"]
CASES = read_cases()
KINDS = list(dict.fromkeys(case.kind for case in CASES))

# A sentence, a word, and what must be in any output that has the word.
EXAMPLES = [
    ("The council did not approve the new bridge on Friday.", "approve", "not"),
    ("The company won’t reopen its northern plant before the spring.", "reopen", "won’t"),
    ("The senator has never accepted money from the mining lobby.", "accepted", "never"),
    ("No passengers were injured when the train left the rails near the coast.", "injured", "No"),
    ("The clinic no longer treats children under five at weekends.", "treats", "no longer"),
    ("The minister denied that he had taken bribes from the developer.", "bribes", "denied"),
    ("It is false that the vaccine causes infertility in young women.", "causes", "false"),
    ("If the dam fails, the whole valley will flood within an hour.", "flood", "If"),
    ("The driver allegedly stole two parcels from the depot last month.", "stole", "allegedly"),
    ("The swimmer nearly drowned in the cold lake on Sunday.", "drowned", "nearly"),
    ("Police arrested a fake doctor at the city hospital on Tuesday.", "doctor", "fake"),
    ("Fewer than 40 people attended the rally in the main square.", "40", "Fewer than"),
    ("It will either stay in the cave where it was found or be moved to Sydney.", "stay", " or "),
    ("Chile will be one of the few countries in the world with enough water.", "few", "water"),
    ("The city will spend $3.5 million on new cycle lanes next year.", "3.5", "million"),
]


@pytest.fixture(scope="module")
def parsed():
    return list(zip(CASES, parse_sentences(case.text for case in CASES)))


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(("text", "if_kept", "then_kept"), EXAMPLES)
def test_every_model_keeps_the_claim_at_every_length(model, text, if_kept, then_kept):
    outputs = [c.text for c in [*sc.compressions(text, model), sc.compress(text, model)]]
    assert text in outputs
    assert [out for out in outputs if if_kept in out and then_kept not in out] == []


@pytest.mark.parametrize("kind", KINDS)
def test_no_subset_of_words_within_the_constraints_breaks_a_case(parsed, kind):
    faults = {}
    for case, sentence in parsed:
        if case.kind == kind:
            protect(constraints := Constraints(sentence))
            if lost := case.unprotected(constraints):
                faults[case.marked] = lost
    assert faults == {}


@pytest.mark.parametrize("model", MODELS)
def test_the_models_break_cases_only_without_the_guard(parsed, model):
    def broken(guard):
        return [
            c.text
            for case, sentence in parsed[::12]
            for c in sc.compressions(sentence, model, guard=guard)
            if not case.holds(sentence, c.kept)
        ]

    assert broken(guard=True) == []
    assert broken(guard=False)


@pytest.mark.parametrize("style", [str.lower, str.upper])
@pytest.mark.parametrize(("text", "if_kept", "then_kept"), EXAMPLES)
def test_case_makes_no_difference(style, text, if_kept, then_kept):
    outputs = [c.text for c in sc.compressions(style(text))]
    assert [out for out in outputs if style(if_kept) in out and style(then_kept) not in out] == []
