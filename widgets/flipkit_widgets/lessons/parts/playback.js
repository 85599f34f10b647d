// A clock that plays back something already decided in Python, such as the turns of a game.
import { reducedMotion } from "../../kit/kit.js";

export function playback(ui, now = 0) {
  let frame;
  const clock = {
    now,
    isRunning: false,
    jump(to) {
      cancelAnimationFrame(frame);
      Object.assign(clock, { now: to, isRunning: false });
      ui.redraw();
    },
    /** It starts slowly and speeds up. `arrived` is not called if it is interrupted. */
    run(to, seconds, arrived = () => {}) {
      const [from, began] = [clock.now, performance.now()];
      cancelAnimationFrame(frame);
      const tick = () => {
        if (ui.signal.aborted) return;
        const part = reducedMotion() ? 1 : (performance.now() - began) / (1000 * seconds);
        if (part >= 1) return clock.jump(to), arrived();
        Object.assign(clock, { now: Math.floor(from + (to - from) * part ** 2), isRunning: true });
        ui.redraw();
        frame = requestAnimationFrame(tick);
      };
      tick();
    },
  };
  return clock;
}
