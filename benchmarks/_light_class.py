"""A teacher and students with no browsers, who send what their pages would."""

import asyncio
import time
from secrets import token_hex
from typing import Any, Self

from benchmarks._light_page import LightPage


class LightTeacher:
    """Has a class, with the Room tab open and a lesson chosen."""

    async def arrive(self, port: int, door: str, lesson: int) -> Self:
        page = self.page = await LightPage(port).open(door)
        await page.show(page.root)
        await page.act(page.root, "open_class", title="Period 3")
        self.invite = page.widgets[await page.show_child()]["_shown"]["invite"]
        await page.act(page.root, "run_the_room", invite=self.invite)
        view = await page.show_child()
        self.room = await page.show(page.widgets[view]["_shown"]["child"])
        await self.act("choose", lesson=lesson)
        return self

    async def act(self, action: str, **args: Any) -> Any:
        return await self.page.act(self.room, action, **args)

    def wrong_tries(self, name: str) -> int:
        rows = self.page.widgets[self.room]["_rows"]
        return sum(sum(row["tries"]) for row in rows if row["name"] == name)


class LightStudent:
    def __init__(self, port: int, name: str) -> None:
        self.page, self.name = LightPage(port), name
        self._id = token_hex(4)
        self.member: Any = None
        self.lesson = ""
        self.cards: dict[str, str] = {}

    async def arrive(self, door: str, invite: str) -> Self:
        """From the QR code into today's lesson."""
        page = await self.page.open(f"{door}?join={invite}")
        await self.show(page.root)
        await page.act(page.root, "join", code=invite, nickname=self.name)
        joined = page.widgets[page.root]
        self.member, self.lesson = joined["_stored"]["data"], joined["_onward"]
        await page.turn_to(self.lesson)
        cards = [name for name, state in page.widgets.items() if "_cells" in state]
        await asyncio.gather(*map(self.show, cards))
        self.cards = {page.widgets[card]["view"]["key"]: card for card in cards}
        await self.show(page.widgets[self.cards[":start"]]["view"]["panel"], self.member)
        await self.follow()
        return self

    async def show(self, widget: str, saved: object = None) -> None:
        stored = saved and {"format": 1, "data": saved}
        person = {"id": self._id, "name": self.name}
        await self.page.act(
            widget, "fk:open", stored=stored, query={}, person=person, is_fresh=True
        )

    async def follow(self) -> None:
        """Orders that come in the reply are not sent again, so they count as heard."""
        start = self.cards[":start"]
        args = {"member": self.member, "carrier": start, "page": self.lesson, "idle": 0}
        reply = await self.page.act(start, "fk:work", request="follow", **args)
        self.page.events.append((time.perf_counter(), "fk:orders", reply["orders"]))

    async def answer(self, step: str, given: str) -> None:
        await self.page.act(self.cards[step], "answer", given=given)

    async def keep_copy(self, number: int, value: object) -> None:
        """As the page does, a second after a run of clicks."""
        entries = {"lesson-1\tstates\tfiller": [{"seen": {"a": number}, "at": 1, "value": value}]}
        args = {"student": self._id, "entries": entries, "member": self.member}
        await self.page.act(self.cards[":start"], "fk:work", request="keep", is_whole=False, **args)


async def leave(page: LightPage) -> None:
    headers = page.xsrf_header()
    await page.fetch(f"/voila/api/shutdown/{page.kernel}", method="POST", body="", headers=headers)
    page.close()
