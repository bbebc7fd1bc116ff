"""The published site: links, accessibility, phones, the dark theme, slides and the PDF."""

import re
import zipfile
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader

from publish.browsing import settle
from publish.chapters import chapter_names, page_names, read_chapters

PHONE = {"width": 375, "height": 667}
DESKTOP = {"width": 1280, "height": 800}


@cache
def parse(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@cache
def anchors(path):
    return {element["id"] for element in parse(path).select("[id]")}


def test_no_internal_link_is_broken(site):
    broken = []
    for path in [*site.glob("*.html"), *site.glob("[a-z]*/*.html")]:
        for element in parse(path).select("a[href], link[href], [src]"):
            link = urlsplit(element.get("href") or element.get("src") or "")
            if link.scheme or link.netloc:
                continue
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            if (
                not target.exists()
                or link.fragment
                and unquote(link.fragment) not in anchors(target)
            ):
                broken.append(f"{path.name}: {link.geturl()}")
    assert not broken


def test_no_page_tells_the_reader_to_install_from_pypi(site):
    for name in page_names():
        text = parse(site / f"{name}.html").get_text()
        assert not re.search(r"pip install\s+(-\S+\s+)*['\"]?sentcomp", text), name


@pytest.mark.parametrize("name", page_names())
@pytest.mark.parametrize(
    "theme, viewport", [("light", DESKTOP), ("dark", PHONE)], ids=["light", "dark"]
)
def test_page_is_whole_and_accessible(page, axe, url, name, theme, viewport):
    missing = []
    page.on("response", lambda response: response.ok or missing.append(response.url))
    page.set_viewport_size(viewport)
    page.emulate_media(color_scheme=theme)
    page.goto(f"{url}/{name}.html")
    settle(page)
    page.evaluate("document.querySelectorAll('article details').forEach((d) => (d.open = true))")
    # A solution fades in as it opens, and is too pale for the contrast check until it has.
    page.evaluate("""() => document.getAnimations()
        .filter((a) => a.effect.getComputedTiming().endTime < Infinity)
        .forEach((a) => a.finish())""")
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    assert not missing
    assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
    assert page.locator("mjx-merror, .math:not(:has(mjx-container))").all_inner_texts() == []
    if name.startswith("notebooks/"):
        expect(page.locator(".sc-widget a", has_text="playground").first).to_be_visible()
    axe()


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_front_page_compresses_on_its_first_screen(page, url, viewport):
    page.set_viewport_size(viewport)
    page.goto(f"{url}/index.html")
    result = page.locator(".sc-widget .sc-result")
    expect(result).to_be_in_viewport(ratio=1)
    before = result.inner_text()
    page.get_by_role("slider").press("End")
    assert len(result.inner_text()) > len(before)


def test_the_plain_book_works_without_a_server(page, site):
    page.goto((site.parent / "html/notebooks/05_forest.html").as_uri())
    settle(page)
    expect(page.locator("mjx-container").first).to_be_visible()
    expect(page.locator(".sc-widget button").first).to_be_visible()


def test_menu_and_search_work_on_a_phone(page, url):
    page.set_viewport_size(PHONE)
    page.goto(f"{url}/book/index.html")
    page.locator("button.primary-toggle:visible").click()
    page.locator("a[href$='05_forest.html']:visible").first.click()
    page.wait_for_url("**/05_forest.html")
    page.locator(".search-button__button:visible").last.click()
    page.locator("input[type=search]:visible").fill("bigram")
    page.keyboard.press("Enter")
    expect(page.locator("a[href*='03_source_model']:visible").first).to_be_visible(timeout=30_000)


@pytest.mark.parametrize("name", chapter_names())
def test_slides_turn_and_hold_the_widget_and_the_quizzes(page, url, name):
    page.goto(f"{url}/slides/{name}.html")
    settle(page)
    assert page.locator(".slide .sc-widget").count() >= 1
    assert page.locator(".slide .sc-quiz").count() >= 3
    assert page.locator(".sc-solution, .tag_solution, .math:not(:has(mjx-container))").count() == 0
    page.keyboard.press("ArrowRight")
    expect(page.locator(".slide").nth(1).locator("h2")).to_be_in_viewport()
    expect(page.locator("h1")).not_to_be_in_viewport()


def test_student_archive_has_every_chapter(site):
    with zipfile.ZipFile(site / "students.zip") as archive:
        assert {f"students/{name}.ipynb" for name in chapter_names()} <= set(archive.namelist())


def test_pdf_has_every_chapter_with_typeset_maths_and_drawn_widgets(site):
    pdf = PdfReader(site / "sentence-compression.pdf")
    text = "".join("".join(page.extract_text() for page in pdf.pages).split())
    for chapter in read_chapters():
        assert "".join(chapter.title.split()) in text
    assert "\\frac" not in text and "\\(P" not in text
    assert "Forward" in text  # a stepper's button, which only a script can have drawn


def test_pdf_contents_give_the_page_on_which_each_chapter_opens(site):
    pages = PdfReader(site / "sentence-compression.pdf").pages
    contents = pages[0].extract_text(extraction_mode="layout").replace(" ", "")
    for chapter in read_chapters():
        title = "".join(chapter.title.split())
        number = int(re.search(rf"{re.escape(title)}(\d+)", contents)[1])
        assert title in "".join(pages[number - 1].extract_text().split())[:200]


def test_theme_button_has_one_name_and_switches_the_theme(page, url, site):
    icons = parse(site / "book/index.html").select(".theme-switch")
    assert icons and not any(icon.has_attr("title") for icon in icons)
    page.goto(f"{url}/book/index.html")
    page.get_by_role("button", name="Color mode").first.click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
