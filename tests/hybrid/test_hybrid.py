import numpy as np
import pytest
from hypothesis import given, settings

import sentcomp_lite as sc
from sentcomp_lite import corpora
from sentcomp_lite.constraints import Constraints
from sentcomp_lite.evaluation import mean_f1
from sentcomp_lite.hybrid import Hybrid
from sentcomp_lite.network import sigmoid
from sentcomp_lite.parser import parse_sentences
from tests.strategies import TREES

TEXT = "After a long debate, the city council approved a new bridge over the river on Tuesday."
DANGLING = {"the", "a", "an", "and", "or", "but", "of", "its", "their"}


def test_each_length_is_the_most_probable_well_formed_compression():
    [sentence] = parse_sentences([TEXT])
    model, constraints = Hybrid(), Constraints(sentence)
    p = sigmoid(model.keep_logits(sentence).astype(float))
    best = {}
    for kept, _ in model.forest(constraints).unpack():
        score = sum(np.log(p[i] if i in kept else 1 - p[i]) for i in sentence.positions)
        best[len(kept)] = max(score, best.get(len(kept), -np.inf))
    assert {len(c.kept): c.score for c in model.candidates(sentence, constraints)} == (
        pytest.approx(best, abs=1e-4)
    )


def test_every_length_keeps_the_subject_verb_and_object():
    results = sc.compressions(TEXT)
    assert len(results) > 6
    for result in results:
        assert {"council", "approved", "bridge"} <= set(result.text.strip(".").split())


def test_no_length_of_any_teaching_sentence_ends_on_a_function_word():
    for sentence in parse_sentences(pair.long for pair in corpora.teaching_pairs()):
        for result in sc.compressions(sentence, guard=False):
            assert result.text.rstrip(".?!").split()[-1] not in DANGLING, result.text


@pytest.mark.parametrize(
    ("text", "unfinished"),
    [
        ("They have gloves on the paws and they're, they're usually two colours.", "they're."),
        ("She would try to play, but, uh, it was, it was a new experience for her.", "it was."),
        ("Yeah, they seem to be do-, doing a good job of that.", "do-."),
        ("I don't know what the laws are but I, but I do know the licence costs money.", "but I."),
        ("I like old food, but I'm troubled by clinging to, to the past.", "clinging to."),
        ("It fits on a gas burner so it's, it has a flatter bottom than a wok.", "it's."),
    ],
)
def test_no_length_ends_where_a_speaker_stumbled(text, unfinished):
    assert not any(c.text.endswith(unfinished) for c in sc.compressions(text))


def test_fit_moves_towards_your_pairs_and_leaves_the_shipped_model_alone():
    longs = [pair.long for pair in corpora.teaching_pairs()]
    before = sc.compress(TEXT).score
    cautious = Hybrid().fit((text, text) for text in longs[:60])

    def f1(model):
        outputs = [c.text for c in sc.compress_many(longs[60:120], model)]
        return mean_f1(outputs, [[text] for text in longs[60:120]])

    assert f1(cautious) > max(f1("hybrid"), 0.95)
    assert sc.compress(TEXT).score == before


@pytest.mark.parametrize(
    "text, needed",
    [
        ("The result can also be interpreted as a warning to other towns.", "warning"),
        ("The firm blamed a drop in sales last year.", "sales"),
        ("Ford said on Tuesday it will close two plants in Ohio.", "Ford"),
    ],
)
def test_no_length_leaves_the_reader_waiting(text, needed):
    assert all(needed in result.text for result in sc.compressions(text))


@settings(max_examples=400)
@given(TREES)
def test_any_tree_however_wrong_can_be_kept_whole(tree):
    longest = sc.compressions(tree)[-1]
    assert longest.text == longest.source
