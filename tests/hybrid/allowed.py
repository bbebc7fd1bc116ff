"""The compressions of a written-out tree, with made-up scores in place of the tagger's."""

import numpy as np

from sentcomp_lite.constraints import Constraints
from sentcomp_lite.forest import Forest
from sentcomp_lite.hybrid.grammar import Grammar
from sentcomp_lite.hybrid.tagger import Tags
from sentcomp_lite.trees import Sentence, Tree


def allowed(brackets, unwanted=(), unfinished=(), lean_back=(), lean_on=(), **scores):
    """Every compression's words. The tagger is neutral, unless it is sure about some words."""
    sentence = Sentence.from_tree(Tree.from_string(brackets))
    logits = [(-3 if word in unwanted else 3) * bool(unwanted) for word in sentence.words]
    constraints = Constraints(sentence)
    low = [-9 * np.isin(sentence.words, list(words)) for words in (lean_back, lean_on, unfinished)]
    exact = {name: np.array(values) for name, values in scores.items()}
    grammar = Grammar(constraints, Tags(np.array(logits), *low)._replace(**exact))
    forest = Forest(constraints, grammar.rules, roots=grammar.roots)
    return {" ".join(sentence.words[i] for i in kept) for kept, _ in forest.unpack()}


WE = "(NP (PRP we))"
