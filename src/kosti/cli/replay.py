"""`kosti replay`: check a saved game, and show where it stands."""

from __future__ import annotations

from pathlib import Path

from kosti.cli import flags, saved, screen
from kosti.cli.terminal import say, show, show_json
from kosti.engine.phrases import phrase

HELP = phrase("Replay a saved game, and show where it stands.")


def replay(file: flags.File, as_json: flags.AsJson = False) -> None:
    table = saved.read(Path(file))
    game = table.game
    if as_json:
        fields = ("players", "scores", "turn", "dice", "moves", "winners")
        show_json({"game": game.rules.id} | {field: getattr(game, field) for field in fields})
        return
    screen.show_title(game)
    screen.show_history(table)
    screen.show_scores(table)
    screen.show_prompt(game)
    if game.turn is not None:
        due = screen.dice_due(game) if game.dice else screen.choices(game.moves)
        show(f"{game.players[game.turn]}: {say(due)}")
