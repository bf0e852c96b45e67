"""The review page in Chromium."""

import json
import re
import shutil

import pytest

from chartgate.service import users

MARKUP = (
    "<img src=x onerror=alert(1)><script>alert(2)</script> 🩺 Queasy, <b>oozing</b>, pulse 168."
)


@pytest.fixture(scope="module")
def playwright(unavailable):
    try:
        from playwright import sync_api
    except ImportError:
        unavailable("needs Playwright")
    sync_api.expect.set_options(timeout=20_000)
    return sync_api


@pytest.fixture(scope="module")
def browser(playwright, unavailable):
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        unavailable("needs chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture
def expect(playwright):
    return playwright.expect


@pytest.fixture
def page(browser, service):
    """A tablet. Any script error, alert or request to another address fails the test."""
    with browser.new_context(viewport={"width": 768, "height": 1024}, base_url=service.url) as tab:
        page, faults = tab.new_page(), []
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        page.on("request", lambda r: r.url.startswith(service.url) or faults.append(r.url))
        yield page
        assert not faults


def sign_in(page, token):
    page.goto("/")
    page.get_by_label("Token").fill(token)
    page.keyboard.press("Enter")


def open_first(page, service, name="nurse"):
    sign_in(page, service.tokens[name])
    page.locator(".queue a").first.wait_for()
    page.keyboard.press("n")
    page.locator(".actions button").first.wait_for()


def answer(page, title, text):
    page.get_by_role("dialog", name=title).wait_for()
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_signing_in_and_out(page, service, expect):
    sign_in(page, "cg_wrong")
    expect(page.get_by_role("alert")).to_contain_text("unknown")
    sign_in(page, service.tokens["nurse"])
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    expect(page.get_by_text("Export labels")).to_have_count(0)
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url("**/signin")
    page.goto("/")
    expect(page).to_have_url(re.compile("/signin"))


def test_a_whole_review_by_keyboard_then_export(page, service, expect):
    id = service.client.submit(f"{MARKUP} Ketones 3.", patient="<u>Bed 4</u>")
    open_first(page, service, "admin")
    current, press = page.locator(".item.current"), page.keyboard.press
    expect(page.locator("h1")).to_have_text("<u>Bed 4</u>")
    expect(page.locator(".transcript")).to_have_text(f"{MARKUP} Ketones 3.")
    expect(page.locator("main").locator("img, script, b, i, u")).to_have_count(0)
    expect(page.locator("mark.current")).to_have_text("pulse 168")
    expect(current).to_contain_text("An extreme value")
    expect(page.get_by_text("The flowsheet has no row for it")).to_be_visible()
    assert fits_the_window(page)

    press("r")
    expect(page.locator("#notice")).to_contain_text("1 value must be checked one by one")
    press("u")
    expect(page.get_by_text("3 to check")).to_be_visible()
    press("k")
    press("e")
    answer(page, "Heart rate", "680")
    expect(page.locator("#notice")).to_contain_text("680/min is an extreme value")
    press("e")
    answer(page, "Heart rate", "68")
    expect(current).to_contain_text("Nausea")
    press("x")
    expect(page.locator(".item.rejected")).to_have_count(1)
    press("u")
    expect(page.locator(".item.rejected")).to_have_count(0)
    press("e")
    answer(page, "Nausea", "perhaps")
    expect(page.get_by_text("The flowsheet has no such entry")).to_be_visible()
    page.get_by_role("combobox").clear()
    answer(page, "Nausea", "n")
    expect(current).to_contain_text("<b>oozing</b>")
    press("Enter")
    press("a")
    answer(page, "Add an observation", "breath")
    answer(page, "Breath sounds", "cl")
    press("f")
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_text("Export labels").click()
    row = json.loads(download.value.path().read_text())
    assert (row["id"], row["transcript"]) == (id, f"{MARKUP} Ketones 3.")
    assert [o["value"] for o in row["observations"]] == ["No", "<b>oozing</b>", 68, ["clear"]]


def test_an_accepted_value_is_overturned_by_touch_and_a_finish_is_undone(page, service, expect):
    id = service.client.submit("Queasy, pulse 88", patient="Bed 1")
    service.client.submit("Queasy", patient="Bed 2")
    open_first(page, service)
    page.locator("mark", has_text="pulse 88").click()
    page.get_by_label("Reject Heart rate").click()
    page.get_by_label("Confirm Nausea").click()
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("h1")).to_have_text("Bed 2")
    assert service.client.charted(id) == [("nausea", "Yes", "confirmed")]
    page.get_by_role("button", name="Back").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_text("Ready to finish")).to_be_visible()
    assert service.client.fetch(id)["state"] == "open"


def test_letters_typed_ahead_of_a_dialog_decide_nothing(page, service, expect):
    id = service.client.submit("Queasy, <b>oozing</b>, maybe crackles")
    open_first(page, service)
    slow = []
    page.route("**/decisions", lambda request: slow.append(request), times=1)
    with page.expect_request("**/decisions"):
        page.keyboard.type("ce" + "crux")
    page.wait_for_function("() => true")
    slow[0].continue_()
    page.get_by_role("dialog", name="Nausea").wait_for()
    page.keyboard.press("Escape")
    page.keyboard.press("j")
    expect(page.locator(".item.current")).to_contain_text("oozing")
    assert service.nurse.review(id)["revision"] == 1


def test_a_colleagues_decision_is_shown_not_overwritten(page, service, expect):
    id = service.client.submit("Queasy")
    open_first(page, service)
    service.other_nurse.decide(id, "reject", item=0)
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("changed this dictation meanwhile")
    expect(page.locator(".item.rejected")).to_have_count(1)
    assert service.client.charted(id) == []
    users.revoke_user(service.store, "nurse")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/signin"))


def test_import_search_and_the_dashboard_switch(page, service, expect, tmp_path):
    file = tmp_path / "ward.csv"
    file.write_text("id,transcript\n1,Queasy after lunch\n2,Pulse 168 and BP 120/80\n3, \n")
    sign_in(page, service.tokens["admin"])
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".queue a")).to_have_count(2)
    expect(page.get_by_text("1 row could not be imported")).to_be_visible()
    page.keyboard.type("/lunch")
    expect(page.locator(".queue a")).to_have_text([re.compile("Queasy after lunch")])
    assert fits_the_window(page)

    page.get_by_role("link", name="Dashboard").click()
    expect(page.locator("section", has_text="Share auto-accepted")).to_contain_text("50%")
    expect(page.get_by_text("Nothing is audited")).to_be_visible()
    page.get_by_role("button", name="Turn auto-accept off").click()
    expect(page.get_by_role("button", name="Turn auto-accept on")).to_be_visible()
    assert service.admin.dashboard()["auto_accept"] == "off"
    assert fits_the_window(page)


def test_a_client_gets_the_api_page_which_needs_no_other_site(page, service, expect):
    sign_in(page, service.tokens["client"])
    expect(page.locator("#extract")).to_contain_text("POST /v1/extract")
    expect(page.locator("#Submission")).to_contain_text("patient")
    assert fits_the_window(page)
