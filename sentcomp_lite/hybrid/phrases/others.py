"""Only what is plainly an extra may leave any other phrase."""

from ...trees import Tree
from ...trees.syntax import is_time
from .. import words
from ..roles import Roles
from .context import ADVERBS, ASIDES, FINITE, PREPOSITIONS, QUESTIONS, TAIL, Context


def other_phrase(context: Context, node: Tree) -> Roles:
    children = node.children
    labels = [child.label for child in children]
    optional = {
        k
        for k, label in enumerate(labels)
        if label in ASIDES or label == TAIL and context.is_cut(children[k], children[k - 1])
    }
    if node.label == "SBAR" and context.first(node) == "that" and labels[0] == "IN":
        optional |= {0} if follows_saying(context, node) else set()
    elif node.label in ("ADJP", "ADVP", "PP", "SBAR") and labels[0] in ADVERBS:
        word = context.last(children[0])
        if word.endswith("ly") or word in words.DEGREE and context.first(children[1]) != "so":
            bound = labels[1] in ("PP", "NP", "S", "SBAR", "VBN", "VBG")  # "naturally occurring"
            bound |= context.first(children[1]) in ("indeed", "enough", "away", "much")
            optional |= set() if bound else {0}
    if node.label in ("PP", "ADJP", "SBAR"):
        optional |= {k for k in range(1, len(labels)) if is_afterthought(context, node, k)}
    everything = set(range(len(labels)))
    return Roles(everything - optional or everything)


def follows_saying(context: Context, node: Tree) -> bool:
    """True for "said that ..." and "told us today that it ...", which can do without "that"."""
    parent, clause = context.parent(node), node.children[-1]
    if not parent or parent.label not in ("VP", "ADJP") or context.set_off(node):
        return False
    before = [child for child in parent.children if child.end <= node.start]
    opener = context.tags[node.start + 1]
    if before and is_time(before[-1]) and opener in ("PRP", "PRP$", "DT", "EX"):
        before.pop()
    if len(before) == 2 and before[1].label == "NP" and opener in ("PRP", "EX"):
        return context.first(before[0]) in words.TELLING
    if not before or not context.tags[before[-1].end - 1].startswith(("VB", "JJ")):
        return False
    # A long subject would read as an object, as in "found [that] reefs off Cuba were dying".
    plain = any(c.label == "VP" and c.start - clause.start <= 3 for c in clause.children)
    plain = plain and clause.children[0].label == "NP"
    return context.last(before[-1]) in (words.BRIDGES if plain else words.SAYING)


def always_needed(context: Context, node: Tree) -> set[int]:
    """In any phrase: prepositions and objects that have come apart, and halves of a pair."""
    found = set()
    for k, child in enumerate(node.children):
        opener = context.first(child)
        stranded = child.label == "PP" and child.end - child.start == 1
        content = node.label == "NP" and child.label == "SBAR" and context.tags[child.start] == "IN"
        half = context.opens_pair(child) or context.closes_pair(child)
        if stranded or half or content and opener == "that" and not context.set_off(child):
            found.add(k)
        if ends_idiom(context, child) or holds_question(context, child):
            found.add(k)
        if child.label == "PRN" and (is_numbering(context, child) or is_inserted(context, child)):
            found.add(k)
        if k and (is_shared_object(context, child) or is_pronoun_phrase(context, node, k)):
            found.add(k)
    return found


def ends_idiom(context: Context, node: Tree) -> bool:
    """Whether a node ends a set phrase: "or so", "a life of its own", "door to door"."""
    phrase = context.words[node.start : node.end]
    *_, earlier, before = "", "", *context.two_before(node)
    if phrase[0] in ("else", "likewise", "aside"):
        return before.isalpha()
    if before in words.BE and context.words[node.start : node.start + 2] == ["like", ","]:
        return True  # "I was like, no"
    if (before, phrase[0]) == ("home", "to"):
        return earlier in words.BE
    if (before, phrase[0]) == ("or", "so") or (phrase[0], phrase[-1]) == ("of", "own"):
        return True
    return phrase in (["at", "a", "time"], ["to", before], ["by", before], ["after", before])


def holds_question(context: Context, node: Tree) -> bool:
    """Whether a question mark belongs to this node, as to the last word of "It works, right?"."""
    if not context.has_question_mark(node):
        return False
    asked_earlier = context.tags[0] in FINITE or any(tag[:1] == "W" for tag in context.tags[:3])
    return node.label in QUESTIONS or context.set_off(node) and not asked_earlier


def is_numbering(context: Context, node: Tree) -> bool:
    """True for the "(2)" of "condition (2)"."""
    number = node.end - node.start == 1 and len(context.first(node)) == 1
    return number and node.start > 1 and context.tags[node.start - 2] == "NN"


def is_inserted(context: Context, node: Tree) -> bool:
    """True for a word or two in square brackets, which an editor found that the sentence needs."""
    tags = context.tags[node.start : node.end]
    return context.before(node) == "[" and len(tags) <= 2 and "CD" not in tags


def is_shared_object(context: Context, node: Tree) -> bool:
    """True for "the wall" in "close to, but not on, the wall"."""
    return (
        node.label == "NP"
        and context.set_off(node)
        and context.tags[node.start - 2] in PREPOSITIONS
    )


def is_pronoun_phrase(context: Context, node: Tree, k: int) -> bool:
    """True for the "on it" of "pin his hopes on it". Wherever it hangs, it is seldom an extra."""
    before, child = node.children[k - 1 : k + 1]
    short = child.label == "PP" and context.tags[child.start + 1 : child.end] == ["PRP"]
    return short and not context.set_off(child) and not context.is_cut(child, before)


def is_afterthought(context: Context, node: Tree, k: int) -> bool:
    """Whether child k is an adjunct that follows a phrase which is already complete."""
    before, child = node.children[k - 1 : k + 1]
    if child.label not in ("PP", "S", "SBAR", "NP"):
        return False
    if node.label == "ADJP" and child.label == "PP" and context.first(child) != "of":
        place = context.first(child) in ("in", "at", "on", "until", "after", "during")
        place &= context.last(before) not in words.INCOMPLETE_ADJECTIVES
        return is_time(child) or place and context.is_cut(child, before)
    complete = before.label in ("PP", "S", "SBAR") or before.label == "NP" and k > 1
    return complete and (is_time(child) or context.is_cut(child, node.children[0]))
