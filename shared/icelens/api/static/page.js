// Keeps one view current: draws it, refreshes it quietly, and says so when it cannot.

import { forgetReplies, isOutage, link } from "./api.js";
import { h, resetControl, update } from "./dom.js";
import { ago, wholeSentence } from "./format.js";
import { banner, time } from "./parts.js";

const REFRESH_MS = 30_000;
const SOON_REFRESH_MS = 3000;
const PATIENCE_MS = 2000;

/** The page that shows one view, with its filters. A view is {heading(page), body(page)}, and its body may be async. */
export class Page {
  #heading = h("div.stack");
  #trouble = h("div.stack");
  #body = h("div.stack", {}, h("p.state.stack.tight.loading", { role: "status" }, "Loading…"));
  #view;
  #onDraw;
  #turn = 0;
  #timer;
  #dueAt = Infinity;
  #drawnAt;
  #drawnLink;
  #typedFilter;
  element = h("div.stack", {}, this.#heading, this.#trouble, this.#body);
  /** Whether to refresh sooner than usual. A view sets this while something that it shows is about to change. */
  refreshesSoon = false;

  constructor(path, filters, view, onDraw) {
    this.path = path;
    this.filters = filters;
    this.#view = view;
    this.#onDraw = onDraw;
  }

  refresh() {
    forgetReplies();
    return this.draw();
  }

  /** Draws the view, and sets the next refresh. If several draws overlap, only the last is shown. */
  async draw() {
    const turn = ++this.#turn;
    const isLatest = () => turn === this.#turn;
    this.refreshesSoon = false;
    this.#onDraw();
    update(this.#heading, this.#view.heading(this));
    const waiting = setTimeout(() => isLatest() && announce("Waiting for IceLens…"), PATIENCE_MS);
    try {
      const content = await this.#view.body(this);
      if (!isLatest()) return;
      update(this.#trouble);
      update(this.#body, content);
      this.#drawnAt = new Date().toISOString();
      this.#drawnLink = this.link();
    } catch (error) {
      if (isLatest()) this.#showTrouble(error);
    } finally {
      clearTimeout(waiting);
    }
    if (!isLatest()) return;
    this.#body.classList.toggle("outdated", this.#trouble.hasChildNodes());
    update(this.#heading, this.#view.heading(this));
    this.#refreshWithin(this.refreshesSoon ? SOON_REFRESH_MS : REFRESH_MS);
  }

  /** Filter or sort in place, from the first page. Back undoes it; the keys typed into one box are one step. */
  change(changes, typedFilter) {
    if (!this.element.isConnected) return;
    const before = this.link();
    for (const name of Object.keys(this.offsets())) this.filters[name] = 0;
    Object.assign(this.filters, changes);
    if (this.link() === before) return;
    history.replaceState({ scrollY }, "");
    if (typedFilter && typedFilter === this.#typedFilter) history.replaceState({ scrollY }, "", this.link());
    else history.pushState({ scrollY }, "", this.link());
    this.#typedFilter = typedFilter;
    this.draw();
  }

  /** Shows the same view with other filters, after Back, Forward or a link within the view. */
  async moveTo(filters) {
    this.filters = filters;
    this.#typedFilter = null;
    await this.refresh();
    for (const box of this.#body.querySelectorAll("input")) box.value = box.defaultValue;
  }

  /** The filters that say which page of each list is shown. */
  offsets() {
    return Object.fromEntries(Object.entries(this.filters).filter(([name]) => name.endsWith("offset")));
  }

  link(changes) {
    return link(this.path, { ...this.filters, ...changes });
  }

  #showTrouble(error) {
    const filters = this.#drawnLink === this.link() ? "" : ", before you changed the filters";
    const note = this.#drawnAt ? [" The figures below were loaded ", time(this.#drawnAt), filters, "."] : "";
    const hasFilters = this.link() !== link(this.path);
    const next = isOutage(error)
      ? " Trying again."
      : hasFilters && [" ", h("a", { href: link(this.path) }, "Clear the filters")];
    update(
      this.#trouble,
      h("div", { role: "alert" }, banner("critical", "Could not load.", wholeSentence(error.message), note, next)),
    );
    if (!this.#drawnAt) update(this.#body);
    for (const element of this.#body.querySelectorAll("time")) element.textContent = ago(element.dateTime);
    this.#body.querySelectorAll("select").forEach(resetControl);
    this.refreshesSoon = isOutage(error);
  }

  #refreshWithin(delay) {
    if (Date.now() + delay >= this.#dueAt) return;
    clearTimeout(this.#timer);
    this.#dueAt = Date.now() + delay;
    this.#timer = setTimeout(() => this.#tick(), delay);
  }

  #tick() {
    this.#dueAt = Infinity;
    if (!this.element.isConnected) return;
    if (document.hidden) document.addEventListener("visibilitychange", () => this.#tick(), { once: true });
    else this.refresh();
  }
}

let clearing;

/** Shows a message for a few seconds. A screen reader reads it out. */
export function announce(text) {
  const element = document.querySelector(".toast");
  element.textContent = text;
  clearTimeout(clearing);
  clearing = setTimeout(() => (element.textContent = ""), 4000);
}
