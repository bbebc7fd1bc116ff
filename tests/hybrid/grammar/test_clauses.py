"""What a clause keeps, and which may stand alone, when the tagger has no opinion."""

import pytest

from tests.hybrid.allowed import WE, allowed

CASES = {
    "a misparsed phrase stays whole": (
        "(S (DT the) (NNP tall) (ADVP (RB forward)) (VP (VBD won)))",
        "the tall forward won",
    ),
    "a reported clause stands alone": (
        f"(S (NP (PRP she)) (VP (VBD said) (SBAR (IN that) (S {WE} (VP (VBD won))))))",
        "we won|she said we won|she said that we won",
    ),
    "but not if its object is outside it": (
        f"(S {WE} (VP (VBD knew) (SBAR (S (NP (PRP she)) (VP (VBD wrote) (PP (TO to)))))))",
        "we knew she wrote to",
    ),
    "two clauses keep the word between them": (
        f"(S (S {WE} (VP (VBD won))) (RB so) (S (NP (PRP they)) (VP (VBD left))))",
        "we won|they left|we won so they left",
    ),
    "a speaker stays if he adds something": (
        f"(S {WE} (VP (VBD won) (PRN (, ,) (S (NP (PRP he)) (VP (VBD said))) (, ,))"
        " (S (VP (VBG adding) (NP (NNS thanks))))))",
        "we won|we won he said|we won he said adding thanks",
    ),
    "'that' may go after a verb of saying and its date": (
        f"(S {WE} (VP (VBD said) (NP (NN today)) (SBAR (IN that) (S {WE} (VP (VBD won))))))",
        "we won|we said we won|we said that we won|we said today we won|we said today that we won",
    ),
    "a bare report is no sentence": (
        f"(S (S {WE} (VP (VBD lost))) (, ,) (S (NP (PRP he)) (VP (VBD said))) (, ,) (CC and)"
        " (S (NP (NNS fans)) (VP (VBD left))))",
        "we lost|fans left|we lost and fans left|we lost he said and fans left",
    ),
    "'so' parts two clauses": (
        f"(S {WE} (VP (VBD lost) (NP (PRP it))) (RB so) (S (NP (NNS fans)) (VP (VBD left))))",
        "fans left|we lost it|we lost it so fans left",
    ),
    "'I mean' is no sentence": (
        "(S (NP (PRP I)) (VP (VP (VBP mean)) (, ,) (S (NP (NN rain)) (VP (VBD fell)))))",
        "rain fell|i mean rain fell",
    ),
    "a participle before the verb stands for the subject": (
        "(S (VP (VBN Hidden) (PP (IN in) (NP (NN hay)))) (VP (VBD were) (NP (NNS guns))))",
        "hidden in hay were guns",
    ),
    "a question does not stand alone": (
        f"(S (NP (PRP she)) (VP (VBD asked) (SBAR (IN whether) (S {WE} (VP (VBD won))))))",
        "she asked whether we won",
    ),
    "a subject keeps an 'of' that the parser left outside it": (
        "(S (NP (DT a) (NN lot)) (PP (IN of) (NP (NNS things))) (VP (VBP happen)))",
        "a lot of things happen",
    ),
    "a clause that has swallowed the object of 'told' does not stand alone": (
        f"(S {WE} (VP (VBD told) (SBAR (S (NP (NNS police) (NNS prices)) (VP (VBD rose))))))",
        "we told prices rose|we told police prices rose",
    ),
    "an adverb that stands where the subject should": (
        "(S (ADVP (RB truly)) (VP (VBD won) (NP (NN gold))))",
        "truly won gold",
    ),
    "a false start does not stand alone": (
        f"(S (S (NP (PRP it)) (VP (MD would) (VP (VB put)))) (: --) (S {WE} (VP (VBD won))))",
        "we won|it would put we won",
    ),
    "nothing stands alone inside a clause with a loose verb": (
        f"(S (NP (PRP it)) (VBZ comes) (IN after) (S {WE} (VP (VBD won))))",
        "it comes after we won",
    ),
    "a tag keeps its question mark": (
        f"(S {WE} (VP (VBD won) (, ,) (INTJ (UH right))) (. ?))",
        "we won right",
    ),
    "a real question needs no tag": (
        f"(SQ (VBD did) {WE} (VP (VB win) (, ,) (INTJ (UH then))) (. ?))",
        "did we win|did we win then",
    ),
    "a sentence with no verb is left whole": (
        "(S (NP (NP (NNS ties)) (PP (TO to) (NN party) (NN date))) (ADVP (RB back)))",
        "ties to party date back",
    ),
    "a clause with 'not only' keeps its 'but'": (
        f"(S (S {WE} (CONJP (RB not) (RB only)) (VP (VBD won))) (CC but) (S {WE} (VP (VBD left))))",
        "we left|we not only won but we left",
    ),
    "a root whose label comes again below it": (
        "(NP (PP (NP (NP (NNS men)) (PP (IN in) (NP (NNS hats))))))",
        "men|men in hats",
    ),
    "a word that is broken off parts two starts": (
        f"(S {WE} (UH just-) (S {WE} (VP (VBD left))))",
        "we left|we just- we left",
    ),
    "the commas around a filler set nothing off": (
        f"(S {WE} (VP (VBP want) (NP (PRP it)) (, ,) (UH uh) (, ,) (S (TO to) (VB end))))",
        "we want it to end|we want it uh to end",
    ),
    "a verb of saying keeps what was said, outside its phrase": (
        f"(S {WE} (VP (VBD hinted) (PP (IN in) (NP (NNP May)))) (, ,) "
        "(S (NP (PRP it)) (VP (VBD won))))",
        "it won|we hinted in may it won",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_exactly_the_well_formed_compressions(case):
    brackets, expected = CASES[case]
    assert allowed(brackets) == set(expected.split("|"))
