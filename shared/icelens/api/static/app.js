// Routes the address's fragment to a view, so that every view has a link of its own.

import { link } from "./api.js";
import { changesView } from "./changes.js";
import { cyclesView, cycleView } from "./cycles.js";
import { fleetView } from "./fleet.js";
import { fleetStorageView } from "./fleet-storage.js";
import { Page } from "./page.js";
import { empty, view } from "./parts.js";
import { tableView } from "./table.js";
import { workView } from "./work.js";

const SECTIONS = { "": fleetView, work: workView, storage: fleetStorageView, changes: changesView, cycles: cyclesView };

function resolve(path) {
  let parts;
  try {
    parts = path.split("/").map(decodeURIComponent);
  } catch {
    parts = ["not a valid link"];
  }
  const [section, first, second] = parts;
  if (section === "tables" && second) return ["", tableView({ database: first, table_name: second })];
  if (section === "cycles" && first) return [section, cycleView(first)];
  if (Object.hasOwn(SECTIONS, section)) return [section, SECTIONS[section]()];
  return [null, view("Not found", () => empty("There is no such page."))];
}

let page;

async function show(event) {
  const [, path, search] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  const filters = Object.fromEntries(new URLSearchParams(search));
  const position = history.state?.scrollY ?? 0;
  const address = location.hash;
  await (page?.path === path ? page.moveTo(filters) : open(path, filters, Boolean(event)));
  if (location.hash === address) scrollTo(0, position);
}

/** Marks the current section, and has the links to the others keep the database and the owner that are shown. */
function updateNavigation(current, { database, owner }) {
  for (const anchor of document.querySelectorAll("nav a")) {
    const [, section] = anchor.hash.match(/^#\/(\w*)/);
    anchor.href = link(section, section === current || section === "cycles" ? {} : { database, owner });
    anchor.setAttribute("aria-current", section === current ? "page" : "false");
  }
}

function open(path, filters, takesFocus) {
  const [section, content] = resolve(path);
  const main = document.querySelector("main");
  page = new Page(path, filters, content, () => updateNavigation(section, page.filters));
  document.title = `${content.title} · IceLens`;
  main.replaceChildren(page.element);
  if (takesFocus) main.focus({ preventScroll: true });
  return page.refresh();
}

// The browser would restore the position before the view has its content.
history.scrollRestoration = "manual";
addEventListener("click", () => history.replaceState({ scrollY }, ""), { capture: true });
addEventListener("hashchange", show);
show();
