"""`kosti serve`: the table in the browser."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from kosti.cli import flags
from kosti.cli.terminal import show
from kosti.engine.phrases import phrase

if TYPE_CHECKING:
    from kosti.web.server import Addresses

HELP = phrase("Open the table for browsers, and print its address.")
MAX_WORKERS = 64

Host = Annotated[
    str,
    typer.Option(
        metavar="ADDRESS",
        help=phrase("The address to listen on; 0.0.0.0 lets other devices in.").text,
    ),
]
Port = Annotated[
    int,
    typer.Option(
        metavar="N", min=0, max=65535, help=phrase("The port; 0 takes any free one.").text
    ),
]
Workers = Annotated[
    int,
    typer.Option(
        metavar="N", min=1, max=MAX_WORKERS, help=phrase("How many processes serve.").text
    ),
]


def serve(
    host: Host = "127.0.0.1", port: Port = 8000, db: flags.Database = None, workers: Workers = 1
) -> None:
    from kosti.web import server

    server.serve(host, port, db, workers, _announce)


def _announce(addresses: Addresses) -> None:
    lines = [
        phrase("Kosti is ready: open {url} in a browser. Ctrl-C stops it.", url=addresses.here)
    ]
    if addresses.network:
        lines.append(phrase("On other devices: {urls:spaced}", urls=addresses.network))
        lines.append(phrase("Anyone on this network can see and change the games."))
    for line in lines:
        show(line)
