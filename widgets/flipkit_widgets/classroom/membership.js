// Joining and leaving a class. See Joining in _student.py.
import { button, field, h } from "../kit/kit.js";
import { form, nicknameBox, submitButton } from "./parts.js";

/** With an `invite` from a link, there is no code to type. */
export function joinForm(ui, invite) {
  const join = ({ code, nickname }) => ui.act("join", { code: invite ?? code, nickname });
  return form(join, { class: "cl-join", key: "join" },
    !invite && field("Join code",
      h("input.cl-code-box", { name: "code", type: "text", required: true, maxlength: 20, autocapitalize: "characters", spellcheck: "false" })),
    field("Nickname", nicknameBox(ui.get("_membership").nickname)),
    submitButton("Join"));
}

export function memberLine(ui, ...links) {
  const { title, nickname } = ui.get("_membership");
  return h("div.fk-row.fk-spread.cl-member",
    h("p", "You are in ", h("b", title), " as ", h("b", nickname), "."),
    h("div.fk-row", links, button("Leave the class", () => ui.act("leave_class"), { kind: "quiet" })));
}
