// The picture on the dashboard for a game that a teacher has added.
import { die } from "../../boards/table/die.js";
import { h } from "../../kit/kit.js";
import { card, thrown } from "./pieces.js";

const DECK = { highest: 12 };

export default () =>
  h(
    "div.ag-poster",
    die(5, 6),
    thrown({ kind: "coin", value: "heads" }, DECK, false),
    card(DECK, 7),
  );
