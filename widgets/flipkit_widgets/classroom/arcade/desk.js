// The teacher's side of the arcade. See _desk.py.
import { button, callout, copy, countOf, h, toggle } from "../../kit/kit.js";
import { createInbox } from "./codes.js";
import { findings } from "./findings.js";
import { facts, mascot, score } from "./posters.js";

/** @import { Poster } from "./posters.js" */
/** @typedef {{ by: string, text: string, thing: string, on?: string }} Line */

/** @param {Ui} ui */
export default function (ui) {
  const inbox = createInbox(ui);
  let withFeedback = false;
  let removing = "";
  const isHidden = (/** @type {string} */ thing) => ui.get("_view").hidden.includes(thing);

  /** @param {string} thing @param {string} what @param {string} which For a screen reader. */
  function hider(thing, what, which) {
    const label = `${isHidden(thing) ? "Show" : "Hide"} ${what}`.trim();
    // The second half of a double click must not undo the first.
    const onclick = (/** @type {MouseEvent} */ { detail }) =>
      detail > 1 || ui.act("hide", { thing, is_hidden: !isHidden(thing) });
    return button(label, onclick, {
      kind: isHidden(thing) ? "gold" : undefined,
      "aria-label": `${label}: ${which}`,
    });
  }

  /** @param {Line[]} lines */
  const list = (lines) =>
    h(
      "ul.ar-lines",
      lines.map(({ by, text, thing, on }) =>
        h(
          "li",
          { key: thing, class: { "ar-hidden": isHidden(thing) } },
          h("span", h("b", h("bdi", by || "Someone")), on && [" on ", h("bdi", on)], ": ", text),
          hider(thing, "", `${by}, ${text}`),
        ),
      ),
    );

  /** @param {Poster} poster @param {{ ratings: Line[], games: Line[] }} open */
  function details({ id, twists, can_remove: canRemove }, { ratings, games }) {
    const found = ui.get("_findings");
    return [
      h("p.fk-small", twists.join(" ")),
      found.id === id && findings(found),
      h(
        "div.fk-grid",
        ratings.length > 0 && h("div", h("h4", "Each rating"), list(ratings)),
        games.length > 0 && h("div", h("h4", "Each game"), list(games)),
      ),
      canRemove &&
        h(
          "div.fk-row",
          removing === id
            ? [
                button("Keep it", () => (removing = "")),
                button("Yes, remove it and its feedback", () => ui.act("remove", { design: id }), {
                  kind: "danger",
                }),
              ]
            : button("Remove for good", () => (removing = id), { kind: "quiet" }),
        ),
    ];
  }

  /** @param {Poster} poster */
  function row(poster) {
    const { id, title, whole, name, fault } = poster;
    const { open } = ui.get("_view");
    const isOpen = open?.id === id;
    return h(
      "section.fk-card.fk-stack.ar-row",
      { key: id, "aria-label": `${title}, by ${poster.by || "someone"}` },
      h(
        "div.fk-row.fk-spread",
        h(
          "div.ar-head",
          { class: { "ar-hidden": isHidden(whole) || isHidden(name) } },
          mascot(poster),
          h("div", h("h3.ar-title", title), facts(poster)),
        ),
        h(
          "div.fk-row",
          isHidden(whole) && h("span.fk-chip.fk-warn", "Hidden"),
          isHidden(name) && h("span.fk-chip.fk-warn", "Shown as untitled"),
          score(poster),
        ),
        h(
          "div.fk-row",
          hider(whole, "game", title),
          hider(name, "title", title),
          button("Details", () => ui.act("open", { design: isOpen ? "" : id }), {
            kind: "quiet",
            "aria-expanded": isOpen,
          }),
        ),
      ),
      fault && callout("warn", `Students don't see it. ${fault}`),
      isOpen && details(poster, open),
    );
  }

  async function copyTheSet() {
    const text = await ui.act("hand_out", { with_feedback: withFeedback });
    if (!text) return;
    if (await copy(text)) ui.announce("Copied");
    else ui.problem("The browser refused to copy. Download the set instead.");
  }

  const codes = () => [
    inbox("Paste students' design and feedback codes, or add their work files"),
    h("h3", "Hand out the set"),
    h("p.fk-muted", "Students add it to their own arcade. What you have hidden is left out."),
    toggle("With the feedback so far, without names", withFeedback, (/** @type {boolean} */ on) => {
      withFeedback = on;
    }),
    h(
      "div.fk-row",
      button(
        "Download the set",
        () => ui.act("hand_out", { with_feedback: withFeedback, as_file: true }),
        { kind: "primary" },
      ),
      button("Copy the set", copyTheSet),
    ),
  ];

  return () => {
    const { is_live: isLive, posters, tips } = ui.get("_view");
    if (!posters) return null;
    return h(
      "div.fk-stack.ar.ar-desk",
      h("h2", `The arcade: ${countOf(posters.length, "design")}`),
      isLive
        ? h(
            "p.fk-muted",
            "Students press Send to the class in the Lab, or Arcade on the Class page. ",
            "What you hide leaves their screens at once, and you can show it again.",
          )
        : [
            callout(
              "info",
              "With no live class, nothing arrives by itself and there are no shared tables. ",
              "Hiding changes the next set that you hand out, not copies that students already have.",
            ),
            h("section.fk-card.fk-stack", codes()),
          ],
      tips.length > 0 &&
        h(
          "details.fk-card.ar-tips",
          { open: true },
          h("summary", `${countOf(tips.length, "tip")} for designers, newest first`),
          list(tips),
        ),
      posters.map(row),
      isLive && h("details.fk-card", h("summary", "Codes and files"), h("div.fk-stack", codes())),
    );
  };
}
