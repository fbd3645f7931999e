// SQL to copy. Every statement on every page is shown through here.

import { h } from "./dom.js";
import { sentence, words } from "./format.js";
import { announce } from "./page.js";
import { badge } from "./parts.js";

const script = (statements) => statements.map(({ sql }) => `${sql};`).join("\n");

/** One step for each action, with the checks and session settings that belong to it. */
export function steps({ statements, plan }) {
  const actions = [...new Set(statements.map(({ action }) => action))];
  return actions.map((action, index) =>
    block(
      action,
      [h("span.step", {}, index + 1), words(action)],
      words(action),
      script(statements.filter((each) => each.action === action)),
      h("p.wrap", {}, plan[action].summary),
    ),
  );
}

export const copyAll = ({ statements, table }) =>
  statements.length > 0 &&
  copyButton("Copy all", `Copy all statements for ${table.database}.${table.table_name}`, script(statements));

export const remedyStatements = (remedy, advice) =>
  remedy.statements.length > 0 &&
  h(
    "ul.list.inset",
    {},
    remedy.statements.map((each) =>
      block(
        each.summary,
        [
          h("span.wrap", {}, each.summary),
          each.deletes && badge("Deletes files", "critical"),
          each.engine !== advice.engine && badge(`In ${sentence(each.engine)}`, "info"),
        ],
        each.summary,
        script([each]),
      ),
    ),
  );

/** One statement that stands alone, with a title and a note. */
export const statementList = (title, sql, note) =>
  h("ul", {}, block(title, h("span.wrap", {}, title), title, script([{ sql }]), note));

const block = (key, title, name, sql, note) =>
  h(
    "li.stack.tight",
    { key },
    h("div.row.apart", {}, h("h3.row", {}, title), copyButton("Copy", `Copy the statement: ${name}`, sql)),
    note,
    h("pre", { tabindex: 0 }, sql),
  );

function copyButton(text, label, sql) {
  async function onclick({ currentTarget: button }) {
    try {
      await navigator.clipboard.writeText(sql);
      announce("Copied");
    } catch {
      const code = button.closest("li")?.querySelector("pre");
      const isShown = code?.textContent === sql;
      if (isShown) getSelection().selectAllChildren(code);
      announce(isShown ? "Selected" : "The browser does not allow copying. Select each statement instead.");
    }
  }
  return h("button", { key: label, onclick, "aria-label": label }, text);
}
