"""Visits a catalog's namespaces concurrently, starting with those that were listed longest ago."""

import heapq
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from datetime import datetime

from icelens.clock import EPOCH

Namespace = tuple[str, ...]

CONCURRENT_LISTINGS = 16


def walk(
    roots: Iterable[Namespace], visit: Callable[[Namespace], list[Namespace]], listed_at: Mapping[str, datetime]
) -> None:
    """Calls `visit` once for each root and each namespace below it. `visit` returns a namespace's children.

    Repeats are skipped, because some servers return all descendants, or ignore the parent. `listed_at` says when each
    database was last listed.
    """
    waiting_since = _waiting_since(listed_at)
    seen: set[Namespace] = set()
    waiting: list[tuple[datetime, Namespace]] = []

    def add(namespaces: Iterable[Namespace]) -> None:
        for namespace in namespaces:
            if namespace not in seen:
                seen.add(namespace)
                heapq.heappush(waiting, (waiting_since.get(".".join(namespace), EPOCH), namespace))

    add(roots)
    running: set[Future[list[Namespace]]] = set()
    pool = ThreadPoolExecutor(CONCURRENT_LISTINGS)
    try:
        while waiting or running:
            while waiting and len(running) < CONCURRENT_LISTINGS:
                _, namespace = heapq.heappop(waiting)
                running.add(pool.submit(visit, namespace))
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for future in done:
                add(future.result())
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _waiting_since(listed_at: Mapping[str, datetime]) -> dict[str, datetime]:
    """For each namespace, the earliest time at which it or one nested in it was last listed.

    A nested namespace can be reached only through its parent, so the parent must be as urgent.
    """
    since = dict(listed_at)
    for database, moment in listed_at.items():
        while "." in database:
            database = database.rpartition(".")[0]
            since[database] = min(moment, since.get(database, moment))
    return since
