// The class page. The projector and a table are widgets of their own, shown in its place.
import { button, callout, field, h } from "../kit/kit.js";
import { goTo } from "../kit/go.js";
import { createFriends } from "./friends.js";
import { joinForm, memberLine } from "./membership.js";
import { form, submitButton } from "./parts.js";
import "./page.css";

export default function (ui) {
  const friends = createFriends(ui);

  // The link has done its work by now, and a reload must not follow it again.
  const settle = () => keepAddress(ui.get("_showing").address, ui.get("_home").invited);
  // Not at once, since joining is saved by the same message.
  const moveOn = () => ui.get("_onward") && setTimeout(() => goTo(ui.link(ui.get("_onward"))));
  ui.on("change:_showing", settle);
  ui.on("change:_home", settle);
  ui.on("change:_onward", moveOn);
  settle();
  moveOn();

  const jump = (label, selector) => button(label, () => ui.el.querySelector(selector).focus(), { kind: "quiet" });

  function signing() {
    const onchange = (event) => ui.act("rename", { nickname: event.target.value });
    return h("details.cl-signing", h("summary", "Put a name on my result codes"),
      field("Name on my codes", h("input", { type: "text", maxlength: 24, value: ui.get("_membership").nickname, onchange })));
  }

  function joining({ reach, invited, today }) {
    if (invited) return h("section.fk-card.fk-stack.cl-welcome", h("h2", `Join ${invited.title}`), joinForm(ui, invited.invite));
    if (reach === "nobody") return callout("info", "This site has no shared server, so there are no join codes, pacing or shared tables. Results travel as codes: students copy them, and the teacher pools them.");
    if (ui.get("_membership").title) {
      const onward = (label, page) => h("a.fk-button", { href: ui.link(page) }, label);
      const { code } = ui.get("_membership");
      return h("section.fk-card.cl-in", memberLine(ui,
        today && h("a.fk-button.fk-primary", { href: ui.link(today.page) }, `Today: ${today.title}`),
        onward("Lessons", "course"), onward("Games", "play")),
        code && h("p.fk-small.cl-pick-up", "Your personal code is ", h("b.cl-personal", code),
          ". Keep it to yourself. On another device, press ", h("b", "Been here before?"), " and type it to get your work back."));
    }
    return h("section.fk-card.fk-stack", h("h2", "Join a class or a table"), joinForm(ui));
  }

  function teaching({ reach, classes }) {
    const isShared = reach !== "nobody";
    return h("section.fk-card.fk-stack.cl-teach", { tabindex: -1 },
      h("h2", "Teach"),
      h("p.fk-muted", "Put everyone's results on the wall, see who is stuck, pause the class, and keep its marks."),
      classes.map(([invite, title]) => h("div.fk-row", { key: invite },
        button(`Back to ${title}`, () => ui.act("teach", { invite }), { kind: "gold" }),
        button("Teacher's view", () => ui.act("run_the_room", { invite }), { "aria-label": `Teacher's view of ${title}` }))),
      reach === "hub" && h("p.fk-small", "On this hub, anyone with a notebook can read a class's names, pooled results, designs, ratings and bots. Lesson answers stay out until you agree to let them in."),
      isShared && form(({ title }) => ui.act("open_class", { title }), { class: "cl-join" },
        field("Class name", h("input", { name: "title", type: "text", maxlength: 40, placeholder: "Period 3" })),
        submitButton("Open a class")),
      h("div.fk-row",
        button("Pool result codes", () => ui.act("pool_codes"), { kind: isShared ? null : "primary" }),
        button("Work from files", () => ui.act("run_the_room")),
        h("span.fk-small.fk-muted.cl-aside", "With no shared server, as on Binder, students paste codes into a chat or form. The gradebook, arcade and league take their files.")),
      isShared && h("details", h("summary", "Opened your class in another browser?"),
        form(async ({ key }, el) => (await ui.act("use_key", { key })) && el.reset(), { class: "cl-join" },
          field("Teacher's key", h("input", { name: "key", type: "password", required: true })),
          submitButton("Use it", null))));
  }

  return () => {
    const { view, child } = ui.get("_showing");
    if (view !== "home") return child && h("div", { key: child }, ui.child(child));
    const home = ui.get("_home");
    return h("div.fk-stack.cl-home", { key: child },
      h("div.fk-row.fk-spread",
        h("div", h("h1", "Your class"), h("p.fk-lead", "A few coins can do anything. A classful of coins makes a shape.")),
        !home.invited && h("div.fk-row",
          home.reach !== "nobody" && jump("Play with friends", ".cl-friends"),
          button("Arcade", () => ui.act("visit", { corner: "arcade" }), { kind: "quiet" }),
          button("Bot league", () => ui.act("visit", { corner: "league" }), { kind: "quiet" }),
          jump("I'm the teacher", ".cl-teach"))),
      joining(home),
      !home.invited && [
        h("section.fk-card.fk-stack", { key: "coins" }, ui.child(child), !ui.get("_membership").title && signing()),
        h("div.fk-grid.cl-more", { key: "more" }, home.reach !== "nobody" && friends(home), teaching(home)),
      ]);
  };
}

function keepAddress(address = {}, isInvited = false) {
  const url = new URL(location.href);
  for (const name of ["show", "class", "key", !isInvited && "join", !address.show && "tab"]) url.searchParams.delete(name);
  for (const [name, value] of Object.entries(address)) url.searchParams.set(name, value);
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}
