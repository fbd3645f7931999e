// The cards of a table's page that show its status and its issues.

import { h } from "./dom.js";
import { bytes, compact, counted, moment, number, percent, roughly, sentence, words } from "./format.js";
import { DATA_ISSUES, historyButton } from "./history.js";
import { badge, commas, details, empty, issueLink, ownerLink, tableLink, tile, time } from "./parts.js";
import { remedyStatements } from "./statements.js";

// An issue often counts only a part of what another card counts, and then needs a name of its own.
const EVIDENCE_LABELS = {
  avg_compactable_file_size_bytes: "Their average size",
  compactable_small_file_count: "Worth merging",
  compactable_small_file_pct: "Share worth merging",
  dangling_delete_file_count: "Dangling position delete files",
  day_started_at: "The day from",
  delete_file_count: "Delete files that share a data file",
  delete_file_ratio: "Delete files per data file",
  expirable_snapshot_count: "Two days past retention",
  lapses_at: "The issue lapses",
  large_file_count: "Files to split",
  lookup_bytes: "A look-up reads",
  lookup_pct: "Share of them",
  lost_at: "Lost at",
  metadata_size_bytes: "metadata.json",
  orphan_bytes: "Removable orphans",
  overdue_bytes: "Overdue for expiry",
  partition_count: "Partitions of the current spec",
  pinned_bytes: "Kept with no end date",
  reclaimable_bytes: "Can be freed",
  snapshot_id: "Snapshot of the loss",
  unclustered_bytes: "In those partitions",
  way_back_snapshot_id: "Snapshot before the loss",
};
const IN_THE_TILES = ["data_file_count", "small_file_count", "manifest_count", "snapshot_count"];
const THRESHOLD = "threshold_";
const SOURCES = {
  accounting: "From the storage accounting ",
  audit: "From the audit ",
  neighbours: "From the other tables' last collection",
  service: "From AWS, which is asked once a day",
};

export const tiles = ({ files, derived, snapshot, manifests }) =>
  h(
    "div.tiles",
    {},
    tile("Data", bytes(files.total_data_size_bytes), `${compact(files.total_records)} rows`),
    tile(
      "Data files",
      compact(files.data_file_count),
      files.data_file_count > 0 && `${bytes(files.avg_file_size_bytes)} on average`,
    ),
    tile(
      "Small files",
      compact(derived.small_file_count),
      `${number(derived.compactable_small_file_count)} compactable`,
    ),
    tile("Delete files", compact(files.delete_file_count), `${number(derived.dangling_delete_file_count)} dangling`),
    tile("Manifests", compact(manifests.manifest_count), bytes(manifests.total_manifest_size_bytes)),
    tile("Snapshots", compact(snapshot.snapshot_count), `${number(snapshot.expirable_snapshot_count)} past retention`),
  );

export function issue(
  { code, severity, message, evidence, muted, muted_until, source, observed_at, table_changed_since },
  advice,
) {
  const remedy = advice?.remedies?.find((each) => each.code === code);
  const isAboutData = DATA_ISSUES.includes(code);
  const figures = Object.entries(evidence).filter(
    ([key, value]) => value != null && !key.startsWith(THRESHOLD) && !IN_THE_TILES.includes(key),
  );
  const thresholds = Object.entries(evidence).filter(
    ([key, value]) =>
      key.startsWith(THRESHOLD) && typeof value === "number" && !(key === "threshold_count" && value === 1),
  );
  return h(
    "li.stack.tight",
    { key: code },
    h(
      "div.row",
      {},
      h("h3", {}, issueLink(code)),
      badge(sentence(severity)),
      muted && badge(muted_until ? `Muted until ${moment(muted_until)}` : "Muted", "stale"),
    ),
    source !== "metadata" &&
      h(
        "p.muted.small",
        {},
        SOURCES[source],
        observed_at && time(observed_at),
        ".",
        table_changed_since && " The table has changed since, so this may no longer hold.",
      ),
    h("p.wrap", {}, message),
    h("dl.evidence", {}, figures.map(figure)),
    // The thresholds of an issue about data are not those of its severity, and its message has the figures that count.
    isAboutData && h("p", {}, historyButton()),
    !isAboutData &&
      thresholds.length > 0 &&
      h("p.muted.small", {}, `The threshold for this severity is ${thresholds.map(threshold).join(" and ")}.`),
    remedy && h("p.wrap", {}, h("strong", {}, "Remedy. "), remedy.text),
    remedy && remedyStatements(remedy, advice),
  );
}

function formatOf(key) {
  if (key.endsWith("_bytes")) return bytes;
  return key.endsWith("_pct") ? percent : number;
}

function threshold([key, value]) {
  const text = formatOf(key)(value);
  return (
    { threshold_count: `a count of ${text}`, threshold_ratio: `a ratio of ${text}`, threshold_hours: `${text} hours` }[
      key
    ] ?? text
  );
}

/** A label made from a key of the evidence: "large_file_pct" gives "Large file share". */
const labelOf = (key) =>
  words(
    key
      .replace(/_count$/, "s")
      .replace(/_(bytes|at)$/, "")
      .replace(/_pct$/, " share")
      .replace(/^avg/, "average"),
  );

function figure([key, value]) {
  const label = EVIDENCE_LABELS[key] ?? labelOf(key);
  let text = typeof value === "number" ? formatOf(key)(value) : [value].flat().join(", ");
  if (key.endsWith("_at")) text = moment(value);
  if (key === "engine") text = sentence(value);
  if (key === "overlapping_tables") text = tableLinks(value);
  // The Details card already shows the last data commit.
  return key !== "last_data_commit_at" && h("div", {}, h("dt", {}, label), h("dd", {}, text));
}

const tableLinks = (names) =>
  commas(
    names.map((name) => {
      const dot = name.lastIndexOf(".");
      return tableLink({ database: name.slice(0, dot), table_name: name.slice(dot + 1) });
    }),
  );

export function writers(status) {
  if (!status.writers?.length) return empty("No writer is recorded.");
  return h(
    "ul.list",
    {},
    status.writers.map((writer) => {
      const figures = [
        counted(writer.commit_count, "commit"),
        writer.commits_per_hour != null && `about ${roughly(writer.commits_per_hour)} an hour`,
        writer.files_per_commit != null && `${counted(writer.files_per_commit, "file")} each`,
        writer.mean_file_size_bytes != null && `${bytes(writer.mean_file_size_bytes)} a file`,
      ];
      return h(
        "li",
        {},
        h(
          "div.row.apart",
          {},
          h("h3", {}, sentence(writer.engine), writer.streaming && ", streaming"),
          h("span.muted.small", {}, time(writer.last_commit_at)),
        ),
        writer.user && h("p.wrap", {}, "Last commit by ", h("strong", {}, writer.user)),
        writer.job && h("code.wrap", {}, writer.job),
        h("p.muted.small", {}, figures.filter(Boolean).join(" · ")),
      );
    }),
  );
}

export function tableDetails(
  { table, snapshot, partitions, storage, collected_at, partition_spec, sort_order },
  owner,
  advice,
) {
  // The ages were taken at the reading, and count from now.
  const age = (hours) => hours != null && time(new Date(Date.parse(collected_at) - hours * 3_600_000).toISOString());
  return details({
    Owner: owner && ownerLink(owner),
    Location: h("code", {}, table.location),
    "Tables inside its location": storage.overlapping_tables?.length > 0 && tableLinks(storage.overlapping_tables),
    "Also seen as": storage.same_table_as?.length > 0 && tableLinks(storage.same_table_as),
    "Format version": table.format_version,
    // The number would be rounded past 2^53.
    Snapshot: snapshot.current_snapshot_id_str ? h("code", {}, snapshot.current_snapshot_id_str) : "None",
    "Last commit": age(snapshot.hours_since_last_snapshot),
    "Last data commit": age(snapshot.hours_since_last_data_commit),
    "Oldest snapshot": age(snapshot.oldest_snapshot_age_hours),
    Partitions: partitions.partition_count == null ? "Not partitioned" : number(partitions.partition_count),
    "Partitioned by": partition_spec?.length > 0 && h("code", {}, partition_spec.join(", ")),
    "Sorted by": sort_order?.length > 0 && h("code", {}, sort_order.join(", ")),
    "Largest partition": partitions.largest_partition_pct != null && [
      h("code", {}, partitions.largest_partition),
      `, with ${percent(partitions.largest_partition_pct)} of the bytes`,
    ],
    "Most files in a partition":
      partitions.max_files_per_partition && counted(partitions.max_files_per_partition, "file"),
    "metadata.json": bytes(storage.metadata_size_bytes),
    Enrolled:
      advice?.policy?.enrolled != null && (advice.policy.enrolled ? "Yes" : "No, so no statement deletes its files"),
    "Managed by AWS": managed(advice?.policy?.managed_maintenance),
  });
}

function managed(found) {
  if (!found) return null;
  return found.actions ? found.actions.map(words).join(", ") || "Nothing" : `Unknown: ${found.error}`;
}
