"""A widget that uses every part of the base, for the tests to run in a kernel."""

import asyncio
import hashlib

import ipywidgets
import traitlets

from flipkit.errors import FlipkitError
from flipkit_widgets.kit import Widget, action


class Gallery(Widget):
    _module = "gallery.js"
    count = traitlets.Int(0).tag(sync=True)
    uploads = traitlets.List().tag(sync=True)
    child = traitlets.Unicode().tag(sync=True)

    def __init__(self, helper=None):
        super().__init__(storage_key="gallery")
        self.helper = helper
        self.stock = ipywidgets.Button(description="Stock add")
        self.stock.on_click(lambda _: self._add(100))
        self.child = self.stock.model_id
        self._save({"count": 0})

    def _restore(self, saved):
        self.count = saved["count"]

    @action
    def _add(self, by):
        self.count += by
        self._save({"count": self.count})
        self._announce(f"{self.count} so far")
        return self.count

    @action
    def _close_child(self):
        self.stock.close()

    @action
    def _refuse(self):
        raise FlipkitError("No <b>more</b> coins.")

    @action
    def _ask_helper(self):
        return self.helper()

    @action
    def _count_up(self):
        async def slowly():
            for _ in range(3):
                await asyncio.sleep(0.01)
                self._add(1)
            raise FlipkitError("Out of breath.")

        self._spawn(slowly(), "counting")

    @action
    async def _double(self, number):
        await asyncio.sleep(0)
        return 2 * number

    @action
    def _export(self):
        self._download("count.txt", f"count: {self.count} é")

    @action
    def _receive(self, files):
        seen = [f"{file.name} {hashlib.sha256(file.data).hexdigest()[:8]}" for file in files]
        self.uploads = [*self.uploads, *seen]
