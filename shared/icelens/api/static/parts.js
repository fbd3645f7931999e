// The parts that every view uses.

import { link, tablePath } from "./api.js";
import { h } from "./dom.js";
import { ago, moment, number, words } from "./format.js";

// Each state has its own shape, so that colour is never the only sign.
const CIRCLE = "M7 1a6 6 0 1 0 .01 0z";
const ICONS = {
  healthy: "M2 7.5l3.3 3.3L12 3.5",
  warning: "M7 1.5l6 11H1zM7 6v2.5M7 10.5v.01",
  critical: "M4.5 1h5L13 4.5v5L9.5 13h-5L1 9.5v-5zM7 4v3.5M7 10v.01",
  failed: "M3 3l8 8M11 3l-8 8",
  stale: `${CIRCLE}M7 4v3l2 1.5`,
  info: `${CIRCLE}M7 6.5V10M7 4v.01`,
};

export const view = (title, body) => ({ title, heading: () => h("h1", {}, title), body });
export const icon = (tone) =>
  h("svg.icon", { viewBox: "0 0 14 14", "aria-hidden": "true" }, h("path", { d: ICONS[tone] }));
export const badge = (label, tone = label.toLowerCase()) => h(`span.badge.${tone}`, {}, icon(tone), label);
export const time = (value) => h("time", { datetime: value, title: moment(value) }, ago(value));
export const empty = (...text) => h("p.state", {}, text);
/** A table's full name, which can wrap after its dots and underscores. */
export const fullName = (row) => `${row.database}.${row.table_name}`.split(/(?<=[._])/).map((part) => [part, h("wbr")]);
export const tableLink = (row, engine) =>
  h(
    "a.name",
    { href: link(tablePath(row), { engine }), "aria-label": `${row.database}.${row.table_name}` },
    fullName(row),
  );
export const issueLink = (issue) => h("a", { key: issue, href: link("", { issue }) }, words(issue));
export const ownerLink = (owner) => h("a.wrap", { href: link("", { owner }) }, owner);
export const commas = (items) => items.map((item, index) => [index > 0 && ", ", item]);

export const banner = (tone, title, ...text) =>
  h(`div.banner.${tone}`, { key: title, role: "status" }, icon(tone), h("p", {}, h("strong", {}, title), " ", text));

/** The banner about tables that are not enrolled, from a reply of the queue. */
export const notEnrolled = ({ not_enrolled: held }) =>
  held && banner(held.erasure_deadline_count ? "warning" : "info", "Not enrolled.", held.note);

export const card = (title, aside, ...body) =>
  h(
    "section.card",
    { key: title },
    h("header.row.apart", {}, h("h2", {}, title), aside && h("span.muted.small", {}, aside)),
    body,
  );

export const tile = (label, value, note) =>
  h("div.card.tile", {}, h("span.label", {}, label), h("span.value", {}, value), h("span.muted.small", {}, note));

/** Labels and values. Rows without a value are left out. */
export const details = (rows) =>
  h(
    "dl.details.padded",
    {},
    Object.entries(rows).map(([label, value]) => (value ? [h("dt", {}, label), h("dd", {}, value)] : null)),
  );

/** A table of rows. Each column is {label, style, cell}. */
export const grid = (columns, rows, keyOf, heading = (column) => h(`th${column.style ?? ""}`, {}, column.label)) =>
  h(
    "table",
    {},
    h("thead", {}, h("tr", {}, columns.map(heading))),
    h(
      "tbody",
      {},
      rows.map((row) =>
        h(
          "tr",
          { key: keyOf(row) },
          columns.map((column) => h(`td${column.style ?? ""}`, {}, column.cell(row))),
        ),
      ),
    ),
  );

/** A bar divided by {tone: count}. It repeats figures that stand beside it as text. */
export const meter = (counts) =>
  h(
    "div.meter",
    { "aria-hidden": "true" },
    Object.entries(counts).map(([tone, count]) => count > 0 && h(`span.${tone}`, { style: { flexGrow: count } })),
  );

/** A list's offset in the page's link. A view's main list calls it `offset`, and any other has a `name` that ends so. */
export const offsetOf = (page, name = "offset") => Math.max(0, Number.parseInt(page.filters[name], 10) || 0);

/** The message that replaces a list with no rows. */
export function nothing(page, text, name = "offset") {
  if (!offsetOf(page, name)) return empty(text);
  return empty(
    "The list has become shorter than this link expects. ",
    h("a", { href: page.link({ [name]: 0 }) }, "Go to its first page"),
  );
}

/** Previous and next, for a list whose offset is in the page's link. */
export const pager = (page, list) =>
  pageButtons({ ...list, offset: offsetOf(page) }, (offset) => (location.hash = page.link({ offset })));

/** Previous and next, for a list beside the main one. The page stays where it is. */
export const sidePager = (page, name, list) =>
  pageButtons({ ...list, offset: offsetOf(page, name) }, (to) => page.change({ ...page.offsets(), [name]: to }));

/** Previous and next, for a list that the API pages. `goTo` is given the offset to show. */
export function pageButtons({ offset, size, shown, total, next }, goTo) {
  const range = `${number(offset + 1)}–${number(offset + shown)}`;
  const go = (to) => () => goTo(to);
  return (
    shown > 0 &&
    (offset > 0 || next != null) &&
    h(
      "div.pager.row.apart",
      {},
      h("span.muted", {}, total == null ? range : `${range} of ${number(total)}`),
      h(
        "span.row",
        {},
        h("button", { disabled: offset === 0, onclick: go(Math.max(0, offset - size)) }, "Previous"),
        h("button", { disabled: next == null, onclick: go(next) }, "Next"),
      ),
    )
  );
}
