// FLIP'D's picture on the dashboard.
import { cardBack, cardFace } from "../../kit/card.js";
import { h } from "../../kit/kit.js";
import "./poster.css";

const DECK = { highest: 10, lucky: { "free-flip": { title: "Free Flip" } } };

export default function () {
  const cards = [cardBack(), ...[0, 4, 7, 10, "free-flip"].map((card) => cardFace(DECK, card))];
  return h(
    "div.db-cards",
    cards.map((card, n) => h("span", { style: { "--n": n - 2.5 } }, card)),
  );
}
