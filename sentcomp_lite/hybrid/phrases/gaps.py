"""No gap may open where the tagger has hardly ever seen one: "took [centre] stage"."""

from itertools import pairwise

from ...trees import Tree
from ..roles import Roles
from .context import Context

RARE = -2.0  # the log-odds of a gap: about one time in eight


def close_gaps(context: Context, node: Tree, roles: Roles) -> None:
    """A child keeps its neighbour if the word at its edge is seldom kept without the next."""
    for k, (left, right) in enumerate(pairwise(node.children)):
        if context.gap_after[left.end - 1] < RARE:
            roles.needs.add((k, k + 1))
        if context.gap_before[right.start] < RARE:
            roles.needs.add((k + 1, k))
