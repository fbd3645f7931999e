// The controls that filter and sort a list, and what to say when they leave nothing.

import { get, link } from "./api.js";
import { h } from "./dom.js";
import { number } from "./format.js";
import { empty } from "./parts.js";

const TYPING_PAUSE_MS = 150;
let typing;

/** A drop-down for one filter. Its first option is the default. A value from a link is shown even if it is unknown. */
export function select(page, name, label, options, alsoChanges = {}) {
  const chosen = page.filters[name] || options[0][0];
  const all = options.some(([value]) => value === chosen) ? options : [...options, [chosen, chosen]];
  return h(
    "select",
    {
      key: name,
      "aria-label": label,
      onchange: (event) => page.change({ ...alsoChanges, [name]: event.target.value }),
    },
    all.map(([value, text]) => h("option", { key: value, value, selected: value === chosen }, text)),
  );
}

export const choices = (anyLabel, values, label = String) => [
  ["", anyLabel],
  ...values.map((value) => [value, label(value)]),
];

/** Options with a count each. They are sorted by name, so that a refresh cannot move one under the pointer. */
export function countedChoices(anyLabel, counts, chosen, label = String) {
  const values = [...new Set([...Object.keys(counts), ...(chosen ? [chosen] : [])])].toSorted();
  return choices(
    anyLabel,
    values,
    (value) => `${label(value)} (${number(Object.hasOwn(counts, value) ? counts[value] : 0)})`,
  );
}

export function textBox(page, name, label, attributes = {}) {
  function oninput({ target }) {
    clearTimeout(typing);
    typing = setTimeout(() => page.change({ [name]: target.value.trim() }, name), TYPING_PAUSE_MS);
  }
  return h("input", {
    key: name,
    type: "search",
    placeholder: label,
    "aria-label": label,
    value: page.filters[name],
    oninput,
    ...attributes,
  });
}

export const databaseFilter = (page, counts) =>
  select(page, "database", "Database", choices("All databases", Object.keys(counts.databases).toSorted()));

/** A drop-down of owners, or a text box if there are more owners than the API lists. */
export function ownerFilter(page, { owners, owner_count }, showsCounts = false) {
  const names = Object.keys(owners).toSorted();
  if (owner_count > names.length) {
    return [
      textBox(page, "owner", "Owner", { list: "owners", placeholder: `Type one of ${number(owner_count)} owners` }),
      h(
        "datalist",
        { key: "owners", id: "owners" },
        names.map((value) => h("option", { key: value, value })),
      ),
    ];
  }
  return select(
    page,
    "owner",
    "Owner",
    showsCounts ? countedChoices("Any owner", owners, page.filters.owner) : choices("Any owner", names),
  );
}

/** The message for a list that is empty because a filter names no known database or owner. Otherwise null. */
export async function unknownFilter(page) {
  for (const name of ["database", "owner"]) {
    const value = page.filters[name];
    if (value && !(await get("tables", { [name]: value, limit: 1 })).total_count) {
      return empty(`There is no ${name} named ${value}. `, h("a", { href: link(page.path) }, "Clear the filters"));
    }
  }
  return null;
}

export function sortHeading(page, column, { sort, order }) {
  if (!column.sort) return h(`th${column.style ?? ""}`, {}, column.label);
  const active = column.sort === sort;
  const firstOrder = column.sort === "name" ? "asc" : "desc";
  const reversedOrder = order === "desc" ? "asc" : "desc";
  const next = active ? reversedOrder : firstOrder;
  return h(
    `th${column.style ?? ""}`,
    { "aria-sort": active && `${order}ending` },
    h("button", { onclick: () => page.change({ sort: column.sort, order: next }) }, column.label),
  );
}
