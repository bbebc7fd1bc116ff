"""A clause keeps its subject, its verb, and whatever was moved out of its verb phrase."""

from ...trees import Tree
from ...trees.syntax import CLAUSES, is_time, subject
from ...trees.titles import NAMES
from ..roles import Roles
from ..words import BE, BRIDGES, INTRANSITIVE, SAYING, TELLING
from .context import ADVERBS, ASIDES, FINITE, TAIL, Context

ADJUNCTS = (*ADVERBS, "PP", "SBAR", "CC", TAIL, *ASIDES)


def clause(context: Context, node: Tree) -> Roles:
    children = node.children
    labels = [child.label for child in children]
    if node.label == "S" and "VP" in labels:
        return statement(context, node)
    whole = {k for k, child in enumerate(children) if context.is_sentence(child)}
    if whole and all(label in (*CLAUSES, *ADJUNCTS) for label in labels):
        # Whole clauses with no conjunction between them.
        return Roles(conjuncts=whole, needs=leaning(context, node, whole))
    inverted = node.label == "SINV" or "VP" not in labels
    optional = ("CC", *ASIDES) if inverted else ADJUNCTS
    required = {k for k, label in enumerate(labels) if label not in optional}
    return Roles(required or set(range(len(labels))))


def leaning(context: Context, node: Tree, whole: set[int]) -> set[tuple[int, int]]:
    """Between whole clauses, anything else goes with the clause that it stands beside."""
    others = set(range(len(node.children))) - whole
    before = {k: min((j for j in whole if j > k), default=max(whole)) for k in others}
    links = {  # a word such as "so" is all that keeps two clauses from running together
        (j, k)
        for k, j in before.items()
        if min(whole) < k == j - 1 and not context.set_off(node.children[j])
    }
    return set(before.items()) | links


def statement(context: Context, node: Tree) -> Roles:
    """The roles in a clause that has a verb phrase."""
    children, found = node.children, subject(node)
    phrases = [k for k, child in enumerate(children) if child.label == "VP"]
    tensed = [k for k in phrases if context.verb_tag(children[k]) in FINITE]
    verb = (tensed or phrases)[0]
    roles = Roles({verb})
    no_subject = found is None or is_time(found) and context.set_off(children[verb])
    opens = not node.start or not context.is_word[node.start - 1]  # not "who recently left"
    stand_ins = ("PP", "VP", "INTJ", "ADVP") if opens else ("PP", "VP", "INTJ")
    if no_subject and tensed and verb and children[verb - 1].label in stand_ins:
        roles.required.add(verb - 1)  # it probably holds the subject, or stands in its place
    last = children[verb].end - 1  # "What we lack, they have": the object has moved to the front
    gap = context.tags[last] in FINITE and context.words[last] not in INTRANSITIVE
    fronted = ("SBAR", *ADVERBS) if context.words[last] in BE else ("SBAR",)  # "Here you are"
    for k, child in enumerate(children):
        if child is found:
            roles.required.add(k)
        elif k > verb:  # "He said, 'We won'" may have its quotation outside the verb phrase
            belongs = (
                len(children[verb].children) == 1 or k in tensed and not context.set_off(child)
            )
            reported = child.label in CLAUSES and is_waiting_to_say(context, children[verb])
            if reported or belongs and not context.is_cut(child, children[verb]):
                roles.required.add(k)
        elif context.first(child) == "of" and k and children[k - 1] is found:
            if not context.set_off(child):  # "a lot | of things" is one subject
                roles.required.add(k)
        elif child.label == "S":
            if gap or is_needed_quotation(context, child, children[verb]):
                roles.required.add(k)
        elif child.label == "NP":
            if not (is_time(child) or is_dateline(context, child, found)):
                roles.required.add(k)
        elif child.label not in (*ADJUNCTS, "VP") or gap and child.label in fronted:
            roles.required.add(k)
    return roles


def is_waiting_to_say(context: Context, predicate: Tree) -> bool:
    """True for "suggested in May", which has yet to say what."""
    has_content = any(child.label in ("NP", "VP", "SBAR", *CLAUSES) for child in predicate.children)
    return context.first(predicate) in BRIDGES and not has_content


def is_needed_quotation(context: Context, node: Tree, predicate: Tree) -> bool:
    """Whether a clause before the subject stays: the tagger wants it, or "told the paper" does."""
    if not (context.is_sentence(node) or '"' in context.words[node.end : predicate.start]):
        return False
    verb = context.first(predicate)
    has_clause = any(child.label in ("S", "SBAR") for child in predicate.children)
    only_tells = (verb in SAYING or verb in TELLING) and not has_clause
    return only_tells or not context.is_cut(node, predicate)


def is_dateline(context: Context, node: Tree, found: Tree | None) -> bool:
    """Whether a noun phrase before the subject is only a label, as in "London: Shares fell"."""
    if found is None or context.last(found).endswith(("self", "selves")):
        return False
    if context.tags[node.start : node.end] == ["DT"]:
        return False  # "This I will do"
    return context.tags[node.end - 1] in (*NAMES, "CD") or context.is_cut(node, found)
