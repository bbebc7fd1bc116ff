"""Rules that need no list of dangerous words, since the shape of the tree gives the warning."""

from collections.abc import Container
from itertools import pairwise

from ..constraints import Constraints
from ..trees import Sentence, Tree
from ..trees.syntax import is_verb, subject
from .english import inflected
from .narrowing import is_generic, restrict, restrict_within
from .scope import is_set_off
from .senses import is_last, is_past, tag, word

BE = ("is", "are", "was", "were", "be", "been", "'s")
SHARES = ("some", "many", "most", "half", "%", "percent", "cent", "majority", "minority")
QUESTIONS = ("whether", "if", "how", "why")
QUALIFYING = ("if", "except", "not", "but", "at", "as", "in", "provided", "assuming", "according")
PROPOSALS = inflected("""
    bill plan proposal motion amendment measure move attempt bid call demand request petition
""")
AFTERTHOUGHT_TOKENS = 5  # a fragment this short is kept whatever its first word


def keep_subject(
    constraints: Constraints, clause: Tree, reports: Container[str], announcing: Container[int]
) -> None:
    """A verb keeps its own subject, whole if that is a general one. "Police said" may go."""
    sentence = constraints.sentence
    if not (noun := subject(clause)):
        return
    predicate = next(child for child in clause.children if child.label == "VP")
    reporting = any(w in reports for w in sentence.words[predicate.start : predicate.end])
    only_reports = sentence.words[predicate.start] in reports or predicate.start in announcing
    if not only_reports and not (reporting and clause is sentence.tree):
        constraints.require_child(clause, noun)
    if reporting and any(w in SHARES for w in sentence.words[noun.start : noun.end][:4]):
        constraints.require_child(clause, noun)  # "20% of pupils said they ..." is a poll
        constraints.require(clause, predicate.start)
    opening = sentence.words[noun.start : noun.end][:9]
    if any(a in SHARES and b == "of" for a, b in pairwise(opening)):
        restrict(constraints, clause, noun)  # "70% of men who smoke" is not 70% of men
    if only_reports or is_set_off(sentence, predicate):
        return
    if _is_or_holds_clause(noun):  # "The idea that it works is silly": the verdict comes last
        restrict(constraints, clause, predicate)
    elif is_generic(sentence, noun, predicate):
        restrict(constraints, clause, noun)


def keep_governor(constraints: Constraints, node: Tree, reports: Container[str]) -> None:
    """An embedded clause is not asserted: keep the word that embeds it, unless that only reports.

    This covers "refused to pay", "is keen to sell" and "the idea that ...", whatever the words.
    """
    sentence, children = constraints.sentence, node.children
    embedded = next(filter(_is_or_holds_clause, children), None)
    if not embedded or embedded is children[0]:
        return
    heads = [child for child in children if child.end <= embedded.start]
    if heads[-1].label in ("CC", "CONJP") or embedded.label == "VP" == heads[0].label:
        return
    if node.label == "SBAR":
        if heads[-1].label == "IN" and sentence.words[heads[-1].start] != "that":
            constraints.require_child(node, heads[-1])  # whether, because, before
    elif node.label == "NP":
        if sentence.words[embedded.start] in ("that", "to", *QUESTIONS) or embedded.label == "PP":
            constraints.require_child(node, heads[-1])
    elif not _only_reports(sentence, node, reports):
        labels = ("ADJP", "PRT", "JJ", *["NP"] * (sentence.words[node.start] in BE))
        if _may_govern(sentence, heads[-1], embedded):
            constraints.require_child(node, heads[-1])
        for head in heads:
            opens = head is heads[0] and head.label in ("IN", "TO")
            if opens or head.label in labels or is_verb(head):
                constraints.require_child(node, head)


def _may_govern(sentence: Sentence, phrase: Tree, clause: Tree) -> bool:
    """Whether a clause may belong to the phrase before it: "voted [against a bill] to raise it"."""
    if phrase.label != "PP" or is_set_off(sentence, clause):
        return False
    opposes = sentence.words[phrase.start] == "against"
    return opposes or sentence.words[phrase.end - 1] in PROPOSALS


def _is_or_holds_clause(node: Tree) -> bool:
    """True for a clause, for "of taking it", and for "a ruling that ...", but not a relative."""
    if node.label == "PP" and node.children:
        node = node.children[-1]
    if node.label == "NP" and node.children:
        last = node.children[-1]
        return last.label == "SBAR" and bool(last.children) and last.children[0].label == "IN"
    return node.label in ("S", "SBAR", "VP")


def _only_reports(sentence: Sentence, node: Tree, reports: Container[str]) -> bool:
    """True for "has said that". "Is said to", "might say" and "told him to" assert nothing."""
    passive = word(sentence, node.start - 1) in BE and sentence.words[node.start] != "reporting"
    if node.label != "VP" or passive:
        return False
    while inner := next((child for child in node.children if child.label == "VP"), None):
        auxiliary, verb_after = sentence.words[node.start], sentence.words[inner.start]
        ongoing = auxiliary in BE and verb_after == "reporting"  # "are saying" may be gossip
        if not ongoing and auxiliary not in ("has", "have", "had"):
            return False
        node = inner
    verb = next(filter(is_verb, node.children), None)
    if not verb or sentence.words[verb.start] not in reports:
        return False
    clause = next(filter(_is_or_holds_clause, node.children), node)
    return sentence.words[clause.start] not in ("to", *QUESTIONS) and clause.label != "PP"


def keep_alternatives(constraints: Constraints, node: Tree) -> None:
    """Keep both sides of "or": "He will resign or be sacked" does not say that he will resign."""
    sentence = constraints.sentence
    children = [child for child in node.children if child.children or sentence.is_word[child.start]]
    for k, child in enumerate(children[1:-1], 1):
        if child.word.lower() in ("or", "nor") and not _restates(sentence, child):
            for j, other in enumerate(children):
                if other.label == children[k + 1].label or abs(j - k) <= 1:
                    constraints.require_child(node, other)


def keep_contrast(constraints: Constraints, node: Tree) -> None:
    """Keep where each side of a contrast holds: "Crime fell in Leeds but rose in York"."""
    words = constraints.sentence.words
    sides = [child for child in node.children if child.label == "VP"]
    bare = all(c.label != "NP" for side in sides for c in side.children)  # "rose ... and fell ..."
    if len(sides) == 2 and (bare or any(child.word == "but" for child in node.children)):
        places = [[child for child in side.children if child.label == "PP"] for side in sides]
        shared = {words[p.start] for p in places[0]} & {words[p.start] for p in places[1]}
        for side, phrases in zip(sides, places):
            for phrase in phrases:
                if words[phrase.start] in shared:
                    restrict(constraints, side, phrase, fully=False)


def keep_either_or(constraints: Constraints, position: int) -> None:
    """Keep the "or" that answers "either", however low the parser has put it."""
    sentence = constraints.sentence
    if "or" in sentence.words[position:] and not is_last(sentence, position):
        link = sentence.words.index("or", position)
        constraints.require(sentence.ancestor(position, link), link)


def _restates(sentence: Sentence, link: Tree) -> bool:
    """True for the "or" of "700 jobs, or 26% of the staff" and of "rose 18 points or 0.3%"."""
    if tag(sentence, link.end) not in ("CD", "$"):
        return False
    points = tag(sentence, link.start - 2) == "CD" and word(sentence, link.start - 3) == "by"
    as_share = points and word(sentence, link.end + 1) == "%" and is_past(sentence, link.start)
    return is_set_off(sentence, link) or as_share


def keep_warning(constraints: Constraints, clause: Tree) -> None:
    """An order and a forecast make a condition: "Touch that wire and you will die"."""
    sentence, first = constraints.sentence, clause.children[0]
    is_order = tag(sentence, first.start) in ("VB", "VBP")
    is_order |= sentence.words[first.start : first.start + 2] == ["one", "more"]  # "... slip and"
    rest = sentence.words[first.end : first.end + 6]
    if is_order and "and" in rest[:2] and not {"will", "'ll", "wo"}.isdisjoint(rest):
        restrict(constraints, clause, first)
        for child in clause.children:
            constraints.require_child(clause, child)


def keep_afterthought(constraints: Constraints, part: Tree) -> None:
    """A fragment leans on the sentence before it: "... Or so they claim.", "... Just kidding."."""
    sentence = constraints.sentence
    is_short = part.end - part.start <= AFTERTHOUGHT_TOKENS
    is_fragment = not any(map(subject, (part, *part.children)))
    opener = sentence.words[part.start]
    if opener in ("or", "only", "unless") or is_fragment and (is_short or opener in QUALIFYING):
        constraints.require_span(sentence.tree, part.start, part.end - 1)


def keep_defining_clause(constraints: Constraints, position: int) -> None:
    """Keep "who smoke" in "people who smoke", wherever the parser has put it."""
    sentence = constraints.sentence
    scope = sentence.ancestor(position - 1, position)
    if tag(sentence, position - 1) != "NNS" or tag(sentence, position) == "IN":
        return
    if word(sentence, position) == "not":  # "firms not paying tax"
        if tag(sentence, position + 1) in ("VBG", "VBN") and scope.label == "NP":
            restrict_within(constraints, scope, position - 1)
        return
    is_subject = word(sentence, scope.start - 1) in ("", ",", "that", "but", "and", '"')
    is_subject &= tag(sentence, scope.start) != "CD"
    before = word(sentence, scope.start - 2), word(sentence, scope.start - 1)
    counted = before[0] in (*SHARES, "number", "proportion", "percentage") and before[1] == "of"
    if is_subject or counted or word(sentence, scope.start) == "people":
        restrict_within(constraints, scope, position - 1)
