"""Which punctuation marks survive a deletion. The words kept and the tree decide."""

import re
from collections.abc import Collection, Iterator
from itertools import accumulate, pairwise

from .text.tokens import BRACKETS, QUOTES
from .trees import Sentence, Tree
from .trees.syntax import CLAUSES, is_time, subject

FUNCTION_TAGS = {"CC", "DT", "IN", "TO", "POS", "PRP$", "MD"}  # no comma may be left after one
MODIFIERS = {"JJ", "VBG", "VBN"}
HESITATION = re.compile(r",( (uh|um|er|you know) ,)+")


def is_stop(mark: str) -> bool:
    """True for marks that end a sentence."""
    return not mark.strip(".!?…")


def is_enclosing(mark: str) -> bool:
    """True for a bracket or a quotation mark."""
    return mark[0] in "()[]{}" + QUOTES


def enclosures(sentence: Sentence) -> Iterator[tuple[int, int]]:
    """The positions of each pair of brackets or quotation marks."""
    opened: dict[str, list[int]] = {}  # by the mark that would close them
    for i, token in enumerate(sentence.tokens):
        if not sentence.is_word[i] and is_enclosing(token.text):
            mark = sentence.words[i]
            mark = '"' if mark == "''" else mark
            spaced = sentence.text[token.start - 1 : token.start].isspace()
            attached = bool(sentence.text[token.end : token.end + 1].strip())
            if mark in BRACKETS:
                opened.setdefault(BRACKETS[mark], []).append(i)
            elif opened.get(mark) and not (token.text[0] in QUOTES and spaced and attached):
                yield opened[mark].pop(), i
            elif token.text[0] in QUOTES:
                opened.setdefault(mark, []).append(i)


def punctuate(sentence: Sentence, kept: Collection[int]) -> list[int]:
    """The positions of the kept words and of the marks that they still need, in order."""
    words = sorted(i for i in set(kept) if sentence.is_word[i])
    n = len(sentence.tokens)
    if len(words) == len(sentence.positions):
        return list(range(n))
    if not words:
        return []
    chosen = set(words)
    before = [0, *accumulate(i in chosen for i in range(n))]  # the kept words before a position

    pairs = list(enclosures(sentence))
    quoted = set()  # a quotation that is cut down to one inside it needs only one pair of marks
    for left, right in pairs:
        first, end = before[left], before[right]
        if sentence.tokens[left].text in BRACKETS:
            stays = 0 < end - first < len(words)
        else:
            stays = first < end and (first, end) not in quoted
            quoted.add((first, end))
        if stays:
            chosen |= {left, right}

    paired = {i for pair in pairs for i in pair}
    for left, right in pairwise(sentence.positions):
        for i in range(left + 1, right):
            if is_enclosing(sentence.words[i]):
                stays = i not in paired and left in chosen and right in chosen
            else:
                stays = _separates(sentence, i, left, right, chosen, before)
            if stays:
                chosen.add(i)

    for left, right in pairwise(words):
        if right - left > 2 and HESITATION.fullmatch(" ".join(sentence.words[left + 1 : right])):
            _mend_hesitation(sentence, left, right, chosen)

    # A final "?" belongs to the quotation around it, and goes if that goes.
    for i in range(sentence.positions[-1] + 1, n):
        lost = any(left < i < right and left not in chosen for left, right in pairs)
        if sentence.words[i] == "?" and sentence.tree.label == "S":  # so it is no question itself
            lost |= any(right == i - 1 and left not in chosen for left, right in pairs)
        lost |= sentence.words[i + 1 : i + 2] == ["."] and i - 1 not in chosen  # "... Yahoo!."
        last_stop = sentence.words[i] == "." and "." not in sentence.words[i + 1 :]
        if is_stop(sentence.words[i]) and (not lost or last_stop):
            chosen.add(i)
    return _tidy(sentence, sorted(chosen))


def _mend_hesitation(sentence: Sentence, left: int, right: int, chosen: set[int]) -> None:
    """Where ", uh," has gone, a fresh start needs a comma, and a phrase that goes on needs none."""
    words, parent = sentence.words, sentence.ancestor(left, right)
    holder = next(child for child in parent.children if left < child.end)
    phrases = ("NP", "PP", "VP")
    goes_on = parent.label in (*phrases, "ADJP") and holder.label not in (*phrases, *CLAUSES)
    earlier = range(max(left - 3, 0), left + 1)
    if any(words[i : left + 1] == words[right : right + left + 1 - i] for i in earlier):
        chosen -= set(range(left + 2, right))
        chosen.add(left + 1)  # "with, with"
    elif goes_on and sentence.leaves[right].label not in ("PRP", "EX"):
        chosen -= set(range(left + 1, right))  # "a good experience"


def _separates(
    sentence: Sentence, i: int, left: int, right: int, chosen: set[int], before: list[int]
) -> bool:
    """Whether mark i, between the words `left` and `right`, still has something to separate."""

    def alive(node: Tree) -> bool:
        return before[node.start] < before[node.end]

    parent = sentence.ancestor(left, right)
    earlier = [c for c in parent.children if c.start <= left and _has_words(sentence, c)]
    later = [c for c in parent.children if c.end > right and _has_words(sentence, c)]
    previous, following = earlier[-1], later[0]
    if is_stop(sentence.words[i]) and sentence.words[i] != "...":
        return alive(previous)
    if before[i] == before[-1]:
        return False

    # A Czech clause holds its own commas. They go with it, and the marks outside it stay.
    holder = sentence.paths[i][-2]
    if holder.label == "SBAR" and holder.end == i + 1:
        return alive(holder)
    if holder.label == "PRN" and sentence.words[i] == "--" and not alive(holder):
        return False
    clauses = [node for node in sentence.paths[left] if node.label == "SBAR" and node.end == i]
    if any(sentence.words[clause.start] == "," for clause in clauses):
        return True

    tag = sentence.leaves[left].label
    is_opener = tag == "IN" and (sentence.words[left] == "that" or previous.start == left)
    if tag in ("CC", "WDT", "WP", "WRB") or is_opener:
        # It opens the aside in "said that, in time, ...", if there is one.
        noun = subject(following)
        no_aside = noun is not None and noun.label == "NP" and noun.start == right
        return right in chosen and not no_aside

    # It follows an introduction, as in "On Monday, ...", and goes with that.
    noun = subject(parent)
    labels = [c.label for c in later if c is noun or not (c.label == "NP" and is_time(c))]
    has_subject = noun in later or "VP" in labels and "NP" in labels[: labels.index("VP")]
    has_subject |= parent.label == "SINV" and previous.label in CLAUSES  # "..., said Lee"
    has_subject |= previous.label == "SBAR" and sentence.leaves[right].label == "VB"  # an order
    last = [child for child in earlier if alive(child)][-1:]
    if parent.label in CLAUSES and has_subject and previous.label != "CC":
        after_clause = bool(last) and last[0].label in ("VP", "S", "SBAR")
        return (alive(previous) or after_clause) and any(map(alive, later))

    # What follows is the verb phrase, or an adverb and then the verb phrase.
    core = next((label for label in labels if label not in ("ADVP", "RB")), "")
    predicate = core.startswith(("VP", "VBD", "VBZ", "VBP")) and parent.label != "VP"
    nouns = [c for c in earlier if c.label == "NP" and (c is previous or not is_time(c))]
    only_noun = nouns == [previous]
    is_subject = only_noun and predicate

    # It closes an aside, as in "The mayor, who is ill, ...", and stays if the opening mark does.
    never_aside = is_subject or only_noun and previous is noun
    in_modifiers = parent.label == "NP" and previous.label in MODIFIERS  # "a big, old, red barn"
    asides = () if in_modifiers else sentence.paths[left]
    openers = {
        opener
        for node in asides
        if previous.start + never_aside <= node.start > parent.start and node.end <= right
        for opener in _marks_before(sentence, node)
        if sentence.words[opener] == sentence.words[i]
    }
    if is_subject and not openers:  # the aside is several phrases: "Rosa, still strong today, is"
        inner = [c.start for c in previous.children if c.word == "," and c.start < i]
        if len(inner) == 1 and inner[0] in chosen and sentence.words[i] == ",":
            return True
    listed = bool(last) and last[0].label == following.label != "PP" and not predicate
    if openers & chosen and (following.label != "CC" or alive(following) or parent.label != "NP"):
        return True
    if openers and not listed:
        new_aside = following.label == "S" and sentence.words[following.start] != "to"
        new_aside |= following.start <= i
        in_list = parent.label in ("NP", *CLAUSES) and following.label != "CC" and not predicate
        in_list &= following.label != "PP" or following.end <= sentence.positions[-1]
        continues = following.label == "S" or sentence.words[following.start] == "that"
        in_list &= not (continues and parent.label == "NP")
        if not (new_aside or in_list):
            return False

    # It introduces what follows, and stays if that has something to follow.
    if following.label in ("ADVP", "RB") and later[1:] and later[1].start == following.end:
        stands_in = later[1].label in ("NP", "VP", previous.label) and not alive(following)
        following = later[1] if stands_in else following
    if not last or not alive(following):
        return False
    if is_subject and left not in chosen:
        return False
    return last[0] is previous or not (predicate or last[0].label in FUNCTION_TAGS)


def _has_words(sentence: Sentence, node: Tree) -> bool:
    return any(sentence.is_word[node.start : node.end])


def _marks_before(sentence: Sentence, node: Tree) -> Iterator[int]:
    """The positions of the marks between a node's first word and the word before it."""
    i = sentence.is_word.index(True, node.start) - 1
    i -= i >= 0 and sentence.words[i] == "or"  # "corn, or maize,"
    while i >= 0 and not sentence.is_word[i]:
        yield i
        i -= 1


def _tidy(sentence: Sentence, chosen: list[int]) -> list[int]:
    """Of two separators that a deletion has brought together, keep one."""
    tidy: list[int] = []
    last = None  # the latest word or separator
    for i in chosen:
        mark = sentence.words[i]
        if not sentence.is_word[i] and not is_enclosing(mark):
            if last is None or i - 1 != tidy[-1] and sentence.words[tidy[-1]] in BRACKETS:
                continue
            moved = any(sentence.is_word[last + 1 : i])
            if moved and mark == "." and sentence.tokens[last].text.endswith("."):
                continue
            if moved and not sentence.is_word[last]:
                if sentence.words[last] != ",":
                    continue
                tidy.remove(last)
        if sentence.is_word[i] or not is_enclosing(mark):
            last = i
        tidy.append(i)
    return tidy
