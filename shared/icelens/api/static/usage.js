// What was stored on each day, and the forecast.

import { h } from "./dom.js";
import { bytes, day } from "./format.js";
import { empty } from "./parts.js";

export function usageChart({ days, forecast }) {
  const known = days.filter((row) => row.stored_bytes != null);
  if (known.length < 2) return empty("The chart starts on the second day with accounted tables.");
  const last = known.at(-1);
  const end = forecast ?? last;
  const most = Math.max(1, end.stored_bytes, ...known.map((row) => row.stored_bytes));
  const share = (row, from, to) => (Date.parse(row.date) - Date.parse(from.date)) / (Date.parse(to.date) - Date.parse(from.date));
  // The past takes at least half the width, or six months ahead would leave a young store no room.
  const pastShare = Math.max(0.5, share(last, known[0], end));
  const x = (row) => (row === forecast ? 100 : 100 * pastShare * share(row, known[0], last));
  const point = (row, column = "stored_bytes") => `${x(row)} ${100 - (100 * row[column]) / most}`;
  const line = (column) => `M${known.map((row) => point(row, column)).join("L")}`;
  const reading = `${bytes(known[0].stored_bytes)} on ${day(known[0].date)}, and ${bytes(last.stored_bytes)} on ${day(last.date)}`;
  return h("div.stack.padded", {},
    h("figure.trend.tall", {},
      h("figcaption.muted", {}, `It stored ${reading}.`),
      h("div.scale.muted.small", {}, h("span", {}, bytes(most)), h("span", {}, "0")),
      h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
        h("path.line.healthy", { d: line("live_bytes") }),
        h("path.line", { d: line("stored_bytes") }),
        forecast && h("path.rule.cursor", { d: `M${x(last)} 0V100` }),
        forecast && h("path.rule.stale", { d: `M${point(last)}L${point(forecast)}` }))),
    h("div.dates.muted.small", {},
      h("span", {}, day(known[0].date)),
      forecast && h("span.between.wide-only", { style: { left: `${100 * pastShare}%` } }, day(last.date)),
      h("span", {}, day(end.date))),
    h("p.row.muted.small", {},
      h("span.key.info", {}, "Stored"),
      h("span.key.healthy", {}, "Live"),
      forecast ? h("span.key.stale", {}, "Forecast, at the growth of ordinary days") : h("span", {}, "A forecast needs 14 days.")));
}
