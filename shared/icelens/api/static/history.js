// What happened to a table: its rows over time, the changes to its columns, and its commits. It is a live read.

import { LIVE_LIFE_MS, query, tablePath } from "./api.js";
import { commitLine, rollbackPanel } from "./commits.js";
import { h } from "./dom.js";
import { compact, counted, moment, number, wholeSentence } from "./format.js";
import { banner, card, empty, pageButtons, time } from "./parts.js";
import { Reading } from "./reading.js";
import { schemaChanges } from "./schema-changes.js";
import { timeAxis } from "./time-axis.js";

const PAGE_SIZE = 10;

/** The issues that are about a table's data, and that its history explains. */
export const DATA_ISSUES = ["rows_lost", "unusual_volume"];

/** A button that moves to the History card of the same page. A link cannot, because the fragment names the view. */
export function historyButton() {
  function onclick() {
    const heading = document.getElementById("history");
    heading.scrollIntoView();
    heading.focus();
  }
  return h("button", { onclick }, "See the commits");
}

/** The card that shows a table's history. It reads it again only if asked to, or if the table is known to have moved. */
export class HistoryCard {
  #path;
  #reading = new Reading();
  #asked;
  #offset = 0;
  #removalsOnly = false;
  #askedPage;
  #shownPage; // the page that the reply is of, which stays up while another is read
  #openId;
  #cursor = { time: null };

  constructor(name) {
    this.#path = `${tablePath(name)}/history`;
  }

  /** Has the next draw read the history again. */
  forget() {
    this.#asked = null;
  }

  /** `version` changes when the table does. `loss` is the evidence of its rows_lost issue, if it has that. */
  draw(page, version, loss) {
    if (!this.#reading.isWaiting) this.#shownPage = this.#askedPage;
    this.#loadIfDue(page, version);
    const { reply, error, isWaiting, answeredAt } = this.#reading;
    const readAgain = () => {
      this.forget();
      page.draw();
    };
    const aside = h(
      "span.row",
      {},
      reply && h("span", {}, "Live, ", time(answeredAt)),
      h("button", { onclick: readAgain, "aria-busy": isWaiting && "true" }, isWaiting ? "Reading…" : "Read again"),
    );
    const element = card(
      "History",
      aside,
      error && h("div.padded", {}, banner("failed", "The history could not be read.", wholeSentence(error.message))),
      !reply && !error && h("p.state.stack.tight.loading", { role: "status" }, "Reading the history…"),
      reply && [rowChart(page, reply, this.#cursor), columnChanges(reply), this.#commits(page, reply, loss)],
    );
    Object.assign(element.querySelector("h2"), { id: "history", tabIndex: -1 });
    return element;
  }

  #loadIfDue(page, version) {
    const { engine } = page.filters;
    const url = this.#path + query({ limit: PAGE_SIZE, offset: this.#offset, removals: this.#removalsOnly, engine });
    const { reply, isWaiting, answeredAt } = this.#reading;
    // A rollback that was safe when it was read may no longer be, as after a column is dropped.
    const showsRollback = reply?.commits.some((commit) => commit.snapshot_id_str === this.#openId);
    const isTooOld = showsRollback && !isWaiting && Date.now() - Date.parse(answeredAt) > LIVE_LIFE_MS;
    const asked = `${url} ${version}`;
    if (asked === this.#asked && !isTooOld) return;
    this.#asked = asked;
    this.#askedPage = { offset: this.#offset, removalsOnly: this.#removalsOnly };
    this.#reading.load(page, url);
  }

  #commits(page, reply, loss) {
    const { offset, removalsOnly } = this.#shownPage;
    if (!reply.commit_count && !removalsOnly && !offset) return empty("The table has no commits.");
    const { isWaiting } = this.#reading;
    const go = (to) => {
      this.#offset = to;
      page.draw();
    };
    const onchange = (event) => {
      this.#removalsOnly = event.target.checked;
      go(0);
    };
    const line = (commit) => {
      const isOpen = commit.snapshot_id_str === this.#openId && !commit.is_current;
      return commitLine(commit, loss, isOpen && rollbackPanel(page, commit, reply, isWaiting), () => {
        this.#openId = isOpen ? null : commit.snapshot_id_str;
        page.draw();
      });
    };
    return [
      h(
        "div.padded.stack.tight",
        {},
        h(
          "div.row.apart",
          {},
          h("h3", {}, "Commits, newest first"),
          h(
            "label.row",
            {},
            h("input", { type: "checkbox", checked: this.#removalsOnly && "", onchange }),
            "Only removals",
          ),
        ),
        h(
          "p.muted.small",
          {},
          removalsOnly && "These are the commits that lowered the number of rows, and the one before each. ",
          "To undo a commit, roll back to the last good one before it. IceLens only shows the statement, and never runs it.",
        ),
      ),
      reply.commits.length
        ? h(isWaiting ? "ul.list.outdated" : "ul.list", {}, reply.commits.map(line))
        : noCommits(offset, go),
      pageButtons(
        { offset, size: PAGE_SIZE, shown: reply.commits.length, total: reply.commit_count, next: reply.next_offset },
        go,
      ),
    ];
  }
}

function noCommits(offset, go) {
  if (!offset) return empty("No commit is known to have lowered the number of rows.");
  return empty("These commits have expired. ", h("button", { onclick: () => go(0) }, "Show the newest"));
}

function rowChart(page, { rows_over_time: counts, commits }, cursor) {
  if (!counts.length) {
    return commits.length > 0 && h("p.padded.muted", {}, "There is no chart, because the commits do not count rows.");
  }
  const points = counts.map((count) => ({ ...count, time: Date.parse(count.at) }));
  const axis = timeAxis(page, points, cursor);
  const most = Math.max(...points.map((point) => point.row_count), 1);
  const untilNow = [...points, { ...points.at(-1), time: axis.end }];
  const { row_count: count, time: since } = axis.current;
  const newest = commits.find((commit) => commit.is_current);
  return h(
    "div.stack.padded.rows",
    {},
    points.length > 1 && axis.slider("Commit to show", counted(count, "row")),
    axis.figure(
      `Rows from ${moment(since)}`,
      number(count),
      [compact(most), "0"],
      axis.steps([untilNow], "row_count", most),
    ),
    axis.dates,
    newest?.total_records > points.at(-1).row_count &&
      h("p.muted.small", {}, "The chart leaves out rows that are marked as deleted. The totals below include them."),
  );
}

const columnChanges = ({ schema_changes: changes }) =>
  changes.length > 0 &&
  h("div.padded.stack.tight", {}, h("h3", {}, "Schema changes, newest first"), schemaChanges(changes));
