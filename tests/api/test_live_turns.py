"""Only so many live reads run at once, and the others wait for a turn."""

import threading
from concurrent.futures import ThreadPoolExecutor

from icelens.api.services import _CONCURRENT_LIVE_READS
from icelens.errors import NotFound

LIVE_ROUTES = ["status", "health", "inspection", "columns", "explain?where=id=1"]


def test_while_every_turn_is_taken_live_routes_time_out_and_cached_ones_answer(fleet, monkeypatch):
    def hang(*_):
        has_a_turn.release()
        released.wait(20)
        raise NotFound("no such table")

    fleet.table("db.t")
    fleet.cycle()
    fleet.configure(api_explain=True)
    has_a_turn = threading.Semaphore(0)
    released = threading.Event()
    monkeypatch.setattr("icelens.inspection.live.LiveRead", hang)
    with fleet.api as api, ThreadPoolExecutor(_CONCURRENT_LIVE_READS) as clients:  # one event loop, as under `up`
        try:
            for _ in range(_CONCURRENT_LIVE_READS):
                clients.submit(api.get, "/tables/db/t/status")
                assert has_a_turn.acquire(timeout=20)
            api.app.state.services.settings = fleet.settings.model_copy(update={"live_timeout_seconds": 0.02})
            for route in LIVE_ROUTES:
                reply = api.get(f"/tables/db/t/{route}")
                assert reply.status_code == 503
                assert reply.json()["detail"].startswith("inspection timed out: timed out while waiting")
            assert "timed out while waiting" in fleet.advice("db.t")["error"]
            assert fleet.get("/tables/db/t/status/cached")["stale"] is False
        finally:
            released.set()
    assert not has_a_turn.acquire(blocking=False), "a read that was given up must not run later"
