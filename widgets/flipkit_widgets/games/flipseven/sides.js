// The engine counts heads and tails. This decides which coin on the table shows which.

/** Each coin's side after a throw. Coins that were kept don't change, and picked ones go first. */
export function layOut(before, picked, { total, kept, heads, in_air: inAir, throw: thrown }) {
  if (thrown === null) return Array.from({ length: total }, (_, n) => ({ side: n % 2 ? "tails" : "heads" }));
  const toKeep = { heads: kept[0], tails: kept[1] };
  const coins = Array(total).fill(null);
  before.slice(0, total).forEach(({ side }, n) => {
    if (!picked.has(n) && toKeep[side]-- > 0) coins[n] = { side, pips: before[n].pips };
  });

  const some = (count, side, isThrown) => Array.from({ length: Math.max(0, count) }, () => ({ side, isThrown }));
  const newHeads = heads - kept[0];
  const others = total - kept[0] - kept[1];
  const rest = shuffled([
    ...some(toKeep.heads, "heads", false),
    ...some(toKeep.tails, "tails", false),
    ...(inAir ? some(others, "air", true) : [...some(newHeads, "heads", true), ...some(others - newHeads, "tails", true)]),
  ], thrown * 21 + (heads ?? 0));
  return coins.map((coin) => coin ?? rest.pop());
}

/** For dice, heads are those that show the call. The engine doesn't say which face a miss shows, so any other will do. */
export function withPips(dice, { sides, call, throw: thrown }) {
  const faces = Array.from({ length: sides }, (_, n) => n + 1);
  const others = faces.filter((face) => face !== Number(call));
  const pipsOf = ({ side, pips }, n) => {
    if (thrown === null) return faces[n % sides];
    if (side !== "tails") return side === "air" ? null : Number(call);
    return pips ?? shuffled(others, thrown * 23 + n)[0];
  };
  return dice.map((die, n) => ({ ...die, pips: pipsOf(die, n) }));
}

/** The seed gives the order, so that a throw looks the same on each device at a shared table. */
function shuffled(items, seed) {
  const scatter = (n) => Math.abs(Math.sin(seed * 78.233 + n * 12.9898 + 1) * 43758.5453) % 1;
  return items.map((item, n) => [scatter(n), item]).sort(([a], [b]) => a - b).map(([, item]) => item);
}
