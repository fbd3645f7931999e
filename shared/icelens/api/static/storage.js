// Where a table's bytes are, and what frees each part.

import { h } from "./dom.js";
import { bytes, counted, dollars, sentence } from "./format.js";
import { card, details, empty, grid, meter, time } from "./parts.js";

const REF_COLUMNS = [
  { label: "Tag or branch", cell: (ref) => [h("span.wrap", {}, ref.name), h("p.muted.small", {}, counted(ref.held_snapshot_count, "snapshot"))] },
  { label: "Holds alone", style: ".number", cell: (ref) => bytes(ref.held_bytes) },
];

export function storage(figures, advice) {
  if (!figures?.live) return card("Storage", null, empty(figures?.error ? sentence(figures.error) : "The table has not been accounted yet."));
  const { live, history, pinned, stored_bytes, audit } = figures;
  const orphaned = figures.orphan_bytes ?? 0;
  const parts = [
    ["Live", "healthy", live.bytes, "The current snapshot's files."],
    ["History", "info", history.bytes - pinned.bytes, "Freed by expiring snapshots, once they are past retention."],
    ["Pinned", "failed", pinned.bytes, "Freed by dropping the tags and branches, and then expiring."],
    ["Metadata", "stale", stored_bytes - live.bytes - history.bytes - orphaned, "Shrinks with expiry, and when commits delete old metadata."],
    ["Orphaned", "warning", orphaned, "Freed by removing orphan files."],
  ].filter(([, , size]) => size > 0);
  const refs = advice?.plan?.expire_snapshots.holding_refs.filter((ref) => ref.held_bytes != null) ?? [];
  return card("Storage", ["Stored, accounted ", time(figures.accounted_at)],
    h("div.stack.tight.padded.thick", {},
      h("p", {}, h("strong", {}, bytes(stored_bytes)), `, for ${dollars(figures.usd_per_month)} a month; ${bytes(figures.reclaimable_bytes)} reclaimable`),
      meter(Object.fromEntries(parts.map(([, tone, size]) => [tone, size]))),
      parts.map(([label, tone, size, note]) =>
        h("div", {}, h("p.row.apart", {}, h(`span.key.${tone}`, {}, label), h("strong", {}, bytes(size))), h("p.muted.small", {}, note)))),
    refs.length > 0 && grid(REF_COLUMNS, refs),
    details({
      Audited: audit ? time(audit.audited_at) : figures.audit_error ?? "Not yet",
      Note: figures.notes.join(" "),
    }));
}
