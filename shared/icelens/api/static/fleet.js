// The fleet: totals, the table list, and what happened lately.

import { get, link } from "./api.js";
import { changeList } from "./changes.js";
import { cycleSummary, listedNothing } from "./cycles.js";
import { h } from "./dom.js";
import { bytes, compact, counted, number } from "./format.js";
import { badge, banner, card, empty, icon, meter, notEnrolled, time, view } from "./parts.js";
import { filtersOf, loadTables, STATES, tableList } from "./table-list.js";

const MOST_DATABASES = 200;

export const fleetView = () =>
  view("Fleet", async (page) => {
    const { database, owner } = page.filters;
    const [{ databases }, { cycles }, { changes }, counts, tables, { catalogs }, queue] = await Promise.all([
      get("databases"),
      get("cycles", { limit: 1 }),
      get("health/changes", { kind: "all", limit: 6, database, owner }),
      get("tables/counts", filtersOf(page)),
      loadTables(page),
      get("catalogs"),
      get("maintenance/queue", { database, owner, limit: 1 }),
    ]);
    const [cycle] = cycles;
    page.refreshesSoon = !cycle?.complete;
    const chosen = databases.filter((row) => !database || row.database === database);
    const total = (figure) => chosen.reduce((sum, row) => sum + (figure(row) ?? 0), 0);
    const tiles = Object.entries(STATES).map(([state, { label, tone }]) =>
      h(
        `a.card.tile.${tone}`,
        {
          href: page.link({ state: page.filters.state === state ? "" : state, offset: 0 }),
          "aria-current": page.filters.state === state && "true",
        },
        h("span.label", {}, icon(tone), label),
        h("span.value", {}, compact(counts.states[state] ?? 0)),
      ),
    );
    return [
      h(
        "p.muted.wrap",
        {},
        `${database ? `All of ${database}` : "The whole fleet"}: ${counted(
          total((row) => row.table_count),
          "table",
        )}`,
        database ? " · " : ` in ${counted(databases.length, "database")} · `,
        `${bytes(total((row) => row.total_data_size_bytes))} in ${counted(
          total((row) => row.total_data_file_count),
          "file",
        )}`,
      ),
      cycle?.listing_failure_count > 0 && listingFailure(cycle, catalogs),
      notEnrolled(queue),
      h("div.tiles", {}, tiles),
      h(
        "div.columns",
        {},
        await tableList(page, tables, databases, counts),
        h(
          "div.stack",
          {},
          card(
            "Last cycle",
            h("a", { href: "#/cycles" }, "All cycles"),
            cycle ? h("div.padded", {}, cycleSummary(cycle, true)) : empty("No cycle has started yet."),
          ),
          catalogs.length > 1 && card("Catalogs", null, h("ul.list", {}, catalogs.map(catalogRow))),
          card(
            "Databases",
            databases.length > MOST_DATABASES ? `The worst ${MOST_DATABASES}, unfiltered` : "Unfiltered",
            rollup(databases),
          ),
          card(
            "Recent changes",
            h("a", { href: link("changes", { database, owner }) }, "More changes"),
            changeList(changes) || empty("No table has changed."),
          ),
        ),
      ),
    ];
  });

const catalogRow = ({ name, prefix, table_count, last_synced, listing_error }) =>
  h(
    "li",
    { key: prefix },
    h(
      "div.row.apart",
      {},
      prefix ? h("a.name", { href: link("", { search: prefix }) }, name) : h("span.name", {}, name),
      listing_error
        ? badge("Not listed", "failed")
        : badge(last_synced ? "Listed" : "Waiting", last_synced ? "healthy" : "info"),
    ),
    h(
      "p.muted.small",
      {},
      counted(table_count, "table"),
      prefix ? ` under ${prefix}` : " with no prefix",
      last_synced && [", last listed in full ", time(last_synced)],
    ),
  );

function listingFailure(cycle, catalogs) {
  const why = h("a", { href: `#/cycles/${cycle.id}` }, "See why");
  const failing = catalogs.filter((each) => each.listing_error).map((each) => each.name);
  if (catalogs.length > 1 && failing.length)
    return banner(
      "failed",
      `Catalog ${failing.join(" and ")} could not be listed in full.`,
      "Its tables may be missing or out of date. Until it is listed, deletions in the other catalogs wait too. ",
      why,
    );
  if (listedNothing(cycle))
    return banner(
      "failed",
      "The catalog could not be listed.",
      "The last cycle collected nothing, so every figure is from before it. ",
      why,
    );
  return banner("failed", "The catalog could not be listed in full.", "Tables may be missing. ", why);
}

function rollup(databases) {
  if (!databases.length) return empty("No databases yet.");
  const worstFirst = databases.toSorted(
    ({ state_counts: a }, { state_counts: b }) =>
      b.critical - a.critical || b.failing - a.failing || b.stale - a.stale || b.warning - a.warning,
  );
  return h(
    "ul.list.scrolling",
    {},
    worstFirst.slice(0, MOST_DATABASES).map(({ database, state_counts: counts, total_data_size_bytes }) => {
      const states = Object.keys(STATES).filter((state) => counts[state]);
      const phrases = states.map((state) => `${number(counts[state])} ${STATES[state].label.toLowerCase()}`);
      return h(
        "li.stack.tight",
        { key: database },
        h(
          "div.row.apart",
          {},
          h("a.name", { href: link("", { database }) }, database),
          h("span.muted.small", {}, `${phrases.join(", ")} · ${bytes(total_data_size_bytes)}`),
        ),
        meter(Object.fromEntries(states.map((state) => [STATES[state].tone, counts[state]]))),
      );
    }),
  );
}
