// While coins spin or a Mystery card turns, the rest of the table must not give the result away.
import { reducedMotion } from "../../kit/kit.js";

const SUSPENSE_MS = 850;

/**
 * `isReveal(scene, before)` says whether a new scene deserves the wait. The function that this gives
 * takes each {scene, ...extras} to be drawn, and returns the one to keep showing meanwhile, or null.
 */
export function createSuspense(ui, isReveal) {
  let latest = null;
  let held = null;
  let timer = null;

  return (frame) => {
    const [scene, before] = [frame.scene, latest?.scene];
    if (scene.position !== before?.position) {
      const isLater = before?.deal === scene.deal && scene.at > before.at;
      held = isLater && !reducedMotion() && isReveal(scene, before) ? latest : null;
      clearTimeout(timer);
      if (held) timer = setTimeout(() => ((held = null), ui.redraw()), SUSPENSE_MS);
    }
    latest = frame;
    return held;
  };
}
