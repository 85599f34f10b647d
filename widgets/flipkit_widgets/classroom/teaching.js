// What the wall and the teacher's view share. See teaching.py.
import { button, callout, field, h } from "../kit/kit.js";
import { form, submitButton } from "./parts.js";

const PULSE_EVERY = 20_000;

/**
 * A pause or a hold lasts only while one of the teacher's pages is open.
 * @param {Ui} ui
 */
export function keepTeaching(ui) {
  const pulse = () => ui.set("_pulse", Date.now());
  const timer = setInterval(pulse, PULSE_EVERY);
  document.addEventListener("visibilitychange", pulse, { signal: ui.signal });
  ui.signal.addEventListener("abort", () => clearInterval(timer));
  pulse();
}

/**
 * Draws a secret. The page may be on the wall, so it takes two clicks, and soon goes again.
 * @param {Ui} ui
 */
export function createPrivate(ui) {
  /** @type {{id: string, shown?: unknown} | null} */
  let asked = null;
  const hide = () => {
    asked = null;
    ui.redraw();
  };
  /**
   * @param {string} id
   * @param {string} label
   * @param {() => Promise<unknown>} fetch Gives what to draw.
   * @param {{seconds: number, name?: string}} options
   */
  return (id, label, fetch, { seconds, name }) => {
    const ask = () => {
      asked = { id };
    };
    if (asked?.id !== id) return button(label, ask, { kind: "quiet", "aria-label": name });
    const mine = asked;
    const show = async () => {
      mine.shown = await fetch();
      setTimeout(() => asked === mine && hide(), mine.shown ? 1000 * seconds : 0);
    };
    return h(
      "span.fk-row",
      { role: "alert" },
      document.fullscreenElement
        ? h("span.fk-small", "Leave full screen first. The class must not see it.")
        : mine.shown ||
            button("Only I can see this screen: show it", show, { "data-autofocus": true }),
      button(mine.shown ? "Hide" : "Cancel", hide, { kind: "quiet" }),
    );
  };
}

/**
 * Draws the way to carry the teacher's view to another device.
 * @param {Ui} ui
 */
export function createPhoneLink(ui) {
  const secret = createPrivate(ui);
  const fetch = async () => {
    const found = await ui.act("phone_link", { page: ui.link("class", { seed: "" }) });
    if (found?.reach === "this computer")
      return callout("warn", "A phone can't reach this computer. Start flipkit with --lan.");
    return (
      found &&
      h(
        "span.fk-row.cl-pass",
        { "data-link": found.link },
        h("img.cl-qr", { src: found.qr, alt: "QR code that opens the teacher's view" }),
        h("span.fk-small.cl-aside", "Scan it now. It works once, and makes that phone yours."),
      )
    );
  };
  return () => h("div", secret("phone", "Open it on my phone", fetch, { seconds: 60 }));
}

/** @typedef {{id: number | string, name: string, place: string, hasCode: boolean}} Listed */

/**
 * Draws the buttons beside a student's name.
 * @param {Ui} ui
 */
export function createStudentTools(ui) {
  const secret = createPrivate(ui);
  /** @type {{id: Listed["id"], job: "rename" | "erase"} | null} */
  let doing = null;
  const stop = () => {
    doing = null;
  };

  /** @param {Listed} student */
  function renaming({ id, name }) {
    /** @param {{name: string}} typed */
    const rename = async (typed) =>
      (await ui.act("rename_student", { member: id, name: typed.name })) && stop();
    const box = { name: "name", type: "text", maxlength: 24, required: true };
    return form(
      (/** @type {{name: string}} */ typed) => rename(typed).then(ui.redraw),
      { class: "cl-join" },
      field(`New name for ${name}`, h("input", { ...box, "data-autofocus": true }), null),
      submitButton("Change it"),
      button("Cancel", stop, { kind: "quiet" }),
    );
  }

  /** @param {Listed} student */
  function erasing({ id }) {
    const erase = () => {
      stop();
      return ui.act("erase", { student: id });
    };
    return h(
      "span.fk-row",
      { role: "alert" },
      button("Erase their name, results and work for good", erase, {
        kind: "danger",
        "data-autofocus": true,
      }),
      button("Keep", stop),
    );
  }

  /** @param {Listed} student */
  return (student) => {
    const { id, name, place, hasCode } = student;
    if (doing?.id === id) return doing.job === "rename" ? renaming(student) : erasing(student);
    /** @type {(label: string, onclick: () => unknown) => unknown} */
    const tool = (label, onclick) =>
      button(label, onclick, { kind: "quiet", "aria-label": `${label} ${name}` });
    const start = (/** @type {"rename" | "erase"} */ job) => () => {
      doing = { id, job };
    };
    const code = async () => {
      const found = await ui.act("personal_code", { member: id });
      return found && h("b.cl-personal", found);
    };
    const isOut = place === "out";
    return h(
      "span.fk-row.cl-tools",
      place !== "pasted" && [
        hasCode &&
          secret(String(id), "Personal code", code, {
            seconds: 15,
            name: `Personal code of ${name}`,
          }),
        tool("Rename", start("rename")),
        tool(isOut ? "Put back" : "Remove", () =>
          ui.act("set_aside", { member: id, is_out: !isOut }),
        ),
      ],
      tool("Erase", start("erase")),
    );
  };
}
