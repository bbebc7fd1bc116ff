"""Datelines before a sentence, and notes after it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sentcomp_lite as sc
from sentcomp_lite.text.wrappers import story_span

STORY = "Australia has vowed to help Myanmar with the reform of its mines."
DATELINES = [
    "Yangon, Nov 6 ",
    "New Delhi, Sept. 26: ",
    "EAST LANSING, Mich. ",
    "ALBANY, N.Y. ",
    "MANILA, Philippines - ",
    "LONDON (Reuters) - ",
    "WASHINGTON (AP) — ",
    "Lima, Peru (CNN) ",
    "NEW YORK, March 3 (Reuters) - ",
    "SAN JOSE, Calif.--(BUSINESS WIRE)--",
    "OAKLAND, Calif., Feb. 26, 2014 /PRNewswire/ -- ",
    "GROTON >> ",
]
NOTES = [
    " — Reuters",
    " (AP)",
    "¹",
    "[4][5]",
    " [1]",
    "[citation needed]",
    " #Myanmar #mining",
    " https://example.com/a",
    " 🎉",
    " Photo: Getty Images",
    " Read more...",
]
WRAPPED = [(dateline, "") for dateline in DATELINES] + [("", note) for note in NOTES]


@pytest.mark.parametrize(("dateline", "note"), [*WRAPPED, (DATELINES[0], NOTES[0])])
def test_a_wrapper_stays_or_goes_whole_and_the_sentence_stays_one(dateline, note):
    text = dateline + STORY + note
    start, end = story_span(text)
    assert text[start:end].strip() == STORY
    stories = [c.text.removeprefix(dateline).removesuffix(note) for c in sc.compressions(text)]
    assert all(s.startswith("Australia has vowed") and s.endswith(".") for s in stories)
    assert sc.compressions(text)[0].text.startswith("Australia")


@pytest.mark.parametrize(
    "text",
    [
        "By Monday, July 16 Americans must file a return.",
        "On Tuesday, July 16, Springsteen sang.",
        "JBI, Inc. Chief Ann Lee has resigned.",
        "NASA, EU Sign A Deal",
        "The Associated Press (AP) Board met.",
        "Apple (AAPL) - The maker of the iPhone - rose.",
        "Leeds, Junction 5 Road is shut.",
        "FALSE - The mayor was arrested.",
        "The mayor was arrested. [Update: this was false]",
        "It rained. #1 fans stayed away.",
    ],
)
def test_what_only_looks_like_a_wrapper_is_part_of_the_sentence(text):
    assert story_span(text) == (0, len(text))


@settings(max_examples=60)
@given(
    st.sampled_from(["", *DATELINES]),
    st.lists(st.sampled_from(["It", "rained", "U.S.", ".", "?", '"', "("]), max_size=5),
    st.sampled_from(["", *NOTES]),
)
def test_any_wrapped_text_can_be_compressed(dateline, words, note):
    text = (dateline + " ".join(words) + note).strip()
    assert sc.compress(text, rate=1).text == text
    assert all(c.length <= len(text.split()) for c in sc.compressions(text))
