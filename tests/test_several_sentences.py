"""Text that is given as one sentence but holds several."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sentcomp_lite as sc
from sentcomp_lite.parser import parse_sentences
from sentcomp_lite.render import render
from sentcomp_lite.text.boundaries import tokenize_sentences

SNOW = "Heavy snow closed the road last night.", "Later, two drivers were rescued by police."


@pytest.mark.parametrize(
    "marked",
    [
        "The road closed last night. |Two drivers were rescued. |Nobody was hurt.",
        "It opened on Tuesday. |Work will end in 2030. |Critics doubt it.",
        "She moved to the U.S. |He stayed at home.",
        "“It is in the lake.” |Divers began a search.",
        "It opened on Monday.|The mayor was there.",
        "You can call System.Text or see example.com/a.The page for more.",
        "it rained all day. |we left at five.",
        "they sell pens, ink etc. in the calif. shop for 5 p.m. the next day.",
        "IT OPENED ON TUESDAY. |WORK WILL END SOON.",
        "It opened in 1932.[1] |It carries six lanes.|[2]",
        "It was sold to Messrs. Smith and Lee, and is 2 cm. in width.",
        "Did it work? |The mayor thinks so.",
        "He met Mr. Smith and the Calif. Governor in St. Louis at noon.",
        "She works for the U.S. Senate and for Acme Inc. Europe as well.",
        "Apple Inc. To Buy A Maker Of Chips",
        "“Is it safe?” I asked the driver.",
        "She wrote to Yahoo! News about it.",
        "He said “We won. We did.” and left.",
        "It was late... Too late for us.",
    ],
)
def test_only_a_sure_boundary_is_one(marked):
    text = marked.replace("|", "")
    parts = [text[part[0].start : part[-1].end] for part in tokenize_sentences(text)]
    assert parts == [part.strip() for part in marked.split("|")]


def test_each_sentence_is_parsed_as_if_alone():
    assert sc.parse(" ".join(SNOW)).children == tuple(map(sc.parse, SNOW))


def test_every_length_is_made_of_sentences():
    outputs = [c.text for c in sc.compressions(" ".join(SNOW))]
    assert "Heavy snow closed the road. Two drivers were rescued." in outputs
    for sentence in (sentence for text in outputs for sentence in sc.split_sentences(text)):
        assert ("closed" in sentence) != ("rescued" in sentence)
        assert sentence[0].isupper() and sentence.endswith(".")


@pytest.mark.parametrize(
    "afterthought",
    ["Or so his rivals claim.", "Just kidding.", "If you believe what the papers say."],
)
def test_an_afterthought_stays_with_its_claim(afterthought):
    outputs = sc.compressions(f"The mayor took bribes from the developer. {afterthought}")
    assert all(c.text.endswith(afterthought) for c in outputs)


def test_a_full_stop_outlives_the_abbreviation_that_held_it():
    [sentence] = parse_sentences(["She found work in the U.S. He stayed at home."])
    assert render(sentence, [0, 1, 2, 6, 7]) == "She found work. He stayed."


@settings(max_examples=60)
@given(st.lists(st.sampled_from(["It", "The", "rained", "U.S.", "dogs.", "why?", '"', "(", ")"])))
def test_any_such_text_keeps_its_tokens_and_can_be_compressed(words):
    text = " ".join(words)
    tokens = [token for part in tokenize_sentences(text) for token in part]
    assert "".join(text[token.start : token.end] for token in tokens) == "".join(words)
    assert sc.compress(text, rate=1).text == text
    assert all(c.length <= len(words) for c in sc.compressions(text))
