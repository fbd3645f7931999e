// One commit in the History card, and the rollback to the snapshot that it made.

import { h } from "./dom.js";
import { counted, exactMoment, number, sentence } from "./format.js";
import { badge, banner } from "./parts.js";
import { caveats, engineSelect } from "./plan.js";
import { statementList } from "./statements.js";

/** A commit's line. `loss` is the evidence of the table's rows_lost issue, and `panel` its rollback, if that is open. */
export function commitLine(commit, loss, panel, onclick) {
  const id = commit.snapshot_id_str;
  const action = commit.rollback_sql ? "Roll back to here" : "Why no rollback";
  return h(
    "li.commit",
    { key: id, "aria-current": Boolean(panel) && "true" },
    h(
      "div",
      {},
      h(
        "p.row",
        {},
        h("span.name", {}, exactMoment(commit.committed_at)),
        h("span.wrap", {}, commit.operation ?? "unknown operation"),
        commit.is_current && badge("Current", "info"),
        commit.is_undone && badge("Undone", "stale"),
        !commit.was_current && badge("Passed over", "stale"),
        id === loss?.snapshot_id && badge("The loss", "critical"),
        id === loss?.way_back_snapshot_id && badge("Before the loss", "healthy"),
      ),
      h("p.small.wrap", {}, writer(commit.writer)),
      h("p.muted.small.wrap", {}, "Snapshot ", h("code", {}, id)),
    ),
    h(
      "div.number",
      {},
      h("p", {}, rowChange(commit)),
      commit.total_records != null && h("p.muted.small", {}, `${number(commit.total_records)} in all`),
    ),
    !commit.is_current &&
      h(
        "button",
        { onclick, "aria-expanded": String(Boolean(panel)), "aria-label": `${action}: snapshot ${id}` },
        `${action}…`,
      ),
    panel,
  );
}

function writer({ engine, user, job, app_id }) {
  return [
    user && [h("strong", {}, user), " in "],
    engine === "unknown" ? "Unknown writer" : sentence(engine),
    job && ` job ${job}`,
    app_id && app_id !== job && ` (${app_id})`,
  ];
}

function rowChange({ records_added: added, records_removed: removed }) {
  if (added === 0 && removed === 0) return h("span.muted", {}, "No row changed");
  const part = (selector, count, sign, verb) =>
    count !== 0 &&
    (count == null
      ? h("span.change.muted.small", {}, `Rows ${verb} unknown`)
      : h(selector, {}, `${sign}${counted(count, "row")}`));
  return [part("span.change", added, "+", "added"), part("strong.change.removed", removed, "−", "removed")];
}

/** The statement that makes a commit's snapshot current, or why there is none. An outdated one is not shown. */
export function rollbackPanel(page, commit, history, isOutdated) {
  const waiting = h("p.state.stack.tight.loading", { role: "status" }, "Reading the table…");
  const none = () => banner("warning", "There is no rollback to this snapshot.", commit.why_no_rollback);
  return h(
    "div.rollback.stack.tight",
    {},
    h("div.row", {}, h("span.muted", {}, `${sentence(history.engine)} SQL`), engineSelect(page)),
    isOutdated ? waiting : commit.rollback_sql ? rollback(commit, history) : none(),
  );
}

function rollback(commit, history) {
  const lostCount = commit.records_removed - commit.records_added;
  const effect = h(
    "p",
    {},
    "The table goes back to how it was ",
    h("strong", {}, "just after"),
    ` this commit of ${exactMoment(commit.committed_at)}. This commit is kept, and every later one is undone.`,
  );
  return [
    commit.is_undone &&
      banner("warning", "An earlier rollback undid this commit.", "A rollback to it brings its changes back."),
    lostCount > 0 &&
      banner(
        "warning",
        "This does not bring back the rows that this commit removed.",
        "For those, roll back to the snapshot before it.",
      ),
    statementList(`Roll back to snapshot ${commit.snapshot_id_str}`, commit.rollback_sql, effect),
    caveats(history),
  ];
}
