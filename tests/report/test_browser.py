"""The page in Chromium; skipped where none is on PATH."""

import shutil

import pytest

from hf_dst.report import write_report

playwright = pytest.importorskip("playwright.sync_api")

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = "--disable-quic --disable-background-networking --disable-component-update --disable-sync"
MARKUP = [
    "<script>window.ran = 1</script>",
    "</script><script>window.ran = 1</script>",
    "<!--<script>",
    "\"'><img src=picture.png onerror=window.ran=1>",
    "</title></text></svg></style><link rel=stylesheet href=style.css>",
    "{{ 7 * 7 }} ${1} &lt; \\u003c 寿司",
    "__proto__",
]
THAI, GREEK, DAY = {"food": "thai"}, {"food": "greek"}, {"day": "friday"}


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip("no Chromium is on PATH")
    with playwright.sync_playwright() as driver:
        chromium = driver.chromium.launch(executable_path=path, args=QUIET.split())
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a report. At the test's end it must have asked for nothing and logged nothing."""
    page, path = browser.new_page(offline=True), tmp_path / "report.html"
    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: complaints.append(error.message))
    page.on("console", lambda message: complaints.append(message.text))

    def open_report(judged, about=None):
        write_report(judged, path, about)
        page.goto(path.as_uri())
        return page

    yield open_report
    page.close()
    assert (requests, complaints) == ([path.as_uri()], [])


def listed(page):
    return page.locator(".dialogue summary b").all_text_contents()


def open_all(page):
    page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    page.locator(".dialogue").last.locator(".exchange").first.wait_for()


def test_markup_in_any_field_stays_text(visit, judged):
    def turn(text):
        label, state = {f"{text}-slot": f"gold {text}"}, {f"{text}-slot": text, text: "x"}
        return label, state, {"text": text, "prompt": text}

    page = visit(judged(**{text: [turn(text)] for text in MARKUP}), {"Data": MARKUP[4]})
    open_all(page)
    assert listed(page) == MARKUP
    assert page.locator(".message.user bdi").all_text_contents() == MARKUP
    cells = set(page.locator(".exchange td").all_text_contents())
    assert all({text, f"{text}-slot", f"gold {text}"} <= cells for text in MARKUP)
    assert set(MARKUP) <= set(page.locator("#slot_errors td").all_text_contents())
    assert set(MARKUP) <= set(page.locator("#slot_errors title").all_text_contents())
    assert page.title() == f"Tracking report: {MARKUP[4]}"
    assert page.locator("script, img, link, style").count() == 4  # the page's own
    assert page.evaluate("window.ran") is None


def test_the_first_screen_has_the_errors_by_slot_and_a_wrong_dialogues_text(visit, judged):
    chats = {f"d{n}": [(THAI, THAI if n < 2 else {}, {"text": f"Thai {n}"})] for n in range(20)}
    page = visit(judged(**chats))
    for first in (page.locator("#slot_errors svg"), page.get_by_text("Thai 2", exact=True)):
        playwright.expect(first).to_be_in_viewport(ratio=1)
    assert page.locator(".message:visible").count() == 18
    assert page.locator("figure").count() == 1
    assert page.locator("h2").all_text_contents() == ["Errors", "Dialogues"]
    assert page.locator("nav a").all_text_contents() == ["Errors", "Dialogues"]
    assert "--num-candidates 10" in page.text_content("#left-out")

    page.click(".dialogue summary")  # what was closed stays closed in another view
    page.select_option("[name=state]", "whole")
    assert page.locator(".message:visible").count() == 17


def test_filters_combine_and_a_dialogue_shows_where_its_error_began(visit, judged, reranked):
    page = visit(
        judged(
            right=[(THAI, THAI, {"text": "Thai in Zürich"})],
            late=[({}, THAI, {"text": "Thai"}), (THAI, THAI)],
            lasting=[(DAY, DAY), (DAY | THAI, DAY | GREEK), (DAY | THAI, GREEK)],
            fixed=[reranked(DAY, ({}, 0), (DAY, 1))],
            broken=[reranked(DAY, (DAY, 0), ({}, 1))],
        )
    )
    assert listed(page) == ["late", "lasting", "broken"]
    for show, name in {"doubts": "late", "fixed": "fixed", "broken": "broken"}.items():
        page.select_option("[name=show]", show)
        assert listed(page) == [name]
    page.select_option("[name=show]", "right")
    assert listed(page) == ["right", "fixed"]
    page.select_option("[name=show]", "all")
    page.fill("[name=search]", " ZÜRICH")
    assert listed(page) == ["right"]
    page.fill("[name=search]", "")
    page.select_option("[name=order]", "errors")
    page.select_option("[name=where]", label="food")
    assert listed(page) == ["lasting", "late"]
    page.select_option("[name=kind]", "missed")
    assert page.inner_text("#count") == "0 of 5 dialogues"
    page.select_option("[name=kind]", "wrong")

    verdicts = page.locator(".exchange td:last-child")
    playwright.expect(verdicts).to_have_text(
        ["Right", "wrong began here", "missed began here", "wrong since turn 1"]
    )
    page.select_option("[name=state]", "whole")
    playwright.expect(verdicts).to_have_count(5)


def test_a_large_corpus_is_shown_a_page_at_a_time(visit, judged):
    page = visit(judged(**{f"d{number}": [(THAI, GREEK)] * 7 for number in range(1010)}))
    assert page.locator("*").count() < 1500
    assert page.locator(".dialogue[open] summary b").all_text_contents() == ["d0"]
    page.click(".dialogue:nth-child(2) summary")
    playwright.expect(page.locator(".dialogue:nth-child(2) .exchange")).to_have_count(7)
    page.click("#next")
    assert listed(page) == [f"d{number}" for number in range(25, 50)]
    assert page.inner_text("#page") == "Page 2 of 41"
    page.fill("[name=search]", "d1009")
    assert listed(page) == ["d1009"]
    assert page.is_hidden("#pager")


def test_the_page_fits_a_phone_and_its_figures_follow_the_colour_scheme(visit, judged):
    long = "w" * 300
    page = visit(judged(**{long: [({long: long}, {long: "x"}, {"text": long})]}), {"Data": long})
    page.set_viewport_size({"width": 360, "height": 700})
    open_all(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    red = "(shape) => Number(getComputedStyle(shape).fill.match(/\\d+/)[0])"
    for scheme, text_is_lighter in (("light", False), ("dark", True)):
        page.emulate_media(color_scheme=scheme)
        text, ground = (page.locator(f"svg {tag}").first.evaluate(red) for tag in ("text", "rect"))
        assert abs(text - ground) > 100
        assert (text > ground) == text_is_lighter
