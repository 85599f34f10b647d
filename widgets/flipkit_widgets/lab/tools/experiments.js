// The words and the form of each tool that runs games. _experiments.py takes their options.
import { button, field, h, segmented } from "../../kit/kit.js";
import { icon } from "../../kit/icons.js";
import { sentence } from "../../drafts/controls.js";
import { axes, select } from "./axes.js";

const QUESTIONS = [
  ["hourglass", "How long is it?", "A break-time game, or a rainy afternoon?"],
  ["people", "Is it fair?", "Find out if it matters where you sit."],
  ["bulb", "Skill or luck?", "Set a clever bot against a careless one."],
  ["trophy", "Is it exciting?", "Count lead changes and comebacks."],
];

const playtest = {
  title: "What is your game like?",
  lead: "Change a rule, guess what will happen, and let the bots find out.",
  verb: "Run the playtest",
  sizes: [200, 1000, 10000],
  teaser: () =>
    h("div.fk-grid.lab-questions", QUESTIONS.map(([picture, question, words]) =>
      h("div.fk-well", icon(picture), h("h3", question), h("p.fk-muted", words)))),
};

const listed = (changes) => changes.join(" · ") || "The standard rules";

const compare = {
  title: "What did your change do?",
  lead: "Pin a design that you like, change something, and compare the two.",
  verb: "Compare them",
  sizes: [200, 1000, 10000],
  defaults: () => ({ against: 0 }),
  tidy: (options, { form }) => ({ ...options, against: options.against > form.pins.length ? 0 : options.against }),
  form({ ui, view, options, set }) {
    const { pins, changes } = view.form;
    const { against } = compare.tidy(options, view);
    const pin = pins[against - 1];
    const isPinned = pins.some((each) => each.is_current);
    const isSame = pin ? pin.is_current : !changes.length;
    return [
      h("div.fk-row",
        h("b", "Yours against"),
        segmented({ label: "Compare with", value: against, onchange: (place) => set({ against: place }),
          options: [[0, "Standard"], ...pins.map((_, place) => [place + 1, `Pin ${place + 1}`])] }),
        button(isPinned ? "Pinned" : "Pin this design", async () => isPinned || set({ against: (await ui.act("pin")) ?? against }), { "aria-disabled": isPinned })),
      h("div.fk-grid",
        h("div.fk-well.lab-side", h("b", pin ? `Pin ${against}` : "Standard"), h("p.fk-small", listed(pin?.changes ?? [])),
          pin && h("div.fk-row",
            button("Go back to it", () => ui.act("use_pin", { place: against }), { kind: "quiet" }),
            button("Unpin", () => (set({ against: 0 }), ui.act("use_pin", { place: against, unpin: true })), { kind: "quiet" }))),
        h("div.fk-well.lab-side", h("b", "Yours"), h("p.fk-small", isSame ? "The same, so far. Change a rule to make it your own." : listed(changes)))),
    ];
  },
};

/** The bot in each seat: as chosen, or else the strongest against the next strongest. */
function seating({ seats = [] }, { form: { bots }, players }) {
  const usual = (seat) => bots.at(seat ? -2 : -1) ?? bots[0];
  return Array.from({ length: players.value }, (_, seat) => (bots.includes(seats[seat]) ? seats[seat] : usual(seat)));
}

const bots = {
  title: "Which bot is best at your game?",
  lead: "They take turns in each seat on the same deals, so no bot gets better luck.",
  verb: "Let them play",
  sizes: [20, 200, 2000],
  defaults: ({ form }) => ({ contest: "match", entrants: form.bots }),
  tidy: (options, view) => ({ ...options, seats: seating(options, view), entrants: view.form.bots.filter((name) => options.entrants.includes(name)) }),
  form({ view, options, set }) {
    const { contest, seats, entrants } = bots.tidy(options, view);
    const { bots: names, about } = view.form;
    const seat = (name, place) =>
      field(`Bot ${place + 1}`, select(names.map((each) => [each, about[each][0]]), name, (next) => set({ seats: seats.with(place, next) })), about[name][1]);
    const entrant = (name) =>
      h("button.fk-chip", { type: "button", "aria-pressed": entrants.includes(name),
        onclick: () => set({ entrants: names.filter((each) => entrants.includes(each) !== (each === name)) }) },
        entrants.includes(name) && icon("tick"), about[name][0]);
    return [
      segmented({ label: "Contest", options: [["match", "One match"], ["tournament", "Tournament of pairs"]], value: contest, onchange: (next) => set({ contest: next }) }),
      contest === "match" ? h("div.fk-grid", seats.map(seat)) : h("div.fk-row", { role: "group", "aria-label": "Entrants" }, names.map(entrant)),
    ];
  },
};

const firstAxes = ({ form }, count) => form.axes.slice(0, count).map(({ name }) => ({ name }));
const knownAxes = (options, { form }) => ({ ...options, axes: options.axes.filter(({ name }) => form.axes.some((axis) => axis.name === name)) });

const sweep = {
  title: "What if it were more, or less?",
  lead: "Try every setting of one rule for a curve, or of two for a heat map.",
  verb: "Run the sweep",
  sizes: [50, 200, 1000],
  defaults: (view) => ({ measure: "minutes", axes: firstAxes(view, 1) }),
  tidy: knownAxes,
  form: ({ view, options, set }) => [
    axes(view.form.axes, knownAxes(options, view).axes, 2, (next) => set({ axes: next })),
    h("div.fk-row", field("Measure", select(view.form.measures, options.measure, (measure) => set({ measure })))),
  ],
};

const tune = {
  title: "Ask for the game you want",
  lead: "Say what you are after, and the lab searches for rules that give it.",
  verb: "Search for rules",
  sizes: [300, 1000, 10000],
  defaults: (view) => ({ brief: view.form.brief, axes: firstAxes(view, view.form.levers) }),
  tidy: knownAxes,
  form({ ui, view, options, set, state }) {
    async function read(brief) {
      set({ brief });
      const reading = await ui.act("read_brief", { brief });
      if (state.options.brief === brief) state.reading = reading;
    }
    const { goals = [], skipped = [], error } = state.reading ?? {};
    const input = h("input", { value: options.brief, maxlength: 1000, "aria-invalid": Boolean(error), ref: () => read(options.brief), oninput: ({ target }) => read(target.value) });
    return [
      h("div", field("Your brief", input),
        h("div.fk-row.fk-small.lab-reading", { role: "status" },
          error ? sentence(error) : [h("span.fk-muted", "Read as"), goals.map((goal) => h("span.fk-chip.fk-good", goal)),
            skipped.length > 0 && h("span.fk-chip.fk-warn", `Skipped: ${skipped.join(", ")}`)])),
      axes(view.form.axes, knownAxes(options, view).axes, 6, (next) => set({ axes: next })),
    ];
  },
};

const check = {
  title: "Can your game break?",
  lead: "Odd, random games hunt for a fault, such as a player with no move. If one turns up, you get the shortest game that shows it.",
  verb: "Hunt for faults",
  sizes: [20, 100, 1000],
};

export const EXPERIMENTS = { playtest, compare, bots, sweep, tune, check };
