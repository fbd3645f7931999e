// What the list of tables shows when it is filtered to those that nobody has written: their columns and their total.

import { h } from "./dom.js";
import { choices, select } from "./filters.js";
import { bytes, counted, day, dollars, number } from "./format.js";

const PERIODS_IN_DAYS = ["7", "30", "90", "180", "365"];

export const IDLE_COLUMNS = [
  { label: "Not written for", sort: "idle_days", style: ".number", cell: timeCell },
  { label: "Last writer", style: ".wide-only", cell: writerCell },
  { label: "Bytes", sort: "idle_bytes", style: ".number", cell: bytesCell },
  { label: "A month", style: ".number.wide-only", cell: ({ idle }) => dollars(idle.usd_per_month) },
];

/** The drop-down. The two lists have different columns, so a choice also resets the order. */
export function idleFilter(page) {
  const chosen = page.filters.idle_days;
  const periods = [...new Set([...PERIODS_IN_DAYS, ...(chosen ? [chosen] : [])])];
  const options = choices("Idle or not", periods, (days) => `Idle for ${counted(Number(days), "day")}`);
  return select(page, "idle_days", "Idle", options, { sort: "", order: "" });
}

export const idleTotal = (total) =>
  h(
    "p.idle-total",
    { key: "idle total" },
    h(
      "strong",
      {},
      total.table_count
        ? `${counted(total.table_count, "idle table")}: ${bytes(total.bytes)}, ${dollars(total.usd_per_month)} a month.`
        : "No idle table was found.",
    ),
    total.table_count > 0 && ` ${total.note}`,
    total.live_only_count > 0 &&
      ` For ${counted(total.live_only_count, "table")} only the live data counts, as the rest has not been measured.`,
    total.unknown_count > 0 && ` The last write of ${counted(total.unknown_count, "other table")} is not known.`,
  );

/** The days count up to the table's last good reading, which the cell of its name gives if that is not recent. */
function timeCell({ idle: { days, last_write: write } }) {
  return [
    `${write.exact ? "" : "at least "}${counted(Math.floor(days), "day")}`,
    h("p.muted.small", {}, `since ${day(write.at)}`),
  ];
}

function writerCell({ idle }) {
  return h("span.wrap", {}, idle.last_write.writer ?? number(null));
}

function bytesCell({ idle }) {
  return [
    bytes(idle.bytes),
    h("p.muted.small", {}, idle.bytes_source === "stored" ? "stored" : "live data only"),
    h("p.muted.small.narrow-only", {}, `${dollars(idle.usd_per_month)} a month`),
  ];
}
