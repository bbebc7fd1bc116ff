"""Coordination: a list may lose any of its items, and its conjunction with the last but one."""

from ...trees import Tree
from ...trees.syntax import CLAUSES, subject
from ..roles import Roles
from ..words import BE, INTRANSITIVE
from .context import ADVERBS, ASIDES, CLAUSE_LINKS, CONJUNCTIONS, FINITE, PREPOSITIONS, Context

PAIRING = {"between", "among", "both", "either", "neither", "not"}
MADE_OF = {"consist", "consists", "consisted", "consisting", "combination", "mixture", "states"}


def coordination(context: Context, node: Tree) -> Roles | None:
    """The roles in a list of like phrases, or None if the node is no such list."""
    children = node.children
    labels = [child.label for child in children]
    conjunctions = {k for k, label in enumerate(labels) if k and label in CONJUNCTIONS}
    if node.label == "S":
        conjunctions |= {
            k
            for k in range(1, len(labels) - 1)
            if children[k].word.lower() in CLAUSE_LINKS and labels[k - 1] == "S" == labels[k + 1]
        }
    if not conjunctions or any(k + 1 in conjunctions for k in conjunctions):
        return None
    kinds = {"S": CLAUSES, "UCP": (), "CONJP": ()}.get(node.label, (node.label,))
    conjuncts = {k for k, label in enumerate(labels) if label in kinds}
    if node.label == "NP" and all(is_listed_word(context, node, k) for k in range(len(labels))):
        conjuncts = set(range(len(labels))) - conjunctions
    if not conjuncts or min(conjunctions) < min(conjuncts) or max(conjuncts) < max(conjunctions):
        return None
    others = set(range(len(labels))) - conjuncts - conjunctions
    if any(labels[k] not in (*ADVERBS, "PP", "SBAR", "CC", *ASIDES) for k in others):
        return None

    first, last = min(conjuncts), max(conjunctions)  # the first item, and the last "and"
    roles = Roles(conjuncts=conjuncts, conjunctions=conjunctions)
    for k in others:
        if k + 1 in conjuncts and k > first:  # "and then left"
            roles.needs |= {(k, k + 1), (k, k - 1)}
        elif k > first:
            roles.needs.add((k, max(j for j in conjuncts if j < k)))
    if needs_several(context, node):
        roles.required = {last} | {k for k in others if labels[k] == "CC"}
    if node.label in ("ADJP", "ADVP"):  # "so clearly and precisely that ..."
        openers = {k for k in conjuncts if context.opens_pair(children[k])}
        roles.needs |= {(k, opener) for opener in openers for k in conjuncts - openers}
    if node.label in CLAUSES and not all(context.is_sentence(children[k]) for k in conjuncts):
        # The parts lean on each other: "..., and so did I", or "Tired, he left, but ...".
        whole = [k for k in sorted(conjuncts) if context.is_sentence(children[k])]
        roles.required |= {first, *whole[:1]}
    if node.label in CLAUSES and context.has_question_mark(node):
        roles.required.add(max(conjuncts))  # the question mark is its own
    if node.label == "VP":
        # Only a like form can take the first's place: "will [rise and] may fall".
        forms = {k: verb_form(context, children[k]) for k in conjuncts}
        roles.needs |= {(k, first) for k in forms if forms[k] != forms[first]}
        start = children[first].start
        if context.tags[start] == "VBN":  # "has [admitted it, but] says"
            present = [k for k in forms if context.verb_tag(children[k]) in ("VBZ", "VBP", "MD")]
            roles.needs |= {(k, first) for k in present}
        if context.words[start] in BE and context.tags[start + 1] == "VBN":  # "was paid and sent"
            passives = [k for k in conjuncts if may_be_passive(context, children[k])]
            roles.needs |= {(k, first) for k in passives if k != first}
    roles.needs |= {
        (k, last) for k in conjuncts if k < last and awaits(context, children[k], children[last])
    }
    if node.label == "NP" and shares_head(context, node):
        roles.needs.add((0, 2))
    if node.label == "NP" and context.tags[node.start] == "DT":  # "the hat and coat" share "the"
        bare = [k for k in conjuncts if is_bare_noun(context, children[k])]
        roles.needs |= {(k, first) for k in bare}
    if node.label in ("VP", "PP"):  # "bought and sold cars" and "in and near Rome" share an object
        for k in conjuncts:
            unfinished = context.tags[children[k].end - 1] in PREPOSITIONS
            unfinished |= children[k].end == children[k].start + 1
            if unfinished and k + 1 in conjunctions and k + 2 in conjuncts:
                roles.needs.add((k, k + 2))
    return roles


def awaits(context: Context, item: Tree, conjunction: Tree) -> bool:
    """True for the first item of "not only A but B", and of a list parsed as "[A, B] and C"."""
    if any(item.start <= i < item.end and j == conjunction.start for i, j in context.pairs):
        return True
    labels = [child.label for child in item.children]
    if item.label == "NP" and labels == ["PRP$", "JJ"]:
        return True  # "our foreign and our domestic policy"
    return labels in (["VP", "VP"], ["NX", "NX"], ["S", "VP"], ["ADJP", "ADJP"])


def verb_form(context: Context, node: Tree) -> str:
    """A verb phrase's form. The parser confuses VBN with the past tense, so it counts as one."""
    if context.tags[node.start] == "IN":
        return "IN"  # "without fail" is no verb phrase at all
    tag = context.verb_tag(node)
    return "tensed" if tag in (*FINITE, "VBN") else tag


def may_be_passive(context: Context, node: Tree) -> bool:
    """True for a participle, and for a past tense with no object, which may be one."""
    while node.children[-1].label == "VP" and node.children[0].label in ADVERBS:
        node = node.children[-1]
    has_object = any(child.label in ("NP", "S", "SBAR") for child in node.children)
    needs_none = context.first(node) in BE or context.first(node) in INTRANSITIVE
    tag = context.verb_tag(node)
    return tag == "VBN" or tag == "VBD" and not (has_object or needs_none)


def shares_head(context: Context, node: Tree) -> bool:
    """True for "engine and road noise" and "Ann and Bob Lee", whose first word may be no item."""
    first, _, *rest = context.tags[node.start : node.end]
    pair = len(node.children) == 3 and node.children[0].end == node.start + 1 and len(rest) == 2
    return pair and (first, rest[0]) in (("NN", "NN"), ("NN", "JJ"), ("NNP", "NNP"))


def is_bare_noun(context: Context, node: Tree) -> bool:
    """True for a singular noun phrase with no determiner."""
    return context.tags[node.end - 1] == "NN" and context.tags[node.start] in ("JJ", "NN")


def is_listed_word(context: Context, node: Tree, k: int) -> bool:
    """Whether child k is a conjunction, or a plural noun that is a whole item of a list."""
    child = node.children[k]
    after = k == 0 or context.set_off(child) or node.children[k - 1].label == "CC"
    return child.label == "CC" or child.label == "NNS" and after


def needs_several(context: Context, node: Tree) -> bool:
    """Whether a coordination must stay plural: "between A and B", "A and B are"."""
    if PAIRING & {*context.words[max(node.start - 1, 0) : node.start + 1]}:
        return True
    if any(child.start == j for child in node.children for i, j in context.pairs if i < node.start):
        return True
    before = context.two_before(node)
    if before[1:] == ["of"] and before[0] in MADE_OF or before[1:] == [":"] and node.label == "NP":
        return True
    if node.label == "NP" and context.last(node) == "others":
        return True  # "Ann, Bob and others" is a group, and may stand for one
    named = all(tag in ("NNP", "CC", ",") for tag in context.tags[node.start : node.end])
    if named and before[1:] == ["of"] and context.tags[node.start - 2] == "NNS":
        return True  # "the cities of Leeds and York"
    if ends_longer_list(context, node):
        return True
    after = context.tags[node.end : node.end + 4]
    if node.label == "NX":  # "Its parks and pace make"
        return after[:1] == ["VBP"]
    if node.label != "NP":  # "Reading and writing are"
        return context.tags[node.start] == "VBG" and "VBP" in after[:2]
    if all(context.tags[head_end(child)] in ("NNS", "CC") for child in node.children):
        return False
    if {"are", "were"} & {*context.words[max(node.start - 1, 0) : node.end + 1]}:
        return True
    if after[:1] == ["VBP"] or {"WP", "WDT"} & {*after[:2]} and "VBP" in after:
        return True  # "Ann and Bob, who both live here"
    parent = context.parent(node)
    while parent and parent.label == "NP" and parent.start == node.start:
        parent = context.parent(parent)
    found = subject(parent) if parent else None
    return found is not None and found.start == node.start


def head_end(node: Tree) -> int:
    """The position of a noun phrase's noun, before whatever describes it."""
    layered = node.children and node.children[0].label == "NP" and node.children[-1].children
    return head_end(node.children[0]) if layered else node.end - 1


def ends_longer_list(context: Context, node: Tree) -> bool:
    """Whether the parser has bracketed the last items of a list apart: "A, [B and C]"."""
    parent = context.parent(node)
    if not (parent and context.set_off(node) and has_conjunction(node)) or node.label == "S":
        return False
    if node.label == "NP" and parent.label in ("PP", "VP"):
        return True
    alike = any(child.label == node.label and child.end <= node.start for child in parent.children)
    return alike and not has_conjunction(parent)


def has_conjunction(node: Tree) -> bool:
    return any(child.label == "CC" for child in node.children[1:])
