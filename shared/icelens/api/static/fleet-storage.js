// Where the fleet's bytes are.

import { get } from "./api.js";
import { h } from "./dom.js";
import { bytes, dollars } from "./format.js";
import { card, empty, grid, meter, tableLink, tile, view } from "./parts.js";

const MOST_TABLES = 25;
const GIB = 2 ** 30;

export const fleetStorageView = () => view("Storage", async (page) => {
  const { database } = page.filters;
  const [{ databases, usd_per_gib_month }, { tables }] = await Promise.all([
    get("databases"),
    get("tables", { database, sort: "reclaimable_bytes", order: "desc", limit: MOST_TABLES }),
  ]);
  const accounted = databases.filter((row) => row.stored_bytes != null).toSorted((a, b) => b.stored_bytes - a.stored_bytes);
  if (!accounted.length) return empty("No table has been accounted yet. Accounting follows the first cycle.");
  const cost = (count) => dollars((count / GIB) * usd_per_gib_month);
  const total = (column) => accounted.reduce((sum, row) => sum + row[column], 0);
  const stored = { label: "Stored", style: ".number", cell: (row) => bytes(row.stored_bytes) };
  const reclaimable = { label: "Reclaimable", style: ".number", cell: (row) => bytes(row.reclaimable_bytes) };
  const share = (row) => meter({ info: row.stored_bytes - row.reclaimable_bytes, warning: row.reclaimable_bytes, rest: accounted[0].stored_bytes - row.stored_bytes });
  const wasteful = tables.filter((row) => row.reclaimable_bytes > 0);
  return [
    h("div.tiles", {},
      tile("Stored", bytes(total("stored_bytes")), `${cost(total("stored_bytes"))} a month`),
      tile("Reclaimable", bytes(total("reclaimable_bytes")), `${cost(total("reclaimable_bytes"))} a month`)),
    h("div.columns.even", {},
      card("By database", "Accounted tables only", grid([
        { label: "Database", cell: (row) => [h("a.name", { href: page.link({ database: row.database }) }, row.database), share(row)] },
        { ...stored, cell: (row) => [stored.cell(row), h("p.muted.small", {}, `${cost(row.stored_bytes)} a month`)] },
        reclaimable,
      ], accounted)),
      card("Most reclaimable", database && [`In ${database}. `, h("a", { href: "#/storage" }, "All databases")],
        wasteful.length ? grid([{ label: "Table", cell: tableLink }, stored, reclaimable], wasteful) : empty("Nothing can be reclaimed."))),
  ];
});
