// Sending a design from the arcade: one that is saved in this browser, or a pasted rules code.
import { button, field, h, segmented, storage } from "../../kit/kit.js";
import { createInbox } from "./codes.js";

/** @typedef {Record<string, any>} Offer See Arcade._offer. */

/** @param {Ui} ui */
export function createOffers(ui) {
  /** @type {Offer[] | null} Null while the box is shut. */
  let offers = null;
  /** @type {Offer | null} */
  let sending = null;
  const inbox = createInbox(ui, (offer) => offers?.unshift(offer));

  async function open() {
    const saves = ui.get("_view").saves.map((/** @type {string} */ key) => [key, storage.get(key)]);
    offers = (await ui.act("find_saved", { saves: Object.fromEntries(saves) })) ?? [];
  }

  /** @param {Offer} offer */
  async function send(offer) {
    if (sending) return;
    sending = offer;
    const { place, title, players } = offer;
    if (await ui.act("send_design", { place, title, players })) offers = null;
    sending = null;
  }

  /** @param {Offer} offer */
  const card = (offer) =>
    h(
      "div.fk-well.fk-stack.ar-offer",
      { key: offer.place, role: "group", "aria-label": `${offer.source}: ${offer.game}` },
      h("span.fk-eyebrow", `${offer.source} · ${offer.game}`),
      h("p.fk-small.ar-twists", offer.twists.join(" ") || "The standard rules."),
      field(
        "Its name",
        h("input", {
          type: "text",
          value: offer.title,
          maxlength: 40,
          oninput: (/** @type {any} */ { target }) => (offer.title = target.value),
        }),
      ),
      offer.seats.length > 1 &&
        field(
          "Players",
          segmented({
            label: "Players",
            options: offer.seats,
            value: offer.players,
            onchange: (/** @type {number} */ players) => (offer.players = players),
          }),
        ),
      button(sending === offer ? "The bots are trying it…" : "Send this one", () => send(offer), {
        kind: "primary",
      }),
    );

  /** @param {string} label @param {string} page */
  const link = (label, page) => h("a", { href: ui.link(page) }, label);

  const draw = () =>
    offers &&
    h(
      "section.fk-card.fk-stack.ar-offers",
      h(
        "div.fk-row.fk-spread",
        h("h2", "Send a game"),
        button("Close", () => (offers = null), { kind: "quiet" }),
      ),
      offers.length
        ? h("div.fk-grid", offers.map(card))
        : h(
            "p",
            "You have no saved design yet. Make one in the ",
            link("Lab", "lab"),
            ", or in lesson 12 or 17.",
          ),
      inbox("Or paste a rules code, or a link from the Lab"),
    );

  return { open, draw };
}
