// What was stored on each day, and the forecast.

import { h } from "./dom.js";
import { bytes, day } from "./format.js";
import { empty } from "./parts.js";

export function usageChart({ days, forecast }) {
  const known = days.filter((row) => row.stored_bytes != null);
  if (known.length < 2) return empty("The chart starts on the second day on which storage was measured.");
  const last = known.at(-1);
  const [start, today] = [known[0].date, last.date].map(Date.parse);
  // The chart looks ahead only as far as its history goes back. Six months of forecast would squeeze a short history.
  const end = forecast ? Math.min(Date.parse(forecast.date), 2 * today - start) : today;
  const expected =
    forecast &&
    last.stored_bytes +
      ((forecast.stored_bytes - last.stored_bytes) * (end - today)) / (Date.parse(forecast.date) - today);
  const withOutside = (row) => row.stored_bytes + (row.outside_bytes ?? 0);
  const whole = known.some((row) => row.outside_bytes > 0) ? known.filter((row) => row.outside_bytes != null) : [];
  const most = Math.max(1, expected, ...known.flatMap((row) => [withOutside(row), row.live_bytes]));
  const x = (time) => (100 * (time - start)) / (end - start);
  const point = (time, size) => `${x(time)} ${100 - (100 * size) / most}`;
  const line = (column) => `M${known.map((row) => point(Date.parse(row.date), row[column])).join("L")}`;
  const reading = [known[0], last].map((row) => `${bytes(row.stored_bytes)} on ${day(row.date)}`).join(", and ");
  return h(
    "div.stack.padded",
    {},
    h(
      "figure.trend.tall",
      {},
      h("figcaption.muted", {}, `It stored ${reading}.`),
      h("div.scale.muted.small", {}, h("span", {}, bytes(most)), h("span", {}, "0")),
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
        h("path.line.healthy", { d: line("live_bytes") }),
        whole.length > 1 &&
          h("path.line.warning", {
            d: `M${whole.map((row) => point(Date.parse(row.date), withOutside(row))).join("L")}`,
          }),
        h("path.line", { d: line("stored_bytes") }),
        forecast && h("path.rule.cursor", { d: `M${x(today)} 0V100` }),
        forecast && h("path.rule.stale", { d: `M${point(today, last.stored_bytes)}L${point(end, expected)}` }),
      ),
    ),
    h(
      "div.dates.muted.small",
      {},
      h("span", {}, day(known[0].date)),
      forecast && h("span.between.wide-only", { style: { left: `${x(today)}%` } }, day(last.date)),
      h("span", {}, day(end)),
    ),
    h(
      "p.row.muted.small",
      {},
      whole.length > 1 && h("span.key.warning", {}, "Stored and outside"),
      h("span.key.info", {}, "Stored"),
      h("span.key.healthy", {}, "Live"),
      forecast
        ? h("span.key.stale", {}, "Forecast, at the growth of ordinary days")
        : h("span", {}, "A forecast needs 14 days."),
    ),
  );
}
