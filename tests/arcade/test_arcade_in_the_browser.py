"""From the Lab's button to a classmate's verdict and the teacher's Hide, under `--lan`."""

from playwright.sync_api import expect

from flipkit.classroom import rules_code
from flipkit.classroom.rooms import Database, TaughtClass
from support.arcade import QUICK, ask, desk
from support.boards import play_to_the_end
from support.browser import check_access, overflows, press, visit
from support.rooms import door

TITLE = "<img src=x> Blitz"


def test_a_design_goes_from_the_lab_to_a_classmate_and_back(serve, new_page):
    lan = serve("--lan", "--address=laptop.example")
    taught = TaughtClass.open(Database(lan.data), "secret", "Period 3")
    ada, ben = new_page(), new_page(width=390, dark=True)

    def join(page, nickname):
        page.get_by_label("Join code").fill(taught.room.code)
        page.get_by_label("Nickname").fill(nickname)
        press(page, "Join")

    ada.request.get(lan.base + door(lan)[1:], max_redirects=0)
    visit(ada, lan.url("lab", rules=rules_code(QUICK), name=TITLE, players=2))
    ada.get_by_role("button", name="Send to the class").dblclick()
    expect(ada.get_by_role("button", name="Copy my design code")).to_be_visible()
    join(ada, "Ada")
    expect(ada.locator(".lab-stage")).to_contain_text(f"{TITLE} is in your class's arcade")

    join(visit(ben, lan.base + door(lan)[1:]), "Ben")
    expect(ben.locator(".cl-member")).to_be_visible()
    press(ben, "Arcade")
    ben.locator(".ar-poster", has_text=TITLE).click()
    press(ben, "Play against bots")
    play_to_the_end(ben)
    for answer in ("Brilliant", "Yes", "Just right", "Send my answers"):
        press(ben, answer)
    expect(ben.locator(".ar-thanks")).to_be_visible()
    press(ben, "Pick another game")
    expect(ben.locator(".ar-poster")).to_contain_text("1 game")
    check_access(ben)
    assert not overflows(ben)

    teacher = desk(taught)
    (poster,) = teacher._view["posters"]
    assert (poster["title"], poster["games"], poster["ratings"]) == (TITLE, 1, 1)
    ask(teacher, "hide", thing=poster["whole"], is_hidden=True)
    expect(ben.locator(".ar-empty")).to_be_visible()
