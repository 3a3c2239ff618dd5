"""Seeded random play, and short ways to reach a position."""

import random

import pytest

import kosti
from kosti.engine.game import Game


def random_move(game, rng):
    if game.by_chance:
        return game.rules.chance(game.state, lambda sides: rng.randint(1, sides))
    return rng.choice(game.moves)


def play_out(game, seed=0, limit=20_000):
    """Play at random until the game is over, or has `limit` moves."""
    rng = random.Random(seed)
    while game.turn is not None and game.number < limit:
        game = game.play(random_move(game, rng))
    return game


def play(game, *moves):
    return game.replay(moves)


def at(*scores, game="thousand", preset=None, **options):
    """A race with these scores and seat 0 to throw. Whoever has points has opened."""
    start = kosti.new(game, len(scores), preset, options)
    return start.replay(f"overrule {seat} {score}" for seat, score in enumerate(scores) if score)


def refusal(game: Game, move):
    """Why the move is refused. The test fails if it is not."""
    with pytest.raises(kosti.IllegalMove) as error:
        game.play(move)
    return str(error.value)


def kinds(game):
    return [event.kind for event in game.events]


def loaded(*faces):
    """A source of chance that gives these faces, and fails if asked for more."""
    waiting = list(faces)
    return lambda sides: waiting.pop(0)
