// A table's history: one chart for each stored series, on one time axis, with one cursor.

import { h } from "./dom.js";
import { bytes, compact, moment, number } from "./format.js";
import { badge, empty } from "./parts.js";
import { timeAxis } from "./time-axis.js";

const HOUR_MS = 3_600_000;
// Each has a title, a column, a format, and perhaps a shorter format for its scale.
const SERIES = [
  ["Rows", "total_records", number, compact],
  ["Data files", "data_file_count", number],
  ["Small files", "small_file_count", number],
  ["Delete files", "delete_file_count", number],
  ["Data size", "total_data_size_bytes", bytes],
  ["Snapshots", "snapshot_count", number],
];

export function trends(page, history, maintenance, recreatedAt, cursor) {
  if (history.length < 2) return empty("Trends appear from the second collection on.");
  const rows = history.toReversed().map((row) => ({ ...row, time: Date.parse(row.assessed_at) }));
  const axis = timeAxis(page, rows, cursor);
  const { start, current, x, rule } = axis;
  const recreation = Date.parse(recreatedAt);
  const segments = unbrokenSegments(rows, recreation);
  const compactions = maintenance
    .filter((run) => run.action === "rewrite_data_files")
    .map((run) => Date.parse(run.finished_at))
    .filter((time) => time > start);
  const figure = (title, value, scale, shapes) =>
    axis.figure(
      `${title}, ${moment(current.time)}`,
      value,
      scale,
      shapes,
      compactions.map((time) => rule("healthy", time)),
      recreation > start && rule("failed", recreation),
    );

  function chart([title, column, format, formatScale = format]) {
    const most = Math.max(...rows.map((row) => row[column]), 1);
    // An earlier release did not store the rows, and null must not be drawn as zero.
    const measured = segments.map((segment) => segment.filter((row) => row[column] != null));
    return figure(title, format(current[column]), [formatScale(most), "0"], axis.steps(measured, column, most));
  }

  const bands = ["Healthy", "Warning", "Critical"].map((label, rank) => {
    const spans = segments.flatMap((segment) =>
      segment.map((row, index) =>
        row.health_status === label ? `M${x(row.time)} ${100 - 50 * rank}H${x((segment[index + 1] ?? row).time)}` : "",
      ),
    );
    return h(`path.band.${label.toLowerCase()}`, { d: spans.join("") });
  });
  const values = SERIES.map(([title, column, format]) => `${title} ${format(current[column])}`);
  return h(
    "div.stack.padded",
    {},
    axis.slider("Collection to show", values.join(", ")),
    figure("Health", badge(current.health_status), ["Critical", "Healthy"], bands),
    SERIES.map(chart),
    axis.dates,
    h(
      "p.row.muted.small",
      {},
      h("span.key.info", {}, "Collected"),
      compactions.length > 0 && h("span.key.healthy", {}, "Compaction"),
      recreation > start && h("span.key.failed", {}, `Re-created ${moment(recreation)}`),
      rows.some((row) => row.delete_file_count) && h("span", {}, "Rows include those that are marked as deleted."),
      segments.length > 1 && h("span", {}, "A break in a line is a time with no collection."),
    ),
  );
}

/**
 * Splits the history into the segments that are drawn as lines.
 * A segment ends where the table was re-created, and at a pause far longer than those on both sides of it.
 */
function unbrokenSegments(rows, recreation) {
  const steps = rows.map((row, index) => (index ? row.time - rows[index - 1].time : 0));
  const segments = [];
  rows.forEach((row, index) => {
    const before = rows[index - 1];
    const beside = Math.max(steps[index - 1] ?? 0, steps[index + 1] ?? 0) || Infinity;
    if (
      !before ||
      steps[index] > Math.max(HOUR_MS, 2.5 * beside) ||
      (before.time < recreation && recreation <= row.time)
    )
      segments.push([]);
    segments.at(-1).push(row);
  });
  return segments;
}
