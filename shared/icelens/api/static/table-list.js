// The list of tables. The API searches, sorts and pages it, so its size does not matter here.

import { get, tablePath } from "./api.js";
import { h } from "./dom.js";
import { countedChoices, ownerFilter, select, sortHeading, textBox, unknownFilter } from "./filters.js";
import { bytes, compact, counted, duration, number, percent, words } from "./format.js";
import { IDLE_COLUMNS, idleFilter, idleTotal } from "./idle-tables.js";
import {
  badge,
  card,
  commas,
  empty,
  grid,
  issueLink,
  nothing,
  offsetOf,
  ownerLink,
  pager,
  tableLink,
  time,
} from "./parts.js";

const PAGE_SIZE = 50;

export const STATES = {
  critical: { label: "Critical", tone: "critical" },
  failing: { label: "Failing", tone: "failed" },
  stale: { label: "Out of date", tone: "stale" },
  warning: { label: "Warning", tone: "warning" },
  healthy: { label: "Healthy", tone: "healthy" },
};

const NAME_COLUMN = { label: "Table", sort: "name", cell: nameCell };
const COLUMNS = [
  NAME_COLUMN,
  { label: "Health", sort: "health_status", cell: stateBadge },
  { label: "Rows", sort: "total_records", style: ".number.wide-only", cell: (row) => compact(row.total_records) },
  { label: "Files", sort: "data_file_count", style: ".number.wide-only", cell: (row) => number(row.data_file_count) },
  {
    label: "Compactable",
    sort: "compactable_small_file_pct",
    style: ".number.widest-only",
    cell: (row) => percent(row.compactable_small_file_pct),
  },
  { label: "Size", sort: "total_data_size_bytes", style: ".number", cell: sizeCell },
  {
    label: "Deletes",
    sort: "delete_file_count",
    style: ".number.widest-only",
    cell: (row) => number(row.delete_file_count),
  },
  {
    label: "Manifests",
    sort: "manifest_count",
    style: ".number.widest-only",
    cell: (row) => number(row.manifest_count),
  },
  { label: "Data age", sort: "hours_since_last_data_commit", style: ".number.wide-only", cell: dataAge },
];

const sorting = ({ filters }) => ({
  sort: filters.sort || (filters.idle_days ? "idle_bytes" : "health_status"),
  order: filters.order || "desc",
});

export const filtersOf = ({ filters: { state, database, search, issue, owner, idle_days } }) => ({
  state,
  database,
  search,
  issue,
  owner,
  idle_days,
});
export const loadTables = (page) =>
  get("tables", { ...filtersOf(page), ...sorting(page), offset: offsetOf(page), limit: PAGE_SIZE });

export async function tableList(page, reply, databases, counts) {
  const noTables = Object.fromEntries(databases.map(({ database }) => [database, 0]));
  const counting = (name, label, anyLabel, values, wording) =>
    select(page, name, label, countedChoices(anyLabel, values, page.filters[name], wording));
  const columns = reply.idle ? [NAME_COLUMN, ...IDLE_COLUMNS] : COLUMNS;
  return card(
    "Tables",
    counted(reply.total_count, "table"),
    h(
      "div.filters.row",
      { role: "search" },
      textBox(page, "search", "Search tables"),
      counting("database", "Database", "All databases", { ...noTables, ...counts.databases }),
      counting("state", "State", "Any state", counts.states, (state) => STATES[state]?.label ?? words(state)),
      counting("issue", "Issue", "Any issue", counts.issues, words),
      ownerFilter(page, counts, true),
      idleFilter(page),
    ),
    reply.idle && idleTotal(reply.idle),
    reply.tables.length
      ? grid(columns, reply.tables, tablePath, (column) => sortHeading(page, column, sorting(page)))
      : await whyEmpty(page, databases.length),
    pager(page, { size: PAGE_SIZE, shown: reply.tables.length, total: reply.total_count, next: reply.next_offset }),
  );
}

async function whyEmpty(page, databaseCount) {
  if (!databaseCount) return empty("No tables yet. They appear as the first cycle lists the catalog.");
  return (await unknownFilter(page)) ?? nothing(page, "No table matches.");
}

function nameCell(row) {
  const isOutdated = row.health_status && (row.last_error || row.stale);
  return [
    tableLink(row),
    h(
      "p.small",
      {},
      row.owner && h("span.quiet", {}, ownerLink(row.owner)),
      row.issue_count > 0 && [row.owner && " · ", commas(row.issue_codes.map(issueLink))],
    ),
    row.last_error && h("p.small.wrap", {}, row.last_error),
    isOutdated && h("p.muted.small", {}, `Last good reading: ${row.health_status}, `, time(row.collected_at)),
  ];
}

/** The time since the last data commit. The stored age is as of the collection, so the time since then is added. */
function dataAge({ hours_since_last_data_commit: hours, collected_at }) {
  return hours == null
    ? number(null)
    : duration(Math.max(90, 3600 * hours + (Date.now() - Date.parse(collected_at)) / 1000));
}

function sizeCell(row) {
  return [
    bytes(row.total_data_size_bytes),
    row.data_file_count != null && h("p.muted.small.narrow-only", {}, counted(row.data_file_count, "file")),
  ];
}

/** A table's badge. If its collection is failing or out of date, that is shown in place of its last health. */
export function stateBadge({ last_error, stale, health_status }) {
  if (last_error) return badge("Failing", "failed");
  if (!health_status) return badge("Pending", "stale");
  return stale ? badge(STATES.stale.label, "stale") : badge(health_status);
}
