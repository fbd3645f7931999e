// The list of tables. The API searches, sorts and pages it, so its size does not matter here.

import { get } from "./api.js";
import { h } from "./dom.js";
import { bytes, counted, number, percent, words } from "./format.js";
import { badge, card, choices, commas, empty, grid, issueLink, nothing, offsetOf, pager, select, tableLink, time } from "./parts.js";

const PAGE_SIZE = 50;
const TYPING_PAUSE_MS = 150;

export const STATES = {
  critical: { label: "Critical", tone: "critical" },
  failing: { label: "Failing", tone: "failed" },
  stale: { label: "Stale", tone: "stale" },
  warning: { label: "Warning", tone: "warning" },
  healthy: { label: "Healthy", tone: "healthy" },
};

const COLUMNS = [
  { label: "Table", sort: "name", cell: nameCell },
  { label: "Health", sort: "health_status", cell: stateBadge },
  { label: "Files", sort: "data_file_count", style: ".number.wide-only", cell: (row) => number(row.data_file_count) },
  { label: "Small", sort: "small_file_pct", style: ".number.wide-only", cell: (row) => percent(row.small_file_pct) },
  { label: "Size", sort: "total_data_size_bytes", style: ".number", cell: sizeCell },
  { label: "Snapshots", sort: "snapshot_count", style: ".number.wide-only", cell: (row) => number(row.snapshot_count) },
];

const sorting = ({ filters }) => ({ sort: filters.sort || "health_status", order: filters.order || "desc" });
let typing;

export function loadTables(page) {
  const { state, database, search, issue, owner } = page.filters;
  return get("tables", { state, database, search, issue, owner, ...sorting(page), offset: offsetOf(page), limit: PAGE_SIZE });
}

export function tableList(page, reply, databases, counts) {
  const oninput = (event) => {
    clearTimeout(typing);
    typing = setTimeout(() => page.change({ search: event.target.value.trim() }), TYPING_PAUSE_MS);
  };
  const names = databases.map((row) => row.database);
  return card("Tables", counted(reply.total_count, "table"),
    h("div.filters.row", { role: "search" },
      h("input", { type: "search", placeholder: "Search tables", "aria-label": "Search tables", value: page.filters.search, oninput }),
      select(page, "database", "Database", choices("All databases", names)),
      select(page, "state", "State", choices("Any state", Object.keys(STATES), words)),
      select(page, "issue", "Issue", choices("Any issue", Object.keys(counts.issues), (code) => `${words(code)} (${number(counts.issues[code])})`)),
      select(page, "owner", "Owner", choices("Any owner", Object.keys(counts.owners)))),
    reply.tables.length ? grid(COLUMNS, reply.tables, (column) => heading(page, column)) : whyEmpty(page, names),
    pager(page, { size: PAGE_SIZE, shown: reply.tables.length, total: reply.total_count, next: reply.next_offset }));
}

function whyEmpty(page, databases) {
  const { database } = page.filters;
  if (!databases.length) return empty("No tables yet. They appear as the first cycle lists the catalog.");
  if (database && !databases.includes(database)) return empty(`There is no database named ${database}. `, h("a", { href: "#/" }, "Show all tables"));
  return nothing(page, "No table matches.");
}

function heading(page, column) {
  const { sort, order } = sorting(page);
  const active = column.sort === sort;
  const next = (active ? order === "desc" : column.sort === "name") ? "asc" : "desc";
  return h(`th${column.style ?? ""}`, { "aria-sort": active && `${order}ending` },
    h("button", { onclick: () => page.change({ sort: column.sort, order: next }) }, column.label));
}

function nameCell(row) {
  const isOutdated = row.health_status && (row.last_error || row.stale);
  return [
    tableLink(row),
    row.last_error && h("p.small.wrap", {}, row.last_error),
    isOutdated && h("p.muted.small", {}, `Last good reading: ${row.health_status}, `, time(row.collected_at)),
    row.issue_count > 0 && h("p.quiet.small", {}, commas(row.issue_codes.map((code) => issueLink(code)))),
  ];
}

function sizeCell(row) {
  return [bytes(row.total_data_size_bytes), row.data_file_count != null && h("p.muted.small.narrow-only", {}, counted(row.data_file_count, "file"))];
}

/** Failing and stale outrank the last label. */
export function stateBadge({ last_error, stale, health_status }) {
  if (last_error) return badge("Failing", "failed");
  if (!health_status) return badge("Pending", "stale");
  return badge(stale ? "Stale" : health_status);
}
