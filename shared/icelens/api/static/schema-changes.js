// A list of changes to a table's columns.

import { h } from "./dom.js";
import { moment } from "./format.js";

const code = (text) => h("code", {}, text);

function phrase({ kind, column, before, after }) {
  if (kind === "renamed") return [code(before), " was renamed to ", code(after)];
  if (kind === "retyped") return [code(column), " was changed from ", code(before), " to ", code(after)];
  return [code(column), ` (${before ?? after}) was ${kind}`];
}

export const schemaChanges = (changes) =>
  h(
    "ul.scrolling.short",
    { "aria-label": "Changes to columns" },
    changes.map((change) =>
      h(
        "li.row.apart",
        {},
        h("span.wrap", {}, phrase(change)),
        change.first_written_at && h("span.muted.small", {}, `Before the commit of ${moment(change.first_written_at)}`),
      ),
    ),
  );
