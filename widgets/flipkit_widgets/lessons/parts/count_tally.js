import { h } from "../../kit/kit.js";
import { tallyFoot } from "./tally.js";
import "./count_tally.css";

export default function (ui) {
  return () => {
    const { throws, columns } = ui.get("view");
    const times = (matches) => throws.filter((each) => each === matches).length;
    const tallest = Math.max(8, ...columns.map(([matches]) => times(matches)));
    return h("div.fk-stack",
      h("div.fk-felt.ls-tally", { role: "group", "aria-label": "Matches", style: { "--tallest": tallest } },
        columns.map(([matches, name]) =>
          h("button", { type: "button", "aria-label": `Add a ${matches}. So far: ${times(matches)}`, onclick: () => ui.act("record", { matches }) },
            h("span.ls-tally-stack", Array.from({ length: times(matches) }, () => h("i")), h("small", times(matches) || "")),
            h("b", matches),
            h("small.ls-tally-name", name)))),
      tallyFoot(ui));
  };
}
