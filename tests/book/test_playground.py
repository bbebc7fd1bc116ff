"""The wheel in the browser gives what it gives here. The `page` fixture blocks outside requests."""

import pytest
from playwright.sync_api import expect

import sentcomp_lite as sc
from sentcomp_lite.widgets.playground import MODELS

UNSEEN = "The café's owner, who opened it in 1998, did not expect the flood to reach her kitchen."


@pytest.fixture
def playground(page, url):
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto(f"{url}/book/playground.html")
    return page.locator("#sc-playground")


def submit(playground, text):
    playground.get_by_role("textbox").fill(text)
    playground.get_by_role("button", name="Compress").click()


def expect_as_local(playground, text, **options):
    expect(playground.get_by_role("status")).to_have_text("Done.", timeout=120_000)
    local = [c.text for name in MODELS for c in sc.compress_many([text], model=name, **options)]
    expect(playground.locator(".sc-result")).to_have_text(local)


def test_every_model_agrees_with_local_python(playground, page, axe):
    assert not page.workers, "Python loads only on request"
    submit(playground, UNSEEN)
    expect(playground.get_by_role("progressbar")).to_be_visible()
    expect_as_local(playground, UNSEEN)
    expect(playground.locator(".sc-tree")).to_contain_text("kitchen")
    assert playground.locator(".sc-tree .sc-dropped").count() > 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    axe()

    slider = playground.get_by_role("slider")
    for key in ("Home", *["ArrowRight"] * 4):  # quicker than Python can answer
        slider.press(key)
    expect_as_local(playground, UNSEEN, rate=5 / len(UNSEEN.split()))
    playground.get_by_label("Meaning guard").uncheck()
    expect_as_local(playground, UNSEEN, rate=5 / len(UNSEEN.split()), guard=False)

    submit(playground, "word " * 5000)
    expect(playground.get_by_role("alert")).to_contain_text("limit")
    markup = "He typed <img src=x onerror=alert(1)> and paid $5 or $6 for it."
    submit(playground, markup)
    expect_as_local(playground, markup, guard=False)
    assert playground.locator("img, mjx-container").count() == 0


def test_a_failed_download_is_reported_and_can_be_tried_again(playground, page):
    page.context.route("**/*.whl", lambda route: route.fulfill(status=503), times=1)
    submit(playground, UNSEEN)
    expect(playground.get_by_role("status")).to_contain_text("503", timeout=60_000)
    submit(playground, UNSEEN)
    expect_as_local(playground, UNSEEN)


def test_two_sentences_are_told_apart_as_they_are_here(playground):
    text = "Heavy snow closed the road last night. Two drivers were rescued by police."
    submit(playground, text)
    expect_as_local(playground, text)
