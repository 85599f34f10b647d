"""A teacher with a laptop and a phone, and a student with one QR code, on `flipkit play --lan`."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from support.browser import check_access, overflows, press, reload, visit
from support.rooms import door

THOUGHT = "<b>Heads is luckier</b>, half typed"


def link_in(page, selector, server):
    link = urlsplit(page.locator(selector).get_attribute("data-link"))
    return link._replace(netloc=f"127.0.0.1:{server.port}").geturl()


def test_a_teacher_paces_a_student_from_a_phone(serve, new_page):
    lan = serve("--lan", "--address=laptop.example")
    wall, phone, ada = new_page(), new_page(width=390), new_page()
    visit(wall, lan.base + door(lan)[1:])
    press(wall, "Open a class")
    qr_code = link_in(wall, ".cl-invitation", lan)
    press(wall, "Teacher's view")
    press(wall, "Open it on my phone")
    press(wall, "Only I can see this screen: show it")
    visit(phone, link_in(wall, ".cl-pass", lan))
    press(wall, "Close")
    phone.get_by_label("Today's lesson").select_option("1")
    expect(phone.locator(".tv-grid thead button").first).to_be_visible()
    assert "key=" not in phone.url

    visit(ada, qr_code).get_by_label("Nickname").fill("Ada")
    press(ada, "Join")
    expect(ada.locator(".ls-step .cl-member")).to_contain_text("as Ada")
    assert "01-your-call" in ada.url
    ada.get_by_role("radio").first.check()
    ada.get_by_role("button", name="Lock it in").first.click()
    expect(phone.locator(".tv-grid .tv-is-done")).to_have_count(1)
    expect(wall.locator(".cl-held")).to_contain_text("1 person")

    phone.locator(".tv-grid thead button").first.click()
    phone.get_by_label("Hold the class here").check()
    expect(ada.locator(".ls-shut")).to_contain_text("Wait here")
    check_access(phone)
    press(phone, "Close")
    press(phone, "Let them go on")
    phone.get_by_role("button", name="Before you go").click()
    phone.get_by_label("Unlock up to here").check()
    press(phone, "Close")

    box = ada.locator("[data-step=exit] textarea").first
    box.fill(THOUGHT)
    phone.get_by_label("Words for the pause").fill("Look at the wall")
    phone.get_by_role("button", name="Pause all screens").dblclick()
    expect(ada.locator(".fk-paused")).to_contain_text("Look at the wall")
    ada.keyboard.press("Escape")
    ada.keyboard.press("Escape")
    expect(ada.locator(".fk-paused")).to_be_visible()
    check_access(ada, ".fk-paused")
    check_access(phone)
    assert not overflows(phone)
    reload(phone)
    press(phone, "Resume")
    expect(ada.locator(".fk-paused")).to_have_count(0)
    expect(box).to_have_value(THOUGHT)
    expect(box).to_be_focused()

    box.blur()
    phone.get_by_role("button", name="Ada").click()
    press(phone, "Put it on the wall")
    expect(wall.locator("blockquote")).to_have_text(THOUGHT)
    expect(wall.locator("main")).not_to_contain_text("Ada")
    press(phone, "Close")

    press(phone, "Send everyone to…")
    press(phone, "Print")
    expect(phone.locator(".tv-grid tbody")).to_contain_text("On Print")
    ada.go_back()
    expect(ada.locator("[data-step=exit] textarea").first).to_have_value(THOUGHT)
    assert "01-your-call" in ada.url
