// House rules as switches. The list holds still as they are switched, and a badge gives the order.
import { button, h, toggle } from "../kit/kit.js";
import "./house.css";

/** @typedef {Record<string, unknown>} Numbers */
/** @typedef {[key: string, numbers: Numbers]} Row */
/** @typedef {(rule: object, onchange: (value: any) => void) => any} Control */
/**
 * @typedef {object} Rule
 * @property {string} key
 * @property {string} title
 * @property {string} text
 * @property {string} source
 * @property {Numbers} numbers
 * @property {{name: string}[]} boxes A control for each number.
 * @property {boolean} is_own
 */

const STAYS = "Your own rule. It stays in this notebook: a code, link or file can't carry it.";

/** The rule that was last changed, under which any trouble is shown. */
let touched = "";

/**
 * @param {{value: Row[], rules: Rule[], trouble?: unknown}} field
 * @param {(value: Row[]) => void} onchange
 * @param {Control} control
 */
export function houseRules({ value, rules, trouble }, onchange, control) {
  const blamed = rules.some(({ key }) => key === touched) ? touched : rules[0].key;

  /** @param {Rule} rule */
  function item({ key, title, text, source: code, numbers, boxes, is_own }) {
    const place = value.findIndex(([each]) => each === key);
    const row = value[place];
    /** @param {Row[]} rows */
    const set = (rows) => {
      touched = key;
      onchange(rows);
    };
    const others = value.filter((each) => each !== row);
    /** @type {(at: number, mine: Row) => void} */
    const put = (at, mine) => set([...others.slice(0, at), mine, ...others.slice(at)]);
    /** @param {{name: string}} number */
    const box = (number) =>
      control({ ...number, value: row[1][number.name] }, (now) =>
        put(place, [key, { ...row[1], [number.name]: now }]),
      );
    return h(
      "div.re-house",
      { key, class: { "re-on": Boolean(row) } },
      h(
        "div.re-house-top",
        toggle(title, Boolean(row), () => (row ? set(others) : put(value.length, [key, numbers]))),
        place > 0 &&
          button("Earlier", () => put(place - 1, row), {
            kind: "quiet",
            "aria-label": `Move earlier: ${title}`,
          }),
        row && others.length > 0 && h("span.fk-chip.fk-gold", `${place + 1} of ${value.length}`),
      ),
      h("p.fk-small", text),
      is_own && h("p.fk-small.re-own", STAYS),
      row && boxes.map(box),
      key === blamed && trouble,
      source(title, code),
    );
  }

  const titles = value.map(([key]) => rules.find((rule) => rule.key === key)?.title);
  const order = `Where two meet, they act in this order: ${titles.join(", then ")}.`;
  return h(
    "div.re-list",
    rules.map(item),
    titles.length > 1 && h("p.fk-small.re-order", { key: "order" }, order),
  );
}

/**
 * Lucky Cards that belong with the house rules.
 * @param {string[]} keys
 * @param {{value: [string, number, number][], cards: Record<string, string[]>}} deck
 * @param {(value: unknown) => void} onchange
 * @param {Control} control
 */
export function cardSwitches(keys, { value, cards }, onchange, control) {
  return value
    .filter(([key]) => keys.includes(key))
    .map(([key, count, points]) => {
      const [, title, text, code] = cards[key];
      /** @param {number | null} now */
      const set = (now) =>
        onchange(value.map((row) => (row[0] === key ? [key, now ?? 0, points] : row)));
      return h(
        "div.re-house",
        { key, class: { "re-on": count > 0 } },
        toggle(title, count > 0, () => set(count > 0 ? 0 : 1)),
        h("p.fk-small", `A Lucky Card. ${text}`),
        count > 0 &&
          control({ kind: "number", label: `${title}: in a deck`, value: count, low: 0 }, set),
        source(title, code),
      );
    });
}

/**
 * A rule's Python, folded away.
 * @param {string} title
 * @param {string} code
 */
export function source(title, code) {
  if (!code) return null;
  const about = { "aria-label": `Show the code: ${title}` };
  return h("details.re-source", h("summary", about, "Show the code"), h("pre", code));
}
