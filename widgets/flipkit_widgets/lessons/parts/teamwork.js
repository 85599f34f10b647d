// The question that decides which of a team's screens sends its result. See teamwork.py.
import { callout, field, h, segmented } from "../../kit/kit.js";

/** @type {Record<string, string>} */
const OUTCOMES = {
  "": "This picks one screen to send the result, so that the class counts it once.",
  me: "This screen sends the result to the class.",
  other: "Their screen sends the result, so that the class counts it once.",
  alone: "This screen sends the result to the class.",
};

/**
 * @param {{get: (trait: string) => any, act: (action: string, args: object) => unknown}} ui
 * @param {string[]} words the question, the answer for "me", and the answer for "someone else"
 * @param {boolean} hasResult
 */
export function whoSends(ui, [label, me, other], hasResult) {
  const value = ui.get("view").who;
  const options = Object.entries({ me, other, alone: "Only I am recording" });
  const onchange = (/** @type {string} */ who) => ui.act("say_who", { who });
  return h(
    "div.fk-stack",
    field(label, segmented({ label, options, value, onchange }), OUTCOMES[value]),
    hasResult && !value && callout("warn", "The class won't get your result until you answer."),
  );
}
