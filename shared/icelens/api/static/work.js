// The tables with work due, the most worthwhile first, and below them those that need a person.

import { Advice, hasNothingToRun } from "./advice.js";
import { get, link, tablePath } from "./api.js";
import { h } from "./dom.js";
import { choices, databaseFilter, ownerFilter, select, unknownFilter } from "./filters.js";
import { bytes, counted, dollars, sentence, words } from "./format.js";
import {
  badge,
  banner,
  card,
  commas,
  empty,
  issueLink,
  notEnrolled,
  nothing,
  offsetOf,
  ownerLink,
  pager,
  tableLink,
  time,
  view,
} from "./parts.js";
import { ACTIONS, caveats, engineSelect, noPlan } from "./plan.js";
import { copyAll, steps } from "./statements.js";
import { TaskList, tasksBelow } from "./tasks.js";

const PAGE_SIZE = 25;
const SORTS = [
  ["", "Most worthwhile first"],
  ["files_removed", "Most files removed"],
  ["delete_files_removed", "Most delete files removed"],
  ["manifests_removed", "Most manifests removed"],
  ["bytes_freed", "Most bytes freed"],
];
const ABOUT_STALLS =
  "Stalled means that a table's work has been due for three cadences, which is three days by default, with no run. " +
  "A table that has never had a run stalls only if most others of its database, owner and engine are maintained. " +
  "For a weekly job, set ICELENS_MAINTENANCE_CADENCE_HOURS to 168, or the property icepack.maintenance_cadence_hours.";

export function workView() {
  // Statements are asked for when a row is opened, as the queue is only as new as the last cycle.
  const opened = new Map();
  const taskList = new TaskList();

  function item(page, row) {
    const key = tablePath(row);
    const { engine } = page.filters;
    const advice = opened.get(key)?.of(page, row);
    const isNoLongerDue = hasNothingToRun(advice) && advice.engine === row.engine;
    function toggle() {
      if (!opened.delete(key)) opened.set(key, new Advice());
      page.draw();
    }
    return h(
      "li.stack.tight",
      { key },
      h(
        "div.row.apart",
        {},
        h(
          "div.row",
          {},
          tableLink(row, engine),
          row.stalled && !isNoLongerDue && badge("Stalled", "critical"),
          row.owner && h("span.small.quiet", {}, ownerLink(row.owner)),
          row.due_since && !isNoLongerDue && h("span.small.muted", {}, "Became due ", time(row.due_since)),
        ),
        h(
          "button",
          {
            onclick: toggle,
            "aria-expanded": String(opened.has(key)),
            "aria-label": `Statements for ${row.database}.${row.table_name}`,
          },
          "Statements",
        ),
      ),
      expectedEffect(row, engine, advice),
      opened.has(key) && statements(advice, row),
    );
  }

  return view("Work", async (page) => {
    const { database, owner, action, stalled, sort } = page.filters;
    const [reply, tasks, counts, { states }] = await Promise.all([
      get("maintenance/queue", { database, owner, action, stalled, sort, limit: PAGE_SIZE, offset: offsetOf(page) }),
      taskList.load({ database, owner }),
      get("tables/counts"),
      get("tables/counts", { database, owner }),
    ]);
    if (!Object.keys(counts.databases).length) return empty("There are no tables yet.");
    const whyEmpty =
      !reply.queue.length &&
      ((await unknownFilter(page)) ?? nothing(page, describeEmptyQueue(action || stalled, tasks.total_count)));
    return [
      h("div.filters.bare.row", { key: "scope" }, databaseFilter(page, counts), ownerFilter(page, counts)),
      states.failing > 0 &&
        banner(
          "failed",
          `Failing: ${counted(states.failing, "table")}.`,
          "A table that cannot be read is in neither list. ",
          h("a", { href: link("", { database, owner, state: "failing" }) }, "See which"),
        ),
      states.stale > 0 &&
        banner("stale", `Out of date: ${counted(states.stale, "table")}.`, "Their work is as of their last reading."),
      notEnrolled(reply),
      !whyEmpty && tasksBelow(tasks),
      card(
        "Queue",
        `${counted(reply.total_count, "table")}, as last collected`,
        h(
          "div.filters.row",
          {},
          select(page, "action", "Action", choices("Any action", ACTIONS, words)),
          select(page, "stalled", "Stalled", [
            ["", "Stalled or not"],
            ["true", "Stalled only"],
          ]),
          select(page, "sort", "Order", SORTS),
          engineSelect(page),
        ),
        h("p.filters.small.muted", {}, ABOUT_STALLS),
        whyEmpty ||
          h(
            "ul.list",
            {},
            reply.queue.map((row) => item(page, row)),
          ),
        pager(page, { size: PAGE_SIZE, shown: reply.queue.length, total: reply.total_count, next: reply.next_offset }),
      ),
      taskList.draw(page, tasks),
    ];
  });
}

function describeEmptyQueue(isFiltered, taskCount) {
  const text = `No ${isFiltered ? "such work" : "work"} is due for a scheduler`;
  if (!taskCount) return `${text}.`;
  return `${text}, but ${counted(taskCount, "table")} below ${taskCount === 1 ? "needs" : "need"} a person.`;
}

/** What a row's work would do. An open row shows its statements' figures, which may be for another engine. */
function expectedEffect(row, engine, advice) {
  if (advice) return advice.plan && figures({ ...advice, actions: advice.recommended_actions });
  if (!engine || engine.toLowerCase() === row.engine) return figures(row);
  return h(
    "p.muted.small",
    {},
    `It is queued for ${sentence(row.engine)}. Open the statements to see what ${sentence(engine)} would do.`,
  );
}

function figures({ actions, cures, gain, cost }) {
  const gains = [
    gain.files_removed > 0 && counted(gain.files_removed, "file"),
    gain.delete_files_removed > 0 && counted(gain.delete_files_removed, "delete file"),
    gain.manifests_removed > 0 && counted(gain.manifests_removed, "manifest"),
    gain.bytes_freed > 0 && `${bytes(gain.bytes_freed)} (saves ${dollars(gain.usd_per_month)} a month)`,
  ].filter(Boolean);
  const rows = {
    Actions: actions.map(words).join(", ") || "None",
    Removes: gains.join(", ") || "–",
    Rewrites: cost.bytes_rewritten ? bytes(cost.bytes_rewritten) : "Nothing",
    Fixes: cures.length ? commas(cures.map(issueLink)) : "–",
  };
  return h(
    "dl.evidence.aligned",
    {},
    Object.entries(rows).map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );
}

function statements(advice, row) {
  if (!advice) return h("p.muted", { role: "status" }, "Asking the catalog…");
  if (advice.error) return noPlan(advice);
  const whyNone = advice.engine === row.engine ? "Nothing to run now." : `No SQL for ${sentence(advice.engine)}.`;
  return h(
    "div.stack.tight",
    { key: "statements" },
    h(
      "div.row.apart",
      {},
      h("p.muted.small", {}, `${sentence(advice.engine)} SQL, planned `, time(advice.evaluated_at)),
      copyAll(advice),
    ),
    caveats(advice),
    advice.statements.length
      ? h("ul.list.inset", { key: "steps" }, steps(advice))
      : banner("info", whyNone, advice.summary),
  );
}
