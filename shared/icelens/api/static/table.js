// One table: what is wrong, the evidence, and what to run. It shows the stored reading, or a newer live one.

import { LIVE_LIFE_MS, ask, get, link, query, tablePath, unlessMissing } from "./api.js";
import { histogram } from "./histogram.js";
import { h } from "./dom.js";
import { bytes, sentence } from "./format.js";
import { badge, banner, card, empty, fullName, time } from "./parts.js";
import { partitions, plan } from "./plan.js";
import { storage } from "./storage.js";
import { issue, tableDetails, tiles, writers } from "./table-cards.js";
import { stateBadge } from "./table-list.js";
import { trends } from "./trends.js";

const ALL_HISTORY = 1500;

const isLater = (first, second) => Date.parse(first) > Date.parse(second);

export function tableView(name) {
  const path = tablePath(name);
  const cursor = { time: null };
  let live, inspectionError, inspectedAt, isInspecting, summary;
  let advised = {};

  async function inspect(page) {
    if (isInspecting) return;
    isInspecting = true;
    page.draw();
    const { engine } = page.filters;
    try {
      live = { ...(await ask(`${path}/inspection${query({ engine })}`)), engine };
      inspectionError = null;
    } catch (error) {
      live = null;
      inspectionError = error.message;
    }
    isInspecting = false;
    inspectedAt = Date.now();
    page.draw();
  }

  /** The advice asks the catalog, so the page does not wait for it. Null until it is here. */
  function adviceFor(page, status) {
    const key = `${status.collected_at} ${page.filters.engine}`;
    if (advised.key !== key || Date.now() - advised.at > LIVE_LIFE_MS) {
      const asked = (advised = { key, at: Date.now(), advice: advised.key === key ? advised.advice : null });
      ask(`${path}/maintenance/recommendation${query({ engine: page.filters.engine })}`)
        .catch((error) => ({ error: error.message }))
        .then((advice) => {
          asked.advice = advice;
          // The plan is of a newer state than the figures, so take both from one new reading.
          const hasMoved = isLater(advice.status_collected_at, status.collected_at) && !status.stale && !status.last_error;
          return hasMoved ? inspect(page) : page.draw();
        });
    }
    return advised.advice;
  }

  async function body(page) {
    if (Date.now() - inspectedAt > LIVE_LIFE_MS) live = inspectionError = null;
    // A live reading works without the store.
    let outage;
    const optional = (suffix, parameters) => get(path + suffix, parameters).catch(unlessMissing).catch((error) => {
      if (!live) throw error;
      outage = error;
    });
    const [entry, status, health, figures, past] = await Promise.all([
      optional("/inventory"), optional("/status/cached"), optional("/health/cached"), optional("/storage"), optional("/health/history", { limit: ALL_HISTORY }),
    ]);
    if (live && (isLater(status?.collected_at, live.status.collected_at) || isLater(entry?.dropped_at, live.status.collected_at))) live = null;
    page.isHurried = Boolean(outage);
    if (live && live.engine !== page.filters.engine) inspect(page);
    const reading = live ?? (status && health && { status, health, recommendation: entry?.dropped_at ? { error: "the table was dropped" } : adviceFor(page, status) });
    summary = reading && headline(reading, entry, Boolean(live));
    return [
      h("div.stack", {}, outage && banner("critical", "Stored figures cannot be loaded.", sentence(outage.message)), notices(entry, status, reading)),
      reading && report(page, reading, { entry, figures, past, cursor, outage, isLive: Boolean(live) }),
    ];
  }

  const heading = (page) => [
    h("div.row.apart", {},
      h("div.stack.tight", {},
        h("div", {},
          h("p.small.muted.wrap", {}, h("a", { href: "#/" }, "Fleet"), " / ", h("a", { href: link("", { database: name.database }) }, name.database)),
          h("h1", {}, fullName(name))),
        summary),
      h("button.primary", { onclick: () => inspect(page), "aria-busy": isInspecting && "true" }, isInspecting ? "Inspecting…" : "Inspect now")),
    inspectionError && banner("failed", "The inspection failed.", sentence(inspectionError)),
  ];

  return { title: `${name.database}.${name.table_name}`, heading, body };
}

const isOutdated = (status, entry, isLive) => !isLive && Boolean(status.last_error || status.stale || entry?.dropped_at);

function headline({ status, health }, entry, isLive) {
  const state = entry?.dropped_at && !isLive ? badge("Dropped", "stale") : stateBadge({ ...status, health_status: health.health_status });
  const verb = isOutdated(status, entry, isLive) ? `Last good reading: ${health.health_status}, ` : isLive ? "Inspected " : "Collected ";
  return h("p.row.muted", {}, state, h("span", {}, verb, time(status.collected_at)));
}

function notices(entry, stored, reading) {
  if (entry?.dropped_at) return banner("stale", "This table was dropped.", "It left the catalog ", time(entry.dropped_at), ".");
  if (!stored && entry?.last_error) return banner("failed", "This table has never been collected.", sentence(entry.last_error));
  if (!reading) return banner("info", entry ? "This table is waiting for its first collection." : "This table is not in the inventory.", "Inspect it now to read it from the catalog.");
  return [
    stored?.last_error && banner("failed", "The latest collection failed.", sentence(stored.last_error)),
    reading.status.stale && banner("stale", "These figures are stale.", "They were collected ", time(stored.collected_at), "."),
    reading.status.collection.warnings.map((warning) => banner("info", "Note.", warning)),
  ];
}

function report(page, { status, health, recommendation: advice }, { entry, figures, past, cursor, outage, isLive }) {
  const label = (live, at) => [live ? "Live, " : "Stored, ", time(at)];
  const source = () => label(isLive, status.collected_at);
  const planSource = () => (isLater(advice?.status_collected_at, status.collected_at) ? label(true, advice.status_collected_at) : source());
  const noIssues = isOutdated(status, entry, isLive) ? "The last good reading found no issue. The table's state now is unknown." : "Nothing is wrong with this table.";
  return [
    tiles(status),
    h("div.columns", {},
      h("div.stack", {},
        card("Issues", source(), health.issues.length ? h("ul.list", {}, health.issues.map((each) => issue(each, advice))) : empty(noIssues)),
        plan(page, advice, planSource()),
        !outage && card("Trends", "Stored, up to 14 days", trends(page, past?.history ?? [], entry?.recreated_at, cursor))),
      h("div.stack", {},
        card("File sizes", source(), histogram(status), h("p.padded.muted.small", {}, `The target is ${bytes(status.derived.target_file_size_bytes)}.`)),
        partitions(advice, planSource()),
        !outage && storage(figures, advice),
        card("Writers", source(), writers(status)),
        card("Details", source(), tableDetails(status, entry, advice)))),
  ];
}
