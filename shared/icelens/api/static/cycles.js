// Collection cycles: their progress, and each failure with its cause.

import { get, tablePath } from "./api.js";
import { h } from "./dom.js";
import { counted, duration, moment, number, secondsBetween } from "./format.js";
import { badge, card, grid, meter, nothing, offsetOf, pager, tableLink, time, view } from "./parts.js";

const PAGE_SIZE = 100;
const ALL_CYCLES = 1500;

const failureCount = (cycle) => cycle.failed_count - cycle.abandoned_count + cycle.listing_failure_count;
const took = (cycle) => duration(secondsBetween(cycle.started_at, cycle.finished_at ?? Date.now()));
const collected = (cycle) =>
  listedNothing(cycle) ? "Nothing" : `${number(cycle.collected_count)} of ${number(cycle.discovered_count)}`;
export const listedNothing = (cycle) => cycle.listing_failure_count > 0 && !cycle.discovered_count;

function progress(cycle) {
  const pending = cycle.discovered_count - cycle.collected_count - cycle.failed_count;
  const failed = cycle.failed_count - cycle.abandoned_count || Number(listedNothing(cycle));
  return meter({ healthy: cycle.collected_count, failed, stale: cycle.abandoned_count, pending });
}

function outcome(cycle) {
  if (!cycle.complete) return badge("Running", "info");
  const late = cycle.abandoned_count > 0 && `${number(cycle.abandoned_count)} late`;
  if (!failureCount(cycle)) return late ? badge(late, "stale") : badge("Complete", "healthy");
  return badge([counted(failureCount(cycle), "failure"), late].filter(Boolean).join(", "), "failed");
}

export function cycleSummary(cycle, linked) {
  return h(
    "div.stack.tight",
    {},
    h(
      "div.row.apart",
      {},
      h("span", {}, listedNothing(cycle) ? "The catalog could not be listed" : `${collected(cycle)} tables collected`),
      linked ? h("a", { href: `#/cycles/${cycle.id}` }, outcome(cycle)) : outcome(cycle),
    ),
    progress(cycle),
    h(
      "p.muted.small",
      {},
      "Started ",
      time(cycle.started_at),
      ` · ${cycle.complete ? "took" : "running for"} ${took(cycle)} · ${cycle.discovery_source}`,
    ),
  );
}

const COLUMNS = [
  {
    label: "Cycle",
    cell: (cycle) => [
      h("a.name", { href: `#/cycles/${cycle.id}` }, `Cycle ${cycle.id}`),
      h("p.muted.small", {}, moment(cycle.started_at)),
    ],
  },
  {
    label: "Result",
    cell: (cycle) => [outcome(cycle), h("p.muted.small.narrow-only", {}, `${collected(cycle)} collected`)],
  },
  {
    label: "Collected",
    style: ".wide-only",
    cell: (cycle) => h("div.stack.tight", {}, collected(cycle), progress(cycle)),
  },
  { label: "Duration", style: ".number.wide-only", cell: took },
];

export const cyclesView = () =>
  view("Cycles", async (page) => {
    const { cycles, next_offset } = await get("cycles", { limit: PAGE_SIZE, offset: offsetOf(page) });
    page.refreshesSoon = !cycles[0]?.complete;
    return card(
      "Recent cycles",
      "Newest first",
      cycles.length ? grid(COLUMNS, cycles, (cycle) => cycle.id) : nothing(page, "No cycle has started yet."),
      pager(page, { size: PAGE_SIZE, shown: cycles.length, next: next_offset }),
    );
  });

export const cycleView = (id) =>
  view(`Cycle ${id}`, async (page) => {
    const { cause } = page.filters;
    const [{ cycles }, { failures, causes, next_offset }] = await Promise.all([
      get("cycles", { limit: ALL_CYCLES }),
      get(`cycles/${encodeURIComponent(id)}/failures`, { cause, limit: PAGE_SIZE, offset: offsetOf(page) }),
    ]);
    const cycle = cycles.find((each) => String(each.id) === id);
    page.refreshesSoon = cycle?.complete === false;
    return [
      cycle && card("Progress", null, h("div.padded", {}, cycleSummary(cycle, false))),
      causes.length > 0 &&
        card(
          "Causes",
          "Most common first",
          h(
            "ul.list",
            {},
            causes.map((each) =>
              h(
                "li.row.apart",
                { key: each.cause, "aria-current": each.cause === cause && "true" },
                h("code.wrap", {}, each.cause),
                h("a", { href: page.link({ cause: each.cause, offset: 0 }) }, counted(each.failure_count, "failure")),
              ),
            ),
          ),
        ),
      card(
        cycle?.abandoned_count > 0 ? "Failures and late tables" : "Failures",
        cause && [
          "Only those with the chosen cause. ",
          h("a", { href: page.link({ cause: "", offset: 0 }) }, "Show all"),
        ],
        failures.length
          ? h("ul.list", {}, failures.map(failure))
          : nothing(page, cause ? "Nothing failed for that cause." : "Nothing failed."),
        pager(page, { size: PAGE_SIZE, shown: failures.length, next: next_offset }),
      ),
    ];
  });

function failure(row) {
  const subject =
    row.table_name == null ? h("span.name", {}, `Listing ${row.database ?? "the catalog"}`) : tableLink(row);
  return h(
    "li.stack.tight",
    { key: tablePath(row) },
    h("div.row.apart", {}, subject, h("span.muted.small", {}, row.late && "Late · ", time(row.failed_at))),
    h("code.wrap", {}, row.error),
  );
}
