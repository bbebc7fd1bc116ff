import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentcomp_lite.text import align, detokenize, tokenize

MARKED = st.text("ab1 .,'’\"()$%-—\n") | st.text()


def words(text):
    return [token.text for token in tokenize(text)]


@pytest.mark.parametrize(
    "spaced",
    [
        "It| wo|n’t| cost| $|3.5| million| (|or| 7|%|)|.",
        "Dr.| O’Neill|'s| well-known| clause| 4(b)|,| e.g.| KX-4071|,| holds|!",
        "See| https://example.org/a_b?x=1|,| or| write| to| help@example.org|.",
        "“|Wait|—|no|...|”| she| said| in| the| U.S.",
        "The| players'| union| said| '|no| deals|'| at| 10:30|.",
    ],
)
def test_where_tokens_are_cut(spaced):
    assert words(spaced.replace("|", "")) == [piece.strip() for piece in spaced.split("|")]


@given(MARKED)
def test_tokens_cover_the_text_in_order(text):
    tokens = tokenize(text)
    assert all(text[token.start : token.end] == token.text != "" for token in tokens)
    assert "".join(words(text)) == "".join(text.replace("\ufeff", "").split())


def test_detokenize_gives_the_usual_spacing():
    text = 'He said, "It won\'t cost $5 (or 7%)."'
    assert detokenize(words(text)) == text


def test_align_ignores_case_and_punctuation_and_prefers_few_gaps():
    long = words("The dog, a big dog, barked at the men's hats.")
    assert align(long, words("Dog barked")) == (5, 7)
    assert align(long, ["the", "men", "'s", "hats"]) == (9, 10, 11, 12)
    assert align(long, words("barked dog")) is None


@given(st.lists(st.tuples(st.sampled_from("abc"), st.booleans()), min_size=1))
def test_align_finds_a_deletion_whenever_there_is_one(choices):
    long, short = [w for w, _ in choices], [w for w, kept in choices if kept]
    assert [long[i] for i in align(long, short) or ()] == short


def test_a_citation_is_parted_from_the_stop_before_it_but_an_index_stays():
    tokens = tokenize("See rows[1][2] in the bay.[3][4]")
    assert " ".join(token.text for token in tokens) == "See rows[1][2] in the bay . [ 3 ] [ 4 ]"
