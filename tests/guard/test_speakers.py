"""A speaker's name replaces a pronoun only where the two can hardly differ."""

import pytest

import sentcomp_lite as sc
from sentcomp_lite.guard.speakers import self_report
from sentcomp_lite.parser import parse_sentences


@pytest.mark.parametrize(
    "text, expected",
    [
        ("Ford has announced it will cut 300 jobs.", "Ford will cut 300 jobs."),
        ("Acme Inc. said on Monday that it has bought a rival.", "Acme Inc. has bought a rival."),
        ("Ann Lee has announced she will retire.", "Ann Lee will retire."),
        ("Tesco said it will not close the store.", "Tesco will not close the store."),
        ("The Bears announced they have signed Bob Lee.", "The Bears have signed Bob Lee."),
        ("General Motors said it will recall cars.", "General Motors will recall cars."),
        ("Swiss cement maker Holcim said it will cut jobs.", "Holcim will cut jobs."),
        ("Film star Ann Lee said she hopes to win.", "Ann Lee hopes to win."),
        ("CBS has announced they will sue Acme.", "CBS will sue Acme."),
    ],
)
def test_a_speaker_can_become_the_subject(text, expected):
    assert expected in [result.text for result in sc.compressions(text)]


@pytest.mark.parametrize(
    "text",
    [
        "The judge said he wanted to hurt the victim.",
        "Judge Lee said he was a danger to the public.",
        "Ann Lee said she was wanted by the police.",
        "Bob Lee revealed he had stolen the money.",
        "Lee said he was drunk.",
        "Obama said it was a mistake.",
        "Barack Obama said it will cut 300 jobs.",
        "President Obama said it plans to attack.",
        "Apple announced it will cost $500.",
        "Apple announced it will launch next week.",
        "Apple said it was sold last year.",
        "The Vatican announced he will resign.",
        "Ann Lee said they plan to marry.",
        "Ford said it would close the plant.",
        "Film star Ann Lee said it will cut 300 jobs.",
        "Swiss cement maker Holcim said he hopes to win.",
        "Acme Inc. said they bought the cars.",
        "Ford denied it will close the plant.",
        "Ann Lee said she and Bob hope to win.",
    ],
)
def test_any_other_pronoun_stays(text):
    assert self_report(*parse_sentences([text])) is None


@pytest.mark.parametrize(
    "text, needed",
    [
        ("Ford never said it will cut 300 jobs.", "never said"),
        ("Ford has not announced it will cut 300 jobs.", "not announced"),
        ("Ford reportedly said it will cut 300 jobs.", "reportedly"),
        ("Ford may announce it will cut 300 jobs.", "may announce"),
        ("Ford will announce it will cut 300 jobs.", "will announce"),
        ("If sales fall, Ford said it will cut 300 jobs.", "If sales fall"),
        ("Ford said it will cut 300 jobs if sales fall.", "if sales fall"),
        ("Ford falsely stated it will cut 300 jobs.", "falsely"),
        ("Ford said it will cut 300 jobs, but this was a lie.", "lie"),
    ],
)
def test_the_other_rules_still_hold(text, needed):
    assert all(needed in c.text for c in sc.compressions(text) if "jobs" in c.text)


def test_a_kept_word_keeps_the_report():
    results = sc.compressions("Ford has announced it will cut 300 jobs.", keep="announced")
    assert all("Ford has announced it will cut" in result.text for result in results)
