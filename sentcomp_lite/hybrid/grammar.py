"""What each kind of phrase needs in order to stay well-formed when words are deleted."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from ..constraints import Constraints
from ..guard.speakers import self_report
from ..trees import Tree
from ..trees.syntax import CLAUSES, is_verb
from .phrases.broken import is_broken, keep_nearly_all
from .phrases.clauses import clause
from .phrases.context import QUESTIONS, WORTH_KEEPING, Context
from .phrases.endings import finish
from .phrases.gaps import close_gaps, open_gap
from .phrases.links import join_ranges, join_restarts, join_words
from .phrases.lists import coordination
from .phrases.nouns import noun_phrase
from .phrases.others import always_needed, other_phrase
from .phrases.regroup import regroup
from .phrases.verbs import verb_phrase
from .roles import Roles
from .tagger import Tags
from .words import BE, PRONOUNS

PHRASES = {
    **dict.fromkeys(CLAUSES, clause),
    **dict.fromkeys(["NP", "NX", "NAC"], noun_phrase),
    "VP": verb_phrase,
}


class Grammar:
    """The roles in every phrase of one sentence, and the clauses that could stand alone."""

    def __init__(self, constraints: Constraints, scores: Tags) -> None:
        self.constraints = constraints
        self.context = Context(constraints.sentence, scores)
        tree = constraints.sentence.bare
        self.roots = [tree, *self.inner_sentences(tree), *self.spliced()]

    def inner_sentences(self, node: Tree) -> list[Tree]:
        """Clauses such as "the bridge is safe" in "Engineers said the bridge is safe"."""
        required = [child for child in node.children if self.constraints.is_required(child)]
        asks = any(child.label in QUESTIONS for child in node.children)
        has_loose_verb = node.label == "S" and any(map(is_verb, node.children))
        if len(required) > 1 or asks or has_loose_verb:
            return []
        found = []
        for child in required or node.children:
            if child.label in ("S", "VP", "ADJP") or self.is_reported(child):
                alone = self.context.is_sentence(child) and not has_gap(child)
                alone &= not (self.needs_antecedent(child) or self.context.opens_pair(child))
                found += [child] * alone + self.inner_sentences(child)
        return found

    def spliced(self) -> list[Tree]:
        """A new tree for "Ford agreed", if the sentence is "Ford said it agreed"."""
        report = self_report(self.constraints.sentence)
        if not report:
            return []
        tree = Tree.phrase("S", [report.speaker, *report.clause.children[1:]])
        allowed = self.constraints.allows(node.start for node in tree.nodes() if not node.children)
        return [tree] * allowed

    def needs_antecedent(self, clause: Tree) -> bool:
        """True for "it will close" in "Ford said it will close", if the tagger prefers "Ford"."""
        context = self.context
        return context.first(clause) in PRONOUNS and context.logits[clause.start] < WORTH_KEEPING

    def is_reported(self, node: Tree) -> bool:
        """Whether a node is a clause after "that", or after nothing."""
        if node.label != "SBAR":
            return False
        before = self.context.two_before(node)
        if before[1:] == ["told"] and before[0] not in BE:
            return False  # in "told the court Lee's claim failed", the hearer is in the clause
        return self.context.first(node) == "that" or node.children[0].label == "S"

    def rules(self, node: Tree) -> Roles:
        """The roles of a phrase's children."""
        if len(node.children) == 1:
            return Roles()
        if node.label == "PRN" or self.context.is_enclosed(node):
            return Roles(set(range(len(node.children))))
        if roles := coordination(self.context, node):
            join_restarts(self.context, node, roles)
            return roles
        groups, sizes = zip(*regroup(self.context, node))
        grouped = Tree.phrase(node.label, groups)
        if len(groups) == 1:
            return spread(Roles(), sizes)
        if is_broken(self.context, grouped):
            roles = keep_nearly_all(self.context, grouped)
        else:
            roles = PHRASES.get(node.label, other_phrase)(self.context, grouped)
        roles.required |= always_needed(self.context, grouped)
        join_words(self.context, grouped, roles)
        join_ranges(self.context, grouped, roles)
        join_restarts(self.context, grouped, roles)
        finish(self.context, grouped, roles)
        close_gaps(self.context, grouped, roles)
        open_gap(self.context, grouped, roles)
        return roles if len(groups) == len(node.children) else spread(roles, sizes)


def has_gap(node: Tree) -> bool:
    """Whether a preposition's object lies outside a clause: "[a friend that] you can talk to"."""
    if node.label == "PP":
        return node.end - node.start == 1
    return any(has_gap(child) for child in node.children if child.label in ("VP", "PP", "S"))


def spread(roles: Roles, sizes: Sequence[int]) -> Roles:
    """From roles for groups of children to roles for the children. A group stays or goes whole."""
    first = [0, *accumulate(sizes)]
    result = Roles(
        required={first[k] for k in roles.required},
        needs={(first[a], first[b]) for a, b in roles.needs},
        conjuncts={first[k] for k in roles.conjuncts},
    )
    for start, end in pairwise(first):
        result.glue(start, end - 1)
    return result
