// The detective's case file: the sheets, and how they score on one clue beside real coins.
import { h, scale, segmented } from "flipkit_widgets/kit/kit.js";
import { sheet, stampOf } from "./sheet.js";

function gauge({ bars }, sheets, at) {
  const [low, high] = [bars[0][0], bars.at(-1)[0]];
  const tallest = Math.max(...bars.map(([, chance]) => chance));
  const place = (score) => scale([low - 0.5, high + 0.5])(Math.min(high, Math.max(low, score)));
  return h("div.l2-gauge", { "aria-hidden": true },
    h("div.l2-bars", bars.map(([, chance, innocent]) => h("span", { class: { "l2-alarm": !innocent } }, h("i", { style: { height: `${(100 * chance) / tallest}%` } })))),
    sheets.map(({ label, findings }, index) =>
      h("div.l2-pin", { style: { "--at": place(findings[at].score), "--drop": index } }, h("b", `${label}: ${findings[at].score}`))));
}

/** `at` is the clue on show, and `seen` is how many may be chosen. */
export function caseFile({ sheets, clues }, { at, seen = clues.length, judged, onclue }) {
  const clue = clues[at];
  const finding = ({ score, charge, odds }) => [
    h("span.fk-chip", { class: charge ? "fk-bad" : "fk-good" }, charge ? `✗ ${score}: ${charge}` : `✓ ${score}: no alarm`),
    h("small.fk-muted", odds),
  ];
  return [
    segmented({ label: "Clue", options: clues.slice(0, seen).map(({ title }, index) => [index, title]), value: at, onchange: onclue }),
    h("p", h("strong", `Clue ${at + 1}. `), clue.how),
    h("div.l2-pair", sheets.map((each) =>
      h("figure.l2-exhibit", h("figcaption", each.label), sheet(each, { clue: clue.name, stamp: judged && stampOf(each) }), finding(each.findings[at])))),
    h("div.fk-well", h("p.fk-small.fk-muted", "The hill shows what real coins score. A score in the stripes sounds the alarm."), gauge(clue, sheets, at)),
  ];
}

export function verdict({ label, charges }) {
  return h("p", h("strong", `${label}: `), charges.length ? `accused, for ${charges.join(", ")}.` : "passed. I found nothing against it.");
}
