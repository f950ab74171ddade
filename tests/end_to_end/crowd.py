"""An organiser and seven friends who do things at a tournament at random, whether or not they may."""

from typing import NamedTuple

from .night import Night
from .room import labels, menus, text

WEIGHTS = {
    "signing_up": {"join": 12, "leave": 1, "revise": 1.5, "start": 1.5, "look": 1, "wait": 1, "sleep": 0.4},
    "playing": {"win": 4, "draw": 6, "wait": 9, "join": 2, "leave": 0.7, "give_up": 0.7, "stop": 0.7, "look": 3},
    "break": {"wait": 5, "join": 4, "leave": 1.5, "look": 3},
    "cancelled": {"win": 3, "wait": 3, "stop": 1, "look": 2, "join": 1},
}
AT_ANY_TIME = {"confirm": 2, "remove": 0.3, "cancel": 0.15, "forget": 0.2, "crash": 0.3, "down": 0.3}


class Deed(NamedTuple):
    kind: str
    by: int | None = None
    answer: object = None
    question: str = ""  # that was confirmed


class Crowd(Night):
    """No wait is as long as a break, so that a message can be checked against the moment when it was sent."""

    def __init__(self, room, random):
        super().__init__(room)
        self.random, self.questions = random, []
        self.players += [room.member(f"guest{number}") for number in range(2)]
        self.absent = []

    async def act(self, tournament):
        if not tournament or not (tournament.is_open or tournament.live_tables):
            return await self.new()
        weights = WEIGHTS[tournament.stage] | AT_ANY_TIME
        (kind,) = self.random.choices(list(weights), weights.values())
        player = self.random.choice(self.players)
        try:
            done = await getattr(self, f"do_{kind}")(tournament, player)
        finally:
            self.room.channel = self.hall
        return done if isinstance(done, Deed) else Deed(kind, player.id, done)

    async def new(self):
        choice = self.random.choice
        self.room.channel = self.hall = self.room.guild.create_text_channel("hall")
        self.absent, self.questions = self.random.sample(self.players, choice((0, 1, 3))), []
        options = {"rounds": choice((1, 2, 3)), "games": choice((1, 1, 2)), "final": choice((False, True)), "clock": 60}
        await self.room.wait(minutes=5)  # or opening one would be refused as too soon
        start = choice(("none", "in 3m", "in 1 hour"))
        return Deed("new", answer=await self.room.slash(self.organiser, "rummikub tournament", start=start, **options))

    async def do_join(self, tournament, player):
        return await self.room.slash(player, "rummikub join")

    async def do_leave(self, tournament, player):
        return await self.room.slash(player, "rummikub leave")

    async def do_revise(self, tournament, player):
        change = self.random.choice(({"start": "in 2m"}, {"start": "none"}, {"start": "9"}, {"rounds": 2}))
        return self.asked(self.organiser, await self.room.slash(self.organiser, "rummikub tournament", **change))

    async def do_start(self, tournament, player):
        return self.asked(self.organiser, await self.press(self.organiser, "Start"))

    async def do_look(self, tournament, player):
        if tournament.tables and self.random.random() < 0.3:
            return await self.press(player, "Standings")
        self.room.channel = self.random.choice([self.hall, *self.hall.threads])
        return await self.room.slash(player, self.random.choice(("rack", "rummikub pause", "table")))

    async def do_draw(self, tournament, player):
        if player := self.sit_down(player, on_turn=True):
            return Deed("draw", player.id, await self.room.slash(player, "draw"))
        return None

    async def do_win(self, tournament, player):
        if (player := self.sit_down(player, on_turn=True)) and self.room.stored().live_game:
            self.room.arrange("r1-3")
            return Deed("win", player.id, await self.room.slash(player, "meld", move="r1-3"))
        return None

    async def do_give_up(self, tournament, player):
        if player := self.sit_down(player):
            return self.asked(player, await self.room.slash(player, "rummikub leave"))
        return None

    async def do_stop(self, tournament, player):
        manage = await self.press(self.organiser, "Manage")
        await self.room.choose(self.organiser, manage, self.random.choice(menus(manage)[-1]["options"])["label"])
        return self.asked(self.organiser, manage)

    async def do_remove(self, tournament, player):
        return self.asked(self.organiser, await self.room.slash(self.organiser, "rummikub kick", player=player))

    async def do_cancel(self, tournament, player):
        return self.asked(self.organiser, await self.room.slash(self.organiser, "rummikub end"))

    async def do_confirm(self, tournament, player):
        if not self.questions:
            return None
        player, question, self.room.channel = self.questions.pop()
        words = text(question)
        answer = await self.room.click(player, labels(question)[0], question)
        return Deed("confirm", player.id, answer if answer.response else question, words)

    async def do_forget(self, tournament, player):
        answer = await self.room.click(player, "Erase me", await self.room.slash(player, "rummikub forget-me"))
        return Deed("forget", player.id) if "Done" in text(answer) else None

    async def do_wait(self, tournament, player):
        await self.room.env.advance_time(self.random.choice((20, 61, 61)))

    async def do_sleep(self, tournament, player):
        await (self.room.wait(days=7) if not tournament.starts_at else self.room.down_for(7200))

    async def do_crash(self, tournament, player):
        await self.room.restart()

    async def do_down(self, tournament, player):
        await self.room.down_for(600)

    def asked(self, player, answer):
        if labels(answer):
            self.questions.append((player, answer, self.room.channel))
        return Deed("ask", player.id, answer)

    def sit_down(self, player, on_turn=False):
        """Goes to a table, and gives one of its players who has come."""
        self.room.channel = self.random.choice(self.tables)
        match = self.room.stored()
        seat = match.game.turn if on_turn and match.live_game else self.random.choice(match.people)
        return next((p for p in self.players if p.id == match.seats[seat].user_id and p not in self.absent), None)
