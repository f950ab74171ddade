"""A finger as Chromium meets one: wide, a little off its mark, and in no hurry."""

import asyncio
from random import Random

UNHURRIED, BRISK = 1, 0.1  # a whole game at the first pace would take minutes


class Finger:
    """`scatter` is the standard deviation of its aim, in pixels. It never strays by more than `worst` of those."""

    def __init__(self, devtools, *, pace=BRISK, scatter=2.0, worst=2.0, seed=1):
        self.devtools, self.pace, self.scatter, self.worst, self.random = devtools, pace, scatter, worst, Random(seed)
        self.radius, self.is_down = 14, False

    def near(self, point):
        return tuple(at + self.scatter * max(-self.worst, min(self.worst, self.random.gauss())) for at in point)

    async def rest(self, least, most):
        await asyncio.sleep(self.pace * self.random.uniform(least, most))

    async def send(self, kind, *points):
        self.is_down = bool(points)
        size = {"radiusX": self.radius, "radiusY": self.radius}
        touches = [{"x": x, "y": y, "id": number, **size} for number, (x, y) in enumerate(points)]
        await self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    async def down(self, point):
        self.radius, self.at = self.random.uniform(12, 16), self.near(point)
        await self.send("touchStart", self.at)

    async def slide(self, point):
        """Slowing toward the end."""
        (x, y), end, steps = self.at, self.near(point), max(2, round(14 * self.pace))
        for step in range(1, steps + 1):
            done = 1 - (1 - step / steps) ** 2
            self.at = x + done * (end[0] - x), y + done * (end[1] - y)
            await self.send("touchMove", self.at)
            await self.rest(0.01, 0.03)

    async def tap(self, point):
        await self.down(point)
        await self.rest(0.06, 0.2)
        await self.send("touchEnd")

    async def drag(self, start, end, *, when_down=None, finish="touchEnd"):
        await self.down(start)
        await (when_down() if when_down else self.rest(0.1, 0.5))
        await self.slide(end)
        await self.rest(0.1, 0.6)
        if finish:
            await self.send(finish)
