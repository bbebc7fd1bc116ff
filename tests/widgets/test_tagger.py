"""Chapter 13's widget, in Chromium, and its exercise's check."""

import pytest
from playwright.sync_api import expect

import sentcomp_lite as sc
from sentcomp_lite.hybrid import Hybrid
from sentcomp_lite.teaching.checks.hybrid import check_best_subset
from sentcomp_lite.widgets.tagger import TaggerWidget

DAM = "If the dam fails, the whole valley will flood within an hour."


def test_the_guard_keeps_the_condition(show):
    widget = show(TaggerWidget(DAM))
    result, dropped = widget.locator(".sc-result"), widget.get_by_role("deletion")
    expect(result).to_have_text(sc.compress(DAM).text)
    expect(widget.locator(".sc-bar")).to_have_count(12)
    expect(dropped.filter(has_text="If")).to_have_count(0)
    widget.get_by_label("Guard").press("Space")
    expect(result).to_have_text(sc.compress(DAM, guard=False).text)
    expect(dropped.filter(has_text="If")).to_have_count(1)


def test_the_slider_reaches_one_word_only_with_both_switches_off(show):
    widget = show(TaggerWidget(DAM))
    result = widget.locator(".sc-result")
    widget.get_by_label("Words").press("Home")
    expect(widget).to_contain_text("No allowed compression has length 1.")
    expect(result).to_have_text(sc.compressions(DAM)[0].text)
    widget.get_by_label("Guard").uncheck()
    expect(result).to_have_text(sc.compressions(DAM, guard=False)[0].text)
    widget.get_by_label("Grammar").uncheck()
    expect(widget.get_by_role("deletion")).to_have_count(11)
    widget.get_by_label("Words").press("End")
    expect(result).to_have_text(DAM)
    widget.get_by_role("button", name="Let the model choose").press("Enter")
    expect(result).to_have_text(sc.compress(DAM, Hybrid(grammar=False), guard=False).text)


def test_markup_is_shown_as_typed(show):
    widget = show(TaggerWidget("Use <b>bold</b> text here."))
    expect(widget.locator(".sc-bars")).to_contain_text("<b>bold</b>")


@pytest.mark.parametrize("text", ["", "...", "word " * 81])
def test_no_words_or_too_many_are_explained(text):
    with pytest.raises(ValueError, match="1 to 80 words"):
        TaggerWidget(text)


def test_the_check_explains_why_a_threshold_is_wrong():
    verdict = check_best_subset(lambda p: [i for i, value in enumerate(p) if value > 0.5])
    assert not verdict and "threshold of 0.5" in verdict.message
