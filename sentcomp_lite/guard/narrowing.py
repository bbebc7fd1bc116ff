"""Where less detail says more.

"She sold a red car" implies "She sold a car". After "never", "if" or "every" that runs the other
way: "She never sold a red car" does not imply "She never sold a car". There the detail must stay.
"""

from itertools import pairwise

from ..constraints import Constraints
from ..trees import Sentence, Tree
from ..trees.syntax import is_time, is_verb, subject
from ..trees.titles import NAMES
from .english import listed
from .scope import around, is_set_off, noun_scope
from .senses import DEFINITE, is_one_occasion, is_past, tag, word

COMMENTS = listed("""
    although though despite regardless according due whereas even because amid following including
""")
OCCASIONS = ("when", "after", "as", "while", "during")
PRONOUNS = ("whoever", "whatever", "anybody", "anyone")
LIMITS = listed("since ever that who this")
LINKS = ("IN", "TO")
ORDINALS = listed(
    "first second third fourth fifth sixth seventh eighth ninth tenth next last joint"
)


def restrict(constraints: Constraints, parent: Tree, node: Tree, fully: bool = True) -> None:
    """Keep a phrase, and whatever in it narrows the claim.

    Unless `fully`, what merely identifies a particular thing may go: "did not sign the treaty [on
    fishing]". Negation allows this; a condition or a rule does not.
    """
    sentence = constraints.sentence
    if node.children and not _narrows(sentence, parent, node):
        return
    constraints.require_child(parent, node)
    for child in node.children:
        if child.word in (";", ":"):
            break
        if node.label == "NP" and _only_describes(sentence, node, child):
            continue
        if fully or node.label != "NP" or not _only_identifies(sentence, parent, node, child):
            restrict(constraints, node, child, fully)


def restrict_within(
    constraints: Constraints, scope: Tree, position: int, fully: bool = True
) -> None:
    """Restrict what follows a position in a scope, up to the start of a new claim."""
    for node, inner in pairwise(scope.path(position)):
        for child in node.children:
            if child.start > position:
                joint = child.word.lower()
                # "And" starts one after a whole phrase, but not in "don't drink and drive".
                if joint in (";", ":", "but") or joint == "and" and inner.children:
                    break
                if child.label == "CC" and is_set_off(constraints.sentence, child) and not fully:
                    break
                restrict(constraints, node, child, fully)


def _narrows(sentence: Sentence, parent: Tree, node: Tree) -> bool:
    """False for an aside, a comment, and the date or occasion of a past event."""
    opener = sentence.words[node.start]
    if opener == "because" and not is_set_off(sentence, node):
        return True  # "She did not leave because of the pay" may mean that she left.
    if node.label in ("PRN", "INTJ") or opener in COMMENTS and node.label in ("PP", "SBAR", "ADJP"):
        return False
    if opener == ",":  # in Czech even a defining clause has a comma, which belongs to it
        return parent.label == "NP" and tag(sentence, node.start - 1) != "NNP"
    is_subject = parent.label == "S" and node is subject(parent)  # the comma ends an introduction
    if is_set_off(sentence, node) and node.start > parent.start and not is_subject:
        return node.label in ("VP", "ADJP") and parent.label != "NP"
    if opener in OCCASIONS and (node.label == "SBAR" or node.label == "PP" and opener != "as"):
        return not is_one_occasion(sentence, node.start)
    is_date = is_time(node) and (opener in ("on", "last") or opener.endswith("day"))
    return not (is_date and parent.label != "PP" and is_past(sentence, node.start))


def _is_definite(sentence: Sentence, phrase: Tree) -> bool:
    head = phrase.children[0] if phrase.children[0].label == "NP" else phrase
    return sentence.words[phrase.start] in DEFINITE or tag(sentence, head.end - 1) == "NNP"


def _only_describes(sentence: Sentence, phrase: Tree, child: Tree) -> bool:
    """True for an adjective on something definite: "its northern plant" is still "its plant"."""
    if child.label not in ("JJ", "ADJP", "VBN", "VBG", "NNP") or child.end == phrase.end:
        return False
    if sentence.words[child.end - 1] in ("much", "many"):  # not that much light
        return False
    return _is_definite(sentence, phrase) and sentence.words[child.start] not in ORDINALS


def _only_identifies(sentence: Sentence, parent: Tree, phrase: Tree, child: Tree) -> bool:
    """True for what follows a name, or a noun with two signs of being one particular thing."""
    if child.label not in ("PP", "SBAR", "VP") or child.start == phrase.start:
        return False
    signs = _is_definite(sentence, phrase), is_past(sentence, phrase.start), parent.label == "PP"
    defines = sentence.words[child.start] in ("who", ",")
    return tag(sentence, child.start - 1) == "NNP" or sum(signs) >= 2 and not defines


def universal(constraints: Constraints, first: int, last: int) -> None:
    """Keep what limits "every child under five" or "the oldest house in Ohio"."""
    sentence = constraints.sentence
    phrases = noun_scope(sentence, first, last)
    if not phrases:
        if sentence.words[first] in PRONOUNS:  # whoever finds it
            restrict_within(constraints, around(sentence, first, last)[0], last)
        return
    phrase = phrases[-1]
    constraints.require_span(phrase, first, last)
    if _is_in_name(sentence, first):
        return
    restrict_within(constraints, phrase, last)
    # If nothing limits the noun, the parser may have attached the limit too high.
    # It may also come late: "one of the few towns in Wales with a port".
    after = word(sentence, phrase.end)
    one_of = (word(sentence, phrase.start - 2), word(sentence, phrase.start - 1)) == ("one", "of")
    if after.isalpha() and phrase.children[-1].word or one_of and after in ("with", "that", "who"):
        parent = sentence.ancestor(phrase.end - 1, phrase.end)
        child = next(child for child in parent.children if child.start == phrase.end)
        if _could_limit(sentence, phrase, child):
            restrict(constraints, parent, child)


def _is_in_name(sentence: Sentence, i: int) -> bool:
    """True for "at First Baptist Church". In a headline, capitals tell us nothing."""
    texts = [sentence.tokens[k].text for k in sentence.positions]
    is_prose = 2 * sum(map(str.islower, texts)) > len(texts)
    capital = sentence.tokens[i].text.istitle() and i > 0 and sentence.is_word[i - 1]
    return is_prose and capital and tag(sentence, i) in NAMES and tag(sentence, i + 1) in NAMES


def _could_limit(sentence: Sentence, phrase: Tree, following: Tree) -> bool:
    """Whether what comes straight after a noun phrase could be a modifier of it."""
    opener = tag(sentence, following.start)
    if following.label == "VP":  # a participle, which after an object may look like a past tense
        is_object = tag(sentence, phrase.start - 1).startswith("VB")
        passive = opener == "VBD" and is_object and tag(sentence, following.start + 1) in LINKS
        return passive or opener in ("VBG", "VBN")
    has_noun = tag(sentence, phrase.end - 1).startswith("NN")
    return not has_noun or following.label == "PP" or sentence.words[following.start] in LIMITS


def superlative(constraints: Constraints, position: int) -> None:
    """As for "every". Also keep the "second" of "second largest", and "one of"."""
    sentence = constraints.sentence
    universal(constraints, position, position)
    for phrase in noun_scope(sentence, position, position)[-1:]:
        if word(sentence, position - 1) in ORDINALS:
            constraints.require(phrase, position - 1)
        if word(sentence, phrase.start - 1) in ("of", "among"):
            start = phrase.start - 1 - (word(sentence, phrase.start - 2) == "one")
            for i in range(start, phrase.start):
                constraints.require(sentence.ancestor(start, position), i)


def is_generic(sentence: Sentence, noun: Tree, predicate: Tree) -> bool:
    """Whether a subject stands for a whole kind, as in "Wild mushrooms can kill"."""
    head = noun
    while head.children and head.children[0].label == "NP" and head.children[-1].children:
        head = head.children[0]
    opener = sentence.words[noun.start]
    named = any(child.label in ("NP", "NNP") for child in head.children)
    if named or opener in DEFINITE or tag(sentence, noun.start) == "CD":
        return False
    if tag(sentence, head.end - 1) not in ("NN", "NNS") or _tells_of_event(sentence, predicate):
        return False
    if opener in ("a", "an"):  # a dog that bites, a driver must
        defined = tag(sentence, head.end + 1) == "VBZ" and tag(sentence, head.end).startswith("W")
        return defined or sentence.words[predicate.start] in ("must", "should", "may", "can")
    return True


def _tells_of_event(sentence: Sentence, predicate: Tree) -> bool:
    """True for "found", "have found" and "are looking"; false for "find" and "are found"."""
    verbs = list(filter(is_verb, sentence.leaves[predicate.start : predicate.start + 3]))
    if not verbs or verbs[0].label in ("VBD", "VBN"):
        return True
    perfect = sentence.words[verbs[0].start] in ("has", "have", "'ve")
    return len(verbs) > 1 and (perfect or verbs[1].label == "VBG")
