"""What a verb keeps, when the tagger has no opinion."""

import pytest

from tests.hybrid.allowed import WE, allowed

CASES = {
    "subject, verb and object": (
        "(S (NP (DT the) (JJ old) (NN dog)) (VP (VBD bit) (NP (PRP me)) (NP (NN today))))",
        "the dog bit me|the old dog bit me|the dog bit me today|the old dog bit me today",
    ),
    "a preposition keeps its object": (
        f"(S {WE} (VP (VBD arrived) (PP (IN by) (NP (NN train)))))",
        "we arrived|we arrived by train",
    ),
    "and does so in a flat parse": (
        f"(S {WE} (VP (VBD sold) (NP (PRP it)) (IN at) (DT the) (NN fair)))",
        "we sold it|we sold it at the fair",
    ),
    "a verb that needs a place": (
        f"(S {WE} (VP (VBD put) (NP (PRP it)) (PP (IN on) (NP (NN ice)))))",
        "we put it on ice",
    ),
    "auxiliaries and particles": (
        f"(S {WE} (VP (VBP have) (ADVP (RB already)) (VP (VBN given) (PRT (RP up)))))",
        "we have given up|we have already given up",
    ),
    "an auxiliary across an aside": (
        f"(S {WE} (VP (MD will) (, ,) (PP (IN of) (NP (NN course))) (, ,) (VP (VB wait))))",
        "we will wait|we will of course wait",
    ),
    "an adverb that completes its verb": (
        f"(S {WE} (VP (VBD took) (NP (PRP it)) (ADVP (RB seriously))))",
        "we took it seriously",
    ),
    "a phrase before the verb is not the verb": (
        f"(S {WE} (VP (PP (IN in) (NP (NNP May))) (, ,) (VP (VBD won))))",
        "we won|we in may won",
    ),
    "an adjective completes a verb that could end": (
        f"(S {WE} (VP (VBD fell) (ADJP (JJ silent))))",
        "we fell silent",
    ),
    "an object keeps the place where it goes": (
        f"(S {WE} (VP (VBD had) (NP (PRP$ our) (NNS heads)) (ADVP (RB down))))",
        "we had our heads down",
    ),
    "a postponed subject": (
        "(S (NP (PRP it)) (VP (VBZ is) (ADJP (JJ idle)) (, ,) (S (VP (TO to) (VP (VB ask))))))",
        "it is idle to ask",
    ),
    "a participle keeps its agent": (
        f"(S {WE} (VP (VBD were) (VP (VBN woken) (PP (IN by) (NP (NNS dogs)))"
        " (VP (VBG barking)))))",
        "we were woken by dogs barking",
    ),
    "one modal does not follow another": (
        f"(S {WE} (VP (MD will) (VP (VP (VB win) (NP (PRP it))) (CC and)"
        " (VP (MD may) (VP (VB retire))))))",
        "we will win it|we will win it and may retire",
    ),
    "a gift of time is an object": (
        f"(S {WE} (VP (VBD gave) (NP (PRP them)) (NP (CD two) (NNS days))))",
        "we gave them two days",
    ),
    "to fall short is not to fall": (
        f"(S {WE} (VP (VBD fell) (ADVP (RB short))))",
        "we fell short",
    ),
    "a clause after an aside is still the object": (
        f"(S {WE} (VP (VBP note) (, ,) (ADVP (RB however)) (, ,) (SBAR (IN that)"
        " (S (NP (NN rain)) (VP (VBD fell))))))",
        "rain fell|we note that rain fell|we note however that rain fell",
    ),
    "'with' keeps its small clause": (
        f"(S {WE} (VP (VBD left) (PP (IN with) (NP (NP (NNS prices)) (VP (VBG rising))))))",
        "we left|we left with prices rising",
    ),
    "a preposition keeps its object across an aside": (
        f"(S {WE} (VP (VBD left) (IN by) (PRN (: --) (UH um) (: --)) (NP (NN train))))",
        "we left|we left by um train",
    ),
    "a time may come between a verb and its preposition": (
        "(S (NP (PRP he)) (VP (VBD was) (VP (VBN known) (PP (IN in) (NP (NNP May)))"
        " (PP (IN for) (NP (NNS jokes))))))",
        "he was known for jokes|he was known in may for jokes",
    ),
    "a comma does not make a verb phrase unfinished": (
        f"(S {WE} (VP (VP (VP (VBD won) (NP (NN gold))) (, ,)) (CC and) (VP (VBD left))))",
        "we won gold|we left|we won gold and left",
    ),
    "'see' keeps 'through'": (
        f"(S {WE} (VP (VBD saw) (NP (PRP her)) (PP (IN through) (NP (NN college)))))",
        "we saw her through college",
    ),
    "'to' keeps the adverb that governs it": (
        f"(S {WE} (VP (VBP work) (ADVP (RB similarly)) (PP (TO to) (NP (NNS bees)))))",
        "we work|we work similarly|we work similarly to bees",
    ),
    "a participle keeps its adverb": (
        f"(S {WE} (VP (VBD ate) (NP (ADJP (RB naturally) (VBG occurring)) (NNS foods))))",
        "we ate foods|we ate naturally occurring foods",
    ),
    "coming first": (
        f"(S {WE} (VP (VBD came) (ADVP (RB first)) (ADVP (RB again))))",
        "we came first|we came first again",
    ),
    "a verb bracketed alone still needs its object": (
        f"(S {WE} (VP (VP (VBD named)) (NP (DT the) (NN time))))",
        "we named the time",
    ),
    "a second object leans on the first": (
        f"(S {WE} (VP (VBD sang) (NP (PRP it)) (, ,) (NP (NNS hymns)) (, ,) (NP (NNS psalms))))",
        "we sang it|we sang it hymns|we sang it hymns psalms",
    ),
    "'allow' keeps its infinitive, however deep": (
        f"(S {WE} (VP (VBP allow) (NP (NP (NNS men)) (VP (VBG working) (S (TO to) (VB rest))))))",
        "we allow men working to rest",
    ),
    "'derive' keeps its 'from', however deep": (
        f"(S {WE} (VP (VBP derive) (NP (NP (NN joy)) (PP (IN from) (NP (NN work))))))",
        "we derive joy from work",
    ),
    "ending up somewhere": (
        f"(S {WE} (VP (VBD ended) (PRT (RP up)) (PP (IN in) (NP (NNP Rome)))))",
        "we ended up in rome",
    ),
    "taking time": (
        "(S (NP (PRP it)) (VP (VBD took) (ADVP (RBR longer)) (S (VP (TO to) (VP (VB dry))))))",
        "it took longer to dry",
    ),
    "a particle parsed as an adverb": (
        "(S (NP (PRP it)) (VP (VBD fell) (ADVP (IN through)) (NP (NN today))))",
        "it fell through|it fell through today",
    ),
    "a preposition may be the very last token": (
        f"(S {WE} (VP (VBD ran) (NP (PRP it)) (PP (IN into))))",
        "we ran it into",
    ),
    "a march is not a month": (
        f"(S {WE} (VP (VBD were) (PP (IN at) (NP (DT the) (NN march))) (PP (IN in) (NNP May))))",
        "we were at the march|we were at the march in may",
    ),
    "time to go": (
        f"(S {WE} (VP (VBD won) (NP (PRP it)) (PP (IN with) (NNS days)) (S (TO to) (VB go))))",
        "we won it with days to go",
    ),
    "a bit of a distance": (
        f"(S {WE} (VP (VBD slid) (NP (PRP it)) (NP (DT a) (NN bit)) (PP (IN past) (NNP Lee))))",
        "we slid it a bit past lee",
    ),
    "the focus of a cleft": (
        "(S (NP (PRP it)) (VP (VBD was) (PP (IN in) (NNP May)) "
        f"(SBAR (IN that) (S {WE} (VP (VBD won))))))",
        "we won|it was in may that we won",
    ),
    "'go' keeps the word for how things went": (
        "(S (NP (PRP it)) (VP (VBD went) (ADVP (RB askew)) (PP (IN in) (NP (NNP May)))))",
        "it went askew|it went askew in may",
    ),
    "'very much' stays whole": (
        f"(S {WE} (VP (VBD liked) (NP (PRP it)) (ADVP (RB very) (RB much))))",
        "we liked it|we liked it very much",
    ),
    "an adverb keeps what it qualifies, across an aside": (
        f"(S {WE} (VP (VBD won) (ADVP (RB partly)) (PRN (RB however)) (PP (IN by) (NN luck))))",
        "we won|we won however|we won by luck|we won however by luck|we won partly by luck"
        "|we won partly however by luck",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_exactly_the_well_formed_compressions(case):
    brackets, expected = CASES[case]
    assert allowed(brackets) == set(expected.split("|"))
