// What maintenance freed in a chosen period: in total, by table, and run by run.

import { get, tablePath } from "./api.js";
import { h } from "./dom.js";
import { select } from "./filters.js";
import { bytes, day, dollars, priced, sentence } from "./format.js";
import { card, empty, grid, nothing, offsetOf, sidePager, tableLink, tile } from "./parts.js";
import { runList } from "./runs.js";

const TABLES_A_PAGE = 10;
const RUNS_A_PAGE = 6;

/** The periods on offer, the default first. Each is whole months in UTC, because that is how tables' totals are kept. */
function periods() {
  const now = new Date();
  const month = now.getUTCMonth();
  const dayOf = (months, date) => new Date(Date.UTC(now.getUTCFullYear(), months, date)).toISOString().slice(0, 10);
  return [
    { value: "3-months", label: "This month and the last two", since: dayOf(month - 2, 1) },
    { value: "this-month", label: "This month", since: dayOf(month, 1) },
    { value: "last-month", label: "Last month", since: dayOf(month - 1, 1), until: dayOf(month, 0) },
    { value: "12-months", label: "This month and the last 11", since: dayOf(month - 11, 1) },
    { value: "this-year", label: "This year", since: dayOf(0, 1) },
    { value: "last-year", label: "Last year", since: dayOf(-12, 1), until: dayOf(0, 0) },
  ];
}

/** Fetches the figures of the period that the link asks for. `period` is the part of it that IceLens has seen. */
export async function savingsOf(page, scope) {
  const offered = periods();
  const { since, until } = offered.find(({ value }) => value === page.filters.period) ?? offered[0];
  const [{ period, usd_per_gib_month: price }, byTable] = await Promise.all([
    get("usage", { ...scope, since, until }),
    get("usage/tables", { ...scope, since, until, limit: TABLES_A_PAGE, offset: offsetOf(page, "freed_offset") }),
  ]);
  const paging = { limit: RUNS_A_PAGE, offset: offsetOf(page, "run_offset") };
  const runs = period && (await get("maintenance/runs", { ...scope, ...paging, since: period.since, until }));
  return { askedSince: since, period, price, byTable, runs };
}

const span = ({ since, until }) => (since === until ? `on ${day(since)}` : `from ${day(since)} to ${day(until)}`);
const saving = (totals, price) => `${dollars(totals.usd_per_month_saved)} a month ${priced(price)}`;

export const freedTile = ({ period, price }) =>
  period
    ? tile("Freed", bytes(period.bytes_freed), `${sentence(span(period))}; saves ${saving(period, price)}`)
    : tile("Freed", bytes(null), "No figures for the chosen period");

export function savingsCards(page, savings) {
  const options = periods().map(({ value, label }) => [value, label]);
  const chooser = select(page, "period", "Period", options, { offset: page.filters.offset });
  return h(
    "div.columns.even",
    { key: "savings" },
    card(
      "What maintenance freed",
      chooser,
      savings.period ? [summary(savings), tableList(page, savings)] : empty("IceLens has no figures for that period."),
    ),
    savings.period && runCard(page, savings),
  );
}

function summary({ askedSince, period, price, byTable }) {
  const hasEveryDay = byTable.period?.since === period.since;
  return h(
    "div.stack.tight.padded",
    {},
    h(
      "p",
      {},
      h("strong", {}, `${bytes(period.bytes_freed)} freed`),
      ` ${span(period)}, which saves ${saving(period, price)}. ${bytes(period.bytes_rewritten)} rewritten.`,
    ),
    period.since > askedSince && h("p.muted.small", {}, `IceLens has no figures from before ${day(period.since)}.`),
    byTable.period &&
      !hasEveryDay &&
      h(
        "p.muted.small",
        {},
        `The figures by table start on ${day(byTable.period.since)}, and cover ${bytes(byTable.period.bytes_freed)}.`,
      ),
  );
}

function tableList(page, { byTable: { period, tables, table_count, next_offset } }) {
  if (!period) return empty("IceLens has only the total for this period, and no figures by table.");
  if (!tables.length) return nothing(page, `Nothing was freed or rewritten ${span(period)}.`, "freed_offset");
  const columns = [
    { label: "Table", cell: (row) => [tableLink(row), h("p.muted.small.wrap", {}, row.owner)] },
    { label: "Rewritten", style: ".number.wide-only", cell: (row) => bytes(row.bytes_rewritten) },
    {
      label: "Freed",
      style: ".number",
      cell: (row) => [
        bytes(row.bytes_freed),
        h("p.muted.small", {}, `Saves ${dollars(row.usd_per_month_saved)} a month`),
      ],
    },
  ];
  return [
    grid(columns, tables, (row) => `${tablePath(row)} ${row.owner}`),
    sidePager(page, "freed_offset", {
      size: TABLES_A_PAGE,
      shown: tables.length,
      total: table_count,
      next: next_offset,
    }),
  ];
}

function runCard(page, { period, runs: { runs, kept_since, next_offset } }) {
  const keptDay = kept_since.slice(0, 10);
  const isCut = keptDay >= period.since;
  const none = isCut ? "No run of this period is still listed." : `No run was seen ${span(period)}.`;
  return card(
    "Runs in this period",
    isCut ? `Newest first; single runs are kept only since ${day(keptDay)}` : "Newest first",
    runs.length ? runList(runs, true) : nothing(page, none, "run_offset"),
    sidePager(page, "run_offset", { size: RUNS_A_PAGE, shown: runs.length, next: next_offset }),
  );
}
