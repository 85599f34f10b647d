import { button, callout, countOf, h } from "flipkit_widgets/kit/kit.js";
import { coins } from "flipkit_widgets/kit/coins.js";

export default function (ui) {
  return () => {
    const { heads, flips, real, sides, child, taken_back, canTakeBack } = ui.get("view");
    return h("div.fk-stack",
      ui.child(child),
      !real && sides && coins(sides, { size: "1.6rem", spin: true }),
      flips && callout("good", "Your evidence: ", h("strong", `${countOf(heads, "head")} in ${countOf(flips, "flip")}`), ".",
        !real && " The computer made these with a fair coin, so they say nothing about real ones.",
        taken_back && " You have taken these out of the class's results. They stay on trial here until you enter others."),
      canTakeBack && h("div.fk-row.fk-center", button("Take these out of the class's results", () => ui.act("take_back"), { kind: "quiet" })),
      !flips && h("div.fk-row.fk-center", button("No coin and no file? Flip for me", () => ui.act("stand_in"), { kind: "quiet" })));
  };
}
