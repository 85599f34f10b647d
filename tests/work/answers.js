// The least that a page of work can be: two questions, each with a box.
import { h } from "flipkit_widgets/kit/kit.js";

export default (ui) => () =>
  ["first", "second"].map((step) =>
    h(
      "p",
      h("input", {
        "aria-label": step,
        onchange: ({ target }) => ui.act("answer", { step, text: target.value }),
      }),
      h(`output.${step}`, ui.get("view")[step] ?? "blank"),
    ),
  );
