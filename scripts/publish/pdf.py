"""The whole book as one PDF, printed by Chromium from the built pages."""

import posixpath
from io import BytesIO
from urllib.parse import urlsplit

from pypdf import PdfReader

from publish.browsing import chromium, serve, settle
from publish.chapters import page_names
from publish.pages import asset, bare_page, read_page

TITLE = "Sentence Compression"


def anchor(name, fragment=""):
    """An id that is unique in the whole book."""
    return f"{name.replace('/', '-')}-{fragment}"


def prepare(article, name, names):
    """Open the solutions, and make the links point into the one document."""
    for element in article.select("section[id], span[id], dt[id]"):
        element["id"] = anchor(name, element["id"])
    article["id"] = anchor(name)
    for link in article.select("a[href]"):
        url = urlsplit(link["href"])
        if url.scheme:
            continue
        path = posixpath.normpath(posixpath.join(posixpath.dirname(name), url.path))
        target = path.removesuffix(".html") if url.path else name
        if target in names:
            link["href"] = "#" + anchor(target, url.fragment)
        else:
            link.unwrap()
    for details in article.select("details.sc-solution, .tag_solution details, .sc-quiz details"):
        details["open"] = ""
    for label in article.select(".tag_solution summary .expanded"):
        label.string = "The solution"
    return article


def number_contents(tab):
    """Print a draft to learn where each chapter falls, and give the contents those pages."""
    draft = PdfReader(BytesIO(tab.pdf(prefer_css_page_size=True)))
    for link in tab.locator(".cover a").all():
        start = draft.named_destinations["/" + link.get_attribute("href").removeprefix("#")]
        number = draft.get_destination_page_number(start) + 1
        link.evaluate("(link, number) => link.dataset.page = number", number)


def write_pdf(site, path):
    """Print the site's pages in reading order, each widget in its first state."""
    names = [name for name in page_names() if name != "book/playground"]
    pages = [read_page(site / f"{name}.html") for name in names]
    articles = [prepare(p.select_one("article.bd-article"), n, names) for p, n in zip(pages, names)]
    contents = "".join(f'<li><a href="#{a["id"]}">{a.h1.get_text()}</a></li>' for a in articles[1:])
    cover = (
        f'<div class="cover"><h1>{TITLE}</h1><p>An executable textbook</p><ul>{contents}</ul></div>'
    )
    with_maths = next(page for page in pages if page.select_one(".math"))
    whole = site / "book/whole.html"
    html = bare_page(with_maths, TITLE, cover + "".join(map(str, articles)), asset("print.css"))
    whole.write_text(html, encoding="utf-8")
    try:
        with serve(site) as url, chromium() as browser:
            tab = browser.new_page()
            tab.goto(f"{url}/book/whole.html", timeout=300_000)
            settle(tab)
            number_contents(tab)
            tab.pdf(path=path, prefer_css_page_size=True, outline=True, tagged=True)
    finally:
        whole.unlink()
