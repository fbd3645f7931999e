// Recommendations ask the catalog, so no page waits for one.

import { ask, isOutage, query, tablePath } from "./api.js";

const RETRY_MS = 2500;
const RECHECK_MS = 25_000;
const LIFE_MS = 85_000; // three refreshes

/** Whether a failure says that the table cannot be read, and not only that the request went wrong. */
export const blamesTheTable = ({ error, status }) => [404, 422].includes(status) || /^(inspection failed|unsupported table)/.test(error);

/** One table's recommendation, which is asked for again when it is old or could not be had. */
export class Advice {
  #asked = {};

  /** Null until it is here. A failure has an `error`. */
  of(page, table, version, onArrival = () => page.draw()) {
    const url = `${tablePath(table)}/maintenance/recommendation${query({ engine: page.filters.engine })}`;
    const last = this.#asked;
    const life = last.advice?.isPassing ? RETRY_MS : last.advice?.error ? RECHECK_MS : LIFE_MS;
    if (last.url !== url || last.version !== version || Date.now() - last.answeredAt > life) {
      const asked = (this.#asked = { url, version, advice: last.url === url && last.version === version ? last.advice : null });
      ask(url)
        .catch((error) => ({ error: error.message, status: error.status, isPassing: isOutage(error) }))
        .then((advice) => {
          Object.assign(asked, { advice, answeredAt: Date.now() });
          if (asked === this.#asked) onArrival(advice);
        });
    }
    page.isHurried ||= Boolean(this.#asked.advice?.isPassing);
    return this.#asked.advice;
  }
}
