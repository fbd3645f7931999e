// Loads a table's recommendation in the background. That needs the catalog, so no page waits for it.

import { ask, isOutage, query, tablePath } from "./api.js";

const RETRY_MS = 2500;
const RECHECK_MS = 25_000;
const LIFE_MS = 85_000; // three refreshes

/** Whether a failure says that the table cannot be read, and not only that the request went wrong. */
export const blamesTheTable = ({ error, status }) =>
  [404, 422].includes(status) || /^(inspection failed|unsupported table)/.test(error);

/** Whether a recommendation has no work. The table was read for it just now, so that outweighs what the queue says. */
export const hasNothingToRun = (advice) => advice?.statements?.length === 0 && !advice.error;

/** How long a reply is shown before it is asked for again. */
function lifeOf(advice) {
  if (advice?.isTemporary) return RETRY_MS;
  return advice?.error ? RECHECK_MS : LIFE_MS;
}

/** One table's recommendation, which is asked for again when it is old or could not be had. */
export class Advice {
  #asked = {};

  /** Returns the recommendation, null until it has arrived, or an object with an `error` after a failure. */
  of(page, table, version, onArrival = () => page.draw()) {
    const url = `${tablePath(table)}/maintenance/recommendation${query({ engine: page.filters.engine })}`;
    const last = this.#asked;
    const isSameRequest = last.url === url && last.version === version;
    if (!isSameRequest || Date.now() - last.answeredAt > lifeOf(last.advice)) {
      const asked = { url, version, advice: isSameRequest ? last.advice : null };
      this.#asked = asked;
      ask(url)
        .catch((error) => ({ error: error.message, status: error.status, isTemporary: isOutage(error) }))
        .then((advice) => {
          Object.assign(asked, { advice, answeredAt: Date.now() });
          if (asked === this.#asked) onArrival(advice);
        });
    }
    page.refreshesSoon ||= Boolean(this.#asked.advice?.isTemporary);
    return this.#asked.advice;
  }
}
