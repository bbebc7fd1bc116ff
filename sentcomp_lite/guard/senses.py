"""English words that need the guard in one sense only: "few came", but not "a few came"."""

from collections.abc import Callable
from itertools import chain

from ..trees import Sentence
from ..trees.syntax import TIME, is_verb
from .english import ENGLISH, inflected, listed

Test = Callable[[Sentence, int], bool]

DEFINITE = ("the", "this", "that", "these", "my", "your", "his", "her", "its", "our", "their", "'s")
UNSURE = tuple(listed("rumour rumor legend myth gossip conspiracy unconfirmed unverified claim"))
NEWS = listed("word comment news decision details information")


def word(sentence: Sentence, i: int) -> str:
    """Token i, or nothing beyond the sentence's ends."""
    return sentence.words[i] if 0 <= i < len(sentence.words) else ""


def tag(sentence: Sentence, i: int) -> str:
    """The tag of token i, or nothing beyond the sentence's ends."""
    return sentence.leaves[i].label if 0 <= i < len(sentence.words) else ""


def is_past(sentence: Sentence, i: int) -> bool:
    """Whether position i is in a report of what happened, and not in a rule or a forecast."""
    for j in chain(reversed(range(i)), range(i, len(sentence.words))):
        if (tense := sentence.leaves[j].label) in ("VBD", "VBZ", "VBP", "MD"):
            participle = "VBN" in (tag(sentence, j + 1), tag(sentence, j + 2))
            return tense == "VBD" or sentence.words[j] in ("has", "have") and participle
    return False


def is_one_occasion(sentence: Sentence, i: int) -> bool:
    """Whether "when" at i dates an event ("when it fell") and states no rule ("when it falls")."""
    tense = next((leaf.label for leaf in sentence.leaves[i:] if is_verb(leaf)), "")
    return tense == "VBD" or tense not in ("VBZ", "VBP") and i > 0 and is_past(sentence, i)


def is_last(sentence: Sentence, i: int) -> bool:
    """Whether punctuation or nothing follows token i."""
    return i + 1 == len(sentence.words) or not sentence.is_word[i + 1]


def opens_clause(sentence: Sentence, i: int) -> bool:
    """Whether token i starts the sentence, or follows punctuation, "and", "but" or "that"."""
    return i == 0 or not sentence.is_word[i - 1] or word(sentence, i - 1) in ("and", "but", "that")


def _has_determiner(sentence: Sentence, i: int) -> bool:
    determiners = (*DEFINITE, "a", "an", "last", "next", "past", "first")
    return word(sentence, i - 1) in determiners and tag(sentence, i - 1) not in ("IN", "WDT", "VBZ")


def _is_attributive(sentence: Sentence, i: int) -> bool:
    """As in "the long pending case"."""
    return _has_determiner(sentence, i - (word(sentence, i - 1) == "long"))


def _clause_follows(sentence: Sentence, i: int) -> bool:
    """Whether a noun phrase comes next and then a verb. Tags are more reliable than brackets."""
    j = i + 1 + (word(sentence, i + 1) == "that")
    start = j
    while tag(sentence, j).startswith(("DT", "PRP", "NN", "JJ", "CD", "POS", "EX", "RB")):
        j += 1
    were_to = (word(sentence, i), word(sentence, j)) == ("were", "to")
    return j > start and (were_to or tag(sentence, j).startswith(("VB", "MD")))


def opens_statement(sentence: Sentence, i: int) -> bool:
    """Whether a plain statement follows the word at i, with or without "that" or a date."""
    i += bool(TIME.fullmatch(word(sentence, i + 1)))
    return "that" in (word(sentence, i), word(sentence, i + 1)) or _clause_follows(sentence, i)


def _is_inverted(sentence: Sentence, i: int) -> bool:
    """Had he braked, were it to fail, should you need it."""
    if word(sentence, i) == "should":
        return _clause_follows(sentence, i) and tag(sentence, i + 1) != "RB" or i == 0
    opens = opens_clause(sentence, i) or sentence.paths[i][-2:][0].label in ("SINV", "SQ")
    pronoun = word(sentence, i + 1) in ("i", "he", "she", "we", "they")
    return pronoun or opens and (i == 0 or _clause_follows(sentence, i) and _would(sentence))


def _would(sentence: Sentence) -> bool:
    return not {"would", "'d", "could", "might"}.isdisjoint(sentence.words)


def _states_rule(sentence: Sentence, i: int) -> bool:
    """Whether "when" or "once" opens a condition. With a name in it, it most often gives a date."""
    phrase = next((node for node in sentence.paths[i][:-4:-1] if node.end > i + 1), sentence.tree)
    if phrase.label not in ("SBAR", "PP") and not _clause_follows(sentence, i):
        return i == 0 and tag(sentence, 1) != "RB"
    if is_one_occasion(sentence, i):
        return "would" in sentence.words[:i]
    if sentence.words[i + 1 : i + 4] == ["it", "comes", "to"] or word(sentence, i - 1) == "time":
        return False
    named = any(leaf.label == "NNP" for leaf in sentence.leaves[i : phrase.end])
    return not (named and i > 0 and "will" in sentence.words[:i] and word(sentence, i + 1) != "you")


def _is_question(sentence: Sentence, i: int) -> bool:
    """Whether "if" or "when" opens an indirect question: "to see if", "no word on when"."""
    two_before, before = word(sentence, i - 2), word(sentence, i - 1)
    if (two_before, before) in (("to", "see"), ("to", "determine")):
        return sentence.words[i] == "if" and tag(sentence, i - 3) != "JJ"  # easy to see if you look
    if before in ("unclear", "unknown"):
        return word(sentence, i - 3) == "it"
    return (
        before == "on" and two_before in NEWS or before == "sure" and two_before in ("not", "n't")
    )


def _is_proviso(sentence: Sentence, i: int) -> bool:
    """Provided that it fits, but not "he provided food" or "providing a home for the club"."""
    later = sentence.words[i + 1 : i + 7]
    gives = later[:1] in (["a"], ["an"]) and "for" in later or later[1:3] == ["with", "a"]
    if gives and not any(map(is_verb, sentence.leaves[i + 1 :])):
        return False
    if opens_clause(sentence, i) or word(sentence, i + 1) == "that" or tag(sentence, i) == "IN":
        return True
    promised = not {"will", "'ll", "would", "can", "may"}.isdisjoint(sentence.words[:i])
    after_noun = tag(sentence, i - 1).startswith("NN") and word(sentence, i + 1) in DEFINITE
    return promised and after_noun or _clause_follows(sentence, i)


def _opens_proviso(sentence: Sentence, i: int) -> bool:
    """Failing a deal, or short of a miracle; but not "failing to agree"."""
    opens = i == 0 or not sentence.is_word[i - 1]
    return opens and word(sentence, i + 1) not in ("to", "from", "in")


def _sets_terms(sentence: Sentence, i: int) -> bool:
    """As long as it fits, but not "as long as ten years" or "as soon as it fell"."""
    if word(sentence, i + 1) == "soon":
        return _clause_follows(sentence, i + 2) and not is_one_occasion(sentence, i)
    return tag(sentence, i + 3) != "CD"


def _lacks_noun(sentence: Sentence, i: int) -> bool:
    """A charge that she rejects, or she rejects this; but not "she rejects the offer"."""
    ends = is_last(sentence, i) or word(sentence, i + 1) in ("it", "this", "that")
    return ends and not tag(sentence, i).startswith("NN")


def _is_before_noun(sentence: Sentence, i: int) -> bool:
    return _has_determiner(sentence, i) and tag(sentence, i + 1).startswith(("NN", "JJ"))


def _is_standing_rule(sentence: Sentence, i: int) -> bool:
    """Parking is free, or is completely free; but not "was free" or "is a free service"."""
    verb = i - 1 - (tag(sentence, i - 1) == "RB")
    if sentence.words[i] == "free" and tag(sentence, verb) in ("VBZ", "VBP"):  # children go free
        return not tag(sentence, i + 1).startswith(("NN", "JJ"))
    will_close = sentence.words[verb - 1 : i + 1] == ["will", "be", "closed"]
    holds = will_close or word(sentence, verb) in ("is", "are")
    return holds and not tag(sentence, i + 1).startswith("NN")


def _is_predicate(sentence: Sentence, i: int) -> bool:
    """In any tense: the rule applies, the team was unbeaten; but not "a rare bird"."""
    before = i - 1 - (tag(sentence, i - 1) == "RB")
    follows = tag(sentence, before).startswith(("VB", "NN")) and tag(sentence, i) != "NNP"
    return follows and not _is_before_noun(sentence, i)


def _is_numbering(sentence: Sentence, i: int) -> bool:
    """As in "polling station No 29"."""
    return i > 0 and sentence.tokens[i].text == "No" and tag(sentence, i + 1) == "CD"


# For each list, the first words of its doubtful entries, and the test that they must pass.
TESTS: dict[str, dict[str, Test]] = {
    "negations": {
        "few little zero": lambda s, i: not _has_determiner(s, i) and tag(s, i) != "NNP",
        "only": lambda s, i: not _has_determiner(s, i) and tag(s, i + 1) != "CD",
        "too": lambda s, i: tag(s, i + 1).startswith(("JJ", "RB", "VBN")),
        "no": lambda s, i: not _is_numbering(s, i),
        "far": lambda s, i: word(s, i - 1) != "not" if i else tag(s, 2) == "VBG",
        "free": lambda s, i: word(s, i + 2) not in ("charge", "cost"),
        "exclusively": lambda s, i: word(s, i + 1) not in ENGLISH.reports,
    },
    "prohibitions": {"bar bars": lambda s, i: is_verb(s.leaves[i])},
    "conditions": {
        "should had were": _is_inverted,
        "if": lambda s, i: not _is_question(s, i),
        "when": lambda s, i: _states_rule(s, i) and not _is_question(s, i),
        "once": lambda s, i: _states_rule(s, i) and word(s, i + 1) != "again",
        "contingent": lambda s, i: not tag(s, i).startswith("NN") or not _has_determiner(s, i),
        "where": lambda s, i: (not i or tag(s, i - 1) in ("VBN", "JJ")) and _states_rule(s, i),
        "provided providing assuming suppose imagine": _is_proviso,
        "until till": lambda s, i: not is_past(s, i),
        "pending": lambda s, i: not (_is_attributive(s, i) or is_past(s, i)),
        "without": lambda s, i: opens_clause(s, i) and not is_past(s, i) or _would(s),
        "otherwise": lambda s, i: not _has_determiner(s, i),
        "permitting allowing": is_last,
        "failing absent lacking short": _opens_proviso,
        "anytime any every each": lambda s, i: _clause_follows(s, i + (word(s, i) != "anytime")),
        "untreated": lambda s, i: opens_clause(s, i) and is_last(s, i),
        "on upon": lambda s, i: word(s, i + 1) in ("condition", "the") or not is_past(s, i),
        "in": lambda s, i: word(s, i + 2) != "case" or opens_clause(s, i),
        "bar": lambda s, i: word(s, i - 1) in (",", "(", "--") and word(s, i + 1) in DEFINITE,
        "outside": opens_clause,
        "within": lambda s, i: tag(s, i + 1) == "CD" and not {"can", "may"}.isdisjoint(s.words[:i]),
        "given": lambda s, i: i == 0,
        "come": lambda s, i: i == 0 and word(s, 1) in ("a", "an"),
        "say": lambda s, i: i == 0 and _clause_follows(s, i),
        "as so": _sets_terms,
        "according": lambda s, i: any(w.startswith(UNSURE) for w in s.words[i : i + 6]),
    },
    "limited": {
        " ".join(ENGLISH.limited): _is_standing_rule,
        "applies rare unbeaten undefeated": _is_predicate,  # the later entry wins
    },
    "denials": {
        " ".join(inflected("reject dismiss contest")): _lacks_noun,
        "dispute disputes": lambda s, i: is_verb(s.leaves[i]),
        "lie lies": lambda s, i: not is_verb(s.leaves[i]),
        "rubbish": lambda s, i: word(s, i - 1) in ("is", "was", "'s", "talking", "utter", "total"),
    },
    "doubts": {
        "decline declines declined declining": lambda s, i: word(s, i + 1) == "to",
        " ".join(inflected("stop cease quit")): lambda s, i: word(s, i + 1).endswith("ing"),
        "absence": lambda s, i: word(s, i + 1) == "of",
        "expected": lambda s, i: word(s, i - 1) not in ("as", "than"),
    },
    "hedges": {
        "may": lambda s, i: not tag(s, i).startswith("NN") or tag(s, i + 1) == "VB",
        "once": lambda s, i: tag(s, i + 1).startswith(("VB", "DT")),
        "next": lambda s, i: tag(s, i + 2) == "JJ" and not tag(s, i + 3).startswith("NN"),
        "more": lambda s, i: word(s, i + 1) != "than" or tag(s, i + 2).startswith("VB"),
        "in": lambda s, i: word(s, i + 2) != "way" or is_last(s, i + 2),
        "least": lambda s, i: word(s, i - 1) != "at",
        "as": lambda s, i: word(s, i + 1) != "good" or tag(s, i + 3) in ("JJ", "VBN", "VBD", "RB"),
    },
    "universals": {
        "first": lambda s, i: word(s, i + 1) not in ("lady", "minister", "aid"),
        "all": lambda s, i: word(s, i + 1) != "set" or word(s, i + 2) not in ("to", "for"),
        "each": lambda s, i: word(s, i + 1) != "other" or tag(s, i + 2) == "NN",
    },
    "modifiers": {
        "then": _is_before_noun,
        "near": lambda s, i: tag(s, i) != "IN" or tag(s, i + 1) not in ("NNP", "DT"),
        "late past": lambda s, i: _is_before_noun(s, i) and not TIME.match(word(s, i + 1)),
        "sacked": _is_before_noun,
    },
    "bounds": {"up down": lambda s, i: word(s, i + 1) == "to" or tag(s, i) != "RP"},
}
SENSES = {
    (kind, entry): test
    for kind, tests in TESTS.items()
    for entries, test in tests.items()
    for entry in entries.split()
}


def has_sense(sentence: Sentence, kind: str, i: int) -> bool:
    """Whether the word at i, which is listed under this kind, is used in that way here."""
    test = SENSES.get((kind, sentence.words[i]))
    return test is None or test(sentence, i)
