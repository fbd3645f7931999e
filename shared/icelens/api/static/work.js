// The tables with work due, the most worthwhile first.

import { LIVE_LIFE_MS, ask, get, query, tablePath } from "./api.js";
import { h } from "./dom.js";
import { bytes, counted, dollars, sentence, words } from "./format.js";
import { banner, card, choices, commas, issueLink, nothing, offsetOf, ownerLink, pager, select, tableLink, time, view } from "./parts.js";
import { ACTIONS, caveats, engineSelect, steps } from "./plan.js";

const PAGE_SIZE = 25;
const SORTS = [["", "Most worthwhile first"], ["files_removed", "Most files removed"], ["delete_files_removed", "Most delete files removed"], ["manifests_removed", "Most manifests removed"], ["bytes_freed", "Most bytes freed"]];

export function workView() {
  // Statements are asked for when a row is opened, as the queue is only as new as the last cycle.
  const advised = new Map();

  return view("Work", async (page) => {
    const { database, owner, action, sort, engine } = page.filters;
    const [reply, { databases }, counts] = await Promise.all([
      get("maintenance/queue", { database, owner, action, sort, limit: PAGE_SIZE, offset: offsetOf(page) }),
      get("databases"),
      get("tables/counts"),
    ]);
    for (const [url, advice] of advised) if (Date.now() - advice?.askedAt > LIVE_LIFE_MS) advised.delete(url);
    const unknown = databases.reduce((sum, { state_counts }) => sum + state_counts.failing + state_counts.stale, 0);

    function item(row) {
      const url = `${tablePath(row)}/maintenance/recommendation${query({ engine })}`;
      async function toggle() {
        if (!advised.delete(url)) {
          advised.set(url, null);
          page.draw();
          const advice = await ask(url).catch((error) => ({ error: error.message }));
          if (advised.has(url)) advised.set(url, { ...advice, askedAt: Date.now() });
        }
        page.draw();
      }
      return h("li.stack.tight", {},
        h("div.row.apart", {},
          h("div.row", {}, tableLink(row), row.owner && h("span.small.quiet", {}, ownerLink(row.owner))),
          h("button", { onclick: toggle, "aria-expanded": String(advised.has(url)), "aria-label": `Statements for ${row.database}.${row.table_name}` }, "Statements")),
        figures(row),
        advised.has(url) && statements(advised.get(url)));
    }

    const warning = unknown > 0 && banner("stale", `Failing or stale: ${counted(unknown, "table")}.`, "Their work is as of their last good reading.");
    return [warning, card("Queue", `${counted(reply.total_count, "table")}, as last collected`,
      h("div.filters.row", {},
        select(page, "database", "Database", choices("All databases", databases.map((row) => row.database))),
        select(page, "owner", "Owner", choices("Any owner", Object.keys(counts.owners))),
        select(page, "action", "Action", choices("Any action", ACTIONS, words)),
        select(page, "sort", "Order", SORTS),
        engineSelect(page)),
      reply.queue.length ? h("ul.list", {}, reply.queue.map(item)) : nothing(page, "No work is due."),
      pager(page, { size: PAGE_SIZE, shown: reply.queue.length, total: reply.total_count, next: reply.next_offset }))];
  });
}

function figures({ actions, cures, gain, cost }) {
  const gains = [
    gain.files_removed > 0 && counted(gain.files_removed, "file"),
    gain.delete_files_removed > 0 && counted(gain.delete_files_removed, "delete file"),
    gain.manifests_removed > 0 && counted(gain.manifests_removed, "manifest"),
    gain.bytes_freed > 0 && `${bytes(gain.bytes_freed)} (${dollars(gain.usd_per_month)} a month)`,
  ].filter(Boolean);
  const rows = {
    Actions: actions.map(words).join(", "),
    Removes: gains.join(", ") || "–",
    Rewrites: cost.bytes_rewritten ? bytes(cost.bytes_rewritten) : "Nothing",
    Cures: cures.length ? commas(cures.map((code) => issueLink(code))) : "–",
  };
  return h("dl.evidence.aligned", {}, Object.entries(rows).map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))));
}

function statements(advice) {
  if (!advice) return h("p.muted", { role: "status" }, "Asking the catalog…");
  if (advice.error) return banner("failed", "There is no plan.", sentence(advice.error));
  return h("div.stack.tight", {},
    h("p.muted.small", {}, `${sentence(advice.engine)} SQL, planned `, time(advice.evaluated_at)),
    caveats(advice),
    advice.statements.length ? h("ul.list.inset", {}, steps(advice)) : banner("info", "Nothing to run.", advice.summary));
}
