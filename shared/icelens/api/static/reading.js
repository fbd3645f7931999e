// A live request that a card makes for itself, so that the rest of the page does not wait for it.

import { ask } from "./api.js";

/** The state of one live request. If several overlap, only the last is kept. */
export class Reading {
  #turn = 0;
  reply;
  error;
  answeredAt;
  isWaiting = false;

  async load(page, url) {
    const turn = ++this.#turn;
    this.isWaiting = true;
    const result = await ask(url).then(
      (reply) => ({ reply, error: null }),
      (error) => ({ reply: null, error }),
    );
    if (turn !== this.#turn) return;
    Object.assign(this, result, { answeredAt: new Date().toISOString(), isWaiting: false });
    page.draw();
  }
}
