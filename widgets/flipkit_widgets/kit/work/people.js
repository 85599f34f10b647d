// "Not you?": who is at the keyboard, and clearing the computer.
import { button, callout, field } from "../controls.js";
import { h } from "../dom.js";
import { newId, STEP, withHistory } from "./entries.js";
import { NAME } from "./store.js";

/** @import {Bar} from "./bar.js" */

/** Set for someone who said that they are new, so that the folder's last student isn't fetched. */
export const CHOSE_TO_START = `me${STEP}new`;
const LONGEST_NAME = 60;

/**
 * Someone new takes the keyboard, and the last student's work stays in the browser.
 * @param {Bar["store"]} store
 * @param {[string, unknown][]} [values] Entries that they start with.
 */
export function startSomeoneNew(store, values = []) {
  store.handOver(newId(), withHistory([[CHOSE_TO_START, true], ...values]));
}

/** @param {Bar} bar */
export function peopleDialog(bar) {
  const { store, keeper } = bar;
  if (bar.dialog === "clear") return clearDialog(bar);
  const code = keeper?.about.code;
  const others = store.others();
  /** @param {string} text */
  const rename = (text) => {
    store.write(NAME, text.replace(/\s+/g, " ").trim().slice(0, LONGEST_NAME));
    if (store.name) store.noteWork();
  };
  return dialog(
    bar,
    "Who is working?",
    h(
      "section",
      store.hasWork &&
        h(
          "p",
          store.name ? ["This is ", h("b", `${store.name}'s`), " work."] : "This work has no name.",
          " If it isn't yours, it will be kept for its owner.",
        ),
      h(
        "div.fk-row",
        store.hasWork &&
          button("I am someone new", () => startSomeoneNew(store), { kind: "primary" }),
        others.map(({ student, name, since }) =>
          button(name ? `I am ${name}` : `I began on ${when(since)}`, () =>
            store.handOver(student),
          ),
        ),
      ),
      bar.home === "lan" &&
        oneBox(
          "Your personal code, from your other device or your teacher",
          "Pick up my work",
          "",
          (typed) => bar.pickUp(typed),
        ),
      bar.problem && h("div", { role: "alert" }, callout("bad", bar.problem)),
    ),
    store.hasWork &&
      h(
        "section",
        oneBox("It is mine, and my name is", "Set my name", store.name, rename),
        code &&
          h("p", "To pick it up on another device, type this there: ", h("b.fk-work-code", code)),
      ),
    h(
      "div.fk-row.fk-spread",
      button("Clear this computer", () => Object.assign(bar, { dialog: "clear" }), {
        kind: "quiet",
      }),
      closeButton(bar, "Close"),
    ),
  );
}

/** @param {number} time Work from the first release has none. */
function when(time) {
  if (!time) return "an earlier day";
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Bar} bar */
function clearDialog(bar) {
  const { store } = bar;
  const clear = async () => {
    if (bar.hasFolder && bar.home !== "hub") await bar.ask("forget", {});
    store.eraseEveryone();
  };
  const kept = {
    hub: " Your folder on the hub keeps its copy.",
    lan: " A class keeps its copies.",
  };
  return dialog(
    bar,
    "Clear this computer?",
    h(
      "p",
      "This erases every student's lessons, games and designs here, and the key to any class that was opened here. It can't be undone.",
      kept[/** @type {"hub" | "lan"} */ (bar.home)],
    ),
    h(
      "div.fk-row",
      store.hasWork && button("Save my work first", () => bar.save()),
      button("Erase it all", clear, { kind: "danger" }),
      closeButton(bar, "Keep it"),
    ),
  );
}

/** @param {Bar} bar */
export function arrivalDialog(bar) {
  const { store, arrival } = bar;
  if (!arrival) return null;
  const name = String(arrival.entries[NAME]?.[0].value ?? "");
  const theirs = name ? `${name}'s` : "somebody's";
  return dialog(
    bar,
    "Is all of this yours?",
    h(
      "p",
      `You are opening ${theirs} work, and this page already has ${store.name ? `${store.name}'s` : "some"}.`,
    ),
    h(
      "div.fk-row",
      button("Yes, put them together", () => bar.addArrival(), { kind: "primary" }),
      button("No, keep them apart", () => store.handOver(arrival.student, arrival.entries)),
      closeButton(bar, "Cancel"),
    ),
  );
}

/**
 * @param {Bar} bar
 * @param {string} title
 * @param {...unknown} children
 */
function dialog(bar, title, ...children) {
  const key = bar.dialog;
  const props = {
    key,
    "aria-label": title,
    ref: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
    onclose: () => bar.dialog === key && Object.assign(bar, { dialog: "", arrival: null }),
  };
  return h("dialog.fk-work-dialog", props, h("h2", title), children);
}

/**
 * @param {Bar} bar
 * @param {string} label
 */
function closeButton(bar, label) {
  return button(label, () => bar.controls.querySelector("dialog")?.close());
}

/**
 * @param {string} label
 * @param {string} action
 * @param {string} value
 * @param {(text: string) => unknown} submit
 */
function oneBox(label, action, value, submit) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return submit(/** @type {any} */ (event.target).elements.text.value);
  };
  const box = h("input", {
    type: "text",
    name: "text",
    value,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
  });
  return h(
    "form.fk-row.fk-work-form",
    { onsubmit },
    field(label, box, null),
    button(action, null, { type: "submit" }),
  );
}
