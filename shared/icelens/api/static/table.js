// One table: what is wrong, the evidence, and what to run.

import { get, query, tablePath } from "./api.js";
import { histogram, trends } from "./charts.js";
import { fill, h } from "./dom.js";
import { bytes, counted, duration, number, percent, sentence, words } from "./format.js";
import { badge, banner, card, empty, fullName, region, time } from "./parts.js";
import { partitions, plan } from "./plan.js";
import { storage } from "./storage.js";

const ALL_HISTORY = 1500;
const EVIDENCE_LABELS = {
  threshold_count: "Threshold (count)",
  threshold_pct: "Threshold (share)",
  threshold_ratio: "Threshold (ratio)",
  threshold_bytes: "Threshold (size)",
  avg_compactable_file_size_bytes: "Average size",
  compactable_small_file_count: "Compactable",
  compactable_small_file_pct: "Compactable share",
};

const unlessMissing = (error) => (error.status === 404 ? null : Promise.reject(error));

export function tableView(name) {
  const path = tablePath(name);
  const read = (suffix) => Promise.all([get(`${path}/status${suffix}`), get(`${path}/health${suffix}`)]);
  const notice = h("div.stack");
  const summary = h("p.row.muted");
  let live;

  const body = region(async () => {
    const facts = live ?? (await read("/cached").catch(unlessMissing));
    if (!facts) return neverCollected(name);
    const [status, health] = facts;
    fill(summary, badge(health.health_status), h("span", {}, live ? "Inspected " : "Collected ", time(status.collected_at)));
    return report(path, status, health);
  });

  async function inspect({ currentTarget: button }) {
    button.disabled = true;
    button.textContent = "Inspecting…";
    try {
      live = await read("");
      fill(notice);
      body.reload();
    } catch (error) {
      fill(notice, banner("failed", "The inspection failed.", sentence(error.message)));
    }
    button.disabled = false;
    button.textContent = "Inspect now";
  }

  return h("div.stack", {},
    h("div.row.apart", {},
      h("div.stack.tight", {},
        h("div", {},
          h("p.small.muted.wrap", {}, h("a", { href: "#/" }, "Fleet"), " / ", h("a", { href: `#/${query({ database: name.database })}` }, name.database)),
          h("h1", {}, fullName(name))),
        summary),
      h("button.primary", { onclick: inspect }, "Inspect now")),
    notice,
    body);
}

async function neverCollected({ database, table_name }) {
  const { tables } = await get("tables", { database, search: table_name });
  const row = tables.find((each) => each.table_name === table_name);
  if (row?.last_error) return banner("failed", "This table has never been collected.", sentence(row.last_error));
  return banner("info", row ? "This table is waiting for its first collection." : "This table is not in the inventory.", "Inspect it now to read it from the catalog.");
}

function report(path, status, health) {
  const advice = get(`${path}/maintenance/recommendation`);
  const history = async () => trends((await get(`${path}/health/history`, { limit: ALL_HISTORY })).history);
  return [
    status.last_error && banner("failed", "The latest collection failed.", sentence(status.last_error)),
    status.stale && banner("stale", "These figures are stale.", "They were collected ", time(status.collected_at), "."),
    status.collection.warnings.map((warning) => banner("info", "Note.", warning)),
    h("div.tiles", {}, tiles(status)),
    h("div.columns", {},
      h("div.stack", {},
        card("Issues", null, health.issues.length ? h("ul.list", {}, health.issues.map(issue)) : empty("Nothing is wrong with this table.")),
        region(async () => plan(await advice, status))),
      h("div.stack", {},
        card("File sizes", `Target ${bytes(status.derived.target_file_size_bytes)}`, histogram(status)),
        region(async () => partitions(await advice.catch(() => null))),
        card("Storage", null, region(async () => storage(await get(`${path}/storage`).catch(unlessMissing)))),
        card("Trends", "Up to 14 days", region(history)),
        card("Details", null, details(status)))),
  ];
}

function tiles({ files, derived, snapshot, manifests }) {
  return [
    ["Data", bytes(files.total_data_size_bytes), counted(files.total_records, "record")],
    ["Data files", number(files.data_file_count), files.data_file_count > 0 && `${bytes(files.avg_file_size_bytes)} on average`],
    ["Small files", percent(derived.small_file_pct), `${number(derived.compactable_small_file_count)} compactable`],
    ["Delete files", number(files.delete_file_count), `${number(derived.dangling_delete_file_count)} dangling`],
    ["Manifests", number(manifests.manifest_count), bytes(manifests.total_manifest_size_bytes)],
    ["Snapshots", number(snapshot.snapshot_count), `${number(snapshot.expirable_snapshot_count)} past retention`],
  ].map(([label, value, note]) => h("div.card.tile", {}, h("span.label", {}, label), h("span.value", {}, value), h("span.muted.small", {}, note)));
}

function issue({ code, severity, message, evidence, muted }) {
  const figure = ([key, value]) => {
    const label = EVIDENCE_LABELS[key] ?? words(key.replace(/_count$/, "s").replace(/_bytes$/, "").replace(/_pct$/, " share").replace(/^avg/, "average"));
    const format = key.endsWith("_bytes") ? bytes : key.endsWith("_pct") ? percent : number;
    return h("div", {}, h("dt", {}, label), h("dd", {}, typeof value === "number" ? format(value) : [value].flat().join(", ")));
  };
  return h("li.stack.tight", {},
    h("div.row", {}, h("h3", {}, words(code)), badge(sentence(severity)), muted && h("span.muted", {}, "Muted")),
    h("p.wrap", {}, message),
    h("dl.evidence", {}, Object.entries(evidence).map(figure)));
}

function details({ table, snapshot, partitions, storage }) {
  const age = (hours) => hours != null && (hours ? `${duration(hours * 3600)} ago` : "Minutes ago");
  const rows = {
    Location: h("code", {}, table.location),
    "Format version": table.format_version,
    // The number would be rounded past 2^53.
    Snapshot: snapshot.current_snapshot_id_str ? h("code", {}, snapshot.current_snapshot_id_str) : "None",
    "Last commit": age(snapshot.hours_since_last_snapshot),
    "Oldest snapshot": age(snapshot.oldest_snapshot_age_hours),
    Partitions: partitions.partition_count == null ? "Not partitioned" : number(partitions.partition_count),
    "Fullest partition": partitions.max_files_per_partition && counted(partitions.max_files_per_partition, "file"),
    Metadata: bytes(storage.metadata_size_bytes),
  };
  return h("dl.details.padded", {}, Object.entries(rows).map(([label, value]) => (value ? [h("dt", {}, label), h("dd", {}, value)] : null)));
}
