// The cards of a lesson's steps. Each function is called once, and returns the card's view.
import { inVoila } from "../../kit/host.js";
import { button, callout, h, slider } from "../../kit/kit.js";
import { draftOf } from "../parts/draft.js";
import { choices, echoer, form, frame, LEVELS, numberBox, prose } from "./frame.js";

const uniqueName = () => `ls-${Math.random().toString(36).slice(2)}`;
const status = (...children) => h("div.ls-status", { role: "status" }, children);
const submit = (label, kind) => button(label, null, { type: "submit", kind });

export function predict(ui) {
  const name = uniqueName();
  const echo = echoer(ui);
  let given = null;
  let slip = "";

  function control({ options, slider: track, unit }) {
    const set = (value) => ((given = value), (slip = ""));
    if (options.length) return choices({ name, label: "Your prediction", options, chosen: given, onchange: set });
    if (!track) return h("div", numberBox({ label: "Your guess", value: given ?? "", unit, oninput: set, echo }), echo.line(given, slip));
    // Where the slider starts is no guess, until it is tapped there.
    const keep = (event) => set(track.stops[event.target.valueAsNumber][0]);
    return slider({
      label: track.label, min: 0, max: track.stops.length - 1,
      value: given === null ? track.start : track.stops.findIndex(([value]) => value === given),
      format: (index) => (given === null ? "Slide to choose" : track.stops[index][1]),
      onpointerup: keep, onkeyup: (event) => /^( |Arrow.*|Home|End)$/.test(event.key) && keep(event),
      oninput: (index) => set(track.stops[index][0]),
    });
  }

  return (view) =>
    frame({ ...view, label: view.label ?? "Predict", tone: "predict" },
      prose(view.prompt),
      view.done
        ? h("p.ls-guess", h("span", "You said"), h("strong", [view.guess, !view.options.length && (view.guess === "1" ? view.unit.replace(/(ss)es$|s$/, "$1") : view.unit)].filter(Boolean).join(" ")))
        : form(async () => (slip = await ui.act("commit", { given: given ?? "" })),
            control(view),
            h("div.fk-row", submit("Lock it in", "gold"), h("span.fk-small.fk-muted", view.note ?? "Predictions aren't marked. Go with your gut."))),
      status(view.done ? prose(view.reply, { class: "ls-arrive" }) : slip && callout("info", slip)));
}

export const reveal = () => (view) => prose(view.html, { class: "ls-story ls-arrive" });

export function exercise(ui) {
  const name = uniqueName();
  const echo = echoer(ui);
  let given = null;
  let slip = "";

  return (view) => {
    const { options, tries, unit, done } = view;
    const value = (done ? null : given) ?? tries.at(-1) ?? "";
    const set = (text) => ((given = text), (slip = ""));
    const check = !done && submit("Check", "primary");
    const wrong = done ? tries.slice(0, -1) : tries;
    return frame({ ...view, label: LEVELS[view.level], tone: "exercise" },
      prose(view.prompt),
      form(async () => (slip = await ui.act("answer", { given: value })),
        options.length
          ? [choices({ name, label: "Your answer", options, chosen: value, wrong, disabled: done, onchange: set }), check && h("div", check)]
          : h("div", h("div.fk-row", numberBox({ label: "Your answer", value, unit, disabled: done, oninput: set, echo }), check), !done && echo.line(value, slip))),
      status(slip ? callout("info", slip) : "reply" in view && verdict(done, view.reply, tries.length)));
  };
}

function verdict(isRight, html, key) {
  return h("div.ls-arrive", { key },
    callout(isRight ? "good" : "warn", h("strong", isRight ? "That's right." : "Not yet."), prose(html)));
}

export const check = () => (view) =>
  h("div.fk-stack",
    view.error ? callout("bad", h("strong", "Your code stopped with an error."), h("pre", view.error))
    : view.tried ? verdict(view.done, view.reply)
    : callout("info", `${LEVELS[view.level]}: fill in the gaps above, then run the cell again to test your function.`),
    view.earlier && h("details", h("summary", "What you wrote last time"), h("pre", h("code", view.earlier))),
    !(view.tried && view.done) && h("details", h("summary", "A hint"), prose(view.hint)));

export const explore = (ui) => (view) =>
  frame({ ...view, label: view.tweak ? "Tweak a rule" : "Try it", tone: "explore" },
    prose(view.prompt),
    ui.child(view.child),
    view.guest && !view.done && h("div", button("I've done this", () => ui.act("carry_on"), { kind: "primary" })),
    !view.guest && !view.done && view.lacks.length > 0 && h("div.fk-row",
      h("span.fk-small.fk-muted", `If this needs ${view.lacks.map((title) => `“${title}”`).join(" or ")}, which was left out:`),
      button("Skip this step", () => ui.act("carry_on"), { kind: "quiet" })),
    inVoila() && view.code && h("details.ls-code", h("summary", "Show the code"),
      h("pre.fk-well", { tabindex: 0, role: "group", "aria-label": `Python for ${view.title}` }, h("code", view.code))));

export function write(ui) {
  const draft = draftOf(ui, "texts", "writing");
  const type = (view, index, text) => draft.set(view.questions.map((_, i) => (i === index ? text : (draft.get()[i] ?? ""))));

  return (view) =>
    frame({ ...view, label: view.key === "exit" ? "Exit ticket" : "In your own words", tone: "write" },
      view.questions.map((question, index) =>
        h("label.fk-field",
          prose(question),
          h("textarea", {
            rows: 3, maxlength: view.longest, value: draft.get()[index] ?? "",
            oninput: (event) => type(view, index, event.target.value), onblur: () => draft.send(),
          }))),
      h("p.fk-small.fk-muted", "Saved as you type. Your teacher reads this in your hand-in."));
}
