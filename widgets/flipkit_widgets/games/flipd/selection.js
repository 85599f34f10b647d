// The cards that a player has picked up to play. Only the scene's own moves say what may go together.

export function createSelection() {
  let scene = null;
  let picks = []; // each is { where: "hand" | "up", card, id }
  let hinted = null;

  const count = (some, test) => some.filter(test).length;
  /** Could these cards be the move, or the beginnings of it? */
  function fit(some, move) {
    if (move.run) return some.every(({ card }) => count(some, (pick) => pick.card === card) <= count(move.run, (each) => each === card));
    const within = (where) => count(some, (pick) => pick.where === where) <= move[where];
    return some.every(({ card }) => card === move.card) && within("hand") && within("up");
  }
  const movesWith = (some) => (some.length ? scene.moves.filter((move) => fit(some, move)) : []);
  const longest = (moves) => moves.filter((move) => sizeOf(move) > picks.length).sort((a, b) => sizeOf(b) - sizeOf(a))[0];
  const indexOf = (where, card, id) => picks.findIndex((pick) => pick.where === where && pick.card === card && pick.id === id);

  return {
    follow(newest, hint) {
      if (newest.position !== scene?.position || !newest.moves.length) picks = [];
      scene = newest;
      const key = hint?.move && `${scene.position} ${hint.move} ${hint.asked}`;
      const move = key !== hinted && scene.moves.find(({ id }) => id === hint?.move);
      hinted = key;
      if (move && sizeOf(move)) picks = picksFor(scene, move);
    },
    has: (where, card, id) => indexOf(where, card, id) >= 0,
    clear: () => (picks = []),
    /** Pick a card up or put it down. One that can't go with the others starts a new choice. */
    toggle(where, card, id) {
      const pick = { where, card, id };
      if (indexOf(where, card, id) >= 0) picks.splice(indexOf(where, card, id), 1);
      else picks = movesWith([...picks, pick]).length ? [...picks, pick] : [pick];
    },
    /** A stack of copies in the hand: each tap picks one more, and the last puts them all down. */
    cycle(card) {
      const id = this.taken(card);
      if (!id || movesWith([...picks, { where: "hand", card }]).length) this.toggle("hand", card, id);
      else picks = picks.filter((pick) => pick.where !== "hand" || pick.card !== card);
    },
    taken: (card) => count(picks, (pick) => pick.where === "hand" && pick.card === card),
    get move() {
      return movesWith(picks).find((move) => sizeOf(move) === picks.length) ?? null;
    },
    /** The move that plays every copy, if that is more than is picked. */
    get all() {
      return longest(movesWith(picks).filter((move) => !move.run));
    },
    /** The longest run that they are part of. */
    get run() {
      return longest(movesWith(picks).filter((move) => move.run));
    },
  };
}

export const sizeOf = (move) => move.run?.length ?? move.hand + move.up;

/** A run takes Face-Up cards where it can. */
function picksFor(scene, move) {
  const spots = (card) => scene.seats[scene.near].stacks.flatMap(({ up }, id) => (up === card ? [{ where: "up", card, id }] : []));
  const held = (card, length) => Array.from({ length }, (_, id) => ({ where: "hand", card, id }));
  if (!move.run) return [...held(move.card, move.hand), ...spots(move.card).slice(0, move.up)];
  return [...new Set(move.run)].flatMap((card) => {
    const copies = move.run.filter((each) => each === card).length;
    return [...spots(card), ...held(card, copies)].slice(0, copies);
  });
}
