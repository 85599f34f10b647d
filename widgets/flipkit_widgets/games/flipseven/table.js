// The Flip Seven table: call, watch the coins land, then keep them or tap some to reflip.
import { countOf, h, number, plural } from "../../kit/kit.js";
import { icon } from "../../kit/icons.js";
import { advice, chanceBar, hintButton, moveButton, nameplate, scatter } from "../../boards/table/parts.js";
import { createSuspense } from "../../boards/table/suspense.js";
import { coin, coinFace } from "./coin.js";
import { layOut } from "./sides.js";
import { createReview } from "./review.js";
import { sheet } from "./sheet.js";
import "./table.css";

const throwOf = ({ deal, coins }) => `${deal} ${coins.throw} ${coins.in_air}`;
const matchesIn = (count) => countOf(count, "match", "matches");

export const look = "bd-flip-seven";
export const afterwards = { review: ["Luck or skill?", createReview] };

export default function (ui, { onMove }) {
  const suspense = createSuspense(ui, (scene, before) => throwOf(scene) !== throwOf(before) && !scene.coins.in_air);
  let latest = null;
  let faces = [];
  let picked = new Set();
  let refusal = "";
  let hinted = null;

  function notice(scene) {
    if (!latest || throwOf(scene) !== throwOf(latest)) faces = layOut(faces, picked, scene.coins);
    if (scene.position !== latest?.position) [picked, refusal] = [new Set(), ""];
    latest = scene;
  }

  const matching = (n) => faces[n].side === latest.coins.call;

  function reflipOf(coins) {
    const matches = [...coins].filter(matching).length;
    return latest.moves.find((move) => move.kind === "reflip" && move.matches === matches && move.misses === coins.size - matches);
  }

  function tap(n) {
    refusal = reflipOf(new Set([n])) ? "" : latest.why_not_matches;
    if (refusal) ui.announce(refusal);
    else if (!picked.delete(n)) picked.add(n);
  }

  /** A hint picks up its coins, ready to go. */
  function follow(hint) {
    const key = hint?.move && `${latest.position} ${hint.move} ${hint.asked}`;
    const move = key !== hinted && latest.moves.find(({ id }) => id === hint?.move);
    hinted = key;
    if (!move) return;
    const some = (count, isMatch) => [...faces.keys()].filter((n) => matching(n) === isMatch).slice(0, count ?? 0);
    picked = new Set([...some(move.matches, true), ...some(move.misses, false)]);
  }

  function coinSpot(scene, { side, isThrown }, n) {
    const canTap = scene.moves.some((move) => move.kind === "keep");
    const isMatch = matching(n) && !(scene.isLanding && isThrown);
    const state = side === "air" ? "in the air" : `${side}${scene.coins.call ? (matching(n) ? ", a match" : ", a miss") : ""}`;
    return h("button.f7-spot", {
      type: "button",
      disabled: !canTap,
      class: { "f7-match": isMatch },
      style: { "--late": Math.abs(scatter(n + scene.coins.throw)), "--x": scatter(n * 7), "--y": scatter(n * 3 + 50) },
      "aria-label": `Coin ${n + 1}: ${state}`,
      "aria-pressed": picked.has(n),
      onclick: () => tap(n),
    },
    coin(side, { key: scene.coins.throw, isLanding: scene.isLanding && isThrown }),
    isMatch && h("span.f7-badge", icon("tick")));
  }

  function choices(scene, hint) {
    const offer = (move, label, props) =>
      moveButton(label, () => onMove(move.id, scene.position), { key: `${scene.position} ${move.id}`, "data-move": move.kind, ...props });
    const ofKind = (kind) => scene.moves.filter((move) => move.kind === kind);
    const [keep] = ofKind("keep");
    const reflip = reflipOf(picked);
    return [
      ofKind("call").map((move, n) =>
        offer(move, [h("span.f7-flat", coinFace(move.side)), move.side === "heads" ? "Heads" : "Tails"], { class: "f7-call", "data-autofocus": !n })),
      ofKind("toss").map((move, n) =>
        offer(move, move.heads, { class: "f7-count", "aria-label": countOf(move.heads, "head"), "data-autofocus": !n })),
      keep && [
        offer(keep, `Keep ${scene.coins.matches}`, { kind: scene.coins.ticks && !reflip ? "gold" : null, "data-autofocus": true }),
        reflip
          ? offer(reflip, `Reflip ${countOf(picked.size, "coin")}`, { kind: "gold", key: "reflip" })
          : scene.moves.length > 1 && moveButton("Reflip", () => (refusal = "Tap the coins that you want to reflip first."), { key: "reflip", "aria-disabled": true }),
      ],
      scene.moves.length > 0 && !scene.coins.in_air && hintButton(hint),
    ];
  }

  return (newest, { hint, chances }) => {
    notice(newest);
    follow(hint);
    const held = suspense({ scene: newest, chances });
    const scene = held ? { ...held.scene, coins: newest.coins, moves: [], isLanding: true } : newest;
    const [prompt, detail] = instructions(scene);
    const felt = [
      players(scene),
      chanceBar(scene, held ? held.chances : chances),
      h("div.f7-middle",
        h("div.f7-coins", { role: "group", "aria-label": "Coins", style: { "--across": across(faces.length), "--rows": Math.ceil(faces.length / across(faces.length)) } },
          faces.map((face, n) => coinSpot(scene, face, n))),
        readout(scene)),
      h("div.f7-actions",
        (!refusal && advice(scene, hint, (move) => labelOf(move, move === reflipOf(picked)))) || [h("p.bd-prompt", prompt), h("p.bd-detail", { class: { "f7-refusal": refusal } }, refusal || detail)],
        h("div.fk-row.fk-center", choices(scene, hint))),
    ];
    return { scene, felt, side: sheet(scene), prompt: scene.moves.length ? prompt : "", isMoving: scene.isLanding };
  };
}

/** Once the player has marked other coins, "the marked coins" would praise the wrong ones. */
function labelOf(move, isMarked) {
  if (move.kind === "reflip" && isMarked) return `Reflip the marked ${plural(move.matches + move.misses, "coin")}`;
  if (move.kind === "reflip") {
    const coins = [move.matches && matchesIn(move.matches), move.misses && countOf(move.misses, "miss", "misses")];
    return `The hint is to reflip ${coins.filter(Boolean).join(" and ")}`;
  }
  return move.kind === "call" ? `Call ${move.side}` : "Keep them";
}

const across = (coins) => (coins <= 4 ? coins : Math.ceil(coins / 2));

function players(scene) {
  return h("div.f7-players", { class: { "f7-many": scene.names.length > 3 } }, scene.names.map((_, seat) => {
    const left = scene.rows.reduce((sum, row) => sum + row.boxes - row.ticked[seat], 0);
    return h("div.bd-seat", { class: { "bd-turn": seat === scene.player } },
      nameplate(scene, seat, [scene.tags[seat] && h("span.f7-tag", `${scene.tags[seat]} · `), `${number(left)} to go`]));
  }));
}

/** What the coins on the table are worth. */
function readout({ coins, names, isLanding }) {
  if (coins.matches === undefined || isLanding) return h("p.f7-readout");
  const worth = coins.ticks ? coins.box : coins.box ? `${coins.box} is full` : "no box";
  const isRare = coins.ticks && coins.matches === coins.total && coins.total > 3;
  return h("p.f7-readout", { key: coins.throw, class: { "f7-ticks": coins.ticks, "f7-rare": isRare } },
    h("span", coins.scored ? `${names[coins.seat]} got ` : `On ${coins.call}: `, h("b", matchesIn(coins.matches))),
    h("strong", coins.ticks && coins.scored && icon("tick"), worth));
}

const firstWords = ({ names }) =>
  `Coins that match your call tick a box on your sheet.${names.length > 1 ? " Youngest first!" : ""}`;

function instructions(scene) {
  const name = scene.names[scene.player];
  const kind = scene.moves[0]?.kind;
  if (scene.isLanding) return [scene.coins.words, ""];
  if (scene.player === null) return [scene.stalled ? "Stalled: nobody won." : "The game is over.", ""];
  if (kind === "call") return [`${name}, heads or tails?`, scene.at ? "" : firstWords(scene)];
  if (kind === "toss") return [`Flip ${countOf(scene.coins.in_air, "coin")}. How many landed heads?`, `${name} called ${scene.coins.call}.`];
  if (kind === "keep" && scene.moves.length === 1) return ["No coin can be reflipped.", ""];
  if (kind === "keep") return ["Keep them, or tap coins to reflip.", `${countOf(scene.reflips_left, "reflip")} left this turn.`];
  return [`${name}'s turn`, scene.coins.scored ? "" : scene.coins.words];
}
