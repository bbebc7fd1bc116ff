"""Words that keep each other, in a phrase of any kind, when the tagger has no opinion."""

import pytest

from tests.hybrid.allowed import WE, allowed

CASES = {
    "a range keeps its end": (
        f"(S {WE} (VP (VBD fell) (PP (IN from) (NP (CD 5))) (PP (TO to) (NP (CD 3)))))",
        "we fell|we fell to 3|we fell from 5 to 3",
    ),
    "'than' keeps its 'more'": (
        f"(S {WE} (VP (VBP win) (ADVP (RBR more)) (PP (IN than) (NP (PRP you)))))",
        "we win more than you",
    ),
    "and does so from inside another phrase": (
        f"(S {WE} (VP (VBP buy) (NP (JJR more) (NNS cars)) (PP (IN than) (NP (PRP you)))))",
        "we buy more cars than you",
    ),
    "'so' stays for its 'that'": (
        f"(S {WE} (VP (VBD won) (ADVP (ADVP (RB so) (RB fast)) (CC and) (ADVP (RB well)))"
        " (SBAR (IN that) (S (NP (NNS fans)) (VP (VBD cheered))))))",
        "fans cheered|we won so fast that fans cheered|we won so fast and well that fans cheered",
    ),
    "an adverb of focus keeps its focus": (
        f"(S {WE} (VP (VBD won) (ADVP (RB largely)) (PP (IN by) (NP (NN luck)))))",
        "we won|we won by luck|we won largely by luck",
    ),
    "'indeed' keeps its adverb": (
        f"(S {WE} (VP (VBD won) (ADVP (ADVP (RB easily)) (ADVP (RB indeed)))))",
        "we won|we won easily indeed",
    ),
    "an editor's word stays": (
        "(S (-LRB- [) (PRN (NNP Lee)) (-RRB- ]) (VP (VBD won)))",
        "lee won",
    ),
    "door to door": (
        f"(S {WE} (VP (VBD sold) (NP (NN door)) (PP (TO to) (NP (NN door)))))",
        "we sold door to door",
    ),
    "'not only' keeps its other half, with no 'but'": (
        f"(S (S {WE} (CONJP (RB not) (RB only)) (VP (VBD won))) (, ,) (S {WE} (VP (VBD sang))))",
        "we sang|we not only won we sang",
    ),
    "'first' keeps its 'then'": (
        f"(S {WE} (VP (VBD won) (PP (RB first) (IN as) (NNS men)) "
        "(ADVP (RB then)) (PP (IN as) (NNS kings))))",
        "we won first as men then as kings",
    ),
    "an amount keeps what it is measured from": (
        f"(S {WE} (VP (VBD were) (NP (CD five) (NNS points)) (PP (IN behind) (NP (NNP Lee)))))",
        "we were five points behind lee",
    ),
    "an adverb after 'and' stays, however it is bracketed": (
        f"(S {WE} (VP (ADVP (RB quickly)) (CC and) (VP (ADVP (RB quietly)) (VBD left))))",
        "we quickly and quietly left",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_exactly_the_well_formed_compressions(case):
    brackets, expected = CASES[case]
    assert allowed(brackets) == set(expected.split("|"))


def test_the_more_keeps_the_better_wherever_the_sentence_starts():
    more = "(NP (ADJP (DT the) (JJR older)) (NP (DT the) (NN wine)))"
    better = "(NP (ADJP (DT the) (JJR higher)) (NP (DT the) (NN price)))"
    outputs = allowed(f"(S (INTJ (UH well)) (, ,) {more} (, ,) {better} (VP (VBZ climbs)))")
    assert all("older" in output and "higher" in output for output in outputs)


def test_a_comparison_keeps_what_it_contrasts():
    towns = "(PP (IN in) (NP (JJ large) (NNS towns)))"
    ones = "(PP (IN than) (PP (IN in) (NP (JJ small) (NNS ones))))"
    outputs = allowed(f"(S (NP (NN rent)) (VP (VBZ is) (ADJP (JJR higher)) {towns} {ones}))")
    assert "rent is higher in large towns than in small ones" in outputs
    assert not any("towns than" in text and "large" not in text for text in outputs)
