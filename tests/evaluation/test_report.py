import shutil
from pathlib import Path

import pytest

from chartgate.cli.main import main

TEXT = "Pulse 88 <script>document.title = 'run'</script> skin <b>dry</b> \ud83d"
NAME = '<img src="x">'


def said(id, value, confidence, quote):
    status = "accepted" if confidence > 0.9 else "review"
    return {"id": id, "value": value, "confidence": confidence, "status": status, "quote": quote}


@pytest.fixture
def report(write, evaluate, tmp_path):
    true = [
        {"id": "1", "name": "Pulse", "value_type": "NUMERIC", "value": 88},
        {"id": "2", "name": NAME, "value_type": "STRING", "value": "moist"},
    ]
    pulse = said("1", 88, 0.99, "Pulse 88")
    predicted = {
        "perfect": [pulse, said("2", "moist", 0.7, "skin")],
        "all missed": [],
        "charted wrongly": [pulse, said("2", "dry", 0.95, "<b>dry</b>")],
    }
    gold = write("gold.jsonl", dict.fromkeys(predicted, true), TEXT)
    other = write("other.jsonl", {key: [pulse] for key in predicted})
    path = tmp_path / "report.html"
    evaluate(write("run.jsonl", predicted), gold, "--report", path, "--compare", other)
    return path


def test_the_report_is_whole_self_contained_and_keeps_text_as_text(report, unavailable):
    chromium = shutil.which("chromium") or unavailable("needs Chromium")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        unavailable("needs Playwright")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())
        assert requests == [report.as_uri()]
        assert page.locator("script, img, b").count() == 0
        assert page.locator("h2").all_inner_texts() == [
            "Scores",
            "Against other.jsonl",
            "Risk against share accepted",
            "Reliability",
            "Errors by category",
            "Thresholds and review rates",
            "Errors by concept",
            "Worst dictations",
        ]
        assert page.locator("figure svg").count() == 3
        assert page.locator("article").count() == 2
        worst = page.locator("article").first
        assert "charted wrongly" in worst.locator("h3").inner_text()
        assert worst.locator("mark.wrong").inner_text() == "<b>dry</b>"
        assert NAME in worst.inner_text()
        assert "labelled moist" in worst.inner_text()
        page.set_viewport_size({"width": 380, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") == 380


def test_only_its_owner_can_read_the_report(report):
    assert report.stat().st_mode & 0o077 == 0


def test_a_run_without_confidences_or_errors_still_gets_a_report(write, evaluate, tmp_path):
    gold = write("gold.jsonl", {"d": [{"id": "1", "value": 88}], "e": []})
    evaluate(gold, gold, "--report", tmp_path / "report.html")
    assert "state no confidences" in (tmp_path / "report.html").read_text("utf-8")


def test_the_report_never_replaces_an_input(write):
    gold = write("gold.jsonl", {"d": []})
    before = Path(gold).read_bytes()
    assert main(["evaluate", gold, gold, "--report", gold]) == 2
    assert Path(gold).read_bytes() == before
