import { button, h } from "../../kit/kit.js";
import "./count_tally.css";

export default function (ui) {
  return () => {
    const { throws, goal, columns } = ui.get("view");
    const times = (matches) => throws.filter((each) => each === matches).length;
    const tallest = Math.max(8, ...columns.map(([matches]) => times(matches)));
    return h("div.fk-stack",
      h("div.fk-felt.ls-tally", { role: "group", "aria-label": "Matches", style: { "--tallest": tallest } },
        columns.map(([matches, name]) =>
          h("button", { type: "button", "aria-label": `Add a ${matches}. So far: ${times(matches)}`, onclick: () => ui.act("record", { matches }) },
            h("span.ls-tally-stack", Array.from({ length: times(matches) }, () => h("i")), h("small", times(matches) || "")),
            h("b", matches),
            h("small.ls-tally-name", name)))),
      h("div.fk-row.fk-spread",
        h("span.fk-muted.ls-tally-total", throws.length < goal ? `${throws.length} of ${goal} throws` : `${throws.length} throws`),
        h("div.fk-row",
          button("Undo", () => ui.act("undo"), { kind: "quiet", disabled: !throws.length }),
          button("No coins? Throw for me", () => ui.act("record"), { kind: "quiet" }))));
  };
}
