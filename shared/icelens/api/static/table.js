// One table: what is wrong, the evidence, and what to run. It shows the stored reading, or a newer live one.

import { Advice, blamesTheTable, hasNothingToRun } from "./advice.js";
import { ask, get, LIVE_LIFE_MS, link, query, tablePath, unlessMissing } from "./api.js";
import { ColumnsCard } from "./columns.js";
import { h } from "./dom.js";
import { bytes, sentence } from "./format.js";
import { histogram } from "./histogram.js";
import { DATA_ISSUES, HistoryCard } from "./history.js";
import { badge, banner, card, empty, fullName, time } from "./parts.js";
import { partitions, plan } from "./plan.js";
import { runList, WHY_STALLED } from "./runs.js";
import { storage, storageRemedies } from "./storage.js";
import { issue, tableDetails, tiles, writers } from "./table-cards.js";
import { stateBadge } from "./table-list.js";
import { trends } from "./trends.js";

const ALL_HISTORY = 1500;
const ALL_RUNS = 200;
const LISTED_RUNS = 6;
const TEMPORARY_FAILURE_MS = 20_000;

const isLater = (first, second) => Date.parse(first) > Date.parse(second);

export function tableView(name) {
  const path = tablePath(name);
  const cursor = { time: null };
  const advised = new Advice();
  const columns = new ColumnsCard(name);
  const commits = new HistoryCard(name);
  let live, failure, inspectedAt, lastError, isInspecting, summary;

  async function inspect(page) {
    if (isInspecting) return;
    isInspecting = true;
    page.draw();
    const { engine } = page.filters;
    try {
      live = { ...(await ask(`${path}/inspection${query({ engine })}`)), engine, lastError };
      failure = null;
    } catch (error) {
      live = null;
      failure = { error: error.message, status: error.status, at: new Date().toISOString() };
    }
    isInspecting = false;
    inspectedAt = Date.now();
    commits.forget();
    page.draw();
  }

  /** The recommendation to show beside stored figures. A table that has just failed to be read gets no statement. */
  function adviceFor(page, status, entry) {
    if (entry?.dropped_at) return { error: "the table was dropped" };
    if (failure && blamesTheTable(failure)) return failure;
    return advised.of(page, name, `${status.collected_at} ${status.last_error}`, (advice) => {
      // The plan is of a newer state than the figures, so take both from one new reading.
      const hasMoved = isLater(advice.status_collected_at, status.collected_at) || (advice.plan && status.last_error);
      return hasMoved ? inspect(page) : page.draw();
    });
  }

  async function body(page) {
    if (Date.now() - inspectedAt > LIVE_LIFE_MS) live = failure = null;
    if (failure && !blamesTheTable(failure) && Date.now() - inspectedAt > TEMPORARY_FAILURE_MS) failure = null;
    // A live reading works without the store.
    let outage;
    const optional = (url, parameters) =>
      get(url, parameters)
        .catch(unlessMissing)
        .catch((error) => {
          if (!live) throw error;
          outage = error;
        });
    const [entry, status, health, figures, past, maintenance] = await Promise.all([
      ...["inventory", "status/cached", "health/cached", "storage"].map((route) => optional(`${path}/${route}`)),
      optional(`${path}/health/history`, { limit: ALL_HISTORY }),
      optional("maintenance/runs", { ...name, limit: ALL_RUNS }),
    ]);
    if (
      live &&
      (isLater(status?.collected_at, live.status.collected_at) || isLater(entry?.dropped_at, live.status.collected_at))
    )
      live = null;
    lastError = entry?.last_error;
    if (lastError && lastError !== live?.lastError) live = null; // a collection has failed since
    if (isLater(status?.collected_at, failure?.at)) failure = null;
    page.refreshesSoon = Boolean(outage);
    const isForOtherEngine = live && (live.engine || "") !== (page.filters.engine || "");
    if (isForOtherEngine) inspect(page);

    const stored = status && health && { status, health, storage: figures, owner: entry?.owner };
    let reading = live ?? (stored && { ...stored, recommendation: adviceFor(page, status, entry) });
    if (isForOtherEngine) reading = { ...reading, recommendation: null };
    const state = reading && stateOf(reading, entry, Boolean(live));
    summary =
      reading && h("p.row.muted", {}, state.badge, h("span", {}, state.verb, time(reading.status.collected_at)));
    // The history needs only the metadata file, so even a table that has never been collected may have one.
    const loss = reading?.health.issues.find((each) => each.code === "rows_lost")?.evidence;
    const version = `${reading?.status.snapshot.current_snapshot_id_str} ${lastError}`;
    const history = (live || (entry && !entry.dropped_at)) && commits.draw(page, version, loss);
    const runs = maintenance?.runs ?? [];
    const isNoLongerDue = hasNothingToRun(reading?.recommendation) && !page.filters.engine;
    return [
      h(
        "div.stack",
        {},
        outage && banner("critical", "Stored figures cannot be loaded.", sentence(outage.message)),
        live ? notes(live) : notices(entry, reading),
        entry?.stalled && !isNoLongerDue && banner("critical", "Maintenance has stalled.", WHY_STALLED),
      ),
      reading ? report(page, reading, state, { entry, past, runs, cursor, outage, columns, history }) : history,
    ];
  }

  const heading = (page) => [
    h(
      "div.row.apart",
      {},
      h(
        "div.stack.tight",
        {},
        h(
          "div",
          {},
          h(
            "p.small.muted.wrap",
            {},
            h("a", { href: "#/" }, "Fleet"),
            " / ",
            h("a", { href: link("", { database: name.database }) }, name.database),
          ),
          h("h1", {}, fullName(name)),
        ),
        summary,
      ),
      h(
        "button.primary",
        { onclick: () => inspect(page), "aria-busy": isInspecting && "true" },
        isInspecting ? "Inspecting…" : "Inspect now",
      ),
    ),
    failure && banner("failed", "The inspection failed.", sentence(failure.error)),
  ];

  return { title: `${name.database}.${name.table_name}`, heading, body };
}

/** The table's badge and its caption. They follow the newest information, even if that is only a failed read. */
function stateOf({ status, health, recommendation: advice }, entry, isLive) {
  if (isLive) return { isLive, badge: badge(health.health_status), verb: "Inspected " };
  const known = stateBadge({ ...status, health_status: health.health_status });
  const outdated = (label) => ({
    isOutdated: true,
    badge: label,
    verb: `Last good reading: ${health.health_status}, `,
  });
  if (entry?.dropped_at || advice?.status === 404) return outdated(badge("Dropped", "stale"));
  if (status.last_error) return outdated(known);
  if (advice?.error && blamesTheTable(advice)) return outdated(badge("Unreadable", "failed"));
  if (advice?.error) return { isOutdated: true, badge: known, verb: "Collected " };
  return status.stale ? outdated(known) : { badge: known, verb: "Collected " };
}

const notes = ({ status }) => status.collection.warnings.map((warning) => banner("info", "Note.", warning));

function notices(entry, reading) {
  if (entry?.dropped_at)
    return banner("stale", "This table was dropped.", "It left the catalog ", time(entry.dropped_at), ".");
  if (!reading && entry?.last_error)
    return banner("failed", "This table has never been collected.", sentence(entry.last_error));
  if (!reading)
    return banner(
      "info",
      entry ? "This table is waiting for its first collection." : "No catalog listing has shown this table yet.",
      "Inspect it now to read it from the catalog.",
    );
  const { status, recommendation: advice } = reading;
  return [
    advice?.status === 404 &&
      banner("stale", "The catalog no longer has this table.", "It left after the last collection."),
    status.last_error && banner("failed", "The latest collection failed.", sentence(status.last_error)),
    status.stale &&
      banner("stale", "These figures are out of date.", "They were collected ", time(status.collected_at), "."),
    notes(reading),
  ];
}

function report(
  page,
  { status, health, recommendation: advice, storage: figures, owner },
  state,
  { entry, past, runs, cursor, outage, columns, history },
) {
  const label = (isLive, at) => [isLive ? "Live, " : "Stored, ", time(at)];
  const source = () => label(state.isLive, status.collected_at);
  const planSource = () =>
    isLater(advice?.status_collected_at, status.collected_at) ? label(true, advice.status_collected_at) : source();
  const noIssues = state.isOutdated
    ? "The last good reading found no issue. The table's state now is unknown."
    : "Nothing is wrong with this table.";
  // An issue from another source has its own date, which the card's must not contradict.
  const hasOneSource = health.issues.every((each) => each.source === "metadata");
  const isHistoryFirst =
    page.filters.show === "history" || health.issues.some(({ code }) => DATA_ISSUES.includes(code));
  return [
    tiles(status),
    h(
      "div.columns",
      {},
      h(
        "div.stack",
        {},
        card(
          "Issues",
          hasOneSource && source(),
          health.issues.length
            ? h(
                "ul.list",
                {},
                health.issues.map((each) => issue(each, advice)),
              )
            : empty(noIssues),
        ),
        isHistoryFirst && history,
        plan(page, advice, planSource()),
        storageRemedies(advice),
        !isHistoryFirst && history,
        !entry?.dropped_at && columns.draw(page, status, !state.isOutdated),
        !outage &&
          card("Trends", "Stored, up to 14 days", trends(page, past?.history ?? [], runs, entry?.recreated_at, cursor)),
      ),
      h(
        "div.stack",
        {},
        card(
          "File sizes",
          source(),
          histogram(status),
          h("p.padded.muted.small", {}, `The target is ${bytes(status.derived.target_file_size_bytes)}.`),
        ),
        partitions(advice, planSource()),
        !outage && storage(figures, advice),
        !outage && runs.length > 0 && card("Recent runs", "Newest first", runList(runs.slice(0, LISTED_RUNS), false)),
        card("Writers", source(), writers(status)),
        card("Details", source(), tableDetails(status, owner, advice)),
      ),
    ),
  ];
}
