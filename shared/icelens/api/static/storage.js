// Where a table's bytes are, and what frees each part.

import { h } from "./dom.js";
import { bytes, dollars, number, sentence, words } from "./format.js";
import { banner, card, details, empty, grid, meter, time } from "./parts.js";
import { caveats } from "./plan.js";
import { remedyStatements } from "./statements.js";

const LISTED_GROUPS = 10;
const REMEDY_TITLES = {
  old_snapshots: "Old snapshots",
  orphans: "Orphans",
  old_metadata: "Old metadata files",
  refs: "Tags and branches",
};

/** The parts that add up to the stored bytes. */
export const PARTS = [
  { label: "Live", field: "live_bytes", tone: "healthy", note: "The current snapshot's files." },
  {
    label: "History",
    field: "history_bytes",
    tone: "info",
    note: "Freed by expiring snapshots, once they are past retention.",
  },
  {
    label: "Pinned",
    field: "pinned_bytes",
    tone: "failed",
    note: "Kept by tags and branches. No expiry frees it until they are dropped, or reach their end date.",
  },
  {
    label: "Metadata",
    field: "metadata_bytes",
    tone: "stale",
    note: "Shrinks with expiry, and when commits delete old metadata.",
  },
  {
    label: "Orphans",
    field: "orphan_bytes",
    tone: "warning",
    note: "Files that no snapshot needs, as an audit finds them. Those that are new, hidden or may be another table's are not reclaimable.",
  },
];

export const partsMeter = (parts, rest = 0) =>
  meter({ ...Object.fromEntries(PARTS.map(({ field, tone }) => [tone, parts[field]])), rest });

export const partList = (parts, title = (part) => part.label) =>
  PARTS.filter(({ field }) => parts[field] > 0).map((part) =>
    h(
      "div",
      { key: part.field },
      h(
        "p.row.apart.figure",
        {},
        h(`span.key.${part.tone}`, {}, title(part)),
        h("strong", {}, bytes(parts[part.field])),
      ),
      h("p.muted.small", {}, part.note),
    ),
  );

export function storage(figures, advice) {
  const failures = [
    figures?.error && banner("failed", "The latest storage accounting failed.", sentence(figures.error)),
    figures?.audit_error && banner("failed", "The latest audit failed.", sentence(figures.audit_error)),
  ];
  const { parts, audit } = figures ?? {};
  const hasDeadline = figures?.erasure.deadline_days != null;
  const changed = (source) => source.table_changed_since && ", before the table's last change";
  return card(
    "Storage",
    parts && ["Measured ", time(figures.accounted_at), changed(figures)],
    h(
      "div.stack.tight.padded.thick",
      {},
      failures,
      parts
        ? [
            h(
              "p",
              {},
              h("strong", {}, bytes(figures.stored_bytes)),
              `, which costs ${dollars(figures.usd_per_month)} a month`,
            ),
            partsMeter(parts),
            partList(parts),
          ]
        : !figures?.error && empty("The table's storage has not been measured yet."),
    ),
    parts && refs(advice?.plan?.expire_snapshots),
    figures &&
      details({
        Reclaimable: parts && bytes(figures.reclaimable_bytes),
        Audited: audit ? [time(audit.audited_at), changed(audit)] : "Not yet",
        "Erased before": hasDeadline && erasure(figures.erasure),
        Note: figures.notes.join(" "),
      }),
    figures &&
      !hasDeadline &&
      h(
        "details.padded",
        { key: "erasure" },
        h("summary", {}, "Are deleted rows gone?"),
        h("div.small", {}, "Erased before: ", erasure(figures.erasure)),
      ),
  );
}

/** The SQL with which a person frees each part of the storage, whether or not it raises an issue. */
export function storageRemedies(advice) {
  const remedies = advice?.storage_remedies ?? [];
  return (
    remedies.length > 0 &&
    card(
      "Free storage",
      "For a person to review and run",
      h(
        "ul.list",
        {},
        remedies.map((remedy) =>
          h(
            "li.stack.tight",
            { key: remedy.part },
            h("div.row.apart", {}, h("h3", {}, REMEDY_TITLES[remedy.part]), h("strong", {}, bytes(remedy.bytes))),
            h(
              "p.wrap",
              {},
              remedy.issue_code ? `See the remedy for “${words(remedy.issue_code)}”, above.` : remedy.text,
            ),
            caveats(remedy),
            !remedy.issue_code &&
              remedy.statements.length > 0 &&
              h("details", {}, h("summary", {}, "Show the SQL"), remedyStatements(remedy, advice)),
          ),
        ),
      ),
    )
  );
}

function erasure({ erased_before, reason, held_by, caveat }) {
  return [
    erased_before ? time(erased_before) : "Not shown",
    held_by.length > 0 &&
      h(
        "p.muted.small.wrap",
        {},
        `Later rows may be held by ${held_by.map((holder) => holder.description).join("; ")}.`,
      ),
    h("p.muted.small.wrap", {}, [reason, erased_before && caveat].filter(Boolean).join(" ")),
  ];
}

/** The tags and branches that keep old files. Those that share files have one row, as dropping one frees little. */
function refs(expiry) {
  const groups = expiry?.ref_groups?.slice(0, LISTED_GROUPS) ?? [];
  if (!groups.length) return null;
  const names = ({ names, ref_count }) => [
    h("span.wrap", {}, names.join(", "), ref_count > names.length && ` and ${number(ref_count - names.length)} more`),
    ref_count > 1 && h("p.muted.small", {}, "Together, as they share files"),
  ];
  return [
    grid(
      [
        { label: "Tag or branch", cell: names },
        { label: "Dropping frees", style: ".number", cell: (group) => bytes(group.held_bytes) },
      ],
      groups,
      (group) => JSON.stringify([group.names, group.ref_count]),
    ),
    expiry.all_refs_held_bytes > groups[0].held_bytes &&
      h("p.padded.muted.small", {}, `Dropping every tag and branch frees ${bytes(expiry.all_refs_held_bytes)}.`),
  ];
}
