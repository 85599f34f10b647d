// What a view may ask about the page around it.
export { inLite, inVoila } from "./jupyter/host.js";
