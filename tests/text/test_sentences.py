import re
import subprocess
import sys
import textwrap
import unicodedata
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentcomp_lite.corpora.documents import gum_documents, ntrex
from sentcomp_lite.text.sentences import split_sentences

# A bar marks each cut.
ENGLISH = [
    "Bring a tool (e.g. a spade) tomorrow.| We start early.",
    "Dr. Okafor flew to the U.S. on Jan. 5 for talks.| She returned on Friday.",
    "The ferry left the harbour\nlate in the evening.| Nobody\nwaved.",
    "Harbour reopens|\n\nThe first ferry left at noon.",
    "Harbour reopens|\nThe first ferry left at noon.",
    "HARBOUR REOPENS|\nFerries left at noon.",
    "# Harbour reopens|\nFerries left at noon.",
    "Harbour reopens\n=======|\nFerries left at noon.",
    "The minister met\nPresident Novak on Monday in Prague.",
    "The council approved a new\n\fbridge on Tuesday.|\n\nWork starts in May.",
    "The council has approved a\n\nbridge that was drawn by\n\none of the sons of Mayor\n\nNovak.",
    "A new bridge for the old town|\n\nThe council has approved it.",
    "a new bridge for the old town|\n\nthe council has approved it.",
    "We will need|\n\nflour|\n\nsugar",
    "It opened in\n1990.| Then it closed\n- for good, they said.",
    "Bring these:|\n- a spade|\n- a rope that is\n  long enough|\n- lunch",
    "1. Dig a hole.|\n2. Plant the tree.| Water it.",
    "Rain fell|\nFerries stopped|\nSchools closed",
    "He works at Acme Inc.| She does not.",
    "We flew to the U.S.| The U.S. Senate met at 9 a.m. Monday.",
    "Read a paper, e.g. The Times.| Watch Dr. Who.",
    "J. R. R. Tolkien wrote it.| So did I.",
    'He said "Go home. Now."| Then he left.',
    '"Why?" he asked.| Nobody knew.',
    '"We have waited for this bridge for twenty years.| It is high time," she said.',
    'A stray " mark.| Ferries left.| Buses stayed.',
    "Yahoo! is big.| Wait... what?",
    "It opened in 1932.[4]| Ferries stopped. [5]| Buses ran.",
    "it rained.| we left.",
    "DO NOT DRINK THE WATER.| IT IS BAD.",
    "It costs $3.50.| See www.example.org/a.b?c=1 for more.",
]
CZECH = [
    "Most otevřeli 5. května.| Přijel i prof. Novák.",
    "Oprava stála cca 3 mil. korun, tj. méně než loni.| Práce skončily včas.",
    "Karel IV. založil most ve 14. století.| Hrál tam 1. FC Slovácko.",
    "Bylo to 5. 5. 2020.| Skončil 3.| Potom odešel.",
    "Otevřeli ho v pátek\n1. října.| Stál 5 mil. Kč.",
    "„Proč?“ zeptal se.| Odpověděl MUDr. Jan Novák.",
]
CASES = [("en", case) for case in ENGLISH] + [("cs", case) for case in CZECH]


@pytest.mark.parametrize(("language", "case"), CASES)
@pytest.mark.parametrize(
    "save",
    [
        str,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: re.sub(r"(?<!\d) ", "\xa0", text),
        lambda text: unicodedata.normalize("NFD", text),
    ],
    ids=["plain", "windows", "non-breaking", "decomposed"],
)
def test_cuts(language, case, save):
    sentences = split_sentences(save(case.replace("|", "")), language)
    composed = [unicodedata.normalize("NFC", sentence) for sentence in sentences]
    assert composed == [" ".join(part.split()) for part in case.split("|")]


def test_a_number_keeps_its_non_breaking_space():
    assert split_sentences("Stál 10\xa0000 korun.", "cs") == ["Stál 10\xa0000 korun."]


@given(st.text() | st.text('aA1 .?"()[]-#\n\r„“'), st.sampled_from(["en", "cs"]))
def test_only_white_space_changes(text, language):
    sentences = split_sentences(text, language)
    assert " ".join(sentences).split() == text.replace("\ufeff", " ").split()
    assert all(len(sentence.splitlines()) == 1 and sentence.strip() for sentence in sentences)


@pytest.mark.parametrize("unit", ["a", "a.", '"', "(", "[1]", "“a", "1."])
def test_a_megabyte_with_no_spaces_is_one_sentence(unit):
    text = unit * (10**6 // len(unit))
    assert split_sentences(text) == [text]


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(ValueError, match="cs, en"):
        split_sentences("", "xx")


def test_splitting_imports_no_heavy_library():
    code = (
        "import sys; from sentcomp_lite.text.sentences import split_sentences as split;"
        "split('A b. C d.'); assert not {'nltk', 'scipy', 'snowballstemmer'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("corpus", ["en", "cs", "gum"])
def test_agrees_with_the_corpora_when_hard_wrapped(data, corpus):
    def cuts(sentences):
        return set(accumulate(len("".join(sentence.split())) for sentence in sentences))

    is_gum = corpus == "gum"
    documents = [d.sentences for d in gum_documents("test")] if is_gum else ntrex(corpus).values()
    right = found = true = 0
    for sentences in documents:
        text = textwrap.fill(" ".join(sentences), break_on_hyphens=False, break_long_words=False)
        ours, gold = cuts(split_sentences(text, "en" if is_gum else corpus)), cuts(sentences)
        right, found, true = right + len(ours & gold), found + len(ours), true + len(gold)
    assert right / found > 0.96
    assert right / true > 0.85  # joined by spaces, a heading has nothing to mark its end


@pytest.mark.parametrize(
    "first", ["It opened (in May of that year.)[1]", "It was ‘late.’[1]", "It was *late.*[1][2]"]
)
def test_a_citation_may_follow_any_closing_mark(first):
    assert split_sentences(f"{first} The work began.") == [first, "The work began."]
