// The tables that need a person, because no scheduler will do their work. Each table's own page has the SQL.

import { get, tablePath } from "./api.js";
import { h } from "./dom.js";
import { bytes, counted, dollars, sentence } from "./format.js";
import { badge, banner, card, empty, issueLink, ownerLink, pageButtons, tableLink } from "./parts.js";

const PAGE_SIZE = 10;
const KINDS = {
  remedy: "By hand",
  blocked: "Blocked",
  not_enrolled: "Not enrolled",
  maintenance_off: "Maintenance is off",
};

/** One page of the list. It turns apart from the queue above it, and starts again when the filters change. */
export class TaskList {
  #offset = 0;
  #scope;

  async load({ database, owner }) {
    const scope = JSON.stringify([database, owner]);
    if (scope !== this.#scope) this.#offset = 0;
    this.#scope = scope;
    const offset = this.#offset;
    const reply = await get("maintenance/tasks", { database, owner, limit: PAGE_SIZE, offset });
    if (reply.tables.length || !offset) return { ...reply, offset };
    this.#offset = 0; // the list has become shorter
    return this.load({ database, owner });
  }

  draw(page, { tables, total_count: total, next_offset: next, offset }) {
    const goTo = async (to) => {
      this.#offset = to;
      await page.draw();
      showTasks();
    };
    return h(
      "div",
      { id: "tasks", key: "tasks" },
      card(
        "Needs a person",
        total > 0 && `${counted(total, "table")}: critical first, then the largest gain. A table's page has its SQL.`,
        total ? h("ul.list", {}, tables.map(tableItem)) : empty("No table that could be read needs a person."),
        pageButtons({ offset, size: PAGE_SIZE, shown: tables.length, total, next }, goTo),
      ),
    );
  }
}

const showTasks = () => document.querySelector("#tasks")?.scrollIntoView();

/** The banner that points to the list, for when the queue pushes it out of sight. */
export const tasksBelow = ({ total_count: total }) =>
  total > 0 &&
  banner(
    "info",
    `Needs a person: ${counted(total, "table")}.`,
    "No scheduler will do that work. ",
    h("button", { onclick: showTasks }, "Go to the list"),
  );

const tableItem = (row) =>
  h(
    "li.stack.tight",
    { key: tablePath(row) },
    h(
      "div.row.apart",
      {},
      h(
        "div.row",
        {},
        tableLink(row),
        row.health_status !== "Healthy" && badge(row.health_status),
        row.owner && h("span.small.quiet", {}, ownerLink(row.owner)),
      ),
      row.bytes_freed > 0 &&
        h("strong", {}, `Frees ${bytes(row.bytes_freed)} (saves ${dollars(row.usd_per_month)} a month)`),
    ),
    row.tasks.map(taskItem),
  );

const taskItem = ({ kind, code, problem, reason, files_removed: fileCount }) =>
  h(
    "div",
    {},
    h(
      "p.wrap",
      {},
      h("strong", {}, `${KINDS[kind] ?? sentence(kind)}. `),
      problem,
      fileCount > 0 && ` The work would remove ${counted(fileCount, "file")}.`,
      code && [" (", issueLink(code), ")"],
    ),
    h("p.wrap.muted", {}, reason),
  );
