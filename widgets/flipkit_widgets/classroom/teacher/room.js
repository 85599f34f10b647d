// The Room tab. See _room.py.
import { button, callout, countOf, field, h } from "../../kit/kit.js";
import { createDialogs } from "../parts.js";
import { createDetail } from "./detail.js";
import { grid } from "./grid.js";
import "./teacher.css";

/** @import {Row, Step} from "./grid.js" */

const HUB_WARNING =
  "On this hub, anyone with a notebook can read the class's database, and that includes your students. The grid and the live gradebook need each student's answers to be kept there, under their name. Marks never are.";

/** @param {Ui} ui */
export default function (ui) {
  const detail = createDetail(ui);
  const dialogs = createDialogs(ui, { send: ["Send everyone to", destinations] });
  let words = "";

  function destinations() {
    const { lessons, pages } = ui.get("_choices");
    const today = lessons.find((/** @type {any[]} */ [n]) => n === ui.get("_pace").lesson);
    const send = (/** @type {string} */ page) => async () =>
      (await ui.act("send_everyone", { page })) && dialogs.close();
    return [
      today && button(today[2], send(today[1]), { kind: "primary" }),
      h(
        "div.fk-row",
        pages.map((/** @type {string[]} */ [page, name]) => button(name, send(page))),
      ),
      h("p.fk-small.fk-muted", "Their work is saved first, and they are free to move on after."),
    ];
  }

  function reins() {
    const { lesson, pause } = ui.get("_pace");
    const choose = (/** @type {any} */ { target }) =>
      ui.act("choose", { lesson: Number(target.value) || null });
    const options = [[0, "", "None yet"], ...ui.get("_choices").lessons].map(([value, , name]) =>
      h("option", { value, selected: value === (lesson ?? 0) }, name),
    );
    const oninput = (/** @type {any} */ { target }) => {
      words = target.value;
    };
    const box = { type: "text", maxlength: 140, placeholder: "Optional", value: words, oninput };
    const isPaused = pause !== null;
    return h(
      "div.tv-reins",
      { class: { "tv-paused": isPaused } },
      field("Today's lesson", h("select", { onchange: choose, value: lesson ?? 0 }, options), null),
      button("Send everyone to…", () => dialogs.open("send")),
      isPaused
        ? h("p", { role: "status" }, h("b", "Every screen is paused. "), pause)
        : field("Words for the pause", h("input", box), null),
      // The second half of a double click must not undo the first.
      button(
        isPaused ? "Resume" : "Pause all screens",
        (/** @type {MouseEvent} */ { detail: clicks }) =>
          clicks < 2 && (isPaused ? ui.act("resume") : ui.act("pause", { words })),
        { kind: isPaused ? "primary" : "gold" },
      ),
    );
  }

  /** What is in force, each with the way out of it. */
  function inForce() {
    /** @type {Step[]} */
    const steps = ui.get("_steps");
    const held = steps.find((step) => step.isHeld);
    /** @type {(text: string, label: string, act: () => unknown) => unknown} */
    const line = (text, label, act) =>
      callout("info", h("div.fk-row.fk-spread", h("span", text), button(label, act)));
    return [
      held &&
        line(`The class is held at “${held.title}”.`, "Let them go on", () =>
          ui.act("hold", { step: "" }),
        ),
      ui.get("_pace").isQuoting &&
        line("Written answers are on the wall.", "Back to the charts", () =>
          ui.act("clear_the_wall"),
        ),
    ].map((each) => each || null);
  }

  function hubNotice() {
    const { onHub, hasAgreed } = ui.get("_pace");
    const set = () => ui.act("take_answers", { does_agree: !hasAgreed });
    if (!onHub) return null;
    if (hasAgreed)
      return h(
        "details",
        h("summary", "Answers are kept where students could read them"),
        h("p", HUB_WARNING),
        button("Stop, and erase the answers there", set, { kind: "danger" }),
      );
    return callout("warn", h("p", HUB_WARNING), h("p", button("Keep answers there", set)));
  }

  /** @param {Row[]} rows */
  function needHelp(rows) {
    const needy = ["stuck", "idle"].flatMap((kind) => rows.filter((row) => row.status === kind));
    const item = (/** @type {Row} */ row) =>
      h(
        "li",
        { key: row.id },
        button([h("bdi", row.name), h("span", row.words)], () => detail.open({ member: row.id }), {
          class: `tv-${row.status}`,
        }),
      );
    return h(
      "section.fk-card.tv-help",
      h("h2", "Who is stuck", needy.length > 0 && ` (${needy.length})`),
      needy.length ? h("ul", needy.map(item)) : h("p.fk-muted", "Nobody, just now."),
    );
  }

  function mistakes() {
    const [first, ...others] = ui.get("_mistakes");
    /** @type {string[][]} */
    const advice = ui.get("_pace").advice;
    /** @param {any} mistake */
    const told = ({ step, title, name, students, advice: html }) => [
      h("p", h("b", name)),
      h(
        "p.fk-small.fk-muted",
        `${countOf(students, "student")}, at `,
        button(title, () => detail.open({ step }), { kind: "quiet", class: "tv-inline" }),
      ),
      html && h("div.tv-advice", h("span.fk-eyebrow", "From the guide"), h("div", { html })),
    ];
    return h(
      "section.fk-card.tv-mistake",
      h("h2", "Commonest mistake"),
      first ? told(first) : h("p.fk-muted", "None, just now."),
      others.length > 0 && h("details", h("summary", "The next commonest"), others.map(told)),
      advice.length > 0 &&
        h(
          "details",
          h("summary", "What you will hear, and what to do"),
          h(
            "dl",
            advice.map(([hear, act]) => [h("dt", { html: hear }), h("dd", { html: act })]),
          ),
        ),
    );
  }

  return () => {
    const pace = ui.get("_pace");
    /** @type {Row[]} */
    const rows = ui.get("_rows");
    if (pace.isGone) return callout("warn", "This class has been deleted.");
    if (!("pause" in pace)) return null;
    return h(
      "div.fk-stack.tv-room",
      reins(),
      hubNotice(),
      inForce(),
      !pace.lesson &&
        callout(
          "info",
          "Choose today's lesson. The QR code then takes each student straight to it.",
        ),
      h(
        "div.tv-floor",
        pace.lesson && h("div.tv-aside", needHelp(rows), mistakes()),
        h(
          "section.fk-card.tv-class",
          { "aria-label": "The class" },
          grid(ui.get("_steps"), rows, detail.open),
          !rows.length && h("p.fk-muted", "Nobody has joined yet. The wall has the QR code."),
        ),
      ),
      detail.draw(),
      dialogs.draw(),
    );
  };
}
