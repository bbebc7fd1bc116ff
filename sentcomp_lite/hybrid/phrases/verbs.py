"""A verb keeps its auxiliaries, particles and objects, and one complement if it needs any."""

from itertools import pairwise

from ...trees import Tree
from ...trees.syntax import is_time, is_verb
from .. import words
from ..roles import Roles
from .complements import can_end, is_complement
from .context import ADVERBS, ASIDES, TAIL, Context
from .endings import SURE_ENDING


def verb_phrase(context: Context, node: Tree) -> Roles:
    children = node.children
    run = verbs(node)
    head, required = run[-1], set(run)
    verb = children[head]
    filled = verb.end - verb.start > 1  # whether the verb has an object or the like
    complete = filled or can_end(context, node, verb)
    for k in range(head + 1, len(children)):
        if is_complement(context, node, head, k, filled, complete):
            required.add(k)
            purpose = children[k].label == "S" and children[k - 1].label == "PP"
            purpose = purpose and not is_time(children[k - 1])
            filled |= children[k].label not in ("PRT", "RP") and not purpose
    unfinished = verb.label == "VBN" and context.first(verb) in words.INCOMPLETE_PASSIVE
    if not (filled or complete or context.endings[verb.end - 1] > SURE_ENDING and not unfinished):
        required |= filler(context, node, head)
    needs = {(k + 1, k) for k, pair in enumerate(pairwise(children)) if leans_on(context, *pair)}
    return Roles(required, needs)


def leans_on(context: Context, before: Tree, child: Tree) -> bool:
    """Whether a child is about the sister before it, and not about the verb."""
    if before.label == "PRN":  # in ", he said, adding that ...", it is he who adds
        return child.label == "S" and context.verb_tag(child) == "VBG"
    if before.label == child.label == "NP":  # "sold tools, mostly saws"
        return context.set_off(child) and not is_time(child)
    if before.label != "PP":
        return False
    if context.first(before) == "with" and context.first(child) == "to":
        return context.last(before) in words.MEASURES  # "with a week to go"
    if context.first(child) in ("which", "who", "whose") and not context.set_off(child):
        return True  # "walked in a park which you can reach", parsed flat
    # In "was spoilt by fans booing", it is the fans who boo.
    return (
        context.first(before) == "by" and child.label == "VP" and context.verb_tag(child) == "VBG"
    )


def verbs(node: Tree) -> list[int]:
    """The children that are the verb: one, or several in a flat "will buy and sell"."""
    run: list[int] = []
    for k, child in enumerate(node.children):
        if child.label == "PP" and not run and k + 1 < len(node.children):
            continue  # "and in May, began"
        if child.label not in (*ADVERBS, *ASIDES):
            continues = is_verb(child) or child.label == "CC"
            if run and (node.children[run[-1]].children or not continues):
                break
            run.append(k)
    return run or [0]


def filler(context: Context, node: Tree, head: int) -> set[int]:
    """The child that completes a verb with no object: the first that is not a time or a manner."""
    rest = {
        k: child
        for k, child in enumerate(node.children)
        if k > head and child.label not in ("PRT", TAIL, *ASIDES)
    }
    particle = any(child.label == "PRT" for child in node.children[head + 1 : head + 2])
    if particle and is_last_wanted(context, node, head + 1):  # "stepped down"
        return set()
    for k, child in rest.items():
        adjunct = child.label in ADVERBS or is_time(child) or is_comment(context, child)
        if not adjunct or context.first(child) in words.PLACE or is_last_wanted(context, node, k):
            return {k}
    if not rest and context.first(node.children[head]) in words.BE:
        return set(range(head, len(node.children)))
    return {*list(rest)[:1]}


def is_comment(context: Context, node: Tree) -> bool:
    """True for "in turn" and "in large part", which complete no verb."""
    short = node.label == "PP" and node.end - node.start <= 3
    return short and context.first(node) == "in" and context.last(node) in words.COMMENTS


def is_last_wanted(context: Context, node: Tree, k: int) -> bool:
    """Whether the tagger would end the phrase with child k: "went topless", "is Monday"."""
    later = node.children[k + 1 :]
    return all(context.is_cut(child, node.children[k]) for child in later)
