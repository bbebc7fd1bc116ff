"""The Penn Treebank leaves "the former mayor Ann Lee" flat. This finds the "former mayor" in it."""

from collections.abc import Sequence

from .syntax import TIME
from .tree import Tree

NAMES = ("NNP", "NNPS")
_TITLES = """
    president minister secretary senator sen rep gov governor mayor judge justice chief chairman
    ceo director commissioner general gen captain capt sgt lt col coach king queen prince princess
    pope lady manager leader officer attorney speaker chancellor premier congressman congresswoman
    mp representative councillor councilman sheriff ambassador executive
"""
TITLES = frozenset(_TITLES.split())
# Without one of these, a name is another place or none: South Africa, New Zealand.
_PLACE_OPENERS = """
    North South East West Northern Southern Eastern Western Central Middle Latin New San Santa Los
    Las Saudi Sri Hong Costa Puerto El Abu Tel Sierra United
"""
PLACE_OPENERS = frozenset(_PLACE_OPENERS.split())


def title_length(children: Sequence[Tree]) -> int:
    """How many children of a noun phrase describe the name that ends it; 0 if none do."""
    end = len(children) - (children[-1].label == "POS")
    if children[end - 1].label not in NAMES:
        return 0
    words = [child.word.lower().strip(".") for child in children]
    k = end - 1
    while k >= 0 and children[k].label in NAMES:
        if words[k] in TITLES and k < end - 1:
            return 0 if k == end - 2 and words[0] == "the" else k + 1  # the General Assembly
        k -= 1
    if k < 0 or TIME.fullmatch(words[end - 1]):
        return 0
    if children[k].label == "NP":
        return 0 if children[k].children[-1].label == "POS" else k + 1
    one_name = children[k].word.istitle() and k == end - 2
    return k + 1 if children[k].label in ("NN", "NNS") and not one_name else 0


def bracket_title(children: list[Tree]) -> list[Tree]:
    """A noun phrase's children, with a title of several words made into a phrase."""
    k = title_length(children)
    is_list = any(child.label in (",", "CC") for child in children[:k])
    return [Tree.phrase("NP", children[:k]), *children[k:]] if k > 1 and not is_list else children
