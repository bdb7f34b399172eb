"""A teacher's ways through the page, in Chromium."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

SHELLS = "Ana has 40 shells and gives 13 to her brother. How many shells does she have left?"
MARKUP = "<img src=x onerror=alert(1)>"


def assert_usable(page):
    """axe-core finds nothing serious, and nothing is wider than the window."""
    found = Axe().run(page, options={"resultTypes": ["violations"], "iframes": False}).response["violations"]
    serious = [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
    assert serious == [] and page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def open_part(page, name):
    """A click returns before the page shows the part, and until then a name would find the last part's button."""
    link = page.get_by_role("link", name=name)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")


def downloaded(page, name, folder):
    with page.expect_download() as download:
        press(page, name)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_a_sheet_is_made_edited_kept_and_downloaded(page, tmp_path):
    page.get_by_label("Find a skill").fill("5.NF.A.2")
    expect(page.locator(".skill").first).to_contain_text("5.NF.2")
    page.get_by_label("Find a skill").press("Enter")
    page.keyboard.press("Space")
    page.locator("[name=count]").fill("4")
    press(page, "Make sheet")
    printed = page.frame_locator("#preview").locator(".problems > li")
    expect(printed).to_have_count(4)
    assert printed.locator("mfrac").count()
    expect(printed.first).not_to_have_css("padding-top", "0px")  # the policy lets the sheet's styles through

    page.get_by_label("Edit problems").check()
    texts = page.locator("#problems .text")
    first, second, third, fourth = texts.all_text_contents()
    press(page, "Move problem 1 down")
    expect(page.get_by_label("Move problem 2 down")).to_be_focused()
    press(page, "Remove problem 3")
    expect(texts).to_have_text([second, first, fourth])
    press(page, "Undo")
    expect(texts).to_have_text([second, first, third, fourth])
    press(page, "Replace problem 4")
    expect(texts.last).not_to_have_text(fourth)
    assert_usable(page)

    press(page, "Reword problem 1")
    page.locator("#new-text").fill(SHELLS)
    press(page, "Check the answer")
    expect(page.locator("#review-message")).to_contain_text("The answer changes")
    assert_usable(page)
    press(page, "Save with the new answer: 27 shells")
    expect(page.locator("#problems .answer").first).to_have_text("27 shells")
    expect(page.get_by_role("button", name="Reword problem 1")).to_be_focused()  # or it moves during the typing
    page.get_by_label("Title of the sheet").fill(MARKUP)
    page.keyboard.press("Tab")
    saved, edited = downloaded(page, "Save", tmp_path), texts.all_text_contents()

    page.reload()
    expect(page.frame_locator("#preview").locator("h1")).to_have_text(MARKUP)
    press(page, "Make sheet")
    expect(texts.first).not_to_have_text(SHELLS)
    page.locator("#saved-file").set_input_files(saved)
    expect(texts).to_have_text(edited)
    press(page, "Download")
    key = downloaded(page, "Key as PDF", tmp_path)
    assert "27 shells" in PdfReader(key).pages[0].extract_text()
    page.keyboard.press("Escape")
    page.locator("#saved-file").set_input_files(key)
    expect(page.locator("#sheet-error")).to_contain_text("is not a sheet")
    expect(texts).to_have_text(edited)


def test_solving_and_checking_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    open_part(page, "Solve")
    press(page, "Try an example")
    expect(page.locator("#steps li")).to_have_count(1)
    expect(page.locator("#final")).to_be_hidden()
    page.locator("#next-step").press("Enter")
    expect(page.locator("#steps li")).to_have_count(2)
    assert_usable(page)
    page.locator("#solve-text").fill("How many shells does Ana have?")
    press(page, "Solve")
    expect(page.locator("#solution-heading")).to_have_text("The solver is unsure")
    expect(page.locator("#unsolved-reason")).not_to_be_empty()
    expect(page.locator("#steps li")).to_have_count(0)

    open_part(page, "Check")
    press(page, "Try an example")
    expect(page.locator(".marked .badge")).to_have_text(["Differs", "Agrees", "Agrees"])
    assert_usable(page)
    table = f"Problem,Answer\n{SHELLS},27\n{SHELLS},{MARKUP}\n{SHELLS},\n".encode()
    page.locator("#key-file").set_input_files({"name": "key.csv", "mimeType": "text/csv", "buffer": table})
    expect(page.locator("#marks-heading")).to_have_text("3 problems in key.csv")
    expect(page.get_by_label("Given answer to problem 2")).to_have_value(MARKUP)
    page.get_by_label("Given answer to problem 3").fill("27 shells")
    page.keyboard.press("Enter")
    expect(page.locator("#tally")).to_contain_text("Agrees: 2")

    page.route("**/api/**", lambda route: route.abort())
    press(page, "Check answers")
    expect(page.locator("#check-error")).to_contain_text("mwp serve")
