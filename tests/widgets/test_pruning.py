"""Chapter 2's widget, in Chromium."""

import pytest
from playwright.sync_api import expect

from sentcomp_lite.widgets.pruning import PruningWidget

TEXT = "The council approved a new bridge on Tuesday."


def test_a_cut_changes_the_words_and_the_rules(show):
    widget = show(PruningWidget(TEXT))
    widget.get_by_role("button", name="PP: on Tuesday").click()
    widget.get_by_role("button", name="JJ: new").click()
    expect(widget.locator(".sc-result")).to_have_text("The council approved a bridge")
    expect(widget).to_contain_text("5 of 8 words are left after 2 cuts")
    expect(widget.locator("td")).to_have_text(
        ["VP → VBD NP PP", "VP → VBD NP", "NP → DT JJ NN", "NP → DT NN"]
    )
    expect(widget.locator("g.sc-dropped")).to_have_count(5)
    widget.get_by_role("button", name="Restore all").click()
    expect(widget).to_contain_text("8 of 8 words")


def test_the_keyboard_cuts_and_restores(page, show):
    widget = show(PruningWidget(TEXT))
    for key in "Tab", "Enter":
        page.keyboard.press(key)
    expect(widget.locator(".sc-result")).to_have_text("(nothing)")
    for key in "ArrowDown", "Space":
        page.keyboard.press(key)
    expect(widget.locator(".sc-result")).to_have_text("The council")


@pytest.mark.parametrize("text", ["?!", "word " * 81])
def test_what_cannot_be_drawn_is_refused(text):
    with pytest.raises(ValueError, match="1 to 80 words"):
        PruningWidget(text)
