"""A number stays with its bound, its scale, its unit and its rate."""

import re
from collections.abc import Iterable

from ..constraints import Constraints
from ..text.tokens import CURRENCIES
from ..trees import Sentence
from ..trees.syntax import TIME
from .english import inflected, listed
from .scope import phrase_scope
from .senses import tag, word

AMOUNTS = listed("half tens dozens hundreds thousands millions billions double twice triple")
FRACTION = re.compile(
    r"(one|two|three|four|five|six|seven|eight|nine)"
    r"-(half|third|quarter|(four|fif|six|seven|eigh|nin|ten)th)s?"
)
UNITS = inflected("""
    century fortnight second mile yard foot inch acre hectare metre meter kilometre kilometer gram
    kilo kilogram ounce pound ton tonne litre liter pint gallon dollar euro penny cent degree point
""")
LINKS = ("to", "and", "or", "in", "of", "--")  # 5 to 10, between 5 and 10, one in four
DIRECTIONS = ("to", "from", "by", "before", "after")
THRESHOLDS = ("over", "under", "above", "below")
REACH = 4  # the most tokens between a number and its rate: 5 milligrams of lead per litre


def protect_numbers(constraints: Constraints, matches: Iterable[tuple[str, int, int]]) -> None:
    """Tie together each quantity, such as "at least $3.5 million" or "one in four"."""
    sentence = constraints.sentence
    words = sentence.words
    bounds: dict[int, int] = {}  # from the position after a bound to its first word
    scales: dict[int, int] = {}  # from the position before a scale to its last word
    rates: dict[int, int] = {}  # from the first word of a rate to its last
    for kind, first, last in matches:
        if kind == "bounds":
            bounds[last + 1] = min(first, bounds.get(last + 1, first))
        elif kind == "scales":
            scales[first - 1] = max(last, scales.get(first - 1, last))
        elif kind == "rates":
            rates[first] = last + (words[last] == "per" and last + 1 < len(words))

    numbers = {
        i
        for i, text in enumerate(words)
        if _is_number(text, sentence.leaves[i].label)
        or text in ("a", "an")  # a million, less than a mile
        and (i in scales or i in bounds and _is_unit(word(sentence, i + 1)))
    }
    last = -1
    for first in sorted(numbers):
        if first <= last:
            continue
        last = first
        while first > 0 and (first in bounds or words[first - 1][-1] in CURRENCIES):
            first = bounds.get(first, first - 1)
        if words[first] in DIRECTIONS and sentence.ancestor(first, last).label in ("VP", "S"):
            first += 1  # in a flat parse, tying "by 3%" would keep it as long as the verb stays
        while further := scales.get(last) or _range_end(sentence, numbers, first, last):
            last = further
        if first < last:
            constraints.tie(first, last)
        if words[first] in THRESHOLDS and tag(sentence, first - 1) == "NNS":  # "women over 70"
            constraints.tie(first - 1, last)
        _keep_unit(constraints, last)
        if FRACTION.fullmatch(words[last]):  # "two-thirds full" is not full
            constraints.require(phrase_scope(sentence, last, last), last)
        for start in range(last + 1, last + 2 + REACH) if rates else ():
            if start in rates and all(sentence.is_word[last:start]):
                constraints.require_span(sentence.ancestor(last, rates[start]), start, rates[start])


def _is_number(text: str, label: str) -> bool:
    """True for "twelve", "dozens", "two-thirds", "3rd" and "US$5"."""
    if label == "CD" or text in AMOUNTS:
        return True
    if text.isalpha():
        return False
    digits = text[0].isdigit() or text[-1].isdigit() and label[:2] != "NN"
    return digits or "$" in text[:-1] or bool(FRACTION.fullmatch(text))


def _is_unit(text: str) -> bool:
    return text in UNITS or bool(TIME.fullmatch(text))


def _range_end(sentence: Sentence, numbers: set[int], first: int, last: int) -> int | None:
    """The next number, if it continues this one, unlike that of "3% in 2010"."""
    link, end = word(sentence, last + 1), last + 2
    if last + 1 in numbers and sentence.words[last] in AMOUNTS:  # half a million
        return last + 1
    if link == "out" and word(sentence, end) == "of":
        link, end = "of", end + 1
    if link not in LINKS:
        return None
    end += word(sentence, end) in (*CURRENCIES, "every")
    if end not in numbers or link == "and" and "between" not in sentence.words[first:last]:
        return None
    is_year = sentence.words[end].isdigit() and len(sentence.words[end]) == 4
    return None if link in ("in", "of") and (is_year or sentence.words[last] == "%") else end


def _keep_unit(constraints: Constraints, last: int) -> None:
    """Keep the noun that is counted, and keep "40%" in "40% of voters"."""
    sentence = constraints.sentence
    phrases = [node for node in sentence.paths[last] if node.label == "NP"][-2:]
    nouns = [
        c for p in phrases[-1:] for c in p.children if c.start > last and c.label in ("NN", "NNS")
    ]
    if nouns:
        constraints.require(phrases[-1], nouns[-1].start)
    elif tag(sentence, last + 1) == "NNS" or word(sentence, last + 1).startswith("°"):
        constraints.require(sentence.ancestor(last, last + 1), last + 1)
    if (
        phrases
        and word(sentence, phrases[-1].end) == "of"
        and phrases[0].start == phrases[-1].start
    ):
        constraints.require(phrases[0], last)
