"""The least that a move could cost: a FastAPI route that commits one row to the same database."""

from __future__ import annotations

import sys

import uvicorn
from fastapi import FastAPI
from sqlalchemy import Column, Integer, MetaData, Table, insert

from kosti.tables.database import connect, transaction
from kosti.web.server import listen


def main(database: str) -> None:
    app, engine = FastAPI(), connect(database)
    rows = Table("bare", MetaData(), Column("number", Integer, primary_key=True))
    rows.create(engine)

    @app.post("/row")
    def add_row() -> None:
        with transaction(engine, writing=True) as connection:
            connection.execute(insert(rows))

    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=75)).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
