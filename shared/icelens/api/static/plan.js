// The maintenance plan, with statements to copy.

import { h } from "./dom.js";
import { bytes, number, sentence, words } from "./format.js";
import { banner, card, time } from "./parts.js";

export function plan(advice, status) {
  if (!advice.plan) return banner("failed", "There is no plan.", sentence(advice.error));
  const isSkipped = advice.skip_reasons.length > 0;
  const others = Object.entries(advice.plan).filter(([action]) => !advice.recommended_actions.includes(action));
  const isOlder = advice.status_collected_at < status.collected_at;
  return [
    advice.policy.problems.map((problem) => banner("warning", `${problem.property} = ${problem.value}`, `cannot be understood: ${problem.message}.`)),
    advice.remedies.length > 0 && card("Remedies", null, h("ul.list", {}, advice.remedies.map(remedy))),
    card("Maintenance plan", isOlder ? ["From the collection ", time(advice.status_collected_at)] : !isSkipped && `${sentence(advice.engine)} SQL, in the order to run it`,
      isSkipped && h("div.padded", {}, banner("info", "Nothing to run.", advice.summary)),
      advice.caveats.length > 0 && h("div.padded.stack.tight", {}, advice.caveats.map((caveat) => banner("info", "Note.", caveat))),
      h("ul.list", {},
        advice.statements.map((statement, index) => step(statement, index, advice.plan[statement.action])),
        others.map(([action, { reason, summary }]) =>
          h("li", {}, h("h3.muted", {}, words(action)), h("p.muted.wrap", {}, reason ?? `Would help: ${summary}`))))),
  ];
}

function remedy({ code, text, sql }) {
  return h("li.stack.tight", {}, h("h3", {}, words(code)), h("p.wrap", {}, text), sql && h("pre", { tabindex: 0 }, `${sql};`));
}

function step({ action, sql }, index, prediction) {
  const code = h("pre", { tabindex: 0 }, `${sql};`);
  async function copy({ currentTarget: button }) {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  }
  return h("li.stack.tight", {},
    h("div.row.apart", {},
      h("h3.row", {}, h("span.step", {}, index + 1), words(action)),
      h("button", { onclick: copy, "aria-label": `Copy the statement: ${words(action)}` }, "Copy")),
    h("p.wrap", {}, prediction.summary),
    code);
}

export function partitions(advice) {
  const rows = advice?.plan?.rewrite_data_files.top_partitions ?? [];
  return rows.length > 0 && card("Partitions that need work", null,
    h("table", {},
      h("thead", {}, h("tr", {}, h("th", {}, "Partition"), h("th.number", {}, "Size"), h("th.number", {}, "Files"))),
      h("tbody", {}, rows.map((row) => h("tr", {},
        h("td.wrap", {}, row.partition),
        h("td.number", {}, bytes(row.input_bytes)),
        h("td.number", {}, `${number(row.input_file_count)} → ${number(row.estimated_output_file_count)}`))))));
}
