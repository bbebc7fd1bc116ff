"""The forest and the decoder against brute force: every subset of the words, scored on its own."""

import random
from itertools import combinations, pairwise

import numpy as np
import pytest

from sentcomp_lite.constraints import Constraints
from sentcomp_lite.forest import Bigrams, Forest, Rules, best_of_each_length, tables
from sentcomp_lite.trees import Sentence, Tree

FIGURE_1 = "(G (H a) (A (C b) (B (Q (Z c)) (R d)) (D e)))"
WORDS = ["a", "an", "egg", "dog", "sat", "old", "red", "cat", "n't", ","]


def random_tree(rng, words, start=0):
    if len(words) == 1 and rng.random() < 0.75:
        return Tree.leaf(rng.choice("XY"), words[0], start)
    cuts = [i for i in range(1, len(words)) if rng.random() < 0.5]
    spans = pairwise([0, *cuts, len(words)])
    children = [random_tree(rng, words[a:b], start + a) for a, b in spans]
    return Tree.phrase(rng.choice("AB"), children)


def rule_score(seed, node, labels):
    """A random score for keeping children with these labels. One rule in five is forbidden."""
    rng = random.Random(f"{seed} {node.label} {labels}")
    return None if rng.random() < 0.2 and len(labels) < len(node.children) else rng.uniform(-2, 0)


class Problem:
    """A random tree with random rules, word scores, bigrams and constraints."""

    def __init__(self, seed):
        self.seed, rng = seed, random.Random(seed)
        words = ["dog", *rng.choices(WORDS, k=rng.randint(0, 8))]
        rng.shuffle(words)
        self.sentence = Sentence.from_tree(random_tree(rng, words))
        self.constraints = Constraints(self.sentence, spelling=rng.random() < 0.5)
        for _ in range(rng.randint(0, 2)):
            position = rng.choice(self.sentence.positions)
            self.constraints.require(rng.choice(self.sentence.paths[position]), position)
        self.word_scores = [rng.uniform(-1, 1) for _ in words]
        spread = rng.choice([0.2, 1, 8])  # pruning removes much when it is small, little when large
        self.bigram = {(a, b): -spread * rng.random() for a in ["", *WORDS] for b in ["", *WORDS]}

        class RandomRules(Rules):
            start = ()

            def keep(self, state, k):
                return *state, self.node.children[k].label

            def score(self, state):
                return rule_score(seed, self.node, state)

        self.forest = Forest(self.constraints, RandomRules, lambda x: self.word_scores[x.start])
        self.bigrams = Bigrams(
            self.sentence.words,
            lambda seen: np.array([[self.bigram[a, b] for b in seen] for a in seen]),
        )

    def brute_force(self, with_bigrams):
        found = {}
        for size in range(1, len(self.sentence.positions) + 1):
            for kept in combinations(self.sentence.positions, size):
                phrases = [n for n in self.sentence.bare.nodes() if n.children]
                shortened = [(node, node.prune(kept)) for node in phrases]
                scores = [rule_score(self.seed, n, s.rule()[1]) for n, s in shortened if s.children]
                if None not in scores and self.constraints.allows(kept):
                    words = ["", *[self.sentence.words[i] for i in kept], ""]
                    scores += [self.bigram[pair] for pair in pairwise(words) if with_bigrams]
                    found[kept] = sum(scores) + sum(self.word_scores[i] for i in kept)
        return found


@pytest.mark.parametrize("with_bigrams", [False, True])
def test_decoder_finds_the_best_of_every_length(with_bigrams):
    for problem in map(Problem, range(250)):
        scores, best = problem.brute_force(with_bigrams), {}
        for kept, score in scores.items():
            length = sum(problem.sentence.lengths[i] for i in kept)
            best[length] = max(score, best.get(length, score))
        found = best_of_each_length(problem.forest, problem.bigrams if with_bigrams else None)
        assert list(found) == sorted(best), problem.seed
        for length, (score, kept) in found.items():
            assert score == pytest.approx(best[length]) == scores[kept], problem.seed
            assert sum(problem.sentence.lengths[i] for i in kept) == length


def test_forest_holds_each_allowed_compression_once():
    for problem in map(Problem, range(100)):
        scores, unpacked = problem.brute_force(False), list(problem.forest.unpack())
        assert dict(unpacked) == pytest.approx(scores), problem.seed
        assert problem.forest.count() == len(unpacked) == len(scores), problem.seed


def test_pruning_shrinks_the_tables_and_changes_no_score():
    removed = 0
    for problem in map(Problem, range(400, 500)):
        runs = []
        for _ in range(2):
            best = best_of_each_length(problem.forest, problem.bigrams)
            size = sum(len(table) for _, table in tables(problem.forest, problem.bigrams))
            runs.append(({length: score for length, (score, _) in best.items()}, size))
            problem.bigrams.prune = lambda table, start, end: table
        assert runs[0][0] == pytest.approx(runs[1][0])
        removed += runs[1][1] - runs[0][1]
    assert removed > 100


def constraints_of(text):
    return Constraints(Sentence.from_tree(Tree.from_string(text)), spelling=False)


def test_the_papers_forest():
    forest = Forest(constraints_of(FIGURE_1))
    rules = {
        f"{node.label}:{''.join(child.label for child in children)}"
        for node in forest.tree.nodes()
        if node.children
        for children, _ in forest.pack(node).subsets()
    }
    assert (
        " ".join(sorted(rules)) == "A:B A:BD A:C A:CB A:CBD A:CD A:D B:Q B:QR B:R G:A G:H G:HA Q:Z"
    )
    assert forest.count() == 2**5 - 1


def test_an_inner_root_competes_with_the_whole_tree():
    class KeepAll(Rules):
        def drop(self, state, k):
            return None

    constraints = constraints_of(FIGURE_1)
    tree = constraints.sentence.bare
    forest = Forest(constraints, KeepAll, lambda leaf: -1.0, roots=[tree, tree.children[1]])
    assert best_of_each_length(forest) == {4: (-4, (1, 2, 3, 4)), 5: (-5, (0, 1, 2, 3, 4))}
    assert forest.count() == 2


def test_a_root_may_be_a_new_phrase():
    constraints = constraints_of(FIGURE_1)
    tree = constraints.sentence.bare
    spliced = Tree.phrase("S", [tree.children[0], tree.children[1].children[-1]])
    forest = Forest(constraints, word_score=lambda leaf: leaf.start, roots=[spliced])
    best = {len(kept): (score, kept) for kept, score in sorted(forest.unpack(), key=lambda c: c[1])}
    assert best_of_each_length(forest) == best and 1 not in best[max(best)][1]


def test_rules_that_allow_nothing_give_an_empty_forest():
    class Never(Rules):
        def score(self, state):
            return None

    forest = Forest(constraints_of(FIGURE_1), Never)
    bigrams = Bigrams(forest.sentence.words, lambda words: np.zeros((len(words), len(words))))
    assert best_of_each_length(forest) == best_of_each_length(forest, bigrams) == {}
    assert forest.count() == 0 and list(forest.unpack()) == []


@pytest.mark.parametrize("width", [30, 300])
def test_a_wide_node_costs_four_arcs_a_child(width):
    scores = np.random.default_rng(0).normal(size=width)
    flat = constraints_of(f"(NP {'(NN dog)' * width})")
    forest = Forest(flat, word_score=lambda leaf: scores[leaf.start])
    assert forest.count() == 2**width - 1
    assert sum(map(len, forest.pack(forest.tree).arcs)) <= 4 * width
    ranking = np.argsort(-scores).tolist()
    best = best_of_each_length(forest)
    assert [kept for _, kept in best.values()] == [
        tuple(sorted(ranking[:n])) for n in range(1, width + 1)
    ]


def test_a_wide_node_with_bigrams_agrees_with_viterbi():
    """With no rules, the best string of each length needs no tree."""
    width = 30
    forest = Forest(constraints_of(f"(NP {''.join(f'(NN w{i})' for i in range(width))})"))
    matrix = np.random.default_rng(0).normal(size=(width + 1, width + 1))
    found = best_of_each_length(forest, Bigrams(forest.sentence.words, lambda words: matrix))
    forward = np.where(np.triu(np.ones(matrix.shape), 1), matrix, -np.inf)
    ending_at = forward[0]
    for length in range(1, width + 1):
        assert found[length][0] == pytest.approx((ending_at + matrix[:, 0]).max())
        ending_at = (ending_at[:, None] + forward).max(axis=0)
