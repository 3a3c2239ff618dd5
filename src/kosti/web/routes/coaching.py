from fastapi import APIRouter

from kosti.web import solving

router = APIRouter(lifespan=solving.lifespan)
