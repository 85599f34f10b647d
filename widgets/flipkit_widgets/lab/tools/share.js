// Getting a design out of the lab (code, link, file, paper) and another one in.
import { button, callout, copyButton, field, h, uploadButton } from "../../kit/kit.js";
import { copyLink } from "../../kit/links.js";
import { sentence } from "../../drafts/controls.js";

export function share(ui, { form, name, players, why_not }, state) {
  const { code, no_code, needs_notebook, can_print } = form;
  const disabled = Boolean(why_not);
  const query = { rules: code, players: players.value, ...(name && { name }) };

  async function open(event) {
    event.preventDefault();
    if (await ui.act("open_code", { text: state.typed ?? "" })) state.typed = "";
  }

  return [
    h("div.fk-card.fk-stack",
      h("div", h("h2", "Send it to a friend"), h("p.fk-muted", "The code holds every rule that you changed.")),
      no_code ? callout("info", sentence(no_code)) : !disabled && h("p.fk-well.lab-code", code),
      needs_notebook && callout("info", "These rules use your own Python, which a code or a file only names. Your friend needs your notebook too."),
      h("div.fk-row",
        copyButton(ui, "Copy the code", code, { kind: "primary", disabled: disabled || !code }),
        can_print && !needs_notebook && copyLink(ui, "Copy a link", "lab", query, { disabled: disabled || !code }),
        button("Download the rules", () => ui.act("download_rules"), { disabled }))),
    can_print &&
      h("div.fk-card.fk-row.fk-spread",
        h("div", h("h2", "Make it real"), h("p.fk-muted", "Your rules on paper, with all you need to cut out and play.")),
        button("Print this game", () => ui.act("print"), { kind: "gold", disabled })),
    h("form.fk-card.fk-stack", { onsubmit: open },
      h("div", h("h2", "Try someone else's"), h("p.fk-muted", "Undo, in the editor, brings your own rules back.")),
      field("A code or a link", h("input", { value: state.typed ?? "", placeholder: "FLR1-…", autocomplete: "off", spellcheck: "false",
        oninput: ({ target }) => (state.typed = target.value) })),
      h("div.fk-row",
        h("button.fk-button", { type: "submit" }, "Open the code"),
        uploadButton(ui, { label: "Open a rules file", action: "open_file", accept: ".toml,.txt" }))),
  ];
}
