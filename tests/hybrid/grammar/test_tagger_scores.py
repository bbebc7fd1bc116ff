"""How the tagger's scores settle the grammar's doubtful cases."""

import pytest

from sentcomp_lite.trees import Tree
from tests.hybrid.allowed import WE, allowed


def test_the_tagger_can_free_an_adjunct_but_never_an_object():
    tree = f"(S {WE} (VP (VBD sold) (NP (PRP it)) (S (VP (TO to) (VP (VB survive))))))"
    assert allowed(tree) == {"we sold it to survive"}
    assert allowed(tree, {"it", "to", "survive"}) == {"we sold it", "we sold it to survive"}


def test_an_adjective_may_need_a_phrase_that_looks_like_a_place():
    tree = "(S (NP (PRP it)) (VP (VBZ is) (ADJP (JJ {}) (PP (IN on) (NP (NN ice))))))"
    assert "it is fast" in allowed(tree.format("fast"), {"on", "ice"})
    assert allowed(tree.format("dependent"), {"on", "ice"}) == {"it is dependent on ice"}


def test_a_noun_in_ing_is_bound_more_tightly_to_the_next():
    tree = f"(S {WE} (VP (VBD saw) (NP (DT the) (NN {{}}) (NN centre))))"
    keep = [3, 3, 3, 0, 1]
    assert "we saw the centre" in allowed(tree.format("town"), keep=keep)
    assert "we saw the centre" not in allowed(tree.format("shopping"), keep=keep)


def test_a_verb_of_giving_keeps_both_objects():
    tree = f"(S {WE} (VP (VBD denied) (NP (NNS rebels)) (NP (DT the) (NNS arms))))"
    assert allowed(tree, {"the", "arms"}) == {"we denied rebels the arms"}


def test_a_kind_of_place_does_not_stand_for_its_name():
    tree = "(S (NP (NNP York) (NNP City)) (VP (VBD won)))"
    assert allowed(tree, {"york"}) == {"york city won"}


def test_a_clause_goes_on_until_it_could_end():
    tree = (
        f"(S {WE} (VP (VBD likened) (NP (PRP it)) (ADVP (RB loosely)) (PP (TO to) (NP (NN golf)))))"
    )
    assert "we likened it" in allowed(tree)
    assert allowed(tree, unfinished={"it", "loosely"}) == {
        "we likened it to golf",
        "we likened it loosely to golf",
    }


def test_it_takes_a_surer_ending_to_cut_what_the_tagger_wants():
    tree = f"(S {WE} (VP (VBD presented) (NP (PRP her)) (PP (IN with) (NP (NN gold)))))"
    wanted, unwanted = [3, 3, 3, 1, 1], [3, 3, 3, -1, -1]
    assert "we presented her" in allowed(tree, keep=unwanted, ending=[0, 0, 1, 0, 3])
    assert "we presented her" not in allowed(tree, keep=wanted, ending=[0, 0, 1, 0, 3])
    assert "we presented her" in allowed(tree, keep=wanted, ending=[0, 0, 2, 0, 3])


def test_an_unlisted_verb_may_end_its_clause_only_if_the_tagger_is_sure():
    tree = f"(S {WE} (VP (VBD prevailed) (PP (IN at) (NP (NN dawn)))))"
    keep = [3, 3, -3, -3]
    assert allowed(tree, keep=keep, ending=[0, 0.5, 0, 0]) == {"we prevailed at dawn"}
    assert "we prevailed" in allowed(tree, keep=keep, ending=[0, 2, 0, 0])


def test_a_modifier_before_its_noun_does_not_finish_a_clause():
    tree = f"(S {WE} (VP (VBD signed) (NP (DT the) (ADJP (RB very) (JJ long)) (NN lease))))"
    assert "we signed the lease" in allowed(tree, unfinished={"the"})


def test_an_unwanted_head_may_lose_a_phrase_that_is_wanted_even_less():
    tree = f"(S {WE} (VP (VBD met) (NP (NP (DT the) (NN mayor)) (PP (IN of) (NP (NNP Hull))))))"
    assert "we met the mayor" in allowed(tree, keep=[3, 3, -1, -1, -4, -4])
    assert "we met the mayor" not in allowed(tree, keep=[3, 3, -1, -1, -1, -1])


def test_a_subject_need_not_sound_like_the_end_of_a_clause():
    tree = "(S (NP (NP (NNS men)) (PP (IN in) (NP (NNS hats)))) (VP (VBD won)))"
    assert allowed(tree, unfinished={"men"}) == {"men won", "men in hats won"}


def test_a_reported_clause_keeps_its_speaker_if_the_tagger_rejects_its_pronoun():
    tree = "(S (NP (NNP Ford)) (VP (VBD said) (SBAR (S (NP (PRP it)) (VP (VBD won))))))"
    assert allowed(tree) == {"it won", "ford said it won"}
    assert allowed(tree, {"it"}) == {"ford said it won"}


def test_no_gap_opens_where_the_tagger_rules_it_out():
    tree = f"(S {WE} (VP (VBD took) (NP (JJ centre) (NN stage)) (NP (NN today))))"
    assert "we took stage" in allowed(tree)
    assert allowed(tree, lean_back={"stage"}) == {
        "we took centre stage",
        "we took centre stage today",
    }
    assert allowed(tree, lean_on={"stage"}) == {"we took stage today", "we took centre stage today"}


def test_a_tail_may_go_only_if_every_output_of_the_tagger_says_so():
    tree = f"(S {WE} (VP (VBD put) (NP (PRP it)) (PP (IN on) (NP (NN ice)))))"
    sure = {"keep": [3, 3, 3, -2, -2], "gap_after": [0, 0, 2, 0, 0], "ending": [0, 0, 2, 0, 3]}
    assert allowed(tree, **sure) == {"we put it", "we put it on ice"}
    for doubt in {"keep": [3, 3, 3, -2, 0]}, {"gap_after": [0] * 5}, {"ending": [0, 0, 1, 0, 3]}:
        assert allowed(tree, **sure | doubt) == {"we put it on ice"}


@pytest.mark.parametrize(
    ("tree", "kept"),
    [
        (f"(S {WE} (VP (VBD won) (NP (JJR more)) (PP (IN than) (NP (PRP you)))))", 3),
        (f"(S (MD should) {WE} (VP (VB win)) (S (NP (PRP you)) (VP (MD will) (VP (VB pay)))))", 3),
        (f"(S {WE} (VP (VBD won)))", 1),
    ],
)
def test_even_a_sure_tagger_cannot_cut_a_pair_or_a_predicate(tree, kept):
    n = len(Tree.from_string(tree).leaves())
    keep = [3] * kept + [-3] * (n - kept)
    outputs = allowed(tree, keep=keep, gap_after=[3] * n, ending=[3] * n)
    assert " ".join(leaf.word for leaf in Tree.from_string(tree).leaves()[:kept]) not in outputs


def test_a_passive_that_is_known_to_be_incomplete_never_ends_its_clause():
    tree = f"(S {WE} (VP (VBP are) (VP (VBN survived) (PP (IN by) (NP (NNP Lee))))))"
    assert allowed(tree, ending=[0, 0, 3, 0, 3]) == {"we are survived by lee"}


@pytest.mark.parametrize(
    ("verb", "subject", "optional"),
    [
        ("(VBD suggested)", "(PRP it)", True),
        ("(VBD told) (NP (PRP them))", "(PRP it)", True),
        ("(VBD whispered)", "(PRP it)", False),
        ("(VBD found)", "(DT the) (JJ old) (NN coral) (NN reef)", False),
    ],
)
def test_that_may_go_where_no_reader_would_stumble(verb, subject, optional):
    clause = f"(SBAR (IN that) (S (NP {subject}) (VP (VBD died))))"
    outputs = allowed(f"(S {WE} (VP {verb} {clause}))")
    assert any(text.startswith("we") and "that" not in text for text in outputs) == optional


def test_an_age_keeps_only_a_number_that_is_its_own():
    tree = "(S (NP (CD two) (JJ {}) (NNS girls)) (VP (VBD won)))"
    assert "two girls won" in allowed(tree.format("11-year-old"))
    assert "two girls won" not in allowed(tree.format("year-old"))
