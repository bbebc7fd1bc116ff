"""What a rule can ask about a node's surroundings."""

from collections.abc import Iterator, Sequence

from ...punctuation import enclosures
from ...text.tokens import BRACKETS
from ...trees import Sentence, Tree
from ...trees.syntax import CLAUSES, is_verb, subject
from ..tagger import Tags
from ..words import INTRANSITIVE, NEEDED_BY, OBJECT_AND_INFINITIVE, SAYING
from .stumbles import follows_filler, is_unfinished

FINITE = ("VBD", "VBZ", "VBP", "MD")
ASIDES = ("PRN", "INTJ", "UH", "LST", "LS")
ADVERBS = ("ADVP", "RB")
PREPOSITIONS = ("IN", "TO")
CONJUNCTIONS = ("CC", "CONJP")
QUESTIONS = ("SQ", "SBARQ")
CLAUSE_LINKS = ("so", "yet")  # conjunctions that the parser may tag as adverbs
FILLERS = (["that", "is"], ["that", "said"], ["i", "mean"], ["you", "know"])  # not sentences
THAN = ("other", "rather", "different")
SET_PHRASES = {
    ("well", "as"),
    ("as", "to"),
    ("part", "because"),
    ("partly", "because"),
    ("by", "now"),
}
COMPARATIVES = ("JJR", "RBR")
GRADED = ("JJ", "RB", "VBN")
TITLE_TOKENS, PAIR_TOKENS = 5, 15
WORTH_KEEPING = -0.4  # log-odds: from about here, a word raises the expected F1
TAIL = "TAIL"  # our label for a conjunction with what follows it, outside any proper list

Key = tuple[str, int, int]


def word_pairs(words: Sequence[str], tags: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The positions of pairs such as "more ... than" and "so ... that", whatever the parse."""
    for j, word in enumerate(words):
        if j and (words[j - 1], word) in SET_PHRASES:
            yield j - 1, j
        if word == "than":
            openers = [i for i in range(j) if tags[i] in COMPARATIVES or words[i] in THAN]
        elif word == "as" or word == "that" and tags[j] == "IN":
            degree = "as" if word == "as" else "so"
            openers = [i for i in range(j - 1) if words[i] == degree and tags[i + 1] in GRADED]
        elif word in ("and", "or"):
            first = ("both", "between") if word == "and" else ("either",)
            openers = [i for i in range(j) if words[i] in first and not {word, ","} & {*words[i:j]}]
        elif word == "the" and "".join(tags[j + 1 : j + 2]) in COMPARATIVES:  # the more, the better
            openers = [i for i in range(j) if words[i] == "the" and tags[i + 1] in COMPARATIVES]
            openers = [i for i in openers if not i or words[i - 1] in (",", "that", "but")]
        elif j and tags[j - 1 : j + 1] == ["CC", "IN"]:  # "on Rome and on Milan"
            openers = [i for i in range(j) if words[i] == word]
        elif word == "but":
            openers = [i for i in range(1, j) if (words[i - 1], words[i]) == ("not", "only")]
        elif word == "then" and tags[j + 1 : j + 2] == ["IN"]:  # "first as pupils, then as ..."
            openers = [i for i in range(j) if words[i] == "first" and tags[i] == "RB"]
            yield from ((i, j + 1) for i in openers[-1:] if j - i < PAIR_TOKENS)
        elif tags[j] == "PRP" and j and words[j - 1] in (",", ";") and "but" not in words:
            openers = [i for i in range(1, j) if (words[i - 1], words[i]) == ("not", "only")]
        elif word in NEEDED_BY:  # "allows firms based abroad to ...", "derives its name from ..."
            infinitive = tags[j : j + 2] == ["TO", "VB"]
            verbs = OBJECT_AND_INFINITIVE if infinitive else NEEDED_BY[word]
            openers = [i for i in range(j - 1) if words[i] in verbs and tags[i].startswith("VB")]
            openers = [i for i in openers if not {word, ","} & {*words[i:j]}]
            if word == "from":
                openers += [i for i in range(j) if words[i] == "far" and words[i - 1] != "so"]
        else:
            continue
        yield from ((i, j) for i in openers[-1:] if j - i <= PAIR_TOKENS)


class Context:
    """One sentence, with the tagger's scores for each of its tokens."""

    def __init__(self, sentence: Sentence, scores: Tags) -> None:
        self.words, self.is_word = sentence.words, sentence.is_word
        self.logits, self.gap_before, self.gap_after, self.endings = (s.tolist() for s in scores)
        self.tags = [leaf.label for leaf in sentence.leaves]
        self.leaves = sentence.leaves
        self.pairs = list(word_pairs(self.words, self.tags))
        # A node is known by its label and span. Of two alike, the higher one gives the parent.
        root = sentence.bare
        self._parents: dict[Key, Tree | None] = {(root.label, root.start, root.end): None}
        self._enclosures: list[tuple[int, int]] = []
        for node in root.nodes():
            if self.is_garbled(node):
                self._enclosures.append((node.start - 1, node.end))
            elif node.label == "S" and self.has_two_verbs(node) and (noun := subject(node)):
                self._enclosures.append((noun.start - 1, noun.end))
            for child in node.children:
                self._parents.setdefault((child.label, child.start, child.end), node)

        asides = [node for node in sentence.tree.nodes() if node.label == "PRN"]
        self._enclosures += [(node.start, node.end) for node in asides]
        self._enclosures += [
            (left, right)
            for left, right in enclosures(sentence)
            if right - left - 1 <= TITLE_TOKENS or self.words[left] in BRACKETS
        ]

    def is_enclosed(self, node: Tree) -> bool:
        """Whether a node is inside an aside, a short quotation, or a garbled part of the tree."""
        return any(left < node.start and node.end <= right for left, right in self._enclosures)

    def opens_pair(self, node: Tree) -> bool:
        """Whether a node holds the first half of a pair and not the second."""
        return any(node.start <= i < node.end <= j for i, j in self.pairs)

    def closes_pair(self, node: Tree) -> bool:
        """Whether a node holds the second half of a pair and not the first."""
        return any(i < node.start <= j < node.end for i, j in self.pairs)

    def is_garbled(self, node: Tree) -> bool:
        """True for a shape so unlikely that nothing below it can be trusted."""
        if node.label == "SQ":  # a question with no predicate
            labels = [child.label for child in node.children if child.label not in ADVERBS]
            return labels[1:] == ["NP"] and (not node.start or self.words[node.start - 1] == "how")
        if node.label == "S" and not node.start and node.end >= len(self.words) - 1:  # no verb
            return not any(c.label in ("VP", *CLAUSES) or is_verb(c) for c in node.children)
        if node.label == "NP":  # a list of a clause and a noun
            labels = [child.label for child in node.children]
            if labels[:1] == ["NP"] and labels[1:] in (["CC", "S"], ["CC", "VP"]):
                return True
            return labels[:2] == ["S", "CC"] and self.is_sentence(node.children[0])
        return False

    def has_two_verbs(self, clause: Tree) -> bool:
        """True for two tensed verbs with no "and". The first is probably part of the subject."""
        phrases = clause.children[-1].children
        return [c.label == "VP" and self.verb_tag(c) in FINITE for c in phrases] == [True, True]

    def parent(self, node: Tree) -> Tree | None:
        return self._parents.get((node.label, node.start, node.end))

    def first(self, node: Tree) -> str:
        return self.words[node.start]

    def last(self, node: Tree) -> str:
        return self.words[node.end - 1]

    def before(self, node: Tree) -> str:
        """The token before a node, or "" at the start of the sentence."""
        return self.words[node.start - 1] if node.start else ""

    def two_before(self, node: Tree) -> list[str]:
        """The two tokens before a node, or fewer at the start of the sentence."""
        return self.words[max(node.start - 2, 0) : node.start]

    def has_question_mark(self, node: Tree) -> bool:
        return self.words[node.end : node.end + 1] == ["?"]

    def set_off(self, node: Tree) -> bool:
        """Whether punctuation, other than a quotation mark, comes just before a node."""
        marked = self.before(node) in (",", "--", "(", ";", ".")
        return marked and not follows_filler(self.words, node.start)

    def is_cut(self, node: Tree, head: Tree) -> bool:
        """Whether the tagger would drop this phrase, and far sooner than it would drop the head.

        A tree does not tell a complement from an adjunct. The tagger has seen many of both.
        """
        wanted = max(self.logits[node.start : min(node.start + 4, node.end)])
        kept = self.logits[head.start if head.label == "VP" else head.end - 1]
        return wanted < -0.5 and kept > wanted + 1

    def verb_tag(self, phrase: Tree) -> str:
        """The tag of a verb phrase's first verb, or TO for an infinitive."""
        leaves = self.leaves[phrase.start : phrase.end]
        return next((leaf.label for leaf in leaves if is_verb(leaf) or leaf.label == "TO"), "")

    def is_broken_off(self, clause: Tree) -> bool:
        """True for "It would put --", where a speaker stops and starts again."""
        if is_unfinished(self.words, clause.end - 1):
            return True
        waiting = self.tags[clause.end - 1] in ("VB", "MD", "TO", "DT", "CC")
        dash = self.words[clause.end : clause.end + 1] == ["--"]
        return dash and waiting and self.last(clause) not in INTRANSITIVE

    def is_sentence(self, node: Tree) -> bool:
        """Whether a node is a clause with a subject and a tensed verb, or a list of them."""
        if node.label != "S" or self.words[node.start : node.end] in FILLERS:
            return False
        if self.last(node) in SAYING and node.children[-1].start == node.end - 1:
            return False  # "the company said"
        if self.is_broken_off(node):
            return False
        if subject(node):
            return any(c.label == "VP" and self.verb_tag(c) in FINITE for c in node.children)
        return any(map(self.is_sentence, node.children))
