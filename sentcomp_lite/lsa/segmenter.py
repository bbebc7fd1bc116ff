"""Clause trees from raw text, for a language with no parser but with strict commas.

Czech puts a comma at both ends of every subordinate clause, and opens the clause with one of a
few words. So the start of a clause is easy to see. The work is to tell which comma ends it, and
the clue is that each clause has one finite verb.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..text.languages import Language, load_language
from ..text.tokens import Token, check_size, is_punctuation, normalize, tokenize
from ..trees import Sentence
from .spans import MAX_NESTING, Span, with_clauses

WALLS = (";", ":", ".", "!", "?", '"')  # no clause runs on past one of these


class Stretch(NamedTuple):
    """The tokens from one comma up to the next."""

    start: int
    end: int
    opener: str  # the word that opens a clause here, or ""
    has_verb: bool


def segment(text: str, language: str | Language = "cs") -> Sentence:
    """One sentence, with an SBAR node over each subordinate clause."""
    language = load_language(language)
    check_size(characters=len(text))
    tokens = tokenize(text)
    check_size(tokens=len(tokens))
    words = [normalize(token.text) for token in tokens]
    tags = [tag(tokens, position, language) for position in range(len(tokens))]
    for position in _guess_verbs(list(_stretches(words, tags, language)), words, tags, language):
        tags[position] = "VBZ"
    stretches = list(_stretches(words, tags, language))
    for start, _, opener, _ in stretches:
        if opener:
            tags[words.index(opener, start)] = "WDT" if opener in language.relatives else "IN"
        if start == 1 and opener in language.plural_relatives:
            tags[0] = "NNS"
    return with_clauses(text, tokens, tags, find_clauses(stretches, words, language))


def tag(tokens: Sequence[Token], position: int, language: Language) -> str:
    """A rough Penn tag: NNP for a name, VBD or VBZ for a finite verb, IN, CC, a mark, or X."""
    text = tokens[position].text
    word = normalize(text)
    before = normalize(tokens[position - 1].text) if position else ":"
    prepositions = language.prepositions - language.clitics
    is_past = word.endswith(tuple(language.past_endings)) and "-" not in word
    verb = "VBD" if is_past else "VBZ"
    if is_punctuation(text):
        return word
    if word in language.coordinators:
        return "CC"
    if word in prepositions:
        return "IN"
    if word in language.verbs or word in language.reporting_verbs:
        return verb
    if text[0].isupper() and word not in language.stop_words:
        # Any first word has a capital, so that one is a name only if the next word has one too.
        after = tokens[position + 1].text if position + 1 < len(tokens) else ""
        if before not in (":", '"') or after[:1].isupper():
            return "NNP"
    is_verb = before not in prepositions and _ends_as(word, language.verb_endings, language)
    return verb if is_verb else "X"


def _ends_as(word: str, endings: Container[str], language: Language) -> bool:
    """True if the longest of the word's listed endings is one of these."""
    for ending in (word[i:] for i in range(len(word))):
        if ending in language.other_endings or ending in endings:
            return ending not in language.other_endings
    return False


def _guess_verbs(
    stretches: Sequence[Stretch], words: Sequence[str], tags: Sequence[str], language: Language
) -> list[int]:
    """For each clause in which no verb was recognised, a word whose ending a verb may have."""

    main = [stretch for stretch in stretches if not stretch.opener]
    heads = {stretch.start - 1 for stretch in stretches if stretch.opener in language.relatives}

    def guesses(stretch: Stretch) -> list[int]:
        return [
            i
            for i in range(stretch.start, stretch.end)
            if tags[i] == "X" and tags[i - 1] != "IN" and words[i] not in language.stop_words
            if i not in heads and _ends_as(words[i], language.weak_endings, language)
        ]

    def follows(i: int, word: str) -> bool:
        return words[i - 1] == word or words[i - 1] in language.clitics

    # A clause tends to have its verb just after its opener, its ", and", or an interruption.
    lacking = [stretch for stretch in stretches if stretch.opener and not stretch.has_verb]
    found = [i for stretch in lacking for i in guesses(stretch) if follows(i, stretch.opener)]
    for stretch in (stretch for stretch in main if not stretch.has_verb):
        found += [i for i in guesses(stretch) if i == stretch.start + 2 and tags[i - 1] == "CC"]
    if not any(stretch.has_verb for stretch in main):
        possible = [i for stretch in main for i in guesses(stretch)]
        found += ([i for i in possible if follows(i, ",")] or possible)[:1]
    return found


def find_clauses(
    stretches: Sequence[Stretch], words: Sequence[str], language: Language
) -> list[Span]:
    """The subordinate clauses, by one pass over the stretches with a stack of open clauses."""
    stack, clauses = [Span(0, len(words))], []  # the main clause is never closed
    for number, stretch in enumerate(stretches):
        if words[stretch.start] in WALLS:
            del stack[1:]
        elif _echoes_outer(stretch, stack, words, language):
            stack.pop()
        elif not stretch.opener:
            depth = resumed(stack, stretch, stretches[number + 1 :])
            if depth + 1 < len(stack) and _only_closes(stretch, stack[depth], words, language):
                stack[depth + 1].end += 1
            del stack[depth + 1 :]
        if stretch.opener and len(stack) < MAX_NESTING:
            stack.append(Span(stretch.start, stretch.end, stretch.opener in language.relatives))
            clauses.append(stack[-1])
        stack[-1].has_verb |= stretch.has_verb
        for clause in stack[1:]:
            clause.end = stretch.end
    return clauses


def resumed(stack: Sequence[Span], stretch: Stretch, later: Sequence[Stretch]) -> int:
    """The depth of the open clause that a stretch with no opener continues."""
    top = len(stack) - 1
    waiting = [depth for depth in range(top) if not stack[depth].has_verb]
    if stretch.end == stretch.start + 1:  # a lone comma, before a closing quotation mark
        return 0
    if stretch.has_verb and waiting:  # it brings the verb that an outer clause lacks
        return waiting[-1]
    if stretch.has_verb:  # it is a new main clause, unless the innermost still lacks its verb
        return 0 if stack[top].has_verb else top
    if waiting and not any(s.has_verb and not s.opener for s in later):
        return waiting[-1]  # the missing verb must be here, though no rule spots it
    return top  # it is the next item of a list


def _echoes_outer(
    stretch: Stretch, stack: Sequence[Span], words: Sequence[str], language: Language
) -> bool:
    """True if an outer list goes on, as at the end of "to Brno, where he lives, to Zlín"."""
    if stretch.opener or stretch.has_verb or len(stack) < 2 or stretch.end < stretch.start + 2:
        return False
    (outer, inner), first = stack[-2:], words[stretch.start + 1]
    is_echo = first in words[outer.start : inner.start] and first not in language.coordinators
    return is_echo and outer.has_verb and first not in words[inner.start : stretch.start]


def _only_closes(stretch: Stretch, outer: Span, words: Sequence[str], language: Language) -> bool:
    """True if the comma before a stretch would not be there without the clause that it ends."""
    mark, *rest = words[stretch.start : stretch.end]
    if mark != "," or not rest or rest[0] in language.contrasts:
        return False
    return rest[0] in language.coordinators or not (outer.has_verb and stretch.has_verb)


def _stretches(words: Sequence[str], tags: Sequence[str], language: Language) -> Iterator[Stretch]:
    """Cut before each comma, dash and wall, except inside brackets."""
    starts, enclosed = [0], _enclosed(words)
    last_word = max((i for i, word in enumerate(words) if not is_punctuation(word)), default=0)
    for i, word in enumerate(words[1:], 1):
        closes_speech = word == '"' and words[i - 1] in ",.!?"
        is_mark = word in (",", "--", ";", ":") or closes_speech or i > last_word and word in ".!?"
        if is_mark and i not in enclosed:
            starts.append(i)
    for start, end in pairwise([*starts, len(words)]):
        if start < end:
            has_verb = any(tags[i][:2] == "VB" for i in range(start, end) if i not in enclosed)
            opener = _opener(words[start:end], language)
            has_no_noun = start == 0 and opener in language.relatives  # "Which bridge fell?"
            yield Stretch(start, end, "" if has_no_noun else opener, has_verb)


def _enclosed(words: Sequence[str]) -> set[int]:
    """The positions inside round brackets."""
    enclosed, opened = set[int](), []
    for i, word in enumerate(words):
        if word == "(":
            opened.append(i)
        elif word == ")" and opened:
            enclosed.update(range(opened.pop(), i))
    return enclosed


def _opener(words: Sequence[str], language: Language) -> str:
    """The conjunction or relative pronoun with which a stretch begins, if there is one."""
    openers = language.subordinators | language.complementizers | language.relatives
    for word in words:
        if word in openers:
            return word
        leads = word in language.prepositions or word in language.intensifiers
        if not leads and word not in (",", '"'):
            break
    return ""
