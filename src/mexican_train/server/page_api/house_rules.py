"""The rule editor's routes: reading the rules in a link, timing a game by them, and keeping them.

Those that use the database are plain functions, which FastAPI runs off the event loop.
"""

import asyncio
import time
from typing import Annotated, TypedDict

from fastapi import Depends, Request
from pydantic import StrictInt

from mexican_train.bots.game_length import GameLength, game_length
from mexican_train.rules.labels import told_apart
from mexican_train.rules.names import read_rules_name
from mexican_train.rules.options import read_rules
from mexican_train.rules.view import Options
from mexican_train.server.bodies import RulesRequest
from mexican_train.server.limits import A_CHANGE, OracleTime
from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import TheRegistry, TheVisitor
from mexican_train.storage.rule_store import RuleStore

UNNAMED = "Rules"

router = new_router("/page")


class NamedRules(RulesRequest):
    name: str


class RulesAtTable(RulesRequest):
    players: StrictInt


class KeptRules(TypedDict):
    id: str
    name: str
    options: Options


async def _rule_store(request: Request) -> RuleStore:
    rule_store: RuleStore = request.app.state.rule_store
    return rule_store


TheRuleStore = Annotated[RuleStore, Depends(_rule_store)]


@router.post("/options")
async def spell_out(body: RulesRequest) -> Options:
    return read_rules(body.rules).spelled_out()


@router.post("/game-length", dependencies=[A_CHANGE])
async def estimate_length(
    body: RulesAtTable, request: Request, registry: TheRegistry
) -> GameLength | None:
    """Refuses rules that can't be played at such a table. It is null until the bots are ready."""
    rules = read_rules(body.rules)
    rules.check_players(body.players)
    if not await registry.pools.warm_up.ready_soon():
        return None
    allowance, began = OracleTime(request), time.monotonic()
    allowance.take()
    length = await asyncio.to_thread(game_length, rules, body.players)
    allowance.charge(time.monotonic() - began)
    return length


@router.get("/kept-rules")
def kept_rules(rule_store: TheRuleStore, visitor: TheVisitor) -> list[KeptRules]:
    all_kept = rule_store.kept(visitor)
    labels = told_apart([kept.name for kept in all_kept], UNNAMED)
    return [
        {"id": kept.id, "name": label, "options": read_rules(kept.rules).spelled_out()}
        for kept, label in zip(all_kept, labels, strict=True)
    ]


@router.post("/kept-rules", dependencies=[A_CHANGE])
def keep(body: NamedRules, rule_store: TheRuleStore, visitor: TheVisitor) -> list[KeptRules]:
    name = read_rules_name(body.name)
    # To replace rules the page sends their label, which may differ from the name that was typed.
    typed = [kept.name for kept in rule_store.kept(visitor)]
    name = dict(zip(told_apart(typed, UNNAMED), typed, strict=True)).get(name, name)
    rule_store.keep(visitor, name, read_rules(body.rules).to_json())
    return kept_rules(rule_store, visitor)


@router.delete("/kept-rules/{kept_id}")
def remove(kept_id: str, rule_store: TheRuleStore, visitor: TheVisitor) -> list[KeptRules]:
    rule_store.remove(visitor, kept_id)
    return kept_rules(rule_store, visitor)
