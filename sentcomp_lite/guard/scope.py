"""How far a word's effect reaches in the tree. Where the parse is in doubt, it reaches further."""

from collections.abc import Container
from itertools import pairwise

from ..trees import Sentence, Tree
from ..trees.syntax import CLAUSES, is_verb, subject
from .senses import is_past, tag, word

BREAKS = (",", ";", ":", "--", "(")


def is_set_off(sentence: Sentence, node: Tree) -> bool:
    """Whether a comma, dash or bracket comes just before a node."""
    return word(sentence, node.start - 1) in BREAKS


def around(sentence: Sentence, first: int, last: int) -> list[Tree]:
    """The nodes over some words and the next one, which they govern however it was parsed.

    The lowest comes first.
    """
    last += last + 1 < len(sentence.words) and sentence.is_word[last + 1]
    return [node for node in reversed(sentence.paths[first]) if last < node.end]


def phrase_scope(sentence: Sentence, first: int, last: int, past: Container[str] = ()) -> Tree:
    """The lowest phrase in which some words modify others, looking past the given labels."""
    for node in around(sentence, first, last):
        others = sum(sentence.is_word[node.start : node.end]) > last + 1 - first
        if others and node.label not in past:
            return node
    return sentence.tree


def clause_scope(sentence: Sentence, first: int, last: int) -> Tree:
    """The clause around some words, or their conjunct, or the modifier of a noun that they are in.

    An aside such as ", critics claim," reaches the clause around it.
    """
    for node, parent in pairwise(around(sentence, first, last)):
        if node.label in (*CLAUSES, "SBAR"):
            if not _is_aside(sentence, node, parent):
                return node
        elif node.label == "PP" and sentence.words[node.start] in ("with", "despite", "amid"):
            if node.start:
                return node
        elif _modifies_noun(node, parent) or _is_separate_conjunct(sentence, node, parent):
            return node
    return sentence.tree


def _modifies_noun(node: Tree, parent: Tree) -> bool:
    return parent.label == "NP" and node.label in ("PP", "VP") and parent.start < node.start


def _is_aside(sentence: Sentence, clause: Tree, parent: Tree) -> bool:
    """A clause, set off, whose verb lacks a complement: the rest of the sentence is that."""
    if parent.label == "PRN":
        return True
    phrase = clause.children[-1] if subject(clause) else clause
    while phrase.children and phrase.children[-1].label == "VP":
        phrase = phrase.children[-1]
    no_object = phrase.label == "VP" and all(c.word or c.label == "PP" for c in phrase.children)
    ends = tag(sentence, clause.end - 1).startswith("VB") and clause.end - clause.start <= 6
    apart = is_set_off(sentence, clause) or word(sentence, clause.start - 1) == "so"
    return apart and (ends or no_object and parent.label == "S")


def _is_separate_conjunct(sentence: Sentence, node: Tree, parent: Tree) -> bool:
    """True for "did not stay" before "and left". In "did not eat or drink" the "not" is shared."""
    if node.label != "VP" or not any(child.label == "CC" for child in parent.children[1:]):
        return False
    later = [child for child in parent.children if child.start >= node.end]
    return not any(
        child.word.lower() in ("or", "nor")
        or child.label == "VP"
        and tag(sentence, child.start) in ("VB", "VBN", "VBG")
        for child in later
    )


def negation_scope(sentence: Sentence, first: int, last: int) -> Tree:
    """The clause, except for words that negate just their phrase: "without ...", ", not ...,"."""
    phrase = phrase_scope(sentence, first, last)
    opens = phrase.start == first and phrase.label in ("PP", "ADVP", "NP")
    aside = opens and is_set_off(sentence, phrase) and word(sentence, phrase.end) in (",", ".", "")
    if aside or sentence.words[first] in ("without", "instead", "rather", "as"):
        return phrase
    return clause_scope(sentence, first, last)


def noun_scope(sentence: Sentence, first: int, last: int) -> list[Tree]:
    """The noun phrase that some words are in, then the same with each later modifier."""
    found: list[Tree] = []
    for node in (node for node in around(sentence, first, last) if node.children):
        if node.label not in ("NP", "WHNP", "NX", "ADJP", "QP"):
            break
        if found and found[-1].label == "NP" and node.start < found[-1].start:
            break
        if found and found[-1].label == "NP" and any(c.label == "CC" for c in node.children):
            break
        found.append(node)
    return found


def _forecast_follows(sentence: Sentence, clause: Tree) -> bool:
    """True for the first clause of "If it rains, we stay; the fair will close"."""
    ahead = sentence.words[clause.end : clause.end + 8]
    joined = not {";", "and", "so"}.isdisjoint(ahead[:2])
    return joined and not {"will", "would", "means"}.isdisjoint(ahead) and "if" not in ahead


def condition_scope(sentence: Sentence, phrase: Tree, reports: Container[str]) -> Tree:
    """The claim that depends on the condition in `phrase`.

    A parser often attaches a condition too low, so climb until something sets the claim apart.
    """
    for node, parent in pairwise(reversed(sentence.paths[phrase.start])):
        if node.label not in (*CLAUSES, "SBAR", "VP") or node.end < phrase.end:
            continue
        before = [
            leaf.label for leaf in sentence.leaves[node.start : phrase.start] if is_verb(leaf)
        ]
        if not before:
            has_verb = any(map(is_verb, sentence.leaves[phrase.end : node.end]))
            if node.label in CLAUSES and has_verb and not _forecast_follows(sentence, node):
                return node
        elif word(sentence, node.start - 1) in ("but", ";"):
            return node
        elif node.label == "SBAR":
            reported = (
                sentence.words[parent.start] in reports and tag(sentence, parent.start) != "VB"
            )
            apart = is_set_off(sentence, node) or sentence.words[node.start] in ("so", "because")
            # What has already happened does not depend on anything.
            if reported or apart or is_past(sentence, node.start) and before[0] != "VBD":
                return node
    return sentence.tree
