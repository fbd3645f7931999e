// Numbers, sizes and ages as people say them.

const NONE = "–";

export const number = (value) => (value == null ? NONE : value.toLocaleString("en-US", { maximumFractionDigits: 2 }));
export const compact = (value) =>
  value < 100_000 ? number(value) : value.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });
/** A rate or a mean, with no more digits than a reader can use: 171, 12 or 0.25. */
export const roughly = (value) =>
  value.toLocaleString("en-US", value < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });
export const dollars = (value) =>
  value > 0 && value < 0.005 ? "under $0.01" : value.toLocaleString("en-US", { style: "currency", currency: "USD" });
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const percent = (value) =>
  value == null ? NONE : `${Number(value.toFixed(value < 10 || value > 99 ? 1 : 0))}%`;
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const wholeSentence = (text) => sentence(text).replace(/(?<![.?])$/, ".");
export const words = (code) => sentence(code.replaceAll("_", " "));
export const moment = (time) =>
  new Date(time).toLocaleString([], { ...dayOf(time), hour: "numeric", minute: "2-digit" });
export const exactMoment = (time) =>
  new Date(time).toLocaleString([], { ...dayOf(time), hour: "numeric", minute: "2-digit", second: "2-digit" });
/** A date without a time. The API's days are in UTC. */
export const day = (date) => new Date(date).toLocaleDateString([], { ...dayOf(date), timeZone: "UTC" });
export const monthly = (count, usdPerGib) => `${dollars((count / 2 ** 30) * usdPerGib)} a month`;
/** The price behind a figure in dollars. */
export const priced = (usdPerGib) =>
  `at $${usdPerGib.toLocaleString("en-US", { maximumSignificantDigits: 6 })}\u00a0a\u00a0GiB`;
/** Dollars without cents, where those would be false precision. */
export const wholeDollars = (value) => (value < 10 ? dollars(value) : `$${number(Math.round(value))}`);

function dayOf(time) {
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  return { year: isThisYear ? undefined : "numeric", month: "short", day: "numeric" };
}

export function bytes(count) {
  if (count == null) return NONE;
  const units = ["B", "KiB", "MiB", "GiB", "TiB", "PiB"];
  const power = Math.min(Math.floor(Math.log2(Math.max(count, 1)) / 10), units.length - 1);
  const value = count / 1024 ** power;
  return `${Number(value.toFixed(1))}\u00a0${units[power]}`;
}

export function duration(seconds) {
  if (seconds < 1) return "under a second";
  if (seconds < 90) return counted(Math.round(seconds), "second");
  if (seconds < 90 * 60) return counted(Math.round(seconds / 60), "minute");
  if (seconds < 48 * 3600) return counted(Math.round(seconds / 3600), "hour");
  return counted(Math.round(seconds / 86400), "day");
}

export const secondsBetween = (start, end) => (new Date(end) - new Date(start)) / 1000;

export function ago(time) {
  const seconds = secondsBetween(time, Date.now());
  return seconds < 45 ? "just now" : `${duration(seconds)} ago`;
}
