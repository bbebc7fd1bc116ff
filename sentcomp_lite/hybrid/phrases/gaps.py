"""The tagger has seen where gaps open. Where it is sure, it overrules the tree."""

from itertools import pairwise

from ...trees import Tree
from ...trees.syntax import CLAUSES
from ..roles import Roles
from .context import Context
from .endings import SURE_ENDING
from .stumbles import is_unfinished

RARE = -2.0  # the log-odds of a gap: about one time in eight
USUAL = 0.5  # about five times in eight
UNWANTED = -0.7  # the log-odds of a word that is kept one time in three


def close_gaps(context: Context, node: Tree, roles: Roles) -> None:
    """A child keeps its neighbour if the word at its edge is seldom kept without the next.

    So "took centre stage" does not become "took stage".
    """
    for k, (left, right) in enumerate(pairwise(node.children)):
        if context.gap_after[left.end - 1] < RARE:
            roles.needs.add((k, k + 1))
        if context.gap_before[right.start] < RARE:
            roles.needs.add((k + 1, k))


def open_gap(context: Context, node: Tree, roles: Roles) -> None:
    """A phrase may lose its whole tail if the tagger is sure of it. The parse is probably wrong."""
    for k in range(1, len(node.children)):
        if is_loose_tail(context, node, k):
            tail = set(range(k, len(node.children)))
            held = tail & (roles.required | {b for a, b in roles.needs if a < k})
            roles.required -= tail
            roles.needs = {(a, b) for a, b in roles.needs if not a < k <= b}
            roles.needs |= {(a, b) for a in tail for b in held if a != b}
            return


def is_loose_tail(context: Context, node: Tree, k: int) -> bool:
    """Whether the keep, gap and ending scores all say that a phrase can stop before child k."""
    last, tail = node.children[k - 1].end - 1, node.children[k:]
    if context.endings[last] < SURE_ENDING or context.gap_after[last] < USUAL:
        return False
    if node.label == "SBAR" or not tail[0].children:
        return False
    if is_unfinished(context.words, last) or any(map(context.closes_pair, tail)):
        return False
    if node.label in CLAUSES:
        leads_up = context.tags[node.start] == "MD"  # "Should it rain, we will stay"
        if leads_up or all(child.label != "VP" for child in node.children[:k]):
            return False
    words = [i for i in range(tail[0].start, node.end) if context.is_word[i]]
    return context.logits[last] > 0 and all(context.logits[i] < UNWANTED for i in words)
