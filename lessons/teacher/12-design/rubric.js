import { h } from "flipkit_widgets/kit/kit.js";
import "./lesson12.css";

export default function (ui) {
  return () => {
    const { levels, marks } = ui.get("view");
    const criterion = ([title, ...descriptions], row) =>
      h("div.l12-criterion", { role: "group", "aria-label": title }, h("b", title),
        descriptions.map((words, level) =>
          h("button", { type: "button", "aria-pressed": marks[row] === level + 1, onclick: () => ui.act("mark", { row, mark: level + 1 }) },
            h("small", levels[level]), words)));
    const total = marks.reduce((sum, mark) => sum + mark, 0);
    return h("div.fk-stack", ui.get("view").rows.map(criterion),
      h("p.ls-note", { role: "status" }, marks.every(Boolean) && h("b", `You give yourself ${total} out of ${marks.length * levels.length}.`)));
  };
}
