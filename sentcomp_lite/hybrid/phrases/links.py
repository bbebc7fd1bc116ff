"""Neighbours that lean on each other outside any proper list, in a phrase of any kind."""

from ...guard.english import listed
from ...trees import Tree
from ..roles import Roles
from ..words import MEASURES
from .context import ADVERBS, ASIDES, CLAUSE_LINKS, CONJUNCTIONS, TAIL, Context
from .lists import PAIRING, ends_longer_list
from .stumbles import is_unfinished

INTRODUCING = listed("e.g. i.e. namely notably especially particularly specifically merely")
FOCUSING = listed("""
    largely mainly mostly partly primarily chiefly solely precisely simply only even essentially
    sometimes
""")
COMPARING = listed("similarly differently independently separately prior relative contrary")
BY_A_LITTLE = (["a", "bit"], ["little", "bit"], ["a", "little"])
BEYOND = listed("above below behind short")
UNITS = MEASURES | {"%", "percent"}
JOINING = ("though", "albeit", "and/or")  # conjunctions that the parser may tag otherwise


def join_ranges(context: Context, node: Tree, roles: Roles) -> None:
    """Keep "from" with its "to". Straight after a verb, "to" may stand alone: "rose to 5"."""
    start = 0 if context.before(node) == "from" else None
    for k, child in enumerate(node.children):
        if context.first(child) == "from":
            start = k
        if start is None or child.label != "PP" or context.first(child) not in ("to", "until"):
            continue
        if context.set_off(child) or node.label == "PP" or start == k - 1:
            roles.needs.add((start, k))
            if context.set_off(child) or node.label != "VP":
                roles.needs.add((k, start))


def join_restarts(context: Context, node: Tree, roles: Roles) -> None:
    """What a speaker leaves unfinished keeps the fresh start: "at the -- at the court"."""
    for k, child in enumerate(node.children):
        if is_unfinished(context.words, child.end - 1):
            later = range(k + 1, len(node.children))
            starts = [j for j in later if node.children[j].label not in (*ASIDES, *CONJUNCTIONS)]
            roles.needs |= {(k, j) for j in starts[:1]}


def is_measured(context: Context, node: Tree) -> bool:
    """Whether the words before a phrase say how far: "a bit inside the box", "5% below par"."""
    amount = context.first(node) in BEYOND and context.before(node) in UNITS
    return amount or node.label == "PP" and context.two_before(node) in BY_A_LITTLE


def join_words(context: Context, node: Tree, roles: Roles) -> None:
    """A linking word keeps what it links: "oil and gas prices", "namely Lee", "such as Lee"."""
    *earlier, last = node.children
    if len(earlier) > 1 and last.label == node.label and ends_longer_list(context, last):
        roles.required.add(len(earlier))
    if earlier[0].end - node.start == 1 and context.first(node) in ("only", *INTRODUCING):
        roles.needs |= {(0, 1), (1, 0)} if node.label == "NP" else {(0, 1)}
    if earlier[0].label in ADVERBS and context.tags[: node.start][-2:] == ["RB", "CC"]:
        roles.required.add(0)  # "quickly and [quietly left]"
    for k, child in enumerate(node.children[1:], 1):
        before = node.children[k - 1]
        if child.label == TAIL:  # whatever follows may be the rest of it
            roles.needs |= {(later, k) for later in range(k + 1, len(node.children))}
            roles.needs.add((k, k - 1))
            if before.label == child.children[-1].label == "S" and context.set_off(before):
                roles.needs.add((k - 1, k))  # "A, B, and C" may not become "A, B"
            if PAIRING & set(context.words[node.start : child.start]) - {"not", "among"}:
                roles.required.add(k)
            if child.children[-1].label in (*ADVERBS, *ASIDES) and k + 1 < len(node.children):
                roles.needs.add((k, k + 1))  # "and then" is not yet a conjunct
        elif context.last(child) in INTRODUCING and k + 1 < len(node.children):
            roles.needs.add((k, k + 1))
        elif context.last(before) in FOCUSING and child.label in ("PP", "SBAR"):
            roles.needs.add((k - 1, k))  # "lies largely in ..."
        elif before.label in ASIDES and k > 1 and context.last(node.children[k - 2]) in FOCUSING:
            roles.needs.add((k - 2, k))  # "lies largely, however, in ..."
        elif before.label == "PP" and len(before.children) == 1 and child.label == "S":
            roles.needs.add((k - 1, k))  # the preposition's object
        elif k > 1 and child.label == "S" and before.word in CLAUSE_LINKS:
            roles.glue(k - 1, k)
        elif before.label == "PP" and [c.label for c in before.children[1:]] == ["PRN"]:
            roles.glue(k - 1, k)  # "by -- I think -- three people"
        elif context.words[child.start : child.start + 2] == ["such", "as"]:
            roles.needs.add((k, k - 1))  # it gives examples of what it follows
        elif is_measured(context, child):
            roles.needs.add((k - 1, k))
        elif context.last(before) in COMPARING and context.first(child) in ("to", "from", "of"):
            roles.needs.add((k, k - 1))  # "is said similarly to"
        elif child.label in CONJUNCTIONS or child.word in JOINING and node.label != "SBAR":
            first = k - 1
            while first > 0 and context.set_off(node.children[first]):
                first -= 1
            roles.glue(first, min(k + 1, len(node.children) - 1))
        elif before.word.endswith("-") and node.label == "NP":
            roles.glue(k - 1, k)  # half of a compound
        elif before.word.endswith("-") and k > 1:
            roles.glue(k - 2, k - 1)  # "they just- they left" may not become "they they left"
