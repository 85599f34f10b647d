// Whose work is whose: the questions about names, and matching them by hand.
import { button, countOf, h } from "../kit/kit.js";

/** @import {Term} from "./gradebook.js" */
/** @import {Line, Signature} from "./grid.js" */

/**
 * The second click of a double click would land on whatever has moved under the pointer.
 * @param {() => unknown} act
 */
const once = (act) => (/** @type {MouseEvent} */ event) => event.detail < 2 && act();

/**
 * @param {Ui} ui
 * @param {Term} term
 */
export function questions(ui, term) {
  const asked = term.lines.filter((line) => line.isInDoubt);
  const likely = Object.keys(term.likely).length;
  if (!asked.length) return null;
  return h(
    "section.fk-well.fk-stack.gb-questions",
    h(
      "div.fk-row.fk-spread",
      h("h4", `${countOf(asked.length, "name")} to check`),
      likely > 1 &&
        button(
          `Yes to the ${likely} in green`,
          once(() => ui.act("match_likely", { pairs: term.likely })),
        ),
    ),
    h(
      "ul",
      asked.map((line) => question(ui, line, term)),
    ),
  );
}

/**
 * @param {Ui} ui
 * @param {Line} line
 * @param {Term} term
 */
function question(ui, { key, name, mightBe }, term) {
  const answer = (/** @type {string} */ to) => once(() => ui.act("match", { signature: key, to }));
  const hasRoster = term.roster.students > 0;
  const near = term.lines.filter((each) => mightBe.includes(each.key));
  const kind = key in term.likely ? "primary" : undefined;
  const others = term.lines.filter((each) => each.isListed);
  const words = hasRoster ? `Who is “${name}”?` : `Is “${name}” the same student as another?`;
  return h(
    "li",
    { key },
    h("span", words),
    h(
      "div.fk-row",
      { role: "group", "aria-label": words },
      near.map((each) => button(each.name, answer(each.key), { kind })),
      hasRoster &&
        chooser(ui, key, `Match ${name} with`, near.length ? "Someone else…" : "Choose…", others),
      button(hasRoster ? "Not on the roster" : "A different student", answer(key), {
        kind: "quiet",
      }),
    ),
  );
}

/**
 * A list, and then a button: an arrow key changes a closed list, and must not give the answer.
 * @param {Ui} ui
 * @param {string} signature
 * @param {string} label
 * @param {string} prompt
 * @param {{key: string, name: string}[]} lines
 */
function chooser(ui, signature, label, prompt, lines) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const to = new FormData(event.target).get("to");
    event.target.reset();
    return ui.act("match", { signature, to });
  }
  return h(
    "form.fk-row.gb-chooser",
    { onsubmit },
    h(
      "select",
      { name: "to", required: true, "aria-label": label },
      h("option", { value: "" }, prompt),
      lines.map(({ key, name }) => h("option", { key, value: key }, name)),
    ),
    h("button.fk-button.fk-primary", { type: "submit" }, "Match"),
  );
}

/**
 * The names that one student's work came under.
 * @param {Ui} ui
 * @param {Line} line
 * @param {Term} term
 */
export function whoseWork(ui, line, term) {
  const others = term.lines.filter(
    (each) => each !== line && (each.isListed || !term.roster.students),
  );

  /** @param {Signature} signature */
  function signed({ key, name, isMember, isAnswered, work }) {
    const alone = line.isListed || line.signatures.length > 1;
    const choices = [...others, ...(alone ? [{ key, name: "A row of their own" }] : [])];
    const forget = once(() => ui.act("match", { signature: key, to: null }));
    const remove = once(() => ui.act("remove", { signature: key }));
    return h(
      "li",
      { key },
      h("span", `${isMember ? "Joined as" : "Signed"} “${name}”: ${summed(work)}`),
      h(
        "div.fk-row",
        isAnswered && button("Undo my match", forget),
        choices.length > 0 && chooser(ui, key, `Move ${name} to`, "Move to…", choices),
        !isMember && button("Remove these files", remove, { kind: "quiet" }),
      ),
    );
  }

  return h(
    "div.gb-whose",
    line.note && h("p", line.note),
    line.signatures.length
      ? h("ul", line.signatures.map(signed))
      : h("p", "No work has this name yet. Work under a nickname is among the names to check."),
  );
}

/** @param {string[]} work */
const summed = (work) =>
  work.length > 3 ? `${work.length} pieces of work` : work.join(", ") || "no work yet";
