"""What a list keeps, when the tagger has no opinion."""

import pytest

from tests.hybrid.allowed import WE, allowed

CASES = {
    "a plural verb keeps its list": (
        "(S (NP (NP (NNP Ann)) (CC and) (NP (NNP Bob))) (VP (VBP are) (ADJP (JJ ill))))",
        "ann and bob are ill",
    ),
    "an object may lose its list": (
        f"(S {WE} (VP (VBP like) (NP (NP (NN tea)) (CC and) (NP (NN jam)))))",
        "we like tea|we like jam|we like tea and jam",
    ),
    "two verbs that share an object": (
        f"(S {WE} (VP (ADVP (RB often)) (VBP buy) (CC and) (VBP sell) (NP (NNS cars))))",
        "we buy and sell cars|we often buy and sell cars",
    ),
    "a plural keeps the names that it counts": (
        f"(S {WE} (VP (VBD saw) (NP (NP (DT the) (NNS towns)) (PP (IN of)"
        " (NP (NP (NNP Leeds)) (CC and) (NP (NNP York)))))))",
        "we saw the towns of leeds and york",
    ),
    "a list that the parser has split keeps its conjunction": (
        f"(S {WE} (VP (VBP like) (NP (NP (NN tea)) (, ,) (NP (NN jam)) (, ,)"
        " (NP (NP (NN ham)) (CC and) (NP (NN egg))))))",
        "we like tea jam ham and egg",
    ),
    "two items with one noun keep what tells them apart": (
        f"(S {WE} (VP (VBP like) (NP (NP (JJ old) (NNS cars)) (CC and) (NP (JJ new) (NNS cars)))))",
        "we like old cars|we like new cars|we like old cars and new cars",
    ),
    "a list with no conjunction": (
        f"(S {WE} (VP (VBD sent) (NP (NP (NNS men)) (, ,) (NP (NNS vans)) (, ,) (NP (NNS dogs))"
        " (, ,) (NP (NNS boats)))))",
        "we sent men vans dogs boats",
    ),
    "a list after a possessive may be two groups": (
        f"(S {WE} (VP (VBD met) (NP (NP (NNP Lee) (POS 's)) (NN family) (CC and) (NN city)"
        " (NNS officials))))",
        "we met lee 's family and city officials",
    ),
    "a tensed verb does not follow a modal": (
        f"(S {WE} (VP (MD must) (VP (VP (VB pay) (NP (PRP it))) (CC and)"
        " (VP (VBP are) (ADJP (JJ poor))))))",
        "we must pay it|we must pay it and are poor",
    ),
    "a lone noun may share the next item's head": (
        f"(S {WE} (VP (VBD cut) (NP (NP (NN engine)) (CC and) (NP (NN road) (NN noise)))))",
        "we cut road noise|we cut engine and road noise",
    ),
    "two people may share a surname": (
        f"(S {WE} (VP (VBD met) (NP (NP (NNP Ann)) (CC and) (NP (NNP Bob) (NNP Lee)))))",
        "we met bob lee|we met ann and bob lee",
    ),
    "'both' keeps its 'and'": (
        f"(S {WE} (VP (VBP like) (NP (CC both) (NP (NN tea)) (CC and) (NP (NN jam)))))",
        "we like both tea and jam",
    ),
    "a passive keeps the 'was' that it shares": (
        "(S (NP (PRP he)) (VP (VP (VBD was) (VP (VBN paid))) (CC and) (VP (VBD dismissed))))",
        "he was paid|he was paid and dismissed",
    ),
    "a plural relative clause keeps its list": (
        f"(S {WE} (VP (VBD met) (NP (NP (NP (NNP Ann)) (CC and) (NP (NNP Bob)))"
        " (SBAR (WHNP (WP who)) (S (VP (VBP sing)))))))",
        "we met ann and bob|we met ann and bob who sing",
    ),
    "a list parsed as an apposition still agrees with its verb": (
        "(S (NP (NP (NN rain)) (, ,) (NP (NN wind) (CC and) (NN snow))) (VP (VBP continue)))",
        "rain wind and snow continue",
    ),
    "'not only' keeps its 'but', however deep": (
        f"(S {WE} (VP (VBD sold) (NP (CONJP (RB not) (RB only)) (NP (NP (NNS maps)) "
        "(PP (PP (IN of) (NNP Peru)) (CC but) (PP (IN of) (NNP Chile)))))))",
        "we sold not only maps of peru but of chile",
    ),
    "a preposition misparsed as a verb phrase cannot replace the verb": (
        f"(S {WE} (VP (MD must) (VP (VP (VB act) (RB now)) (CC and) (VP (IN without) (VB fail)))))",
        "we must act now|we must act now and without fail",
    ),
    "a noun joined to a clause is left whole": (
        f"(S {WE} (VP (VBD got) (NP (NP (JJ extra) (NN aid)) (CC and) (S {WE} (VP (VBD won))))))",
        "we got extra aid and we won",
    ),
    "a conjunction of two words is no list": (
        f"(S {WE} (VP (VBD sold) (NP (NP (NN tea)) (CONJP (CC but) (CONJP (RB also))) (NN jam))))",
        "we sold tea but also jam",
    ),
    "a list keeps the 'and' that the parser put outside it": (
        "(S (NP (NX (NX (NX (NNS parks)) (, ,) (NX (NNS inns))) (CC and) (NX (NNS bars))))"
        " (VP (VBD closed)))",
        "bars closed|parks inns and bars closed",
    ),
    "a present tense cannot follow 'have'": (
        f"(S {WE} (VP (VBP have) (VP (VP (VBN lost) (PRP it)) (CC but) (VP (VBP say) (RB so)))))",
        "we have lost it|we have lost it but say so",
    ),
    "others need someone to be other than": (
        f"(S {WE} (VP (VBD met) (NP (NP (NNP Ann)) (CC and) (NP (NNS others)))))",
        "we met ann and others",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_exactly_the_well_formed_compressions(case):
    brackets, expected = CASES[case]
    assert allowed(brackets) == set(expected.split("|"))
