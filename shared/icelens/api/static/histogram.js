// The file-size histogram.

import { h } from "./dom.js";
import { bytes, number } from "./format.js";
import { empty } from "./parts.js";

export function histogram({ files }) {
  const bins = files.file_size_bins;
  if (!files.data_file_count) return empty("The table has no data files.");
  const most = Math.max(...bins.map((bin) => bin.file_count));
  // The API's last two bins are the files on target, and the large ones.
  const zones = [
    ["Small", "warning", bins.slice(0, -2)],
    ["On target", "healthy", bins.slice(-2, -1)],
    ["Large", "warning", bins.slice(-1)],
  ];
  return h(
    "div.histogram.padded.small",
    {},
    zones.map(([label, tone, members]) => [
      h(`span.zone.${tone}`, {}, label),
      members.map((bin) => [
        h("span.muted", {}, range(bin)),
        h(`span.bar.${tone}`, {
          title: bytes(bin.total_bytes),
          style: { width: bin.file_count ? `max(2px, ${(100 * bin.file_count) / most}%)` : "0" },
        }),
        h("span.number", {}, number(bin.file_count)),
      ]),
    ]),
  );
}

function range({ lower_bytes, upper_bytes }) {
  if (upper_bytes == null) return `${bytes(lower_bytes)} or more`;
  const [[lower, lowerUnit], [, upperUnit]] = [lower_bytes, upper_bytes].map((size) => bytes(size).split("\u00a0"));
  return `${lowerUnit === upperUnit || !lower_bytes ? lower : bytes(lower_bytes)}–${bytes(upper_bytes)}`;
}
