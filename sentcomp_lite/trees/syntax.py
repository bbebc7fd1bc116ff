"""What the Penn Treebank's labels leave unsaid: subjects, and phrases of time."""

import re

from .tree import Tree

CLAUSES = ("S", "SINV", "SQ", "SBARQ")
TIME = re.compile(
    r"((mon|tues|wednes|thurs|fri|satur|sun|yester|to)?day|week(end)?|month|year|decade|morning"
    r"|afternoon|evening|(to|mid|over)?night|hour|minute|time|season|spring|summer|autumn|fall"
    r"|winter|quarter)s?|tomorrow|noon|[ap]\.?m\.?|(19|20)\d\d|\d+(:\d\d)?[ap]m"
    r"|(jan|feb|aug|sept?|oct|nov|dec)\.?|january|february|march|april|may|june|july|august"
    r"|(septem|octo|novem|decem)ber",
    re.IGNORECASE,
)


def is_verb(node: Tree) -> bool:
    """True for a leaf that is a verb, an auxiliary or a modal."""
    return node.label.startswith(("VB", "MD", "AUX"))


def is_time(node: Tree) -> bool:
    """True for a phrase such as "last week", "on Monday" or "in May 2020"."""
    if node.label == "PP" and node.children:
        return is_time(node.children[-1])
    if node.label != "NP" or not node.children:
        return False
    if node.children[0].label == "NP" and node.children[-1].children:
        return is_time(node.children[0])
    words = [child.word for child in node.children if child.word[-1:].isalnum() or child.word[1:]]
    if is_event(words):
        return False
    last = words[-2:] if words[-1:] and words[-1][0].isdigit() else words[-1:]
    return any(TIME.fullmatch(word) for word in last)


def is_event(words: list[str]) -> bool:
    """True for "the march" and "a sharp fall", whose nouns only look like times."""
    if len(words) < 2:
        return False
    articles = {"march": ("a", "an", "the"), "fall": ("a", "an")}.get(words[-1], ())
    return words[0].lower() in articles


def subject(clause: Tree) -> Tree | None:
    """The child of a clause that is its subject: the last noun phrase before the verb phrase."""
    labels = [child.label for child in clause.children]
    if "VP" not in labels:
        return None
    before = clause.children[: labels.index("VP")]
    nouns = [child for child in before if child.label == "NP"]
    nouns = [noun for noun in nouns if not is_time(noun)] or nouns
    if nouns:
        return nouns[-1]
    clauses = [child for child in before if child.label in ("S", "SBAR")]
    found = [c for c in clauses if c.leaves()[0].word.lower() != "if"] or clauses
    return found[-1] if found else None
