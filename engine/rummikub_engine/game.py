"""One game, from the deal to the scores. An action gives an event, and `after` gives the game it leads to."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from .errors import MoveError
from .events import Action, Dealt, Drew, FirstDraw, Happening, Left, Parting, Passed, Played, TookBack
from .position import Position
from .reading.resolve import Proposal, propose
from .refusals import Reason
from .rules import Rules
from .scoring import Ending, Result, score
from .table import Table
from .tiles import Rack, Tile


@dataclass(frozen=True)
class Hand:
    rack: Rack  # after leaving, the rack they left with: its value is still owed
    opened: bool = False
    drawn: tuple[Tile, ...] = ()  # on their last turn


@dataclass(frozen=True)
class Game:
    rules: Rules
    first_draw: FirstDraw
    hands: tuple[Hand, ...]
    pool: tuple[Tile, ...]
    turn: int
    table: Table = Table()  # noqa: RUF009 - a table is immutable
    step: int = 0  # events since the deal, even those that were taken back
    passes: int = 0  # in a row
    leavers: tuple[int, ...] = ()
    recent: tuple[Happening, ...] = ()  # the last round's turns, and any departures and takebacks among them
    result: Result | None = None
    had_takeback: bool = False

    @classmethod
    def start(cls, rules: Rules, dealt: Dealt) -> Game:
        absent = tuple(seat for seat, rack in enumerate(dealt.racks) if not rack)
        return cls(rules, dealt.first_draw, tuple(map(Hand, dealt.racks)), dealt.pool, dealt.first, leavers=absent)

    @property
    def seats_dealt(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.hands) if hand.rack or seat not in self.leavers]

    @property
    def seats_in_play(self) -> list[int]:
        return [seat for seat in range(len(self.hands)) if seat not in self.leavers]

    def position(self, seat: int) -> Position:
        hand = self.hands[seat]
        return Position(self.table, hand.rack, hand.opened, self.rules)

    def play(self, seat: int, move: str) -> Played:
        self._check_turn(seat)
        return self.accept(seat, propose(self.position(seat), move))

    def accept(self, seat: int, proposal: Proposal) -> Played:
        """`proposal` is a move already read in this seat's position."""
        self._check_turn(seat)
        if proposal.refusal:
            raise proposal.refusal
        removed, added = self.table.unlike(proposal.table), proposal.table.unlike(self.table)
        return Played(seat, proposal.played, removed, added, None if self.hands[seat].opened else proposal.points)

    def draw(self, seat: int, *, timed_out: bool = False) -> Drew | Passed:
        """A pass, once the pool is empty."""
        self._check_turn(seat)
        tiles = self.pool[: self.rules.timeout_draw if timed_out else 1]
        return Drew(seat, len(tiles), tiles, timed_out) if tiles else Passed(seat, timed_out)

    def leave(self, seat: int, random: Random, why: Parting = "left") -> Left:
        self._check_playing(seat)
        pool = [*self.pool, *self.hands[seat].rack]
        random.shuffle(pool)
        return Left(seat, tuple(pool), why)

    def after(self, action: Action) -> Game:
        seat, hand = action.seat, self.hands[action.seat]
        game = replace(self, step=self.step + 1, passes=0, recent=self._recent_with(action))
        match action:
            case Played():
                hand = Hand(hand.rack.without(action.tiles), opened=True)
                game = replace(game, table=self.table.replacing(action.removed, action.added))
            case Drew():
                hand = Hand(Rack(hand.rack + action.tiles), hand.opened, action.tiles)
                game = replace(game, pool=self.pool[action.count :])
            case Passed():
                hand = replace(hand, drawn=())
                game = replace(game, passes=self.passes + 1)
            case Left():
                game = replace(game, pool=action.pool, leavers=(*self.leavers, seat))
        game = replace(game, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))
        if ending := game._ending(hand):
            return game._scored(ending)
        if seat != self.turn:
            return game
        seats = game.seats_in_play
        return replace(game, turn=next((each for each in seats if each > seat), seats[0]))

    def take_back(self, earlier: Game, random: Random) -> TookBack:
        """Goes back to how this game was `earlier`. Tiles drawn since are shuffled in, so nobody knows what is next."""
        self._check_playing(earlier.turn)
        pool = earlier.pool if earlier.pool == self.pool else random.sample(earlier.pool, len(earlier.pool))
        return TookBack(earlier.turn, earlier.step, tuple(pool))

    def rewound(self, earlier: Game, event: TookBack) -> Game:
        """What `after` is to an action."""
        return replace(earlier, pool=event.pool, step=self.step + 1, recent=(*earlier.recent, event), had_takeback=True)

    def stopped(self) -> Game:
        """Scored by the racks as they are. It is nobody's action, so the log has no event for it."""
        return self._scored("stopped")

    def _scored(self, ending: Ending) -> Game:
        racks = [each.rack for each in self.hands]
        return replace(self, result=score(ending, racks, self.leavers, self.rules.joker_penalty))

    def _recent_with(self, action: Action) -> tuple[Happening, ...]:
        """A turn pushes out that seat's last one and all before it. A departure is no turn, and pushes out nothing."""
        turns = ((at, each) for at, each in enumerate(self.recent, 1) if not isinstance(each, TookBack))
        own = [at for at, each in turns if each.seat == action.seat]
        return *self.recent[0 if isinstance(action, Left) else max(own, default=0) :], action

    def _ending(self, hand: Hand) -> Ending | None:
        if not hand.rack:
            return "out"
        if len(self.seats_in_play) == 1:
            return "last_left"
        return "blocked" if self.passes == len(self.seats_in_play) else None

    def _check_playing(self, seat: int) -> None:
        if self.result:
            raise MoveError(Reason.GAME_OVER)
        if seat not in self.seats_in_play:
            raise MoveError(Reason.NOT_PLAYING)

    def _check_turn(self, seat: int) -> None:
        self._check_playing(seat)
        if seat != self.turn:
            raise MoveError(Reason.NOT_YOUR_TURN)
