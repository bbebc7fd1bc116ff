"""What a noun keeps, when the tagger has no opinion."""

import pytest

from tests.hybrid.allowed import WE, allowed

CASES = {
    "a description leans on its noun": (
        f"(S {WE} (VP (VBD saw) (NP (PRP$ her) (JJ old) (NN friend) (NNP Ann) (NNP Lee))))",
        "we saw ann lee|we saw her friend ann lee|we saw her old friend ann lee",
    ),
    "a relational noun": (
        f"(S {WE} (VP (VBD ate) (NP (NP (DT a) (NN lot)) (PP (IN of) (NP (NN rice))))))",
        "we ate a lot of rice",
    ),
    "a title in quotation marks": (
        f"(S {WE} (VP (VBD read) (NP (`` “) (JJ Little) (JJ Red) (NNS Hens) ('' ”))))",
        "we read little red hens",
    ),
    "a title goes whole, and an honorific is no title": (
        f"(S {WE} (VP (VBD saw) (NP (NP (PRP$ his) (NN friend)) (NNP Dr) (NNP Lee))))",
        "we saw lee|we saw dr lee|we saw his friend lee|we saw his friend dr lee",
    ),
    "a name keeps the adjective that gave it an article": (
        f"(S {WE} (VP (VBD saw) (NP (DT the) (JJ tireless) (NNP Lee))))",
        "we saw the tireless lee",
    ),
    "a name after 'of' may not replace its description": (
        f"(S {WE} (VP (VBD met) (NP (NP (DT the) (NN host)) (PP (IN of)"
        " (NP (NP (DT the) (NN show)) (, ,) (NP (NNP Lee)))))))",
        "we met the host of the show|we met the host of the show lee",
    ),
    "a day keeps its name": (
        "(S (NP (NP (NNP Sunday) (NN night) (POS 's)) (NN match)) (VP (VBD ended)))",
        "sunday night 's match ended",
    ),
    "an honorific with an article": (
        f"(S {WE} (VP (VBD saw) (NP (DT the) (NNP Rev) (NNP Lee))))",
        "we saw the rev lee",
    ),
    "an article inside a phrase of time": (
        f"(S {WE} (VP (VBD saw) (NP (NP (DT the) (NN summer)) (NN fair))))",
        "we saw the summer fair",
    ),
    "a noun that occurs twice keeps its adjectives": (
        "(S (NP (JJ old) (NNS cars)) (VP (VBP beat) (NP (JJ new) (NNS cars))))",
        "old cars beat new cars",
    ),
    "a rank with no article": (
        f"(S {WE} (VP (VBD took) (NP (JJ fourth) (NN place))))",
        "we took fourth place",
    ),
    "a bracketed number names its noun": (
        f"(S {WE} (VP (VBD broke) (NP (NP (NN rule)) (PRN (-LRB- -LRB-) (CD 2) (-RRB- -RRB-)))))",
        "we broke rule 2",
    ),
    "examples stay with what they are examples of": (
        f"(S {WE} (VP (VBD arrived) (PP (IN with) (NP (NNS tools))) (, ,)"
        " (PP (JJ such) (IN as) (NP (NNS saws)))))",
        "we arrived|we arrived with tools|we arrived with tools such as saws",
    ),
    "an age keeps its unit": (
        f"(S {WE} (VP (VBD met) (NP (DT a) (CD 13) (JJ year-old) (NN girl))))",
        "we met a 13 year-old girl",
    ),
    "a prime minister is not any minister": (
        f"(S {WE} (VP (VBD met) (NP (DT the) (JJ prime) (NN minister))))",
        "we met the prime minister",
    ),
    "a letter keeps the noun that it names": (
        f"(S {WE} (VP (VBD studied) (NP (DT an) (NN operator) (NN T))))",
        "we studied an operator t",
    ),
    "a distance keeps its direction": (
        f"(S {WE} (VP (VBP live) (NP (NP (CD ten) (NNS miles)) (ADVP (RB south)))))",
        "we live ten miles south",
    ),
    "half of a place's name is another place": (
        f"(S {WE} (VP (VBD toured) (NP (NNP South) (NNP Africa))))",
        "we toured south africa",
    ),
    "a vague noun keeps what says which": (
        f"(S {WE} (VP (VBD reached) (NP (NP (DT the) (NN centre)) (PP (IN of) (NP (NNP Rome))))))",
        "we reached the centre of rome",
    ),
    "'that' stays after the noun 'claims'": (
        f"(S {WE} (VP (VBD heard) (NP (NNS claims) (SBAR (IN that) (S {WE} (VP (VBD won)))))))",
        "we heard claims that we won",
    ),
    "a good deal": (
        f"(S {WE} (VP (VBD lost) (NP (NP (DT a) (JJ good) (NN deal)) (PP (IN of) (NN blood)))))",
        "we lost a good deal of blood",
    ),
    "a scale keeps its degrees": (
        f"(S {WE} (VP (VBD measured) (NP (NP (JJ several) (NNS degrees)) (NNP Celsius))))",
        "we measured degrees celsius|we measured several degrees celsius",
    ),
    "a relative clause keeps the noun before it": (
        f"(S {WE} (VP (VBD waited) (PP (IN in) (NNS parks)) (SBAR (WDT which) (VP (VBD closed)))))",
        "we waited|we waited in parks|we waited in parks which closed",
    ),
    "a noun phrase of adverbs is left whole": (
        f"(S {WE} (VP (VBD took) (NP (RB as) (RB much))))",
        "we took as much",
    ),
    "what was told stays, even if parsed as a relative clause": (
        f"(S {WE} (VP (VBD told) (NP (NP (NNS men)) (SBAR (S {WE} (VP (VBD won)))))))",
        "we told men we won",
    ),
    "the world's what?": (
        f"(S {WE} (VP (VBD met) (NP (NP (DT the) (NN world) (POS 's)) (JJ top) (NN cook))))",
        "we met the world 's top cook",
    ),
    "a noun that is said twice keeps what sets it apart": (
        "(S (NP (DT the) (NN hut)) (VP (VBD became) "
        "(NP (NP (DT a) (NN hut)) (PP (IN for) (NNS goats)))))",
        "the hut became a hut for goats",
    ),
    "a noun phrase with no noun is left whole": (
        "(S (NP (PRP it)) (VP (VBZ is) (NP (ADVP (RB just)) (SBAR (WP what) (VP (VBZ works))))))",
        "it is just what works",
    ),
    "'an' before a plural leans on the adjective": (
        f"(S {WE} (VP (VBD won) (NP (DT an) (JJ extra) (CD five) (NNS days))))",
        "we won an extra five days",
    ),
    "'notably' gives an example, and cannot replace the whole": (
        f"(S {WE} (VP (VBD read) (NP (NP (NNS books)) (, ,) (NP (RB notably) (NNP Emma)))))",
        "we read books|we read books notably emma",
    ),
    "a noun that disagrees with the verb is not its subject": (
        "(S (NP (NP (NNS friends)) (, ,) (NP (NN news))) (VP (VBZ spreads)))",
        "friends news spreads",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_exactly_the_well_formed_compressions(case):
    brackets, expected = CASES[case]
    assert allowed(brackets) == set(expected.split("|"))
