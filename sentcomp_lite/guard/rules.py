"""What must stay with what. Each rule finds a word's scope, and requires the word within it."""

from ..constraints import Constraints
from ..trees.syntax import CLAUSES, is_verb, subject
from ..trees.titles import NAMES, PLACE_OPENERS
from .clauses import (
    keep_afterthought,
    keep_alternatives,
    keep_contrast,
    keep_defining_clause,
    keep_either_or,
    keep_governor,
    keep_subject,
    keep_warning,
)
from .compounds import keep_compound
from .english import ENGLISH
from .lexicon import Lexicon
from .narrowing import restrict, restrict_within, superlative, universal
from .numbers import protect_numbers
from .scope import (
    around,
    clause_scope,
    condition_scope,
    is_set_off,
    negation_scope,
    noun_scope,
    phrase_scope,
)
from .senses import has_sense, is_last, opens_statement, tag, word
from .settings import keep_frame, keep_label, keep_terms, limited, recurring, setting
from .speakers import self_report


def protect(constraints: Constraints, lexicon: Lexicon = ENGLISH) -> None:
    """Add the constraints that keep a compression from reversing or overstating its source."""
    sentence = constraints.sentence
    matches = [m for m in lexicon.find(sentence.words) if has_sense(sentence, m[0], m[1])]
    for kind, first, last in matches:
        if kind in RULES:
            RULES[kind](constraints, first, last)
    protect_numbers(constraints, matches)
    keep_label(constraints)
    for part in sentence.parts[1:]:
        keep_afterthought(constraints, part)
    announcing = {
        i
        for kind, first, last in matches
        if kind == "announcements" and opens_statement(sentence, last)
        for i in range(first, last + 1)
    }
    report = self_report(sentence)
    has_or = "or" in sentence.words or "nor" in sentence.words
    for node in sentence.tree.nodes():
        if len(node.children) > 1:
            if node.label in CLAUSES or node is sentence.tree and subject(node):
                if report and node.start == report.clause.start and subject(node):
                    constraints.require_child(sentence.bare, report.speaker)  # not the pronoun
                else:
                    keep_subject(constraints, node, lexicon.reports, announcing)
                keep_warning(constraints, node)
                keep_frame(constraints, node)
                keep_terms(constraints, node)
            elif node.label in ("VP", "ADJP", "NP", "PP", "SBAR") and node.start not in announcing:
                keep_governor(constraints, node, lexicon.reports)
            if node.label == "VP":
                keep_contrast(constraints, node)
            if has_or:
                keep_alternatives(constraints, node)
        elif node.label in ("NN", "NNS") and node.start:
            keep_compound(constraints, node.start)
        elif node.label in ("JJS", "RBS") and node.word.lower() not in ("least", "latest"):
            superlative(constraints, node.start)
        elif node.word in PLACE_OPENERS and tag(sentence, node.end) in NAMES:
            if around(sentence, node.start, node.end)[0].end == node.end + 1:
                constraints.tie(node.start, node.end)
        elif node.word.lower() == "either":
            keep_either_or(constraints, node.start)
        elif node.word in ("who", "that", "whose", "not", "living", "aged") and node.start:
            keep_defining_clause(constraints, node.start)


def negation(constraints: Constraints, first: int, last: int) -> None:
    """Keep "not" with its clause, with the next word ("no longer"), and with what it denies."""
    sentence = constraints.sentence
    scope = negation_scope(sentence, first, last)
    if first > scope.start and tag(sentence, first - 1) == "IN":
        first -= 1  # at no point
    constraints.require_span(scope, first, last + 1)
    if word(sentence, last + 1) not in ("guilty", "only", "just"):  # set phrases
        restrict_within(constraints, scope, last, fully=False)


def prohibition(constraints: Constraints, first: int, last: int) -> None:
    """Keep what is banned or refused specific: "banned smoking in cars", not "banned smoking"."""
    sentence = constraints.sentence
    doubt(constraints, first, last)
    if tag(sentence, first).startswith("NN") and word(sentence, last + 1) not in ("on", "of"):
        return
    phrase = around(sentence, first, last)[0]
    if phrase.label == "NP" and not tag(sentence, first).startswith("NN"):
        return  # an illegal dump
    later = [child for child in phrase.children if child.start > last]
    for k, child in enumerate(later):
        if k == 0 or sentence.words[child.start] in ("from", "to", "that"):
            restrict(constraints, phrase, child, fully=False)


def condition(constraints: Constraints, first: int, last: int) -> None:
    """Keep "if" with the claim that depends on it, and keep the condition specific."""
    sentence = constraints.sentence
    phrase = around(sentence, first, last)[0]
    if not phrase.children or phrase.end == last + 1:  # weather permitting
        phrase = phrase_scope(sentence, first, last)
    scope = condition_scope(sentence, phrase, ENGLISH.reports)
    first -= word(sentence, first - 1) in ("as", "even", "only", "weather") and first > scope.start
    constraints.require_span(scope, first, last)
    restrict_within(constraints, phrase, last)


def denial(constraints: Constraints, first: int, last: int) -> None:
    """As for doubt. With no clause of its own ("which he denies"), it answers the rest."""
    sentence = constraints.sentence
    doubt(constraints, first, last)
    phrase = around(sentence, first, last)[0]
    following = tag(sentence, last + 1)
    before_noun = following.startswith("NN") or following == "JJ" and phrase.label == "NP"
    if tag(sentence, first).startswith(("JJ", "VBN")) and before_noun:
        return  # a false name, its disputed nuclear work
    if not any(child.label in ("S", "SBAR") and child.start > last for child in phrase.children):
        constraints.require_span(sentence.tree, first, last)
        if "that" in sentence.words[1:3]:  # "Reports that it fell are false" is often misparsed
            constraints.require_span(sentence.tree, 0, sentence.words.index("that", 1))


def doubt(constraints: Constraints, first: int, last: int) -> None:
    """Keep "claimed" with its clause, and "rumours" with what they are about."""
    sentence = constraints.sentence
    if phrases := noun_scope(sentence, first, last):
        if tag(sentence, first).startswith("NN"):
            if sentence.paths[first][-2].end == last + 1 or tag(sentence, last + 1) in ("IN", "TO"):
                constraints.require_span(phrases[-1], first, last)
            return
        if phrases[0].label == "NP" and tag(sentence, first) not in ("VBZ", "VBP", "VBD"):
            return
    constraints.require_span(clause_scope(sentence, first, last), first, last)


def hedge(constraints: Constraints, first: int, last: int) -> None:
    """Keep "allegedly" or "might" with the phrase that it weakens, or else with its clause."""
    sentence = constraints.sentence
    scope = phrase_scope(sentence, first, last, past=("ADVP", "PRN"))
    trailing = is_last(sentence, last)
    shared = word(sentence, scope.end) in ("and", "or")  # it may close the plant and fire its staff
    if trailing and is_set_off(sentence, sentence.leaves[first]) and scope.end <= last + 2:
        scope = sentence.tree  # They have agreed to merge, apparently.
    elif trailing or shared or tag(sentence, first) in ("IN", "TO"):
        scope = clause_scope(sentence, first, last)
    constraints.require_span(scope, first, last + (tag(sentence, last + 1) in ("RB", "JJ", "DT")))


def modifier(constraints: Constraints, first: int, last: int) -> None:
    """Keep "fake" or "former" in its noun phrase, with the noun that it changes."""
    sentence = constraints.sentence
    scope = phrase_scope(sentence, first, last, past=("ADJP", "QP", "UCP"))
    constraints.require_span(scope, first, last)
    if scope.label != "NP" or is_verb(sentence.leaves[first]) and not scope.children[-1].word:
        return
    later = [child for child in scope.children if child.start > last]
    nouns = [child for child in later if child.label in ("NN", "NNS")]
    # Among capitals the title comes before a name, usually of two words: former US President A. B.
    names = [child for child in later if child.label.startswith("NNP")]
    for noun in nouns[-1:] or names[-3:][:1] or later[:1]:
        constraints.require(scope, noun.start)


RULES = {
    "negations": negation,
    "prohibitions": prohibition,
    "conditions": condition,
    "settings": setting,
    "limited": limited,
    "recurring": recurring,
    "denials": denial,
    "doubts": doubt,
    "hedges": hedge,
    "modifiers": modifier,
    "universals": universal,
}
