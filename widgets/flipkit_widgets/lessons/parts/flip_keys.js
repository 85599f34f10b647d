// Two big coins to press, or the H and T keys, for writing down flips one at a time.
import { h } from "../../kit/kit.js";
import { coin } from "../../kit/coins.js";
import "./flip_keys.css";

export function flipKeys(onflip) {
  return h("div.ls-flip-keys",
    coin("H", { label: "Heads", onclick: () => onflip("H") }),
    coin("T", { label: "Tails", onclick: () => onflip("T") }));
}

/** A keydown handler. A key that is held down counts once. */
export function typedFlips(onflip, onundo) {
  return (event) => {
    const key = event.key.toUpperCase();
    if (event.ctrlKey || event.metaKey || event.altKey || !["H", "T", "BACKSPACE"].includes(key)) return;
    event.preventDefault();
    if (key === "BACKSPACE") onundo();
    else if (!event.repeat) onflip(key);
  };
}
