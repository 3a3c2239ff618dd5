"""A finger drawn over the glass, which Playwright's own taps cannot do."""


def middle(table, selector):
    box = table.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    def __init__(self, table, point):
        self.session = table.context.new_cdp_session(table.page)
        self.point = point
        self._send("touchStart", point)

    def move(self, point, steps=4):
        (x, y), (to_x, to_y) = self.point, point
        for step in range(1, steps + 1):
            self._send("touchMove", (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps))
        self.point = point
        return self

    def lift(self):
        self._send("touchEnd")

    def _send(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def drag(table, piece, place):
    """Drag by touch, and wait for the move that it makes."""
    before = table.page.get_attribute("#table", "data-revision")
    Finger(table, middle(table, piece)).move(middle(table, place)).lift()
    table.page.wait_for_selector(f"#table:not([data-revision='{before}'])")
    table.settle()
