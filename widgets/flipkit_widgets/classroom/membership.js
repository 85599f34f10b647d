// Joining and leaving a class. See joining.py.
import { button, callout, field, h } from "../kit/kit.js";
import { someoneElse } from "../kit/work/desk.js";
import { form, nicknameBox, submitButton } from "./parts.js";

const questions = new WeakMap(); // by widget: who is joining, when the name is not the known one

/** With an `invite` from a link, there is no code to type. */
export function joinForm(ui, invite) {
  const { nickname, erased_from: erasedFrom } = ui.get("_membership");
  const join = async (typed) => questions.set(ui, await ui.act("join", { code: invite, ...typed }));
  return questions.get(ui) ? whoIsJoining(ui, questions.get(ui)) : [
    erasedFrom && erasedNotice(ui),
    form(join, { class: "cl-join", key: "join" },
      !invite && field("Join code",
        h("input.cl-code-box", { name: "code", type: "text", required: true, maxlength: 20, autocapitalize: "characters", spellcheck: "false" })),
      field("Nickname", nicknameBox(nickname)),
      submitButton("Join")),
  ];
}

function whoIsJoining(ui, { invite, known, nickname }) {
  const { isBack, handOver } = someoneElse(nickname);
  const rename = () => (questions.delete(ui), ui.act("join", { code: invite, nickname, is_me: true }));
  return h("div.fk-stack.cl-who", { key: "who", role: "group", "aria-label": "Is this someone new?" },
    h("p", { role: "alert" }, "The work here is ", h("b", h("bdi", known), "'s"), ". Is ", h("b", h("bdi", nickname)), " someone new?"),
    h("div.fk-row",
      button(isBack ? `Yes, open ${nickname}'s work and join` : "Yes, I am someone new", () => handOver("student\tjoining", invite),
        { kind: "primary", "data-autofocus": true }),
      button("No, just change my name", rename),
      button("Cancel", () => questions.delete(ui), { kind: "quiet" })),
    h("p.fk-small.fk-muted", "Either way, no work is lost."));
}

export function erasedNotice(ui) {
  const { erased_from: title, may_return: mayReturn } = ui.get("_membership");
  return h("div.cl-erased", { key: "erased", role: "alert" }, callout("warn", h("div.fk-row.fk-spread",
    mayReturn ? h("span", "Your teacher removed you from ", h("b", title), ". Speak to them: they can put you back. Your work is safe.")
      : h("span", "Your teacher erased you from ", h("b", title), ". It no longer has your name, results or work. This browser still has your work."),
    button(mayReturn ? "Leave the class" : "Dismiss", () => ui.act("leave_class"), { kind: "quiet" }))));
}

export function memberLine(ui, ...links) {
  const { title, called } = ui.get("_membership");
  return h("div.fk-row.fk-spread.cl-member",
    h("p", "You are in ", h("b", title), " as ", h("b", called), "."),
    h("div.fk-row", links, button("Leave the class", () => ui.act("leave_class"), { kind: "quiet" })));
}
