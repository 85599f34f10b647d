// All that a view may import from the base.
export { announce, copy, download, reducedMotion, storage } from "./browser.js";
export { button, callout, copyButton, field, segmented, slider, table, toggle } from "./controls.js";
export { h, patch } from "./dom.js";
export { countOf, number, percent, plural } from "./format.js";
export { upload, uploadButton } from "./upload.js";
