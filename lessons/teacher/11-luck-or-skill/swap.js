import { button, h, scale, segmented, trace } from "flipkit_widgets/kit/kit.js";
import { card, cards } from "flipkit_widgets/lessons/parts/flipd.js";
import "./lesson11.css";

/** Cards left after each move. The first bot's line is always the solid one. */
function race({ winner, left }, game, names) {
  const [x, y] = [scale([0, left.length - 1], [0, 100]), scale([0, Math.max(...left.flat())], [100, 0])];
  const line = (seat) => trace(left.map((counts) => counts[seat]), x, y);
  const botIn = (seat) => (seat + game) % 2;
  return h("figure.l11-race",
    h("small", `Game ${game + 1}: ${names[botIn(0)]} has hand A`),
    h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": `Cards left at the end: ${[0, 1].map((seat) => `${names[botIn(seat)]} ${left.at(-1)[seat]}`).join(", ")}` },
      [0, 1].map((seat) => h(`polyline.l11-bot-${botIn(seat)}`, { points: line(seat) }))),
    h("figcaption", winner == null ? "It stalled" : `${names[botIn(winner)]} wins with hand ${"AB"[winner]}`));
}

function oneDeal(deck, { number, hands, games }, names) {
  if (!games) {
    return h("div.fk-row.fk-center.l11-deal", [0, 1].map(() => card(deck, null)), h("p", "One shuffle. Two games. The bots swap cards in between."));
  }
  const hand = ([held, faceUp], seat) =>
    h("div.fk-row.l11-hand", h("b", `Hand ${"AB"[seat]}`),
      cards(deck, held, { label: "In hand", size: "1.4rem" }),
      h("small", "Face-Up"), cards(deck, faceUp, { label: "Face-Up", size: "1.4rem" }));
  return h("div.fk-stack.l11-deal", { key: `${names} ${number}` },
    hands.map(hand),
    h("div.l11-games", games.map((each, game) => race(each, game, names))),
    h("p.fk-small.fk-muted.ls-note", `Deal ${number + 1}, on the assumed deck. Cards left after each move: `,
      names.map((name, bot) => h(`span.l11-key.l11-bot-${bot}`, name))));
}

function nextStep({ match, results, goal }, names) {
  const count = (result) => results.split(result).length - 1;
  if (!results) return "Play a deal to see how it works.";
  const wins = [0, 1].map((bot) => `${names[bot]} ${2 * count("20"[bot]) + count("1")}`);
  const stalled = count("s") ? ` Deals left out because a game stalled: ${count("s")}.` : "";
  return `Games won: ${wins.join(", ")}.${stalled} ${!match && results.length < goal ? `Keep going to ${goal} deals.` : "Tap a pile to see one of its deals."}`;
}

export default function (ui) {
  return () => {
    const view = ui.get("view");
    const { matches, match, results, goal, most, deal, progress } = view;
    const names = matches[match];
    const bin = ([result, title, note]) => {
      const deals = [...results].flatMap((each, number) => (each === result ? [number] : []));
      return h("button.l11-bin", { type: "button", disabled: !deals.length || progress != null, onclick: () => ui.act("example", { result }) },
        h("span.l11-tiles", deals.map((number) => h(`i.l11-tile.l11-won-${result}`, { key: `${match} ${number}`, class: { "l11-shown": number === deal.number } }))),
        h("strong", deals.length), h("b", title), h("small", note));
    };
    const target = results.length < goal ? goal : most;
    const play = (label, deals, kind) => button(label, () => ui.act("play", { deals }), { kind, disabled: results.length >= most });
    return h("div.fk-stack",
      segmented({ label: "Who plays", options: matches.map((pair, index) => [index, pair.join(" v ")]), value: match, onchange: (index) => ui.act("choose", { match: index }) }),
      h("div.fk-felt", oneDeal(ui.get("view").deck, deal, names)),
      h("div.fk-row.fk-center", progress == null
        ? [play("Play 1 deal", 1, results ? null : "primary"), play(`Play on to ${target}`, target - results.length, results ? "primary" : null)]
        : [h("progress", { value: progress, "aria-label": "Deals played" }), button("Stop", () => ui.act("stop"))]),
      h("div.l11-bins", [["2", `${names[0]} won both`, "with either hand"], ["1", "One each", "the same hand won"], ["0", `${names[1]} won both`, "with either hand"]].map(bin)),
      h("p.ls-note.l11-score", nextStep(view, names)));
  };
}
