// A time axis that ends now, with a cursor. Several charts can share one.

import { h } from "./dom.js";
import { moment } from "./format.js";

/**
 * The parts of the charts of some points, which are oldest first and each have a `time` in milliseconds.
 * `cursor` is {time}, and outlives a redraw. With a null time it follows the newest point.
 */
export function timeAxis(page, points, cursor) {
  const start = points[0].time;
  const end = Math.max(Date.now(), points.at(-1).time, start + 1);
  const x = (time) => (100 * (time - start)) / (end - start);
  const nearest = (time) =>
    points.reduce((best, point) => (Math.abs(point.time - time) <= Math.abs(best.time - time) ? point : best));
  const current = nearest(cursor.time ?? end);

  function moveTo(point) {
    if (point === current) return;
    cursor.time = point === points.at(-1) ? null : point.time;
    page.draw();
  }
  function onpointermove({ currentTarget, clientX }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    moveTo(nearest(start + ((clientX - left) / width) * (end - start)));
  }
  const rule = (style, time) => h(`path.rule.${style}`, { d: `M${x(time)} 0V100` });

  const figure = (caption, value, scale, ...shapes) =>
    h(
      "figure.trend",
      {},
      h("figcaption.row.apart", {}, h("span.muted", {}, caption), h("strong", {}, value)),
      h(
        "div.scale.muted.small",
        {},
        scale.map((text) => h("span", {}, text)),
      ),
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true", onpointermove },
        shapes,
        rule("cursor", current.time),
      ),
    );

  /** A line of steps through each segment of points. `most` is the value at the top of the chart. */
  function steps(segments, column, most) {
    const y = (point) => 100 - (100 * point[column]) / most;
    const step = (point, index) => (index ? `H${x(point.time)}V${y(point)}` : `M${x(point.time)} ${y(point)}h0`);
    return h("path.line", { d: segments.flatMap((segment) => segment.map(step)).join("") });
  }

  const slider = (label, values) =>
    h(
      "label.row",
      {},
      h("strong.reading", {}, moment(current.time)),
      h("input", {
        type: "range",
        min: 0,
        max: points.length - 1,
        value: points.indexOf(current),
        "aria-label": label,
        "aria-valuetext": `${moment(current.time)}: ${values}`,
        oninput: (event) => moveTo(points[event.target.value]),
      }),
    );

  const dates = h(
    "div.dates.muted.small",
    {},
    h("span", {}, moment(start)),
    h("span.wide-only", {}, moment((start + end) / 2)),
    h("span", {}, "Now"),
  );
  return { start, end, current, x, rule, figure, steps, slider, dates };
}
