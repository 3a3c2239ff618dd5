"""Thousand written once more, as plainly as possible and sharing no code, to compare with."""

from itertools import combinations
from types import SimpleNamespace

ALIKE = {
    3: (100, 20, 30, 40, 50, 60),
    4: (200, 40, 60, 80, 100, 120),
    5: (1000, 200, 300, 400, 500, 600),
}


def worth(dice):
    """The points of a throw, and its scoring dice."""
    dice = sorted(dice)
    if dice in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6]):
        return (125 if dice[0] == 1 else 250), dice
    points = 0
    for face in set(dice):
        count = dice.count(face)
        points += ALIKE[count][face - 1] if count > 2 else count * {1: 10, 5: 5}.get(face, 0)
    return points, [face for face in dice if face in (1, 5) or dice.count(face) > 2]


class Model:
    def __init__(self, options, count):
        self.o = options
        self.players = [
            SimpleNamespace(score=0, first=None, misses=0, bolts=0, tries=0, falls=0)
            for _ in range(count)
        ]
        self.seat, self.winner = -1, None
        self.next_turn()

    def next_turn(self):
        self.seat = (self.seat + 1) % len(self.players)
        self.me, self.turn, self.left, self.moves = self.players[self.seat], 0, 5, set()

    def on_barrel(self, player):
        return self.o.barrel == "points" and player.score == self.o.barrel_at

    def pit_top(self):
        return next((high for low, high in self.o.pits if low <= self.me.score < high), None)

    def play(self, move):
        verb, *dice = move.split()
        dice = [int(face) for face in dice]
        if verb == "dice":
            self.throw(dice)
        elif verb == "bank":
            self.bank(self.turn + worth(self.scoring)[0])
        else:
            dice = dice or self.scoring
            self.turn += worth(dice)[0]
            self.left, self.moves = self.left - len(dice) or 5, set()

    def throw(self, dice):
        o, me = self.o, self.me
        points, self.scoring = worth(dice)
        if not points:
            return self.burn()
        total = self.turn + points
        if o.barrel == "open" and me.score + total > o.target:
            self.use_try(me)
            return self.next_turn()
        self.moves = {"roll"}
        if not (
            len(self.scoring) == self.left
            or (me.first is None and total < o.opening)
            or (self.pit_top() and me.score + total < self.pit_top())
            or (self.on_barrel(me) and me.score + total < o.target)
        ):
            self.moves.add("bank")
        for count in range(1, len(self.scoring) if o.keep == "any" else 0):
            for kept in combinations(self.scoring, count):
                if len(worth(kept)[1]) == count:
                    self.moves.add("keep " + " ".join(map(str, kept)))
        return self.play("roll") if len(self.moves) == 1 else None

    def bank(self, total):
        o, me, old = self.o, self.me, self.me.score
        climbs = o.barrel == "points" and old < o.barrel_at <= old + total
        me.score = o.barrel_at if climbs else old + total
        if me.first is None:
            me.first = o.opening if climbs or total >= o.barrel_at else total
        if o.bolts_in_a_row:
            me.bolts = 0
        if me.score >= o.target:
            self.winner, self.moves = self.seat, set()
            return
        if me.score == o.truck:
            me.score = 0
        for other in self.players:
            if old < other.score < me.score:
                self.lose(other, o.overtake)
        for other in self.players:
            if climbs and other is not me and self.on_barrel(other):
                if o.knock_off == "fall":
                    self.fall(other)
                elif o.knock_off == "opening":
                    self.lose(other, other.score - other.first)
        self.next_turn()

    def burn(self):
        o, me = self.o, self.me
        bolt = o.bolts_always or not (me.first is None or self.pit_top() or self.on_barrel(me))
        if me.first is None:
            me.misses += 1
            if me.misses % 3 == 0:
                self.lose(me, o.opening_penalty)
        if self.on_barrel(me):
            self.use_try(me)
        if bolt:
            me.bolts += 1
            if me.bolts == o.bolts:
                me.bolts = 0
                self.lose(me, o.bolt_penalty)
        self.next_turn()

    def use_try(self, player):
        player.tries += 1
        if player.tries == self.o.barrel_tries:
            self.fall(player)

    def fall(self, player):
        player.tries, player.falls = 0, player.falls + 1
        if player.falls == self.o.falls:
            player.score = player.falls = 0
        else:
            self.lose(player, self.o.fall_penalty)

    def lose(self, player, points):
        player.score = max(player.score - points, self.o.floor)
        if player.score == self.o.truck:
            player.score = 0
        if self.o.barrel == "points" and not self.on_barrel(player):
            player.tries = 0
