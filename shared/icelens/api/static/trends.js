// A table's history: one chart for each stored series, on one time axis, with one cursor.

import { h } from "./dom.js";
import { bytes, moment, number } from "./format.js";
import { badge, empty } from "./parts.js";

const HOUR_MS = 3_600_000;
const SERIES = [
  ["Data files", "data_file_count", number],
  ["Small files", "small_file_count", number],
  ["Delete files", "delete_file_count", number],
  ["Data size", "total_data_size_bytes", bytes],
  ["Snapshots", "snapshot_count", number],
];

export function trends(page, history, maintenance, recreatedAt, cursor) {
  if (history.length < 2) return empty("Trends appear from the second collection on.");
  const rows = history.toReversed().map((row) => ({ ...row, time: Date.parse(row.assessed_at) }));
  const [start, end] = [rows[0].time, Math.max(Date.now(), rows.at(-1).time)];
  const x = (time) => (100 * (time - start)) / (end - start);
  const recreation = Date.parse(recreatedAt);
  const segments = unbrokenSegments(rows, recreation);
  const compactions = maintenance
    .filter((run) => run.action === "rewrite_data_files")
    .map((run) => Date.parse(run.finished_at))
    .filter((time) => time > start);
  const nearest = (time) =>
    rows.reduce((best, row) => (Math.abs(row.time - time) < Math.abs(best.time - time) ? row : best));
  const current = nearest(cursor.time ?? end);

  function moveTo(row) {
    if (row === current) return;
    cursor.time = row === rows.at(-1) ? null : row.time;
    page.draw();
  }
  function onpointermove({ currentTarget, clientX }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    moveTo(nearest(start + ((clientX - left) / width) * (end - start)));
  }
  const rule = (style, time) => h(`path.rule.${style}`, { d: `M${x(time)} 0V100` });
  const figure = (title, value, scale, shapes) =>
    h(
      "figure.trend",
      {},
      h("figcaption.row.apart", {}, h("span.muted", {}, `${title}, ${moment(current.time)}`), h("strong", {}, value)),
      h(
        "div.scale.muted.small",
        {},
        scale.map((text) => h("span", {}, text)),
      ),
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true", onpointermove },
        shapes,
        compactions.map((time) => rule("healthy", time)),
        recreation > start && rule("failed", recreation),
        rule("cursor", current.time),
      ),
    );

  function chart([title, column, format]) {
    const most = Math.max(...rows.map((row) => row[column]), 1);
    const y = (row) => 100 - (100 * row[column]) / most;
    const lines = segments.map(
      (segment) =>
        `M${x(segment[0].time)} ${y(segment[0])}${segment.map((row) => `H${x(row.time)}V${y(row)}`).join("")}`,
    );
    return figure(title, format(current[column]), [format(most), "0"], h("path.line", { d: lines.join("") }));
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
  const reading = `${moment(current.time)}: ${values.join(", ")}`;
  const dates = h(
    "div.dates.muted.small",
    {},
    h("span", {}, moment(start)),
    h("span.wide-only", {}, moment((start + end) / 2)),
    h("span", {}, "Now"),
  );
  return h(
    "div.stack.padded",
    {},
    h(
      "label.row",
      {},
      h("strong.reading", {}, moment(current.time)),
      h("input", {
        type: "range",
        min: 0,
        max: rows.length - 1,
        value: rows.indexOf(current),
        "aria-label": "Collection to show",
        "aria-valuetext": reading,
        oninput: (event) => moveTo(rows[event.target.value]),
      }),
    ),
    figure("Health", badge(current.health_status), ["Critical", "Healthy"], bands),
    SERIES.map(chart),
    dates,
    h(
      "p.row.muted.small",
      {},
      h("span.key.info", {}, "Collected"),
      compactions.length > 0 && h("span.key.healthy", {}, "Compaction"),
      recreation > start && h("span.key.failed", {}, `Re-created ${moment(recreation)}`),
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
