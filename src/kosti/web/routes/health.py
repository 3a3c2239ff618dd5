"""For whatever watches over the server."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from sqlalchemy import select

from kosti.tables.database import StorageError, transaction
from kosti.tables.schema import keys

router = APIRouter()


@router.get("/healthz")
def health(request: Request) -> Response:
    """200 if the database answers, and 503 if not."""
    try:
        with transaction(request.app.state.store.engine) as connection:
            connection.execute(select(keys.c.name).limit(1))
    except StorageError:
        return PlainTextResponse("database unavailable\n", 503)
    return PlainTextResponse("ok\n")
