// The Flip Seven table: call, watch the coins land, then keep them or tap some to reflip.
import { countOf, h, number, plural } from "../../kit/kit.js";
import { icon } from "../../kit/icons.js";
import { advice, chanceBar, hintButton, moveButton, nameplate, scatter } from "../../boards/table/parts.js";
import { die } from "../../boards/table/die.js";
import { answers, asked, counters, rolls } from "../../boards/table/house.js";
import { createSuspense } from "../../boards/table/suspense.js";
import { coin, coinFace } from "./coin.js";
import { layOut, withPips } from "./sides.js";
import { createReview } from "./review.js";
import { sheet } from "./sheet.js";
import "./table.css";

const throwOf = ({ deal, coins }) => `${deal} ${coins.throw} ${coins.in_air}`;
const lieOf = (scene) => `${throwOf(scene)} ${scene.coins.heads} ${scene.coins.total} ${scene.coins.sides}`;
const piecesIn = (count, sides) => (sides > 2 ? countOf(count, "die", "dice") : countOf(count, "coin"));
const matchesIn = (count) => countOf(count, "match", "matches");

export const look = "bd-flip-seven";
export function sounds(scene, before) {
  const ticks = ({ rows }) => rows.flatMap((row) => row.ticked).reduce((sum, n) => sum + n, 0);
  const isThrown = throwOf(scene) !== throwOf(before) && !scene.coins.in_air;
  return [isThrown ? (scene.coins.sides > 2 ? "dice" : "coins") : "tap", ticks(scene) > ticks(before) ? "tick" : null];
}
export const afterwards = { review: ["Luck or skill?", createReview] };

export default function (ui, { onMove, onLift }) {
  const suspense = createSuspense(ui, (scene, before) => throwOf(scene) !== throwOf(before) && !scene.coins.in_air);
  let latest = null;
  let faces = [];
  let picked = new Set();
  let refusal = "";
  let hinted = null;

  function notice(scene) {
    if (!latest || lieOf(scene) !== lieOf(latest)) faces = layOut(faces, picked, scene.coins);
    if (scene.coins.sides > 2) faces = withPips(faces, scene.coins);
    if (scene.position !== latest?.position) [picked, refusal] = [new Set(), ""];
    latest = scene;
  }

  const matching = (n) => Boolean(latest.coins.call) && faces[n].side === (latest.coins.call === "tails" ? "tails" : "heads");

  function reflipOf(coins, among = latest.moves) {
    const matches = [...coins].filter(matching).length;
    return among.find((move) => move.kind === "reflip" && move.matches === matches && move.misses === coins.size - matches);
  }

  function tap(n) {
    const canGo = latest.moves.some((move) => (matching(n) ? move.matches : move.misses));
    refusal = canGo ? "" : reflipOf(new Set([n]), latest.barred)?.why ?? "";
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

  function coinSpot(scene, { side, isThrown, pips }, n) {
    const canTap = mayReflip(scene);
    const { sides, throw: key } = scene.coins;
    const isLanding = scene.isLanding && isThrown;
    const isMatch = matching(n) && !(scene.isLanding && isThrown);
    const state = side === "air" ? "in the air" : `${sides > 2 ? pips : side}${scene.coins.call ? (matching(n) ? ", a match" : ", a miss") : ""}`;
    return h("button.f7-spot", {
      type: "button",
      disabled: !canTap,
      class: { "f7-match": isMatch },
      style: { "--late": Math.abs(scatter(n + scene.coins.throw)), "--x": scatter(n * 7), "--y": scatter(n * 3 + 50) },
      "aria-label": `${sides > 2 ? "Die" : "Coin"} ${n + 1}: ${state}`,
      "aria-pressed": picked.has(n),
      onclick: () => tap(n),
    },
    sides > 2 ? die(pips, sides, { key, isLanding }) : coin(side, { key, isLanding }),
    isMatch && h("span.f7-badge", icon("tick")));
  }

  function choices(scene, hint) {
    const offer = (move, label, props) =>
      moveButton(label, () => onMove(move.id, scene.position), { key: `${scene.position} ${move.id}`, "data-move": move.kind, ...props });
    if (scene.covered) return !scene.isLanding && moveButton(`I am ${scene.names[scene.seat]}`, () => onLift(scene.position), { kind: "gold", key: "lift", "data-move": "lift", "data-autofocus": true });
    if (scene.question) return [answers(scene, onMove, (move) => boxOf(scene, move)), scene.moves.length > 0 && !scene.question.is_luck && hintButton(hint)];
    const barred = (why, label, props) => moveButton(label, () => ui.announce((refusal = why)), { ...props, kind: null, "aria-disabled": true });
    const usual = scene.moves.length ? [...scene.moves, ...scene.barred] : [];
    const ofKind = (kind) => usual.filter((move) => move.kind === kind);
    const either = (move, label, props) => (move.why ? barred(move.why, label, props) : offer(move, label, props));
    const [keep] = ofKind("keep");
    const reflip = reflipOf(picked);
    const call = (move, n) => (scene.sides > 2
      ? either(move, die(Number(move.side), scene.sides), { class: "f7-count f7-face-call", "aria-label": `Call ${move.side}`, "data-autofocus": !n })
      : either(move, [h("span.f7-flat", coinFace(move.side)), move.side === "heads" ? "Heads" : "Tails"], { class: "f7-call", "data-autofocus": !n }));
    const whyNot = reflipOf(picked, scene.barred)?.why ?? `Tap the ${scene.sides > 2 ? "dice" : "coins"} that you want to reflip first.`;
    return [
      ofKind("call").map(call),
      ofKind("toss").map((move, n) =>
        offer(move, move.heads, { class: "f7-count", "aria-label": scene.sides > 2 ? null : countOf(move.heads, "head"), "data-autofocus": !n })),
      keep && [
        either(keep, `Keep ${scene.coins.matches}`, { kind: scene.coins.ticks && !reflip ? "gold" : null, "data-autofocus": true }),
        reflip
          ? offer(reflip, `Reflip ${piecesIn(picked.size, scene.sides)}`, { kind: "gold", key: "reflip" })
          : scene.moves.some((move) => move.kind === "reflip") && barred(whyNot, "Reflip", { key: "reflip" }),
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
        h("div.f7-coins", { role: "group", "aria-label": scene.coins.sides > 2 ? "Dice" : "Coins", style: { "--across": across(faces.length), "--rows": Math.ceil(faces.length / across(faces.length)) } },
          faces.map((face, n) => coinSpot(scene, face, n))),
        readout(scene),
        !held && rolls(scene)),
      h("div.f7-actions",
        (!refusal && advice(scene, hint, (move) => labelOf(scene, move, move === reflipOf(picked)))) || [h("p.bd-prompt", prompt), h("p.bd-detail", { class: { "f7-refusal": refusal } }, refusal || detail)],
        h("div.fk-row.fk-center", choices(scene, hint))),
    ];
    return { scene, felt, side: [counters(scene), sheet(scene)], prompt: scene.moves.length || scene.covered ? prompt : "", isMoving: scene.isLanding };
  };
}

/** Once the player has marked other coins, "the marked coins" would praise the wrong ones. */
function labelOf(scene, move, isMarked) {
  if (scene.question) return boxOf(scene, move) || move.label;
  const pieces = scene.sides > 2 ? ["die", "dice"] : ["coin"];
  if (move.kind === "reflip" && isMarked) return `Reflip the marked ${plural(move.matches + move.misses, ...pieces)}`;
  if (move.kind === "reflip") {
    const coins = [move.matches && matchesIn(move.matches), move.misses && countOf(move.misses, "miss", "misses")];
    return `The hint is to reflip ${coins.filter(Boolean).join(" and ")}`;
  }
  return move.kind === "call" ? `Call ${move.side}` : "Keep them";
}

const mayReflip = ({ moves }) => moves.some(({ kind }) => kind === "keep" || kind === "reflip");

function boxOf({ question, rows }, { value }) {
  const row = question.kind === "box" && rows.find(({ count }) => count === value);
  return row && `${row.count} · ${row.name}`;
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
  const isRare = coins.ticks && coins.matches === coins.total && coins.total > 3;
  return h("p.f7-readout", { key: coins.throw, class: { "f7-ticks": coins.ticks, "f7-rare": isRare } },
    h("span", coins.scored ? `${names[coins.seat]} got ` : `On ${coins.call}: `, h("b", matchesIn(coins.matches))),
    coins.worth && h("strong", coins.ticks && coins.scored && icon("tick"), coins.worth));
}

const firstWords = ({ names, house }) =>
  `${Object.keys(house).length ? "How to play has the house rules." : "Coins that match your call tick a box on your sheet."}${names.length > 1 ? " Youngest first!" : ""}`;

function instructions(scene) {
  const name = scene.names[scene.player];
  const kind = scene.moves[0]?.kind;
  if (scene.isLanding) return [scene.coins.words, ""];
  if (scene.player === null) return [scene.stalled ? "Stalled: nobody won." : "The game is over.", ""];
  if (scene.covered) return [`Pass the device to ${name}.`, "This game has secrets."];
  if (scene.question) return asked(scene);
  const pieces = scene.sides > 2 ? "dice" : "coins";
  if (kind === "call") return [`${name}, ${scene.sides > 2 ? "call a face" : "heads or tails?"}`, scene.at ? "" : firstWords(scene)];
  if (kind === "toss" && scene.sides > 2) return [`Roll ${piecesIn(scene.coins.in_air, scene.sides)}. How many show ${scene.coins.call}?`, `${name} called ${scene.coins.call}.`];
  if (kind === "toss") return [`Flip ${countOf(scene.coins.in_air, "coin")}. How many landed heads?`, `${name} called ${scene.coins.call}.`];
  if (kind === "keep" && scene.moves.length === 1) return [`No ${scene.sides > 2 ? "die" : "coin"} can be reflipped.`, ""];
  if (kind === "reflip") return [`Tap ${pieces} to reflip.`, scene.barred.find((move) => move.kind === "keep")?.why];
  if (kind === "keep") return [`Keep them, or tap ${pieces} to reflip.`, `${countOf(scene.reflips_left, "reflip")} left this turn.`];
  return [`${name}'s turn`, scene.coins.scored ? "" : scene.coins.words];
}
