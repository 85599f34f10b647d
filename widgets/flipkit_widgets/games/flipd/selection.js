// The cards that a player has picked up to play. Only the scene's own moves say what may go together.

export function createSelection() {
  let scene = null;
  let card = null;
  let picks = []; // each is { where: "hand" | "up", id }
  let hinted = null;

  const moveOf = (some) => {
    const count = (where) => some.filter((pick) => pick.where === where).length;
    return scene.moves.find((move) => move.card === card && move.hand === count("hand") && move.up === count("up"));
  };
  const indexOf = (where, id) => picks.findIndex((pick) => pick.where === where && pick.id === id);

  return {
    follow(newest, hint) {
      if (newest.position !== scene?.position || !newest.moves.length) picks = [];
      scene = newest;
      const key = hint?.move && `${scene.position} ${hint.move} ${hint.asked}`;
      const move = key !== hinted && scene.moves.find(({ id }) => id === hint?.move);
      hinted = key;
      if (move && "card" in move) [card, picks] = [move.card, picksFor(scene, move)];
    },
    has: (where, value, id) => value === card && indexOf(where, id) >= 0,
    clear: () => (picks = []),
    /** Pick a card up or put it down. One that can't go with the others starts a new choice. */
    toggle(where, value, id) {
      if (value !== card) [card, picks] = [value, []];
      if (indexOf(where, id) >= 0) picks.splice(indexOf(where, id), 1);
      else picks = moveOf([...picks, { where, id }]) ? [...picks, { where, id }] : [{ where, id }];
    },
    /** A stack of copies in the hand: each tap picks one more, and the last puts them all down. */
    cycle(value) {
      const id = this.taken(value);
      if (!id || moveOf([...picks, { where: "hand" }])) this.toggle("hand", value, id);
      else picks = picks.filter((pick) => pick.where !== "hand");
    },
    taken: (value) => (value === card ? picks.filter((pick) => pick.where === "hand").length : 0),
    get move() {
      return picks.length ? moveOf(picks) : null;
    },
    /** The move that plays every copy, if that is more than is picked. */
    get all() {
      const more = scene.moves.filter((move) => picks.length && move.card === card && sizeOf(move) > picks.length);
      return more.sort((a, b) => sizeOf(b) - sizeOf(a))[0];
    },
  };
}

export const sizeOf = (move) => move.hand + move.up;

function picksFor(scene, move) {
  const spots = scene.seats[scene.near].stacks.flatMap(({ up }, id) => (up === move.card ? [{ where: "up", id }] : []));
  return [...Array.from({ length: move.hand }, (_, id) => ({ where: "hand", id })), ...spots.slice(0, move.up)];
}
