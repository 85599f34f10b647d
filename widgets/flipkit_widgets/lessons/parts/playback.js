// A clock that plays back something already decided in Python, such as the turns of a game.
import { reducedMotion } from "../../kit/kit.js";

/** The view's `field` says where the clock is, and the action `reach` is told when it stops. */
export function playback(ui, field) {
  let frame;
  let known = ui.get("view")[field];
  const clock = {
    now: known,
    isRunning: false,
    jump(to) {
      cancelAnimationFrame(frame);
      Object.assign(clock, { now: to, isRunning: false });
      ui.redraw();
    },
    stopAt(to) {
      clock.jump(to);
      return ui.act("reach", { [field]: to });
    },
    /** It starts slowly and speeds up. */
    run(to, seconds) {
      const [from, began] = [clock.now, performance.now()];
      cancelAnimationFrame(frame);
      const tick = () => {
        if (ui.signal.aborted) return;
        const part = reducedMotion() ? 1 : (performance.now() - began) / (1000 * seconds);
        if (part >= 1) return clock.stopAt(to);
        Object.assign(clock, { now: Math.floor(from + (to - from) * part ** 2), isRunning: true });
        ui.redraw();
        frame = requestAnimationFrame(tick);
      };
      tick();
    },
  };
  ui.on("change:view", (view) => {
    if (view[field] !== known && !ui.busy) clock.jump(view[field]); // another tab moved it
    known = view[field];
  });
  return clock;
}
