"""The page, in headless Chromium."""

import re

import pytest
from playwright.sync_api import expect

from support.scripted_model import call, say, text_of
from support.web import OWNER_TOKEN, eventually, token_for
from usher.client.state.traces import TraceFilter

expect.set_options(timeout=20_000)


@pytest.fixture
def new_page(browser):
    """Opens an address as a new person. A script error or a breach of the content policy fails the test."""
    contexts, faults = [], []

    def new_page(address, **options):
        contexts.append(browser.new_context(reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.goto(address)
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


def send(page, text):
    expect(page.locator("#title")).to_have_text("Notes")
    page.get_by_label("Your question").fill(text)
    page.get_by_label("Your question").press("Enter")
    return page.locator(".answer").last


def ask(page, text):
    answer = send(page, text)
    expect(answer).to_have_attribute("aria-busy", "false")
    return answer


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.suggested_filename, download.value.path().read_text()


def test_a_starter_leads_to_cards_citations_and_follow_ups(new_page, url):
    page = new_page(url)
    page.get_by_role("button", name="My notes").click()
    expect(page.locator(".made")).to_have_text(
        re.compile(r"shortcut gate → notes · list_notes · no model · .*s · \$0$")
    )
    cards = page.locator(".card")
    expect(cards).to_have_count(3)
    expect(cards.first.get_by_role("link")).to_have_attribute("href", "https://notes.example/n1")
    assert downloaded(page, cards.first.get_by_role("button", name="Save")) == ("n1.txt", "Two cartons")
    page.get_by_label("Source 2: Call the plumber").click()
    expect(cards.nth(1)).to_be_focused()
    page.locator(".follow-ups").get_by_role("button", name="Hello").click()
    expect(page.locator(".prose").last).to_have_text("Hello!")


def test_cards_come_before_the_text_and_only_the_cited_ones_stay(new_page, url, model):
    model.play(call("list_notes"), say("Only **this** one [#n2].", delay=1))
    page = new_page(url)
    answer = send(page, "what is about the tap?")
    expect(answer.locator(".card")).to_have_count(3)
    expect(answer.locator(".prose strong")).to_have_text("this")
    expect(answer.locator(".card h3")).to_have_text(["1Call the plumber"])


def test_text_from_data_users_and_models_stays_text(new_page, url, model):
    hostile = '<img src="/pixel" onerror="alert(1)"> ![x](/pixel) [x](javascript:alert(1)) <script>alert(1)</script>'
    model.play(say(hostile))
    page = new_page(f"{url}/#token={OWNER_TOKEN}")
    dialogs, requests = [], []
    page.on("dialog", lambda dialog: dialogs.append(dialog.dismiss()))
    page.on("request", lambda request: requests.append(request.url))
    expect(ask(page, "my notes").locator(".card").last).to_contain_text("<script>alert(3)</script>")
    ask(page, hostile).get_by_role("button", name="Timeline").click()
    expect(page.locator("#traces-title")).to_have_text(hostile)
    expect(page.locator(".question").last).to_have_text(hostile)
    expect(
        page.locator(":is(#thread, #conversations, #traces) :is(img, script, a:not([href^='https:']))")
    ).to_have_count(0)
    assert dialogs == [] and not any("pixel" in address for address in requests)


def test_stop_and_try_again_by_keyboard(new_page, url, usher, portal, model):
    model.play(say("Too late.", delay=600), say("In time."))
    page = new_page(url)
    expect(page.get_by_label("Your question")).to_be_focused()
    page.keyboard.type("are you there?\n")
    expect(page.get_by_label("Stop")).to_be_visible()
    eventually(lambda: model.requests)
    page.keyboard.press("Escape")
    eventually(lambda: model.cancelled)
    eventually(lambda: portal.call(usher.state.traces.latest, TraceFilter(), 1))
    page.keyboard.press("Shift+Tab")
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".made")).to_contain_text("model call")
    page.reload()
    expect(page.locator(".prose")).to_have_text(["In time."])


def test_earlier_conversations_open_continue_and_delete(new_page, url, model):
    page = new_page(url)
    ask(page, "my notes")
    page.get_by_role("button", name="New conversation").click()
    ask(page, "hello")
    page.reload()
    expect(page.locator("#conversations .row")).to_have_text(["hello", "my notes"])
    page.locator("#conversations .row").last.click()
    expect(page.locator(".citation")).to_have_count(3)
    ask(page, "which is the most urgent?")
    assert "Buy oat milk" in text_of(model.requests[-1])

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_label("Delete “hello”").click()
    expect(page.locator("#conversations .row")).to_have_text(["my notes"])
    stranger = new_page(url)
    expect(stranger.locator("#welcome")).to_be_visible()
    expect(stranger.locator("#conversations .row")).to_have_count(0)


def test_the_owners_token_leaves_the_address_and_opens_the_timeline(new_page, url, model):
    model.play(call("listNotes", limit="2"), say("Two notes."))
    page = new_page(f"{url}/#token={OWNER_TOKEN}")
    ask(page, "show 2 notes")
    assert page.url == f"{url}/"
    page.reload()
    page.get_by_role("button", name="Traces").click()
    page.locator(".turns button").click()
    step = page.locator(".timeline li", has=page.locator(".bar.tool"))
    step.locator("summary").click()
    expect(step.get_by_text('listNotes {"limit": "2"}')).to_be_visible()
    expect(step.get_by_text('"limit": 2')).to_be_visible()


def test_a_stale_token_leaves_a_working_anonymous_page(new_page, url):
    page = new_page(f"{url}/#token=from-an-earlier-run")
    expect(page.get_by_role("alert")).to_have_text("The token is not valid.")
    expect(ask(page, "hello").locator(".prose")).to_have_text("Hello!")
    page.goto(f"{url}/#token={OWNER_TOKEN}")
    expect(page.get_by_role("button", name="Traces")).to_be_visible()


def test_a_write_is_confirmed_on_the_page(new_page, url, model, journal):
    model.play(call("delete_note", note="n1"), say("Deleted."))
    answer = send(new_page(f"{url}/#token={OWNER_TOKEN}"), "delete note n1")
    expect(answer.locator(".confirm pre")).to_contain_text('"note": "n1"')
    assert journal.read_text() == ""
    answer.get_by_role("button", name="Run it").click()
    expect(answer.locator(".prose")).to_have_text("Deleted.")
    expect(answer.locator(".confirm p")).to_have_text("You allowed delete_note.")
    assert journal.read_text() == "deleted n1\n"


def test_a_report_downloads_as_markdown_and_prints_alone(new_page, url, model):
    model.structured["skill"] = say('{"skill": "digest"}')
    model.play(say("Let me see.") + call("submit_digest", title="This week"))
    page = new_page(url)
    ask(page, "hello")
    report = ask(page, "write a digest").locator(".report")
    expect(report.get_by_role("cell")).to_have_text(["Milk 1", "10"])
    name, content = downloaded(page, report.get_by_role("button", name="Markdown"))
    assert name == "report.md" and content.startswith("# This week") and content.endswith("| Milk | 10 |\n\nFictional.")
    assert downloaded(page, report.get_by_role("button", name="As text")) == ("digest.txt", "This week")

    page.evaluate("window.print = () => {}; null")
    report.get_by_role("button", name="Print").click()
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().split() == ["This", "week", "Job", "Minutes", "Milk", "10", "Fictional."]


def test_limits_are_explained_and_an_overlong_message_is_kept(new_page, serve):
    page = new_page(serve(anonymous_turns_per_hour=1))
    ask(page, "are you there?")
    expect(ask(page, "and now?").locator(".notice")).to_contain_text("back in 60 minutes")
    send(page, "x" * 4001)
    expect(page.get_by_role("alert")).to_contain_text("The limit is 4,000")
    expect(page.get_by_label("Your question")).to_have_value("x" * 4001)


def test_a_phone_in_dark_mode(new_page, url):
    page = new_page(url, viewport={"width": 320, "height": 640}, color_scheme="dark", is_mobile=True, has_touch=True)
    ask(page, "my notes")
    ask(page, "x" * 300)
    assert page.evaluate("[document.body, scroller].every((box) => box.scrollWidth <= 320)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(22, 26, 25)")
    expect(page.locator("#sidebar")).to_be_hidden()
    page.get_by_role("button", name="Conversations").tap()
    page.locator("#conversations .row").tap()
    expect(page.locator("#sidebar")).to_be_hidden()


@pytest.mark.parametrize("fragment", ["", f"#token={token_for('ada')}"], ids=["anonymous", "signed in"])
def test_a_frame_on_another_site_keeps_its_conversation(new_page, serve, usher, portal, model, fragment):
    host = serve().replace("127.0.0.1", "localhost")  # Another site, and any page on it will do.
    page = new_page("about:blank")
    frame = f'<iframe src="{serve(allowed_origins=host)}/?page=/notes/n1{fragment}" width="500" height="600"></iframe>'
    page.route(f"{host}/", lambda route: route.fulfill(content_type="text/html", body=frame))
    page.context.grant_permissions(["local-network-access"])  # A routed page does not count as being on loopback.
    page.goto(f"{host}/")
    chat = page.frame_locator("iframe")
    ask(chat, "my cat is called Pixel")
    ask(chat, "what is my cat called?")
    assert "Pixel" in text_of(model.requests[-1])
    (trace,) = portal.call(usher.state.traces.latest, TraceFilter(), 1)
    assert (trace.page, trace.user) == ("/notes/n1", "ada" if fragment else None)


def test_a_users_token_can_be_renewed_and_does_not_outlast_the_page(new_page, url):
    page = new_page(f"{url}/#token={token_for('ada')}")
    ask(page, "hello")
    page.goto(f"{url}/#token={token_for('ada', jti='renewed')}")
    ask(page, "my notes")
    expect(page.locator(".turn")).to_have_count(2)
    page.reload()
    expect(page.locator("#welcome")).to_be_visible()
    expect(page.locator("#conversations .row")).to_have_count(0)
