"""Posts the alerts that are due to a webhook, at least once, as one message."""

import html
import threading
from collections.abc import Callable

import requests

from icelens.clock import utc_now
from icelens.collection.collector import Collector
from icelens.collection.summaries import summarize
from icelens.errors import Unavailable, explain
from icelens.models.fleet import HealthChange
from icelens.settings import Settings
from icelens.store.write.changes import load_unsummarized, mark_summarized

_TIMEOUT_SECONDS = 5
_RETRY_SECONDS = 60
_MAX_DETAILED_CHANGES = 100


def post_due_alerts(collector: Collector) -> None:
    """No lock is held while it waits, so a dead receiver holds up nothing else."""
    settings = collector.settings
    if settings.webhook_url is None:
        return
    with collector.database.transaction() as tx:
        due = load_unsummarized(tx, utc_now())
    if wanted := [change for change in due if _is_wanted(change, settings)]:
        _post(settings.webhook_url.get_secret_value(), wanted, settings.environment)
    with collector.database.transaction() as tx:
        mark_summarized(tx, [change.id for change in due])


def _is_wanted(change: HealthChange, settings: Settings) -> bool:
    if not settings.posts_for(change.owner):
        return False
    if settings.webhook_health is None:
        return True
    return change.kind.is_of_health and str(change.health_status).lower() in settings.webhook_health


def _post(url: str, changes: list[HealthChange], environment: str) -> None:
    body = {
        "text": html.escape(summarize(changes, environment), quote=False),  # Slack acts on <, > and &
        "mrkdwn": False,
        "unfurl_links": False,
        "change_count": len(changes),
        "changes": [change.model_dump(mode="json") for change in changes[:_MAX_DETAILED_CHANGES]],
    }
    try:
        with requests.post(url, json=body, timeout=_TIMEOUT_SECONDS, allow_redirects=False, stream=True) as reply:
            status = reply.status_code
    except (OSError, ValueError) as error:  # its text holds the URL
        raise Unavailable(f"the webhook cannot be reached: {type(error).__name__}") from None
    if not 200 <= status < 300:
        raise Unavailable(f"the webhook answered HTTP {status}")


class WebhookPoster:
    def __init__(self, collector: Collector, say: Callable[[str], None]) -> None:
        self._collector = collector
        self._say = say
        self._wanted = threading.Event()
        self._is_stopping = False

    def post(self) -> bool:
        try:
            post_due_alerts(self._collector)
        except Exception as error:
            if not self._is_stopping:
                self._say(f"The alerts will be posted later: {explain(error)}")
            return False
        return True

    def run_when_woken(self) -> None:
        has_posted = True
        while True:
            self._wanted.wait(None if has_posted else _RETRY_SECONDS)
            self._wanted.clear()
            if self._is_stopping:
                return
            has_posted = self.post()

    def wake(self) -> None:
        self._wanted.set()

    def stop(self) -> None:
        self._is_stopping = True
        self._wanted.set()
