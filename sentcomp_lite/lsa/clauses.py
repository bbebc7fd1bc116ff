"""Clause trees (Steinberger and Tesař, section III.1): a parse with all but its clauses hidden."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..parser import parse_sentences
from ..text.languages import Language, load_language
from ..trees import Sentence, Tree
from ..trees.syntax import CLAUSES, subject
from .segmenter import segment


@dataclass(frozen=True, eq=False)
class Clause:
    """The main clause has depth 0. A `needed` clause is one that the grammar cannot do without."""

    node: Tree
    depth: int
    needed: bool
    children: tuple[Clause, ...]

    @property
    def positions(self) -> range:
        """The tokens of this clause and of the clauses under it."""
        return range(self.node.start, self.node.end)

    def descendants(self) -> list[Clause]:
        """The clauses under this one, in the order in which they start."""
        return [clause for child in self.children for clause in (child, *child.descendants())]


def analyze(sentences: Sequence[Any], language: str | Language = "en") -> list[Sentence]:
    """Give each string a tree: from the parser in English, and otherwise from the segmenter."""
    language = load_language(language)
    if language.code != "en":
        sentences = [segment(s, language) if isinstance(s, str) else s for s in sentences]
    return parse_sentences(sentences)


def clause_tree(sentence: Sentence, language: str | Language = "en") -> Clause:
    """The main clause of a sentence, with its subordinate clauses under it."""
    language = load_language(language)

    def clauses_under(parent: Tree, depth: int) -> Iterator[Clause]:
        for node in parent.children:
            if is_clause(node, parent, sentence):
                needed = not is_optional(node, parent, sentence, language)
                yield Clause(node, depth, needed, tuple(clauses_under(node, depth + 1)))
            else:
                yield from clauses_under(node, depth)

    return Clause(sentence.tree, 0, True, tuple(clauses_under(sentence.tree, 1)))


def is_clause(node: Tree, parent: Tree, sentence: Sentence) -> bool:
    """True for an SBAR, and for a clause built on a participle ("built in 1920")."""
    if node.label == "SBAR":
        return parent.label != "SBAR" or parent.end != node.end
    if node.label == "PP":  # after winning the vote
        return node.children[-1].label == "S" and sentence.words[node.start] in ("after", "before")
    if not node.children or sentence.leaves[node.start].label not in ("VBG", "VBN"):
        return False
    if node.label == "VP":
        return parent.label == "NP" and node.start > parent.start
    return node.label == "S" and parent.label in ("S", "VP") and _is_set_off(node, sentence)


def is_optional(node: Tree, parent: Tree, sentence: Sentence, language: Language) -> bool:
    """True for a relative or adverbial clause; false for a subject, an object or a comparison."""
    before = [child for child in parent.children if child.end <= node.start]
    if parent.label == "SBAR" or _is_entangled(node, parent, sentence):
        return False
    if node.label != "SBAR" and _may_be_main_verb(node, sentence):
        return False
    if parent.label == "NP":
        return bool(before) and _is_optional_relative(node, before[0], sentence, language)
    is_aside = parent.label in ("PP", "ADVP", "PRN") and _is_set_off(node, sentence)
    if not (is_aside or parent.label in ("VP", *CLAUSES)) or subject(parent) is node:
        return False
    opener = _opener(node, sentence)
    after = [word for word in sentence.words[node.end : node.end + 3] if word != ","]
    if after[1:2] == [opener] and after[0] in language.contrasts:
        return False  # not because he was afraid, but because he was tired
    if not _is_set_off(node, sentence):
        asks = parent.label == "VP" and _is_wh_phrase(node.children[0])
        if asks and (len(before) == 1 or opener != "when"):  # she knows when it began
            return False
        if node.start and sentence.words[node.start - 1] in language.correlatives:
            return False
    return node.label == "S" or opener in language.subordinators


def _is_optional_relative(node: Tree, noun: Tree, sentence: Sentence, language: Language) -> bool:
    """True if the clause describes a noun that can stand alone, unlike "those" or "the way"."""
    if node.label == "SBAR" and not any(map(_is_wh_phrase, node.children[:3])):
        return False  # the claim that it was safe
    last = sentence.leaves[node.start - 1]
    if _is_set_off(node, sentence) or last.label == "NNP" and sentence.words[node.start] == ",":
        return True
    if last.label in ("NNS", "VBZ", "VBD"):
        return False  # "students who cheat" picks some out, and "knows where" asks a question
    is_bare = node.start - noun.start == 2 and sentence.words[noun.start] in ("a", "an")
    if is_bare and noun.start and sentence.leaves[noun.start - 1].label in ("IN", "TO", ","):
        return False  # "near a bank where otters live" says next to nothing without its clause
    is_guess = last.label == "X"  # the segmenter's noun phrases are generous already
    leaves = sentence.leaves[max(0, noun.start - (not is_guess)) : node.start]
    return not any(
        sentence.words[leaf.start] in language.correlatives or leaf.label in ("JJS", "RBS")
        for leaf in leaves
    )


def _is_wh_phrase(node: Tree) -> bool:
    """True for "which" or "of whom". The parser's tags are surer than its WHNP or WHPP."""
    return node.label not in CLAUSES and any(part.label[0] == "W" for part in node.nodes())


def _is_entangled(node: Tree, parent: Tree, sentence: Sentence) -> bool:
    """True if a cut would strand an "and", or take half of a pair of quotation marks."""
    words = sentence.words[node.start : node.end]
    if words.count('"') % 2 or words.count("(") != words.count(")"):
        return True
    if node.label == "VP" and sentence.leaves[node.start - 1].label == "CC":
        return True
    for left, middle, right in zip(parent.children, parent.children[1:], parent.children[2:]):
        if middle.label == "CC" and (left is node or right is node) and left.label == right.label:
            return True
    return False


def _may_be_main_verb(node: Tree, sentence: Sentence) -> bool:
    """True if the parser has probably erred: a true past participle has no object, for one."""
    has_object = [child.label for child in node.children[:2]] == ["VBN", "NP"]
    return has_object or _has_finite_verb(node) or not _has_finite_verb(sentence.tree)


def _has_finite_verb(node: Tree) -> bool:
    """True if a verb with tense lies under the node and in no SBAR of its own."""
    others = (child for child in node.children if child.label != "SBAR")
    return node.label in ("VBD", "VBZ", "VBP", "MD") or any(map(_has_finite_verb, others))


def _opener(node: Tree, sentence: Sentence) -> str:
    """The conjunction or pronoun among a clause's first two words, as in "even though"."""
    leaves = [leaf for leaf in node.leaves() if sentence.is_word[leaf.start]][:2]
    openers = [leaf for leaf in leaves if leaf.label == "IN" or leaf.label.startswith("W")]
    return sentence.words[openers[0].start] if openers else ""


def _is_set_off(node: Tree, sentence: Sentence) -> bool:
    """True if a comma, dash or bracket comes before the clause, or after one that comes first."""
    edge = node.start - 1 if node.start else min(node.end, len(sentence.words) - 1)
    return sentence.words[edge] in (",", "--", "(")
