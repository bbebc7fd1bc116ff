"""The automaton of `Roles` against its definition, on every subset of a few children."""

from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from sentcomp_lite.constraints import Constraints
from sentcomp_lite.forest import Forest
from sentcomp_lite.hybrid.roles import Roles
from sentcomp_lite.trees import Sentence, Tree

N = 6
child = st.integers(0, N - 1)


def subsets(roles, size=N):
    leaves = [Tree.leaf("NN", f"w{chr(97 + k)}", k) for k in range(size)]
    constraints = Constraints(Sentence.from_tree(Tree.phrase("NP", leaves)))
    return sorted(kept for kept, _ in Forest(constraints, lambda node: roles).unpack())


@given(st.sets(child, max_size=2), st.sets(st.tuples(child, child), max_size=6))
def test_required_and_needs_allow_what_they_say(required, needs):
    every = [tuple(k for k in range(N) if bits[k]) for bits in product([0, 1], repeat=N)]
    allowed = [
        kept
        for kept in every
        if kept and required <= set(kept) and all(b in kept for a, b in needs if a in kept)
    ]
    assert subsets(Roles(required, needs)) == sorted(allowed)


def test_an_item_never_follows_another_once_its_conjunction_is_gone():
    words = ["tea", "and", "jam", "or", "figs"]
    found = subsets(Roles(conjuncts={0, 2, 4}, conjunctions={1, 3}), 5)
    outputs = {" ".join(words[k] for k in kept) for kept in found}
    assert {"tea and jam", "jam or figs", "tea and jam or figs"} <= outputs
    assert not {"tea jam or figs", "tea and jam figs"} & outputs


def test_a_list_has_one_item_or_several_with_their_conjunction():
    words = ["apples", "pears", "and", "figs"]
    found = subsets(Roles(conjuncts={0, 1, 3}, conjunctions={2}), 4)
    assert {" ".join(words[k] for k in kept) for kept in found} == {
        "apples",
        "pears",
        "figs",
        "apples and figs",
        "pears and figs",
        "apples pears and figs",
    }
