"""In each case the words between ⟦ and ⟧ are deleted. Punctuation is left to the renderer."""

import re

import pytest

from sentcomp_lite.compression import Compression
from sentcomp_lite.parser import parse_sentences


def delete(marked):
    source = re.sub("[⟦⟧]", "", marked)
    cuts = [
        (m.start() - 2 * k, m.end() - 2 * k - 2) for k, m in enumerate(re.finditer("⟦.*?⟧", marked))
    ]
    [sentence] = parse_sentences([source])
    gone = [any(a <= token.start < b for a, b in cuts) for token in sentence.tokens]
    return Compression.of(sentence, [i for i, dropped in enumerate(gone) if not dropped])


CASES = {
    "The mayor, ⟦who is ill⟧, resigned.": "The mayor resigned.",
    "The firm, ⟦founded in 1998⟧, now employs ten people.": "The firm now employs ten people.",
    "In a monarchy, one ruler, ⟦a king⟧, holds power.": "In a monarchy, one ruler holds power.",
    '"We won," Ann Lee, ⟦the coach⟧, said.': '"We won," Ann Lee said.',
    "The mayor, ⟦Ann Lee⟧, yesterday resigned.": "The mayor yesterday resigned.",
    "Studies suggest that, ⟦despite the cost⟧, adults learn.": "Studies suggest that adults learn.",
    "They agree (⟦see Lee et al., eds⟧.).": "They agree.",
    "Would it matter if, ⟦in the end⟧, we lost?": "Would it matter if we lost?",
    "We led, but, the ⟦late⟧ goal beat us.": "We led, but the goal beat us.",
    "⟦So⟧, before it rains, take the ⟦dry⟧ hay in.": "Before it rains, take the hay in.",
    "Earlier this year, Ann Lee, ⟦the mayor⟧, resigned.": "Earlier this year, Ann Lee resigned.",
    "Rosa, still at full strength Sunday ⟦with high winds⟧, is moving north.": (
        "Rosa, still at full strength Sunday, is moving north."
    ),
    "The mayor, who is ⟦very⟧ ill, resigned.": "The mayor, who is ill, resigned.",
    "The mayor, who is ill, resigned ⟦on Monday⟧.": "The mayor, who is ill, resigned.",
    "The mayor (⟦who is ill⟧) resigned.": "The mayor resigned.",
    "The mayor (who is ⟦very⟧ ill) resigned.": "The mayor (who is ill) resigned.",
    "The mayor—⟦who is ill⟧—resigned.": "The mayor resigned.",
    "The mayor — ⟦who is ill⟧ — resigned.": "The mayor resigned.",
    "The mayor—who is ⟦very⟧ ill—resigned.": "The mayor—who is ill—resigned.",
    "⟦The mayor⟧, Ann Lee, resigned.": "Ann Lee resigned.",
    "Ann Lee, ⟦54⟧, ⟦of Leeds⟧, was arrested.": "Ann Lee was arrested.",
    "Ann Lee, 54, ⟦of Leeds⟧, was arrested.": "Ann Lee, 54, was arrested.",
    "Ann Lee, ⟦54⟧, who lives here, was arrested.": "Ann Lee, who lives here, was arrested.",
    "We ate in Rome, in Pisa, ⟦in Siena⟧, in Bari.": "We ate in Rome, in Pisa, in Bari.",
    "⟦After a long debate⟧, the council agreed.": "The council agreed.",
    "After a ⟦long⟧ debate, the council agreed.": "After a debate, the council agreed.",
    "But ⟦after a debate⟧, the council agreed.": "But the council agreed.",
    "But, ⟦after a debate⟧, the council agreed.": "But the council agreed.",
    "In Paris, ⟦a big city⟧, people walk.": "In Paris, people walk.",
    "However, ⟦on Monday⟧, the shop closed.": "However, the shop closed.",
    "Corn, or maize, ⟦grown since 5000 BCE⟧, fed them.": "Corn, or maize, fed them.",
    "If it rains, ⟦then⟧ whatever we plan will fail.": "If it rains, whatever we plan will fail.",
    "Why, ⟦then⟧, should we wait?": "Why should we wait?",
    "It solves problems — ⟦even big ones⟧ — that we face.": "It solves problems that we face.",
    "The plan, ⟦however⟧, failed.": "The plan failed.",
    "The plan, ⟦which is new⟧, saves money, says Lee.": "The plan saves money, says Lee.",
    "It is popular on sites ⟦such as Yahoo⟧!.": "It is popular on sites.",
    "If you hate crowds, ⟦definitely⟧ avoid May.": "If you hate crowds, avoid May.",
    "It is a living, growing, ⟦working⟧ system.": "It is a living, growing system.",
    "The plan will, ⟦of course⟧, fail.": "The plan will fail.",
    "He met Bob, ⟦the mayor⟧, on Monday.": "He met Bob on Monday.",
    "He said, ⟦on Monday⟧, that it was over.": "He said that it was over.",
    "He left ⟦on Monday⟧, saying that it was over.": "He left, saying that it was over.",
    "We sell apples, ⟦pears⟧, plums and figs.": "We sell apples, plums and figs.",
    "We sell apples, ⟦pears⟧ and figs.": "We sell apples and figs.",
    "We sell apples, ⟦pears⟧, and figs.": "We sell apples and figs.",
    "We sell ⟦apples⟧, pears, and figs.": "We sell pears and figs.",
    "We sell ⟦apples⟧, pears and figs.": "We sell pears and figs.",
    "It was a ⟦big⟧, red ball.": "It was a red ball.",
    "It was a big, ⟦red⟧ ball.": "It was a big ball.",
    "It rained ⟦all day⟧; the match went on.": "It rained; the match went on.",
    "⟦It rained⟧, ⟦but⟧ the match went on.": "The match went on.",
    "It rained ⟦all day⟧, but the match went on.": "It rained, but the match went on.",
    "The ⟦“secret”⟧ plan failed.": "The plan failed.",
    "The “⟦very⟧ secret” plan failed.": "The “secret” plan failed.",
    '"We won," ⟦the coach said⟧.': '"We won".',
    '"We won ⟦easily⟧," the coach said.': '"We won," the coach said.',
    "“Did we win?” ⟦the coach asked⟧.": "“Did we win?”",
    "⟦The coach said⟧, “We won.”": "“We won.”",
    "He left ⟦after asking “Why?”⟧": "He left.",
    'They watched "Jaws," ⟦a film about a shark⟧, at home.': 'They watched "Jaws" at home.',
    "Did the ⟦old⟧ bridge fall ⟦on Monday⟧?": "Did the bridge fall?",
    "Prices rose ⟦in the U.S.⟧": "Prices rose.",
    "She moved to the U.S. ⟦last year⟧.": "She moved to the U.S.",
    "⟦Last year⟧, iPhone sales rose.": "iPhone sales rose.",
    "⟦Today⟧ example.org is down.": "example.org is down.",
    "⟦after the storm⟧ the ferry sailed": "the ferry sailed",
    "⟦LONDON (Reuters)⟧ - The bank cut rates.": "The bank cut rates.",
    "The mayor , ⟦who is ill⟧ , resigned .": "The mayor resigned .",
    "He said ⟦on Monday⟧ “we won”.": "He said “we won”.",
    "Sales rose 7% ⟦in May⟧ to $5 million.": "Sales rose 7% to $5 million.",
    "It fell on May 5, ⟦2010⟧, at noon.": "It fell on May 5 at noon.",
    "In town, in other words, they⟦, unlike some groups⟧, do not mix.": (
        "In town, in other words, they do not mix."
    ),
    "“⟦I heard people say,⟧ ‘This is the end,’” ⟦Lee told me⟧.": "‘This is the end’.",
    "I have enjoyed, ⟦uh⟧, talking to you.": "I have enjoyed talking to you.",
    "It was a very good, ⟦uh⟧, experience for me.": "It was a very good experience for me.",
    "I grew up with, ⟦uh⟧, with dogs.": "I grew up with, with dogs.",
    "I read the column ⟦in which he asked “Do we need it”⟧?": "I read the column.",
}


@pytest.mark.parametrize("marked", CASES)
def test_punctuation_follows_the_words(marked):
    assert delete(marked).text == CASES[marked]


def test_spans_point_at_the_kept_tokens():
    result = delete("⟦After a long debate⟧, the  council agreed.")
    assert [result.source[a:b] for a, b in result.spans] == ["the", "council", "agreed", "."]
    assert result.tree.words() == ["the", "council", "agreed", "."]
    assert result.rate == 3 / 7


def test_html_shows_text_as_typed(page):
    result = delete("Use <script>alert(1)</script> ⟦or $x$⟧ and *y*.")
    page.set_content(result._repr_html_() + result.tree._repr_html_())
    assert page.locator(".sc-compression").inner_text() == result.source
    assert page.locator("del").inner_text() == "or $x$"
    assert page.locator("script").count() == 0
