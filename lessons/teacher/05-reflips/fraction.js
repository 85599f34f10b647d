import { h } from "flipkit_widgets/kit/kit.js";
import "./lesson05.css";

/** "3/8", stacked. A whole number stays as it is. */
export function fraction(text) {
  const [top, bottom] = text.split("/");
  return bottom ? h("span.l5-fraction", h("span", top), h("span.fk-sr-only", "/"), h("span", bottom)) : h("span", top);
}
