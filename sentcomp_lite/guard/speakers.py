"""When a speaker talks about itself, its name can stand for the pronoun: "Ford [said it] agreed".

A wrong guess would pin a claim on the wrong party, as in "Lee said he was drunk". So the speaker
must be named, and the clause must be one that is hardly ever said of someone else.
"""

from typing import NamedTuple

from ..trees import Sentence, Tree
from ..trees.syntax import is_time, is_verb, subject
from ..trees.titles import NAMES, TITLES, title_length
from .english import inflected, listed

BE = listed("is are was were be been being")
PAST_MODALS = listed("would could")  # without "said", they are no longer "will" and "can"
OWN_NEWS = inflected("announce reveal confirm")
SAYING = OWN_NEWS | inflected("say state admit") | listed("said")
# What only the speaker can know.
MIND = inflected("""
    want hope plan intend expect aim believe think feel love hate regret doubt prefer wish consider
""") | listed("felt thought")
FEELINGS = listed("""
    happy pleased delighted glad sorry proud confident hopeful excited surprised disappointed
    grateful thrilled willing keen
""")
# What people announce about themselves.
CAREER = inflected("retire resign step run seek stand join leave quit return launch release write")
# What a firm or a government does to an object.
DEEDS = inflected("""
    acquire purchase buy sell sign hire appoint name elect invest spend pay raise secure win lay cut
    close shut open launch release introduce unveil offer provide add expand build move stop end
    suspend complete file declare approve reach receive award select form create order review
    investigate support accept reject withdraw donate host hold recall restructure install activate
    re-sign appeal sue terminate furlough renew postpone exit resume pursue certify relaunch repay
    discontinue establish sponsor publish issue submit promote recruit waive cancel abandon adopt
    finalise finalize obtain showcase roll settle hike scrap axe repurchase reopen license oppose
""") | listed("bought sold spent paid won laid built held withdrew withdrawn")
DEALS = inflected("agree decide partner enter team")  # these need no object
BODIES = listed("""
    inc corp corporation co ltd limited plc llc lp ag sa nv group holdings bank airlines airways
    motors systems technologies university college council company commission energy service
    services fund media trust department international incorporated communications party lines air
    administration exchange agency foods authority radio electronics government technology ministry
    industries stores games laboratories electric software motor network entertainment financial
    healthcare health telecom instruments pharma pharmaceuticals wireless products insurance
    committee gas oil petroleum mining resources aerospace partners capital solutions
""")
KINDS_OF_BODY = listed("""
    company firm group maker carmaker automaker manufacturer carrier provider operator bank retailer
    conglomerate chain airline insurer lender supplier club team utility site website vendor agency
    brand service giant
""")


class SelfReport(NamedTuple):
    """The two subjects of "Ford said it agreed", and the clause "it agreed"."""

    speaker: Tree
    pronoun: Tree
    clause: Tree


def self_report(sentence: Sentence) -> SelfReport | None:
    """The parts of a sentence in which a named speaker reports on itself, if it is one."""
    top = sentence.bare
    if top.label != "S" or not (speaker := subject(top)):
        return None
    saying = _main_phrase(top)
    verb, content = sentence.words[saying.start], saying.children[-1]
    if verb not in SAYING or content.label != "SBAR":
        return None
    clause = content.children[-1]
    pronoun = subject(clause)
    if not pronoun or pronoun.end != clause.start + 1:
        return None
    if not PAST_MODALS.isdisjoint(sentence.words[pronoun.end : pronoun.end + 2]):
        return None

    word, act = sentence.words[pronoun.start], _main_phrase(clause)
    pronouns = _pronouns(sentence, speaker)
    if pronouns == {"it"} and verb in OWN_NEWS:
        pronouns.add("they")  # "CBS has announced they ..."
    if word not in pronouns:
        return None
    if word in ("he", "she"):
        own = verb in OWN_NEWS and _acts(sentence, act, CAREER) or _is_private(sentence, act)
    else:
        has_object = any(child.label == "NP" and not is_time(child) for child in act.children)
        own = _acts(sentence, act, MIND | DEALS | DEEDS if has_object else MIND | DEALS)
    return SelfReport(speaker, pronoun, clause) if own else None


def _main_phrase(node: Tree) -> Tree:
    """The verb phrase inside any auxiliaries. Of several joined by "and", the first."""
    inner = next((child for child in node.children if child.label == "VP"), None)
    return _main_phrase(inner) if inner else node


def _pronouns(sentence: Sentence, speaker: Tree) -> set[str]:
    """The pronouns that could stand for a speaker, if it is a name."""
    tags = [leaf.label for leaf in sentence.leaves]
    name = speaker  # without what follows it
    while name.children[0].label == "NP" and name.children[-1].children:
        if tags[name.children[0].end - 1] == "POS":
            break
        name = name.children[0]
    if tags[name.end - 1] not in NAMES:
        return set()
    words = [word.strip(".") for word in sentence.words[name.start : name.end]]
    plural = tags[speaker.end] == "VBP" or any(child.word == "and" for child in speaker.children)
    if plural or words[0] == "the" and tags[name.end - 1] == "NNPS":
        return {"they"}
    if words[-1] in BODIES:
        return {"it"}
    if length := title_length(name.children):  # "the car maker Ford", "the actor Bob Lee"
        role = sentence.words[name.children[length - 1].end - 1]
        return {"it"} if role in KINDS_OF_BODY else {"he", "she"}
    if TITLES.isdisjoint(words):
        if words[0] == "the" or name.children[-1].word.isupper():
            return {"it"}
        if len(words) == 1:  # Ford may be a firm or a person
            return {"it", "he", "she"}
    return {"he", "she"}


def _acts(sentence: Sentence, phrase: Tree, verbs: frozenset[str]) -> bool:
    """Whether a phrase has one of these verbs, and not in the passive."""
    verb = next(filter(is_verb, phrase.children), phrase)
    after_be = not BE.isdisjoint(sentence.words[max(verb.start - 2, 0) : verb.start])
    return sentence.words[verb.start] in verbs and not (after_be and verb.label != "VBG")


def _is_private(sentence: Sentence, phrase: Tree) -> bool:
    """True for "hopes to win" and "is very happy"."""
    adjectives = [sentence.words[c.start : c.end][:2] for c in phrase.children if c.label == "ADJP"]
    return _acts(sentence, phrase, MIND) or not all(map(FEELINGS.isdisjoint, adjectives))
