// What lies in the buckets outside every watched table.

import { get } from "./api.js";
import { h } from "./dom.js";
import { bytes, day, dollars, monthly, number, sentence } from "./format.js";
import { banner, card, empty, grid, nothing, offsetOf, sidePager, tile, time } from "./parts.js";

const PAGE_SIZE = 10;
const KINDS = { dropped_table: "Dropped table", other_format: "Another format", unknown: "Unknown" };

/** Fetches the page of folders that the link asks for. */
export const outsideOf = (page) => get("warehouse", { limit: PAGE_SIZE, offset: offsetOf(page, "folder_offset") });

export const outsideBanner = (note) => note && banner("info", "This may not be the whole bill.", note);

/** The bytes outside the tables, from a reply of /storage. With a filter, they are what those tables left behind. */
export function outsideTile({ total, outside_note, usd_per_gib_month }, { database, owner }) {
  const label = database || owner ? "Left by former tables" : "Outside the tables";
  const size = total.outside_bytes;
  if (size == null) return tile(label, bytes(size), "Not measured");
  return tile(label, bytes(size), `${outside_note ? "Partial; costs" : "Costs"} ${monthly(size, usd_per_gib_month)}`);
}

export function outsideCard(page, warehouse) {
  const { folders, folder_count, next_offset, walked_at, unlisted, notes } = warehouse;
  return card(
    "Outside the tables",
    walked_at && ["Largest first; listed ", time(walked_at)],
    folders.length ? grid(COLUMNS, folders, (row) => `${row.location} ${row.bytes}`) : noFolders(page, warehouse),
    sidePager(page, "folder_offset", {
      size: PAGE_SIZE,
      shown: folders.length,
      total: folder_count,
      next: next_offset,
    }),
    notes.length > 0 &&
      h(
        "div.stack.tight.padded.muted.small",
        {},
        unlisted.map(({ location, error }) => h("p.wrap", {}, h("strong", {}, location), ` ${sentence(error)}.`)),
        notes.map((note) => h("p.wrap", {}, note)),
      ),
  );
}

function noFolders(page, { folder_count, is_partial, bytes: size }) {
  if (folder_count) return nothing(page, "", "folder_offset");
  if (size == null) return empty("This has not been measured.");
  return empty(is_partial ? "Nothing was found in what could be listed." : "The buckets hold nothing but the tables.");
}

const atLeast = (row, figure) => (row.is_lower_bound ? `at least ${figure}` : figure);

function describe({ kind, table, file_count, metadata_location, location }) {
  const newest = metadata_location && `newest metadata file ${metadata_location.slice(location.length)}`;
  const parts = file_count == null ? [`Left by ${table}`, "not listed yet"] : [KINDS[kind], table, newest];
  return parts.filter(Boolean).join("; ");
}

const COLUMNS = [
  {
    label: "Folder",
    cell: (row) => [h("p.wrap", {}, row.location), h("p.muted.small.wrap", {}, describe(row))],
  },
  { label: "Files", style: ".number.roomy-only", cell: (row) => atLeast(row, number(row.file_count)) },
  {
    label: "Last written",
    style: ".number.roomy-only",
    cell: (row) => (row.last_written_at ? day(row.last_written_at) : "–"),
  },
  {
    label: "Size",
    style: ".number",
    cell: (row) => [
      atLeast(row, bytes(row.bytes)),
      h("p.muted.small", {}, `Costs ${dollars(row.usd_per_month)} a month`),
    ],
  },
];
