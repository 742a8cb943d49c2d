"""The routes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from . import openapi, pages
from .calls import ROUTES, Call, Route, answer
from .guard import Guard, refused
from .languages import asked_language, known_language
from .problems import STATUSES, Refusal
from .settings import Settings
from .workers import Workers

Endpoint = Callable[[Request], Awaitable[Response]]


def create_app(settings: Settings) -> FastAPI:
    workers = Workers(settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        workers.close()

    async def page(request: Request) -> Response:
        chosen = known_language(request.query_params.get("lang", "")) or settings.page_language
        return Response(pages.home(chosen or asked_language(request.headers) or "ug", settings), media_type="text/html")

    # FastAPI's own documentation pages load scripts from another site, and its telemetry could export requests.
    app = FastAPI(
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for route in ROUTES.values():
        app.add_route(route.path, _endpoint(route, workers, settings), ["POST"])
    app.openapi = openapi.schema  # type: ignore[method-assign]
    app.add_route("/", page)
    app.add_route("/docs", _constant(lambda: pages.api_docs(openapi.schema()), "text/html"))
    for name, media_type in pages.ASSETS.items():
        app.add_route(f"/static/{name}", _constant(partial(pages.asset, name), media_type))
    app.add_exception_handler(Refusal, _on_refusal)
    app.add_exception_handler(HTTPException, _on_no_route)
    app.add_middleware(Guard, settings)
    return app


def _endpoint(route: Route, workers: Workers, settings: Settings) -> Endpoint:
    async def call(request: Request) -> Call:
        language, content_type = asked_language(request.headers) or "en", request.headers.get("content-type", "")
        return Call(route.path, language, content_type, await _body(request, settings), settings.model)

    async def endpoint(request: Request) -> Response:
        size = int(request.headers["content-length"]) if "content-length" in request.headers else None
        _require_size(size or 0, settings)
        if size is not None and size < route.quick_bytes:
            reply = answer(await call(request))
        else:
            with workers.place():
                reply = await workers.run(partial(answer, await call(request)))
        if reply.status == STATUSES["internal"]:
            logging.getLogger("xulase").error("%s failed: %s", route.path, reply.json.decode())
        return Response(reply.json, reply.status, media_type="application/json")

    return endpoint


async def _body(request: Request, settings: Settings) -> bytes:
    async def read() -> bytes:
        pieces, size = [], 0
        async for piece in request.stream():
            pieces.append(piece)
            _require_size(size := size + len(piece), settings)
        return b"".join(pieces)

    try:
        return await asyncio.wait_for(read(), settings.max_seconds)
    except asyncio.TimeoutError:
        raise Refusal("slow_upload", f"the limit is {settings.max_seconds:g} seconds") from None
    except ClientDisconnect:
        raise Refusal("malformed", "the upload stopped") from None


def _require_size(size: int, settings: Settings) -> None:
    if size > settings.max_bytes:
        raise Refusal("too_large", f"the limit is {settings.max_megabytes:,} MB")


def _constant(content: Callable[[], str], media_type: str) -> Endpoint:
    async def endpoint(_: Request) -> Response:
        return Response(content(), media_type=media_type)

    return endpoint


async def _on_refusal(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    return refused(refusal, request.headers)


async def _on_no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = refused(Refusal("wrong_method" if error.status_code == 405 else "not_found"), request.headers)
    response.headers.update(error.headers or {})
    return response
