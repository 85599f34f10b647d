// The sheet, with its counted cells coloured. Picking cells and naming them corrects the reading.
import { button, field, h, number, segmented } from "../kit/kit.js";
import "./sheet.css";

/**
 * @typedef {[number, number]} Cell A row's number and a column from 0. Row 0 is a whole column.
 * @typedef {[string, string, string]} Shown A cell's text, its role, and that role in words.
 * @typedef {object} Window The part of a sheet that is on show.
 * @property {string} name
 * @property {string[]} names
 * @property {number[]} columns
 * @property {[number, Shown[]][]} rows
 * @property {number | null} earlier
 * @property {number} height
 * @property {number} width
 */

const PICKS = [
  ["flips", "Flips"],
  ["flips-across", "Flips, a person in each row"],
  ["heads", "Heads"],
  ["tails", "Tails"],
  ["throw-heads", "Heads in one throw"],
  ["size", "Out of how many"],
  ["often", "How often"],
  ["out", "Leave out"],
];
/** @type {Record<string, Cell>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(column: number) => string} */
function letters(column) {
  const before = Math.floor(column / 26);
  return (before ? letters(before - 1) : "") + String.fromCharCode(65 + (column % 26));
}

/** @param {Cell} cell */
function address([row, column]) {
  return `${letters(column)}${row || ""}`;
}

/** The two corners of "B2:C9", or null. @param {string} text */
function corners(text) {
  const found = text
    .toUpperCase()
    .match(/^\s*([A-Z]{1,3})(\d{1,7})(?:\W+([A-Z]{1,3})(\d{1,7}))?\s*$/);
  if (!found) return null;
  /** @type {(name: string, row: string) => Cell} */
  const cell = (name, row) => [
    Math.max(1, Number(row)),
    [...name].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1,
  ];
  return [cell(found[1], found[2]), cell(found[3] ?? found[1], found[4] ?? found[2])];
}

/** @param {any} ui */
export function sheetPicker(ui) {
  /** @type {Cell[]} One corner, or two opposite ones. */
  let picked = [];
  /** @type {Cell} The cell that the Tab key stops at. */
  let cursor = [0, 0];
  /** @type {Cell | null} Where the mouse went down. */
  let pressed = null;
  /** @type {string | null} */
  let typing = null;
  /** @type {Window} */
  let sheet;
  /** @type {HTMLElement | undefined} */
  let root;

  /** @param {Cell[]} cells */
  function pick(...cells) {
    picked = cells;
    typing = null;
  }

  function focusCursor() {
    const stop =
      root?.querySelector(`[data-cell=${address(cursor)}]`) ?? root?.querySelector("[data-cell]");
    /** @type {HTMLElement | null} */ (stop)?.focus();
  }

  /** The top, left, bottom and right of what is picked. */
  function block() {
    const rows = picked.map(([row]) => row);
    const columns = picked.map(([, column]) => column);
    const bottom = rows.includes(0) ? sheet.height : Math.max(...rows);
    return [Math.min(...rows), Math.min(...columns), bottom, Math.max(...columns)];
  }

  /** A first press starts a block and a second ends it, so a finger needn't drag.
   * @type {(cell: Cell, extend: boolean) => void} */
  function press(cell, extend) {
    if (picked.length === 1 && address(picked[0]) === address(cell)) pick();
    else if (picked.length === 1 || (extend && picked.length)) pick(picked[0], cell);
    else pick(cell);
  }

  /** @type {(row: number, column: number, name?: string) => void} */
  function look(row, column, name = sheet.name) {
    if (name !== sheet.name) pick();
    ui.act("look", { sheet: name, row, column });
  }

  /** @type {(event: KeyboardEvent, cell: Cell) => void} */
  function onKey(event, cell) {
    const step = STEPS[event.key];
    if (event.key === "Escape") pick();
    else if (step) {
      const row = sheet.rows[sheet.rows.findIndex(([n]) => n === cell[0]) + step[0]];
      const column = cell[1] + step[1];
      cursor = row && sheet.columns.includes(column) ? [row[0], column] : cell;
      if (event.shiftKey) pick(picked[0] ?? cell, cursor);
      focusCursor();
    } else return;
    event.preventDefault();
    event.stopPropagation(); // or JupyterLab moves to another cell of the notebook
  }

  /** @type {(cell: Cell, shown: Shown, stop: Cell) => unknown} */
  function gridCell(cell, [text, role, about], stop) {
    const [top, left, bottom, right] = block();
    const props = {
      type: "button",
      title: about || null,
      "aria-label": [address(cell), text || "empty", about].filter(Boolean).join(", "),
      "data-cell": address(cell),
      "aria-pressed": top <= cell[0] && cell[0] <= bottom && left <= cell[1] && cell[1] <= right,
      tabindex: address(cell) === address(stop) ? 0 : -1,
      onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(event, cell),
      onclick: (/** @type {MouseEvent} */ event) => {
        cursor = cell;
        press(cell, event.shiftKey);
      },
      onmousedown: () => {
        pressed = cell;
        cursor = cell;
      },
      onmouseenter: (/** @type {MouseEvent} */ event) => {
        if (event.buttons !== 1) pressed = null;
        if (pressed) pick(pressed, cell);
      },
    };
    return h("td", { class: role && `flips-as-${role}` }, h("button", props, text));
  }

  function grid() {
    const isShown = sheet.rows.some(([n]) => n === cursor[0]) && sheet.columns.includes(cursor[1]);
    /** @type {Cell} */
    const stop = isShown ? cursor : [sheet.rows[0][0], sheet.columns[0]];
    /** @type {(scope: string, label: string | number, onclick: () => void) => unknown} */
    const heading = (scope, label, onclick) => h("th", { scope, onclick }, label);
    const head = sheet.columns.map((c) => heading("col", letters(c), () => press([0, c], false)));
    const rows = sheet.rows.map(([row, cells]) =>
      h(
        "tr",
        heading("row", row, () => pick([row, 0], [row, sheet.width - 1])),
        cells.map((shown, place) => gridCell([row, sheet.columns[place]], shown, stop)),
      ),
    );
    return h(
      "div.flips-grid",
      { key: `${sheet.name} ${sheet.rows[0][0]}` },
      h(
        "table",
        { "aria-label": "The sheet. Use the arrow keys to move between cells." },
        h("thead", h("tr", h("th", { scope: "col" }, "Row"), head)),
        h("tbody", rows),
      ),
    );
  }

  function paging() {
    const { rows, columns, earlier, height, width } = sheet;
    const [top, bottom, left] = [rows[0][0], rows[rows.length - 1][0], columns[0]];
    /** @type {(label: string, can: boolean, row: number, column: number) => unknown} */
    const go = (label, can, row, column) =>
      button(label, () => can && look(row, column), { kind: "quiet", "aria-disabled": !can });
    return h(
      "div.fk-row.fk-small",
      (earlier !== null || bottom < height) && [
        h("span.fk-muted", `Rows ${top} to ${bottom} of ${number(height)}`),
        go("Earlier", earlier !== null, earlier ?? 0, left),
        go("Later", bottom < height, bottom + 1, left),
        go("Last rows", bottom < height, height, left),
      ],
      columns.length < width && [
        go("Columns to the left", left > 0, top, left - columns.length),
        go("Columns to the right", left + columns.length < width, top, left + columns.length),
      ],
    );
  }

  function hint() {
    if (!picked.length)
      return "To correct this, press a cell and then another, or a column's letter.";
    const [row, column] = picked[0];
    const about = sheet.rows.find(([n]) => n === row)?.[1][column - sheet.columns[0]]?.[2];
    const alone = picked.length === 1 && about;
    return alone ? `${address(picked[0])} is ${about}. Count it as:` : "Count these cells as:";
  }

  /** @param {boolean} corrected */
  function controls(corrected) {
    const box = h("input", {
      type: "text",
      placeholder: "B2:B40",
      autocomplete: "off",
      value: typing ?? picked.map(address).join(":"),
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
        picked = corners(target.value) ?? [];
        typing = target.value;
      },
    });
    /** @param {string} role */
    const name = (role) => {
      ui.act("pick", { sheet: sheet.name, role, cells: block() });
      pick();
      focusCursor(); // as this button is about to go
    };
    return [
      h("p.fk-small", { role: "status" }, hint()),
      h(
        "div.flips-roles",
        field("Cells", box),
        picked.length > 0 &&
          PICKS.map(([role, label]) =>
            button([h("i", { class: `flips-as-${role}` }), label], () => name(role)),
          ),
        corrected && button("Undo", () => ui.act("undo"), { kind: "quiet" }),
      ),
    ];
  }

  return (/** @type {Window} */ shown, /** @type {boolean} */ corrected) => {
    if (shown.height !== sheet?.height || shown.width !== sheet?.width) pick(); // another file
    sheet = shown;
    const onchange = (/** @type {string} */ name) => look(0, 0, name);
    return h(
      "div.flips-sheet",
      {
        key: "sheet",
        ref: (/** @type {HTMLElement} */ element) => {
          root = element;
        },
      },
      h("p", h("strong", "Coloured cells are counted."), " Those struck through are left out."),
      sheet.names.length > 1 &&
        segmented({ label: "Sheet on show", options: sheet.names, value: sheet.name, onchange }),
      grid(),
      paging(),
      controls(corrected),
    );
  };
}
