// Flip Seven's picture on the dashboard.
import { h } from "../../kit/kit.js";
import { coin } from "./coin.js";

const SIDES = ["heads", "tails", "heads", "heads", "heads", "tails", "heads"];

/** @type {(side: string, props: object) => unknown} */
const thrown = coin;

export default () =>
  h(
    "div.db-coins",
    SIDES.map((side, n) => thrown(side, { isLanding: true, style: { "--late": n / 2 } })),
  );
