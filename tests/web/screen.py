"""A person at one screen, in a real browser."""

import json
import os
import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

import kosti

PHONE = {"width": 360, "height": 740}
PROJECTOR = {"width": 1920, "height": 1080}

# A test taps faster than a finger can bounce, so the pause after each move is taken out.
HASTE = """addEventListener("DOMContentLoaded", () => {
    document.documentElement.style.setProperty("--settle", "0ms");
})"""


class Screen:
    def __init__(self, browser, url, size=PHONE, language="en", haste=True, **context):
        touch = size["width"] < PROJECTOR["width"]
        settings = {"viewport": size, "locale": language, "has_touch": touch, "base_url": url}
        self.context = browser.new_context(**{"reduced_motion": "reduce"} | settings | context)
        self.context.set_default_timeout(20_000)
        if haste:
            self.context.add_init_script(HASTE)
        self.page = self.context.new_page()
        self.touch = touch
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_blocked)

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def sit(
        self, game, players=("Ann", "Boris"), moves=(), real_dice=False, announce=True, **setup
    ):
        """Open a table at which `moves` are already played."""
        table = {"real_dice": real_dice, "announce": announce}
        record = {"format": 1, "game": game, "players": players, "moves": moves, "table": table}
        content = json.dumps(record | setup).encode()
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        answer = self.context.request.post("/open", multipart={"file": file}, max_redirects=0)
        assert answer.status == 303, re.findall(r'role="alert">(.*)</p>', answer.text())
        self.page.goto(answer.headers["location"])
        return self

    def tap(self, selector):
        """Tap the first match, and wait for the server's answer if that made a move."""
        target = self.page.locator(selector).first
        target.tap() if self.touch else target.click()
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def settle(self):
        self.page.wait_for_selector("body:not([data-busy])")

    def enter_dice(self, *faces):
        for face in faces:
            self.tap(f"#face-{face}")

    def text(self, selector):
        return " ".join(" ".join(self.page.locator(selector).all_inner_texts()).split())

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    @property
    def over(self):
        return self.has("#table[data-over]")

    @property
    def game(self):
        """The position as the server has it."""
        address = self.page.locator("#table").get_attribute("data-address")
        return kosti.loads(self.context.request.get(f"{address}/record.json").body())

    def check(self, name):
        """The page fits its screen and passes axe. KOSTI_SHOTS names a folder for its picture."""
        if folder := os.environ.get("KOSTI_SHOTS"):
            width = self.page.viewport_size["width"]
            self.page.screenshot(path=Path(folder, f"{name}-{width}.png"), full_page=True)
        page_width = self.page.evaluate("document.documentElement.scrollWidth")
        assert page_width <= self.page.viewport_size["width"], f"{name} is too wide"
        # Preloading would fetch imported styles again, from addresses that the page's policy bars.
        results = Axe().run(self.page, options={"resultTypes": ["violations"], "preload": False})
        assert results.violations_count == 0, results.generate_report()
