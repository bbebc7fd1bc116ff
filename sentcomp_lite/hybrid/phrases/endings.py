"""A phrase may not stop where a reader would still be waiting: "The firm blamed a drop"."""

from ...trees import Tree
from ...trees.syntax import is_time
from ..roles import Roles
from ..words import PLACE
from .context import ASIDES, TAIL, Context

SURE_ENDING = 1.5  # log-odds: what it takes to stop where anything else speaks against it


def finish(context: Context, node: Tree, roles: Roles) -> None:
    """Where a clause cannot end, keep the next child that could complete it."""
    if node.label != "VP" and not closes_predicate(context, node):
        return
    if node.label == "NP" and node.children[-1].label.startswith("NN"):
        return  # its noun is still to come: "a [four year] contract"
    waiting = None  # the child after which the reader began to wait
    for k, child in enumerate(node.children[1:], 1):
        # A short length forces cuts that the tagger dislikes, and those go wrong most often.
        least = SURE_ENDING if context.logits[child.start] > 0 else 0
        if not child.children or can_stop(context, child.start, least):
            waiting = None
            continue
        waiting = k - 1 if waiting is None else waiting
        if could_complete(context, child):
            roles.needs.add((waiting, k))
            waiting = None


def can_stop(context: Context, position: int, least: float = 0) -> bool:
    """Whether a clause could end just before this token, with at least these log-odds."""
    words = context.is_word[position - 1 : position + 1]
    return sum(words) < 2 or context.endings[position - 1] >= least


def could_complete(context: Context, node: Tree) -> bool:
    """False for a time, an aside, and any adverb but one of place."""
    if node.label == "ADVP":
        return context.first(node) in PLACE
    return not is_time(node) and node.label not in (*ASIDES, TAIL)


def closes_predicate(context: Context, node: Tree) -> bool:
    """Whether a phrase is inside a verb phrase, which needs nothing more after it."""
    if node.label not in ("NP", "ADJP", "PP") or not can_stop(context, node.end):
        return False
    parent = context.parent(node)
    while parent and parent.label in ("NP", "ADJP", "PP"):
        parent = context.parent(parent)
    return parent is not None and parent.label == "VP"
