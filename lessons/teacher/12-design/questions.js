import { button, callout, field, h } from "flipkit_widgets/kit/kit.js";
import "./lesson12.css";

/** @typedef {{id: string, name: string, asked: string[]}} Part */

/** @param {Ui} ui */
export default function (ui) {
  let typed = "";

  /** @param {string} part */
  async function add(part) {
    const question = typed;
    typed = ""; // the next question may come before Python has answered
    if (!(await ui.act("add", { question, part }))) typed ||= question;
  }

  /** @param {Part} part */
  const pile = ({ id, name, asked }) =>
    h(
      "div.fk-well.l12-asked",
      { key: id },
      h("b", `${name}: ${asked.length}`),
      asked.map((question) =>
        h(
          "div",
          { key: question },
          h("span", question),
          button("✕", () => ui.act("remove", { question, part: id }), {
            kind: "quiet",
            "aria-label": `Remove: ${question}`,
          }),
        ),
      ),
    );

  return () => {
    /** @type {{parts: Part[], askedNothing: boolean, longest: number}} */
    const { parts, askedNothing, longest } = ui.get("view");
    const piles = parts.filter(({ asked }) => asked.length);
    const box = h("input", {
      value: typed,
      maxlength: longest,
      autocomplete: "off",
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
        typed = target.value;
      },
    });
    const buttons = h(
      "div.fk-row",
      { role: "group", "aria-label": "Add it to a part of your rules" },
      parts.map(({ id, name }) => button(name, () => add(id), { disabled: !typed.trim() })),
    );
    const noQuestions = askedNothing
      ? callout("good", "Nothing to log. Did they play it the way that you meant?")
      : h(
          "div.fk-row",
          button("No questions, or a teammate has the log", () => ui.act("nothing"), {
            kind: "quiet",
          }),
        );
    return h(
      "div.fk-stack",
      field("What did they ask, or get wrong?", box),
      field("Which part of your rules should have told them?", buttons),
      piles.length ? h("div.fk-grid", piles.map(pile)) : noQuestions,
    );
  };
}
