// A diagram to fill in. Python draws it, with its blanks marked, and this puts a control in each.
import { button, callout, countOf, h, storage } from "../../kit/kit.js";
import { echoer, form, frame, LEVELS, prose } from "./frame.js";
import "./fill.css";

const MOST_HINTS = 3;
const BOXES = "[data-place]";

/** @typedef {{text: string, isRight: boolean, hint: string}} Marked */
/** @typedef {{name: string, label: string, text: string}} Place */

/** @param {Ui} ui */
export function fill(ui) {
  const echo = echoer(ui);
  const id = `ls-${Math.random().toString(36).slice(2)}`;
  const page = document.createElement("template");
  /** @type {any} */
  let view = ui.get("view");
  let drawing = "";
  /** @type {Record<string, string>} What Python asked about each box that it couldn't read. */
  let unclear = {};
  /** @type {Place | null} */
  let current = null;
  let checks = 0;

  // What has yet to be checked is kept in the browser, so that a reload loses nothing.
  const draftKey = view.draft;
  const isKept = Boolean(ui.get("_storage_key"));
  /** @type {Record<string, string>} */
  let unkept = {};
  /** @returns {Record<string, string>} */
  const draft = () => (isKept ? (storage.get(draftKey)?.boxes ?? {}) : unkept);
  /** @param {Record<string, string>} boxes */
  function keep(boxes) {
    if (!isKept) unkept = boxes;
    else if (Object.keys(boxes).length) storage.set(draftKey, { format: 1, boxes });
    else storage.remove(draftKey);
  }
  storage.watch(draftKey, ui.redraw, ui.signal);

  /** @type {Record<string, string>} The draft, read once for each drawing. */
  let typed = {};
  /** @param {string} name */
  function textOf(name) {
    const marked = view.boxes[name];
    const isSettled = view.done || (marked?.isRight && !view.isTapped);
    return (isSettled ? null : typed[name]) ?? marked?.text ?? "";
  }
  /** @type {(name: string) => Marked | undefined} A mark goes once its box is changed. */
  const markOf = (name) =>
    view.boxes[name]?.text === textOf(name).trim() ? view.boxes[name] : undefined;
  const places = () => [...page.content.querySelectorAll(BOXES)].map(placeOf);

  /** @type {(name: string, text: string) => void} */
  function set(name, text) {
    delete unclear[name];
    keep({ ...draft(), [name]: text });
    if (isKept) storage.noteWork();
  }

  async function check() {
    const sent = Object.fromEntries(places().map(({ name }) => [name, textOf(name)]));
    const asked = await ui.act("fill", { typed: sent });
    if (!asked) return;
    [unclear, checks] = [asked, checks + 1];
    const isPending = (/** @type {string[]} */ [name, text]) =>
      name in asked || text !== sent[name] || !Object.values(sent).some(Boolean);
    keep(Object.fromEntries(Object.entries(draft()).filter(isPending)));
    const card = /** @type {HTMLElement?} */ (ui.el.querySelector(".ls-step"));
    if (ui.get("view").done) card?.focus({ preventScroll: true });
  }

  /** @param {Place} place */
  function box(place) {
    const { name, label } = place;
    const mark = markOf(name);
    const input = h("input", {
      type: "text",
      value: textOf(name),
      readonly: mark?.isRight,
      maxlength: 80,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "next",
      "data-place": name,
      "aria-label": label + said(mark),
      "aria-invalid": name in unclear || mark?.isRight === false,
      "aria-describedby": mark?.isRight === false ? id : null,
      onkeydown: moveOn,
      onfocus() {
        current = place;
        echo.type(textOf(name));
      },
      oninput(/** @type {any} */ event) {
        set(name, event.target.value);
        echo.type(event.target.value);
      },
    });
    const badge = name in unclear ? h("i.ls-badge", { "aria-hidden": true }, "?") : badgeOf(mark);
    return h("span.ls-box", { class: name in unclear ? "ls-amiss" : toneOf(mark) }, input, badge);
  }

  /** @param {Place} place */
  function cell({ name, label, text }) {
    const [isOn, mark] = [Boolean(textOf(name)), markOf(name)];
    const props = {
      type: "button",
      class: [toneOf(mark), { "dg-on": isOn }],
      "data-place": name,
      "aria-label": label + said(mark),
      "aria-pressed": isOn,
      "aria-disabled": view.done,
      // The grid is one stop for Tab, and the arrow keys move within it.
      tabindex:
        name === (current?.name ?? page.content.querySelector(BOXES)?.getAttribute("data-place"))
          ? 0
          : -1,
      onkeydown: moveInGrid,
      onfocus() {
        current = { name, label, text };
      },
      onclick: () => view.done || set(name, isOn ? "" : "tapped"),
    };
    return h("button.dg-cell", props, text, !view.done && badgeOf(mark));
  }

  /** @type {(node: Node) => any} */
  function described(node) {
    if (!(node instanceof Element)) return node.textContent;
    if (node.matches(BOXES)) return (view.isTapped ? cell : box)(placeOf(node));
    const props = Object.fromEntries([...node.attributes].map((each) => [each.name, each.value]));
    return h(node.localName, props, [...node.childNodes].map(described));
  }

  /** @param {Place[]} all */
  function guidance(all) {
    if (view.isTapped) {
      const tapped = all.filter(({ name }) => textOf(name)).length;
      const words = tapped ? `${tapped} of ${all.length} chosen` : "Tap a cell to choose it.";
      return h("span.fk-small.fk-muted", words);
    }
    return h(
      "div.ls-where",
      h("span.fk-small", { "aria-hidden": true }, current?.label ?? "Type in each empty box."),
      echo.line(current ? textOf(current.name) : "", current && current.name in unclear),
    );
  }

  /** @param {Place[]} all */
  function news(all) {
    if (view.done) return callout("good", h("strong", "That's right."), prose(view.reply));
    const asked = all.filter(({ name }) => name in unclear);
    if (asked.length)
      return callout(
        "info",
        hints(asked, ({ name }) => h("p", unclear[name])),
      );
    const marked = all.filter(({ name }) => markOf(name));
    if (!Object.keys(view.boxes).length || (checks && !all.some(({ name }) => textOf(name))))
      return (
        checks > 0 &&
        callout("info", view.isTapped ? "Tap some cells first." : "Fill in a box first.")
      );
    const wrong = marked.filter(({ name }) => !view.boxes[name].isRight);
    if (view.isTapped) {
      const isCrossed = Object.values(view.boxes).some((each) => !each.isRight);
      const fault = isCrossed ? "A cell with a cross doesn't belong." : "There are more to find.";
      return callout("warn", h("strong", `Not yet. ${fault}`), prose(view.reply));
    }
    const right = Object.values(view.boxes).filter((each) => each.isRight).length;
    const score = `${right} of ${countOf(all.length, "box", "boxes")} right`;
    if (!wrong.length) return callout("info", `${score} so far. Keep going.`);
    const firsts = wrong.filter(
      ({ name }, at) =>
        wrong.findIndex((p) => view.boxes[p.name].hint === view.boxes[name].hint) === at,
    );
    const told = hints(firsts, ({ name }) => prose(view.boxes[name].hint));
    return callout("warn", h("strong", `Not yet: ${score}.`), told);
  }

  return (/** @type {any} */ latest) => {
    [view, typed] = [latest, draft()];
    if (drawing !== view.drawing) page.innerHTML = drawing = view.drawing;
    const all = places();
    const submit = button("Check", null, { type: "submit", kind: "primary" });
    return frame(
      { ...view, label: LEVELS[/** @type {keyof typeof LEVELS} */ (view.level)], tone: "exercise" },
      prose(view.prompt),
      form(
        check,
        h("div.ls-diagram", [...page.content.childNodes].map(described)),
        !view.done && h("div.ls-checking", submit, guidance(all)),
      ),
      h("div.ls-status", { id, role: "status" }, keyed(checks, news(all))),
    );
  };
}

/** @type {(node: Element) => Place} */
const placeOf = (node) => ({
  name: node.getAttribute("data-place") ?? "",
  label: node.getAttribute("data-label") ?? "",
  text: node.textContent ?? "",
});

/** @type {(key: number, child: any) => any} Drawn afresh at each check, so that it is read out. */
const keyed = (key, child) => child && h("div.ls-arrive", { key }, child);

/** @param {Marked} [mark] */
const said = (mark) => (mark ? (mark.isRight ? " (right)" : " (not right)") : "");
/** @param {Marked} [mark] */
const toneOf = (mark) => mark && (mark.isRight ? "ls-right" : "ls-amiss");
/** @param {Marked} [mark] */
const badgeOf = (mark) =>
  mark && h("i.ls-badge", { "aria-hidden": true }, mark.isRight ? "✓" : "✗");

/** @type {(places: Place[], hintFor: (place: Place) => any) => any} */
const hints = (places, hintFor) =>
  h(
    "ul.ls-hints",
    places.slice(0, MOST_HINTS).map((place) => h("li", h("b", place.label), hintFor(place))),
  );

/**
 * Enter goes to the next empty box. If there is none, it checks.
 * @param {any} event
 */
function moveOn(event) {
  if (event.key !== "Enter") return;
  const boxes = [...event.target.form.querySelectorAll(BOXES)];
  const next = boxes.slice(boxes.indexOf(event.target) + 1).find((each) => !each.value);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** @param {any} event */
function moveInGrid(event) {
  const moves = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const move = moves[/** @type {keyof typeof moves} */ (event.key)];
  if (!move) return;
  event.preventDefault();
  event.stopPropagation(); // or a notebook moves to another cell
  const here = event.target.closest("td");
  const row = here.closest("table").rows[here.parentElement.rowIndex + move[0]];
  row?.cells[here.cellIndex + move[1]]?.querySelector("button")?.focus();
}
