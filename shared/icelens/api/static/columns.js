// Why a query is slow: what a look-up on each column reads, and what a filter reads. Both are live reads.

import { query, tablePath } from "./api.js";
import { h } from "./dom.js";
import { bytes, counted, number, percent, sentence, wholeSentence } from "./format.js";
import { banner, card, empty, grid, meter, time } from "./parts.js";
import { Reading } from "./reading.js";

const MOST_FILES_UNASKED = 20_000;
const FIRST_COLUMNS = 12;

/** The card that lists a table's columns, and explains what a filter reads. */
export class ColumnsCard {
  #path;
  #columns = new Reading();
  #scan = new Reading();
  #snapshotId;
  #askedWhere;
  #typedWhere;
  #showsAll = false;

  constructor(name) {
    this.#path = tablePath(name);
  }

  draw(page, status, isReadable) {
    const snapshotId = status.snapshot.current_snapshot_id_str;
    const hasMoved = snapshotId !== this.#snapshotId;
    this.#snapshotId = snapshotId;
    if (hasMoved && isReadable && status.files.data_file_count <= MOST_FILES_UNASKED) this.#loadColumns(page);
    const where = page.filters.where ?? "";
    if (where !== this.#askedWhere) this.#explain(page, where);
    const { reply } = this.#columns;
    return card(
      "Columns",
      reply && ["Live, ", time(reply.collected_at)],
      this.#list(page),
      this.#filterBox(page),
      this.#explanation(),
    );
  }

  #loadColumns(page) {
    this.#columns.load(page, `${this.#path}/columns`);
  }

  #explain(page, where) {
    this.#askedWhere = this.#typedWhere = where;
    if (where) this.#scan.load(page, `${this.#path}/explain${query({ where, engine: page.filters.engine })}`);
    else this.#scan = new Reading();
  }

  #list(page) {
    const { reply, error, isWaiting } = this.#columns;
    const onclick = () => {
      this.#loadColumns(page);
      page.draw();
    };
    if (!reply) {
      return h(
        "div.stack.tight.padded",
        {},
        error && !isWaiting && banner("failed", "The columns could not be read.", sentence(error.message)),
        h(
          "p",
          {},
          h(
            "button",
            { onclick, "aria-busy": isWaiting && "true" },
            isWaiting ? "Reading the columns…" : "Read the columns",
          ),
        ),
      );
    }
    if (!reply.data_file_count) return empty("The table has no data files.");
    const hiddenCount = this.#showsAll ? 0 : Math.max(0, reply.columns.length - FIRST_COLUMNS);
    const showAll = () => {
      this.#showsAll = true;
      page.draw();
    };
    return [
      grid(COLUMNS, reply.columns.slice(0, reply.columns.length - hiddenCount), (column) => column.name),
      hiddenCount > 0 &&
        h("p.padded", {}, h("button", { onclick: showAll }, `Show ${counted(hiddenCount, "more column")}`)),
    ];
  }

  #filterBox(page) {
    const onsubmit = (event) => {
      event.preventDefault();
      const where = this.#typedWhere.trim();
      this.#askedWhere = null; // so that the same filter is asked again
      if (where === (page.filters.where ?? "")) page.draw();
      else page.change({ where });
    };
    const { isWaiting } = this.#scan;
    return h(
      "form.row.filters.explain",
      { onsubmit },
      h("input", {
        "aria-label": "A query's filter",
        placeholder: "A query's filter, such as id = 42",
        spellcheck: "false",
        autocomplete: "off",
        value: this.#typedWhere,
        oninput: (event) => (this.#typedWhere = event.target.value),
      }),
      h("button", { "aria-busy": isWaiting && "true" }, isWaiting ? "Explaining…" : "Explain"),
    );
  }

  #explanation() {
    const { reply, error, isWaiting } = this.#scan;
    if (isWaiting || !(reply || error)) return null;
    if (error)
      return h("div.padded", {}, banner("failed", "The filter was not explained.", wholeSentence(error.message)));
    const steps = [
      ["In the table", reply.total],
      ["After skipping by partition", reply.after_partitions],
      ["After skipping by bounds", reply.read],
    ];
    const most = Math.max(...steps.map(([, files]) => files.data_bytes));
    return h(
      "div.stack.tight.padded",
      { role: "status" },
      h("p.wrap", {}, h("strong", {}, reply.summary), " ", h("span.muted.small", {}, time(reply.collected_at))),
      steps.map(([label, files]) =>
        h(
          "div",
          {},
          h("p.row.apart.small", {}, h("span.muted", {}, label), h("span", {}, amount(files))),
          files.data_bytes != null && meter({ info: files.data_bytes, rest: most - files.data_bytes }),
        ),
      ),
      reply.read.delete_file_count > 0 &&
        h("p.small", {}, `It also opens ${counted(reply.read.delete_file_count, "delete file")}.`),
      reply.findings.map(({ message, remedy }) => h("p.wrap", {}, h("strong", {}, message), " ", remedy)),
      reply.notes.map((note) => h("p.muted.small", {}, note)),
    );
  }
}

const amount = ({ data_file_count: count, data_bytes: size }) =>
  [count != null && counted(count, "file"), size != null && bytes(size)].filter(Boolean).join(", ") || "Unknown";

const COLUMNS = [
  { label: "Column", cell: (column) => [h("span.name", {}, column.name), h("p.muted.small.wrap", {}, about(column))] },
  {
    label: "A look-up reads",
    style: ".number.lookup",
    cell: ({ lookup_pct: share }) => [percent(share), meter({ info: share, rest: 100 - share })],
  },
];

const about = (column) =>
  [
    column.type,
    column.size_bytes > 0 && bytes(column.size_bytes),
    column.null_count > 0 && `${number(column.null_count)} null`,
    column.files_without_bounds > 0 && `no bounds in ${counted(column.files_without_bounds, "file")}`,
  ]
    .filter(Boolean)
    .join(" · ");
