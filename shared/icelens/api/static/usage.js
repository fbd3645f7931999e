// What was stored on each day, and the forecast.

import { h } from "./dom.js";
import { bytes, day, priced, wholeDollars } from "./format.js";
import { empty, tile } from "./parts.js";

const withOutside = (row) => row.stored_bytes + (row.outside_bytes ?? 0);

/** Two figures as a range. A unit that they share is said once. */
function range(low, high) {
  if (low === high) return low;
  const [figure, unit] = low.split("\u00a0");
  return `${unit && high.endsWith(`\u00a0${unit}`) ? figure : low} to ${high}`;
}

export function forecastTile({ forecast, forecast_note, usd_per_gib_month }) {
  if (!forecast) return tile("Forecast", bytes(null), forecast_note);
  const cost = range(wholeDollars(forecast.low_usd_per_month), wholeDollars(forecast.high_usd_per_month));
  return tile(
    `Forecast for ${day(forecast.date)}`,
    h("span.range", {}, range(bytes(forecast.low_bytes), bytes(forecast.high_bytes))),
    `Stored and outside; ${cost} a month ${priced(usd_per_gib_month)}`,
  );
}

export function usageChart({ days, forecast }) {
  const known = days.filter((row) => row.stored_bytes != null);
  if (known.length < 2) return empty("The chart starts on the second day on which storage was measured.");
  const last = known.at(-1);
  const [start, today, end] = [known[0].date, last.date, (forecast ?? last).date].map(Date.parse);
  const whole = known.some((row) => row.outside_bytes > 0) ? known.filter((row) => row.outside_bytes != null) : [];
  const most = Math.max(1, forecast?.high_bytes ?? 0, ...known.flatMap((row) => [withOutside(row), row.live_bytes]));
  const x = (time) => (100 * (time - start)) / (end - start);
  const point = (time, size) => `${x(time)} ${100 - (100 * size) / most}`;
  // The closing step of no length draws a single day as a dot.
  const line = (rows, sizeOf) => `M${rows.map((row) => point(Date.parse(row.date), sizeOf(row))).join("L")}h0`;
  const reading = [known[0], last].map((row) => `${bytes(row.stored_bytes)} on ${day(row.date)}`).join(", and ");
  return h(
    "div.stack.padded",
    {},
    h(
      "figure.trend.tall",
      {},
      h("figcaption.muted", {}, `The tables stored ${reading}.`),
      h("div.scale.muted.small", {}, h("span", {}, bytes(most)), h("span", {}, "0")),
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
        forecast &&
          h("path.forecast.stale", {
            d: `M${point(today, withOutside(last))}L${point(end, forecast.high_bytes)}L${point(end, forecast.low_bytes)}Z`,
          }),
        h("path.line.healthy", { d: line(known, (row) => row.live_bytes) }),
        whole.length > 0 && h("path.line.warning", { d: line(whole, withOutside) }),
        h("path.line", { d: line(known, (row) => row.stored_bytes) }),
        forecast && h("path.rule.cursor", { d: `M${x(today)} 0V100` }),
      ),
    ),
    h(
      "div.dates.muted.small",
      {},
      h("span", {}, day(known[0].date)),
      // Nearer to the start, this date would run into the first.
      forecast && x(today) > 25 && h("span.between.wide-only", { style: { left: `${x(today)}%` } }, day(last.date)),
      h("span", {}, day(end)),
    ),
    h(
      "p.row.muted.small",
      {},
      whole.length > 0 && h("span.key.warning", {}, "Stored and outside"),
      h("span.key.info", {}, "Stored"),
      h("span.key.healthy", {}, "Live"),
      forecast && h("span.key.stale", {}, "Forecast range"),
    ),
  );
}
