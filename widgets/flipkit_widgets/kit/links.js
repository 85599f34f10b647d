// Links for another person to open. `ui.link` gives addresses that may suit this browser alone.
import { copyButton } from "./controls.js";
import { h } from "./dom.js";
import { inLite } from "./host.js";
import { withinServer } from "./jupyter/model.js";

const THIS_COMPUTER = /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/;

/**
 * A button that copies a link to `page`, and a note if the link has a catch. Put them in a row.
 * The widget needs an `_audience` trait that holds `audience()`, from _audience.py.
 * @param {Ui} ui
 * @param {string} label
 * @param {string} page
 * @param {Record<string, string>} query
 * @param {{disabled?: boolean, "aria-label"?: string}} [props]
 */
export function copyLink(ui, label, page, query, props = {}) {
  const { kind, entrance } = ui.get("_audience") ?? {};
  const link = forOthers(new URL(ui.link(page, { seed: "", ...query })), kind, entrance);
  const note = catchOf(link, kind);
  return [
    copyButton(ui, label, link.href, props),
    note && h("p.fk-small.fk-muted", { role: "note", style: "flex-basis: 100%; order: 1" }, note),
  ];
}

/**
 * @param {URL} own
 * @param {string} kind
 * @param {string} entrance
 */
function forOthers(own, kind, entrance) {
  if (kind === "hub") return new URL(entrance + withinServer(own), own);
  if (kind === "binder")
    return new URL(`${entrance}?urlpath=${encodeURIComponent(withinServer(own))}`);
  if (kind !== "lan") return own;
  const link = new URL(own.pathname + own.search, entrance);
  link.searchParams.set("token", new URL(entrance).pathname.slice(1));
  return link;
}

/**
 * @param {URL} link
 * @param {string} kind
 */
function catchOf(link, kind) {
  if (kind === "binder")
    return "The link starts a Binder of their own, which can take a few minutes.";
  if (!THIS_COMPUTER.test(link.hostname))
    return kind === "lan" ? "The link opens on this network only." : null;
  const fix =
    kind === "plain" && !inLite()
      ? [
          "To let others in, start with ",
          h("code", { style: "white-space: nowrap" }, "flipkit play --lan"),
          ".",
        ]
      : "For a link to share, open flipkit at an address that others can reach.";
  return [h("b", "The link opens on this computer only. "), fix];
}
