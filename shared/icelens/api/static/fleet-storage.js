// What the fleet's storage costs, where its bytes are, and what maintenance has saved.

import { get, link, tablePath } from "./api.js";
import { h } from "./dom.js";
import { databaseFilter, ownerFilter, select, sortHeading, unknownFilter } from "./filters.js";
import { bytes, counted, day, dollars, monthly, number } from "./format.js";
import { banner, card, empty, grid, nothing, offsetOf, pager, tableLink, tile, time, view } from "./parts.js";
import { runList } from "./runs.js";
import { PARTS, partList, partsMeter } from "./storage.js";
import { usageChart } from "./usage.js";

const PAGE_SIZE = 25;
const MOST_GROUPS = 50;
const MOST_RECENT = 8;
const MONTH_MS = 30 * 86_400_000;
const FIGURES = [{ label: "Stored", field: "stored_bytes" }, ...PARTS, { label: "Reclaimable", field: "reclaimable_bytes" }];

export const fleetStorageView = () => view("Storage", async (page) => {
  const { database, owner } = page.filters;
  const scope = { database, owner };
  const sorting = { sort: page.filters.sort || "stored_bytes", order: page.filters.order || "desc" };
  const [byDatabase, byOwner, tables, usage, { runs }, stalled, counts] = await Promise.all([
    get("storage", { ...scope, by: "database", limit: MOST_GROUPS }),
    get("storage", { ...scope, by: "owner", limit: MOST_GROUPS }),
    get("tables", { ...scope, ...sorting, limit: PAGE_SIZE, offset: offsetOf(page) }),
    get("usage", scope),
    get("maintenance/runs", { ...scope, limit: MOST_RECENT }),
    get("maintenance/queue", { ...scope, stalled: true, limit: MOST_RECENT }),
    get("tables/counts"),
  ]);
  const { total, usd_per_gib_month: price } = byDatabase;
  const filters = h("div.filters.bare.row", {}, databaseFilter(page, counts), ownerFilter(page, counts));
  if (!total.table_count) return [filters, (await unknownFilter(page)) ?? empty("There is no such table yet.")];
  if (!total.accounted_count) return [filters, empty("No table has been accounted yet. Accounting follows the first cycle.")];

  const sortLink = ({ label, field }) => h("a", { href: page.link({ sort: field, order: "desc", offset: 0 }) }, label);
  return [
    filters,
    stalled.total_count > 0 && banner("critical", `Maintenance has stalled on ${counted(stalled.total_count, "table")}.`, h("a", { href: link("work", { ...scope, stalled: true }) }, "See the work")),
    tiles(total, usage, price),
    h("div.columns.even", {},
      card("Where the bytes are", `${number(total.accounted_count)} of ${counted(total.table_count, "table")} accounted`,
        h("div.stack.tight.padded.thick", {}, partsMeter(total), partList(total, sortLink))),
      card("Usage", "By the day, in UTC", usageChart(usage))),
    tableCard(page, tables, sorting, price),
    groupCard(page, "database", byDatabase, sorting),
    groupCard(page, "owner", byOwner, sorting),
    h("div.columns.even", {},
      card("Recent runs", "Newest first", runList(runs, true)),
      card("Stalled work", stalled.total_count > MOST_RECENT && `The first ${MOST_RECENT}`, stalledList(stalled.queue))),
  ];
});

function tiles(total, { days, forecast }, price) {
  const recent = days.filter((row) => Date.now() - Date.parse(row.date) < MONTH_MS);
  const sum = (field) => recent.reduce((count, row) => count + row[field], 0);
  return h("div.tiles.roomy", {},
    tile("Stored", bytes(total.stored_bytes), monthly(total.stored_bytes, price)),
    tile("Reclaimable", bytes(total.reclaimable_bytes), monthly(total.reclaimable_bytes, price)),
    tile("Freed in 30 days", bytes(sum("bytes_freed")), `Saves ${monthly(sum("bytes_freed"), price)}; ${bytes(sum("bytes_rewritten"))} rewritten`),
    forecast && tile(`Forecast for ${day(forecast.date)}`, bytes(forecast.stored_bytes), `${dollars(forecast.usd_per_month)} a month`));
}

/** A narrow screen has room for one figure, which is the one that the tables are listed by. */
function columns(label, nameOf, rows, { sort }, price) {
  const most = Math.max(...rows.map((row) => row.stored_bytes));
  const shown = FIGURES.some(({ field }) => field === sort) ? sort : "stored_bytes";
  const name = (row) => h("div.stack.tight", {}, h("div", {}, nameOf(row)), row.stored_bytes > 0 && partsMeter(row, most - row.stored_bytes));
  const cost = (row) => row.stored_bytes != null && h("p.muted.small", {}, monthly(row.stored_bytes, price));
  return [
    { label, sort: "name", cell: name },
    ...FIGURES.map(({ label, field }) => ({
      label,
      sort: field,
      style: field === shown ? ".number" : ".number.roomy-only",
      cell: (row) => [bytes(row[field]), field === "stored_bytes" && cost(row)],
    })),
  ];
}

function tableCard(page, { tables, total_count, next_offset }, sorting, price) {
  const orders = [...FIGURES.map(({ label, field }) => [field, `By ${label.toLowerCase()}`]), ["name", "By name"]];
  return card("Tables", select(page, "sort", "List tables by", orders),
    tables.length
      ? grid(columns("Table", (row) => tableLink(row), tables, sorting, price), tables, tablePath, (column) => sortHeading(page, column, sorting))
      : nothing(page, "No table matches."),
    pager(page, { size: PAGE_SIZE, shown: tables.length, total: total_count, next: next_offset }));
}

function groupCard(page, by, { groups, group_count, usd_per_gib_month }, sorting) {
  const nameOf = ({ name }) => (name == null ? h("span.muted", {}, "No owner") : h("a.name", { href: page.link({ [by]: name, offset: 0 }) }, name));
  return card(`By ${by}`, group_count > groups.length ? `The largest ${groups.length} of ${number(group_count)}` : "Largest first",
    grid(columns(by === "owner" ? "Owner" : "Database", nameOf, groups, sorting, usd_per_gib_month), groups, (row) => row.name));
}

const stalledList = (rows) => (rows.length
  ? h("ul.list", {}, rows.map((row) => h("li.row.apart", { key: tablePath(row) }, tableLink(row), h("span.muted.small", {}, "Became due ", time(row.due_since)))))
  : empty("No maintenance has stalled."));
