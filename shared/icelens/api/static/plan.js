// The maintenance plan, with statements to copy.

import { h } from "./dom.js";
import { choices, select } from "./filters.js";
import { bytes, moment, number, sentence, wholeSentence, words } from "./format.js";
import { banner, card, grid } from "./parts.js";
import { copyAll, steps } from "./statements.js";

export const ACTIONS = [
  "expire_snapshots",
  "remove_orphan_files",
  "rewrite_data_files",
  "rewrite_position_delete_files",
  "rewrite_manifests",
];

export const engineSelect = (page) =>
  select(page, "engine", "Engine", choices("The table's engine", ["spark", "trino", "athena"], sentence));
export const caveats = (advice) => advice.caveats.map((caveat) => banner("info", "Note.", caveat));

export const noPlan = (advice) =>
  banner("failed", "There is no plan.", wholeSentence(advice.error), advice.isTemporary && " Trying again.");

export function plan(page, advice, source) {
  const header = (...more) =>
    h(
      "div.row.apart",
      {},
      h("span.muted", {}, advice?.plan && `${sentence(advice.engine)} SQL, in the order to run it`),
      h("span.row", {}, engineSelect(page), more),
    );
  if (!advice?.plan) {
    return card(
      "Maintenance plan",
      null,
      h(
        "div.padded.stack.tight",
        {},
        header(),
        advice ? noPlan(advice) : h("p.state.stack.tight.loading", { role: "status" }, "Planning…"),
      ),
    );
  }
  const others = Object.entries(advice.plan).filter(([action]) => !advice.recommended_actions.includes(action));
  const { next_due_at } = advice.history;
  const hasRemedySql = advice.remedies.some((remedy) => remedy.statements.length > 0);
  const hasStorageSql = advice.storage_remedies.some((remedy) => remedy.statements.length > 0);
  const runs = (action) => advice.recommended_actions.includes(action);
  const lacksItsExpiry =
    advice.statements.length > 0 &&
    (advice.awaits_enrolment || (runs("rewrite_data_files") && !runs("expire_snapshots")));
  return card(
    "Maintenance plan",
    source,
    h(
      "div.padded.stack.tight",
      {},
      header(copyAll(advice)),
      advice.policy.problems.map((problem) =>
        banner("warning", `${problem.property} = ${problem.value}`, wholeSentence(problem.message)),
      ),
      advice.skip_reasons.length > 0 &&
        banner(
          "info",
          "Nothing for a scheduler to run now.",
          advice.summary,
          hasRemedySql && " The remedies above have statements for a person to run.",
          !hasRemedySql && hasStorageSql && " “Free storage” below has statements for a person to run.",
        ),
      lacksItsExpiry && banner("info", "No expiry is among these statements.", advice.summary),
      next_due_at &&
        !advice.skip_reasons.includes("recent_success") &&
        banner(
          "info",
          "More work is waiting.",
          `The table was maintained recently, so the rest is due on ${moment(next_due_at)}.`,
        ),
      caveats(advice),
    ),
    h(
      "ul.list",
      {},
      steps(advice),
      others.map(([action, { reason, summary }]) =>
        h(
          "li",
          { key: `no ${action}` },
          h("h3.muted", {}, words(action)),
          h("p.muted.wrap", {}, reason ? summary : `Would help: ${summary}`),
        ),
      ),
    ),
  );
}

export function partitions(advice, source) {
  const rows = advice?.plan?.rewrite_data_files.top_partitions ?? [];
  return (
    rows.length > 0 &&
    card(
      "Partitions that need work",
      source,
      grid(
        [
          { label: "Partition", cell: (row) => h("span.wrap", {}, row.partition) },
          { label: "Size", style: ".number", cell: (row) => bytes(row.input_bytes) },
          {
            label: "Files",
            style: ".number",
            cell: (row) => `${number(row.input_file_count)} → ${number(row.estimated_output_file_count)}`,
          },
        ],
        rows,
        (row) => row.partition,
      ),
    )
  );
}
