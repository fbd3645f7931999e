// The public API, and the dashboard's own links. Paths are relative, so they work under a stage.

const TIMEOUT_SECONDS = 30;
/** How long a live reading, and its statements, may stay on a page. */
export const LIVE_LIFE_MS = 5 * 60_000;
const replies = new Map();
const answered = new Set();

/** Fetches a route, and keeps the reply until the next refresh, so that a page can redraw without asking again. */
export function get(path, parameters = {}) {
  const url = path + query(parameters);
  if (!replies.has(url)) {
    const reply = ask(url);
    replies.set(url, reply);
    reply.then(
      () => answered.add(url),
      (error) => isOutage(error) && forgetAnswers(),
    );
  }
  return replies.get(url);
}

/** Drops the replies that have arrived. In an outage, one of them would look like a recovery. */
function forgetAnswers() {
  for (const url of answered) replies.delete(url);
  answered.clear();
}

export const isOutage = (error) => !(error.status < 500) || error.status === 429;

export function forgetReplies() {
  replies.clear();
  answered.clear();
}

export const unlessMissing = (error) => (error.status === 404 ? null : Promise.reject(error));

/** Fetches a URL with no cache. A failure throws an error that has the HTTP `status`, if there was one. */
export async function ask(url) {
  const reply = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) }).catch((error) => {
    throw new Error(
      error.name === "TimeoutError"
        ? `IceLens did not answer in ${TIMEOUT_SECONDS} seconds.`
        : "IceLens cannot be reached.",
    );
  });
  const body = await reply.json().catch(() => null);
  if (reply.ok && body) return body;
  throw Object.assign(new Error(body?.detail ?? body?.message ?? `IceLens answered with HTTP ${reply.status}.`), {
    status: reply.status,
  });
}

export function query(parameters) {
  const text = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)).toString();
  return text && `?${text}`;
}

export const link = (view, parameters = {}) => `#/${view}${query(parameters)}`;
export const tablePath = ({ database, table_name }) =>
  `tables/${encodeURIComponent(database)}/${encodeURIComponent(table_name)}`;
