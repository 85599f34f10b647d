// The teacher's League tab. See _desk.py.
import { button, callout, countOf, field, h, toggle, upload } from "../../kit/kit.js";
import { form, submitButton } from "../parts.js";
import { standings, WHAT_A_SCORE_IS } from "./standings.js";

/** @import {Line} from "./standings.js" */
/** @typedef {{added: number, older: number, refused: number, problems: string[][]}} Report */

/** @param {Ui} ui */
export default function (ui) {
  /** @type {Report | undefined} */
  let report;
  let reading = 0;
  let isOver = false;

  /** @param {Promise<Report | undefined>} pending */
  async function read(pending) {
    reading += 1;
    ui.redraw();
    report = await pending;
    reading -= 1;
    ui.redraw();
    return report;
  }

  /** @param {boolean} isLive */
  function adding(isLive) {
    /** @param {DragEvent} event */
    function ondrop(event) {
      event.preventDefault();
      isOver = false;
      read(upload(ui, "add_files", event.dataTransfer?.files ?? []));
    }
    /** @param {DragEvent} event */
    function ondragover(event) {
      event.preventDefault();
      isOver = true;
    }
    /** @param {{target: HTMLInputElement}} event */
    function onchange({ target }) {
      const files = [...(target.files ?? [])];
      target.value = "";
      if (files.length) read(upload(ui, "add_files", files));
    }
    const choose = () =>
      ui.el.querySelector("input[type=file]")?.dispatchEvent(new MouseEvent("click"));
    return h(
      "section.fk-card.fk-stack",
      h("h2", isLive ? "Add bots from files" : "Add the bots"),
      h(
        "div.fk-row.lg-drop",
        { class: { "lg-over": isOver }, ondrop, ondragover, ondragleave: () => (isOver = false) },
        button("Choose files", choose),
        h("input", { type: "file", hidden: true, multiple: true, onchange }),
        h(
          "span.fk-muted.fk-small",
          "or drop them here: work files, bots' files, notebooks or a zip",
        ),
      ),
      form(
        async (/** @type {{text: string}} */ { text }, /** @type {HTMLFormElement} */ el) =>
          (await read(upload(ui, "add_codes", [new File([text], "codes")]))) && el.reset(),
        { class: "fk-stack" },
        field(
          "Or paste codes, with any chat around them",
          h("textarea", { name: "text", rows: 2, required: true, placeholder: "FLB1-…" }),
        ),
        h("div", submitButton("Add the codes", "")),
      ),
      h("div", { role: "status" }, reading ? "Reading and scoring…" : report && outcome(report)),
    );
  }

  /** @param {any} shown */
  function presenting({ is_live, wall, lines }) {
    const disabled = lines.every((/** @type {Line} */ line) => !line.place);
    const where = is_live ? " on the wall" : "";
    return h(
      "div.fk-row",
      button(
        wall === "final" ? "Run the final again" : `Run the final${where}`,
        () => ui.act("present", { what: "final" }),
        { kind: "gold", disabled },
      ),
      button(`Show the leaders${where}`, () => ui.act("present", { what: "standings" }), {
        disabled: wall === "standings",
      }),
      wall && button("Give the wall back", () => ui.act("stop_presenting")),
    );
  }

  /** @param {any} shown */
  function entries({ lines, best, hidden, everyone, refused }) {
    /** @param {Line} line */
    function extra({ who, name }) {
      /** @param {{target: HTMLSelectElement}} event */
      const onchange = ({ target: { value } }) =>
        value === "remove" ? ui.act("remove", { who }) : ui.act("hide", { who, what: value });
      return h(
        "select.lg-extra",
        { "aria-label": `What the class sees of ${name}`, value: hidden[who] ?? "", onchange },
        h("option", { value: "" }, "Shown"),
        h("option", { value: "name" }, "Name hidden"),
        h("option", { value: "entry" }, "Entry hidden"),
        who.startsWith("file-") && h("option", { value: "remove" }, "Remove"),
      );
    }
    return h(
      "section.fk-card.fk-stack",
      h(
        "div.fk-row.fk-spread",
        h("h2", countOf(lines.length, "bot")),
        toggle("Hide all names", everyone in hidden, (/** @type {boolean} */ isOn) =>
          ui.act("hide", { who: everyone, what: isOn ? "name" : "" }),
        ),
        button("Download (CSV)", () => ui.act("export"), {
          kind: "quiet",
          disabled: !lines.length,
        }),
      ),
      refused.map((/** @type {string[]} */ [who, student, cause]) =>
        callout(
          "warn",
          h("b", h("bdi", student || "A file"), ": "),
          cause,
          who.startsWith("file-") &&
            button("Remove", () => ui.act("remove", { who }), { kind: "quiet" }),
        ),
      ),
      standings(lines, best, { extra }),
      !lines.length &&
        h("p", "No bots yet. Students build theirs on the Class page, under Bot league."),
      h("p.fk-small.fk-muted", WHAT_A_SCORE_IS, " Equal scores share a place."),
    );
  }

  return () => {
    const shown = ui.get("_shown");
    if (!shown.lines) return h("p", { role: "status" }, "Scoring the league…");
    if (shown.stage)
      return h(
        "div.fk-stack",
        h(
          "div",
          button("Back to the entries", () => ui.act("stop_presenting")),
        ),
        h("div", { key: shown.stage }, ui.child(shown.stage)),
      );
    return h(
      "div.fk-stack.lg-page",
      limits(shown),
      presenting(shown),
      h("div.fk-grid.lg-columns.lg-two", entries(shown), adding(shown.is_live)),
    );
  };
}

/** @param {{is_live: boolean, reach: string}} shown */
function limits({ is_live, reach }) {
  const why = reach === "nobody" ? "This site has no shared server" : "With no class open";
  if (!is_live)
    return callout(
      "info",
      `${why}${reach === "nobody" ? ", so" : ","} bots don't arrive by themselves, and students see no standings. Add their files or codes, and show the final from here. This browser keeps the entries.`,
    );
  return (
    reach === "hub" &&
    callout(
      "warn",
      "On a hub, anyone with a notebook can read the shared database, and so could copy a bot. For a contest that counts, collect files, and use the teacher's view from files.",
    )
  );
}

/** @param {Report} report */
function outcome({ added, older, refused, problems }) {
  const parts = [
    `${countOf(added, "bot")} added.`,
    older > 0 && ` ${older} already here, or older than the one here.`,
    refused > 0 && ` ${refused} refused:`,
  ];
  return callout(
    refused ? "warn" : "good",
    parts,
    refused > 0 &&
      h(
        "ul.lg-problems",
        problems.map(([where, cause]) => h("li", h("b", h("bdi", where), ": "), cause)),
      ),
  );
}
