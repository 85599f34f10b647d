// A lesson's line about the class.
import { h } from "../kit/kit.js";
import { erasedNotice, joinForm, memberLine } from "./membership.js";

export default function (ui) {
  return () => ui.get("_membership").erased_from ? erasedNotice(ui)
    : ui.get("_membership").title ? memberLine(ui)
    : h("details", h("summary", "Got a join code from your teacher?"), joinForm(ui));
}
