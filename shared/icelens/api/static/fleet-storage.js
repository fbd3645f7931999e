// What the fleet's storage costs, where its bytes are, and what maintenance has saved.

import { get, link, tablePath } from "./api.js";
import { h } from "./dom.js";
import { databaseFilter, ownerFilter, select, sortHeading, unknownFilter } from "./filters.js";
import { bytes, counted, monthly, number, priced } from "./format.js";
import { outsideBanner, outsideCard, outsideOf, outsideTile } from "./outside.js";
import { banner, card, commas, empty, grid, nothing, offsetOf, pager, tableLink, tile, time, view } from "./parts.js";
import { freedTile, savingsCards, savingsOf } from "./savings.js";
import { PARTS, partList, partsMeter } from "./storage.js";
import { stateBadge } from "./table-list.js";
import { forecastTile, usageChart } from "./usage.js";

const PAGE_SIZE = 25;
const MOST_GROUPS = 50;
const MOST_STALLED = 8;
const FIGURES = [
  { label: "Stored", field: "stored_bytes" },
  ...PARTS,
  { label: "Reclaimable", field: "reclaimable_bytes" },
];

export const fleetStorageView = () =>
  view("Storage", async (page) => {
    const { database, owner } = page.filters;
    const scope = { database, owner };
    const sorting = {
      sort: page.filters.sort || "stored_bytes",
      order: page.filters.order || (page.filters.sort === "name" ? "asc" : "desc"),
    };
    const figure = FIGURES.find(({ field }) => field === sorting.sort) ?? FIGURES[0];
    const [byDatabase, byOwner, tables, usage, savings, stalled, counts, outside] = await Promise.all([
      get("storage", { ...scope, by: "database", sort: figure.field, limit: MOST_GROUPS }),
      get("storage", { ...scope, by: "owner", sort: figure.field, limit: MOST_GROUPS }),
      get("tables", { ...scope, ...sorting, parts: true, limit: PAGE_SIZE, offset: offsetOf(page) }),
      get("usage", scope),
      savingsOf(page, scope),
      get("maintenance/queue", { ...scope, stalled: true, limit: MOST_STALLED }),
      get("tables/counts"),
      !database && !owner && outsideOf(page),
    ]);
    const { total, usd_per_gib_month: price } = byDatabase;
    const filters = h("div.filters.bare.row", {}, databaseFilter(page, counts), ownerFilter(page, counts));
    if (!total.table_count) {
      const hadTables = usage.days.length > 0;
      const none = database || owner ? "No table matches." : "There are no tables yet.";
      return [
        filters,
        hadTables
          ? empty("No table matches now. These figures are from earlier ones.")
          : ((await unknownFilter(page)) ?? empty(none)),
        total.outside_bytes > 0 && h("div.tiles.roomy", {}, outsideTile(byDatabase, scope)),
        hadTables && savingsCards(page, savings),
        total.outside_bytes > 0 && outside && outsideCard(page, outside),
      ];
    }
    if (!total.accounted_count)
      return [
        filters,
        caveats(byDatabase, scope),
        empty("No table's storage has been measured yet. That starts after the first cycle."),
      ];

    function sortLink({ label, field }) {
      function onclick(event) {
        event.preventDefault();
        page.change({ sort: field, order: "" });
        document.querySelector("[aria-label='List tables by']").closest("section").scrollIntoView();
      }
      return h("a", { href: page.link({ sort: field, order: "", offset: 0 }), onclick }, label);
    }
    return [
      filters,
      caveats(byDatabase, scope),
      stalled.total_count > 0 &&
        banner(
          "critical",
          `Maintenance has stalled on ${counted(stalled.total_count, "table")}.`,
          h("a", { href: link("work", { ...scope, stalled: true }) }, "See the work"),
        ),
      h(
        "div.tiles.roomy",
        {},
        tile("Stored", bytes(total.stored_bytes), `Costs ${monthly(total.stored_bytes, price)} ${priced(price)}`),
        outsideTile(byDatabase, scope),
        tile("Reclaimable", bytes(total.reclaimable_bytes), `Would save ${monthly(total.reclaimable_bytes, price)}`),
        freedTile(savings),
        forecastTile(usage),
      ),
      h(
        "div.columns.even",
        {},
        card(
          "Where the bytes are",
          `${number(total.accounted_count)} of ${counted(total.table_count, "table")} measured`,
          h("div.stack.tight.padded.thick", {}, partsMeter(total), partList(total, sortLink)),
        ),
        card("Usage", "By the day, in UTC", usageChart(usage)),
      ),
      savingsCards(page, savings),
      tableCard(page, tables, sorting, figure, price),
      outside && outsideCard(page, outside),
      groupCard(page, "database", byDatabase, figure),
      groupCard(page, "owner", byOwner, figure),
      card(
        "Stalled work",
        stalled.total_count > MOST_STALLED && `The first ${MOST_STALLED}`,
        stalledList(stalled.queue),
      ),
    ];
  });

/** Banners about tables that the figures leave out, or whose figures are out of date. */
function caveats({ total, failures, failure_count, outside_note, note }, scope) {
  const unaccounted = total.table_count - total.accounted_count;
  return [
    note && banner("info", "This is the demo.", note),
    failure_count > 0 &&
      banner(
        "failed",
        `The latest storage accounting or audit failed for ${counted(failure_count, "table")}.`,
        "Figures are missing or out of date for ",
        commas(failures.map((row) => tableLink(row))),
        failure_count > failures.length && " and others",
        ".",
      ),
    total.outdated_count > 0 &&
      banner(
        "stale",
        `Failing or out of date: ${counted(total.outdated_count, "table")}.`,
        "Their figures are as of their last good reading. ",
        h("a", { href: link("", scope) }, "See which"),
      ),
    unaccounted > 0 &&
      total.unaccounted_data_bytes > 0 &&
      banner(
        "info",
        `Storage not measured yet: ${counted(unaccounted, "table")}.`,
        `Their ${bytes(total.unaccounted_data_bytes)} of live data is not in the stored bytes.`,
      ),
    outsideBanner(outside_note),
  ];
}

/** The columns of a storage table. A narrow screen shows only the figure that the rows are sorted by. */
function columns(label, nameOf, rows, figure, price) {
  const most = Math.max(...rows.map((row) => row.stored_bytes));
  const name = (row) =>
    h(
      "div.stack.tight",
      {},
      h("div", {}, nameOf(row)),
      row.stored_bytes > 0 && partsMeter(row, most - row.stored_bytes),
    );
  const cost = (row) => row.stored_bytes != null && h("p.muted.small", {}, `Costs ${monthly(row.stored_bytes, price)}`);
  return [
    { label, sort: "name", cell: name },
    ...FIGURES.map(({ label, field }) => ({
      label,
      sort: field,
      style: field === figure.field ? ".number" : ".number.roomy-only",
      cell: (row) => [bytes(row[field]), field === "stored_bytes" && cost(row)],
    })),
  ];
}

function tableCard(page, { tables, total_count, next_offset }, sorting, figure, price) {
  const orders = [...FIGURES.map(({ label, field }) => [field, `By ${label.toLowerCase()}`]), ["name", "By name"]];
  const nameOf = (row) => h("span.row", {}, tableLink(row), (row.stale || row.last_error) && stateBadge(row));
  return card(
    "Tables",
    select(page, "sort", "List tables by", orders, { order: "" }),
    tables.length
      ? grid(columns("Table", nameOf, tables, figure, price), tables, tablePath, (column) =>
          sortHeading(page, column, sorting),
        )
      : nothing(page, "No table matches."),
    pager(page, { size: PAGE_SIZE, shown: tables.length, total: total_count, next: next_offset }),
  );
}

function groupCard(page, by, { groups, group_count, usd_per_gib_month }, figure) {
  const firstPages = Object.fromEntries(Object.keys(page.offsets()).map((name) => [name, 0]));
  const nameOf = ({ name }) =>
    name == null
      ? h("span.muted", {}, "No owner")
      : h("a.name", { href: page.link({ [by]: name, ...firstPages }) }, name);
  const shown = group_count > groups.length ? `; ${groups.length} of ${number(group_count)}` : "";
  return card(
    `By ${by}`,
    `Largest first, by ${figure.label.toLowerCase()}${shown}`,
    grid(
      columns(by === "owner" ? "Owner" : "Database", nameOf, groups, figure, usd_per_gib_month),
      groups,
      (row) => row.name,
    ),
  );
}

const stalledList = (rows) =>
  rows.length
    ? h(
        "ul.list",
        {},
        rows.map((row) =>
          h(
            "li.row.apart",
            { key: tablePath(row) },
            tableLink(row),
            h("span.muted.small", {}, "Became due ", time(row.due_since)),
          ),
        ),
      )
    : empty("No maintenance has stalled.");
