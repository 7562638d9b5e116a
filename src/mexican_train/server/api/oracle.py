"""The route that streams the Oracle's advice."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from time import monotonic
from typing import Literal, TypedDict

from fastapi import Request

from mexican_train.oracle.advice import Advice, RankedMove
from mexican_train.oracle.positions.entered import Asked
from mexican_train.oracle.seeds import seed_from
from mexican_train.rules.errors import MexicanTrainError
from mexican_train.rules.messages import Wording, wording_of
from mexican_train.server.limits import OracleTime
from mexican_train.server.plumbing.refusals import Refusal, refusal_of
from mexican_train.server.plumbing.replies import JsonLines, new_router
from mexican_train.server.visitors import TheRegistry, TheSession
from mexican_train.tables.worker_pools import WorkerPools

router = new_router("/api/tables")


class WarmingReport(TypedDict):
    """The Oracle is still starting. Advice follows once it is ready."""

    seq: int
    status: Literal["warming"]


class ReportedMove(TypedDict):
    """A `RankedMove`, with the wording of its reason."""

    move: str
    pips: float
    error: float
    out: float
    playouts: int
    margin: float
    win: float | None
    why: str | None
    why_wording: Wording | None
    chain: list[str]


class AdviceReport(TypedDict):
    seq: int
    status: Literal["thinking", "final"]
    seat: int
    playouts: int
    seconds: float
    moves: list[ReportedMove]
    too_close: int
    proofs: list[str]
    proof_wordings: list[Wording]
    why: str
    why_wording: Wording
    best_for_margin: str | None
    best_for_win: str | None
    exact: bool
    opening: list[str]  # In a chain opening, the final report has all the plays to make.


class FailedReport(Refusal):
    seq: int
    status: Literal["failed"]


Report = WarmingReport | AdviceReport | FailedReport


@router.post("/{table_id}/oracle")
async def oracle(request: Request, session: TheSession, registry: TheRegistry) -> JsonLines[Report]:
    """Advice for your turn, as lines of JSON that firm up until `status` is `final`."""
    oracle_time = await admit_question(request, registry.pools)
    view = await registry.oracle_view(session)
    table, seq = session.table, view["seq"]
    # Asking again about one turn meets the same deals, so the figures stay the same.
    seed = seed_from(f"{view['id']} {seq}", size=8)
    still_wanted = partial(table.nothing_played_since, seq)
    return JsonLines(reports(table.pools, view, seq, seed, still_wanted, oracle_time))


async def admit_question(request: Request, pools: WorkerPools) -> OracleTime:
    """Charges the asker, and on a busy server waits for their turn."""
    oracle_time = OracleTime(request)
    oracle_time.take()
    await pools.wait_to_ask()
    return oracle_time


async def reports(
    pools: WorkerPools,
    view: Asked,
    seq: int,
    seed: int,
    still_wanted: Callable[[], bool],
    oracle_time: OracleTime,
) -> AsyncIterator[Report]:
    began = monotonic()
    try:
        if pools.is_warming:
            yield WarmingReport(seq=seq, status="warming")
        async for advice, final in pools.advise(view, seed, still_wanted):
            opening = await pools.opening(view, advice.best, seed) if final else []
            # Reading a move's reason works it out, which is too slow for the event loop.
            yield await asyncio.to_thread(_report, seq, advice, opening, final=final)
    except MexicanTrainError as error:
        failed: FailedReport = {"seq": seq, "status": "failed", **refusal_of(error.message)}
        yield failed
    finally:
        # `take` has charged one second already.
        oracle_time.charge(max(0, monotonic() - began - 1))


def _report(seq: int, advice: Advice, opening: list[str], *, final: bool) -> AdviceReport:
    """It leaves out `holds`, which can take seconds to count."""
    return {
        "seq": seq,
        "status": "final" if final else "thinking",
        "seat": advice.seat,
        "playouts": advice.playouts,
        "seconds": advice.seconds,
        "moves": list(map(_reported, advice.moves)),
        "too_close": advice.too_close,
        "proofs": advice.proofs,
        "proof_wordings": list(map(wording_of, advice.proofs)),
        "why": advice.why,
        "why_wording": wording_of(advice.why),
        "best_for_margin": advice.best_for_margin,
        "best_for_win": advice.best_for_win,
        "exact": advice.exact,
        "opening": opening,
    }


def _reported(ranked: RankedMove) -> ReportedMove:
    return {
        "move": ranked.move,
        "pips": ranked.pips,
        "error": ranked.error,
        "out": ranked.out,
        "playouts": ranked.playouts,
        "margin": ranked.margin,
        "win": ranked.win,
        "why": ranked.why,
        "why_wording": wording_of(ranked.why) if ranked.why else None,
        "chain": ranked.chain,
    }
