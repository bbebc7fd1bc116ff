"""Random trees, far stranger than any that the parser makes."""

import nltk
from hypothesis import strategies as st

WORDS = """not no only if when had should without denied false claims ban may once according to
    as far fake former all those who that or and but fewer than at least 5 $ million % per a an
    in of out said is the dog dogs , ; ( ) permitting whoever one"""
TAGS = "NN NNS NNP VB VBD VBZ VBN MD IN TO DT JJ JJS RB CC CD"
LABELS = "S SBAR SINV NP VP PP ADJP ADVP QP PRN X SQ NX CONJP"
LEAVES = st.builds(
    lambda tag, word: nltk.Tree(tag, [word]),
    st.sampled_from(TAGS.split()),
    st.sampled_from(WORDS.split()),
)
TREES = st.recursive(
    LEAVES,
    lambda inner: st.builds(
        nltk.Tree, st.sampled_from(LABELS.split()), st.lists(inner, min_size=1, max_size=4)
    ),
    max_leaves=14,
)
