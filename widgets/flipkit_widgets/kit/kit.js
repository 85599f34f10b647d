// All that a view may import from the base.
export { scale, ticks, trace, xAxis, yAxis } from "./axes.js";
export { announce, copy, download, reducedMotion } from "./browser.js";
export { button, callout, copyButton, field, segmented, slider, table, toggle } from "./controls.js";
export { h, patch } from "./dom.js";
export { countOf, gap, number, percent, plural } from "./format.js";
export { upload, uploadButton } from "./upload.js";
export { storage } from "./work/desk.js";
