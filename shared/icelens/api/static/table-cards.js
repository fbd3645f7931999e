// What one reading of a table shows.

import { h } from "./dom.js";
import { bytes, compact, counted, moment, number, percent, sentence, words } from "./format.js";
import { badge, commas, details, empty, issueLink, ownerLink, tableLink, tile, time } from "./parts.js";

const EVIDENCE_LABELS = {
  threshold_count: "Threshold (count)",
  threshold_pct: "Threshold (share)",
  threshold_ratio: "Threshold (ratio)",
  threshold_bytes: "Threshold (size)",
  avg_compactable_file_size_bytes: "Average size",
  compactable_small_file_count: "Compactable",
  compactable_small_file_pct: "Compactable share",
};

export const tiles = ({ files, derived, snapshot, manifests }) => h("div.tiles", {},
  tile("Data", bytes(files.total_data_size_bytes), `${compact(files.total_records)} records`),
  tile("Data files", compact(files.data_file_count), files.data_file_count > 0 && `${bytes(files.avg_file_size_bytes)} on average`),
  tile("Small files", percent(derived.small_file_pct), `${number(derived.compactable_small_file_count)} compactable`),
  tile("Delete files", compact(files.delete_file_count), `${number(derived.dangling_delete_file_count)} dangling`),
  tile("Manifests", compact(manifests.manifest_count), bytes(manifests.total_manifest_size_bytes)),
  tile("Snapshots", compact(snapshot.snapshot_count), `${number(snapshot.expirable_snapshot_count)} past retention`));

export function issue({ code, severity, message, evidence, muted, muted_until }, advice) {
  const remedy = advice?.remedies?.find((each) => each.code === code);
  return h("li.stack.tight", {},
    h("div.row", {},
      h("h3", {}, issueLink(code)),
      badge(sentence(severity)),
      muted && badge(muted_until ? `Muted until ${moment(muted_until)}` : "Muted", "stale")),
    h("p.wrap", {}, message),
    h("dl.evidence", {}, Object.entries(evidence).map(figure)),
    remedy && h("p.wrap", {}, h("strong", {}, "Remedy. "), remedy.text),
    remedy?.sql && h("pre", { tabindex: 0 }, `${remedy.sql};`));
}

function figure([key, value]) {
  const label = EVIDENCE_LABELS[key] ?? words(key.replace(/_count$/, "s").replace(/_bytes$/, "").replace(/_pct$/, " share").replace(/^avg/, "average"));
  const format = key.endsWith("_bytes") ? bytes : key.endsWith("_pct") ? percent : number;
  const text = typeof value === "number" ? format(value) : [value].flat().join(", ");
  return h("div", {}, h("dt", {}, label), h("dd", {}, key === "overlapping_tables" ? tableLinks(value) : text));
}

const tableLinks = (names) => commas(names.map((name) => {
  const dot = name.lastIndexOf(".");
  return tableLink({ database: name.slice(0, dot), table_name: name.slice(dot + 1) });
}));

export function writers(status) {
  if (!status.writers?.length) return empty("No writer is recorded.");
  return h("ul.list", {}, status.writers.map((writer) => {
    const figures = [
      counted(writer.commit_count, "commit"),
      writer.commits_per_hour != null && `${number(writer.commits_per_hour)} an hour`,
      writer.files_per_commit != null && `${counted(writer.files_per_commit, "file")} each`,
      writer.mean_file_size_bytes != null && `${bytes(writer.mean_file_size_bytes)} a file`,
    ];
    return h("li", {},
      h("div.row.apart", {}, h("h3", {}, sentence(writer.engine), writer.streaming && ", streaming"), h("span.muted.small", {}, time(writer.last_commit_at))),
      writer.job && h("code.wrap", {}, writer.job),
      h("p.muted.small", {}, figures.filter(Boolean).join(" · ")));
  }));
}

export function tableDetails({ table, snapshot, partitions, storage, collected_at }, entry, advice) {
  // The ages were taken at the reading, and count from now.
  const age = (hours) => hours != null && time(new Date(Date.parse(collected_at) - hours * 3_600_000).toISOString());
  return details({
    Owner: entry?.owner && ownerLink(entry.owner),
    Location: h("code", {}, table.location),
    Encloses: storage.overlapping_tables?.length > 0 && tableLinks(storage.overlapping_tables),
    "Format version": table.format_version,
    // The number would be rounded past 2^53.
    Snapshot: snapshot.current_snapshot_id_str ? h("code", {}, snapshot.current_snapshot_id_str) : "None",
    "Last commit": age(snapshot.hours_since_last_snapshot),
    "Last data commit": age(snapshot.hours_since_last_data_commit),
    "Oldest snapshot": age(snapshot.oldest_snapshot_age_hours),
    Partitions: partitions.partition_count == null ? "Not partitioned" : number(partitions.partition_count),
    "Fullest partition": partitions.max_files_per_partition && counted(partitions.max_files_per_partition, "file"),
    Metadata: bytes(storage.metadata_size_bytes),
    "Managed by AWS": managed(advice?.policy?.managed_maintenance),
  });
}

function managed(found) {
  if (!found) return null;
  return found.actions ? found.actions.map(words).join(", ") || "Nothing" : `Unknown: ${found.error}`;
}
