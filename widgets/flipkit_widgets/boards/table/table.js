// Draws scenes (see scenes.py). It knows nothing of who owns the game: moves go out through onMove.
import { h } from "../../kit/kit.js";
import { createListener } from "../sound/following.js";
import { soundSwitch } from "../sound/sound.js";
import { ending, log } from "./parts.js";

const DOUBLE_PRESS_MS = 500;

/**
 * `face` is the game's own table.js. Gives a function (scene, extras) that describes the table. Each extra is optional:
 * toolbar (which is given the Sound switch), aside, notices (which stay in sight on a phone), scores, chances,
 * hint {ask, asked, move, reason, assumes}, ending {title, text, cheer, actions}.
 */
export function createTable(ui, face, { onMove, onLift } = {}) {
  const listener = createListener(face.sounds);
  const draw = face.default(ui, { onMove: (move, position) => (listener.moved(position), onMove(move, position)), onLift });
  const speak = createSpeaker(ui);
  const guardKeys = createKeyGuard();

  return (latest, extras = {}) => {
    if (!latest?.game) return null;
    const { scene = latest, felt, side, prompt, isMoving } = draw(latest, extras);
    const result = isMoving ? null : extras.ending;
    if (!isMoving) speak(scene, [prompt, result?.title, result?.text, extras.hint?.reason, extras.hint?.why_not]);
    listener.follow(latest, Boolean(isMoving));
    queueMicrotask(() => handOnFocus(ui.el));

    return h("div.bd", { onkeydown: guardKeys },
      extras.toolbar && h(extras.toolbar.tag, extras.toolbar.props, extras.toolbar.children, soundSwitch(ui)),
      h("div.bd-body", { class: face.look, "data-position": scene.position, "data-moving": Boolean(isMoving) },
        h("div.fk-felt.bd-felt",
          h("div.bd-play", { inert: Boolean(result) }, felt),
          result && ending(scene, result, extras.scores)),
        h("div.bd-side", h("div.bd-notices", extras.notices), extras.aside, side, log(scene))));
  };
}

/** Tells screen readers what has happened since they last heard. */
function createSpeaker(ui) {
  let heard = null;
  return (scene, lines) => {
    const from = heard?.deal === scene.deal && heard.at <= scene.at ? heard.at : scene.at - 1;
    const news = scene.log.filter(([number]) => number > from).slice(-4).map(([, , words]) => words);
    const unsaid = lines.filter((line) => line && (news.length || !heard?.lines.includes(line)));
    if (heard && news.length + unsaid.length) ui.announce([...news, ...unsaid].join(" "));
    heard = { deal: scene.deal, at: scene.at, lines };
  };
}

/** While others move, focus rests on the widget. Hand it to the next choice once there is one. */
function handOnFocus(root) {
  const active = document.activeElement;
  const isResting = active === root || (root.contains(active) && active.closest("[inert]"));
  if (isResting) root.querySelector("[data-autofocus]:not([inert] *)")?.focus({ preventScroll: true });
}

/** A held key is one press, and a double press on the winning move is not a press on Rematch. */
function createKeyGuard() {
  let movedAt = -Infinity;
  return (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    const skipsResult = event.target.closest(".bd-result") && event.timeStamp - movedAt < DOUBLE_PRESS_MS;
    if (skipsResult || (event.repeat && event.key === "Enter")) event.preventDefault();
    else if (event.target.matches("[data-move]")) movedAt = event.timeStamp;
  };
}
