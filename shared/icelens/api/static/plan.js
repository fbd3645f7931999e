// The maintenance plan, with statements to copy.

import { h } from "./dom.js";
import { bytes, moment, number, sentence, words } from "./format.js";
import { announce } from "./page.js";
import { banner, card, choices, grid, select } from "./parts.js";

export const ACTIONS = ["expire_snapshots", "remove_orphan_files", "rewrite_data_files", "rewrite_position_delete_files", "rewrite_manifests"];

export const engineSelect = (page) => select(page, "engine", "Engine", choices("The table's engine", ["spark", "trino", "athena"], sentence));
export const caveats = (advice) => advice.caveats.map((caveat) => banner("info", "Note.", caveat));

export function plan(page, advice, source) {
  if (!advice) return h("p.state.stack.tight.loading", { role: "status" }, "Planning…");
  if (!advice.plan) return banner("failed", "There is no plan.", sentence(advice.error));
  const others = Object.entries(advice.plan).filter(([action]) => !advice.recommended_actions.includes(action));
  const { next_due_at } = advice.history;
  return card("Maintenance plan", source,
    h("div.padded.stack.tight", {},
      h("div.row.apart", {}, h("span.muted", {}, `${sentence(advice.engine)} SQL, in the order to run it`), engineSelect(page)),
      advice.policy.problems.map((problem) => banner("warning", `${problem.property} = ${problem.value}`, `cannot be understood: ${problem.message}.`)),
      advice.skip_reasons.length > 0 && banner("info", "Nothing to run now.", advice.summary),
      next_due_at && banner("info", "Cadence.", `More is due on ${moment(next_due_at)}.`),
      caveats(advice)),
    h("ul.list", {},
      steps(advice),
      others.map(([action, { reason, summary }]) =>
        h("li", {}, h("h3.muted", {}, words(action)), h("p.muted.wrap", {}, reason ?? `Would help: ${summary}`)))));
}

export const steps = (advice) => advice.statements.map(({ action, sql }, index) =>
  h("li.stack.tight", {},
    h("div.row.apart", {},
      h("h3.row", {}, h("span.step", {}, index + 1), words(action)),
      h("button", { onclick: copy, "aria-label": `Copy the statement: ${words(action)}` }, "Copy")),
    h("p.wrap", {}, advice.plan[action].summary),
    h("pre", { tabindex: 0 }, `${sql};`)));

async function copy({ currentTarget: button }) {
  const code = button.closest("li").querySelector("pre");
  try {
    await navigator.clipboard.writeText(code.textContent);
    announce("Copied");
  } catch {
    getSelection().selectAllChildren(code);
    announce("Selected");
  }
}

export function partitions(advice, source) {
  const rows = advice?.plan?.rewrite_data_files.top_partitions ?? [];
  return rows.length > 0 && card("Partitions that need work", source, grid([
    { label: "Partition", cell: (row) => h("span.wrap", {}, row.partition) },
    { label: "Size", style: ".number", cell: (row) => bytes(row.input_bytes) },
    { label: "Files", style: ".number", cell: (row) => `${number(row.input_file_count)} → ${number(row.estimated_output_file_count)}` },
  ], rows));
}
