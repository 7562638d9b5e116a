"""Describes routes in OpenAPI, from the return types of their handlers."""

from collections.abc import Iterable, Iterator
from typing import Any, get_args, get_origin, get_type_hints

from fastapi import APIRouter, Response
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute

from mexican_train.server.api.health import VERSION
from mexican_train.server.models import model_of
from mexican_train.server.plumbing.refusals import Refusal


def openapi_of(routers: Iterable[APIRouter]) -> dict[str, Any]:
    routes = list(http_routes(routers))
    document = get_openapi(
        title="Mexican Train",
        version=VERSION,
        routes=list(map(_with_models, routes)),
        separate_input_output_schemas=False,
    )
    # FastAPI describes a model only as JSON, so any other media type is put in afterward.
    for route in routes:
        for method in route.methods or ():
            replies = document["paths"][route.path_format][method.lower()]["responses"]
            content = replies[str(route.status_code or 200)]["content"]
            content[reply_of(route)[0]] = content.pop("application/json")
    return document


def http_routes(routers: Iterable[APIRouter]) -> Iterator[APIRoute]:
    return (route for router in routers for route in router.routes if isinstance(route, APIRoute))


def reply_of(route: APIRoute) -> tuple[str | None, Any]:
    """The media type that the route sends, and the type of its content or of each line."""
    returned = get_type_hints(route.endpoint, include_extras=True)["return"]
    kind = get_origin(returned) or returned
    if not (isinstance(kind, type) and issubclass(kind, Response)):
        return "application/json", returned
    # A response that isn't generic is text, such as CSV.
    return kind.media_type, next(iter(get_args(returned)), str)


def _with_models(route: APIRoute) -> APIRoute:
    """A copy that only describes. The route that answers has no models to slow it down."""
    _, content = reply_of(route)
    return APIRoute(
        route.path,
        route.endpoint,
        methods=route.methods,
        status_code=route.status_code,
        openapi_extra=route.openapi_extra,
        response_model=model_of(content),
        responses={"4XX": {"model": model_of(Refusal)}},
    )
