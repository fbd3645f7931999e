// The Changes view: tables whose health changed, or that appeared, failed, recovered or were dropped.

import { get } from "./api.js";
import { h } from "./dom.js";
import { databaseFilter, ownerFilter, select, textBox, unknownFilter } from "./filters.js";
import { words } from "./format.js";
import { badge, card, nothing, offsetOf, pager, tableLink, time, view } from "./parts.js";
import { WHY_STALLED } from "./runs.js";

const PAGE_SIZE = 50;
const KINDS = {
  new: ["New", "info"],
  failing: ["Failing", "failed"],
  recovered: ["Recovered", "info"],
  dropped: ["Dropped", "stale"],
  returned: ["Returned", "info"],
  recreated: ["Re-created", "info"],
  stalled: ["Stalled", "critical"],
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
  const notes = [...gained.map(words), ...cleared.map((code) => `${words(code)} cleared`)];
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
        badge(row.health_status),
      ],
      h("span.muted.wrap", {}, row.kind === "stalled" ? WHY_STALLED : (row.error ?? notes.join(", "))),
    ),
  );
}
