// node check.js FILE...           lists what iPadOS 16.2 or Chrome 111 lacks, as FILE:LINE: WHAT
// node check.js --syntax FILE...  the same, but only what would stop a whole script from loading
// node check.js --built-ins       lists, as JSON, every built-in that one of them lacks
import { readFileSync } from "node:fs";
import { lacking, newBuiltIns } from "./data.js";
import { readScript } from "./scripts.js";
import { readStyles } from "./styles.js";

const given = process.argv.slice(2);
const options = { syntaxOnly: given.includes("--syntax") };

// A page is whole in a browser that lacks these.
const OPTIONAL = [
  /^AbortSignal\.any$/, // loader.js supplies it
  /^(text-wrap|scrollbar-(gutter|width)|cursor: \S+|resize|rx|d|contain-intrinsic-\S+)$/, // polish
  /^(@page|break-after: avoid)$/, // an iPad prints with its own margins and breaks
  /^(:fullscreen|document\.(fullscreenE\w+|exitFullscreen)|\.requestFullscreen)$/, // offered only where it is enabled
];

function check(file) {
  const text = readFileSync(file, "utf8");
  const reporter = (linesBefore) => (feature, name, line, prefixes) => {
    if (OPTIONAL.some((pattern) => pattern.test(name))) return;
    const browsers = lacking(feature, prefixes).join(" or ");
    if (browsers) console.log(`${file}:${linesBefore + line}: ${name} is not in ${browsers}`);
  };
  if (file.endsWith(".css")) return readStyles(text, reporter(0));
  if (/\.m?js$/.test(file)) return readScript(text, reporter(0), options);
  for (const { 1: tag, 2: code, index } of text.matchAll(/<(script|style)>(?!\{)(.*?)<\/\1>/gs)) {
    const read = tag === "script" ? readScript : readStyles;
    read(code, reporter(text.slice(0, index).split("\n").length - 1));
  }
}

if (given.includes("--built-ins")) console.log(JSON.stringify(newBuiltIns()));
for (const file of given.filter((name) => !name.startsWith("--"))) check(file);
