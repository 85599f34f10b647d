// Line drawings on a 24 by 24 grid. They take the colour of the text around them.
import { h } from "./kit.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M4.5 12.5l5 5.5L20 6",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.2 9.5a2.8 2.8 0 114.3 2.4c-1 .6-1.5 1-1.5 1.9M12 17v.1",
  menu: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  people: "M9 4.5a3.2 3.2 0 100 6.4 3.2 3.2 0 000-6.4M3 20c0-4 2.5-6 6-6s6 2 6 6M16 5a3 3 0 010 6M18 14.5c2 .8 3 2.6 3 5.5",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.2a6 6 0 0112 0c0 3.2-3 4.2-3 6.2z",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 010 6M18.3 6a8.3 8.3 0 010 12",
  silence: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  chart: "M5 20v-7M12 20V5M19 20V10",
  robot: "M7 8h10a3 3 0 013 3v5a3 3 0 01-3 3H7a3 3 0 01-3-3v-5a3 3 0 013-3M12 8V4.5M9 12.5v1.5M15 12.5v1.5",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H4v2a3 3 0 003 3M17 6h3v2a3 3 0 01-3 3M12 15v5M8 20h8",
  hourglass: "M6 3h12M6 21h12M7.5 3c0 6 9 12 9 18M16.5 3c0 6-9 12-9 18",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  "free-flip": "M4 11a8 8 0 0114-4.5M18.5 2.5V7H14M20 13a8 8 0 01-14 4.5M5.5 21.5V17H10",
  "sit-out": "M7 3v18M7 14h10v7M7 17.5h10M7 10h1",
  "turn-around": "M18 20V10a5.5 5.5 0 00-11 0v7M3 13.5l4 4.5 4-4.5",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  gift: "M4 9h16v4H4zM6 13v7h12v-7M12 9v11M12 9C10 2 4 6 9 9M12 9c2-7 8-3 3 0",
  "hot-potato": "M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-3 2-4 2.5-6 1.5 1 3 0 3.5-6",
};

/** An invented Lucky Card has no drawing of its own, and gets a star. */
export function icon(name) {
  const d = Object.hasOwn(PATHS, name) ? PATHS[name] : PATHS.star;
  return h("svg.bd-icon", {
    viewBox: "0 0 24 24", width: 22, height: 22, "aria-hidden": true,
    fill: "none", stroke: "currentColor", "stroke-width": 2.2, "stroke-linecap": "round", "stroke-linejoin": "round",
  }, h("path", { d }));
}
