// The Changes view: tables whose health or schema changed, or that appeared, failed, recovered or were dropped.

import { get, link, tablePath } from "./api.js";
import { h } from "./dom.js";
import { databaseFilter, ownerFilter, select, textBox, unknownFilter } from "./filters.js";
import { words } from "./format.js";
import { badge, card, nothing, offsetOf, pager, tableLink, time, view } from "./parts.js";
import { WHY_STALLED } from "./runs.js";
import { schemaChanges } from "./schema-changes.js";

const PAGE_SIZE = 50;

const CHANGES_IN_A_MESSAGE = 5;
const KINDS = {
  new: ["New", "info"],
  failing: ["Failing", "failed"],
  recovered: ["Recovered", "info"],
  dropped: ["Dropped", "stale"],
  returned: ["Returned", "info"],
  recreated: ["Re-created", "info"],
  stalled: ["Stalled", "critical"],
  schema: ["Schema", "warning"],
};
const KIND_CHOICES = [
  ["all", "Any kind"],
  ["health", "Health"],
  ...Object.entries(KINDS).map(([kind, [label]]) => [kind, label]),
];

export const changesView = () =>
  view("Changes", async (page) => {
    const { table_name: typed, owner, kind } = page.filters;
    const [, typedDatabase, table_name] = (typed ?? "").match(/^(?:(.+)\.)?(.*)$/s);
    const database = page.filters.database || typedDatabase;
    const isContradiction = typedDatabase && typedDatabase !== database;
    const [reply, counts] = await Promise.all([
      get("health/changes", {
        database,
        table_name,
        owner,
        kind: kind || "all",
        limit: PAGE_SIZE,
        offset: offsetOf(page),
      }),
      get("tables/counts"),
    ]);
    const isFiltered = database || table_name || owner || (kind && kind !== "all");
    return card(
      "Recent changes",
      "Newest first",
      h(
        "div.filters.row",
        { role: "search" },
        textBox(page, "table_name", "Exact table name"),
        databaseFilter(page, counts),
        ownerFilter(page, counts),
        select(page, "kind", "Kind", KIND_CHOICES),
      ),
      (!isContradiction && changeList(reply.changes)) ||
        (await unknownFilter(page)) ||
        nothing(page, isFiltered ? "No change matches." : "No table has changed."),
      pager(page, { size: PAGE_SIZE, shown: reply.changes.length, next: reply.next_offset }),
    );
  });

export const changeList = (changes) => changes.length > 0 && h("ul.list", {}, changes.map(change));

function change(row) {
  const gained = row.issue_codes.filter((code) => !row.previous_issue_codes.includes(code));
  const cleared = row.previous_issue_codes.filter((code) => !row.issue_codes.includes(code));
  const isLapse = row.is_lapse;
  const ended = (code) => (isLapse && code === "rows_lost" ? "lapsed" : "cleared");
  const notes = [...gained.map(words), ...cleared.map((code) => `${words(code)} ${ended(code)}`)];
  const first = row.kind === "health" ? badge(row.previous_health_status) : badge(...KINDS[row.kind]);
  return h(
    "li.stack.tight",
    { key: row.id },
    h("div.row.apart", {}, tableLink(row), h("span.muted.small", {}, time(row.changed_at))),
    h(
      "div.row.small",
      {},
      first,
      (row.kind === "new" || (row.kind === "health" && row.health_status !== row.previous_health_status)) && [
        h("span.muted", { "aria-label": "became" }, "→"),
        // A lapse is no recovery, so it gets no green tick.
        isLapse && row.health_status === "Healthy" ? badge("Healthy", "stale") : badge(row.health_status),
      ],
      isLapse && badge("Rows still missing", "critical"),
      h("span.muted.wrap", {}, row.kind === "stalled" ? WHY_STALLED : (row.error ?? notes.join(", "))),
    ),
    row.message &&
      h(
        "p.small.wrap",
        {},
        row.message,
        " ",
        h("a", { href: link(tablePath(row), { show: "history" }) }, "See the history"),
      ),
    row.schema_changes.length > CHANGES_IN_A_MESSAGE && schemaChanges(row.schema_changes),
  );
}
