"""A noun keeps its determiner and any modifier that it depends on, and names stay whole."""

import re

from ...trees import Tree
from ...trees.syntax import TIME, is_time
from ...trees.titles import NAMES, PLACE_OPENERS, TITLES, title_length
from .. import words
from ..roles import Roles
from .context import ADVERBS, ASIDES, TAIL, WORTH_KEEPING, Context
from .lists import has_conjunction
from .postmodifiers import modified

DETERMINERS = ("DT", "PRP$", "WP$", "WDT")
LINKS = ("IN", "TO", "SYM", "HYPH")
FIXED = (*DETERMINERS, *LINKS, "PDT", "POS", "PRP", "$", "#", "JJS", "JJR", "RP", "NX")
AFTER_NOUN = ("PP", "SBAR", "VP", "S", TAIL, *ADVERBS, *ASIDES)
AGE = re.compile(r"([mb]illion-|thousand-)?(year|month|week|day)s?-old")  # it lacks its number
# Neighbouring words whose log-odds differ by less than this are one name, or one compound.
SAME_NAME, SAME_COMPOUND = 1.5, 0.75


def noun_phrase(context: Context, node: Tree) -> Roles:
    children = node.children
    layered = all(child.children or child.label in ADVERBS for child in children)
    if layered and children[0].label == "NP" and not is_possessive(context, children[0]):
        roles = modified(context, node)
    else:
        roles = simple(context, node)
    for k, child in enumerate(children):  # "a plan to move", or a list that the parser broke
        attached = child.label == TAIL or child.label == "S" and not context.set_off(child)
        if attached and not context.is_cut(child, children[k - 1]):
            roles.required.add(k)
    return roles


def is_possessive(context: Context, node: Tree) -> bool:
    return context.tags[node.end - 1] == "POS"


def simple(context: Context, node: Tree) -> Roles:
    """The roles among a noun and the words before it."""
    children = node.children
    labels = [child.label for child in children]
    head = max([k for k, label in enumerate(labels) if label not in AFTER_NOUN], default=0)
    while head and (labels[head] == "POS" or plain(context, children[head]) in words.SUFFIXES):
        head -= 1
    couple = labels[1:2] == ["CC"] and plain(context, node) in ("mr", "mrs", "dr")
    no_noun = labels[head] in (*ADVERBS, "ADJP")  # "as much", "precisely that which ..."
    no_noun |= labels[head] == "FW"  # "et al."
    if couple or no_noun or labels[head] in DETERMINERS and labels[-1] not in ADVERBS:
        return Roles(set(range(len(labels))))
    roles = Roles({head})
    role = title_length(children[: head + 1]) - 1
    if role >= 0 and context.last(children[role]) in ("degree", "degrees"):
        return Roles(set(range(head + 1)))  # "ten degrees" is no title of "Celsius"
    for k, child in enumerate(children):
        fixed = child.label in FIXED or child.label == "NP" and is_possessive(context, child)
        fixed |= child.label == "PP" and node.label == "NAC"  # Secretary of State
        if k < role:  # in "the former mayor Ann Lee", these words lean on "mayor"
            roles.needs |= {(k, role), (role, k)} if fixed else {(k, role)}
        elif fixed or k > role and is_needed(context, node, k, head):
            roles.required.add(k)
        if k > 1 and labels[0] == context.tags[child.start] == "DT":
            roles.needs.add((k, k - 1))  # something must stand between two articles
        if child.label in ("RB", "RBS", "RBR") and 0 < k < head:
            roles.glue(k, k + 1)
        if child.label in LINKS and 0 < k < head:
            roles.glue(k - 1, k + 1)
        if k + 1 < head and context.last(child) in words.SCALES and labels[k + 1] == "NN":
            roles.glue(k, k + 1)  # "low viscosity" fluids
        if 0 < k <= head and is_one_term(context, children[k - 1], child):
            roles.glue(k - 1, k)
    return roles


def plain(context: Context, node: Tree) -> str:
    """A word without the full stop of an abbreviation."""
    return context.first(node).strip(".")


def is_needed(context: Context, node: Tree, k: int, head: int) -> bool:
    """Whether a noun depends on this modifier: "five miles", "the same day", "Route 66"."""
    child, noun = node.children[k], node.children[head]
    if child.label in ("CD", "QP"):
        if k and node.children[k - 1].label in NAMES:
            return False
        counts = noun.label != "NNS" or context.last(noun) in words.MEASURES
        return (
            counts or not context.is_cut(child, noun) or "between" in context.words[: child.start]
        )
    if child.label == "NP":  # it may hold the noun's article: "[the summer] heatwave"
        return not is_time(child) or k < head and context.tags[child.start] == "DT"
    if k > head:
        return k == head + 1 and noun.label == "VBN"  # "a firm committed to ...", parsed flat
    if is_time(node) or TIME.fullmatch(noun.word) or context.last(noun) in ("one", "ones"):
        return True
    if k + 1 == head and needs_adjective(context, node, child, noun):
        return True
    if context.words[node.end : node.end + 2] == ["than", context.before(node)]:
        return True  # "in large towns than in small ones"
    if noun.label == "NN" and is_possessive(context, node) and k == 0:
        return True  # with no article, "camp's" cannot stand for "opposition camp's"
    if k + 1 == head and has_twin(context, node):
        return True
    if k == 0 and child.label == "JJ" and context.first(child).endswith("th"):
        return True  # "in fourth place"
    if k == 1 and is_possessive(context, node.children[0]) and has_conjunction(node):
        return True  # "Lee's family and city officials" may be two groups
    if k == 1 and plain(context, child) in words.HONORIFICS and context.first(node) == "the":
        return True
    if k == 0 and child.label == "VBG" and context.before(node) in words.BE:
        return True  # it may be the verb: "is continuing sanctions"
    counted = k < head and noun.label == "NNS" and context.tags[child.end] == "CD"
    if (noun.label in NAMES or counted) and context.before(child) in ("a", "an"):
        return True  # "a tired Tiger Woods", "an extra five days"
    if k + 1 == head and child.word in words.MENTIONING and context.before(child) == "the":
        return True  # "the word 'hurrah'"
    if k == 0 and node.start > 1 and context.words[node.start - 2] in TITLES:
        return context.before(node) == "of"  # "Secretary of State Ann Lee"
    if k + 1 == head and (noun.label in ("CD", "QP") or len(noun.word) == 1):
        return True  # "figures 1 to 3", "the operator T"
    return context.first(child) in words.SELECTING or child.word.isupper() and len(child.word) == 1


def has_twin(context: Context, node: Tree) -> bool:
    """Whether a noun's modifier tells it from the same noun nearby: "old rules or new rules"."""
    parent = context.parent(node)
    items = parent.children if parent and has_conjunction(parent) else ()
    if sum(context.last(item) == context.last(node) for item in items) > 1:
        return True
    last = node.end - 1
    return context.logits[last] > WORTH_KEEPING and any(
        word == context.words[last]
        and context.words[i - 1] != context.words[last - 1]
        and context.tags[i - 1] == "JJ"
        for i, word in enumerate(context.words)
    )


def needs_adjective(context: Context, node: Tree, word: Tree, noun: Tree) -> bool:
    """Whether a noun is empty without the word before it: "on a daily basis", "the 44th lap"."""
    if context.last(noun) in words.NEEDS_ADJECTIVE:
        return True
    if word.word in ("good", "great") and noun.word in ("deal", "many"):
        return True
    if word.label not in ("JJ", "ADJP", "VBN"):
        return False
    if context.two_before(word) == ["world", "'s"]:
        return True  # "the world's top-ranked player"
    if noun.label == "NNP" and len(node.children) == 3 and node.children[0].label in DETERMINERS:
        return context.leaves[word.start].word.islower()  # "the tireless Lee", "his native Peru"
    if context.first(node) == "the":
        vague = context.last(noun) in words.RELATIONAL or context.first(word).endswith("th")
    else:  # "these are hilly areas", "with similar features"
        after = context.before(node)
        vague = noun.label == "NNS" and (
            after in words.BE or after in words.HAVE or after == "with"
        )
    return vague and not context.is_cut(word, noun)


def is_one_term(context: Context, before: Tree, word: Tree) -> bool:
    """Whether two neighbouring words are parts of one name or compound."""
    gap = abs(context.logits[word.start] - context.logits[before.start])
    if before.word in PLACE_OPENERS and word.word[:1].isupper():
        return True
    if before.label in ("NN", *NAMES) and word.label in ("VBG", "VBN"):
        return True  # "French speaking"
    if before.label == "NN" and before.word.endswith("ing") and word.label == "NN":
        return gap < SAME_NAME  # "a shopping centre"
    if before.word.lower() in ("prime", "vice", "attorney") and word.label in ("NN", *NAMES):
        return True
    if word.word == "century" or before.label == "CD" and AGE.fullmatch(word.word):
        return True  # "10th century coins", "a 13 year-old girl"
    if before.label == "JJ" and word.label == "CD":
        return before.word.lower() == "top"
    if before.label in ("NN", "JJ") and word.label in ("NN", "NNS"):
        # Half of an unwanted phrase is worse than none: "at a [frantic] pace".
        return gap < SAME_COMPOUND and (before.label == "NN" or context.logits[word.start] < 0)
    if before.label not in NAMES or word.label not in (*NAMES, "CD"):
        return False
    if word.label == "CD" or context.first(word) in words.KINDS_OF_PLACE:
        return True
    titled = {plain(context, before), plain(context, word)} & (TITLES | words.HONORIFICS)
    institution = context.before(before) == "the"
    return gap < SAME_NAME * (1 + institution) and not titled
