// What maintenance has done, beside what was predicted.

import { tablePath } from "./api.js";
import { h } from "./dom.js";
import { bytes, counted, number, words } from "./format.js";
import { tableLink, time } from "./parts.js";

export const WHY_STALLED =
  "Its work has been due for three maintenance intervals, and nothing has run. Check the job that maintains it.";

const NOUNS = {
  rewrite_data_files: "file",
  rewrite_position_delete_files: "delete file",
  rewrite_manifests: "manifest",
};

export function runList(runs, namesTables) {
  return h(
    "ul.list",
    {},
    runs.map((run) =>
      h(
        "li",
        { key: `${tablePath(run)} ${run.action} ${run.finished_at}` },
        h(
          "div.row.apart",
          {},
          h("span.row", {}, namesTables && tableLink(run), h(namesTables ? "span" : "h3", {}, words(run.action))),
          h("span.muted.small", {}, time(run.finished_at)),
        ),
        h("p.small", {}, outcome(run.action, run) ?? "Its figures are not known."),
        run.predicted &&
          outcome(run.action, run.predicted) &&
          h("p.muted.small", {}, `Predicted: ${outcome(run.action, run.predicted)}`),
      ),
    ),
  );
}

function outcome(action, { files_removed, files_added, bytes_rewritten, bytes_freed }) {
  if (files_removed == null) return null;
  if (action === "expire_snapshots") return `${bytes(bytes_freed)} freed, in ${counted(files_removed, "file")}`;
  const rewritten = bytes_rewritten ? `, ${bytes(bytes_rewritten)} rewritten` : "";
  return `${counted(files_removed, NOUNS[action])} into ${number(files_added)}${rewritten}`;
}
