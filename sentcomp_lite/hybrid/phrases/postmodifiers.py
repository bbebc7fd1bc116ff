"""What follows a noun may go, unless the noun needs it: "a lot" keeps its "of ..."."""

from ...trees import Tree
from ...trees.syntax import is_time, is_verb
from ...trees.titles import NAMES
from .. import words
from ..roles import Roles
from .context import TAIL, Context
from .links import INTRODUCING
from .lists import has_conjunction, head_end

CLEFTS = (["it", "is"], ["it", "was"], ["it", "'s"])
THINK_OF = (["think", "of"], ["thinks", "of"], ["thought", "of"])


def modified(context: Context, node: Tree) -> Roles:
    """A noun phrase and what follows it. Of two that name one thing, either may stay."""
    children = node.children
    later = range(2, len(children))
    many = len(children) > 3 and all(child.label == "NP" for child in children)
    plural = context.tags[children[1].end - 1] == "NNS"
    if many and plural or disagrees(context, node):  # a list with no "and", or no one phrase
        return Roles(set(range(len(children))))
    if is_plural_list(context, node):
        return Roles({0, 1})
    if is_apposition(context, *children[:2]):
        # In "the host of the show, Ann Lee", the name may belong to the noun before "of".
        inner = {0} if context.before(node) == "of" else set()
        return Roles(inner, {(k, 1) for k in later}, conjuncts={0, 1})
    needs = {(k, k - 1) for k in later if children[k].label == "NP" and not is_time(children[k])}
    for k in later:
        before, child = children[k - 1 : k + 1]
        after_name = before.label == "PP" and context.tags[before.end - 1] in NAMES
        relative = after_name and context.first(child) in ("who", "whose")
        if relative or child.label == "ADJP" and not context.set_off(child):
            needs.add((k, k - 1))  # it may describe the nearer noun
    required = {0, 1} if is_incomplete(context, node) else {0}
    if context.two_before(node) in CLEFTS and children[1].label != "SBAR":
        required |= {k for k in later if children[k].label == "SBAR"}  # "It was X, in May, who"
    return Roles(required, needs)


def disagrees(context: Context, node: Tree) -> bool:
    """Whether the first of several nouns could not be the subject of the verb after the last."""
    if any(child.label != "NP" or is_time(child) for child in node.children):
        return False
    noun, verb = context.tags[head_end(node.children[0])], context.tags[node.end : node.end + 1]
    return (noun, verb) in (("NN", ["VBP"]), ("NNS", ["VBZ"]))


def is_plural_list(context: Context, node: Tree) -> bool:
    """True for "rain, wind and snow are", parsed as an apposition, and for "are rain, ..."."""
    second = node.children[1]
    plural = context.tags[second.end : second.end + 1] == ["VBP"]
    plural |= context.words[second.end : second.end + 1] == ["were"]
    plural |= context.before(node) in ("are", "were") and has_conjunction(second)
    return plural and second.label == "NP" and context.set_off(second)


def is_apposition(context: Context, first: Tree, second: Tree) -> bool:
    """True for "the mayor, Ann Lee" and "Ann Lee, the mayor", but not for "Paris, Texas"."""
    if (
        second.label != "NP"
        or context.first(second) in INTRODUCING
        or is_time(first)
        or is_time(second)
        or context.tags[second.end - 1] == "CD"
    ):
        return False
    if context.first(second) in ("a", "an", "the"):
        return context.set_off(second)
    is_place = context.tags[first.end - 1] in NAMES and first.end - first.start <= 2
    is_role = second.children[0].label == "NP" and second.children[0].end == second.start + 1
    return context.tags[second.end - 1] in NAMES and not (is_place or is_role)


def is_incomplete(context: Context, node: Tree) -> bool:
    """Whether the first phrase needs the second: "a lot of ...", "the man who ..."."""
    first, second = node.children[:2]
    if second.label == TAIL or context.set_off(second):
        return False
    if context.first(second) == "being":
        return True  # "led to a boy being charged"
    if context.last(first) == "time" and context.first(second) == "when":
        return True
    if is_time(first) and context.first(second) in ("before", "after"):
        return True
    if is_time(second) and context.first(second) != "of":
        return False
    noun, tag = context.last(first), context.tags[first.end - 1]
    if second.label == "SBAR" and context.two_before(node) in CLEFTS:
        return True  # "It is the cost that worries us"
    if noun in words.RELATIONAL or noun.endswith(("thing", "body", "someone", "anyone")):
        return True
    if context.before(node) == "than" or "same" in context.words[first.start : first.end]:
        return True
    if second.label == "SBAR" and context.before(node) in words.TELLING:
        return True  # "told the jury he had heard"
    if second.label == "ADJP" and second.end - second.start == 1:
        return True
    if not tag.startswith(("NN", "PRP")):
        return context.tags[first.start] != "$"
    if len(first.children) <= 2 and tag not in NAMES and is_description(context, node):
        return True  # "It is a technique" says nothing
    if context.first(first) in ("a", "an") and noun in context.words[: first.start]:
        return True  # "a plan that saves money, or a plan that saves time"
    if noun in words.VAGUE and context.tags[first.start : first.end - 1] in ([], ["DT"]):
        return True
    opener = context.first(second)
    before = context.words[max(first.end - 2, 0)]
    if second.label == "ADVP" and noun in words.MEASURES:
        return True  # "ten miles south of here"
    if opener == "as" and context.two_before(node) in THINK_OF:
        return True
    if second.label == "VP" and context.before(node) == "with":
        return True  # "with prices set to rise"
    if opener in ("between", "versus") or (context.first(first), opener) == ("such", "as"):
        return True
    if before in ("in", "with", "by") and tag == "NN" and opener in ("of", "with", "to"):
        return True  # "in support of"
    picks_out = opener == "of" or second.label == "NP"
    picks_out |= tag not in NAMES and context.first(first) == "the"
    return picks_out and not context.is_cut(second, first)


def is_description(context: Context, node: Tree) -> bool:
    """Whether a noun phrase follows "be" or stands in apposition."""
    parent = context.parent(node)
    if parent and parent.label == "VP":
        return any(is_verb(c) and context.first(c) in words.BE for c in parent.children)
    listed = parent and any(child.label == "CC" for child in parent.children)
    return bool(parent and parent.label == "NP" and context.set_off(node) and not listed)
