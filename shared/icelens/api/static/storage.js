// Where a table's bytes are.

import { h } from "./dom.js";
import { bytes, counted, sentence } from "./format.js";
import { empty, time } from "./parts.js";

export function storage(figures) {
  if (!figures?.live) return empty(figures?.error ? sentence(figures.error) : "The table has not been accounted yet.");
  const amount = (each) => each && `${bytes(each.bytes)} in ${counted(each.file_count, "file")}`;
  const rows = {
    Stored: `${bytes(figures.stored_bytes)}, for $${figures.usd_per_month.toFixed(2)} a month`,
    Reclaimable: bytes(figures.reclaimable_bytes),
    Live: amount(figures.live),
    History: amount(figures.history),
    Manifests: amount(figures.metadata),
    Orphans: amount(figures.audit?.orphans),
    "Old metadata": amount(figures.audit?.old_metadata),
    Accounted: time(figures.accounted_at),
    Audited: figures.audit ? time(figures.audit.audited_at) : figures.audit_error ?? "Not yet",
    Note: figures.notes.join(" "),
  };
  return h("dl.details.padded", {}, Object.entries(rows).map(([label, value]) => (value ? [h("dt", {}, label), h("dd", {}, value)] : null)));
}
