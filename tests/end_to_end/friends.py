"""Friends who do things at a table at random, whether or not they may."""

from typing import NamedTuple

from rummikub_bot.chat.ids import Control, ControlKind
from rummikub_bot.model.schedule import wake_at

from .room import labels, text

MINUTE, HOUR, DAY = 60, 3600, 86400
# Boards are not corrected after an outage of half a minute or less, so no wait is that short.
WAITS = (40, 2 * MINUTE, 6 * MINUTE, 11 * MINUTE, HOUR, DAY, 8 * DAY)
CLOCKS = (MINUTE, MINUTE, 10 * MINUTE, DAY, 3 * DAY, 0, 0, 0)
WEIGHTS = {
    "lobby": {"join": 9, "start": 9, "computer": 1, "reserve": 1, "help": 1, "leave": 0.5, "kick": 0.5, "wait": 0.5},
    "game": {"draw": 5, "win": 3, "leave": 2, "kick": 4, "pause": 3, "resume": 2, "end": 1, "wait": 7}
    | {"take_back": 3, "play_on": 0.5, "more_time": 1},
    "between": {"ready": 8, "leave": 2, "kick": 1, "pause": 3, "resume": 1, "end": 1, "wait": 3},
}
AT_ANY_TIME = {"confirm": 2, "forget": 0.3, "crash": 0.4, "down": 0.6}
REPEATED = (
    "join",
    "ready",
    "draw",
    "kick",
    "pause",
    "end",
    "wait",
    "take_back",
)  # so that votes carry and turns are missed


class Deed(NamedTuple):
    kind: str
    by: int | None = None
    target: int | None = None
    asked_in: tuple | None = None  # the match and game in which a Leave was asked
    step: int | None = None  # before the turn that a takeback is about


class Friends:
    """Each deed is one thing that the bot must answer, or a wait in which at most one thing falls due."""

    def __init__(self, room, random):
        self.room, self.random = room, random
        self.people = room.players = [room.ann, room.bob, room.cat, room.dan, room.eve]
        self.moderator = room.member("mod", manage_messages=True)
        self.questions = []
        self.urge = None
        self.draws = []  # the person and the step, for each that was tried

    async def act(self, match):
        if not match or match.closure:
            return await self.new_table(match)
        weights = WEIGHTS["game" if match.live_game else "between" if match.game else "lobby"] | AT_ANY_TIME
        if len(match.seats) < 3 and not match.game:
            weights["start"] = 1
        if self.urge not in weights or self.urge not in REPEATED or self.random.random() < 0.4:
            (self.urge,) = self.random.choices(list(weights), weights.values())
        seated = [each for each in self.people if match.seat_of(each.id) is not None]
        others = [each for each in self.people if each not in seated] or seated
        player = self.random.choice(others if self.urge == "join" or self.random.random() < 0.1 else seated)
        return await getattr(self, self.urge)(match, player) or Deed(self.urge, player.id)

    async def new_table(self, old):
        host, choice = self.random.choice(self.people), self.random.choice
        if old and old.game and choice((False, True)):
            await self.room.press(host, Control(ControlKind.REMATCH, old.id))
        else:
            options = {"clock": choice(CLOCKS), "games": choice((1, 3, 3)), "rated": choice((False, True))}
            await self.room.slash(host, "rummikub new", **options)
        return Deed("new", host.id)

    async def join(self, match, player):
        await self.room.slash(player, "rummikub join")

    async def start(self, match, player):
        await self.room.slash(player, "rummikub start")

    async def computer(self, match, player):
        await self.room.press(player, Control(ControlKind.ADD_COMPUTER, match.id))

    async def reserve(self, match, player):
        asked = await self.room.press(player, Control(ControlKind.ASK_TO_RESERVE, match.id))
        if asked.response.components:
            await self.room.select(player, asked, self.random.sample(self.people, 2))

    async def help(self, match, player):
        asked = await self.room.press(player, Control(ControlKind.ASK_WHO_TO_HELP, match.id))
        if asked.response.components:
            await self.room.select(player, asked, [str(match.seats[self.random.choice(match.people)].user_id)])

    async def draw(self, match, player):
        player = self.room.on_turn if not match.is_solo else player
        self.draws.append((player, match.game.step))
        await self.room.slash(player, "draw")
        self.urge = "take_back" if self.random.random() < 0.3 else self.urge
        return Deed("draw", player.id)

    async def take_back(self, match, player, kind=ControlKind.TAKE_BACK_TURN):
        """Nearly always of the last draw, and by its player or by someone whose answer is awaited."""
        mover, step = self.random.choices(draws := self.draws[-2:] or [(player, 0)], (1, 9)[-len(draws) :])[0]
        voters = {match.seats[vote.seat].user_id for vote in match.votes if vote.motion == "take_back"}
        others = [each for each in self.people if match.seat_of(each.id) is not None and each.id not in voters]
        if self.random.random() < 0.85:
            player = self.random.choice(others) if voters else mover
        await self.room.press(player, Control(kind, match.id, match.game_number, str(step)))
        deed, self.urge = Deed(self.urge, player.id, step=step), self.random.choice(["take_back"] * 5 + ["play_on"])
        return deed

    async def play_on(self, match, player):
        return await self.take_back(match, player, ControlKind.REFUSE_TAKEBACK)

    async def more_time(self, match, player):
        await self.room.press(player, Control(ControlKind.MORE_TIME, match.id, match.turn_revision, "99"))

    async def win(self, match, player):
        winner = next(each for each in self.people if each.id == match.seats[match.game.turn].user_id)
        self.room.arrange("r1-3")
        await self.room.slash(winner, "meld", move="r1-3")

    async def ready(self, match, player):
        await self.room.click(player, "Ready")

    async def leave(self, match, player):
        question = await self.room.slash(player, "rummikub leave")
        if labels(question):
            self.questions.append((player, question, (match.id, match.game_number)))

    async def confirm(self, match, player):
        if not self.questions:
            return Deed("nothing")
        player, question, asked_in = self.questions.pop()
        await self.room.click(player, labels(question)[0], question)
        return Deed("confirm", player.id, asked_in=asked_in)

    async def kick(self, match, player):
        target = self.random.choice(self.people)
        if match.live_game and not match.is_solo and self.random.random() < 0.8:
            target = self.room.on_turn
        player = self.moderator if self.random.random() < 0.08 else player
        await self.room.slash(player, "rummikub kick", player=target)
        return Deed("kick", player.id, target.id)

    async def pause(self, match, player):
        await self.room.slash(player, "rummikub pause")

    async def resume(self, match, player):
        await self.room.press(player, Control(ControlKind.RESUME, match.id))

    async def end(self, match, player):
        player = self.moderator if self.random.random() < 0.05 else player
        await self.room.slash(player, "rummikub end")
        return Deed("end", player.id)

    async def forget(self, match, player):
        player = self.random.choice(self.people)
        answer = await self.room.click(player, "Erase me", await self.room.slash(player, "rummikub forget-me"))
        return Deed("forget" if "Done" in text(answer) else "nothing", player.id)

    async def wait(self, match, player):
        due = [wake_at(match) - self.now, self.room.seconds_left or 0]
        soonest = min(each for each in due if each > 0)
        seconds = self.random.choice(WAITS)
        await self.room.env.advance_time(seconds if seconds < soonest - 1 else soonest + min(WAITS))

    async def crash(self, match, player):
        await self.room.restart()

    async def down(self, match, player):
        await self.room.down_for(self.random.choice(WAITS))

    @property
    def now(self):
        return self.room.env.now().timestamp()
