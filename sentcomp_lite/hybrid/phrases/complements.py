"""Which of the phrases after a verb are its complements, and which are only adjuncts."""

from ...trees import Tree
from ...trees.syntax import is_time, is_verb
from .. import words
from .context import ADVERBS, ASIDES, TAIL, Context


def is_complement(
    context: Context, node: Tree, head: int, k: int, filled: bool, complete: bool
) -> bool:
    """Whether child k is a complement of the verb, which is child `head`."""
    verb, before, child = node.children[head], node.children[k - 1], node.children[k]
    word, opener = context.first(verb), context.first(child)
    between = node.children[head + 1 : k]
    # `first`: only adverbs, asides and particles stand between the verb and this child.
    first = not verb.children and all(c.label in (*ADVERBS, *ASIDES, "PRT") for c in between)
    wanted = not context.is_cut(child, verb)  # in every doubtful case, the tagger decides

    focus = word in words.BE and child.label == "PP" and not context.set_off(child)
    later = node.children[k + 1 :] if first and (focus or word in words.TAKE) else ()
    if any(is_postponed(context, node, c) for c in later):
        return True  # "it took until May to arrive", "it was in May that we met"
    if verb.end == before.start and word in words.ENDING_UP and context.first(before) == "up":
        return True  # "ended up in Rome"
    if child.label in ADVERBS:
        return needs_adverb(context, node, k, word, first, wanted)
    if child.label in (*ASIDES, TAIL):
        return False
    auxiliary = verb.label in ("MD", "TO") or word in words.HAVE or word in words.BE
    if child.label == "VP" and (first or auxiliary and not filled):
        return True
    if opener in (*words.COMPLEMENTIZERS, "where", "who") and word in words.TELLING:
        return True
    if word in words.BE and filled and is_postponed(context, node, child):
        return True
    delayed = (before.label, child.label) == ("PP", "NP") and not is_time(child)
    if delayed and not (filled or complete) and context.set_off(child) == context.set_off(before):
        return True  # "possess in some degree this quality"
    if word in words.SAYING and not filled and context.is_sentence(child):
        return True
    if child.label == "NP" and not context.set_off(child):  # "urged Mrs May to", "told me lies"
        after_pronoun = context.tags[child.start - 1] == "PRP"
        second = after_pronoun or before.label == "NP" and opener in ("a", "an")
        is_object = second or first and word in words.OBJECT_AND_VERB
        is_object |= before.label == "NP" and word in words.GIVING
        if is_object and not is_time(child) or after_pronoun and word in words.GIVING:
            return True
    if opener == "as" and verb.label == "VBN" and (word, opener) in words.TWO_COMPLEMENTS:
        return child.label == "PP"
    waiting = not filled or word in words.BE and context.set_off(before)
    if waiting and (child.label, opener) == ("SBAR", "that") and word not in words.INTRANSITIVE:
        return True  # "remember, however, that ..."
    if context.set_off(child) and (filled or complete or child.label == "PP" or not first):
        return False

    if child.label == "PP":
        return needs_preposition(context, node, k, word, first, wanted)
    if child.label == "SBAR":
        if opener not in words.COMPLEMENTIZERS and child.children[0].label != "S":
            return False
        return wanted or not filled and word not in words.INTRANSITIVE
    if child.label == "NP" and is_time(child):  # a date, unless it must be the object
        objects = any(c.label in ("NP", "S", "SBAR") for c in node.children[k + 1 :])
        long = child.end - child.start > 3
        plain = context.last(child) == "time" and opener in ("a", "the", "time")
        if first and (plain or word.startswith("spen") or word in words.TAKE and opener == "a"):
            return True
        return first and not objects and (long or wanted and not complete)
    if child.label in ("PRT", "RP") or first and (not complete or child.label == "ADJP"):
        return True
    if first and child.label == "NP" and not is_passive(context, node, verb):
        return wanted or word not in words.MOVING  # "rose 2%", but "won the cup"
    short_object = before.label == "NP" and child.start - verb.end <= 4
    result = before.label == "NP" and child.label == "VP" and word in words.PLACING
    return wanted or result or short_object and word in words.OBJECT_AND_VERB


def needs_adverb(
    context: Context, node: Tree, k: int, word: str, first: bool, wanted: bool
) -> bool:
    """Whether the verb `word` needs child k, an adverb: "look forward", "keep it away"."""
    before, child = node.children[k - 1 : k + 1]
    opener = context.first(child)
    placed = word in words.PLACING and before.label == "NP"
    if opener in words.PLACE and (first and word in words.BE or is_moved(context, node, k)):
        return True  # "was there", "had my head down"
    if first and context.last(child) in ("short", "so", "level"):
        return True  # "fell short", "is especially so"
    if first and context.tags[child.start : child.end] in (["IN"], ["RP"]):
        return True  # a particle: "fell through"
    if first and word in words.COME and opener in ("first", "last"):
        return True
    if first and word in words.LINKING and context.last(child).endswith(("ly", "well")):
        return True
    if first and word in words.GO and child.end == child.start + 1 and not opener.endswith("ly"):
        return opener not in words.WHEN  # "went askew"
    if context.words[child.start : child.start + 2] == ["ahead", "of"]:
        return first and word in words.BE  # elsewhere it is mostly a time
    if placed and words.REGARD.intersection(context.words[child.start : child.end]):
        return True
    return wanted and (placed or first and opener in words.PLACE)


def needs_preposition(
    context: Context, node: Tree, k: int, word: str, first: bool, wanted: bool
) -> bool:
    """Whether the verb `word` needs child k, a prepositional phrase: "put it on ice"."""
    before, child = node.children[k - 1 : k + 1]
    opener = context.first(child)
    if opener == "of" and before.label == "PP":
        return True  # it belongs to the noun before it
    if is_time(child) or before.label == "PP" and opener != "as" and not is_time(before):
        return False
    if (word, opener) in words.TWO_COMPLEMENTS or opener == "of" and before.label == "NP":
        return True
    if first and opener == "with" and word in words.STARTING:
        return True
    if word in words.BE and context.first(before) in words.PLACE and opener == "for":
        return True  # "is in for a shock"
    reflexive = context.last(before).endswith(("self", "selves"))
    if reflexive and opener in ("to", "into", "with", "on"):
        return True  # "drank himself to death"
    gerund = context.tags[child.start + 1 : child.end][:1] == ["VBG"]
    if opener == "into" and before.label == "NP" and gerund:
        return True  # "tricked him into signing"
    governed = first and opener != "by" and word not in words.INTRANSITIVE
    return wanted and (governed or context.last(before) in words.IDIOM_NOUNS)


def is_moved(context: Context, node: Tree, k: int) -> bool:
    """Whether child k, an adverb of place, tells where a short object goes: "sent them away"."""
    before, child = node.children[k - 1 : k + 1]
    short = before.end - before.start <= 2 or context.first(node) in words.SENDING
    short &= before.label == "NP" and not is_time(before)
    return short and context.first(child) not in ("here", "there") and not context.set_off(child)


def is_postponed(context: Context, node: Tree, child: Tree) -> bool:
    """Whether a clause is the real subject, as in "It is idle to ask"."""
    opens = context.first(child) in ("to", "that", "whether") and child.label in ("S", "SBAR")
    return opens and "it" in context.two_before(node)


def can_end(context: Context, node: Tree, verb: Tree) -> bool:
    """Whether a verb could end its clause: "prices rose" or "was arrested", but not "put"."""
    word = context.first(verb)
    if is_passive(context, node, verb):
        parent = context.parent(node)  # "a man seen in town" cannot become "a man seen"
        while parent and parent.label == "VP" and not any(map(is_verb, parent.children)):
            parent = context.parent(parent)
        return word not in words.INCOMPLETE_PASSIVE and not (parent and parent.label in ("NP", "S"))
    dangling = verb.label == "VBG" and context.set_off(node)  # not "..., varying."
    return word in words.INTRANSITIVE and not dangling


def is_passive(context: Context, node: Tree, verb: Tree) -> bool:
    """Whether a verb is a participle that does not follow "have" directly."""
    if verb.label != "VBN" or context.first(verb) == "been":
        return False
    phrase: Tree | None = node
    while phrase and phrase.label == "VP":
        if earlier := [c for c in phrase.children if is_verb(c) and c.start < verb.start]:
            return context.first(earlier[-1]) not in words.HAVE
        phrase = context.parent(phrase)
    return True
