"""A phrase whose children make no sense together was misparsed, so we hardly cut it."""

from itertools import pairwise

from ...trees import Tree
from ...trees.syntax import is_time, is_verb, subject
from ...trees.titles import NAMES
from ..roles import Roles
from ..words import INCOMPLETE_PASSIVE
from .context import FINITE, Context


def is_broken(context: Context, node: Tree) -> bool:
    """True for a clause with loose nouns or verbs in it, and for a noun phrase with a predicate."""
    children = node.children
    if node.label == "S":
        if (noun := subject(node)) and context.tags[noun.start : noun.end] == ["CD"]:
            return context.set_off(noun)  # an age, as in "Lee, 37, left"
        verbs = [context.verb_tag(c) for c in children if c.label == "VP"]
        if verbs == ["VBG"] and not noun and any(c.label == "NP" for c in children):
            return True
        return any(c.label in ("DT", "JJ", "NN", "NNS", *NAMES) or is_verb(c) for c in children)
    if node.label == "VP":  # its verb was taken for a noun or an adjective
        return children[0].label in ("NP", "S")
    if node.label != "NP":
        return False
    if is_time(children[0]) and children[1].label == "NP" and not is_time(children[1]):
        return not context.is_cut(children[0], children[1])
    for child, following in pairwise(children):  # "selling cars", "the side a battalion"
        new_noun = context.tags[following.start] == "DT" and not context.set_off(following)
        if following.label == "NP" and (child.label == "VBG" or child.label == "NN" and new_noun):
            return True
    return any(c.label in ("WHPP", "WHNP", "VB") or is_predicate(context, c) for c in children)


def is_predicate(context: Context, node: Tree) -> bool:
    """True for a tensed verb phrase. A past tense with no object may be a mistagged participle."""
    if node.label != "VP" or (tag := context.verb_tag(node)) not in FINITE:
        return False
    has_object = any(c.label == "NP" and c.start == node.start + 1 for c in node.children)
    return tag != "VBD" or has_object and context.first(node) not in INCOMPLETE_PASSIVE


def keep_nearly_all(context: Context, node: Tree) -> Roles:
    """Only brackets may go, and adjuncts at either end that the tagger is sure about."""
    children = node.children
    best = max(children, key=lambda child: context.logits[child.end - 1])

    def may_go(child: Tree, *labels: str) -> bool:
        return child is not best and child.label in labels and context.is_cut(child, best)

    first, last = 0, len(children) - 1
    while may_go(children[first], "PP", "ADVP", "CC"):
        first += 1
    leads_up = context.tags[node.start] in ("MD", "IN")  # "Should it rain, we will stay"
    trailing = ("PP", "SBAR") if leads_up else ("PP", "SBAR", "S")
    while may_go(children[last], *trailing):
        last -= 1
    return Roles({k for k in range(first, last + 1) if children[k].label != "PRN"})
