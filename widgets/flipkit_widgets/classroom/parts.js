// What the class page's views share: dialogs, invitations and result codes.
import { button, callout, copyButton, h } from "../kit/kit.js";
import { icon } from "../kit/icons.js";
import "./parts.css";

/** A form whose `submit` is given its named fields. */
export function form(submit, props, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.currentTarget)), event.currentTarget);
  };
  return h("form", { onsubmit, autocomplete: "off", ...props }, children);
}

export const submitButton = (label, kind = "primary") => button(label, null, { kind, type: "submit" });

export const nicknameBox = (value) => h("input", { name: "nickname", type: "text", maxlength: 24, required: true, value });

/** `dialogs` is {name: [title, draw]}. One is open at a time. */
export function createDialogs(ui, dialogs) {
  let shown = null;
  const close = () => ui.el.querySelector("dialog")?.close();
  return {
    close,
    open: (name) => (shown = name),
    draw: () => shown && h("dialog.cl-dialog", {
      key: shown,
      class: `cl-dialog-${shown}`,
      "aria-label": dialogs[shown][0],
      ref: (dialog) => dialog.showModal(),
      onclose: () => (shown = null),
    },
    h("div.fk-stack",
      h("div.fk-row.fk-spread", h("h2", dialogs[shown][0]), button(icon("close"), close, { kind: "quiet", "aria-label": "Close" })),
      ui.get("_problem") && h("div", { role: "alert" }, callout("bad", ui.get("_problem"))),
      dialogs[shown][1]())),
  };
}

/** Gives a function that draws how to join this widget's room, once Python has said. */
export function createInvitation(ui) {
  let invitation = null;
  ui.act("invitation", { page: ui.link("class", { seed: "" }) }).then((answer) => (invitation = answer));

  return (size) => {
    if (!invitation) return null;
    const { code, address, link, qr, reach } = invitation;
    const [, host, path] = /^\w+:\/\/([^/]*)(.*)/.exec(address) ?? [];
    return h("div.cl-invitation", { class: `cl-${size}`, "data-link": link },
      h("img.cl-qr", { src: qr, alt: "QR code of the join link" }),
      h("div.cl-how",
        reach === "lan"
          ? h("p", "Scan it, or go to ", h("b.cl-address", h("span", host), h("span", path)), " and type")
          : h("p", "Open the Class page, and type"),
        h("p.cl-code", h("span.fk-sr-only", "Join code "), `${code.slice(0, 3)} ${code.slice(3)}`),
        size !== "small" && copyButton(ui, "Copy the join link", link)),
      reach === "this computer" && size !== "small" &&
        callout("warn", "Only this computer can join. To let others in, start with ", h("code", "flipkit play --lan"), ", or use result codes."));
  };
}

/** Where results went: to the class, or else into codes to paste. */
export function delivery(ui, codes, isSent, what = "Your results") {
  if (isSent) return h("p.cl-sent", h("span.fk-chip.fk-good", icon("tick"), `${what} went to your class`));
  const text = codes.join("\n");
  return h("div.cl-codes",
    h("div.fk-row",
      copyButton(ui, codes.length > 1 ? `Copy my ${codes.length} result codes` : "Copy my result code", text),
      h("span.fk-small.fk-muted", "Paste it into the class chat or form.")),
    h("details", h("summary", "Show the code"), h("pre", text)));
}
